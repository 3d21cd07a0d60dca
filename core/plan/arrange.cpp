// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/plan/arrange.h"

#include "core/layout/seats.h"
#include "core/plan/placing.h"
#include "core/plan/shapes.h"

#include <algorithm>
#include <cmath>

namespace rigwright {
namespace {

/// Each card on a splitter needs so many.
constexpr int fewestLanes = 4;
constexpr double roundingError = 1e-6;

/// Tries every free connector, and for a card with a riser every slot that can be split. Given the `cards` that are
/// being arranged, it keeps to the slots that are offered to those.
void placeAlone(Plugboard& plugs, int index, const Few<int>* cards = nullptr)
{
    const Assembly& assembly = plugs.assembly();
    const Device& device = plugs.device(index);
    const Pin pin = plugs.pinOf(index);
    const auto costOf = device.isDrive() ? laneCost : placementCost;
    std::pair<double, std::optional<Mount>> best{costOf(assembly), std::nullopt};
    const auto consider = [&](const Mount& mount, double penalty) {
        plugs.setMount(index, mount);
        if (const double total = costOf(assembly) + penalty; total < best.first)
            best = {total, mount};
        plugs.setMount(index, std::nullopt);
    };
    for (int connector = 0; connector < plugs.connectorCount(); ++connector) {
        const Connector& target = plugs.connector(connector);
        const Few<int> users = plugs.usersOf(connector);
        if (device.isDrive() || device.isBuiltIn()) {
            if (users.isEmpty() && canPlugInto(*device.item, target))
                consider({connector}, 0);
            continue;
        }
        if (users.isEmpty() && target.isSlot() && !pin.isOnRiser && (!cards || isSlotOffered(plugs, *cards, target)))
            consider({connector}, assembly.isIn(CaseClass::Frame) ? onBoardOfFrame : 0);
        const Item* riser = assembly.knownBoard && !assembly.hasBays ? plugs.riserFor(target, users) : nullptr;
        if (riser && users.isEmpty())
            consider({connector, riser->id, pin.place}, adapterCost(target));
        else if (riser && target.isSlot() && target.link.lanes >= fewestLanes * (users.size() + 1))
            consider({connector, riser->id, pin.place}, splitCost(target));
    }
    plugs.setMount(index, best.second);
}

void placeInFirstFree(Plugboard& plugs, int card)
{
    for (int connector = 0; connector < plugs.connectorCount(); ++connector) {
        if (!plugs.usersOf(connector).isEmpty() || !canPlugInto(*plugs.device(card).item, plugs.connector(connector)))
            continue;
        plugs.setMount(card, Mount{connector});
        if (std::isfinite(plugs.cost()))
            return;
        plugs.setMount(card, std::nullopt);
    }
}

/// Tries each mount of the case for a card on a riser, unless the user has chosen one.
void chooseMount(Plugboard& plugs, int card)
{
    if (!plugs.device(card).isOnRiser() || plugs.pinOf(card).place != Place::Slot ||
        mountsOf(plugs.assembly()).isEmpty())
        return;
    Mount& mount = *plugs.device(card).mount;
    std::pair best{plugs.cost(), mount.place};
    for (const Place place : plugs.freeMounts()) {
        mount.place = place;
        if (const double total = plugs.cost(); total < best.first)
            best = {total, place};
    }
    mount.place = best.second;
}

void chooseMounts(Plugboard& plugs)
{
    for (int card = 0; card < plugs.deviceCount(); ++card)
        chooseMount(plugs, card);
}

const Item* riserForPin(const Plugboard& plugs, const Pin& pin)
{
    const Connector& connector = plugs.connector(*pin.connector);
    const Few<int> users = plugs.usersOf(*pin.connector);
    if (plugs.isShared(*pin.connector) && users.isEmpty()) {
        if (const Item* riser = plugs.spareSplitter() ? plugs.spareSplitter() : plugs.spareRiser(isOfAnyType))
            return riser;
    }
    if (const Item* riser = plugs.riserFor(connector, users); riser || !pin.isOnRiser)
        return riser;
    // The list has its way even where that is wrong, so that a finding can say why.
    const Item* riser = plugs.riserFor(connector, {});
    return riser ? riser : plugs.spareRiser([](const Item&) { return true; });
}

/// False if the card has no connector given, or no riser by which to reach it.
bool seatAtPin(Plugboard& plugs, int card)
{
    const Pin pin = plugs.pinOf(card);
    if (!pin.connector)
        return false;
    const bool isSlot = plugs.connector(*pin.connector).isSlot();
    const bool hangs =
        pin.isOnRiser || !isSlot || plugs.assembly().isIn(CaseClass::Frame) || plugs.isShared(*pin.connector);
    const Item* riser = hangs && !(pin.isInBoard && isSlot) ? riserForPin(plugs, pin) : nullptr;
    if (!riser && !isSlot)
        return false;
    plugs.setMount(card, riser ? Mount{*pin.connector, riser->id, pin.place} : Mount{*pin.connector});
    plugs.device(card).isPinned = true;
    return true;
}

/// Of like risers, the long ones go to the cards that are far away.
void matchRisers(Plugboard& plugs)
{
    const auto hangsAlone = [](const Device& card) { return card.riser && card.riser->outlets() == 1; };
    const auto kindOf = [](const Riser& riser) { return std::tie(riser.type, riser.lanes, riser.generation); };
    const auto need = [seating = Seating(plugs.assembly())](int card) { return seating.seats[card].riser; };
    for (int i = 0; i < plugs.deviceCount(); ++i) {
        for (int j = i + 1; j < plugs.deviceCount(); ++j) {
            Device& a = plugs.device(i);
            Device& b = plugs.device(j);
            if (hangsAlone(a) && hangsAlone(b) && kindOf(*a.riser) == kindOf(*b.riser) &&
                a.riser->length != b.riser->length && need(i) != need(j) &&
                (a.riser->length < b.riser->length) != (need(i) < need(j))) {
                std::swap(a.mount->riser, b.mount->riser);
                std::swap(a.riser, b.riser);
            }
        }
    }
}

/// Searches in three steps: the best ways of using the slots; the best order of the cards in each; then ports, split
/// slots and M.2 sockets for the cards left over, and sockets for the drives.
class Arranger {
public:
    explicit Arranger(Plugboard& plugs) : m_plugs(plugs)
    {
        for (int i = 0; i < plugs.deviceCount(); ++i) {
            // Modules go in their sockets in order, and nowhere else, so they are no part of the search.
            if (plugs.device(i).isBuiltIn())
                placeInFirstFree(plugs, i);
            else
                (plugs.device(i).isDrive() ? m_drives : m_cards).push_back(i);
        }
        std::ranges::stable_sort(m_cards, std::greater{}, [&](int i) {
            return std::pair(plugs.device(i).thickness.likely, plugs.device(i).watts);
        });
    }

    void run()
    {
        if (m_plugs.assembly().rig.isUnified())
            return;
        // Those that ask for a riser have the first pick.
        for (const bool isOnRiser : {true, false})
            m_cards.removeIf(
                [&](int card) { return m_plugs.pinOf(card).isOnRiser == isOnRiser && seatAtPin(m_plugs, card); });
        if (m_plugs.assembly().hasBays)
            fillBays();
        else
            fillSlots();
    }

private:
    /// A server has too many slots to try every way, and they differ little. So each card takes the best that is left,
    /// which spreads them over the switches, unless more fit, or more can be bridged, when they are packed in order.
    void fillBays()
    {
        const Mounts pinned = m_plugs.mounts();
        for (const int card : m_cards)
            placeInFirstFree(m_plugs, card);
        const std::pair packed{m_plugs.cost(), m_plugs.mounts()};
        m_plugs.restore(pinned);
        for (const int card : m_cards)
            placeAlone(m_plugs, card);
        if (packed.first <= m_plugs.cost())
            m_plugs.restore(packed.second);
    }

    /// What placing the drives takes off the cost while no card is in their way. Beside cards it is no more.
    double mostSavedByDrives()
    {
        const Mounts start = m_plugs.mounts();
        const double before = laneCost(m_plugs.assembly());
        for (const int drive : m_drives)
            placeAlone(m_plugs, drive);
        const double saved = before - laneCost(m_plugs.assembly());
        m_plugs.restore(start);
        return saved;
    }

    void fillSlots()
    {
        const double savedByDrives = mostSavedByDrives();
        std::pair best{m_plugs.cost(), m_plugs.mounts()};
        for (const Mounts& shape : bestShapes(m_plugs, m_cards)) {
            m_plugs.restore(shape);
            tradePlaces();
            for (const int card : m_cards) {
                if (!m_plugs.device(card).mount) {
                    placeAlone(m_plugs, card, &m_cards);
                    trySplitter(card);
                }
            }
            chooseMounts(m_plugs);
            if (m_plugs.cost() - savedByDrives >= best.first - roundingError)
                continue;
            for (const int drive : m_drives)
                placeAlone(m_plugs, drive);
            if (const double total = m_plugs.cost(); total < best.first)
                best = {total, m_plugs.mounts()};
        }
        m_plugs.restore(best.second);
        matchRisers(m_plugs);
    }

    /// Tries a spare splitter in each slot that one card has to itself, with that card and this one on it.
    void trySplitter(int card)
    {
        const Item* splitter = m_plugs.spareSplitter();
        if (!splitter || !m_plugs.assembly().knownBoard)
            return;
        const Mounts start = m_plugs.mounts();
        std::pair<double, Mounts> best{m_plugs.cost(), start};
        for (const int other : m_cards) {
            const auto mount = start[other];
            if (other == card || !mount || m_plugs.usersOf(mount->connector).size() > 1 ||
                !m_plugs.assembly().connectorOf(m_plugs.device(other)).isSlot())
                continue;
            for (const int each : {card, other})
                m_plugs.setMount(each, Mount{mount->connector, splitter->id, m_plugs.pinOf(each).place});
            if (const double total = m_plugs.cost() + splitCost(m_plugs.assembly().connectorOf(m_plugs.device(card)));
                total < best.first)
                best = {total, m_plugs.mounts()};
            m_plugs.restore(start);
        }
        m_plugs.restore(best.second);
    }

    /// The first of the cards that the cost cannot tell from this one.
    int sortOf(int card) const
    {
        const auto factsOf = [this](int index) {
            const Device& each = m_plugs.device(index);
            return std::tie(each.item->part, each.watts, each.item->reportedLink, each.computes);
        };
        return *std::ranges::find(m_cards, factsOf(card), factsOf);
    }

    /// Gives each place of a shape to the card that it suits.
    void tradePlaces()
    {
        constexpr qsizetype mostInEveryOrder = 4;
        Few<int> cards = m_cards;
        cards.removeIf([this](int card) { return m_plugs.pinOf(card).isOnRiser; });
        if (std::ranges::all_of(cards, [&](int card) { return sortOf(card) == sortOf(cards[0]); }))
            return;
        if (cards.size() <= mostInEveryOrder)
            tryEveryOrder(cards);
        else
            swapWhileBetter(cards);
    }

    void tryEveryOrder(Few<int> cards)
    {
        const auto bySort = [this](int card) { return sortOf(card); };
        std::ranges::stable_sort(cards, {}, bySort);
        const Few<int> first = cards;
        const Mounts start = m_plugs.mounts();
        std::pair best{m_plugs.cost(), start};
        while (std::ranges::next_permutation(cards, {}, bySort).found) {
            for (qsizetype i = 0; i < cards.size(); ++i)
                m_plugs.setMount(cards[i], start[first[i]]);
            if (const double cost = m_plugs.cost(); cost < best.first - roundingError)
                best = {cost, m_plugs.mounts()};
        }
        m_plugs.restore(best.second);
    }

    void swapWhileBetter(const Few<int>& cards)
    {
        std::vector<std::pair<int, int>> pairs;
        for (qsizetype i = 0; i < cards.size(); ++i) {
            for (qsizetype j = i + 1; j < cards.size(); ++j) {
                if (sortOf(cards[i]) != sortOf(cards[j]))
                    pairs.emplace_back(cards[i], cards[j]);
            }
        }
        const auto swap = [this](int a, int b) {
            const auto own = m_plugs.device(a).mount;
            m_plugs.setMount(a, m_plugs.device(b).mount);
            m_plugs.setMount(b, own);
        };
        // Round and round, until every pair has been tried since the last gain.
        double best = m_plugs.cost();
        for (std::size_t turn = 0, end = pairs.size(); turn < end; ++turn) {
            const auto [a, b] = pairs[turn % pairs.size()];
            if (!m_plugs.device(a).mount && !m_plugs.device(b).mount)
                continue;
            swap(a, b);
            if (const double cost = m_plugs.cost(); cost < best - roundingError) {
                best = cost;
                end = turn + pairs.size();
            } else {
                swap(a, b);
            }
        }
    }

    Plugboard& m_plugs;
    Few<int> m_cards; ///< The GPUs and network cards that are free to move, the thickest first.
    Few<int> m_drives;
};

} // namespace

Rig arranged(Rig rig, const Pins& pins)
{
    for (Item& item : rig.items)
        item.mount.reset();
    Plugboard plugs(rig, pins);
    Arranger(plugs).run();
    plugs.applyTo(rig);
    return rig;
}

Rig withPlaced(Rig rig, ItemId id)
{
    Plugboard plugs(rig, {});
    const auto& devices = plugs.assembly().devices;
    if (const int index = int(std::ranges::find(devices, id, &Device::id) - devices.begin()); index < devices.size()) {
        plugs.setMount(index, std::nullopt);
        placeAlone(plugs, index);
        chooseMount(plugs, index);
        plugs.applyTo(rig);
    }
    return rig;
}

Rig withMountsChosen(Rig rig)
{
    const Few<Place> offered = mountsOf(Assembly(rig));
    Pins chosen;
    for (const Item& item : rig.items) {
        if (item.mount && offered.contains(item.mount->place))
            chosen[item.id].place = item.mount->place;
    }
    Plugboard plugs(rig, std::move(chosen));
    chooseMounts(plugs);
    plugs.applyTo(rig);
    return rig;
}

} // namespace rigwright

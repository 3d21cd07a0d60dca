// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/plan/arrange.h"

#include "core/layout/seats.h"
#include "core/plan/placementcost.h"
#include "core/plan/placing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rigwright {
namespace {

using Mounts = Few<std::optional<Mount>>;

/// Searches in three steps: every way of using the slots, each filled greedily; swaps that improve the best of those;
/// then ports, split slots and M.2 sockets for the cards left over, and sockets for the drives.
class Arranger {
public:
    explicit Arranger(const Rig& rig, Pins pins = {}) : m_assembly(rig), m_pins(std::move(pins))
    {
        for (int i = 0; i < m_assembly.devices.size(); ++i)
            (device(i).isDrive() ? m_drives : m_cards).push_back(i);
        std::ranges::stable_sort(m_cards, std::greater{},
                                 [this](int i) { return std::pair(device(i).thickness.likely, device(i).watts); });
        for (const Item& item : rig.itemsOf(Kind::Riser))
            m_risers.push_back(&item);
        std::ranges::stable_sort(m_risers, {}, [](const Item* item) {
            const auto* riser = item->part->as<Riser>();
            return std::tuple<int, const QString&>(riser ? -riser->lanes : 0, item->label());
        });
    }

    void arrangeAll()
    {
        restore(Mounts(m_assembly.devices.size()));
        seatModules();
        if (m_assembly.rig.isUnified())
            return;
        seatPinned();
        if (m_assembly.hasBays) {
            fillBays();
            return;
        }
        findShapes();
        restore(m_pinnedOnly);
        std::pair<double, Mounts> best{cost(), mounts()};
        for (const auto& [roughCost, shape] : m_finalists) {
            restore(shape);
            improveBySwaps();
            for (const int card : m_cards) {
                if (!device(card).mount) {
                    placeAlone(card);
                    trySplitter(card);
                }
            }
            chooseMounts();
            // Drives never make the cards' places better.
            if (cost() - unplacedDrive * double(m_drives.size()) >= best.first)
                continue;
            for (const int drive : m_drives)
                placeAlone(drive);
            if (const double total = cost(); total < best.first)
                best = {total, mounts()};
        }
        restore(best.second);
        matchRisers();
    }

    /// Tries each mount of the case for each card on a riser, unless the user has chosen one.
    void chooseMounts()
    {
        for (int card = 0; card < deviceCount(); ++card)
            chooseMountFor(card);
    }

    void chooseMountFor(int card)
    {
        if (!device(card).isOnRiser() || pinOf(card).place != Place::Slot || mountsOf(m_assembly).isEmpty())
            return;
        std::pair best{cost(), device(card).mount->place};
        for (const Place place : freeMounts()) {
            device(card).mount->place = place;
            if (const double total = cost(); total < best.first)
                best = {total, place};
        }
        device(card).mount->place = best.second;
    }

    /// Tries every free connector, and for a card with a riser every slot that can be split.
    void placeAlone(int index)
    {
        const auto& connectors = m_assembly.board.connectors;
        std::pair<double, std::optional<Mount>> best{cost(), std::nullopt};
        const auto consider = [&](const Mount& mount, double penalty) {
            setMount(index, mount);
            if (const double total = cost() + penalty; total < best.first)
                best = {total, mount};
            setMount(index, std::nullopt);
        };
        for (int connector = 0; connector < int(connectors.size()); ++connector) {
            const Connector& target = connectors[connector];
            const Few<int> users = usersOf(connector);
            if (device(index).isDrive() || device(index).isBuiltIn()) {
                if (users.isEmpty() && canPlugInto(*device(index).item, target))
                    consider({connector}, 0);
                continue;
            }
            if (users.isEmpty() && target.isSlot() && !pinOf(index).isOnRiser &&
                (m_finalists.empty() || isOffered(target)))
                consider({connector}, m_assembly.isIn(CaseClass::Frame) ? onBoardOfFrame : 0);
            const Item* riser = riserFor(target, users);
            if (!riser || !m_assembly.knownBoard || m_assembly.hasBays)
                continue;
            if (users.isEmpty())
                consider({connector, riser->id, pinOf(index).place}, adapterCost(target));
            else if (target.isSlot() && target.link.lanes >= 4 * (users.size() + 1))
                consider({connector, riser->id, pinOf(index).place}, splitCost(target));
        }
        setMount(index, best.second);
    }

    int indexOf(ItemId id) const
    {
        return int(std::ranges::find(m_assembly.devices, id, &Device::id) - m_assembly.devices.begin());
    }
    int deviceCount() const { return int(m_assembly.devices.size()); }
    void setMount(int index, const std::optional<Mount>& mount)
    {
        device(index).mount = mount;
        const auto riser =
            std::ranges::find_if(m_risers, [&](const Item* item) { return mount && mount->riser == item->id; });
        device(index).riser = riser == m_risers.end() ? nullptr : (*riser)->part->as<Riser>();
    }

    void applyTo(Rig& rig) const
    {
        for (const Device& each : m_assembly.devices)
            rig.find(each.id())->mount = each.mount;
    }

private:
    /// A slot in use, by a card itself or by a riser.
    struct Use {
        int connector;
        bool byRiser;
    };

    Pin pinOf(int card) const
    {
        const auto pin = m_pins.find(m_assembly.devices[card].id());
        return pin == m_pins.end() ? Pin{} : pin->second;
    }

    /// Those of the case that no card has, and last none at all. A kit for any tower is used only if it is asked for.
    Few<Place> freeMounts() const
    {
        Few<Place> free;
        for (const Place place : mountsOf(m_assembly)) {
            const CardMount* mount = m_assembly.enclosure->mountAt(place);
            const auto hasIt = [&](const Device& card) { return card.isOnRiser() && card.mount->place == place; };
            if (!mount || (std::ranges::none_of(m_assembly.devices, hasIt) &&
                           (!mount->isUniversal || m_assembly.hasKitFor(*mount))))
                free.push_back(place);
        }
        free.push_back(Place::Slot);
        return free;
    }

    /// Modules go in their sockets in order, and nowhere else, so they are no part of the search.
    void seatModules()
    {
        std::ranges::for_each(m_cards, [this](int card) {
            if (device(card).isBuiltIn())
                placeInFirstFree(card);
        });
        m_cards.removeIf([this](int card) { return device(card).isBuiltIn(); });
    }

    void placeInFirstFree(int card)
    {
        for (int connector = 0; connector < std::ssize(m_assembly.board.connectors); ++connector) {
            const Connector& target = m_assembly.board.connectors[connector];
            if (!usersOf(connector).isEmpty() || !canPlugInto(*device(card).item, target))
                continue;
            setMount(card, Mount{connector});
            if (std::isfinite(cost()))
                return;
            setMount(card, std::nullopt);
        }
    }

    /// A server has too many slots to try every way, and they differ little. So each card takes the best that is left,
    /// which spreads them over the switches, unless more fit, or more can be bridged, when they are packed in order.
    void fillBays()
    {
        for (const int card : m_cards)
            placeInFirstFree(card);
        const std::pair packed{cost(), mounts()};
        restore(m_pinnedOnly);
        for (const int card : m_cards)
            placeAlone(card);
        if (packed.first <= cost())
            restore(packed.second);
    }

    /// Puts the cards whose connector is given in it, and takes them out of the search.
    void seatPinned()
    {
        // Those that ask for a riser have the first pick.
        for (const bool isOnRiser : {true, false})
            m_cards.removeIf([&](int card) { return pinOf(card).isOnRiser == isOnRiser && seatAtPin(card); });
        m_pinnedOnly = mounts();
    }

    bool seatAtPin(int card)
    {
        const Pin pin = pinOf(card);
        if (!pin.connector)
            return false;
        const Connector& connector = m_assembly.board.connectors[*pin.connector];
        const bool hangs = pin.isOnRiser || !connector.isSlot() || m_assembly.isIn(CaseClass::Frame);
        const bool isShared = std::ranges::count(m_pins | std::views::values, pin.connector, &Pin::connector) > 1;
        const Item* riser = nullptr;
        if ((hangs || isShared) && !(pin.isInBoard && connector.isSlot()))
            riser = riserForPin(pin, isShared);
        if (!riser && !connector.isSlot())
            return false;
        setMount(card, Mount{*pin.connector, riser ? std::optional(riser->id) : std::nullopt,
                             riser ? pin.place : Place::Slot});
        device(card).isPinned = true;
        return true;
    }

    const Item* riserForPin(const Pin& pin, bool isShared)
    {
        const Connector& connector = m_assembly.board.connectors[*pin.connector];
        const Few<int> users = usersOf(*pin.connector);
        if (isShared && users.isEmpty()) {
            if (const Item* riser = spareSplitter() ? spareSplitter() : spareRiser(isOfAnyType))
                return riser;
        }
        if (const Item* riser = riserFor(connector, users); riser || !pin.isOnRiser)
            return riser;
        // The list has its way even where that is wrong, so that a finding can say why.
        const Item* riser = riserFor(connector, {});
        return riser ? riser : spareRiser([](const Item&) { return true; });
    }

    /// The long risers go to the cards that are far away.
    void matchRisers()
    {
        const auto hangsAlone = [this](int card) { return device(card).riser && device(card).riser->outlets() == 1; };
        const auto swap = [this](int a, int b) {
            std::swap(device(a).mount->riser, device(b).mount->riser);
            std::swap(device(a).riser, device(b).riser);
        };
        const auto need = [seating = Seating(m_assembly)](int card) { return seating.seats[card].riser; };
        for (int a = 0; a < deviceCount(); ++a) {
            for (int b = a + 1; hangsAlone(a) && b < deviceCount(); ++b) {
                if (!hangsAlone(b))
                    continue;
                const Riser& own = *device(a).riser;
                const Riser& other = *device(b).riser;
                const bool areAlike = std::tie(own.type, own.lanes, own.generation) ==
                                      std::tie(other.type, other.lanes, other.generation);
                if (areAlike && own.length != other.length && need(a) != need(b) &&
                    (own.length < other.length) != (need(a) < need(b)))
                    swap(a, b);
            }
        }
    }

    const Item* spareSplitter() const
    {
        return spareRiser(
            [](const Item& riser) { return riser.part->as<Riser>() && riser.part->as<Riser>()->outlets() > 1; });
    }

    Device& device(int index) { return m_assembly.devices[index]; }
    double cost() const { return placementCost(m_assembly); }

    Mounts mounts() const
    {
        Mounts all;
        for (const Device& each : m_assembly.devices)
            all.push_back(each.mount);
        return all;
    }

    void restore(const Mounts& all)
    {
        for (int i = 0; i < all.size(); ++i)
            setMount(i, all[i]);
    }

    Few<int> usersOf(int connector)
    {
        Few<int> users;
        for (int i = 0; i < deviceCount(); ++i) {
            if (device(i).mount && device(i).mount->connector == connector)
                users.push_back(i);
        }
        return users;
    }

    static bool suits(const Item& item, const Connector& connector)
    {
        const auto* riser = item.part->as<Riser>();
        return !riser || riser->suits(connector.type);
    }

    static bool isOfAnyType(const Item& riser) { return !riser.part->as<Riser>() || !riser.part->as<Riser>()->type; }

    /// A riser by which one more card could hang on a connector; null if there is none.
    const Item* riserFor(const Connector& connector, const Few<int>& users)
    {
        if (users.isEmpty()) {
            // An adapter serves nowhere else, while a riser of no stated type may yet be needed in a slot.
            const auto isAdapter = [&](const Item& riser) { return !isOfAnyType(riser) && suits(riser, connector); };
            const Item* adapter = connector.isSlot() ? nullptr : spareRiser(isAdapter);
            return adapter ? adapter : spareRiser([&](const Item& riser) { return suits(riser, connector); });
        }
        const Device& first = device(users.first());
        if (!first.mount->riser)
            return nullptr;
        if (first.riser && first.riser->type)
            return users.size() < first.riser->outlets() ? m_assembly.rig.find(*first.mount->riser) : nullptr;
        return spareRiser(isOfAnyType);
    }

    template <class Accepts> const Item* spareRiser(Accepts accepts) const
    {
        const auto spare = std::ranges::find_if(m_risers, [&](const Item* riser) {
            return accepts(*riser) && std::ranges::none_of(m_assembly.devices, [&](const Device& each) {
                       return each.mount && each.mount->riser == riser->id;
                   });
        });
        return spare == m_risers.end() ? nullptr : *spare;
    }

    /// Tries a spare splitter in each slot that one card has to itself, with that card and this one on it.
    void trySplitter(int card)
    {
        const Item* splitter = spareSplitter();
        if (!splitter || !m_assembly.knownBoard)
            return;
        const Mounts start = mounts();
        std::pair<double, Mounts> best{cost(), start};
        for (const int other : m_cards) {
            const auto mount = start[other];
            if (other == card || !mount || usersOf(mount->connector).size() > 1 ||
                !m_assembly.connectorOf(device(other)).isSlot())
                continue;
            for (const int each : {card, other})
                setMount(each, Mount{mount->connector, splitter->id, pinOf(each).place});
            if (const double total = cost() + splitCost(m_assembly.connectorOf(device(card))); total < best.first)
                best = {total, mounts()};
            restore(start);
        }
        restore(best.second);
    }

    /// Without a board, the cards go where most ATX boards have slots for that many.
    bool isOffered(const Connector& slot) const
    {
        if (m_assembly.knownBoard)
            return true;
        const auto direct = std::max<qsizetype>(m_cards.size() - m_risers.size(), 0);
        const int span = m_cards.isEmpty() ? 2 : m_assembly.devices[m_cards[0]].positions;
        if (direct < m_cards.size() || span == 1)
            return true;
        if (direct <= 2)
            return slot.position == 2 || slot.position == (span > 3 ? 6 : 5);
        if (direct == 3)
            return slot.position % (span > 2 ? 3 : 2) == (span > 2 ? 1 : 0);
        return slot.position % 2 == 1;
    }

    void findShapes()
    {
        for (const Item* riser : m_risers) {
            const auto isOnIt = [&](const Device& card) { return card.mount && card.mount->riser == riser->id; };
            if (std::ranges::any_of(m_assembly.devices, isOnIt))
                continue;
            ++m_freeRisers;
            if (suits(*riser, Connector{}))
                m_slotRisers.push_back(riser->id);
        }
        for (const int card : m_cards) {
            if (!m_thinnest || device(card).thickness.least < m_thinnest->thickness.least)
                m_thinnest = &device(card);
        }
        Few<Use> shape;
        extend(shape, 0, 0);
    }

    void extend(Few<Use>& shape, int connector, int risersUsed)
    {
        const auto& connectors = m_assembly.board.connectors;
        if (connector == m_assembly.board.slotCount() || shape.size() == m_cards.size()) {
            tryShape(shape);
            return;
        }
        const Connector& slot = connectors[connector];
        const bool isCovered =
            !shape.isEmpty() && !shape.last().byRiser &&
            covers(*m_thinnest, slot.position - connectors[shape.last().connector].position) == Certainty::Sure;
        const auto isPinnedHere = [&](const auto& mount) { return mount && mount->connector == connector; };
        if (!isCovered && isOffered(slot) && std::ranges::none_of(m_pinnedOnly, isPinnedHere)) {
            // On a frame the cards hang above the board, as far as the risers go.
            const auto gpus = std::ranges::count_if(m_cards, [this](int card) { return device(card).gpu; });
            const bool mustHang = m_assembly.isIn(CaseClass::Frame) &&
                                  shape.size() - risersUsed >= m_cards.size() - std::min<qsizetype>(m_freeRisers, gpus);
            const bool accepts =
                std::ranges::any_of(m_cards, [&](int card) { return acceptsCard(slot, device(card)); });
            for (const bool byRiser : {false, true}) {
                if (byRiser ? risersUsed >= m_slotRisers.size() : (mustHang || !accepts))
                    continue;
                shape.push_back({connector, byRiser});
                extend(shape, connector + 1, risersUsed + int(byRiser));
                shape.pop_back();
            }
        }
        extend(shape, connector + 1, risersUsed);
    }

    /// Fills the tightest places first, and keeps the shape if it is among the best so far.
    void tryShape(const Few<Use>& shape)
    {
        // A shape that leaves out two cards more than another cannot win, whatever else is wrong with that one.
        if (shape.size() + 1 < m_mostPlaced)
            return;
        const auto& connectors = m_assembly.board.connectors;
        const auto roomOf = [&](qsizetype i) {
            if (shape[i].byRiser)
                return 100;
            return i + 1 < shape.size()
                       ? connectors[shape[i + 1].connector].position - connectors[shape[i].connector].position
                       : 50;
        };
        Few<qsizetype> order(shape.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](qsizetype i) { return std::pair(roomOf(i), i); });

        for (const int card : m_cards)
            setMount(card, std::nullopt);
        int risersUsed = 0;
        for (const qsizetype i : order) {
            std::pair<double, int> best{std::numeric_limits<double>::infinity(), -1};
            // Tight places take the thinnest cards, so that the thick ones are left for the roomy places.
            for (const int card : m_cards | std::views::reverse) {
                const bool mustHang = pinOf(card).isOnRiser;
                if (device(card).mount ||
                    (!shape[i].byRiser && (mustHang || !acceptsCard(connectors[shape[i].connector], device(card)))))
                    continue;
                if (const double crowding = mustHang ? -1 : crowdingCost(device(card), roomOf(i));
                    crowding < best.first)
                    best = {crowding, card};
            }
            if (best.second < 0)
                return;
            const Place place = pinOf(best.second).place;
            setMount(best.second, !shape[i].byRiser ? Mount{shape[i].connector}
                                                    : Mount{shape[i].connector, m_slotRisers[risersUsed++],
                                                            place != Place::Slot ? place : freeMounts().first()});
        }
        const double total = cost();
        if (std::isinf(total))
            return;
        if (total < unplacedCard * double(m_cards.size() - shape.size() + 1) + unplacedDrive * double(m_drives.size()))
            m_mostPlaced = std::max(m_mostPlaced, shape.size());
        m_finalists.emplace(std::ranges::upper_bound(m_finalists, total, {}, &Finalist::first), total, mounts());
        // With many cards, a shape takes long to improve and leaves little choice.
        if (m_finalists.size() > (m_cards.size() > 6 ? finalists / 2 : finalists))
            m_finalists.pop_back();
    }

    void improveBySwaps()
    {
        const auto swap = [this](int a, int b) {
            if (pinOf(a).isOnRiser || pinOf(b).isOnRiser)
                return;
            const auto first = device(a).mount;
            setMount(a, device(b).mount);
            setMount(b, first);
        };
        double best = cost();
        const auto isBetter = [&] {
            const double before = best;
            best = std::min(best, cost());
            return best < before - 1e-6;
        };
        // Among a few cards, a third may have to move too before anything is gained.
        const auto rotatesBetter = [&](int moved, int other) {
            constexpr qsizetype mostRotated = 4;
            return m_cards.size() <= mostRotated && std::ranges::any_of(m_cards, [&](int third) {
                       if (third == moved || third == other)
                           return false;
                       swap(other, third);
                       if (isBetter())
                           return true;
                       swap(other, third);
                       return false;
                   });
        };
        for (bool improved = true; std::exchange(improved, false);) {
            for (qsizetype i = 0; i < m_cards.size(); ++i) {
                for (qsizetype j = i + 1; j < m_cards.size(); ++j) {
                    const Device& a = device(m_cards[i]);
                    const Device& b = device(m_cards[j]);
                    if ((a.item->part == b.item->part && a.watts == b.watts) || (!a.mount && !b.mount))
                        continue;
                    swap(m_cards[i], m_cards[j]);
                    if (isBetter() || rotatesBetter(m_cards[i], m_cards[j]))
                        improved = true;
                    else
                        swap(m_cards[i], m_cards[j]);
                }
            }
        }
    }

    using Finalist = std::pair<double, Mounts>;
    static constexpr std::size_t finalists = 24;

    Assembly m_assembly;
    Pins m_pins;
    Mounts m_pinnedOnly;
    Few<int> m_cards; ///< GPUs and network cards.
    Few<int> m_drives;
    Few<const Item*> m_risers;
    Few<ItemId> m_slotRisers;
    qsizetype m_freeRisers = 0; ///< With the adapters for other connectors.
    const Device* m_thinnest = nullptr;
    qsizetype m_mostPlaced = 0;
    std::vector<Finalist> m_finalists; ///< The best shapes so far, the best first.
};

} // namespace

Rig arranged(Rig rig, const Pins& pins)
{
    for (Item& item : rig.items)
        item.mount.reset();
    Arranger arranger(rig, pins);
    arranger.arrangeAll();
    arranger.applyTo(rig);
    return rig;
}

Rig withPlaced(Rig rig, ItemId id)
{
    Arranger arranger(rig);
    if (const int index = arranger.indexOf(id); index < arranger.deviceCount()) {
        arranger.setMount(index, std::nullopt);
        arranger.placeAlone(index);
        arranger.chooseMountFor(index);
        arranger.applyTo(rig);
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
    Arranger arranger(rig, std::move(chosen));
    arranger.chooseMounts();
    arranger.applyTo(rig);
    return rig;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/plan/shapes.h"

#include "core/layout/stack.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rigwright {
namespace {

/// A slot in use, by a card itself or by a riser.
struct Use {
    int connector;
    bool byRiser;
};

class ShapeSearch {
public:
    ShapeSearch(Plugboard& plugs, const Few<int>& cards) : m_plugs(plugs), m_cards(cards)
    {
        qsizetype spareRisers = 0;
        for (const Item* riser : plugs.risers()) {
            spareRisers += plugs.isSpare(*riser) ? 1 : 0;
            if (plugs.isSpare(*riser) && riserSuits(*riser, ConnectorType::Slot))
                m_slotRisers.push_back(riser->id);
        }
        for (const int card : cards) {
            if (!m_thinnest || plugs.device(card).thickness.least < m_thinnest->thickness.least)
                m_thinnest = &plugs.device(card);
        }
        // On a frame the cards hang above the board, as far as the risers go.
        if (plugs.assembly().isIn(CaseClass::Frame))
            m_mostInBoard -= std::min<qsizetype>(
                spareRisers, std::ranges::count_if(cards, [&](int card) { return plugs.device(card).gpu != nullptr; }));
        for (int slot = 0; slot < plugs.assembly().board.slotCount(); ++slot) {
            if (plugs.usersOf(slot).isEmpty() && isSlotOffered(plugs, cards, plugs.connector(slot)))
                m_freeSlots.push_back(slot);
        }
    }

    std::vector<Mounts> run()
    {
        extend(0, 0);
        std::vector<Mounts> shapes;
        for (auto& [cost, mounts] : m_best)
            shapes.push_back(std::move(mounts));
        return shapes;
    }

private:
    int positionOf(const Use& use) const { return m_plugs.connector(use.connector).position; }

    void extend(qsizetype next, qsizetype risersUsed)
    {
        // A shape that leaves out two cards more than another cannot win, whatever else is wrong with that one.
        if (m_shape.size() + (m_freeSlots.size() - next) + 1 < m_mostPlaced)
            return;
        if (next == m_freeSlots.size() || m_shape.size() == m_cards.size()) {
            if (fill())
                keepIfGood();
            return;
        }
        const Connector& slot = m_plugs.connector(m_freeSlots[next]);
        const bool isCovered = !m_shape.isEmpty() && !m_shape.last().byRiser &&
                               covers(*m_thinnest, slot.position - positionOf(m_shape.last())) == Certainty::Sure;
        const auto goesIn = [&](int card) { return acceptsCard(slot, m_plugs.device(card)); };
        for (const bool byRiser : {false, true}) {
            const bool isPossible =
                byRiser ? risersUsed < m_slotRisers.size()
                        : m_shape.size() - risersUsed < m_mostInBoard && std::ranges::any_of(m_cards, goesIn);
            if (isCovered || !isPossible)
                continue;
            m_shape.push_back({m_freeSlots[next], byRiser});
            extend(next + 1, risersUsed + (byRiser ? 1 : 0));
            m_shape.pop_back();
        }
        extend(next + 1, risersUsed);
    }

    /// The positions from a use of the shape down to the next.
    int roomAt(qsizetype use) const
    {
        constexpr int belowLast = 50;
        constexpr int onRiser = 100;
        if (m_shape[use].byRiser)
            return onRiser;
        return use + 1 < m_shape.size() ? positionOf(m_shape[use + 1]) - positionOf(m_shape[use]) : belowLast;
    }

    /// The thinnest card that is the least crowded there, so that the thick ones are left for the roomy places.
    std::optional<int> cardFor(qsizetype use) const
    {
        const auto [connector, byRiser] = m_shape[use];
        std::pair<double, std::optional<int>> best{std::numeric_limits<double>::infinity(), std::nullopt};
        for (const int index : m_cards | std::views::reverse) {
            const Device& card = m_plugs.device(index);
            const bool mustHang = m_plugs.pinOf(index).isOnRiser;
            if (card.mount || (!byRiser && (mustHang || !acceptsCard(m_plugs.connector(connector), card))))
                continue;
            if (const double crowding = mustHang ? -1 : crowdingCost(card, roomAt(use)); crowding < best.first)
                best = {crowding, index};
        }
        return best.second;
    }

    /// The tightest places first. False if one of them takes none of the cards that are left.
    bool fill()
    {
        Few<qsizetype> order(m_shape.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](qsizetype use) { return std::pair(roomAt(use), use); });
        for (const int card : m_cards)
            m_plugs.setMount(card, std::nullopt);
        int risersUsed = 0;
        for (const qsizetype use : order) {
            const auto card = cardFor(use);
            if (!card)
                return false;
            Mount mount{m_shape[use].connector};
            if (m_shape[use].byRiser) {
                const Place pinned = m_plugs.pinOf(*card).place;
                mount.riser = m_slotRisers[risersUsed++];
                mount.place = pinned != Place::Slot ? pinned : m_plugs.freeMounts().first();
            }
            m_plugs.setMount(*card, mount);
        }
        return true;
    }

    void keepIfGood()
    {
        // With many cards, a shape takes long to improve and leaves little choice.
        const std::size_t mostKept = m_cards.size() > 6 ? 12 : 24;
        const double cost = m_plugs.cost();
        if (std::isinf(cost))
            return;
        const auto drives = std::ranges::count_if(m_plugs.assembly().devices, &Device::isDrive);
        if (cost < unplacedCard * double(m_cards.size() - m_shape.size() + 1) + unplacedDrive * double(drives))
            m_mostPlaced = std::max(m_mostPlaced, m_shape.size());
        if (m_best.size() == mostKept && cost >= m_best.rbegin()->first)
            return;
        m_best.emplace(cost, m_plugs.mounts());
        if (m_best.size() > mostKept)
            m_best.erase(std::prev(m_best.end()));
    }

    Plugboard& m_plugs;
    const Few<int>& m_cards;
    Few<int> m_freeSlots;
    Few<ItemId> m_slotRisers;
    const Device* m_thinnest = nullptr;
    qsizetype m_mostInBoard = m_cards.size();
    qsizetype m_mostPlaced = 0;
    Few<Use> m_shape;
    std::multimap<double, Mounts> m_best;
};

} // namespace

bool isSlotOffered(const Plugboard& plugs, const Few<int>& cards, const Connector& slot)
{
    const int span = cards.isEmpty() ? 2 : plugs.device(cards[0]).positions;
    if (plugs.assembly().knownBoard || (!plugs.risers().isEmpty() && !cards.isEmpty()) || span == 1)
        return true;
    if (cards.size() <= 2)
        return slot.position == 2 || slot.position == (span > 3 ? 6 : 5);
    if (cards.size() == 3)
        return span > 2 ? slot.position % 3 == 1 : slot.position % 2 == 0;
    return slot.position % 2 == 1;
}

std::vector<Mounts> bestShapes(Plugboard& plugs, const Few<int>& cards)
{
    return ShapeSearch(plugs, cards).run();
}

} // namespace rigwright

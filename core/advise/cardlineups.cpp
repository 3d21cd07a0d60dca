// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/cardlineups.h"

#include "core/estimate/capacity.h"
#include "core/rules/evaluate.h"

#include <algorithm>

namespace rigwright {
namespace {

/// A smaller card adds too little to cards of another sort.
constexpr Gigabytes leastBesideOthers{12};

/// Only one user's chat, split by layer, loses nothing on cards that differ, or on five or seven of them.
bool isChat(const Wish& wish)
{
    return std::ranges::all_of(wish.mix(), [](const TimeShare& each) {
        return writesReplies(each.workload) && each.workload.task == Task::Generate && each.workload.batch <= 1;
    });
}

/// An older driver is no reason to leave an owned card out; the proposal's cautions tell of it.
qsizetype objectionsTo(const Rig& cards)
{
    return std::ranges::count_if(evaluateAlone(cards, Area::Platform).findings, [](const Finding& finding) {
        return finding.severity != Severity::Note && finding.rule != &"platform.old-driver"_rule;
    });
}

/// First none of the owned cards; then all of them, and those of each chip alone, since a slow one holds the others
/// back.
std::vector<Rig> startsOf(const Wish& wish)
{
    const Rig none{.site = wish.terms.site};
    Rig all = none;
    std::map<QString, Rig> byChip;
    for (const PartRef& part : wish.terms.owned) {
        if (!part->as<Card>())
            continue;
        all.add(part);
        byChip.try_emplace(part->chip()->name, none).first->second.add(part);
    }
    std::vector starts{none};
    if (byChip.size() > 1)
        starts.push_back(all);
    for (const auto& [chip, alike] : byChip)
        starts.push_back(alike);
    return starts;
}

/// The offers that no other of their maker beats in price, memory and bandwidth together, the dearest first.
std::vector<Offer> bestBuysOf(const std::vector<Offer>& offers)
{
    std::vector<Offer> best;
    std::ranges::copy_if(offers, std::back_inserter(best), [&](const Offer& offer) {
        const Chip& own = *offer.part->chip();
        return own.memory >= leastBesideOthers && own.software.level == SoftwareSupport::Current &&
               std::ranges::none_of(offers, [&](const Offer& other) {
                   const Chip& chip = *other.part->chip();
                   return other.cents() < offer.cents() && chip.maker == own.maker && chip.memory >= own.memory &&
                          chip.bandwidth >= own.bandwidth;
               });
    });
    std::ranges::stable_sort(best, std::greater{}, &Offer::cents);
    return best;
}

class LineupBuilder {
public:
    LineupBuilder(const Wish& wish, const std::vector<Network>& networks, Rater& rater)
        : m_wish(wish), m_rater(rater), m_networks(networks)
    {
    }

    /// At each power step, since a limit may be what lets the owned supply and case serve.
    void addOwned(const Rig& owned)
    {
        for (const double share : powerSteps)
            add({.need = {withPowerStep(owned, share)}});
    }

    void addLike(const Rig& owned, const Offer& offer)
    {
        const Chip& chip = *offer.part->chip();
        const auto isNoMatch = [&](const Item& item) {
            const Chip& own = *item.part->chip();
            return own.maker != chip.maker || chip.memory < std::min(own.memory, leastBesideOthers);
        };
        if (std::ranges::any_of(owned.items, isNoMatch))
            return;
        Lineup lineup{.need = {owned}};
        const int most = std::min(m_wish.mostCards, mostWorthHosting(chip, m_wish));
        while (lineup.cards() < most) {
            buy(lineup, offer);
            if (lineup.bought.size() == 1 && objectionsTo(lineup.need.rig) > objectionsTo(owned))
                return;
            if (lineup.cards() <= 4 || lineup.cards() % 2 == 0 || isChat(m_wish))
                add(lineup);
        }
    }

    /// Dear cards that fall short of holding the job, each number with the fewest cheaper ones that make it fit.
    void addUnlike(const Offer& dear, const Offer& cheap)
    {
        if (dear.cents() + cheap.cents() > m_wish.budget.cents)
            return;
        const int most = std::min({m_wish.mostCards, mostUnlike, mostWorthHosting(*dear.part->chip(), m_wish),
                                   mostWorthHosting(*cheap.part->chip(), m_wish)});
        Lineup start{.need = {{.site = m_wish.terms.site}}};
        for (buy(start, dear); start.cards() < most && !holdsJob(start); buy(start, dear)) {
            Lineup lineup = start;
            bool holds = false;
            while (!holds && lineup.cards() < most) {
                buy(lineup, cheap);
                holds = holdsJob(lineup);
            }
            if (holds && objectionsTo(lineup.need.rig) == 0)
                add(lineup);
        }
    }

    std::vector<Lineup> lineups;

private:
    static constexpr int mostUnlike = 3;

    static void buy(Lineup& lineup, const Offer& offer)
    {
        lineup.need.rig.add(offer.part);
        lineup.bought.push_back(offer);
    }

    /// Whether the cards hold every workload without offloading.
    bool holdsJob(const Lineup& lineup) const
    {
        const Machine machine = unhinderedMachineOf(lineup.need.rig);
        return std::ranges::all_of(m_wish.mix(), [&](TimeShare each) {
            each.workload.offload = false;
            return speedOf(machine, each.workload).has_value();
        });
    }

    bool mayBeBridged(const Rig& cards) const
    {
        const Chip* chip = cards.items.front().part->chip();
        const auto isAlike = [&](const Item& item) { return item.part->chip()->name == chip->name; };
        return chip->nvLink && !m_wish.terms.newOnly && m_wish.terms.spareCards == 0 && cards.items.size() % 2 == 0 &&
               std::ranges::all_of(cards.items, isAlike);
    }

    void add(const Lineup& cards)
    {
        // Bridges are dear and rare, so they must clearly pay.
        constexpr double worthBridges = 1.05;
        for (const Network& network : m_networks) {
            auto plain = m_rater.rated(cards, network, m_wish);
            if (mayBeBridged(cards.need.rig)) {
                Lineup pairs = cards;
                pairs.need.rig.wantsNvLink = pairs.need.buysBridges = true;
                auto bridged = m_rater.rated(pairs, network, m_wish);
                if (bridged && (!plain || bridged->top.speed >= plain->top.speed * worthBridges))
                    lineups.push_back(std::move(*bridged));
            }
            if (plain)
                lineups.push_back(std::move(*plain));
        }
    }

    const Wish& m_wish;
    Rater& m_rater;
    const std::vector<Network>& m_networks;
};

} // namespace

std::vector<Lineup> cardLineupsFor(const Wish& wish, const std::vector<Offer>& offers,
                                   const std::vector<Network>& networks, Rater& rater)
{
    const std::vector<Rig> starts = startsOf(wish);
    LineupBuilder builder(wish, networks, rater);
    for (const Rig& start : starts | std::views::drop(1))
        builder.addOwned(start);
    for (const Offer& offer : offers) {
        for (const Rig& start : starts)
            builder.addLike(start, offer);
    }
    const std::vector<Offer> best = isChat(wish) ? bestBuysOf(offers) : std::vector<Offer>();
    for (auto dear = best.begin(); dear != best.end(); ++dear) {
        for (auto cheap = dear + 1; cheap != best.end(); ++cheap) {
            const Chip& a = *dear->part->chip();
            const Chip& b = *cheap->part->chip();
            if (a.maker == b.maker && a.memory != b.memory)
                builder.addUnlike(*dear, *cheap);
        }
    }
    return std::move(builder.lineups);
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/lineup.h"

#include "core/cost/networkparts.h"
#include "core/estimate/scaling.h"
#include "core/layout/assembly.h"
#include "core/rig/shopping.h"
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

/// Whether a builder would let the job spill into system memory without being asked to.
bool suitsOffload(const Workload& workload, const Machine& machine)
{
    constexpr int fewUsers = 4;
    const bool servesMany = workload.task == Task::Serve && workload.users.value_or(usualUsers) > fewUsers;
    // Cards that each stream a whole model only get in each other's way.
    const bool hasOneCopy = workload.model->as<Model>()->decoder || machine.gpus.size() == 1;
    return machine.cluster.nodes == 1 && !trains(workload.task) && !servesMany && hasOneCopy &&
           workload.engine != Engine::Vllm;
}

/// A card that is bought for a job should hold it with a little left, for a display or a new driver.
bool leavesRoom(Machine machine, const Run& run)
{
    constexpr double room = 0.03;
    const CardMemory& fullest = run.estimate.fullestCard();
    // These keep a share back already.
    if (machine.isUnified() || run.estimate.job.engine == Engine::Vllm || fullest.spare() >= fullest.capacity * room)
        return true;
    for (Gpu& gpu : machine.gpus)
        gpu.reserved += gpu.capacity * room;
    return speedOf(machine, run.workload).has_value();
}

/// The run on the cards alone. One user gets llama.cpp, unless a speed or a wait is asked for and vLLM does better with
/// as many bits. The workload is then set to that.
std::optional<Run> runOnCards(const Machine& machine, Workload& workload, const Wish& wish)
{
    workload.offload = false;
    auto run = bestRunOf(machine, workload);
    if ((!wish.leastPerUser && !wish.longestWait) || !writesReplies(workload) || workload.engine || workload.precision)
        return run;
    Workload served = workload;
    served.engine = Engine::Vllm;
    served.precision = servingPrecisionOf(*workload.model->as<Model>(), Grade::Four);
    auto other = bestRunOf(machine, served);
    const auto meritOf = [&](const Run& each) {
        return std::pair(isQuickEnough(each.estimate, workload, wish), -each.estimate.requestSeconds());
    };
    if (!other || (run && meritOf(*run) >= meritOf(*other)))
        return run;
    workload = served;
    return other;
}

/// An older driver is no reason to leave an owned card out; the proposal's cautions tell of it.
qsizetype objectionsTo(const Rig& cards)
{
    return std::ranges::count_if(evaluateAlone(cards, Area::Platform).findings, [](const Finding& finding) {
        return finding.severity != Severity::Note && finding.rule != &"platform.old-driver"_rule;
    });
}

/// None of the owned cards, all of them, and those of each chip alone, since a slow one holds the others back.
std::vector<Rig> startsOf(const Wish& wish)
{
    const Rig none{.site = wish.terms.site};
    Rig all = none;
    QMap<QString, Rig> byChip;
    for (const PartRef& part : wish.terms.owned) {
        if (!part->as<Card>())
            continue;
        all.add(part);
        Rig alike = byChip.value(part->chip()->name, none);
        alike.add(part);
        byChip.insert(part->chip()->name, alike);
    }
    std::vector starts{none};
    if (byChip.size() > 1)
        starts.push_back(all);
    starts.insert(starts.end(), byChip.begin(), byChip.end());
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
    LineupBuilder(const Wish& wish, const Catalog& catalog, const PriceBook& prices)
        : m_wish(wish), m_networks(networksFor(wish, catalog, prices))
    {
    }

    /// At each power step, since a limit may be what lets the owned supply and case serve.
    void addOwned(const Rig& owned)
    {
        for (const double share : powerSteps) {
            if (!owned.items.empty())
                add({.need = {withPowerStep(owned, share)}});
        }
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
            auto plain = rated(cards, unhinderedMachineOf(cards.need.rig), network, m_wish);
            if (mayBeBridged(cards.need.rig)) {
                Lineup pairs = cards;
                pairs.need.rig.wantsNvLink = pairs.need.buysBridges = true;
                auto bridged = rated(pairs, unhinderedMachineOf(pairs.need.rig), network, m_wish);
                if (bridged && (!plain || bridged->top.speed >= plain->top.speed * worthBridges))
                    lineups.push_back(std::move(*bridged));
            }
            if (plain)
                lineups.push_back(std::move(*plain));
        }
    }

    const Wish& m_wish;
    std::vector<Network> m_networks;
};

} // namespace

int mostWorthHosting(const Chip& chip, const Wish& wish)
{
    if (chip.memory < Gigabytes{wish.tinkers ? 10.0 : 16.0} || (!chip.teraOps.bf16 && !wish.tinkers))
        return 2;
    const bool isUntried = chip.software.level != SoftwareSupport::Current && !wish.tinkers;
    // No quiet tower holds more than four of any card.
    return chip.memory < Gigabytes{wish.tinkers ? 16.0 : 24.0} || isUntried || wish.terms.quiet ? 4 : mostAdvisedCards;
}

const Chip& Lineup::chip() const
{
    const auto card = std::ranges::find_if(bought, [](const Offer& offer) { return offer.part->chip(); });
    if (card != bought.end())
        return *card->part->chip();
    const Chip* last = nullptr;
    for (const Item& item : need.rig.itemsOf(Kind::Card))
        last = item.part->chip();
    return *last;
}

Machine Lineup::machineIn(const Rig& host, const Report& report) const
{
    Machine machine = machineOf(host, report);
    machine.cluster = need.rig.cluster;
    return machine;
}

std::vector<Network> networksFor(const Wish& wish, const Catalog& catalog, const PriceBook& prices)
{
    std::vector<Network> networks{{}};
    // Owned parts make one machine, not several.
    for (int nodes = 2; nodes <= wish.mostNodes && wish.terms.owned.empty(); ++nodes) {
        // InfiniBand at this speed is sold only second-hand.
        Rig rig{.cluster = {.nodes = nodes, .fabric = wish.terms.newOnly ? Fabric::Ethernet : Fabric::InfiniBand}};
        const auto cards = cheapestFirst(catalog, prices, Kind::Network, [&](const Part& part) {
            return rig.cluster.isServedBy(part) && isStillMade(part) && quoteOn(wish.terms, prices, part);
        });
        if (cards.empty())
            break;
        rig.add(cards.front());
        std::vector<CountedPart> parts = networkParts(rig, catalog, prices);
        parts.push_back({cards.front(), nodes});
        Network network{rig.cluster, cards.front()};
        for (const auto& [part, count] : parts) {
            const auto quote = quoteOn(wish.terms, prices, *part);
            if (!quote)
                return networks;
            network.cents += quote->price.money.cents * count;
        }
        networks.push_back(network);
    }
    return networks;
}

std::optional<Lineup> rated(Lineup lineup, Machine machine, const Network& network, const Wish& wish)
{
    const int nodes = network.cluster.nodes;
    machine.cluster = lineup.need.rig.cluster = network.cluster;
    lineup.mix = mixFor(lineup.chip(), wish);
    for (TimeShare& each : lineup.mix) {
        Workload& workload = each.workload;
        const bool isAsked = workload.offload.has_value();
        const bool mayOffload = workload.offload.value_or(suitsOffload(workload, machine));
        auto run = runOnCards(machine, workload, wish);
        if (run && !lineup.bought.empty() && !leavesRoom(machine, *run))
            return {};
        if (!run && mayOffload) {
            // vLLM would fetch the offloaded weights for every token.
            if (!isAsked && writesReplies(workload) && !workload.engine)
                workload.engine = Engine::LlamaCpp;
            workload.offload = lineup.need.fillsChannels = true;
            run = bestRunOf(machine, workload);
        }
        if (!run || (nodes > 1 && anotherNodeSlows(machine, run->workload)))
            return {};
        lineup.need.jobMemory = std::max(lineup.need.jobMemory, run->estimate.roomySystemMemory());
    }
    lineup.top = ratingOf(machine, lineup.mix, wish);
    if (lineup.top.speed == 0)
        return {};
    if (network.card)
        lineup.need.rig.add(network.card);
    lineup.cents = network.cents;
    for (const Offer& offer : lineup.bought)
        lineup.cents += offer.cents() * nodes;
    return lineup;
}

std::vector<Lineup> lineupsFor(const Wish& wish, const Catalog& catalog, const PriceBook& prices, HostSearch& hosts)
{
    const std::vector<Rig> starts = startsOf(wish);
    const std::vector<Offer> offers = cardsFor(wish, Housing::OwnBuild, catalog, prices, hosts);
    LineupBuilder builder(wish, catalog, prices);
    for (const Rig& start : starts)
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

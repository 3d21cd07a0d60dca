// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/compare/judge.h"

#include "core/advise/cardoffers.h"
#include "core/advise/need.h"
#include "core/compare/differences.h"
#include "core/compare/measures.h"
#include "core/cost/renting.h"
#include "core/cost/wholebill.h"
#include "core/cost/work.h"
#include "core/estimate/scaling.h"
#include "core/estimate/working.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Gives the entry its estimates on its machine, or the standing that says why it has none.
bool runMix(Contender& entry, const Mix& mix)
{
    entry.estimates.clear();
    for (const TimeShare& each : mix) {
        auto result = bestSetUp(entry.machine, each.workload);
        if (result && result->fits() &&
            (entry.machine.gpus.empty() || canRun(entry.machine.gpus.front().chip(), result->job))) {
            entry.estimates.push_back(std::move(*result));
            continue;
        }
        entry.standing = result && !result->fits() ? Standing::DoesNotFit : Standing::CannotRun;
        entry.obstacle = !result          ? result.error()
                         : result->fits() ? u"It does not run this kind of file."_s
                                          : shortageOf(*result, entry.machine);
        entry.estimates.clear();
        return false;
    }
    entry.standing = Standing::Ranked;
    entry.obstacle.clear();
    return true;
}

Speed speedOn(const Mix& mix, const std::vector<Estimate>& estimates)
{
    if (mix.size() == 1)
        return *estimates.front().speed;
    const auto overall = [&](double Speed::* end) {
        std::vector<double> rates;
        for (const Estimate& each : estimates)
            rates.push_back(wholeRequestRate(each) * (*each.speed).*end / each.speed->value);
        return overallSpeed(mix, rates);
    };
    return {overall(&Speed::value), overall(&Speed::low), overall(&Speed::high)};
}

Mix onCardsAlone(Mix mix, bool keepsWhatIsAsked)
{
    for (TimeShare& each : mix)
        each.workload.offload = keepsWhatIsAsked && each.workload.offload.value_or(false);
    return mix;
}

/// Unasked, only experts go to system memory, since a dense model crawls there. Empty if no workload may offload.
std::optional<Mix> withOffload(Mix mix, bool mayDoSoUnasked)
{
    bool offloads = false;
    for (TimeShare& each : mix) {
        Workload& workload = each.workload;
        const bool suits = mayDoSoUnasked && writesReplies(workload) && workload.engine != Engine::Vllm &&
                           workload.model->as<Model>()->decoder->experts.layers > 0;
        if (!workload.offload && suits && !workload.engine)
            workload.engine = Engine::LlamaCpp;
        workload.offload = workload.offload.value_or(suits);
        offloads |= *workload.offload;
    }
    return offloads ? std::optional(mix) : std::nullopt;
}

QString flawOf(const Rig& rig, const Bill& bill, const Report& report, CostBasis cost)
{
    constexpr std::array vital{Kind::Board, Kind::Cpu, Kind::Memory, Kind::Supply};
    if (report.count(Severity::Error) > 0)
        return u"has errors"_s;
    if (std::ranges::any_of(rig.items, &Item::isOwned))
        return u"owned parts count as free"_s;
    if (cost != CostBasis::Card && std::ranges::any_of(vital, [&](Kind kind) { return rig.lacks(kind); }))
        return u"parts are missing"_s;
    return bill.unpriced > 0 ? counted(bill.unpriced, u"part has no price"_s, u"parts have no price"_s) : QString();
}

} // namespace

Judge::Judge(const Ranking& ranking, const Catalog& catalog, const PriceBook& prices, RigFinder& finder)
    : m_ranking(ranking),
      m_spec(ranking.spec),
      m_catalog(catalog),
      m_prices(prices),
      m_finder(finder),
      m_wish{.workload = m_spec.workload(),
             .also = {m_spec.mix.begin() + 1, m_spec.mix.end()},
             .makers = m_spec.filters.makers,
             .tinkers = m_spec.filters.tinkers}
{
}

QString Judge::fault() const
{
    const auto owning = ownershipOf({0, m_ranking.currency}, {}, {}, m_ranking.site, m_prices.exchange);
    if (!owning && (m_spec.cost == CostBasis::Owned || m_spec.kind == ChartKind::WorkCost))
        return owning.error();
    return faultOf({.workload = m_wish.workload, .also = m_wish.also}, m_catalog);
}

bool Judge::admits(const PartRef& part) const
{
    if (m_spec.names(part->name()))
        return true;
    const PartRef chip = part->kind() == Kind::Chip ? part : part->chipPart();
    const PartRef card = m_finder.cardOf(part);
    const auto suits = [&](Housing housing) { return isEasyToHouse(*card->as<Card>(), housing, m_wish); };
    return m_spec.only.isEmpty() && !m_spec.hidden.contains(part->name()) &&
           (!card || suits(Housing::OwnBuild) || suits(Housing::MakersServer)) &&
           m_spec.filters.admit(*part, entryOf(part).quote) && suitsWish(chip, m_wish);
}

std::optional<Quote> Judge::quoteThatCounts(const Part& part) const
{
    // Servers have no list prices, so as in advice the usual one counts.
    if (const auto* machine = part.as<Prebuilt>(); machine && !machine->isUnified() && m_spec.market <= Market::New)
        return quoteOn(m_ranking.hostTerms, m_prices, part);
    auto quote = m_prices.rankingQuote(part, m_ranking.period, m_spec.market);
    if (quote || !m_spec.ranksOldPrices)
        return quote;
    quote = m_prices.rankingQuote(part, PricePeriod{}, m_spec.market);
    const auto any = m_prices.quote(part);
    return !quote && m_spec.market <= Market::New && any && any->price.kind <= PriceKind::Allowance ? any : quote;
}

Contender Judge::entryOf(const PartRef& part) const
{
    Contender entry{.origin = part->kind() == Kind::Chip ? Origin::Card : Origin::MakersMachine,
                    .key = part->name(),
                    .part = part,
                    .quote = quoteThatCounts(*part)};
    if (entry.quote)
        entry.partsCost = entry.quote->price.money;
    else
        entry.quote = m_prices.quote(*part);
    return entry;
}

std::vector<Contender> Judge::contendersOf(const PartRef& part) const
{
    if (part->kind() == Kind::Machine)
        return {ofMachine(part)};
    const bool isNamed = m_spec.names(part->name());
    const Mix mix = isNamed ? m_spec.mix : mixFor(*part->chip(), m_wish);
    if (m_spec.cards)
        return {ofCards(part, onCardsAlone(mix, true), *m_spec.cards, *m_spec.cards)};
    std::vector entries{ofCards(part, onCardsAlone(mix, false), 1, mostWorthHosting(*part->chip(), m_wish))};
    if (const auto spilling =
            withOffload(mix, m_spec.cost != CostBasis::Card && (isNamed || isTrusted(*part->chip(), m_wish)));
        spilling && (entries.front().count > 1 || entries.front().estimates.empty())) {
        Contender alone = ofCards(part, *spilling, 1, 1);
        alone.key += u" + RAM"_s;
        const auto isBearable = [&](const Estimate& each) {
            return isQuickEnough(each, m_spec.mix[&each - alone.estimates.data()].workload, m_wish);
        };
        if (alone.isRanked() && std::ranges::all_of(alone.estimates, isBearable))
            entries.push_back(std::move(alone));
    }
    return entries;
}

Contender Judge::ofCards(const PartRef& chip, const Mix& mix, int fewest, int most) const
{
    Contender entry = entryOf(chip);
    // Also without a price: one that could not do the job anyway is not worth asking for.
    for (entry.count = fewest;; ++entry.count) {
        entry.machine = *machineOf(chip, entry.count);
        if (runMix(entry, mix) || entry.count >= most)
            break;
    }
    if (entry.partsCost)
        entry.partsCost = *entry.partsCost * entry.count;
    if (entry.isRanked() && m_spec.cost != CostBasis::Card &&
        (entry.partsCost || m_spec.isTable || !m_spec.needsPrice()))
        house(entry, mix);
    finish(entry, {entry.host ? entry.host->hostCents : 0, m_ranking.currency});
    return entry;
}

void Judge::house(Contender& entry, const Mix& mix) const
{
    HostNeed need;
    for (const Estimate& each : entry.estimates) {
        need.jobMemory = std::max(need.jobMemory, each.roomySystemMemory());
        need.fillsChannels |= each.job.usesCpu();
    }
    if (const PartRef card = m_finder.cardOf(entry.part)) {
        for (int i = 0; i < entry.count; ++i)
            need.rig.add(card);
        entry.host = m_finder.hostFor(need, m_wish.tinkers);
    }
    if (entry.host) {
        entry.machine = machineOf(entry.host->rig, entry.host->report);
        runMix(entry, mix);
    } else {
        entry.standing = Standing::NoHost;
        entry.estimates.clear();
    }
}

Contender Judge::ofMachine(const PartRef& machine) const
{
    Contender entry = entryOf(machine);
    entry.host = m_finder.rigOf(machine);
    entry.machine = entry.host ? machineOf(entry.host->rig, entry.host->report) : *machineOf(machine->chipPart());
    if (entry.host)
        runMix(entry, onCardsAlone(m_spec.mix, false));
    else
        entry.standing = Standing::NoHost;
    finish(entry, {entry.host ? entry.host->hostCents : 0, m_ranking.currency});
    return entry;
}

Contender Judge::contenderOf(const Rig& openRig) const
{
    const Assessment assessment = assess(openRig);
    Contender entry{.origin = Origin::OpenRig,
                    .count = openRig.count(Kind::Card) * openRig.cluster.nodes,
                    .host = std::make_shared<const HostedRig>(HostedRig{openRig, assessment.report}),
                    .machine = assessment.machine};
    // On its own workload it has the figure that the other views give it.
    if (!m_spec.isMix() && assessment.speed() && portable(*openRig.workload) == m_spec.workload())
        entry.estimates = {*assessment.estimate};
    else
        runMix(entry, m_spec.mix);

    const Bill bill = wholeBillOf(openRig, m_catalog, m_prices);
    Money parts{0, bill.total.currency};
    for (const BillLine& line : bill.lines) {
        if (line.part->chipPart() && line.total())
            parts.cents += line.total()->cents;
    }
    // Without cards there is only the whole machine to charge for.
    const CostBasis basis = entry.machine.gpus.empty() ? CostBasis::Rig : m_spec.cost;
    const auto total = m_prices.exchange.convert(basis == CostBasis::Card ? parts : bill.total, m_ranking.currency);
    const bool isPriced = total && total->cents > 0;
    if (isPriced)
        entry.partsCost = m_prices.exchange.convert(parts, m_ranking.currency);
    entry.flaw = flawOf(openRig, bill, assessment.report, basis);
    finish(entry, {isPriced ? total->cents - entry.partsCost->cents : 0, m_ranking.currency});
    return entry;
}

void Judge::finish(Contender& entry, const Money& hostPrice) const
{
    if (!entry.isRanked())
        return;
    const bool countsHost =
        entry.host && (m_spec.cost != CostBasis::Card || entry.host->rig.isUnified() || entry.machine.gpus.empty());
    Watts busy;
    for (std::size_t i = 0; i < entry.estimates.size(); ++i)
        busy += (countsHost ? entry.estimates[i].wallDraw : entry.estimates[i].cardsDraw) * m_spec.mix[i].share;
    const Watts idle = countsHost ? entry.host->report.power.idleWall * entry.machine.cluster.nodes
                                  : entry.machine.gpus.front().chip().idle * entry.count;
    entry.hostOwning =
        ownershipOf(hostPrice, busy, idle, m_ranking.site, m_prices.exchange).value_or(Ownership{hostPrice, busy});
    entry.speed = speedOn(m_spec.mix, entry.estimates);
    if (!entry.partsCost && m_spec.needsPrice())
        entry.standing = Standing::NoPrice;
    if (!entry.isRanked())
        return;
    entry.score = scoreOf(entry, entry.partsCost.value_or(Money{}), m_spec);
    entry.notes = hostNotesOf(entry, m_spec);
}

} // namespace rigwright

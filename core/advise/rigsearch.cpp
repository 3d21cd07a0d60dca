// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/rigsearch.h"

#include "core/advise/builtcandidate.h"
#include "core/advise/cardlineups.h"
#include "core/advise/machinecandidate.h"
#include "core/advise/machinelineups.h"

#include <algorithm>

namespace rigwright {
namespace {

double byPrice(qint64 cents, double /*speed*/)
{
    return double(cents);
}

double bySpeed(qint64 /*cents*/, double speed)
{
    return -speed;
}

} // namespace

RigSearch::RigSearch(const Wish& wish, const Catalog& catalog, const PriceBook& prices, std::stop_token stop)
    : m_catalog(catalog),
      m_prices(prices),
      m_stop(std::move(stop)),
      m_hosts(catalog, prices, wish.terms),
      m_fitter(wish.terms, catalog, prices)
{
    start(wish);
}

RigSearch::RigSearch(const Wish& wish, const RigSearch& earlier)
    : m_catalog(earlier.m_catalog),
      m_prices(earlier.m_prices),
      m_stop(earlier.m_stop),
      m_hosts(m_catalog, m_prices, wish.terms),
      m_fitter(wish.terms, m_catalog, m_prices),
      m_rater(earlier.m_rater)
{
    start(wish);
}

void RigSearch::start(const Wish& wish)
{
    // Eight bits lose next to nothing, so four are taken only where the budget does not reach.
    const auto aimAt = [this](const Wish& served) {
        m_wish = served;
        m_offers = cardsFor(m_wish, Housing::OwnBuild, m_catalog, m_prices);
        m_kept.reset();
        m_fields.clear();
    };
    aimAt(withServingPrecision(wish, Grade::Eight));
    if (const Wish smaller = withServingPrecision(wish, Grade::Four); smaller != m_wish && !cheapest())
        aimAt(smaller);
}

RigSearch::Field& RigSearch::fieldFor(qint64 mostCents)
{
    const auto [place, isNew] = m_fields.try_emplace(mostCents);
    if (std::vector<Lineup>& lineups = place->second.lineups; isNew && !m_stop.stop_requested()) {
        Wish wish = m_wish;
        wish.budget.cents = mostCents;
        const std::vector<Network> networks = networksFor(wish, m_catalog, m_prices);
        lineups = cardLineupsFor(wish, m_offers, networks, *m_rater);
        std::ranges::move(machineLineupsFor(wish, lineups, networks, m_catalog, m_prices, *m_rater),
                          std::back_inserter(lineups));
    }
    return place->second;
}

const RigSearch::Candidates& RigSearch::candidates(Field& field, bool isBare)
{
    const auto [place, isNew] = field.candidates.try_emplace(isBare);
    Candidates& all = place->second;
    if (!isNew)
        return all;
    const auto ways = ownsPlatform(m_wish) ? std::vector{OwnedPlatform::Kept, OwnedPlatform::Replaced}
                                           : std::vector{OwnedPlatform::Either};
    for (const Lineup& lineup : field.lineups) {
        if (lineup.isWhole()) {
            all.push_back(std::make_unique<MachineCandidate>(lineup, m_wish, m_fitter));
            continue;
        }
        for (const OwnedPlatform owned : ways)
            all.push_back(std::make_unique<BuiltCandidate>(lineup, isBare, owned, m_wish, m_hosts));
    }
    return all;
}

void RigSearch::run(const Aim& aim, const SearchScope& scope, const Frontier* kept, std::optional<qint64> budget)
{
    const qint64 mostCents = std::min(scope.mostCents, budget.value_or(scope.mostCents));
    const Candidate::Wants wants = [&](qint64 cents, const Rating& rating) {
        if (rating.speed == 0 || rating.speed < scope.leastSpeed || cents > mostCents || m_stop.stop_requested())
            return false;
        const HostedLineup* rival = kept ? kept->bestFor(budget.value_or(cents)) : nullptr;
        // Quicker prompts alone are no reason to start again.
        if (rival && (rating.speed < rival->speed() * worthAPlatform ||
                      (m_wish.also.empty() && rating.throughput < rival->rating.throughput * worthAPlatform)))
            return false;
        return aim.wants(cents, rating.speed);
    };
    std::vector<std::pair<double, Candidate*>> order;
    for (const auto& candidate : candidates(fieldFor(budget.value_or(anyPrice)), scope.isBare || m_wish.bareBones)) {
        const Lineup& lineup = candidate->lineup();
        if (candidate->givesUpPlatform() != (kept != nullptr) || !wants(lineup.cents, lineup.top) ||
            (scope.admits && !scope.admits(lineup)))
            continue;
        if (const auto cents = candidate->leastCents(); cents && wants(*cents, lineup.top))
            order.emplace_back(aim.rank(*cents, candidate->topSpeedFor(mostCents)), candidate.get());
    }
    std::ranges::stable_sort(order, {}, &std::pair<double, Candidate*>::first);
    for (const auto& [rank, candidate] : order) {
        const Frontier found = candidate->unbeaten(wants);
        std::ranges::for_each(found.candidates(), aim.take);
    }
}

void RigSearch::run(const Aim& aim, const SearchScope& scope)
{
    run(aim, scope, nullptr, m_wish.budget.cents);
    if (!ownsPlatform(m_wish))
        return;
    if (!m_kept) {
        Frontier& kept = m_kept.emplace();
        run({bySpeed, [&](qint64, double speed) { return !kept.covers(m_wish.budget.cents, speed); },
             [&](const HostedLineup& hosted) { kept.add(hosted); }},
            {}, nullptr, m_wish.budget.cents);
    }
    run(aim, scope, &*m_kept, m_wish.budget.cents);
}

std::optional<HostedLineup> RigSearch::fastest(const SearchScope& scope)
{
    Frontier found;
    const auto isFastEnough = [&](double speed) {
        return found.candidates().empty() || speed >= found.candidates().back().speed() * sameSpeed;
    };
    run({bySpeed, [&](qint64 cents, double speed) { return isFastEnough(speed) && !found.covers(cents, speed); },
         [&](const HostedLineup& hosted) { found.add(hosted); }},
        scope);
    const auto first = std::ranges::find_if(found.candidates(), isFastEnough, &HostedLineup::speed);
    return first == found.candidates().end() ? std::nullopt : std::optional(*first);
}

std::optional<HostedLineup> RigSearch::cheapest(const SearchScope& scope)
{
    std::optional<HostedLineup> best;
    const auto wants = [&](qint64 cents, double speed) {
        return !best || std::pair(cents, -speed) < std::pair(best->cents, -best->speed());
    };
    run({byPrice, wants,
         [&](const HostedLineup& hosted) {
             if (wants(hosted.cents, hosted.speed()))
                 best = hosted;
         }},
        scope);
    return best;
}

std::optional<HostedLineup> RigSearch::bestValue(const SearchScope& scope, double mostSpeed, double ownSpeed)
{
    std::optional<HostedLineup> best;
    double leastCost = std::numeric_limits<double>::infinity();
    const auto costOfGain = [&](qint64 cents, double speed) {
        return speed > ownSpeed ? double(cents) / (speed - ownSpeed) : std::numeric_limits<double>::infinity();
    };
    run({costOfGain, [&](qint64 cents, double speed) { return costOfGain(cents, speed) < leastCost; },
         [&](const HostedLineup& hosted) {
             const double cost = costOfGain(ownSpeed > 0 ? hosted.cents : lifeCents(hosted), hosted.speed());
             if (cost < leastCost && hosted.speed() <= mostSpeed)
                 std::tie(best, leastCost) = std::pair(hosted, cost);
         }},
        scope);
    return best;
}

Frontier RigSearch::frontier()
{
    Frontier found;
    const Aim aim{byPrice, [&](qint64 cents, double speed) { return !found.covers(cents, speed); },
                  [&](const HostedLineup& hosted) { found.add(hosted); }};
    run(aim, {}, nullptr, {});
    const Frontier kept = found;
    run(aim, {}, &kept, {});
    return found;
}

Result<Ownership> RigSearch::ownershipOf(const HostedLineup& hosted) const
{
    return rigwright::ownershipOf({hosted.cents, m_prices.exchange.currency}, hosted.rating.wall,
                                  hosted.host->report.power.idleWall * hosted.lineup->nodes(), m_wish.terms.site,
                                  m_prices.exchange);
}

qint64 RigSearch::lifeCents(const HostedLineup& hosted) const
{
    const auto owning = ownershipOf(hosted);
    return owning ? owning->paidAfter(HoldingPeriod{}.years).cents : hosted.cents;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/advice.h"

#include "core/advise/alternatives.h"
#include "core/advise/obstacles.h"
#include "core/advise/proposaltext.h"
#include "core/advise/reasons.h"

#include <algorithm>
#include <cmath>

namespace rigwright {
namespace {

constexpr int mostAlternatives = 3;
/// An upgrade that gains less is not worth opening the case for.
constexpr double worthUpgrading = 1.05;

/// A second answer of one sort must be this much faster than the first.
constexpr double clearlyFaster = 1.1;

/// Gathers the answers, from the winners to the alternatives.
class Advisor {
public:
    Advisor(RigSearch& search, const AdviceProgress& progress)
        : m_search(search), m_wish(search.wish()), m_progress(progress)
    {
    }

    Advice run()
    {
        auto fastest = m_search.fastest();
        m_scope.isBare = !fastest;
        if (!fastest)
            fastest = m_search.fastest(m_scope);
        constexpr double firstShare = 0.3; // Of the time.
        m_progress(firstShare);
        if (!fastest)
            return adviseAroundObstacles(m_search);
        m_fastest = *fastest;
        const auto steps = {&Advisor::addWinners,      &Advisor::addWholeMachine, &Advisor::addAllNew,
                            &Advisor::addAlternatives, &Advisor::addBareBones,    &Advisor::addRemarks};
        for (int done = 0; const auto step : steps) {
            (this->*step)();
            m_progress(std::lerp(firstShare, 1.0, ++done / double(steps.size())));
        }
        m_advice.rent = rentAdviceFor(lead(), m_search);
        m_advice.api = apiAdviceFor(lead(), m_search);
        return std::move(m_advice);
    }

private:
    const Proposal& lead() const { return m_advice.answers.front().proposal; }
    Reasons reasons() const { return {m_wish, lead(), m_ownSpeed}; }

    Recommendation& show(Role role, const HostedLineup& hosted)
    {
        m_shown.push_back(hosted);
        return m_advice.answers.emplace_back(Recommendation{.roles = {role}, .proposal = proposalOf(hosted, m_search)});
    }

    /// A few dollars more can buy a far better host.
    std::optional<HostedLineup> cheapestWorthHaving(SearchScope scope)
    {
        const auto cheapest = m_search.cheapest(scope);
        if (!cheapest)
            return {};
        scope.mostCents = qint64(double(cheapest->cents) * samePrice);
        return m_search.fastest(scope);
    }

    void addWinners()
    {
        const auto cheapest = cheapestWorthHaving(m_scope);
        // What is owned may need a cable or more memory, and is still what an upgrade must beat.
        const bool isOwned =
            cheapest && (cheapest->cents == 0 || (ownsPlatform(m_wish) && cheapest->lineup->bought.empty()));
        if (isOwned)
            m_scope.leastSpeed = cheapest->speed() * worthUpgrading;
        if (isOwned && m_fastest.speed() < m_scope.leastSpeed)
            m_fastest = *cheapest;
        // A dearer rig may be faster by less than counts. To show it would only puzzle.
        const auto bestValue = m_search.bestValue(m_scope, m_fastest.speed(), isOwned ? cheapest->speed() : 0);
        for (const auto& [role, winner] :
             {std::pair(Role::Fastest, std::optional(m_fastest)), std::pair(Role::BestValue, bestValue),
              std::pair(Role::Cheapest, cheapest)}) {
            if (!winner)
                continue;
            const auto same = std::ranges::find_if(m_shown, [&](const HostedLineup& other) {
                const auto [low, high] = std::minmax(other.cents, winner->cents);
                return other.lineup == winner->lineup && double(high) <= double(low) * samePrice;
            });
            if (same != m_shown.end())
                m_advice.answers[same - m_shown.begin()].roles.push_back(role);
            else
                show(role, *winner);
        }
        if (isOwned)
            m_ownSpeed = cheapest->speed();
        for (Recommendation& answer : m_advice.answers) {
            const bool isFree = answer.proposal.price().cents == 0;
            const bool isOwn = isOwned && answer.roles.back() == Role::Cheapest;
            answer.heading = isFree  ? u"What you own"_s
                             : isOwn ? u"With the cards that you own"_s
                                     : headingOf(answer.roles);
            answer.reason = reasons().meritOf(answer.roles.front(), answer.proposal);
            if (!isOwn && (m_ownSpeed > 0 || answer.roles.front() != Role::Fastest))
                answer.reason += u' ' + reasons().comparisonOf(answer.proposal);
            if (const QStringList shortcuts = shortcutsOf(answer.proposal); m_scope.isBare && !shortcuts.isEmpty()) {
                answer.heading += u", bare-bones"_s;
                answer.reason += u" It keeps to the budget only with %1."_s.arg(joinedInWords(shortcuts));
            }
        }
    }

    void addWholeMachine()
    {
        const auto shown =
            std::ranges::find_if(m_shown, [](const HostedLineup& hosted) { return hosted.lineup->buysMachine(); });
        if (shown != m_shown.end()) {
            Recommendation& winner = m_advice.answers[shown - m_shown.begin()];
            winner.reason += u' ' + reasons().characterOf(winner.proposal);
        }

        SearchScope scope = m_scope;
        scope.leastSpeed = shown == m_shown.end() ? 0 : shown->speed() * clearlyFaster;
        scope.admits = &Lineup::buysMachine;
        const auto best = m_search.fastest(scope);
        if (!best || std::ranges::count(m_shown, best->lineup, &HostedLineup::lineup) > 0)
            return;
        Recommendation& answer = show(Role::WholeMachine, *best);
        answer.heading = u"Best whole machine"_s;
        answer.reason = reasons().comparisonOf(answer.proposal) + u' ' + reasons().characterOf(answer.proposal);
    }

    /// One that is faster by less than counts would only puzzle.
    bool outshines(const HostedLineup& other) const { return other.speed() > m_fastest.speed(); }

    void addAllNew()
    {
        const auto isAllNew = [](const Recommendation& answer) {
            return !answer.proposal.buysUsed() && answer.proposal.price().cents > 0;
        };
        if (m_wish.terms.newOnly || !lead().buysUsed() || ownsPlatform(m_wish))
            return;
        Wish wish = m_wish;
        wish.terms.newOnly = true;
        RigSearch search(wish, m_search);
        // What is shown already may be new in every part, and then is the one to beat.
        SearchScope scope;
        for (const Recommendation& answer : m_advice.answers | std::views::filter(isAllNew))
            scope.leastSpeed = std::max(scope.leastSpeed, answer.proposal.overallSpeed * clearlyFaster);
        const auto found = search.fastest(scope);
        if (!found || outshines(*found))
            return;
        Proposal proposal = proposalOf(*found, search);
        m_newChip = found->lineup->chip().name;
        m_advice.answers.push_back(
            {{Role::Alternative}, u"Every part new"_s, reasons().comparisonOf(proposal), std::move(proposal)});
    }

    void addAlternatives()
    {
        // What is far slower than the fastest is no alternative to it.
        constexpr double withinSight = 1.0 / 3;
        int count = m_newChip.isEmpty() ? 0 : 1;
        for (const Alternative& alternative : alternativesTo(*m_fastest.lineup, m_shown)) {
            if (count == mostAlternatives)
                return;
            SearchScope scope = m_scope;
            scope.leastSpeed = std::max(scope.leastSpeed, m_fastest.speed() * withinSight);
            scope.admits = [&](const Lineup& each) {
                return each.chip().name != m_newChip && alternative.admits(each);
            };
            auto other = m_search.fastest(scope);
            if (other && alternative.isMerit && isPoorValue(*other, m_fastest))
                other = m_search.bestValue(scope, m_fastest.speed(), m_ownSpeed);
            const auto beatsIt = [&](const HostedLineup& seen) {
                return seen.cents <= other->cents && seen.speed() >= other->speed();
            };
            if (!other || outshines(*other) || isPoorValue(*other, m_fastest) ||
                (!alternative.isMerit && std::ranges::any_of(m_shown, beatsIt)))
                continue;
            Recommendation& answer = show(Role::Alternative, *other);
            answer.heading = alternative.heading;
            answer.reason = reasons().comparisonOf(answer.proposal);
            ++count;
        }
    }

    void addBareBones()
    {
        constexpr double worthSaving = 0.95;
        if (m_scope.isBare || m_wish.bareBones || m_ownSpeed > 0)
            return;
        const qint64 least = std::ranges::min(m_shown, {}, &HostedLineup::cents).cents;
        const auto bare = cheapestWorthHaving({.mostCents = qint64(double(least) * worthSaving), .isBare = true});
        if (!bare)
            return;
        Recommendation& answer = show(Role::BareBones, *bare);
        const QStringList shortcuts = shortcutsOf(answer.proposal);
        answer.heading = u"Cheapest possible build"_s;
        answer.reason = u"It passes every check%1. %2"_s.arg(
            shortcuts.isEmpty() ? u", with nothing to spare"_s : u", but makes do with "_s + joinedInWords(shortcuts),
            reasons().comparisonOf(answer.proposal));
    }

    void addRemarks()
    {
        constexpr double worthTelling = 1.25;
        for (const Run& each : lead().runs) {
            const Job& job = each.estimate.job;
            if (job.isPastModelContext())
                m_advice.remarks << u"%1 was made for contexts of up to %2 tokens. At %3 it needs its context "
                                    "stretched, and its answers get worse, on any rig."_s.arg(
                                        job.part->name(), formatNumber(*job.model().decoder->longestContext),
                                        formatNumber(job.context));
        }
        if (m_scope.isBare || m_wish.bareBones || ownsPlatform(m_wish))
            return;
        if (const auto bare = m_search.fastest({.leastSpeed = m_fastest.speed() * worthTelling, .isBare = true})) {
            const Proposal proposal = proposalOf(*bare, m_search);
            const QStringList shortcuts = shortcutsOf(proposal);
            m_advice.remarks << u"On a bare-bones host%1, the budget reaches %2 for %3, which is %4 the fastest here. "
                                "Ask for bare-bones hosts to see it."_s.arg(
                                    shortcuts.isEmpty() ? QString() : u", with "_s + joinedInWords(shortcuts),
                                    proposal.rig.name, format(proposal.price()),
                                    gainText(bare->speed() / m_fastest.speed()));
        }
    }

    RigSearch& m_search;
    const Wish& m_wish;
    const AdviceProgress& m_progress;
    SearchScope m_scope;
    HostedLineup m_fastest;
    double m_ownSpeed = 0; ///< Of what the user owns, if that does the job as it is.
    QString m_newChip;     ///< Of the answer that is new in every part, which another search has found.
    std::vector<HostedLineup> m_shown;
    Advice m_advice;
};

} // namespace

Advice advise(RigSearch& search, const AdviceProgress& progress)
{
    return Advisor(search, progress).run();
}

} // namespace rigwright

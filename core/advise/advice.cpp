// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/advice.h"

#include "core/advise/obstacles.h"
#include "core/advise/proposaltext.h"
#include "core/base/sentence.h"

#include <algorithm>

namespace rigwright {
namespace {

constexpr int mostAlternatives = 3;
/// An upgrade that gains less is not worth opening the case for.
constexpr double worthUpgrading = 1.05;

/// A second answer of one sort must be this much faster than the first.
constexpr double clearlyFaster = 1.1;
/// In seconds.
constexpr double noticedWait = 2;

QString headingOf(const std::vector<Role>& won)
{
    constexpr auto names = spell<Role>(u"fastest", u"best value", u"cheapest");
    QStringList words;
    for (const Role role : won)
        words << names(role);
    return capitalised(joinedInWords(words));
}

/// "35 % faster than", "2.4 times as fast as".
QString gainText(double ratio)
{
    return ratio < 2 ? u"%1 faster than"_s.arg(formatPercent(ratio - 1))
                     : u"%1 times as fast as"_s.arg(formatNumber(ratio, 1));
}

/// Whether two lineups differ in little but their cards' trim.
bool areAlike(const Lineup& a, const Lineup& b)
{
    return a.chip().name == b.chip().name ||
           (a.cards() == b.cards() && a.chip().architecture == b.chip().architecture &&
            a.chip().memory == b.chip().memory);
}

bool isMachineForSale(const Lineup& lineup)
{
    return std::ranges::count(lineup.bought, Kind::Machine, &Offer::kind) > 0;
}

qsizetype ownCardsIn(const Lineup& lineup)
{
    const auto bought = std::ranges::count(lineup.bought, Kind::Card, &Offer::kind);
    return isMachineForSale(lineup) ? 0 : lineup.cards() - bought * lineup.nodes();
}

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
        m_progress(0.3);
        if (!fastest)
            return adviseAroundObstacles(m_search);
        m_fastest = *fastest;
        const auto steps = {&Advisor::addWinners,      &Advisor::addWholeMachine, &Advisor::addAllNew,
                            &Advisor::addAlternatives, &Advisor::addBareBones,    &Advisor::addRemarks};
        for (int done = 0; const auto step : steps) {
            (this->*step)();
            m_progress(0.3 + 0.7 * ++done / double(steps.size()));
        }
        m_advice.rent = rentAdviceFor(lead(), m_search);
        m_advice.api = apiAdviceFor(lead(), m_search);
        return std::move(m_advice);
    }

private:
    const Proposal& lead() const { return m_advice.answers.front().proposal; }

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
            answer.reason = meritOf(answer.roles.front(), answer.proposal);
            if (!isOwn && (m_ownSpeed > 0 || answer.roles.front() != Role::Fastest))
                answer.reason += u' ' + comparisonOf(answer.proposal);
            if (const QStringList shortcuts = shortcutsOf(answer.proposal); m_scope.isBare && !shortcuts.isEmpty()) {
                answer.heading += u", bare-bones"_s;
                answer.reason += u" It keeps to the budget only with %1."_s.arg(joinedInWords(shortcuts));
            }
        }
    }

    QString meritOf(Role role, const Proposal& proposal) const
    {
        const Money& budget = m_wish.budget;
        if (proposal.price().cents == 0) {
            return role == Role::Fastest ? u"Nothing for up to %1 is clearly faster."_s.arg(format(budget))
                                         : u"It runs the workload with nothing bought."_s;
        }
        if (role == Role::BestValue)
            return m_ownSpeed > 0 ? u"The most gain for the money."_s
                                  : u"The most speed for its price and its electricity."_s;
        if (role == Role::Cheapest) {
            const bool hasNeeds = m_wish.leastSpeed || m_wish.leastPerUser || m_wish.longestWait;
            return hasNeeds ? u"The lowest price that is as quick as you ask."_s
                            : u"The lowest price that runs the workload."_s;
        }
        const Money left{budget.cents - proposal.price().cents, budget.currency};
        return left.cents * 10 >= budget.cents
                   ? u"The remaining %1 would buy no more speed worth having."_s.arg(format(left))
                   : u"The most speed for up to %1."_s.arg(format(budget));
    }

    /// "It is 35 % slower than the fastest, but costs $200 less."
    QString comparisonOf(const Proposal& other) const
    {
        const QString span = !m_wish.also.empty()  ? u"Over the whole mix, it"_s
                             : m_wish.hasReplies() ? u"Over a whole request, it"_s
                                                   : u"It"_s;
        if (m_ownSpeed > 0)
            return u"%1 is %2 what you own."_s.arg(span, gainText(other.overallSpeed / m_ownSpeed));
        const double share = other.overallSpeed / lead().overallSpeed;
        const Money more{other.price().cents - lead().price().cents, other.price().currency};
        const bool isAsFast = share >= sameSpeed;
        const QString speed = isAsFast ? u"about as fast as the fastest"_s
                                       : u"%1 slower than the fastest"_s.arg(formatPercent(std::min(1 - share, 0.99)));
        const QString price = more.cents == 0 ? u"the same"_s
                                              : format(Money{std::abs(more.cents), more.currency}) +
                                                    (more.cents > 0 ? u" more"_s : u" less"_s);
        const bool pullsApart = isAsFast == (more.cents > 0);
        return u"%1 is %2, %3 costs %4."_s.arg(span, speed, pullsApart ? u"but"_s : u"and"_s, price);
    }

    /// What a maker's machine has for it or against it, beside its price and its speed.
    QString characterOf(const Proposal& machine) const
    {
        if (!machine.rig.isUnified())
            return u"It comes as one server, with its cooling, its PSUs and one maker’s support."_s;
        QString text = u"It needs no building, and draws %1 in this job."_s.arg(format(machine.estimate().wallDraw));
        const auto wait = machine.estimate().firstToken;
        if (const auto leadWait = lead().estimate().firstToken;
            wait && leadWait && *wait > std::max(*leadWait * 1.5, noticedWait))
            text += u" It reads prompts slowly: the first token takes %1 times as long."_s.arg(
                formatNumber(*wait / *leadWait, 1));
        return text;
    }

    void addWholeMachine()
    {
        const auto shown =
            std::ranges::find_if(m_shown, [](const HostedLineup& hosted) { return isMachineForSale(*hosted.lineup); });
        if (shown != m_shown.end()) {
            Recommendation& winner = m_advice.answers[shown - m_shown.begin()];
            winner.reason += u' ' + characterOf(winner.proposal);
        }

        SearchScope scope = m_scope;
        scope.leastSpeed = shown == m_shown.end() ? 0 : shown->speed() * clearlyFaster;
        scope.admits = isMachineForSale;
        const auto best = m_search.fastest(scope);
        if (!best || std::ranges::count(m_shown, best->lineup, &HostedLineup::lineup) > 0)
            return;
        Recommendation& answer = show(Role::WholeMachine, *best);
        answer.heading = u"Best whole machine"_s;
        answer.reason = comparisonOf(answer.proposal) + u' ' + characterOf(answer.proposal);
    }

    /// One that is faster by less than counts would only puzzle.
    bool outshines(const HostedLineup& other) const { return other.speed() > m_fastest.speed(); }

    /// Nobody would pay as much for far less.
    bool isPoorValue(const HostedLineup& other) const
    {
        constexpr double fairShare = 0.7;
        const double price = std::min(double(other.cents) / double(std::max(m_fastest.cents, qint64{1})), 1.2);
        return other.speed() / m_fastest.speed() < price * fairShare;
    }

    void addAllNew()
    {
        const auto isAllNew = [](const Recommendation& answer) {
            return !answer.proposal.buysUsed() && answer.proposal.price().cents > 0;
        };
        if (m_wish.terms.newOnly || !lead().buysUsed() || ownsPlatform(m_wish))
            return;
        Wish wish = m_wish;
        wish.terms.newOnly = true;
        RigSearch search(wish, m_search.catalog(), m_search.prices(), m_search.stop());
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
            {{Role::Alternative}, u"Every part new"_s, comparisonOf(proposal), std::move(proposal)});
    }

    /// A way in which a rig can differ from the fastest that a buyer may care about.
    struct Difference {
        QString heading;
        std::function<bool(const Lineup&)> holds;
        bool isMerit = true; ///< If not, it is shown only where nothing that is shown is both cheaper and faster.
    };

    std::vector<Difference> differences() const
    {
        const Lineup& first = *m_fastest.lineup;
        const bool isBox = first.need.rig.isUnified();
        const auto isOfNewMaker = [this](const Lineup& each) {
            return std::ranges::none_of(
                m_shown, [&](const HostedLineup& seen) { return seen.lineup->chip().maker == each.chip().maker; });
        };
        return {{u"Keeping your cards"_s, [&](const Lineup& each) { return ownCardsIn(each) > ownCardsIn(first); }},
                {u"All in VRAM"_s,
                 [&, isBox](const Lineup& each) {
                     return (isBox || first.need.fillsChannels) && !each.need.fillsChannels;
                 }},
                {u"One card and RAM"_s,
                 [&](const Lineup& each) {
                     return (first.cards() > 1 || !first.need.fillsChannels) && each.need.fillsChannels &&
                            each.cards() == 1;
                 }},
                {u"Fewer cards"_s, [&](const Lineup& each) { return each.cards() * 3 <= first.cards() * 2; }},
                {u"More VRAM per card"_s,
                 [&](const Lineup& each) { return each.chip().memory >= first.chip().memory * 1.3; }},
                {u"Another maker"_s, isOfNewMaker},
                {u"Another generation"_s,
                 [&](const Lineup& each) { return each.chip().architecture != first.chip().architecture; }, false},
                {u"Runner-up"_s, [](const Lineup&) { return true; }, false}};
    }

    void addAlternatives()
    {
        // What is far slower than the fastest is no alternative to it.
        constexpr double withinSight = 1.0 / 3;
        int count = m_newChip.isEmpty() ? 0 : 1;
        for (const Difference& difference : differences()) {
            if (count == mostAlternatives)
                return;
            SearchScope scope = m_scope;
            scope.leastSpeed = std::max(scope.leastSpeed, m_fastest.speed() * withinSight);
            scope.admits = [&](const Lineup& each) {
                const auto isLike = [&](const HostedLineup& seen) {
                    return seen.cents > 0 && areAlike(*seen.lineup, each);
                };
                return !isMachineForSale(each) && !each.bought.empty() && each.chip().name != m_newChip &&
                       ownCardsIn(each) >= ownCardsIn(*m_fastest.lineup) && difference.holds(each) &&
                       std::ranges::none_of(m_shown, isLike);
            };
            auto other = m_search.fastest(scope);
            if (other && difference.isMerit && isPoorValue(*other))
                other = m_search.bestValue(scope, m_fastest.speed(), m_ownSpeed);
            const auto beatsIt = [&](const HostedLineup& seen) {
                return seen.cents <= other->cents && seen.speed() >= other->speed();
            };
            if (!other || outshines(*other) || isPoorValue(*other) ||
                (!difference.isMerit && std::ranges::any_of(m_shown, beatsIt)))
                continue;
            Recommendation& answer = show(Role::Alternative, *other);
            answer.heading = difference.heading;
            answer.reason = comparisonOf(answer.proposal);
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
            comparisonOf(answer.proposal));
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

QString faultOf(const Wish& wish, const Catalog& catalog)
{
    const QStringList makers = cardMakers(catalog);
    for (const QString& maker : wish.makers) {
        if (!makers.contains(maker, Qt::CaseInsensitive))
            return u"“%1” is not a maker of GPUs; those are %2."_s.arg(maker, joinedInWords(makers));
    }
    if ((wish.leastPerUser || wish.longestWait) && !wish.hasReplies())
        return u"A speed per user and a time to the first token need a language model that generates or serves."_s;
    for (const TimeShare& each : wish.mix()) {
        QString fault;
        // Some engines and formats run only on some chips.
        for (const PartRef& chip : catalog.all(Kind::Chip)) {
            const auto job = makeJob(*machineOf(chip), each.workload);
            if (job) {
                fault.clear();
                break;
            }
            fault = fault.isEmpty() ? job.error() : fault;
        }
        if (!fault.isEmpty())
            return fault;
    }
    return {};
}

Advice advise(RigSearch& search, const AdviceProgress& progress)
{
    return Advisor(search, progress).run();
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/reasons.h"

#include "core/base/sentence.h"

#include <algorithm>
#include <cmath>

namespace rigwright {

QString headingOf(const std::vector<Role>& won)
{
    constexpr auto names = spell<Role>(u"fastest", u"best value", u"cheapest");
    QStringList words;
    for (const Role role : won)
        words << names(role);
    return capitalised(joinedInWords(words));
}

QString gainText(double ratio)
{
    return ratio < 2 ? u"%1 faster than"_s.arg(formatPercent(ratio - 1))
                     : u"%1 times as fast as"_s.arg(formatNumber(ratio, 1));
}

QString Reasons::meritOf(Role role, const Proposal& winner) const
{
    const Money& budget = wish.budget;
    if (winner.price().cents == 0) {
        return role == Role::Fastest ? u"Nothing for up to %1 is clearly faster."_s.arg(format(budget))
                                     : u"It runs the workload with nothing bought."_s;
    }
    if (role == Role::BestValue)
        return ownSpeed > 0 ? u"The most gain for the money."_s
                            : u"The most speed for its price and its electricity."_s;
    if (role == Role::Cheapest) {
        const bool hasNeeds = wish.leastSpeed || wish.leastPerUser || wish.longestWait;
        return hasNeeds ? u"The lowest price that is as quick as you ask."_s
                        : u"The lowest price that runs the workload."_s;
    }
    constexpr double worthKeeping = 0.1;
    const Money left{budget.cents - winner.price().cents, budget.currency};
    return double(left.cents) >= double(budget.cents) * worthKeeping
               ? u"The remaining %1 would buy no more speed worth having."_s.arg(format(left))
               : u"The most speed for up to %1."_s.arg(format(budget));
}

QString Reasons::comparisonOf(const Proposal& other) const
{
    const QString span = !wish.also.empty()  ? u"Over the whole mix, it"_s
                         : wish.hasReplies() ? u"Over a whole request, it"_s
                                             : u"It"_s;
    if (ownSpeed > 0)
        return u"%1 is %2 what you own."_s.arg(span, gainText(other.overallSpeed / ownSpeed));
    const double share = other.overallSpeed / fastest.overallSpeed;
    const Money more{other.price().cents - fastest.price().cents, other.price().currency};
    const bool isAsFast = share >= sameSpeed;
    const QString speed = isAsFast ? u"about as fast as the fastest"_s
                                   : u"%1 slower than the fastest"_s.arg(formatPercent(std::min(1 - share, 0.99)));
    const QString price = more.cents == 0 ? u"the same"_s
                                          : format(Money{std::abs(more.cents), more.currency}) +
                                                (more.cents > 0 ? u" more"_s : u" less"_s);
    const bool pullsApart = isAsFast == (more.cents > 0);
    return u"%1 is %2, %3 costs %4."_s.arg(span, speed, pullsApart ? u"but"_s : u"and"_s, price);
}

QString Reasons::characterOf(const Proposal& machine) const
{
    constexpr double noticedWait = 2; // In seconds.
    constexpr double clearlyLater = 1.5;
    if (!machine.rig.isUnified()) {
        return u"%1 comes as one server, with its cooling, its PSUs and one maker’s support."_s.arg(
            machine.rig.cluster.nodes > 1 ? u"Each machine"_s : u"It"_s);
    }
    QString text = u"It needs no building, and draws %1 in this job."_s.arg(format(machine.estimate().wallDraw));
    const auto wait = machine.estimate().firstToken;
    if (const auto leadWait = fastest.estimate().firstToken;
        wait && leadWait && *wait > std::max(*leadWait * clearlyLater, noticedWait))
        text += u" It reads prompts slowly: the first token takes %1 times as long."_s.arg(
            formatNumber(*wait / *leadWait, 1));
    return text;
}

} // namespace rigwright

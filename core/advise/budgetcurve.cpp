// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/budgetcurve.h"

#include "core/advise/proposaltext.h"

#include <algorithm>
#include <numeric>

namespace rigwright {
namespace {

/// The steps that get a label: the best within the budget, the last, and others that stand well apart from them.
std::vector<bool> landmarksOf(const std::vector<Proposal>& curve, const Money& budget)
{
    constexpr std::size_t few = 6;
    constexpr double apart = 1.6;
    std::vector<std::size_t> order(curve.size());
    std::iota(order.rbegin(), order.rend(), 0);
    const auto best =
        std::ranges::find_if(order, [&](std::size_t i) { return curve[i].price().cents <= budget.cents; });
    if (best != order.end())
        std::rotate(order.begin(), best, best + 1);

    std::vector<bool> labelled(curve.size());
    std::vector<double> speeds;
    for (const std::size_t i : order) {
        const double speed = curve[i].overallSpeed;
        const auto isNear = [&](double other) { return std::max(speed / other, other / speed) < apart; };
        labelled[i] = curve.size() <= few || i + 1 == curve.size() || std::ranges::none_of(speeds, isNear);
        if (labelled[i])
            speeds.push_back(speed);
    }
    return labelled;
}

QString axisTitleOf(const Proposal& cheapest)
{
    if (cheapest.runs.size() > 1)
        return u"Speed, as a multiple of the cheapest"_s;
    return cheapest.estimate().unit() + (cheapest.estimate().perUser ? u" over a whole request"_s : QString());
}

} // namespace

std::vector<Proposal> budgetCurveOf(RigSearch& search)
{
    const Frontier frontier = search.frontier();
    std::vector<const HostedLineup*> steps;
    double stepCents = 0;
    for (const HostedLineup& hosted : frontier.candidates()) {
        if (!steps.empty() && hosted.speed() * sameSpeed <= steps.back()->speed())
            continue;
        if (!steps.empty() && double(hosted.cents) <= stepCents * samePrice) {
            steps.back() = &hosted;
        } else {
            steps.push_back(&hosted);
            stepCents = double(hosted.cents);
        }
    }
    std::vector<Proposal> curve;
    curve.reserve(steps.size());
    for (const HostedLineup* step : steps)
        curve.push_back(proposalOf(*step, search));
    return curve;
}

QString plateauOf(const std::vector<Proposal>& curve, const Money& budget)
{
    constexpr double clearGain = 1.1;
    if (curve.empty())
        return {};
    const QString top = u"More than %1 buys no more speed."_s.arg(format(curve.back().price()));
    const auto dearer =
        std::ranges::find_if(curve, [&](const Proposal& rig) { return rig.price().cents > budget.cents; });
    if (dearer == curve.begin())
        return top;
    const double now = std::prev(dearer)->overallSpeed;
    const auto next =
        std::find_if(dearer, curve.end(), [&](const Proposal& rig) { return rig.overallSpeed >= now * clearGain; });
    if (next == curve.end())
        return top;
    return u"The next clear step is %1 more speed, at %2. %3"_s.arg(formatPercent(next->overallSpeed / now - 1),
                                                                    format(next->price()), top);
}

LineFigure figureOf(const std::vector<Proposal>& curve, const Money& budget)
{
    const std::vector<bool> labelled = landmarksOf(curve, budget);
    const bool isMix = !curve.empty() && curve.front().runs.size() > 1;
    Series within{.name = u"Within %1"_s.arg(format(budget)), .stroke = Stroke::Steps, .colour = 0};
    Series beyond{.name = u"Over budget"_s, .stroke = Stroke::Steps, .colour = 1, .isDashed = true};
    for (std::size_t i = 0; i < curve.size(); ++i) {
        const Proposal& rig = curve[i];
        const double speed = rig.overallSpeed / (isMix ? curve.front().overallSpeed : 1);
        const double scale = speed / rig.speed().value;

        (rig.price().cents <= budget.cents ? within : beyond)
            .points.push_back(
                {.x = std::max(rig.price().amount(), 1.0),
                 .y = speed,
                 .range = Range{rig.speed().low * scale, rig.speed().high * scale},
                 .key = QString::number(i),
                 .label = labelled[i] ? rig.rig.name : QString(),
                 .toolTip = u"%1, %2\n%3, %4\n%5\nDouble-click to open it in Design"_s.arg(
                     rig.title, format(rig.price()), speedText(rig), rangeText(rig), traitsOf(rig).join(u" · "))});
    }
    // The dashes start at the last rig within the budget, whose dot is then drawn again in its own colour.
    Series joint{.stroke = Stroke::Dots, .colour = within.colour};
    if (!within.points.empty() && !beyond.points.empty()) {
        joint.points.push_back(within.points.back());
        joint.points.back().label.clear();
        beyond.points.insert(beyond.points.begin(), joint.points.back());
    }
    const auto money = [currency = budget.currency](double amount) {
        return withCurrency(formatShort(amount), currency);
    };
    const bool isWide = !curve.empty() && curve.back().overallSpeed > 20 * curve.front().overallSpeed;
    // From nothing, as with owned parts, a logarithm has nowhere to start.
    const bool startsFree = !curve.empty() && curve.front().price().amount() < 100;
    return {
        .x = {u"Price"_s, money, startsFree ? Scale::Linear : Scale::Logarithmic},
        .y = {curve.empty() ? QString() : axisTitleOf(curve.front()), {}, isWide ? Scale::Logarithmic : Scale::Linear},
        .series = {within, beyond, joint},
        .emptyText = u"No rig does all that you ask, at any price."_s};
}

} // namespace rigwright

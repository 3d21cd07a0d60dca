// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/compare/rankingfigures.h"

#include "core/compare/measures.h"
#include "core/compare/rankingtext.h"
#include "core/estimate/scaling.h"

namespace rigwright {
namespace {

constexpr std::size_t curvesOfBestBuys = 4;
constexpr int mostGpusOnCurve = 8;

constexpr auto originNames = spell<Origin>(u"Cards", u"Maker’s machine", u"◆ Planned rig");
constexpr int openRigColour = 1;

QString emptyTextOf(const Ranking& ranking, const Showing& showing)
{
    if (!showing.search.isEmpty())
        return u"No card of this chart matches. Those that take tinkering are under Filters."_s;
    return ranking.entries.empty() ? u"No card passes the filters."_s
                                   : u"No card that has a price holds this workload. Try more cards per rig."_s;
}

Axis speedAxis(const Ranking& ranking, Scale scale = Scale::Linear)
{
    return {.title =
                ranking.spec.isMix() ? u"speed, the winner = 1"_s : ranking.spec.workload().model->as<Model>()->unit,
            .scale = scale};
}

Series openRigSeries()
{
    return {.name = u"Planned rig"_s, .stroke = Stroke::Dots, .colour = openRigColour, .isMarked = true};
}

/// The dot is its diamond.
QString dotLabelOf(const Contender& entry)
{
    return entry.part ? entry.markedLabel() : entry.key.mid(2);
}

std::vector<const Contender*> entriesOnCurves(const Ranking& ranking, const Showing& showing)
{
    std::vector<const Contender*> chosen;
    for (const Contender* entry : shownOf(ranking, showing)) {
        const bool isWanted =
            ranking.isPinned(*entry) || entry->key == showing.selected || entry->key == ranking.spec.relativeTo;
        if (entry->origin == Origin::Card && !entry->isOffloadVariant() &&
            (isWanted || (entry->isRanked() && chosen.size() < curvesOfBestBuys)))
            chosen.push_back(entry);
    }
    return chosen;
}

/// `where` is the point's place in words.
void addPoint(Series& series, double x, const QString& where, const Speed& speed, const Ranking& ranking)
{
    series.points.push_back(
        {.x = x,
         .y = speed.value,
         .range = Range{speed.low, speed.high},
         .key = series.name + u'\n' + where,
         .toolTip = u"%1, %2\n%3, %4"_s.arg(series.name, where, formatRate(speed.value, speedAxis(ranking).title),
                                            rangeText(speed))});
}

void addPowerLimits(Series& series, const Contender& entry, const Ranking& ranking)
{
    constexpr int steps = 6;
    const Chip& chip = *entry.part->chip();
    Machine machine = *machineOf(entry.part, entry.count);
    for (int step = chip.lowestLimit < chip.watts ? 0 : steps; step <= steps; ++step) {
        const Watts limit{std::round(std::lerp(chip.lowestLimit.value, chip.watts.value, double(step) / steps))};
        for (Gpu& gpu : machine.gpus)
            gpu.powerLimit = limit;
        if (const auto speed = speedOf(machine, ranking.spec.workload()))
            addPoint(series, limit.value, u"%1 at %2"_s.arg(counted(entry.count, u"card"_s), format(limit)), *speed,
                     ranking);
    }
}

void addGpuCounts(Series& series, const Contender& entry, const Ranking& ranking)
{
    for (const ScalingPoint& point :
         scalingCurve(withGpuCount(*machineOf(entry.part), mostGpusOnCurve), ranking.spec.workload(), 1)) {
        if (point.speed)
            addPoint(series, point.gpus, counted(point.gpus, u"GPU"_s), *point.speed, ranking);
    }
}

} // namespace

BarFigure barsOf(const Ranking& ranking, const Showing& showing)
{
    constexpr auto headings = spell<Standing>(u"", u"Not ranked: no current price", u"Not ranked: too little memory",
                                              u"Not ranked: no host", u"Not ranked: cannot run it");
    constexpr auto supports = spell<SoftwareSupport>(u"", u"▲ limited support", u"▲ support ended");
    const auto baseline = ranking.baseline();
    const double unit = baseline.value_or(1);
    BarFigure figure{
        .axis = {axisTitleOf(ranking) + (isLessBetter(ranking.spec.kind) ? u" (less is better)"_s : QString())},
        .groups = originNames.list(),
        .emptyText = emptyTextOf(ranking, showing)};
    Standing above = Standing::Ranked;
    for (const Contender* entry : shownOf(ranking, showing)) {
        if (std::exchange(above, entry->standing) != entry->standing)
            figure.bars.push_back({.label = headings(entry->standing)});
        Bar& bar = figure.bars.emplace_back(Bar{.key = entry->key,
                                                .label = entry->markedLabel(),
                                                .group = int(entry->origin),
                                                .rank = entry->rank,
                                                .staysInSight = ranking.isPinned(*entry)});
        if (!entry->isRanked()) {
            bar.text = reasonOf(*entry, ranking);
            continue;
        }
        bar.value = entry->score.value / unit;
        if (entry->score.high > entry->score.low)
            bar.range = {entry->score.low / unit, entry->score.high / unit};
        bar.text = baseline ? formatRatio(*bar.value) : formatScore(*bar.value, ranking);
        QStringList notes = entry->notes + QStringList{supports(entry->support())};
        notes.removeAll(QString());
        bar.note = notes.join(u", ");
    }
    return figure;
}

LineFigure frontierOf(const Ranking& ranking, const Showing& showing)
{
    const Contender* winner = ranking.firstTwo().first;
    const double unit = ranking.spec.isMix() && winner ? winner->speed.value : 1;
    const auto pointOf = [&](const Contender& entry) {
        const Speed& speed = entry.speed;
        return Point{std::max(ranking.costOf(entry)->amount(), 1.0), speed.value / unit,
                     Range{speed.low / unit, speed.high / unit}, entry.key, dotLabelOf(entry)};
    };
    const auto frontier = showing.search.isEmpty() ? ranking.frontier() : std::vector<const Contender*>();
    Series best{.name = u"Best buys: nothing cheaper is faster"_s, .colour = 0, .hasBand = false};
    Series others{.name = showing.search.isEmpty() ? u"The others"_s : u"Found"_s, .stroke = Stroke::Dots, .colour = 6};
    Series own = openRigSeries();
    for (const Contender* entry : frontier)
        best.points.push_back(pointOf(*entry));
    for (const Contender* entry : shownOf(ranking, showing)) {
        if (entry->isRanked() && std::ranges::count(frontier, entry) == 0)
            (entry->part ? others : own).points.push_back(pointOf(*entry));
    }
    for (Series* series : {&others, &own})
        std::ranges::sort(series->points, {}, &Point::x);
    const auto money = [currency = ranking.currency](double amount) {
        return withCurrency(formatShort(amount), currency);
    };
    return {{u"cost"_s, money, Scale::Logarithmic},
            speedAxis(ranking, Scale::Logarithmic),
            {best, others, own},
            emptyTextOf(ranking, showing)};
}

LineFigure curvesOf(const Ranking& ranking, const Showing& showing)
{
    const bool isOfPower = ranking.spec.kind == ChartKind::PowerLimit;
    LineFigure figure{isOfPower ? Axis{.title = u"power limit per card (W)"_s, .startsAtZero = false}
                                : Axis{.title = u"GPUs"_s, .scale = Scale::WholeNumbers, .startsAtZero = false},
                      speedAxis(ranking),
                      {},
                      emptyTextOf(ranking, showing)};
    for (const Contender* entry : entriesOnCurves(ranking, showing)) {
        Series series{.name = entry->key, .hasBand = entry->key == showing.selected};
        (isOfPower ? addPowerLimits : addGpuCounts)(series, *entry, ranking);
        series.name = isOfPower ? entry->label() : entry->key;
        if (series.points.empty())
            continue;
        series.points.back().label = series.name;
        series.colour = figure.series.empty() ? 0 : openRigColour + 1 + int(figure.series.size() - 1) % 5;
        figure.series.push_back(std::move(series));
    }
    Series own = openRigSeries();
    for (const Contender& entry : ranking.entries) {
        const Gpu& gpu = entry.machine.gpus.front();
        if (!entry.part && !entry.estimates.empty())
            own.points.push_back(
                {.x = isOfPower ? gpu.powerLimit.value_or(gpu.chip().watts).value : entry.machine.totalGpus(),
                 .y = entry.speed.value,
                 .key = entry.key,
                 .label = dotLabelOf(entry)});
    }
    std::ranges::sort(own.points, {}, &Point::x);
    figure.series.push_back(std::move(own));
    return figure;
}

QString findingOf(const LineFigure& curves, ChartKind kind)
{
    const Series& first = curves.series.front();
    if (first.isMarked || first.points.size() < 2)
        return {};
    const Point& most = first.points.back();
    if (kind == ChartKind::GpuCount) {
        const Point& fewest = first.points.front();
        if (most.y < 1.05 * fewest.y)
            return u"%1× %2 are no faster than %3, so more cards only add memory."_s.arg(
                formatNumber(most.x), first.name, formatNumber(fewest.x));
        return u"%1× %2 give %3 times the speed of %4."_s.arg(
            formatNumber(most.x), first.name, formatNumber(most.y / fewest.y, 1), formatNumber(fewest.x));
    }
    const Point& held =
        *std::ranges::find_if(first.points, [&](const Point& point) { return point.y >= 0.9 * most.y; });
    return u"Held to %1 W in place of %2 W, %3 keeps %4 of its speed."_s.arg(
        formatNumber(held.x), formatNumber(most.x), first.name, formatPercent(held.y / most.y));
}

} // namespace rigwright

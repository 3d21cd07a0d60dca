// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/compare/rankingtext.h"

#include "core/base/sentence.h"
#include "core/compare/differences.h"
#include "core/compare/measures.h"
#include "core/cost/work.h"
#include "core/estimate/working.h"

namespace rigwright {
namespace {

QString basisOf(const ChartSpec& spec)
{
    const QString cards = spec.cards ? counted(*spec.cards, u"card"_s) : u"cards as needed"_s;
    if (spec.cost == CostBasis::Card)
        return cards + u", without a host"_s;
    const bool addsPower = spec.cost == CostBasis::Owned && spec.needsPrice() && spec.kind != ChartKind::WorkCost;
    return (addsPower ? u"rig + %1 of power, "_s.arg(counted(spec.years, u"year"_s)) : u"whole rig, "_s) + cards;
}

QString titleOf(const ChartSpec& spec)
{
    const QString job = spec.isMix() ? u"All %1 workloads together"_s.arg(spec.mix.size()) : titleOf(spec.workload());
    if (spec.kind == ChartKind::Value)
        return job;
    const QString measure = spec.kind == ChartKind::WorkCost ? u"Cost of a million "_s + workUnitOf(spec.workload())
                                                             : chartTitles(spec.kind);
    return measure + u": "_s + job;
}

QString subtitleOf(const Ranking& ranking)
{
    const ChartSpec& spec = ranking.spec;
    QStringList parts;
    if (!spec.relativeTo.isEmpty() && spec.hasBars() && !(ranking.reference && ranking.reference->isRanked()))
        parts << u"▲ Not relative to the %1, which is not ranked here"_s.arg(spec.relativeTo);
    if (spec.kind == ChartKind::Value)
        parts << chartTitles(spec.kind);
    parts << (spec.kind > ChartKind::Frontier ? u"the best buys on full PCIe links"_s : basisOf(spec))
          << ranking.usualSetUp;
    for (const auto& [workload, share] : spec.isMix() ? spec.mix : Mix())
        parts << u"%1 %2"_s.arg(formatPercent(share), titleOf(workload));
    parts.removeAll(QString());
    return capitalised(parts.join(u" · "));
}

/// "gives the most speed for the money".
QString meritOf(const Contender& winner, const Ranking& ranking)
{
    const QString score = formatScore(winner.score.value, ranking);
    switch (ranking.spec.kind) {
    case ChartKind::Speed:
        return u"is the fastest"_s;
    case ChartKind::Price:
        return u"is the cheapest way to run it, at "_s + score;
    case ChartKind::WorkCost:
        return u"does the work cheapest, at %1 a million"_s.arg(score);
    case ChartKind::FirstToken:
        return u"answers soonest, in "_s + score;
    case ChartKind::Efficiency:
        return u"gives the most speed per watt"_s;
    case ChartKind::Memory:
        return u"gives the most VRAM for the money"_s;
    default:
        return ranking.spec.isMix() ? u"wins overall"_s : u"gives the most speed for the money"_s;
    }
}

QString findingOf(const Ranking& ranking)
{
    const auto [first, second] = ranking.firstTwo();
    if (!first)
        return {};
    const QString winner = first->label() + u' ' + meritOf(*first, ranking);
    if (!second)
        return winner + u", and has no rival here."_s;
    const double lead = leadOf(*first, *second, ranking.spec);
    const QString margin = lead < leastLead ? u"level with"_s
                           : isLessBetter(ranking.spec.kind)
                               ? u"%1 less than"_s.arg(formatPercent(std::max(1 - 1 / lead, 0.01)))
                           : lead < 2 ? u"%1 ahead of"_s.arg(formatPercent(lead - 1))
                                      : u"%1 times as much as"_s.arg(formatNumber(lead, 1));
    const bool overlap = first->score.low <= second->score.high && second->score.low <= first->score.high;
    const QString doubt = first->score.low == first->score.high || lead < leastLead ? QString()
                          : overlap                                                 ? u", but their ranges overlap"_s
                                    : u", and their ranges do not overlap"_s;
    const QString caution =
        first->notes.contains(waitNoteOf(*first))
            ? u" Its first token takes %1."_s.arg(formatDuration(*first->estimates.front().firstToken))
            : QString();
    return u"%1, %2 %3%4.%5"_s.arg(winner, margin, second->label(), doubt, caution);
}

QString footnoteOf(const Ranking& ranking)
{
    const ChartSpec& spec = ranking.spec;
    const Site& site = ranking.site;
    QStringList lines{u"Speeds are estimates."_s};
    if (spec.hasBars() && spec.kind != ChartKind::Price && spec.kind != ChartKind::Memory)
        lines << u"Four times in five, the real figure lies on a bar’s whisker."_s;
    if (spec.needsPrice())
        lines << (spec.ranksOldPrices ? u"Prices of different periods are mixed, which favours the older ones."_s
                                      : u"Prices are US %1prices of %2 without tax, or the buyer’s own."_s.arg(
                                            spell<Market>(u"new or used ", u"new ", u"used ", u"")(spec.market),
                                            ranking.period.text()));
    if (spec.kind == ChartKind::WorkCost || (spec.cost == CostBasis::Owned && spec.needsPrice()))
        lines << u"Power is the job’s draw at %1 use and %2/kWh%3."_s.arg(
            formatPercent(site.use, 1), format(site.kwhPrice),
            site.cooling > 0 || site.hosting.cents > 0 || site.otherCosts.cents > 0
                ? u", with the site’s cooling and yearly costs"_s
                : QString());
    if (spec.kind == ChartKind::WorkCost)
        lines << u"The cost of work adds depreciation of %1 a year over %2."_s.arg(
            formatPercent(HoldingPeriod{}.yearlyLoss), counted(spec.years, u"year"_s));
    if (spec.isMix())
        lines << u"A mix’s speed is the geometric mean of its workloads’, weighted by time."_s;
    lines << remarksOnOpenRigs(ranking);
    return lines.join(u'\n');
}

QStringList speedLines(const Contender& entry)
{
    QStringList lines;
    for (const Estimate& each : entry.estimates) {
        QStringList figures{formatRate(each.speed->value, each.unit()), rangeText(*each.speed), firstTokenText(each)};
        figures.removeAll(QString());
        lines << describe(each.job, entry.machine) << u"    "_s + figures.join(u", ");
    }
    return lines;
}

QStringList costLines(const Contender& entry, const Ranking& ranking)
{
    QStringList lines;
    if (entry.part)
        lines << u"Price of one: "_s + describe(entry.quote);
    if (const auto level = levelPriceOf(entry, ranking))
        lines << (&entry == ranking.firstTwo().first ? u"It wins up to a price of "_s + format(*level)
                  : level->cents > 0                 ? u"It draws level with the winner at "_s + format(*level)
                                                     : u"It would not win even if it were free"_s);
    if (!entry.partsCost || !entry.isRanked())
        return lines;
    const Ownership owning = entry.owningAt(*entry.partsCost);
    QStringList sum;
    if (!entry.machine.gpus.empty())
        sum << format(*entry.partsCost) + (entry.machine.isUnified() ? u" for the machine"_s : u" of cards"_s);
    if (entry.hostOwning.price.cents > 0)
        sum << format(entry.hostOwning.price) + u" of host"_s;
    if (ranking.spec.cost == CostBasis::Owned)
        sum << format(Money::of(owning.runningPerYear() * ranking.spec.years, ranking.currency)) + u" to run"_s;
    return lines << sum.join(u" + ") << format(owning.busy) + u" during the job"_s;
}

QString hostLine(const Contender& entry)
{
    if (!entry.host || entry.origin == Origin::MakersMachine)
        return {};
    QStringList parts;
    for (const Kind kind : {Kind::Machine, Kind::Board, Kind::Cpu, Kind::Case}) {
        if (const Item* item = entry.host->rig.first(kind))
            parts << item->label();
    }
    return parts.join(u'\n');
}

} // namespace

Caption captionOf(const Ranking& ranking)
{
    Caption caption{titleOf(ranking.spec), subtitleOf(ranking), footnoteOf(ranking), findingOf(ranking)};
    // Its dots have no room for notes.
    if (ranking.spec.kind == ChartKind::Frontier)
        caption.finding = (QStringList{caption.finding} + remarksOnOpenRigs(ranking).mid(0, 1)).join(u' ');
    return caption;
}

QString axisTitleOf(const Ranking& ranking)
{
    const QString unit = scoreUnitOf(ranking);
    if (!ranking.baseline())
        return unit;
    return u"%1, %2 = 1"_s.arg(unit, ranking.reference && ranking.reference->isRanked() ? ranking.reference->label()
                                                                                        : u"the winner"_s);
}

QString reasonOf(const Contender& entry, const Ranking& ranking)
{
    if (entry.standing != Standing::NoPrice)
        return spell<Standing>(u"", u"", u"does not fit", u"no host passes", u"cannot run it")(entry.standing);
    if (!entry.quote)
        return u"no price"_s;
    const Price& price = entry.quote->price;
    if (price.money.currency != ranking.currency)
        return u"no rate for "_s + price.money.currency;
    if (ranking.period.holds(price))
        return u"only sold "_s + priceKinds(price.kind);
    return u"%1 %2"_s.arg(format(price.money),
                          price.kind == PriceKind::Launch ? u"at launch"_s : u"in "_s + price.date.left(7));
}

QString describe(const Contender& entry, const Ranking& ranking)
{
    QStringList lines{entry.label()};
    if (const auto baseline = ranking.baseline(); entry.isRanked() && ranking.spec.kind != ChartKind::Speed)
        lines << formatRate(entry.score.value / baseline.value_or(1), axisTitleOf(ranking));
    if (entry.standing == Standing::NoHost)
        lines << (ranking.spec.keepsToCircuit && !ranking.site.circuits.empty()
                      ? u"No host of the catalog passes the rules with it on the site’s circuit."_s
                      : u"No host of the catalog passes the rules with it."_s);
    lines << entry.obstacle << speedLines(entry) << costLines(entry, ranking) << hostLine(entry);
    if (!entry.notes.isEmpty())
        lines << u"Unlike most: "_s + entry.notes.join(u", ");
    lines << spell<SoftwareSupport>(u"", u"▲ Its software support is limited.",
                                    u"▲ Its software support has ended.")(entry.support());
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace rigwright

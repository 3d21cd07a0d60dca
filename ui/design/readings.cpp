// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/readings.h"

#include "core/estimate/working.h"

namespace rigwright::ui {
namespace {

constexpr QColor paleGrey(140, 148, 162, 140); ///< On a light page and on a dark one.

QString ratio(Watts load, Watts limit)
{
    return formatNumber(load.value) + u" / "_s + format(limit);
}

/// The gravest finding among the power rules that are, or are not, about the wall.
Verdict verdictOn(const Report& report, bool wall)
{
    const auto finding = std::ranges::find_if(report.findings, [&](const Finding& each) {
        const bool isOfWall = each.is("power.circuit-overloaded"_rule) || each.is("power.circuit-at-limit"_rule);
        return each.rule->area == Area::Power && isOfWall == wall;
    });
    const Severity severity = finding == report.findings.end() ? Severity::Note : finding->severity;
    return severity == Severity::Error     ? Verdict::Error
           : severity == Severity::Warning ? Verdict::Warning
                                           : Verdict::Ok;
}

} // namespace

Reading supplyReading(const Rig& rig, const Report& report)
{
    const PowerReport& power = report.power;
    if (rig.isUnified())
        return {format(power.sustained), u"at full load\n%1 when idle"_s.arg(format(power.idleWall))};
    if (power.supplies.empty())
        return {format(power.sustained), u"at full load\nspikes to %1"_s.arg(format(power.peak))};
    const SupplyLoad& fullest = power.fullestSupply();
    const QString which =
        power.supplies.size() > 1 ? u"the fullest of %1"_s.arg(power.supplies.size()) : u"at full load"_s;
    return {ratio(fullest.sustained, fullest.output),
            which + u"\nspikes to "_s + format(fullest.peak),
            {{{}, fullest.sustained.value}},
            fullest.output.value,
            verdictOn(report, false)};
}

Reading wallReading(const Site& site, const Review& review)
{
    const PowerReport& power = review.report.power;
    const Watts draw = review.speed() ? std::min(review.estimate->wallDraw, power.clusterWall) : power.clusterWall;
    const double share = draw / power.clusterWall;
    const auto fullest = std::ranges::max_element(power.circuits);
    const Watts most = site.circuits.empty() ? power.clusterWall : *fullest;
    const QString when = site.circuits.size() > 1 ? u"the fullest of %1"_s.arg(site.circuits.size())
                         : draw < most            ? format(most) + u" at most"_s
                                                  : u"in heavy work"_s;
    const QString remark =
        u"%1\n%2 BTU/h, %3"_s.arg(when, formatNumber(btuPerHour(draw)), noiseLevels(review.report.noise));
    if (site.circuits.empty())
        return {format(draw), remark};
    const Watts limit = site.circuits[fullest - power.circuits.begin()].continuous();
    return {ratio(most * share, limit),
            remark,
            {{{}, most.value * share}, {{}, most.value * (1 - share), paleGrey}},
            limit.value,
            verdictOn(review.report, true)};
}

Reading memoryReading(const Review& review)
{
    if (!review.estimate)
        return {format(review.machine.memory()),
                review.report.cards.size() > 1 ? u"on %1 cards"_s.arg(review.report.cards.size()) : QString()};
    const CardMemory& card = review.estimate->fullestCard();
    std::vector segments = segmentsOf(card);
    const bool hasSeveral = review.estimate->cards.size() > 1;
    QStringList parts;
    for (const Segment& segment : segments | std::views::take(hasSeveral ? 1 : 2))
        parts << segment.name + u' ' + formatNumber(segment.size, 1) + u" GB"_s;
    if (hasSeveral)
        parts.prepend(u"the fullest of %1"_s.arg(review.estimate->cards.size()));
    return {formatNumber((card.needed() + card.reserved).value, 1) + u" / "_s + format(card.capacity),
            parts.join(u'\n'), std::move(segments), card.capacity.value, card.fits() ? Verdict::Ok : Verdict::Warning};
}

Reading systemMemoryReading(const Estimate& estimate, const HostResources& host)
{
    const Job& job = estimate.job;
    const QString holds = estimate.cards.empty()        ? u"the whole model"_s
                          : job.cpuLayers > 0           ? counted(job.cpuLayers, u"whole layer"_s)
                          : job.cpuExperts > 0          ? u"experts of "_s + counted(job.cpuExperts, u"layer"_s)
                          : estimate.usesSystemMemory() ? u"part of the model"_s
                                                        : u"nothing offloaded"_s;
    const bool isShort = estimate.shortage == Shortage::HostMemory || estimate.fillsSystemMemory(host);
    return {formatNumber(estimate.hostMemory.value) + u" / "_s + format(*host.memory),
            holds + u'\n' + format(host.bandwidth()),
            {{{}, estimate.hostMemory.value}},
            host.memory->value,
            isShort ? Verdict::Warning : Verdict::Ok};
}

Reading speedReading(const Review& review)
{
    if (!review.estimate)
        return {.remark = review.report.cards.empty() ? QString() : u"Click to choose\na workload"_s};
    const Estimate& estimate = *review.estimate;
    if (!estimate.speed)
        return {u"Does not fit"_s, u"Click to see what\nfills the memory"_s, {}, 0, Verdict::Warning};
    QStringList remarks{rangeText(*estimate.speed)};
    if (estimate.isShared())
        remarks << formatRate(*estimate.perUser) + u" per user"_s;
    else if (estimate.nodes > 1)
        remarks << u"on %1 machines"_s.arg(estimate.nodes);
    if (estimate.firstToken)
        remarks << firstTokenText(estimate);
    else if (estimate.job.trains())
        remarks << u"batch of %1 per card"_s.arg(formatNumber(estimate.job.batch));
    return {formatRate(estimate.speed->value, estimate.unit()), remarks.join(u'\n')};
}

} // namespace rigwright::ui

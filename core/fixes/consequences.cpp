// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/fixes/consequences.h"

#include "core/cost/wholebill.h"

namespace rigwright {
namespace {

std::optional<Money> priceChange(const Bill& before, const Bill& after)
{
    const auto unpriced = [](const Bill& bill) {
        QMap<QString, int> counts;
        for (const BillLine& line : bill.lines) {
            if (!line.unitPrice)
                counts[line.label] += line.count;
        }
        return counts;
    };
    if (before.total.currency != after.total.currency || unpriced(before) != unpriced(after))
        return {};
    return Money{after.total.cents - before.total.cents, after.total.currency};
}

bool bringsEstimate(const Bill& before, const Bill& after)
{
    return std::ranges::any_of(after.lines, [&](const BillLine& line) {
        return line.unitPrice && line.unitPrice->isEstimate &&
               std::ranges::none_of(before.lines, [&](const BillLine& old) {
                   return old.label == line.label && old.count >= line.count;
               });
    });
}

QStringList newWarningsIn(const Report& after, const Report& before)
{
    QStringList titles;
    for (const Finding& finding : after.findings) {
        if (finding.severity == Severity::Warning && before.count(*finding.rule, Severity::Warning) == 0)
            titles << finding.rule->title.toString();
    }
    titles.removeDuplicates();
    return titles;
}

} // namespace

Fix fixWithConsequences(const QString& title, const Rig& edited, const Assessment& after, const Situation& now,
                        const Bill& bill)
{
    Fix fix{.title = title, .rig = edited, .newWarnings = newWarningsIn(after.report, now.assessment.report)};
    // What an electrician charges is not in any parts list.
    if (edited.site == now.rig.site) {
        const Bill billAfter = wholeBillOf(edited, now.catalog, now.prices);
        fix.priceChange = priceChange(bill, billAfter);
        fix.isPriceEstimated = bringsEstimate(bill, billAfter);
    }
    if (const auto speed = after.speed(); speed && now.assessment.speed())
        fix.speedChange = speed->value / now.assessment.speed()->value - 1;
    else if (speed)
        fix.newSpeed = formatRate(speed->value, after.estimate->unit());
    if (fix.speedChange && after.estimate->firstToken && now.assessment.estimate->firstToken)
        fix.waitChange = *after.estimate->firstToken / *now.assessment.estimate->firstToken - 1;
    return fix;
}

QString Fix::priceText() const
{
    if (!priceChange)
        return u"price unknown"_s;
    return (isPriceEstimated ? u"≈ "_s : QString()) + (priceChange->cents > 0 ? u"+"_s : QString()) +
           format(*priceChange);
}

QString Fix::withSpeedChange(const QString& price) const
{
    constexpr double noticeableWait = 0.1;
    QStringList effects;
    if (newSpeed)
        effects << *newSpeed;
    if (speedChange && std::lround(*speedChange * 100) != 0)
        effects << u"%1%2 speed"_s.arg(*speedChange > 0 ? u"+"_s : u"−"_s, formatPercent(std::abs(*speedChange)));
    else if (std::abs(waitChange) >= noticeableWait)
        effects << u"first token %1 %2"_s.arg(formatPercent(std::abs(waitChange)),
                                              waitChange > 0 ? u"later"_s : u"sooner"_s);
    return (effects << price).join(u", ");
}

QString Fix::text() const
{
    return u"%1 (%2)%3"_s.arg(title, withSpeedChange(priceText()),
                              newWarnings.isEmpty() ? QString() : u". New warning: "_s + newWarnings.join(u"; "));
}

} // namespace rigwright

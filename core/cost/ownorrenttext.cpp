// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/cost/ownorrenttext.h"

#include "core/cost/wholerun.h"
#include "core/estimate/working.h"

namespace rigwright {
namespace {

constexpr auto rivalNouns = spell<RivalKind>(u"on-demand GPUs", u"spot GPUs", u"a marketplace", u"TPUs", u"an API");

/// How far the uncertainty of the rented speed moves the day.
QString spreadOf(const OwnOrRent& costs, const Rival& rival)
{
    const Speed& speed = std::get<Renting>(rival.offer).speed;
    const auto textAt = [&](double other) {
        const auto day = costs.paybackDay(rival.rent * speed.value / other);
        return day ? formatDays(*day) : u"more than "_s + costs.holding.text();
    };
    return u"Speeds are estimates: against %1, it may take %2 to %3."_s.arg(rival.name, textAt(speed.low),
                                                                            textAt(speed.high));
}

QString breakEvenUseText(const OwnOrRent& costs, const Rival& rival, const QString& noun)
{
    const auto use = breakEvenUse(costs.owning, rival.rent, costs.holding);
    return use ? u"From %1 use, owning and then selling beats %2."_s.arg(formatPercent(std::ceil(*use * 100) / 100),
                                                                         noun)
               : u"Even at full use, owning costs more than %1."_s.arg(noun);
}

KeyFigure extrasOf(const Ownership& owning)
{
    QStringList parts;
    for (const auto& [name, amount] : {std::pair(u"cooling"_s, owning.coolingPerYear()),
                                       {u"hosting"_s, owning.hosting},
                                       {u"other"_s, owning.otherCosts}}) {
        if (amount > 0)
            parts << formatSum(amount, owning.price.currency) + u' ' + name;
    }
    return {u"Other costs a year"_s, format(Money::of(owning.extrasPerYear(), owning.price.currency)),
            parts.isEmpty() ? u"no cooling or hosting"_s : parts.join(u", ")};
}

} // namespace

QString formatSum(double amount, const QString& currency)
{
    return amount < 10 ? format(Rate{amount, currency}) : format(Money::of(amount, currency));
}

QString headlineOf(const OwnOrRent& costs)
{
    if (!costs.speed())
        return costs.assessment.machine.gpus.empty()
                   ? u"This rig has no GPU yet, so there is no work to compare."_s
                   : u"This rig cannot run %1, so there is no work to compare."_s.arg(titleOf(costs.workload));
    if (costs.rivals.empty())
        return u"The catalog has no rented GPU that can run this workload, so there is nothing to compare."_s;
    QStringList wins;
    QStringList losses;
    for (const Rival* rival : costs.leadingRivals()) {
        if (costs.paybackDay(rival->rent))
            wins << rivalNouns(rival->kind) + u' ' + breakEvenText(costs, *rival);
        else if (costs.beats(*rival))
            wins << rivalNouns(rival->kind) + u" only once the rig is sold"_s;
        else
            losses << rivalNouns(rival->kind);
    }
    const QString use = u"At %1 use, "_s.arg(formatPercent(costs.owning.use, 1));
    if (wins.isEmpty())
        return use + u"renting costs less than owning over %1%2."_s.arg(
                         costs.holding.text(), costs.cheapest(RivalKind::Api) ? u", and so does an API"_s : QString());
    if (losses.isEmpty())
        return use + u"owning beats %1."_s.arg(joinedInWords(wins));
    // What most would rent decides which half comes first.
    if (losses.contains(rivalNouns(RivalKind::OnDemand)))
        return use + u"owning costs more over %1 than %2. It beats %3."_s.arg(
                         costs.holding.text(), joinedInWords(losses), joinedInWords(wins));
    return use + u"owning beats %1. Over %2 it costs more than %3."_s.arg(joinedInWords(wins), costs.holding.text(),
                                                                          joinedInWords(losses));
}

QStringList remarksOn(const OwnOrRent& costs)
{
    QStringList remarks;
    if (const int unpriced = costs.bill.unpriced; unpriced > 0)
        remarks << u"▲ %1, so owning costs more than this."_s.arg(
            counted(unpriced, u"part has no price"_s, u"parts have no price"_s));
    if (costs.assessment.report.verdict() == Verdict::Error)
        remarks << u"▲ The rig has %1 to clear first."_s.arg(
            counted(costs.assessment.report.count(Severity::Error), u"error"_s));
    if (!costs.speed() && !costs.assessment.machine.gpus.empty())
        remarks << u"Without a job that the rig runs, its electricity is that of heavy training."_s;
    if (!costs.speed())
        return remarks;
    if (const Rival* usual = costs.cheapest(RivalKind::OnDemand); usual && costs.paybackDay(usual->rent))
        remarks << spreadOf(costs, *usual);
    const auto rental =
        std::ranges::find_if(costs.rivals, [](const Rival& each) { return each.kind != RivalKind::Api; });
    if (rental != costs.rivals.end())
        remarks << breakEvenUseText(costs, *rental, u"the cheapest rental"_s)
                << u"The rental prices leave out storage, data transfer and idle hours."_s;
    if (const Rival* api = costs.cheapest(RivalKind::Api))
        remarks << breakEvenUseText(costs, *api, u"the API"_s);
    else if (costs.assessment.estimate->job.decodes())
        remarks << u"No API price is known for %1."_s.arg(costs.workload.model->name());
    return remarks;
}

KeyFigures keyFiguresOf(const OwnOrRent& costs)
{
    const Ownership& owning = costs.owning;
    const HoldingPeriod& holding = costs.holding;
    const QString idle = owning.idle > Watts{} ? format(owning.idle) + u" idle"_s : u"otherwise off"_s;
    return {{{u"Purchase"_s, format(owning.price), caveatOf(costs.bill)},
             {u"Depreciation in "_s + holding.text(), format(owning.depreciation(holding)),
              owning.resale(holding).cents > 0 ? u"it then sells for "_s + format(owning.resale(holding))
                                               : u"it is not sold"_s},
             {u"Electricity a year"_s, format(owning.electricityOver(1)),
              u"%1 kWh: %2 at work, %3"_s.arg(formatNumber(owning.kwhPerYear()), format(owning.busy), idle)},
             extrasOf(owning),
             {u"Owning for "_s + holding.text(), format(owning.netAfter(holding.years, holding)),
              u"depreciation + running"_s},
             {u"Heat while it works"_s, formatNumber(btuPerHour(owning.busy)) + u" BTU/h"_s,
              costs.co2PerYear ? formatNumber(*costs.co2PerYear) + u" kg of CO₂ a year"_s
                               : u"set a country for its CO₂"_s}}};
}

QString workText(const Workload& workload, double millions)
{
    return u"%1 million %2"_s.arg(formatNumber(millions, 1), workUnitOf(workload));
}

QString workCostText(const OwnOrRent& costs, double millions)
{
    const auto hours = costs.hoursFor(millions);
    const auto hourly = costs.owning.costPerBusyHour(costs.holding);
    if (!hours || !hourly)
        return {};
    const auto sum = [&](double anHour) { return formatSum(anHour * *hours, costs.owning.price.currency); };
    QStringList parts{sum(hourly->electricity) + u" of electricity"_s,
                      sum(hourly->depreciation) + u" of depreciation"_s};
    if (hourly->overheads > 0.005 * hourly->total())
        parts << sum(hourly->overheads) + u" of idling and other costs"_s;
    return u"On this rig, %1 take %2 and cost %3: %4."_s.arg(
        workText(costs.workload, millions), formatDuration(*hours * 3600), sum(hourly->total()), joinedInWords(parts));
}

double usualMillionsOf(const Workload& workload)
{
    return workload.total || trains(workload.task) ? totalOf(workload) / 1e6 : 1;
}

QString creditsOf(const OwnOrRent& costs, const Site& site, const Catalog& catalog)
{
    QStringList tags;
    for (const Rival& rival : costs.rivals) {
        if (const auto* renting = std::get_if<Renting>(&rival.offer))
            tags << renting->quote.price.source;
        else if (const PartRef& api = std::get<ApiOffer>(rival.offer).part)
            std::ranges::transform(api->sheet.facts, std::back_inserter(tags), &Fact::source);
    }
    if (const PartRef country = catalog.find(Kind::Region, site.country)) {
        for (const Fact& fact : country->sheet.facts) {
            if (fact.key == u"co2-g-per-kwh" ||
                (fact.key == u"kwh-price" && site.kwhPrice == country->as<Region>()->kwhPrice))
                tags << fact.source;
        }
    }
    const QStringList titles = sourceTitles(tags, catalog);
    return titles.isEmpty() ? QString() : u"Data: %1."_s.arg(titles.join(u"; "));
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/json.h"
#include "app/cli/numberoptions.h"
#include "app/cli/workloadoptions.h"
#include "core/compare/chartlayout.h"
#include "core/cost/ownorrenttext.h"
#include "core/names/identify.h"
#include "core/rig/edits.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rigwright::cli {
namespace {

QList<QCommandLineOption> costOptions()
{
    return {{u"price"_s, u"The price of the whole rig."_s, u"P"_s},
            {u"watts"_s, u"What it draws at the wall while it works."_s, u"W"_s},
            {u"idle-watts"_s, u"What it draws at the wall for the rest of the time."_s, u"W"_s},
            {u"use"_s, u"The share of all hours in which it works, from 0 to 1. Default 0.15."_s, u"SHARE"_s},
            {u"kwh-price"_s, u"The price of electricity, in the rig’s currency. Default $0.175."_s, u"K"_s},
            {u"country"_s, u"Take the price of electricity and its CO₂ from this country."_s, u"NAME"_s},
            {u"cloud-rate"_s, u"The rent for the work that the rig does in an hour."_s, u"R"_s},
            {u"years"_s, u"The years until the rig is sold. Default 5."_s, u"N"_s},
            {u"yearly-loss"_s, u"Its depreciation in a year. Default 0.25 with a FILE, and 1 (no resale) without."_s,
             u"SHARE"_s},
            {u"cooling"_s, u"The energy for cooling, as a share of the rig’s: 0.4 for a PUE of 1.4."_s, u"SHARE"_s},
            {u"hosting"_s, u"The cost of hosting it for a year."_s, u"P"_s},
            {u"other-costs"_s, u"Upkeep, insurance and the like, for a year."_s, u"P"_s},
            {u"api-input"_s, u"An API’s price for a million input tokens."_s, u"P"_s},
            {u"api-output"_s, u"Its price for a million output tokens."_s, u"P"_s},
            {u"millions"_s, u"Give the cost of so many million tokens or images. Default 1, or a whole training run."_s,
             u"N"_s}};
}

/// The figures that the call gives. Each overrides the rig's.
struct Given {
    QString currency; ///< Of the rig's bill, and so of these sums.
    std::optional<double> price, watts, idleWatts, use, kwhPrice, cloudRate, years, yearlyLoss, cooling, hosting,
        otherCosts, apiInput, apiOutput, millions;
};

Result<Given> readGiven(const Call& call, const QString& currency)
{
    constexpr double mostWatts = 1e6;
    constexpr double dearestRate = 1e9;
    constexpr double mostMillions = 1e7;
    NumberOptions options(call);
    const Given given{.currency = currency,
                      .price = options.sum(u"price"_s, currency),
                      .watts = options.number(u"watts"_s, mostWatts),
                      .idleWatts = options.number(u"idle-watts"_s, mostWatts),
                      .use = options.number(u"use"_s, 1),
                      .kwhPrice = options.number(u"kwh-price"_s, dearestKwh),
                      .cloudRate = options.number(u"cloud-rate"_s, dearestRate),
                      .years = options.count(u"years"_s, mostYears),
                      .yearlyLoss = options.number(u"yearly-loss"_s, 1),
                      .cooling = options.number(u"cooling"_s, mostCooling),
                      .hosting = options.sum(u"hosting"_s, currency),
                      .otherCosts = options.sum(u"other-costs"_s, currency),
                      .apiInput = options.number(u"api-input"_s, dearestRate),
                      .apiOutput = options.number(u"api-output"_s, dearestRate),
                      .millions = options.number(u"millions"_s, mostMillions)};
    if (given.apiInput.has_value() != given.apiOutput.has_value())
        options.fail(u"give both --api-input and --api-output, since an API charges for prompts and for replies"_s);
    return options.checked(given);
}

Result<Rig> atGivenSite(Rig rig, const Call& call, const Given& given)
{
    Site& site = rig.site;
    if (const QString name = call.options.value(u"country"_s); call.options.isSet(u"country"_s)) {
        const PartRef country = identify(call.catalog, Kind::Region, name);
        if (!country->as<Region>())
            return failure(u"--country is “%1”, which the catalog does not have"_s.arg(name));
        site = inCountry(site, *country);
    }
    site.use = given.use.value_or(site.use);
    site.cooling = given.cooling.value_or(site.cooling);
    if (given.kwhPrice)
        site.kwhPrice = {*given.kwhPrice, given.currency};
    if (given.hosting)
        site.hosting = Money::of(*given.hosting, given.currency);
    if (given.otherCosts)
        site.otherCosts = Money::of(*given.otherCosts, given.currency);
    return rig;
}

Result<OwnOrRent> costsOf(const Call& call, const Rig& rig, const Given& given)
{
    const bool hasFile = !call.arguments.isEmpty();
    if (!hasFile && !given.watts)
        return failure(u"give a FILE, or at least --watts"_s);
    const HoldingPeriod holding{given.years.value_or(HoldingPeriod{}.years),
                                given.yearlyLoss.value_or(hasFile ? HoldingPeriod{}.yearlyLoss : 1)};
    std::optional<ApiOffer> api;
    if (given.apiInput)
        api = {{}, u"your price"_s, {*given.apiInput, given.currency}, {*given.apiOutput, given.currency}};
    auto costs = readWorkload(call, rig.workload ? *rig.workload : heavyWorkload(call.catalog))
                     .and_then([&](const Workload& workload) {
                         return ownOrRent(rig, workload, holding, call.catalog, call.prices, api);
                     });
    if (!costs)
        return costs;
    Ownership& owning = costs->owning;
    if (given.price) {
        owning.price = Money::of(*given.price, owning.price.currency);
        costs->bill.unpriced = 0;
    }
    owning.busy = Watts{given.watts.value_or(owning.busy.value)};
    owning.idle = Watts{given.idleWatts.value_or(hasFile ? std::min(owning.idle, owning.busy).value : 0)};
    costs->co2PerYear = co2KilogramsOf(owning.kwhPerYear(), rig.site, call.catalog);
    return costs;
}

/// The given rent, or else that of the cheapest on-demand offer.
std::optional<double> rentOf(const OwnOrRent& costs, const Given& given)
{
    const Rival* usual = costs.cheapest(RivalKind::OnDemand);
    return given.cloudRate || !usual ? given.cloudRate : usual->rent;
}

/// The rentals, or the APIs.
template <class Offer> QJsonArray offersJson(const OwnOrRent& costs, double millions)
{
    QJsonArray offers;
    for (const Rival& rival : costs.rivals) {
        const auto* offer = std::get_if<Offer>(&rival.offer);
        if (!offer)
            continue;
        QJsonObject json{{u"name"_s, rival.key},
                         {u"work_cost"_s, rival.rent * *costs.hoursFor(millions)},
                         {u"break_even_days"_s, orNull(breakEvenDay(costs.owning, rival.rent))}};
        if constexpr (std::is_same_v<Offer, Renting>) {
            json[u"terms"] = rentalTerms(offer->terms());
            json[u"gpus"] = offer->gpus;
            json[u"price_date"] = offer->quote.price.date;
            json[u"hourly_rate"] = offer->hourlyRate;
            json[u"hours_per_rig_hour"] = offer->hours;
        } else {
            json[u"price_date"] = offer->date;
            json[u"input_price"] = offer->input.amount;
            json[u"output_price"] = offer->output.amount;
        }
        offers << json;
    }
    return offers;
}

QJsonValue workJson(const OwnOrRent& costs, double millions)
{
    const auto hours = costs.hoursFor(millions);
    const auto hourly = costs.owning.costPerBusyHour(costs.holding);
    if (!hours || !hourly)
        return QJsonValue::Null;
    return QJsonObject{{u"millions"_s, millions},
                       {u"unit"_s, workUnitOf(costs.workload)},
                       {u"hours"_s, *hours},
                       {u"electricity"_s, hourly->electricity * *hours},
                       {u"depreciation"_s, hourly->depreciation * *hours},
                       {u"overheads"_s, hourly->overheads * *hours},
                       {u"total"_s, hourly->total() * *hours}};
}

QJsonObject toJson(const OwnOrRent& costs, std::optional<double> rent, double millions, const QString& credits)
{
    const Ownership& owning = costs.owning;
    return {{u"kwh_per_year"_s, owning.kwhPerYear()},
            {u"wall_w"_s, owning.busy.value},
            {u"heat_btu_per_hour"_s, btuPerHour(owning.busy)},
            {u"electricity_per_year"_s, owning.electricityOver(1).amount()},
            {u"cooling_per_year"_s, owning.coolingPerYear()},
            {u"running_per_year"_s, owning.runningPerYear()},
            {u"break_even_days"_s, orNull(rent ? breakEvenDay(owning, *rent) : std::nullopt)},
            {u"co2_kg_per_year"_s, orNull(costs.co2PerYear)},
            {u"price"_s, owning.price.amount()},
            {u"unpriced_parts"_s, costs.bill.unpriced},
            {u"depreciation"_s, owning.depreciation(costs.holding).amount()},
            {u"resale"_s, owning.resale(costs.holding).amount()},
            {u"currency"_s, owning.price.currency},
            {u"cloud_rate"_s, orNull(rent)},
            {u"work"_s, workJson(costs, millions)},
            {u"rentals"_s, offersJson<Renting>(costs, millions)},
            {u"apis"_s, offersJson<ApiOffer>(costs, millions)},
            {u"credits"_s, credits}};
}

void printText(QTextStream& out, const OwnOrRent& costs, std::optional<double> rent, double millions)
{
    constexpr int nameWidth = 25;
    const Ownership& owning = costs.owning;
    const auto line = [&](const QString& name, const QString& text) {
        out << name.leftJustified(nameWidth) << text << '\n';
    };
    line(u"Use"_s, formatPercent(owning.use, 1) + u" of all hours"_s);
    for (const KeyFigure& figure : keyFiguresOf(costs))
        line(figure.name, figure.value + (figure.detail.isEmpty() ? QString() : u" (%1)"_s.arg(figure.detail)));
    if (rent) {
        const auto day = breakEvenDay(owning, *rent);
        line(u"Break-even"_s, u"%1, against %2 an hour"_s.arg(day ? u"on day "_s + formatNumber(*day) : u"never"_s,
                                                              formatSum(*rent, owning.price.currency)));
    }
    if (costs.speed())
        out << u"\n%1. %2\n"_s.arg(titleOf(costs.workload), workCostText(costs, millions));
    for (const Rival* rival : costs.leadingRivals())
        out << u"  %1 %2: %3. Break-even: %4.\n"_s.arg(
            rivalLabels(rival->kind).leftJustified(12), rival->name,
            formatSum(rival->rent * *costs.hoursFor(millions), owning.price.currency), breakEvenText(costs, *rival));
    for (const QString& remark : remarksOn(costs))
        out << remark << '\n';
}

Result<Exit> tellCost(const Call& call)
{
    const auto read = call.arguments.isEmpty() ? Rig{} : call.readRig(call.arguments.first());
    const auto given =
        read.and_then([&](const Rig& rig) { return readGiven(call, billOf(rig, call.prices).total.currency); });
    const auto rig = given.and_then([&](const Given& figures) { return atGivenSite(*read, call, figures); });
    const auto costs = rig.and_then([&](const Rig& each) { return costsOf(call, each, *given); });
    if (!costs)
        return failure(costs.error());
    const bool isPriced =
        given->price || costs->owning.price.cents > 0 || std::ranges::any_of(rig->items, &Item::isOwned);
    const auto rent = isPriced ? rentOf(*costs, *given) : std::nullopt;
    if (!rent)
        call.streams.tell(u"no break-even is worked out: "_s + (!isPriced ? u"--price is missing"_s
                                                                : call.arguments.isEmpty()
                                                                    ? u"--cloud-rate is missing"_s
                                                                    : headlineOf(*costs)));
    const double millions = given->millions.value_or(usualMillionsOf(costs->workload));
    const QString credits = creditsOf(*costs, rig->site, call.catalog);
    if (call.wantsJson()) {
        call.print(toJson(*costs, rent, millions, credits));
    } else {
        printText(call.streams.out, *costs, rent, millions);
        call.streams.out << (credits.isEmpty() ? credits : credits + u'\n');
    }
    return exitFor(costs->assessment.report);
}

} // namespace

Command costCommand()
{
    return {.name = u"cost"_s,
            .syntax = u"[FILE] [--price P --watts W --use SHARE --kwh-price K --cloud-rate R]"_s,
            .summary = u"Tells what a rig costs to run, and when owning it beats renting or an API."_s,
            .mostArguments = 1,
            .options = costOptions() + workloadOptions(),
            .run = tellCost};
}

} // namespace rigwright::cli

// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/json.h"
#include "app/cli/workloadoptions.h"
#include "core/compare/chartlayout.h"
#include "core/cost/ownorrenttext.h"
#include "core/formats/values/amount.h"
#include "core/names/identify.h"
#include "core/rig/edits.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rigwright::cli {
namespace {

/// The figures that the call gives. Each overrides the rig's.
struct Given {
    std::optional<double> price, watts, idleWatts, use, kwhPrice, cloudRate, years, yearlyLoss, cooling, hosting,
        otherCosts, apiInput, apiOutput, millions;
};

struct NumberOption {
    QStringView name;
    QStringView valueName;
    QStringView help;
    std::optional<double> Given::* member;
    double most;
};
constexpr NumberOption numberOptions[] = {
    {u"price", u"P", u"Of the whole rig.", &Given::price, 1e11},
    {u"watts", u"W", u"At the wall while it works.", &Given::watts, 1e6},
    {u"idle-watts", u"W", u"At the wall for the rest of the time.", &Given::idleWatts, 1e6},
    {u"use", u"SHARE", u"Of all hours, from 0 to 1. Usually 0.15.", &Given::use, 1},
    {u"kwh-price", u"K", u"In the currency of the price. Usually $0.175.", &Given::kwhPrice, dearestKwh},
    {u"cloud-rate", u"R", u"The rent for the work that the rig does in an hour.", &Given::cloudRate, 1e9},
    {u"years", u"N", u"Until the rig is sold. Usually 5.", &Given::years, mostYears},
    {u"yearly-loss", u"SHARE", u"Of its value. Usually 0.25 with a FILE, and 1 (no resale) without.",
     &Given::yearlyLoss, 1},
    {u"cooling", u"SHARE", u"The energy for cooling, as a share of the rig’s: 0.4 for a PUE of 1.4.", &Given::cooling,
     mostCooling},
    {u"hosting", u"P", u"For a year.", &Given::hosting, 1e11},
    {u"other-costs", u"P", u"For a year: upkeep, insurance and the like.", &Given::otherCosts, 1e11},
    {u"api-input", u"P", u"An API’s price for a million tokens of prompts.", &Given::apiInput, 1e9},
    {u"api-output", u"P", u"The same for replies.", &Given::apiOutput, 1e9},
    {u"millions", u"N", u"Of tokens or images, whose cost is told. Usually 1, or a whole training run.",
     &Given::millions, 1e7}};

Result<Given> readGiven(const Call& call)
{
    Given given;
    for (const NumberOption& option : numberOptions) {
        if (!call.options.isSet(option.name.toString()))
            continue;
        const QString text = call.options.value(option.name.toString());
        bool isNumber = false;
        double value = text.toDouble(&isNumber);
        if (const auto sum = option.member == &Given::price && !isNumber ? readSum(text, call.prices.exchange.currency)
                                                                         : failure({});
            sum && sum->currency == call.prices.exchange.currency)
            std::tie(value, isNumber) = std::pair(sum->amount(), true);
        if (!isNumber || !(value >= 0 && value <= option.most))
            return failure(
                u"--%1 is “%2”, not a number from 0 to %3"_s.arg(option.name, text, formatNumber(option.most)));
        given.*option.member = value;
    }
    if (given.years && (*given.years < 1 || *given.years != std::round(*given.years)))
        return failure(u"--years takes a whole number from 1 to %1"_s.arg(mostYears));
    if (given.apiInput.has_value() != given.apiOutput.has_value())
        return failure(u"give both --api-input and --api-output, since an API charges for prompts and for replies"_s);
    return given;
}

Result<Rig> readRigAndSite(const Call& call, const Given& given)
{
    auto rig = call.arguments.isEmpty() ? Rig{} : call.readRig(call.arguments.first());
    if (!rig)
        return rig;
    if (const QString name = call.options.value(u"country"_s); call.options.isSet(u"country"_s)) {
        const PartRef country = identify(call.catalog, Kind::Region, name);
        if (!country->as<Region>())
            return failure(u"--country is “%1”, which the catalog does not have"_s.arg(name));
        rig->site = inCountry(rig->site, *country);
    }
    rig->site.use = given.use.value_or(rig->site.use);
    rig->site.cooling = given.cooling.value_or(rig->site.cooling);
    const QString currency = billOf(*rig, call.prices).total.currency;
    if (given.kwhPrice)
        rig->site.kwhPrice = {*given.kwhPrice, currency};
    if (given.hosting)
        rig->site.hosting = Money::of(*given.hosting, currency);
    if (given.otherCosts)
        rig->site.otherCosts = Money::of(*given.otherCosts, currency);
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
    if (const QString currency = billOf(rig, call.prices).total.currency; given.apiInput)
        api = {{}, u"your price"_s, {*given.apiInput, currency}, {*given.apiOutput, currency}};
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
    const auto given = readGiven(call);
    const auto rig = given.and_then([&](const Given& figures) { return readRigAndSite(call, figures); });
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
    QList<QCommandLineOption> options;
    for (const NumberOption& option : numberOptions)
        options.emplaceBack(option.name.toString(), option.help.toString(), option.valueName.toString());
    options.emplaceBack(u"country"_s, u"For the CO₂, and the price of electricity."_s, u"NAME"_s);
    return {.name = u"cost"_s,
            .syntax = u"[FILE] [--price P --watts W --use SHARE --kwh-price K --cloud-rate R]"_s,
            .summary = u"Tells what a rig costs to run, and when owning it beats renting or an API."_s,
            .mostArguments = 1,
            .options = options + workloadOptions(),
            .run = tellCost};
}

} // namespace rigwright::cli

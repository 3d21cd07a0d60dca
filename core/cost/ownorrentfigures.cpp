// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/cost/ownorrentfigures.h"

#include "core/cost/ownorrenttext.h"

namespace rigwright {
namespace {

constexpr int ownColour = 0;
constexpr int neutralColour = 6;

/// "2× RTX A6000", or an API's provider.
QString shortNameOf(const Rival& rival)
{
    const auto* renting = std::get_if<Renting>(&rival.offer);
    return renting ? u"%1× %2"_s.arg(renting->gpus).arg(renting->offer->as<Rental>()->chip->name())
                   : std::get<ApiOffer>(rival.offer).provider;
}

Series seriesOf(const Rival& rival)
{
    return {.name = u"%1: %2"_s.arg(rivalLabels(rival.kind), shortNameOf(rival)),
            .stroke = Stroke::Line,
            .colour = 1 + int(rival.kind)};
}

Axis moneyAxis(const QString& title, const QString& currency)
{
    return {title, [currency](double amount) { return withCurrency(formatShort(amount), currency); }};
}

Exhibit exhibitOf(Caption caption, const LineFigure& figure)
{
    return {std::move(caption), figure, [figure] { return tableOf(figure); }};
}

/// `amountAfter` is given the years.
template <class AmountAfter>
void addSpending(Series& series, double years, const QString& currency, AmountAfter amountAfter)
{
    constexpr int steps = 20;
    for (int step = 0; step <= steps; ++step) {
        const double time = years * step / steps;
        series.points.push_back(
            {.x = time,
             .y = amountAfter(time),
             .toolTip = u"%1\n%2 after %3"_s.arg(series.name, format(Money::of(amountAfter(time), currency)),
                                                 formatDays(time * daysPerYear))});
    }
}

Series breakEvenCurve(const OwnOrRent& costs, const Rival& rival)
{
    constexpr int steps = 30;
    const auto least = breakEvenUse(costs.owning, rival.rent, {costs.holding.years, 1}); // Without a sale.
    Series series = seriesOf(rival);
    Ownership owning = costs.owning;
    for (int step = 0; least && step <= steps; ++step) {
        owning.use = std::pow(std::max(*least, 0.001), 1 - double(step) / steps); // Closest where the curve is steep.
        if (const auto day = breakEvenDay(owning, rival.rent))
            series.points.push_back({.x = owning.use * 100,
                                     .y = *day * 12 / daysPerYear,
                                     .label = step == 0 ? rivalLabels(rival.kind) : QString(),
                                     .toolTip = u"%1\nAt %2 use, the rig pays for itself after %3"_s.arg(
                                         series.name, formatPercent(owning.use, 1), formatDays(*day))});
    }
    return series;
}

/// What an API's bill is made of; empty if there is none.
QString apiRemarkOn(const OwnOrRent& costs)
{
    const Rival* api = costs.cheapest(RivalKind::Api);
    if (!api)
        return {};
    const auto& offer = std::get<ApiOffer>(api->offer);
    const Job& job = costs.assessment.estimate->job;
    return u"The API charges %1 for a million tokens read and %2 for a million written%3."_s.arg(
        format(offer.input), format(offer.output),
        job.writes()
            ? u"; each reply of %1 tokens has a prompt of %2"_s.arg(formatNumber(job.tokens), formatNumber(job.prompt))
            : QString());
}

QString assumptionsOf(const OwnOrRent& costs)
{
    return u"The rig costs %1, works %2 of the time at %3/kWh, and depreciates by %4 a year for %5.\n%6"_s.arg(
        format(costs.owning.price), formatPercent(costs.owning.use, 1),
        format(Rate{costs.owning.kwhPrice, costs.owning.price.currency}), formatPercent(costs.holding.yearlyLoss),
        costs.holding.text(), apiRemarkOn(costs));
}

QString dateOf(const Price& price)
{
    return price.date + (price.kind == PriceKind::Mine ? u", yours"_s
                         : price.source == unverified  ? u", unverified"_s
                                                       : QString());
}

} // namespace

Exhibit spendingChart(const OwnOrRent& costs, const QString& chosen)
{
    const Ownership& owning = costs.owning;
    const QString& currency = owning.price.currency;
    const double years = costs.holding.years;
    Series net{.name = u"Owning, less resale"_s, .stroke = Stroke::Line, .colour = ownColour, .isDashed = true};
    Series paid{.name = u"Owning, paid out"_s, .stroke = Stroke::Line, .colour = ownColour};
    addSpending(net, years, currency, [&](double time) { return owning.netAfter(time, costs.holding).amount(); });
    addSpending(paid, years, currency, [&](double time) { return owning.paidAfter(time).amount(); });
    paid.points.back().label = u"Owning"_s;
    net.points.back().label = u"After its sale"_s;

    LineFigure figure{{u"Years"_s}, moneyAxis(u"Spent so far"_s, currency), {paid, net}};
    // A dear rental leaves the chart early, or it would flatten the lines that matter.
    const double ceiling = std::max(1.5 * paid.points.back().y, 1.0);
    for (const Rival* rival : costs.leadingRivals(chosen)) {
        const double yearly = rival->rent * owning.busyHoursPerYear();
        Series rent = seriesOf(*rival);
        addSpending(rent, std::min(years, ceiling / yearly), currency, [=](double time) { return yearly * time; });
        rent.points.back().label = rivalLabels(rival->kind);
        figure.series.push_back(rent);
        if (const auto day = costs.paybackDay(rival->rent)) {
            const Point crossing{.x = *day / daysPerYear,
                                 .y = yearly * *day / daysPerYear,
                                 .label = formatDays(*day),
                                 .toolTip =
                                     u"%1\nThe rig has paid for itself by day %2"_s.arg(rent.name, formatNumber(*day))};
            figure.series.push_back({.points = {crossing}, .colour = rent.colour});
        }
    }
    return exhibitOf({u"Cost over time"_s, titleOf(costs.workload), assumptionsOf(costs), headlineOf(costs)}, figure);
}

Exhibit breakEvenChart(const OwnOrRent& costs, const QString& chosen)
{
    LineFigure figure{{u"Share of all hours in use"_s, [](double percent) { return formatNumber(percent) + u" %"_s; }},
                      {u"Months"_s},
                      {},
                      costs.rivals.empty() ? u"There is no rental to compare with."_s
                                           : u"At no level of use does the rig pay for itself while you keep it."_s};
    for (const Rival* rival : costs.leadingRivals(chosen)) {
        if (Series series = breakEvenCurve(costs, *rival); !series.points.empty())
            figure.series.push_back(std::move(series));
    }
    if (!figure.series.empty()) {
        const double use = costs.owning.use * 100;
        const QString name = u"Planned use: "_s + formatPercent(costs.owning.use, 1);
        figure.series.push_back(
            {.name = name,
             .points = {{.x = use, .toolTip = name}, {.x = use, .y = costs.holding.years * 12, .toolTip = name}},
             .stroke = Stroke::Line,
             .colour = neutralColour,
             .isDashed = true});
    }
    return exhibitOf(
        {u"Time to pay for itself"_s, u"Each line starts at the least use at which it does"_s, assumptionsOf(costs)},
        figure);
}

Exhibit workChart(const OwnOrRent& costs, const QString& chosen, double millions)
{
    enum Group { Rented, Electricity, Owned };
    const QString& currency = costs.owning.price.currency;
    const QString work = workText(costs.workload, millions);
    BarFigure figure{.axis = moneyAxis(u"Cost of "_s + work, currency),
                     .emptyText = u"The rig does no work to price."_s};
    const auto hours = costs.hoursFor(millions);
    if (const auto hourly = costs.owning.costPerBusyHour(costs.holding); hours && hourly) {
        const auto add = [&](const QString& key, const QString& label, double anHour, Group group) {
            figure.bars.push_back({.key = key,
                                   .label = label,
                                   .value = anHour * *hours,
                                   .text = formatSum(anHour * *hours, currency),
                                   .group = group});
        };
        add(u"Owning"_s, u"This rig, all costs"_s, hourly->total(), Owned);
        add(u"Electricity"_s, u"Its electricity alone"_s, hourly->electricity, Electricity);
        for (const Rival* rival : costs.leadingRivals(chosen)) {
            add(rival->key, rivalLabels(rival->kind), rival->rent, Rented);
            figure.bars.back().note = shortNameOf(*rival);
        }
        std::ranges::stable_sort(figure.bars, {}, &Bar::value);
    }
    Table table{{u"Way"_s, u"%1 (%2)"_s.arg(work, currency), u"Offer"_s}};
    for (const Bar& bar : figure.bars)
        table.rows.push_back({bar.key, {{bar.label}, {bar.text, bar.value}, {bar.note}}});
    return {{u"What %1 cost"_s.arg(work), titleOf(costs.workload), assumptionsOf(costs), workCostText(costs, millions)},
            figure,
            [table] { return table; }};
}

Exhibit offersTable(const OwnOrRent& costs, double millions)
{
    const QString& currency = costs.owning.price.currency;
    Table table{.titles = {u"Offer"_s, u"Terms"_s, u"Per hour"_s, u"Price date"_s, u"Speed"_s,
                           workText(costs.workload, millions), u"Over "_s + costs.holding.text(), u"Owning wins"_s},
                .isSortable = false};
    const auto hours = costs.hoursFor(millions);
    const auto hourly = costs.owning.costPerBusyHour(costs.holding);
    const auto sum = [&](double amount) { return Table::Cell{formatSum(amount, currency), amount}; };
    const auto pace = [&](const Speed& speed) {
        return Table::Cell{formatRate(speed.value, costs.assessment.estimate->unit()), speed.value};
    };
    if (hours && hourly) {
        table.rows.push_back({.cells = {{u"This rig"_s},
                                        {u"Owned"_s},
                                        sum(hourly->total()),
                                        {},
                                        pace(*costs.speed()),
                                        sum(hourly->total() * *hours),
                                        cellOf(costs.owning.netAfter(costs.holding.years, costs.holding))}});
        for (const Rival& rival : costs.rivals) {
            const auto* renting = std::get_if<Renting>(&rival.offer);
            table.rows.push_back({rival.key,
                                  {{rival.name + (renting && !renting->keepsUp() ? u" (slower)"_s : QString())},
                                   {rivalLabels(rival.kind)},
                                   renting ? sum(renting->hourlyRate) : Table::Cell{u"by the token"_s},
                                   {renting ? dateOf(renting->quote.price) : std::get<ApiOffer>(rival.offer).date},
                                   renting ? pace(renting->speed) : Table::Cell{},
                                   sum(rival.rent * *hours),
                                   sum(costs.totalOf(rival)),
                                   {breakEvenText(costs, rival)}}});
        }
    }
    return {.caption = {u"Every offer"_s, u"All do the same work, so a faster rental needs fewer hours"_s,
                        assumptionsOf(costs)},
            .table = [table] { return table; }};
}

} // namespace rigwright

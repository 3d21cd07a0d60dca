// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/compare/sidebyside.h"

#include "core/cost/ownorrent.h"
#include "core/estimate/capacity.h"
#include "core/estimate/working.h"
#include "core/fixes/review.h"

namespace rigwright {
namespace {

struct Column {
    const Rig& rig;
    Review review;
    std::optional<OwnOrRent> costs;

    bool doesTheJob() const
    {
        return review.report.count(Severity::Error) == 0 && review.estimate && review.estimate->fits();
    }
};

/// A cell, and what it is compared on: less is better. Measures are compared only within one unit.
struct Measure {
    Table::Cell cell;
    std::optional<double> rank;
    QString unit;
};

Measure verdictOf(const Column& column)
{
    const Report& report = column.review.report;
    const Severity gravest = report.verdict() == Verdict::Error ? Severity::Error : Severity::Warning;
    const int count = report.count(gravest);
    return {{.text = count > 0 ? counted(count, severities(gravest)) : headlineOf(report), .toolTip = tallyOf(report)}};
}

/// A total that lacks parts is the least that it can be, and cannot be called the best.
Measure sumOf(const Money& sum, const Bill& bill, const Exchange& exchange)
{
    const Money money = exchange.convert(sum, exchange.currency).value_or(sum);
    const bool isWhole = bill.unpriced == 0;
    return {{.text = isWhole ? format(money) : u"%1 + %2 unpriced"_s.arg(format(money)).arg(bill.unpriced),
             .toolTip = caveatOf(bill)},
            isWhole && !bill.lines.empty() ? std::optional(money.amount()) : std::nullopt,
            money.currency};
}

Measure gpuMemoryOf(const Column& column)
{
    const Gigabytes total = column.rig.cardMemory() * column.rig.cluster.nodes;
    return {{format(total)}, -total.value};
}

Measure throughputOf(const Column& column)
{
    const auto& estimate = column.review.estimate;
    if (!estimate || !estimate->speed)
        return {{estimate ? u"does not fit"_s : u"–"_s}};
    const Speed& speed = *estimate->speed;
    return {{.text = formatRate(speed.value, estimate->unit()),
             .toolTip = u"Likely %1 to %2"_s.arg(formatRate(speed.low), formatRate(speed.high))},
            -speed.value};
}

Measure perUserOf(const Column& column)
{
    if (!column.review.speed() || !column.review.estimate->perUser)
        return {{u"–"_s}};
    const Estimate& job = *column.review.estimate;
    return {{formatRate(*job.perUser, job.unit())}, -*job.perUser};
}

Measure firstTokenOf(const Column& column)
{
    if (!column.review.speed() || !column.review.estimate->firstToken)
        return {{u"–"_s}};
    const double seconds = *column.review.estimate->firstToken;
    return {{formatDuration(seconds)}, seconds};
}

/// What a speed and a longest context depend on, beside the hardware.
QString setUpOf(const Column& column)
{
    const auto& estimate = column.review.estimate;
    if (!estimate)
        return u"–"_s;
    const Job& job = estimate->job;
    return u"%1, %2%3%4"_s.arg(factsOf(job.engine).title, job.precision->name,
                               job.split == Split::Independent ? QString() : u", %1 split"_s.arg(splits(job.split)),
                               job.usesCpu() ? u", partly in system memory"_s : QString());
}

/// Contexts get a star only among rigs that are set up alike. One card counts as a layer split.
Measure contextOf(const Column& column)
{
    const auto tokens =
        column.review.estimate ? largestContext(column.review.machine, *column.rig.workload) : std::nullopt;
    if (!tokens)
        return {{u"–"_s}};
    return {{formatNumber(*tokens) + u" tokens"_s}, -*tokens, setUpOf(column).remove(u", layer split"_s)};
}

Measure wallOf(const Column& column)
{
    if (!column.review.speed())
        return {{u"–"_s}};
    const Watts wall = column.review.estimate->wallDraw;
    return {{format(wall)}, std::round(wall.value)};
}

Measure paybackOf(const Column& column, RivalKind kind)
{
    const Rival* rival = column.costs ? column.costs->cheapest(kind) : nullptr;
    if (!rival || column.review.bill.unpriced > 0)
        return {{u"–"_s}};
    return {{.text = breakEvenText(*column.costs, *rival),
             .toolTip = u"Against %1. The Cost view has every offer."_s.arg(rival->name)},
            column.costs->paybackDay(rival->rent)};
}

QString partsOf(const Column& column, Kind kind)
{
    QStringList parts;
    for (const BillLine& line : column.review.bill.lines) {
        if (line.part->kind() == kind)
            parts << withCount(line.count, line.label);
    }
    return parts.isEmpty() ? u"–"_s : parts.join(u", ");
}

template <class MeasureOf>
Table::Row rowOf(const QString& title, const std::vector<Column>& columns, MeasureOf measureOf)
{
    std::vector<Measure> measures;
    for (const Column& column : columns) {
        measures.push_back(measureOf(column));
        if (!column.doesTheJob()) // Being the cheapest is then no merit.
            measures.back().rank.reset();
    }
    Table::Row row{.cells = {{title}}};
    for (const Measure& measure : measures) {
        const auto isRival = [&](const Measure& other) { return other.rank && other.unit == measure.unit; };
        const auto isWorse = [&](const Measure& other) { return isRival(other) && other.rank > measure.rank; };
        const auto rulesOut = [&](const Measure& other) {
            return other.rank && (!isRival(other) || other.rank < measure.rank);
        };
        row.cells.push_back(measure.cell);
        row.cells.back().isBest =
            measure.rank && std::ranges::any_of(measures, isWorse) && std::ranges::none_of(measures, rulesOut);
    }
    return row;
}

} // namespace

Table sideBySide(const std::vector<Rig>& rigs, const HoldingPeriod& holding, const Catalog& catalog,
                 const PriceBook& prices)
{
    Table table{.titles = {QString()}, .isSortable = false};
    std::vector<Column> columns;
    for (const Rig& rig : rigs) {
        table.titles << rig.name;
        if (auto costs = ownOrRent(rig, *rig.workload, holding, catalog, prices)) {
            columns.push_back({rig, {costs->assessment, costs->bill}, std::move(*costs)});
        } else {
            columns.push_back({rig, review(rig, catalog, prices, WithFixes::No)});
        }
    }
    const auto priceOf = [&](const Column& column) {
        return sumOf(column.review.bill.total, column.review.bill, prices.exchange);
    };
    const auto ownedOf = [&](const Column& column) {
        return column.costs ? sumOf(column.costs->owning.paidAfter(holding.years), column.review.bill, prices.exchange)
                            : Measure{{u"–"_s}};
    };
    const auto addIfAnyHas = [&](const QString& title, auto measureOf) {
        Table::Row row = rowOf(title, columns, measureOf);
        if (std::ranges::any_of(row.cells | std::views::drop(1), [](const auto& cell) { return cell.text != u"–"; }))
            table.rows.push_back(std::move(row));
    };
    table.rows = {rowOf(u"Verdict"_s, columns, verdictOf), rowOf(u"Price"_s, columns, priceOf),
                  rowOf(u"VRAM"_s, columns, gpuMemoryOf), rowOf(u"Speed"_s, columns, throughputOf)};
    if (!rigs.empty() && rigs.front().workload->task == Task::Serve)
        addIfAnyHas(u"Speed per user"_s, perUserOf);
    addIfAnyHas(u"First token"_s, firstTokenOf);
    if (!rigs.empty() && rigs.front().workload->model->as<Model>()->decoder)
        addIfAnyHas(u"Longest context"_s, contextOf);
    addIfAnyHas(u"Power during the job"_s, wallOf);
    addIfAnyHas(u"With %1 of power"_s.arg(holding.text()), ownedOf);
    addIfAnyHas(u"Beats on-demand rent"_s, [](const Column& column) { return paybackOf(column, RivalKind::OnDemand); });
    addIfAnyHas(u"Beats the cheapest API"_s, [](const Column& column) { return paybackOf(column, RivalKind::Api); });

    const auto addIfDifferent = [&](const QString& title, auto textOf) {
        Table::Row row = rowOf(title, columns, [&](const Column& column) {
            return Measure{{.text = textOf(column), .toolTip = textOf(column)}};
        });
        if (std::ranges::any_of(row.cells | std::views::drop(1),
                                [&](const auto& cell) { return cell.text != row.cells[1].text; }))
            table.rows.push_back(std::move(row));
    };
    addIfDifferent(u"Set-up"_s, setUpOf);
    addIfDifferent(u"Electricity"_s, [&](const Column& column) {
        return u"%1/kWh, %2 use"_s.arg(format(column.rig.site.tariffIn(prices.exchange)),
                                       formatPercent(column.rig.site.use, 1));
    });
    for (const Kind kind : hardwareKinds)
        addIfDifferent(labelOf(kind), [kind](const Column& column) { return partsOf(column, kind); });
    return table;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"

#include "app/cli/json.h"
#include "core/fixes/review.h"
#include "core/quotes/pricecheck.h"
#include "core/quotes/selfbuilt.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rigwright::cli {
namespace {

/// The first column holds names of any length, so it is printed last.
void printPrices(const Table& table, QTextStream& out)
{
    for (std::size_t row = 0; row <= table.rows.size(); ++row) {
        const auto textAt = [&](qsizetype column) {
            return row == 0 ? table.titles[column] : table.rows[row - 1].cells[column].text;
        };
        for (qsizetype column = 1; column < table.titles.size(); ++column) {
            qsizetype width = table.titles[column].size();
            for (const Table::Row& each : table.rows)
                width = std::max(width, each.cells[column].text.size());
            const bool isNumber = !table.rows.empty() && table.rows.front().cells[column].number;
            out << (isNumber ? textAt(column).rightJustified(width) : textAt(column).leftJustified(width)) << "  ";
        }
        out << textAt(0) << '\n';
    }
}

void printQuote(const Bill& bill, const Result<SelfBuilt>& own, QTextStream& out)
{
    printPrices(pricesBesideOurs(bill), out);
    out << '\n'
        << sumsText(bill) << '\n'
        << priceCheckText(bill) << "\n\n"
        << (own ? own->finding : own.error()) << '\n';
    if (!own)
        return;
    out << own->caveats.join(u' ') << '\n';
    for (const std::size_t side : {1, 2}) {
        out << '\n' << own->table.titles[qsizetype(side)] << '\n';
        for (const Table::Row& row : own->table.rows)
            out << "  " << row.cells.front().text.leftJustified(24) << row.cells[side].text << '\n';
    }
}

QJsonObject quoteJson(const Bill& bill, const Result<SelfBuilt>& own)
{
    QJsonObject json{{u"reference"_s, bill.order.reference},
                     {u"parts"_s, arrayOf(bill.lines, lineJson)},
                     {u"currency"_s, bill.total.currency},
                     {u"subtotal"_s, bill.subtotal.amount()},
                     {u"discount"_s, 0},
                     {u"shipping"_s, 0},
                     {u"tax"_s, 0},
                     {u"total_price"_s, bill.total.amount()},
                     {u"listed_total"_s, amountOrNull(bill.listedTotal)},
                     {u"finding"_s, own ? own->finding : own.error()},
                     {u"self_built"_s, QJsonValue()}};
    for (const Charge& charge : bill.charges())
        json[charge.label.toLower()] = std::abs(charge.sum.amount());
    if (own) {
        json[u"self_built"] = QJsonObject{
            {u"parts"_s, arrayOf(own->bill.lines, lineJson)}, {u"currency"_s, own->bill.total.currency},
            {u"subtotal"_s, own->bill.subtotal.amount()},     {u"total_price"_s, own->bill.total.amount()},
            {u"saving"_s, amountOrNull(own->saving)},         {u"caveats"_s, QJsonArray::fromStringList(own->caveats)}};
    }
    return json;
}

Result<Exit> checkQuote(const Call& call)
{
    const auto opened = call.open(call.arguments.first());
    if (!opened)
        return failure(opened.error());
    const Review reviewed = review(opened->rig, call.catalog, call.prices, WithFixes::No);
    const auto own = selfBuiltBeside(opened->rig, call.catalog, call.prices);
    if (call.options.isSet(u"to"_s)) {
        const auto written = own.and_then([&](const SelfBuilt& built) { return call.write(built.rig, *opened); });
        if (!written)
            return failure(written.error());
    }
    if (call.wantsJson())
        call.print(quoteJson(reviewed.bill, own));
    else
        printQuote(reviewed.bill, own, call.streams.out);
    return exitFor(reviewed.report);
}

} // namespace

Command quoteCommand()
{
    return {.name = u"quote"_s,
            .syntax = u"FILE"_s,
            .summary =
                u"Sets a vendor’s quote beside our prices, and beside the cheapest self-built rig with its cards."_s,
            .leastArguments = 1,
            .mostArguments = 1,
            .options = {{u"to"_s, u"Also write the self-built rig, in any format of “export”."_s, u"OUT"_s}},
            .run = checkQuote};
}

} // namespace rigwright::cli

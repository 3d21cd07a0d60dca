// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/quotes/pricecheck.h"

#include "core/formats/exports/request.h"

namespace rigwright {
namespace {

QString withCents(const Money& money)
{
    return localText(money, QLocale::c());
}

Table::Cell priceCell(const std::optional<Quote>& quote)
{
    return {quote ? (quote->isEstimate ? u"≈ "_s : QString()) + withCents(quote->price.money) : u"–"_s,
            quote ? quote->price.money.amount() : 0};
}

} // namespace

std::optional<double> markupOf(const BillLine& line)
{
    if (!line.unitPrice || !line.ourPrice || line.isOwned())
        return {};
    const Money& listed = line.unitPrice->price.money;
    const Money& ours = line.ourPrice->price.money;
    return listed.currency == ours.currency && ours.cents > 0 ? std::optional(listed.amount() / ours.amount() - 1)
                                                              : std::nullopt;
}

Table pricesBesideOurs(const Bill& bill)
{
    Table table{.titles = {u"Part"_s, u"Part number"_s, u"Qty"_s, bill.isQuote() ? u"Quoted each"_s : u"Price each"_s,
                           u"Our price"_s, u"Difference"_s, u"Our price is"_s}};
    for (const BillLine& line : bill.lines) {
        const auto ours = line.isOwned() ? std::nullopt : line.isListedPrice ? line.ourPrice : line.unitPrice;
        const auto markup = markupOf(line);
        const long percent = std::lround(100 * markup.value_or(0));
        const QString sign = percent > 0 ? u"+"_s : percent < 0 ? u"−"_s : QString();
        Table::Cell price = priceCell(line.unitPrice);
        if (line.isOwned())
            price.text = line.isQuoted() ? u"included"_s : line.totalText();
        else if (bill.isQuote() && !line.isListedPrice)
            price.text = u"not quoted"_s;
        table.rows.push_back(
            {.cells = {{line.label},
                       {line.partNumber()},
                       {QString::number(line.count), line.count},
                       price,
                       priceCell(ours),
                       {markup ? u"%1%2 %"_s.arg(sign, formatNumber(double(std::abs(percent)))) : QString(), percent},
                       {ours ? describe(ours).section(u", "_s, 1) : QString()}}});
    }
    return table;
}

QString sumsText(const Bill& bill)
{
    QStringList sums;
    for (const Charge& charge : bill.charges())
        sums << charge.label + u' ' + withCents(charge.sum);
    if (!sums.isEmpty())
        sums.prepend(u"Parts "_s + withCents(bill.subtotal));
    sums << u"Total "_s + withCents(bill.total);
    if (bill.isQuote() && bill.listedTotal != bill.total)
        sums << u"The quoted lines alone "_s + withCents(*bill.listedTotal);
    if (!bill.converted.isEmpty())
        sums << u"Converted from %1 at your rate"_s.arg(bill.converted);
    return sums.join(u" · ");
}

QString priceCheckText(const Bill& bill)
{
    Money listed{0, bill.total.currency};
    Money ours = listed;
    int compared = 0;
    QString otherCurrency;
    for (const BillLine& line : bill.lines) {
        if (markupOf(line)) {
            ++compared;
            listed.cents += line.total()->cents;
            ours.cents += line.ourPrice->price.money.cents * line.count;
        } else if (line.ourPrice && line.ourPrice->price.money.currency != listed.currency) {
            otherCurrency = line.ourPrice->price.money.currency;
        }
    }
    if (compared == 0 && !otherCurrency.isEmpty())
        return u"Our prices are in %1. Set a rate for %2 to compare them."_s.arg(otherCurrency, listed.currency);
    if (compared == 0)
        return {};
    return u"%1 with both prices: %2 %3, against %4 at our prices."_s.arg(
        counted(compared, u"line"_s), format(listed), bill.isQuote() ? u"quoted"_s : u"on the list"_s, format(ours));
}

} // namespace rigwright

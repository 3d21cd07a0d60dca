// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/lists/pricing.h"

#include "core/catalog/prices.h"
#include "core/formats/files.h"
#include "core/formats/lists/purchasedetails.h"
#include "core/formats/values/sumlabel.h"
#include "core/rig/bill.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Of the prices in a total's currency from after line `from` up to the total, with the open ones read as `reading`.
double sumFor(const StatedTotal& total, int from, Per reading, const std::vector<ListedPrice>& prices,
              const PartsList& list)
{
    const bool isAboveAll = !prices.empty() && total.line < list.entries[prices.front().entry].line;
    double sum = 0;
    for (const ListedPrice& price : prices) {
        const ListEntry& entry = list.entries[price.entry];
        const Per per = price.per == Per::Unknown ? reading : price.per;
        if (price.money.currency == total.money.currency &&
            (isAboveAll || (entry.line > from && entry.line <= total.line)))
            sum += price.money.amount() * (per == Per::Piece ? entry.count : 1);
    }
    return sum;
}

/// The reading under which the list's own totals come out; unknown if none does, or both do equally.
Per readingByTotals(const std::vector<ListedPrice>& prices, const std::vector<StatedTotal>& totals,
                    const PartsList& list)
{
    int previous = 0;
    for (const StatedTotal& total : totals) {
        for (const int from : {0, std::exchange(previous, total.line)}) {
            const auto gap = [&](Per reading) {
                return std::abs(sumFor(total, from, reading, prices, list) - total.money.amount());
            };
            // Tax or a forgotten row may leave a gap, but a far smaller one than the wrong reading does.
            constexpr double clearly = 3;
            if (gap(Per::Piece) * clearly < gap(Per::Line))
                return Per::Piece;
            if (gap(Per::Line) * clearly < gap(Per::Piece))
                return Per::Line;
        }
    }
    return Per::Unknown;
}

/// Beside a quantity column people write the unit price. After "4x" they write the sum, unless that is absurdly low.
Per usualReading(const ListedPrice& price, const ListEntry& entry)
{
    constexpr double deepestDiscount = 0.25;
    const auto quote = PriceBook().quote(*entry.part);
    const bool isTooLow = quote && price.money.amount() / entry.count < deepestDiscount * quote->price.money.amount();
    return price.countHasOwnColumn || isTooLow ? Per::Piece : Per::Line;
}

void remarkOnCurrencies(PartsList& list)
{
    QStringList currencies;
    for (const ListEntry& entry : list.entries) {
        if (entry.unitPrice && entry.unitPrice->cents != 0 && !currencies.contains(entry.unitPrice->currency)) {
            currencies << entry.unitPrice->currency;
            if (currencies.size() > 1)
                list.remarks.push_back(
                    {entry.line,
                     u"its price is in %1 and others are in %2; a total counts only the commoner currency"_s.arg(
                         currencies.last(), currencies.first())});
        }
    }
}

void giveUnitPrices(std::vector<ListedPrice>& prices, const std::vector<StatedTotal>& totals, PartsList& list)
{
    const Per byTotals = readingByTotals(prices, totals, list);
    for (ListedPrice& price : prices) {
        ListEntry& entry = list.entries[price.entry];
        const bool isOpen = price.per == Per::Unknown && entry.count > 1 && price.money.cents != 0;
        if (price.per == Per::Unknown)
            price.per = byTotals == Per::Unknown ? usualReading(price, entry) : byTotals;
        // A total may itself be a careless sum of unit prices, so it does not silently overrule a quantity column.
        if (isOpen && (price.countHasOwnColumn ? price.per == Per::Line : byTotals == Per::Unknown)) {
            list.remarks.push_back(
                {entry.line,
                 u"%1 is taken as the price of %2; write “each” or “total” after it to be sure"_s.arg(
                     format(price.money), price.per == Per::Piece ? u"one"_s : u"all %1"_s.arg(entry.count))});
        }
        entry.unitPrice =
            Money::of(price.money.amount() / (price.per == Per::Line ? entry.count : 1), price.money.currency);
        if (price.per == Per::Line)
            entry.linePrice = price.money;
    }
}

/// What the rows come to, in the currency that most pieces have.
Money sumOf(const std::vector<ListedPrice>& prices, const PartsList& list, const QString& otherwise)
{
    QMap<QString, int> pieces;
    QMap<QString, qint64> cents;
    for (const ListedPrice& price : prices) {
        const int count = list.entries[price.entry].count;
        pieces[price.money.currency] += price.money.cents == 0 ? 0 : count;
        cents[price.money.currency] += price.money.cents * (price.per == Per::Line ? 1 : count);
    }
    const QString currency = pieces.isEmpty() ? otherwise : std::ranges::max_element(pieces).key();
    return {cents.value(currency), currency};
}

std::vector<ListedPrice> byLineTotals(std::vector<ListedPrice> prices)
{
    for (ListedPrice& price : prices) {
        if (price.lineTotal) {
            price.money = *price.lineTotal;
            price.per = Per::Line;
        }
    }
    return prices;
}

/// A discount or rounding on a line shows only in its total. It counts if the list's own total follows from it.
bool followsLineTotals(const std::vector<ListedPrice>& prices, const std::vector<StatedCharge>& charges,
                       const std::vector<StatedTotal>& totals, const PartsList& list)
{
    const Money parts = sumOf(byLineTotals(prices), list, {});
    if (parts == sumOf(prices, list, {}))
        return false;
    PartsList tried;
    settleCharges(charges, totals, parts, tried);
    return tried.addsUp;
}

void remarkOnTotal(const std::vector<ListedPrice>& prices, const std::vector<StatedTotal>& totals, const Money& parts,
                   PartsList& list)
{
    const auto isClose = [](double sum, const Money& total) {
        constexpr double rounding = 0.01;
        return std::abs(sum - total.amount()) <= rounding * std::abs(total.amount());
    };
    const StatedTotal& last = totals.back();
    int previous = 0;
    const bool anyAddsUp = std::ranges::any_of(totals, [&](const StatedTotal& total) {
        return isClose(sumFor(total, std::exchange(previous, total.line), Per::Piece, prices, list), total.money) ||
               isClose(sumFor(total, 0, Per::Piece, prices, list), total.money);
    });
    const Money charged = totalWith(parts, list.order);
    // People round their own sums, and a vendor who adds tax or shipping does not.
    if (charged != parts ? last.line < list.entries.back().line || last.money != parts : !anyAddsUp) {
        const Money sum =
            charged != parts ? charged : Money::of(sumFor(last, 0, Per::Piece, prices, list), last.money.currency);
        const auto text = [](const Money& money) {
            return withCurrency(formatNumber(money.amount(), 2), money.currency);
        };
        list.remarks.push_back(
            {last.line, u"the total is given as %1, but the rows add up to %2"_s.arg(text(last.money), text(sum))});
    }
}

} // namespace

PriceReader::PriceReader(const std::vector<Mention>& mentions, const Document& document, PartsList& list)
    : m_notation(notationOf(mentions, document)), m_dates(dateReaderOf(mentions)), m_list(list)
{
}

bool PriceReader::takeSummary(const Mention& mention)
{
    constexpr std::size_t mostSums = 100;
    if (mention.topic() == Topic::Reference) {
        m_list.order.reference = mention.name;
        return true;
    }
    std::optional<Money> money;
    if (const auto read = mention.amount ? m_notation.read(*mention.amount) : failure({}))
        money = *read;
    if (mention.topic() == Topic::Total || (money && isUnlabelledTotal(mention, *money))) {
        if (money && m_totals.size() < mostSums)
            m_totals.push_back({mention.line, *money});
        return true;
    }
    if (!mention.label || !mention.label->isOfSum())
        return false;
    if (money && mention.topic() == Topic::Discount)
        money->cents = -std::abs(money->cents);
    const auto percent = percentIn(mention.text);
    if ((money || percent) && m_charges.size() < mostSums)
        m_charges.push_back({mention.line, mention.text, mention.topic(), money, percent});
    else if (!mention.name.isEmpty() && !meansNoPrice(mention.name))
        m_list.remarks.push_back({mention.line, u"it gives no sum"_s, mention.text});
    return true;
}

/// In whatever language, a row without a quantity that holds the sum of those with one is their total.
bool PriceReader::isUnlabelledTotal(const Mention& mention, const Money& money) const
{
    if (mention.standing != Mention::Standing::Table || !mention.quantity.isEmpty() || mention.topic() != Topic::Part ||
        mention.kind() || money.cents == 0 || std::ranges::count(m_prices, true, &ListedPrice::countHasOwnColumn) < 2)
        return false;
    const Money parts = sumOf(byLineTotals(m_prices), m_list, {});
    qint64 charged = parts.cents;
    for (const StatedCharge& charge : m_charges)
        charged += charge.money.value_or(Money{}).cents;
    return money.cents == parts.cents || money.cents == charged;
}

void PriceReader::takePrice(const Mention& mention, ListEntry& entry)
{
    entry.purchase = mention.purchase;
    if (!mention.amount)
        return;
    const auto money = m_notation.read(*mention.amount);
    if (!money) {
        m_list.remarks.push_back({mention.line, money.error()});
        return;
    }
    if (m_notation.isAmbiguous(*mention.amount))
        m_list.remarks.push_back(
            {mention.line, u"%1 is taken as %2"_s.arg(quoted(mention.amount->digits), format(*money))});
    if (mention.amount->isRange)
        m_list.remarks.push_back({mention.line, u"its price is a range, of which %1 is taken"_s.arg(format(*money))});
    if (money->cents < 0 && entry.part->kind() != Kind::Other) {
        m_list.remarks.push_back({mention.line, u"a part cannot cost less than nothing"_s});
        return;
    }
    if (money->cents != 0)
        entry.priceBasis = basisFrom(
            mention.basis, mention.date.isEmpty() ? QString() : m_dates.read(mention.date).value_or(QString()));
    m_prices.push_back({m_list.entries.size(), *money, mention.amount->per,
                        !mention.quantity.isEmpty() && mention.standing == Mention::Standing::Table});
    // The pieces of a bundle share its row, and only the first has its price.
    if (const auto total = mention.lineTotal && money->cents != 0 ? m_notation.read(*mention.lineTotal) : failure({});
        total && total->currency == money->currency)
        m_prices.back().lineTotal = *total;
}

void PriceReader::settle()
{
    if (followsLineTotals(m_prices, m_charges, m_totals, m_list))
        m_prices = byLineTotals(m_prices);
    giveUnitPrices(m_prices, m_totals, m_list);
    remarkOnCurrencies(m_list);
    const auto withSum =
        std::ranges::find_if(m_charges, [](const StatedCharge& charge) { return charge.money.has_value(); });
    const Money parts = sumOf(m_prices, m_list, (withSum == m_charges.end() ? Money{} : *withSum->money).currency);
    settleCharges(m_charges, m_totals, parts, m_list);
    if (!m_totals.empty() && !m_prices.empty() && !m_list.addsUp)
        remarkOnTotal(m_prices, m_totals, parts, m_list);
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rig/bill.h"

#include <algorithm>

namespace rigwright {
namespace {

std::optional<Quote> quoteOf(const Item& item, const Rig& rig, const PriceBook& prices, const QString& currency)
{
    if (item.listedPrice)
        return Quote{
            {item.isOwned() ? Money{0, currency} : *item.listedPrice, item.priceBasis.kind, item.priceBasis.date},
            item.priceBasis.isEstimate};
    if (!rig.comesWithMachine(item))
        return prices.quote(*item.part);
    // Modules would look free beside a server whose price is not known.
    const bool isPaidFor = item.kind() != Kind::Card || quoteOf(*rig.first(Kind::Machine), rig, prices, currency);
    return isPaidFor ? std::optional(Quote{{{0, currency}, PriceKind::New}}) : std::nullopt;
}

/// The pieces of one sum differ by a cent at most.
bool isPricedAlike(const BillLine& line, const std::optional<Money>& listed)
{
    if (!line.isListedPrice || !listed)
        return line.isListedPrice == listed.has_value();
    const Money& first = line.unitPrice->price.money;
    return (first.currency == listed->currency || listed->cents == 0) && std::abs(first.cents - listed->cents) <= 1;
}

void addLine(Bill& bill, BillLine line, const Exchange& exchange)
{
    if (line.unitPrice && line.unitPrice->price.money.currency != bill.total.currency) {
        line.oddCents = 0;
        if (const auto converted = exchange.convert(line.unitPrice->price.money, bill.total.currency))
            line.unitPrice->price.money = *converted;
        else
            bill.unconverted = std::exchange(line.unitPrice, {})->price.money.currency;
    }
    if (const auto total = line.total()) {
        bill.subtotal.cents += total->cents;
        if (line.unitPrice->isEstimate)
            bill.estimated.cents += total->cents;
    } else {
        bill.unpriced += line.count;
    }
    bill.lines.push_back(std::move(line));
}

/// A sum that no rate converts is left out, as a price is.
void takeOrder(Bill& bill, const Order& order, const Exchange& exchange)
{
    bill.order = order;
    for (std::optional<Money>* sum : {&bill.order.discount, &bill.order.shipping, &bill.order.tax}) {
        if (!*sum)
            continue;
        const QString currency = (*sum)->currency;
        *sum = exchange.convert(**sum, bill.total.currency);
        if (!*sum)
            bill.unconverted = currency;
    }
}

std::optional<Money> listedTotalOf(const Bill& bill)
{
    std::optional<qint64> cents;
    for (const BillLine& line : bill.lines) {
        if (line.isListedPrice && line.unitPrice)
            cents = cents.value_or(0) + line.total()->cents;
    }
    return cents ? std::optional(totalWith({*cents, bill.total.currency}, bill.order)) : std::nullopt;
}

} // namespace

std::vector<Charge> chargesOn(const Money& parts, const Order& order)
{
    std::vector<Charge> charges;
    qint64 taxed = parts.cents;
    if (order.discount) {
        const qint64 off = std::min(order.discount->cents, std::max<qint64>(parts.cents, 0));
        charges.push_back({u"Discount"_s, {}, {-off, parts.currency}});
        taxed -= off;
    }
    if (order.shipping) {
        charges.push_back({u"Shipping"_s, {}, *order.shipping});
        taxed += order.taxesShipping ? order.shipping->cents : 0;
    }
    if (order.taxPercent) {
        constexpr double roundsHalvesUp = 1e-6; // Which a binary fraction may leave just short.
        charges.push_back({u"Tax"_s,
                           u"%1 % of the parts%2"_s.arg(formatNumber(*order.taxPercent, 4),
                                                        order.taxesShipping ? u" and shipping"_s : QString()),
                           {std::llround(double(taxed) * *order.taxPercent / 100 + roundsHalvesUp), parts.currency}});
    } else if (order.tax) {
        charges.push_back({u"Tax"_s, {}, *order.tax});
    }
    return charges;
}

Money totalWith(const Money& parts, const Order& order)
{
    Money total = parts;
    for (const Charge& charge : chargesOn(parts, order))
        total.cents += charge.sum.cents;
    return total;
}

std::optional<Money> BillLine::total() const
{
    if (!unitPrice)
        return {};
    const Money& each = unitPrice->price.money;
    return Money{each.cents * count + oddCents, each.currency};
}

QString BillLine::totalText() const
{
    if (isOwned())
        return u"no cost"_s;
    std::optional<Quote> whole = unitPrice;
    if (whole)
        whole->price.money = *total();
    return shortText(whole);
}

void Bill::add(const PartRef& part, int count, const PriceBook& prices)
{
    addLine(*this, {.part = part, .label = part->name(), .count = count, .unitPrice = prices.quote(*part)},
            prices.exchange);
    total = totalWith(subtotal, order);
}

QString currencyOf(const Rig& rig, const QString& otherwise)
{
    QMap<QString, int> counts;
    for (const Item& item : rig.items) {
        if (item.listedPrice && !item.isOwned())
            ++counts[item.listedPrice->currency];
    }
    return counts.isEmpty() ? otherwise : std::ranges::max_element(counts).key();
}

Bill billOf(const Rig& rig, const PriceBook& prices)
{
    const QString listed = currencyOf(rig, prices.exchange.currency);
    const Money nothing =
        prices.exchange.convert(Money{0, listed}, prices.exchange.currency).value_or(Money{0, listed});
    std::vector<BillLine> lines;
    QMultiHash<QString, std::size_t> linesByLabel;
    for (const Item& item : rig.items) {
        // A unified chip is in its machine's name and price.
        if (item.kind() == Kind::Card && rig.comesWithMachine(item) && rig.isUnified())
            continue;
        const auto [from, to] = linesByLabel.equal_range(item.label());
        const auto alike = std::find_if(from, to, [&](std::size_t index) {
            return isPricedAlike(lines[index], item.listedPrice) && isSamePart(lines[index].part, item.part) &&
                   lines[index].purchase == item.purchase;
        });
        const std::size_t index = alike == to ? lines.size() : *alike;
        if (index == lines.size()) {
            linesByLabel.insert(item.label(), index);
            lines.push_back({.part = item.part,
                             .label = item.label(),
                             .typed = item.typed,
                             .unitPrice = quoteOf(item, rig, prices, nothing.currency),
                             .isListedPrice = item.listedPrice.has_value(),
                             .purchase = item.purchase});
        }
        BillLine& line = lines[index];
        line.items.push_back(item.id);
        line.count += rig.cluster.nodes;
        if (item.listedPrice)
            line.oddCents += (item.listedPrice->cents - line.unitPrice->price.money.cents) * rig.cluster.nodes;
    }
    std::ranges::stable_sort(lines, {}, [](const BillLine& line) { return line.part->kind(); });

    Bill bill{.subtotal = nothing, .total = nothing, .estimated = nothing};
    bill.converted = listed == nothing.currency ? QString() : listed;
    for (BillLine& line : lines)
        addLine(bill, std::move(line), prices.exchange);
    takeOrder(bill, rig.order, prices.exchange);
    bill.total = totalWith(bill.subtotal, bill.order);
    bill.listedTotal = listedTotalOf(bill);
    return bill;
}

void listAt(Item& item, const std::optional<Quote>& quote)
{
    item.listedPrice = quote ? std::optional(quote->price.money) : std::nullopt;
    item.priceBasis = quote ? PriceBasis{quote->price.kind, quote->price.date, quote->isEstimate} : PriceBasis{};
}

QString caveatOf(const Bill& bill)
{
    QStringList caveats;
    if (bill.estimated.cents > 0 && bill.subtotal.cents > 0)
        caveats << u"%1 % estimated"_s.arg(
            std::max(1, int(std::lround(100.0 * bill.estimated.cents / bill.subtotal.cents))));
    if (bill.unpriced > 0)
        caveats << counted(bill.unpriced, u"part has no price"_s, u"parts have no price"_s);
    if (!bill.converted.isEmpty())
        caveats << u"converted from %1 at your rate"_s.arg(bill.converted);
    if (!bill.unconverted.isEmpty())
        caveats << u"no rate for %1 is set"_s.arg(bill.unconverted);
    return caveats.join(u"; ");
}

} // namespace rigwright

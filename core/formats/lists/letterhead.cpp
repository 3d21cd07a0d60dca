// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/lists/letterhead.h"

#include "core/base/pattern.h"
#include "core/formats/lists/tablereader.h"
#include "core/formats/values/date.h"

#include <algorithm>

namespace rigwright {
namespace {

constexpr QStringView quoteWord =
    u"quote|quotation|pro "
    u"?-?forma|invoice|angebots?|rechnungs?|devis|offerte?|oferta|presupuesto|cotización|preventivo|御?見積書?|报价单?";

/// The value that belongs to a key: after it in its cell, in the next cell, or under it in a row of keys.
QString valueAfter(const QString& key, std::span<const Row> rows)
{
    const auto pattern = caseless(uR"(^(?:%1)(?:\s*[:：#.]+\s*|\s+(?=\S*\d)|$)[:：#]?\s*(.*))"_s.arg(key));
    for (std::size_t r = 0; r < rows.size(); ++r) {
        const QStringList& cells = rows[r].cells;
        for (qsizetype i = 0; i < cells.size(); ++i) {
            const auto found = pattern.match(cells[i]);
            if (!found.hasMatch())
                continue;
            const bool isRowOfKeys = rows[r].filledCount() > 2 && !hasDigit(rows[r].text()) && r + 1 < rows.size();
            const QString value = found.capturedLength(1) > 0    ? found.captured(1)
                                  : isRowOfKeys                  ? rows[r + 1].cells.value(i)
                                  : cells.value(i + 1).isEmpty() ? cells.value(i + 2)
                                                                 : cells[i + 1];
            if (!value.isEmpty() && !value.endsWith(u':'))
                return value;
        }
    }
    return {};
}

QString vendorIn(std::span<const Row> rows)
{
    if (QString named = valueAfter(u"vendor|supplier|seller|from|lieferant|anbieter|fournisseur|proveedor"_s, rows);
        !named.isEmpty())
        return named;
    static const auto company = caseless(
        uR"(^[^:]+ (?:Inc|LLC|Ltd|Limited|Corp|Corporation|Co|GmbH|KG|AG|SAS|SARL|S\.?A|S\.?L|S\.?r\.?l|B\.?V|AB|Oy|plc)\.?$|^株式会社|株式会社$|有限公司$)"_s);
    static const auto customer =
        caseless(uR"(^(?:(?:ship|bill|sold|quoted?) )?(?:to|an|customer|client|kunde|prepared for)\b)"_s);
    constexpr std::size_t mostRows = 5; // Further down, a company is as likely the customer.
    for (const Row& row : rows.first(std::min(rows.size(), mostRows))) {
        if (row.text().contains(customer))
            break;
        const auto first = std::ranges::find_if(row.cells, hasLetter);
        if (first != row.cells.end() && first->contains(company))
            return *first;
    }
    return {};
}

QString dateIn(std::span<const Row> rows, std::vector<Remark>& remarks)
{
    const QString written = valueAfter(
        u"(?:(?:%1|issue) ?)?(?:date|datum)|date (?:issued|of issue|du devis)|issued|fecha|data|発行日|日付|日期"_s.arg(
            quoteWord),
        rows);
    // The day until which it holds may show whether the day or the month comes first.
    const QString until =
        valueAfter(u"valid (?:until|through|to|till)|expires|expiry(?: date)?|expiration(?: date)?"_s, rows);
    const auto date = DateReader({written, until}).read(written);
    if (!date && !written.isEmpty())
        remarks.push_back({0, u"the quote’s prices are left undated: "_s + date.error()});
    return date.value_or(QString());
}

/// "GPU: RTX 3090" and "Mains: 208 V 30 A" count wherever they stand.
bool countsOutsideTable(const Row& row)
{
    const auto label = mentionInLine(row).label;
    return label && row.text().contains(u':') && label->topic != Topic::Country &&
           (label->kind || (label->topic > Topic::Part && label->topic < Topic::Total));
}

} // namespace

std::optional<Letterhead> takeLetterhead(Document& document, std::vector<Remark>& remarks)
{
    constexpr std::size_t longestLetterhead = 60; // Rows.
    const std::span<const Row> rows = document.rows;
    for (std::size_t at = 0; at < std::min(rows.size(), longestLetterhead); ++at) {
        if (!startsTable(rows[at]))
            continue;
        const auto body = rows.subspan(at + 1);
        const TableReader table(&rows[at],
                                body.first(std::size_t(std::ranges::find_if(body, startsTable) - body.begin())));
        const Columns& columns = table.columns();
        if (columns.basis >= 0) // Our own exports say of each price where it is from.
            return {};
        if (columns.name < 0 || columns.quantity < 0 || columns.prices.empty())
            continue;

        std::size_t end = rows.size(); // Of the table with its sums.
        bool hasCharge = false;
        for (std::size_t i = at + 1; i < rows.size(); ++i) {
            const auto mention = rows[i].isInTable() ? table.read(rows[i]) : std::nullopt;
            const auto label = mention ? mention->label : mentionInLine(rows[i]).label;
            if (label && label->isOfSum() && (!mention || mention->amount)) {
                hasCharge |= label->topic != Topic::Total;
                end = i + 1;
            } else if (mention && mention->amount && i >= end) {
                end = mention->quantity.isEmpty() ? i + 1 : rows.size();
            }
        }
        const auto above = rows.first(at);
        static const auto saysQuote = caseless(uR"((?<!\pL)(?:%1)(?:nummer)?(?!\pL))"_s.arg(quoteWord));
        const bool isCalledQuote =
            std::ranges::any_of(above, [](const Row& row) { return row.text().contains(saysQuote); });
        if (!isCalledQuote && !(hasCharge && columns.partNumber >= 0))
            return {};

        const QString reference =
            valueAfter(u"(?:(?:%1) ?)+-?(?:no|nr|n°|nº|number|nummer|id|ref|reference|番号)?"_s.arg(quoteWord), above);
        Letterhead letterhead{vendorIn(above), hasDigit(reference) ? reference : QString(), dateIn(above, remarks)};
        std::vector<Row> kept;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (i >= at && i < end)
                kept.push_back(rows[i]);
            else if (countsOutsideTable(rows[i]))
                kept.push_back({.line = rows[i].line, .cells = {rows[i].text()}});
        }
        if (kept.size() < rows.size())
            remarks.push_back({0, u"it is read as a quote, and the text around its table (%1) is passed over"_s.arg(
                                      counted(std::ssize(rows) - std::ssize(kept), u"line"_s))});
        document.rows = std::move(kept);
        return letterhead;
    }
    return {};
}

void markAsQuoted(PartsList& list, const Letterhead& letterhead)
{
    if (list.order.reference.isEmpty())
        list.order.reference = letterhead.reference;
    for (ListEntry& entry : list.entries) {
        if (entry.purchase.vendor.isEmpty())
            entry.purchase.vendor = letterhead.vendor;
        // A configured system has one price, and its parts stand under it without any.
        if (!entry.unitPrice && list.addsUp)
            entry.unitPrice = Money{};
        if (entry.unitPrice)
            entry.priceBasis = {PriceKind::Quoted,
                                entry.priceBasis.date.isEmpty() ? letterhead.date : entry.priceBasis.date};
    }
}

} // namespace rigwright

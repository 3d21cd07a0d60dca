// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/pattern.h"
#include "core/formats/rows/readers.h"
#include "core/formats/values/label.h"

#include <algorithm>
#include <cmath>

namespace rigwright {
namespace {

/// "$1,950.00", "2 450,00 €", "EUR 540".
constexpr QStringView printedSum =
    uR"((?:(?:[A-Z]{0,2}[$€£¥₹]|[A-Z]{3}) ?)?\d+(?:[,.'’ ]\d{2,3})*(?: ?[€$£]| [A-Z]{3})?)";

constexpr qsizetype longestPrintedLine = 400; // No page is wider.

/// A row of a quote, in the order of its document's columns.
struct PrintedRow {
    QString partNumber;
    QString description;
    QString quantity;
    QString unitPrice;
    QString discount;
    QString total;

    QStringList cells() const { return {partNumber, description, quantity, unitPrice, discount, total}; }
};

/// Two sums of one row have as many decimals, so their digits alone show their ratio.
double digitsIn(QString sum)
{
    return sum.removeIf([](QChar c) { return !c.isDigit(); }).toDouble();
}

bool multipliesOut(const PrintedRow& row)
{
    const double off = QString(row.discount).remove(u'%').replace(u',', u'.').toDouble() / 100;
    const double quantity = row.quantity.toDouble();
    return quantity > 0 &&
           std::abs(quantity * digitsIn(row.unitPrice) * (1 - off) - digitsIn(row.total)) <= (off > 0 ? quantity : 0);
}

/// Takes the words of a sum off the end of `words`, if the last `count` are one.
QString takeSum(QStringList& words, qsizetype count)
{
    static const QRegularExpression sum(QRegularExpression::anchoredPattern(printedSum));
    QString text = count < words.size() ? words.last(count).join(u' ') : QString();
    if (!text.contains(sum))
        return {};
    words.resize(words.size() - count);
    return text;
}

/// Spaces part the columns and also stand in sums, so the reading is that in which quantity × price is the total.
std::optional<PrintedRow> pricedRowOf(const QString& line, bool startsWithQuantity)
{
    constexpr qsizetype mostWordsOfSum = 4;
    static const QRegularExpression percent(uR"(^\d+(?:[.,]\d+)?%$)"_s);
    static const auto unit = caseless(uR"(^(?:ea|each|pcs?|units?|stk|stück|st|x|×)\.?$)"_s);
    if (line.size() > longestPrintedLine)
        return {};
    const QStringList all = QString(line).replace(u" %"_s, u"%"_s).split(u' ');
    for (qsizetype choice = 0; choice < mostWordsOfSum * mostWordsOfSum; ++choice) {
        QStringList words = all;
        PrintedRow row{.total = takeSum(words, mostWordsOfSum - choice / mostWordsOfSum)};
        if (words.last().contains(percent) && words.size() > 1)
            row.discount = words.takeLast();
        row.unitPrice = takeSum(words, mostWordsOfSum - choice % mostWordsOfSum);
        if (words.last().contains(unit))
            words.removeLast();
        if (row.total.isEmpty() || row.unitPrice.isEmpty() || words.size() < 2)
            continue;
        // It stands before the price, or else among the first columns.
        for (const qsizetype at : startsWithQuantity ? QList<qsizetype>{0, 1, 2} : QList{words.size() - 1}) {
            row.quantity = words.value(at);
            if (multipliesOut(row)) {
                words.removeAt(at);
                row.description = words.join(u' ');
                return row;
            }
        }
    }
    return {};
}

/// "Sales tax 8.25% $57.75". Terms may be printed to the left of its label.
std::optional<PrintedRow> sumRowOf(const QString& line)
{
    static const QRegularExpression ending(
        uR"(^(?:.*?\S\s{2,})??(\pL(?:\S|\s(?!\s))*?):?\s+([-−(]?%1\)?)$)"_s.arg(printedSum));
    static const QRegularExpression money(uR"([$€£¥₹]|\d[.,]\d\d\b)"_s);
    const auto found = ending.match(line.size() > longestPrintedLine ? QString() : line.trimmed());
    if (!found.captured(2).contains(money))
        return {};
    return PrintedRow{.description = found.captured(1), .total = found.captured(2)};
}

class PrintedTable {
public:
    explicit PrintedTable(const QString& header)
        : m_header(header.simplified()),
          m_startsWithQuantity(m_header.contains(
              caseless(uR"(\b(?:qty|quantity|menge|anzahl|qté).*\b(?:desc|be[zs]|désig|item|product))"_s))),
          m_hasPartNumbers(m_header.contains(caseless(uR"(\b(?:part|sku|mpn|p/n|art|item|ré?e?f|code))"_s)))
    {
        m_rows.emplace_back(0, PrintedRow{u"Part number"_s, u"Description"_s, u"Quantity"_s, u"Unit price"_s,
                                          u"Discount"_s, u"Amount"_s});
    }

    void read(int number, const QString& line)
    {
        static const auto pageNumber = caseless(uR"(\b(?:page|seite) \d)"_s);
        const QString text = line.simplified();
        const bool mayGoOn = std::exchange(m_wrappedLines, m_wrappedLines - 1) > 0;
        if (text.isEmpty() || text == m_header || text.contains(pageNumber)) {
            m_wrappedLines = 0;
        } else if (const auto priced = pricedRowOf(text, m_startsWithQuantity)) {
            addPriced(number, *priced);
        } else if (const auto sum = sumRowOf(line)) {
            m_rows.emplace_back(number, *sum);
            m_wrappedLines = 0;
        } else if (mayGoOn) {
            m_rows.back().second.description += u' ' + text;
        } else {
            m_rows.emplace_back(number, PrintedRow{.partNumber = text});
        }
    }

    bool hasPricedRows() const { return m_priced > 0; }

    Result<void> addTo(Document& document, int headerLine) const
    {
        for (const auto& [line, row] : m_rows) {
            if (auto added = document.add({std::max(line, headerLine), Row::Type::Cells, row.cells()}); !added)
                return added;
        }
        return {};
    }

private:
    void addPriced(int number, PrintedRow row)
    {
        constexpr int mostWrappedLines = 3;
        static const QRegularExpression position(uR"(^(\d{1,3})\.? (.*))"_s);
        ++m_priced;
        if (const auto found = position.match(row.description); found.captured(1).toInt() == m_priced)
            row.description = found.captured(2);
        const QString first = row.description.section(u' ', 0, 0);
        if (const QString rest = row.description.section(u' ', 1);
            m_hasPartNumbers && isPartNumber(first) && hasLetter(rest)) {
            row.partNumber = first;
            row.description = rest;
        }
        m_rows.emplace_back(number, row);
        m_wrappedLines = mostWrappedLines;
    }

    QString m_header;
    bool m_startsWithQuantity;
    bool m_hasPartNumbers;
    std::vector<std::pair<int, PrintedRow>> m_rows; ///< By their lines.
    int m_priced = 0;
    int m_wrappedLines = 0; ///< That the last row's description may still run on for.
};

} // namespace

std::optional<Result<Document>> readPrintedTable(const QString& text)
{
    constexpr qsizetype longestLetterhead = 8000;
    static const auto header = caseless(
        uR"((?m)^(?=[^\d|,;:\t<\n]{15,300}$).*(?<!\pL)(?:qty|quantity|menge|anzahl|qté|quantité|cantidad|aantal)(?!\pL).*$)"_s);
    const auto found = header.match(text.left(longestLetterhead));
    if (!found.hasMatch())
        return {};
    const QStringList lines = text.split(u'\n');
    const int headerLine = int(QStringView(text).first(found.capturedStart()).count(u'\n')) + 1;
    PrintedTable table(found.captured());
    for (int i = headerLine; i < lines.size(); ++i)
        table.read(i + 1, lines[i]);
    if (!table.hasPricedRows())
        return {};

    static const QRegularExpression gap(uR"(\s{2,})"_s);
    Document document;
    for (int i = 0; i + 1 < headerLine; ++i) {
        if (const auto added = document.add({i + 1, Row::Type::Cells, lines[i].trimmed().split(gap)}); !added)
            return failure(added.error());
    }
    return table.addTo(document, headerLine).map([&] { return std::move(document); });
}

} // namespace rigwright

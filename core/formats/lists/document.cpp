// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/lists/document.h"

#include "core/formats/files.h"
#include "core/formats/lists/columns.h"
#include "core/formats/rows/readers.h"
#include "core/formats/values/amount.h"
#include "core/formats/values/label.h"

#include <algorithm>

namespace rigwright {
namespace {

/// How well a separator parts the first lines of a text; zero if they are no table.
int fitOf(char separator, const QStringList& lines)
{
    constexpr int headerFit = 1000;
    int parted = 0;
    for (const QString& line : lines) {
        const auto read = line.contains(QLatin1Char(separator)) ? readCsv(line, separator) : Document();
        if (!read && line.count(QLatin1Char(separator)) >= mostColumns && !line.contains(u'<'))
            return headerFit; // To be refused as the table that it is.
        if (!read || read->rows.empty())
            continue;
        const QStringList& cells = read->rows.front().cells;
        // Typed lists, Markdown tables and HTML have commas too.
        if (cells.first().contains(u'|') || cells.first().contains(u": ") || cells.first().startsWith(u'<'))
            continue;
        if (isHeader(cells))
            return headerFit + int(cells.size());
        const auto isValue = [](const QString& cell) {
            return labelFrom(cell) || (cell.size() != 3 && cell.toDouble() > 0); // Not the end of "$1,500".
        };
        parted += cells.size() > 1 && (separator != ',' || std::ranges::any_of(cells, isValue));
    }
    return 2 * parted > lines.size() ? parted : 0;
}

std::optional<char> separatorOf(const QString& text)
{
    constexpr qsizetype sampledLines = 30;
    constexpr qsizetype sampledCharacters = 20'000;
    QStringList lines = text.left(sampledCharacters).split(u'\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    lines = lines.mid(0, sampledLines);
    std::optional<char> best;
    int bestFit = 0;
    for (const char separator : {'\t', ';', ','}) {
        if (const int fit = fitOf(separator, lines); fit > bestFit) {
            best = separator;
            bestFit = fit;
        }
    }
    return best;
}

Result<Document> rowsOf(const QString& text)
{
    if (QStringView(text).trimmed().startsWith(u'<')) // A web page's styles have commas and semicolons too.
        return readMarkup(text);
    if (auto printed = readPrintedTable(text))
        return std::move(*printed);
    const auto separator = separatorOf(text);
    return separator ? readCsv(text, *separator) : readMarkup(text);
}

Result<Document> readText(QString text, const TextFilter& filter)
{
    if (text.count(u'\n') > mostLines)
        return failure(u"it has more than the limit of %1 lines"_s.arg(mostLines));
    if (const auto filtered = filter ? filter(text) : Result<void>(); !filtered)
        return failure(filtered.error());
    auto document = rowsOf(text);
    if (!document)
        return document;
    document->currency = currencyOfDocument(text);
    return document;
}

} // namespace

Result<Document> readDocument(const QByteArray& bytes, const TextFilter& filter)
{
    if (bytes.startsWith("\xd0\xcf\x11\xe0"))
        return failure(u"it is an old or encrypted Office file; save it as XLSX or CSV"_s);
    if (bytes.startsWith("%PDF"))
        return failure(u"it is a PDF; copy its text and paste that"_s);
    if (isWorkbook(bytes))
        return readXlsx(bytes, [](const Row& row) {
            return row.cells.size() > 1 && (isHeader(row.cells) || kindLabelled(row.cells.first()));
        });
    return textOf(bytes).and_then([&](QString text) { return readText(std::move(text), filter); });
}

} // namespace rigwright

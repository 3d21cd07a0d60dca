// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/files.h"
#include "core/formats/rows/readers.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csv.h>

namespace rigwright {
namespace {

struct CsvState {
    Result<Document> document;
    Row row{.line = 1, .type = Row::Type::Cells};
    bool isBetweenRows = true;
};

void onCell(void* bytes, std::size_t size, void* state)
{
    static const QRegularExpression guardedFormula(uR"(^'+[-=+@])"_s);
    QStringList& cells = static_cast<CsvState*>(state)->row.cells;
    const QString cell = QString::fromUtf8(static_cast<const char*>(bytes), qsizetype(size));
    if (cells.size() <= mostColumns || !cell.isEmpty())
        cells << (cell.startsWith(u'\'') && cell.contains(guardedFormula) ? cell.sliced(1) : cell);
}

void onRowEnd(int /*terminator*/, void* state)
{
    auto& [document, row, isBetweenRows] = *static_cast<CsvState*>(state);
    const QString first = row.cells.value(0);
    const bool isContent = !first.startsWith(u"```") && !first.startsWith(u"sep=");
    if (document && isContent) {
        if (const auto added = document->add(row); !added)
            document = failure(added.error());
    }
    row.cells.clear();
    isBetweenRows = true;
}

} // namespace

Result<Document> readCsv(const QString& text, char separator)
{
    constexpr int longestRow = 10 * longestCell;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, longestCell);

    // Fed line by line, because the library does not count them.
    CsvState state;
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (std::exchange(state.isBetweenRows, false))
            state.row.line = number;
        if (line.size() > longestRow)
            return failure(atLine(number, u"a row has at most %1 characters"_s.arg(longestRow)));
        const QByteArray bytes = line.toUtf8() + '\n';
        csv_parse(&parser, bytes.constData(), std::size_t(bytes.size()), onCell, onRowEnd, &state);
        if (!state.document)
            return state.document;
    }
    if (!state.isBetweenRows)
        return failure(atLine(state.row.line, u"a quotation mark is opened and never closed"_s));
    return std::move(state.document);
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/rows/row.h"

#include "core/formats/files.h"

#include <algorithm>

namespace rigwright {
namespace {

QString tidied(QString text)
{
    text = text.simplified().normalized(QString::NormalizationForm_C);
    return text.removeIf(
        [](QChar c) { return c.category() == QChar::Other_Control || c == u'\u200b' || c == u'\ufeff'; });
}

} // namespace

QString Row::text() const
{
    QStringList filled = cells;
    filled.removeAll(QString());
    return filled.join(u" | ");
}

Result<void> Document::add(Row row)
{
    if (row.cells.size() > mostColumns)
        return failure(atLine(row.line, u"a table has at most %1 columns"_s.arg(mostColumns)));
    for (QString& cell : row.cells) {
        if (cell.size() > longestCell)
            return failure(atLine(row.line, u"a line or a cell has at most %1 characters"_s.arg(longestCell)));
        cell = tidied(std::move(cell));
    }
    if (!row.hasStruckText() && std::ranges::all_of(row.cells, &QString::isEmpty))
        return {};
    if (std::ssize(rows) == mostLines)
        return failure(u"it has more than the limit of %1 rows"_s.arg(mostLines));
    rows.push_back(std::move(row));
    return {};
}

} // namespace rigwright

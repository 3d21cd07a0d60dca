// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/text.h"

#include <vector>

namespace rigwright {

/// Limits of any list or sheet, far above real ones.
inline constexpr int mostLines = 20'000;
inline constexpr int mostColumns = 256;
inline constexpr int longestCell = 10'000;

/// A line of a text, or a row of a table, without its markup.
struct Row {
    /// A title starts with a single "#", as a typed list's comments do.
    enum class Type { Text, Bullet, Title, Heading, Cells, HeaderCells };

    int line = 0;
    Type type = Type::Text;
    QStringList cells; ///< One, unless it is a table's row.
    int indent = 0;
    QString struck; ///< Text that is struck out, and so left out of the cells.
    QString link;   ///< The first web address that its markup leads to.

    bool hasStruckText() const { return !struck.isEmpty(); }
    bool isInTable() const { return type >= Type::Cells; }
    qsizetype filledCount() const { return cells.size() - cells.count(QString()); }
    /// The cells that are not empty, joined.
    QString text() const;
};

/// A list or a sheet, whatever its format.
struct Document {
    std::vector<Row> rows;
    QString currency; ///< Where the file names one for all its prices.
    QStringList remarks;

    /// Tidies the row's spaces and leaves it out if it is empty. A failure if it is past a limit.
    Result<void> add(Row row);
};

} // namespace rigwright

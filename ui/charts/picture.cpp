// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/charts/picture.h"

#include "ui/charts/legend.h"

#include <qcustomplot.h>

#include <numeric>

namespace rigwright::ui {

Picture pictureOf(const Table& table)
{
    constexpr int padding = 6;
    constexpr int widestCell = 280;
    const QFont bold = scaledFont(1, QFont::DemiBold);
    const QFontMetrics metrics(bold);
    std::vector<Table::Row> rows{{}};
    for (const QString& title : table.titles)
        rows.front().cells.push_back({title});
    rows.insert(rows.end(), table.rows.begin(), table.rows.end());
    std::vector<int> widths(table.titles.size());
    for (Table::Row& row : rows) {
        row.cells.resize(widths.size());
        for (std::size_t column = 0; Table::Cell & cell : row.cells) {
            cell.text = metrics.elidedText(cell.isBest ? u"★ "_s + cell.text : cell.text, Qt::ElideRight, widestCell);
            widths[column] = std::max(widths[column], metrics.horizontalAdvance(cell.text) + 3 * padding);
            ++column;
        }
    }
    const int height = metrics.height() + padding;
    const int needed = std::reduce(widths.begin(), widths.end());
    const auto scaleFor = [needed](int width) { return std::min(double(width) / needed, 1.0); };
    const auto paint = [=](QCPPainter& device, QSize size) {
        QPainter& painter = device;
        const int spare = std::max(size.width() - needed, 0) / int(widths.size());
        painter.scale(scaleFor(size.width()), scaleFor(size.width()));
        for (int top = 0; const Table::Row& row : rows) {
            int left = 0;
            for (int column = 0; const Table::Cell& cell : row.cells) {
                painter.setFont(top == 0 || cell.isBest ? bold : scaledFont(1));
                painter.setPen(cell.isBest ? lightTheme().good : lightTheme().text);
                painter.drawText(QRect(left, top, widths[column] + spare, height),
                                 (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter, cell.text);
                left += widths[column++] + spare;
            }
            top += height;
            painter.fillRect(0, top - 1, left, 1, lightTheme().border);
        }
    };
    return {[=, count = int(rows.size())](int width) { return int(std::ceil(height * count * scaleFor(width))); },
            paint};
}

} // namespace rigwright::ui

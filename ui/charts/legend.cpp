// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/charts/legend.h"

#include <QPainter>

namespace rigwright::ui {
namespace {

constexpr int inset = 6;

QFont legendFont()
{
    return scaledFont(0.88);
}

int sampleWidth(const Legend::Entry& entry)
{
    return entry.line.style() != Qt::NoPen ? 34 : entry.bar.style() != Qt::NoBrush ? 23 : 14;
}

std::vector<QRect> places(const Legend& legend, int width)
{
    const QFontMetrics metrics(legendFont());
    std::vector<QRect> all;
    QPoint next(inset, 0);
    for (const Legend::Entry& entry : legend.entries) {
        const QSize size(sampleWidth(entry) + metrics.horizontalAdvance(entry.name) + 12, metrics.height() + 2);
        if (next.x() > inset && next.x() + size.width() > width)
            next = {inset, next.y() + size.height()};
        all.emplace_back(next, size);
        next.rx() += size.width();
    }
    return all;
}

} // namespace

QColor chartColour(int index, const Theme& theme)
{
    // After Okabe and Ito, with the yellow left out and the rest tuned to each background.
    constexpr std::array<QRgb, 7> light{0x2f6fd0, 0xd55e00, 0x009e73, 0xb05c9c, 0xc98a00, 0x3aa0d8, 0x5d6675};
    constexpr std::array<QRgb, 7> dark{0x6ea0ff, 0xff8f4d, 0x35c79b, 0xdf93c6, 0xf0c04a, 0x8fd6f7, 0xaab3c2};
    return {(theme.isDark() ? dark : light)[std::size_t(index) % light.size()]};
}

int Legend::heightFor(int width) const
{
    return entries.empty() ? 0 : places(*this, width).back().bottom() + 3;
}

void Legend::paint(QPainter& painter, int width, const Theme& theme) const
{
    painter.setFont(legendFont());
    const auto all = places(*this, width);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Entry& entry = entries[i];
        const QPointF start(all[i].left(), QRectF(all[i]).center().y());
        painter.setPen(entry.line);
        painter.setBrush(entry.colour);
        if (entry.bar.style() != Qt::NoBrush) {
            painter.setPen(entry.colour);
            painter.setBrush(entry.bar);
            painter.drawRect(QRectF(start.x(), start.y() - 4, sampleWidth(entry) - 5, 8));
        } else if (entry.line.style() != Qt::NoPen) {
            painter.drawLine(start, start + QPointF(sampleWidth(entry) - 5, 0));
        } else if (entry.isDiamond) {
            painter.drawPolygon(QPolygonF({{0, 0}, {5, -5}, {10, 0}, {5, 5}}).translated(start));
        } else {
            painter.drawEllipse(start + QPointF(4, 0), 4, 4);
        }
        painter.setPen(theme.faint);
        painter.drawText(all[i].adjusted(sampleWidth(entry), 0, 0, 0), Qt::AlignVCenter, entry.name);
    }
}

} // namespace rigwright::ui

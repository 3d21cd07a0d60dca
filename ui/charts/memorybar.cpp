// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/charts/memorybar.h"

#include <QPainter>
#include <QPainterPath>

namespace rigwright::ui {

std::vector<Segment> segmentsOf(const CardMemory& memory)
{
    // The colours of Okabe and Ito, which stay apart for colour-blind readers.
    std::vector<Segment> segments{{u"weights"_s, memory.weights.value, vramColour},
                                  {u"KV cache"_s, memory.cache.value, QColor(0x56b4e9)},
                                  {u"gradients"_s, memory.gradients.value, QColor(0xe69f00)},
                                  {u"optimizer"_s, memory.optimizer.value, QColor(0xcc79a7)},
                                  {u"activations"_s, memory.activations.value, QColor(0x009e73)},
                                  {u"overhead"_s, memory.overhead.value, QColor(0x999999)},
                                  {u"reserved"_s, memory.reserved.value, QColor(0xd55e00)}};
    std::erase_if(segments, [](const Segment& segment) { return segment.size <= 0; });
    return segments;
}

void paintStackedBar(QPainter& painter, const Theme& theme, const QRectF& rect, const std::vector<Segment>& segments,
                     double capacity)
{
    double total = 0;
    for (const Segment& segment : segments)
        total += segment.size;
    const double scale = rect.width() / std::max({total, capacity, 1e-9});
    QPainterPath outline;
    outline.addRoundedRect(rect, 4, 4);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline, theme.tint(theme.faint, 0.18));
    double x = rect.left();
    for (const Segment& segment : segments) {
        painter.setClipRect(QRectF(x, rect.top() - 1, segment.size * scale, rect.height() + 2));
        painter.fillPath(outline, segment.colour);
        x += segment.size * scale;
    }
    painter.restore();
    if (total > capacity && capacity > 0)
        painter.fillRect(QRectF(rect.left() + capacity * scale - 1, rect.top() - 3, 2, rect.height() + 6), theme.text);
}

} // namespace rigwright::ui

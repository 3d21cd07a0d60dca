// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/drawing/diagram.h"

#include "ui/common/widgets.h"

namespace rigwright::ui {
namespace {

constexpr double keyHeight = 22;

} // namespace

Diagram::Diagram(const Rig& rig, const Report& report, const QRectF& area)
    : Drawing(rig, report), m_area(area.adjusted(10, 6, -10, -keyHeight))
{
}

void Diagram::setRowCount(qsizetype count)
{
    const double tallest = std::max(64.0, m_area.height() / 7);
    m_rowHeight = std::min(tallest, m_area.height() / double(std::max<qsizetype>(count, 1)));
    m_top = m_area.center().y() - m_rowHeight * double(count) / 2;
}

QRectF Diagram::cell(qsizetype firstRow, qsizetype rows, double left, double width) const
{
    const double gap = std::min(m_rowHeight * 0.06, 4.0);
    return {m_area.left() + left, m_top + m_rowHeight * double(firstRow) + gap, width,
            m_rowHeight * double(rows) - 2 * gap};
}

std::optional<Severity> Diagram::severityOf(std::optional<ItemId> id, Area area) const
{
    for (const Finding& finding : report.findings) {
        if (id && finding.severity != Severity::Note && finding.rule->area == area &&
            std::ranges::count(finding.items, *id) > 0)
            return finding.severity;
    }
    return {};
}

std::optional<ItemId> Diagram::itemAt(QPointF point) const
{
    const auto node = std::ranges::find_if(m_nodes, [&](const Node& each) { return each.rect.contains(point); });
    return node == m_nodes.end() ? std::nullopt : node->item;
}

QPolygonF Diagram::outlineOf(ItemId id) const
{
    const auto node = std::ranges::find(m_nodes, id, &Node::item);
    return node == m_nodes.end() ? QPolygonF() : QPolygonF(node->rect);
}

void Diagram::paintNodes(Pad& pad, const Emphasis& emphasis) const
{
    const Theme& theme = pad.theme;
    for (const Node& node : m_nodes) {
        const QColor colour = node.fault ? theme.of(*node.fault) : theme.good;
        pad.painter.setOpacity(node.item && node.item == emphasis.lifted ? 0.3 : 1);
        pad.box(
            node.rect,
            QPen(node.fault ? colour : theme.tint(theme.faint, 0.55), 1, node.isMissing ? Qt::DashLine : Qt::SolidLine),
            node.fault ? theme.tint(colour, 0.08) : theme.panel);
        if (node.rect.right() < m_area.right() - 1)
            paintSource(pad, node, colour);
        else
            paintRow(pad, node, colour);
    }
    pad.painter.setOpacity(1);
}

void Diagram::paintSource(Pad& pad, const Node& node, const QColor& colour) const
{
    constexpr double barRoom = 12;
    const QRectF room = node.rect.adjusted(6, 1, -6, -1);
    const QString title =
        unbroken((node.fault ? signOf(*node.fault) + u' ' : QString()) +
                 (node.title.isEmpty() ? labelWithin(*rig.find(*node.item), pad.bold, room.width()) : node.title));
    const QString details = unbroken(node.details.join(u'\n'));
    constexpr int wrapping = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRectF forTitle = QFontMetricsF(pad.bold).boundingRect(room, wrapping, title);
    const QRectF forDetails =
        details.isEmpty() ? QRectF() : QFontMetricsF(pad.small).boundingRect(room, wrapping, details);
    const double height = forTitle.height() + forDetails.height() + (node.load ? barRoom : 0);
    if (height > room.height() || std::max(forTitle.width(), forDetails.width()) > room.width()) {
        pad.lines(room, QStringList(title) + node.details, pad.theme.text, pad.theme.faint, Qt::AlignHCenter);
        return;
    }
    const double top = room.center().y() - height / 2;
    pad.painter.setFont(pad.bold);
    pad.painter.setPen(pad.theme.text);
    pad.painter.drawText(QRectF(room.left(), top, room.width(), forTitle.height()), wrapping, title);
    pad.painter.setFont(pad.small);
    pad.painter.setPen(pad.theme.faint);
    pad.painter.drawText(QRectF(room.left(), top + height - forDetails.height(), room.width(), forDetails.height()),
                         wrapping, details);
    if (node.load)
        pad.bar({room.left(), top + forTitle.height() + 4, room.width(), 5}, *node.load, colour);
}

void Diagram::paintRow(Pad& pad, const Node& node, const QColor& colour) const
{
    QRectF room = node.rect.adjusted(8, 0, -6, 0);
    const Item* item = node.item ? rig.find(*node.item) : nullptr;
    if (item && takesSlot(item->kind())) {
        pad.disc({room.left() + 6, room.center().y()}, pad.theme.text, QString::number(numberOf(item->id)));
        room.setLeft(room.left() + 20);
    }
    if (node.fault) {
        pad.text(room, signOf(*node.fault), pad.bold, colour, Qt::AlignRight);
        room.setRight(room.right() - 15);
    }
    // On one line, the first figure goes beside the name.
    const bool isLow = room.height() < pad.bold.pixelSize() * 2.2 && !node.details.isEmpty();
    if (isLow) {
        const QString figure = node.details.first().section(u" · "_s, 0, 0);
        pad.text(room, figure, pad.small, pad.theme.faint, Qt::AlignRight);
        room.setRight(room.right() - Pad::widthOf(figure, pad.small) - 6);
    }
    const QString title = node.title.isEmpty() ? labelWithin(*item, pad.bold, room.width()) : node.title;
    pad.lines(room, QStringList(title) + node.details, pad.theme.text, pad.theme.faint);
}

void Diagram::paintKey(Pad& pad, const QString& key) const
{
    // Where room is short, its first sentence does.
    const bool fits = Pad::widthOf(key, pad.small) <= m_area.width() || !key.contains(u". ");
    pad.text({m_area.left(), m_area.bottom(), m_area.width(), keyHeight},
             fits ? key : key.section(u". "_s, 0, 0) + u'.', pad.small, pad.theme.faint);
}

} // namespace rigwright::ui

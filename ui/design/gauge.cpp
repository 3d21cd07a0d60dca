// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/gauge.h"

#include "ui/common/glossary.h"
#include "ui/common/widgets.h"

#include <QPainter>

namespace rigwright::ui {

Gauge::Gauge(const QString& caption, QString help) : m_help(std::move(help))
{
    setObjectName(u"gauge"_s + caption.section(u' ', -1));
    setText(caption);
    setToolTip(toolTipOf(m_help));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFixedHeight(int(fontMetrics().height() * 6.6));
}

void Gauge::setReading(Reading reading)
{
    if (reading == m_reading)
        return;
    m_reading = std::move(reading);
    setAccessibleDescription(m_reading.figure + u". "_s + m_reading.remark);
    setToolTip(toolTipOf(u"%1\n\n%2\n\n%3"_s.arg(m_help, m_reading.remark, termsIn(m_reading.remark)).trimmed()));
    update();
}

void Gauge::paintEvent(QPaintEvent*)
{
    const Theme& theme = themeOf(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.tint(theme.accent, showsFocus(*this) ? 0.13 : underMouse() ? 0.05 : 0));
    const double line = fontMetrics().height();
    const QRectF room = QRectF(rect()).adjusted(12, line * 0.6, -2, 0);
    const auto write = [&](double top, const QString& words, const QFont& font, const QColor& colour) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(room.adjusted(0, top * line, 0, 0), Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, int(room.width()) + 1));
    };
    const bool isAmiss = m_reading.verdict >= Verdict::Warning;
    write(0, text().toUpper() + (isAmiss ? u' ' + signOf(m_reading.verdict) : QString()),
          scaledFont(0.85, QFont::DemiBold), isAmiss ? theme.of(m_reading.verdict) : theme.faint);
    const auto fitted = [&](QFont font, const QStringList& lines) {
        constexpr double smallest = 7;
        const auto overflows = [&](const QString& words) {
            return QFontMetricsF(font).horizontalAdvance(words) > room.width();
        };
        while (font.pointSizeF() > smallest && std::ranges::any_of(lines, overflows))
            font.setPointSizeF(font.pointSizeF() - 0.5);
        return font;
    };
    write(1.1, m_reading.figure, fitted(scaledFont(1.35, QFont::DemiBold), {m_reading.figure}), theme.text);

    std::vector segments = m_reading.segments;
    for (Segment& segment : segments)
        segment.colour = segment.colour.isValid() ? segment.colour : theme.of(m_reading.verdict);
    if (m_reading.capacity > 0)
        paintStackedBar(painter, theme, {room.left(), room.top() + 2.85 * line, room.width() - 10, 8}, segments,
                        m_reading.capacity);
    double top = m_reading.capacity > 0 ? 3.7 : 2.7;
    const QStringList remarks = m_reading.remark.split(u'\n');
    const QFont small = fitted(scaledFont(0.88), remarks);
    for (const QString& remark : remarks) {
        write(top, remark, small, theme.faint);
        top += 0.9;
    }
}

} // namespace rigwright::ui

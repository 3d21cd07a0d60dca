// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/charts/chart.h"

#include "ui/common/freedmemory.h"
#include "ui/common/widgets.h"

#include <QToolTip>
#include <qcustomplot.h>

namespace rigwright::ui {
namespace {

/// Free painting among the plot's layers, so that it is exported with them.
class Painting final : public QCPLayerable {
public:
    Painting(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer), m_paint(std::move(paint))
    {
    }

private:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override
    {
        painter->setRenderHint(QPainter::Antialiasing);
    }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

    std::function<void(QPainter&)> m_paint;
};

} // namespace

class Chart::Plot final : public QCustomPlot {
public:
    explicit Plot(Chart& chart) : QCustomPlot(&chart), m_chart(chart)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFocusPolicy(Qt::NoFocus);
        setPlottingHint(QCP::phFastPolylines);             // Wide pens are otherwise hundreds of times slower.
        layer(u"overlay"_s)->setMode(QCPLayer::lmLogical); // One buffer rather than two.
        new Painting(this, u"background"_s, [&chart](QPainter& painter) { chart.paintBelow(painter); });
        new Painting(this, u"legend"_s, [this](QPainter& painter) { paintAbove(painter); });
    }

private:
    void updateLayout() override
    {
        // The plot also redraws itself, as when it is resized before it is first shown.
        if (m_chart.m_isStale)
            m_chart.buildNow();
        m_chart.arrange(viewport().size(), m_chart.legendHeight(viewport().width()));
        // Twice: the ticks depend on the room, which the margins decide, which depend on the ticks.
        QCustomPlot::updateLayout();
        QCustomPlot::updateLayout();
    }

    /// Its picture takes megabytes, and is drawn anew when the chart is shown.
    void hideEvent(QHideEvent*) override
    {
        for (const auto& buffer : std::as_const(mPaintBuffers))
            buffer->setSize({1, 1});
        returnFreedMemorySoon();
    }

    void paintAbove(QPainter& painter)
    {
        m_chart.m_legend.paint(painter, viewport().width(), m_chart.theme());
        m_chart.paintAbove(painter);
        if (showsFocus(m_chart)) {
            painter.setPen(QPen(m_chart.theme().accent, 1, Qt::DotLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(viewport()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        }
    }

    Chart& m_chart;
};

Chart::Chart(QWidget* parent) : QWidget(parent), m_plot(new Plot(*this))
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QCustomPlot& Chart::plot() const
{
    return *m_plot;
}

const Theme& Chart::theme() const
{
    return m_isExporting ? lightTheme() : themeOf(palette());
}

bool Chart::isLit(const QString& key) const
{
    const auto is = [&](const QString& lit) { return !lit.isEmpty() && (key == lit || subjectOf(key) == lit); };
    return is(m_selected) || is(m_hovered);
}

void Chart::paintNotice(QPainter& painter, const QString& text) const
{
    painter.setPen(theme().faint);
    painter.setFont(scaledFont(1));
    painter.drawText(m_plot->viewport().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void Chart::setHovered(const QString& key)
{
    if (std::exchange(m_hovered, key) != key)
        redraw();
}

void Chart::setSelected(const QString& key)
{
    if (std::exchange(m_selected, key) != key)
        redraw();
}

void Chart::setZoom(Range zoom)
{
    if (std::exchange(m_zoom, zoom) != zoom)
        redraw();
}

void Chart::rebuild()
{
    m_isStale = true;
    redraw();
}

void Chart::redraw()
{
    if (isVisible())
        m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

void Chart::buildNow()
{
    m_isStale = false;
    m_plot->clearPlottables();
    m_plot->setBackground(theme().panel);
    m_legend.entries.clear();
    build();
}

QString Chart::textOf(const QString& key) const
{
    const QString text = m_toolTips && !key.isEmpty() ? m_toolTips(key) : QString();
    return text.isEmpty() && !key.isEmpty() ? describe(key) : text;
}

void Chart::hover(const QString& key, QPoint position)
{
    if (key == m_hovered)
        return;
    setHovered(key);
    // The first line is a heading. Lines are short, so none wraps.
    const QString lines = textOf(key).toHtmlEscaped();
    const QString rich =
        u"<p style='white-space:pre'><b>%1</b>\n%2</p>"_s.arg(lines.section(u'\n', 0, 0), lines.section(u'\n', 1));
    QToolTip::showText(mapToGlobal(position + QPoint(12, 4)), lines.isEmpty() ? QString() : rich, this);
    emit hoverChanged(key);
}

void Chart::select(const QString& key)
{
    setSelected(key);
    setAccessibleDescription(textOf(key));
    emit selectionChanged(key);
}

double Chart::zoomAnchor(QPoint position) const
{
    const QRect area = m_plot->axisRect()->rect();
    return std::clamp(double(position.x() - area.left()) / area.width(), 0.0, 1.0);
}

void Chart::zoomBy(double factor, QPoint position)
{
    constexpr double narrowest = 0.02;
    const double anchor = zoomAnchor(position);
    const double width = std::clamp((m_zoom.high - m_zoom.low) / factor, narrowest, 1.0);
    const double low = std::clamp(std::lerp(m_zoom.low, m_zoom.high, anchor) - anchor * width, 0.0, 1 - width);
    setZoom({low, low + width});
    emit zoomChanged(m_zoom);
}

bool Chart::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Resize:
        m_plot->setGeometry(rect());
        break;
    case QEvent::PaletteChange:
        rebuild();
        break;
    case QEvent::Show:
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        redraw();
        break;
    case QEvent::Leave:
        hover({}, {});
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void Chart::mouseMoveEvent(QMouseEvent* event)
{
    hover(keyAt(event->pos()), event->pos());
}

void Chart::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        select(keyAt(event->pos()));
}

void Chart::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const QString key = keyAt(event->pos()); !key.isEmpty() && event->button() == Qt::LeftButton)
        emit activated(key);
}

void Chart::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() == QContextMenuEvent::Mouse)
        emit menuWanted(keyAt(event->pos()), event->globalPos());
    else
        emit menuWanted(m_selected, mapToGlobal(positionOf(m_selected).value_or(rect().center())));
}

void Chart::wheelEvent(QWheelEvent* event)
{
    // A plain turn of the wheel scrolls whatever the chart is in.
    event->setAccepted(event->modifiers().testFlag(Qt::ControlModifier));
    if (event->isAccepted())
        zoomBy(std::pow(1.002, event->angleDelta().y()), event->position().toPoint());
}

void Chart::keyPressEvent(QKeyEvent* event)
{
    constexpr int page = 10;
    constexpr int all = 1'000'000;
    static const QHash<int, int> moves{{Qt::Key_Up, -1},     {Qt::Key_Left, -1},      {Qt::Key_Down, 1},
                                       {Qt::Key_Right, 1},   {Qt::Key_PageUp, -page}, {Qt::Key_PageDown, page},
                                       {Qt::Key_Home, -all}, {Qt::Key_End, all}};
    static const QHash<int, double> zooms{
        {Qt::Key_Plus, 1.5}, {Qt::Key_Equal, 1.5}, {Qt::Key_Minus, 1 / 1.5}, {Qt::Key_0, 1e-9}};
    const QStringList order = keys();
    const int key = event->key();
    if (moves.contains(key) && !order.isEmpty() && !event->modifiers().testFlag(Qt::AltModifier)) {
        select(order[std::clamp<qsizetype>(order.indexOf(m_selected) + moves[key], 0, order.size() - 1)]);
        reveal(m_selected);
        hover(m_selected, positionOf(m_selected).value_or(QPoint()));
    } else if (zooms.contains(key)) {
        zoomBy(zooms[key], positionOf(m_selected).value_or(rect().center()));
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && order.contains(m_selected)) {
        emit activated(m_selected);
    } else if (key == Qt::Key_Escape && !m_selected.isEmpty()) {
        select({});
        hover({}, {});
    } else {
        QWidget::keyPressEvent(event);
    }
}

Picture Chart::toPicture()
{
    m_isExporting = true;
    m_plot->setPlottingHint(QCP::phFastPolylines, false); // It would start the dashes anew at each point.
    buildNow();
    return {[this](int width) { return pictureHeight(width); },
            [this](QCPPainter& painter, QSize size) { m_plot->toPainter(&painter, size.width(), size.height()); }};
}

} // namespace rigwright::ui

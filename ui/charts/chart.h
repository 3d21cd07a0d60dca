// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/figures/figure.h"
#include "ui/charts/legend.h"
#include "ui/charts/picture.h"
#include "ui/common/theme.h"

#include <QWidget>

class QCustomPlot;

namespace rigwright::ui {

/// A QCustomPlot that follows the palette, with tooltips, a keyboard path, zoom and export. What can be pointed at has
/// a key. The setters emit nothing, so that charts can be linked without echoes.
class Chart : public QWidget {
    Q_OBJECT
public:
    const QString& hovered() const { return m_hovered; }
    void setHovered(const QString& key);
    const QString& selected() const { return m_selected; }
    void setSelected(const QString& key);
    /// The part of the horizontal axis that is shown, as shares of the whole.
    Range zoom() const { return m_zoom; }
    void setZoom(Range zoom);

    /// Asked for a key's plain text when it is pointed at. An empty answer leaves it to the chart.
    void setToolTips(std::function<QString(const QString&)> toolTips) { m_toolTips = std::move(toolTips); }

    /// In the order of the arrow keys.
    virtual QStringList keys() const = 0;
    /// Empty if the key is not in sight.
    virtual std::optional<QPoint> positionOf(const QString& key) const = 0;

    /// Turns it for good into a chart for paper, which is always light and reads in greyscale.
    Picture toPicture();

    QSize sizeHint() const override { return {420, 260}; }
    QSize minimumSizeHint() const override { return {200, 130}; }

signals:
    void hoverChanged(const QString& key);
    void selectionChanged(const QString& key);
    /// By a double click or Enter.
    void activated(const QString& key);
    /// The key is empty over the background.
    void menuWanted(const QString& key, QPoint globalPosition);
    void zoomChanged(rigwright::Range zoom);

protected:
    explicit Chart(QWidget* parent);

    QCustomPlot& plot() const;
    const Theme& theme() const;
    bool isExporting() const { return m_isExporting; }
    bool isLit(const QString& key) const;
    Legend& legend() { return m_legend; }
    int legendHeight(int width) const { return m_legend.heightFor(width); }
    /// Across the whole chart, in place of data.
    void paintNotice(QPainter& painter, const QString& text) const;
    /// As if the user had pointed at it.
    void hover(const QString& key, QPoint position);

    /// Calls build and draws the result; while the chart is hidden, that waits.
    void rebuild();
    void redraw();

    /// Adds the plottables to an emptied plot.
    virtual void build() = 0;
    /// Sets the margins and ranges, leaving `top` pixels to the legend.
    virtual void arrange(QSize size, int top) = 0;
    virtual void paintBelow(QPainter&) {}
    virtual void paintAbove(QPainter& painter) = 0;
    virtual QString keyAt(QPoint position) const = 0;
    virtual QString describe(const QString& key) const = 0;
    /// Brings a key that the keyboard has reached into sight.
    virtual void reveal(const QString&) {}
    /// The least that it needs on paper.
    virtual int pictureHeight(int width) const { return 280 + legendHeight(width); }
    /// Where zooming keeps still, as a share of the width.
    virtual double zoomAnchor(QPoint position) const;

    bool event(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Plot;

    void buildNow();
    void select(const QString& key);
    void zoomBy(double factor, QPoint position);
    QString textOf(const QString& key) const;

    Plot* m_plot;
    Legend m_legend;
    std::function<QString(const QString&)> m_toolTips;
    QString m_hovered;
    QString m_selected;
    Range m_zoom{0, 1};
    bool m_isStale = true;
    bool m_isExporting = false;
};

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/charts/linechart.h"

#include "ui/charts/axes.h"
#include "ui/charts/labelplacer.h"

#include <qcustomplot.h>

namespace rigwright::ui {
namespace {

constexpr double reach = 22; ///< Pixels from which a point is pointed at.

/// The range that shows the values with a little room, or the zoomed part of that.
QCPRange rangeFor(const Axis& axis, const std::vector<double>& values, Range zoom = {0, 1})
{
    if (values.empty())
        return {1, 10};
    const bool isLog = axis.scale == Scale::Logarithmic;
    const auto [least, most] = std::ranges::minmax(values);
    const bool isAnchored = !isLog && axis.startsAtZero && least >= 0;
    double low = isLog ? std::log(std::max(least, 1e-9)) : isAnchored ? 0 : least;
    double high = isLog ? std::log(std::max(most, 1e-9)) : most;
    const double room = high > low ? (isLog ? 0.1 : 0.06) * (high - low) : 0.5;
    low -= isAnchored ? 0 : room;
    high += room;
    const auto at = [&](double share) {
        return isLog ? std::exp(std::lerp(low, high, share)) : std::lerp(low, high, share);
    };
    return {at(zoom.low), at(zoom.high)};
}

QColor withAlpha(QColor colour, float alpha)
{
    colour.setAlphaF(alpha);
    return colour;
}

bool hasBand(const Series& series)
{
    return series.hasBand && series.stroke != Stroke::Dots;
}

} // namespace

void LineChart::setFigure(LineFigure figure)
{
    m_figure = std::move(figure);
    for (int index = 0; Series & series : m_figure.series) {
        series.colour = series.colour.value_or(index);
        for (int place = 0; Point & point : series.points) {
            if (point.key.isEmpty())
                point.key = u"%1.%2"_s.arg(index).arg(place);
            ++place;
        }
        ++index;
    }
    rebuild();
}

QPen LineChart::penOf(const Series& series) const
{
    // Paper may be grey, so there each colour has its own dashes too.
    static const std::array<QList<qreal>, 7> dashes{
        {{}, {7, 2, 1, 2}, {1, 1.5}, {9, 3}, {4, 1.5, 1, 1.5, 1, 1.5}, {2.5, 1.5}, {}}};
    if (series.stroke == Stroke::Dots)
        return Qt::NoPen;
    QPen pen(chartColour(*series.colour, theme()), 2, series.isDashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    if (isExporting() && !series.isDashed && m_figure.series.size() > 1)
        pen.setDashPattern(dashes[std::size_t(*series.colour) % dashes.size()]);
    return pen;
}

bool LineChart::isMinor(const Series& series) const
{
    return series.stroke == Stroke::Dots && !series.isMarked && &series != &m_figure.series.front();
}

QColor LineChart::dotColourOf(const Series& series) const
{
    return theme().tint(chartColour(*series.colour, theme()), isMinor(series) ? 0.6 : 1);
}

bool LineChart::isEmpty() const
{
    return std::ranges::all_of(m_figure.series, [](const Series& series) { return series.points.empty(); });
}

void LineChart::build()
{
    setUpAxis(*plot().xAxis, m_figure.x, theme());
    setUpAxis(*plot().yAxis, m_figure.y, theme());
    plot().xAxis->setVisible(!isEmpty());
    plot().yAxis->setVisible(!isEmpty());
    for (const Series& series : m_figure.series) {
        addSeries(series);
        if (m_figure.series.size() > 1 && !series.name.isEmpty() && !series.points.empty())
            legend().entries.push_back({series.name, dotColourOf(series), penOf(series), {}, series.isMarked});
    }
}

void LineChart::addSeries(const Series& series)
{
    const QColor colour = chartColour(*series.colour, theme());
    const auto addGraph = [&](auto valueOf) {
        QCPGraph* graph = plot().addGraph();
        for (const Point& point : series.points)
            graph->addData(point.x, valueOf(point));
        graph->setLineStyle(series.stroke == Stroke::Dots    ? QCPGraph::lsNone
                            : series.stroke == Stroke::Steps ? QCPGraph::lsStepLeft
                                                             : QCPGraph::lsLine);
        graph->setAdaptiveSampling(false);
        graph->setPen(Qt::NoPen);
        return graph;
    };
    if (hasBand(series)) {
        QCPGraph* floor = addGraph([](const Point& point) { return point.range ? point.range->low : point.y; });
        QCPGraph* band = addGraph([](const Point& point) { return point.range ? point.range->high : point.y; });
        band->setChannelFillGraph(floor);
        band->setBrush(withAlpha(colour, 0.14F));
    }
    QCPGraph* line = addGraph([](const Point& point) { return point.y; });
    line->setPen(penOf(series));
    if (series.stroke != Stroke::Line)
        line->setScatterStyle({series.isMarked ? QCPScatterStyle::ssDiamond : QCPScatterStyle::ssCircle,
                               QPen(theme().panel), dotColourOf(series), series.isMarked ? 14.0 : 8.0});
}

void LineChart::arrange(QSize, int top)
{
    std::vector<double> values;
    for (const Series& series : m_figure.series)
        std::ranges::transform(series.points, std::back_inserter(values), &Point::x);
    plot().xAxis->setRange(rangeFor(m_figure.x, values, zoom()));

    values.clear();
    for (const Series& series : m_figure.series) {
        for (const Point& point : series.points) {
            const Range span = hasBand(series) && point.range ? *point.range : Range{point.y, point.y};
            if (plot().xAxis->range().contains(point.x))
                values.insert(values.end(), {span.low, span.high});
        }
    }
    if (!values.empty())
        plot().yAxis->setRange(rangeFor(m_figure.y, values));
    plot().axisRect()->setMinimumMargins({8, top + 8, 18, 4});
}

QPointF LineChart::pixelOf(double x, double y) const
{
    return {plot().xAxis->coordToPixel(x), plot().yAxis->coordToPixel(y)};
}

bool LineChart::isInSight(const Point& point) const
{
    return plot().xAxis->range().contains(point.x) && plot().yAxis->range().contains(point.y);
}

void LineChart::paintAbove(QPainter& painter)
{
    if (isEmpty()) {
        paintNotice(painter, m_figure.emptyText);
        return;
    }
    QList<QRectF> plates;
    for (const Series& series : m_figure.series)
        paintLit(painter, series, plates);
    paintLabels(painter, plates);
}

LabelPlacer LineChart::placerAroundData() const
{
    LabelPlacer placer(QRectF(plot().axisRect()->rect()).adjusted(0, -6, 16, 0));
    for (const Series& series : m_figure.series) {
        std::optional<QPointF> last;
        for (const Point& point : series.points) {
            const QPointF here = pixelOf(point.x, point.y);
            if (series.stroke != Stroke::Line)
                placer.avoid(here);
            if (last && series.stroke != Stroke::Dots) {
                const QPointF corner = series.stroke == Stroke::Steps ? QPointF(here.x(), last->y()) : *last;
                placer.avoid(QLineF(*last, corner));
                placer.avoid(QLineF(corner, here));
            }
            last = here;
        }
    }
    return placer;
}

void LineChart::paintLabels(QPainter& painter, const QList<QRectF>& plates) const
{
    LabelPlacer placer = placerAroundData();
    painter.setFont(scaledFont(0.88));
    const QFontMetricsF metrics(painter.font());
    std::vector<std::reference_wrapper<const Series>> inTurn(m_figure.series.begin(), m_figure.series.end());
    std::ranges::stable_partition(inTurn, [](const Series& series) { return series.isMarked; });
    for (const Series& series : inTurn) {
        for (const Point& point : series.points) {
            if (point.label.isEmpty() || !isInSight(point))
                continue;
            const QSizeF size(metrics.horizontalAdvance(point.label), metrics.height() - 2);
            const QPointF here = pixelOf(point.x, point.y);
            // The points of a line matter most, so their labels may stand further off, on a thread.
            const auto place = placer.place(here, size, series.stroke == Stroke::Dots && !series.isMarked ? 0 : 48);
            if (!place)
                continue;
            // A label gives way to a plate but keeps its room, so that pointing moves no other.
            if (isLit(point.key) ||
                std::ranges::any_of(plates, [&](const QRectF& plate) { return plate.intersects(place->box); }))
                continue;
            painter.setPen(QPen(theme().faint, 0.6));
            if (place->thread)
                painter.drawLine(*place->thread);
            painter.setPen(isMinor(series) ? theme().faint : theme().text);
            painter.drawText(place->box.bottomLeft() - QPointF(0, metrics.descent() - 1), point.label);
        }
    }
}

void LineChart::paintLit(QPainter& painter, const Series& series, QList<QRectF>& plates) const
{
    for (const Point& point : series.points) {
        if (!isLit(point.key) || !isInSight(point))
            continue;
        const QPointF here = pixelOf(point.x, point.y);
        painter.setPen(QPen(theme().text, 1.5));
        if (point.range) {
            const QCPRange shown = plot().yAxis->range();
            painter.drawLine(pixelOf(point.x, std::max(point.range->low, shown.lower)),
                             pixelOf(point.x, std::min(point.range->high, shown.upper)));
        }
        painter.setBrush(chartColour(*series.colour, theme()));
        painter.drawEllipse(here, 5.5, 5.5);
        if (point.label.isEmpty())
            continue;
        // On a plate of its own, since the point may have found no room for a label.
        painter.setFont(scaledFont(0.88, QFont::DemiBold));
        QRectF plate({}, painter.fontMetrics().size(Qt::TextSingleLine, point.label) + QSize(10, 4));
        plate.moveBottomRight(here + QPointF(-4, -4));
        plate.moveTo(std::max(plate.left(), 0.0), std::max(plate.top(), 0.0));
        while (std::ranges::any_of(plates, [&](const QRectF& other) { return other.intersects(plate); }))
            plate.translate(0, plate.height() / 2);
        plates << plate;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().text);
        painter.drawRoundedRect(plate, 4, 4);
        painter.setPen(theme().panel);
        painter.drawText(plate, Qt::AlignCenter, point.label);
    }
}

QStringList LineChart::keys() const
{
    QStringList all;
    for (const Series& series : m_figure.series)
        std::ranges::transform(series.points, std::back_inserter(all), &Point::key);
    all.removeDuplicates();
    return all;
}

std::optional<QPoint> LineChart::positionOf(const QString& key) const
{
    for (const Series& series : m_figure.series) {
        const auto point = std::ranges::find(series.points, key, &Point::key);
        if (point != series.points.end() && isInSight(*point))
            return pixelOf(point->x, point->y).toPoint();
    }
    return {};
}

QString LineChart::keyAt(QPoint position) const
{
    QString nearest;
    double least = reach;
    for (const Series& series : m_figure.series) {
        for (const Point& point : series.points) {
            const double distance = QLineF(position, pixelOf(point.x, point.y)).length();
            if (distance < least && isInSight(point))
                std::tie(nearest, least) = std::pair(point.key, distance);
        }
    }
    return nearest;
}

QString LineChart::describe(const QString& key) const
{
    for (const Series& series : m_figure.series) {
        const auto point = std::ranges::find(series.points, key, &Point::key);
        if (point == series.points.end())
            continue;
        if (!point->toolTip.isEmpty())
            return point->toolTip;
        QStringList lines{point->label.isEmpty() ? series.name : point->label,
                          u"%1 %2"_s.arg(formatOn(m_figure.x, point->x), m_figure.x.title),
                          u"%1 %2"_s.arg(formatOn(m_figure.y, point->y), m_figure.y.title)};
        if (point->range)
            lines << u"likely %1 to %2"_s.arg(formatOn(m_figure.y, point->range->low),
                                              formatOn(m_figure.y, point->range->high));
        lines.removeAll(QString());
        return lines.join(u'\n');
    }
    return {};
}

} // namespace rigwright::ui

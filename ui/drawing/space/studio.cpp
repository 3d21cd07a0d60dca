// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/drawing/space/studio.h"

#include <QPainterPath>

namespace rigwright::ui {
namespace {

/// Of radius one, with the hub.
const QPolygonF& rotor()
{
    constexpr int count = 9;
    static const QPolygonF blades = [] {
        QPolygonF points;
        for (int blade = 0; blade < count; ++blade) {
            for (const auto& [radius, degrees] :
                 {std::pair{0.3, 0}, {0.62, 9}, {0.93, 27}, {0.95, 42}, {0.93, 56}, {0.62, 40}, {0.3, 30}})
                points << QLineF::fromPolar(radius, 360.0 * blade / count + degrees).p2();
        }
        return points;
    }();
    return blades;
}

} // namespace

Materials::Materials(const Theme& theme)
{
    const bool isDark = theme.isDark();
    plastic = QColor(isDark ? 0x434a58 : 0x30343e);
    metal = QColor(isDark ? 0x8892a2 : 0xb0b8c6);
    board = QColor(isDark ? 0x245c47 : 0x2f7458);
    cable = QColor(isDark ? 0x7b8596 : 0x15181d);
}

void Studio::block(const Box& box, const QColor& colour) const
{
    const bool isFlat = viewpoint.look != Look::Angle;
    const bool isDark = colour.lightness() < 110;
    const int frontAxis = camera.upAxis() == Out ? Along : Out;
    for (const int axis : {Along, Down, Out}) {
        if (const auto face = camera.faceOf(box, axis)) {
            const QColor shade = isFlat || axis == frontAxis ? colour
                                 : axis == camera.upAxis()   ? colour.lighter(isDark ? 165 : 113)
                                                             : colour.darker(isDark ? 128 : 117);
            pad.shape(face->corners(), Qt::NoPen, shade);
        }
    }
}

void Studio::onFace(const Box& box, int axis, const std::function<void(const Face&)>& draw) const
{
    if (const auto face = camera.faceOf(box, axis)) {
        const QTransform before = pad.painter.transform();
        pad.painter.setTransform(face->toPixels, true);
        draw(*face);
        pad.painter.setTransform(before);
    }
}

void Studio::writeOn(const Box& box, int axis, const std::function<void(const QRectF&)>& write, bool mayTurn) const
{
    constexpr double steepest = 0.7;
    constexpr double slopeStep = 0.01; // Each slope has its own glyphs, which a turn would otherwise draw anew.
    const auto face = camera.faceOf(box, axis);
    if (!face)
        return;
    const QPolygonF corners = face->corners();
    QPointF across = corners[1] - corners[0];
    QPointF upright = corners[3] - corners[0];
    if (std::abs(upright.x()) > std::abs(across.x()))
        std::swap(across, upright);
    QSizeF size(std::abs(across.x()), std::abs(upright.y()));
    if (std::abs(upright.x()) > 1 || std::abs(across.y()) > steepest * size.width() || size.width() < 1)
        return;

    const QPointF centre = (corners[0] + corners[2]) / 2;
    QTransform toPixels(1, std::round(across.y() / across.x() / slopeStep) * slopeStep, 0, 1, centre.x(), centre.y());
    if (mayTurn && size.height() > 1.5 * size.width()) {
        toPixels.rotate(-90);
        size.transpose();
    }
    const QRectF room(QPointF(-size.width() / 2, -size.height() / 2), size);
    const QTransform before = pad.painter.transform();
    pad.painter.setTransform(toPixels, true);
    write(room);
    pad.painter.setTransform(before);
}

void Studio::fans(const QRectF& rect, int count, const QColor& well, const QColor& blades) const
{
    const bool isWide = rect.width() >= rect.height();
    const double pitch = (isWide ? rect.width() : rect.height()) / count;
    const double radius = std::min(pitch, isWide ? rect.height() : rect.width()) * 0.46;
    pad.painter.setPen(Qt::NoPen);
    for (int i = 0; i < count; ++i) {
        const double offset = pitch * (i - (count - 1) / 2.0);
        const QPointF centre = rect.center() + (isWide ? QPointF(offset, 0) : QPointF(0, offset));
        pad.painter.setBrush(well);
        pad.painter.drawEllipse(centre, radius, radius);
        pad.painter.setBrush(blades);
        pad.painter.drawPolygon(QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(rotor()));
    }
}

void Studio::fins(const QRectF& rect, double pitch, const QColor& colour, Qt::Orientation orientation) const
{
    const bool isVertical = orientation == Qt::Vertical;
    const double length = isVertical ? rect.width() : rect.height();
    const int count = std::max(1, int(length / std::max(pitch, 4 / camera.scale())));
    QList<QLineF> lines;
    for (int i = 0; i < count; ++i) {
        const double at = length * (i + 0.5) / count;
        lines << (isVertical ? QLineF(at, 0, at, rect.height()) : QLineF(0, at, rect.width(), at))
                     .translated(rect.topLeft());
    }
    pad.painter.setPen(QPen(colour, 0));
    pad.painter.drawLines(lines);
}

void Studio::curve(const std::array<Point3, 4>& points, const QColor& colour, double millimetres,
                   Qt::PenStyle style) const
{
    QPainterPath path(camera(points[0]));
    path.cubicTo(camera(points[1]), camera(points[2]), camera(points[3]));
    pad.painter.strokePath(path, QPen(colour, std::max(1.5, millimetres * camera.scale()), style, Qt::FlatCap));
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/steering.h"

#include "ui/drawing/space/camera.h"

namespace rigwright::ui {
namespace {

QPointF shareOf(QPointF pixels, QSizeF picture)
{
    return {pixels.x() / picture.width(), pixels.y() / picture.height()};
}

/// The rig never leaves the picture.
Viewpoint panned(Viewpoint viewpoint, QPointF pan)
{
    const double most = (viewpoint.zoom - 1) / 2;
    viewpoint.pan = {std::clamp(pan.x(), -most, most), std::clamp(pan.y(), -most, most)};
    return viewpoint;
}

} // namespace

Viewpoint dragged(Viewpoint viewpoint, QPointF pixels, QSizeF picture, bool lies, bool pans)
{
    constexpr double degreesAPixel = 0.35;
    if (pans || viewpoint.look != Look::Angle)
        return panned(viewpoint, viewpoint.pan + shareOf(pixels, picture));
    viewpoint.turn = Camera::bounded(viewpoint.turn + QPointF(-pixels.x(), pixels.y()) * degreesAPixel, lies);
    return viewpoint;
}

Viewpoint zoomed(Viewpoint viewpoint, double steps, QPointF point, QSizeF picture)
{
    constexpr double step = 1.2;
    constexpr double closest = 5;
    const double before =
        std::exchange(viewpoint.zoom, std::clamp(viewpoint.zoom * std::pow(step, steps), 1.0, closest));
    const QPointF fixed = shareOf(point, picture) - QPointF(0.5, 0.5);
    return panned(viewpoint, fixed + (viewpoint.pan - fixed) * viewpoint.zoom / before);
}

std::optional<Viewpoint> steered(const Viewpoint& viewpoint, int key, QSizeF picture, bool lies)
{
    constexpr double stride = 30;
    const auto along = [&](int back, int forth) { return key == forth ? 1 : key == back ? -1 : 0; };
    if (!viewpoint.isToScale())
        return {};
    if (key == Qt::Key_Home)
        return straightened(viewpoint);
    if (const int steps = along(Qt::Key_Minus, Qt::Key_Plus) + along(Qt::Key_Underscore, Qt::Key_Equal); steps != 0)
        return zoomed(viewpoint, steps, {picture.width() / 2, picture.height() / 2}, picture);
    const QPointF way(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_PageDown, Qt::Key_PageUp));
    return way.isNull() ? std::nullopt : std::optional(dragged(viewpoint, way * stride, picture, lies, false));
}

Viewpoint straightened(const Viewpoint& viewpoint)
{
    return {viewpoint.look, viewpoint.overlays};
}

} // namespace rigwright::ui

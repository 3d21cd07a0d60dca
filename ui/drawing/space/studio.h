// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/drawing/drawing.h"
#include "ui/drawing/space/camera.h"

namespace rigwright::ui {

/// The colours of things. Those of dark parts are lighter on a dark page, so that they stand out from it.
struct Materials {
    QColor plastic;
    QColor metal;
    QColor board;
    QColor cable;
    QColor memory{0x2b4666};
    QColor print{0xf4f6f9}; ///< Text on plastic.
    QColor faintPrint{0xb9c1cf};

    explicit Materials(const Theme& theme);
};

/// What the painters of the looks to scale work with: boxes, and flat drawings on their faces.
struct Studio {
    Pad& pad;
    const Camera& camera;
    const Drawing& drawing;
    const Viewpoint& viewpoint;
    const Materials materials{pad.theme};

    void block(const Box& box, const QColor& colour) const;
    /// Runs `draw` in the millimetres of a face, if it is seen.
    void onFace(const Box& box, int axis, const std::function<void(const Face&)>& draw) const;
    /// Runs `write` with room in pixels that lies on a face, and reads from the left or, if it is narrow, upwards.
    void writeOn(const Box& box, int axis, const std::function<void(const QRectF&)>& write, bool mayTurn = false) const;

    /// Within onFace(): that many fans along a rectangle's longer side.
    void fans(const QRectF& rect, int count, const QColor& well, const QColor& blades) const;
    /// Within onFace(): bars across a rectangle's width, or else its height.
    void fins(const QRectF& rect, double pitch, const QColor& colour, Qt::Orientation orientation = Qt::Vertical) const;
    /// A cable or a tube, as a Bézier curve through space.
    void curve(const std::array<Point3, 4>& points, const QColor& colour, double millimetres,
               Qt::PenStyle style = Qt::SolidLine) const;
};

} // namespace rigwright::ui

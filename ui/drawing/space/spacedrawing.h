// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/drawing/drawing.h"
#include "ui/drawing/space/camera.h"

namespace rigwright::ui {

struct Studio;

/// The Angle, Side and Top looks: the rig's layout, projected.
class SpaceDrawing : public Drawing {
public:
    enum class Extent { Rig, Board };

    SpaceDrawing(const Rig& rig, const Report& report, const Viewpoint& viewpoint, const QRectF& area,
                 Extent extent = Extent::Rig);

    void paint(Pad& pad, const Emphasis& emphasis) const override;
    void paintMarks(Pad& pad, const Emphasis& emphasis) const override;
    std::optional<ItemId> itemAt(QPointF point) const override;
    QPolygonF outlineOf(ItemId id) const override;
    std::optional<Target> targetOf(const Box& box, std::optional<int> connector) const override;
    bool holds(QPointF point) const override;

private:
    /// A solid, or else a bar of the frame.
    struct Piece {
        Box box;
        const Solid* solid = nullptr;
    };

    Box bounds() const;
    /// What the picture has no room to name.
    QStringList key() const;
    /// Whether it is left out, as it would hide the cards from above.
    bool isCutAway(const Solid& solid) const;
    void sortBackToFront(const std::vector<Piece>& pieces);
    void paintPieces(const Studio& studio, const Emphasis& emphasis) const;

    Viewpoint m_viewpoint;
    Extent m_extent;
    QStringList m_key;
    Camera m_camera;
    std::vector<Piece> m_pieces; ///< Back to front.
};

} // namespace rigwright::ui

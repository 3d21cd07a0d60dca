// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/layout/layout.h"
#include "ui/common/viewpoint.h"
#include "ui/drawing/pad.h"

#include <memory>

namespace rigwright::ui {

/// Where a dragged part may land, in a picture.
struct Target {
    QPolygonF outline;
    QLineF spine;  ///< What a dragged part is drawn towards.
    QPointF badge; ///< Where its sign stands.
};

struct Emphasis {
    std::optional<ItemId> selected;
    std::optional<ItemId> lifted; ///< It is being dragged.
};

/// One look of a rig, laid out in pixels. It points into the rig and the report, which must outlive it.
class Drawing {
public:
    virtual ~Drawing() = default;
    Q_DISABLE_COPY_MOVE(Drawing)

    virtual void paint(Pad& pad, const Emphasis& emphasis) const = 0;
    /// Findings and sizes, which go over everything else.
    virtual void paintMarks(Pad& /*pad*/, const Emphasis& /*emphasis*/) const {}
    /// The foremost one.
    virtual std::optional<ItemId> itemAt(QPointF point) const = 0;
    /// Empty if this look does not show it.
    virtual QPolygonF outlineOf(ItemId id) const = 0;
    /// For a part that would take that box, plugged into that connector. Empty if this look does not show the place.
    virtual std::optional<Target> targetOf(const Box& box, std::optional<int> connector) const = 0;
    /// Whether a part that is let go there stays in the rig.
    virtual bool holds(QPointF point) const = 0;

    const Rig& rig;
    const Report& report;
    const Layout layout;

    /// The cards and network cards as they stand, from the CPU's end; those without a place last.
    const std::vector<ItemId>& cards() const { return m_cards; }
    /// From one, the same in every look.
    int numberOf(ItemId card) const;
    /// The card that stands in a slot or reaches over it; null if there is none.
    const Solid* cardOver(const Connector& slot) const;
    /// The gravest warning or error of that area that is mostly that item's fault.
    const Finding* faultOf(ItemId id, Area area) const;

protected:
    Drawing(const Rig& rig, const Report& report);

private:
    std::vector<ItemId> m_cards;
};

std::unique_ptr<Drawing> drawingOf(const Rig& rig, const Report& report, const Viewpoint& viewpoint,
                                   const QRectF& area);

/// What a short single-slot card would take there.
Box roomOfPosition(int position);

/// "PCIe 4.0 ×16 · CPU · 350 W · blower".
QString describeCard(const Item& item, const CardReport* report);

/// A line each for its name, its figures, its place and what it gets there.
QString describeItem(const Rig& rig, const Report& report, ItemId id);

/// "Upright", "In a spare bracket": what a card's place is called where it is offered.
QString nameOfPlace(Place place);

/// The first that is not too wide of the item's label, the label without its maker, its chip, and the chip's number.
QString labelWithin(const Item& item, const QFont& font, double width);

} // namespace rigwright::ui

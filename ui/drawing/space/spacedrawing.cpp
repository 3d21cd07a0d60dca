// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/drawing/space/spacedrawing.h"

#include "core/parts/summary.h"
#include "ui/drawing/space/painters.h"

namespace rigwright::ui {
namespace {

using Shape = Solid::Shape;

constexpr double keyLineHeight = 17;

/// Room is left at the sides for the arrows and the brackets' numbers, and below for the key.
QRectF roomWithin(const QRectF& area, qsizetype keyLines)
{
    const double side = keyLines > 0 ? area.width() * 0.06 : 0;
    return area.adjusted(side, 8, -side, -12 - keyLineHeight * double(keyLines));
}

bool isFlat(const Solid& solid)
{
    return solid.shape == Shape::Board || solid.shape == Shape::Connector || solid.shape == Shape::Drive;
}

} // namespace

SpaceDrawing::SpaceDrawing(const Rig& rig, const Report& report, const Viewpoint& viewpoint, const QRectF& area,
                           Extent extent)
    : Drawing(rig, report),
      m_viewpoint(viewpoint),
      m_extent(extent),
      m_key(extent == Extent::Rig ? key() : QStringList()),
      m_camera(viewpoint, layout.lies(), bounds(), roomWithin(area, m_key.size()))
{
    std::vector<Piece> pieces;
    for (const Solid& solid : layout.solids) {
        if (solid.shape != Shape::Cable && !isCutAway(solid))
            pieces.push_back({solid.box, &solid});
    }
    // The risers are drawn once the board is.
    std::ranges::stable_partition(pieces, [](const Piece& piece) { return isFlat(*piece.solid); });
    for (const Box& bar : barsOf(layout))
        pieces.push_back({bar});
    sortBackToFront(pieces);
}

Box SpaceDrawing::bounds() const
{
    if (m_extent == Extent::Board)
        return layout.solids.front().box;
    Box all = layout.bounds();
    if (isTowerFromAbove(layout, m_viewpoint)) { // So flat a picture fills the width, and its arrows need room.
        all.low[Along] -= 35;
        all.high[Along] += 15;
    }
    for (const Box& bar : barsOf(layout))
        all = all | bar;
    return all;
}

QStringList SpaceDrawing::key() const
{
    const Item* box = rig.housing();
    const Item* board = rig.boardItem();
    QStringList lines{box ? box->label() : u"No case chosen"_s};
    if (board && board != box)
        lines.first() += u" · "_s + board->label() + (rig.hasKnownBoard() ? QString() : u" (ATX assumed)"_s);
    else if (!board)
        lines.first() += u" · no board chosen"_s;
    if (layout.isUnified || layout.hasBays)
        lines.first() += layout.isTypical ? u" · drawn as a typical one"_s : u" · the inside is schematic"_s;
    else if (layout.isTypical || std::ranges::any_of(layout.solids, [](const Solid& solid) {
                 return solid.isTypical && solid.shape == Shape::Card;
             }))
        lines.first() += u" · dashed sizes are typical"_s;
    if (layout.isUnified)
        return {rig.machine()->gpu->name() + u" · "_s + summaryOf(*box->part), lines.first()};
    if (!layout.lies() || m_viewpoint.look == Look::Top)
        return lines;

    QStringList runs;
    for (auto first = cards().begin(); first != cards().end();) {
        const QString& label = rig.find(*first)->label();
        const auto end = std::find_if(first, cards().end(), [&](ItemId id) { return rig.find(id)->label() != label; });
        runs << (end - first > 1 ? u"%1–%2"_s.arg(numberOf(*first)).arg(numberOf(end[-1]))
                                 : QString::number(numberOf(*first))) +
                    u": "_s + label;
        first = end;
    }
    constexpr qsizetype runsALine = 2;
    for (qsizetype i = 0; i < runs.size(); i += runsALine)
        lines.insert(lines.size() - 1, runs.mid(i, runsALine).join(u" · "));
    return lines;
}

bool SpaceDrawing::isCutAway(const Solid& solid) const
{
    if (m_extent == Extent::Board)
        return solid.shape == Shape::Supply;
    return isTowerFromAbove(layout, m_viewpoint) && !cards().empty() && solid.shape != Shape::Card &&
           (solid.shape == Shape::Supply || solid.box.high[Down] <= topOfPosition(1));
}

void SpaceDrawing::sortBackToFront(const std::vector<Piece>& pieces)
{
    std::vector<QRectF> seen;
    std::ranges::transform(pieces, std::back_inserter(seen),
                           [&](const Piece& piece) { return m_camera.boundsOf(piece.box); });
    std::vector<bool> isTaken(pieces.size());
    const std::function<void(std::size_t)> take = [&](std::size_t index) {
        isTaken[index] = true;
        for (std::size_t other = 0; other < pieces.size(); ++other) {
            if (!isTaken[other] && seen[other].intersects(seen[index]) &&
                m_camera.isBehind(pieces[other].box, pieces[index].box))
                take(other);
        }
        m_pieces.push_back(pieces[index]);
    };
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (!isTaken[index])
            take(index);
    }
}

void SpaceDrawing::paintPieces(const Studio& studio, const Emphasis& emphasis) const
{
    auto flatsLeft =
        std::ranges::count_if(m_pieces, [](const Piece& piece) { return piece.solid && isFlat(*piece.solid); });
    for (const auto& [box, solid] : m_pieces) {
        studio.pad.painter.setOpacity(solid && solid->item && solid->item == emphasis.lifted ? 0.25 : 1);
        if (solid)
            paintSolid(studio, *solid);
        else
            studio.block(box, studio.materials.metal);
        if (solid && isFlat(*solid) && --flatsLeft == 0)
            paintRisers(studio);
    }
    studio.pad.painter.setOpacity(1);
    // From above, one card hides the rest, so the selected one is brought to the top.
    const Solid* selected = emphasis.selected ? layout.solidOf(*emphasis.selected) : nullptr;
    if (selected && selected->shape == Shape::Card && m_viewpoint.look == Look::Top && !emphasis.lifted)
        paintSolid(studio, *selected);
}

void SpaceDrawing::paint(Pad& pad, const Emphasis& emphasis) const
{
    const Studio studio{pad, m_camera, *this, m_viewpoint};
    if (m_extent == Extent::Board) {
        paintPieces(studio, emphasis);
        return;
    }
    const Case* box = rig.enclosure();
    const bool isWhole = !isTowerFromAbove(layout, m_viewpoint);
    const bool areCablesBehind = layout.lies()
                                     ? m_camera.towards(Along) <= 0
                                     : m_camera.towards(Along) < 0 || (box && box->supplyPlace == SupplyPlace::Behind);
    paintCaseBack(studio);
    // A server's supplies feed a board of its own, not the cards.
    const bool showsCables = isWhole && m_viewpoint.overlays.cables && !layout.hasBays;
    if (showsCables && areCablesBehind)
        paintPowerCables(studio);
    paintPieces(studio, emphasis);
    if (isWhole)
        paintTubes(studio);
    if (showsCables && !areCablesBehind)
        paintPowerCables(studio);
    paintCaseFront(studio);
    if (m_viewpoint.overlays.air)
        paintAir(studio);

    if (m_viewpoint.zoom > 1) // The rig reaches over the key.
        return;
    QRectF line(pad.area.left() + 10, pad.area.bottom() - keyLineHeight * double(m_key.size()), pad.area.width() - 20,
                keyLineHeight);
    for (const QString& text : m_key) {
        pad.text(line, text, pad.small, pad.theme.faint, Qt::AlignHCenter);
        pad.reserve(line);
        line.translate(0, keyLineHeight);
    }
}

void SpaceDrawing::paintMarks(Pad& pad, const Emphasis& emphasis) const
{
    const Studio studio{pad, m_camera, *this, m_viewpoint};
    paintFindings(studio);
    paintClearances(studio, emphasis.selected);
}

std::optional<ItemId> SpaceDrawing::itemAt(QPointF point) const
{
    const auto isAt = [&](const Box& box) { return m_camera.outlineOf(box).containsPoint(point, Qt::OddEvenFill); };
    for (const auto& [box, solid] : m_pieces | std::views::reverse) {
        if (solid && solid->item && isAt(box))
            return solid->item;
    }
    const Item* box = rig.housing();
    return box && isAt(layout.shell) ? std::optional(box->id) : std::nullopt;
}

QPolygonF SpaceDrawing::outlineOf(ItemId id) const
{
    if (rig.housing() && rig.housing()->id == id)
        return m_camera.outlineOf(layout.shell);
    const Solid* solid = layout.solidOf(id);
    return solid ? m_camera.outlineOf(solid->box) : QPolygonF();
}

std::optional<Target> SpaceDrawing::targetOf(const Box& box, std::optional<int> connector) const
{
    if (connector && isTowerFromAbove(layout, m_viewpoint))
        return {};
    const int axis = box.size(Down) > box.size(Along) ? Down : Along;
    const Point3 middle = with(box.centre(), Out, box.high[Out]);
    const QLineF spine(m_camera(with(middle, axis, box.low[axis])), m_camera(with(middle, axis, box.high[axis])));
    const bool isAtBracket = connector && box.low[Along] == 0;
    return Target{m_camera.outlineOf(box), spine,
                  isAtBracket ? m_camera(with(with(middle, Along, -14), Down, box.low[Down] + 10)) : spine.center()};
}

bool SpaceDrawing::holds(QPointF point) const
{
    return m_camera.boundsOf(bounds()).contains(point);
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/drawing/space/painters.h"

namespace rigwright::ui {
namespace {

constexpr double barWidth = 14;

bool hasShell(const Layout& layout)
{
    return layout.type != CaseClass::Frame && layout.type != CaseClass::Bench;
}

/// On a dark page the walls stay well darker than the dark parts before them.
QColor wallShade(const Theme& theme, double strength)
{
    return theme.tint(theme.faint, theme.isDark() ? strength / 3 : strength);
}

/// A box's wall that is farthest from the viewer, as a flat box.
Box farWall(const Camera& camera, Box box, int axis)
{
    box.low[axis] = box.high[axis] = (camera.towards(axis) >= 0 ? box.low : box.high)[axis];
    return box;
}

void paintShadow(const Studio& studio, Box ground)
{
    constexpr double spread = 16;
    const int up = studio.camera.upAxis();
    const double level = up == Out ? ground.low[Out] : ground.high[Down];
    for (const int axis : {Along, Down, Out}) {
        ground.low[axis] = axis == up ? level : ground.low[axis] - spread;
        ground.high[axis] = axis == up ? level : ground.high[axis] + spread;
    }
    studio.pad.shape(studio.camera.outlineOf(ground), Qt::NoPen, studio.pad.theme.background.darker(106));
}

/// No sheet gives a case's fans. These only say which way its air goes, so they are flat and faint.
void paintCaseFans(const Studio& studio)
{
    constexpr double fanSize = 140;
    const Layout& layout = studio.drawing.layout;
    const Theme& theme = studio.pad.theme;
    const auto draw = [&](const Face& face) {
        studio.fans(face.rect(), std::max(1, int(face.size.width() / std::min(fanSize, face.size.height()))),
                    wallShade(theme, 0.3), wallShade(theme, 0.1));
    };
    const Box& room = layout.room;
    if (drawsAirInFront(studio.drawing))
        studio.onFace({{room.high[Along], room.low[Down] + 10, 10},
                       {room.high[Along], layout.shell.high[Down] - 10, room.high[Out] - 10}},
                      Along, draw);
    if (room.high[Out] > fanSize)
        studio.onFace({{0, 5, 42}, {0, 145, std::min(room.high[Out] - 4, 42 + fanSize)}}, Along, draw);
}

void paintBrackets(const Studio& studio)
{
    const Layout& layout = studio.drawing.layout;
    Pad& pad = studio.pad;
    const double top = std::min(112.0, layout.room.high[Out] - 4);
    double tallest = top;
    for (const Solid& solid : layout.solids)
        tallest = std::max(tallest, solid.shape == Solid::Shape::Card ? solid.box.high[Out] : 0);
    const QLineF pitch(studio.camera({}), studio.camera({0, slotPitch.value, 0}));
    const int step = pitch.length() < 4 ? 0 : int(std::ceil(pad.small.pixelSize() / pitch.length()));
    for (int position = 1; position <= layout.brackets; ++position) {
        const double down = topOfPosition(position);
        if (const auto face = studio.camera.faceOf({{0, down + 3, cardFoot}, {0, down + 17, top}}, Along))
            pad.shape(face->corners(), Qt::NoPen, pad.theme.tint(pad.theme.faint, 0.32));
        if (!layout.lies() && step > 0 && (position - 1) % step == 0) {
            const double edge = studio.camera.towards(Along) >= 0 ? tallest + 4 : layout.shell.low[Out];
            const QRectF number(studio.camera({0, down + 10, edge}) - QPointF(21, 7), QSizeF(18, 14));
            pad.text(number, QString::number(position), pad.small, pad.theme.faint, Qt::AlignRight);
        }
    }
}

} // namespace

std::vector<Box> barsOf(const Layout& layout)
{
    if (hasShell(layout))
        return {};
    Box held = layout.shell;
    for (const Solid& solid : layout.solids) {
        if (solid.place == Place::Rail)
            held = held | solid.box;
    }
    const double floor = held.low[Out];
    if (layout.type == CaseClass::Bench)
        return {{{-8, held.low[Down] - 8, floor - 6}, {held.high[Along] + 8, held.high[Down] + 8, floor}}};

    const double rail = layout.railHeight.value_or(170);
    const double left = held.low[Down] - 8;
    const double right = held.high[Down] + 8;
    const double back = held.high[Along];
    std::vector<Box> bars;
    for (const double along : {-barWidth, back}) {
        const double top = along < 0 ? rail + 4 : rail;
        bars.push_back({{along, left, floor - barWidth}, {along + barWidth, right, floor}});
        for (const double down : {left - barWidth, right})
            bars.push_back({{along, down, floor - barWidth}, {along + barWidth, down + barWidth, top}});
    }
    for (const double down : {left - barWidth, right}) {
        for (const double height : {floor, rail})
            bars.push_back({{0, down, height - barWidth}, {back, down + barWidth, height}});
    }
    // The cards' brackets are screwed to the first, and their bodies rest on the second.
    bars.push_back({{-barWidth, left, rail + 4 - barWidth}, {0, right, rail + 4}});
    bars.push_back({{205, left, rail - 10}, {205 + barWidth, right, rail}});
    return bars;
}

bool drawsAirInFront(const Drawing& drawing)
{
    const Case* box = drawing.rig.enclosure();
    return drawing.layout.hasWalls && !(box && box->mountAt(Place::Upright));
}

void paintCaseBack(const Studio& studio)
{
    const Layout& layout = studio.drawing.layout;
    const Theme& theme = studio.pad.theme;
    Box whole = layout.shell;
    for (const Box& bar : barsOf(layout))
        whole = whole | bar;
    if (studio.viewpoint.look == Look::Angle)
        paintShadow(studio, whole);
    if (!hasShell(layout))
        return;
    for (const int axis : {Along, Down, Out}) {
        if (const auto wall = studio.camera.faceOf(farWall(studio.camera, whole, axis), axis))
            studio.pad.shape(wall->corners(), QPen(theme.tint(theme.faint, 0.35), 0),
                             wallShade(theme, std::array{0.17, 0.21, 0.12}[axis]));
    }
    if (layout.hasWalls && !layout.isUnified && !layout.hasBays)
        paintCaseFans(studio);
    paintBrackets(studio);
}

void paintCaseFront(const Studio& studio)
{
    const Layout& layout = studio.drawing.layout;
    if (!hasShell(layout) || !layout.hasWalls)
        return;
    QColor colour = studio.pad.theme.faint;
    colour.setAlphaF(0.55F);
    for (const int axis : {Along, Down, Out}) {
        if (const auto wall = studio.camera.faceOf(layout.shell, axis))
            studio.pad.shape(wall->corners(), QPen(colour, 1, layout.isTypical ? Qt::DashLine : Qt::SolidLine));
    }
}

} // namespace rigwright::ui

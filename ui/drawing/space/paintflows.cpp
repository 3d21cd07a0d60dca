// SPDX-License-Identifier: GPL-3.0-or-later
// What runs between the solids: risers, tubes, power cables and air.
#include "ui/drawing/space/painters.h"

namespace rigwright::ui {
namespace {

using Shape = Solid::Shape;

/// Its start and its end.
std::optional<std::pair<Point3, Point3>> exhaustOf(const Solid& card, CoolerType cooler, bool lies, double scale)
{
    constexpr double length = 34;
    const Box& box = card.box;
    const Point3 edge{box.high[Along] + 9, box.centre()[Down], box.high[Out] + (card.place == Place::Rail ? 10 : 0)};
    if (card.place == Place::Loose || card.place == Place::Upright || card.place == Place::BuiltIn)
        return {};
    switch (cooler) {
    case CoolerType::Blower:
    case CoolerType::Passive: { // Out through the bracket, clear of what is written on it.
        const Point3 grille = lies ? with(edge, Out, box.low[Out] + 16) : edge;
        constexpr double pixelsOfNumbers = 22;
        const double start = std::max(0.9 * length, lies ? 0 : pixelsOfNumbers / scale);
        return std::pair(with(grille, Along, -start), with(grille, Along, -start - length));
    }
    case CoolerType::FlowThrough: // Through the card, onto the one above.
        return card.place == Place::Vertical
                   ? std::nullopt
                   : std::optional(std::pair(moved(edge, Down, length / 2), moved(edge, Down, -length / 2)));
    case CoolerType::OpenAir: // Back into the case.
        return std::pair(edge, moved(moved(edge, Along, length * 0.7), Down, -length / 3));
    case CoolerType::Hybrid:
    case CoolerType::WaterBlock:
        break;
    }
    return {};
}

} // namespace

void paintRisers(const Studio& studio)
{
    const Theme& theme = studio.pad.theme;
    for (const Ribbon& ribbon : studio.drawing.layout.ribbons) {
        const Place place = studio.drawing.layout.solidOf(ribbon.card)->place;
        const double slack = std::min(distanceBetween(ribbon.from, ribbon.to) * 0.4, 90.0);
        const Point3 arrival = place == Place::Upright    ? moved(moved(ribbon.to, Along, -slack / 2), Down, slack)
                               : place == Place::Vertical ? moved(ribbon.to, Down, slack / 2)
                               : place == Place::Rail     ? moved(ribbon.to, Out, -slack)
                                                          : moved(ribbon.to, Down, -slack);
        studio.curve({ribbon.from, moved(ribbon.from, Out, slack), arrival, ribbon.to},
                     ribbon.isTooShort ? theme.error : darkTheme().accent.darker(115), 7,
                     ribbon.isTooShort ? Qt::DotLine : Qt::SolidLine);
    }
}

void paintTubes(const Studio& studio)
{
    const Layout& layout = studio.drawing.layout;
    for (const Solid& radiator : layout.solids) {
        const Solid* pump = radiator.shape == Shape::Radiator ? layout.solidOf(*radiator.item) : nullptr;
        if (!pump || pump == &radiator)
            continue;
        const Point3 from{pump->box.high[Along], pump->box.centre()[Down], pump->box.high[Out] - 8};
        Point3 to = moved(from, Along, 90);
        for (const int axis : {Along, Down, Out})
            to[axis] = std::min(std::max(to[axis], radiator.box.low[axis] + 6), radiator.box.high[axis] - 6);
        for (const double side : {-6, 6}) {
            const Point3 start = moved(from, Down, side);
            const Point3 end = moved(to, Along, side);
            studio.curve({start, moved(start, Along, 70 + side),
                          with(moved(end, Out, 30), Down, (start[Down] + end[Down]) / 2), end},
                         studio.materials.plastic.lighter(170), 7);
        }
    }
}

/// One for each card, each outside the one before, so that none crosses another. The Power look has every plug.
void paintPowerCables(const Studio& studio)
{
    const Layout& layout = studio.drawing.layout;
    double reach = 0;
    for (const ItemId id : studio.drawing.cards()) {
        if (const Solid& card = *layout.solidOf(id); card.place != Place::Loose && card.place != Place::Upright)
            reach = std::max(reach, card.box.high[Along]);
    }
    int count = 0;
    for (const ItemId id : studio.drawing.cards() | std::views::reverse) {
        const CardReport* card = studio.drawing.report.card(id);
        const Solid* supply = card && card->supply ? layout.solidOf(*card->supply) : nullptr;
        const Solid& solid = *layout.solidOf(id);
        const auto* facts = studio.drawing.rig.find(id)->part->as<Card>();
        if (!supply || solid.place == Place::Loose || (facts->plugs && facts->plugs->empty()))
            continue;
        const Point3 from = cableEndOf(solid);
        const double step = std::min(count++ * 9.0, supply->box.size(Down) - 30);
        const Point3 to{supply->box.high[Along], supply->box.low[Down] + 16 + step, supply->box.centre()[Out]};
        const double bulge = solid.place == Place::Upright
                                 ? from[Along] - 30
                                 : std::max(reach, to[Along]) + 40 + step * (layout.lies() ? 0.2 : 1.3);
        // Over a board that lies, it hangs down before it runs to its supply.
        const Point3 bend = with(layout.lies() ? with(from, Out, to[Out]) : to, Along, bulge);
        studio.curve({from, with(from, Along, bulge), bend, to}, studio.materials.cable, layout.lies() ? 3.5 : 4.5);
    }
}

void paintAir(const Studio& studio)
{
    const Layout& layout = studio.drawing.layout;
    const Camera& camera = studio.camera;
    for (const CardReport& card : studio.drawing.report.cards) {
        if (const auto exhaust =
                exhaustOf(*layout.solidOf(card.id), studio.drawing.rig.find(card.id)->part->as<Card>()->cooler,
                          layout.lies(), camera.scale()))
            studio.pad.arrow(camera(exhaust->first), camera(exhaust->second), QColor(0xec9333));
    }
    // Cards without a place wait in front of the case, where the arrows would cross their labels.
    if (!drawsAirInFront(studio.drawing) || std::ranges::any_of(layout.solids, [](const Solid& solid) {
            return solid.shape == Shape::Card && solid.place == Place::Loose;
        }))
        return;
    for (const double share : {0.2, 0.5, 0.8}) {
        const Box& shell = layout.shell;
        const Point3 inlet{shell.high[Along] + 8, std::lerp(shell.low[Down], shell.high[Down], share),
                           camera.towards(Along) > 0 ? 0 : shell.centre()[Out]};
        studio.pad.arrow(camera(moved(inlet, Along, 34)), camera(inlet), darkTheme().accent);
    }
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/layout/clearances.h"

namespace rigwright {
namespace {

using Shape = Solid::Shape;
using To = Clearance::To;

Clearance measured(To to, Point3 start, int axis, double end, double direction = 1)
{
    Clearance clearance{to, start, start, {(end - start[axis]) * direction}};
    clearance.end[axis] = end;
    return clearance;
}

/// To the nearest card that faces it up or down the board.
std::optional<Clearance> toNeighbour(const Layout& layout, const Solid& card, int direction)
{
    std::optional<Clearance> nearest;
    for (const Solid& other : layout.solids) {
        const Box both = card.box & other.box;
        const bool isBeyond = (other.box.centre()[Down] - card.box.centre()[Down]) * direction > 0;
        if (other.shape != Shape::Card || other.place == Place::Loose || !isBeyond || both.size(Along) <= 0 ||
            both.size(Out) <= 0)
            continue;
        const Point3 start{both.high[Along] - 8, (direction > 0 ? card.box.high : card.box.low)[Down], both.high[Out]};
        const Clearance gap =
            measured(To::Card, start, Down, (direction > 0 ? other.box.low : other.box.high)[Down], direction);
        if (!nearest || gap.room < nearest->room)
            nearest = gap;
    }
    return nearest;
}

} // namespace

std::vector<Clearance> clearancesOf(const Layout& layout, ItemId id)
{
    const Solid* card = layout.solidOf(id);
    if (!card || card->shape != Shape::Card || card->place == Place::Bay || card->place == Place::BuiltIn ||
        card->place == Place::Loose)
        return {};
    Box reach = card->box;
    Box tallest = card->box;
    for (const Solid& solid : layout.solids) {
        if (solid.item != id || solid.shape == Shape::Radiator)
            continue;
        reach = reach | solid.box;
        if (solid.box.high[Out] > tallest.high[Out])
            tallest = solid.box;
    }

    std::vector<Clearance> clearances;
    const Point3 middle = card->box.centre();
    const double edge = card->box.high[Out];
    if (layout.walls.front && card->place != Place::Upright)
        clearances.push_back(measured(To::Front, {reach.high[Along], middle[Down], edge}, Along, *layout.walls.front));
    if (layout.walls.side)
        clearances.push_back(measured(To::SidePanel,
                                      {tallest.centre()[Along], tallest.centre()[Down], tallest.high[Out]}, Out,
                                      *layout.walls.side));
    if (const auto above = toNeighbour(layout, *card, -1))
        clearances.push_back(*above);
    if (const auto below = toNeighbour(layout, *card, 1))
        clearances.push_back(*below);
    else if (layout.walls.floor && card->place != Place::Upright)
        clearances.push_back(
            measured(To::Floor, {card->box.high[Along] - 8, reach.high[Down], edge}, Down, *layout.walls.floor));
    return clearances;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/layout/seats.h"

namespace rigwright {
namespace {

constexpr double bends = 60;         // What a riser takes beyond the straight line: its two plugs and its curves.
constexpr double edgeConnector = 90; // Along, to the middle of a slot.
constexpr double usualFront = 420;
constexpr double usualSide = 175;

Place placeOf(const Assembly& assembly, const Device& card, const Stack& stack, int index)
{
    const auto& box = assembly.enclosure;
    if (card.isBuiltIn())
        return card.mount || (assembly.rig.isUnified() && assembly.rig.comesWithMachine(*card.item)) ? Place::BuiltIn
                                                                                                     : Place::Loose;
    if (card.mount && !card.isSelfPowered() &&
        (assembly.hasBays || (card.isOnRiser() && assembly.isIn(CaseClass::Server))))
        return Place::Bay;
    if (!card.mount || card.isSelfPowered())
        return Place::Loose;
    if (!card.isOnRiser())
        return Place::Slot;
    if (assembly.isIn(CaseClass::Frame))
        return Place::Rail;
    const Place wanted = card.mount->place;
    if (wanted == Place::Brackets)
        return std::ranges::count(stack, index, &Tier::device) > 0 ? wanted : Place::Loose;
    // Each mount holds one card.
    const auto wantsItToo = [&](const Device& other) { return other.isOnRiser() && other.mount->place == wanted; };
    const bool isFree = std::none_of(assembly.devices.begin(), assembly.devices.begin() + index, wantsItToo);
    const bool exists = box ? box->mountAt(wanted) != nullptr : wanted == Place::Upright || wanted == Place::Vertical;
    return isFree && exists ? wanted : Place::Loose;
}

/// It lies in the recess of the side fans, behind the cards on the board, with its fans towards the glass.
Box uprightBox(const Assembly& assembly, const Room& room, const CardSize& size)
{
    constexpr double pastSupplies = 235;
    const double along =
        std::max({assembly.board.width.value + 6, pastSupplies, room.front.value_or(usualFront) - size.height - 8});
    return Box::at({along, 0, cardFoot - 2 - size.thickness}, {size.height, size.length, size.thickness});
}

void seatVertically(const Assembly& assembly, const Room& room, const CardSize& size, Seat& seat)
{
    constexpr double aboveRiserPlugs = 42;
    constexpr double besideBrackets = 65; // What most cases leave between such brackets and the panel.
    const CardMount mount = seat.mount ? *seat.mount : CardMount{.firstBlocked = 1, .lastBlocked = atxPositions};
    const double side = room.side.value_or(std::max(usualSide, aboveRiserPlugs + size.thickness + 30));
    const double usual =
        mount.firstBlocked > 0 ? side - 55 : std::max(besideBrackets, mount.thickest.value_or(Millimetres{}).value + 4);
    const double back = std::max(side - (mount.room ? mount.room->value : usual), aboveRiserPlugs);

    const int brackets = assembly.enclosure ? assembly.enclosure->brackets.value_or(atxPositions) : atxPositions;
    const double top =
        mount.firstBlocked > 0 ? topOfPosition(mount.firstBlocked) : topOfPosition(brackets + 1) - size.height;
    seat.box = Box::at({0, std::max(top, topOfPosition(1) - 14), back}, {size.length, size.height, size.thickness});
    if (!assembly.enclosure || assembly.enclosure->hasWalls())
        seat.air = Millimetres{side - seat.box.high[Out]};
}

/// In the order of their connectors, so that the risers do not cross, and no farther apart than their air needs.
void hangOnRail(const Assembly& assembly, Seating& seating)
{
    constexpr double usualPitch = 85;
    constexpr double ampleAir = 45;
    constexpr double leastAir = 15;
    const Case& frame = *assembly.enclosure.facts;

    Few<int> order;
    double thickest = 0;
    double middle = 0;
    double tallest = assembly.coolers.isEmpty() ? 0 : assembly.coolers[0]->height.value_or(Millimetres{}).value;
    const auto downOf = [&](int card) {
        return boxOfConnector(assembly.board, assembly.devices[card].mount->connector).centre()[Down];
    };
    for (int i = 0; i < seating.seats.size(); ++i) {
        const Seat& seat = seating.seats[i];
        if (seat.place == Place::Slot)
            tallest = std::max(tallest, seat.cable.value_or(seat.box).high[Out] + bridgeHeight);
        if (seat.place != Place::Rail)
            continue;
        order.push_back(i);
        thickest = std::max(thickest, assembly.devices[i].thickness.likely.value);
        middle += downOf(i);
    }
    if (order.isEmpty())
        return;
    std::ranges::stable_sort(order, {}, downOf);

    const auto count = double(order.size());
    const double room = frame.railLength
                            ? frame.railLength->value / count
                            : std::max(usualPitch * frame.riserMounts.value_or(8) / count, thickest + leastAir);
    const double pitch = std::min(room, thickest + ampleAir);
    const double height = std::max(frame.railHeight ? frame.railHeight->value : 150, tallest + 10);
    double down = middle / count - pitch * count / 2;
    for (const int card : order) {
        const CardSize size(assembly, assembly.devices[card], seating.room);
        Seat& seat = seating.seats[card];
        seat.box = Box::at({0, down + (pitch - thickest) / 2, height}, {size.length, size.thickness, size.height});
        if (card != order.last())
            seat.air = Millimetres{pitch - size.thickness};
        down += pitch;
    }
}

void measureRiser(const Assembly& assembly, const Device& card, Seat& seat)
{
    const double straight = distanceBetween(boxOfConnector(assembly.board, card.mount->connector).centre(),
                                            edgeConnectorOf(seat.box, seat.place));
    // An upright card's riser goes round through the case, and what its maker or its owners say counts for more.
    const double measured = std::ceil((straight * (seat.place == Place::Upright ? 2 : 1) + bends) / 10) * 10;
    const auto stated = seat.mount ? seat.mount->riser : std::nullopt;
    seat.riser = seat.place == Place::Upright ? stated.value_or(Millimetres{std::max(measured, 600.0)})
                                              : std::max(stated.value_or(Millimetres{}), Millimetres{measured});
    seat.leastRiser = seat.place == Place::Upright ? *seat.riser * 2 / 3 : Millimetres{straight + bends / 2};
}

} // namespace

Few<Place> mountsOf(const Assembly& assembly)
{
    Few<Place> places;
    const auto [first, last] = spareBrackets(assembly);
    for (const Place place : mountPlaces) {
        if (place == Place::Brackets ? first < last : assembly.enclosure && assembly.enclosure->mountAt(place))
            places.push_back(place);
    }
    return places;
}

Box boxOfConnector(const Board& board, int connector)
{
    constexpr double slotStart = 45;
    const Connector& own = board.connectors[connector];
    if (own.isSlot())
        return Box::at({slotStart, topOfPosition(own.position) + 3, 0}, {21 + 4.25 * own.size, 8, cardFoot - 1});

    if (own.type == ConnectorType::Sxm) { // In rows of four, clear of the cards in the slots.
        const auto first = std::ranges::find(board.connectors, own.type, &Connector::type) - board.connectors.begin();
        const int row = (connector - int(first)) / 4;
        const int column = (connector - int(first)) % 4;
        return Box::at({200 + row * (moduleSize[Along] + 16), topOfPosition(1) + column * (moduleSize[Down] + 16), 0},
                       {moduleSize[Along], moduleSize[Down], cardFoot - 1});
    }

    // No source gives the places of the others. They stand in a grid at the board's front, between the slots' rows.
    const int index = connector - board.slotCount();
    const int rows = std::max(1, int((board.height.value - topOfPosition(1)) / slotPitch.value));
    const int columns = (int(board.connectors.size()) - board.slotCount() + rows - 1) / rows;
    const double start = rows == 1 ? slotStart : 140;
    const double width = std::min(84.0, std::max(board.width.value - start - 4, 20.0) / columns);
    const int column = index / rows;
    return Box::at({start + width * column, topOfPosition(index % rows + 1) - 10, 0}, {width * 0.92, 12, 5});
}

Point3 edgeConnectorOf(const Box& card, Place place)
{
    if (place == Place::Upright)
        return {card.low[Along], card.high[Down] - edgeConnector, card.centre()[Out]};
    const double along = card.low[Along] + edgeConnector;
    return place == Place::Vertical ? Point3{along, card.high[Down], card.low[Out] + 4}
                                    : Point3{along, card.low[Down] + 6, card.low[Out]};
}

Box boxAtPosition(const CardSize& size, int position)
{
    return {{0, topOfPosition(position), cardFoot},
            {size.length, topOfPosition(position) + size.thickness, size.height}};
}

Seating::Seating(const Assembly& assembly) : room(assembly), stack(stackOf(assembly))
{
    int bay = 1;
    for (int i = 0; i < assembly.devices.size() && !assembly.devices[i].isDrive(); ++i) {
        const Device& card = assembly.devices[i];
        const CardSize size(assembly, card, room);
        Seat seat{placeOf(assembly, card, stack, i)};
        seat.mount = assembly.enclosure ? assembly.enclosure->mountAt(seat.place) : nullptr;
        if (const auto tier = std::ranges::find(stack, i, &Tier::device); tier != stack.end()) {
            seat.box = boxAtPosition(size, tier->position);
            const double plug = std::max(size.length * 0.62, 76.0);
            if (size.cable > 0)
                seat.cable = Box::at({plug, seat.box.low[Down] + 2, size.height},
                                     {26, std::min(size.thickness - 4, 14.0), size.cable});
        } else if (seat.place == Place::Bay) {
            // Beside whatever stands in the board itself.
            for (const Tier& each : stack)
                bay = std::max(bay, each.position + assembly.devices[each.device].positions);
            seat.box = boxAtPosition(size, std::exchange(bay, bay + card.positions));
        } else if (seat.place == Place::BuiltIn && card.mount) {
            seat.box = boxOfConnector(assembly.board, card.mount->connector);
            seat.box.low[Out] = cardFoot;
            seat.box.high[Out] = size.height;
        } else if (seat.place == Place::Upright) {
            seat.box = uprightBox(assembly, room, size);
        } else if (seat.place == Place::Vertical) {
            seatVertically(assembly, room, size, seat);
        } else {
            seat.box = boxAtPosition(size, 1); // The layout moves a loose card aside.
        }
        seats.push_back(seat);
    }
    if (assembly.isIn(CaseClass::Frame))
        hangOnRail(assembly, *this);
    for (int i = 0; i < seats.size(); ++i) {
        if (assembly.devices[i].isOnRiser() && seats[i].place != Place::Loose && seats[i].place != Place::Bay)
            measureRiser(assembly, assembly.devices[i], seats[i]);
    }
}

} // namespace rigwright

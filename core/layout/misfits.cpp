// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/layout/seats.h"

namespace rigwright {
namespace {

using Cause = Misfit::Cause;

/// The seat with room for the fan duct that a passive card needs. Where an upright card's goes is not known.
Seat withDuct(const Assembly& assembly, const Seating& seating, int index)
{
    Seat seat = seating.seats[index];
    if (seat.place != Place::Upright)
        seat.box.high[Along] += CardSize(assembly, assembly.devices[index], seating.room).duct;
    return seat;
}

void addLimits(const Assembly& assembly, const Seating& seating, int index, std::vector<Misfit>& misfits)
{
    const Seat& seat = seating.seats[index];
    const Room& room = seating.room;
    const CardSize size(assembly, assembly.devices[index], room);
    const auto check = [&](Cause cause, double own, std::optional<double> limit) {
        if (limit && own > *limit + Box::tolerance && std::ranges::none_of(misfits, [&](const Misfit& other) {
                return other.device == index && other.cause == cause;
            }))
            misfits.push_back({cause, index, index, {std::max(*limit, 0.0)}, seat.box});
    };
    const auto from = [](std::optional<double> wall, double start) {
        return wall ? std::optional(*wall - start) : std::nullopt;
    };
    const auto valueOf = [](std::optional<Millimetres> limit) {
        return limit ? std::optional(limit->value) : std::nullopt;
    };

    if (seat.mount) {
        check(Cause::TooThick, size.thickness, valueOf(seat.mount->thickest));
        check(Cause::TooLong, size.length, valueOf(seat.mount->longest));
    }
    if (seat.place == Place::Vertical) {
        check(Cause::TooThick, size.thickness, from(room.side, seat.box.low[Out]));
        check(Cause::TooTall, size.height, from(room.floor, seat.box.low[Down]));
    } else {
        check(Cause::TooLong, size.length, from(room.floor, seat.box.low[Down]));
        check(Cause::TooTall, size.height, from(room.front, seat.box.low[Along]));
    }
}

} // namespace

std::vector<Misfit> misfitsOf(const Assembly& assembly, const Seating& seating)
{
    std::vector<Misfit> misfits;
    Few<Seat> seats;
    for (int i = 0; i < seating.seats.size(); ++i)
        seats.push_back(withDuct(assembly, seating, i));
    for (int i = 0; i < seats.size(); ++i) {
        const Seat& seat = seats[i];
        if (seat.place == Place::Upright || seat.place == Place::Vertical)
            addLimits(assembly, seating, i, misfits);
        else if (seat.place != Place::Rail)
            continue;

        for (int j = 0; j < seats.size(); ++j) {
            const Seat& other = seats[j];
            if (j == i || other.place == Place::Loose || (other.place == Place::Rail && j < i))
                continue;
            const auto tier = std::ranges::find(seating.stack, j, &Tier::device);
            const bool takesItsBracket = seat.mount && tier != seating.stack.end() &&
                                         tier->position <= seat.mount->lastBlocked &&
                                         tier->position + assembly.devices[j].bracket > seat.mount->firstBlocked;
            if (takesItsBracket)
                misfits.push_back({Cause::TakesBracket, i, j, {}, other.box});
            else if (other.holds(seat.box))
                misfits.push_back(
                    {Cause::Collides, i, j, {}, (other.box | other.cable.value_or(other.box)) & seat.box});
        }
    }
    return misfits;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/layout/radiators.h"

namespace rigwright {
namespace {

using enum RadiatorPlace;

struct RadiatorMount {
    RadiatorPlace place;
    double length;
    double used = 0;
};

/// A sheet gives only their sizes. In a tower the largest is in front, the next in the roof, and a small one at the
/// rear.
std::vector<RadiatorMount> radiatorMountsOf(const Assembly& assembly, const Seating& seating)
{
    constexpr double oneFan = 140;
    constexpr double endless = 1e6;
    const auto& box = assembly.enclosure;
    if (!box || !box->radiators || !box->hasWalls())
        return {{Roof, 420}, {Floor, endless}};

    std::vector sizes = *box->radiators;
    std::ranges::sort(sizes, std::greater{});
    const auto upright = std::ranges::find(seating.seats, Place::Upright, &Seat::place);
    const bool isSideTaken = upright != seating.seats.end();
    if (isSideTaken && upright->mount->radiator) {
        if (const auto taken = std::ranges::find(sizes, *upright->mount->radiator); taken != sizes.end())
            sizes.erase(taken);
    }

    // A case with an upright mount has glass in front, and fans at the side instead.
    std::vector large = box->type != CaseClass::Tower   ? std::vector{Roof}
                        : !box->mountAt(Place::Upright) ? std::vector{Front, Roof, Side}
                        : isSideTaken                   ? std::vector{Roof}
                                                        : std::vector{Roof, Side};
    std::vector<RadiatorMount> mounts;
    for (const Millimetres size : sizes) {
        if (size.value <= oneFan && std::ranges::count(mounts, Rear, &RadiatorMount::place) == 0) {
            mounts.push_back({Rear, size.value});
        } else if (!large.empty()) {
            mounts.push_back({large.front(), size.value});
            large.erase(large.begin());
        } else {
            mounts.push_back({Floor, size.value});
        }
    }
    std::ranges::stable_sort(mounts, {},
                             [](const RadiatorMount& mount) { return std::pair(mount.place == Front, mount.length); });
    return mounts;
}

} // namespace

std::vector<Radiator> radiatorsOf(const Assembly& assembly, const Seating& seating)
{
    constexpr double longest = 1000;
    std::vector<Radiator> radiators;
    for (const auto& cooler : assembly.coolers) {
        if (cooler->radiator)
            radiators.push_back({cooler.id(), std::min(cooler->radiator->value, longest)});
    }
    for (const Device& card : assembly.gpus()) {
        const Millimetres usual{card.gpu->watts < Watts{300} ? 120.0 : 240.0};
        if (card.gpu->cooler == CoolerType::Hybrid)
            radiators.push_back({card.id(), std::min(card.gpu->radiator.value_or(usual).value, longest)});
    }
    if (radiators.empty())
        return radiators;

    std::ranges::stable_sort(radiators, std::greater{}, &Radiator::length);
    std::vector mounts = radiatorMountsOf(assembly, seating);
    double onFloor = 0;
    for (Radiator& radiator : radiators) {
        const auto mount = std::ranges::find_if(
            mounts, [&](const RadiatorMount& each) { return each.length - each.used >= radiator.length; });
        if (mount == mounts.end())
            continue;
        radiator.place = mount->place;
        radiator.offset = mount->place == Floor ? std::exchange(onFloor, onFloor + radiator.length) : mount->used;
        mount->used += radiator.length;
    }
    return radiators;
}

} // namespace rigwright

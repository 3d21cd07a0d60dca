// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/heat.h"

#include <algorithm>
#include <cmath>

namespace rigwright {
namespace {

// docs/rules.md explains every figure here.
constexpr Watts capacity{300}; // The load at which a cooler with no room to breathe gives out.
constexpr double warmStrain = 0.65;
constexpr double severeStrain = 1.15;
constexpr double touchingGap = 5;
constexpr double freeGap = 60;
constexpr double crowdingInTheOpen =
    0.6; // Without walls the exhaust leaves, rather than comes round to the fans again.

/// 1 for cards that touch, falling fast over the first position of air, and 0 from three positions on.
double closeness(std::optional<Millimetres> gap)
{
    const double millimetres = gap ? gap->value : freeGap;
    if (millimetres <= touchingGap)
        return 1;
    const double onePosition = slotPitch.value;
    if (millimetres < onePosition)
        return std::lerp(0.85, 0.25, (millimetres - touchingGap) / (onePosition - touchingGap));
    return std::lerp(0.25, 0.0, std::min(1.0, (millimetres - onePosition) / (freeGap - onePosition)));
}

/// A card's watts, discounted for the larger cooler that a hungrier card comes with. A blower is no larger than its
/// own card needs, so a modest one is pressed harder than its watts say.
Watts loadOf(const Device& card)
{
    const double scale = card.gpu->cooler == CoolerType::Blower ? Watts{350} / card.gpu->watts
                                                                : std::min(1.0, Watts{250} / card.gpu->watts);
    return card.watts * std::sqrt(scale);
}

struct Cooling {
    double inFreeAir; ///< Load multiplier with nothing in front of the fans...
    double blocked;   ///< ...and with a card against them.
    double upwards;   ///< The share of its load that reaches the card above.
};

Cooling coolingOf(CoolerType cooler, bool forcedAir)
{
    switch (cooler) {
    case CoolerType::Blower:
        return {0.58, 0.66, 0.06};
    case CoolerType::OpenAir:
        return {0.40, 1.30, 0.25};
    case CoolerType::FlowThrough:
        return {0.40, 1.20, 0.40};
    case CoolerType::Passive:
        return forcedAir ? Cooling{0.45, 0.45, 0} : Cooling{10, 10, 0.1};
    case CoolerType::Hybrid:
        return {0.25, 0.35, 0.05};
    case CoolerType::WaterBlock:
        break;
    }
    return {0.2, 0.2, 0};
}

bool breathesFromTheSide(CoolerType cooler)
{
    return cooler == CoolerType::OpenAir || cooler == CoolerType::FlowThrough;
}

} // namespace

bool hasForcedAir(const Assembly& assembly)
{
    return assembly.accessoriesMissing(AccessoryRole::FanDuct) == 0;
}

Few<Strain> solveHeat(const Assembly& assembly, const Seating& seating)
{
    const bool forcedAir = hasForcedAir(assembly);
    const Stack& stack = seating.stack;
    const double crowding = assembly.enclosure && !assembly.enclosure->hasWalls() ? crowdingInTheOpen : 1;
    // Away from the stack, a card has only what stands before its fans: the glass, or its neighbour on a rail.
    Few<Strain> strains;
    for (int i = 0; i < assembly.gpuCount; ++i) {
        const Device& card = assembly.devices[i];
        const Cooling cooling = coolingOf(card.gpu->cooler, forcedAir);
        // Its maker has built the machine to cool these at their full power.
        if (card.isBuiltIn() || (assembly.hasBays && card.gpu->cooler == CoolerType::Passive)) {
            strains.push_back({});
            continue;
        }
        const double near = closeness(seating.seats[i].air);
        strains.push_back({loadOf(card) * std::lerp(cooling.inFreeAir, cooling.blocked, near * crowding) / capacity,
                           card.gpu->cooler == CoolerType::Passive || near == 1});
    }

    if (assembly.hasBays) // The server's fans give each bay its own air.
        return strains;

    // Heat passes upwards only, so the stack is climbed from the bottom.
    Watts rising;
    for (qsizetype i = stack.size() - 1; i >= 0; --i) {
        const Device& card = assembly.devices[stack[i].device];
        const double near = closeness(stack[i].gapBelow);
        // A flow-through cooler blows at the card above, and a gap does little to thin that jet.
        const Card* below = i + 1 < stack.size() ? assembly.devices[stack[i + 1].device].gpu : nullptr;
        const Watts preheat =
            rising * std::lerp(below && below->cooler == CoolerType::FlowThrough ? 0.7 : 0.3, 1.0, near);
        rising = preheat * 0.5;
        if (!card.gpu)
            continue;
        const Cooling cooling = coolingOf(card.gpu->cooler, forcedAir);
        const double nearAbove = i > 0 ? closeness(stack[i - 1].gapBelow) : 0;
        const double sandwiched = breathesFromTheSide(card.gpu->cooler) ? 1 + 0.25 * near * nearAbove : 1;
        const Watts own = loadOf(card) * std::lerp(cooling.inFreeAir, cooling.blocked, near * crowding) * sandwiched;
        const bool feelsCaseAir = breathesFromTheSide(card.gpu->cooler) || card.gpu->cooler == CoolerType::Blower;
        strains[stack[i].device] = {(own + preheat * crowding * (feelsCaseAir ? 1 : 0.2)) / capacity,
                                    strains[stack[i].device].fansAreBlocked || near == 1};
        rising += loadOf(card) * cooling.upwards;
    }
    return strains;
}

Heat Strain::heat() const
{
    return level >= 1 ? Heat::Throttles : level >= warmStrain ? Heat::Warm : Heat::Cool;
}

SpeedLoss Strain::throttling() const
{
    // Crowded cards have been measured to lose about a fifth, and one with its fans blocked 62 %.
    return level >= severeStrain && fansAreBlocked ? SpeedLoss{0.15, 0.6}
           : level >= 1                            ? SpeedLoss{0.05, 0.2}
                                                   : SpeedLoss{};
}

} // namespace rigwright

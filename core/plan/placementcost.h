// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/layout/assembly.h"

namespace rigwright {

inline constexpr double unplacedCard = 10'000;
inline constexpr double unplacedDrive = 3'000;
inline constexpr double onBoardOfFrame = 500; ///< There the cards belong on the rail.

/// What it costs to hang a card on a connector that is not made for one, and to put a second card on a slot.
double adapterCost(const Connector& connector);
double splitCost(const Connector& slot);

/// How bad a placement is, on a scale where a throttling card costs about 120.
/// It reads the same solvers as the rules, but writes no findings.
double placementCost(const Assembly& assembly);
/// The part of that which is about links and what is left out. A drive changes nothing else.
double laneCost(const Assembly& assembly);

/// What a card costs by standing in a slot with its neighbour `distance` positions below; infinite if it cannot.
double crowdingCost(const Device& card, int distance);

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/rules/report.h"

namespace rigwright {

/// How hard a rig works.
struct Exertion {
    Watts cardLimits; ///< Of one machine's cards together.
    double share = 1; ///< Of what the cards draw in heavy training.
    Watts wall;       ///< Of all machines.
};

/// Sets the report's noise, and notes what the rig does to its room, in place of any earlier such note.
void judgeNoiseAndHeat(const Rig& rig, Report& report, const Exertion& exertion);

} // namespace rigwright

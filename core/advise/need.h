// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/wish.h"
#include "core/estimate/estimate.h"
#include "core/estimate/grades.h"

// How well a machine meets a wish.
namespace rigwright {

/// A workload with the engine, the split and the offload that suit a machine best, and how it then runs.
struct Run {
    Workload workload;
    Estimate estimate;
};

/// Empty if the workload does not fit.
std::optional<Run> bestRunOf(const Machine& machine, const Workload& workload);

/// Whether users get the speed and the wait that the wish asks. Where it asks none, and does not ask to offload,
/// replies must keep up with their reader and a long prompt must not take ages.
bool isQuickEnough(const Estimate& estimate, const Workload& asked, const Wish& wish);

/// Answers are comparable only at one quality. Gives this grade to each workload that leaves its own open, and
/// would be served from 16-bit weights.
Wish withServingPrecision(Wish wish, Grade grade);

/// All zero where a workload does not run, or misses what the wish asks of it.
struct Rating {
    double speed = 0;      ///< What answers are ranked by: the mix's overall speed, over whole requests and runs.
    double throughput = 0; ///< Of the main workload.
    Watts wall;            ///< Of all nodes, averaged over the mix.
};

/// From one run for each workload of the wish's mix.
Rating ratingOf(const std::vector<Run>& runs, const Wish& wish);
/// `mix` is the wish's, perhaps with some choices made.
Rating ratingOf(const Machine& machine, const Mix& mix, const Wish& wish);

/// The rig's cards at their power limits, bridged if it wants that, in a host that holds nothing back.
Machine unhinderedMachineOf(const Rig& rig);

} // namespace rigwright

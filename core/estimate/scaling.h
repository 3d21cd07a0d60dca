// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/estimate/estimate.h"

// What more cards, more machines and other ways to use them would do.
namespace rigwright {

/// The job under each split that can run it: those that fit first, the fastest leading unless it is
/// experimental. Independent copies are listed
/// only for work that needs no exchange, since elsewhere they are several jobs rather than one.
std::vector<Estimate> compareSplits(const Machine& machine, const Workload& workload);

/// Empty if none fits.
std::optional<Split> bestSplit(const Machine& machine, const Workload& workload);

/// The job with the engine, split and offload that finish a request soonest, as far as the workload leaves them open.
/// Offload is tried only if nothing else fits. If nothing does, it is the plain estimate.
Result<Estimate> bestSetUp(const Machine& machine, const Workload& workload);

struct ScalingPoint {
    int gpus = 0; ///< Over all nodes.
    int nodes = 1;
    std::optional<Speed> speed; ///< Empty where the job does not fit, or cannot be split that way.
};

/// From one GPU up to the node's count, then whole nodes up to `nodes`.
std::vector<ScalingPoint> scalingCurve(const Machine& machine, const Workload& workload, int nodes);

/// Whether the job is slower on the machine's nodes than on one fewer, or than on one. For a single machine, whether a
/// second would slow it.
bool anotherNodeSlows(const Machine& machine, const Workload& workload);

/// The share of its speed that the job loses on `worse`; negative if it gains. Empty unless it fits both.
std::optional<double> speedLoss(const Machine& better, const Machine& worse, const Workload& workload);

enum class Handicap { Links, PowerLimits, Heat };

/// What one of a rig's shortcomings costs the job, as a share of its speed without that one.
double lossTo(Handicap handicap, const Machine& machine, const Workload& workload);

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/rig/workload.h"

namespace rigwright {

/// Formats that keep about as much of a model's quality, each with its engine. The first is the easiest to come by.
struct Rung {
    std::vector<std::pair<const Precision*, Engine>> formats;
    bool shrinksCache = false; ///< The KV cache is kept in 8 bits where it does not fit in 16.
    bool offloads = false;
};

/// The ways to store a model for a task, from the best down.
std::span<const Rung> ladderFor(const Model& model, Task task);

} // namespace rigwright

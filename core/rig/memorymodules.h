// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/rig/rig.h"

namespace rigwright {

/// How a rig's system memory fills its board. The rules, the estimator and the drawing all go by this.
struct MemoryModules {
    int count = 0;          ///< Zero if no known memory is listed.
    int channels = 0;       ///< That its CPUs have and its board wires up, over all sockets.
    bool isAssumed = false; ///< The list gives only a total, such as "256 GB".

    int filledChannels() const { return count > 0 ? std::min(count, channels) : channels; }
};

inline constexpr int desktopChannels = 2;

MemoryModules memoryModulesOf(const Rig& rig);

} // namespace rigwright

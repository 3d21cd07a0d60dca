// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/rules/report.h"

namespace rigwright {

/// The system memory that the operating system needs, and that each process of an engine takes beside the model.
inline constexpr Gigabytes memoryOfSystem{4};
inline constexpr Gigabytes memoryOfProcess{2};

/// What is not known about a host does not hold the cards back, and is that of a good desktop where it must do work.
struct HostResources {
    std::optional<Gigabytes> memory;
    std::optional<GigabytesPerSecond> memoryBandwidth; ///< Of the filled channels, over all sockets.
    bool memorySpeedIsAssumed = false;
    std::optional<int> assumedChannels; ///< That count as filled, where the number of modules is not given.
    bool isServer = false;              ///< It has more channels than a desktop, and reaches less of their bandwidth.
    int sockets = 1;
    std::optional<int> cores;
    std::optional<GigabytesPerSecond> driveRate;
    Watts cpuWatts{150}; ///< At their limit.
    Watts otherWatts{58};
    double supplyEfficiency = 0.9;

    GigabytesPerSecond bandwidth() const { return memoryBandwidth.value_or(GigabytesPerSecond{80}); }
};

HostResources hostResourcesOf(const Rig& rig, const PowerReport& power);

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/estimate/hostresources.h"

namespace rigwright {

/// One processor with its memory. A card with two dies is two of these.
struct Gpu {
    PartRef part; ///< A card or a chip.
    std::optional<ItemId> item;
    std::optional<Watts> powerLimit; ///< Of the whole card.
    SpeedLoss throttling;
    Gigabytes capacity;            ///< The memory that jobs can have.
    Gigabytes defaultCapacity;     ///< What they get until the user raises the limit of a built-in GPU.
    Gigabytes reserved;            ///< Held by a display, another program or, in unified memory, the system.
    GigabytesPerSecond linkRate;   ///< To the CPU, while no other card sends.
    GigabytesPerSecond sharedRate; ///< While every card sends.
    int socket = 0;
    std::optional<int> nvLinkGroup; ///< The same number on cards that NVLink joins.
    bool peerToPeer = false;

    const Chip& chip() const { return *part->chip(); }
};

/// All that an estimate needs to know of a rig.
struct Machine {
    std::vector<Gpu> gpus; ///< Of one node. Without any, the CPU runs the job.
    HostResources host;
    Cluster cluster;

    int totalGpus() const { return int(gpus.size()) * cluster.nodes; }
    bool isUnified() const { return !gpus.empty() && gpus.front().chip().unified; }
    /// Whether NVLink joins all the GPUs of a node to each other.
    bool isJoinedByNvLink() const;
    /// Of the GPUs of one node.
    Gigabytes memory() const;
};

/// Data-centre cards without HBM keep their check bits in the memory itself, at a cost in capacity and bandwidth.
bool hasInlineEcc(const Chip& chip);

/// Of a machine with that much unified memory, with the most of it that its system lets the GPU have.
Gpu builtInGpu(const PartRef& chip, Gigabytes memory);

/// With the links, limits and heat of the rig's report. Display cards, and those on a dead connector, are left out.
/// The fastest card comes first, since CUDA numbers them so and an engine's command goes by those numbers.
Machine machineOf(const Rig& rig, const Report& report);

/// Like chips or cards, each on its full link. Modules are joined by NVLink; cards have no bridges.
Result<Machine> machineOf(const PartRef& chip, int count = 1);

/// The first `count` GPUs, or all with copies of the last one added.
Machine withGpuCount(Machine machine, int count);

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/hostresources.h"

#include "core/rig/memorymodules.h"

namespace rigwright {
namespace {

template <class T> void addTo(std::optional<T>& total, const std::optional<T>& amount)
{
    if (amount)
        total = total.value_or(T{}) + *amount;
}

GigabytesPerSecond channelRate(int megatransfers)
{
    return {megatransfers * 8 / 1000.0};
}

/// Of the slowest modules that are sold of the kit's type, or else of the oldest type that the CPU takes.
int slowestSpeed(std::optional<MemoryType> type, const Cpu* cpu)
{
    if (!type && cpu && !cpu->memory.types.empty())
        type = std::ranges::min(cpu->memory.types);
    return std::array{1066, 2133, 4800}[std::size_t(type.value_or(MemoryType::Ddr4))];
}

/// The filled channels run at the speed of the slowest module.
void addMemory(HostResources& host, const Rig& rig, const Cpu* cpu)
{
    std::optional<int> speed;
    std::optional<MemoryType> type;
    for (const Item& item : rig.itemsOf(Kind::Memory)) {
        const auto* kit = item.part->as<Memory>();
        if (!kit)
            continue;
        addTo(host.memory, std::optional(kit->size));
        const int own = kit->speed.value_or(slowestSpeed(kit->type, cpu));
        if (!speed || own < *speed) {
            speed = own;
            type = kit->type;
            host.memorySpeedIsAssumed = !kit->speed;
        }
    }
    if (!speed && !cpu)
        return;
    host.memorySpeedIsAssumed |= !speed;
    const MemoryModules modules = memoryModulesOf(rig);
    const int filled = modules.filledChannels();
    const int ownChannels =
        cpu && cpu->memory.channels ? *cpu->memory.channels : std::max(modules.channels / host.sockets, 1);
    if (modules.isAssumed || modules.count == 0)
        host.assumedChannels = filled;
    host.isServer = ownChannels > desktopChannels;
    host.memoryBandwidth = channelRate(speed.value_or(slowestSpeed({}, cpu))) * filled;

    // A desktop runs memory above its CPU's rating, except for DDR5 with two modules on a channel.
    const bool keepsToRating = host.isServer || (type == MemoryType::Ddr5 && modules.count > modules.channels);
    if (cpu && cpu->memoryBandwidth && keepsToRating) {
        const GigabytesPerSecond ratedChannel =
            std::max(*cpu->memoryBandwidth / ownChannels, channelRate(slowestSpeed(type, cpu)));
        host.memoryBandwidth =
            std::min({*host.memoryBandwidth, ratedChannel * filled, *cpu->memoryBandwidth * host.sockets});
    }
}

} // namespace

HostResources hostResourcesOf(const Rig& rig, const PowerReport& power)
{
    if (rig.isUnified()) // Its chip's watts include the CPU's.
        return {.cpuWatts = {}, .otherWatts = rig.machine()->idleWall};
    HostResources host{.cpuWatts = power.cpus, .otherWatts = power.rest, .supplyEfficiency = power.efficiency};
    const Cpu* anyCpu = nullptr;
    int cpus = 0;
    for (const Item& item : rig.items) {
        if (const auto* cpu = item.part->as<Cpu>()) {
            addTo(host.cores, cpu->cores);
            anyCpu = cpu;
            ++cpus;
        } else if (const auto* drive = item.part->as<Drive>()) {
            host.driveRate = std::max(host.driveRate, drive->readRate); // The data set goes on the fastest.
        }
    }
    host.sockets = std::max(cpus, 1);
    addMemory(host, rig, anyCpu);
    if (!host.memory && rig.machine())
        host.memory = rig.machine()->memory;
    return host;
}

} // namespace rigwright

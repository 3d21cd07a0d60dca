// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rig/memorymodules.h"

#include <algorithm>

namespace rigwright {
namespace {

int channelsOf(const Board& board, const Cpu* cpu, int cpus)
{
    const auto own = cpu ? cpu->memory.channels : std::nullopt;
    const auto onBoard = board.memory.channels ? std::optional(*board.memory.channels / board.sockets) : own;
    const int each = onBoard ? std::min(*onBoard, own.value_or(*onBoard)) : desktopChannels;
    const int all = std::max(each, 1) * std::max(cpus, 1);
    return std::min(all, board.dimms.value_or(all));
}

/// Like modules of a size that is sold, on as many channels as that allows. A desktop needs two on each channel for
/// more than its largest modules give.
int likelyCount(Gigabytes total, MemoryType type, int channels)
{
    constexpr std::array sizesSold{8.0, 16.0, 24.0, 32.0, 48.0, 64.0, 96.0, 128.0, 256.0};
    constexpr std::array largestUnbuffered{8.0, 32.0, 64.0}; // By MemoryType.
    if (channels <= desktopChannels)
        return total.value > channels * largestUnbuffered[std::size_t(type)] ? 2 * channels : channels;
    for (int count = channels; count >= 2; count -= 2) {
        if (std::ranges::count(sizesSold, total.value / count) > 0)
            return count;
    }
    return channels;
}

} // namespace

MemoryModules memoryModulesOf(const Rig& rig)
{
    const Item* cpuItem = rig.first(Kind::Cpu);
    const Cpu* cpu = cpuItem ? cpuItem->part->as<Cpu>() : nullptr;
    const Board& board = rig.board();
    MemoryModules modules{.channels = channelsOf(board, cpu, rig.count(Kind::Cpu))};
    const Memory* last = nullptr;
    for (const Item& item : rig.items) {
        if (const auto* kit = item.part->as<Memory>()) {
            modules.count += kit->moduleCount.value_or(1);
            last = kit;
        }
    }
    // “4x 64 GB” are four modules, but “256 GB” may be any number.
    modules.isAssumed = modules.count == 1 && !last->moduleCount;
    if (modules.isAssumed) {
        const bool knowsType = cpu && !cpu->memory.types.empty();
        const MemoryType type = last->type.value_or(knowsType ? std::ranges::max(cpu->memory.types) : MemoryType::Ddr5);
        const bool isPlatformKnown = (cpu && cpu->memory.channels) || board.memory.channels;
        const int likely = isPlatformKnown ? likelyCount(last->size, type, modules.channels) : modules.channels;
        modules.count = std::min(likely, board.dimms.value_or(likely));
    }
    return modules;
}

} // namespace rigwright

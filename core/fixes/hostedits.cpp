// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/fixes/edits.h"
#include "core/hosts/hoststandards.h"
#include "core/layout/assembly.h"
#include "core/rig/edits.h"
#include "core/rig/shopping.h"

#include <algorithm>

namespace rigwright {

std::vector<Edit> otherCpus(const Situation& now)
{
    const Assembly assembly(now.rig);
    const Board& board = assembly.board;
    const Fitted<Cpu> own = assembly.cpus.value(0);
    if (!own || board.builtInCpu)
        return {};
    const auto isSupported = [&](const Cpu& cpu) {
        return assembly.knownBoard ? cpu.socket == board.socket && board.cpuFamilies.contains(cpu.family)
                                   : cpu.socket == own->socket;
    };
    const auto lanesOf = [](const Cpu& cpu) { return cpu.graphicsLanes.value_or(cpu.lanes.value_or(0)); };
    const int count = std::min(int(assembly.cpus.size()), board.sockets);
    const bool ownServes = isSupported(*own.facts) && own->mostSockets >= count && own->cores >= assembly.gpuCount;
    const auto cpus = toBuy(
        now, Kind::Cpu,
        [&](const Part& part) {
            const Cpu& cpu = *part.as<Cpu>();
            return isSupported(cpu) && cpu.mostSockets >= count && !cpu.graphicsLanes &&
                   cpu.cores >= std::max(assembly.gpuCount, std::min(own->cores.value_or(0), 8)) &&
                   (cpu.socket == own->socket || !isOlderPlatform(cpu, *own.facts)) &&
                   (!ownServes || lanesOf(cpu) > lanesOf(*own.facts));
        },
        stating(u"socket"_s, assembly.knownBoard ? board.socket : own->socket));
    std::vector<Edit> edits;
    if (assembly.cpus.size() < board.sockets && own->mostSockets > 1) {
        edits.push_back({u"Add the second CPU", [part = own.item->part](Rig rig) {
                             setAll(rig, part, 2);
                             return rig;
                         }});
    }
    for (const PartRef& cpu : firstFew(cpus, 4))
        edits.push_back(replacement(cpu, count));
    return edits;
}

/// As much as the rig has, or as the cards hold if that is more; failing that, the most that fits.
std::vector<Edit> otherMemory(const Situation& now)
{
    const Assembly assembly(now.rig);
    const Fitted<Cpu> cpu = assembly.cpus.value(0);
    const auto& job = now.assessment.estimate;
    const Gigabytes wanted =
        std::max({assembly.systemMemory(), now.rig.cardMemory(), job ? job->roomySystemMemory() : Gigabytes{}});

    struct Option {
        PartRef kit;
        int count;
        Gigabytes total;
    };
    std::vector<Option> options;
    const auto kits = toBuy(now, Kind::Memory, [&](const Part& part) {
        return assembly.board.memory.takes(*part.as<Memory>()) && (!cpu || cpu->memory.takes(*part.as<Memory>()));
    });
    for (const PartRef& kit : kits) {
        const Memory& memory = *kit->as<Memory>();
        const int channels = cpu ? cpu->memory.channels.value_or(2) : assembly.board.memory.channels.value_or(2);
        const int sockets = memory.type == MemoryType::Ddr5 && channels == 2 ? 2 : assembly.board.dimms.value_or(4);
        const int modules = memory.moduleCount.value_or(1);
        int count = int(std::ceil(wanted / memory.size));
        while (count * modules < sockets && !isBalanced(count * modules, channels, true))
            ++count;
        count = std::min(count, sockets / modules);
        if (count > 0)
            options.push_back({kit, count, memory.size * count});
    }
    std::ranges::stable_sort(options, {}, [&](const Option& option) {
        return std::pair(std::max(0.0, (wanted - option.total).value), option.total.value);
    });
    options.resize(std::min<std::size_t>(options.size(), 5));
    std::vector<Edit> edits;
    for (const Option& option : options)
        edits.push_back(replacement(option.kit, option.count));
    return edits;
}

std::vector<Edit> otherCoolers(const Situation& now)
{
    const Assembly assembly(now.rig);
    const QString socket = assembly.cpus.isEmpty() ? assembly.board.socket : assembly.cpus[0]->socket;
    const auto room = assembly.enclosure ? assembly.enclosure->coolerHeight : std::nullopt;
    const auto coolers = toBuy(now, Kind::Cooler, [&](const Part& part) {
        const CpuCooler& cooler = *part.as<CpuCooler>();
        return (socket.isEmpty() || cooler.sockets.contains(socket)) && (!room || cooler.height <= room);
    });
    std::vector<Edit> edits;
    for (const PartRef& cooler : firstFew(coolers, 4))
        edits.push_back(replacement(cooler, std::max(now.rig.count(Kind::Cpu), 1)));
    return edits;
}

} // namespace rigwright

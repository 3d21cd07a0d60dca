// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rig/memorymodules.h"
#include "core/rules/checks.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Holds each kit against what the board or the CPU takes.
template <class Host> bool checkKits(const Assembly& assembly, const Fitted<Host>& host, Report& report)
{
    for (const auto& kit : assembly.memory) {
        // A board with a laptop's CPU on it has a laptop's sockets.
        if (host->memory.takes(*kit.facts) || (kit->moduleType == ModuleType::Laptop && assembly.board.builtInCpu))
            continue;
        const bool isWrongType = !host->memory.takesType(kit->type);
        const QString wanted =
            isWrongType ? memoryTypes(host->memory.types.front()) : moduleTypes(host->memory.modules.front());
        report.add(
            "platform.memory-type"_rule,
            errorIf(host.isExact() && (isWrongType || host.isSureOf(u"modules") || kit->type == MemoryType::Ddr5)),
            {u"The %1 takes %2, and the %3 is %4.", host.label(), wanted, kit.label(),
             isWrongType ? memoryTypes(*kit->type) : moduleTypes(*kit->moduleType)},
            {kit.id(), host.id()});
        return false;
    }
    return true;
}

/// A platform may take two types of memory, but never both at once.
bool checkKitsAgree(const Assembly& assembly, Report& report)
{
    const auto differ = [](const auto& a, const auto& b) { return a && b && a != b; };
    for (const auto& kit : assembly.memory) {
        const auto other = std::ranges::find_if(assembly.memory, [&](const auto& each) {
            return differ(kit->type, each->type) || differ(kit->moduleType, each->moduleType);
        });
        if (other != assembly.memory.end()) {
            report.add("platform.memory-type"_rule, Severity::Error,
                       {u"The %1 and the %2 are different types of memory. No board starts with both.", kit.label(),
                        other->label()},
                       {other->id(), kit.id()});
            return false;
        }
    }
    return true;
}

void checkCapacity(const Assembly& assembly, int modules, const std::vector<ItemId>& kits, Report& report)
{
    const auto& board = assembly.knownBoard;
    const Fitted<Cpu> cpu = assembly.cpus.value(0);
    const Gigabytes total = assembly.systemMemory();
    // Sockets on channels that the CPU lacks are dead.
    std::optional<int> sockets = board ? board->dimms : std::nullopt;
    if (sockets && cpu && cpu->memory.channels && board->memory.channels)
        sockets =
            std::min(*sockets, *sockets * *cpu->memory.channels * int(assembly.cpus.size()) / *board->memory.channels);
    if (sockets && modules > *sockets) {
        report.add("platform.memory-capacity"_rule, errorIf(board.isExact() && modules > *board->dimms),
                   {u"There are %1 modules, and the %2 has %3 memory slots that work with this CPU.", modules,
                    board.label(), *sockets},
                   kits);
    } else if (board && board->memory.most && total > *board->memory.most) {
        report.add("platform.memory-capacity"_rule, Severity::Warning,
                   {u"The %1 is listed for %2, and the rig has %3. Newer firmware sometimes raises that.",
                    board.label(), *board->memory.most, total},
                   kits);
    }
}

void checkFourModules(const Assembly& assembly, const MemoryModules& modules, const std::vector<ItemId>& kits,
                      Report& report)
{
    const Fitted<Cpu> cpu = assembly.cpus.value(0);
    const MemorySupport& host = assembly.board.memory.types.empty() && cpu ? cpu->memory : assembly.board.memory;
    const auto type = assembly.memory[0]->type;
    const bool isDdr5 = type ? type == MemoryType::Ddr5 : host.types == std::vector{MemoryType::Ddr5};
    if (!isDdr5 || (cpu ? cpu->memory : host).channels != desktopChannels || modules.count < 2 * desktopChannels)
        return;
    Phrase message(
        u"With two DDR5 modules on a channel, desktop CPUs run them at 3,600 to 4,400 MT/s, and the speed on "
        u"the label often crashes.");
    message.append(modules.isAssumed ? u"This much memory takes four modules." : u"Two larger modules avoid that.");
    report.add("platform.four-ddr5-modules"_rule, Severity::Warning, message, kits);
}

void checkAmount(const Assembly& assembly, const std::vector<ItemId>& kits, Report& report)
{
    const Gigabytes total = assembly.systemMemory();
    const Gigabytes onCards = assembly.rig.cardMemory();
    Gigabytes largestCard;
    for (const Device& card : assembly.gpus())
        largestCard = std::max(largestCard, card.gpu->chip->memory);
    if (total < onCards) {
        report.add("platform.little-memory"_rule, total * 2 < largestCard ? Severity::Warning : Severity::Note,
                   {u"The cards have %1 of VRAM, and the system %2 of RAM. Loading and converting models is easiest "
                    u"with at least as much RAM as VRAM.",
                    onCards, total},
                   kits);
    }
}

} // namespace

void checkMemory(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    if (assembly.memory.isEmpty()) {
        if (!assembly.machine || !assembly.machine->memory)
            report.skipMissing(Area::Platform, u"No known memory is chosen.");
        return;
    }
    const auto& board = assembly.knownBoard;
    const Fitted<Cpu> cpu = assembly.cpus.value(0);
    if ((board && !checkKits(assembly, board, report)) || (cpu && !checkKits(assembly, cpu, report)) ||
        !checkKitsAgree(assembly, report))
        return;

    if (std::ranges::any_of(assembly.memory, [](const auto& kit) { return !kit->type; }))
        report.skip(Area::Platform, u"The memory’s type is not given.");
    if (board && board->memory.modules == std::vector{ModuleType::Registered} &&
        std::ranges::any_of(assembly.memory, [](const auto& kit) { return !kit->moduleType; }))
        report.skip(Area::Platform,
                    {u"The %1 starts only with registered memory (RDIMM): check that yours is.", board.label()});

    std::vector<ItemId> kits;
    for (const auto& kit : assembly.memory)
        kits.push_back(kit.id());
    const MemoryModules modules = memoryModulesOf(assembly.rig);
    checkCapacity(assembly, modules.count, kits, report);
    checkFourModules(assembly, modules, kits, report);
    checkAmount(assembly, kits, report);
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/checks.h"

#include <algorithm>

namespace rigwright {
namespace {

void checkCpuCount(const Assembly& assembly, Report& report)
{
    const auto& board = assembly.knownBoard;
    const auto& cpu = assembly.cpus[0];
    const int count = int(assembly.cpus.size());
    if (count > 1 && (count > cpu->mostSockets || (board && count > board->sockets))) {
        const bool isBoards = board && count > board->sockets;
        report.add("platform.cpu-count"_rule, errorIf(isBoards ? board.isExact() : cpu.isExact()),
                   {u"The rig has %1 CPUs, and the %2 allows %3.", count, isBoards ? board.label() : cpu.label(),
                    isBoards ? board->sockets : cpu->mostSockets},
                   {assembly.cpus.last().id()});
    }
    const auto unlike = std::ranges::find_if(assembly.cpus, [&](const auto& each) {
        return each.isExact() && cpu.isExact() && each.item->part->name() != cpu.item->part->name();
    });
    if (unlike != assembly.cpus.end()) {
        // Some boards do start with two models of one family.
        report.add("platform.cpu-count"_rule, errorIf((*unlike)->family != cpu->family),
                   {u"The %1 and the %2 differ. Two CPUs on one board must be of the same model.", cpu.label(),
                    unlike->label()},
                   {unlike->id(), cpu.id()});
    }
}

void checkCoolerSockets(const Assembly& assembly, Report& report)
{
    const auto& cpu = assembly.cpus[0];
    for (const auto& cooler : assembly.coolers) {
        if (!cooler->sockets.isEmpty() && !cpu->socket.isEmpty() && !cooler->sockets.contains(cpu->socket) &&
            cooler.isExact()) {
            report.add("platform.cooler-socket"_rule, Severity::Warning,
                       {u"The %1 is not listed for the %2 socket. Look for a mounting kit, or the version made for it.",
                        cooler.label(), cpu->socket},
                       {cooler.id(), cpu.id()});
        }
    }
}

void checkCpusOnBoard(const Assembly& assembly, Report& report)
{
    const auto& board = assembly.knownBoard;
    if (!board || board->builtInCpu)
        return;
    for (const auto& each : assembly.cpus) {
        const std::vector items{each.id(), board.id()};
        if (each->socket.isEmpty() || board->socket.isEmpty()) {
            report.skip(Area::Platform,
                        {u"The socket of the %1 is not known.", each->socket.isEmpty() ? each.label() : board.label()});
        } else if (each->socket != board->socket) {
            // A chipset has one socket, so a stand-in for it is as sure as the board itself.
            report.add(
                "platform.socket"_rule, errorIf(each.isExact()),
                {u"The %1 is for %2, and the %3 has %4.", each.label(), each->socket, board.label(), board->socket},
                items);
        } else if (!each->family.isEmpty() && !board->cpuFamilies.isEmpty() &&
                   !board->cpuFamilies.contains(each->family)) {
            report.add("platform.cpu-support"_rule, errorIf(each.isExact() && board.isSureOf(u"cpus")),
                       {u"The socket is the same, but the %1 takes %2, not %3.", board.label(), board->cpuFamilies,
                        each->family},
                       items);
        } else if (board->familiesNeedingUpdate.contains(each->family) &&
                   !(each.item->isOwned() && board.item->isOwned())) {
            report.add("platform.firmware-update"_rule, Severity::Note,
                       {u"%1 came out after the %2, which may not start without a BIOS update. Ask the seller which "
                        u"version it has.",
                        each->family, board.label()},
                       items);
        } else {
            continue;
        }
        break;
    }
}

void checkAddressSpace(const Assembly& assembly, Report& report)
{
    constexpr int manyCards = 5;
    const auto hungry =
        std::ranges::find_if(assembly.gpus(), [](const Device& card) { return card.gpu->chip->needsAbove4g; });
    if (hungry == assembly.gpus().end() && assembly.gpuCount < manyCards)
        return;
    const QString who = hungry == assembly.gpus().end() ? u"This many cards"_s : QString(u"The "_s + hungry->label());
    const auto& board = assembly.knownBoard;
    if (board && board->above4g && board->above4g != Above4g::Yes) {
        report.add("platform.above-4g"_rule, errorIf(board->above4g == Above4g::No && board.isSureOf(u"above-4g")),
                   {board->above4g == Above4g::No
                        ? u"%1 will not start without Above 4G decoding, which the %2 lacks."
                        : u"%1 will not start without Above 4G decoding, which only some firmware "
                          u"for the %2 has. Check before you buy.",
                    who, board.label()},
                   {board.id()});
    } else if (!assembly.hasBays || !board) { // A GPU server is shipped with it on.
        report.add(
            "platform.above-4g"_rule, Severity::Note,
            {u"%1 will not start until Above 4G decoding is on in the BIOS, and legacy boot (CSM) is off.", who});
    }
}

} // namespace

void checkHost(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    const bool hasCpu = !assembly.cpus.isEmpty();
    if (!hasCpu && !assembly.knownBoard)
        report.skipWhole(Area::Platform, u"Socket and memory: no known CPU or motherboard is chosen.");
    else if (!assembly.knownBoard || (!hasCpu && !assembly.board.builtInCpu))
        report.skipMissing(Area::Platform, {u"Socket: no known %1 is chosen.", hasCpu ? u"motherboard"_s : u"CPU"_s});
    if (hasCpu) {
        checkCpuCount(assembly, report);
        checkCoolerSockets(assembly, report);
        checkCpusOnBoard(assembly, report);
    }
    checkAddressSpace(assembly, report);
    if (!hasCpu || assembly.gpuCount == 0)
        return;

    const auto& cpu = assembly.cpus[0];
    if (const int cores = cpu->cores.value_or(0) * int(assembly.cpus.size()); cores > 0 && cores < assembly.gpuCount) {
        report.add("platform.few-cores"_rule, Severity::Warning,
                   {u"The CPU has %1 cores for %2 cards. Each card needs at least one to keep it busy.", cores,
                    assembly.gpuCount},
                   {cpu.id()});
    }
    const bool cardsAreBlind =
        std::ranges::none_of(assembly.gpus(), [](const Device& card) { return card.gpu->chip->display; });
    if (cardsAreBlind && cpu->graphics == false && assembly.knownBoard && !assembly.board.hasBmc) {
        report.add(
            "platform.no-display"_rule, Severity::Note,
            u"Neither the cards, the CPU nor the board has a display output. Borrow a card that has one to set up "
            u"the BIOS; some boards will not start without it.",
            {cpu.id()});
    }
}

} // namespace rigwright

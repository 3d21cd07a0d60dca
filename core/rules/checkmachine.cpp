// SPDX-License-Identifier: GPL-3.0-or-later
// What only a maker's machine, or a GPU that belongs in one, can get wrong.
#include "core/rules/checks.h"

#include <algorithm>

namespace rigwright {
namespace {

template <class Test> std::vector<ItemId> devicesWhere(const Assembly& assembly, Test test)
{
    std::vector<ItemId> ids;
    for (const Device& device : assembly.devices) {
        if (!device.isDrive() && test(device))
            ids.push_back(device.id());
    }
    return ids;
}

void checkUnified(const Assembly& assembly, Report& report)
{
    // A drive can stand beside it, and cables and adapters harm nothing.
    constexpr std::array innerKinds{Kind::Card,   Kind::Cpu,  Kind::Board,  Kind::Memory,
                                    Kind::Supply, Kind::Case, Kind::Cooler, Kind::Network};
    const Rig& rig = assembly.rig;
    std::vector<ItemId> homeless;
    QStringList names;
    int ownGpus = 0;
    for (const Item& item : rig.items) {
        const bool goesInside = std::ranges::count(innerKinds, item.kind()) > 0;
        if (goesInside && !(rig.comesWithMachine(item) && ++ownGpus == 1)) {
            homeless.push_back(item.id);
            names << u"the "_s + item.label();
        }
    }
    names.removeDuplicates();
    if (!homeless.empty()) {
        const bool mayWork = assembly.machine->takesExternalCards;
        Phrase message(u"The %1 comes whole, with its CPU, GPU and memory soldered on. It has no place for %2.",
                       assembly.machine.label(), joinedInWords(names));
        if (mayWork)
            message.append(
                u"A card may run beside it in an external enclosure, which is neither checked nor counted here.");
        report.add("fit.sealed-machine"_rule, errorIf(!mayWork), message, homeless);
    }
}

void checkBuiltInGpus(const Assembly& assembly, Report& report)
{
    const auto& machine = assembly.machine;
    const auto unseated = devicesWhere(assembly, [](const Device& card) { return card.isBuiltIn() && !card.mount; });
    const int sockets = assembly.board.countOf(ConnectorType::Sxm);
    if (!unseated.empty()) {
        const Chip& chip = *assembly.rig.find(unseated.front())->part->chip();
        const QString home = chip.form == ChipForm::Module ? u"is a module for the baseboard of an HGX or DGX server"_s
                                                           : u"is built into a machine with unified memory"_s;
        if (!machine && !assembly.knownBoard) {
            report.skipWhole(Area::Fit, {u"The %1 %2. Name that machine to have it checked.", chip.name, home});
        } else if (sockets == 0) {
            // Old modules are run on adapter cards, so this is no error.
            report.add("fit.no-socket"_rule, Severity::Warning,
                       {u"The %1 %2, and goes in no PCIe slot of the %3.", chip.name, home,
                        machine ? machine.label() : assembly.knownBoard.label()},
                       unseated);
        } else {
            report.add("fit.no-socket"_rule, Severity::Error,
                       {u"The %1 has %2, and none is left for the %3.", assembly.knownBoard.label(),
                        counted(sockets, u"SXM socket"_s), chip.name},
                       unseated);
        }
    }
    const auto foreign = devicesWhere(assembly, [&](const Device& card) {
        return card.isBuiltIn() && card.mount && machine && !machine->moduleChips.isEmpty() &&
               !machine->moduleChips.contains(card.gpu->chip->name);
    });
    if (!foreign.empty()) {
        report.add("fit.no-socket"_rule, Severity::Warning,
                   {u"%1: the baseboard of the %2 is listed only for %3.", subjectOf(assembly, foreign),
                    machine.label(), machine->moduleChips},
                   foreign);
    }
}

void checkBays(const Assembly& assembly, Report& report)
{
    const auto& server = assembly.machine;
    const auto unplaced = devicesWhere(assembly, [](const Device& card) { return !card.mount && !card.isBuiltIn(); });
    if (unplaced.empty())
        return;
    int positions = 0;
    for (const Device& card : assembly.gpus())
        positions += card.isBuiltIn() ? 0 : card.leastPositions;
    const int bays = server->bayCount();
    Phrase message(unplaced.size() == 1 ? u"%1 has no bay." : u"%1 have no bay.", subjectOf(assembly, unplaced));
    if (bays > 0)
        message.append(u"The %1 takes %2.", server.label(), counted(bays, u"double-width card"_s));
    else
        message.append(u"The slots of the %1 take only single-width cards.", server.label());
    if (std::ranges::any_of(assembly.gpus(), [](const Device& card) { return card.positions > 2; }))
        message.append(u"A card that is more than two slots thick takes two bays.");
    const bool isSure = assembly.knownBoard && assembly.knownBoard.isExact() && positions > 2 * bays &&
                        !assembly.rig.find(unplaced.front())->part->as<NetworkCard>();
    report.add("fit.no-slot"_rule, errorIf(isSure), message, unplaced);
}

void checkCardWatts(const Assembly& assembly, Report& report)
{
    constexpr Watts inAnyBay{300};
    const auto& machine = assembly.machine;
    const Watts most = machine->cardWatts.value_or(inAnyBay);
    const auto hungry = devicesWhere(
        assembly, [&](const Device& card) { return card.mount && card.gpu && !card.isBuiltIn() && card.watts > most; });
    if (hungry.empty())
        return;
    const Item& card = *assembly.rig.find(hungry.front());
    if (machine->cardWatts) {
        report.add("power.bay-limit"_rule, Severity::Warning,
                   {u"The %1 draws %2, and the %3 is built to power and cool %4 per card.", card.subject(),
                    powerOf(card), machine.label(), most},
                   hungry);
    } else if (assembly.hasBays) {
        report.skip(Area::Power, {u"The %1 draws %2, and what the %3 gives a bay is not known: ask its maker.",
                                  card.subject(), powerOf(card), machine.label()});
    }
}

} // namespace

void checkMachine(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    if (assembly.rig.isUnified()) {
        checkUnified(assembly, report);
        return;
    }
    checkBuiltInGpus(assembly, report);
    if (assembly.hasBays)
        checkBays(assembly, report);
    if (assembly.machine)
        checkCardWatts(assembly, report);
}

} // namespace rigwright

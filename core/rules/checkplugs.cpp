// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/checks.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Whether the supplies together lack plugs, however the cards are spread and whichever of them use native cables.
bool lacksPlugsAnyway(const Solved& rig)
{
    const Assembly& assembly = rig.assembly;
    int spare = 0;
    int native = 0;
    for (const auto& supply : assembly.supplies) {
        if (!supply.isExact() || !supply->plugsAreVerified)
            return false;
        spare += *supply->pciePlugs;
        native += supply->sixteenPinCables;
    }
    Few<int> adapters;
    for (int i = 0; i < assembly.gpuCount; ++i) {
        const Card& card = *assembly.devices[i].gpu;
        if (rig.loads.feeds[i] < 0)
            continue;
        const PlugNeed need = plugsFor(card);
        if (card.has(Plug::Eps)) // A spare CPU cable would do.
            continue;
        if (card.plugsAreVerified) {
            spare -= need.eightPin;
            adapters.insert(adapters.end(), need.sixteenPin, need.adapter);
        } else {
            // Any version of it needs at least the plugs that its watts call for.
            const int fewest = int(std::ceil((card.chip->watts - slotRating) / ratingOf(Plug::EightPin)));
            if (need.sixteenPin > 0)
                adapters.push_back(fewest);
            else
                spare -= std::max(fewest, 0);
        }
    }
    std::ranges::sort(adapters, std::greater{});
    for (qsizetype i = native; i < adapters.size(); ++i)
        spare -= adapters[i];
    return spare < 0 && assembly.supplies.size() == assembly.rig.count(Kind::Supply);
}

void checkPlugsOf(const Solved& rig, int index, Report& report)
{
    constexpr Watts mostOnOneCable{225};
    constexpr Watts mostOnASharedCable{200}; // To two sockets of a hungrier card.
    const Assembly& assembly = rig.assembly;
    const auto& supply = assembly.supplies[index];
    const SupplyLoad& load = rig.loads.power.supplies[index];
    if (load.feedsBoard && supply->epsPlugs && assembly.board.epsSockets > *supply->epsPlugs) {
        report.add("power.too-few-cpu-plugs"_rule,
                   errorIf(supply.isSureOf(u"eps") && assembly.knownBoard && assembly.knownBoard.isSureOf(u"eps")),
                   {u"The board needs %1 8-pin CPU plugs, and the %2 has %3.", assembly.board.epsSockets,
                    supply.label(), *supply->epsPlugs},
                   {supply.id()});
    }
    if (load.pciePlugs == 0)
        return;
    if (!supply->pciePlugs) {
        report.skip(Area::Power, {u"Plugs: the %1 must have %2 PCIe plugs, and its count is not known.", supply.label(),
                                  load.pciePlugs});
        return;
    }
    int sharing = 0; // Plugs of cards modest enough to take both from one cable.
    for (int i = 0; i < assembly.gpuCount; ++i) {
        const Device& card = assembly.devices[i];
        if (rig.loads.feeds[i] != index)
            continue;
        const PlugNeed need = plugsFor(*card.gpu);
        const int cables = card.watts <= mostOnOneCable ? 1 : int(std::ceil(rig.loads.cables[i] / mostOnASharedCable));
        sharing += std::clamp(need.eightPin - cables, 0, need.eightPin / 2);
    }
    if (load.pciePlugs > *supply->pciePlugs) {
        report.add("power.too-few-plugs"_rule, errorIf(lacksPlugsAnyway(rig)),
                   {u"The cards and the board need %1 PCIe 8-pin plugs, adapters included. The %2 has %3.",
                    load.pciePlugs, supply.label(), *supply->pciePlugs},
                   rig.itemsOnSupply(index));
    } else if (supply->pcieCables && load.pciePlugs - sharing > *supply->pcieCables) {
        report.add(
            "power.shared-cables"_rule, Severity::Warning,
            {u"The cards should have %1 cables of their own, and the %2 carries its %3 plugs on %4. A cable that "
             u"feeds two sockets of a card above %5 runs hot.",
             load.pciePlugs - sharing, supply.label(), *supply->pciePlugs, *supply->pcieCables, mostOnOneCable},
            rig.itemsOnSupply(index));
    }
}

/// What is easily got wrong while building, and costly. These sentences end up as one note.
void noteCabling(const Assembly& assembly, Report& report)
{
    if (assembly.accessoriesNeeded(AccessoryRole::SupplySync) > 0 && !assembly.supplies.isEmpty()) {
        report.add("power.cabling"_rule, Severity::Note,
                   u"Several PSUs need a sync adapter, or a board that starts them, and a common ground. Feed all of "
                   u"one card’s sockets from one PSU.",
                   {assembly.supplies.last().id()});
    }
    if (const auto cards = assembly.gpusWith(Plug::Eps); !cards.empty() && !assembly.hasBays) {
        report.add(
            "power.cabling"_rule, Severity::Note,
            {u"%1: the socket is EPS, with 12 V and ground the other way round from PCIe. Use a spare CPU cable or "
             u"the adapter for two PCIe plugs; a PCIe plug forced in can destroy the card.",
             subjectOf(assembly, cards)},
            cards);
    }
    constexpr Watts safeOnSixteenPins{350};
    for (const Device& card : assembly.gpus()) {
        if (card.gpu->has(Plug::SixteenPin) && card.gpu->watts > safeOnSixteenPins && !assembly.hasBays)
            report.add("power.cabling"_rule, Severity::Note,
                       u"A 16-pin plug can melt if it is not pushed fully home, or if its cable bends within 35 mm.",
                       {card.id()});
    }
    if (!assembly.board.slotInputs.empty() && assembly.gpuCount > 1) {
        const PowerInput& input = assembly.board.slotInputs.front();
        const bool isCompulsory = input.isCompulsoryWith(assembly.gpuCount);
        if (isCompulsory || assembly.gpuCount > 2) {
            report.add("power.cabling"_rule, Severity::Note,
                       {isCompulsory
                            ? u"Connect the board’s own %1, or its firmware will not start with this many cards."
                            : u"Connect the board’s own %1: this many cards can overload the 24-pin plug.",
                        input.count == 1 ? u"PCIe power socket"_s : counted(input.count, u"PCIe power socket"_s)},
                       {assembly.knownBoard.id()});
        }
    }
}

} // namespace

void checkPlugs(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    const auto takesCable = [](const Device& card) { return !card.gpu->plugs || !card.gpu->plugs->empty(); };
    if (assembly.hasBays && std::ranges::any_of(assembly.gpus(), takesCable)) {
        report.skip(Area::Power,
                    {u"Plugs: the %1 feeds each card through a cable of its maker’s. Order those for your cards.",
                     assembly.machine.label()});
    }
    for (int i = 0; i < assembly.supplies.size() && !assembly.hasBays; ++i)
        checkPlugsOf(rig, i, report);
    if (assembly.hasOwnSupplies() && assembly.machine->supplies->hasSixPinLeads &&
        std::ranges::any_of(assembly.gpus(), [&](const Device& card) {
            return takesCable(card) && card.gpu->plugs != std::vector{Plug::SixPin};
        })) {
        report.add("power.missing-adapter"_rule, Severity::Note,
                   {u"The leads of the %1 end in 6-pin plugs, so each 8-pin socket takes an adapter.",
                    assembly.machine.label()},
                   {assembly.machine.id()});
    }

    for (const auto& [role, noun] :
         {std::pair(AccessoryRole::SupplySync, u"sync adapter"_s), {AccessoryRole::PowerAdapter, u"EPS adapter"_s}}) {
        if (const int missing = assembly.accessoriesMissing(role); missing > 0)
            report.add("power.missing-adapter"_rule, Severity::Note,
                       {u"The parts list lacks %1.", counted(missing, noun)});
    }
    noteCabling(assembly, report);
}

} // namespace rigwright

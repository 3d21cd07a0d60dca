// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/text.h"

#include <QFlags>

#include <algorithm>
#include <stdexcept>

namespace rigwright {

enum class Area { Fit, Lanes, Power, Cooling, Platform };
inline constexpr auto areaNames = spell<Area>(u"fit", u"lanes", u"power", u"cooling", u"platform");
inline constexpr std::array areas{Area::Fit, Area::Lanes, Area::Power, Area::Cooling, Area::Platform};

/// The kinds of edit that may clear a rule's findings, in the order in which they are offered. core/fixes knows how to
/// make each.
enum class Remedy : unsigned {
    Arrange = 1U << 0,
    AddAccessory = 1U << 1,
    AddNetworkCard = 1U << 2,
    LimitPower = 1U << 3,
    OtherRisers = 1U << 4,
    UseMount = 1U << 5,
    OtherCards = 1U << 6,
    OtherCase = 1U << 7,
    OtherSupply = 1U << 8,
    AddSupply = 1U << 9,
    AddRisers = 1U << 10,
    OtherCpu = 1U << 11,
    OtherBoard = 1U << 12,
    OtherCircuit = 1U << 13,
    OtherMemory = 1U << 14,
    OtherCooler = 1U << 15,
    OtherChip = 1U << 16,
    DropNvLink = 1U << 17,
    OtherSplit = 1U << 18,
    LargerBatch = 1U << 19,
    FitJob = 1U << 20,
    OtherCluster = 1U << 21,
    RemovePart = 1U << 22,
};
using Remedies = QFlags<Remedy>;
constexpr Remedies operator|(Remedy a, Remedy b)
{
    return Remedies(a) | b;
}

/// What a rule's warning puts at stake.
enum class Risk {
    Cost,       ///< The rig runs, but slower, louder or with less in reserve.
    MayNotWork, ///< It may not go together, start or stay on.
};

struct Rule {
    QStringView id; ///< Scripts and rig files rely on it.
    Area area;
    QStringView title;
    Remedies remedies = {};
    Risk risk = Risk::Cost;
};

namespace rulebook {
using enum Remedy;

/// Every rule. A test holds that each has its line in docs/rules.md, and a case on both sides of its threshold.
inline constexpr Rule all[] = {
    {u"fit.board-size", Area::Fit, u"The board does not fit the case", OtherCase | OtherBoard, Risk::MayNotWork},
    {u"fit.brackets-needed", Area::Fit, u"It needs a large case"},
    {u"fit.cooler-height", Area::Fit, u"The CPU cooler is too tall", OtherCase | OtherCooler, Risk::MayNotWork},
    {u"fit.mount-blocked", Area::Fit, u"A mounted card is in another’s way",
     Arrange | OtherCards | OtherCase | AddRisers, Risk::MayNotWork},
    {u"fit.mount-kit", Area::Fit, u"The mount’s kit is missing", AddAccessory, Risk::MayNotWork},
    {u"fit.mount-limit", Area::Fit, u"Too large for its mount", Arrange | OtherCards | OtherCase | AddRisers,
     Risk::MayNotWork},
    {u"fit.no-m2-socket", Area::Fit, u"A drive has no M.2 socket"},
    {u"fit.no-slot", Area::Fit, u"Not every card has a slot",
     Arrange | OtherCards | UseMount | AddRisers | OtherBoard | RemovePart, Risk::MayNotWork},
    {u"fit.no-socket", Area::Fit, u"This GPU does not fit this machine", RemovePart, Risk::MayNotWork},
    {u"fit.nvlink-bridge", Area::Fit, u"The NVLink bridge is the wrong one", AddAccessory, Risk::MayNotWork},
    {u"fit.nvlink-height", Area::Fit, u"The bridge may not sit level"},
    {u"fit.nvlink-missing", Area::Fit, u"Two cards have no NVLink bridge", AddAccessory | DropNvLink, Risk::MayNotWork},
    {u"fit.nvlink-spacing", Area::Fit, u"No NVLink bridge spans these slots", Arrange | OtherBoard | DropNvLink,
     Risk::MayNotWork},
    {u"fit.nvlink-unsure", Area::Fit, u"The NVLink bridge may not span the slots", OtherBoard | DropNvLink,
     Risk::MayNotWork},
    {u"fit.overhang", Area::Fit, u"A card runs past the case’s last slot",
     OtherCase | OtherCards | Arrange | UseMount | AddRisers, Risk::MayNotWork},
    {u"fit.overlap", Area::Fit, u"The cards overlap",
     Arrange | OtherCards | UseMount | AddRisers | OtherBoard | RemovePart, Risk::MayNotWork},
    {u"fit.riser-length", Area::Fit, u"Check the risers’ length"},
    {u"fit.riser-mounts", Area::Fit, u"Cards on risers have nowhere to hang", AddRisers | OtherCase | Arrange,
     Risk::MayNotWork},
    {u"fit.riser-short", Area::Fit, u"A riser does not reach", OtherRisers, Risk::MayNotWork},
    {u"fit.sealed-machine", Area::Fit, u"This machine takes no parts", RemovePart, Risk::MayNotWork},
    {u"fit.slot-out-of-reach", Area::Fit, u"A faster slot cannot be used",
     OtherCase | UseMount | AddRisers | OtherCards | OtherBoard},
    {u"fit.supply-bays", Area::Fit, u"The case has no room for a PSU", OtherCase | OtherSupply, Risk::MayNotWork},
    {u"fit.supply-size", Area::Fit, u"The PSU does not fit the case", OtherCase | OtherSupply, Risk::MayNotWork},
    {u"fit.too-long", Area::Fit, u"Too long for the case", OtherCase | OtherCards, Risk::MayNotWork},
    {u"fit.too-tall", Area::Fit, u"Too tall for the case", AddAccessory | UseMount | OtherCase | OtherCards,
     Risk::MayNotWork},
    {u"fit.wrong-slot", Area::Fit, u"The card does not go into its slot",
     Arrange | OtherCards | UseMount | AddRisers | OtherBoard | RemovePart, Risk::MayNotWork},

    {u"lanes.adapter", Area::Lanes, u"A card needs an adapter"},
    {u"lanes.cpu-too-few", Area::Lanes, u"The CPU has too few lanes", OtherCpu},
    {u"lanes.dead-slot", Area::Lanes, u"A slot in use is disabled",
     Arrange | OtherCpu | OtherRisers | AddRisers | OtherBoard | RemovePart, Risk::MayNotWork},
    {u"lanes.narrow-link", Area::Lanes, u"A card gets few PCIe lanes",
     Arrange | OtherCpu | OtherRisers | UseMount | AddRisers | OtherBoard | RemovePart},
    {u"lanes.narrowed-by-cpu", Area::Lanes, u"The CPU limits a slot’s lanes"},
    {u"lanes.network-card", Area::Lanes, u"The network card’s link is too slow", Arrange | OtherBoard},
    {u"lanes.no-bifurcation", Area::Lanes, u"The slot may not support bifurcation", Arrange | OtherBoard,
     Risk::MayNotWork},
    {u"lanes.no-network-card", Area::Lanes, u"The machines have no network card", AddNetworkCard | OtherCluster,
     Risk::MayNotWork},
    {u"lanes.no-peer-to-peer", Area::Lanes, u"No peer-to-peer between the cards"},
    {u"lanes.no-splitter", Area::Lanes, u"Cards share a slot without a splitter", Arrange | OtherRisers | OtherBoard,
     Risk::MayNotWork},
    {u"lanes.reported-link", Area::Lanes, u"A card’s link is less than the board could give", Arrange},
    {u"lanes.riser-generation", Area::Lanes, u"A riser is older than its card"},
    {u"lanes.set-by-hand", Area::Lanes, u"The lane split must be set by hand"},
    {u"lanes.shared-uplink", Area::Lanes, u"Cards share a switch’s uplink"},
    {u"lanes.slow-network", Area::Lanes, u"More machines make the job slower", LargerBatch | OtherCluster},
    {u"lanes.taken-by-drive", Area::Lanes, u"A drive takes a card’s lanes", Arrange},
    {u"lanes.two-sockets", Area::Lanes, u"The cards are on two CPUs"},
    {u"lanes.wrong-riser", Area::Lanes, u"The riser does not suit its connector", OtherRisers, Risk::MayNotWork},

    {u"power.bay-limit", Area::Power, u"A card draws more than the machine allows", LimitPower, Risk::MayNotWork},
    {u"power.cabling", Area::Power, u"Take care with the power cables"},
    {u"power.circuit-at-limit", Area::Power, u"The wall circuit is at its limit", LimitPower | OtherCircuit},
    {u"power.circuit-overloaded", Area::Power, u"The wall circuit is overloaded", LimitPower | OtherCircuit,
     Risk::MayNotWork},
    {u"power.limit-cost", Area::Power, u"What the power limit costs"},
    {u"power.limit-too-low", Area::Power, u"The power limit is below what the driver takes"},
    {u"power.little-reserve", Area::Power, u"The PSU has too little headroom", LimitPower | OtherSupply | AddSupply},
    {u"power.mains-voltage", Area::Power, u"The PSU does not run on this wall voltage", OtherSupply | OtherCircuit,
     Risk::MayNotWork},
    {u"power.makers-plug", Area::Power, u"The PSU may not plug into the board", {}, Risk::MayNotWork},
    {u"power.makers-supply", Area::Power, u"The machine’s own PSU may be too weak", AddSupply, Risk::MayNotWork},
    {u"power.missing-adapter", Area::Power, u"An adapter is missing from the list", AddAccessory},
    {u"power.no-redundancy", Area::Power, u"The PSUs are not redundant at full load"},
    {u"power.rail-limit", Area::Power, u"A card overloads one 12 V rail", OtherSupply | LimitPower, Risk::MayNotWork},
    {u"power.room-heat", Area::Power, u"It will heat the room"},
    {u"power.shared-cables", Area::Power, u"Some cables must feed two sockets", OtherSupply | AddSupply},
    {u"power.spikes", Area::Power, u"Power spikes may shut the PSU down", LimitPower | OtherSupply | AddSupply,
     Risk::MayNotWork},
    {u"power.supply-needed", Area::Power, u"What PSU it needs", AddSupply},
    {u"power.supply-too-small", Area::Power, u"The PSU is too small", LimitPower | OtherSupply | AddSupply,
     Risk::MayNotWork},
    {u"power.too-few-cpu-plugs", Area::Power, u"The PSU has too few CPU plugs", OtherSupply, Risk::MayNotWork},
    {u"power.too-few-plugs", Area::Power, u"The PSU has too few plugs", OtherSupply | AddSupply, Risk::MayNotWork},

    {u"cooling.fans-in-server", Area::Cooling, u"Open-air cards get too little air in a server", OtherCards},
    {u"cooling.noise", Area::Cooling, u"It will be loud"},
    {u"cooling.passive-card", Area::Cooling, u"Fanless cards need forced air", AddAccessory, Risk::MayNotWork},
    {u"cooling.radiators", Area::Cooling, u"The radiators do not all fit", OtherCase | OtherCards, Risk::MayNotWork},
    {u"cooling.stacked-blowers", Area::Cooling, u"Stacked blowers run near their limit"},
    {u"cooling.throttles", Area::Cooling, u"Crowded cards will throttle",
     Arrange | LimitPower | OtherCards | UseMount | AddRisers | OtherBoard},
    {u"cooling.water-loop", Area::Cooling, u"Water blocks need a loop"},

    {u"platform.above-4g", Area::Platform, u"It needs Above 4G decoding", OtherBoard | OtherChip, Risk::MayNotWork},
    {u"platform.cooler-socket", Area::Platform, u"The CPU cooler may not fit the socket", OtherCooler,
     Risk::MayNotWork},
    {u"platform.cpu-count", Area::Platform, u"The CPUs cannot work together", OtherCpu | OtherBoard | RemovePart,
     Risk::MayNotWork},
    {u"platform.cpu-support", Area::Platform, u"The board does not support the CPU", OtherCpu | OtherBoard,
     Risk::MayNotWork},
    {u"platform.data-centre-licence", Area::Platform, u"The driver’s licence excludes data centres", OtherChip},
    {u"platform.few-cores", Area::Platform, u"Too few CPU cores", OtherCpu},
    {u"platform.firmware-update", Area::Platform, u"The board may need a BIOS update"},
    {u"platform.four-ddr5-modules", Area::Platform, u"Four DDR5 modules run slowly", OtherMemory},
    {u"platform.job-cannot-run", Area::Platform, u"The workload cannot run this way", OtherSplit},
    {u"platform.job-does-not-fit", Area::Platform, u"The workload does not fit", FitJob | OtherMemory},
    {u"platform.little-memory", Area::Platform, u"There is little system RAM", OtherMemory},
    {u"platform.memory-capacity", Area::Platform, u"The board does not take all this RAM", OtherMemory,
     Risk::MayNotWork},
    {u"platform.memory-nearly-full", Area::Platform, u"System memory is nearly full", OtherMemory},
    {u"platform.memory-type", Area::Platform, u"The RAM is of the wrong type", OtherMemory, Risk::MayNotWork},
    {u"platform.mixed-cards", Area::Platform, u"The cards differ"},
    {u"platform.mixed-makers", Area::Platform, u"Cards of different makers"},
    {u"platform.needs-linux", Area::Platform, u"It needs Linux"},
    {u"platform.no-common-driver", Area::Platform, u"No driver serves all these cards", OtherChip | RemovePart,
     Risk::MayNotWork},
    {u"platform.no-display", Area::Platform, u"There is no display output"},
    {u"platform.no-nvlink", Area::Platform, u"These cards cannot be bridged", DropNvLink},
    {u"platform.old-driver", Area::Platform, u"An old card holds the driver back", OtherChip | RemovePart},
    {u"platform.past-model-context", Area::Platform, u"The context is longer than the model’s", FitJob},
    {u"platform.pcie-atomics", Area::Platform, u"ROCm may not start behind the chipset",
     Arrange | UseMount | AddRisers | OtherBoard, Risk::MayNotWork},
    {u"platform.slow-memory", Area::Platform, u"Part of the card’s VRAM is slow"},
    {u"platform.small-batch", Area::Platform, u"A larger batch trains faster", LargerBatch},
    {u"platform.socket", Area::Platform, u"The CPU does not fit the board", OtherCpu | OtherBoard, Risk::MayNotWork},
    {u"platform.support-ended", Area::Platform, u"Software support has ended", OtherChip},
    {u"platform.support-limited", Area::Platform, u"Software support is limited"},
    {u"platform.typical-parts", Area::Platform, u"Some parts are assumed to be typical"},
};
} // namespace rulebook

/// The rule of that id. A misspelt one does not compile.
consteval const Rule& operator""_rule(const char* id, std::size_t size)
{
    for (const Rule& rule : rulebook::all) {
        if (std::equal(id, id + size, rule.id.utf16(), rule.id.utf16() + rule.id.size()))
            return rule;
    }
    throw std::invalid_argument("No rule has this id");
}

} // namespace rigwright

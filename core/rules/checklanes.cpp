// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/checks.h"

#include <algorithm>

namespace rigwright {
namespace {

/// The device whose presence in the same share narrowed this one; a drive if there is one.
const Device* rivalOf(const Assembly& assembly, const Device& device, const Grant& grant)
{
    const Device* rival = nullptr;
    for (const Device& other : assembly.devices) {
        if (&other != &device && other.mount && grant.narrowing == Narrowing::Sharing &&
            std::ranges::count(grant.share->members, other.mount->connector) > 0)
            rival = &other; // Drives come last.
    }
    return rival;
}

void explain(const Assembly& assembly, const Device& device, const Grant& grant, Finding& finding)
{
    const QString& connector = assembly.board.connectors[grant.link->connector].name;
    if (const Device* rival = rivalOf(assembly, device, grant)) {
        finding.message.append(u"The %1 in %2 takes lanes from %3.", rival->label(), assembly.connectorOf(*rival).name,
                               connector);
        finding.items.push_back(rival->id());
    } else if (grant.narrowing == Narrowing::MissingCpu) {
        finding.message.append(u"%1 is wired to the second CPU socket, which is empty.", connector);
    } else if ((grant.narrowing == Narrowing::CpuModel || grant.narrowing == Narrowing::CpuLanes) &&
               !assembly.cpus.isEmpty()) {
        finding.message.append(u"The %1 has too few lanes to give %2 more.", assembly.cpus[0].label(), connector);
        finding.items.push_back(assembly.cpus[0].id());
    } else if (grant.narrowing == Narrowing::Splitting) {
        finding.message.append(u"%1 is split between several cards.", connector);
    }
    if (device.riser && device.riser->lanes == grant.link->pcie.lanes && device.riser->lanes < device.link.lanes)
        finding.message.append(u"Its riser carries ×%1.", device.riser->lanes);
}

void checkLink(const Solved& rig, int index, Report& report)
{
    const Assembly& assembly = rig.assembly;
    const Device& device = assembly.devices[index];
    const Grant& grant = rig.links.grants[index];
    const Link& link = *grant.link;
    const Connector& connector = assembly.board.connectors[link.connector];
    const Device* rival = rivalOf(assembly, device, grant);
    const auto add = [&](const Rule& rule, Severity severity, Phrase message) {
        Finding finding{&rule, severity, std::move(message), {device.id()}};
        explain(assembly, device, grant, finding);
        report.findings.push_back(std::move(finding));
    };
    if (link.pcie.lanes == 0) {
        const bool cpuIsSure = assembly.cpus.isEmpty() || assembly.cpus[0].isExact() || rival;
        add("lanes.dead-slot"_rule, errorIf(grant.isVerified && cpuIsSure && assembly.knownBoard.isExact()),
            {u"The %1 in %2 gets no lanes, and will not be seen.", device.label(), connector.name});
    } else if (const auto* network = device.item->part->as<NetworkCard>()) {
        if (link.rate.value * 8 < network->gigabits * 0.95) {
            add("lanes.network-card"_rule, Severity::Warning,
                {u"The %1 gets %2, which carries %3 of its %4 Gbit/s.", device.label(), link.pcie,
                 int(link.rate.value * 8), network->gigabits});
        }
    } else if (!device.computes) {
        return;
    } else if (link.isNarrow()) {
        Phrase message(device.mount ? u"The %1 in %2 gets %3%4, which carries %5."
                                    : u"On a riser from %2, the %1 would get %3%4, which carries %5.",
                       device.label(), connector.name, link.pcie,
                       link.passesChipset ? u" through the chipset"_s : QString(), link.sharedRate);
        if (device.link.rate() > link.sharedRate)
            message.append(u"Its own full link carries %1.", device.link.rate());
        const bool matters = assembly.computingGpuCount > 1 || link.pcie.lanes < 4;
        add("lanes.narrow-link"_rule, matters ? Severity::Warning : Severity::Note, message);
    } else if (link.pcie.lanes < device.link.lanes && rival && rival->isDrive()) {
        add("lanes.taken-by-drive"_rule, Severity::Note, {u"The %1 gets ×%2.", device.label(), link.pcie.lanes});
    } else if (link.pcie.lanes < device.link.lanes && grant.narrowing == Narrowing::CpuModel) {
        add("lanes.narrowed-by-cpu"_rule, Severity::Note, {u"The %1 gets ×%2.", device.label(), link.pcie.lanes});
    }
}

void checkRiser(const Solved& rig, int index, Report& report)
{
    const Assembly& assembly = rig.assembly;
    const Device& card = assembly.devices[index];
    const Connector& connector = assembly.connectorOf(card);
    const Link& link = *rig.links.grants[index].link;
    const std::vector items{card.id(), *card.mount->riser};
    if (card.riser && !card.riser->suits(connector.type)) {
        report.add("lanes.wrong-riser"_rule, Severity::Error,
                   {u"The %1 does not plug into %2.", assembly.rig.find(*card.mount->riser)->label(), connector.name},
                   items);
    } else if (!connector.isSlot() && !(card.riser && card.riser->type)) {
        report.add("lanes.adapter"_rule, Severity::Note,
                   {u"The %1 hangs on %2, which takes a powered adapter rather than a plain riser.", card.label(),
                    connector.name},
                   items);
    }
    if (card.riser && card.riser->generation == link.pcie.generation &&
        link.pcie.generation < std::min(card.link.generation, connector.link.generation)) {
        report.add("lanes.riser-generation"_rule, Severity::Note,
                   {u"Set %1 to PCIe %2.0 in the BIOS: a link does not fall back cleanly to its riser’s generation.",
                    connector.name, link.pcie.generation},
                   items);
    }
}

/// Whether the cards on this card's connector share one splitter that has room. A riser of no stated type may be one.
bool isSplitSoundly(const Assembly& assembly, const Device& card)
{
    int sharers = 0;
    for (const Device& other : assembly.devices) {
        if (!other.mount || other.mount->connector != card.mount->connector)
            continue;
        // Two cards in the slot itself are an overlap, which another rule reports.
        if (other.riser && other.riser->type &&
            (other.mount->riser != card.mount->riser || ++sharers > other.riser->outlets()))
            return false;
    }
    return true;
}

void checkSplits(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    Few<int> seen;
    for (qsizetype i = 0; i < assembly.devices.size(); ++i) {
        const Device& device = assembly.devices[i];
        if (rig.links.grants[i].narrowing != Narrowing::Splitting || seen.contains(device.mount->connector))
            continue;
        seen.push_back(device.mount->connector);
        const Connector& connector = assembly.connectorOf(device);
        const int lanes = rig.links.grants[i].link->pcie.lanes;
        if (!isSplitSoundly(assembly, device)) {
            report.add("lanes.no-splitter"_rule, Severity::Error,
                       {u"Several cards hang on %1. That takes one splitter, with an outlet for each.", connector.name},
                       {device.id()});
        } else if (connector.narrowestSplit && lanes >= *connector.narrowestSplit) {
            report.add("lanes.set-by-hand"_rule, Severity::Note,
                       {u"%1 feeds several cards through a splitter. Set its bifurcation to ×%2 each in the BIOS.",
                        connector.name, lanes},
                       {device.id()});
        } else {
            report.add(
                "lanes.no-bifurcation"_rule, errorIf(!connector.isSlot()),
                {u"%1 feeds several cards, but is not known to bifurcate into ×%2 links. Check the manual, or use a "
                 u"switch card.",
                 connector.name, lanes},
                {device.id()});
        }
    }
    for (const Share* share : rig.links.toSetByHand) {
        QStringList names;
        for (const int member : share->members)
            names << assembly.board.connectors[member].name;
        report.add("lanes.set-by-hand"_rule, Severity::Note,
                   {u"%1 share lanes, and this rig needs another mode than the default. Set it %2.", names,
                    share->setting == ModeSetting::Jumper ? u"with the board’s jumpers"_s : u"in the BIOS"_s},
                   {assembly.knownBoard.id()});
    }
}

void checkTraffic(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    std::vector<ItemId> behindSwitch;
    GigabytesPerSecond shared;
    std::array<int, 2> bySocket{};
    for (int i = 0; i < assembly.gpuCount; ++i) {
        const auto& link = rig.links.grants[i].link;
        if (!link || !assembly.devices[i].computes || assembly.devices[i].isBuiltIn()) // Modules talk over NVLink.
            continue;
        ++bySocket[link->socket];
        if (link->source == LaneSource::Switch && link->sharedRate < link->rate) {
            behindSwitch.push_back(assembly.devices[i].id());
            shared = link->sharedRate;
        }
    }
    if (!behindSwitch.empty()) {
        report.add(
            "lanes.shared-uplink"_rule, Severity::Note,
            {u"%1 cards sit behind switches, which add no lanes towards the CPU. When all send at once, each gets %2.",
             int(behindSwitch.size()), shared},
            behindSwitch);
    }
    if (bySocket[0] > 0 && bySocket[1] > 0) {
        report.add("lanes.two-sockets"_rule, Severity::Note,
                   {u"The first CPU has %1 and the second %2. Copies between the two groups are about a fifth slower.",
                    counted(bySocket[0], u"card"_s), bySocket[1]},
                   assembly.gpuIds());
    }
}

/// Without a board, only the CPU's own count can be held against the cards.
void checkCpuAlone(const Assembly& assembly, Report& report)
{
    report.skipWhole(Area::Lanes, assembly.machine ? Phrase(u"PCIe lanes: the board of the %1 is not known.",
                                                            assembly.machine.label())
                                                   : Phrase(u"PCIe lanes: no known motherboard is chosen."));
    if (assembly.cpus.isEmpty() || !assembly.cpus[0]->lanes || assembly.computingGpuCount < 2)
        return;
    const int lanes = assembly.cpus[0]->graphicsLanes.value_or(assembly.cpus[0]->lanesOf(int(assembly.cpus.size())));
    // Desktop CPUs give their slots 16, whatever else they have for drives.
    if (const int forSlots = lanes <= 24 ? std::min(lanes, 16) : lanes; forSlots < 8 * assembly.computingGpuCount) {
        report.add("lanes.cpu-too-few"_rule, Severity::Warning,
                   {u"The %1 has %2 lanes for slots. Unless the board has a switch, some of %3 cards get ×4 or less.",
                    assembly.cpus[0].label(), forSlots, assembly.computingGpuCount},
                   {assembly.cpus[0].id()});
    }
}

} // namespace

void checkNetwork(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    const Cluster& cluster = assembly.rig.cluster;
    if (!assembly.rig.lacksNetworkCard())
        return;
    Phrase message(u"The %1 machines are to be joined at %2 Gbit/s.", cluster.nodes, cluster.gigabits);
    if (assembly.rig.isUnified())
        message.append(u"The %1 takes no network card, and its own port carries %2 Gbit/s.", assembly.machine.label(),
                       assembly.machine->gigabits.value_or(1));
    else
        message.append(u"Each needs a network card for that, and a slot for it.");
    report.add("lanes.no-network-card"_rule, Severity::Warning, message);
}

void checkLanes(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    if (!assembly.knownBoard) {
        int reported = 0;
        for (int i = 0; i < assembly.gpuCount; ++i)
            reported += checkReportedLink(rig, i, report) ? 1 : 0;
        if (reported == 0 || reported < assembly.computingGpuCount)
            checkCpuAlone(assembly, report);
        return;
    }
    if (assembly.cpus.isEmpty() && !assembly.board.builtInCpu)
        report.skip(Area::Lanes,
                    u"No known CPU is chosen, so each slot is taken to have all the lanes that the board can give it.");
    for (int i = 0; i < assembly.devices.size(); ++i) {
        const Device& device = assembly.devices[i];
        if (!rig.links.grants[i].link) {
            if (device.gpu && !device.isBuiltIn() && !assembly.hasBays)
                report.skip(Area::Lanes, {u"No connector is left for the %1.", device.label()});
            continue;
        }
        if (!checkReportedLink(rig, i, report))
            checkLink(rig, i, report);
        if (device.isOnRiser())
            checkRiser(rig, i, report);
    }
    checkSplits(rig, report);
    checkTraffic(rig, report);
}

} // namespace rigwright

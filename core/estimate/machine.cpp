// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/machine.h"

#include <bit>

namespace rigwright {
namespace {

void setCapacity(Gpu& gpu, Gigabytes memory)
{
    constexpr double shareBesideCheckBits = 15.0 / 16;
    const Chip& chip = gpu.chip();
    gpu.capacity = gpu.defaultCapacity = memory * (hasInlineEcc(chip) ? shareBesideCheckBits : 1) / chip.dies;
    if (chip.unified) {
        // Whatever the GPU's limit, the system and the engine's own process must live in the same memory.
        const auto leaving = [&](Gigabytes kept) { return memory - std::min(kept, memory / 4); };
        gpu.capacity = leaving(chip.unified->system);
        gpu.reserved = std::max(gpu.capacity - leaving(memoryOfSystem + memoryOfProcess), Gigabytes{});
        gpu.defaultCapacity = std::min(gpu.capacity, memory * chip.unified->defaultShare);
    }
}

Gpu unhindered(const PartRef& part)
{
    const Chip& chip = *part->chip();
    Gpu gpu;
    gpu.part = part;
    setCapacity(gpu, chip.memory);
    gpu.linkRate = gpu.sharedRate = chip.link.rate();
    gpu.peerToPeer = chip.peerToPeer == PeerToPeer::Yes;
    if (chip.form != ChipForm::Pcie && chip.nvLink)
        gpu.nvLinkGroup = 0;
    return gpu;
}

/// Without a known board, the CPU still limits the generation, and its lanes are shared among the cards.
Pcie bestLinkOf(const Chip& chip, const Rig& rig, int cards)
{
    auto cpus = rig.itemsOf(Kind::Cpu);
    const Cpu* cpu = cpus.empty() ? nullptr : cpus.front().part->as<Cpu>();
    if (!cpu || !cpu->generation || !cpu->lanes || chip.form != ChipForm::Pcie)
        return chip.link;
    const int lanes = std::max(cpu->lanesOf(int(std::ranges::distance(cpus))) / cards, 1);
    return {std::min(chip.link.generation, *cpu->generation),
            std::min(chip.link.lanes, int(std::bit_floor(unsigned(lanes))))};
}

void addDies(Machine& machine, Gpu gpu)
{
    const int dies = gpu.chip().dies;
    gpu.sharedRate = gpu.sharedRate / dies;
    gpu.reserved = gpu.reserved / dies;
    machine.gpus.insert(machine.gpus.end(), dies, gpu);
}

} // namespace

bool hasInlineEcc(const Chip& chip)
{
    return chip.line == ProductLine::DataCentre && chip.memoryType.startsWith(u"GDDR");
}

Gpu builtInGpu(const PartRef& chip, Gigabytes memory)
{
    Gpu gpu = unhindered(chip);
    setCapacity(gpu, memory);
    return gpu;
}

bool Machine::isJoinedByNvLink() const
{
    return std::ranges::all_of(gpus, [this](const Gpu& gpu) {
        return gpu.nvLinkGroup && gpu.nvLinkGroup == gpus.front().nvLinkGroup && gpu.chip().nvLink;
    });
}

Gigabytes Machine::memory() const
{
    Gigabytes total;
    for (const Gpu& gpu : gpus)
        total += gpu.chip().unified ? gpu.capacity : gpu.chip().memory / gpu.chip().dies;
    return total;
}

Machine machineOf(const Rig& rig, const Report& report)
{
    Machine machine{{}, hostResourcesOf(rig, report.power), rig.cluster};
    machine.gpus.reserve(report.cards.size());
    for (const CardReport& card : report.cards) {
        const Item& item = *rig.find(card.id);
        if ((card.link && card.link->pcie.lanes == 0) || rig.isDisplayCard(item))
            continue;
        if (rig.isUnified() && (!rig.comesWithMachine(item) || !machine.gpus.empty()))
            continue;
        Gpu gpu = rig.isUnified() ? builtInGpu(item.part, *rig.machine()->memory) : unhindered(item.part);
        gpu.item = card.id;
        gpu.powerLimit = card.power;
        gpu.throttling = card.throttling;
        gpu.reserved = std::max(gpu.reserved, item.reservedMemory);
        if (card.link) {
            gpu.linkRate = card.link->rate;
            gpu.sharedRate = card.link->sharedRate;
            gpu.socket = card.link->socket;
            gpu.peerToPeer = gpu.peerToPeer && !card.link->passesChipset;
        } else {
            gpu.linkRate = gpu.sharedRate = bestLinkOf(gpu.chip(), rig, int(report.cards.size())).rate();
        }
        if (card.nvLinkBridge)
            gpu.nvLinkGroup = int(*card.nvLinkBridge);
        addDies(machine, std::move(gpu));
    }
    const auto speedOfChip = [](const Gpu& gpu) { return gpu.chip().teraOps.fp32 / gpu.chip().dies; };
    if (!std::ranges::is_sorted(machine.gpus, std::greater{}, speedOfChip))
        std::ranges::stable_sort(machine.gpus, std::greater{}, speedOfChip);
    return machine;
}

Result<Machine> machineOf(const PartRef& chip, int count)
{
    if (!chip || !chip->chip())
        return failure(u"The GPU is not known."_s);
    if (count < 1 || count > mostCards)
        return failure(u"A machine has 1 to %1 GPUs, not %2."_s.arg(mostCards).arg(formatNumber(count)));
    if (chip->chip()->unified && count > 1)
        return failure(u"A machine has only one %1. Several such machines make a cluster."_s.arg(chip->name()));
    Machine machine;
    if (chip->chip()->unified)
        machine.host = {.cpuWatts = {}, .otherWatts = {8}}; // The chip's watts include the CPU's.
    for (int i = 0; i < count; ++i)
        addDies(machine, unhindered(chip));
    return machine;
}

Machine withGpuCount(Machine machine, int count)
{
    if (machine.gpus.empty() || machine.isUnified())
        return machine;
    Gpu added = machine.gpus.back();
    added.item.reset();
    added.reserved = {};
    if (added.chip().form == ChipForm::Pcie)
        added.nvLinkGroup.reset();
    machine.gpus.resize(std::clamp(count, 0, mostCards), added);
    return machine;
}

} // namespace rigwright

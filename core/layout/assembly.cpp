// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/layout/assembly.h"

#include <algorithm>

namespace rigwright {
namespace {

template <class Facts> void collect(const Item& item, Few<Fitted<Facts>>& list)
{
    if (const auto* facts = item.part->as<Facts>())
        list.push_back({&item, facts});
}

Fitted<Board> knownBoardOf(const Rig& rig)
{
    const Item* item = rig.boardItem();
    return {item, rig.hasKnownBoard() ? &rig.board() : nullptr,
            item && item->kind() == Kind::Machine && !item->part->isSureOf(u"slot")};
}

/// The machine's own supplies serve unless the rig lists others. In a server, like supplies share the load.
void bankSupplies(Assembly& assembly)
{
    const auto& machine = assembly.machine;
    auto& supplies = assembly.supplies;
    const auto isLikeFirst = [&](const auto& supply) { return isSamePart(supply.item->part, supplies[0].item->part); };
    if (machine && machine->supplies && supplies.isEmpty()) {
        supplies.push_back({machine.item, &machine->supplies->each, !machine.isSureOf(u"psu-watts")});
        assembly.bankSize = machine->supplies->count;
    } else if (assembly.hasBays && !supplies.isEmpty() && std::ranges::all_of(supplies, isLikeFirst)) {
        assembly.bankSize = int(supplies.size());
        supplies.resize(1);
    }
}

std::optional<Device> deviceOf(const Item& item)
{
    constexpr Millimetres singleSlot{18};
    if (const auto* card = item.part->as<Card>())
        return Device{&item, card, card->chip->link, card->thickness, card->length, card->bracket, powerOf(item)};
    if (const auto* network = item.part->as<NetworkCard>())
        return Device{
            .item = &item, .link = network->link, .thickness = {singleSlot, singleSlot}, .watts = network->watts};
    if (const auto* drive = item.part->as<Drive>(); drive && drive->interface == DriveInterface::Nvme)
        return Device{.item = &item, .link = {5, 4}, .watts = drive->watts};
    return {};
}

bool takesAngledCable(const Device& card)
{
    return card.gpu && card.gpu->has(Plug::SixteenPin) && !card.gpu->plugsAtEnd;
}

template <class Test> std::vector<ItemId> idsOf(std::span<const Device> gpus, Test test)
{
    std::vector<ItemId> ids;
    for (const Device& card : gpus) {
        if (!card.isBuiltIn() && test(*card.gpu))
            ids.push_back(card.id());
    }
    return ids;
}

} // namespace

Watts powerOf(const Item& card)
{
    // The default limit is the most that we plan for: drivers refuse a higher one on many cards.
    const Card& facts = *card.part->as<Card>();
    return std::min(facts.watts, std::max(card.powerLimit.value_or(facts.watts), facts.chip->lowestLimit));
}

Assembly::Assembly(const Rig& rig)
    : rig(rig),
      machine{rig.first(Kind::Machine), rig.machine()},
      board(rig.board()),
      knownBoard(knownBoardOf(rig)),
      enclosure{rig.housing(), rig.enclosure()}
{
    for (const Item& item : rig.items) {
        collect(item, cpus);
        collect(item, memory);
        collect(item, supplies);
        collect(item, coolers);
        collect(item, accessories);
    }
    int driveSockets = board.countOf(ConnectorType::M2);
    for (const Item& item : rig.items) {
        auto device = deviceOf(item);
        if (!device)
            continue;
        if (device->isDrive() && !item.mount && --driveSockets < 0) {
            surplusDrives.push_back(item.id);
            continue;
        }
        device->mount = item.mount;
        device->computes = device->gpu && !rig.isDisplayCard(item);
        if (const Item* riser = item.mount && item.mount->riser ? rig.find(*item.mount->riser) : nullptr)
            device->riser = riser->part->as<Riser>();
        devices.push_back(*device);
        gpuCount += device->gpu ? 1 : 0;
        computingGpuCount += device->computes ? 1 : 0;
    }
    // So that no tie is ever broken by the order of the user's list.
    std::ranges::sort(devices, {}, [](const Device& device) {
        return std::tuple<bool, bool, const QString&, ItemId>(!device.gpu, device.isDrive(), device.item->label(),
                                                              device.id());
    });
    int angledCables = accessoriesInUse(AccessoryRole::AngledCable);
    for (Device& card : devices)
        card.hasAngledCable = takesAngledCable(card) && angledCables-- > 0;
    std::ranges::sort(supplies, {}, [](const auto& supply) {
        return std::pair<const QString&, ItemId>(supply.item->label(), supply.id());
    });
    bankSupplies(*this);
}

int Assembly::spareSupplies() const
{
    return hasOwnSupplies()
               ? machine->supplies->spare
               : std::min(bankSize / 2, machine && machine->supplies ? machine->supplies->spare : bankSize);
}

std::vector<ItemId> Assembly::gpuIds() const
{
    std::vector<ItemId> ids(gpuCount);
    std::ranges::transform(gpus(), ids.begin(), &Device::id);
    return ids;
}

std::vector<ItemId> Assembly::gpusWith(CoolerType cooler) const
{
    return idsOf(gpus(), [cooler](const Card& card) { return card.cooler == cooler; });
}

std::vector<ItemId> Assembly::gpusWith(Plug plug) const
{
    return idsOf(gpus(), [plug](const Card& card) { return card.has(plug); });
}

Gigabytes Assembly::systemMemory() const
{
    Gigabytes total;
    for (const auto& kit : memory)
        total += kit->size;
    return memory.isEmpty() && machine ? machine->memory.value_or(total) : total;
}

int Assembly::accessoriesNeeded(AccessoryRole role) const
{
    if (role == AccessoryRole::SupplySync)
        return machine ? 0 : std::max(rig.count(Kind::Supply) - 1, 0);
    return int(std::ranges::count_if(gpus(), [&](const Device& card) {
        if (role == AccessoryRole::FanDuct)
            return card.gpu->cooler == CoolerType::Passive && !card.isBuiltIn() && !isIn(CaseClass::Server) &&
                   !rig.isUnified();
        if (role == AccessoryRole::AngledCable)
            return takesAngledCable(card);
        return role == AccessoryRole::PowerAdapter && card.gpu->has(Plug::Eps) && !hasBays;
    }));
}

int Assembly::accessoriesMissing(AccessoryRole role) const
{
    const auto present = std::ranges::count_if(accessories, [role](const auto& each) { return each->role == role; });
    return std::max(accessoriesNeeded(role) - int(present), 0);
}

bool Assembly::hasKitFor(const CardMount& mount) const
{
    return mount.kit.isEmpty() ||
           std::ranges::any_of(accessories, [&](const auto& each) { return each->kit == mount.kit; });
}

QString subjectOf(const Assembly& assembly, const std::vector<ItemId>& items)
{
    const QString first = assembly.rig.find(items.front())->subject();
    if (items.size() == 1)
        return u"The "_s + first;
    const bool areAlike =
        std::ranges::all_of(items, [&](ItemId id) { return assembly.rig.find(id)->subject() == first; });
    return QString::number(items.size()) + (areAlike ? QString(u"× "_s + first) : u" cards"_s);
}

} // namespace rigwright

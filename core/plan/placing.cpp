// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/plan/placing.h"

#include "core/plan/accessories.h"
#include "core/plan/arrange.h"
#include "core/plan/mounting.h"
#include "core/plan/placementcost.h"
#include "core/rig/edits.h"
#include "core/rig/shopping.h"

#include <algorithm>

namespace rigwright {
namespace {

Rig placed(Rig rig, ItemId id, const Catalog& catalog)
{
    if (rig.find(id)->kind() == Kind::Card && rig.isOnFrame())
        return withHung(rig, id, catalog);
    // Without a board, each further card changes where all of them are assumed to be.
    if (!rig.hasKnownBoard() && !rig.hasBays())
        return arranged(std::move(rig));
    rig = withPlaced(std::move(rig), id);
    if (takesSlot(rig.find(id)->kind()) && !rig.find(id)->mount) {
        // A slot that a drive switches off is taken all the same, so that the finding names the drive.
        Rig bare = rig;
        for (Item& drive : bare.itemsOf(Kind::Storage))
            drive.mount.reset();
        rig.find(id)->mount = withPlaced(std::move(bare), id).find(id)->mount;
    }
    return rig;
}

/// Each card on a riser gets a mount of the case, with its kit. What the user did not ask for is picked at the
/// catalog's prices.
Rig remounted(Rig rig, const Catalog& catalog)
{
    return withFittings(withMountsChosen(std::move(rig)), catalog, {});
}

void dropRiserIfSpare(Rig& rig, const std::optional<Mount>& mount)
{
    if (mount && mount->riser && std::ranges::count(spareRisers(rig), *mount->riser) > 0 &&
        !rig.find(*mount->riser)->mount)
        rig.remove(*mount->riser);
}

auto cardsOn(const Rig& rig, ItemId riser)
{
    return std::ranges::count_if(rig.items, [&](const Item& item) { return item.mount && item.mount->riser == riser; });
}

/// The splitter in a connector, if it has an outlet for this card.
std::optional<ItemId> splitterWithRoom(const Rig& rig, int connector, ItemId card)
{
    for (const Item& item : rig.items) {
        if (!item.mount || item.mount->connector != connector)
            continue;
        const auto id = item.kind() == Kind::Riser ? item.id : item.mount->riser;
        const auto* riser = id ? rig.find(*id)->part->as<Riser>() : nullptr;
        if (riser && riser->outlets() > 1 && (item.id == card || cardsOn(rig, *id) < riser->outlets()))
            return id;
    }
    return {};
}

/// As withMounted(), but it buys no kit, and no riser for its length.
Rig plugged(Rig rig, ItemId id, int connector, bool byRiser, const Catalog& catalog)
{
    const Connector& target = rig.board().connectors[connector];
    const Kind kind = rig.find(id)->kind();
    const auto old = rig.find(id)->mount;
    Mount mount{connector};
    const auto splitter = kind == Kind::Storage ? std::nullopt : splitterWithRoom(rig, connector, id);
    if (old && (splitter || byRiser))
        mount.place = old->place;
    if (splitter) {
        mount.riser = splitter;
    } else if (kind != Kind::Storage && !rig.hasBays() && (byRiser || !target.isSlot())) {
        const auto suits = [&](ItemId riser) {
            const auto* facts = rig.find(riser)->part->as<Riser>();
            // A splitter stays where it is, for the other cards on it.
            const bool staysPut = facts && facts->outlets() > 1 && (rig.find(riser)->mount || cardsOn(rig, riser) > 1);
            return !facts || (facts->suits(target.type) && !staysPut);
        };
        std::vector<ItemId> risers = spareRisers(rig);
        if (old && old->riser)
            risers.insert(risers.begin(), *old->riser);
        constexpr int ofNetworkCard = 3;
        const Chip* chip = rig.find(id)->part->chip();
        const int generation = chip ? chip->link.generation : ofNetworkCard;
        const auto own = std::ranges::find_if(risers, suits);
        // A riser that the user did not ask for is picked at the catalog's prices.
        mount.riser = own != risers.end() ? *own : rig.add(riserFor(catalog, {}, target, generation)).id;
    }
    for (Item& other : rig.items) {
        const bool isInTheWay =
            other.id != id && other.kind() != Kind::Riser && other.mount && other.mount->connector == connector;
        if (!isInTheWay || splitter)
            continue;
        if (old && old->connector != connector && canPlugInto(other, rig.board().connectors[old->connector]) &&
            (rig.board().connectors[old->connector].isSlot() || other.kind() == Kind::Storage || rig.hasBays()))
            other.mount->connector = old->connector;
        else if (!target.isSlot())
            other.mount.reset();
    }
    rig.find(id)->mount = mount;
    dropRiserIfSpare(rig, old);
    return rig;
}

/// The machine takes the place of the one before, and of the parts that it comes with. Cards, CPUs and memory move in
/// if it takes any.
Rig movedInto(Rig rig, const PartRef& part)
{
    const auto* machine = part->as<Prebuilt>();
    const auto isReplaced = [&](const Item& item) {
        switch (item.kind()) {
        case Kind::Card:
        case Kind::Network:
            return machine && (machine->isUnified() || (machine->gpu && item.kind() == Kind::Card));
        case Kind::Cpu:
            return machine && machine->board.builtInCpu;
        case Kind::Memory:
            return machine && machine->memory;
        case Kind::Accessory:
            return item.isImplied() || (machine && machine->gpu);
        case Kind::Storage:
        case Kind::Other:
            return false;
        default:
            return true;
        }
    };
    for (const Item& item : std::vector(rig.items)) {
        if (isReplaced(item))
            rig.remove(item.id);
    }
    rig.wantsNvLink &= !machine || !machine->gpu;
    rig.add(part);
    return arranged(std::move(rig));
}

} // namespace

bool hasRoomFor(const Rig& rig, Kind kind)
{
    return std::ssize(rig.items) + 2 < mostItems && (!takesSlot(kind) || rig.slotCardCount() < mostCards);
}

Rig withPart(Rig rig, const PartRef& part, const Catalog& catalog)
{
    const Kind kind = part->kind();
    const int present = rig.count(kind);
    if (kind == Kind::Machine)
        return withImpliedAccessories(movedInto(std::move(rig), part), catalog);
    // Whoever picks a case for a server or a sealed box means to build a rig instead.
    if (const Prebuilt* machine = rig.machine();
        kind == Kind::Case && machine && (machine->isServer() || machine->isUnified()))
        rig = without(rig, rig.first(Kind::Machine)->id);
    if (kind == Kind::Board) {
        setAll(rig, part, 1);
        return arranged(std::move(rig));
    }
    if (kind == Kind::Case || kind == Kind::Cpu || kind == Kind::Cooler || (kind == Kind::Supply && present == 1)) {
        setAll(rig, part, kind == Kind::Case ? 1 : std::max(present, 1));
        return kind == Kind::Case ? remounted(std::move(rig), catalog) : rig;
    }
    if (!hasRoomFor(rig, kind))
        return rig;
    rig.wantsNvLink |= part->hasRole(AccessoryRole::NvLinkBridge);
    const ItemId id = rig.add(part).id;
    return takesConnector(kind) ? placed(std::move(rig), id, catalog) : rig;
}

Rig withAnother(Rig rig, ItemId id, const Catalog& catalog)
{
    Item copy = *rig.find(id);
    if (!hasRoomFor(rig, copy.kind()) || copy.kind() == Kind::Machine || rig.comesWithMachine(copy))
        return rig;
    copy.id = rig.add(copy.part).id;
    copy.mount.reset();
    setOwned(copy, false);
    rig.items.back() = copy;
    return takesConnector(copy.kind()) ? placed(std::move(rig), copy.id, catalog) : rig;
}

Rig withReplaced(Rig rig, const std::vector<ItemId>& items, const PartRef& part, const Catalog& catalog)
{
    if (part->kind() == Kind::Machine) {
        const bool wasMachine = rig.find(items.front())->kind() == Kind::Machine;
        for (const ItemId id : items)
            rig.remove(id);
        // A rig that is already built round a machine keeps what was chosen for that.
        if (!wasMachine || part->chipPart())
            return withPart(std::move(rig), part, catalog);
        rig.add(part);
        return arranged(std::move(rig));
    }
    for (const ItemId id : items) {
        Item& item = *rig.find(id);
        if (item.kind() != part->kind() || (part->as<Drive>() && part->as<Drive>()->interface != DriveInterface::Nvme))
            item.mount.reset();
        replacePart(item, part);
    }
    if (part->kind() == Kind::Board)
        return arranged(std::move(rig));
    if (part->kind() == Kind::Case)
        return remounted(std::move(rig), catalog);
    for (const ItemId id : items) {
        if (!rig.find(id)->mount)
            rig = part->kind() == Kind::Card ? placed(std::move(rig), id, catalog) : withPlaced(std::move(rig), id);
    }
    return rig;
}

Rig withIdentified(const Rig& rig, const std::vector<ItemId>& items, const PartRef& part, const Catalog& catalog)
{
    Rig named = withReplaced(rig, items, part, catalog);
    for (const ItemId id : items) {
        // A machine comes as a new item.
        Item& item = *named.find(part->kind() == Kind::Machine ? named.first(Kind::Machine)->id : id);
        const Item& before = *rig.find(id);
        item.listedPrice = before.listedPrice;
        item.priceBasis = before.priceBasis;
        item.purchase = before.purchase;
    }
    return named;
}

Rig without(Rig rig, ItemId id)
{
    if (!rig.find(id)) // It went with its machine.
        return rig;
    const bool isBuiltIn = rig.find(id)->kind() == Kind::Card && rig.comesWithMachine(*rig.find(id)) &&
                           std::ranges::count_if(rig.itemsOf(Kind::Card), [&](const Item& card) {
                               return rig.comesWithMachine(card);
                           }) <= rig.machine()->gpuCount;
    const Item gone = isBuiltIn ? *rig.first(Kind::Machine) : *rig.find(id);
    rig.remove(gone.id);
    dropRiserIfSpare(rig, gone.mount);
    if (gone.kind() != Kind::Accessory)
        dropSpareKits(rig);
    return gone.kind() == Kind::Board || gone.kind() == Kind::Machine ? arranged(std::move(rig)) : rig;
}

bool canPlugInto(const Item& item, const Connector& connector)
{
    if (const auto* drive = item.part->as<Drive>())
        return drive->interface == DriveInterface::Nvme && connector.type == ConnectorType::M2;
    const auto* card = item.part->as<Card>();
    if (connector.type == ConnectorType::Sxm || (card && card->isBuiltIn()))
        return connector.type == ConnectorType::Sxm && card && card->chip->form == ChipForm::Module;
    if (const auto* riser = item.part->as<Riser>())
        return riser->suits(connector.type);
    return card || (item.part->as<NetworkCard>() && connector.isSlot());
}

Rig withMounted(Rig rig, ItemId id, int connector, bool byRiser, const Catalog& catalog)
{
    return remounted(plugged(std::move(rig), id, connector, byRiser, catalog), catalog);
}

Rig withHung(const Rig& rig, ItemId id, const Catalog& catalog, std::optional<Place> place)
{
    if (rig.hasBays())
        return rig;
    Rig start = rig;
    for (Item& other : start.items) { // A card that has the mount gives it up.
        if (other.mount && other.mount->place == place && place != Place::Brackets)
            other.mount->place = Place::Slot;
    }
    std::pair<double, std::optional<Rig>> best{std::numeric_limits<double>::max(), std::nullopt};
    const auto& connectors = rig.board().connectors;
    for (int connector = 0; connector < int(connectors.size()); ++connector) {
        const bool isTaken = std::ranges::any_of(rig.items, [&](const Item& other) {
            return other.id != id && other.mount && other.mount->connector == connector;
        });
        if ((isTaken && !splitterWithRoom(rig, connector, id)) || !canPlugInto(*rig.find(id), connectors[connector]))
            continue;
        Rig tried = plugged(start, id, connector, true, catalog);
        tried.find(id)->mount->place = place.value_or(Place::Slot);
        // Even a rig that is impossible elsewhere must let the user hang a card, so that case counts as merely bad.
        constexpr double merelyBad = 1e9;
        const double cost = std::min(placementCost(Assembly(tried)), merelyBad) + adapterCost(connectors[connector]);
        if (cost < best.first)
            best = {cost, std::move(tried)};
    }
    return best.second ? remounted(std::move(*best.second), catalog) : rig;
}

Rig withRiserIn(Rig rig, ItemId riser, int connector, const Catalog& catalog)
{
    const auto* facts = rig.find(riser)->part->as<Riser>();
    const int outlets = facts ? facts->outlets() : 1;
    std::vector<std::optional<Mount>> replaced;
    for (const bool isThere : {true, false}) {
        for (Item& card : rig.items) {
            const bool goesOn =
                isThere ? card.mount && card.mount->connector == connector : !card.mount && card.part->chip();
            if (!takesSlot(card.kind()) || !goesOn || cardsOn(rig, riser) == outlets)
                continue;
            replaced.push_back(card.mount);
            card.mount = Mount{connector, riser, card.mount.value_or(Mount{}).place};
        }
    }
    if (outlets > 1)
        rig.find(riser)->mount = Mount{connector};
    for (const auto& old : replaced)
        dropRiserIfSpare(rig, old);
    rig = withMountsChosen(std::move(rig));
    addAccessories(rig, AccessoryRole::MountKit, catalog, {});
    return rig;
}

} // namespace rigwright

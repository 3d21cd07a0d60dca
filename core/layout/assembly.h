// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/layout/few.h"
#include "core/rig/rig.h"

namespace rigwright {

/// An item whose part is known, with its facts. A maker's machine is the item of its board, its case and its supplies.
template <class Facts> struct Fitted {
    const Item* item = nullptr;
    const Facts* facts = nullptr;
    bool isRecalled = false; ///< These of a machine's facts have no source, and count as a stand-in's do.

    explicit operator bool() const { return facts != nullptr; }
    const Facts* operator->() const { return facts; }
    ItemId id() const { return item->id; }
    QString label() const { return item->subject(); }
    bool isExact() const { return item->part->match == Match::Exact && !isRecalled; }
    bool isSureOf(QStringView key) const { return item->part->isSureOf(key); }
};

/// Anything that takes a PCIe link: a GPU, a network card or an NVMe drive.
struct Device {
    const Item* item = nullptr;
    const Card* gpu = nullptr;
    Pcie link; ///< Its own.
    Size thickness;
    std::optional<Size> length;
    int bracket = 1;
    Watts watts; ///< Under its power limit.
    int positions = positionsFor(thickness.likely);
    int leastPositions = positionsFor(thickness.least);

    bool computes = false; ///< A GPU that is not just a display card.

    /// The item's, copied so that a search can try others without editing the rig.
    std::optional<Mount> mount;
    const Riser* riser = nullptr;
    bool isPinned = false; ///< A search must leave it in its connector, whatever is wrong with that.
    bool hasAngledCable = false;

    ItemId id() const { return item->id; }
    QString label() const { return item->subject(); }
    bool isDrive() const { return item->kind() == Kind::Storage; }
    /// Stands in a slot of the board itself.
    bool isDirect() const { return mount && !mount->riser && !isDrive() && !isBuiltIn(); }
    bool isBuiltIn() const { return gpu && gpu->isBuiltIn(); }
    bool isOnRiser() const { return mount && mount->riser; }
    /// Sits in an external enclosure that has a supply of its own.
    bool isSelfPowered() const { return riser && riser->ownSupply; }
};

/// A rig sorted by what its items are, for the rules to read. It points into the rig, which must outlive it.
struct Assembly {
    explicit Assembly(const Rig& rig);

    const Rig& rig;
    Fitted<Prebuilt> machine;
    const Board& board; ///< An assumed one if `knownBoard` is empty.
    Fitted<Board> knownBoard;
    Fitted<Case> enclosure;
    Few<Fitted<Cpu>> cpus;
    Few<Fitted<Memory>> memory;
    Few<Fitted<Supply>> supplies; ///< Those that are listed, or else the machine's own. Of a bank, only the first.
    int bankSize = 1;             ///< The like supplies that share the load as one, as a server's do.
    Few<Fitted<CpuCooler>> coolers;
    Few<Fitted<Accessory>> accessories;
    Few<Device> devices;               ///< GPUs first, then network cards, then drives.
    std::vector<ItemId> surplusDrives; ///< Unplaced ones beyond what any search could find a socket for.
    int gpuCount = 0;
    int computingGpuCount = 0;
    bool hasBays = rig.hasBays();

    std::span<const Device> gpus() const { return {devices.data(), std::size_t(gpuCount)}; }
    std::vector<ItemId> gpuIds() const;
    /// Of the cards that go in a slot.
    std::vector<ItemId> gpusWith(CoolerType cooler) const;
    std::vector<ItemId> gpusWith(Plug plug) const;
    Gigabytes systemMemory() const;
    const Connector& connectorOf(const Device& device) const { return board.connectors[device.mount->connector]; }
    /// Of sync adapters, fan ducts, EPS adapters or angled cables. Bridges depend on where the cards are: see nvlink.h.
    int accessoriesNeeded(AccessoryRole role) const;
    int accessoriesInUse(AccessoryRole role) const { return accessoriesNeeded(role) - accessoriesMissing(role); }
    int accessoriesMissing(AccessoryRole role) const;
    /// True also if it takes none.
    bool hasKitFor(const CardMount& mount) const;
    bool isIn(CaseClass type) const { return enclosure && enclosure->type == type; }
    /// Whether the supplies are those that the machine comes with.
    bool hasOwnSupplies() const { return !supplies.isEmpty() && supplies[0].item == machine.item; }
    /// The supplies of the bank that may fail.
    int spareSupplies() const;
};

/// The watts that a card is held to: its limit, within what the driver allows.
Watts powerOf(const Item& card);

/// "The RTX 3090", "2× RTX 3090" or "3 cards": the subject of a sentence about these items.
QString subjectOf(const Assembly& assembly, const std::vector<ItemId>& items);

} // namespace rigwright

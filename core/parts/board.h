// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/parts/card.h"
#include "core/parts/memory.h"

namespace rigwright {

/// Smallest first.
enum class BoardSize { MiniItx, MicroAtx, Atx, Ceb, EAtx, Eeb, XlAtx, Proprietary };
inline constexpr auto boardSizes =
    spell<BoardSize>(u"mini-ITX", u"micro-ATX", u"ATX", u"CEB", u"E-ATX", u"EEB", u"XL-ATX", u"proprietary");

/// The bracket positions of an ATX board, and of most towers.
inline constexpr int atxPositions = 7;

/// What many cases mean by E-ATX, though such a board may be 330 mm wide.
inline constexpr Millimetres usualEAtxWidth{280};

enum class LaneSource { Cpu, Chipset, Switch };
inline constexpr auto laneSources = spell<LaneSource>(u"cpu", u"chipset", u"switch");
inline constexpr auto laneSourceLabels = spell<LaneSource>(u"CPU", u"chipset", u"switch");

/// A node of the tree that lanes come from.
struct Hub {
    QString name;
    LaneSource type = LaneSource::Cpu;
    int socket = 0;            ///< The CPU at its root.
    std::optional<int> parent; ///< Empty for a CPU.
    Pcie uplink;
    std::optional<bool> passesAtomics; ///< PCIe's atomic operations, which ROCm needs.
};

enum class ConnectorType { Slot, M2, Mcio, SlimSas, OcuLink, U2, Thunderbolt, Sxm };

/// Anything on a board that can host a PCIe device.
struct Connector {
    QString name;
    ConnectorType type = ConnectorType::Slot;
    int hub = 0;
    Pcie link; ///< The best that it can get.

    int position = 0; ///< A slot's bracket, 1 nearest the CPU.
    bool positionIsSure = false;
    int size = 16; ///< The slot's length, in lanes.
    bool closedEnd = false;
    bool isSingleWidth = false; ///< It has room for a card of one position only.
    std::optional<int> narrowestSplit;
    std::optional<Millimetres> clearance;
    bool clearanceIsVerified = false;

    bool isSlot() const { return type == ConnectorType::Slot; }
};

/// The CPUs to which a fact applies, by their lane count.
struct LaneRange {
    int least = 0;
    int most = std::numeric_limits<int>::max();

    bool holds(int lanes) const { return lanes >= least && lanes <= most; }
};

enum class ModeSetting { Automatic, Firmware, Jumper };

/// Connectors that draw on the same lanes.
struct Share {
    std::vector<int> members;
    std::vector<std::vector<int>> modes; ///< Each gives every member's lanes. The first is the default.
    ModeSetting setting = ModeSetting::Automatic;
    LaneRange cpus;
    bool isVerified = false;
};

/// A connector that is dead, narrower or slower with some CPUs.
struct Limit {
    int connector = 0;
    Pcie most;
    LaneRange cpus;
    bool isVerified = false;
};

/// Extra sockets that feed the slots.
struct PowerInput {
    int count = 1;
    std::optional<int> compulsoryFromCards;

    bool isCompulsoryWith(int cards) const { return compulsoryFromCards && cards >= *compulsoryFromCards; }
};

enum class Above4g { No, Some, Yes };

struct Board {
    QString socket;
    int sockets = 1;
    std::optional<int> year;
    QStringList cpuFamilies;
    QStringList familiesNeedingUpdate;
    bool builtInCpu = false;

    BoardSize size = BoardSize::Atx;
    Millimetres width;  ///< From the rear panel forwards.
    Millimetres height; ///< Along the rear panel.

    MemorySupport memory;
    std::optional<int> dimms;

    std::vector<Hub> hubs;             ///< Parents come before their children.
    std::vector<Connector> connectors; ///< Slots first, top to bottom.
    std::vector<Share> shares;
    std::vector<Limit> limits;

    int epsSockets = 1;
    std::vector<PowerInput> slotInputs;
    std::optional<Above4g> above4g;
    bool hasBmc = false;

    std::optional<int> connectorNamed(QStringView name) const;
    int countOf(ConnectorType type) const;
    int slotCount() const { return countOf(ConnectorType::Slot); }
    /// The lowest position that a slot has on a board of this size.
    int lastPosition() const;

    /// The slots that may give a card eight or more lanes without the chipset, top to bottom.
    std::vector<const Connector*> wideSlots() const;

    static Board read(FactReader& facts);
};

/// How many of these slots, top to bottom, can hold a card at once if each card takes `span` positions.
int seatsAmong(const std::vector<const Connector*>& connectors, int span);

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/plan/arrange.h"
#include "core/plan/placementcost.h"

namespace rigwright {

using Mounts = Few<std::optional<Mount>>; ///< One for each device.

/// A rig's devices and risers, plugged and unplugged at will while a search looks for their places. Devices go by their
/// index in the assembly. It points into the rig.
class Plugboard {
public:
    Plugboard(const Rig& rig, Pins pins);

    const Assembly& assembly() const { return m_assembly; }
    const Connector& connector(int index) const { return m_assembly.board.connectors[index]; }
    int connectorCount() const { return int(m_assembly.board.connectors.size()); }
    Device& device(int index) { return m_assembly.devices[index]; }
    const Device& device(int index) const { return m_assembly.devices[index]; }
    int deviceCount() const { return int(m_assembly.devices.size()); }
    double cost() const { return placementCost(m_assembly); }

    Pin pinOf(int card) const;
    /// Whether several cards are pinned to it.
    bool isShared(int connector) const;

    void setMount(int index, const std::optional<Mount>& mount);
    Mounts mounts() const;
    void restore(const Mounts& all);
    void applyTo(Rig& rig) const;

    Few<int> usersOf(int connector) const;
    /// The mounts of the case that no card has, and last none at all. A kit for any tower counts only if it is listed.
    Few<Place> freeMounts() const;

    /// The widest first.
    const Few<const Item*>& risers() const { return m_risers; }
    bool isSpare(const Item& riser) const;
    // These are null if there is none.
    const Item* spareRiser(const std::function<bool(const Item&)>& accepts) const;
    const Item* spareSplitter() const;
    /// By which one more card could hang on a connector.
    const Item* riserFor(const Connector& connector, const Few<int>& users) const;

private:
    Assembly m_assembly;
    Pins m_pins;
    Few<const Item*> m_risers;
};

/// A riser that is not known is taken to suit any.
bool riserSuits(const Item& riser, ConnectorType type);
bool isOfAnyType(const Item& riser);

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/hosts/hostwalk.h"

namespace rigwright {

/// The makers' machines that have a price of any time or kind.
std::vector<PartRef> pricedMachines(const Catalog& catalog, const PriceBook& prices);

/// Those that are servers without GPUs and can be had on these terms, the cheapest first.
std::vector<Bundle> emptyServers(const HostTerms& terms, const Catalog& catalog, const PriceBook& prices);

/// Buys what a maker's machine is sold without, to the standard of any other host.
class MachineFitter {
public:
    /// A machine among the owned parts may get a CPU of its own time.
    MachineFitter(const HostTerms& terms, const Catalog& catalog, const PriceBook& prices);

    /// The cheapest CPUs, memory and drive that the rig lacks. Empty if none will do.
    std::optional<Bundle> partsFor(const Rig& rig, HostGrade grade, Gigabytes jobMemory, bool fillsChannels) const;

private:
    std::vector<Bundle> m_cpus;
    std::vector<Bundle> m_memories;
    std::vector<Bundle> m_drives;
};

/// A rig on a maker's machine with the parts that it lacks, and its cards placed. It is unchanged if no priced parts
/// are known to go in.
Rig fittedOut(Rig rig, const Catalog& catalog, const PriceBook& prices);

/// A whole rig on a maker's machine with its parts placed, at the highest power limit that passes. Empty if none does.
std::optional<HostedRig> passingRigOf(const Rig& whole, const HostTerms& terms);

} // namespace rigwright

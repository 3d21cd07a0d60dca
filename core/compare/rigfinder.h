// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/hosts/hostsearch.h"
#include "core/hosts/machinefitter.h"

#include <map>

namespace rigwright {

/// Finds the rigs in which cards and makers' machines compete, to the advisor's standard. It remembers them all.
class RigFinder {
public:
    RigFinder(const Catalog& catalog, const PriceBook& prices, const HostTerms& terms);

    const HostTerms& terms() const { return m_terms; }
    /// Whether that changes what a host costs.
    bool setPrices(const PriceBook& prices);

    /// The card that a chip is usually sold as; null if it is sold as none.
    PartRef cardOf(const PartRef& chip);

    /// The cheapest rig for like cards; null if none passes. Blowers go in a maker's server where no self-built host
    /// passes. So do fanless cards, which get a self-built one only if the user tinkers.
    HostedRigRef hostFor(const HostNeed& need, bool tinkers);

    /// A machine that comes with its GPUs, with whatever it is sold without.
    HostedRigRef rigOf(const PartRef& machine);

private:
    HostedRigRef inServer(const HostNeed& need);
    HostedRigRef fittedOut(const Bundle& machine, const HostNeed& need);

    Catalog m_catalog;
    PriceBook m_prices;
    HostTerms m_terms;
    HostSearch m_search;
    std::optional<MachineFitter> m_fitter;
    std::map<PartRef, PartRef> m_cards; ///< By their chips. Hosts are remembered for the very same part.
    /// By the card or the machine, the count, and the job's system memory.
    std::map<std::tuple<PartRef, std::size_t, Gigabytes>, HostedRigRef> m_inMachines;
};

} // namespace rigwright

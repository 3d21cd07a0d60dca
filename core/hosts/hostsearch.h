// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/hosts/hostwalk.h"

#include <map>
#include <memory>

namespace rigwright {

using HostedRigRef = std::shared_ptr<const HostedRig>;

/// What a host must carry.
struct HostNeed {
    Rig rig;                    ///< Its known cards with their limits, its network cards and its settings.
    Gigabytes jobMemory;        ///< What the job and the system need of system memory.
    bool fillsChannels = false; ///< The job works from system memory, so every channel and its speed count.
    bool buysBridges = false;   ///< For a rig that wants NVLink and has none.
    bool isBare = false;        ///< The cheapest that passes will do, in place of one in proportion to the cards.
    OwnedPlatform owned = OwnedPlatform::Either;
};

/// Finds complete hosts for sets of cards: board, CPU, cooler, memory, drive, supplies, case or frame, risers,
/// accessories, placement and power limits. Each passes `evaluate` with no error, and with no warning that another host
/// could clear, and is of the grade that its cards deserve. The cards' power is limited only where no host passes
/// otherwise, or a far cheaper one then does.
///
/// It remembers its answers and what it has proven, so keep one for as long as the catalog and the terms stay the same.
class HostSearch {
public:
    HostSearch(Catalog catalog, PriceBook prices, HostTerms terms = {});

    /// A new price of a card or a chip costs nothing; that of another part repeats the cheap half of each search.
    void setPrices(PriceBook prices);

    /// Null if no host passes. The cards need no price.
    HostedRigRef cheapest(const HostNeed& need);

    /// Hands the goal every host that it wants, at the power limits of the cheapest. The goal must not call back.
    void explore(const HostNeed& need, HostGoal& goal);

    /// What the hosts for the need cost at least and give at most. It is far quicker than a search.
    HostBounds bounds(const HostNeed& need);

private:
    /// The parts with their limits, whether they want NVLink, and the accepted rules.
    using CardsKey = std::tuple<std::vector<std::pair<PartRef, std::optional<Watts>>>, bool, QStringList>;
    struct Found {
        HostedRigRef answer;
        WalkInput input; ///< At the step that gave the answer.
    };

    static CardsKey keyOf(const Rig& rig);
    Stock& stock();
    PlatformNeed platformNeedOf(const HostNeed& need) const;
    WalkInput inputOf(const HostNeed& need, const PlatformNeed& platform) const;
    const Found& find(const HostNeed& need);
    Found cheapestOf(WalkInput input, qint64 belowCents);
    Found stepDown(const WalkInput& unlimited, bool allowsFrame);

    Catalog m_catalog;
    PriceBook m_prices;
    HostTerms m_terms;
    std::unique_ptr<Stock> m_stock;
    std::map<CardsKey, HostProofs> m_proofs;
    std::map<std::tuple<CardsKey, PlatformNeed, bool>, Found> m_found;
};

} // namespace rigwright

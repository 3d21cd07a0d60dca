// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/lineup.h"

namespace rigwright {

/// A lineup in a host. It points into the search that found it.
struct HostedLineup {
    const Lineup* lineup = nullptr;
    HostedRigRef host;
    qint64 cents = 0; ///< All that is to be bought.
    Rating rating;

    double speed() const { return rating.speed; }
};

/// The candidates that no other beats on both price and speed, the cheapest first.
class Frontier {
public:
    /// Whether one of them is as cheap and as fast.
    bool covers(qint64 cents, double speed) const;
    /// The fastest for that much; null if none is so cheap.
    const HostedLineup* bestFor(qint64 cents) const;
    void add(HostedLineup hosted);
    const std::vector<HostedLineup>& candidates() const { return m_candidates; }

private:
    std::vector<HostedLineup> m_candidates;
};

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/candidate.h"

namespace rigwright {

/// Cards in hosts that are built from parts, all to one standard.
class BuiltCandidate final : public Candidate {
public:
    BuiltCandidate(const Lineup& lineup, bool isBare, OwnedPlatform owned, const Wish& wish, HostSearch& hosts);

    bool givesUpPlatform() const override { return m_owned == OwnedPlatform::Replaced; }
    std::optional<qint64> leastCents() override;
    double topSpeedFor(qint64 cents) override;
    Frontier unbeaten(const Wants& wants) override;

private:
    HostNeed need() const;
    const HostBounds& bounds();
    /// The first and the last of the bounds of each sort of host.
    std::vector<std::pair<std::size_t, std::size_t>> sorts();
    const Rating& ratingAt(std::size_t bound);
    /// Whether a host from the first of these bounds to the last may be wanted.
    bool mayBeWanted(const Wants& wants, std::size_t first, std::size_t last);

    bool m_isBare;
    OwnedPlatform m_owned;
    const Wish& m_wish;
    HostSearch& m_hosts;
    std::optional<HostBounds> m_bounds;
    std::map<std::size_t, Rating> m_ratings;
};

} // namespace rigwright

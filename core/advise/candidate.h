// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/frontier.h"

#include <functional>

namespace rigwright {

/// A lineup with one sort of host, and what is known so far of how cheap and how fast those can be.
class Candidate {
public:
    /// Never truer for a dearer or a slower rig.
    using Wants = std::function<bool(qint64 cents, const Rating&)>;

    explicit Candidate(const Lineup& lineup) : m_lineup(lineup) {}
    virtual ~Candidate() = default;

    const Lineup& lineup() const { return m_lineup; }
    /// Whether its rigs do without the board, the CPU or the machine that the user owns.
    virtual bool givesUpPlatform() const = 0;

    /// None of its rigs costs less; empty if it has none.
    virtual std::optional<qint64> leastCents() = 0;
    /// None of its rigs for that much is faster.
    virtual double topSpeedFor(qint64 cents) = 0;
    /// Those of its rigs that are wanted, and that no other of them beats.
    virtual Frontier unbeaten(const Wants& wants) = 0;

protected:
    const Lineup& m_lineup;
};

} // namespace rigwright

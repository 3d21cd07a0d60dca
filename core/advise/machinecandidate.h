// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/candidate.h"
#include "core/hosts/machinefitter.h"

namespace rigwright {

/// A lineup on a maker's machine: the one that is in its rig, or each of its servers.
class MachineCandidate final : public Candidate {
public:
    MachineCandidate(const Lineup& lineup, const Wish& wish, const MachineFitter& fitter);

    bool givesUpPlatform() const override { return m_lineup.buysMachine() && ownsPlatform(m_wish); }
    std::optional<qint64> leastCents() override { return m_lineup.centsWith(servers().front().cents); }
    double topSpeedFor(qint64 /*cents*/) override { return m_lineup.top.speed; }
    Frontier unbeaten(const Wants& wants) override;

private:
    /// The lineup with a server and all that they lack. Placing and checking that takes long, and is put off.
    struct Outfit {
        Rig rig;
        qint64 hostCents = 0;
        Rating top; ///< Zero if the lacking parts cannot be had.
        std::optional<HostedLineup> checked;
    };

    /// One of no parts where the lineup has its machine.
    const std::vector<Bundle>& servers() const;
    Outfit outfitWith(const Bundle& server) const;
    /// Its rating is zero if it does not pass.
    HostedLineup checked(const Outfit& outfit) const;

    const Wish& m_wish;
    const MachineFitter& m_fitter;
    std::vector<Outfit> m_outfits; ///< For the first few servers.
};

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/machinecandidate.h"

#include <algorithm>

namespace rigwright {

MachineCandidate::MachineCandidate(const Lineup& lineup, const Wish& wish, const MachineFitter& fitter)
    : Candidate(lineup), m_wish(wish), m_fitter(fitter)
{
}

const std::vector<Bundle>& MachineCandidate::servers() const
{
    static const std::vector<Bundle> none(1);
    return m_lineup.servers ? *m_lineup.servers : none;
}

Frontier MachineCandidate::unbeaten(const Wants& wants)
{
    Frontier found;
    const auto isWanted = [&](qint64 hostCents, const Rating& rating) {
        const qint64 cents = m_lineup.centsWith(hostCents);
        return wants(cents, rating) && !found.covers(cents, rating.speed);
    };
    for (std::size_t i = 0; i < servers().size() && isWanted(servers()[i].cents, m_lineup.top); ++i) {
        Outfit& outfit = i < m_outfits.size() ? m_outfits[i] : m_outfits.emplace_back(outfitWith(servers()[i]));
        if (!isWanted(outfit.hostCents, outfit.top))
            continue;
        if (!outfit.checked)
            outfit.checked = checked(outfit);
        if (isWanted(outfit.hostCents, outfit.checked->rating))
            found.add(*outfit.checked);
    }
    return found;
}

MachineCandidate::Outfit MachineCandidate::outfitWith(const Bundle& server) const
{
    const HostNeed& need = m_lineup.need;
    Rig rig = need.rig;
    server.addTo(rig);
    const auto parts =
        m_fitter.partsFor(rig, m_wish.bareBones ? HostGrade::Bare : gradeFor(rig), need.jobMemory, need.fillsChannels);
    if (!parts)
        return {};
    parts->addTo(rig);
    Rating top = m_lineup.top;
    if (need.fillsChannels) {
        Machine machine = unhinderedMachineOf(rig);
        machine.host = hostResourcesOf(rig, {});
        top = ratingOf(machine, m_lineup.mix, m_wish);
    }
    return {std::move(rig), server.cents + parts->cents, top};
}

HostedLineup MachineCandidate::checked(const Outfit& outfit) const
{
    auto host = passingRigOf(outfit.rig, m_wish.terms);
    if (!host)
        return {};
    host->hostCents = outfit.hostCents;
    for (const Item& item : m_lineup.need.rig.items) {
        if (!m_lineup.buysMachine() && !takesSlot(item.kind()))
            host->ownedParts.push_back(item.part);
    }
    const Rating rating = ratingOf(m_lineup.machineIn(host->rig, host->report), m_lineup.mix, m_wish);
    return {&m_lineup, std::make_shared<const HostedRig>(std::move(*host)), m_lineup.centsWith(outfit.hostCents),
            rating};
}

} // namespace rigwright

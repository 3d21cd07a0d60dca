// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/builtcandidate.h"

#include <algorithm>

namespace rigwright {
namespace {

Machine under(const HostCeiling& ceiling, Machine machine)
{
    HostResources& host = machine.host;
    host.cores = ceiling.cores ? ceiling.cores : host.cores;
    host.memoryBandwidth = ceiling.memoryBandwidth ? ceiling.memoryBandwidth : host.memoryBandwidth;
    std::tie(host.isServer, host.sockets) = ceiling.sort;
    const auto isLikeFirst = [&](const Gpu& gpu) { return gpu.part == machine.gpus.front().part; };
    // Of unlike cards, it is not known which gets the narrow link.
    const Gpu* narrowed = std::ranges::all_of(machine.gpus, isLikeFirst) ? &machine.gpus.back() : nullptr;
    for (Gpu& gpu : machine.gpus) {
        const Pcie own = gpu.chip().link;
        const Pcie link{std::min(own.generation, ceiling.generation),
                        std::min(own.lanes, &gpu == narrowed ? ceiling.narrowestLanes : 16)};
        gpu.linkRate = link.rate();
        gpu.sharedRate = std::min(gpu.sharedRate, gpu.linkRate);
    }
    return machine;
}

/// Finds the hosts for one lineup that are wanted and that no other host beats.
class UnbeatenHosts final : public HostGoal {
public:
    /// The cheapest host gives the power limits of all.
    UnbeatenHosts(const Lineup& lineup, const HostedRig& cheapest, const Rating& top, const Wish& wish,
                  const Candidate::Wants& wants)
        : m_lineup(lineup), m_wish(wish), m_wants(wants), m_top(top), m_machine(unhinderedMachineOf(cheapest.rig))
    {
        m_machine.cluster = lineup.need.rig.cluster;
    }

    bool wantsAny(qint64 cents) override { return wants(cents, m_top); }

    bool wantsPlatform(qint64 cents, const HostCeiling& ceiling) override
    {
        if (!wantsAny(cents))
            return false;
        for (const auto& [known, rating] : m_ceilings) {
            if (known == ceiling)
                return wants(cents, rating);
            if (known.isAtLeast(ceiling) && !wants(cents, rating))
                return false;
        }
        return wants(
            cents, m_ceilings.emplace_back(ceiling, ratingOf(under(ceiling, m_machine), m_lineup.mix, m_wish)).second);
    }

    bool wantsArrangement(qint64 cents, const Rig& rig, const Report& report) override
    {
        return wants(cents, rate(rig, report));
    }

    void take(HostedRig host) override
    {
        const qint64 cents = host.hostCents;
        if (const Rating rating = rate(host.rig, host.report); wants(cents, rating))
            found.add(
                {&m_lineup, std::make_shared<const HostedRig>(std::move(host)), m_lineup.centsWith(cents), rating});
    }

    Frontier found;

private:
    bool wants(qint64 hostCents, const Rating& rating) const
    {
        const qint64 cents = m_lineup.centsWith(hostCents);
        return m_wants(cents, rating) && !found.covers(cents, rating.speed);
    }

    Rating rate(const Rig& rig, const Report& report) const
    {
        return ratingOf(m_lineup.machineIn(rig, report), m_lineup.mix, m_wish);
    }

    const Lineup& m_lineup;
    const Wish& m_wish;
    const Candidate::Wants& m_wants;
    Rating m_top;
    Machine m_machine;
    std::vector<std::pair<HostCeiling, Rating>> m_ceilings;
};

} // namespace

BuiltCandidate::BuiltCandidate(const Lineup& lineup, bool isBare, OwnedPlatform owned, const Wish& wish,
                               HostSearch& hosts)
    : Candidate(lineup), m_isBare(isBare), m_owned(owned), m_wish(wish), m_hosts(hosts)
{
}

HostNeed BuiltCandidate::need() const
{
    HostNeed need = m_lineup.need;
    need.isBare = m_isBare;
    need.owned = m_owned;
    return need;
}

const HostBounds& BuiltCandidate::bounds()
{
    if (!m_bounds)
        m_bounds = m_hosts.bounds(need());
    return *m_bounds;
}

std::optional<qint64> BuiltCandidate::leastCents()
{
    if (bounds().empty())
        return {};
    return m_lineup.centsWith(std::ranges::min(bounds(), {}, &HostBound::cents).cents);
}

std::vector<std::pair<std::size_t, std::size_t>> BuiltCandidate::sorts()
{
    std::vector<std::pair<std::size_t, std::size_t>> spans;
    for (std::size_t i = 0; i < bounds().size(); ++i) {
        if (i == 0 || bounds()[i].ceiling.sort != bounds()[i - 1].ceiling.sort)
            spans.emplace_back(i, i);
        spans.back().second = i;
    }
    return spans;
}

const Rating& BuiltCandidate::ratingAt(std::size_t bound)
{
    const auto [place, isNew] = m_ratings.try_emplace(bound);
    if (isNew)
        place->second =
            ratingOf(under(bounds()[bound].ceiling, unhinderedMachineOf(m_lineup.need.rig)), m_lineup.mix, m_wish);
    return place->second;
}

double BuiltCandidate::topSpeedFor(qint64 cents)
{
    // On the cards alone, the host makes too little difference to be worth an estimate.
    if (!m_lineup.need.fillsChannels)
        return m_lineup.top.speed;
    double speed = 0;
    for (auto [first, last] : sorts()) {
        while (last > first && m_lineup.centsWith(bounds()[last].cents) > cents)
            --last;
        if (m_lineup.centsWith(bounds()[last].cents) <= cents)
            speed = std::max(speed, ratingAt(last).speed);
    }
    return speed;
}

bool BuiltCandidate::mayBeWanted(const Wants& wants, std::size_t first, std::size_t last)
{
    const qint64 cents = m_lineup.centsWith(bounds()[first].cents);
    if (!wants(cents, m_lineup.top) || !wants(cents, ratingAt(last)))
        return false;
    const std::size_t middle = (first + last) / 2;
    return first == last || mayBeWanted(wants, first, middle) || mayBeWanted(wants, middle + 1, last);
}

Frontier BuiltCandidate::unbeaten(const Wants& wants)
{
    Frontier found;
    Rating top;
    for (const auto& [first, last] : sorts()) {
        if (mayBeWanted(wants, first, last))
            top = {std::max(top.speed, ratingAt(last).speed), std::max(top.throughput, ratingAt(last).throughput)};
    }
    if (top.speed == 0)
        return found;
    const auto cheapest = m_hosts.cheapest(need());
    if (!cheapest || !wants(m_lineup.centsWith(cheapest->hostCents), top))
        return found;
    UnbeatenHosts goal(m_lineup, *cheapest, top, m_wish, wants);
    goal.take(*cheapest);
    if (goal.wantsAny(cheapest->hostCents))
        m_hosts.explore(need(), goal);
    return std::move(goal.found);
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/links.h"

#include <algorithm>
#include <bit>

namespace rigwright {
namespace {

/// A connector, while lanes are dealt out.
struct Tap {
    Pcie offer;
    int wanted = 0;
    int devices = 0;
    bool holdsDrive = false;
    Narrowing narrowing = Narrowing::None;
    const Share* share = nullptr;
    bool isVerified = true;

    void narrow(int lanes, Narrowing why, bool verified)
    {
        if (lanes >= offer.lanes)
            return;
        offer.lanes = lanes;
        narrowing = why;
        isVerified = verified;
    }
    int inUse() const { return std::min(offer.lanes, wanted); }
};
constexpr int newestPcieGeneration = 7; // What is not known limits nothing.

using Taps = Few<Tap, 24>;

int lanesWanted(const Device& device)
{
    return std::min(device.link.lanes, device.riser ? device.riser->lanes : 16);
}

ReportedLink::Seat seatOf(const Assembly& assembly, const Device& device, const Grant& grant)
{
    if (!assembly.knownBoard)
        return {};
    return {assembly.knownBoard.item->part->name(), device.mount ? device.mount->connector : -1, grant.expected.lanes,
            device.isOnRiser()};
}

/// What a scan saw counts for more than what the board's sheet promises.
void applyReport(const Assembly& assembly, const Device& device, Grant& grant)
{
    const std::optional<ReportedLink>& report = device.item->reportedLink;
    if (!report || device.isBuiltIn() || report->seat != seatOf(assembly, device, grant))
        return;
    Link link = grant.link.value_or(Link{.pcie = device.link, .connector = device.mount.value_or(Mount{}).connector});
    link.pcie = {std::min(report->generation.value_or(link.pcie.generation), device.link.generation),
                 std::min(report->lanes, device.link.lanes)};
    if (link.pcie.lanes != grant.expected.lanes)
        grant.narrowing = Narrowing::None;
    if (report->source == LaneSource::Cpu)
        link.hub = link.socket;
    link.source = report->source.value_or(link.source);
    link.passesChipset = link.source == LaneSource::Chipset;
    link.rate = link.pcie.rate();
    grant.link = link;
    grant.report = &*report;
}

class Solver {
public:
    explicit Solver(const Assembly& assembly) : m_assembly(assembly), m_board(assembly.board)
    {
        const Cpu* cpu = assembly.cpus.isEmpty() ? nullptr : assembly.cpus[0].facts;
        // Without a CPU, the board is taken at its best.
        m_cpuLanes = cpu && cpu->lanes ? *cpu->lanes : std::numeric_limits<int>::max();
        m_cpuGeneration = cpu && cpu->generation ? *cpu->generation : newestPcieGeneration;
        const int sockets = cpu ? assembly.rig.count(Kind::Cpu) : m_board.sockets;

        bool isFirstCpuSlot = true;
        for (const Connector& connector : m_board.connectors) {
            const Hub& hub = m_board.hubs[connector.hub];
            Tap tap{.offer = connector.link};
            if (hub.type == LaneSource::Cpu)
                tap.offer.generation = std::min(tap.offer.generation, m_cpuGeneration);
            if (hub.socket >= sockets)
                tap.narrow(0, Narrowing::MissingCpu, true);
            if (cpu && cpu->graphicsLanes && hub.type == LaneSource::Cpu && connector.isSlot()) {
                tap.narrow(isFirstCpuSlot ? *cpu->graphicsLanes : 0, Narrowing::CpuModel,
                           isFirstCpuSlot || connector.link.lanes > 4);
                isFirstCpuSlot = false;
            }
            m_idle.push_back(tap);
        }
        for (const Limit& limit : m_board.limits) {
            if (!limit.cpus.holds(m_cpuLanes))
                continue;
            Tap& tap = m_idle[limit.connector];
            tap.narrow(limit.most.lanes, Narrowing::CpuModel, limit.isVerified);
            tap.offer.generation = std::min(tap.offer.generation, limit.most.generation);
        }
    }

    /// `seats` gives each device's connector, or -1.
    Links solve(const Few<int>& seats) const
    {
        Taps taps = m_idle;
        for (qsizetype i = 0; i < seats.size(); ++i) {
            if (seats[i] < 0)
                continue;
            Tap& tap = taps[seats[i]];
            tap.wanted += lanesWanted(m_assembly.devices[i]);
            tap.holdsDrive = tap.holdsDrive || m_assembly.devices[i].isDrive();
            ++tap.devices;
        }
        Links links;
        for (const Share& share : m_board.shares) {
            if (share.cpus.holds(m_cpuLanes))
                applyShare(share, taps, links);
        }
        for (int socket = 0; socket < m_board.sockets; ++socket)
            links.cpuLanesInUse += holdToCpuLanes(socket, taps);
        for (qsizetype i = 0; i < seats.size(); ++i) {
            links.grants.push_back(seats[i] < 0 ? Grant{} : grant(m_assembly.devices[i], seats[i], taps[seats[i]]));
            applyReport(m_assembly, m_assembly.devices[i], links.grants.last());
        }
        shareUplinks(links);
        return links;
    }

private:
    void applyShare(const Share& share, Taps& taps, Links& links) const
    {
        // A filled M.2 socket keeps its lanes even at the cost of a slot; after that, an even split is best.
        const auto merit = [&](const std::vector<int>& mode) {
            int total = 0;
            for (std::size_t i = 0; i < mode.size(); ++i) {
                const Tap& tap = taps[share.members[i]];
                if (const unsigned lanes = std::min(mode[i], tap.inUse()); lanes > 0)
                    total += tap.holdsDrive ? 1000 + int(std::bit_width(lanes)) : 100 + 2 * int(std::bit_width(lanes));
            }
            return total;
        };
        const auto best = std::ranges::max_element(share.modes, {}, merit);
        if (best != share.modes.begin() && share.setting != ModeSetting::Automatic)
            links.toSetByHand.push_back(&share);
        for (std::size_t i = 0; i < best->size(); ++i) {
            Tap& tap = taps[share.members[i]];
            if ((*best)[i] >= tap.offer.lanes)
                continue;
            const bool isBestItGets =
                std::ranges::all_of(share.modes, [&](const auto& mode) { return mode[i] <= (*best)[i]; });
            tap.narrow((*best)[i], isBestItGets ? Narrowing::CpuModel : Narrowing::Sharing, share.isVerified);
            tap.share = &share;
        }
    }

    /// A board whose table does not cover this CPU still cannot give more lanes than it has. Returns those in use.
    int holdToCpuLanes(int socket, Taps& taps) const
    {
        int toSwitches = 0;
        for (const Hub& hub : m_board.hubs) {
            if (hub.type == LaneSource::Switch && hub.parent == socket)
                toSwitches += hub.uplink.lanes;
        }
        while (true) {
            int used = std::min(toSwitches, m_cpuLanes);
            Tap* widest = nullptr;
            for (qsizetype i = 0; i < taps.size(); ++i) {
                if (m_board.connectors[i].hub != socket || taps[i].inUse() == 0)
                    continue;
                used += taps[i].inUse();
                if (!widest || taps[i].inUse() >= widest->inUse())
                    widest = &taps[i];
            }
            if (used <= m_cpuLanes)
                return used;
            widest->narrow(widest->inUse() / 2, Narrowing::CpuLanes, false);
        }
    }

    Grant grant(const Device& device, int connector, const Tap& tap) const
    {
        const int hubIndex = m_board.connectors[connector].hub;
        const Hub& hub = m_board.hubs[hubIndex];
        const int split = int(std::bit_floor(unsigned(tap.offer.lanes / tap.devices)));
        const int riserGeneration =
            device.riser ? device.riser->generation.value_or(newestPcieGeneration) : newestPcieGeneration;
        Link link{.pcie = {std::min({device.link.generation, tap.offer.generation, riserGeneration}),
                           std::min(split, lanesWanted(device))},
                  .connector = connector,
                  .hub = hubIndex,
                  .source = hub.type,
                  .socket = hub.socket};
        link.rate = link.pcie.rate();
        // Thunderbolt 3 and 4 carry at most about 22 Gbit/s of PCIe data.
        if (m_board.connectors[connector].type == ConnectorType::Thunderbolt)
            link.rate = std::min(link.rate, GigabytesPerSecond{2.75});
        const bool isSplit = tap.devices > 1 && split > 0;
        return {link, isSplit ? Narrowing::Splitting : tap.narrowing, tap.share, tap.isVerified, nullptr, link.pcie};
    }

    void shareUplinks(Links& links) const
    {
        const auto eachUplink = [this](const Link& link, auto visit) {
            for (int hub = link.hub; m_board.hubs[hub].parent; hub = *m_board.hubs[hub].parent)
                visit(hub);
        };
        Few<int> cardsBelow(qsizetype(m_board.hubs.size()));
        std::ranges::fill(cardsBelow, 0);
        for (int i = 0; i < m_assembly.gpuCount; ++i) {
            if (const auto& link = links.grants[i].link)
                eachUplink(*link, [&](int hub) { ++cardsBelow[hub]; });
        }
        for (Grant& grant : links.grants) {
            if (!grant.link)
                continue;
            Link& link = *grant.link;
            link.sharedRate = link.rate;
            eachUplink(link, [&](int hub) {
                const Pcie uplink = m_board.hubs[hub].uplink;
                const auto rate = Pcie{std::min(uplink.generation, m_cpuGeneration), uplink.lanes}.rate();
                link.rate = std::min(link.rate, rate);
                link.sharedRate = std::min(link.sharedRate, rate / std::max(cardsBelow[hub], 1));
                link.passesChipset = link.passesChipset || m_board.hubs[hub].type == LaneSource::Chipset;
            });
        }
    }

    const Assembly& m_assembly;
    const Board& m_board;
    int m_cpuLanes = 0;
    int m_cpuGeneration = 0;
    Taps m_idle; ///< With nothing plugged in.
};

/// Higher is better for the cards, and the narrowest counts most.
double merit(const Links& links, int gpuCount)
{
    double total = 0;
    for (int i = 0; i < gpuCount; ++i) {
        if (const auto& link = links.grants[i].link)
            total -= 1 / (link->sharedRate.value + 0.01) + (link->passesChipset ? 0.05 : 0);
    }
    return total;
}

} // namespace

Links solveLinks(const Assembly& assembly, Unplaced unplaced)
{
    Few<int> seats;
    for (const Device& device : assembly.devices)
        seats.push_back(device.mount && assembly.knownBoard ? device.mount->connector : -1);
    const Solver solver(assembly);
    if (unplaced == Unplaced::Ignored || !assembly.knownBoard)
        return solver.solve(seats);

    const auto& connectors = assembly.board.connectors;
    for (int card = 0; card < assembly.gpuCount; ++card) {
        if (seats[card] >= 0 || assembly.devices[card].isBuiltIn() || assembly.hasBays)
            continue;
        std::pair<double, int> best{std::numeric_limits<double>::lowest(), -1};
        for (int connector = 0; connector < int(connectors.size()); ++connector) {
            if (seats.contains(connector))
                continue;
            seats[card] = connector;
            const Links tried = solver.solve(seats);
            seats[card] = -1;
            const bool killsAny =
                std::ranges::any_of(tried.grants, [](const Grant& g) { return g.link && g.link->pcie.lanes == 0; });
            // A plain riser goes in a slot; other connectors need an adapter, and are the last resort.
            const double score = merit(tried, assembly.gpuCount) - (connectors[connector].isSlot() ? 0 : 0.4);
            if (!killsAny && score > best.first)
                best = {score, connector};
        }
        seats[card] = best.second;
    }
    return solver.solve(seats);
}

void seatReports(Rig& rig)
{
    if (std::ranges::none_of(rig.items, [](const Item& item) { return item.reportedLink.has_value(); }))
        return;
    const Assembly assembly(rig);
    const Links links = solveLinks(assembly, Unplaced::OnRisers);
    for (int i = 0; i < assembly.gpuCount; ++i) {
        if (auto& report = rig.find(assembly.devices[i].id())->reportedLink)
            report->seat = seatOf(assembly, assembly.devices[i], links.grants[i]);
    }
}

const ReportedLink* reportInForce(const Rig& rig, ItemId card)
{
    if (!rig.find(card)->reportedLink)
        return nullptr;
    const Assembly assembly(rig);
    const auto device = std::ranges::find(assembly.devices, card, &Device::id);
    return device == assembly.devices.end()
               ? nullptr
               : solveLinks(assembly, Unplaced::OnRisers).grants[device - assembly.devices.begin()].report;
}

} // namespace rigwright

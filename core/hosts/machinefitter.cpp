// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/hosts/machinefitter.h"

#include "core/plan/arrange.h"
#include "core/rules/evaluate.h"

#include <algorithm>

namespace rigwright {

std::vector<PartRef> pricedMachines(const Catalog& catalog, const PriceBook& prices)
{
    std::vector<PartRef> machines;
    const auto rows = catalog.rows(Kind::Machine);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (!rows[i].isTypical && (rows[i].hasFact(u"price") || prices.mine.contains(rows[i].name)) &&
            catalog.at(Kind::Machine, i)->as<Prebuilt>())
            machines.push_back(catalog.at(Kind::Machine, i));
    }
    return machines;
}

std::vector<Bundle> emptyServers(const HostTerms& terms, const Catalog& catalog, const PriceBook& prices)
{
    std::vector<Bundle> servers;
    for (const PartRef& part : pricedMachines(catalog, prices)) {
        const Prebuilt& machine = *part->as<Prebuilt>();
        if (auto server = machine.isServer() && !machine.gpu ? bundleOf(part, terms, prices) : std::nullopt)
            servers.push_back(std::move(*server));
    }
    std::ranges::stable_sort(servers, {}, &Bundle::cents);
    return servers;
}

MachineFitter::MachineFitter(const HostTerms& terms, const Catalog& catalog, const PriceBook& prices)
{
    HostTerms buying{.site = terms.site, .newOnly = terms.newOnly, .owned = terms.owned};
    std::erase_if(buying.owned, [](const PartRef& part) { return part->kind() != Kind::Machine; });
    m_cpus = bundlesOf(Kind::Cpu, buying, catalog, prices);
    m_memories = bundlesOf(Kind::Memory, buying, catalog, prices);
    m_drives = bundlesOf(Kind::Storage, buying, catalog, prices);
}

std::optional<Bundle> MachineFitter::partsFor(const Rig& rig, HostGrade grade, Gigabytes jobMemory,
                                              bool fillsChannels) const
{
    const Board& board = rig.board();
    Bundle parts;
    const auto buy = [&](const std::vector<Bundle>& stock, int count, auto serves) {
        const auto found = std::ranges::find_if(
            stock, [&](const Bundle& bundle) { return serves(bundle) && meetsGrade(*bundle.parts.front(), grade); });
        if (found == stock.end() || !rig.hasKnownBoard())
            return false;
        for (int i = 0; i < count; ++i)
            parts = parts + *found;
        return true;
    };
    // Half the slots of a board with two sockets hang on the second CPU.
    const auto feedsCards = [&](const Bundle& bundle) {
        const Cpu& cpu = bundle.first<Cpu>();
        return takesCpu(board, cpu) && cpu.mostSockets >= board.sockets && (!fillsChannels || keepsChannelsBusy(cpu)) &&
               cpu.cores.value_or(0) * board.sockets >= coresFor(rig.count(Kind::Card), grade);
    };
    if (rig.lacks(Kind::Cpu) && !buy(m_cpus, board.sockets, feedsCards))
        return {};

    const Item* listed = rig.first(Kind::Cpu);
    const Cpu* cpu = !parts.parts.empty() ? &parts.first<Cpu>() : listed ? listed->part->as<Cpu>() : nullptr;
    const int sockets = listed ? rig.count(Kind::Cpu) : board.sockets;
    const int channels = (cpu ? cpu->memory.channels : board.memory.channels).value_or(2);
    const Gigabytes wanted = systemMemoryFor(rig.cardMemory(), jobMemory, grade);
    const auto isEnough = [&](const Bundle& bundle) {
        const auto& kit = bundle.first<Memory>();
        const int modules = *kit.moduleCount * int(bundle.parts.size());
        return kit.size * double(bundle.parts.size()) >= wanted && modules <= board.dimms.value_or(modules) &&
               modules % sockets == 0 && isBalanced(modules / sockets, channels, fillsChannels) &&
               board.memory.takes(kit) && (!cpu || cpu->memory.takes(kit));
    };
    if (rig.lacks(Kind::Memory) && !buy(m_memories, 1, isEnough))
        return {};

    const auto isRoomy = [&](const Bundle& bundle) {
        return bundle.first<Drive>().capacity >= driveFor(rig.cardMemory());
    };
    // A machine that has its CPUs and memory has a drive too.
    if (!parts.parts.empty() && !rig.first(Kind::Storage) && !buy(m_drives, 1, isRoomy))
        return {};
    return parts;
}

Rig fittedOut(Rig rig, const Catalog& catalog, const PriceBook& prices)
{
    const MachineFitter fitter({.site = rig.site, .owned = {rig.first(Kind::Machine)->part}}, catalog, prices);
    auto parts = fitter.partsFor(rig, gradeFor(rig), {}, false);
    if (!parts)
        parts = fitter.partsFor(rig, HostGrade::Bare, {}, false);
    if (parts)
        parts->addTo(rig);
    const bool areAllPlaced =
        std::ranges::all_of(rig.itemsOf(Kind::Card), [](const Item& card) { return card.mount.has_value(); });
    return areAllPlaced ? rig : arranged(std::move(rig));
}

std::optional<HostedRig> passingRigOf(const Rig& whole, const HostTerms& terms)
{
    Rig placed = arranged(whole);
    placed.cluster = {};
    for (const double share : powerSteps) {
        Rig rig = withPowerStep(placed, share);
        Report report = evaluate(rig);
        if (std::ranges::none_of(report.findings, [&](const Finding& finding) { return isFlaw(finding, rig, terms); }))
            return HostedRig{std::move(rig), std::move(report)};
        if (rig.isUnified()) // Its power cannot be limited.
            break;
    }
    return {};
}

} // namespace rigwright

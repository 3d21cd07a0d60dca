// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/hosts/hoststock.h"

#include "core/estimate/hostresources.h"
#include "core/hosts/hostdominance.h"
#include "core/plan/accessories.h"
#include "core/rules/evaluate.h"

#include <algorithm>

namespace rigwright {
namespace {

/// The rules pass over what a list leaves unsaid of its memory. Most such memory is a desktop's.
bool mayMoveTo(const Board& board, const Memory& kit, bool mustBeKept)
{
    const bool isDesktop = board.memory.modules.empty() || board.memory.modules.front() == ModuleType::Unbuffered;
    return (kit.type || mustBeKept) && (kit.moduleType || isDesktop);
}

bool takeSameMemory(const Platform& a, const Platform& b)
{
    const auto facts = [](const Platform& platform) {
        const auto& board = platform.board->first<Board>();
        const MemorySupport& cpu = platform.cpus->first<Cpu>().memory;
        return std::tie(board.memory.types, board.memory.modules, board.memory.channels, board.memory.most, board.dimms,
                        cpu.types, cpu.modules, cpu.channels, platform.board->owned, platform.cpus->owned);
    };
    return facts(a) == facts(b) && a.cpus->parts.size() == b.cpus->parts.size();
}

std::optional<int> coresOf(const Bundle& cpus)
{
    const auto each = cpus.first<Cpu>().cores;
    return each ? std::optional(*each * int(cpus.parts.size())) : std::nullopt;
}

int generationOf(const Board& board)
{
    int best = 0;
    for (const Connector& connector : board.connectors)
        best = std::max(best, connector.isSlot() ? connector.link.generation : 0);
    return best;
}

/// An owned board takes only the CPUs of its own time.
HostGrade gradeOf(const Bundle& board, const Bundle& cpus)
{
    const auto meets = [&](HostGrade grade) {
        return board.isOwned() ||
               (meetsGrade(*board.parts.front(), grade) && (cpus.isOwned() || meetsGrade(*cpus.parts.front(), grade)));
    };
    HostGrade grade = HostGrade::Top;
    while (grade > HostGrade::Bare && !meets(grade))
        grade = HostGrade(int(grade) - 1);
    return grade;
}

/// Whether a bundle of memory is large enough, and of a sort that is worth trying on the platform.
bool mayServe(const Bundle& bundle, const Platform& platform, const MemoryNeed& need, bool isOnlyChoice)
{
    const auto& board = platform.board->first<Board>();
    const Part& last = *bundle.parts.back();
    if (!bundle.isAllOwned() && (!board.memory.takes(*last.as<Memory>()) ||
                                 !meetsGrade(last, need.isBare ? HostGrade::Bare : HostGrade::Plain)))
        return false;
    Gigabytes size;
    int modules = 0;
    for (const PartRef& part : bundle.parts) {
        const Memory& kit = *part->as<Memory>();
        if (!platform.board->isOwned() && !mayMoveTo(board, kit, isOnlyChoice))
            return false;
        size += kit.size;
        modules += kit.moduleCount.value_or(1);
    }
    if (bundle.isAllOwned())
        return need.ownedWillDo || isOnlyChoice;
    const int channels =
        std::min(platform.cpus->first<Cpu>().memory.channels.value_or(2) * int(platform.cpus->parts.size()),
                 board.memory.channels.value_or(std::numeric_limits<int>::max()));
    return size >= need.wanted && modules <= board.dimms.value_or(modules) &&
           isBalanced(modules, channels, need.fillsChannels);
}

} // namespace

HostCeiling HostCeiling::operator|(const HostCeiling& other) const
{
    // What is not known holds nothing back.
    const auto higher = []<class T>(const std::optional<T>& a, const std::optional<T>& b) {
        return a && b ? std::max(a, b) : std::nullopt;
    };
    return {std::max(generation, other.generation), std::max(narrowestLanes, other.narrowestLanes),
            higher(cores, other.cores), higher(memoryBandwidth, other.memoryBandwidth), sort};
}

bool Platform::mayCarry(const PlatformNeed& need) const
{
    if (grade < need.grade || need.owned == (isKept ? OwnedPlatform::Replaced : OwnedPlatform::Kept))
        return false;
    const auto splits = [](const Connector* slot) { return slot->link.lanes == 16 && slot->narrowestSplit; };
    const auto seats = std::ssize(*wideSlots) + std::ranges::count_if(*wideSlots, splits);
    return (cpus->isOwned() ||
            ceiling.cores >= coresFor(need.cards, board->isOwned() ? HostGrade::Plain : need.grade)) &&
           (board->isOwned() || seats >= need.cards);
}

HostCeiling Platform::ceilingFor(const PlatformNeed& need) const
{
    const Cpu& cpu = cpus->first<Cpu>();
    const bool hasSwitch = std::ranges::count(board->first<Board>().hubs, LaneSource::Switch, &Hub::type) > 0;
    HostCeiling result = ceiling;
    if (!hasSwitch && cpu.lanes && *cpu.lanes * std::ssize(cpus->parts) < 16L * (need.cards - need.spareCards))
        result.narrowestLanes = 8;
    return result;
}

Stock::Stock(const Catalog& catalog, const PriceBook& prices, const HostTerms& terms)
    : m_catalog(catalog),
      m_prices(prices),
      m_terms(terms),
      m_hasUnlistedParts(!terms.keepsOwned && isWorkingMachine(terms.owned))
{
    for (const Kind kind : {Kind::Board, Kind::Cpu, Kind::Cooler, Kind::Memory, Kind::Storage, Kind::Supply, Kind::Case,
                            Kind::Riser, Kind::Accessory})
        m_bundles[kind] = rigwright::bundlesOf(kind, terms, catalog, prices);
}

bool Stock::owns(Kind kind) const
{
    return std::ranges::any_of(bundlesOf(kind), &Bundle::isOwned);
}

const std::vector<Bundle>& Stock::coolersFor(const Bundle& cpus, const QString& socket)
{
    const auto [place, isNew] = m_coolers.try_emplace({socket, cpus.parts.size(), cpus.isOwned()});
    if (isNew && cpus.isOwned() && m_hasUnlistedParts && !owns(Kind::Cooler)) {
        place->second.emplace_back();
    } else if (isNew) {
        for (const Bundle& cooler : bundlesOf(Kind::Cooler)) {
            const QStringList& sockets = cooler.first<CpuCooler>().sockets;
            if (cooler.isOwned() && cooler.parts.size() >= cpus.parts.size())
                place->second.push_back(cooler);
            else if (!cooler.isOwned() && sockets.contains(socket))
                place->second.push_back(cooler * int(cpus.parts.size()));
        }
        keepUndominated(place->second);
    }
    return place->second;
}

void Stock::pairUp()
{
    const bool ownsMachine = std::ranges::count(m_terms.owned, Kind::Machine, &Part::kind) > 0;
    const bool ownsBoard = owns(Kind::Board);
    const bool ownsCpu = owns(Kind::Cpu);
    std::vector<std::size_t> classes;
    for (const Bundle& board : bundlesOf(Kind::Board)) {
        const auto& facts = board.first<Board>();
        const auto& wide = m_wideSlots[&board] = facts.wideSlots();
        const int generation = generationOf(facts);
        for (const Bundle& cpus : cpusFor(facts)) {
            Platform platform{
                .board = &board,
                .cpus = &cpus,
                .coolers = &coolersFor(cpus, facts.socket),
                .wideSlots = &wide,
                .cents = board.cents + cpus.cents,
                .ceiling = {.generation = std::min(generation, cpus.first<Cpu>().generation.value_or(generation)),
                            .cores = coresOf(cpus)},
                .grade = gradeOf(board, cpus),
                .isKept = !ownsMachine && board.isOwned() == ownsBoard && cpus.isOwned() == ownsCpu};
            if (platform.coolers->empty())
                continue;
            const auto alike = std::ranges::find_if(
                classes, [&](std::size_t first) { return takeSameMemory(m_pairings[first].platform, platform); });
            const std::size_t memoryClass = alike == classes.end() ? classes.emplace_back(m_pairings.size()) : *alike;
            m_pairings.push_back({platform, memoryClass});
        }
    }
}

const std::vector<Bundle>& Stock::cpusFor(const Board& board)
{
    const auto [place, isNew] = m_cpus.try_emplace({board.socket, board.cpuFamilies, board.sockets});
    if (isNew) {
        for (const Bundle& cpu : bundlesOf(Kind::Cpu)) {
            if (takesCpu(board, cpu.first<Cpu>()) && (cpu.isOwned() || cpu.first<Cpu>().mostSockets >= board.sockets))
                place->second.push_back(cpu.isOwned() ? cpu : cpu * board.sockets);
        }
        keepUndominated(place->second);
    }
    return place->second;
}

std::vector<const Bundle*> Stock::memoriesFor(const Platform& platform, const MemoryNeed& need) const
{
    const bool isOnlyChoice = bundlesOf(Kind::Memory).size() == 1;
    std::vector<const Bundle*> found;
    int fastest = -1;
    std::vector<const Part*> refused; // More of a kit that does not go in will not go in either.
    for (const Bundle& bundle : bundlesOf(Kind::Memory)) {
        if (!mayServe(bundle, platform, need, isOnlyChoice) ||
            std::ranges::count(refused, bundle.parts.front().get()) > 0)
            continue;
        const int speed = bundle.parts.back()->as<Memory>()->speed.value_or(0);
        if (speed <= fastest && !bundle.isOwned())
            continue;
        Rig rig;
        for (const Bundle* each : {platform.board, platform.cpus, &bundle})
            each->addTo(rig);
        const auto blamesMemory = [&](const Finding& finding) {
            return isFlaw(finding, rig, m_terms) && !finding.items.empty() &&
                   rig.find(finding.items.front())->kind() == Kind::Memory;
        };
        if (std::ranges::any_of(evaluateAlone(rig, Area::Platform).findings, blamesMemory)) {
            if (!bundle.isOwned())
                refused.push_back(bundle.parts.front().get());
            continue;
        }
        found.push_back(&bundle);
        if (!need.fillsChannels)
            break;
        // Owned modules may be slower than any, or leave channels empty.
        fastest = bundle.isOwned() ? fastest : speed;
    }
    return found;
}

HostCeiling Stock::ceilingOf(const Platform& platform)
{
    const auto [place, isNew] = m_ceilings.try_emplace({platform.cpus, platform.memory});
    if (isNew) {
        Rig rig;
        platform.cpus->addTo(rig);
        platform.memory->addTo(rig);
        const HostResources host = hostResourcesOf(rig, {});
        place->second = {.memoryBandwidth = host.bandwidth(), .sort = {host.isServer, host.sockets}};
    }
    HostCeiling ceiling = place->second;
    ceiling.generation = platform.ceiling.generation;
    ceiling.cores = platform.ceiling.cores;
    return ceiling;
}

const std::vector<Platform>& Stock::platforms(const MemoryNeed& need)
{
    const auto [place, isNew] = m_platforms.try_emplace(need);
    if (!isNew)
        return place->second;
    if (m_pairings.empty())
        pairUp();
    std::vector<std::vector<const Bundle*>> memories(m_pairings.size());
    for (std::size_t i = 0; i < m_pairings.size(); ++i) {
        const auto& [bare, memoryClass] = m_pairings[i];
        if (memoryClass == i)
            memories[i] = memoriesFor(bare, need);
        if (need.fillsChannels && !bare.cpus->isOwned() && !keepsChannelsBusy(bare.cpus->first<Cpu>()))
            continue;
        for (const Bundle* memory : memories[memoryClass]) {
            Platform& platform = place->second.emplace_back(bare);
            platform.memory = memory;
            platform.cents += memory->cents;
            if (need.fillsChannels)
                platform.ceiling = ceilingOf(platform);
        }
    }
    std::ranges::stable_sort(place->second, {}, &Platform::leastCents);
    return place->second;
}

const HostBounds& Stock::bounds(const PlatformNeed& need)
{
    const auto [place, isNew] = m_bounds.try_emplace(need);
    HostBounds& bounds = place->second;
    if (!isNew || cases().empty() || supplies().empty() || !drive({}))
        return bounds;
    const qint64 rest = cases().front().cents + supplies().front().cents + drive({})->cents;
    for (const Platform& platform : platforms(need.memory)) {
        if (!platform.mayCarry(need))
            continue;
        const HostCeiling own = platform.ceilingFor(need);
        const auto end =
            std::ranges::upper_bound(bounds, own.sort, {}, [](const HostBound& bound) { return bound.ceiling.sort; });
        const bool isFirst = end == bounds.begin() || std::prev(end)->ceiling.sort != own.sort;
        if (isFirst || !std::prev(end)->ceiling.isAtLeast(own))
            bounds.insert(end, {platform.leastCents() + rest, isFirst ? own : std::prev(end)->ceiling | own});
    }
    return bounds;
}

const Bundle* Stock::drive(Gigabytes capacity) const
{
    static const Bundle unlisted;
    if (m_hasUnlistedParts && !owns(Kind::Storage))
        return &unlisted;
    const auto& drives = bundlesOf(Kind::Storage);
    const auto found = std::ranges::find_if(
        drives, [&](const Bundle& bundle) { return bundle.isOwned() || bundle.first<Drive>().capacity >= capacity; });
    return found == drives.end() ? nullptr : &*found;
}

std::optional<Bundle> Stock::bridges(const Rig& placed) const
{
    Bundle all;
    for (const PartRef& part : missingAccessories(placed, AccessoryRole::NvLinkBridge, m_catalog, m_prices)) {
        const auto bridge = bundleOf(part, m_terms, m_prices);
        if (!bridge)
            return {};
        all = all + *bridge;
    }
    return all.parts.empty() ? std::nullopt : std::optional(all);
}

std::optional<Bundle> Stock::risers(const Platform& platform, int cards, int generation) const
{
    const auto& bundles = bundlesOf(Kind::Riser);
    Bundle chosen;
    if (!bundles.empty() && bundles.front().isOwned()) {
        chosen = bundles.front();
        if (std::ssize(chosen.parts) >= cards)
            return chosen;
    }
    const auto add = [&](RiserType type, int count) {
        const Bundle* best = nullptr;
        const auto speedOf = [&](const Bundle& bundle) {
            return std::min(*bundle.first<Riser>().generation, generation);
        };
        for (const Bundle& bundle : bundles) {
            if (!bundle.isOwned() && bundle.first<Riser>().type == type && (!best || speedOf(bundle) > speedOf(*best)))
                best = &bundle;
        }
        if (best && count > 0)
            chosen = chosen + *best * count;
        return best || count <= 0;
    };
    const int splitters = std::max(0, cards - int(platform.wideSlots->size()));
    const int plain = cards - 2 * splitters - int(chosen.parts.size());
    if (!add(RiserType::Slot, plain) || !add(RiserType::Splitter, splitters))
        return {};
    return chosen;
}

const Bundle* Stock::lightestCpu() const
{
    const auto& cpus = bundlesOf(Kind::Cpu);
    const auto lightest =
        std::ranges::min_element(cpus, {}, [](const Bundle& bundle) { return bundle.first<Cpu>().peak; });
    return lightest == cpus.end() ? nullptr : &*lightest;
}

} // namespace rigwright

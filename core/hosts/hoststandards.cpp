// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/hosts/hoststandards.h"

#include "core/catalog/prices.h"
#include "core/layout/assembly.h"
#include "core/rig/edits.h"
#include "core/rules/report.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Older platforms are sold as leftovers, and lack the firmware that large cards need.
constexpr int oldestYear = 2019;
/// Who buys new wants a platform that is still made.
constexpr int oldestNewYear = 2022;
/// Many cards now have only eight lanes, and a newer link costs next to nothing.
constexpr int oldestGeneration = 4;
/// Lower coolers are made for servers and small boxes, and are loud under load.
constexpr Millimetres lowestCooler{120};

/// In US dollars: what the cards of a machine are worth from which each grade begins.
constexpr double solidFrom = 2'500;
constexpr double fineFromEach = 5'000;
constexpr double topFrom = 15'000;

bool isGoodCpu(const Cpu& cpu, const HostTerms& terms)
{
    // Desktops for DDR4 are still made. Servers and workstations for it are leftovers, often at silly prices.
    const bool isMade =
        cpu.year >= oldestNewYear && (cpu.memory.channels <= 2 || cpu.memory.takesType(MemoryType::Ddr5));
    const bool isRecent = cpu.year >= oldestYear && cpu.generation >= oldestGeneration && (isMade || !terms.newOnly);
    const auto needsIt = [&](const PartRef& owned) {
        const auto* machine = owned->as<Prebuilt>();
        const auto* board = machine ? &machine->board : owned->as<Board>();
        return board && board->socket == cpu.socket;
    };
    return cpu.cores && cpu.lanes && cpu.peak && !cpu.graphicsLanes &&
           (isRecent || std::ranges::any_of(terms.owned, needsIt));
}

bool isGoodSupply(const Supply& supply, const Site& site)
{
    // Without a site, only what gives its rating on any household mains will do.
    constexpr Volts lowMains{120};
    return supply.pciePlugs && supply.size == SupplySize::Atx && supply.efficiency >= Efficiency::Gold &&
           (!site.circuits.empty() || supply.outputAt(lowMains) == supply.rating);
}

bool isGoodCase(const Case& box, const HostTerms& terms)
{
    const bool isDataCentre = terms.site.isDataCentre;
    if (box.type == CaseClass::Frame)
        return !isDataCentre;
    const bool suitsRoom =
        box.type == CaseClass::Rack ? isDataCentre || !terms.quiet : box.type == CaseClass::Tower && !isDataCentre;
    return suitsRoom && box.brackets && box.cardLength && !box.isOpenSided;
}

} // namespace

HostGrade gradeFor(const Rig& rig, int spareCards)
{
    double total = 0;
    double dearest = 0;
    double last = 0;
    for (const Item& card : rig.itemsOf(Kind::Card)) {
        last = PriceBook().quote(*card.part).value_or(Quote{}).price.money.amount();
        total += last;
        dearest = std::max(dearest, last);
    }
    total += last * spareCards;
    return total >= topFrom          ? HostGrade::Top
           : dearest >= fineFromEach ? HostGrade::Fine
           : total >= solidFrom      ? HostGrade::Solid
                                     : HostGrade::Plain;
}

bool isWorthBuying(const Part& part, const HostTerms& terms)
{
    const Site& site = terms.site;
    const bool isExact = part.match == Match::Exact;
    if (const auto* board = part.as<Board>())
        return isExact && !board->builtInCpu && board->size != BoardSize::Proprietary && board->dimms &&
               (board->hasBmc || !site.isDataCentre);
    if (const auto* cpu = part.as<Cpu>())
        return isExact && isGoodCpu(*cpu, terms);
    if (const auto* cooler = part.as<CpuCooler>())
        return isExact && cooler->height >= lowestCooler;
    if (const auto* drive = part.as<Drive>())
        return drive->interface == DriveInterface::Nvme;
    if (const auto* supply = part.as<Supply>())
        return isExact && isGoodSupply(*supply, site);
    if (const auto* box = part.as<Case>())
        return (isExact || box->type == CaseClass::Frame) && isGoodCase(*box, terms);
    if (const auto* riser = part.as<Riser>()) {
        // The lengths follow from where the cards end up.
        return riser->generation && !riser->length && riser->lanes == (riser->type == RiserType::Splitter ? 8 : 16) &&
               riser->type <= RiserType::Splitter;
    }
    const auto* memory = part.as<Memory>();
    return memory ? memory->type && memory->moduleType && memory->moduleCount : part.kind() == Kind::Accessory;
}

bool meetsGrade(const Part& part, HostGrade grade)
{
    constexpr int currentGeneration = 5;
    if (const auto* cpu = part.as<Cpu>())
        return grade < HostGrade::Fine || cpu->generation >= currentGeneration;
    // The catalog cautions against the boards of small makers.
    if (const auto* board = part.as<Board>())
        return (grade < HostGrade::Solid || !part.sheet.find(u"caution")) &&
               (grade < HostGrade::Fine || board->memory.takesType(MemoryType::Ddr5));
    return grade == HostGrade::Bare || !part.as<Memory>() || part.as<Memory>()->speed;
}

bool isStillMade(const Part& part)
{
    const auto* card = part.as<NetworkCard>();
    if (card && card->rdma)
        return part.match == Match::Exact && card->link.generation >= oldestGeneration;
    return !part.hasRole(AccessoryRole::NvLinkBridge);
}

bool takesTinkering(const Card& card)
{
    return card.cooler == CoolerType::Passive || card.chip->isRebuilt;
}

bool goesInServer(CoolerType cooler)
{
    return cooler == CoolerType::Passive || cooler == CoolerType::Blower;
}

bool takesCpu(const Board& board, const Cpu& cpu)
{
    return (cpu.socket == board.socket || cpu.socket.isEmpty()) &&
           (cpu.family.isEmpty() || board.cpuFamilies.isEmpty() || board.cpuFamilies.contains(cpu.family));
}

int coresFor(int cards, HostGrade grade)
{
    constexpr std::array fewest{4, 4, 8, 12, 16};
    return std::max(fewest[std::size_t(grade)], cards * (grade >= HostGrade::Solid ? 4 : 2));
}

Gigabytes systemMemoryFor(Gigabytes onCards, Gigabytes forJob, HostGrade grade)
{
    // Beyond this, models are loaded a shard at a time.
    constexpr Gigabytes ample{512};
    const double withRoom = grade == HostGrade::Bare ? 1 : 1.1;
    const Gigabytes wanted = std::max(std::min(onCards, ample), forJob * withRoom);
    for (Gigabytes size{16};; size = size * 2) {
        if (size >= wanted)
            return size;
        if (size > Gigabytes{16} && size * 1.5 >= wanted)
            return size * 1.5;
    }
}

Gigabytes leastMemoryFor(Gigabytes onCards, Gigabytes forJob)
{
    return std::max(systemMemoryFor(onCards, {}) / 2, forJob);
}

bool isWorkingMachine(const std::vector<PartRef>& owned)
{
    return std::ranges::all_of(std::array{Kind::Board, Kind::Cpu, Kind::Memory, Kind::Supply},
                               [&](Kind kind) { return std::ranges::count(owned, kind, &Part::kind) > 0; });
}

int mostSuppliesFor(Watts cards)
{
    constexpr Watts host{300};
    constexpr Watts onLargeSupply{1100};
    return std::min(int(std::ceil((cards + host) / onLargeSupply)), mostSupplies);
}

Gigabytes driveFor(Gigabytes onCards)
{
    return onCards > Gigabytes{64} ? Gigabytes{2000} : Gigabytes{1000};
}

bool isBalanced(int modules, int channels, bool fillsChannels)
{
    if (fillsChannels || modules >= channels)
        return modules % channels == 0;
    // Eight of twelve channels is a population that the makers list, too.
    return modules >= 4 && (channels % modules == 0 || modules == 8);
}

bool keepsChannelsBusy(const Cpu& cpu)
{
    constexpr double coresPerChannel = 2.5;
    return cpu.cores.value_or(0) >= coresPerChannel * cpu.memory.channels.value_or(0);
}

bool takesBoard(const Case& box, const Part& board)
{
    const auto& facts = *board.as<Board>();
    if (facts.width > box.boardWidth.value_or(facts.width))
        return false;
    if (!box.boards.empty() && std::ranges::max(box.boards) < facts.size)
        return false;
    const bool isKnown = facts.size != BoardSize::EAtx || board.sheet.find(u"width-mm");
    return (isKnown && facts.width <= usualEAtxWidth) || (box.type == CaseClass::Frame && box.boards.empty()) ||
           std::ranges::count(box.boards, BoardSize::Eeb) > 0;
}

Rig withPowerStep(Rig rig, double share)
{
    for (Item& item : rig.itemsOf(Kind::Card)) {
        const Card& card = *item.part->as<Card>();
        const Watts limit = std::max(Watts{std::round(card.watts.value * share / 5) * 5}, card.chip->lowestLimit);
        if (share < 1 && limit < powerOf(item))
            setPowerLimit(item, limit);
    }
    return rig;
}

bool isFlaw(const Finding& finding, const Rig& rig, const HostTerms& terms)
{
    if (terms.quiet && finding.is("cooling.noise"_rule))
        return true;
    if (finding.severity != Severity::Warning)
        return finding.severity == Severity::Error;
    if (isAccepted(rig, finding) || finding.is("fit.nvlink-missing"_rule)) // Bridges are bought last.
        return false;
    const auto isGiven = [&](const Item* item) {
        return item && (item->kind() == Kind::Card || std::ranges::count(terms.owned, item->part) > 0);
    };
    if (finding.is("lanes.narrow-link"_rule) || finding.is("lanes.reported-link"_rule))
        return !isGiven(rig.first(Kind::Board));
    return finding.rule->area != Area::Platform ||
           !std::ranges::all_of(finding.items, [&](ItemId id) { return isGiven(rig.find(id)); });
}

} // namespace rigwright

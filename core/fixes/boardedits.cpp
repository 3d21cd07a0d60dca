// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/fixes/edits.h"
#include "core/hosts/hoststandards.h"
#include "core/layout/assembly.h"
#include "core/names/standins.h"
#include "core/plan/arrange.h"
#include "core/rig/edits.h"

#include <algorithm>

namespace rigwright {
namespace {

/// What the rig's cards ask of another board.
class BoardNeed {
public:
    explicit BoardNeed(const Situation& now)
        : m_assembly(now.rig), m_needsAbove4g(now.assessment.report.count("platform.above-4g"_rule, Severity::Note) > 0)
    {
        for (const Device& card : m_assembly.gpus())
            m_span = std::max(m_span, card.positions);
        if (now.rig.count(Kind::Riser) >= m_assembly.gpuCount)
            m_span = 0;
    }

    const Assembly& assembly() const { return m_assembly; }
    bool mayChangeBoard() const { return m_assembly.gpuCount <= 8 && !m_assembly.machine; }

    bool isMetOnRisers(const Board& board) const { return isMet(board, 1); }
    bool isMetInSlots(const Board& board) const { return isMet(board, std::max(m_span, 1)); }
    bool isMetWithAir(const Board& board) const { return isMet(board, m_span + 1); }

private:
    /// Whether the board starts the cards, and seats them that far apart on wide links from the CPU.
    bool isMet(const Board& board, int spacing) const
    {
        constexpr int usualSince = 2017;
        if (m_needsAbove4g && (board.above4g ? board.above4g != Above4g::Yes : board.year < usualSince))
            return false;
        std::vector wide = board.wideSlots();
        std::erase_if(wide, [&](const Connector* slot) {
            return slot->size < 16 || board.hubs[slot->hub].socket >= std::max<qsizetype>(m_assembly.cpus.size(), 1);
        });
        return seatsAmong(wide, spacing) >= m_assembly.gpuCount;
    }

    Assembly m_assembly;
    bool m_needsAbove4g;
    int m_span = 1; ///< The positions that the thickest card takes; none if all hang on risers.
};

/// The rig after the first of a remedy's edits, if there is one.
Rig mended(Remedy remedy, const Rig& rig, const Situation& now)
{
    const Assessment assessment = assess(rig);
    const std::vector<Edit> edits = editsFor(remedy, {rig, assessment, now.catalog, now.prices});
    return edits.empty() ? rig : edits.front().apply(rig);
}

struct BoardAndCpu {
    qint64 cents = 0;
    PartRef board;
    PartRef cpu;
};

/// The new board has a wide slot for every card, so plain risers take the place of adapters and splitters. Those that
/// the program chose are chosen anew.
Rig onBoard(Rig rig, const PartRef& board, const Catalog& catalog)
{
    const auto hanging = std::ranges::count_if(rig.itemsOf(Kind::Card),
                                               [](const Item& card) { return card.mount && card.mount->riser; });
    std::vector<ItemId> makeshifts;
    for (const Item& item : rig.itemsOf(Kind::Riser)) {
        const auto* riser = item.part->as<Riser>();
        if (riser &&
            (item.isImplied() || !riser->suits(ConnectorType::Slot) || riser->lanes < 16 || riser->outlets() > 1))
            makeshifts.push_back(item.id);
    }
    for (const ItemId id : makeshifts)
        rig.remove(id);
    while (rig.count(Kind::Riser) < hanging)
        rig.add(typicalRiser(catalog));
    setAll(rig, board, 1);
    return arranged(std::move(rig));
}

Edit boardChange(const PartRef& board, const Catalog& catalog)
{
    return {{u"Use the %1", board->name()},
            [board, &catalog](Rig rig) { return onBoard(std::move(rig), board, catalog); }};
}

Rig onPlatform(Rig rig, const BoardAndCpu& platform, const Situation& now)
{
    const MemorySupport old = rig.board().memory;
    setAll(rig, platform.cpu, 1);
    rig = onBoard(std::move(rig), platform.board, now.catalog);
    const Assembly assembly(rig);
    const auto carriesOver = [&](const Fitted<Memory>& kit) {
        // What a list does not say of its memory, the old platform does.
        Memory facts = *kit.facts;
        if (!facts.type && old.types.size() == 1)
            facts.type = old.types.front();
        if (!facts.moduleType && old.modules.size() == 1)
            facts.moduleType = old.modules.front();
        return assembly.board.memory.takes(facts);
    };
    const bool wrongMemory = !std::ranges::all_of(assembly.memory, carriesOver);
    const bool wrongCooler = !std::ranges::all_of(
        assembly.coolers, [&](const auto& cooler) { return cooler->sockets.contains(assembly.board.socket); });
    if (wrongMemory)
        rig = mended(Remedy::OtherMemory, rig, now);
    return wrongCooler ? mended(Remedy::OtherCooler, rig, now) : rig;
}

/// The cheapest few priced pairs of a board that suits and a CPU with lanes enough.
std::vector<BoardAndCpu> platformsWith(const std::function<bool(const Board&)>& suits, const Assembly& assembly,
                                       const Situation& now)
{
    const auto cents = [&](const Part& part) { return centsOf(part, now.prices).value_or(0); };
    // Without a known CPU, the board says how old the platform is.
    const Cpu own = assembly.cpus.isEmpty() ? Cpu{.year = assembly.board.year, .memory = assembly.board.memory}
                                            : *assembly.cpus[0].facts;
    const HostGrade grade = gradeFor(now.rig);
    const int lanes = 8 * assembly.gpuCount + 4;
    const auto seatsThem = [&](const Part& part) {
        const Board& board = *part.as<Board>();
        const bool ownCpuWouldDo = own.lanes >= lanes && board.cpuFamilies.contains(own.family);
        return board.sockets == 1 && !ownCpuWouldDo && suits(board) && cents(part) > 0;
    };
    const auto feedsThem = [&](const Part& part) {
        constexpr int ampleCores = 16;
        const Cpu& cpu = *part.as<Cpu>();
        return cpu.lanes >= lanes && meetsGrade(part, grade) && !isOlderPlatform(cpu, own) && cents(part) > 0 &&
               cpu.cores >= std::max(coresFor(assembly.gpuCount, grade), std::min(own.cores.value_or(0), ampleCores));
    };
    const auto hasLanes = [&](const CatalogRow& cpu) {
        return cpu.number(u"lanes") >= lanes && isPriced(cpu, now.prices);
    };
    const auto mayServe = [&](const CatalogRow& board) {
        return board.number(u"sockets") < 2 && isPriced(board, now.prices);
    };
    constexpr std::size_t mostPairs = 3;
    QHash<QString, std::vector<PartRef>> cpusBySocket;
    std::vector<BoardAndCpu> pairs;
    for (const PartRef& part : worthBuying(now, Kind::Board, seatsThem, mayServe)) {
        if (pairs.size() >= mostPairs && cents(*part) >= pairs[mostPairs - 1].cents)
            break;
        const Board& board = *part->as<Board>();
        const auto mayFit = [&](const CatalogRow& cpu) { return cpu.states(u"socket", board.socket) && hasLanes(cpu); };
        if (!cpusBySocket.contains(board.socket))
            cpusBySocket[board.socket] = worthBuying(now, Kind::Cpu, feedsThem, mayFit);
        const std::vector<PartRef>& cpus = cpusBySocket[board.socket];
        const auto cpu = std::ranges::find_if(
            cpus, [&](const PartRef& each) { return board.cpuFamilies.contains(each->as<Cpu>()->family); });
        if (cpu != cpus.end()) {
            const BoardAndCpu pair{cents(*part) + cents(**cpu), part, *cpu};
            pairs.insert(std::ranges::upper_bound(pairs, pair.cents, {}, &BoardAndCpu::cents), pair);
        }
    }
    pairs.resize(std::min(pairs.size(), mostPairs));
    return pairs;
}

/// For cards that are too thick to stand side by side on the new board.
std::vector<Edit> thenOnFrame(std::vector<Edit> edits, const Situation& now)
{
    for (Edit& edit : edits) {
        edit.title = {u"%1, on an open frame", edit.title.text()};
        edit.apply = [first = edit.apply, &now](Rig rig) {
            rig = first(std::move(rig));
            const auto frame = moveToFrame({rig, now.assessment, now.catalog, now.prices});
            return frame ? frame->apply(rig) : rig;
        };
    }
    return edits;
}

} // namespace

std::vector<Edit> boardsForTheCpu(const Situation& now)
{
    const BoardNeed need(now);
    const Assembly& assembly = need.assembly();
    const Fitted<Cpu> cpu = assembly.cpus.value(0);
    const QString socket = cpu && !cpu->socket.isEmpty() ? cpu->socket : assembly.board.socket;
    if (!need.mayChangeBoard() || !assembly.knownBoard || socket.isEmpty())
        return {};

    const auto takesTheRest = [&](const Part& part) {
        const Board& board = *part.as<Board>();
        return board.socket == socket && part.name() != assembly.knownBoard.item->part->name() && !board.builtInCpu &&
               (!cpu || cpu->family.isEmpty() || board.cpuFamilies.contains(cpu->family)) &&
               board.sockets >= assembly.cpus.size() && need.isMetOnRisers(board) &&
               std::ranges::all_of(assembly.memory, [&](const auto& kit) { return board.memory.takes(*kit.facts); });
    };
    // The cheapest that seat the cards, and then the cheapest that also leave air between them.
    std::vector<Edit> edits;
    int seating = 0;
    int airy = 0;
    const std::vector<PartRef> boards = toBuy(now, Kind::Board, takesTheRest, stating(u"socket"_s, socket));
    for (const PartRef& part : boards) {
        const Board& board = *part->as<Board>();
        if (need.isMetInSlots(board) && (++seating <= 2 || (need.isMetWithAir(board) && ++airy <= 2)))
            edits.push_back(boardChange(part, now.catalog));
    }
    if (edits.empty() && !boards.empty() && assembly.gpuCount >= fewestCardsOnFrame)
        return thenOnFrame({boardChange(boards.front(), now.catalog)}, now);
    return edits;
}

std::vector<Edit> otherPlatforms(const Situation& now)
{
    const BoardNeed need(now);
    // A board that is listed but not known may well do.
    if (!need.mayChangeBoard() || (!need.assembly().knownBoard && now.rig.first(Kind::Board)))
        return {};
    const auto movesTo = [&](bool (BoardNeed::*isMet)(const Board&) const) {
        std::vector<Edit> edits;
        for (const BoardAndCpu& pair : platformsWith(std::bind_front(isMet, &need), need.assembly(), now)) {
            edits.push_back({{u"Move to the %1 with the %2", pair.board->name(), pair.cpu->name()},
                             [pair, &now](Rig rig) { return onPlatform(std::move(rig), pair, now); }});
        }
        return edits;
    };
    const std::vector<Edit> inSlots = movesTo(&BoardNeed::isMetInSlots);
    return inSlots.empty() ? thenOnFrame(movesTo(&BoardNeed::isMetOnRisers), now) : inSlots;
}

std::vector<Edit> otherBoards(const Situation& now)
{
    const std::vector<Edit> edits = boardsForTheCpu(now);
    return edits.empty() && now.rig.hasKnownBoard() ? otherPlatforms(now) : edits;
}

} // namespace rigwright

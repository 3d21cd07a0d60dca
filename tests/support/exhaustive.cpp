// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/exhaustive.h"

#include "core/advise/cardlineups.h"
#include "core/hosts/hoststandards.h"
#include "core/layout/assembly.h"
#include "core/names/standins.h"
#include "core/plan/accessories.h"
#include "core/plan/arrange.h"
#include "core/rules/evaluate.h"
#include "tests/support/fixtures.h"

#include <random>

namespace rigwright::test {
namespace {

class Sampler {
public:
    explicit Sampler(unsigned seed) : m_random(seed) {}

    template <class Accepts> std::vector<PartRef> draw(Kind kind, std::size_t count, Accepts accepts)
    {
        std::vector<PartRef> parts;
        for (const PartRef& part : catalog().all(kind)) {
            if (PriceBook().quote(*part) && (kind == Kind::Chip || isWorthBuying(*part, {})) && accepts(*part))
                parts.push_back(part);
        }
        std::vector<PartRef> drawn;
        while (drawn.size() < count && !parts.empty()) {
            const auto pick = parts.begin() + std::ptrdiff_t(m_random() % parts.size());
            Sheet& sheet = sheets.emplace_back((*pick)->sheet);
            const qint64 cents = PriceBook().quote(**pick)->price.money.cents * qint64(50 + m_random() % 150) / 100;
            sheet.set(u"price"_s, Price{{cents}, PriceKind::New, u"2026-10"_s}.toText());
            drawn.push_back(*pick);
            parts.erase(pick);
        }
        return drawn;
    }

    std::vector<Sheet> sheets;

private:
    std::mt19937 m_random;
};

/// Parts that are chosen together.
struct Choice {
    std::vector<PartRef> parts;
    bool isOwned = false;

    const Part& first() const { return *parts.front(); }
};

Rig with(Rig rig, const PartRef& part, int count = 1)
{
    for (int i = 0; i < count; ++i)
        rig.add(part);
    return rig;
}

Rig with(Rig rig, const std::vector<PartRef>& parts)
{
    for (const PartRef& part : parts)
        rig.add(part);
    return rig;
}

class Enumerator {
public:
    Enumerator(const Wish& wish, const Catalog& catalog) : m_wish(wish), m_catalog(catalog) {}

    std::vector<Outcome> rigsOf(const Lineup& lineup, bool keepsPlatform)
    {
        m_lineup = &lineup;
        m_keepsPlatform = keepsPlatform;
        m_cards = lineup.cards();
        m_grade = m_wish.bareBones ? HostGrade::Bare : gradeFor(lineup.need.rig);
        Rig cards = lineup.need.rig;
        for (const AccessoryRole role : {AccessoryRole::FanDuct, AccessoryRole::PowerAdapter})
            addAccessories(cards, role, m_catalog, {});

        const bool isFew = m_cards < fewestCardsOnFrame;
        const bool mustBeClosed = m_wish.terms.closedCase || m_wish.terms.quiet || m_grade == HostGrade::Top;
        std::vector<Found> best = isFew || mustBeClosed ? atBestPower(cards, false) : std::vector<Found>();
        if (best.empty() && !mustBeClosed) {
            best = atBestPower(cards, true);
            std::vector<Found> closed = best;
            std::erase_if(closed, [](const Found& rig) { return rig.isOnFrame; });
            if (m_grade != HostGrade::Bare && !closed.empty() && leastOf(closed) <= leastOf(best) * worthACase)
                best = closed;
        }
        std::vector<Outcome> outcomes;
        for (const Found& rig : best) {
            if (rig.rating.speed > 0)
                outcomes.push_back(
                    {rig.hostCents + lineup.cents, rig.rating.speed, rig.rating.throughput, keepsPlatform});
        }
        return outcomes;
    }

private:
    struct Found {
        qint64 hostCents;
        Rating rating;
        bool isOnFrame;
    };

    static double leastOf(const std::vector<Found>& rigs)
    {
        return double(std::ranges::min(rigs, {}, &Found::hostCents).hostCents);
    }

    std::vector<Found> atBestPower(const Rig& cards, bool allowsFrame)
    {
        m_allowsFrame = allowsFrame;
        std::vector<Found> best;
        for (const double share : powerSteps) {
            m_found.clear();
            if (isWorkingMachine(m_wish.terms.owned))
                tryPlatforms(withPowerStep(cards, share));
            for (const PartRef& drive : partsOf(Kind::Storage)) {
                if (!isWorkingMachine(m_wish.terms.owned) &&
                    drive->as<Drive>()->capacity >= driveFor(cards.cardMemory()))
                    tryPlatforms(with(withPowerStep(cards, share), drive));
            }
            if (!best.empty() && (m_found.empty() || leastOf(m_found) >= std::floor(leastOf(best) * worthAStep)))
                break;
            best = m_found;
        }
        return best;
    }

    const std::vector<PartRef>& partsOf(Kind kind)
    {
        const auto [place, isNew] = m_parts.try_emplace(kind);
        if (isNew) {
            std::ranges::copy_if(m_catalog.all(kind), std::back_inserter(place->second),
                                 [&](const PartRef& part) { return isWorthBuying(*part, m_wish.terms); });
        }
        return place->second;
    }

    std::vector<PartRef> owned(Kind kind) const
    {
        std::vector<PartRef> parts = m_wish.terms.owned;
        std::erase_if(parts, [&](const PartRef& part) { return part->kind() != kind; });
        return parts;
    }

    /// What is owned, and so many of each part that is for sale.
    std::vector<Choice> choicesOf(Kind kind, int count = 1)
    {
        std::vector<Choice> choices;
        if (!owned(kind).empty())
            choices.push_back({owned(kind), true});
        for (const PartRef& part : partsOf(kind))
            choices.push_back({std::vector(count, part)});
        return choices;
    }

    qint64 centsOf(const PartRef& part)
    {
        const auto [place, isNew] = m_cents.try_emplace(part.get());
        if (isNew && std::ranges::count(m_wish.terms.owned, part) == 0)
            place->second = PriceBook().quote(*part)->price.money.cents;
        return place->second;
    }

    bool passes(const Rig& rig, const Report& report) const
    {
        return std::ranges::none_of(report.findings,
                                    [&](const Finding& finding) { return isFlaw(finding, rig, m_wish.terms); });
    }

    PartRef riserOf(RiserType type, int generation)
    {
        std::vector<PartRef> risers = partsOf(Kind::Riser);
        std::erase_if(risers, [&](const PartRef& part) { return part->as<Riser>()->type != type; });
        return std::ranges::min(risers, {}, [&](const PartRef& part) {
            return std::pair(-std::min(*part->as<Riser>()->generation, generation), centsOf(part));
        });
    }

    Rig withRisers(const Rig& rig)
    {
        const Assembly assembly(rig);
        int generation = 0;
        for (const Connector& slot : rig.board().connectors)
            generation = std::max(generation, slot.isSlot() ? slot.link.generation : 0);
        int ofCards = 0;
        for (const Device& card : assembly.gpus())
            ofCards = std::max(ofCards, card.link.generation);
        generation = std::min({generation, *assembly.cpus[0]->generation, ofCards});
        const int splitters = std::max(0, m_cards - int(rig.board().wideSlots().size()));
        return with(with(rig, riserOf(RiserType::Slot, generation), m_cards - 2 * splitters),
                    riserOf(RiserType::Splitter, generation), splitters);
    }

    bool isUpToStandard(const Choice& board, const Choice& cpus) const
    {
        const Cpu& cpu = *cpus.first().as<Cpu>();
        const bool keeps = owned(Kind::Board).empty() || (board.isOwned && cpus.isOwned);
        if (cpu.socket != board.first().as<Board>()->socket || keeps != m_keepsPlatform ||
            (!board.isOwned && !meetsGrade(board.first(), m_grade)))
            return false;
        const HostGrade grade = board.isOwned ? HostGrade::Plain : m_grade;
        return cpus.isOwned ||
               (meetsGrade(cpus.first(), grade) && (!m_lineup->need.fillsChannels || keepsChannelsBusy(cpu)) &&
                *cpu.cores * std::ssize(cpus.parts) >= coresFor(m_cards, grade));
    }

    void tryPlatforms(const Rig& cards)
    {
        for (const Choice& board : choicesOf(Kind::Board)) {
            for (const Choice& cpus : choicesOf(Kind::Cpu, board.first().as<Board>()->sockets)) {
                if (!isUpToStandard(board, cpus))
                    continue;
                for (const PartRef& box : partsOf(Kind::Case)) {
                    const bool isFrame = box->as<Case>()->type == CaseClass::Frame;
                    if (!takesBoard(*box->as<Case>(), board.first()) ||
                        (isFrame && (!m_allowsFrame || box->as<Case>()->riserMounts < m_cards)))
                        continue;
                    Rig rig = with(with(with(cards, board.parts), cpus.parts), box);
                    rig = arranged(isFrame ? withRisers(rig) : rig);
                    const std::size_t unbridged = rig.items.size();
                    addAccessories(rig, AccessoryRole::NvLinkBridge, m_catalog, {});
                    if (!rig.wantsNvLink || rig.items.size() > unbridged)
                        tryFittings(rig, cpus);
                }
            }
        }
    }

    std::vector<std::vector<PartRef>> memoriesFor(const Board& board, const Choice& cpus)
    {
        const HostNeed& need = m_lineup->need;
        const int channels = std::min(*cpus.first().as<Cpu>()->memory.channels * int(cpus.parts.size()),
                                      board.memory.channels.value_or(99));
        const std::vector<PartRef> own = owned(Kind::Memory);
        const auto sumOf = [](const std::vector<PartRef>& kits) {
            Memory sum{.moduleCount = 0};
            for (const PartRef& kit : kits) {
                sum.size += kit->as<Memory>()->size;
                *sum.moduleCount += *kit->as<Memory>()->moduleCount;
            }
            return sum;
        };
        std::vector<std::vector<PartRef>> memories;
        if (sumOf(own).size >= leastMemoryFor(need.rig.cardMemory(), need.jobMemory))
            memories.push_back(own);
        const auto addMore = [&](std::vector<PartRef> kits, const PartRef& kit) {
            for (kits.push_back(kit); sumOf(kits).moduleCount <= board.dimms; kits.push_back(kit)) {
                if (sumOf(kits).size >= systemMemoryFor(need.rig.cardMemory(), need.jobMemory, m_grade) &&
                    isBalanced(*sumOf(kits).moduleCount, channels, need.fillsChannels))
                    memories.push_back(kits);
            }
        };
        for (const PartRef& kit : partsOf(Kind::Memory)) {
            const Memory& memory = *kit->as<Memory>();
            if (!meetsGrade(*kit, m_grade) || !board.memory.takes(memory))
                continue;
            addMore({}, kit);
            if (!own.empty() && sumOf(own).size / *sumOf(own).moduleCount == memory.size / *memory.moduleCount)
                addMore(own, kit);
        }
        return memories;
    }

    void tryFittings(const Rig& placed, const Choice& cpus)
    {
        const bool hasCooler = cpus.isOwned && isWorkingMachine(m_wish.terms.owned);
        for (const auto& memory : memoriesFor(placed.board(), cpus)) {
            for (const Choice& coolers :
                 hasCooler ? std::vector<Choice>(1) : choicesOf(Kind::Cooler, int(cpus.parts.size()))) {
                const Rig rig = with(with(placed, memory), coolers.parts);
                if (passes(rig, evaluate(rig)))
                    trySupplies(rig);
            }
        }
    }

    void trySupplies(const Rig& unpowered)
    {
        Watts cards;
        for (const Item& card : unpowered.itemsOf(Kind::Card))
            cards += card.part->as<Card>()->watts;
        const std::vector<PartRef> own = owned(Kind::Supply);
        if (!own.empty())
            tryPowered(with(unpowered, own));
        for (const PartRef& supply : partsOf(Kind::Supply)) {
            for (int count = 1; count <= mostSuppliesFor(cards); ++count) {
                tryPowered(with(unpowered, supply, count));
                if (!own.empty())
                    tryPowered(with(with(unpowered, own), supply, count));
            }
        }
    }

    void tryPowered(Rig rig)
    {
        if (rig.count(Kind::Supply) > std::min(rig.enclosure()->supplyBays.value_or(mostSupplies), mostSupplies))
            return;
        addAccessories(rig, AccessoryRole::SupplySync, m_catalog, {});
        const Report report = evaluate(rig);
        if (!passes(rig, report))
            return;
        qint64 cents = 0;
        for (const Item& item : rig.items)
            cents += item.kind() == Kind::Card ? 0 : centsOf(item.part);
        m_found.push_back({cents, ratingOf(machineOf(rig, report), m_lineup->mix, m_wish), rig.isOnFrame()});
    }

    const Wish& m_wish;
    const Catalog& m_catalog;
    std::map<Kind, std::vector<PartRef>> m_parts;
    std::map<const Part*, qint64> m_cents;
    const Lineup* m_lineup = nullptr;
    int m_cards = 0;
    HostGrade m_grade{};
    bool m_keepsPlatform = true;
    bool m_allowsFrame = false;
    std::vector<Found> m_found;
};

} // namespace

Catalog smallCatalog(unsigned seed)
{
    const auto any = [](const Part&) { return true; };
    Sampler sampler(seed);
    sampler.draw(Kind::Chip, 4, [](const Part& part) {
        return part.chip()->form == ChipForm::Pcie && part.chip()->software.level == SoftwareSupport::Current;
    });
    // Boards for one card, for two, and for more.
    for (const std::size_t slotCount : {1, 2, 3, 3}) {
        const auto boards = sampler.draw(Kind::Board, 1, [&](const Part& part) {
            return std::min<std::size_t>(part.as<Board>()->wideSlots().size(), 3) == slotCount &&
                   part.as<Board>()->year >= 2019;
        });
        const Board& board = *boards.front()->as<Board>();
        sampler.draw(Kind::Cpu, 3,
                     [&](const Part& part) { return board.cpuFamilies.contains(part.as<Cpu>()->family); });
        sampler.draw(Kind::Cooler, 1,
                     [&](const Part& part) { return part.as<CpuCooler>()->sockets.contains(board.socket); });
        sampler.draw(Kind::Memory, 2, [&](const Part& part) {
            return part.as<Memory>()->speed && part.as<Memory>()->type == board.memory.types.front() &&
                   part.as<Memory>()->moduleType == board.memory.modules.front();
        });
    }
    sampler.draw(Kind::Storage, 1, [](const Part& part) { return part.as<Drive>()->capacity == Gigabytes{2000}; });
    sampler.draw(Kind::Supply, 4, any);
    sampler.draw(Kind::Case, 3, any);
    sampler.draw(Kind::Case, 1, [](const Part& part) { return part.as<Case>()->type == CaseClass::Frame; });
    sampler.draw(Kind::Riser, 99, any);
    sampler.draw(Kind::Accessory, 99, any);
    return Catalog(sampler.sheets);
}

std::vector<PartRef> ownedMachine(const Catalog& catalog)
{
    const auto own = [&](Kind kind, auto suits) {
        Sheet sheet = (*std::ranges::find_if(catalog.all(kind), suits))->sheet;
        sheet.name.prepend(u"My "_s);
        return *catalog.make(sheet);
    };
    const PartRef part =
        own(Kind::Board, [](const PartRef& each) { return each->as<Board>()->wideSlots().size() == 2; });
    const Board& board = *part->as<Board>();
    const PartRef memory =
        own(Kind::Memory, [&](const PartRef& each) { return board.memory.takes(*each->as<Memory>()); });
    return {typicalCard(catalog.at(Kind::Chip, 0)), part, memory,
            own(Kind::Cpu, [&](const PartRef& each) { return board.cpuFamilies.contains(each->as<Cpu>()->family); }),
            own(Kind::Supply, [](const PartRef&) { return true; })};
}

std::vector<Outcome> everyRig(const Wish& wish, const Catalog& catalog)
{
    Wish unbounded = wish;
    unbounded.budget = {anyPrice};
    Rater rater;
    Enumerator enumerator(wish, catalog);
    std::vector<Outcome> all;
    for (const Lineup& lineup :
         cardLineupsFor(unbounded, cardsFor(wish, Housing::OwnBuild, catalog, {}), {Network{}}, rater)) {
        std::ranges::copy(enumerator.rigsOf(lineup, true), std::back_inserter(all));
        if (ownsPlatform(wish))
            std::ranges::copy(enumerator.rigsOf(lineup, false), std::back_inserter(all));
    }
    return all;
}

} // namespace rigwright::test

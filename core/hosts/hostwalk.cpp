// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/hosts/hostwalk.h"

#include "core/layout/assembly.h"
#include "core/plan/arrange.h"
#include "core/rules/evaluate.h"
#include "core/rules/noise.h"

#include <algorithm>

namespace rigwright {
namespace {

bool isFrame(const Bundle& box)
{
    return box.first<Case>().type == CaseClass::Frame;
}

int supplyCount(const Bundle& bundle)
{
    return int(std::ranges::count(bundle.parts, Kind::Supply, &Part::kind));
}

class Walk {
public:
    Walk(Stock& stock, const WalkInput& input, HostProofs& proofs, HostGoal& goal)
        : m_stock(stock), m_input(input), m_proofs(proofs), m_goal(goal), m_drive(stock.drive(input.drive))
    {
        for (const Item& item : input.rig.itemsOf(Kind::Card)) {
            const Card& card = *item.part->as<Card>();
            ++m_cards;
            m_watts += powerOf(item);
            m_unlimitedWatts += card.watts;
            m_thinnest = std::min(m_thinnest, positionsFor(card.thickness.likely));
            m_generation = std::max(m_generation, card.chip->link.generation);
        }
    }

    void run()
    {
        const Bundle* lightest = m_stock.lightestCpu();
        if (!m_drive || !lightest || m_stock.cases().empty() || isTooLoudAnywhere())
            return;
        const auto anySupplies = firstSuppliesFor(*lightest);
        if (anySupplies.empty())
            return;
        const qint64 fixed = m_input.accessoryCents + m_drive->cents;
        const qint64 cheapestCase = m_stock.cases().front().cents;
        for (const Platform& platform : m_stock.platforms(m_input.platform.memory)) {
            const qint64 least = fixed + platform.leastCents() + cheapestCase;
            if (!m_goal.wantsAny(least + anySupplies.front().cents))
                return;
            if (!platform.mayCarry(m_input.platform))
                continue;
            const auto supplies = firstSuppliesFor(*platform.cpus);
            if (supplies.empty() || !m_goal.wantsPlatform(least + supplies.front().cents, ceilingOf(platform)))
                continue;
            const auto risers = m_stock.risers(platform, m_cards, std::min(m_generation, platform.ceiling.generation));
            const bool seats = platform.board->isOwned() || seatsAmong(*platform.wideSlots, m_thinnest) >= m_cards;
            for (const Bundle& box : m_stock.cases()) {
                if (!box.isOwned() && !takesBoard(box.first<Case>(), *platform.board->parts.front()))
                    continue;
                if (!isFrame(box) && seats) {
                    tryCase(platform, box, {}, supplies, fixed);
                    if (box.isOwned() && !m_input.angledCables.parts.empty())
                        tryCase(platform, box + m_input.angledCables, {}, supplies, fixed);
                } else if (isFrame(box) && risers && mayHangOn(box)) {
                    tryCase(platform, box, *risers, supplies, fixed);
                }
            }
        }
    }

private:
    /// Cards are at their quietest while they are cool and in a closed case.
    bool isTooLoudAnywhere() const
    {
        Report report;
        judgeNoiseAndHeat(m_input.rig, report, {.cardLimits = m_watts});
        return !passes(m_input.rig, report);
    }

    bool mayHangOn(const Bundle& frame) const
    {
        return frame.isOwned() || (m_input.allowsFrame && frame.first<Case>().riserMounts >= m_cards);
    }

    bool overloadsWall(const Bundle& cpus) const
    {
        const Rig rig = barelyHosted(cpus, {});
        return !passes(rig, evaluateAlone(rig, Area::Power));
    }

    /// The cards with these parts, before the rest of a host adds to the load.
    Rig barelyHosted(const Bundle& cpus, const Bundle& supplies) const
    {
        Rig rig = m_input.rig;
        for (const Bundle* bundle : {&cpus, &supplies, &leastMemory()})
            bundle->addTo(rig);
        return rig;
    }

    HostCeiling ceilingOf(const Platform& platform) const { return platform.ceilingFor(m_input.platform); }

    template <class Counts> bool passes(const Rig& rig, const Report& report, Counts counts) const
    {
        return std::ranges::none_of(report.findings, [&](const Finding& finding) {
            return counts(finding) && isFlaw(finding, rig, m_stock.terms());
        });
    }

    bool passes(const Rig& rig, const Report& report) const
    {
        return passes(rig, report, [](const Finding&) { return true; });
    }

    bool carries(const Bundle& supplies, const Bundle& cpus)
    {
        Watts rating;
        const Part* last = nullptr;
        for (const PartRef& part : supplies.parts) {
            if (const auto* supply = part->as<Supply>()) {
                rating += supply->rating;
                last = part.get();
            }
        }
        if (rating < m_watts + drawOf(cpus) ||
            supplyCount(supplies) - supplies.owned > mostSuppliesFor(m_unlimitedWatts))
            return false;
        const auto [proof, isNew] =
            m_proofs.carries.try_emplace({drawOf(cpus), supplies.parts.front().get(), last, supplies.parts.size()});
        if (isNew) {
            Rig rig = barelyHosted(cpus, supplies);
            proof->second = passes(rig, evaluateAlone(rig, Area::Power));
            // Splitters feed their cards' slots themselves, which spreads the load over several supplies another way.
            while (!proof->second && supplyCount(supplies) > 1 && hangOnSplitter(rig))
                proof->second = passes(rig, evaluateAlone(rig, Area::Power));
        }
        return proof->second;
    }

    /// Hangs two more cards on a powered riser; false if there are no two left.
    static bool hangOnSplitter(Rig& rig)
    {
        static const auto splitter =
            std::make_shared<const Part>(Part{.sheet = {Kind::Riser}, .facts = Riser{.powered = true}});
        const ItemId riser = rig.add(splitter).id;
        int hung = 0;
        for (Item& card : rig.itemsOf(Kind::Card)) {
            if (!card.mount && hung++ < 2)
                card.mount = Mount{0, riser};
        }
        return hung >= 2;
    }

    static Watts drawOf(const Bundle& cpus)
    {
        return cpus.first<Cpu>().peak.value_or(Watts{}) * double(cpus.parts.size());
    }

    /// Without any, the rules would assume a usual amount.
    static const Bundle& leastMemory()
    {
        static const Bundle bundle{{std::make_shared<const Part>(Part{.sheet = {Kind::Memory}, .facts = Memory{}})}};
        return bundle;
    }

    /// The stock's supplies, from the cheapest that may do.
    std::span<const Bundle> firstSuppliesFor(const Bundle& cpus)
    {
        const auto [first, isNew] = m_firstSupplies.try_emplace(drawOf(cpus));
        if (isNew && !overloadsWall(cpus)) {
            // What cannot carry a lighter CPU cannot carry this one.
            const std::span<const Bundle> left =
                first == m_firstSupplies.begin() ? m_stock.supplies() : std::prev(first)->second;
            first->second = {std::ranges::find_if(left, [&](const Bundle& bundle) { return carries(bundle, cpus); }),
                             left.end()};
        }
        return first->second;
    }

    /// The cards and the drives in their places; empty if they have none on this board in this case.
    std::optional<Rig> laidOut(const Platform& platform, const Bundle& box, const Bundle& risers)
    {
        const Cpu& cpu = platform.cpus->first<Cpu>();
        const Case& room = box.first<Case>();
        std::vector<PartRef> plugged = risers.parts;
        plugged.insert(plugged.end(), m_drive->parts.begin(), m_drive->parts.end());
        const auto [place, isNew] =
            m_proofs.arrangements.try_emplace({platform.board->parts.front().get(), platform.cpus->parts.size(),
                                               cpu.graphicsLanes ? -*cpu.graphicsLanes : cpu.lanes, cpu.generation,
                                               isFrame(box) ? room.riserMounts : room.brackets,
                                               isFrame(box) ? room.railLength : room.floorRoom, std::move(plugged)});
        HostProofs::Arrangement& arrangement = place->second;
        const auto known = arrangement.fitsCase.find(box.parts.back().get());
        if (!isNew && (arrangement.mounts.empty() || (known != arrangement.fitsCase.end() && !known->second)))
            return {};

        Rig rig = m_input.rig;
        rig.items.reserve(rig.items.size() + 32);
        for (const Bundle* bundle : {m_drive, &risers, platform.board, platform.cpus, &box})
            bundle->addTo(rig);
        if (isNew) {
            rig = arranged(std::move(rig));
            std::ranges::transform(rig.items, std::back_inserter(arrangement.mounts), &Item::mount);
        }
        for (std::size_t i = 0; i < std::min(arrangement.mounts.size(), rig.items.size()); ++i)
            rig.items[i].mount = arrangement.mounts[i];
        if (known != arrangement.fitsCase.end())
            return rig;

        const Report report = evaluate(rig);
        const auto isOfPlaces = [](const Finding& finding) {
            return finding.rule->area != Area::Power && finding.rule->area != Area::Platform;
        };
        const auto holdsInAnyCase = [&](const Finding& finding) {
            return isOfPlaces(finding) && !finding.rule->remedies.testFlag(Remedy::OtherCase);
        };
        if (!passes(rig, report, holdsInAnyCase))
            arrangement.mounts.clear();
        const bool fits = arrangement.fitsCase[box.parts.back().get()] = passes(rig, report, isOfPlaces);
        return fits ? std::optional(std::move(rig)) : std::nullopt;
    }

    void tryCase(const Platform& platform, const Bundle& box, const Bundle& risers, std::span<const Bundle> supplies,
                 qint64 fixed)
    {
        qint64 bare = fixed + platform.cents + box.cents + risers.cents;
        const qint64 least = bare + platform.coolers->front().cents + supplies.front().cents;
        if (!m_goal.wantsPlatform(least, ceilingOf(platform)))
            return;
        auto placed = laidOut(platform, box, risers);
        if (!placed)
            return;
        if (m_input.buysBridges) {
            const auto bridges = m_stock.bridges(*placed);
            if (!bridges)
                return;
            bridges->addTo(*placed);
            bare += bridges->cents;
        }
        platform.memory->addTo(*placed);
        for (const Bundle& cooler : *platform.coolers) {
            Rig rig = *placed;
            cooler.addTo(rig);
            const Report report = evaluate(rig);
            // With no supply yet, the wall is checked at an ordinary efficiency: no rig may rest on a better one.
            if (!passes(rig, report))
                continue;
            const Rig answer = withoutSpares(rig);
            if (m_goal.wantsArrangement(bare + cooler.cents + supplies.front().cents, answer,
                                        m_input.spare.empty() ? report : evaluate(answer)))
                power(rig, {platform, box, risers, cooler}, supplies, bare + cooler.cents);
            return;
        }
    }

    struct Chosen {
        const Platform& platform;
        const Bundle& box;
        const Bundle& risers;
        const Bundle& cooler;
    };

    std::vector<PartRef> ownedPartsOf(const Chosen& chosen, const Bundle& supplies) const
    {
        const auto& [platform, box, risers, cooler] = chosen;
        std::vector<PartRef> parts;
        for (const Bundle* bundle :
             {platform.board, platform.cpus, platform.memory, m_drive, &box, &risers, &cooler, &supplies})
            parts.insert(parts.end(), bundle->parts.begin(), bundle->parts.begin() + bundle->owned);
        return parts;
    }

    void power(Rig& rig, const Chosen& chosen, std::span<const Bundle> supplies, qint64 cents)
    {
        const auto& [platform, box, risers, cooler] = chosen;
        const std::size_t unpowered = rig.items.size();
        for (const Bundle& bundle : supplies) {
            if (!m_goal.wantsPlatform(cents + bundle.cents, ceilingOf(platform)))
                return;
            // The rules let supplies stand anywhere beside a frame.
            if (supplyCount(bundle) > box.first<Case>().supplyBays.value_or(mostSupplies) ||
                !carries(bundle, *platform.cpus))
                continue;
            rig.items.resize(unpowered);
            bundle.addTo(rig);
            if (!passes(rig, evaluateAlone(rig, Area::Power)))
                continue;
            Report report = evaluate(rig);
            if (!passes(rig, report))
                continue;
            Rig answer = withoutSpares(rig);
            if (!m_input.spare.empty())
                report = evaluate(answer);
            if (passes(answer, report)) {
                m_goal.take({std::move(answer), std::move(report), cents + bundle.cents, ownedPartsOf(chosen, bundle)});
                return;
            }
        }
    }

    Rig withoutSpares(Rig rig) const
    {
        for (const ItemId id : m_input.spare)
            rig.remove(id);
        return m_input.spare.empty() ? rig : arranged(std::move(rig));
    }

    Stock& m_stock;
    const WalkInput& m_input;
    HostProofs& m_proofs;
    HostGoal& m_goal;
    const Bundle* m_drive;
    int m_cards = 0;
    Watts m_watts;
    Watts m_unlimitedWatts;
    int m_thinnest = std::numeric_limits<short>::max();
    int m_generation = 0;
    std::map<Watts, std::span<const Bundle>> m_firstSupplies;
};

} // namespace

void walkHosts(Stock& stock, const WalkInput& input, HostProofs& proofs, HostGoal& goal)
{
    Walk(stock, input, proofs, goal).run();
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runs/upgrades.h"

#include "core/layout/assembly.h"
#include "core/names/standins.h"
#include "core/plan/placing.h"
#include "core/rig/edits.h"
#include "core/rig/memorymodules.h"

#include <algorithm>

namespace rigwright {
namespace {

Gigabytes memoryOfCard(const Item& card)
{
    return card.part->chip() ? card.part->chip()->memory : Gigabytes{};
}

/// For each amount of memory above the rig's, the cheapest modules that give it; and more of the rig's own.
void addMemory(std::vector<Edit>& edits, const Situation& now)
{
    const Assembly assembly(now.rig);
    const Fitted<Cpu> cpu = assembly.cpus.value(0);
    if (!cpu && !assembly.knownBoard)
        return;
    const Gigabytes own = assembly.systemMemory();
    const auto [modules, channels, isAssumed] = memoryModulesOf(now.rig);
    const int sockets = assembly.board.dimms.value_or(std::max(channels, 2 * desktopChannels));
    if (modules > 0 && 2 * modules <= sockets) {
        edits.push_back({{u"Add %1 of memory", own}, [&now](Rig rig) {
                             for (const Item& kit : now.rig.itemsOf(Kind::Memory))
                                 rig.add(kit.part);
                             return rig;
                         }});
    }

    std::map<Gigabytes, std::tuple<qint64, PartRef, int>> cheapest;
    const auto suits = [&](const Part& part) {
        const Memory& kit = *part.as<Memory>();
        return centsOf(part, now.prices) && kit.moduleCount && assembly.board.memory.takes(kit) &&
               (!cpu || cpu->memory.takes(kit));
    };
    for (const PartRef& kit : worthBuying(now, Kind::Memory, suits)) {
        const Memory& facts = *kit->as<Memory>();
        for (int filled = channels; filled <= sockets; filled *= 2) {
            const int count = filled / *facts.moduleCount;
            const std::tuple option(*centsOf(*kit, now.prices) * count, kit, count);
            const auto [known, isNew] = cheapest.try_emplace(facts.size * count, option);
            if (std::get<0>(option) < std::get<0>(known->second))
                known->second = option;
        }
    }
    for (const auto& [total, option] : cheapest) {
        if (total > own)
            edits.push_back(
                {{u"Go to %1 of memory", total}, replacement(std::get<1>(option), std::get<2>(option)).apply});
    }
}

/// The cheapest current card of each size that no larger one undercuts.
std::vector<PartRef> cardsToBuy(const Situation& now, const Chip* own)
{
    const auto isSound = [&](const Part& part) {
        constexpr Gigabytes least{12};
        const Chip& chip = *part.chip();
        // Only a server's fans cool a passive card.
        const bool isPassive = part.as<ChipEntry>()->usualCard.cooler == CoolerType::Passive;
        return chip.form == ChipForm::Pcie && chip.memory >= least && chip.software.level == SoftwareSupport::Current &&
               chip.maker == (own ? own->maker : u"NVIDIA"_s) && chip.tensorCores && chip.teraOps.bf16 &&
               !chip.isRebuilt && isPassive == now.rig.hasBays() && centsOf(part, now.prices);
    };
    std::vector<PartRef> cards;
    for (const PartRef& chip : cheapestFirst(now.catalog, now.prices, Kind::Chip, isSound)) {
        if (cards.empty() || chip->chip()->memory > cards.back()->chip()->memory)
            cards.push_back(typicalCard(chip));
    }
    return cards;
}

/// Nobody gives up a fast card for a slow one with more memory.
bool outclasses(const Chip& next, const Chip& own)
{
    constexpr double aboutAsFast = 0.85;
    return next.memory > own.memory && next.bandwidth >= own.bandwidth * aboutAsFast;
}

void addCards(std::vector<Edit>& edits, const Situation& now)
{
    const Catalog& catalog = now.catalog;
    std::vector<const Item*> own;
    for (const Item& card : now.rig.itemsOf(Kind::Card)) {
        if (card.part->chip() && !now.rig.isDisplayCard(card))
            own.push_back(&card);
    }
    std::ranges::stable_sort(own, {}, [](const Item* card) { return memoryOfCard(*card); });
    if (!own.empty()) {
        edits.push_back({{u"Add another %1", own.back()->part->chip()->name}, [id = own.back()->id, &catalog](Rig rig) {
                             return withAnother(std::move(rig), id, catalog);
                         }});
    }
    // Servers' makers support only one kind of card at a time.
    if (now.rig.hasBays() && !own.empty())
        return;
    for (const PartRef& card : cardsToBuy(now, own.empty() ? nullptr : own.back()->part->chip())) {
        const QString& name = card->chip()->name;
        edits.push_back(
            {{u"Add one %1", name}, [card, &catalog](Rig rig) { return withPart(std::move(rig), card, catalog); }});
        if (!own.empty() && outclasses(*card->chip(), *own.front()->part->chip())) {
            edits.push_back({{u"Swap one %1 for the %2", own.front()->part->chip()->name, name},
                             [id = own.front()->id, card, &catalog](Rig rig) {
                                 rig.find(id)->powerLimit.reset();
                                 return withReplaced(std::move(rig), {id}, card, catalog);
                             }});
        }
    }
}

} // namespace

std::vector<Edit> roomierRigs(const Situation& now)
{
    std::vector<Edit> edits = roomierBoxes(now);
    if (isOpenTo(Remedy::OtherMemory, now.rig))
        addMemory(edits, now);
    if (isOpenTo(Remedy::OtherCards, now.rig))
        addCards(edits, now);
    return edits;
}

} // namespace rigwright

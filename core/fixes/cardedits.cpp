// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/fixes/edits.h"
#include "core/plan/arrange.h"
#include "core/rig/edits.h"
#include "core/rig/shopping.h"

#include <QSet>

#include <algorithm>

namespace rigwright {
namespace {

std::vector<PartRef> distinctCards(const Rig& rig)
{
    std::vector<PartRef> parts;
    for (const Item& item : rig.itemsOf(Kind::Card)) {
        if (item.part->as<Card>() &&
            std::ranges::none_of(parts, [&](const PartRef& p) { return p->name() == item.part->name(); }))
            parts.push_back(item.part);
    }
    std::ranges::sort(parts, {}, &Part::name);
    return parts;
}

void swapCards(Rig& rig, const PartRef& old, const PartRef& next)
{
    for (Item& item : rig.itemsOf(Kind::Card)) {
        if (item.part->name() == old->name())
            replacePart(item, next);
    }
}

/// Cards with the same chip that stack better: a blower, else one with a radiator; and the smallest with fans.
std::vector<PartRef> betterCards(const Catalog& catalog, const Part& part)
{
    const Card& own = *part.as<Card>();
    PartRef stacking;
    PartRef smallest;
    const auto bulk = [](const Card& card) {
        return std::pair(positionsFor(card.thickness.likely), card.length ? card.length->likely.value : 1000);
    };
    const auto rows = catalog.rows(Kind::Card);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const PartRef other = rows[i].chip == own.chip->name ? catalog.at(Kind::Card, i) : nullptr;
        const Card* card = other ? other->as<Card>() : nullptr;
        if (!card || other->name() == part.name() || card->cooler == CoolerType::WaterBlock ||
            card->cooler == CoolerType::Passive)
            continue;
        const auto rank = [&](const Card& c) { return std::pair(c.cooler, bulk(c)); };
        if ((card->cooler == CoolerType::Blower || card->cooler == CoolerType::Hybrid) &&
            (!stacking || rank(*card) < rank(*stacking->as<Card>())))
            stacking = other;
        if (bulk(*card) < bulk(smallest ? *smallest->as<Card>() : own))
            smallest = other;
    }
    std::vector<PartRef> better;
    if (stacking && (own.cooler != CoolerType::Blower || part.match != Match::Exact))
        better.push_back(stacking);
    if (smallest && smallest != stacking)
        better.push_back(smallest);
    return better;
}

} // namespace

std::vector<Edit> otherCards(const Situation& now)
{
    std::vector<Edit> edits;
    std::vector<std::pair<PartRef, PartRef>> swaps;
    for (const PartRef& old : distinctCards(now.rig)) {
        const auto better = betterCards(now.catalog, *old);
        for (const PartRef& next : better) {
            edits.push_back({{u"Use the %1", next->name()}, [=](Rig rig) {
                                 swapCards(rig, old, next);
                                 return arranged(std::move(rig));
                             }});
        }
        if (!better.empty())
            swaps.emplace_back(old, better.front());
    }
    if (swaps.size() > 1) {
        // Of many kinds of card, changing one alone seldom helps, and each try costs a new arrangement.
        edits.resize(swaps.size() > 2 ? 0 : edits.size());
        edits.push_back({u"Use blower or thinner versions of the cards", [=](Rig rig) {
                             for (const auto& [old, next] : swaps)
                                 swapCards(rig, old, next);
                             return arranged(std::move(rig));
                         }});
    }
    return edits;
}

std::vector<Edit> otherChips(const Situation& now)
{
    std::vector<std::pair<PartRef, PartRef>> swaps;
    const auto isSound = [&](const Chip& chip) {
        return chip.software.level == SoftwareSupport::Current &&
               (!now.rig.site.isDataCentre || chip.software.licensedForDataCentres);
    };
    for (const PartRef& old : distinctCards(now.rig)) {
        const Card& own = *old->as<Card>();
        if (isSound(*own.chip))
            continue;
        QSet<QString> asGood;
        for (const CatalogRow& row : now.catalog.rows(Kind::Chip)) {
            constexpr double leastBandwidth = 0.7;
            const bool measuresUp =
                row.number(u"memory-gb") >= own.chip->memory.value / own.chip->dies &&
                row.number(u"bandwidth-gbs") >= own.chip->bandwidth.value * leastBandwidth / own.chip->dies &&
                row.states(u"maker", own.chip->maker);
            const Chip* chip = measuresUp ? now.catalog.find(Kind::Chip, row.name)->chip() : nullptr;
            if (chip && isSound(*chip))
                asGood << row.name;
        }
        const auto hasChipAsGood = [&](const CatalogRow& row) { return asGood.contains(row.chip); };
        const auto fitsAsWell = [&](const Part& part) {
            const Card& card = *part.as<Card>();
            return card.cooler <= CoolerType::FlowThrough &&
                   positionsFor(card.thickness.likely) <= positionsFor(own.thickness.likely);
        };
        const auto cards = cheapestFirst(now.catalog, now.prices, Kind::Card, fitsAsWell, hasChipAsGood);
        if (!cards.empty())
            swaps.emplace_back(old, cards.front());
    }
    if (swaps.empty())
        return {};
    QStringList names;
    for (const auto& swap : swaps)
        names << swap.second->name();
    names.removeDuplicates();
    return {{{u"Use the %1 instead", names}, [=](Rig rig) {
                 for (const auto& [old, next] : swaps)
                     swapCards(rig, old, next);
                 return rig;
             }}};
}

} // namespace rigwright

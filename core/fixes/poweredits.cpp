// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/fixes/edits.h"
#include "core/plan/accessories.h"
#include "core/rig/shopping.h"
#include "core/rules/loads.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Supplies of which `count` could carry what the rig's present ones leave, judged roughly; evaluation has the last
/// word.
std::vector<PartRef> suppliesFor(const Situation& now, int count, bool keepPresent)
{
    const Assembly assembly(now.rig);
    const PowerReport power = solveLoads(assembly).power;
    Watts sustained = power.sustained / fullestLoad;
    Watts peak = power.peak;
    int plugs = 0;
    int sixteenPin = 0;
    for (const Device& card : assembly.gpus()) {
        const PlugNeed need = plugsFor(*card.gpu);
        plugs += need.eightPin + need.sixteenPin * need.adapter;
        sixteenPin += need.sixteenPin;
    }
    const auto plugsOf = [&](const Supply& supply) {
        return supply.pciePlugs.value_or(0) + 4 * std::min(supply.sixteenPinCables, sixteenPin);
    };
    // Without a site, offer only what works everywhere but in Japan.
    const Volts mains = now.rig.site.lowestVolts().value_or(Volts{120});
    for (const auto& present : keepPresent ? assembly.supplies : Few<Fitted<Supply>>()) {
        sustained = sustained - present->outputAt(mains);
        peak = peak - present->outputAt(mains) * spikeTolerance(*present.facts);
        plugs -= present->pciePlugs ? plugsOf(*present.facts) : plugs / 2;
    }
    const auto largest =
        assembly.enclosure ? assembly.enclosure->supplySize.value_or(SupplySize::Atx) : SupplySize::Atx;
    const auto suffices = [&](const Part& part) {
        const Supply& supply = *part.as<Supply>();
        const Watts output = supply.outputAt(mains) * count;
        return supply.size <= std::min(largest, SupplySize::Atx) && supply.efficiency >= Efficiency::Gold &&
               output >= sustained && output * spikeTolerance(supply) >= peak && plugsOf(supply) * count >= plugs &&
               output > Watts{};
    };
    return toBuy(now, Kind::Supply, suffices,
                 [&](const CatalogRow& row) { return Watts{row.number(u"watts")} * count >= sustained; });
}

/// The cheapest few, and then the cheapest of each larger rating, since cards do not divide evenly among supplies.
std::vector<PartRef> worthTrying(std::vector<PartRef> supplies)
{
    constexpr int cheapestFew = 3;
    int seen = 0;
    Watts largest;
    std::erase_if(supplies, [&](const PartRef& part) {
        const Watts rating = part->as<Supply>()->rating;
        return ++seen > cheapestFew && rating <= std::exchange(largest, std::max(largest, rating));
    });
    return supplies;
}

} // namespace

std::vector<Edit> lowerLimits(const Situation& now)
{
    const Assembly assembly(now.rig);
    Watts highest;
    Watts lowest{std::numeric_limits<double>::max()};
    for (const Device& card : assembly.gpus()) {
        highest = std::max(highest, card.watts);
        lowest = std::min(lowest, std::max(card.gpu->chip->lowestLimit, card.gpu->watts / 3));
    }
    const int step = highest > Watts{400} ? 25 : 10;
    std::vector<Edit> edits;
    for (int watts = (int(highest.value) - 1) / step * step; watts >= lowest.value; watts -= step) {
        const Watts limit{double(watts)};
        const auto staysAbove = [&](const Device& card) { return card.gpu->chip->lowestLimit > limit; };
        edits.push_back(
            {{std::ranges::any_of(assembly.gpus(), staysAbove) ? u"Limit the cards to %1, or as low as each goes"
              : assembly.gpuCount > 1                          ? u"Limit the cards to %1"
                                                               : u"Limit the card to %1",
              limit},
             [limit](Rig rig) {
                 for (Item& card : rig.itemsOf(Kind::Card)) {
                     if (card.part->as<Card>() && powerOf(card) > limit)
                         card.powerLimit = limit;
                 }
                 return rig;
             }});
    }
    return edits;
}

std::vector<Edit> otherSupplies(const Situation& now)
{
    std::vector<Edit> edits;
    const int present = now.rig.count(Kind::Supply);
    for (int count = 1; count <= std::max(present, 1) && edits.empty(); ++count) {
        for (const PartRef& supply : worthTrying(suppliesFor(now, count, false)))
            edits.push_back(replacement(supply, count));
    }
    return edits;
}

std::vector<Edit> moreSupplies(const Situation& now)
{
    constexpr int mostAdded = 4;
    const int present = now.rig.count(Kind::Supply);
    std::vector<Edit> edits;
    for (int count = 1, rounds = 0; count <= mostAdded && rounds < 2; ++count) {
        const auto supplies = worthTrying(suppliesFor(now, count, true));
        rounds += supplies.empty() ? 0 : 1;
        for (const PartRef& supply : supplies) {
            const Phrase title = count > 1      ? Phrase(u"Add %1× %2", count, supply->name())
                                 : present == 1 ? Phrase(u"Add a second PSU, the %1", supply->name())
                                                : Phrase(u"Add the %1", supply->name());
            edits.push_back({title, [=, &catalog = now.catalog, &prices = now.prices](Rig rig) {
                                 for (int i = 0; i < count; ++i)
                                     rig.add(supply);
                                 addAccessories(rig, AccessoryRole::SupplySync, catalog, prices);
                                 return rig;
                             }});
        }
    }
    return edits;
}

/// The stronger circuits of the region that has the site's own, and then more of the same.
std::vector<Edit> otherCircuits(const Situation& now)
{
    const auto& present = now.rig.site.circuits;
    if (present.empty())
        return {};
    const Circuit own = present.front();
    std::vector<Edit> edits;
    const auto use = [&](const Phrase& title, const std::vector<Circuit>& circuits) {
        edits.push_back({title, [=](Rig rig) {
                             rig.site.circuits = circuits;
                             return rig;
                         }});
    };
    const auto& regions = now.catalog.all(Kind::Region);
    const auto region = std::ranges::find_if(regions, [&](const PartRef& part) {
        return std::ranges::any_of(part->as<Region>()->circuits, [&](const Circuit& c) {
            return std::abs((c.volts - own.volts).value) <= 10 && c.amperes == own.amperes;
        });
    });
    for (const Circuit& circuit :
         region == regions.end() ? std::vector<Circuit>() : (*region)->as<Region>()->circuits) {
        if (circuit.nominal() > own.nominal() * 1.1)
            use({u"Have a %1 circuit put in", format(circuit)}, {circuit});
    }
    const int nodes = now.rig.cluster.nodes;
    const int fewest = std::max(int(present.size()) + 1, circuitsNeeded(now.assessment.report.power.wall, nodes, own));
    const int most = std::min(
        {std::max(now.rig.count(Kind::Supply), Assembly(now.rig).bankSize) * nodes, fewest + mostCards, mostCircuits});
    for (int count = fewest; count <= most; ++count)
        use({u"Spread the PSUs over %1 separate circuits", count}, std::vector(count, own));
    return edits;
}

std::vector<Edit> moreAccessories(const Situation& now)
{
    const std::array<std::pair<AccessoryRole, const char16_t*>, 6> titles{
        {{AccessoryRole::FanDuct, u"Add a fan duct to each"},
         {AccessoryRole::SupplySync, u"Add the sync adapter"},
         {AccessoryRole::PowerAdapter, u"Add the power adapters"},
         {AccessoryRole::AngledCable, u"Use angled 16-pin cables"},
         {AccessoryRole::MountKit, u"Add the kit"},
         {AccessoryRole::NvLinkBridge, u"Use the bridge that fits"}}};
    std::vector<Edit> edits;
    for (const auto& [role, title] : titles) {
        edits.push_back({title, [role, &catalog = now.catalog, &prices = now.prices](Rig rig) {
                             addAccessories(rig, role, catalog, prices);
                             return rig;
                         }});
    }
    return edits;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/lineup.h"

#include "core/cost/networkparts.h"
#include "core/rig/shopping.h"

#include <algorithm>

namespace rigwright {

bool Lineup::buysMachine() const
{
    return servers || std::ranges::count(bought, Kind::Machine, &Offer::kind) > 0;
}

const Chip& Lineup::chip() const
{
    const auto card = std::ranges::find_if(bought, [](const Offer& offer) { return offer.part->chip(); });
    if (card != bought.end())
        return *card->part->chip();
    const Chip* last = nullptr;
    for (const Item& item : need.rig.itemsOf(Kind::Card))
        last = item.part->chip();
    return *last;
}

Machine Lineup::machineIn(const Rig& host, const Report& report) const
{
    Machine machine = machineOf(host, report);
    machine.cluster = need.rig.cluster;
    return machine;
}

std::vector<Network> networksFor(const Wish& wish, const Catalog& catalog, const PriceBook& prices)
{
    std::vector<Network> networks{{}};
    // Owned parts make one machine, not several.
    for (int nodes = 2; nodes <= wish.mostNodes && wish.terms.owned.empty(); ++nodes) {
        // InfiniBand at this speed is sold only second-hand.
        Rig rig{.cluster = {.nodes = nodes, .fabric = wish.terms.newOnly ? Fabric::Ethernet : Fabric::InfiniBand}};
        const auto cards = cheapestFirst(catalog, prices, Kind::Network, [&](const Part& part) {
            return rig.cluster.isServedBy(part) && isStillMade(part) && quoteOn(wish.terms, prices, part);
        });
        if (cards.empty())
            break;
        rig.add(cards.front());
        std::vector<CountedPart> parts = networkParts(rig, catalog, prices);
        parts.push_back({cards.front(), nodes});
        Network network{rig.cluster, cards.front()};
        for (const auto& [part, count] : parts) {
            const auto quote = quoteOn(wish.terms, prices, *part);
            if (!quote)
                return networks;
            network.cents += quote->price.money.cents * count;
        }
        networks.push_back(network);
    }
    return networks;
}

} // namespace rigwright

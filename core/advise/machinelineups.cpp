// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/machinelineups.h"

#include "core/hosts/machinefitter.h"

#include <algorithm>

namespace rigwright {
namespace {

bool hasOwnPort(const Prebuilt& machine, const Network& network)
{
    return network.card && machine.gigabits >= network.cluster.gigabits;
}

class MachineShop {
public:
    MachineShop(const Wish& wish, const std::vector<Network>& networks, const PriceBook& prices, Rater& rater)
        : m_wish(wish), m_networks(networks), m_prices(prices), m_rater(rater)
    {
    }

    void addWithOwnGpus(const PartRef& part, PricePeriod period)
    {
        const Prebuilt& machine = *part->as<Prebuilt>();
        // A box is all its price, so that must be a current one. Servers have no list prices.
        const auto quote =
            machine.isUnified()
                ? m_prices.rankingQuote(*part, period, m_wish.terms.newOnly ? Market::New : Market::Lowest)
                : quoteOn(m_wish.terms, m_prices, *part);
        if (!quote || machine.gpuCount > m_wish.mostCards || m_wish.terms.spareCards > 0 ||
            (m_wish.terms.site.isDataCentre && !machine.isServer()) || !suitsWish(machine.gpu, m_wish))
            return;
        Lineup lineup{.need = {{.site = m_wish.terms.site}}, .bought = {{part, *quote}}};
        lineup.need.rig.add(part);
        for (const Network& network : m_networks) {
            if (hasOwnPort(machine, network))
                add(lineup, withoutCards(network));
            else if (!network.card || !machine.isUnified())
                add(lineup, network);
        }
    }

    void addInServers(const std::vector<Offer>& cards, int count, const std::vector<Bundle>& servers)
    {
        const int bays = count + m_wish.terms.spareCards;
        for (const Network& network : m_networks) {
            for (const bool withPort : {false, true}) {
                const auto suitable = std::make_shared<std::vector<Bundle>>();
                std::ranges::copy_if(servers, std::back_inserter(*suitable), [&](const Bundle& server) {
                    const auto& machine = server.first<Prebuilt>();
                    // Nobody buys a server to leave most of its bays empty.
                    return machine.bayCount() >= bays && machine.bayCount() <= 2 * bays &&
                           hasOwnPort(machine, network) == withPort;
                });
                if (suitable->empty())
                    continue;
                for (const Offer& card : cards) {
                    Lineup lineup{
                        .need = {{.site = m_wish.terms.site}}, .bought = std::vector(count, card), .servers = suitable};
                    (Bundle{{card.part}} * count).addTo(lineup.need.rig);
                    add(lineup, withPort ? withoutCards(network) : network);
                }
            }
        }
    }

    void addOwned(const PartRef& machine, const std::vector<Lineup>& cards)
    {
        Rig own{.site = m_wish.terms.site};
        own.add(machine);
        for (const PartRef& part : m_wish.terms.owned) {
            if (part->kind() != Kind::Machine && part->kind() != Kind::Card && part->kind() != Kind::Storage)
                own.add(part);
        }
        if (own.first(Kind::Card)) {
            add({.need = {own}}, {});
            return;
        }
        for (const Lineup& lineup : cards) {
            if (lineup.need.buysBridges)
                continue;
            Rig& rig = lineups.emplace_back(lineup).need.rig;
            for (const Item& item : own.items)
                rig.add(item.part);
        }
    }

    std::vector<Lineup> lineups;

private:
    void add(const Lineup& lineup, const Network& network)
    {
        if (auto rated = m_rater.rated(lineup, network, m_wish))
            lineups.push_back(std::move(*rated));
    }

    Network withoutCards(const Network& network) const
    {
        const qint64 each = quoteOn(m_wish.terms, m_prices, *network.card)->price.money.cents;
        return {network.cluster, nullptr, network.cents - each * network.cluster.nodes};
    }

    const Wish& m_wish;
    const std::vector<Network>& m_networks;
    const PriceBook& m_prices;
    Rater& m_rater;
};

} // namespace

std::vector<Lineup> machineLineupsFor(const Wish& wish, const std::vector<Lineup>& cards,
                                      const std::vector<Network>& networks, const Catalog& catalog,
                                      const PriceBook& prices, Rater& rater)
{
    MachineShop shop(wish, networks, prices, rater);
    const PricePeriod period = rankingPeriod(catalog);
    for (const PartRef& machine : pricedMachines(catalog, prices)) {
        if (machine->chipPart())
            shop.addWithOwnGpus(machine, period);
    }
    if (!wish.terms.quiet) {
        const std::vector<Offer> offers = cardsFor(wish, Housing::MakersServer, catalog, prices);
        const std::vector<Bundle> servers = emptyServers(wish.terms, catalog, prices);
        for (int count = 2; count <= wish.mostCards; count += 2)
            shop.addInServers(offers, count, servers);
    }
    if (const auto own = std::ranges::find(wish.terms.owned, Kind::Machine, &Part::kind); own != wish.terms.owned.end())
        shop.addOwned(*own, cards);
    return std::move(shop.lineups);
}

} // namespace rigwright

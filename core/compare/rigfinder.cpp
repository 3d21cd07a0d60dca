// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/compare/rigfinder.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Without those of what competes: cards, chips, and machines with their own GPUs.
QHash<QString, Price> hostPricesIn(PriceBook prices, const Catalog& catalog)
{
    prices.mine.removeIf([&](const auto& price) {
        const PartRef machine = catalog.find(Kind::Machine, price.key());
        return catalog.find(Kind::Chip, price.key()) || catalog.find(Kind::Card, price.key()) ||
               (machine && machine->chipPart());
    });
    return prices.mine;
}

} // namespace

RigFinder::RigFinder(const Catalog& catalog, const PriceBook& prices, const HostTerms& terms)
    : m_catalog(catalog), m_prices(prices), m_terms(terms), m_search(catalog, prices, terms)
{
}

bool RigFinder::setPrices(const PriceBook& prices)
{
    if (prices.exchange == m_prices.exchange && hostPricesIn(prices, m_catalog) == hostPricesIn(m_prices, m_catalog))
        return false;
    m_prices = prices;
    m_search.setPrices(prices);
    m_fitter.reset();
    m_inMachines.clear();
    return true;
}

PartRef RigFinder::cardOf(const PartRef& chip)
{
    const auto [place, isNew] = m_cards.try_emplace(chip);
    if (isNew)
        place->second = cardSoldAs(chip, m_catalog);
    return place->second;
}

HostedRigRef RigFinder::hostFor(const HostNeed& need, bool tinkers)
{
    const CoolerType cooler = need.rig.items.front().part->as<Card>()->cooler;
    const HostedRigRef built = cooler != CoolerType::Passive || tinkers ? m_search.cheapest(need) : nullptr;
    return built || !goesInServer(cooler) ? built : inServer(need);
}

HostedRigRef RigFinder::rigOf(const PartRef& machine)
{
    const auto [place, isNew] = m_inMachines.try_emplace({machine, 0, {}});
    if (isNew)
        place->second = fittedOut({{machine}}, {});
    return place->second;
}

HostedRigRef RigFinder::inServer(const HostNeed& need)
{
    const auto& cards = need.rig.items;
    const Gigabytes memory = systemMemoryFor(need.rig.cardMemory(), need.jobMemory);
    const auto [place, isNew] = m_inMachines.try_emplace({cards.front().part, cards.size(), memory});
    if (!isNew)
        return place->second;
    for (const Bundle& server : emptyServers(m_terms, m_catalog, m_prices)) {
        if (!place->second && server.first<Prebuilt>().bayCount() >= std::ssize(cards))
            place->second = fittedOut(server, need);
    }
    return place->second;
}

HostedRigRef RigFinder::fittedOut(const Bundle& machine, const HostNeed& need)
{
    Rig rig{.site = m_terms.site};
    machine.addTo(rig);
    for (const Item& card : need.rig.items)
        rig.add(card.part);
    qint64 cents = machine.cents;
    if (!rig.isUnified()) {
        if (!m_fitter)
            m_fitter.emplace(m_terms, m_catalog, m_prices);
        const auto parts = m_fitter->partsFor(rig, gradeFor(rig), need.jobMemory, need.fillsChannels);
        if (!parts)
            return nullptr;
        parts->addTo(rig);
        cents += parts->cents;
    }
    const auto host = passingRigOf(rig, m_terms);
    return host ? std::make_shared<const HostedRig>(HostedRig{host->rig, host->report, cents}) : nullptr;
}

} // namespace rigwright

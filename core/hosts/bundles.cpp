// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/hosts/bundles.h"

#include "core/hosts/hostdominance.h"
#include "core/names/standins.h"
#include "core/rig/shopping.h"

#include <algorithm>

namespace rigwright {
namespace {

constexpr int mostKits = 24;
/// No case or board takes more, and each one slows the search.
constexpr std::size_t mostDrives = 8;

/// Makes the bundles of each kind from what is for sale and what is owned.
class Shopper {
public:
    Shopper(const Catalog& catalog, const PriceBook& prices, const HostTerms& terms)
        : m_catalog(catalog), m_prices(prices), m_terms(terms)
    {
    }

    std::vector<Bundle> bundlesOf(Kind kind) const
    {
        const Bundle own = owned(kind);
        std::vector<Bundle> bundles;
        if (kind == Kind::Supply)
            bundles = supplies(own);
        else if (own.parts.empty() || !m_terms.keepsOwned || kind == Kind::Riser)
            bundles = kind == Kind::Memory ? memory(own) : forSale(kind);

        if (!own.parts.empty() && kind != Kind::Supply)
            bundles.insert(bundles.begin(), own);
        std::ranges::stable_sort(bundles, {}, &Bundle::cents);
        return bundles;
    }

private:
    std::optional<Bundle> one(const PartRef& part) const { return bundleOf(part, m_terms, m_prices); }

    bool isAllowed(const Part& part) const
    {
        const auto* box = part.as<Case>();
        return !box || (m_terms.quiet ? box->hasWalls() : !m_terms.closedCase || box->type != CaseClass::Frame);
    }

    std::vector<Bundle> forSale(Kind kind) const
    {
        std::vector<Bundle> bundles;
        for (const PartRef& part : m_catalog.all(kind)) {
            if (auto bundle = isWorthBuying(*part, m_terms) && isAllowed(*part) ? one(part) : std::nullopt)
                bundles.push_back(std::move(*bundle));
        }
        // CPUs and coolers are compared later, among those for one socket.
        if (kind != Kind::Cpu && kind != Kind::Cooler && kind != Kind::Accessory)
            keepUndominated(bundles);
        return bundles;
    }

    Bundle owned(Kind kind) const
    {
        Bundle bundle;
        std::ranges::copy_if(m_terms.owned, std::back_inserter(bundle.parts), [&](const PartRef& part) {
            return part->kind() == kind && part->match != Match::None && isAllowed(*part);
        });
        if (bundle.parts.size() > 1 && (kind == Kind::Board || kind == Kind::Case))
            bundle.parts.resize(1);
        if (kind == Kind::Storage && bundle.parts.size() > mostDrives && !m_terms.keepsOwned) {
            std::ranges::stable_sort(bundle.parts, std::greater{},
                                     [](const PartRef& part) { return part->as<Drive>()->readRate; });
            bundle.parts.resize(mostDrives);
        }
        bundle.owned = int(bundle.parts.size());
        return bundle;
    }

    static std::vector<Bundle> multiples(const std::vector<Bundle>& singles, int most)
    {
        std::vector<Bundle> bundles;
        for (int count = 1; count <= most; ++count) {
            for (const Bundle& single : singles)
                bundles.push_back(single * count);
        }
        return bundles;
    }

    /// Like kits, alone or beside owned modules of their kind and size.
    std::vector<Bundle> memory(const Bundle& own) const
    {
        const auto shapeOf = [](const Memory& kit) {
            return std::tuple(kit.type, kit.moduleType.value_or(ModuleType::Unbuffered),
                              kit.size / kit.moduleCount.value_or(1));
        };
        const std::vector<Bundle> bought = multiples(forSale(Kind::Memory), mostKits);
        std::vector<Bundle> bundles = bought;
        for (const Bundle& more : bought) {
            if (own.isOwned() && own.first<Memory>().moduleCount &&
                shapeOf(own.first<Memory>()) == shapeOf(more.first<Memory>()))
                bundles.push_back(own + more);
        }
        return bundles;
    }

    /// Like new ones, alone or beside those that are owned, with the adapters that start them together.
    std::vector<Bundle> supplies(const Bundle& own) const
    {
        const std::vector<Bundle> bought = multiples(forSale(Kind::Supply), mostSupplies);
        std::vector<Bundle> bundles;
        if (own.parts.empty() || !m_terms.keepsOwned)
            bundles = bought;
        if (!own.parts.empty()) {
            bundles.push_back(own);
            for (const Bundle& more : bought) {
                if (own.parts.size() + more.parts.size() <= mostSupplies)
                    bundles.push_back(own + more);
            }
        }
        if (const auto sync = one(accessoryFor(m_catalog, m_prices, AccessoryRole::SupplySync))) {
            for (Bundle& bundle : bundles)
                bundle = bundle + *sync * (int(bundle.parts.size()) - 1);
        }
        return bundles;
    }

    const Catalog& m_catalog;
    const PriceBook& m_prices;
    const HostTerms& m_terms;
};

} // namespace

PartRef cardSoldAs(const PartRef& cardOrChip, const Catalog& catalog)
{
    if (cardOrChip->kind() != Kind::Chip)
        return cardOrChip->as<Card>() ? cardOrChip : nullptr;
    const Chip* chip = cardOrChip->chip();
    if (!chip || chip->form != ChipForm::Pcie)
        return nullptr;
    const PartRef onlyDesign = catalog.find(Kind::Card, chip->maker + u' ' + chip->name);
    return onlyDesign && onlyDesign->as<Card>() ? onlyDesign : typicalCard(cardOrChip);
}

std::optional<Quote> quoteOn(const HostTerms& terms, const PriceBook& prices, const Part& part)
{
    const auto quote = prices.quote(part);
    if (!quote || quote->price.money.currency != prices.exchange.currency)
        return {};
    if (terms.newOnly && quote->price.kind == PriceKind::Allowance && !isStillMade(part))
        return {};
    const bool isRefused = terms.newOnly && quote->price.kind == PriceKind::Used;
    return isRefused ? prices.rankingQuote(part, PricePeriod{}, Market::New) : quote;
}

void Bundle::addTo(Rig& rig) const
{
    for (const PartRef& part : parts)
        rig.add(part);
}

Bundle operator*(const Bundle& one, int count)
{
    return {std::vector(count, one.parts.front()), one.cents * count};
}

Bundle operator+(Bundle a, const Bundle& b)
{
    a.parts.insert(a.parts.end(), b.parts.begin(), b.parts.end());
    return {std::move(a.parts), a.cents + b.cents, a.owned};
}

std::optional<Bundle> bundleOf(const PartRef& part, const HostTerms& terms, const PriceBook& prices)
{
    const auto quote = part ? quoteOn(terms, prices, *part) : std::nullopt;
    return quote ? std::optional(Bundle{{part}, quote->price.money.cents}) : std::nullopt;
}

std::vector<Bundle> bundlesOf(Kind kind, const HostTerms& terms, const Catalog& catalog, const PriceBook& prices)
{
    return Shopper(catalog, prices, terms).bundlesOf(kind);
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/hosts/hostsearch.h"

#include "core/plan/accessories.h"

#include <algorithm>

namespace rigwright {
namespace {

class Cheapest final : public HostGoal {
public:
    explicit Cheapest(qint64 belowCents) : m_belowCents(belowCents) {}

    bool wantsAny(qint64 cents) override { return cents < m_belowCents; }
    void take(HostedRig host) override
    {
        m_belowCents = host.hostCents;
        best = std::make_shared<const HostedRig>(std::move(host));
    }

    HostedRigRef best;

private:
    qint64 m_belowCents;
};

Gigabytes memoryOnCards(const Rig& rig, int spareCards)
{
    Gigabytes last;
    for (const Item& card : rig.itemsOf(Kind::Card))
        last = card.part->chip()->memory;
    return rig.cardMemory() + last * spareCards;
}

MemoryNeed memoryNeedOf(const HostNeed& need, HostGrade grade, const HostTerms& terms)
{
    const Gigabytes onCards = memoryOnCards(need.rig, terms.spareCards);
    Gigabytes owned;
    for (const PartRef& part : terms.owned)
        owned += part->as<Memory>() ? part->as<Memory>()->size : Gigabytes{};
    return {systemMemoryFor(onCards, need.jobMemory, grade), owned >= leastMemoryFor(onCards, need.jobMemory),
            need.fillsChannels, need.isBare};
}

} // namespace

HostSearch::HostSearch(Catalog catalog, PriceBook prices, HostTerms terms)
    : m_catalog(std::move(catalog)), m_prices(std::move(prices)), m_terms(std::move(terms))
{
}

void HostSearch::setPrices(PriceBook prices)
{
    m_prices = std::move(prices);
    if (!m_stock)
        return;
    if (auto stock = std::make_unique<Stock>(m_catalog, m_prices, m_terms); !stock->isSameAs(*m_stock)) {
        m_stock = std::move(stock);
        m_found.clear();
    }
}

Stock& HostSearch::stock()
{
    // Reading every part takes a while, and should happen on the thread that asks.
    if (!m_stock)
        m_stock = std::make_unique<Stock>(m_catalog, m_prices, m_terms);
    return *m_stock;
}

HostedRigRef HostSearch::cheapest(const HostNeed& need)
{
    return find(need).answer;
}

void HostSearch::explore(const HostNeed& need, HostGoal& goal)
{
    if (const Found& found = find(need); found.answer)
        walkHosts(stock(), found.input, m_proofs[keyOf(found.input.rig)], goal);
}

HostBounds HostSearch::bounds(const HostNeed& need)
{
    return stock().bounds(platformNeedOf(need));
}

PlatformNeed HostSearch::platformNeedOf(const HostNeed& need) const
{
    const HostGrade grade = need.isBare ? HostGrade::Bare : gradeFor(need.rig, m_terms.spareCards);
    return {memoryNeedOf(need, grade, m_terms), need.rig.count(Kind::Card) + m_terms.spareCards, m_terms.spareCards,
            grade, need.owned};
}

HostSearch::CardsKey HostSearch::keyOf(const Rig& rig)
{
    CardsKey key{{}, rig.wantsNvLink, rig.acceptedRules};
    for (const Item& item : rig.items)
        std::get<0>(key).emplace_back(item.part, item.powerLimit);
    return key;
}

WalkInput HostSearch::inputOf(const HostNeed& need, const PlatformNeed& platform) const
{
    WalkInput input{
        .rig = {.wantsNvLink = need.rig.wantsNvLink, .site = m_terms.site, .acceptedRules = need.rig.acceptedRules},
        .platform = platform,
        .drive = driveFor(need.rig.cardMemory()),
        .buysBridges = need.buysBridges};
    const Item* lastCard = nullptr;
    for (const Item& item : need.rig.items) {
        input.rig.add(item.part).powerLimit = item.powerLimit;
        lastCard = item.kind() == Kind::Card ? &item : lastCard;
    }
    for (int i = 0; i < m_terms.spareCards; ++i) {
        Item& spare = input.rig.add(lastCard->part);
        spare.powerLimit = lastCard->powerLimit;
        input.spare.push_back(spare.id);
    }
    for (const AccessoryRole role : {AccessoryRole::FanDuct, AccessoryRole::PowerAdapter}) {
        for (const PartRef& part : missingAccessories(input.rig, role, m_catalog, m_prices)) {
            const auto quote = quoteOn(m_terms, m_prices, *part);
            input.accessoryCents += quote ? quote->price.money.cents : 0;
            input.rig.add(part);
        }
    }
    if (std::ranges::count(m_terms.owned, Kind::Case, &Part::kind) > 0) {
        for (const PartRef& part : missingAccessories(input.rig, AccessoryRole::AngledCable, m_catalog, m_prices))
            input.angledCables = input.angledCables + bundleOf(part, m_terms, m_prices).value_or(Bundle{});
    }
    return input;
}

const HostSearch::Found& HostSearch::find(const HostNeed& need)
{
    const PlatformNeed platform = platformNeedOf(need);
    const auto [place, isNew] = m_found.try_emplace({keyOf(need.rig), platform, need.buysBridges});
    Found& found = place->second;
    if (!isNew || !need.rig.first(Kind::Card))
        return found;
    const WalkInput unlimited = inputOf(need, platform);
    const bool isFew = platform.cards < fewestCardsOnFrame;
    // Who owns a tower does not take it apart for a second card.
    const bool ownsTower = std::ranges::any_of(
        m_terms.owned, [](const PartRef& part) { return part->as<Case>() && part->as<Case>()->hasWalls(); });
    const bool mustBeClosed =
        platform.grade == HostGrade::Top || m_terms.closedCase || m_terms.quiet || (isFew && ownsTower);
    if (isFew || mustBeClosed)
        found = stepDown(unlimited, false);
    if (found.answer || mustBeClosed)
        return found;
    found = stepDown(unlimited, true);
    if (found.answer && !isFew && !need.isBare) {
        WalkInput closed = found.input;
        closed.allowsFrame = false;
        if (Found other = cheapestOf(closed, qint64(double(found.answer->hostCents) * worthACase) + 1); other.answer)
            found = std::move(other);
    }
    return found;
}

HostSearch::Found HostSearch::cheapestOf(WalkInput input, qint64 belowCents)
{
    Cheapest goal(belowCents);
    walkHosts(stock(), input, m_proofs[keyOf(input.rig)], goal);
    return {goal.best, std::move(input)};
}

HostSearch::Found HostSearch::stepDown(const WalkInput& unlimited, bool allowsFrame)
{
    const auto cheapestAt = [&](double share, qint64 belowCents) {
        WalkInput input = unlimited;
        input.rig = withPowerStep(unlimited.rig, share);
        input.allowsFrame = allowsFrame;
        return cheapestOf(std::move(input), belowCents);
    };
    Found found = cheapestAt(powerSteps.front(), anyPrice);
    // What fails at the lowest limit fails at those between.
    if (!found.answer && !cheapestAt(powerSteps.back(), anyPrice).answer)
        return found;
    for (const double share : powerSteps | std::views::drop(1)) {
        Found lower = cheapestAt(share, found.answer ? qint64(double(found.answer->hostCents) * worthAStep) : anyPrice);
        if (lower.answer)
            found = std::move(lower);
        else if (found.answer)
            break;
    }
    return found;
}

} // namespace rigwright

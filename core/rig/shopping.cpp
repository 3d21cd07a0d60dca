// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rig/shopping.h"

#include "core/names/standins.h"

#include <algorithm>

namespace rigwright {

std::optional<qint64> centsOf(const Part& part, const PriceBook& prices)
{
    const auto quote = prices.quote(part);
    return quote && quote->price.money.currency == prices.exchange.currency ? std::optional(quote->price.money.cents)
                                                                            : std::nullopt;
}

Sieve stating(const QString& key, const QString& value)
{
    // What is not known rules nothing out.
    return [=](const CatalogRow& row) { return value.isEmpty() || row.states(key, value); };
}

bool isPriced(const CatalogRow& row, const PriceBook& prices)
{
    return row.hasFact(u"price") || prices.mine.contains(row.name);
}

std::vector<PartRef> cheapestFirst(const Catalog& catalog, const PriceBook& prices, Kind kind,
                                   const std::function<bool(const Part&)>& accepts, const Sieve& sieve)
{
    // Memory, risers and the like are listed as classes, which can be bought as they are.
    const bool needsExact = kind == Kind::Card || kind == Kind::Cpu || kind == Kind::Board || kind == Kind::Supply ||
                            kind == Kind::Case || kind == Kind::Cooler || kind == Kind::Machine;
    std::vector<std::pair<qint64, PartRef>> priced;
    const auto rows = catalog.rows(kind);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if ((needsExact && rows[i].isTypical) || (sieve && !sieve(rows[i])))
            continue;
        if (PartRef part = catalog.at(kind, i); part->match != Match::None && accepts(*part))
            priced.emplace_back(centsOf(*part, prices).value_or(std::numeric_limits<qint64>::max()), part);
    }
    std::ranges::stable_sort(priced, {}, &std::pair<qint64, PartRef>::first);
    std::vector<PartRef> parts;
    for (auto& [cents, part] : priced)
        parts.push_back(std::move(part));
    return parts;
}

PartRef riserFor(const Catalog& catalog, const PriceBook& prices, const Connector& connector, int generation,
                 std::optional<Millimetres> reach)
{
    const auto risers = cheapestFirst(catalog, prices, Kind::Riser, [&](const Part& part) {
        const Riser& riser = *part.as<Riser>();
        return riser.type != RiserType::Splitter && riser.suits(connector.type) &&
               riser.lanes >= connector.link.lanes &&
               riser.generation >= std::min(generation, connector.link.generation);
    });
    // Failing one that is long enough, one of no stated length.
    const auto rank = [&](const PartRef& part) {
        const auto length = part->as<Riser>()->length;
        return !length ? 1 : reach && length >= reach ? 0 : 2;
    };
    return risers.empty() ? typicalRiser(catalog) : std::ranges::min(risers, {}, rank);
}

PartRef accessoryFor(const Catalog& catalog, const PriceBook& prices, AccessoryRole role,
                     const std::function<bool(const Accessory&)>& accepts)
{
    const auto found = cheapestFirst(catalog, prices, Kind::Accessory, [&](const Part& part) {
        return part.as<Accessory>()->role == role && (!accepts || accepts(*part.as<Accessory>()));
    });
    return found.empty() ? nullptr : found.front();
}

} // namespace rigwright

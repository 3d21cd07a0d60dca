// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/prices.h"

// Picking parts from the catalog by what they cost the user.
namespace rigwright {

/// In the user's currency; empty if the part has no price in it.
std::optional<qint64> centsOf(const Part& part, const PriceBook& prices);

/// Rules parts out by their text. Reading the facts of a whole kind takes as long as all the rest of a check.
using Sieve = std::function<bool(const CatalogRow&)>;
Sieve stating(const QString& key, const QString& value);
bool isPriced(const CatalogRow& row, const PriceBook& prices);

/// The catalog's exact parts of a kind that are accepted, the cheapest first and the unpriced last.
std::vector<PartRef> cheapestFirst(const Catalog& catalog, const PriceBook& prices, Kind kind,
                                   const std::function<bool(const Part&)>& accepts, const Sieve& sieve = {});

/// The plainest listed riser for a connector: the cheapest that neither slows nor narrows it, and reaches.
PartRef riserFor(const Catalog& catalog, const PriceBook& prices, const Connector& connector, int generation,
                 std::optional<Millimetres> reach = {});

/// The cheapest listed accessory that has the role and is accepted; null if there is none.
PartRef accessoryFor(const Catalog& catalog, const PriceBook& prices, AccessoryRole role,
                     const std::function<bool(const Accessory&)>& accepts = {});

} // namespace rigwright

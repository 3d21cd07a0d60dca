// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/prices.h"
#include "core/hosts/hoststandards.h"

namespace rigwright {

inline constexpr qint64 anyPrice = std::numeric_limits<qint64>::max();

/// The card that a chip is usually sold as; null if it is sold as none. A card stands for itself.
PartRef cardSoldAs(const PartRef& cardOrChip, const Catalog& catalog);

/// What a part costs on these terms, in the book's currency. Empty if it cannot be had.
std::optional<Quote> quoteOn(const HostTerms& terms, const PriceBook& prices, const Part& part);

/// Pieces that are chosen together, such as two like supplies and their sync adapter.
struct Bundle {
    std::vector<PartRef> parts;
    qint64 cents = 0;
    int owned = 0; ///< So many of the first parts are the user’s.

    bool operator==(const Bundle&) const = default;
    template <class Facts> const Facts& first() const { return *parts.front()->as<Facts>(); }
    bool isOwned() const { return owned > 0; }
    bool isAllOwned() const { return owned == std::ssize(parts); }
    void addTo(Rig& rig) const;
};

/// So many of a bundle of one part.
Bundle operator*(const Bundle& one, int count);
/// Only the first may have owned parts.
Bundle operator+(Bundle a, const Bundle& b);

/// Empty if the part is null or cannot be had.
std::optional<Bundle> bundleOf(const PartRef& part, const HostTerms& terms, const PriceBook& prices);

/// The bundles of a kind that can be made of what is for sale and what is owned, the cheapest first.
std::vector<Bundle> bundlesOf(Kind kind, const HostTerms& terms, const Catalog& catalog, const PriceBook& prices);

} // namespace rigwright

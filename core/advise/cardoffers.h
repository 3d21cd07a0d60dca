// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/wish.h"

namespace rigwright {

/// A part that the advisor may buy.
struct Offer {
    PartRef part;
    Quote quote;

    Kind kind() const { return part->kind(); }
    qint64 cents() const { return quote.price.money.cents; }
};

/// Where a card is to stand, which decides how it may be cooled.
enum class Housing { OwnBuild, MakersServer };

bool isEasyToHouse(const Card& card, Housing housing, const Wish& wish);

/// Whether the wish admits the chip, and current software serves it for the wish's workloads.
bool suitsWish(const PartRef& cardOrChip, const Wish& wish);

/// The cards with a current price that suit the wish, and that a builder would buy for its workloads.
std::vector<Offer> cardsFor(const Wish& wish, Housing housing, const Catalog& catalog, const PriceBook& prices);

/// Slots, risers and watts are wasted on many small cards, and on many that software serves poorly or is leaving
/// behind.
int mostWorthHosting(const Chip& chip, const Wish& wish);

/// Whether current software serves the chip, or the user has accepted the effort that it takes. If not, it is held to
/// what simply works: llama.cpp, with the whole model on the cards.
bool isTrusted(const Chip& chip, const Wish& wish);

/// The wish's mix, held to llama.cpp on a chip that is not trusted.
Mix mixFor(const Chip& chip, const Wish& wish);

} // namespace rigwright

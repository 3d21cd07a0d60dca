// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/prices.h"
#include "core/rig/rig.h"

#include <algorithm>

namespace rigwright {

/// Like items, counted.
struct BillLine {
    PartRef part;
    QString label;
    QString typed;
    std::vector<ItemId> items; ///< Of one node; empty for a part that joins the nodes.
    int count = 0;
    std::optional<Quote> unitPrice; ///< Empty unless there is one in the bill's currency.
    bool isListedPrice = false;     ///< It came with the user's list.
    qint64 oddCents = 0;            ///< What a listed sum that does not divide evenly is above `count` unit prices.
    Purchase purchase;
    /// Beside a listed price: the catalog's or the user's, in the bill's currency if a rate is set. wholeBillOf() adds
    /// it.
    std::optional<Quote> ourPrice;

    std::optional<Money> total() const;
    bool isOwned() const { return isListedPrice && unitPrice && total()->cents == 0; }
    bool isQuoted() const { return isListedPrice && unitPrice && unitPrice->price.kind == PriceKind::Quoted; }
    /// The list's, or else the maker's from the catalog; empty if neither is known.
    QString partNumber() const
    {
        // A stand-in may have copied the number of a part that only resembles the user's.
        return purchase.partNumber.isEmpty() && part->match == Match::Exact ? part->sheet.value(u"part-number")
                                                                            : purchase.partNumber;
    }
    /// The total as shortText gives it, or "no cost".
    QString totalText() const;
};

/// A discount, the shipping or the tax.
struct Charge {
    QString label;
    QString detail; ///< "8.25 % of the parts"; empty for a plain sum.
    Money sum;      ///< Below zero for a discount.
};

/// What an order adds to parts that cost so much. Its sums must be in their currency.
std::vector<Charge> chargesOn(const Money& parts, const Order& order);
/// The parts with those charges.
Money totalWith(const Money& parts, const Order& order);

/// A rig's parts list, for all its nodes.
struct Bill {
    std::vector<BillLine> lines;
    Order order;                      ///< The rig's, in the bill's currency.
    Money subtotal;                   ///< Of the lines that have a price.
    Money total;                      ///< With the order's discount, shipping and tax.
    Money estimated;                  ///< The part of the subtotal that rests on allowances and on other parts' prices.
    std::optional<Money> listedTotal; ///< The total of only those lines whose prices came with the list.
    int unpriced = 0;                 ///< Pieces.
    QString converted;                ///< The currency of the list's prices, if the bill is in another.
    QString unconverted;              ///< The currency of a price that no rate converts, if there is one.

    std::vector<Charge> charges() const { return chargesOn(subtotal, order); }
    bool isQuote() const { return std::ranges::any_of(lines, &BillLine::isQuoted); }
    /// Adds pieces that are not items of the rig.
    void add(const PartRef& part, int count, const PriceBook& prices);
};

/// The one that most of the list's own prices are in.
QString currencyOf(const Rig& rig, const QString& otherwise);

/// It is in the user's currency, unless the list's own prices are in one that no rate converts. Two currencies are
/// never added: a price is converted at the user's rate, or left out.
Bill billOf(const Rig& rig, const PriceBook& prices);

/// Holds the item at that price, with its basis and date, whatever the catalog comes to say; without one, frees it.
void listAt(Item& item, const std::optional<Quote>& quote);

/// What a total leaves out or guesses; empty if nothing.
QString caveatOf(const Bill& bill);

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/catalog.h"
#include "core/rig/purchase.h"
#include "core/rig/reportedlink.h"

namespace rigwright {

/// Where a list says that a card is.
struct ListedPlace {
    QString connector;
    std::optional<int> slot; ///< Among the board's ×16-sized ones, from the top; 0 is the last.
    bool isOnRiser = false;
    Place place = Place::Slot;
    bool isInBoard = false;          ///< Said to need no riser, which a frame would otherwise imply.
    std::vector<ReportedLink> links; ///< One for all of a line's cards, or one for each.
};

/// One part of a user's list, and what it matched.
struct ListEntry {
    int line = 0;
    PartRef part;
    int count = 1;
    QString name;
    QString typed; ///< With its count.
    std::optional<Money> unitPrice;
    /// Where the list gave that instead. It counts while it still divides into the above.
    std::optional<Money> linePrice;
    ListedPlace place; ///< A connector or a mount holds only the first of several.
    PriceBasis priceBasis;
    Purchase purchase;
    std::optional<Watts> powerLimit; ///< As the driver reports it.
    QString source;                  ///< The whole line, if the name was found in running text.
};

/// Something to tell the user about one line.
struct Remark {
    int line = 0; ///< Zero for the whole file.
    QString message;
    QString leftOut; ///< The line's text, if nothing was taken from it.

    /// "line 7: “Thanks!” was left out: it was not understood".
    QString text() const;
};

/// What any reader of parts lists gives.
struct PartsList {
    std::vector<ListEntry> entries;
    std::optional<Watts> powerLimit;
    std::optional<double> powerLimitShare;        ///< Of each card's default.
    std::vector<std::optional<Watts>> cardLimits; ///< Of each card, in the list's order.
    std::vector<ListedPlace> cardPlaces;          ///< The same.
    std::vector<Circuit> circuits;
    PartRef region; ///< Where the mains were given by their country.
    int risers = 0;
    bool nvLink = false;
    int nodes = 1; ///< The entries are those of one.
    std::vector<Remark> remarks;
    Order order;
    bool addsUp = false; ///< Whether it states a total, and its prices come to just that.
};

/// As identify(), but a maker's machine may be named where its case or its board would go.
PartRef partNamed(const Catalog& catalog, Kind kind, const QString& name);

// Why a reader refuses a rig that is past a limit.
QString tooManyCards();
QString tooManyPieces();

} // namespace rigwright

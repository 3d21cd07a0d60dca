// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/prices.h"
#include "core/cost/work.h"
#include "core/hosts/hoststandards.h"
#include "core/rig/mix.h"

namespace rigwright {

inline constexpr int mostAdvisedCards = 8; ///< In one machine.
inline constexpr int mostAdvisedNodes = 16;

/// What a user asks of the advisor.
struct Wish {
    Workload workload;
    Money budget; ///< In the price book's currency.
    HostTerms terms;
    std::vector<TimeShare> also;        ///< Further workloads, which take turns with the main one.
    std::optional<double> leastSpeed;   ///< Of the main workload, in its unit, for all its users together.
    std::optional<double> leastPerUser; ///< Tokens a second, in each workload that writes replies.
    std::optional<double> longestWait;  ///< Seconds until the first token, in the same.
    QStringList makers;                 ///< Empty for any.
    Gigabytes leastCardMemory;
    int mostCards = mostAdvisedCards;
    int mostNodes = 1;
    bool tinkers = false;   ///< Will live with fanless, rebuilt and poorly supported cards.
    bool bareBones = false; ///< Wants the cheapest hosts that pass, in place of those in proportion to the cards.

    bool operator==(const Wish&) const = default;
    Mix mix() const { return mixOf(workload, also); }
    /// Whether any of its workloads has users who wait for a reply.
    bool hasReplies() const;
};

/// A wish's settings apart from its workloads and its owned parts, by the names of the command line's options.
using WishSettings = Settings;

WishSettings settingsOf(const Wish& wish);
/// Changes what the settings name, and leaves the rest.
Result<Wish> withSettings(Wish wish, const WishSettings& settings);

/// The wish of one of the catalog's kinds of user, at the site of `wish` and with its owned parts.
Result<Wish> wishOf(const Part& user, const Wish& wish, const Catalog& catalog, const Exchange& exchange);

/// With the budget in the user's currency. Without a rate, it keeps its number.
Wish inCurrency(Wish wish, const Exchange& exchange);

/// Whether the user owns a maker's machine, a board or a CPU, which an answer then either keeps or gives up.
bool ownsPlatform(const Wish& wish);

/// Those whose chips can be bought.
QStringList cardMakers(const Catalog& catalog);

/// Why no rig at all could run the workload as it is set, or no card could meet the wish; empty otherwise.
QString faultOf(const Wish& wish, const Catalog& catalog);

/// Each piece of a rig that the advisor could use again.
std::vector<PartRef> reusableParts(const Rig& rig);

} // namespace rigwright

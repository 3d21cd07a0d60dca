// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/candidate.h"
#include "core/advise/rater.h"
#include "core/cost/ownership.h"
#include "core/hosts/machinefitter.h"

#include <stop_token>

namespace rigwright {

/// Speeds closer than this are the same for a buyer: the estimates are far less sure.
inline constexpr double sameSpeed = 0.97;

/// Prices closer than this are the same for a buyer, too.
inline constexpr double samePrice = 1.02;

/// The board and the CPU that a user owns are given up only for this many times the speed.
inline constexpr double worthAPlatform = 1.5;

/// Narrows one search.
struct SearchScope {
    std::function<bool(const Lineup&)> admits; ///< Empty for all.
    qint64 mostCents = anyPrice;
    double leastSpeed = 0;
    bool isBare = false; ///< With bare-bones hosts, even if the wish does not ask for them.
};

/// Exact searches over every lineup and host that a wish allows. Each skips the lineups, platforms and layouts whose
/// least price and top speed show that they cannot win.
class RigSearch {
public:
    /// After a stop is requested, answers are quick and mean nothing.
    RigSearch(const Wish& wish, const Catalog& catalog, const PriceBook& prices, std::stop_token stop = {});
    /// For another wish, with what the earlier search has worked out.
    RigSearch(const Wish& wish, const RigSearch& earlier);

    /// With the precision that the search has chosen for serving.
    const Wish& wish() const { return m_wish; }
    const Catalog& catalog() const { return m_catalog; }
    const PriceBook& prices() const { return m_prices; }

    /// The cheapest of those within the budget that have the same speed as the very fastest.
    std::optional<HostedLineup> fastest(const SearchScope& scope = {});
    std::optional<HostedLineup> cheapest(const SearchScope& scope = {});
    /// The most speed for its price and its electricity, of the rigs that no host for the same cards beats outright.
    /// Against a rig that the user has, the most gain for its price.
    std::optional<HostedLineup> bestValue(const SearchScope& scope = {},
                                          double mostSpeed = std::numeric_limits<double>::max(), double ownSpeed = 0);
    /// Whatever the budget.
    Frontier frontier();

    Result<Ownership> ownershipOf(const HostedLineup& hosted) const;
    /// The price and the electricity for as long as a rig is kept.
    qint64 lifeCents(const HostedLineup& hosted) const;

private:
    struct Aim {
        std::function<double(qint64 cents, double speed)> rank; ///< Lineups are tried from the lowest.
        std::function<bool(qint64 cents, double speed)> wants;  ///< Never truer for a dearer or a slower rig.
        std::function<void(const HostedLineup&)> take;
    };

    using Candidates = std::vector<std::unique_ptr<Candidate>>;
    /// The lineups that cost no more than some sum before their hosts.
    struct Field {
        std::vector<Lineup> lineups;
        std::map<bool, Candidates> candidates; ///< By whether their hosts are bare.
    };

    void start(const Wish& wish);
    Field& fieldFor(qint64 mostCents);
    const Candidates& candidates(Field& field, bool isBare);
    /// Over the candidates that keep the owned platform or have none to keep, or over the others. Those must beat the
    /// best of `kept` at their price, or at the budget where that binds, by enough.
    void run(const Aim& aim, const SearchScope& scope, const Frontier* kept, std::optional<qint64> budget);
    /// Over both, within the budget.
    void run(const Aim& aim, const SearchScope& scope);

    Wish m_wish;
    Catalog m_catalog;
    PriceBook m_prices;
    std::stop_token m_stop;
    HostSearch m_hosts;
    MachineFitter m_fitter;
    std::shared_ptr<Rater> m_rater = std::make_shared<Rater>();
    std::vector<Offer> m_offers;
    std::map<qint64, Field> m_fields;
    std::optional<Frontier> m_kept; ///< The fastest within the budget that keep the owned platform.
};

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/cardoffers.h"
#include "core/advise/need.h"
#include "core/hosts/hostsearch.h"

namespace rigwright {

/// The GPUs of a possible answer, before they have a host.
struct Lineup {
    HostNeed need;             ///< With its cluster, and a network card if it has several nodes.
    std::vector<Offer> bought; ///< One entry a piece, for each node. The other cards are owned already.
    qint64 cents = 0;          ///< Of what is bought and of the network, over all nodes.
    Mix mix;                   ///< The wish's, with each workload offloading only if these cards cannot hold it.
    Rating top;                ///< In a host that holds nothing back.
    /// Makers' empty servers, the cheapest first, if the cards are to go in one of them. Many lineups share them.
    std::shared_ptr<const std::vector<Bundle>> servers;

    /// Whether it stands on a maker's machine, and so needs no host of parts.
    bool isWhole() const { return servers || need.rig.machine(); }
    bool buysMachine() const;
    /// With a host of that price for each node.
    qint64 centsWith(qint64 hostCents) const { return cents + hostCents * nodes(); }
    int nodes() const { return need.rig.cluster.nodes; }
    int cards() const { return need.rig.count(Kind::Card) * nodes(); }
    /// That of the first card that is bought, or else of the last owned one.
    const Chip& chip() const;
    /// Of all its nodes, each like this one.
    Machine machineIn(const Rig& host, const Report& report) const;
};

/// What joins so many machines.
struct Network {
    Cluster cluster;
    PartRef card; ///< Null for one machine.
    qint64 cents = 0;
};

/// One for each number of machines that the wish allows and the catalog can join.
std::vector<Network> networksFor(const Wish& wish, const Catalog& catalog, const PriceBook& prices);

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/lineup.h"

#include <map>

namespace rigwright {

/// Works out how lineups meet a wish at best. It remembers how each set of GPUs did, since the same ones come in many
/// servers, and again in each search that eases a wish.
class Rater {
public:
    /// Completes a lineup that has its rig and its purchases. Empty if it is over the budget, does not meet the wish,
    /// or would be faster with a node fewer.
    std::optional<Lineup> rated(const Lineup& lineup, const Network& network, const Wish& wish);

private:
    /// All that a rating reads of a wish.
    struct Demand {
        Cluster cluster;
        Mix mix;
        std::optional<double> leastSpeed;
        std::optional<double> leastPerUser;
        std::optional<double> longestWait;
        bool buysCards = false;
        bool mayOffloadUnasked = false;

        bool operator==(const Demand&) const = default;
    };
    struct Outcome {
        Mix mix;
        Rating top;
        Gigabytes jobMemory;
        bool offloads = false;
    };
    /// Each card, and a machine that brings its own, by its chip, its name and its watts; and whether they are bridged.
    using Gpus = std::pair<std::vector<std::tuple<PartRef, QString, Watts>>, bool>;
    using Outcomes = std::map<Gpus, std::optional<Outcome>>;

    static Gpus gpusOf(const Rig& rig);
    static std::optional<Outcome> outcomeOf(const Rig& rig, const Demand& demand, const Wish& wish);

    std::vector<std::pair<Demand, Outcomes>> m_known;
};

} // namespace rigwright

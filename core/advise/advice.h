// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/notowning.h"

namespace rigwright {

enum class Role { Fastest, BestValue, Cheapest, Alternative, Nearest, WholeMachine, BareBones };
inline constexpr auto roles =
    spell<Role>(u"fastest", u"best-value", u"cheapest", u"alternative", u"nearest", u"whole-machine", u"bare-bones");

/// A proposal, and why it is shown.
struct Recommendation {
    std::vector<Role> roles; ///< One rig may win in several ways.
    QString heading;         ///< "Fastest and best value", "Fewer cards".
    QString reason;          ///< Why it won or lost, or what it takes.
    Proposal proposal;

    bool isAlternative() const { return roles.front() > Role::Cheapest && roles.front() != Role::Nearest; }
};

struct Advice {
    /// The fastest, the best value and the cheapest, then the alternatives. Empty if nothing qualifies.
    std::vector<Recommendation> answers;
    QStringList remarks;            ///< On the wish as a whole.
    std::optional<RentAdvice> rent; ///< This and the next are against the first answer.
    std::optional<ApiAdvice> api;
    /// If nothing qualifies: what stands in the way, and the rigs that work once one is given up.
    QString obstacle;
    std::vector<Recommendation> nearest;
};

/// Hears the share of the work that is done.
using AdviceProgress = std::function<void(double)>;

Advice advise(RigSearch& search, const AdviceProgress& progress = [](double) {});

} // namespace rigwright

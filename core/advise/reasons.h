// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/advice.h"

namespace rigwright {

/// "Fastest and best value".
QString headingOf(const std::vector<Role>& won);

/// "35 % faster than", "2.4 times as fast as".
QString gainText(double ratio);

/// Words why an answer is shown.
struct Reasons {
    const Wish& wish;
    const Proposal& fastest;
    double ownSpeed = 0; ///< Of what the user owns, if that does the job as it is.

    /// Why it is the fastest, the best value or the cheapest.
    QString meritOf(Role role, const Proposal& winner) const;
    /// "It is 35 % slower than the fastest, but costs $200 less."
    QString comparisonOf(const Proposal& other) const;
    /// What a maker's machine has for it or against it, beside its price and its speed.
    QString characterOf(const Proposal& machine) const;
};

} // namespace rigwright

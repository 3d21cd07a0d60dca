// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/prices.h"
#include "core/estimate/estimate.h"

namespace rigwright {

/// A job from its start to its end, such as fine-tuning on 200M tokens.
struct WholeRun {
    QString amount; ///< "200M tokens".
    double seconds = 0;
    double longestSeconds = 0; ///< At the low end of the speed's range.
    double kwh = 0;
    std::optional<Money> electricity; ///< Empty if no rate converts the tariff.

    /// "A run of 200M tokens takes about 7.1 hours (perhaps as long as 9.5 hours) and 4.6 kWh, or $0.80 of
    /// electricity."
    QString text() const;
};

/// The workload's own, or that of a usual training run.
double totalOf(const Workload& workload);

/// Of the workload's total, or of a usual one if it trains. Empty otherwise, or if the job does not fit.
std::optional<WholeRun> wholeRunOf(const Workload& workload, const Estimate& estimate, const Site& site,
                                   const Exchange& exchange);

} // namespace rigwright

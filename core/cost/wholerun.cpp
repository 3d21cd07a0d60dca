// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/cost/wholerun.h"

#include "core/cost/work.h"
#include "core/estimate/working.h"

namespace rigwright {

QString WholeRun::text() const
{
    return u"A run of %1 takes about %2 (perhaps as long as %3) and %4 kWh%5."_s.arg(
        amount, formatDuration(seconds), formatDuration(longestSeconds), formatRate(kwh),
        electricity ? u", or %1 of electricity"_s.arg(format(*electricity)) : QString());
}

double totalOf(const Workload& workload)
{
    constexpr double usualTokens = 200e6;
    constexpr double usualSamples = 10e6;
    return workload.total.value_or(workUnitOf(workload) == u"tokens" ? usualTokens : usualSamples);
}

std::optional<WholeRun> wholeRunOf(const Workload& workload, const Estimate& estimate, const Site& site,
                                   const Exchange& exchange)
{
    constexpr double joulesPerKwh = 3.6e6;
    if (!estimate.speed || (!workload.total && !estimate.job.trains()))
        return {};
    const double total = totalOf(workload);
    const double seconds = total / wholeRequestRate(estimate);
    WholeRun run{.amount = formatTotal(total) + u' ' + workUnitOf(workload),
                 .seconds = seconds,
                 .longestSeconds = seconds * estimate.speed->value / estimate.speed->low};
    run.kwh = estimate.wallDraw.value * run.seconds / joulesPerKwh;
    if (const auto tariff = exchange.convert(site.kwhPrice, exchange.currency))
        run.electricity = Money::of(run.kwh * tariff->amount, exchange.currency);
    return run;
}

} // namespace rigwright

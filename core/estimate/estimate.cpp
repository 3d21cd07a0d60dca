// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/estimate.h"

#include "core/estimate/caveats.h"
#include "core/estimate/serving.h"

#include <cmath>

namespace rigwright {
namespace {

/// With the cards as the workload's split has them.
Result<Estimate> estimateAsSplit(const Machine& machine, const Workload& workload, const Calibration& calibration)
{
    auto made = makeJob(machine, workload);
    if (!made)
        return failure(made.error());
    Loaded loaded = loadJob(machine, workload, std::move(*made), calibration);
    const std::vector<Worker>& workers = loaded.workers;
    const Constants& constants = workers.empty() ? calibration.base : workers.front().processor.constants;
    Estimate result{.job = std::move(loaded.job),
                    .cards = std::move(loaded.cards),
                    .nodes = machine.cluster.nodes,
                    .hostMemory = loaded.hostMemory,
                    .shortage = loaded.shortage};
    result.pace = paceOf(machine, result.job, workers, constants);
    result.cardsDraw = result.pace.cardsDraw * result.nodes;
    result.wallDraw = result.pace.wallDraw * result.nodes;
    if (result.job.writes())
        addConversation(result, paceOf(machine, result.job.reading(), workers, constants));
    const Spread spread = addCaveats(result, machine, workers, calibration);
    if (result.fits())
        result.speed = {result.pace.rate, result.pace.rate / spread.below, result.pace.rate * spread.above};
    return result;
}

} // namespace

const CardMemory& Estimate::fullestCard() const
{
    static const CardMemory none;
    return cards.empty() ? none : *std::ranges::min_element(cards, {}, &CardMemory::spare);
}

Gigabytes Estimate::roomySystemMemory() const
{
    constexpr double withFileCaches = 1.03;
    return (hostMemory + memoryOfSystem) * withFileCaches;
}

Gigabytes Estimate::totalMemory() const
{
    Gigabytes total = cards.empty() ? hostMemory : Gigabytes{};
    for (const CardMemory& card : cards)
        total += card.needed();
    return total * nodes;
}

double Estimate::requestSeconds() const
{
    if (!perUser)
        return 1 / speed->value;
    // A served user's speed is already net of the prompts.
    return job.tokens / *perUser + (job.task == Task::Serve ? 0 : *firstToken);
}

Result<Estimate> estimate(const Machine& machine, const Workload& workload, const Calibration& calibration)
{
    if (workload.task != Task::Serve)
        return estimateAsSplit(machine, workload, calibration);
    return bestServing(machine, workload, [&](const Machine& group, const Workload& share) {
        return estimateAsSplit(group, share, calibration);
    });
}

std::optional<Speed> speedOf(const Machine& machine, const Workload& workload)
{
    const auto result = estimate(machine, workload);
    return result ? result->speed : std::nullopt;
}

QString rangeText(const Speed& speed)
{
    return u"likely %1 to %2"_s.arg(formatRate(speed.low), formatRate(speed.high));
}

} // namespace rigwright

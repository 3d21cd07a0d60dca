// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/need.h"

#include "core/estimate/capacity.h"
#include "core/estimate/scaling.h"
#include "core/layout/assembly.h"

namespace rigwright {

bool isQuickEnough(const Estimate& estimate, const Workload& asked, const Wish& wish)
{
    // In tokens a second.
    constexpr double readingPace = 4;
    constexpr double slowestPrompt = 100;
    constexpr double shortWait = 30;
    if (!writesReplies(asked))
        return true;
    const bool isPatient = asked.offload == true;
    const bool startsSoon = wish.longestWait
                                ? estimate.firstToken <= wish.longestWait
                                : isPatient || estimate.firstToken <= shortWait || estimate.promptRate >= slowestPrompt;
    return startsSoon && estimate.perUser >= wish.leastPerUser.value_or(isPatient ? 0 : readingPace);
}

std::optional<Run> bestRunOf(const Machine& machine, const Workload& workload)
{
    auto best = bestSetUp(machine, workload);
    if (!best || !best->fits())
        return {};
    return Run{pinned(workload, best->job), std::move(*best)};
}

Wish withServingPrecision(Wish wish, Grade grade)
{
    const auto choose = [&](Workload& workload) {
        const Model& model = *workload.model->as<Model>();
        const bool isForMany = workload.task == Task::Serve || workload.batch > 1 || workload.split == Split::Tensor;
        if (workload.precision || !model.decoder || trains(workload.task) || workload.engine || !isForMany)
            return;
        workload.precision = servingPrecisionOf(model, grade);
    };
    choose(wish.workload);
    for (TimeShare& other : wish.also)
        choose(other.workload);
    return wish;
}

Rating ratingOf(const std::vector<Run>& runs, const Wish& wish)
{
    const Mix asked = wish.mix();
    Rating rating{.throughput = runs.front().estimate.speed->value};
    if (rating.throughput < wish.leastSpeed)
        return {};
    std::vector<double> speeds;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Estimate& estimate = runs[i].estimate;
        if (!isQuickEnough(estimate, asked[i].workload, wish))
            return {};
        rating.wall += estimate.wallDraw * asked[i].share;
        speeds.push_back(wholeRequestRate(estimate));
    }
    rating.speed = overallSpeed(asked, speeds);
    return rating;
}

Rating ratingOf(const Machine& machine, const Mix& mix, const Wish& wish)
{
    std::vector<Run> runs;
    for (const TimeShare& each : mix) {
        auto run = bestRunOf(machine, each.workload);
        if (!run)
            return {};
        runs.push_back(std::move(*run));
    }
    return ratingOf(runs, wish);
}

Machine unhinderedMachineOf(const Rig& rig)
{
    // Left unknown, the CPU and its memory would be taken as a desktop's.
    Machine machine{.host = {.memoryBandwidth = GigabytesPerSecond{1e6}, .cores = 100'000}, .cluster = rig.cluster};
    int index = 0;
    for (const Item& item : rig.itemsOf(Kind::Card)) {
        Machine card = *machineOf(item.part);
        for (Gpu& gpu : card.gpus) {
            gpu.powerLimit = powerOf(item);
            if (rig.wantsNvLink)
                gpu.nvLinkGroup = index / 2;
            machine.gpus.push_back(std::move(gpu));
        }
        ++index;
    }
    return machine;
}

} // namespace rigwright

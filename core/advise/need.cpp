// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/need.h"

#include "core/estimate/capacity.h"
#include "core/estimate/scaling.h"
#include "core/layout/assembly.h"

#include <QVarLengthArray>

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

Rating ratingOf(const Machine& machine, const Mix& mix, const Wish& wish)
{
    Rating rating;
    QVarLengthArray<double, mostMixed> speeds;
    for (const auto& [workload, share] : mix) {
        const bool isMain = speeds.isEmpty();
        const auto run = bestRunOf(machine, workload);
        if (!run || !isQuickEnough(run->estimate, isMain ? wish.workload : wish.also[speeds.size() - 1].workload, wish))
            return {};
        if (isMain)
            rating.throughput = run->estimate.speed->value;
        if (rating.throughput < wish.leastSpeed)
            return {};
        rating.wall += run->estimate.wallDraw * share;
        speeds.push_back(wholeRequestRate(run->estimate));
    }
    rating.speed = overallSpeed(mix, {speeds.data(), mix.size()});
    return rating;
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

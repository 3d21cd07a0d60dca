// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runs/bestrun.h"

#include "core/estimate/capacity.h"
#include "core/estimate/grades.h"
#include "core/estimate/scaling.h"
#include "core/runs/ladder.h"

#include <algorithm>
#include <cmath>

namespace rigwright {
namespace {

ModelRun fittingRun(const Workload& workload, Estimate estimate)
{
    Workload chosen = pinned(workload, estimate.job);
    chosen.batch = workload.batch;
    return {std::move(chosen), std::move(estimate)};
}

bool fitsWithRoom(const Estimate& estimate, const Machine& machine)
{
    return estimate.fits() && !estimate.fillsSystemMemory(machine.host);
}

/// Rules out most rungs without an estimate. It errs on the side of trying.
bool mayHold(const Machine& machine, const Model& model, const Precision& precision, bool offloads)
{
    const double parameters =
        model.decoder ? model.decoder->commonParameters + model.decoder->experts.parameters : model.parameters;
    const double bits = std::min(precision.bits, precision.expertBits.value_or(precision.bits));
    const Gigabytes weights{0.95 * parameters * bits / 8 / bytesPerGibibyte};
    const Gigabytes onHost = offloads || machine.gpus.empty() ? machine.host.memory.value_or(Gigabytes{}) : Gigabytes{};
    return weights <= (machine.memory() + onHost) * machine.cluster.nodes;
}

/// With a 16-bit KV cache if that fits.
std::optional<ModelRun> runIn(const Rung& rung, const Machine& machine, Workload workload)
{
    auto result = bestSetUp(machine, workload);
    if (result && !fitsWithRoom(*result, machine) && rung.shrinksCache && workload.engine != Engine::Mlx) {
        workload.cache = eightBitCacheOf(*workload.engine);
        result = bestSetUp(machine, workload);
    }
    return result && fitsWithRoom(*result, machine) ? std::optional(fittingRun(workload, std::move(*result)))
                                                    : std::nullopt;
}

std::optional<ModelRun> runOn(const Rung& rung, const Machine& machine, Workload workload, const RunWish& wish)
{
    // llama.cpp fetches its own files and runs anywhere, so one user leaves it only for a wide margin.
    // Who serves many would rather have an engine that is built for that.
    const double worthAnotherEngine = workload.task == Task::Serve ? 1.5 : 0.5;
    const auto isBetter = [&](const ModelRun& run, const ModelRun& usual) {
        return run.isFastEnoughFor(wish) == usual.isFastEnoughFor(wish)
                   ? run.estimate.requestSeconds() < usual.estimate.requestSeconds() * worthAnotherEngine
                   : run.isFastEnoughFor(wish);
    };
    if (rung.offloads && !mayOffload(machine))
        return {};
    std::optional<ModelRun> best;
    workload.offload = rung.offloads;
    for (const auto& [precision, engine] : rung.formats) {
        const bool hasEngine =
            engine == Engine::LlamaCpp || engine == Engine::PyTorch || engine == secondEngineOf(machine);
        if (!hasEngine || !mayHold(machine, *workload.model->as<Model>(), *precision, rung.offloads))
            continue;
        workload.precision = precision;
        workload.engine = engine;
        auto run = runIn(rung, machine, workload);
        if (run && (!best || isBetter(*run, *best)))
            best = std::move(run);
    }
    return best;
}

} // namespace

bool ModelRun::isDegraded() const
{
    // Small models have less to spare.
    const bool isSmall = estimate.job.model().parameters < 20e9;
    return estimate.job.precision->bits < (isSmall ? 4 : 3.5);
}

Result<ModelRun> runOf(const Machine& machine, const Workload& workload)
{
    auto result = bestSetUp(machine, workload);
    if (!result)
        return failure(result.error());
    if (fitsWithRoom(*result, machine))
        return fittingRun(workload, std::move(*result));
    if (result->shortage != Shortage::CardMemory) {
        const Gigabytes more = result->roomySystemMemory() - *machine.host.memory;
        return failure(u"needs %1 GB more RAM"_s.arg(formatNumber(std::ceil(more.value))));
    }
    Gigabytes lacking;
    for (const CardMemory& card : result->cards)
        lacking += std::max(Gigabytes{} - card.spare(), Gigabytes{});
    return failure(u"needs %1 GB more %2"_s.arg(formatNumber(std::ceil(lacking.value)),
                                                machine.isUnified() ? u"memory"_s : u"VRAM"_s));
}

std::optional<Engine> secondEngineOf(const Machine& machine)
{
    if (machine.gpus.empty())
        return {};
    return factsOf(Engine::Mlx).chips.contains(machine.gpus.front().chip().maker) ? Engine::Mlx : Engine::Vllm;
}

bool mayOffload(const Machine& machine)
{
    return machine.host.memory && !machine.gpus.empty() && !machine.isUnified();
}

std::optional<ModelRun> bestRun(const Machine& machine, const PartRef& model, const RunWish& wish)
{
    const auto merit = [&](const ModelRun& run) { return std::pair(run.isFastEnoughFor(wish), !run.isDegraded()); };
    std::optional<ModelRun> best;
    for (const Task task : wish.tasks) {
        for (const Rung& rung : ladderFor(*model->as<Model>(), task)) {
            auto run = runOn(rung, machine, wish.workloadFor(model, task), wish);
            if (run && (!best || merit(*run) > merit(*best)))
                best = std::move(run);
            if (best && merit(*best) == std::pair(true, true))
                return best;
        }
    }
    return best;
}

} // namespace rigwright

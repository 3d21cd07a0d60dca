// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/scaling.h"

#include "core/estimate/capacity.h"

namespace rigwright {
namespace {

Machine withNodes(Machine machine, int nodes)
{
    machine.cluster.nodes = nodes;
    return machine;
}

} // namespace

std::vector<Estimate> compareSplits(const Machine& machine, const Workload& workload)
{
    const auto current = estimate(machine, workload);
    if (!current)
        return {};
    if (machine.totalGpus() <= 1)
        return {*current};
    const Job& job = current->job;
    std::vector<Split> candidates{Split::Layer, Split::Tensor};
    if (job.trains())
        candidates.insert(candidates.begin(), {Split::Data, Split::Sharded});
    else if (!job.decodes() || job.batch > 1)
        candidates.insert(candidates.begin(), Split::Independent);

    std::vector<Estimate> found;
    Workload trial = pinned(workload, job);
    for (const Split split : candidates) {
        trial.split = split;
        if (auto result = estimate(machine, trial))
            found.push_back(std::move(*result));
    }
    std::ranges::sort(found, {}, [](const Estimate& each) {
        return std::tuple(!each.fits(), each.fits() && each.job.isExperimental(), each.fits() ? -each.speed->value : 0,
                          each.job.split);
    });
    return found;
}

std::optional<Split> bestSplit(const Machine& machine, const Workload& workload)
{
    std::vector<Estimate> found = compareSplits(machine, workload);
    if (found.empty()) {
        // The chosen split may be the very thing that cannot run.
        Workload open = workload;
        open.split.reset();
        found = compareSplits(machine, open);
    }
    return !found.empty() && found.front().fits() ? std::optional(found.front().job.split) : std::nullopt;
}

Result<Estimate> bestSetUp(const Machine& machine, const Workload& workload)
{
    Result<Estimate> best = estimate(machine, workload);
    const auto consider = [&](const Workload& trial) {
        auto other = estimate(machine, trial);
        if (other && other->fits() && (!best || !best->fits() || other->requestSeconds() < best->requestSeconds()))
            best = std::move(other);
    };
    Workload trial = workload;
    if (best && best->job.decodes() && !workload.engine && (!best->fits() || workload.precision)) {
        // Without a stated precision another engine means other weights, which only a misfit is worth.
        trial.engine = best->job.engine == Engine::LlamaCpp ? Engine::Vllm : Engine::LlamaCpp;
        consider(trial);
    }
    if (best && !workload.split && best->job.split == Split::Tensor) {
        trial.engine = best->job.engine;
        trial.split = Split::Layer;
        consider(trial);
    }
    if (best && !best->fits() && !workload.offload) {
        trial = workload;
        trial.offload = true;
        consider(trial);
    }
    return best;
}

std::vector<ScalingPoint> scalingCurve(const Machine& machine, const Workload& workload, int nodes)
{
    const int gpus = int(machine.gpus.size());
    std::vector<ScalingPoint> points;
    for (int count = std::min(gpus, 1); count <= gpus; ++count)
        points.push_back({count, 1, speedOf(withNodes(withGpuCount(machine, count), 1), workload)});
    for (int count = 2; count <= std::min(nodes, mostNodes); ++count)
        points.push_back({count * gpus, count, speedOf(withNodes(machine, count), workload)});
    return points;
}

bool anotherNodeSlows(const Machine& machine, const Workload& workload)
{
    const int nodes = std::max(machine.cluster.nodes, 2);
    const Machine more = withNodes(machine, nodes);
    return speedLoss(withNodes(machine, nodes - 1), more, workload) > 0 ||
           speedLoss(withNodes(machine, 1), more, workload) > 0;
}

std::optional<double> speedLoss(const Machine& better, const Machine& worse, const Workload& workload)
{
    const auto before = speedOf(better, workload);
    const auto after = speedOf(worse, workload);
    return before && after ? std::optional(1 - after->value / before->value) : std::nullopt;
}

double lossTo(Handicap handicap, const Machine& machine, const Workload& workload)
{
    Machine cured = machine;
    for (Gpu& gpu : cured.gpus) {
        if (handicap == Handicap::Links) {
            gpu.linkRate = gpu.chip().link.rate();
            gpu.sharedRate = gpu.linkRate / gpu.chip().dies;
            gpu.socket = 0;
            gpu.peerToPeer = gpu.chip().peerToPeer == PeerToPeer::Yes;
        } else if (handicap == Handicap::PowerLimits) {
            const auto* card = gpu.part->as<Card>();
            gpu.powerLimit = card ? card->watts : gpu.chip().watts;
        } else {
            gpu.throttling = {};
        }
    }
    return std::max(speedLoss(cured, machine, workload).value_or(0), 0.0);
}

} // namespace rigwright

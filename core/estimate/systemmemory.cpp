// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/systemmemory.h"

#include "core/estimate/passwork.h"

#include <cmath>

namespace rigwright {
namespace {

using enum Constant;

StepTime cpuPassTime(const Machine& machine, const Job& job, const Portion& portion, const Constants& constants)
{
    constexpr int usualCores = 16;
    const HostResources& host = machine.host;
    const PassWork work(job, portion, constants);
    // Threads mostly read the other socket's memory too, so a second one adds little.
    const double share = host.sockets > 1 ? constants[SecondSocket] : 1;
    const double cores = host.cores.value_or(usualCores) * share;
    const double channels =
        constants[CpuRead] * (host.isServer ? constants[ServerRead] : 1) / (host.bandwidth().value * 1e9 * share);
    const double secondsPerByte = std::hypot(channels, constants[CoreRead] / cores);

    const double unpacking =
        constants[CpuUnpack] * (job.precision->packing == Packing::CodeBook ? constants[CpuCodeBook] : 1);
    StepTime time = overlapped((work.operations * constants[CpuMath] + work.weightsUnpacked * unpacking) / cores,
                               work.weightBytes * secondsPerByte);
    time += overlapped(work.scoreOperations * constants[CpuScores] / cores, work.cacheBytes * secondsPerByte);
    time[Bound::Overhead] = job.model().layers * host.sockets *
                            (portion.experts * constants[CpuLayerTime] + portion.layers * constants[CpuAttentionTime]);
    return time;
}

} // namespace

bool uploadsWeights(const Machine& machine, const Job& job)
{
    constexpr int fewestTokens = 32;
    return job.usesCpu() && !job.writes() && !machine.gpus.empty() && job.tokensPerPass() >= fewestTokens;
}

StepTime cpuPortionTime(const Machine& machine, const Job& job, const Constants& constants)
{
    if (!job.usesCpu())
        return {};
    const double passes = job.passesPerStep();
    Portion portion = cpuPortionOf(job);
    if (machine.gpus.empty()) {
        portion.output = 1;
        return cpuPassTime(machine, job, portion, constants) * passes;
    }
    // Copies on several cards take turns at the one memory.
    const double copies = job.dividesModel() ? 1 : double(machine.gpus.size());
    StepTime time;
    if (uploadsWeights(machine, job)) {
        const GigabytesPerSecond rate = std::min(machine.gpus.front().linkRate, machine.host.bandwidth() / copies);
        // The driver first copies weights that are not pinned, which a faster link does not speed up.
        time[Bound::Offload] = PassWork(job, portion, constants).weightBytes *
                               (constants[Upload] / (rate.value * 1e9) + constants[Staging]);
    } else {
        time[Bound::Offload] = cpuPassTime(machine, job, portion, constants).total() * copies;
    }
    return time * passes;
}

double streamingSeconds(const Job& job, const Worker& worker)
{
    constexpr double efficiency = 0.65;
    return job.passesPerStep() * worker.offloaded / (worker.gpu->sharedRate.value * 1e9 * efficiency);
}

} // namespace rigwright

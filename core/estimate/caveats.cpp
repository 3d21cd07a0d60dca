// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/caveats.h"

#include "core/estimate/traffic.h"

#include <cmath>

namespace rigwright {
namespace {

/// Independent doubts, each a factor, which add as the squares of their logarithms.
class Doubt {
public:
    void add(double factor) { m_variance += std::log(factor) * std::log(factor); }
    double factor() const { return std::exp(std::sqrt(m_variance)); }

private:
    double m_variance = 0;
};

// Judgements, as there is by definition nothing to fit them to.
constexpr double unmeasuredArchitecture = 1.25;
constexpr double unmeasuredKind = 1.5;
constexpr double unmeasuredTime = 1.5; ///< On the part of a step that no measurement covers.

void noteChip(Estimate& result, const Worker& worker, const Evidence& evidence, Doubt& doubt)
{
    const Chip& chip = worker.gpu->chip();
    if (const QStringView standIn = worker.processor.fallBack; !standIn.isEmpty()) {
        result.caveats.emplace_back(u"The %1 has no fast %2, so the arithmetic falls back to %3.", chip.name,
                                    result.job.precision->name.toString(), standIn.toString());
    }
    if (!evidence.measured.contains(chip.architecture) && !result.job.usesCpu()) {
        result.caveats.emplace_back(
            u"No measurement of this kind of job on %1 chips backs the speed, so its range is wider.",
            chip.architecture);
        // The kinds of inference share most of their constants, and every maker of cards has rows in one.
        const bool hasKin =
            evidence.measured.contains(chip.maker) || (result.job.decodes() && chip.form != ChipForm::Cloud);
        doubt.add(hasKin ? unmeasuredArchitecture : unmeasuredKind);
    }
    if (chip.unified && result.fits() && worker.used > worker.gpu->defaultCapacity.value * bytesPerGibibyte) {
        const QString mebibytes = QString::number(worker.gpu->capacity.value * 1024, 'f', 0);
        result.caveats.emplace_back(u"By default the GPU gets only %1 of the memory. Raise that with %2.",
                                    worker.gpu->defaultCapacity,
                                    QString(chip.unified->howToRaise).replace(u"%1"_s, mebibytes));
    }
    if (chip.fastMemory && worker.used > chip.fastMemory->value * bytesPerGibibyte)
        result.caveats.emplace_back(u"The %1 slows sharply past %2 of its memory.", chip.name, *chip.fastMemory);
    if (chip.software.level != SoftwareSupport::Current && result.job.engine != Engine::LlamaCpp)
        result.caveats.emplace_back(u"Current %1 may not run on the %2.", factsOf(result.job.engine).title, chip.name);
    if (worker.gpu->powerLimit && *worker.gpu->powerLimit < chip.lowestLimit)
        result.caveats.emplace_back(u"The driver may refuse a limit below %1 for the %2.", chip.lowestLimit, chip.name);
}

void noteJob(Estimate& result, const ScopeNames& names, const Evidence& evidence, Doubt& doubt)
{
    const Job& job = result.job;
    const auto lacks = [&](Scope scope) {
        const QString& name = names[std::size_t(scope)];
        return !name.isEmpty() && !evidence.measured.contains(name);
    };
    const auto widenFor = [&](const char16_t* pattern, const QString& subject) {
        result.caveats.emplace_back(pattern, subject);
        doubt.add(unmeasuredKind);
    };
    const auto& shape = job.model().decoder;
    if (lacks(Scope::Family))
        widenFor(u"No measurement of %1 networks backs the speed, so its range is wide.",
                 names[std::size_t(Scope::Family)]);
    else if (lacks(Scope::Network) || (job.trains() && job.hasExperts()))
        widenFor(u"No measurement of %1 backs the speed, so its range is wide.", job.part->name());
    else if (lacks(Scope::Engine) || lacks(Scope::Work))
        widenFor(u"No measurement of this task with %1 backs the speed, so its range is wide.",
                 factsOf(job.engine).title);
    if (job.isPastModelContext()) {
        result.caveats.emplace_back(u"%1 is made for at most %2 tokens, and its answers fall apart beyond that.",
                                    job.part->name(), *shape->longestContext);
    }
    if (job.isExperimental())
        result.caveats.emplace_back(
            u"The tensor split of llama.cpp is experimental, and promised only on NVIDIA's cards.");
    if (shape && job.trains() && !result.fits())
        result.caveats.emplace_back(
            u"The memory is that of the plain Hugging Face libraries. Fused loss kernels, as in "
            u"Liger or Unsloth, save most of what the logits take.");
    if (job.precision->encoding == Encoding::Nf4 && job.engine == Engine::PyTorch && job.hasExperts())
        result.caveats.emplace_back(u"The Hugging Face libraries leave the experts at 16 bits. Unsloth quantises them "
                                    u"too, and needs far less memory.");
}

void noteMachine(Estimate& result, const Machine& machine, const Constants& constants)
{
    const Job& job = result.job;
    if (job.usesCpu() && machine.host.memorySpeedIsAssumed)
        result.caveats.emplace_back(u"The system memory has no stated speed, so it counts as the slowest of its kind.");
    if (job.usesCpu() && machine.host.assumedChannels)
        result.caveats.emplace_back(u"The number of memory modules is not given, so the speed is that of %1.",
                                    counted(*machine.host.assumedChannels, u"filled channel"_s));
    if (job.usesCpu() && machine.host.sockets > 1)
        result.caveats.emplace_back(
            u"A second CPU adds little speed, since each must read the other's memory too (NUMA).");
    if (machine.gpus.size() > 1 && job.split != Split::Independent && job.split != Split::Layer) {
        const Interconnect links = interconnectOf(machine, constants);
        if (links.path == Interconnect::Path::ThroughHost)
            result.caveats.emplace_back(
                u"There is no peer-to-peer between these cards, so their traffic passes through system memory.");
        if (links.sharesUplink)
            result.caveats.emplace_back(u"A shared uplink limits each card's traffic to %1.", links.rate);
    }
    const auto differInSize = [](const Gpu& a, const Gpu& b) { return a.capacity != b.capacity; };
    if (job.engine == Engine::LlamaCpp && job.split == Split::Layer &&
        std::ranges::adjacent_find(machine.gpus, differInSize) != machine.gpus.end()) {
        QStringList names;
        for (const Gpu& gpu : machine.gpus)
            names << gpu.chip().name;
        result.caveats.emplace_back(u"The command’s --tensor-split is for the cards in this order: %1. Reorder its "
                                    u"numbers if “llama-server --list-devices” shows another.",
                                    names);
    }
    if (machine.cluster.nodes > 1 && machine.cluster.gpuDirect && !usesGpuDirect(machine))
        result.caveats.emplace_back(
            u"Consumer cards have no GPUDirect RDMA, so traffic is copied through system memory.");
    if (result.fits() && machine.host.memory && result.hostMemory > *machine.host.memory) {
        result.caveats.emplace_back(u"Loading peaks at about %1 of system memory, above the %2 fitted: add swap.",
                                    result.hostMemory, *machine.host.memory);
    }
}

} // namespace

Spread addCaveats(Estimate& result, const Machine& machine, std::span<const Worker> workers,
                  const Calibration& calibration)
{
    const Evidence& evidence = calibration.evidence[std::size_t(classOf(result.job))];
    const ScopeNames names = scopeNamesOf(workers.empty() ? nullptr : &workers.front().gpu->chip(), result.job);
    Doubt doubt;
    doubt.add(evidence.range);
    double heatDoubt = 0;
    for (auto worker = workers.begin(); worker != workers.end(); ++worker) {
        const auto isAlike = [&](const Worker& other) { return other.gpu->chip().name == worker->gpu->chip().name; };
        if (std::none_of(workers.begin(), worker, isAlike))
            noteChip(result, *worker, evidence, doubt);
        const auto [least, most] = worker->gpu->throttling;
        if (most > 0)
            heatDoubt = std::max(heatDoubt, (most - least) / (most + least));
    }
    noteJob(result, names, evidence, doubt);
    noteMachine(result, machine, workers.empty() ? calibration.base : workers.front().processor.constants);

    const StepTime& step = result.pace.step;
    const double unmeasured = step[Bound::Network] + (result.job.usesCpu() ? 0 : step[Bound::Offload]) +
                              step[Bound::Cpu] + step[Bound::Drive];
    if (unmeasured > step.total() / 10)
        result.caveats.emplace_back(
            u"Time spent on the network, on streaming weights and on loading data is modelled without measurements.");
    doubt.add(std::lerp(1.0, unmeasuredTime, (unmeasured + step[Bound::Link]) / step.total()));
    const double heat = heatDoubt * step[Bound::Heat] / step.total();
    return {.below = doubt.factor() * (1 + heat), .above = doubt.factor() / (1 - heat)};
}

} // namespace rigwright

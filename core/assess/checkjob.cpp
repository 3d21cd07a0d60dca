// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assess/checkjob.h"

#include "core/estimate/capacity.h"
#include "core/estimate/scaling.h"
#include "core/estimate/working.h"

namespace rigwright {
namespace {

constexpr double negligibleLoss = 0.03;

void appendCost(Phrase& message, double loss)
{
    const int percent = int(std::lround(loss * 100));
    if (percent == 0)
        message.append(u"That costs this job next to nothing.");
    else
        message.append(u"That costs this job about %1 %.", percent);
}

void checkModelContext(Report& report, const Job& job)
{
    if (job.isPastModelContext()) {
        report.add("platform.past-model-context"_rule, Severity::Warning,
                   {u"%1 is made for at most %2 tokens. With %3 it may run, but its answers fall apart.",
                    job.part->name(), *job.model().decoder->longestContext, job.context});
    }
}

void checkSystemMemory(Report& report, const Machine& machine, const Estimate& estimate)
{
    if (estimate.fillsSystemMemory(machine.host)) {
        report.add("platform.memory-nearly-full"_rule, Severity::Warning,
                   {u"The job keeps %1 in system memory, of %2. That leaves little for the system and other programs, "
                    u"and once it swaps, the speed collapses.",
                    Gigabytes{std::round(estimate.hostMemory.value)}, *machine.host.memory});
    }
}

void noteSmallBatch(Report& report, const Machine& machine, const Workload& workload, const Estimate& present)
{
    constexpr double worthwhile = 1.2;
    const auto larger = workload.batch ? std::nullopt : withLargerBatch(machine, workload);
    if (const auto speed = larger ? speedOf(machine, *larger) : std::nullopt;
        speed && speed->value > worthwhile * present.speed->value) {
        report.add("platform.small-batch"_rule, Severity::Note,
                   {u"The speed is for a batch of %1 per card. A batch of %2 fits too, and gives about %3.",
                    present.job.batch, *larger->batch, formatRate(speed->value, present.unit())});
    }
}

/// The way that traffic takes between cards matters only to a job that has much of it.
void noteTraffic(Report& report, const Machine& machine, const Job& job)
{
    if (job.split == Split::Layer || job.split == Split::Independent) {
        std::erase_if(report.findings, [](const Finding& finding) {
            return finding.is("lanes.shared-uplink"_rule) || finding.is("lanes.two-sockets"_rule);
        });
        return;
    }
    const Chip& weakest =
        std::ranges::min_element(machine.gpus, {}, [](const Gpu& gpu) { return gpu.chip().peerToPeer; })->chip();
    if (machine.gpus.size() < 2 || weakest.peerToPeer == PeerToPeer::Yes || machine.isJoinedByNvLink())
        return;
    Phrase message(u"The standard driver gives the %1 no peer-to-peer over PCIe, so this job’s traffic between cards "
                   u"passes through system memory. The estimated speed allows for that.",
                   weakest.name);
    if (weakest.peerToPeer == PeerToPeer::Patched)
        message.append(u"A community-patched Linux driver turns it on.");
    report.add("lanes.no-peer-to-peer"_rule, Severity::Note, message, report.cardIds());
}

void noteLinux(Report& report, const Machine& machine, const Job& job)
{
    // Whoever buys data-centre cards, or a box that comes with its system, has no such choice to make.
    const auto isForDesks = [](const Gpu& gpu) {
        return gpu.chip().line != ProductLine::DataCentre && !gpu.chip().unified;
    };
    if (std::ranges::none_of(machine.gpus, isForDesks) || report.count("platform.needs-linux"_rule, Severity::Note) > 0)
        return;
    if (job.engine == Engine::Vllm)
        report.add("platform.needs-linux"_rule, Severity::Note, u"vLLM needs Linux. On Windows, llama.cpp works.");
    else if (job.trains() && machine.totalGpus() > 1 && job.split != Split::Independent)
        report.add("platform.needs-linux"_rule, Severity::Note,
                   u"Training across cards needs Linux. On Windows, a separate job on each card works.");
}

} // namespace

void checkJob(Report& report, const Machine& machine, const Workload& workload, const Result<Estimate>& estimate)
{
    if (!estimate) {
        report.add("platform.job-cannot-run"_rule, Severity::Warning, {u"%1", estimate.error()}, report.cardIds());
        return;
    }
    if (!estimate->fits()) {
        report.add("platform.job-does-not-fit"_rule, Severity::Warning,
                   {u"%1 in %2: %3", workload.model->name(), estimate->job.precision->name.toString(),
                    shortageOf(*estimate, machine)},
                   report.cardIds());
        return;
    }
    noteLinux(report, machine, estimate->job);
    noteTraffic(report, machine, estimate->job);

    std::optional<double> linkLoss; // Each card has a finding of its own, and they all share this.
    for (Finding& finding : report.findings) {
        if (finding.is("lanes.narrow-link"_rule) || finding.is("lanes.reported-link"_rule)) {
            if (!linkLoss)
                linkLoss = lossTo(Handicap::Links, machine, workload);
            appendCost(finding.message, *linkLoss);
            if (*linkLoss < negligibleLoss)
                finding.severity = Severity::Note;
        } else if (finding.is("cooling.throttles"_rule)) {
            finding.message.append(u"This job loses about %1 %.",
                                   int(std::lround(lossTo(Handicap::Heat, machine, workload) * 100)));
        }
    }
    const auto limited = std::ranges::find_if(
        machine.gpus, [](const Gpu& gpu) { return gpu.powerLimit && *gpu.powerLimit < gpu.part->as<Card>()->watts; });
    if (limited != machine.gpus.end()) {
        Phrase message(u"The %1 is held to %2.", limited->chip().name, *limited->powerLimit);
        appendCost(message, lossTo(Handicap::PowerLimits, machine, workload));
        if (workload.task == Task::Generate && estimate->job.split == Split::Layer && machine.gpus.size() > 1)
            message.append(u"Split by layer, the cards work in turn. A tensor split, prompts and training lose more.");
        report.add("power.limit-cost"_rule, Severity::Note, message, report.cardIds());
    }
    checkModelContext(report, estimate->job);
    checkSystemMemory(report, machine, *estimate);
    noteSmallBatch(report, machine, workload, *estimate);
    if (machine.cluster.nodes > 1 && anotherNodeSlows(machine, workload)) {
        report.add("lanes.slow-network"_rule, Severity::Warning,
                   {u"At %1 Gbit/s, the network takes more time than the cards of %2 machines save.",
                    machine.cluster.gigabits, machine.cluster.nodes});
    }
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/traffic.h"

#include <cmath>

namespace rigwright {
namespace {

using enum Constant;
using Path = Interconnect::Path;

// Measured copies reach 80 to 89 % of a link's rate within one socket, and about a fifth less between two.
constexpr double linkEfficiency = 0.82;
constexpr double socketEfficiency = 0.8;
constexpr double networkEfficiency = 0.95;

double seconds(double bytes, GigabytesPerSecond rate)
{
    return bytes / (rate.value * 1e9);
}

double networkSeconds(const Machine& machine, double bytes, double messages)
{
    const double latency = machine.cluster.fabric == Fabric::Ethernet ? 50e-6 : 5e-6;
    const double wire = transferSeconds(bytes, machine.cluster.gigabits) / networkEfficiency;
    const double copy = seconds(bytes, machine.gpus.front().linkRate * linkEfficiency);
    return messages * latency + (usesGpuDirect(machine) ? std::max(wire, copy) : wire + copy);
}

/// Gradients are exchanged while the backward pass still runs, and shards are fetched a layer ahead.
StepTime exchangeTime(const Machine& machine, const Job& job, const Constants& constants, double computing)
{
    constexpr double backwardShare = 2.0 / 3;
    const auto exposed = [&](double time) {
        return std::max(time * constants[Exposed], time - backwardShare * computing);
    };
    // Fetching the weights twice moves as much as summing them once; gradients then go only to their owners.
    const bool isSharded = job.split == Split::Sharded;
    const auto payload = [&](double gradientBytes) {
        const double gradients = job.trainedParameters() * gradientBytes;
        return isSharded ? job.weights.total() + gradients / 2 : gradients;
    };
    const int nodes = machine.cluster.nodes;
    const double local = payload(job.bytesPerNumber()) * ringTransfers(int(machine.gpus.size()));
    StepTime time;
    time[Bound::Link] = exposed(seconds(local, interconnectOf(machine, constants).rate));
    time[Bound::Overhead] = computing * constants[Straggling] * std::log2(machine.totalGpus());
    if (nodes > 1) {
        const double bytes = payload(machine.cluster.compressGradients ? 1 : job.bytesPerNumber());
        const double sending = networkSeconds(machine, bytes * ringTransfers(nodes), 2 * (nodes - 1));
        // The last layer's gradient is ready only when the backward pass ends, so some time always shows.
        constexpr double leastExposed = 0.2;
        time[Bound::Network] = std::max(sending * leastExposed, sending - backwardShare * computing);
    }
    return time;
}

/// Of all that passes from one layer to the next in a step.
double boundaryBytes(const Job& job)
{
    const Model& model = job.model();
    const double width = model.decoder ? model.decoder->width : model.activations / model.layers;
    return job.samples() * width * job.bytesPerNumber() * (job.decodes() ? 1 : job.passesPerStep());
}

/// Cards that share each layer must sum their results before the next can start.
double tensorSeconds(const Machine& machine, const Job& job, const Constants& constants)
{
    const Model& model = job.model();
    const int gpus = int(machine.gpus.size());
    const double sums = model.decoder ? 2.0 * model.layers : model.layers;
    double bytes = model.decoder ? sums * boundaryBytes(job) : 0;
    for (std::size_t i = 1; i < model.sizes.size(); ++i) {
        const LayerTraffic traffic = layerTraffic(model.sizes[i - 1], model.sizes[i], job.batch, gpus);
        bytes += std::min(traffic.byRows, traffic.byColumns) * job.bytesPerNumber();
    }
    const Interconnect links = interconnectOf(machine, constants);
    const double latency =
        constants[SyncTime] * std::log2(gpus) * (links.path == Path::NvLink ? 1 : constants[PcieSync]);
    return sums * job.passesPerStep() * latency + seconds(bytes * ringTransfers(gpus), links.rate);
}

double handOverSeconds(const Machine& machine, const Job& job, const Constants& constants)
{
    double time = 0;
    for (std::size_t i = 1; i < machine.gpus.size(); ++i) {
        const GigabytesPerSecond rate = std::min(machine.gpus[i - 1].linkRate, machine.gpus[i].linkRate);
        time += job.passesPerStep() * constants[HandOverTime] + seconds(boundaryBytes(job), rate * linkEfficiency);
    }
    return time * machine.cluster.nodes;
}

} // namespace

Interconnect interconnectOf(const Machine& machine, const Constants& constants)
{
    const Gpu& first = machine.gpus.front();
    const auto all = [&](auto holds) { return std::ranges::all_of(machine.gpus, holds); };
    if (machine.isJoinedByNvLink())
        return {Path::NvLink, first.chip().nvLink->rate / 2 * linkEfficiency};

    // Between peers a ring crosses an uplink once each way; through the host, every card's traffic does.
    const bool arePeers = all([&](const Gpu& gpu) { return gpu.peerToPeer && gpu.chip().name == first.chip().name; });
    const auto rateOf = arePeers ? &Gpu::linkRate : &Gpu::sharedRate;
    const Gpu& slowest = *std::ranges::min_element(machine.gpus, {}, rateOf);
    Interconnect links{.path = arePeers ? Path::PeerToPeer : Path::ThroughHost,
                       .rate = slowest.*rateOf * linkEfficiency,
                       .sharesUplink = slowest.*rateOf < slowest.linkRate,
                       .crossesSockets = !all([&](const Gpu& gpu) { return gpu.socket == first.socket; })};
    links.rate = links.rate * (links.crossesSockets ? socketEfficiency : 1);
    if (!arePeers) {
        // Every card beyond a pair also waits its turn at the host.
        const double crowding = std::max(std::log2(double(machine.gpus.size())) - 1, 0.0) * constants[HostCrowding];
        links.rate = {1 / ((1 + constants[HostCopy]) / links.rate.value + crowding)};
    }
    return links;
}

bool usesGpuDirect(const Machine& machine)
{
    return machine.cluster.gpuDirect &&
           std::ranges::none_of(machine.gpus, [](const Gpu& gpu) { return gpu.chip().line == ProductLine::Consumer; });
}

double transferSeconds(double bytes, double gigabits)
{
    return bytes * 8 / (gigabits * 1e9);
}

double ringTransfers(int members)
{
    return 2.0 * (members - 1) / members;
}

int allToAllTransfers(int nodes, int gpusPerNode)
{
    return gpusPerNode * gpusPerNode * (nodes - 1);
}

LayerTraffic layerTraffic(double inputs, double outputs, double batch, int gpus)
{
    return {.dataParallel = inputs * outputs,
            .byRows = batch * (outputs + inputs / gpus),
            .byColumns = batch * (outputs / gpus + inputs)};
}

StepTime trafficTime(const Machine& machine, const Job& job, const Constants& constants, double computing)
{
    StepTime time;
    if (job.split == Split::Independent)
        return time;
    if (!job.dividesModel())
        return exchangeTime(machine, job, constants, computing);
    time[Bound::Link] =
        job.split == Split::Tensor ? tensorSeconds(machine, job, constants) : handOverSeconds(machine, job, constants);
    time[Bound::Network] =
        (machine.cluster.nodes - 1) * networkSeconds(machine, boundaryBytes(job), job.passesPerStep());
    return time;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/memory.h"

#include <cmath>

namespace rigwright {
namespace {

constexpr double floatBytes = 4;

Gigabytes inGibibytes(double bytes)
{
    return {bytes / bytesPerGibibyte};
}

/// The compute buffer of llama.cpp: one layer's outputs or the logits, and the attention mask. A pipeline keeps four
/// copies of the inputs.
double scratchBytes(const Job& job)
{
    constexpr int mostLogitRows = 512;
    const Model& model = job.model();
    const Decoder& shape = *model.decoder;
    const double layer = job.microBatch * model.activations / model.layers;
    const double logits = double(std::min(job.microBatch, mostLogitRows)) * shape.vocabulary;
    const double inputs = (job.split == Split::Layer && !job.usesCpu() ? 4 : 1) * (job.context / 2.0 + shape.width);
    return floatBytes * (std::max(layer, logits) + job.microBatch * inputs);
}

double activationBytes(const Job& job, const Worker& worker)
{
    const Model& model = job.model();
    const Portion& portion = worker.portion;
    if (job.engine == Engine::LlamaCpp)
        return scratchBytes(job);

    const Constants& constants = worker.processor.constants;
    const double bytesPerSample = activationsOf(job, constants) * job.bytesPerNumber() * portion.slice;
    if (job.decodes()) {
        // One layer is live at a time, and is fullest while the prompt is read.
        const double tokens =
            std::clamp(double(job.batch) * job.context, double(job.batch), std::max<double>(job.microBatch, job.batch));
        return tokens * bytesPerSample / model.layers + floatBytes * job.batch * model.decoder->vocabulary;
    }
    const double samples = job.samples();
    const double all = samples * bytesPerSample;
    const double twoLayers = std::min(2.0 / model.layers, 1.0);
    if (!job.trains())
        return 2 * twoLayers * all; // Early layers are the widest.
    const double kept = all * constants[Constant::KeptActivations];
    if (!model.decoder)
        return kept * portion.layers * (job.checkpointing ? std::min(2 / std::sqrt(model.layers), 1.0) : 1);

    const double logits = samples * model.decoder->vocabulary * constants[Constant::LogitBytes] * portion.output;
    const double layerInputs = samples * model.layers * model.decoder->width * job.bytesPerNumber();
    return logits + (job.checkpointing ? layerInputs * portion.layers + kept * twoLayers : kept * portion.layers);
}

double weightBytes(const Job& job, const Portion& portion)
{
    const Weights& weights = job.weights;
    // llama.cpp looks embeddings up on the host. Tuning a quantised model widens what is not quantised to 32 bits.
    const double input = job.engine == Engine::LlamaCpp ? 0 : weights.input * portion.input;
    const double widening = tunesAdapters(job.task) && job.precision->isQuantised() ? 2 : 1;
    const double layers = weights.common + weights.experts;
    const double gathered = portion.stored < 1 ? 2 * layers / job.model().layers : 0; // This layer and the next.
    const double own = weights.common * portion.work() + weights.experts * portion.expertWork();
    return (own + (input + weights.output * portion.output) * widening) * portion.stored + gathered;
}

/// The weights that the engine never puts on a GPU. llama.cpp maps its file, so that look-up tables stay on the drive.
double hostWeightBytes(const Job& job)
{
    return job.engine == Engine::LlamaCpp ? job.weights.input : job.weights.aside;
}

double optimizerBytesPerParameter(const Job& job, const Constants& constants)
{
    if (job.task != Task::Train)
        return constants[Constant::AdapterBytes];
    const int moments = job.model().optimizer == Optimizer::Adam ? 2 : 1;
    const int masterCopies = job.bytesPerNumber() < floatBytes ? 1 : 0;
    return floatBytes * moments + masterCopies * (floatBytes + constants[Constant::CastBytes]);
}

} // namespace

double cacheBytes(const Job& job, double tokens, double (AttentionLayers::*count)(double) const)
{
    const Decoder& shape = *job.model().decoder;
    double bytes = shape.stateSize * floatBytes;
    for (const AttentionLayers& layers : shape.attention)
        bytes += layers.cacheWidth * (layers.*count)(tokens)*bitsOf(job.cache) / 8;
    return bytes;
}

double activationsOf(const Job& job, const Constants& constants)
{
    const Model& model = job.model();
    double queriesAndKeys = 0;
    if (model.decoder && factsOf(job.engine).withNormedHeads.contains(model.architecture)) {
        for (const AttentionLayers& layers : model.decoder->attention)
            queriesAndKeys += (layers.scoreWidth + layers.cacheWidth) / 2;
    }
    return model.activations + queriesAndKeys * constants[Constant::NormCopies];
}

double cacheShare(const Decoder& shape, const Portion& portion)
{
    return portion.layers * std::max(portion.slice, 1.0 / shape.cacheHeads);
}

CardMemory memoryOf(const Job& job, const Worker& worker)
{
    const auto& shape = job.model().decoder;
    const Constants& constants = worker.processor.constants;
    const Portion& portion = worker.portion;
    CardMemory memory;
    const EngineFacts& engine = factsOf(job.engine);
    memory.capacity = worker.gpu->capacity * engine.memoryShare;
    memory.layers = portion.layers;
    memory.reserved = worker.gpu->reserved;
    memory.weights = inGibibytes(weightBytes(job, portion));
    if (worker.gpu->chip().unified)
        memory.weights += inGibibytes(hostWeightBytes(job) * portion.input);
    memory.activations = inGibibytes(activationBytes(job, worker));
    memory.overhead = engine.runtime;
    if (job.decodes())
        memory.cache = inGibibytes(job.batch * cacheBytes(job, job.context) * cacheShare(*shape, portion));
    if (job.trains()) {
        const double trained = job.trainedParameters() * portion.work() * portion.stored;
        memory.gradients = inGibibytes(trained * job.bytesPerNumber());
        memory.optimizer = inGibibytes(trained * optimizerBytesPerParameter(job, constants));
        constexpr double mostWorkspace = 0.1; // Libraries take less of it on a small card.
        memory.overhead += std::min(Gigabytes{constants[Constant::TuningReserve]}, memory.capacity * mostWorkspace);
        // On a single card, a language model's gradients grow into the room that its activations give up.
        if (shape && job.split == Split::Independent) {
            const double growing = inGibibytes(trained * floatBytes).value;
            memory.activations = {std::hypot(memory.activations.value, growing) - growing};
        }
    }
    return memory;
}

Gigabytes offloadExcess(CardMemory& memory)
{
    Gigabytes moved;
    for (Gigabytes* part : {&memory.optimizer, &memory.gradients, &memory.weights}) {
        const Gigabytes amount = std::clamp(memory.spare() * -1, Gigabytes{}, *part);
        *part = *part - amount;
        moved += amount;
    }
    return moved;
}

Gigabytes hostMemoryOf(const Job& job, const Machine& machine, std::span<const Worker> workers)
{
    if (machine.isUnified())
        return {}; // The GPU's share holds it all.
    const bool isOneProcess = workers.empty() || (job.engine == Engine::LlamaCpp && job.dividesModel());
    const Weights& weights = job.weights;
    double bytes = hostWeightBytes(job);
    if (job.engine == Engine::LlamaCpp) {
        // Copies share the weights of the one file.
        const Portion onCpu = cpuPortionOf(job);
        const double cache = job.batch * cacheBytes(job, job.context);
        const double nodes = job.dividesModel() ? machine.cluster.nodes : 1;
        bytes += ((weights.common + cache) * onCpu.layers + weights.experts * onCpu.experts) / nodes;
        bytes += workers.empty() ? weights.output + scratchBytes(job) : 0;
    }
    for (const Worker& worker : workers)
        bytes += worker.offloaded;
    // Sharding with offload peaks while loading, at about the size of the 16-bit model.
    if (job.split == Split::Sharded && job.offload)
        bytes = std::max(bytes, 2 * job.model().parameters);
    return inGibibytes(bytes) + memoryOfProcess * (isOneProcess ? 1 : double(workers.size()));
}

} // namespace rigwright

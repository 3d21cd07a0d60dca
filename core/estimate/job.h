// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/estimate/machine.h"
#include "core/estimate/weights.h"

namespace rigwright {

inline constexpr int usualUsers = 8;

/// Of a workload that serves, over all machines.
inline int usersToServe(const Workload& workload)
{
    return workload.users.value_or(workload.batch.value_or(usualUsers));
}

/// A workload with every choice made.
struct Job {
    PartRef part;
    Task task = Task::Generate;
    const Precision* precision = nullptr;
    Engine engine = Engine::LlamaCpp;
    Split split = Split::Independent; ///< Within one copy, where several serve.
    int context = 1;
    int tokens = 1;
    int prompt = 1; ///< Read before the reply starts, or else the same as `tokens`.
    int batch = 1;
    int users = 1;  ///< Served by all copies together.
    int copies = 1; ///< That serve, each on its own machine or group of cards.
    int rank = 1;
    CacheType cache = CacheType::F16;
    int microBatch = 1;
    bool checkpointing = false;
    bool offload = false;
    // What llama.cpp leaves to the CPU, from the first layer on.
    int cpuExperts = 0; ///< Layers whose experts stay in system memory.
    int cpuLayers = 0;  ///< Whole layers.
    Weights weights;

    const Model& model() const { return *part->as<Model>(); }
    bool trains() const { return rigwright::trains(task); }
    bool writes() const { return task == Task::Generate || task == Task::Serve; }
    /// Whether a language model writes or reads text, with a cache.
    bool decodes() const { return writes() || task == Task::Prompt; }
    /// Whether the cards hold one copy of the model between them, and work on one batch.
    bool dividesModel() const { return split == Split::Layer || split == Split::Tensor; }
    bool usesCpu() const { return cpuExperts > 0 || cpuLayers > 0; }
    bool hasExperts() const { return model().hasExperts(); }
    bool isExperimental() const { return engine == Engine::LlamaCpp && split == Split::Tensor; }
    bool isPastModelContext() const;

    /// What a step works on, in the samples that the model's figures are given for.
    double samples() const;
    /// What a step finishes, in the model's unit.
    double unitsPerStep() const;
    /// The tokens that pass through a language model together.
    double tokensPerPass() const;
    /// How often a step goes through the weights. Training goes forward and back.
    double passesPerStep() const;
    /// Of an activation or a gradient.
    double bytesPerNumber() const { return precision->bits > 16 ? 4 : 2; }
    double trainedParameters() const;
    /// Of a job that writes: the same set-up reading one user's prompt.
    Job reading() const;
};

/// Fills in the defaults, with an engine that runs the job, and refuses what the chosen engine would refuse.
Result<Job> makeJob(const Machine& machine, const Workload& workload);

} // namespace rigwright

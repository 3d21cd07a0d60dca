// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/job.h"

#include "core/estimate/grades.h"
#include "core/estimate/refusal.h"

#include <bit>

namespace rigwright {
namespace {

constexpr int usualChatContext = 4096;
constexpr int usualTrainingContext = 2048;
constexpr int usualReply = 1024;
constexpr int usualPrompt = 2048;
constexpr int usualRank = 64;

Result<Task> taskFor(const Workload& workload)
{
    const Model& model = *workload.model->as<Model>();
    if (model.decoder)
        return workload.task == Task::Infer ? Task::Prompt : workload.task;
    if (workload.task == Task::Generate && model.family == ModelFamily::Diffusion)
        return Task::Infer;
    if (workload.task == Task::Generate || workload.task == Task::Prompt || workload.task == Task::Serve)
        return failure(u"%1 is not a language model: its tasks are infer and train."_s.arg(workload.model->name()));
    return workload.task;
}

/// From the one that most people would use.
std::array<Engine, 4> usualEngines(const Job& job, const Workload& workload)
{
    using enum Engine;
    if (!job.decodes() || (workload.precision && workload.precision->encoding == Encoding::Nf4))
        return {PyTorch, Vllm, LlamaCpp, Mlx};
    const bool serves = job.task == Task::Serve || job.batch > 1 || workload.split == Split::Tensor;
    if (serves && !job.offload)
        return {Vllm, LlamaCpp, Mlx, PyTorch};
    return {LlamaCpp, Vllm, Mlx, PyTorch};
}

const Precision* precisionFor(const Job& job, const Precision* chosen)
{
    static const Precision* const fp16 = findPrecision(u"FP16");
    if (job.task == Task::Qlora && !(chosen && chosen->isQuantised()))
        return precisionOf(Grade::Four, Engine::PyTorch);
    if (chosen)
        return chosen;
    const Precision* usual = job.model().usualPrecision;
    if (usual && loads(job.engine, *usual) && !(job.trains() && usual->isQuantised()))
        return usual;
    if (job.engine == Engine::LlamaCpp || job.engine == Engine::Mlx)
        return precisionOf(Grade::Four, job.engine);
    return job.model().decoder ? precisionOf(Grade::Sixteen, job.engine) : fp16;
}

void chooseLengths(Job& job, const Workload& workload)
{
    const Model& model = job.model();
    if (!model.decoder) {
        job.context = job.tokens = job.prompt = model.sequence ? workload.context.value_or(*model.sequence) : 1;
        return;
    }
    const int usual = std::min(job.trains() ? usualTrainingContext : usualChatContext,
                               model.decoder->longestContext.value_or(mostTokens));
    if (!job.writes()) {
        job.context = workload.context.value_or(job.trains() ? usual : workload.prompt.value_or(usual));
        job.tokens = job.prompt = job.trains() ? job.context : workload.tokens.value_or(job.context);
        return;
    }
    const int reply = workload.tokens.value_or(usualReply);
    const int request = workload.prompt.value_or(usualPrompt) + reply;
    const bool serves = job.task == Task::Serve;
    job.context = workload.context.value_or(serves ? request : std::max(usual, workload.prompt ? request : 0));
    job.tokens = workload.tokens.value_or(
        !workload.context ? std::min(reply, job.context)
                          : std::min(serves ? std::max(job.context / 2, 1) : job.context, usualReply));
    // One user who asks for a context means to fill it.
    const int room = std::max(job.context - job.tokens, 1);
    job.prompt = workload.prompt.value_or(workload.context && !serves ? room : std::min(usualPrompt, room));
}

/// Practitioners give a card about 16,000 tokens a step, in at most eight sequences.
int usualBatch(const Job& job)
{
    constexpr int tokensPerStep = 16'384;
    constexpr int mostSequences = 8;
    if (!job.trains() || !job.model().decoder)
        return job.model().usualBatch;
    return int(std::bit_floor(unsigned(std::clamp(tokensPerStep / std::max(job.context, 1), 1, mostSequences))));
}

Split usualSplit(const Job& job, int gpus)
{
    if (job.trains())
        return Split::Data;
    if (!job.decodes())
        return Split::Independent;
    return job.engine == Engine::Vllm && splitsByTensor(job, gpus) ? Split::Tensor : Split::Layer;
}

/// Makes the choices that depend on the engine.
void useEngine(Job& job, Engine engine, const Machine& machine, const Workload& workload)
{
    job.engine = engine;
    job.precision = precisionFor(job, workload.precision);
    job.microBatch = workload.microBatch.value_or(factsOf(engine).microBatch.value_or(mostMicroBatch));
    job.split = machine.totalGpus() <= 1 ? Split::Independent
                                         : workload.split.value_or(usualSplit(job, int(machine.gpus.size())));
    if (job.split == Split::Data && !job.trains())
        job.split = Split::Independent;
}

/// The job with the first engine that would start it.
std::optional<Job> withEngineThatRuns(Job job, const Machine& machine, const Workload& workload)
{
    for (const Engine engine : usualEngines(job, workload)) {
        if (workload.engine.value_or(engine) != engine)
            continue;
        useEngine(job, engine, machine, workload);
        if (refusalOf(job, machine).isEmpty())
            return job;
    }
    return {};
}

/// The reason, and the nearest set-up that would start: the user's choices are given up one after another.
QString refusalText(Job job, const Machine& machine, Workload workload)
{
    const std::array candidates = usualEngines(job, workload);
    const auto loader = std::ranges::find_if(
        candidates, [&](Engine engine) { return !workload.precision || loads(engine, *workload.precision); });
    useEngine(job, workload.engine.value_or(job.decodes() ? *loader : Engine::PyTorch), machine, workload);
    Phrase reason = refusalOf(job, machine);
    const std::array<void (*)(Workload&), 4> concessions{
        [](Workload& w) { w.split.reset(); }, [](Workload& w) { w.engine.reset(); },
        [](Workload& w) { w.precision = nullptr; }, [](Workload& w) { w.cache.reset(); }};
    for (const auto concede : concessions) {
        concede(workload);
        job.cache = workload.cache.value_or(CacheType::F16);
        if (const auto other = withEngineThatRuns(job, machine, workload)) {
            reason.append(u"What would work: %1 with %2 weights%3.", factsOf(other->engine).title,
                          other->precision->name.toString(),
                          other->dividesModel() ? u", split by "_s + splits(other->split) : QString());
            break;
        }
    }
    return reason.text();
}

/// False for what is not a number.
bool isWithin(double value, double least, double most)
{
    return value >= least && value <= most;
}

QString faultOf(const Machine& machine)
{
    if (machine.gpus.empty() && !(machine.host.cores && machine.host.memory))
        return u"There is no GPU to run the job on, nor a known CPU with its memory."_s;
    if (machine.cluster.nodes < 1 || machine.cluster.nodes > mostNodes)
        return u"A cluster has 1 to %1 nodes, not %2."_s.arg(mostNodes).arg(formatNumber(machine.cluster.nodes));
    if (!isWithin(machine.cluster.gigabits, 0.001, 100'000))
        return u"The network's speed must be from 0.001 to 100,000 Gbit/s."_s;
    for (const Gpu& gpu : machine.gpus) {
        const Chip* chip = gpu.part ? gpu.part->chip() : nullptr;
        if (!chip || chip->bandwidth.value <= 0 || (chip->teraOps.fp32 <= 0 && chip->teraOps.bf16.value_or(0) <= 0) ||
            std::min(gpu.sharedRate, gpu.linkRate).value <= 0)
            return u"The speed of a GPU or of its link is not known."_s;
        if (gpu.powerLimit && !isWithin(gpu.powerLimit->value, 1, 10'000))
            return u"A power limit must be from 1 to 10,000 W."_s;
        if (!isWithin(gpu.reserved.value, 0, chip->memory.value))
            return u"The reserved memory of the %1 must be from 0 to %2."_s.arg(chip->name, format(chip->memory));
    }
    return {};
}

QString faultOf(const Job& job)
{
    if (!isWithin(job.context, 1, mostTokens) || !isWithin(job.batch, 1, mostBatch) || !isWithin(job.rank, 1, mostRank))
        return u"The context, the batch and the rank must be at least 1, and of a size that exists."_s;
    if (!isWithin(job.tokens, 1, job.context) || !isWithin(job.prompt, 1, job.context))
        return u"The tokens to write or read must be from 1 to the context, %1."_s.arg(formatNumber(job.context));
    if (job.task == Task::Serve && job.prompt > 1 && job.prompt + job.tokens > job.context) {
        return u"A prompt of %1 tokens and a reply of %2 need a context of at least %3."_s.arg(
            formatNumber(job.prompt), formatNumber(job.tokens), formatNumber(job.prompt + job.tokens));
    }
    if (job.cpuExperts > 0 && !job.hasExperts())
        return u"%1 has no experts to leave in system memory; offload moves whole layers."_s.arg(job.part->name());
    return {};
}

} // namespace

bool Job::isPastModelContext() const
{
    return model().decoder && context > model().decoder->longestContext.value_or(mostTokens);
}

Job Job::reading() const
{
    Job job = *this;
    job.task = Task::Prompt;
    job.batch = 1;
    job.context = job.tokens = prompt;
    return job;
}

double Job::samples() const
{
    if (decodes())
        return double(batch) * tokens;
    return double(batch) * context / model().sequence.value_or(1);
}

double Job::unitsPerStep() const
{
    // A model that counts tokens finishes more in a longer sequence; one that counts sequences does not.
    const double units = model().unitsPerSample;
    return model().decoder || units > 1 ? samples() * units : batch;
}

double Job::tokensPerPass() const
{
    return writes() ? batch : trains() ? samples() : std::min(samples(), double(microBatch));
}

double Job::passesPerStep() const
{
    return decodes() ? samples() / tokensPerPass() : trains() ? 2 : model().passes;
}

double Job::trainedParameters() const
{
    if (task == Task::Train)
        return model().parameters;
    // Where the matrices are not known, they are taken to be square and about 2,000 wide.
    constexpr double adapterShareOfRank = 0.001;
    const auto& shape = model().decoder;
    return trains() ? rank * (shape ? shape->adapterWidth : model().parameters * adapterShareOfRank) : 0;
}

Result<Job> makeJob(const Machine& machine, const Workload& workload)
{
    if (!workload.model || !workload.model->as<Model>())
        return failure(u"The workload has no model."_s);
    if (const QString fault = faultOf(machine); !fault.isEmpty())
        return failure(fault);
    const auto task = taskFor(workload);
    if (!task)
        return failure(task.error());

    Job job{.part = workload.model, .task = *task};
    const Model& model = job.model();
    chooseLengths(job, workload);
    job.batch = workload.batch.value_or(usualBatch(job));
    if (job.task == Task::Serve)
        job.batch = job.users = usersToServe(workload);
    job.rank = workload.rank.value_or(usualRank);
    job.checkpointing = job.trains() && workload.checkpointing.value_or(model.decoder.has_value());
    const bool hasTwoTiers = !machine.gpus.empty() && !machine.isUnified();
    if (job.decodes()) {
        job.cache = workload.cache.value_or(CacheType::F16);
        job.cpuExperts = hasTwoTiers ? workload.cpuExperts.value_or(0) : 0;
    }
    job.offload = hasTwoTiers && (workload.offload.value_or(false) || job.cpuExperts > 0);
    if (const QString fault = faultOf(job); !fault.isEmpty())
        return failure(fault);

    auto running = withEngineThatRuns(job, machine, workload);
    if (!running)
        return failure(refusalText(job, machine, workload));
    running->weights = weightsOf(model, *running->precision, running->engine, job.task);
    if (model.decoder)
        running->cpuExperts = std::min(job.cpuExperts, model.decoder->experts.layers);
    if (machine.gpus.empty())
        running->cpuLayers = model.layers;
    return *running;
}

} // namespace rigwright

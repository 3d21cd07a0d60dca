// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/commandline.h"

#include <QRegularExpression>

#include <cmath>

namespace rigwright {
namespace {

/// Words for a POSIX shell.
class CommandLine {
public:
    explicit CommandLine(QString start) : m_text(std::move(start)) {}

    CommandLine& add(QString word)
    {
        static const QRegularExpression plain(uR"(\A[\w.,:/=+-]+\z)"_s);
        m_text += u' ' + (plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', uR"('\'')"_s) + u'\'');
        return *this;
    }
    CommandLine& add(const QString& option, const QString& value) { return add(option).add(value); }
    CommandLine& add(const QString& option, qint64 value) { return add(option, QString::number(value)); }

    const QString& text() const { return m_text; }

private:
    QString m_text;
};

/// It starts with a dot, so that no name is taken for an option or a repository.
QString localPath(const Job& job, const QString& suffix)
{
    return u"./%1-%2"_s.arg(job.part->name().simplified().replace(u' ', u'-').replace(u'/', u'-'), suffix);
}

bool isRepository(const QString& name)
{
    static const QRegularExpression form(uR"(\A\w[\w.-]*/[\w.-]+\z)"_s);
    return form.match(name).hasMatch();
}

bool isAsPublished(const Job& job)
{
    const Precision* published = job.model().publishedQuantisation();
    return published ? job.precision == published : !job.precision->isQuantised();
}

/// The GPUs of one node that work on one copy of the model.
int gpusPerCopy(const Estimate& result)
{
    return result.job.dividesModel()
               ? int(result.cards.size()) * result.nodes / std::max(result.job.copies, result.nodes)
               : 1;
}

bool spansNodes(const Estimate& result)
{
    return result.nodes > 1 && result.job.dividesModel() && result.job.copies == 1;
}

void addGguf(CommandLine& line, const Job& job)
{
    QString type = job.precision->name.toString().replace(u"FP16"_s, u"F16"_s).replace(u"FP32"_s, u"F32"_s);
    if (type.endsWith(u"_XL"))
        type.prepend(u"UD-");
    if (isRepository(job.model().ggufRepository))
        line.add(u"-hf"_s, job.model().ggufRepository + u':' + type);
    else
        line.add(u"--model"_s, localPath(job, type + u".gguf"_s));
}

/// llama.cpp counts blocks from the first, with or without experts, and the output layer as one more.
void addPlacement(CommandLine& line, const Estimate& result, const Machine& machine)
{
    constexpr int allLayers = 999;
    const Job& job = result.job;
    const int layers = job.model().layers;
    const int expertLayers = job.model().decoder->experts.layers;
    const bool hasOwnBlocks = factsOf(job.engine).withExpertBlocks.contains(job.model().architecture);
    const int blocks = layers + (hasOwnBlocks ? expertLayers : 0);
    const auto inBlocks = [&](double share) { return qint64(std::ceil(share * blocks - 1e-6)); };
    const qint64 onCards = job.cpuLayers == 0 ? allLayers : blocks - inBlocks(double(job.cpuLayers) / layers) + 1;
    line.add(u"--n-gpu-layers"_s, machine.gpus.empty() ? 0 : onCards);
    if (job.cpuExperts > 0 && job.cpuExperts == expertLayers)
        line.add(u"--cpu-moe"_s);
    else if (job.cpuExperts > 0)
        line.add(u"--n-cpu-moe"_s, hasOwnBlocks ? inBlocks(double(job.cpuExperts) / expertLayers)
                                                : layers - expertLayers + job.cpuExperts);
    if (job.dividesModel())
        line.add(u"--split-mode"_s, splits(job.split));
    if (job.split == Split::Layer && !spansNodes(result)) {
        QStringList shares;
        for (int i = 0; i < gpusPerCopy(result); ++i)
            shares << QString::number(inBlocks(result.cards[i].layers) + (i + 1 == gpusPerCopy(result) ? 1 : 0));
        line.add(u"--tensor-split"_s, shares.join(u','));
    }
    if (job.usesCpu() && machine.host.sockets > 1)
        line.add(u"--numa"_s, u"distribute"_s);
}

QString llamaCommand(const Estimate& result, const Machine& machine)
{
    constexpr int usualLogicalBatch = 2048;
    constexpr int firstPort = 8080;
    const Job& job = result.job;
    CommandLine line(u"llama-server"_s);
    addGguf(line, job);
    line.add(u"--ctx-size"_s, qint64(job.context) * job.batch)
        .add(u"--parallel"_s, job.batch)
        .add(u"--flash-attn"_s, u"on"_s);
    addPlacement(line, result, machine);
    if (job.cache != CacheType::F16)
        line.add(u"--cache-type-k"_s, cacheTypes(job.cache)).add(u"--cache-type-v"_s, cacheTypes(job.cache));
    if (job.microBatch != factsOf(job.engine).microBatch)
        line.add(u"--ubatch-size"_s, job.microBatch)
            .add(u"--batch-size"_s, std::max(job.microBatch, usualLogicalBatch));
    if (spansNodes(result)) {
        QStringList others;
        for (int node = 2; node <= result.nodes; ++node)
            others << u"node%1:50052"_s.arg(node);
        line.add(u"--rpc"_s, others.join(u','));
    }
    const int size = gpusPerCopy(result);
    if (std::ssize(machine.gpus) <= size)
        return line.text();

    // Each copy is a server of its own.
    QStringList servers;
    for (int first = 0; first < std::ssize(machine.gpus); first += size) {
        const QString& maker = machine.gpus[first].chip().maker;
        const QString backEnd = maker == u"NVIDIA" ? u"CUDA"_s : maker == u"AMD" ? u"ROCm"_s : u"Vulkan"_s;
        QStringList devices;
        for (int i = first; i < first + size; ++i)
            devices << backEnd + QString::number(i);
        servers << CommandLine(line)
                       .add(u"--device"_s, devices.join(u','))
                       .add(u"--port"_s, firstPort + servers.size())
                       .text();
    }
    return servers.join(u" & ");
}

QString vllmCommand(const Estimate& result, const Machine& machine)
{
    constexpr int fp8Block = 128;
    const Job& job = result.job;
    const Encoding encoding = job.precision->encoding;
    // vLLM turns 16-bit weights into FP8 as it loads them.
    const bool converts = encoding == Encoding::Fp8 && !job.model().publishedQuantisation();
    const bool downloads = isRepository(job.model().repository) && (isAsPublished(job) || converts);
    CommandLine line(u"vllm serve"_s);
    line.add(downloads ? job.model().repository : localPath(job, job.precision->name.toString()));
    if (downloads && converts)
        line.add(u"--quantization"_s, u"fp8"_s);
    if (encoding == Encoding::Fp16 || job.precision->bits > 16)
        line.add(u"--dtype"_s, encoding == Encoding::Fp16 ? u"float16"_s : u"float32"_s);
    line.add(u"--max-model-len"_s, job.context).add(u"--max-num-seqs"_s, job.batch);
    const int size = gpusPerCopy(result);
    const int stages = (job.split == Split::Layer ? size : 1) * (spansNodes(result) ? result.nodes : 1);
    if (job.split == Split::Tensor && size > 1)
        line.add(u"--tensor-parallel-size"_s, size);
    if (stages > 1)
        line.add(u"--pipeline-parallel-size"_s, stages);
    if (spansNodes(result))
        line.add(u"--distributed-executor-backend"_s, u"ray"_s);
    if (const qint64 copies = std::ssize(machine.gpus) / size; copies > 1)
        line.add(u"--data-parallel-size"_s, copies);
    if (job.split == Split::Tensor && encoding == Encoding::Fp8 &&
        job.model().decoder->experts.width % (fp8Block * size) != 0)
        line.add(u"--enable-expert-parallel"_s);
    if (job.cache != CacheType::F16)
        line.add(u"--kv-cache-dtype"_s, cacheTypes(job.cache));
    if (job.microBatch != factsOf(job.engine).microBatch)
        line.add(u"--max-num-batched-tokens"_s, job.microBatch);
    if (result.pace.step[Bound::Offload] > 0) {
        const double held = result.fullestCard().weights.value;
        line.add(u"--cpu-offload-gb"_s, qint64(std::ceil(result.weightsFile().value / size - held)));
    }
    return line.text();
}

QString mlxCommand(const Job& job)
{
    CommandLine line(u"mlx_lm.server"_s);
    const bool downloads = isRepository(job.model().repository) && isAsPublished(job);
    const QString suffix = job.precision->encoding == Encoding::Mlx ? u"%1bit"_s.arg(int(job.precision->bits))
                                                                    : job.precision->name.toString();
    line.add(u"--model"_s, downloads ? job.model().repository : localPath(job, suffix));
    if (job.batch > 1)
        line.add(u"--decode-concurrency"_s, job.batch);
    if (job.microBatch != factsOf(job.engine).microBatch)
        line.add(u"--prefill-step-size"_s, job.microBatch);
    return line.text();
}

} // namespace

std::optional<QString> commandOf(const Estimate& result, const Machine& machine)
{
    switch (result.job.engine) {
    case Engine::LlamaCpp:
        return llamaCommand(result, machine);
    case Engine::Vllm:
        return vllmCommand(result, machine);
    case Engine::Mlx:
        return mlxCommand(result.job);
    case Engine::PyTorch:
        break;
    }
    return {};
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "tools/fit/collector.h"

#include <QRegularExpression>

// Rows on language models that write and read text.
namespace rigwright::fit {
namespace {

/// SGLang and ik_llama.cpp are close kin of engines that are estimated.
QString engineOf(const Row& row)
{
    return row[u"engine"_s].section(u' ', 0, 0).replace(u"SGLang"_s, u"vllm"_s).remove(u"ik_"_s);
}

std::optional<Run> inferenceRun(Collector& collector, const Row& row)
{
    static const QRegularExpression microBatch(uR"(micro-batch (\d+))"_s);
    const auto engine = engines.parse(engineOf(row));
    if (!engine)
        return {};
    const bool isLlama = engine == Engine::LlamaCpp;
    QString size = row[u"ubatch"_s] + microBatch.match(row[u"note"_s]).captured(1);
    if (size.isEmpty() && isLlama)
        size = u"512"_s;
    auto run =
        collector.runOf(row, row[u"model"_s],
                        {{u"task"_s, row[u"phase"_s]},
                         {u"engine"_s, engines(*engine)},
                         {u"precision"_s, row[u"quant"_s]},
                         {u"context"_s, row[u"context"_s]},
                         {u"tokens"_s, QString::number(row[u"context"_s].toInt() - row[u"start_tokens"_s].toInt())},
                         {u"batch"_s, row[u"batch"_s]},
                         {u"micro-batch"_s, size},
                         {u"cache"_s, !hasFlag(row, u"kv_8bit"_s) ? QString()
                                      : isLlama                   ? u"q8_0"_s
                                                                  : u"fp8"_s},
                         {u"cpu-experts"_s, row[u"cpu_moe_layers"_s]},
                         {u"split"_s, row[u"split"_s] == u"none" ? QString() : row[u"split"_s]}});
    if (!run || !run->workload.model->as<Model>()->decoder)
        return {};
    // Where a patched driver offered direct transfers, llama.cpp was no faster than through the host.
    for (Gpu& gpu : run->machine.gpus)
        gpu.peerToPeer &= !isLlama || gpu.chip().line != ProductLine::Consumer;
    return run;
}

QString inferenceGroup(const Run& run)
{
    const Workload& workload = run.workload;
    const bool isPrompt = workload.task == Task::Prompt;
    const bool isSplit = run.machine.gpus.size() > 1;
    if (run.machine.isUnified())
        return isPrompt ? u"unified memory, prompt"_s : u"unified memory, generate"_s;
    if (workload.engine == Engine::Vllm)
        return isPrompt ? u"vLLM, prompt"_s : workload.batch > 1 ? u"vLLM, many users"_s : u"vLLM, one user"_s;
    if (isPrompt)
        return isSplit ? u"prompt, several cards"_s : u"prompt, one card"_s;
    if (isSplit)
        return u"generate, several cards"_s;
    return workload.model->as<Model>()->hasExperts() ? u"generate with experts"_s : u"generate, one card"_s;
}

/// Flash attention is the default. Without it only short contexts are comparable, and prompts only as ratios.
bool comparesWithoutFlashAttention(Collector& collector, const Rows& rows, const Row& row, Observation& seen)
{
    constexpr int longestComparable = 1024;
    const Run& run = seen.run;
    const bool isSplit = run.machine.gpus.size() > 1;
    const QString same = u"source gpu model quant phase context"_s;
    if (run.workload.context > longestComparable || twinOf(rows, row, same, u"flash_attn"_s, u"1"_s))
        return false;
    seen.group += u", builds without flash attention"_s;
    seen.weight = 0.3; // Those builds are older and slower.
    if (run.workload.task != Task::Prompt) {
        seen.suite = isSplit ? u"old layer split "_s + row[u"model"_s] : u"old generation"_s;
        return true;
    }
    if (!isSplit) {
        seen.suite = u"old prompts"_s;
        return !run.workload.precision || !run.workload.precision->isQuantised(); // Those had other kernels.
    }
    const Row* alone = twinOf(rows, row, same, u"count"_s, u"1"_s);
    seen.baseline = alone ? inferenceRun(collector, *alone) : std::nullopt;
    seen.value /= alone ? (*alone)[u"tokens_per_s"_s].toDouble() : 1;
    return seen.baseline.has_value();
}

} // namespace

void readInference(Collector& collector, const Rows& rows, const Row& row)
{
    if (hasFlag(row, u"outlier eager replicas speculative"_s) || row[u"quant"_s].isEmpty())
        return;
    const auto run = inferenceRun(collector, row);
    if (!run)
        return;
    // The estimates are for a maker's own back end, except where Vulkan is as usual and does not trail it.
    const Chip& chip = run->machine.gpus.front().chip();
    const bool isVulkan = row[u"engine"_s].endsWith(u"Vulkan");
    const bool suitsVulkan = chip.maker == u"Intel" || (chip.unified && run->workload.precision->isQuantised());
    if ((isVulkan && !suitsVulkan) || (hasFlag(row, u"old_software"_s) && !chip.unified) ||
        (chip.unified && row[u"flash_attn"_s] == u"0"))
        return;
    // A server that cannot hold all its requests queues them, and runs a smaller batch than the row says.
    if (hasFlag(row, u"serving"_s) && !speedOf(run->machine, run->workload))
        return;

    Observation seen{.group = inferenceGroup(*run), .run = *run, .value = row[u"tokens_per_s"_s].toDouble()};
    if (hasFlag(row, u"includes_prefill"_s))
        seen.measure = Measure::RateWithPrompt;
    if (hasFlag(row, u"old_software settings_unstated"_s))
        seen.weight = 0.5;
    if (hasFlag(row, u"old_software"_s) && run->workload.task == Task::Prompt)
        seen.suite = u"old Metal prompts"_s;
    if (row[u"software"_s].startsWith(u"vLLM 0.6")) {
        seen.group += u", version 0.6"_s;
        seen.suite = u"vLLM 0.6 "_s + row[u"model"_s]; // Its fixed costs were far higher.
        seen.weight = 0.5;
    }
    if (row[u"flash_attn"_s] != u"0" || isVulkan || comparesWithoutFlashAttention(collector, rows, row, seen))
        collector.add(row, std::move(seen));
}

void readOffload(Collector& collector, const Rows&, const Row& row)
{
    const bool isCpuAlone = row[u"kind"_s] == u"cpu_only";
    const bool isPrompt = row[u"phase"_s] == u"prompt";
    auto run = hasFlag(row, u"outlier vendor"_s) ? std::nullopt : inferenceRun(collector, row);
    // Generation follows the memory, so its speed must be known.
    if (!run || (!isCpuAlone && !run->workload.cpuExperts) ||
        (row[u"memory_mts"_s].isEmpty() && !isPrompt && !isCpuAlone))
        return;
    if (!row[u"cpu"_s].isEmpty()) {
        const QString modules = row[u"modules"_s].isEmpty() ? row[u"channels"_s] : row[u"modules"_s];
        // Without a number of modules, a total that fills any server's channels evenly.
        const QString memory = modules.isEmpty() ? u"768 GB"_s : modules + u"x 256 GB"_s;
        const auto host = collector.hostOf(u"CPU: %1x %2\nMemory: %3 %4-%5"_s.arg(
            row[u"sockets"_s], row[u"cpu"_s], memory, row[u"memory_type"_s], row[u"memory_mts"_s]));
        if (!host)
            return;
        run->machine.host = *host;
    }
    Observation seen{.group = (isCpuAlone ? u"CPU alone, "_s : u"offload, "_s) + row[u"phase"_s],
                     .run = *run,
                     .value = row[u"tokens_per_s"_s].toDouble()};
    // ik_llama.cpp has faster kernels for the CPU, and also uses them for all but large micro-batches.
    constexpr int leastUploaded = 2048;
    if (row[u"engine"_s].startsWith(u"ik_") && isPrompt && (isCpuAlone || run->workload.microBatch < leastUploaded))
        return;
    collector.add(row, std::move(seen));
}

void readWatts(Collector& collector, const Rows&, const Row& row)
{
    if (row[u"what"_s] != u"cards_mean" || row[u"load"_s] == u"idle" ||
        hasFlag(row, u"includes_idle_cards speculative"_s))
        return;
    Row job = row;
    job[u"phase"_s] = row[u"load"_s] == u"prompt" ? u"prompt"_s : u"generate"_s;
    job[u"context"_s] = u"1024"_s;
    if (const auto run = inferenceRun(collector, job)) {
        collector.add(row, {.group = u"watts of the cards"_s,
                            .run = *run,
                            .measure = Measure::CardWatts,
                            .value = row[u"measured_w"_s].toDouble()});
    }
}

} // namespace rigwright::fit

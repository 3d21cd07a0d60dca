// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/workloadoptions.h"

#include "core/formats/modelconfig.h"

namespace rigwright::cli {
namespace {

/// Each is named as its setting is.
QList<QCommandLineOption> settingOptions()
{
    return {
        {u"task"_s, u"The job: %1."_s.arg(tasks.list().join(u", ")), u"TASK"_s},
        {u"precision"_s, u"fp32, tf32, fp16, bf16, fp8, int8, nf4, AWQ, GPTQ, MXFP4, mlx-4, or a GGUF type."_s,
         u"NAME"_s},
        {u"context"_s, u"The context length in tokens, such as 8192 or 64K."_s, u"N"_s},
        {u"tokens"_s, u"How many tokens at the end of the context are generated or read."_s, u"N"_s},
        {u"batch"_s, u"The batch size, for each copy of the model."_s, u"N"_s},
        {u"engine"_s, u"The software that runs it: %1."_s.arg(engines.list().join(u", ")), u"NAME"_s},
        {u"split"_s, u"How the GPUs share it: %1."_s.arg(splits.list().join(u", ")), u"NAME"_s},
        {u"checkpointing"_s, u"Recompute activations instead of holding them."_s, u"on|off"_s},
        {u"offload"_s, u"Keep in system memory what the cards cannot hold."_s, u"on|off"_s},
        {u"cpu-experts"_s, u"Layers whose experts stay in system memory; by default the fewest that fit."_s, u"N"_s},
        {u"users"_s, u"How many users are served at once, over all machines."_s, u"N"_s},
        {u"prompt"_s, u"The length of a prompt in tokens."_s, u"N"_s},
        {u"cache"_s, u"The KV cache’s type: %1."_s.arg(cacheTypes.list().join(u", ")), u"TYPE"_s},
        {u"micro-batch"_s, u"Tokens of a prompt that are read together; by default the best that fits."_s, u"N"_s},
        {u"total"_s, u"The tokens or images of a whole run, such as 200M."_s, u"AMOUNT"_s},
        {u"rank"_s, u"The rank of the adapters in lora and qlora."_s, u"N"_s}};
}

} // namespace

QList<QCommandLineOption> workloadOptions()
{
    const QCommandLineOption model(u"model"_s, u"A model’s name, a config.json, or layer sizes such as 9000x4000x32."_s,
                                   u"MODEL"_s);
    return QList{model} + settingOptions();
}

Result<Workload> readWorkload(const Call& call, const std::optional<Workload>& saved)
{
    const bool namesModel = call.options.isSet(u"model"_s);
    if (!namesModel && !saved)
        return failure(u"no model is given: add --model"_s);
    WorkloadSettings settings = namesModel ? WorkloadSettings() : settingsOf(*saved);
    settings.insert(call.settingsFrom(settingOptions()));
    const auto model = namesModel ? modelNamed(call.catalog, call.options.value(u"model"_s)) : saved->model;
    return model.and_then([&](const PartRef& part) { return makeWorkload(part, settings); });
}

QCommandLineOption alsoOption()
{
    return {u"also"_s, u"Add a workload and its share of the time: “model=Qwen3-8B; task=lora; share=0.3”."_s,
            u"WORKLOAD"_s};
}

} // namespace rigwright::cli

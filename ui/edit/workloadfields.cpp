// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/edit/workloadfields.h"

#include "core/estimate/job.h"

namespace rigwright::ui {
namespace {

WorkloadField numberField(const QString& key, const QString& label, const QString& help, const QString& usual)
{
    return {.key = key, .label = label, .help = help, .values = usual.split(u' '), .isNumber = true};
}

WorkloadField seldomSet(WorkloadField field)
{
    field.isSeldomSet = true;
    return field;
}

QStringList precisionNames()
{
    QStringList names;
    for (const Precision& precision : precisions())
        names << precision.name.toString();
    return names;
}

QStringList engineTitles()
{
    QStringList titles;
    for (const QString& engine : engines.list())
        titles << factsOf(*engines.parse(engine)).title;
    return titles;
}

} // namespace

const std::vector<WorkloadField>& workloadFields()
{
    static const std::vector<WorkloadField> fields{
        {u"task"_s,
         u"&Task"_s,
         u"What the model is used for."_s,
         u"generate serve prompt infer train lora qlora"_s.split(u' '),
         {u"Generate text"_s, u"Serve several users"_s, u"Read a prompt"_s, u"Infer, or make images"_s,
          u"Train in full"_s, u"Fine-tune with LoRA"_s, u"Fine-tune with QLoRA"_s}},
        {u"precision"_s, u"&Precision"_s,
         u"The quantisation. Fewer bits take less memory and run faster, at some cost in quality."_s, precisionNames()},
        numberField(u"context"_s, u"Conte&xt"_s,
                    u"The tokens of one conversation or training sample, such as 8192 or 64K."_s,
                    u"2048 4096 8192 16384 32768 65536 131072"_s),
        numberField(u"users"_s, u"&Users"_s, u"The people who are served at the same moment."_s, u"4 8 16 30 100"_s),
        numberField(u"prompt"_s, u"Pr&ompt"_s, u"The tokens that are read before a reply starts."_s,
                    u"512 2048 8192 32768"_s),
        numberField(u"batch"_s, u"&Batch"_s, u"Samples at a time, for each copy of the model."_s, u"1 4 16 64 256"_s),
        {u"engine"_s, u"&Engine"_s, u"The software that runs it."_s, engines.list(), engineTitles()},
        {u"split"_s,
         u"&Split"_s,
         u"How several cards share the job."_s,
         splits.list(),
         {u"By layer: each card holds some layers"_s, u"By tensor: each holds part of every layer"_s,
          u"Data parallel: each holds a copy"_s, u"Sharded: the copy is spread over all"_s,
          u"A separate job on each card"_s}},
        numberField(u"rank"_s, u"&Rank"_s, u"The size of the adapters."_s, u"8 16 64"_s),
        {u"checkpointing"_s,
         u"Chec&kpointing"_s,
         u"Saves memory by working activations out twice."_s,
         {u"on"_s, u"off"_s}},
        numberField(u"total"_s, u"&Whole run"_s,
                    u"The tokens or images that the run goes through, for its time and cost."_s, u"10M 200M 1B 10B"_s),
        {u"offload"_s,
         u"O&ffload"_s,
         u"Keeps what the cards cannot hold in system memory, which is slower."_s,
         {u"on"_s, u"off"_s}},
        seldomSet(numberField(u"tokens"_s, u"Repl&y"_s, u"The tokens of a reply."_s, u"128 512 1024 4096"_s)),
        seldomSet(
            {u"cache"_s, u"KV &cache"_s, u"Fewer bits hold a longer context in the same memory."_s, cacheTypes.list()}),
        seldomSet(numberField(
            u"micro-batch"_s, u"M&icro-batch"_s,
            u"The tokens of a prompt that are read together. More are faster with experts, and take more VRAM."_s,
            u"512 2048 4096"_s)),
        seldomSet(numberField(u"cpu-experts"_s, u"Experts in R&AM"_s,
                              u"The layers whose experts stay in system memory. Automatic takes as few as will do."_s,
                              u"8 16 24 32"_s))};
    return fields;
}

bool applies(const QString& key, const Model& model, const WorkloadSettings& chosen)
{
    const auto task = tasks.parse(chosen.value(u"task"_s)).value_or(model.decoder ? Task::Generate : Task::Train);
    const bool decodes = model.decoder && !trains(task);
    const bool writes = decodes && (task == Task::Generate || task == Task::Serve);
    const bool mayBeLlama =
        decodes && engines.parse(chosen.value(u"engine"_s)).value_or(Engine::LlamaCpp) == Engine::LlamaCpp;
    const QHash<QString, bool> conditions{{u"context"_s, model.decoder || model.sequence},
                                          {u"users"_s, task == Task::Serve},
                                          {u"prompt"_s, writes},
                                          {u"batch"_s, task != Task::Serve},
                                          {u"engine"_s, decodes},
                                          {u"rank"_s, tunesAdapters(task)},
                                          {u"checkpointing"_s, trains(task)},
                                          {u"total"_s, !writes},
                                          {u"tokens"_s, decodes},
                                          {u"cache"_s, decodes},
                                          {u"micro-batch"_s, mayBeLlama},
                                          {u"cpu-experts"_s, mayBeLlama && model.hasExperts()}};
    return conditions.value(key, true);
}

bool canStart(const Workload& workload, const Catalog& catalog)
{
    const int gpus = workload.split ? 2 : 1; // On one, any split would pass.
    return std::ranges::any_of(catalog.all(Kind::Chip), [&](const PartRef& chip) {
        const auto job =
            machineOf(chip, gpus).and_then([&](const Machine& machine) { return makeJob(machine, workload); });
        return job && (!workload.precision || workload.precision == job->precision); // QLoRA overrules 16 bits.
    });
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/workloadoptions.h"

#include "app/cli/json.h"
#include "app/cli/numberoptions.h"
#include "core/cost/wholerun.h"
#include "core/estimate/capacity.h"
#include "core/estimate/commandline.h"
#include "core/estimate/scaling.h"
#include "core/estimate/working.h"
#include "core/names/identify.h"
#include "core/rig/edits.h"
#include "core/rules/evaluate.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rigwright::cli {
namespace {

Result<Machine> namedGpus(const Call& call, int count, std::optional<Watts> limit)
{
    const QString name = call.options.value(u"gpu"_s);
    const PartRef chip = identifyChip(call.catalog, name);
    if (!chip)
        return failure(u"no one GPU is called “%1”; “rigwright-cli parts --kind chip” lists them"_s.arg(name));
    return machineOf(chip, count).map([&](Machine machine) {
        for (Gpu& gpu : machine.gpus)
            gpu.powerLimit = limit;
        return machine;
    });
}

/// The rig's machine, or else that of --gpu, as the call's options change it.
Result<Machine> readMachine(const Call& call, std::optional<Rig> rig)
{
    constexpr double beyondAny = 100'000; // In watts, gigabytes or gigabits a second.
    const QCommandLineParser& options = call.options;
    NumberOptions numbers(call);
    const auto watts = numbers.number(u"power-limit"_s, beyondAny);
    const auto limit = watts ? std::optional(Watts{*watts}) : std::nullopt;
    if (rig && limit)
        limitPower(*rig, limit); // Before the rules run, as a limit also cools.
    auto machine = rig ? machineOf(*rig, evaluate(*rig))
                       : namedGpus(call, numbers.count(u"count"_s, mostCards).value_or(1), limit);
    if (!machine)
        return machine;

    const std::vector<double> reserved = numbers.numbers(u"reserve"_s, beyondAny);
    if (reserved.size() > std::size_t(machine->gpus.size()))
        return failure(u"--reserve has more amounts than there are GPUs"_s);
    for (std::size_t i = 0; i < reserved.size(); ++i)
        machine->gpus[i].reserved = {reserved[i]};

    Cluster& cluster = machine->cluster;
    cluster.nodes = numbers.count(u"nodes"_s, mostNodes).value_or(cluster.nodes);
    cluster.gigabits = numbers.number(u"network"_s, beyondAny).value_or(cluster.gigabits);
    cluster.gpuDirect |= options.isSet(u"gpudirect"_s);
    cluster.compressGradients |= options.isSet(u"compress-gradients"_s);
    if (const QString fabric = options.value(u"fabric"_s); options.isSet(u"fabric"_s)) {
        cluster.fabric = fabrics.parse(fabric).value_or(Fabric::Both);
        if (cluster.fabric == Fabric::Both)
            return failure(u"--fabric is “%1”, not ethernet or infiniband"_s.arg(fabric));
    }
    return numbers.checked(std::move(*machine));
}

struct EstimatedJob {
    Machine machine;
    Workload workload;
    Estimate result;
    std::optional<WholeRun> run;

    QStringList caveats() const
    {
        QStringList texts;
        for (const Phrase& caveat : result.caveats)
            texts << caveat.text();
        return texts;
    }
};

constexpr std::pair<QStringView, Gigabytes CardMemory::*> memoryParts[] = {
    {u"weights", &CardMemory::weights},         {u"cache", &CardMemory::cache},
    {u"activations", &CardMemory::activations}, {u"gradients", &CardMemory::gradients},
    {u"optimizer", &CardMemory::optimizer},     {u"overhead", &CardMemory::overhead},
    {u"reserved", &CardMemory::reserved}};

QJsonArray cardsJson(const EstimatedJob& answer)
{
    QJsonArray cards;
    for (const CardMemory& memory : answer.result.cards) {
        QJsonObject card{{u"name"_s, answer.machine.gpus[cards.size()].part->name()},
                         {u"needed_gib"_s, memory.needed().value},
                         {u"capacity_gib"_s, memory.capacity.value}};
        for (const auto& [name, part] : memoryParts)
            card[name.toString() + u"_gib"_s] = (memory.*part).value;
        cards << card;
    }
    return cards;
}

QJsonObject runJson(const WholeRun& run)
{
    return {{u"amount"_s, run.amount},
            {u"seconds"_s, run.seconds},
            {u"kwh"_s, run.kwh},
            {u"electricity"_s, amountOrNull(run.electricity)}};
}

QJsonObject toJson(const EstimatedJob& answer)
{
    const auto& [machine, workload, result, run] = answer;
    const Job& job = result.job;
    const auto speed = [&](double Speed::* part) {
        return answer.result.speed ? *answer.result.speed.*part : QJsonValue();
    };
    QJsonArray offers;
    for (const WayToFit& way : waysToFit(machine, workload))
        offers << QJsonObject{{u"title"_s, way.title}, {u"throughput"_s, way.estimate.speed->value}};
    const auto best = bestSplit(machine, workload);
    return {{u"model"_s, job.part->name()},
            {u"task"_s, tasks(job.task)},
            {u"precision"_s, job.precision->name.toString()},
            {u"engine"_s, engines(job.engine)},
            {u"split"_s, splits(job.split)},
            {u"context"_s, job.context},
            {u"batch"_s, job.batch},
            {u"users"_s, job.task == Task::Serve ? job.users : job.batch},
            {u"copies"_s, job.copies},
            {u"prompt"_s, job.prompt},
            {u"cache"_s, cacheTypes(job.cache)},
            {u"micro_batch"_s, job.microBatch},
            {u"cpu_experts"_s, job.cpuExperts},
            {u"cpu_layers"_s, job.cpuLayers},
            {u"parameters"_s, job.model().parameters},
            {u"fits"_s, result.fits()},
            {u"memory_gib"_s, result.totalMemory().value},
            {u"weights_gib"_s, result.weightsFile().value},
            {u"system_memory_gib"_s, result.hostMemory.value},
            {u"cards"_s, cardsJson(answer)},
            {u"throughput"_s, speed(&Speed::value)},
            {u"low"_s, speed(&Speed::low)},
            {u"high"_s, speed(&Speed::high)},
            {u"unit"_s, result.unit()},
            {u"bound"_s, result.fits() ? bounds(result.bottleneck()) : u"memory"_s},
            {u"prompt_throughput"_s, orNull(result.promptRate)},
            {u"per_user"_s, orNull(result.perUser)},
            {u"first_token_s"_s, orNull(result.firstToken)},
            {u"cards_w"_s, result.cardsDraw.value},
            {u"wall_w"_s, result.wallDraw.value},
            {u"run"_s, run ? runJson(*run) : QJsonValue()},
            {u"past_model_context"_s, job.isPastModelContext()},
            {u"command"_s, orNull(result.fits() ? commandOf(result, machine) : std::nullopt)},
            {u"largest_context"_s, orNull(largestContext(machine, workload))},
            {u"largest_batch"_s, orNull(largestBatch(machine, workload))},
            {u"best_split"_s, best ? splits(*best) : QJsonValue()},
            {u"shortage"_s, result.fits() ? QJsonValue() : shortageOf(result, machine)},
            {u"ways_to_fit"_s, offers},
            {u"caveats"_s, QJsonArray::fromStringList(answer.caveats())},
            {u"advice"_s, QJsonArray::fromStringList(adviceOn(machine, workload))},
            {u"working"_s, QJsonArray::fromStringList(workingOf(result, machine))}};
}

QStringList memoryLines(const EstimatedJob& answer)
{
    QStringList lines;
    for (const CardMemory& memory : answer.result.cards) {
        QStringList parts;
        for (const auto& [name, part] : memoryParts) {
            if (const QString size = formatNumber((memory.*part).value, 2); size != u"0")
                parts << u"%1 %2"_s.arg(name, size);
        }
        lines << u"%1: %2 of %3 GiB (%4)"_s.arg(answer.machine.gpus[lines.size()].part->name(),
                                                formatNumber((memory.needed() + memory.reserved).value, 1),
                                                formatNumber(memory.capacity.value, 1), parts.join(u", "));
    }
    lines << u"System memory: %1 GiB"_s.arg(formatNumber(answer.result.hostMemory.value, 1));
    if (const auto context = largestContext(answer.machine, answer.workload))
        lines << u"Largest context: %1 tokens"_s.arg(formatNumber(*context));
    if (const auto batch = largestBatch(answer.machine, answer.workload))
        lines << (answer.workload.task == Task::Serve ? u"Most users that fit: "_s : u"Largest batch: "_s) +
                     formatNumber(*batch);
    return lines;
}

void printText(const EstimatedJob& answer, QTextStream& out)
{
    const auto& [machine, workload, result, run] = answer;
    out << describe(result.job, machine) << "\n\n";
    if (result.fits()) {
        out << outcomeOf(result).join(u'\n') << '\n';
        if (run)
            out << run->text() << '\n';
    } else {
        out << "It does not fit. " << shortageOf(result, machine) << '\n';
    }
    const auto section = [&out](const QString& title, const QStringList& lines) {
        if (!lines.isEmpty())
            out << '\n' << title << ":\n  " << lines.join(u"\n  ") << '\n';
    };
    QStringList offers;
    for (const WayToFit& way : waysToFit(machine, workload))
        offers << u"%1: %2"_s.arg(way.title, formatRate(way.estimate.speed->value, result.unit()));
    section(u"What would fit"_s, offers);
    if (const auto command = commandOf(result, machine); command && result.fits())
        section(u"To start it"_s, {*command});
    section(result.nodes > 1 ? u"Memory of each node"_s : u"Memory"_s, memoryLines(answer));
    section(u"Notes"_s, adviceOn(machine, workload) + answer.caveats());
    section(u"Working"_s, workingOf(result, machine).mid(1));
}

Result<Exit> runEstimate(const Call& call)
{
    const bool namesGpu = call.options.isSet(u"gpu"_s);
    if (namesGpu != call.arguments.isEmpty() || (!namesGpu && call.options.isSet(u"count"_s)))
        return failure(u"give either a FILE, or --gpu with an optional --count"_s);
    std::optional<Rig> rig;
    if (!namesGpu) {
        auto read = call.readRig(call.arguments.first());
        if (!read)
            return failure(read.error());
        rig = std::move(*read);
        for (const Item& card : rig->itemsOf(Kind::Card)) {
            if (!card.part->chip())
                call.streams.tell(u"“%1” is not recognised, and is left out"_s.arg(card.label()));
        }
    }
    const auto machine = readMachine(call, rig);
    const auto workload = readWorkload(call, rig ? rig->workload : std::nullopt);
    if (!machine || !workload)
        return failure(machine ? workload.error() : machine.error());
    return estimate(*machine, *workload).map([&](const Estimate& result) {
        const EstimatedJob answer{*machine, *workload, result,
                                  wholeRunOf(*workload, result, rig ? rig->site : Site(), call.prices.exchange)};
        if (call.wantsJson())
            call.print(toJson(answer));
        else
            printText(answer, call.streams.out);
        return Exit::Done;
    });
}

} // namespace

Command estimateCommand()
{
    const QList<QCommandLineOption> machineOptions{
        {u"gpu"_s, u"Estimate for this GPU instead of a FILE, on a host that does not slow it down."_s, u"NAME"_s},
        {u"count"_s, u"How many such GPUs each machine has."_s, u"N"_s},
        {u"power-limit"_s, u"The power limit of each card."_s, u"W"_s},
        {u"reserve"_s, u"The VRAM that other programs hold on each card."_s, u"GB[,GB...]"_s},
        {u"nodes"_s, u"How many such machines work together."_s, u"N"_s},
        {u"network"_s, u"The speed of each machine’s network card."_s, u"GBITS"_s},
        {u"fabric"_s, u"The kind of network: ethernet or infiniband."_s, u"NAME"_s},
        {u"gpudirect"_s, u"The network card reads the GPUs’ memory itself."_s},
        {u"compress-gradients"_s, u"Send 8-bit gradients between nodes."_s}};
    return {.name = u"estimate"_s,
            .syntax = u"(FILE | --gpu NAME [--count N]) --model MODEL --task TASK"_s,
            .summary = u"Says whether a model fits, and how fast it runs."_s,
            .mostArguments = 1,
            .options = workloadOptions() + machineOptions,
            .run = runEstimate};
}

} // namespace rigwright::cli

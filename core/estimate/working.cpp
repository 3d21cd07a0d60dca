// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/working.h"

#include "core/estimate/capacity.h"
#include "core/estimate/scaling.h"
#include "core/estimate/traffic.h"

namespace rigwright {
namespace {

constexpr auto splitPhrases = spell<Split>(u"layer split", u"tensor split", u"data parallel (a copy on each card)",
                                           u"sharded (FSDP)", u"independent (a copy on each card)");
constexpr auto causes = spell<Bound>(
    u"arithmetic", u"reading memory", u"fixed costs", u"the power limit", u"throttling", u"traffic between cards",
    u"the network", u"the part in system memory", u"waiting for the CPU to decode samples", u"waiting for the drive");
constexpr auto pathPhrases =
    spell<Interconnect::Path>(u"over NVLink", u"peer to peer over PCIe", u"through system memory");

QString modelLine(const Estimate& result)
{
    const Model& model = result.job.model();
    QString line = u"The model has %1 parameters in %2, %3 as a file."_s.arg(
        formatParameters(model.parameters), counted(model.layers, u"layer"_s),
        formatRate(result.weightsFile().value, u"GiB"_s));
    if (model.hasExperts())
        line += u" A token uses %1 of them."_s.arg(formatParameters(model.activeParameters()));
    if (model.pipeline)
        line += u" One result is %1. The text encoder waits in system memory."_s.arg(model.pipeline->result);
    if (tunesAdapters(result.job.task))
        line += u" Adapters of rank %1 add %2."_s.arg(result.job.rank)
                    .arg(formatParameters(result.job.trainedParameters()));
    return line;
}

QStringList hardwareLines(const Job& job, const Machine& machine)
{
    QStringList lines;
    const auto workers = workersOf(machine, job, Calibration::builtIn());
    for (const Worker& worker : workers) {
        const Processor& processor = worker.processor;
        lines << u"The %1 has a bandwidth of %2 and does %3 trillion operations a second in this format."_s.arg(
            worker.gpu->chip().name, format(GigabytesPerSecond{processor.bandwidth / 1e9}),
            formatRate(processor.matrixRate / 1e12));
    }
    lines.removeDuplicates();
    if (job.usesCpu()) {
        QStringList parts;
        if (job.cpuExperts > 0)
            parts << u"the experts of "_s + counted(job.cpuExperts, u"layer"_s);
        if (job.cpuLayers > 0)
            parts << counted(job.cpuLayers, u"whole layer"_s);
        lines << u"System memory holds %1, and has a bandwidth of %2."_s.arg(joinedInWords(parts),
                                                                             format(machine.host.bandwidth()));
    }
    if (job.split == Split::Independent || job.split == Split::Layer || job.copies > 1)
        return lines;
    const int gpus = int(machine.gpus.size());
    if (gpus > 1) {
        const Interconnect links = interconnectOf(machine, workers.front().processor.constants);
        lines << u"The cards exchange %1 each, %2%3."_s.arg(
            format(links.rate), pathPhrases(links.path), links.crossesSockets ? u" and between sockets"_s : QString());
    }
    if (const int nodes = machine.cluster.nodes; nodes > 1 && !job.dividesModel()) {
        lines << u"In a ring, each node sends %1× the gradient a step at %2 Gbit/s; every GPU sending to every "
                 "other would make it %3×."_s.arg(formatNumber(ringTransfers(nodes), 2),
                                                  formatNumber(machine.cluster.gigabits, 3),
                                                  formatNumber(allToAllTransfers(nodes, gpus)));
    }
    return lines;
}

QString offloadedPartOf(const Job& job)
{
    const auto layers = [](int some, int all) {
        return some == all ? u"all %1 layers"_s.arg(all) : u"%1 of %2 layers"_s.arg(some).arg(all);
    };
    if (job.cpuLayers > 0)
        return layers(job.cpuLayers, job.model().layers);
    if (job.cpuExperts > 0)
        return u"the experts of "_s + layers(job.cpuExperts, job.model().decoder->experts.layers);
    return u"part of the job"_s;
}

QString stepLine(const Estimate& result)
{
    const Job& job = result.job;
    const bool generates = job.writes();
    const StepTime step = result.pace.step * (generates ? 1.0 / job.tokens : 1);
    QStringList parts;
    for (std::size_t i = 0; i < step.seconds.size(); ++i) {
        if (step.seconds[i] >= step.total() / 200)
            parts << u"%1 for %2"_s.arg(formatDuration(step.seconds[i]), causes(Bound(i)));
    }
    const QString what = generates ? u"Over a reply of %1 tokens, each"_s.arg(formatNumber(job.tokens))
                                   : u"A batch of %1"_s.arg(formatNumber(job.batch));
    return u"%1 takes %2: %3."_s.arg(what, formatDuration(step.total()), joinedInWords(parts));
}

QString splitAdvice(const Machine& machine, const Workload& workload, const Estimate& current)
{
    constexpr double worthwhile = 1.05;
    const std::vector<Estimate> others = compareSplits(machine, workload);
    const auto fastest =
        std::ranges::max_element(others, {}, [](const Estimate& each) { return each.speed.value_or(Speed{}).value; });
    if (fastest == others.end() || !fastest->speed || fastest->speed->value < current.speed->value * worthwhile)
        return {};
    return u"Faster: %1, at %2%3."_s.arg(
        splitPhrases(fastest->job.split), formatRate(fastest->speed->value, current.unit()),
        fastest->job.isExperimental() ? u", though it is experimental in llama.cpp"_s : QString());
}

/// A tensor split that speeds up replies can still slow down prompts, which send far more.
QString promptAdvice(const Machine& machine, const Workload& workload, const Estimate& byTensor)
{
    if (!byTensor.promptRate || byTensor.job.split != Split::Tensor)
        return {};
    Workload other = pinned(workload, byTensor.job);
    other.split = Split::Layer;
    const auto byLayer = estimate(machine, other);
    if (!byLayer || byLayer->promptRate <= byTensor.promptRate)
        return {};
    return u"Prompts are slower than with a layer split: %1 against %2."_s.arg(
        formatRate(*byTensor.promptRate), formatRate(*byLayer->promptRate, byLayer->unit()));
}

} // namespace

QString formatDuration(double seconds)
{
    constexpr double minute = 60;
    constexpr double hour = 60 * minute;
    constexpr double day = 24 * hour;
    const auto in = [](double amount, const QString& unit) {
        return formatNumber(amount, amount < 10 ? 1 : 0) + u' ' + unit;
    };
    return seconds < 0.1          ? formatRate(seconds * 1000, u"ms"_s)
           : seconds < 2 * minute ? in(seconds, u"s"_s)
           : seconds < 2 * hour   ? in(seconds / minute, u"min"_s)
           : seconds < 2 * day    ? in(seconds / hour, u"hours"_s)
                                  : in(seconds / day, u"days"_s);
}

QString firstTokenText(const Estimate& result)
{
    return result.firstToken ? u"first token in "_s + formatDuration(*result.firstToken) : QString();
}

QString speedText(const Estimate& result)
{
    if (!result.speed)
        return u"does not fit"_s;
    return formatRate(result.speed->value, result.unit()) +
           (result.firstToken ? u", "_s + firstTokenText(result) : QString());
}

QStringList outcomeOf(const Estimate& result)
{
    QStringList lines{u"It fits, and runs at %1 (%2). Most of the time goes on %3."_s.arg(
        formatRate(result.speed->value, result.unit()), rangeText(*result.speed), causes(result.bottleneck()))};
    if (result.isShared())
        lines << u"Each user gets %1."_s.arg(formatRate(*result.perUser, result.unit()));
    if (result.firstToken) {
        lines << u"It reads prompts at %1: after one of %2 tokens, the first token comes in %3."_s.arg(
            formatRate(*result.promptRate, result.unit()), formatNumber(result.job.prompt),
            formatDuration(*result.firstToken));
    }
    lines << u"It draws %1 at the wall%2."_s.arg(
        format(result.wallDraw),
        result.cards.empty() ? QString() : u", %1 of it in GPUs"_s.arg(format(result.cardsDraw)));
    return lines;
}

QString describe(const Job& job, const Machine& machine)
{
    QStringList settings{tasks(job.task), job.precision->name.toString(), engines(job.engine)};
    if (job.model().decoder || job.model().sequence)
        settings << u"context "_s + formatNumber(job.context);
    settings << (job.task == Task::Serve ? counted(job.users, u"user"_s) : u"batch "_s + formatNumber(job.batch));
    if (job.cache != CacheType::F16)
        settings << cacheTypes(job.cache) + u" KV cache"_s;
    if (job.checkpointing)
        settings << u"checkpointing"_s;
    if (job.offload)
        settings << u"offload"_s;
    if (job.copies > 1)
        settings << u"%1 copies"_s.arg(job.copies);
    if (machine.totalGpus() > job.copies)
        settings << splitPhrases(job.split);
    if (machine.gpus.empty())
        settings << u"on the CPU"_s;
    return u"%1: %2"_s.arg(job.part->name(), settings.join(u", "));
}

QString setUpText(const Estimate& result)
{
    const Job& job = result.job;
    const QString method = job.task == Task::Qlora  ? u"QLoRA on "_s
                           : job.task == Task::Lora ? u"LoRA on "_s
                                                    : QString();
    QStringList words{u"%1%2 in %3"_s.arg(method, job.precision->name, factsOf(job.engine).title)};
    if (job.copies > 1)
        words << u"as %1 copies"_s.arg(job.copies);
    if (std::ssize(result.cards) * result.nodes > job.copies)
        words << splitPhrases(job.split);
    if (job.cache != CacheType::F16)
        words << u"%1-bit KV cache"_s.arg(int(bitsOf(job.cache)));

    if (result.cards.empty())
        words << u"on the CPU"_s;
    else if (result.usesSystemMemory())
        words << u"offloading %1 to %2 GB of RAM"_s.arg(offloadedPartOf(job), formatNumber(result.hostMemory.value));
    return words.join(u", ");
}

QString shortageOf(const Estimate& result, const Machine& machine)
{
    const int decimals = result.shortage == Shortage::CardMemory && result.fullestCard().spare().value > -0.1 ? 2 : 1;
    const auto gibibytes = [&](Gigabytes size) { return formatNumber(size.value, decimals) + u" GiB"_s; };
    if (result.fits())
        return {};
    if (result.shortage == Shortage::HostMemory)
        return u"It needs %1 of system memory, and the machine has %2."_s.arg(gibibytes(result.hostMemory),
                                                                              gibibytes(*machine.host.memory));
    const CardMemory& card = result.fullestCard();
    QString text = (machine.isUnified() ? u"It needs %1, and the %2 has %3 free once the system has its share."_s
                                        : u"It needs %1 on one card, and that %2 has %3 free."_s)
                       .arg(gibibytes(card.needed()), machine.gpus[&card - result.cards.data()].chip().name,
                            gibibytes(card.capacity - card.reserved));
    if (const double share = factsOf(result.job.engine).memoryShare; share < 1)
        text += u" %1 takes only %2 of a card's memory."_s.arg(factsOf(result.job.engine).title, formatPercent(share));
    if (machine.totalGpus() > 1 && (result.job.split == Split::Data || result.job.split == Split::Independent))
        text += u" Each card holds a whole copy of the model, so more cards do not help."_s;
    return text;
}

QStringList workingOf(const Estimate& result, const Machine& machine)
{
    QStringList lines{describe(result.job, machine) + u'.', modelLine(result)};
    lines << hardwareLines(result.job, machine);
    if (result.speed) {
        lines << stepLine(result);
        if (result.promptRate) {
            lines << u"A prompt of %1 tokens is read at %2%3."_s.arg(
                formatNumber(result.job.prompt), formatRate(*result.promptRate, result.unit()),
                result.job.task == Task::Serve ? u", and every reply pauses for it"_s : QString());
        }
        lines << u"That makes %1. The figure is modelled, not measured; four times in five the real one lies between "
                 "%2 and %3."_s.arg(formatRate(result.speed->value, result.unit()), formatRate(result.speed->low),
                                    formatRate(result.speed->high));
    }
    return lines;
}

QStringList adviceOn(const Machine& machine, const Workload& workload)
{
    const auto current = estimate(machine, workload);
    if (!current || !current->fits())
        return {};
    QStringList advice{splitAdvice(machine, workload, *current), promptAdvice(machine, workload, *current)};
    if (machine.cluster.nodes > 1 && anotherNodeSlows(machine, workload))
        advice << u"The job is faster on fewer machines: the network takes more time than the added cards save."_s;

    constexpr double noticeable = 0.02;
    for (const auto& [handicap, cause] :
         {std::pair(Handicap::Links, u"Narrow or shared links cost"),
          std::pair(Handicap::PowerLimits, u"The power limit costs"), std::pair(Handicap::Heat, u"Throttling costs")}) {
        if (const double loss = lossTo(handicap, machine, workload); loss >= noticeable)
            advice << u"%1 this job about %2."_s.arg(cause, formatPercent(loss));
    }
    advice.removeAll(QString());
    return advice;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runs/runtext.h"
#include "core/estimate/commandline.h"
#include "core/estimate/working.h"

namespace rigwright {
namespace {

QString wholeGigabytes(Gigabytes size)
{
    return formatNumber(size.value, size.value < 10 ? 1 : 0) + u" GB"_s;
}

} // namespace

QString labelOf(Use use)
{
    return spell<Use>(u"Chat", u"Code, long context", u"Serve many", u"Fine-tune", u"Images and video")(use);
}

QString sizeText(const Model& model)
{
    const QString all = formatParameters(model.parameters);
    return model.hasExperts() ? u"%1, %2 active"_s.arg(all, formatParameters(model.activeParameters())) : all;
}

QString formatText(const ModelRun& run)
{
    const Job& job = run.estimate.job;
    const QString precision = job.precision->name.toString();
    return job.task == Task::Qlora ? u"QLoRA, 4-bit"_s : job.task == Task::Lora ? u"LoRA, "_s + precision : precision;
}

QString formatRemark(const ModelRun& run)
{
    if (run.isDegraded())
        return u"loses quality"_s;
    return run.workload.cache ? u"8-bit KV cache"_s : factsOf(run.estimate.job.engine).title;
}

QString speedText(const ModelRun& run)
{
    return run.speed() < 1 && !run.estimate.job.model().decoder ? u"1 every "_s + secondsText(1 / run.speed())
                                                                : formatRate(run.speed(), run.estimate.unit());
}

QString secondsText(std::optional<double> seconds)
{
    return seconds ? formatDuration(*seconds) : u"–"_s;
}

QString contextText(std::optional<int> tokens)
{
    constexpr int kilo = 1024;
    if (!tokens)
        return u"–"_s;
    if (*tokens >= kilo * kilo)
        return formatNumber(double(*tokens) / kilo / kilo, 1) + u'M';
    return *tokens >= kilo ? QString::number(*tokens / kilo) + u'K' : QString::number(*tokens);
}

QString Whereabouts::text() const
{
    QStringList places;
    if (onCards > Gigabytes{})
        places << wholeGigabytes(onCards) + (isUnified ? u" unified memory"_s : u" VRAM"_s);
    if (inMemory > Gigabytes{})
        places << wholeGigabytes(inMemory) + u" RAM"_s;
    return places.join(u" + ");
}

Whereabouts whereaboutsOf(const ModelRun& run, const Machine& machine)
{
    const Estimate& estimate = run.estimate;
    if (machine.gpus.empty())
        return {.inMemory = estimate.hostMemory};
    return {estimate.totalMemory() / estimate.nodes, estimate.usesSystemMemory() ? estimate.hostMemory : Gigabytes{},
            machine.isUnified()};
}

QStringList notesOn(const ModelRun& run, const Machine& machine)
{
    QStringList notes;
    if (commandOf(run.estimate, machine).value_or(QString()).contains(u"./"))
        notes << u"The catalog knows no download in this format: fetch or make one, and give its path."_s;
    for (const Phrase& caveat : run.estimate.caveats)
        notes << caveat.text();
    return notes;
}

QString scoreCredit(const RunList& list)
{
    QDate latest;
    for (const ModelRun& run : list.runs) {
        if (const auto& score = run.estimate.job.model().score)
            latest = std::max(latest, score->date);
    }
    return latest.isValid()
               ? u"Scores are people’s preference in chat: LMArena, %1 (CC BY 4.0)."_s.arg(latest.toString(Qt::ISODate))
               : QString();
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/compare/differences.h"

#include "core/estimate/capacity.h"
#include "core/estimate/scaling.h"
#include "core/estimate/working.h"

#include <QMap>

#include <algorithm>

namespace rigwright {
namespace {

constexpr double worthTelling = 0.03;

/// Empty where one does not apply.
using Choices = std::array<QString, 6>;

Choices choicesOf(const Contender& entry)
{
    const Job& job = entry.estimates.front().job;
    const bool isShared = entry.machine.totalGpus() > job.copies && job.split != Split::Independent;
    return {job.decodes() ? factsOf(job.engine).title : QString(),
            job.precision->name.toString(),
            job.task == Task::Serve || (job.writes() && job.batch == 1) ? QString()
                                                                        : u"batch "_s + formatNumber(job.batch),
            !job.trains() || !job.model().decoder ? QString()
            : job.checkpointing                   ? u"checkpointing"_s
                                                  : u"no checkpointing"_s,
            isShared ? splits(job.split) + u" split"_s : QString(),
            job.copies > 1 ? u"%1 copies"_s.arg(job.copies) : QString()};
}

Choices commonestOf(const std::vector<Choices>& all)
{
    Choices commonest;
    // Copies are always worth a word.
    for (std::size_t choice = 0; choice + 1 < commonest.size(); ++choice) {
        QMap<QString, int> counts;
        for (const Choices& each : all)
            counts[each[choice]] += int(!each[choice].isEmpty());
        const auto most = std::ranges::max_element(std::as_const(counts));
        if (most != counts.cend() && *most * 4 >= std::ssize(all))
            commonest[choice] = most.key();
    }
    return commonest;
}

/// The wait for a first token from which one is worth a word, since tokens a second do not show it.
double longWaitAmong(std::span<const Contender> ranked)
{
    constexpr double seconds = 10;
    std::vector<double> waits;
    for (const Contender& entry : ranked)
        waits.push_back(entry.estimates.front().firstToken.value_or(0));
    std::ranges::sort(waits);
    return std::max(waits.empty() ? 0 : 1.5 * waits[waits.size() / 2], seconds);
}

QString causesOf(const Contender& own, const Contender& other)
{
    QStringList causes;
    const auto addThoseOf = [&](const Contender& entry, const Contender& against) {
        QStringList notes = entry.notes;
        notes.removeIf([&](const QString& note) { return against.notes.contains(note) || note == entry.flaw; });
        if (!notes.isEmpty())
            causes << u"%1: %2"_s.arg(&entry == &own ? u"the planned rig"_s : u"the other"_s, notes.join(u", "));
    };
    addThoseOf(own, other);
    addThoseOf(other, own);
    return causes.isEmpty() ? u"their hosts differ"_s : causes.join(u"; ");
}

} // namespace

QString waitNoteOf(const Contender& entry)
{
    return u"starts in "_s + formatDuration(entry.estimates.front().firstToken.value_or(0));
}

QStringList hostNotesOf(const Contender& entry, const ChartSpec& spec)
{
    QStringList notes;
    if (spec.needsPrice() && !entry.flaw.isEmpty())
        notes << entry.flaw;
    if (!entry.host)
        return notes;
    if (entry.machine.gpus.empty())
        return notes << u"no GPU"_s;
    const Rig& rig = entry.host->rig;
    if (entry.origin == Origin::Card && rig.machine())
        notes << u"in a server"_s;
    if (entry.origin == Origin::MakersMachine && spec.cost == CostBasis::Card)
        notes << u"whole machine"_s;
    if (const auto limit = rig.first(Kind::Card)->powerLimit)
        notes << format(*limit) + u" limit"_s;
    const Job& job = entry.estimates.front().job;
    // With as many cards as needed, a row that offloads says so in its name.
    if (job.usesCpu() && (entry.origin != Origin::Card || spec.cards))
        notes << u"partly in system memory"_s;
    const Workload workload = pinned(spec.workload(), job);
    for (const auto& [cause, handicap] : {std::pair(u"PCIe"_s, Handicap::Links), {u"heat"_s, Handicap::Heat}}) {
        if (const double loss = lossTo(handicap, entry.machine, workload); loss >= worthTelling)
            notes << u"%1 −%2"_s.arg(cause, formatPercent(loss));
    }
    return notes;
}

void noteDifferences(Ranking& ranking)
{
    const auto ranked = std::span(ranking.entries).first(std::ranges::count_if(ranking.entries, &Contender::isRanked));
    std::vector<Choices> all(ranked.size());
    if (!ranking.spec.isMix())
        std::ranges::transform(ranked, all.begin(), choicesOf);
    const Choices usual = commonestOf(all);
    const double longWait = longWaitAmong(ranked);
    for (std::size_t i = 0; i < ranked.size(); ++i) {
        QStringList notes;
        if (const Estimate& main = ranked[i].estimates.front();
            main.firstToken > longWait && !ranking.spec.isMix() && ranking.spec.kind != ChartKind::FirstToken)
            notes << waitNoteOf(ranked[i]);
        for (std::size_t choice = 0; choice < usual.size(); ++choice) {
            if (all[i][choice] != usual[choice])
                notes << all[i][choice];
        }
        notes.removeAll(QString());
        ranked[i].notes = notes + ranked[i].notes;
    }
    QStringList words(usual.begin(), usual.end());
    words.removeAll(QString());
    ranking.usualSetUp = words.join(u", ");
}

QStringList remarksOnOpenRigs(const Ranking& ranking)
{
    QStringList remarks;
    for (const Contender& own : ranking.entries) {
        const Contender* other = !own.part && own.isRanked() && !own.machine.gpus.empty()
                                     ? ranking.find(own.machine.gpus.front().chip().name)
                                     : nullptr;
        const auto isAlike = [&](const Gpu& gpu) { return gpu.chip().name == other->key; };
        if (!other || !other->isRanked() || other->count != own.count ||
            !std::ranges::all_of(own.machine.gpus, isAlike))
            continue;
        if (const double gain = own.speed.value / other->speed.value - 1; std::abs(gain) >= worthTelling)
            remarks << u"%1 is %2 %3 than the chart’s %4 (%5)."_s.arg(own.key, formatPercent(std::abs(gain)),
                                                                      gain > 0 ? u"faster"_s : u"slower"_s,
                                                                      other->label(), causesOf(own, *other));
    }
    return remarks;
}

} // namespace rigwright

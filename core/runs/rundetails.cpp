// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runs/rundetails.h"

#include "core/estimate/capacity.h"
#include "core/estimate/grades.h"
#include "core/runs/ladder.h"
#include "core/runs/runtext.h"

#include <algorithm>

namespace rigwright {

LineFigure abilityFigure(const RunList& list)
{
    std::vector<Point> points;
    for (const ModelRun& run : list.runs) {
        // A score is that of the model as it was published.
        if (const auto& score = run.estimate.job.model().score; score && !run.isDegraded()) {
            const QString& name = run.model().name();
            points.push_back({.x = run.speed(),
                              .y = double(score->rating),
                              .key = name,
                              .label = name,
                              .toolTip = u"%1\nScore %2 · %3 · %4"_s.arg(name, QString::number(score->rating),
                                                                         formatText(run), speedText(run))});
        }
    }
    Series front;
    Series others{.stroke = Stroke::Dots, .colour = 0};
    for (const Point& point : points) {
        const bool isBeaten =
            std::ranges::any_of(points, [&](const Point& p) { return p.x > point.x && p.y >= point.y; });
        (isBeaten ? others : front).points.push_back(point);
    }
    front.hasBand = false;
    for (Series* series : {&front, &others})
        std::ranges::sort(series->points, {}, &Point::x);
    return {
        .x = {.title = list.runs.empty() ? QString() : list.runs.front().estimate.unit(), .scale = Scale::Logarithmic},
        .y = {.title = u"Score"_s,
              .format = [](double score) { return QString::number(score); },
              .startsAtZero = false},
        .series = {front, others},
        .emptyText = u"None of these models has a public score."_s};
}

LineFigure speedByContext(const ModelRun& run, const Machine& machine)
{
    constexpr int steps = 16;
    constexpr int shortReply = 64;
    const auto longest = run.estimate.perUser ? largestContext(machine, run.workload) : std::nullopt;
    if (longest < steps * shortReply)
        return {};
    Series line{.stroke = Stroke::Line};
    Workload workload = run.workload;
    workload.tokens = workload.prompt = shortReply;
    for (int step = 0; step <= steps; ++step) {
        workload.context = std::max(int(qint64(*longest) * step / steps), 2 * shortReply);
        if (const auto at = estimate(machine, workload); at && at->fits() && at->perUser) {
            const double share = *at->perUser / at->speed->value;
            line.points.push_back(
                {*workload.context / 1024.0, *at->perUser, Range{at->speed->low * share, at->speed->high * share}});
        }
    }
    return {.x = {.title = u"tokens of context"_s, .format = [](double kilo) { return contextText(int(kilo * 1024)); }},
            .y = {.title = run.estimate.unit()},
            .series = {line}};
}

std::vector<OtherWay> otherWays(const ModelRun& run, const Machine& machine)
{
    const Job& job = run.estimate.job;
    std::vector<OtherWay> ways;
    const auto offer = [&](const QString& title, const std::function<void(Workload&)>& change) {
        Workload workload = run.workload;
        workload.engine.reset();
        workload.split.reset();
        workload.batch.reset();
        change(workload);
        workload.offload = !job.trains() && mayOffload(machine) && workload.engine != Engine::Vllm;
        ways.push_back({title, runOf(machine, workload)});
    };
    const auto offerFormat = [&](const Precision* precision, std::optional<Engine> engine = {}) {
        const QStringView name = precision->name;
        if (precision == job.precision && engine.value_or(job.engine) == job.engine)
            return;
        offer(engine ? u"%1 in %2"_s.arg(name, factsOf(*engine).title) : name.toString(), [&](Workload& other) {
            other.precision = precision;
            other.engine = engine;
            other.cache.reset();
        });
    };
    if (job.trains()) {
        for (const auto& [task, title] :
             {std::pair(Task::Train, u"Full fine-tune"_s), {Task::Lora, u"LoRA"_s}, {Task::Qlora, u"QLoRA"_s}}) {
            if (task != job.task) {
                offer(title, [task = task](Workload& other) {
                    other.task = task;
                    other.precision = nullptr;
                });
            }
        }
        return ways;
    }
    if (!job.model().decoder) {
        offerFormat(precisionOf(Grade::Eight, job.engine));
        offerFormat(precisionOf(Grade::Four, job.engine));
        return ways;
    }
    const bool isMxfp4 = job.precision->encoding == Encoding::Mxfp4;
    if (!isMxfp4 && (!job.model().usualPrecision || job.model().usualPrecision->bits >= 8))
        offerFormat(precisionOf(Grade::Eight, Engine::LlamaCpp), Engine::LlamaCpp);
    offerFormat(isMxfp4 ? job.precision : precisionOf(Grade::Four, Engine::LlamaCpp), Engine::LlamaCpp);
    if (const auto engine = secondEngineOf(machine))
        offerFormat(isMxfp4 ? job.precision : precisionOf(Grade::Four, *engine), engine);
    if (!run.workload.cache && job.engine != Engine::Mlx) {
        offer(u"8-bit KV cache"_s, [&](Workload& other) {
            other.engine = job.engine;
            other.cache = eightBitCacheOf(job.engine);
        });
    }
    return ways;
}

} // namespace rigwright

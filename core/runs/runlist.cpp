// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/runs/runlist.h"

#include "core/estimate/capacity.h"

#include <algorithm>

namespace rigwright {
namespace {

std::vector<PartRef> ablestFirst(const Catalog& catalog, const RunWish& wish)
{
    std::vector<PartRef> models = catalog.all(Kind::Model);
    std::erase_if(models,
                  [&](const PartRef& part) { return !part->as<Model>() || !wish.concerns(*part->as<Model>()); });
    std::ranges::stable_sort(models, std::greater{}, [](const PartRef& part) {
        const Model& model = *part->as<Model>();
        return std::pair(model.score ? model.score->rating : 0, model.parameters);
    });
    return models;
}

/// Empty if there is anything to run the wish on.
QString whatIsLacking(const Assessment& rig, const RunWish& wish)
{
    const Machine& machine = rig.machine;
    if (!machine.gpus.empty())
        return {};
    if (!rig.report.cards.empty())
        return u"None of the rig’s cards can be used as it stands: the Design view says why."_s;
    if (wish.use == Use::FineTune || wish.use == Use::Images)
        return u"Fine-tuning and images need a GPU: add one in the Design view."_s;
    if (!machine.host.memory || !machine.host.cores)
        return u"The rig needs a known GPU, or a known CPU and memory: add them in the Design view."_s;
    return {};
}

QStringList remarksOn(const Assessment& rig, const RunWish& wish)
{
    QStringList remarks;
    if (!rig.machine.host.memory && !rig.machine.isUnified() && wish.use != Use::FineTune)
        remarks << u"Add the rig’s system memory to see the larger models that run partly from there."_s;
    if (rig.report.verdict() == Verdict::Error)
        remarks << u"The rig has errors; these figures hold once they are fixed."_s;
    return remarks;
}

std::optional<int> longestContextOf(const ModelRun& run, const Machine& machine)
{
    Workload workload = run.workload;
    if (trains(workload.task))
        workload.batch = 1;
    return largestContext(machine, workload);
}

} // namespace

RunList runListOf(const Assessment& rig, const Catalog& catalog, const RunWish& wish)
{
    if (const QString lack = whatIsLacking(rig, wish); !lack.isEmpty())
        return {.wish = wish, .machine = rig.machine, .remarks = {lack}};
    RunList list{.wish = wish, .machine = rig.machine, .remarks = remarksOn(rig, wish)};
    int tooShort = 0;
    int tooSlow = 0;
    for (const PartRef& model : ablestFirst(catalog, wish)) {
        if (!wish.isWithinContextOf(*model->as<Model>())) {
            ++tooShort;
        } else if (auto run = bestRun(list.machine, model, wish); run && run->isFastEnoughFor(wish)) {
            const auto longest = longestContextOf(*run, list.machine);
            list.runs.push_back({std::move(*run), longest});
        } else {
            tooSlow += run ? 1 : 0;
            list.missed.push_back(model);
        }
    }
    std::ranges::stable_partition(list.runs, std::not_fn(&ModelRun::isDegraded));
    // Without a score, only its size speaks for a model.
    std::erase_if(list.missed, [&](const PartRef& part) {
        const Model& model = *part->as<Model>();
        return !model.score && std::ranges::any_of(list.runs, [&](const ModelRun& run) {
            return !run.isDegraded() && run.estimate.job.model().parameters >= model.parameters;
        });
    });

    QStringList leftOut;
    if (tooSlow > 0)
        leftOut << u"%1 slower than %2"_s.arg(counted(tooSlow, u"model"_s), formatRate(wish.leastSpeed, u"tokens/s"_s));
    if (tooShort > 0)
        leftOut << u"%1 made for a shorter context"_s.arg(counted(tooShort, u"model"_s));
    if (!leftOut.isEmpty())
        list.remarks << u"Not listed: %1."_s.arg(joinedInWords(leftOut));
    return list;
}

} // namespace rigwright

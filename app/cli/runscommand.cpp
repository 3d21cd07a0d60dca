// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"

#include "app/cli/json.h"
#include "app/cli/numberoptions.h"
#include "app/cli/planoutput.h"
#include "core/estimate/commandline.h"
#include "core/estimate/working.h"
#include "core/formats/rigfile.h"
#include "core/runs/outofreach.h"
#include "core/runs/runtext.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rigwright::cli {
namespace {

Result<RunWish> runWishOf(const Call& call)
{
    const QCommandLineParser& options = call.options;
    auto wish = RunWish::named(options.value(u"task"_s));
    if (!wish) {
        QStringList names = useNames.list() + tasks.list();
        names.removeDuplicates();
        return failure(u"--task takes one of "_s + names.join(u", "));
    }
    if (options.isSet(u"users"_s) && wish->use == Use::Chat && !options.isSet(u"task"_s))
        wish = RunWish::of(Use::Serve);
    NumberOptions numbers(call);
    for (const auto& [name, most, value] :
         {std::tuple(u"context"_s, mostTokens, &wish->context), {u"users"_s, mostUsers, &wish->users}}) {
        if (!options.isSet(name))
            continue;
        if (!*value)
            return failure(u"--%1 does not apply to the task %2"_s.arg(name, options.value(u"task"_s)));
        *value = numbers.count(name, most);
    }
    constexpr double fastest = 1e6;
    wish->leastSpeed = numbers.number(u"per-user"_s, fastest).value_or(wish->leastSpeed);
    return numbers.checked(*wish);
}

QJsonObject runJson(const ModelRun& run, const Machine& machine)
{
    const Estimate& estimate = run.estimate;
    const auto& score = estimate.job.model().score;
    const Whereabouts where = whereaboutsOf(run, machine);
    return {{u"name"_s, run.model().name()},
            {u"score"_s, score ? score->rating : QJsonValue()},
            {u"precision"_s, estimate.job.precision->name.toString()},
            {u"degraded"_s, run.isDegraded()},
            {u"engine"_s, engines(estimate.job.engine)},
            {u"throughput"_s, estimate.speed->value},
            {u"unit"_s, estimate.unit()},
            {u"per_user"_s, orNull(estimate.perUser)},
            {u"first_token_s"_s, orNull(estimate.firstToken)},
            {u"vram_gib"_s, where.onCards.value},
            {u"system_memory_gib"_s, estimate.hostMemory.value},
            {u"options"_s, settingsJson(run.workload)},
            {u"notes"_s, QJsonArray::fromStringList(notesOn(run, machine))},
            {u"command"_s, orNull(commandOf(estimate, machine))}};
}

QJsonObject runListJson(const RunList& list, const std::vector<NearMiss>& outOfReach)
{
    QJsonArray models;
    for (const ListedRun& run : list.runs) {
        QJsonObject json = runJson(run, list.machine);
        json[u"largest_context"] = orNull(run.longestContext);
        models << json;
    }
    QJsonArray misses;
    for (const NearMiss& miss : outOfReach) {
        misses << QJsonObject{{u"name"_s, miss.run.model().name()},
                              {u"reason"_s, miss.reason},
                              {u"fix"_s, planJson(miss.upgrade)},
                              {u"precision"_s, miss.run.estimate.job.precision->name.toString()},
                              {u"throughput"_s, miss.run.estimate.speed->value}};
    }
    return {{u"task"_s, useNames(list.wish.use)},
            {u"context"_s, orNull(list.wish.context)},
            {u"models"_s, models},
            {u"out_of_reach"_s, misses},
            {u"remarks"_s, QJsonArray::fromStringList(list.remarks)}};
}

void printRunList(const RunList& list, const std::vector<NearMiss>& outOfReach, QTextStream& out)
{
    const RunWish& wish = list.wish;
    QStringList terms{labelOf(wish.use)};
    if (wish.context)
        terms << u"a context of %1 tokens"_s.arg(formatNumber(*wish.context));
    if (wish.users)
        terms << counted(*wish.users, u"user"_s);
    if (wish.isConversation() && wish.leastSpeed > 0)
        terms << u"at least %1 for each user"_s.arg(formatRate(wish.leastSpeed, u"tokens/s"_s));
    out << u"%1: %2\n"_s.arg(terms.join(u" · "), counted(std::ssize(list.runs), u"model runs"_s, u"models run"_s));
    for (const ListedRun& run : list.runs) {
        const Model& model = run.estimate.job.model();
        QStringList figures{speedText(run)};
        if (run.estimate.firstToken)
            figures << u"first token in "_s + secondsText(run.estimate.firstToken);
        if (run.longestContext)
            figures << u"up to %1 of context"_s.arg(contextText(run.longestContext));
        figures << whereaboutsOf(run, list.machine).text();
        out << u"\n%1 (%2%3)\n  %4%5\n  %6\n"_s.arg(
            run.model().name(), sizeText(model), model.score ? u"; score %1"_s.arg(model.score->rating) : QString(),
            setUpText(run.estimate), run.isDegraded() ? u" · "_s + formatRemark(run) : QString(), figures.join(u" · "));
        if (const auto command = commandOf(run.estimate, list.machine))
            out << "  $ " << *command << '\n';
    }
    if (!outOfReach.empty())
        out << "\nJust out of reach:\n";
    for (const NearMiss& miss : outOfReach) {
        out << u"  %1: %2\n    fix: %3\n      - %4\n"_s.arg(miss.run.model().name(), miss.reason, miss.text(),
                                                            miss.upgrade.steps().join(u"\n      - "));
        if (!miss.warning().isEmpty())
            out << "      " << miss.warning() << '\n';
    }
    out << '\n' << (list.remarks + QStringList{scoreCredit(list)}).join(u'\n').trimmed() << '\n';
}

Result<Exit> listRuns(const Call& call)
{
    const auto wish = runWishOf(call);
    if (!wish)
        return failure(wish.error());
    return call.readRig(call.arguments.first()).map([&](const Rig& rig) {
        const Assessment assessment = assess(rig);
        const RunList list = runListOf(assessment, call.catalog, *wish);
        const auto outOfReach = nearMisses({rig, assessment, call.catalog, call.prices}, *wish, list.missed);
        if (call.wantsJson())
            call.print(runListJson(list, outOfReach));
        else
            printRunList(list, outOfReach, call.streams.out);
        return Exit::Done;
    });
}

} // namespace

Command runsCommand()
{
    return {
        .name = u"runs"_s,
        .syntax = u"FILE"_s,
        .summary = u"Lists the models that a rig can run, and those just out of its reach."_s,
        .leastArguments = 1,
        .mostArguments = 1,
        .options = {{u"task"_s, u"What for: chat (default), code, serve, fine-tune, images, or a task of “estimate”."_s,
                     u"TASK"_s, u"chat"_s},
                    {u"context"_s, u"The context that must fit, such as 32K. The default suits the task."_s, u"N"_s},
                    {u"users"_s, u"How many users are served at once."_s, u"N"_s},
                    {u"per-user"_s, u"Leave out models that give each user fewer tokens/s; 0 lists all."_s, u"N"_s}},
        .run = listRuns};
}

} // namespace rigwright::cli

// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/workloadoptions.h"

#include "app/cli/answerfolder.h"
#include "app/cli/json.h"
#include "core/advise/advice.h"
#include "core/advise/budgetcurve.h"
#include "core/advise/proposaltext.h"
#include "core/formats/mixtext.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rigwright::cli {
namespace {

/// Each is named as its setting is. One without a value turns its setting on.
QList<QCommandLineOption> wishOptions()
{
    return {{u"budget"_s, u"The most to spend: in US dollars, or in your currency if you have set one."_s, u"AMOUNT"_s},
            {u"mains"_s, u"The wall circuit, such as “120 V 15 A”."_s, u"CIRCUIT"_s},
            {u"circuits"_s, u"How many such circuits a machine has."_s, u"N"_s},
            {u"speed"_s, u"The speed that you need in the workload’s unit, for all users together."_s, u"N"_s},
            {u"per-user"_s, u"The tokens/s that each user needs."_s, u"N"_s},
            {u"first-token"_s, u"The longest wait for the first token."_s, u"SECONDS"_s},
            {u"quiet"_s, u"Keep it quiet enough for an office."_s},
            {u"bare-bones"_s, u"Take the cheapest CPU, board and memory that work, however dear the cards."_s},
            {u"new-only"_s, u"Buy no used parts."_s},
            {u"closed-case"_s, u"Use no open frame."_s},
            {u"data-centre"_s, u"Use rack cases, and only cards that are licensed for a data centre."_s},
            {u"tinker"_s, u"Allow fanless, rebuilt and poorly supported cards."_s},
            {u"makers"_s, u"Only cards of these makers, separated by commas."_s, u"NAMES"_s},
            {u"card-memory"_s, u"The VRAM that each card must have."_s, u"GB"_s},
            {u"most-cards"_s, u"The most cards in one machine."_s, u"N"_s},
            {u"most-nodes"_s, u"The most machines that may share the job."_s, u"N"_s},
            {u"room-for"_s, u"Leave room for so many more of the same card."_s, u"N"_s},
            {u"use"_s, u"The share of all hours in which the rig works, such as 0.15."_s, u"SHARE"_s},
            {u"kwh-price"_s, u"The price of electricity, in US dollars."_s, u"PRICE"_s}};
}

Result<Wish> usersWish(const Call& call, const Wish& wish)
{
    const QString name = call.options.value(u"user"_s);
    QStringList known;
    for (const PartRef& user : call.catalog.all(Kind::User)) {
        if (user->name().startsWith(name, Qt::CaseInsensitive) && !name.isEmpty())
            return wishOf(*user, wish, call.catalog, call.prices.exchange);
        known << user->name();
    }
    return failure(u"--user is “%1”, not one of %2"_s.arg(name, known.join(u", ")));
}

Result<Wish> readWish(const Call& call, const std::optional<Rig>& owned)
{
    const QCommandLineParser& options = call.options;
    Result<Wish> wish = Wish{.budget = {0, call.prices.exchange.currency}};
    std::optional<Workload> workload;
    if (owned) {
        wish->terms = {.site = owned->site, .owned = reusableParts(*owned)};
        workload = owned->workload;
    }
    if (options.isSet(u"user"_s)) {
        if (wish = usersWish(call, *wish); !wish)
            return wish;
        workload = wish->workload;
    } else if (!options.isSet(u"budget"_s)) {
        return failure(u"no budget is given: add --budget"_s);
    }
    return readWorkload(call, workload)
        .and_then([&](const Workload& chosen) {
            wish->workload = chosen;
            return readTimeShares(options.values(alsoOption()), call.catalog);
        })
        .and_then([&](const std::vector<TimeShare>& others) {
            wish->also = others;
            return withSettings(*wish, call.settingsFrom(wishOptions()));
        })
        .and_then([&](Wish read) -> Result<Wish> {
            const QString fault = faultOf(read, call.catalog);
            return fault.isEmpty() ? Result<Wish>(std::move(read)) : failure(fault);
        });
}

/// An answer, and the file that it was saved to.
struct Entry {
    const Recommendation* answer;
    QString file;
    int rank = 1; ///< By overall speed.
};

std::vector<Entry> entriesOf(const std::vector<Recommendation>& answers, const QStringList& files)
{
    std::vector<Entry> entries;
    for (const Recommendation& answer : answers) {
        const auto isFaster = [&](const Recommendation& other) {
            return other.proposal.overallSpeed > answer.proposal.overallSpeed;
        };
        entries.push_back(
            {&answer, files.value(std::ssize(entries)), 1 + int(std::ranges::count_if(answers, isFaster))});
    }
    return entries;
}

QJsonObject workloadJson(const Run& run)
{
    const Estimate& estimate = run.estimate;
    const Job& job = estimate.job;
    return {{u"model"_s, job.part->name()},
            {u"throughput"_s, estimate.speed->value},
            {u"low"_s, estimate.speed->low},
            {u"high"_s, estimate.speed->high},
            {u"unit"_s, estimate.unit()},
            {u"per_user"_s, orNull(estimate.perUser)},
            {u"first_token_s"_s, orNull(estimate.firstToken)},
            {u"request_s"_s, estimate.requestSeconds()},
            {u"precision"_s, job.precision->name.toString()},
            {u"engine"_s, engines(job.engine)},
            {u"split"_s, splits(job.split)},
            {u"offload"_s, job.offload}};
}

QJsonObject proposalJson(const Proposal& rig)
{
    const QJsonArray workloads = arrayOf(rig.runs, workloadJson);
    QJsonArray parts;
    for (const BillLine& line : rig.bill.lines) {
        QJsonObject json = lineJson(line);
        json[u"owned"] = line.isOwned();
        parts << json;
    }
    QJsonObject json{{u"name"_s, rig.title},
                     {u"total_price"_s, rig.price().amount()},
                     {u"estimated_price"_s, rig.bill.estimated.amount()},
                     {u"life_cost"_s, rig.lifeCost.amount()},
                     {u"overall_speed"_s, rig.overallSpeed},
                     {u"workloads"_s, workloads},
                     {u"nodes"_s, rig.rig.cluster.nodes},
                     {u"wall_w"_s, wholeWatts(rig.report.power.wall)},
                     {u"parts"_s, parts},
                     {u"traits"_s, QJsonArray::fromStringList(traitsOf(rig))},
                     {u"cautions"_s, QJsonArray::fromStringList(cautionsOf(rig))}};
    const QJsonObject main = workloads.first().toObject();
    for (const QString& key : main.keys())
        json[key] = main[key];
    return json;
}

QJsonArray toJson(const std::vector<Entry>& entries)
{
    QJsonArray rigs;
    for (const auto& [answer, file, rank] : entries) {
        QJsonObject rig = proposalJson(answer->proposal);
        rig[u"roles"_s] = arrayOf(answer->roles, roles);
        rig[u"rank"_s] = rank;
        rig[u"heading"_s] = answer->heading;
        rig[u"reason"_s] = answer->reason;
        rig[u"file"_s] = file.isEmpty() ? QJsonValue() : file;
        rigs << rig;
    }
    return rigs;
}

QJsonValue toJson(const std::optional<RentAdvice>& rent)
{
    if (!rent)
        return {};
    return QJsonObject{{u"is_cheaper"_s, rent->isCheaper()},
                       {u"offer"_s, rent->renting.offer->name()},
                       {u"gpus"_s, rent->renting.gpus},
                       {u"hourly_rate"_s, rent->renting.hourlyRate},
                       {u"renting_cost"_s, rent->cost.amount()},
                       {u"owning_cost"_s, rent->owning.amount()},
                       {u"text"_s, rent->text}};
}

QJsonValue toJson(const std::optional<ApiAdvice>& api)
{
    if (!api)
        return {};
    return QJsonObject{{u"is_cheaper"_s, api->isCheaper()},
                       {u"provider"_s, api->offer.provider},
                       {u"input_price"_s, api->offer.input.amount},
                       {u"output_price"_s, api->offer.output.amount},
                       {u"date"_s, api->offer.date},
                       {u"api_cost"_s, api->cost.amount()},
                       {u"owning_cost"_s, api->owning.amount()},
                       {u"text"_s, api->text}};
}

void print(const Entry& entry, QTextStream& out)
{
    const Proposal& rig = entry.answer->proposal;
    out << u"%1: %2\n  %3 (%4) for %5\n  %6\n  %7\n  %8\n"_s.arg(
        entry.answer->heading, rig.title, speedText(rig), rangeText(rig), format(rig.price()),
        runTextsOf(rig).join(u"\n  "), entry.answer->reason, traitsOf(rig).join(u" · "));
    for (const BillLine& line : rig.bill.lines) {
        out << u"  %1 %2× %3\n"_s.arg(priceText(line).rightJustified(16), QString::number(line.count).rightJustified(3),
                                      line.label);
    }
    QStringList totals{estimatedText(rig), lifeText(rig)};
    totals.removeAll(QString());
    out << u"  %1  in all; %2\n"_s.arg(format(rig.price()).rightJustified(16), totals.join(u"; "));
    for (const QString& caution : cautionsOf(rig))
        out << "  ! " << caution << '\n';
    if (!entry.file.isEmpty())
        out << "  Saved as " << entry.file << '\n';
    out << '\n';
}

void printText(const Advice& advice, const std::vector<Entry>& entries, const std::vector<Proposal>& curve,
               QTextStream& out)
{
    if (!advice.obstacle.isEmpty())
        out << "No rig does all that you ask. " << advice.obstacle << "\n\n";
    for (const QString& remark : advice.remarks)
        out << remark << "\n\n";
    for (const Entry& entry : entries)
        print(entry, out);
    if (advice.rent)
        out << advice.rent->headline << ". " << advice.rent->text << '\n';
    if (advice.api)
        out << advice.api->headline << ". " << advice.api->text << '\n';
    if (!curve.empty())
        out << "\nThe best speed at every budget:\n";
    for (const Proposal& rig : curve) {
        out << u"  %1 %2  %3\n"_s.arg(format(rig.price()).rightJustified(10), speedText(rig).rightJustified(20),
                                      rig.title);
    }
}

Result<Exit> adviseOn(const Call& call, const Wish& wish, const std::optional<AnswerFolder>& folder)
{
    RigSearch search(wish, call.catalog, call.prices);
    Advice advice = advise(search);
    const bool qualifies = !advice.answers.empty();
    const bool wantsCurve = call.options.isSet(u"curve"_s);
    const auto curve = wantsCurve ? budgetCurveOf(search) : std::vector<Proposal>();
    const auto files = qualifies && folder ? folder->save(advice.answers) : QStringList();
    if (!files)
        return failure(files.error());
    const std::vector entries = entriesOf(qualifies ? advice.answers : advice.nearest, *files);

    if (!call.wantsJson()) {
        printText(advice, entries, curve, call.streams.out);
        return qualifies ? Exit::Done : Exit::RigHasError;
    }
    auto fastestFirst = entries;
    std::ranges::stable_sort(fastestFirst, std::greater{}, [](const Entry& entry) {
        return std::pair(entry.answer->roles.front() == Role::Fastest, entry.answer->proposal.speed().value);
    });
    QJsonObject json{{u"rigs"_s, qualifies ? toJson(fastestFirst) : QJsonArray()},
                     {u"currency"_s, wish.budget.currency},
                     {u"rent"_s, toJson(advice.rent)},
                     {u"api"_s, toJson(advice.api)},
                     {u"remarks"_s, QJsonArray::fromStringList(advice.remarks)},
                     {u"obstacle"_s, qualifies ? QJsonValue() : advice.obstacle},
                     {u"nearest"_s, qualifies ? QJsonArray() : toJson(entries)}};
    if (wantsCurve)
        json[u"curve"_s] = arrayOf(curve, proposalJson);
    call.print(json);
    return qualifies ? Exit::Done : Exit::RigHasError;
}

Result<Exit> giveAdvice(const Call& call)
{
    const QCommandLineParser& options = call.options;
    const auto owned = options.isSet(u"own"_s) ? call.open(options.value(u"own"_s)) : OpenedRig();
    if (!owned)
        return failure(owned.error());
    std::optional<AnswerFolder> folder;
    if (options.isSet(u"to"_s)) {
        const auto opened = AnswerFolder::open(options.value(u"to"_s), options.isSet(u"replace"_s), owned->bytes);
        if (!opened)
            return failure(opened.error());
        folder = *opened;
    }
    return readWish(call, options.isSet(u"own"_s) ? std::optional(owned->rig) : std::nullopt)
        .and_then([&](const Wish& wish) { return adviseOn(call, wish, folder); });
}

} // namespace

Command adviseCommand()
{
    const QList<QCommandLineOption> own{
        alsoOption(),
        {u"user"_s, u"Start from a kind of user, such as beginner or lab."_s, u"KIND"_s},
        {u"own"_s, u"A rig or a parts list of what you own already."_s, u"FILE"_s},
        {u"curve"_s, u"Also list the best speed at every budget."_s},
        {u"to"_s, u"Save each answer as a rig file in this folder."_s, u"DIR"_s},
        {u"replace"_s, u"Replace the answers of an earlier run in that folder."_s}};
    return {.name = u"advise"_s,
            .syntax = u"--budget AMOUNT --model MODEL --task TASK"_s,
            .summary = u"Finds the best complete rigs for a budget, a workload and a wall circuit."_s,
            .options = wishOptions() + own + workloadOptions(),
            .run = giveAdvice};
}

} // namespace rigwright::cli

// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"

#include "app/cli/json.h"
#include "app/cli/planoutput.h"
#include "core/base/sentence.h"
#include "core/fixes/causes.h"
#include "core/formats/exports/outlook.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rigwright::cli {
namespace {

QJsonArray partsJson(const Bill& bill)
{
    QJsonArray parts;
    for (const BillLine& line : bill.lines) {
        QJsonObject json = lineJson(line);
        json[u"typed"] = line.typed.isEmpty() ? line.label : line.typed;
        parts << json;
    }
    return parts;
}

QJsonArray linksJson(const Rig& rig, const Report& report)
{
    constexpr auto mounts = spell<Place>(u"slot", u"upright", u"slot", u"vertical", u"frame", u"bay", u"built-in");
    QJsonArray cards;
    for (const CardReport& card : report.cards) {
        const auto& link = card.link;
        cards << QJsonObject{{u"name"_s, rig.find(card.id)->part->name()},
                             {u"position"_s, orNull(card.position)},
                             {u"mount"_s, card.place == Place::Loose ? QJsonValue() : mounts(card.place)},
                             {u"riser_mm"_s, card.riser ? card.riser->value : QJsonValue()},
                             {u"generation"_s, link ? link->pcie.generation : QJsonValue()},
                             {u"lanes"_s, link ? link->pcie.lanes : QJsonValue()},
                             {u"source"_s, link ? laneSources(link->source) : QJsonValue()},
                             {u"power_w"_s, wholeWatts(card.power)},
                             {u"heat"_s, heatLevels(card.heat)}};
    }
    return cards;
}

/// With a card of unknown draw, any figure would be too low.
bool isDrawKnown(const Rig& rig)
{
    return std::ranges::all_of(rig.itemsOf(Kind::Card), [](const Item& card) { return card.part->chip(); });
}

QJsonObject powerJson(const Rig& rig, const PowerReport& power)
{
    QJsonArray supplies;
    for (const SupplyLoad& load : power.supplies) {
        supplies << QJsonObject{{u"name"_s, rig.find(load.id)->part->name()},
                                {u"output_w"_s, wholeWatts(load.output)},
                                {u"sustained_w"_s, wholeWatts(load.sustained)},
                                {u"peak_w"_s, wholeWatts(load.peak)}};
    }
    const auto figure = [&](Watts watts) { return isDrawKnown(rig) ? wholeWatts(watts) : QJsonValue(); };
    return {{u"sustained_w"_s, figure(power.sustained)},
            {u"peak_w"_s, figure(power.peak)},
            {u"wall_w"_s, figure(power.wall)},
            {u"supplies"_s, supplies}};
}

QJsonArray findingsJson(const Review& review)
{
    QHash<const Finding*, QString> causes;
    for (const Problem& problem : problemsOf(review)) {
        for (const Finding* finding : problem.findings)
            causes[finding] = problem.title;
    }
    QJsonArray findings;
    for (std::size_t i = 0; i < review.report.findings.size(); ++i) {
        const Finding& finding = review.report.findings[i];
        findings << QJsonObject{
            {u"rule"_s, finding.rule->id.toString()},       {u"area"_s, areaNames(finding.rule->area)},
            {u"severity"_s, severities(finding.severity)},  {u"title"_s, finding.rule->title.toString()},
            {u"message"_s, finding.message.text()},         {u"cause"_s, causes[&finding]},
            {u"fixes"_s, arrayOf(review.fixes[i], fixJson)}};
    }
    return findings;
}

QJsonObject reviewJson(const Rig& rig, const Review& review, const Plans& plans)
{
    const Bill& bill = review.bill;
    QJsonArray unchecked;
    for (const Unchecked& gap : review.report.unchecked)
        unchecked << QJsonObject{{u"area"_s, areaNames(gap.area)}, {u"reason"_s, gap.reason.text()}};
    const bool hasPrice =
        std::ranges::any_of(bill.lines, [](const BillLine& line) { return line.unitPrice.has_value(); });
    return {{u"verdict"_s, verdicts(review.report.verdict())},
            {u"parts"_s, partsJson(bill)},
            {u"cards"_s, linksJson(rig, review.report)},
            {u"power"_s, powerJson(rig, review.report.power)},
            {u"noise"_s, noiseLevels(review.report.noise)},
            {u"total_price"_s, hasPrice ? bill.total.amount() : QJsonValue()},
            {u"listed_total"_s, amountOrNull(bill.listedTotal)},
            {u"unpriced_parts"_s, bill.unpriced},
            {u"currency"_s, bill.total.currency},
            {u"findings"_s, findingsJson(review)},
            {u"plans"_s, arrayOf(plans.found, planJson)},
            {u"obstacles"_s, QJsonArray::fromStringList(plans.obstacles)},
            {u"unchecked"_s, unchecked}};
}

void printProblem(const Problem& problem, QTextStream& out)
{
    out << '\n';
    if (problem.findings.size() > 1)
        out << problem.title << ":\n";
    for (const Finding* finding : problem.findings) {
        out << u"%1: %2 [%3]\n  %4\n"_s.arg(severities(finding->severity), finding->rule->title, finding->rule->id,
                                            finding->message.text());
    }
    for (const QString& fix : problem.fixTexts)
        out << u"  fix: "_s << fix << '\n';
}

void printBill(const Bill& bill, QTextStream& out)
{
    constexpr int sumWidth = 12;
    for (const BillLine& line : bill.lines) {
        const QString match = spell<Match>(u"", u" (typical)", u" (not recognised)")(line.part->match);
        out << u"  %1 %2× %3%4\n"_s.arg((line.unitPrice ? format(*line.total()) : u"–"_s).rightJustified(sumWidth),
                                        QString::number(line.count).rightJustified(3), line.label, match);
    }
    for (const Charge& charge : bill.charges())
        out << u"  %1  %2\n"_s.arg(format(charge.sum).rightJustified(sumWidth), charge.label.toLower());
    out << u"  %1  %2\n\n"_s.arg(format(bill.total).rightJustified(sumWidth),
                                 u"in all. %1"_s.arg(asSentence(caveatOf(bill))).trimmed());
}

void printCards(const Rig& rig, const Report& report, QTextStream& out)
{
    for (const CardReport& card : report.cards) {
        const QString place = card.place == Place::Bay && card.link ? rig.board().connectors[card.link->connector].name
                              : card.position                       ? u"position %1"_s.arg(*card.position)
                              : card.place != Place::Loose          ? placeNames(card.place)
                              : rig.find(card.id)->mount            ? u"on a riser"_s
                                                                    : u"unplaced"_s;
        const QString link = card.link                      ? linkTextOf(card.link->pcie, card.link->source)
                             : card.place == Place::BuiltIn ? u"sharing the machine’s memory"_s
                                                            : u"link unknown"_s;
        out << u"  %1 %2: %3, %4, %5\n"_s.arg(place.leftJustified(11), rig.find(card.id)->label(), link,
                                              format(card.power), heatLevels(card.heat));
    }
    if (isDrawKnown(rig))
        out << u"  The PSU load is %1 sustained, with spikes to %2; that is %3 at the wall\n"_s.arg(
            format(report.power.sustained), format(report.power.peak), format(report.power.wall));
}

void printReview(const Rig& rig, const Review& review, const Plans& plans, QTextStream& out)
{
    const Report& report = review.report;
    const QString tally = tallyOf(report);
    out << headlineOf(report) << (tally.isEmpty() ? tally : u" (%1)"_s.arg(tally)) << "\n\n";
    printBill(review.bill, out);
    printCards(rig, report, out);

    if (!plans.found.empty())
        out << "\nMake it all work (“rigwright-cli fix” applies a plan):\n";
    for (std::size_t i = 0; i < plans.found.size(); ++i)
        out << planText(plans.found[i], int(i) + 1);
    if (!plans.obstacles.isEmpty())
        out << '\n' << obstaclesText(plans) << '\n';
    for (const Problem& problem : problemsOf(review))
        printProblem(problem, out);
    if (!report.unchecked.empty())
        out << "\nNot checked:\n";
    for (const Unchecked& gap : report.unchecked)
        out << u"  %1: %2\n"_s.arg(areaNames(gap.area), gap.reason.text());
}

Result<Exit> check(const Call& call)
{
    return call.readRig(call.arguments.first()).map([&](const Rig& rig) {
        const Review reviewed = review(rig, call.catalog, call.prices);
        const Plans plans = plansFor({rig, reviewed, call.catalog, call.prices}, reviewed.bill);
        if (call.wantsJson())
            call.print(reviewJson(rig, reviewed, plans));
        else
            printReview(rig, reviewed, plans, call.streams.out);
        return exitFor(reviewed.report);
    });
}

} // namespace

Command checkCommand()
{
    return {.name = u"check"_s,
            .syntax = u"FILE"_s,
            .summary = u"Checks a rig file or a parts list, and offers fixes and whole plans. “-” is standard input."_s,
            .leastArguments = 1,
            .mostArguments = 1,
            .run = check};
}

} // namespace rigwright::cli

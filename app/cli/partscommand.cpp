// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"

#include "app/cli/json.h"
#include "core/names/search.h"
#include "core/parts/summary.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rigwright::cli {
namespace {

QJsonObject partJson(const Part& part, const PriceBook& prices)
{
    QJsonArray facts;
    for (const Fact& fact : part.sheet.facts) {
        QJsonObject json; // Latin-1 keys in their order cost a fraction of an initialiser list.
        json.insert("key"_L1, fact.key);
        json.insert("source"_L1, fact.source);
        json.insert("value"_L1, fact.value);
        facts << json;
    }
    const auto quote = prices.quote(part);
    QJsonObject json{{u"kind"_s, part.kind() > Kind::Other ? sheetKinds(part.kind()) : jsonKind(part.kind())},
                     {u"name"_s, part.name()},
                     {u"match"_s, matches(part.match)},
                     {u"summary"_s, summaryOf(part)},
                     {u"unit_price"_s, quote ? quote->price.money.amount() : QJsonValue()},
                     {u"price_date"_s, quote ? quote->price.date : QJsonValue()},
                     {u"facts"_s, facts}};
    if (const Chip* chip = part.chip()) {
        json[u"chip"] = chip->name;
        json[u"memory_gb"] = chip->memory.value;
    }
    if (const auto* cpu = part.as<Cpu>())
        json[u"lanes"] = orNull(cpu->lanes);
    return json;
}

Result<std::vector<Kind>> kindsNamed(const QString& name)
{
    std::vector<Kind> kinds;
    QStringList known;
    for (const Kind kind : hardwareKinds) {
        known << jsonKind(kind);
        if (name.isEmpty() || name.compare(jsonKind(kind), Qt::CaseInsensitive) == 0)
            kinds.push_back(kind);
    }
    if (const auto kind = sheetKinds.parse(name); kinds.empty() && kind && *kind <= Kind::Model)
        kinds.push_back(*kind);
    known.removeDuplicates();
    if (kinds.empty())
        return failure(u"--kind is “%1”, not one of %2, chip or model"_s.arg(name, known.join(u", ")));
    return kinds;
}

/// A part on each line: the whole catalog is megabytes, and indenting it would take longer than all the rest.
void printPartsAsJson(const std::vector<PartRef>& parts, const Call& call)
{
    QTextStream& out = call.streams.out;
    out << '[';
    for (const PartRef& part : parts) {
        out << (&part == parts.data() ? "\n" : ",\n")
            << QJsonDocument(partJson(*part, call.prices)).toJson(QJsonDocument::Compact);
    }
    out << "\n]\n";
}

void printParts(const std::vector<PartRef>& parts, const Call& call)
{
    for (const PartRef& part : parts) {
        const auto quote = call.prices.quote(*part);
        call.streams.out << u"%1 %2 %3  %4\n"_s.arg(
            labelOf(part->kind()).leftJustified(11), part->name().leftJustified(48),
            (quote ? format(quote->price.money) : QString()).rightJustified(8), summaryOf(*part));
    }
    if (parts.empty())
        call.streams.tell(u"no part of the catalog matches"_s);
}

Result<Exit> listParts(const Call& call)
{
    const auto kinds = kindsNamed(call.options.value(u"kind"_s));
    if (!kinds)
        return failure(kinds.error());
    const auto parts = searchParts(call.catalog, *kinds, call.arguments.join(u' '));
    if (call.wantsJson())
        printPartsAsJson(parts, call);
    else
        printParts(parts, call);
    return Exit::Done;
}

} // namespace

Command partsCommand()
{
    return {.name = u"parts"_s,
            .syntax = u"[QUERY] [--kind KIND]"_s,
            .summary = u"Searches the catalog, best match first."_s,
            .mostArguments = 32,
            .options = {{u"kind"_s,
                         u"List one kind only, such as gpu, cpu, motherboard, psu, case, machine, chip or model."_s,
                         u"KIND"_s}},
            .run = listParts};
}

} // namespace rigwright::cli

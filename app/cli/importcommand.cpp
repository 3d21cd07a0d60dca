// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"

#include "core/formats/files.h"
#include "core/formats/imports/import.h"
#include "db/sqlitestore.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rigwright::cli {
namespace {

QJsonObject toJson(const ImportPlan& plan)
{
    QJsonArray skipped;
    for (const auto& [where, reason] : plan.skipped)
        skipped << QJsonObject{{u"where"_s, where}, {u"reason"_s, reason}};
    return {{u"added"_s, plan.added},
            {u"updated"_s, plan.updated},
            {u"unchanged"_s, plan.unchanged},
            {u"skipped"_s, skipped}};
}

void printText(const ImportPlan& plan, QTextStream& out)
{
    for (const ImportPlan::Step& step : plan.steps)
        out << u"%1: %2%3\n"_s.arg(step.part, step.before.isEmpty() ? QString() : step.before + u" → "_s, step.after);
    constexpr std::size_t sampleOfOpenDb = 10;
    const std::size_t mostShown = plan.source == ImportPlan::Source::OpenDb ? sampleOfOpenDb : plan.skipped.size();
    for (const auto& [where, reason] : plan.skipped | std::views::take(mostShown))
        out << u"skipped %1: %2\n"_s.arg(where, reason);
    if (plan.skipped.size() > mostShown)
        out << "--json lists all that were skipped\n";
    out << plan.summary() << '\n';
}

Result<Exit> importPath(const Call& call)
{
    const Holdings& holdings = call.holdings;
    if (!holdings.problem.isEmpty())
        return failure(u"nothing was imported"_s);
    const QString path = call.arguments.first();
    const auto plan = path != u"-" ? planImport(path, holdings)
                                   : readAll(call.streams.in)
                                         .and_then([&](const QByteArray& bytes) { return planImport(bytes, holdings); })
                                         .map_error(naming(u"standard input"_s));
    if (!plan)
        return failure(plan.error());
    const bool isTrial = call.options.isSet(u"dry-run"_s);
    if (const auto applied = isTrial ? Result<void>() : SqliteStore().apply(plan->changes); !applied)
        return failure(applied.error() + u"; nothing was imported"_s);

    for (const QString& remark : plan->remarks)
        call.streams.tell(remark);
    if (call.wantsJson())
        call.print(toJson(*plan));
    else
        printText(*plan, call.streams.out);
    return Exit::Done;
}

} // namespace

Command importCommand()
{
    return {.name = u"import"_s,
            .syntax = u"PATH"_s,
            .summary = u"Imports a price sheet, a parts file or an OpenDB folder into your own database."_s,
            .leastArguments = 1,
            .mostArguments = 1,
            .options = {{u"dry-run"_s, u"Show what would change, and change nothing."_s}},
            .run = importPath};
}

} // namespace rigwright::cli

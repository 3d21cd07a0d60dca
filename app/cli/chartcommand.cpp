// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/offscreen.h"
#include "app/cli/workloadoptions.h"
#include "core/compare/onechart.h"
#include "core/formats/export.h"
#include "core/formats/files.h"

#include <QFileInfo>

namespace rigwright::cli {
namespace {

/// Each is named as its setting is.
QList<QCommandLineOption> chartOptions()
{
    const QStringList kinds = chartKinds.list().first(int(ChartKind::Rigs));
    return {
        {u"chart"_s, u"What to rank by: %1. Default value."_s.arg(kinds.join(u", ")), u"KIND"_s},
        {u"cost"_s,
         u"What is paid for: card (default), rig (with its cheapest host) or owned (with electricity too)."_s,
         u"BASIS"_s},
        {u"cards"_s, u"The cards in each rig: 1 by default, or “needed” for the fewest that hold the job."_s, u"N"_s},
        {u"top"_s, u"Show only the best N. Default 10 in a picture, and all in a table."_s, u"N"_s},
        {u"only"_s, u"Rank only these cards and machines, separated by commas."_s, u"NAMES"_s},
        {u"size"_s, u"The size of a picture: page (default) or slide."_s, u"SIZE"_s},
        {u"tinker"_s, u"Also rank rebuilt and poorly supported cards."_s},
        {u"machines"_s, u"Whether makers’ whole machines are ranked too. Default yes."_s, u"yes|no"_s},
        {u"years"_s, u"The years of electricity to count, at $0.175/kWh and 15 % use. Default 5."_s, u"N"_s},
        {u"prices"_s, u"Which prices count: %1. Default lowest."_s.arg(markets.list().join(u", ")), u"WHICH"_s},
        {u"old-prices"_s, u"Also rank on prices from before the ranking period."_s, u"yes|no"_s},
        {u"relative-to"_s, u"The GPU that counts as 1."_s, u"NAME"_s},
        {u"memory"_s, u"Only cards with at least this much VRAM."_s, u"GB"_s},
        {u"max-price"_s, u"Only cards up to this price."_s, u"P"_s},
        {u"makers"_s, u"Only cards of these makers, separated by commas."_s, u"NAMES"_s},
        {u"generations"_s, u"Only cards of these architectures, separated by commas."_s, u"NAMES"_s},
        {u"slots"_s, u"Only cards that take at most so many slots."_s, u"N"_s},
        {u"software"_s, u"The least software support: current, limited or ended."_s, u"LEVEL"_s}};
}

Result<void> writeCsv(const Call& call, ChartSettings settings, const QString& path)
{
    settings.remove(u"size"_s);
    if (!settings.contains(u"top"_s))
        settings[u"table"_s] = u"yes"_s;
    return chartOf(settings, {}, call.catalog, call.prices).and_then([&](const Exhibit& exhibit) {
        return saveFile(path, toCsv({&exhibit, 1}));
    });
}

Result<void> draw(const ChartSettings& settings, const QString& path)
{
    QStringList arguments{u"--export="_s + path};
    for (const auto& [key, value] : settings.asKeyValueRange())
        arguments << u"--chart=%1=%2"_s.arg(key, value);
    return runOffscreen(arguments);
}

Result<Exit> writeChart(const Call& call)
{
    const QString path = call.options.value(u"to"_s);
    const bool isCsv = path.endsWith(u".csv", Qt::CaseInsensitive);
    if (!isCsv && !drawingFormats.parse(QFileInfo(path).suffix()))
        return failure(
            u"--to names the file to write, which ends in .csv, .%1"_s.arg(drawingFormats.list().join(u", .")));
    const auto workload = readWorkload(call);
    if (!workload)
        return failure(workload.error());
    ChartSettings settings = withWorkload({}, *workload, call.catalog);
    settings.insert(call.settingsFrom(chartOptions()));
    for (int number = 1; const QString& line : call.options.values(alsoOption()))
        settings[u"also-%1"_s.arg(number++)] = line;
    return (isCsv ? writeCsv(call, settings, path) : draw(settings, path)).map([] { return Exit::Done; });
}

} // namespace

Command chartCommand()
{
    const QCommandLineOption to(u"to"_s, u"The file to write: png, svg, pdf or csv."_s, u"OUT"_s);
    return {.name = u"chart"_s,
            .syntax = u"--model MODEL --task TASK --to OUT"_s,
            .summary = u"Ranks cards and machines for a workload or a mix, as a picture or a table."_s,
            .options = QList{to, alsoOption()} + chartOptions() + workloadOptions(),
            .run = writeChart};
}

} // namespace rigwright::cli

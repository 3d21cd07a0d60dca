// SPDX-License-Identifier: GPL-3.0-or-later
#include "tools/fit/measurements.h"

#include "core/formats/files.h"
#include "core/formats/rows/readers.h"
#include "tools/fit/collector.h"

#include <QDir>

namespace rigwright::fit {

namespace {

/// Of UTF-8 with one header line.
Result<Rows> rowsOf(const QByteArray& csv)
{
    const auto document = readCsv(QString::fromUtf8(csv), ',');
    if (!document)
        return failure(document.error());
    Rows rows;
    for (const auto& line : document->rows | std::views::drop(1)) {
        const QStringList& titles = document->rows.front().cells;
        if (line.cells.size() > titles.size())
            return failure(u"line %1 has more cells than the header"_s.arg(line.line));
        Row& row = rows.emplace_back();
        for (qsizetype column = 0; column < titles.size(); ++column)
            row[titles[column]] = line.cells.value(column);
    }
    return rows;
}

} // namespace

Result<Measurements> readMeasurements(const QString& folder, const Catalog& catalog,
                                      const QHash<QString, QString>& gpuNames)
{
    const std::array files{
        std::pair(u"inference.csv"_s, &readInference),         std::pair(u"training.csv"_s, &readTraining),
        std::pair(u"power_limit.csv"_s, &readPowerLimit),      std::pair(u"memory.csv"_s, &readMemory),
        std::pair(u"current/inference.csv"_s, &readInference), std::pair(u"current/unified.csv"_s, &readInference),
        std::pair(u"current/offload.csv"_s, &readOffload),     std::pair(u"current/watts.csv"_s, &readWatts),
        std::pair(u"current/pytorch.csv"_s, &readPyTorch),     std::pair(u"current/diffusion.csv"_s, &readDiffusion)};
    Collector collector(catalog, gpuNames);
    for (const auto& [name, read] : files) {
        const QString path = QDir(folder).filePath(name);
        if (!QFile::exists(path))
            continue;
        const auto rows = readFile(path).and_then(rowsOf).map_error(naming(path));
        if (!rows)
            return failure(rows.error());
        for (const Row& row : *rows)
            read(collector, *rows, row);
    }
    Measurements measurements = collector.finish();
    if (measurements.observations.empty())
        return failure(u"%1 has no measurements that can be used"_s.arg(folder));
    return measurements;
}

} // namespace rigwright::fit

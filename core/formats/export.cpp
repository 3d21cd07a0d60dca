// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/export.h"

#include "core/formats/exports/listing.h"
#include "core/formats/exports/powerunit.h"
#include "core/formats/files.h"
#include "core/formats/rigfile.h"

#include <QFileInfo>

namespace rigwright {

Review reviewToExport(const Rig& rig, const Catalog& catalog, PriceBook prices)
{
    prices.exchange.currency = currencyOf(rig, prices.exchange.currency);
    return review(rig, catalog, prices, WithFixes::No);
}

Result<QByteArray> exportRig(const Rig& rig, const Review& review, ExportFormat format)
{
    switch (format) {
    case ExportFormat::Csv:
        return toCsv(listingOf(rig, review));
    case ExportFormat::Xlsx:
        return toXlsx(listingOf(rig, review));
    case ExportFormat::Markdown:
        return toMarkdown(listingOf(rig, review));
    case ExportFormat::Text:
        return toPlainText(listingOf(rig, review));
    case ExportFormat::PowerUnit:
        return powerLimitUnit(rig, review.report);
    case ExportFormat::Rig:
        break;
    }
    return writeRigFile(rig);
}

Result<void> exportRigTo(const QString& path, const Rig& rig, const Catalog& catalog, const PriceBook& prices)
{
    const auto format = exportFormats.parse(QFileInfo(path).suffix());
    if (!format)
        return failure(u"%1: the name must end in one of .%2"_s.arg(
            path, (exportFormats.list() + drawingFormats.list()).join(u", .")));
    return exportRig(rig, reviewToExport(rig, catalog, prices), *format)
        .map_error(naming(path))
        .and_then([&](const QByteArray& bytes) { return saveFile(path, bytes); });
}

} // namespace rigwright

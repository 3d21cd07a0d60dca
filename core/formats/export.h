// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/fixes/review.h"

namespace rigwright {

enum class ExportFormat { Csv, Xlsx, Markdown, Text, Rig, PowerUnit };
/// By their file extensions.
inline constexpr auto exportFormats = spell<ExportFormat>(u"csv", u"xlsx", u"md", u"txt", u"rig", u"service");

/// The purchase request and the rig's picture, which only the window's program can draw.
enum class DrawingFormat { Pdf, Png, Svg };
inline constexpr auto drawingFormats = spell<DrawingFormat>(u"pdf", u"png", u"svg");

/// What a list or a purchase request says of a rig. Its sums are in the currency of the rig's own prices, if it has
/// any, since that is what will be paid.
Review reviewToExport(const Rig& rig, const Catalog& catalog, PriceBook prices);

/// The parts list with its prices, total and findings; or the rig file; or the power limits as a systemd unit.
Result<QByteArray> exportRig(const Rig& rig, const Review& review, ExportFormat format);

/// The extension picks the format.
Result<void> exportRigTo(const QString& path, const Rig& rig, const Catalog& catalog, const PriceBook& prices);

} // namespace rigwright

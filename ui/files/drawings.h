// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/fixes/review.h"
#include "ui/common/viewpoint.h"

#include <QImage>

namespace rigwright::ui {

/// The rig as the canvas shows it, in light colours, under its name, verdict and total, at twice the screen's
/// resolution.
QImage pictureOf(const Rig& rig, const Review& review, const Viewpoint& viewpoint);

/// As exportRigTo(), but it also draws: the purchase request as PDF, and the picture as PNG or SVG.
Result<void> exportOrDraw(const QString& path, const Rig& rig, const Catalog& catalog, const PriceBook& prices,
                          const Viewpoint& viewpoint);

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/figures/figure.h"
#include "ui/common/theme.h"

class QCPAxis;

namespace rigwright::ui {

/// Gives a plot's axis its title, scale, ticks and colours.
void setUpAxis(QCPAxis& axis, const Axis& settings, const Theme& theme);

/// In the axis's own words.
QString formatOn(const Axis& axis, double value);

} // namespace rigwright::ui

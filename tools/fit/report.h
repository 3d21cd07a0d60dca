// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "tools/fit/solver.h"

namespace rigwright::fit {

/// A Markdown table of each group's errors, fitted and with each source left out in turn.
QString errorTable(const std::vector<Observation>& observations, const FittedConstants& fit);

/// A line for each observation, with tabs between its cells.
QString errorRows(const std::vector<Observation>& observations, const FittedConstants& fit);

} // namespace rigwright::fit

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/rig/rig.h"

namespace rigwright::cli {

/// Runs `rigwright` without a display, for what needs fonts and a painter. A failure is what it had to say.
Result<void> runOffscreen(const QStringList& arguments);

/// Has it draw the rig as a picture or a purchase request. `look` may be empty.
Result<void> drawOffscreen(const QString& path, const Rig& rig, const QString& look);

} // namespace rigwright::cli

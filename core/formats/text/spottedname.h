// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/parts/part.h"

namespace rigwright {

/// A stretch of a line that names a part.
struct SpottedName {
    PartRef part;
    QString name;
    qsizetype start = 0; ///< With its count, as is the end.
    qsizetype end = 0;
    std::optional<int> count;
    QString doubt; ///< What to tell the user about it.

    Kind kind() const { return part->kind(); }
};

} // namespace rigwright

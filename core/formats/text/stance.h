// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/formats/text/spottedname.h"

#include <span>

namespace rigwright {

/// How a text speaks of a part.
enum class Stance {
    InMachine, ///< The writer has it, or describes a build with it.
    Elsewhere, ///< It is wished for, sold, compared, required, or someone else's.
    Unsaid,
};

/// One for each spot. The last telling words before a name in its sentence decide, unless the words right after it
/// take that back. Without any, a name counts if it is a value, as in "Device 0: …", or if its sentence is mostly names
/// or has parts of several kinds. `lead` is the start of the sentence, where that is on the line before.
std::vector<Stance> stancesIn(const QString& line, std::span<const SpottedName> spots, const QString& lead = {});

/// Whether the words make a sentence, rather than a name.
bool isProse(const QString& text);

} // namespace rigwright

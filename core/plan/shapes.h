// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/plan/plugboard.h"

namespace rigwright {

/// Without a known board, cards go only where most ATX boards have slots for that many. They come thickest first.
bool isSlotOffered(const Plugboard& plugs, const Few<int>& cards, const Connector& slot);

/// Tries every way of using the slots that are free, each filled greedily with these cards. Gives the few that cost the
/// least, the best first, and leaves the cards anywhere.
std::vector<Mounts> bestShapes(Plugboard& plugs, const Few<int>& cards);

} // namespace rigwright

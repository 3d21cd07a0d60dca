// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/rater.h"

namespace rigwright {

/// Those that meet the wish within its budget on a maker's machine: the boxes and servers with their own GPUs, cards in
/// empty servers, and each of the lineups of `cards` in the user's own machine.
std::vector<Lineup> machineLineupsFor(const Wish& wish, const std::vector<Lineup>& cards,
                                      const std::vector<Network>& networks, const Catalog& catalog,
                                      const PriceBook& prices, Rater& rater);

} // namespace rigwright

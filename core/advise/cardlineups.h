// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/rater.h"

namespace rigwright {

/// Every set of cards that meets the wish within its budget: like ones, alone or beside the owned ones, with or without
/// bridges, in one machine or several; and unlike ones that hold a model between them.
std::vector<Lineup> cardLineupsFor(const Wish& wish, const std::vector<Offer>& offers,
                                   const std::vector<Network>& networks, Rater& rater);

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/proposal.h"

// What is said about a proposal, in the window and on the command line.
namespace rigwright {

/// "34 tokens/s": for each user where there are several, and of the main workload.
QString speedText(const Proposal& proposal);
/// "likely 29 to 39", after "for each of 30 users" where there are several.
QString rangeText(const Proposal& proposal);

/// For each workload, a sentence or two on how it is set up and what a user waits for.
QStringList runTextsOf(const Proposal& proposal);

/// A few words each on what living with it means: "96 GB of VRAM", "open frame", "limited to 280 W".
QStringList traitsOf(const Proposal& proposal);

/// What to check before buying, a sentence each.
QStringList cautionsOf(const Proposal& proposal);

/// Where its host falls short of one in proportion to its cards, each to follow "with".
QStringList shortcutsOf(const Proposal& proposal);

/// "$1,950 of it estimated"; empty if nothing is.
QString estimatedText(const Proposal& proposal);
/// "$4,120 with 5 years of electricity".
QString lifeText(const Proposal& proposal);
/// "used, ≈ $1,599", "$82" or "owned".
QString priceText(const BillLine& line);

} // namespace rigwright

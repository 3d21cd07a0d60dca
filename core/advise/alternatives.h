// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/frontier.h"

#include <functional>

namespace rigwright {

/// A way in which a rig can differ from the fastest that a buyer may care about.
struct Alternative {
    QString heading;
    std::function<bool(const Lineup&)> admits;
    bool isMerit = true; ///< If not, it is shown only where nothing that is shown is both cheaper and faster.
};

/// The most telling first. None admits what is like a rig in `shown` at the time that it is asked.
std::vector<Alternative> alternativesTo(const Lineup& fastest, const std::vector<HostedLineup>& shown);

/// Nobody would pay as much for far less.
bool isPoorValue(const HostedLineup& other, const HostedLineup& fastest);

} // namespace rigwright

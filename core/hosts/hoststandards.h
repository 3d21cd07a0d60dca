// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

// What a builder asks of a new host beyond the rules. Fixes, plans, charts and advice all buy to this one standard.

#include "core/rig/rig.h"
#include "core/rules/finding.h"

namespace rigwright {

/// What every host of a search must meet.
struct HostTerms {
    Site site;
    bool closedCase = false;
    bool newOnly = false;
    bool quiet = false;         ///< Enough for an office: in a tower, and never loud.
    int spareCards = 0;         ///< So many more like the last card must fit later, with nothing else changed.
    std::vector<PartRef> owned; ///< One entry a piece. They cost nothing, and are used where that pays.
    bool keepsOwned = false;    ///< Owned parts are used whatever they cost elsewhere.

    bool operator==(const HostTerms&) const = default;
};

/// How good a host its cards deserve.
enum class HostGrade {
    Bare,  ///< The cheapest that passes the rules, where that is asked for.
    Plain, ///< Memory of a stated speed with room to spare, and a closed case where it adds little.
    Solid, ///< Also a large maker's board, and four cores a card.
    Fine,  ///< Also a current platform, with PCIe 5.0, DDR5 and twelve cores.
    Top,   ///< Also sixteen cores, and a closed case whatever it costs.
};

/// By what the rig's cards are worth at the catalog's prices. Never bare. The spare cards are like the last.
HostGrade gradeFor(const Rig& rig, int spareCards = 0);

/// Whether a board, CPU, cooler, drive, supply or case is one to buy for a GPU machine on these terms, and well enough
/// known to be checked.
bool isWorthBuying(const Part& part, const HostTerms& terms);

/// Whether a board, a CPU or memory is good enough for a host of that grade. Any other part is.
bool meetsGrade(const Part& part, HostGrade grade);

/// Whether shops still stock it, whatever its price says. It is asked of network cards and accessories, whose usual
/// prices do not tell new from used.
bool isStillMade(const Part& part);

/// Whether a card needs more of its owner than plugging it in: it has no fan, or a repair shop has rebuilt it.
bool takesTinkering(const Card& card);

/// Whether a maker's server can cool such cards.
bool goesInServer(CoolerType cooler);

/// Whether the socket and the family suit, as far as they are known.
bool takesCpu(const Board& board, const Cpu& cpu);

/// One to drive each card and one to load its data, and twice that for cards that are worth keeping busy.
int coresFor(int cards, HostGrade grade = HostGrade::Plain);

/// As much as the cards hold, and as the job needs with room to spare, rounded up to a usual size.
Gigabytes systemMemoryFor(Gigabytes onCards, Gigabytes forJob, HostGrade grade = HostGrade::Plain);
/// What the memory that a user owns must have to be left as it is.
Gigabytes leastMemoryFor(Gigabytes onCards, Gigabytes forJob);

/// Whether these are the parts of a machine in use, which has a cooler and a drive even if they are not listed.
bool isWorkingMachine(const std::vector<PartRef>& owned);

Gigabytes driveFor(Gigabytes onCards);

/// Whether that many modules load these memory channels evenly enough.
bool isBalanced(int modules, int channels, bool fillsChannels);

/// Whether a CPU can draw on all its memory channels at once. Those with few cores have too few paths to them.
bool keepsChannelsBusy(const Cpu& cpu);

/// Whether a case or a frame surely has room for the board. Many that list E-ATX mean boards of up to about 280 mm, and
/// an E-ATX board of no stated width may have 330.
bool takesBoard(const Case& box, const Part& board);

/// Fewer cards than this go on an open frame only if no case holds them.
inline constexpr int fewestCardsOnFrame = 3;
/// More of them do only if a host in a case would cost more than this many times as much.
inline constexpr double worthACase = 1.3;
inline constexpr int mostSupplies = 4;
/// Of new supplies, no more than the load calls for, since each one more is a hazard in the wiring.
int mostSuppliesFor(Watts cards);
/// The shares of their default power that the cards are held to, if nothing passes at the one before.
inline constexpr std::array powerSteps{1.0, 0.9, 0.8, 0.7, 0.6};

/// The next step is also taken if its host costs less than this share.
inline constexpr double worthAStep = 2.0 / 3;

/// Holds each card to that share of its default, unless it is held lower already.
Rig withPowerStep(Rig rig, double share);

/// Whether a finding rules a host out. Every error and warning does, but for those that no choice of the host can clear
/// since they concern only the cards and the owned parts, and those that the user has accepted. So does noise, where
/// quiet is asked for.
bool isFlaw(const Finding& finding, const Rig& rig, const HostTerms& terms);

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/alternatives.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Whether two lineups differ in little but their cards' trim.
bool areAlike(const Lineup& a, const Lineup& b)
{
    return a.chip().name == b.chip().name ||
           (a.cards() == b.cards() && a.chip().architecture == b.chip().architecture &&
            a.chip().memory == b.chip().memory);
}

qsizetype ownCardsIn(const Lineup& lineup)
{
    const auto bought = std::ranges::count(lineup.bought, Kind::Card, &Offer::kind);
    return lineup.buysMachine() ? 0 : lineup.cards() - bought * lineup.nodes();
}

bool isNewChoice(const Lineup& each, const Lineup& fastest, const std::vector<HostedLineup>& shown)
{
    const auto isLike = [&](const HostedLineup& seen) { return seen.cents > 0 && areAlike(*seen.lineup, each); };
    return !each.buysMachine() && !each.bought.empty() && ownCardsIn(each) >= ownCardsIn(fastest) &&
           std::ranges::none_of(shown, isLike);
}

} // namespace

std::vector<Alternative> alternativesTo(const Lineup& fastest, const std::vector<HostedLineup>& shown)
{
    static constexpr double clearlyLarger = 1.3;
    const auto isAllInVram = [&](const Lineup& each) {
        return (fastest.need.rig.isUnified() || fastest.need.fillsChannels) && !each.need.fillsChannels;
    };
    const auto isOneWithRam = [&](const Lineup& each) {
        return (fastest.cards() > 1 || !fastest.need.fillsChannels) && each.need.fillsChannels && each.cards() == 1;
    };
    const auto hasFewerCards = [&](const Lineup& each) {
        // Any job needs fewer cards once it offloads.
        return each.cards() * 3 <= fastest.cards() * 2 && (fastest.need.fillsChannels || !each.need.fillsChannels);
    };
    const auto isOfNewMaker = [&](const Lineup& each) {
        return std::ranges::none_of(
            shown, [&](const HostedLineup& seen) { return seen.lineup->chip().maker == each.chip().maker; });
    };
    std::vector<Alternative> alternatives{
        {u"Keeping your cards"_s, [&](const Lineup& each) { return ownCardsIn(each) > ownCardsIn(fastest); }},
        {u"All in VRAM"_s, isAllInVram},
        {u"One card and RAM"_s, isOneWithRam},
        {u"Fewer cards"_s, hasFewerCards},
        {u"More VRAM per card"_s,
         [&](const Lineup& each) { return each.chip().memory >= fastest.chip().memory * clearlyLarger; }},
        {u"Another maker"_s, isOfNewMaker},
        {u"Another generation"_s,
         [&](const Lineup& each) { return each.chip().architecture != fastest.chip().architecture; }, false},
        {u"Runner-up"_s, [](const Lineup&) { return true; }, false}};
    for (Alternative& alternative : alternatives) {
        alternative.admits = [&, differs = alternative.admits](const Lineup& each) {
            return differs(each) && isNewChoice(each, fastest, shown);
        };
    }
    return alternatives;
}

bool isPoorValue(const HostedLineup& other, const HostedLineup& fastest)
{
    constexpr double fairShare = 0.7;
    constexpr double dearest = 1.2; // Beyond this, what sets a rig apart is what is paid for.
    const double price = std::min(double(other.cents) / double(std::max(fastest.cents, qint64{1})), dearest);
    return other.speed() / fastest.speed() < price * fairShare;
}

} // namespace rigwright

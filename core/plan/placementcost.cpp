// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/plan/placementcost.h"

#include "core/layout/nvlink.h"
#include "core/rules/heat.h"
#include "core/rules/links.h"

#include <algorithm>

namespace rigwright {
namespace {

constexpr double impossible = std::numeric_limits<double>::infinity();
constexpr double deadLink = 20'000;
constexpr double sureOverhang = 5'000; // "It overhangs by one slot" tells the user more than "it has no slot".
constexpr double againstReport = 1'500;
constexpr double likelyOverhang = 320;
constexpr double likelyOverlap = 240;
constexpr double missingBridge = 400;
constexpr double otherBridge = 150;
constexpr double misfit = 260;
constexpr double withoutMount = 100;
constexpr double shortRiser = 40;
constexpr double anotherKit = 10;
constexpr double narrowLink = 200;
constexpr double strongerCardStarved = 150;
constexpr double throttling = 115;
constexpr double pastSeventhBracket = 60; // A position.
constexpr double warmth = 6;              // Less than any card loses by half its lanes.
constexpr double strainSquared = 2;       // This and the next only settle ties.
constexpr double lowerPlace = 0.05;
constexpr double setByHand = 1;

double linkCost(const Device& device, const Link& link)
{
    constexpr double driveWeight = 4;
    constexpr double otherWeight = 40;
    constexpr double cardWeight = 100;
    constexpr GigabytesPerSecond bandwidthPerWeight{9}; // The fastest cards have the most to lose.
    if (link.pcie.lanes == 0)
        return deadLink;
    if (device.isDrive())
        return driveWeight / link.rate.value;
    const double weight = device.computes ? cardWeight + device.gpu->chip->bandwidth / bandwidthPerWeight : otherWeight;
    // Halving a slow link costs more than halving a fast one.
    return (device.computes && link.isNarrow() ? narrowLink : 0) + weight / std::sqrt(link.sharedRate.value);
}

/// Draws a card to the seat that explains the link which was reported for it. A link may fall short of its slot, but
/// cannot exceed it.
double reportCost(const Device& device, const Link& link)
{
    const std::optional<ReportedLink>& report = device.item->reportedLink;
    if (!report || report->seat || link.pcie.lanes == 0)
        return 0;
    const int lanes = std::min(report->lanes, device.link.lanes);
    const LaneSource source = link.passesChipset ? LaneSource::Chipset : link.source;
    const double width = link.pcie.lanes < lanes ? 1.5 : link.pcie.lanes > lanes ? 0.5 : 0;
    const double speed = report->generation.value_or(link.pcie.generation) != link.pcie.generation ? 0.1 : 0;
    return againstReport * (width + speed + (report->source.value_or(source) != source ? 1 : 0));
}

/// Of an unknown board it is only known that its wider links are at the top.
double reportOrderCost(const Assembly& assembly, const Device& card)
{
    const auto& own = card.item->reportedLink;
    const auto isWiderAndLower = [&](const Device& other) {
        const auto& report = other.item->reportedLink;
        return report && other.mount && report->lanes > own->lanes && other.mount->connector > card.mount->connector;
    };
    return own && !assembly.knownBoard && std::ranges::any_of(assembly.gpus(), isWiderAndLower) ? narrowLink : 0;
}

/// Whether a card has a narrow link while a clearly weaker one has a wide one. No builder would trade that for air.
bool isStarved(const Assembly& assembly, const Links& links, int card)
{
    constexpr double clearly = 1.25;
    const auto strengthOf = [&](int i) {
        const Chip& chip = *assembly.devices[i].gpu->chip;
        return chip.bandwidth.value * chip.memory.value;
    };
    const auto isNarrow = [&](int i) { return links.grants[i].link && links.grants[i].link->isNarrow(); };
    return isNarrow(card) && std::ranges::any_of(std::views::iota(0, assembly.gpuCount), [&](int other) {
               return links.grants[other].link && !isNarrow(other) && strengthOf(card) > clearly * strengthOf(other);
           });
}

double heatCost(const Strain& strain)
{
    const double byLevel[] = {0, warmth, throttling};
    return byLevel[std::size_t(strain.heat())] + strainSquared * strain.level * strain.level;
}

double roomCost(const Assembly& assembly, const Stack& stack)
{
    double cost = 0;
    for (const Tier& tier : stack) {
        const Device& card = assembly.devices[tier.device];
        if (!card.isDirect())
            continue;
        const Connector& slot = assembly.connectorOf(card);
        if (!acceptsCard(slot, card) && !card.isPinned)
            return impossible;
        for (const Device& other : assembly.devices) {
            if (&other != &card && other.mount && !(card.isPinned && other.isPinned) &&
                assembly.connectorOf(other).isSlot())
                cost += crowdingCost(card, assembly.connectorOf(other).position - tier.position);
        }
        const Certainty blocked = overhangOf(assembly, card, slot).blocked;
        cost += blocked == Certainty::Sure ? sureOverhang : blocked == Certainty::Likely ? likelyOverhang : 0;
        // Without a case, keep to what ordinary ones hold. Otherwise prefer the top, as builders do.
        const int last = tier.position + card.positions - 1;
        cost += (assembly.enclosure ? 0 : pastSeventhBracket * std::max(0, last - 7)) + lowerPlace * tier.position;
    }
    return cost;
}

double mountCost(const Assembly& assembly, const Seating& seating)
{
    if (std::ranges::none_of(assembly.devices, &Device::isOnRiser))
        return 0;
    double cost = misfit * double(misfitsOf(assembly, seating).size());
    for (int i = 0; i < seating.seats.size(); ++i) {
        const Device& card = assembly.devices[i];
        const Seat& seat = seating.seats[i];
        if (seat.place == Place::Loose && card.isOnRiser() && !card.isSelfPowered() && assembly.enclosure)
            cost += withoutMount;
        if (seat.mount && !assembly.hasKitFor(*seat.mount))
            cost += anotherKit;
        if (seat.isTooFarFor(card))
            cost += shortRiser;
    }
    return cost;
}

} // namespace

double adapterCost(const Connector& connector)
{
    return connector.type == ConnectorType::Thunderbolt ? 90 : connector.type == ConnectorType::M2 ? 60 : 1;
}

double splitCost(const Connector& slot)
{
    return slot.narrowestSplit ? 30 : 400;
}

double crowdingCost(const Device& card, int distance)
{
    const Certainty covered = covers(card, distance);
    return covered == Certainty::Sure ? impossible : covered == Certainty::Likely ? likelyOverlap : 0;
}

double laneCost(const Assembly& assembly)
{
    const Links links = solveLinks(assembly, Unplaced::Ignored);
    double cost = setByHand * double(links.toSetByHand.size());
    for (qsizetype i = 0; i < assembly.devices.size(); ++i) {
        const Device& device = assembly.devices[i];
        if (!device.mount) {
            // Of cards that cannot all be placed, leave out the one with the least memory.
            cost += device.isDrive() ? unplacedDrive : unplacedCard + (device.gpu ? device.gpu->chip->memory.value : 0);
            continue;
        }
        if (const auto& link = links.grants[i].link)
            cost += linkCost(device, *link) + reportCost(device, *link) +
                    (device.mount->riser ? lowerPlace * link->connector : 0);
        cost += reportOrderCost(assembly, device);
        if (device.gpu && isStarved(assembly, links, int(i)))
            cost += strongerCardStarved;
    }
    return cost;
}

double placementCost(const Assembly& assembly)
{
    double cost = roomCost(assembly, stackOf(assembly));
    if (cost == impossible)
        return cost;
    const Seating seating(assembly);
    const Stack& stack = seating.stack;
    cost += mountCost(assembly, seating) + laneCost(assembly);

    const Few<Strain> strains = solveHeat(assembly, seating);
    for (int i = 0; i < assembly.gpuCount; ++i) {
        if (const Device& card = assembly.devices[i]; card.mount && card.gpu && card.gpu->cooler != CoolerType::Passive)
            cost += heatCost(strains[i]);
    }
    if (assembly.rig.wantsNvLink) {
        const Few<BridgePair> pairs = bridgePairs(assembly, stack);
        const auto unbridged = std::ranges::count(pairs, false, &BridgePair::isBridged);
        cost += missingBridge * double(possiblePairs(assembly) - pairs.size()) +
                otherBridge * double(std::min(unbridged, std::ssize(spareBridges(assembly, pairs))));
        for (const BridgePair& pair : pairs)
            cost += pair.span.value_or(0); // The longest bridges are the dearest.
    }
    return cost;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/checks.h"
#include "core/rules/noise.h"

#include <algorithm>

namespace rigwright {
namespace {

void checkThrottling(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    std::vector<ItemId> hot;
    int worst = -1;
    for (int i = 0; i < assembly.gpuCount; ++i) {
        if (assembly.devices[i].gpu->cooler == CoolerType::Passive || rig.strains[i].heat() != Heat::Throttles)
            continue;
        hot.push_back(assembly.devices[i].id());
        if (worst < 0 || rig.strains[i].level > rig.strains[worst].level)
            worst = i;
    }
    if (worst < 0)
        return;

    const Device& card = assembly.devices[worst];
    const Seat& seat = rig.seating.seats[worst];
    const SpeedLoss loss = rig.strains[worst].throttling();
    const auto tier = std::ranges::find(rig.stack, worst, &Tier::device);
    const bool isStacked = tier != rig.stack.end();
    Phrase message(u"The %1 %2 gives off %3 through its %4 cooler.", card.label(),
                   whereOf(seat.place, isStacked ? std::optional(tier->position) : std::nullopt), card.watts,
                   coolerTypes(card.gpu->cooler));
    if (const auto gap = isStacked ? tier->gapBelow : seat.air) {
        message.append(u"Its fans are %1 from the %2.", std::max(*gap, Millimetres{}),
                       !isStacked                    ? (seat.place == Place::Rail ? u"next card"_s : u"side panel"_s)
                       : tier + 1 == rig.stack.end() ? u"floor"_s
                                                     : assembly.devices[(tier + 1)->device].label() + u" below"_s);
    }
    message.append(loss.most > 0.2 ? u"Expect severe throttling, which costs it %1 to %2 % of its speed."
                                   : u"Expect it to lose %1 to %2 % of its speed.",
                   int(loss.least * 100), int(loss.most * 100));
    if (hot.size() > 1)
        message.append(u"%1 cards throttle in all.", int(hot.size()));
    if (!card.gpu->coolerIsKnown && card.gpu->cooler != CoolerType::Blower)
        message.append(u"That cooler is assumed; blower and liquid-cooled versions stack well.");
    std::ranges::iter_swap(hot.begin(), std::ranges::find(hot, card.id()));
    report.add("cooling.throttles"_rule, Severity::Warning, message, hot);
}

void checkStackedBlowers(const Solved& rig, Report& report)
{
    std::vector<ItemId> cards;
    for (int i = 0; i < rig.assembly.gpuCount; ++i) {
        const Device& card = rig.assembly.devices[i];
        if (card.gpu->cooler == CoolerType::Blower && rig.strains[i].fansAreBlocked &&
            rig.strains[i].heat() == Heat::Warm)
            cards.push_back(card.id());
    }
    if (!cards.empty()) {
        report.add("cooling.stacked-blowers"_rule, Severity::Note,
                   {u"%1: another card blocks its air intake. At its stock fan speed such a card can reach its "
                    u"temperature limit and slow down. Plan on faster fans, or on a power limit.",
                    subjectOf(rig.assembly, cards)},
                   cards);
    }
}

/// Without the exact board the gaps between the cards are a guess, and a verdict that rests on them is none.
void checkAssumedGaps(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    Seating tight = rig.seating;
    for (Tier& tier : tight.stack) {
        const Device& card = assembly.devices[tier.device];
        if (&tier != &tight.stack.last())
            tier.gapBelow = std::min(*tier.gapBelow, slotPitch * card.positions - card.thickness.likely);
    }
    const Few<Strain> strains = solveHeat(assembly, tight);
    for (int i = 0; i < assembly.gpuCount; ++i) {
        if (strains[i].heat() == Heat::Throttles && rig.strains[i].heat() != Heat::Throttles) {
            report.skip(Area::Cooling,
                        {u"Heat: without the exact motherboard, the cards are taken to have air between them. If the "
                         u"slots put them side by side, the %1 will throttle.",
                         assembly.devices[i].label()},
                        assembly.knownBoard ? Unchecked::Extent::Detail : Unchecked::Extent::WholeArea);
            return;
        }
    }
}

void checkRadiators(const Solved& rig, Report& report)
{
    const auto& box = rig.assembly.enclosure;
    if (rig.radiators.empty() || (box && !box->hasWalls()))
        return;
    if (!box || !box->radiators) {
        report.skip(Area::Cooling,
                    {u"Mounts for %1 are not known.", counted(std::ssize(rig.radiators), u"radiator"_s)});
        return;
    }
    if (std::ranges::count(rig.radiators, RadiatorPlace::Nowhere, &Radiator::place) == 0)
        return;
    QStringList sizes;
    std::vector<ItemId> items;
    for (const Radiator& radiator : rig.radiators) {
        sizes << format(Millimetres{radiator.length});
        items.insert(radiator.place == RadiatorPlace::Nowhere ? items.begin() : items.end(), radiator.owner);
    }
    Phrase message(u"The radiators measure %1, more than the %2 is known to mount at once.", sizes, box.label());
    if (std::ranges::count(rig.seating.seats, Place::Upright, &Seat::place) > 0)
        message.append(u"The upright card takes the side radiator’s place.");
    report.add("cooling.radiators"_rule, Severity::Warning, message, items);
}

} // namespace

void checkCooling(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    if (!assembly.hasBays) {
        checkThrottling(rig, report);
        checkStackedBlowers(rig, report);
        if (!assembly.knownBoard || !assembly.knownBoard.isExact())
            checkAssumedGaps(rig, report);
    } else if (const auto cards = assembly.gpusWith(CoolerType::OpenAir); cards.size() > 1) {
        report.add("cooling.fans-in-server"_rule, Severity::Warning,
                   {u"%1: their fans face a neighbour or the lid, and their fins run across the server’s airflow. Use "
                    u"passive or blower cards.",
                    subjectOf(assembly, cards)},
                   cards);
    }
    const auto unplaced =
        std::ranges::count_if(assembly.gpus(), [](const Device& card) { return !card.mount && !card.isBuiltIn(); });
    if (unplaced > 0 && !assembly.hasBays)
        report.skip(Area::Cooling, {u"The heat of %1 is worked out as if it stood in free air.",
                                    counted(unplaced, u"unplaced card"_s)});

    if (const auto cards = assembly.gpusWith(CoolerType::Passive); !cards.empty() && !hasForcedAir(assembly)) {
        report.add(
            "cooling.passive-card"_rule, Severity::Warning,
            {u"%1: such a card has no fan of its own. Outside a server it overheats within minutes, since case fans "
             u"cannot push air through it. Each needs a duct with a server fan.",
             subjectOf(assembly, cards)},
            cards);
    }
    if (const auto cards = assembly.gpusWith(CoolerType::WaterBlock); !cards.empty()) {
        Watts heat;
        for (const ItemId id : cards)
            heat += powerOf(*assembly.rig.find(id));
        report.add("cooling.water-loop"_rule, Severity::Note,
                   {u"A pump, tubing and radiators for %1 are not in the parts list, and are not checked.", heat},
                   cards);
    }
    checkRadiators(rig, report);

    judgeNoiseAndHeat(assembly.rig, report, {.cardLimits = rig.loads.power.cards, .wall = rig.loads.power.clusterWall});
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/noise.h"

#include <algorithm>

namespace rigwright {
namespace {

Noise noiseOf(const Rig& rig, const Report& report, const Exertion& exertion)
{
    constexpr double leastShareToHeatUp = 0.7;
    constexpr Watts loudBlower{200};
    constexpr Watts audibleCards{300};
    constexpr Watts loudInTheOpen{800};
    constexpr Watts loudInACase{1200};
    const Watts cards = exertion.cardLimits * exertion.share;
    Noise noise = Noise::Quiet;
    for (const CardReport& reported : report.cards) {
        const Card& card = *rig.find(reported.id)->part->as<Card>();
        const Heat heat = exertion.share >= leastShareToHeatUp ? reported.heat : Heat::Cool;
        const bool blowsHard = card.cooler == CoolerType::Blower && reported.power * exertion.share > loudBlower;
        const Noise own = card.chip->form == ChipForm::BuiltIn         ? Noise::Quiet
                          : card.cooler == CoolerType::Passive         ? Noise::VeryLoud
                          : blowsHard || heat == Heat::Throttles       ? Noise::Loud
                          : heat == Heat::Warm || cards > audibleCards ? Noise::Audible
                                                                       : Noise::Quiet;
        noise = std::max(noise, own);
    }
    // Fans add up, and without walls nothing muffles them.
    const Case* box = rig.enclosure();
    if (cards > (box && !box->hasWalls() ? loudInTheOpen : loudInACase))
        noise = std::max(noise, Noise::Loud);
    return box && box->type == CaseClass::Server ? Noise::VeryLoud : noise;
}

} // namespace

/// Noise and heat call for the same thing, a room of its own, so they share one note. A data centre is such a room.
void judgeNoiseAndHeat(const Rig& rig, Report& report, const Exertion& exertion)
{
    constexpr Watts smallHeater{1000};
    std::erase_if(report.findings, [](const Finding& finding) {
        return finding.is("cooling.noise"_rule) || finding.is("power.room-heat"_rule);
    });
    report.noise = noiseOf(rig, report, exertion);
    const Watts wall = exertion.wall;
    const bool isLoud = report.noise >= Noise::Loud;
    if (rig.site.isDataCentre || (!isLoud && wall <= smallHeater))
        return;
    const Phrase heat(u"Its %1 end up as heat: %2 BTU/h, which a closed room cannot lose without air conditioning.",
                      wall, btuPerHour(wall));
    Phrase noise(report.noise == Noise::VeryLoud ? u"Server fans are very loud: this rig needs a room of its own."
                                                 : u"Under load, the cards’ fans are too loud to work beside all day.");
    if (wall > smallHeater)
        noise.appendNew(heat);
    report.add(isLoud ? "cooling.noise"_rule : "power.room-heat"_rule, Severity::Note, isLoud ? noise : heat);
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/parts/supply.h"

#include "core/base/scanning.h"

#include <algorithm>

namespace rigwright {

Watts Supply::outputAt(Volts mains) const
{
    Watts output = bands.empty() ? rating : Watts{};
    for (const Band& band : bands) {
        if (mains >= band.from)
            output = band.output;
    }
    return output;
}

Supply Supply::read(FactReader& facts)
{
    facts.require({u"watts"});
    Supply supply{.rating = {double(facts.integer(u"watts", 1, 100'000).value_or(1))},
                  .efficiency = facts.choice(u"efficiency", efficiencies),
                  .atxVersion = facts.integer(u"atx", 2, 3),
                  .size = facts.choice(u"size", supplySizes),
                  .length = facts.quantity<Millimetres>(u"length-mm"),
                  .pciePlugs = facts.integer(u"pcie-plugs", 0, 64),
                  .pcieCables = facts.integer(u"pcie-cables", 0, 64),
                  .sixteenPinCables = facts.integer(u"16-pin", 0, 16).value_or(0),
                  .epsPlugs = facts.integer(u"eps", 0, 16),
                  .railLimit = facts.quantity<Watts>(u"rail-watts"),
                  .plugsAreVerified = facts.isVerified(u"pcie-plugs")};
    for (const QString& band : facts.text(u"output").split(u' ', Qt::SkipEmptyParts)) {
        QStringView watts = band;
        const QStringView volts = takeUpTo(u'=', watts);
        supply.bands.push_back({{sheetNumber(volts).value_or(0)}, {sheetNumber(watts).value_or(0)}});
        if (!(supply.bands.back().from.value > 0 && supply.bands.back().output.value > 0))
            facts.fail(u"output has “%1”, not “VOLTS=WATTS”"_s.arg(band));
    }
    // A cord and its inlet carry only so many amperes, so no large supply gives its rating on low mains.
    constexpr Watts mostAt100Volts{1300};
    constexpr Watts mostAt115Volts{1650};
    if (supply.bands.empty() && supply.rating > mostAt100Volts) {
        supply.bands = {{{100}, mostAt100Volts}, {{110}, std::min(supply.rating, mostAt115Volts)}};
        if (supply.rating > mostAt115Volts)
            supply.bands.push_back({{200}, supply.rating});
    }
    if (!std::ranges::is_sorted(supply.bands, {}, &Band::from))
        facts.fail(u"output does not start with the lowest voltage"_s);
    return supply;
}

} // namespace rigwright

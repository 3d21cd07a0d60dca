// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/checks.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Whether no way of spreading the cards over the supplies can carry them. An error may not rest on our spread alone.
bool isOverloadedAnyway(const Solved& rig)
{
    const Loads& loads = rig.loads;
    Watts cables;
    Watts smallest{std::numeric_limits<double>::max()};
    int cards = 0;
    for (qsizetype i = 0; i < loads.cables.size(); ++i) {
        if (loads.feeds[i] < 0 || loads.cables[i] == Watts{})
            continue;
        if (rig.assembly.devices[i].item->supply)
            return true; // The user's own spread.
        cables += loads.cables[i];
        smallest = std::min(smallest, loads.cables[i]);
        ++cards;
    }
    Watts room;
    int seats = 0;
    for (const Watts each : loads.rooms) {
        room += each;
        seats += int(std::max(0.0, each / smallest));
    }
    return cables > room || seats < cards;
}

/// Whether what the supply gives on each mains voltage has a source.
bool isOutputSure(const Assembly& assembly, const Fitted<Supply>& supply)
{
    return supply.isSureOf(assembly.hasOwnSupplies() ? u"psu-output" : u"output");
}

void checkRails(const Solved& rig, int index, Report& report)
{
    const auto& supply = rig.assembly.supplies[index];
    for (int i = 0; i < rig.assembly.gpuCount && supply->railLimit; ++i) {
        const Device& card = rig.assembly.devices[i];
        if (rig.loads.feeds[i] == index && rig.loads.cables[i] > *supply->railLimit) {
            report.add(
                "power.rail-limit"_rule, Severity::Warning,
                {u"The %1 draws %2 through its cables, and each 12 V rail of the %3 trips at %4, whatever its total "
                 u"rating. Feed the card from two rails.",
                 card.label(), rig.loads.cables[i], supply.label(), *supply->railLimit},
                {supply.id(), card.id()});
        }
    }
}

/// False if the supply does not start.
bool checkMains(const Solved& rig, int index, Report& report)
{
    const Assembly& assembly = rig.assembly;
    const auto& supply = assembly.supplies[index];
    const SupplyLoad& load = rig.loads.power.supplies[index];
    if (load.output == Watts{}) {
        report.add("power.mains-voltage"_rule, errorIf(isOutputSure(assembly, supply)),
                   {u"The %1 needs at least %2.", supply.label(), supply->bands.front().from}, {supply.id()});
        return false;
    }
    constexpr Volts lowMains{120};
    const auto outputAt = [&](Volts mains) { return supply->outputAt(mains) * assembly.bankSize; };
    if (!assembly.rig.site.lowestVolts() && load.sustained > outputAt(lowMains) && load.sustained <= load.output) {
        const auto enough = std::ranges::find_if(supply->bands, [&](const Supply::Band& band) {
            return load.sustained <= outputAt(band.from) || &band == &supply->bands.back();
        });
        report.skipMissing(Area::Power,
                           {u"The wall voltage is not given, and the %1 can power this rig only at %2 or more.",
                            supply.label(), enough->from});
    }
    return true;
}

Phrase describeLoad(const Solved& rig, int index)
{
    const Assembly& assembly = rig.assembly;
    const auto& supply = assembly.supplies[index];
    const PowerReport& power = rig.loads.power;
    const SupplyLoad& load = power.supplies[index];
    const QString source = assembly.bankSize > 1
                               ? u"%1 PSUs that give %2 together"_s.arg(assembly.bankSize).arg(format(load.output))
                               : u"a %1 PSU"_s.arg(format(load.output));
    Phrase text = assembly.supplies.size() == 1 ? Phrase(u"Cards %1 + CPU %2 + the rest %3 = %4, on %5.", power.cards,
                                                         power.cpus, power.rest, load.sustained, source)
                                                : Phrase(u"The %1 feeds %2%3: %4 of its %5.", supply.label(),
                                                         load.feedsBoard ? u"the board and "_s : QString(),
                                                         counted(std::ranges::count(rig.loads.feeds, index), u"card"_s),
                                                         load.sustained, load.output);
    if (load.output < supply->rating * assembly.bankSize)
        text.append(assembly.bankSize > 1 ? u"Each gives its full %1 only at %2 or more."
                                          : u"It gives its full %1 only at %2 or more.",
                    supply->rating, supply->bands.back().from);
    return text;
}

void checkSteadyLoad(const Solved& rig, int index, Report& report)
{
    const Assembly& assembly = rig.assembly;
    const auto& supply = assembly.supplies[index];
    const SupplyLoad& load = rig.loads.power.supplies[index];
    const Watts rating = supply->rating * assembly.bankSize;
    if (load.sustained > load.output) {
        const bool isRatingSure =
            (load.output == rating || isOutputSure(assembly, supply) || rig.loads.training[index] > rating) &&
            (!assembly.hasOwnSupplies() || supply.isExact());
        const bool areAllKnown = std::ranges::all_of(assembly.rig.itemsOf(Kind::Supply),
                                                     [](const Item& item) { return item.part->as<Supply>(); });
        const bool isSure =
            rig.loads.training[index] > load.output && isRatingSure && isOverloadedAnyway(rig) && areAllKnown;
        Phrase message = describeLoad(rig, index);
        if (rig.loads.training[index] <= load.output)
            message.append(u"That is enough only while the CPU is lightly loaded.");
        report.add("power.supply-too-small"_rule, errorIf(isSure), message, rig.itemsOnSupply(index));
    } else if (load.sustained > load.output * fullestLoad) {
        report.add("power.little-reserve"_rule, Severity::Warning,
                   describeLoad(rig, index)
                       .append(u"That leaves %1 of headroom; keep at least %2.", load.output - load.sustained,
                               formatPercent(1 - fullestLoad)),
                   rig.itemsOnSupply(index));
    }
}

void checkSpikes(const Solved& rig, int index, Report& report)
{
    constexpr int firstYearOfAtx3Cards = 2025;
    const Assembly& assembly = rig.assembly;
    const auto& supply = assembly.supplies[index];
    const SupplyLoad& load = rig.loads.power.supplies[index];
    const Watts tolerated = load.output * spikeTolerance(*supply.facts);
    // Whoever buys the newest cards buys a supply for them, and those have been ATX 3 since 2023.
    const bool isLikelyNew = !supply->atxVersion && !assembly.hasOwnSupplies() &&
                             std::ranges::any_of(assembly.gpus(), [&](const Device& card) {
                                 return card.gpu->chip->year >= firstYearOfAtx3Cards;
                             });
    if (load.peak > tolerated && isLikelyNew && load.peak <= load.output * atx3Tolerance) {
        report.skipMissing(Area::Power, {u"The cards spike to %1, which the %2 withstands only if it is ATX 3.",
                                         load.peak, supply.label()});
    } else if (load.peak > tolerated) {
        Phrase message(u"The steady load is %1, but the cards spike together to about %2 for a millisecond. The %3 "
                       u"withstands about %4.",
                       load.sustained, load.peak, supply.label(), tolerated);
        if (!supply->atxVersion && !assembly.hasOwnSupplies())
            message.append(u"It is assumed to be older than ATX 3; an ATX 3 PSU would withstand %1.",
                           load.output * atx3Tolerance);
        report.add("power.spikes"_rule, Severity::Warning, message, rig.itemsOnSupply(index));
    }
}

/// A card in an external enclosure draws on that one's supply.
void checkEnclosures(const Assembly& assembly, Report& report)
{
    for (const Device& card : assembly.gpus()) {
        if (card.isSelfPowered() && card.watts > *card.riser->ownSupply) {
            report.add("power.supply-too-small"_rule, Severity::Warning,
                       {u"The %1 draws %2, and the PSU of its enclosure is taken to give a card %3. Check yours.",
                        card.label(), card.watts, *card.riser->ownSupply},
                       {card.id(), *card.mount->riser});
        }
    }
}

/// What a machine's supplies leave in doubt even while they carry it.
void checkBank(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    const auto& machine = assembly.machine;
    const SupplyLoad& load = rig.loads.power.supplies.front();
    if (load.sustained > load.output)
        return;
    const int needed = assembly.bankSize - assembly.spareSupplies();
    if (const Watts left = load.output * needed / assembly.bankSize; load.sustained > left) {
        report.add("power.no-redundancy"_rule, Severity::Note,
                   {u"The %1 is meant to run on %2 of its %3 PSUs, which give %4, and this rig needs %5. It works, "
                    u"but may slow down or stop when a PSU or its circuit fails.",
                    machine.label(), needed, assembly.bankSize, left, load.sustained},
                   {load.id});
    }
    const auto smallest = assembly.hasOwnSupplies() ? machine->supplies->smallest : std::nullopt;
    if (smallest && load.sustained > *smallest * fullestLoad) {
        report.skipMissing(Area::Power,
                           {u"The %1 is checked with the %2 of its largest PSUs. It was also sold with %3, "
                            u"which is too little for this rig: read the label.",
                            machine.label(), load.output, *smallest});
    }
}

void checkMissingSupply(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    const PowerReport& power = rig.loads.power;
    const auto& box = assembly.machine;
    report.skipWhole(Area::Power, box ? Phrase(u"Load: the PSUs of the %1 are not known. The rig needs %2.",
                                               box.label(), power.sustained)
                                      : Phrase(u"Load, spikes and plugs: no known power supply is chosen."));
    if (assembly.gpuCount == 0)
        return;
    if (box && !box->isServer() && power.cards > slotRating * assembly.gpuCount) {
        report.add(
            "power.makers-supply"_rule, Severity::Warning,
            {u"The rig needs %1 and PCIe power cables. The %2 comes with its maker’s PSU, which is often smaller "
             u"and lacks them: read its label.",
             power.sustained, box.label()},
            {box.id()});
    } else if (!box && !std::ranges::all_of(assembly.gpus(), &Device::isBuiltIn)) {
        report.add("power.supply-needed"_rule, Severity::Note,
                   {u"The load is %1, with spikes to %2. Choose at least %3 with ATX 3.", power.sustained, power.peak,
                    Watts{std::ceil(power.sustained.value / fullestLoad / 50) * 50}});
    }
}

} // namespace

void checkSupplies(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    if (rig.loads.cpuIsAssumed)
        report.skip(Area::Power, {u"The CPU’s draw is not known, and is taken as %1.", rig.loads.power.cpus});
    const auto tooLow = std::ranges::find_if(assembly.gpus(), [](const Device& card) {
        return card.item->powerLimit && *card.item->powerLimit < card.watts;
    });
    if (tooLow != assembly.gpus().end()) {
        report.add("power.limit-too-low"_rule, Severity::Note,
                   {u"The %1 cannot be held below %2, so that is used in place of %3.", tooLow->label(), tooLow->watts,
                    *tooLow->item->powerLimit},
                   {tooLow->id()});
    }
    checkEnclosures(assembly, report);
    if (assembly.supplies.isEmpty()) {
        checkMissingSupply(rig, report);
        return;
    }
    for (int i = 0; i < assembly.supplies.size(); ++i) {
        checkRails(rig, i, report);
        if (!checkMains(rig, i, report))
            continue;
        checkSteadyLoad(rig, i, report);
        if (!assembly.hasBays) // A server holds its cards back for a moment before its supplies would trip.
            checkSpikes(rig, i, report);
    }
    const auto isRetail = [](const auto& supply) {
        return supply.item->part->isListed() && supply->size == SupplySize::Atx;
    };
    if (assembly.machine)
        checkBank(rig, report);
    if (const auto& supply = assembly.supplies.first();
        assembly.machine && (!assembly.knownBoard || assembly.board.size == BoardSize::Proprietary) &&
        std::ranges::all_of(assembly.supplies, isRetail)) {
        report.add("power.makers-plug"_rule, Severity::Warning,
                   {u"Makers’ machines such as the %1 often have their own plug in place of the 24-pin, and their own "
                    u"shape of PSU. Look before you buy the %2: it may need an adapter, or not fit.",
                    assembly.machine.label(), supply.label()},
                   {supply.id()});
    }
    if (!assembly.machine && assembly.knownBoard && assembly.board.size != BoardSize::Proprietary &&
        std::ranges::all_of(assembly.supplies, [](const auto& supply) { return supply->size == SupplySize::Server; })) {
        report.add(
            "power.makers-plug"_rule, Severity::Warning,
            {u"The %1 is a server’s, and has no 24-pin plug for the board. That takes an ATX PSU beside it, or a "
             u"converter.",
             assembly.supplies.first().label()},
            {assembly.supplies.first().id()});
    }
}

} // namespace rigwright

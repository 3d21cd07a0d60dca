// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/checks.h"

#include <algorithm>

namespace rigwright {
namespace {

void checkUnplaced(const Assembly& assembly, Report& report)
{
    std::vector<ItemId> unplaced;
    std::vector drives = assembly.surplusDrives;
    int cards = 0;
    int positions = 0;
    bool isThicknessTypical = false;
    for (const Device& device : assembly.devices) {
        if (device.isBuiltIn())
            continue;
        if (!device.mount)
            (device.isDrive() ? drives : unplaced).push_back(device.id());
        if (device.isDrive() || device.isOnRiser())
            continue;
        ++cards;
        positions += device.positions;
        isThicknessTypical |= device.leastPositions < device.positions;
    }
    // Towers hold drives in bays and on cards of their own, of which their sheets say nothing.
    if (!drives.empty() && assembly.knownBoard && assembly.knownBoard.isExact() && !assembly.machine) {
        report.add("fit.no-m2-socket"_rule, Severity::Note,
                   {u"This board is known to have %1, so %2 may need an adapter card.",
                    counted(assembly.board.countOf(ConnectorType::M2), u"M.2 socket"_s),
                    counted(std::ssize(drives), u"NVMe drive"_s)},
                   drives);
    }
    if (unplaced.empty())
        return;

    const auto longSlots = std::ranges::count_if(assembly.board.connectors,
                                                 [](const Connector& slot) { return slot.isSlot() && slot.size >= 8; });
    Phrase message(unplaced.size() == 1 ? u"%1 is not in a slot." : u"%1 are not in a slot.",
                   subjectOf(assembly, unplaced));
    if (assembly.knownBoard) {
        // A maker's own board has no usual length, so only its slots tell.
        const Board& board = assembly.board;
        const bool endsAtLastSlot = board.size == BoardSize::Proprietary && board.slotCount() > 0;
        message.append(
            u"The %1 cards on the board take %2 positions together; the %3 has %4 long slots within %5 positions.",
            cards, positions, assembly.knownBoard.label(), int(longSlots),
            endsAtLastSlot ? board.connectors[board.slotCount() - 1].position : board.lastPosition());
    } else {
        message.append(u"The %1 cards take %2 positions together, and an ATX board has %3.", cards, positions,
                       atxPositions);
    }
    const bool cannotFit = assembly.knownBoard && !mightAllFit(assembly);
    if (!cannotFit && isThicknessTypical)
        message.append(u"Thinner versions exist: check the thickness of yours.");
    report.add("fit.no-slot"_rule, errorIf(cannotFit), message, unplaced);
}

void checkOverlaps(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    // If some card has no slot, that finding is the one to say that they cannot all fit.
    const bool allArePlaced =
        std::ranges::all_of(assembly.gpus(), [](const Device& card) { return card.mount.has_value(); });
    for (const Device& upper : assembly.devices) {
        if (!upper.isDirect())
            continue;
        const Connector& own = assembly.connectorOf(upper);
        for (const Device& other : assembly.devices) {
            if (&other == &upper || !other.mount || !assembly.connectorOf(other).isSlot())
                continue;
            const Connector& slot = assembly.connectorOf(other);
            const int distance = slot.position - own.position;
            const Certainty covered = covers(upper, distance);
            if (covered == Certainty::No || (distance == 0 && other.isDirect() && &other < &upper))
                continue;
            const bool positionsAreSure = distance == 0 || (own.positionIsSure && slot.positionIsSure);
            const bool isSure = (covered == Certainty::Sure && positionsAreSure) ||
                                (allArePlaced && assembly.knownBoard && !assembly.hasBays && !mightAllFit(assembly));
            const double width = upper.thickness.likely / slotPitch;
            Phrase message(
                u"The %1 in position %2 is %3 thick (%4 slots), and so covers position %5, which the %6 uses.",
                upper.label(), own.position, upper.thickness.likely, width, slot.position, other.label());
            if (distance == 0) {
                message = {u"The %1 and the %2 are both in position %3.", upper.label(), other.label(), own.position};
            } else if (!isSure && covered == Certainty::Likely) {
                message = {u"The %1 is taken to be %2 thick (%3 slots), and the next card is %4 below. Only a version "
                           u"of at most %5 fits: check yours.",
                           upper.label(),
                           upper.thickness.likely,
                           width,
                           counted(distance, u"position"_s),
                           slotPitch * distance};
            } else if (!isSure) {
                message.append(u"The slots’ positions are not verified: check the board’s manual.");
            }
            report.add("fit.overlap"_rule, errorIf(isSure), message, {upper.id(), other.id()},
                       boxAtPosition(CardSize(assembly, upper, rig.seating.room), own.position) &
                           boxAtPosition(CardSize(assembly, other, rig.seating.room), slot.position));
        }
    }
}

void checkSeats(const Assembly& assembly, Report& report)
{
    for (const Device& card : assembly.devices) {
        if (!card.isDirect() || acceptsCard(assembly.connectorOf(card), card))
            continue;
        const Connector& slot = assembly.connectorOf(card);
        if (slot.clearance && card.length && card.length->least > *slot.clearance) {
            report.add("fit.wrong-slot"_rule, errorIf(slot.clearanceIsVerified),
                       {u"The %1 is %2 long, and parts of the board stand in line with %3 after %4.", card.label(),
                        card.length->likely, slot.name, *slot.clearance},
                       {card.id()});
        } else if (slot.isSingleWidth && card.leastPositions > 1) {
            report.add("fit.wrong-slot"_rule, errorIf(assembly.knownBoard && assembly.knownBoard.isExact()),
                       {u"%1 has room only for a single-width card, and the %2 is %3 thick.", slot.name, card.label(),
                        card.thickness.likely},
                       {card.id()});
        } else {
            report.add("fit.wrong-slot"_rule, errorIf(slot.closedEnd || !slot.isSlot()),
                       {u"%1 is a short ×%2 connector. The %3 goes in only if its end is open, or by a riser.",
                        slot.name, slot.size, card.label()},
                       {card.id()});
        }
    }
}

/// A card makes do with a narrow link while a faster slot stands empty, because it would not fit there.
void checkReach(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    for (int i = 0; i < assembly.gpuCount; ++i) {
        const Device& card = assembly.devices[i];
        const auto& link = rig.links.grants[i].link;
        if (!card.isDirect() || !link || link->pcie.lanes > 4)
            continue;
        for (int index = 0; index < assembly.board.slotCount(); ++index) {
            const Connector& slot = assembly.board.connectors[index];
            const bool isTaken = std::ranges::any_of(assembly.devices, [&](const Device& device) {
                return device.mount && device.mount->connector == index;
            });
            if (isTaken || slot.link.lanes <= link->pcie.lanes || !acceptsCard(slot, card))
                continue;
            const Overhang overhang = overhangOf(assembly, card, slot);
            if (overhang.blocked == Certainty::No)
                continue;
            report.add(
                "fit.slot-out-of-reach"_rule, Severity::Warning,
                {u"The %1 gets ×%2. %3 offers ×%4, but there the card would run %5 past the last of the case’s %6 "
                 u"brackets.",
                 card.label(), link->pcie.lanes, slot.name, slot.link.lanes, counted(overhang.cooler, u"position"_s),
                 *assembly.enclosure->brackets},
                {card.id(), assembly.enclosure.id()});
            break;
        }
    }
}

} // namespace

void checkSlots(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    if (assembly.gpuCount == 0) {
        for (const Area area : {Area::Fit, Area::Lanes, Area::Cooling})
            report.skipWhole(area, u"No known card is chosen.");
        return;
    }
    if (assembly.hasBays) {
        if (!assembly.knownBoard)
            report.skipWhole(Area::Fit, {u"Of the bays of the %1, only the number is known: see its manual.",
                                         assembly.machine.label()});
        checkOverlaps(rig, report);
        checkSeats(assembly, report);
        return;
    }
    if (!assembly.knownBoard) {
        report.skipWhole(Area::Fit,
                         u"Slots: no known motherboard is chosen, so the cards are placed as on a typical ATX board.");
    } else if (rig.stack.size() > 1 && !std::ranges::all_of(rig.stack, &Tier::positionIsSure)) {
        report.skip(Area::Fit,
                    {u"The positions of the slots on the %1 are not verified.", assembly.knownBoard.label()});
    }
    checkUnplaced(assembly, report);
    checkOverlaps(rig, report);
    checkSeats(assembly, report);
    checkReach(rig, report);
}

} // namespace rigwright

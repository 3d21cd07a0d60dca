// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/checks.h"

#include <algorithm>

namespace rigwright {
namespace {

/// The part of a box that sticks out past a wall.
Box beyond(Box box, int axis, double wall)
{
    box.low[axis] = std::clamp(wall, box.low[axis], box.high[axis]);
    return box;
}

void checkOverhang(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    const auto& box = assembly.enclosure;
    for (const Tier& tier : rig.stack) {
        const Device& card = assembly.devices[tier.device];
        const Overhang overhang = card.isDirect() ? overhangOf(assembly, card, assembly.connectorOf(card)) : Overhang{};
        if (overhang.blocked == Certainty::No)
            continue;
        Phrase message(u"The %1 in position %2 takes %3, so it overhangs the %4 expansion slots of the %5 by %6.",
                       card.label(), tier.position, counted(card.positions, u"position"_s), *box->brackets, box.label(),
                       counted(overhang.cooler, u"slot"_s));
        if (overhang.bracket > 0)
            message.append(u"Its bracket has no opening there.");
        else if (box->floorRoom)
            message.append(u"Only %1 is free beneath the last one.", *box->floorRoom);
        else
            message.append(u"It fits only if the floor leaves room for it and for its air: measure before you buy.");
        report.add("fit.overhang"_rule, errorIf(overhang.blocked == Certainty::Sure), message, {card.id(), box.id()},
                   beyond(rig.seating.seats[tier.device].box, Down, topOfPosition(*box->brackets + 1)));
    }
}

void checkLength(const Solved& rig, int index, Report& report)
{
    const auto& box = rig.assembly.enclosure;
    const Device& card = rig.assembly.devices[index];
    const CardSize size(rig.assembly, card, rig.seating.room);
    const bool isFrontTaken = std::ranges::count(rig.radiators, RadiatorPlace::Front, &Radiator::place) > 0;
    const double room = box->cardLength->value - (isFrontTaken ? radiatorDepth : 0);
    if (size.length + size.duct <= room)
        return;

    Phrase message(u"The %1 is %2 long, and the %3 takes %4.", card.label(), Millimetres{size.length}, box.label(),
                   *box->cardLength);
    if (size.duct > 0)
        message.append(u"It needs a fan duct of about %1 behind it.", Millimetres{size.duct});
    if (isFrontTaken)
        message.append(u"If the radiator goes in the front, it takes about %1 of that room.",
                       Millimetres{radiatorDepth});
    const bool isSure = card.length && card.length->least > *box->cardLength && box.isSureOf(u"card-length-mm");
    report.add("fit.too-long"_rule, errorIf(isSure), message, {card.id(), box.id()},
               beyond(rig.seating.seats[index].box, Along, room));
}

void checkHeight(const Solved& rig, int index, Report& report)
{
    const auto& box = rig.assembly.enclosure;
    const Device& card = rig.assembly.devices[index];
    const Seat& seat = rig.seating.seats[index];
    const CardSize size(rig.assembly, card, rig.seating.room);
    const bool isBridged = std::ranges::any_of(
        rig.bridges, [&](const BridgePair& pair) { return pair.upper == index || pair.lower == index; });
    const double above = std::max(seat.cable ? size.cable : 0, isBridged ? bridgeHeight : 0);
    const Millimetres left = *box->cardHeight - Millimetres{size.height};
    if (above <= left.value)
        return;

    Phrase message(u"The %1 is %2 tall, and the %3 takes %4.", card.label(), Millimetres{size.height}, box.label(),
                   *box->cardHeight);
    if (left >= Millimetres{}) {
        message.append(u"That leaves %1 to the side panel, and its %2 needs %3.", left,
                       above == bridgeHeight             ? u"NVLink bridge"_s
                       : card.hasAngledCable             ? u"angled cable"_s
                       : card.gpu->has(Plug::SixteenPin) ? u"16-pin cable, which must not bend at the plug,"_s
                                                         : u"power cable"_s,
                       Millimetres{above});
    }
    if (!box.item->part->sheet.find(u"card-height-mm"))
        message.append(u"The case’s limit for a card is not known, so its limit for a CPU cooler is used. The two are "
                       u"mostly within 4 mm.");
    const bool isSure =
        left < Millimetres{} && box.isSureOf(u"card-height-mm") && card.item->part->isSureOf(u"height-mm");
    report.add("fit.too-tall"_rule, errorIf(isSure), message, {card.id(), box.id()},
               beyond(left < Millimetres{} ? seat.box : seat.cable.value_or(seat.box), Out, box->cardHeight->value));
}

void checkClearances(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    const auto& box = assembly.enclosure;
    const Room& room = rig.seating.room;
    // Every GPU server takes the full-length cards that are made for servers.
    const auto isOfDoubtfulLength = [&](const Device& card) {
        constexpr Millimetres serverCard{268};
        return !card.isBuiltIn() && !(assembly.hasBays && card.length && card.length->likely <= serverCard);
    };
    if (!room.front && box->hasWalls() && std::ranges::any_of(assembly.gpus(), isOfDoubtfulLength))
        report.skip(Area::Fit, {u"Card length: the clearance of the %1 is not known.", box.label()});
    for (int i = 0; i < rig.seating.seats.size(); ++i) {
        const Device& card = assembly.devices[i];
        const Place place = rig.seating.seats[i].place;
        const bool standsOut = place == Place::Slot || place == Place::Brackets || place == Place::Bay;
        if (card.isBuiltIn())
            continue;
        if (room.front && place != Place::Upright && !card.isSelfPowered())
            checkLength(rig, i, report);
        if (room.side && standsOut)
            checkHeight(rig, i, report);
        if (!card.gpu || !box->hasWalls())
            continue;
        if (!card.length)
            report.skip(Area::Fit, {u"The length of the %1 is not known.", card.label()});
        if (standsOut && card.gpu->has(Plug::SixteenPin) && !card.gpu->plugsAtEnd && !(room.side && card.gpu->height)) {
            report.skip(Area::Fit,
                        room.side ? Phrase(u"Room for a 16-pin cable: the height of the %1 is not known.", card.label())
                                  : Phrase(u"Room for a 16-pin cable: the width of the %1 is not known.", box.label()));
        }
    }
}

void checkBoard(const Assembly& assembly, Report& report)
{
    const auto& box = assembly.enclosure;
    const auto& board = assembly.knownBoard;
    if (!board || box->boards.empty())
        return;
    const BoardSize largest = std::ranges::max(box->boards);
    const bool isListed = std::ranges::count(box->boards, board->size) > 0 ||
                          (board->size < largest && largest != BoardSize::Proprietary && board->size <= BoardSize::Ceb);
    const std::vector items{board.id(), box.id()};
    if (!isListed) {
        // Makers' lists are loose above ATX, where the sizes differ by a few centimetres.
        const bool isSure = largest < BoardSize::Atx && box.isSureOf(u"boards") && board.isExact();
        report.add("fit.board-size"_rule, errorIf(isSure),
                   {u"The %1 is of %2 size, %3 by %4. The largest that the %5 is listed for is %6.", board.label(),
                    boardSizes(board->size), board->height, board->width, box.label(), boardSizes(largest)},
                   items);
    } else if (box->boardWidth && board->width > *box->boardWidth) {
        report.add(
            "fit.board-size"_rule, errorIf(box.isSureOf(u"board-width-mm") && board.isSureOf(u"width-mm")),
            {u"The %1 is %2 wide, and the %3 takes %4.", board.label(), board->width, box.label(), *box->boardWidth},
            items);
    } else if (!box->boardWidth && board->width > usualEAtxWidth && largest == BoardSize::EAtx) {
        report.add(
            "fit.board-size"_rule, Severity::Warning,
            {u"The %1 is %2 wide. The %3 is listed for E-ATX, which often means only %4: measure before you buy.",
             board.label(), board->width, box.label(), usualEAtxWidth},
            items);
    }
}

void checkSupplyBays(const Assembly& assembly, Report& report)
{
    const auto& box = assembly.enclosure;
    if (box.item == assembly.machine.item || box->type == CaseClass::Frame || box->type == CaseClass::Bench)
        return;
    if (box->supplyBays && assembly.supplies.size() > *box->supplyBays) {
        report.add("fit.supply-bays"_rule, Severity::Warning,
                   {u"The rig has %1 PSUs and the %2 has room for %3, so the rest must stand outside it.",
                    int(assembly.supplies.size()), box.label(), *box->supplyBays},
                   {assembly.supplies.last().id(), box.id()});
    }
    for (const auto& supply : assembly.supplies) {
        if (supply->size && box->supplySize && *supply->size > *box->supplySize) {
            const bool isSure =
                supply->size != SupplySize::Server && supply.isSureOf(u"size") && box.isSureOf(u"psu-size");
            report.add("fit.supply-size"_rule, errorIf(isSure),
                       {u"The %1 is of %2 size, and the %3 takes %4.", supply.label(), supplySizes(*supply->size),
                        box.label(), supplySizes(*box->supplySize)},
                       {supply.id(), box.id()});
        } else if (supply->length && box->supplyLength && *supply->length > *box->supplyLength) {
            report.add("fit.supply-size"_rule, Severity::Warning,
                       {u"The %1 is %2 long, and the %3 takes %4 unless a drive cage or fan comes out.", supply.label(),
                        *supply->length, box.label(), *box->supplyLength},
                       {supply.id(), box.id()});
        }
    }
}

void checkCoolerHeight(const Assembly& assembly, Report& report)
{
    const auto& box = assembly.enclosure;
    if (assembly.coolers.isEmpty() && box->coolerHeight && !assembly.machine)
        report.skip(Area::Fit, u"Cooler height: no known CPU cooler is chosen.");
    for (const auto& cooler : assembly.coolers) {
        if (cooler->height && box->coolerHeight && *cooler->height > *box->coolerHeight) {
            report.add("fit.cooler-height"_rule,
                       errorIf(cooler.isSureOf(u"height-mm") && box.isSureOf(u"cooler-height-mm")),
                       {u"The %1 is %2 tall, and the %3 takes %4.", cooler.label(), *cooler->height, box.label(),
                        *box->coolerHeight},
                       {cooler.id(), box.id()});
        }
    }
}

} // namespace

void checkCase(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    if (!assembly.enclosure) {
        report.skipMissing(Area::Fit, u"Expansion slots, card length and the board’s size: no known case is chosen.");
        if (rig.stack.isEmpty() || !assembly.knownBoard)
            return;
        const Device& lowest = assembly.devices[rig.stack.last().device];
        if (const int needed = rig.stack.last().position + lowest.positions - 1; needed > atxPositions) {
            report.add("fit.brackets-needed"_rule, Severity::Note,
                       {u"The lowest card ends at position %1. Most cases have only %2 expansion slots.", needed,
                        atxPositions},
                       {lowest.id()});
        }
        return;
    }
    if (!assembly.enclosure.isExact() && assembly.enclosure->hasWalls())
        report.skip(Area::Fit, {u"The sizes of “%1” are only typical ones. Compare them with your case’s.",
                                assembly.enclosure.item->label()});
    if (!assembly.enclosure->brackets && assembly.enclosure->hasWalls() && !assembly.hasBays)
        report.skip(Area::Fit, {u"The number of expansion slots of the %1 is not known.", assembly.enclosure.label()});
    checkOverhang(rig, report);
    checkClearances(rig, report);
    checkBoard(assembly, report);
    checkSupplyBays(assembly, report);
    checkCoolerHeight(assembly, report);
}

} // namespace rigwright

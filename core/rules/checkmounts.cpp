// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/checks.h"

namespace rigwright {
namespace {

QString centimetres(Millimetres length)
{
    return formatNumber(length.value / 10) + u" cm"_s;
}

void checkMisfit(const Solved& rig, const Misfit& misfit, Report& report)
{
    using enum Misfit::Cause;
    const Device& card = rig.assembly.devices[misfit.device];
    const Device& other = rig.assembly.devices[misfit.other];
    const Seat& seat = rig.seating.seats[misfit.device];
    const QString where = whereOf(seat.place, {});
    if (misfit.cause == TakesBracket) {
        report.add("fit.mount-blocked"_rule, Severity::Warning,
                   {u"The %1, %2, takes the place of brackets %3 to %4, and the %5 needs one of them.", card.label(),
                    where, seat.mount->firstBlocked, seat.mount->lastBlocked, other.label()},
                   {card.id(), other.id()}, misfit.where);
    } else if (misfit.cause == Collides) {
        report.add("fit.mount-blocked"_rule, Severity::Warning,
                   {u"The %1, %2, is in the way of the %3 or its cable.", card.label(), where, other.label()},
                   {card.id(), other.id()}, misfit.where);
    } else {
        const CardSize size(rig.assembly, card, rig.seating.room);
        const Millimetres own{misfit.cause == TooThick  ? size.thickness
                              : misfit.cause == TooLong ? size.length
                                                        : size.height};
        const bool isSure = misfit.cause == TooThick && seat.mount && seat.mount->limitsAreVerified &&
                            card.thickness.least > misfit.limit;
        report.add("fit.mount-limit"_rule, errorIf(isSure),
                   {u"The %1 is %2 %3, and there is room for %4 %5.", card.label(), own,
                    spell<Misfit::Cause>(u"thick", u"long", u"tall")(misfit.cause), misfit.limit, where},
                   {card.id()}, misfit.where);
    }
}

void checkLooseCards(const Solved& rig, Report& report)
{
    const auto& box = rig.assembly.enclosure;
    const bool isFrame = box->type == CaseClass::Frame;
    std::vector<ItemId> hanging;
    QStringList wanted;
    for (int i = 0; i < rig.seating.seats.size(); ++i) {
        const Device& card = rig.assembly.devices[i];
        if (!card.isOnRiser() || card.isSelfPowered() ||
            rig.seating.seats[i].place != (isFrame ? Place::Rail : Place::Loose))
            continue;
        hanging.push_back(card.id());
        if (!isFrame && card.mount->place != Place::Slot)
            wanted << whereOf(card.mount->place, {});
    }
    if (std::ssize(hanging) <= box->riserMounts.value_or(isFrame ? mostCards : 0))
        return;

    wanted.removeDuplicates();
    Phrase message =
        isFrame ? Phrase(u"The rig has %1 on risers, and the %2 holds %3.", counted(std::ssize(hanging), u"card"_s),
                         box.label(), *box->riserMounts)
                : Phrase(u"%1 on a riser, and no free mount for that is known in the %2.",
                         subjectOf(rig.assembly, hanging) + (hanging.size() == 1 ? u" is"_s : u" are"_s), box.label());
    if (!wanted.isEmpty())
        message.append(u"It has no room for a further card %1.", wanted.join(u" or "));
    report.add("fit.riser-mounts"_rule, Severity::Warning,
               message.append(u"A card without one needs a bracket of its own, or a larger frame."), hanging);
}

void checkRiserLengths(const Solved& rig, Report& report)
{
    std::vector<ItemId> unmeasured;
    std::vector<Millimetres> lengths;
    for (int i = 0; i < rig.seating.seats.size(); ++i) {
        const Device& card = rig.assembly.devices[i];
        const Seat& seat = rig.seating.seats[i];
        if (seat.isTooFarFor(card)) {
            // The distance is known only roughly, but not so roughly that half of it would do.
            const bool isSure = rig.assembly.enclosure && rig.assembly.enclosure.isExact() && seat.mount &&
                                seat.mount->riser && *card.riser->length * 2 < *seat.riser;
            report.add("fit.riser-short"_rule, errorIf(isSure),
                       {u"The %1, %2, needs a riser of about %3 from %4, and has one of %5.", card.label(),
                        whereOf(seat.place, {}), centimetres(*seat.riser), rig.assembly.connectorOf(card).name,
                        centimetres(*card.riser->length)},
                       {*card.mount->riser, card.id()}, seat.box);
        } else if (seat.riser && !(card.riser && card.riser->length)) {
            unmeasured.push_back(card.id());
            lengths.push_back(*seat.riser);
        }
    }
    if (unmeasured.empty())
        return;
    const auto [shortest, longest] = std::ranges::minmax(lengths);
    report.add("fit.riser-length"_rule, Severity::Note,
               shortest == longest
                   ? Phrase(u"A riser has no stated length. It must reach about %1.", centimetres(longest))
                   : Phrase(u"Some risers have no stated length. They must reach from about %1 to %2.",
                            centimetres(shortest), centimetres(longest)),
               unmeasured);
}

} // namespace

void checkMounts(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    if (std::ranges::none_of(assembly.devices, &Device::isOnRiser))
        return;
    for (const Misfit& misfit : misfitsOf(assembly, rig.seating))
        checkMisfit(rig, misfit, report);
    checkRiserLengths(rig, report);
    if (!assembly.enclosure)
        return;

    checkLooseCards(rig, report);
    for (int i = 0; i < rig.seating.seats.size(); ++i) {
        if (const Seat& seat = rig.seating.seats[i]; seat.mount && !assembly.hasKitFor(*seat.mount)) {
            report.add("fit.mount-kit"_rule, Severity::Warning,
                       {u"The %1, %2, needs a kit that the case does not come with, and the parts list lacks it.",
                        assembly.devices[i].label(), whereOf(seat.place, {})},
                       {assembly.devices[i].id()});
        }
    }
}

} // namespace rigwright

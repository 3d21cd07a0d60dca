// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/checks.h"

namespace rigwright {
namespace {

/// What cannot be judged while a part of this kind is unknown.
std::vector<Area> areasOf(Kind kind)
{
    switch (kind) {
    case Kind::Card:
        return {Area::Fit, Area::Lanes, Area::Power, Area::Cooling};
    case Kind::Supply:
        return {Area::Power};
    case Kind::Machine:
    case Kind::Board:
    case Kind::Case:
    case Kind::Network:
        return {Area::Fit};
    default:
        return {Area::Platform};
    }
}

} // namespace

void checkNames(const Solved& rig, Report& report)
{
    Phrase message;
    std::vector<ItemId> typical;
    const Item* previous = nullptr;
    for (const Item& item : rig.assembly.rig.items) {
        const Kind kind = item.kind();
        const bool isRepeat = previous && previous->part == item.part;
        previous = &item;
        const bool shapesRig = kind == Kind::Card || kind == Kind::Board || kind == Kind::Cpu || kind == Kind::Supply ||
                               kind == Kind::Case || kind == Kind::Machine;
        if (item.part->match == Match::None && kind != Kind::Other && !isRepeat) {
            const auto extent = kind == Kind::Card ? Unchecked::Extent::WholeArea : Unchecked::Extent::Detail;
            for (const Area area : areasOf(kind))
                report.skip(area, {u"“%1” is not a known part.", item.label()}, extent);
        }
        // A module is made in one way only.
        if (item.part->match != Match::Typical || !shapesRig ||
            (item.part->as<Card>() && item.part->as<Card>()->isBuiltIn()))
            continue;
        typical.push_back(item.id);
        if (isRepeat)
            continue;
        if (!item.part->versions.empty())
            message.append(u"“%1” was sold in %2 versions, and each is checked.", item.label(),
                           int(item.part->versions.size()));
        else if (const Fact* namesake = item.part->sheet.find(u"based-on"))
            message.append(u"“%1” is taken to be like the %2.", item.label(), namesake->value);
        else if (const auto* card = item.part->as<Card>())
            message.append(u"“%1” is assumed to be a typical %2: %3 thick, %4.", item.label(), card->chip->name,
                           card->thickness.likely, coolerTypes(card->cooler));
        else if (item.label() == item.part->name())
            message.append(u"“%1” is assumed to be typical of its kind.", item.label());
        else
            message.append(u"“%1” is assumed to be a typical %2.", item.label(), item.part->name());
    }
    for (const Kind kind : {Kind::Machine, Kind::Board, Kind::Case}) {
        if (const Rig& whole = rig.assembly.rig; whole.count(kind) > 1)
            report.skip(Area::Fit, {u"A rig has one %1, so only the %2 is checked.", labelOf(kind).toLower(),
                                    whole.first(kind)->label()});
    }
    if (!typical.empty())
        report.add("platform.typical-parts"_rule, Severity::Note,
                   message.append(u"Pick the exact parts for a firm answer."), typical);
}

} // namespace rigwright

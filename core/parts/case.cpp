// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/parts/case.h"
#include "core/base/scanning.h"

namespace rigwright {

namespace {

std::vector<CardMount> readMounts(FactReader& facts)
{
    std::vector<CardMount> mounts;
    facts.eachRecord(u"mount", [&](const QStringList& words, FactReader& record) {
        const auto place = placeNames.parse(words.value(0));
        const QString blocks = record.text(u"blocks");
        const auto size = [&](QStringView key) {
            const auto millimetres = record.integer(key, 1, 2000);
            return millimetres ? std::optional(Millimetres{double(*millimetres)}) : std::nullopt;
        };
        const CardMount mount{.place = place.value_or(Place::Vertical),
                              .kit = record.text(u"kit"),
                              .thickest = size(u"thickest-mm"),
                              .longest = size(u"longest-mm"),
                              .room = size(u"room-mm"),
                              .riser = size(u"riser-mm"),
                              .radiator = size(u"radiator-mm"),
                              .firstBlocked = blocks.section(u'-', 0, 0).toInt(),
                              .lastBlocked = blocks.section(u'-', -1).toInt(),
                              .limitsAreVerified = record.isVerified(u"thickest-mm") || record.isVerified(u"room-mm")};
        if (place != Place::Upright && place != Place::Vertical)
            record.fail(u"it is neither upright nor vertical"_s);
        if (!blocks.isEmpty() &&
            (mount.firstBlocked < 1 || mount.lastBlocked < mount.firstBlocked || mount.lastBlocked > 32))
            record.fail(u"blocks is not a range of brackets such as 5-8"_s);
        mounts.push_back(mount);
    });
    return mounts;
}

/// What a tower can be taken to have where its sheet names no vertical mount.
void addUsualMount(Case& box)
{
    if (box.type != CaseClass::Tower || box.mountAt(Place::Vertical))
        return;
    if (box.riserMounts > 0) {
        box.mounts.push_back({});
        --*box.riserMounts;
    } else if (box.brackets >= atxPositions) {
        box.mounts.push_back(
            {.kit = u"universal"_s, .firstBlocked = 1, .lastBlocked = atxPositions, .isUniversal = true});
    }
}

} // namespace

const CardMount* Case::mountAt(Place place) const
{
    const auto found = std::ranges::find(mounts, place, &CardMount::place);
    return found == mounts.end() ? nullptr : &*found;
}

Case Case::read(FactReader& facts)
{
    Case box{
        .type = facts.choice(u"class", caseClasses).value_or(CaseClass::Tower),
        .brackets = facts.integer(u"brackets", 0, 32),
        .mostBrackets = facts.integer(u"most-brackets", 0, 32),
        .floorRoom = facts.quantity<Millimetres>(u"floor-mm"),
        .cardLength = facts.quantity<Millimetres>(u"card-length-mm"),
        .cardHeight = facts.quantity<Millimetres>(u"card-height-mm"),
        .coolerHeight = facts.quantity<Millimetres>(u"cooler-height-mm"),
        .boards = facts.choices(u"boards", boardSizes),
        .boardWidth = facts.quantity<Millimetres>(u"board-width-mm"),
        .supplyBays = facts.integer(u"psu-bays", 0, 16),
        .supplySize = facts.choice(u"psu-size", supplySizes),
        .supplyLength = facts.quantity<Millimetres>(u"psu-length-mm"),
        .supplyPlace =
            facts.choice(u"psu-place", spell<SupplyPlace>(u"below", u"behind", u"above")).value_or(SupplyPlace::Below),
        .mounts = readMounts(facts),
        .riserMounts = facts.integer(u"riser-mounts", 0, 32),
        .railLength = facts.quantity<Millimetres>(u"rail-mm"),
        .railHeight = facts.quantity<Millimetres>(u"rail-height-mm"),
        .isOpenSided = facts.flag(u"open-sided").value_or(false)};
    if (box.brackets && !box.mostBrackets)
        box.mostBrackets = *box.brackets + (facts.isVerified(u"brackets") ? 0 : 1);
    if (facts.has(u"radiators")) {
        box.radiators.emplace();
        for (const QString& size : facts.list(u"radiators"))
            box.radiators->push_back({sheetNumber(size).value_or(0)});
    }
    // Of 15 cases that give both, 11 have the two within 4 mm. That does not hold where only mini-ITX fits.
    if (!box.cardHeight && box.hasWalls() &&
        std::ranges::any_of(box.boards, [](BoardSize size) { return size > BoardSize::MiniItx; }))
        box.cardHeight = box.coolerHeight;
    addUsualMount(box);
    return box;
}

} // namespace rigwright

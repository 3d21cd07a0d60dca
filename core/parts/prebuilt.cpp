// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/parts/prebuilt.h"

#include "core/parts/part.h"

namespace rigwright {
namespace {

constexpr int bayWidth = 2; // In positions.

/// For a server of which only the room for cards is known.
Board bareBays(int positions)
{
    std::vector<Fact> lines;
    for (int bay = 0; bay < positions / bayWidth; ++bay)
        lines.push_back({u"slot"_s, u"BAY%1 at=%2?"_s.arg(bay + 1).arg(bay * bayWidth + 1)});
    FactReader facts(lines);
    return Board::read(facts);
}

/// One supply is described as a supply's own sheet would, with "psu-" before each key.
std::optional<SupplyBank> readBank(FactReader& facts)
{
    if (!facts.has(u"psu-watts"))
        return {};
    std::vector<Fact> own;
    for (const QStringView key : {u"watts", u"output", u"efficiency", u"pcie-plugs", u"16-pin"}) {
        for (const Fact* fact : facts.all(QString(u"psu-"_s + key.toString())))
            own.push_back({key.toString(), fact->value, fact->source});
    }
    FactReader each(own);
    SupplyBank bank{.each = Supply::read(each),
                    .count = facts.integer(u"psu-count", 1, 16).value_or(1),
                    .spare = facts.integer(u"psu-spare", 0, 15).value_or(0),
                    .smallest = facts.quantity<Watts>(u"psu-least-watts"),
                    .hasSixPinLeads = facts.flag(u"psu-six-pin").value_or(false)};
    if (const QString fault = each.fault(); !fault.isEmpty())
        facts.fail(u"psu-"_s + fault);
    if (bank.spare >= bank.count)
        facts.fail(u"psu-spare is not less than psu-count"_s);
    return bank;
}

void readUnified(FactReader& facts, Prebuilt& machine)
{
    constexpr std::array<double, 3> usualSize{200, 200, 90};
    facts.require({u"memory-gb", u"idle-watts", u"load-watts"});
    facts.integer(u"gpu-cores"); // Only shown, and matched against names.
    machine.board.builtInCpu = machine.hasKnownBoard = true;
    machine.idleWall = facts.quantity<Watts>(u"idle-watts").value_or(Watts{});
    machine.loadWall = facts.quantity<Watts>(u"load-watts").value_or(Watts{});
    machine.takesExternalCards = facts.flag(u"external-cards").value_or(false);
    const QStringList sizes = facts.list(u"size-mm");
    for (std::size_t axis = 0; axis < usualSize.size(); ++axis) {
        const double size = sizes.isEmpty() ? usualSize[axis] : sizes.value(qsizetype(axis)).toDouble();
        if (!(size >= 10 && size <= 1000))
            facts.fail(u"size-mm is not a depth, a width and a height, each from 10 to 1000"_s);
        machine.size[axis] = {size};
    }
}

} // namespace

bool Prebuilt::isUnified() const
{
    return gpu && gpu->chip()->form == ChipForm::BuiltIn;
}

int Prebuilt::bayCount() const
{
    std::vector<const Connector*> wide = board.wideSlots();
    std::erase_if(wide, [](const Connector* slot) { return slot->isSingleWidth || slot->size < 16; });
    return seatsAmong(wide, bayWidth);
}

Prebuilt Prebuilt::read(FactReader& facts, std::shared_ptr<const Part> gpu)
{
    Prebuilt machine{.body = Case::read(facts),
                     .board = Board::read(facts),
                     .hasKnownBoard = facts.has(u"slot"),
                     .supplies = readBank(facts),
                     .cardWatts = facts.quantity<Watts>(u"card-watts"),
                     .baseWatts = facts.quantity<Watts>(u"base-watts"),
                     .moduleChips = facts.list(u"sxm-chips"),
                     .gpu = std::move(gpu),
                     .memory = facts.quantity<Gigabytes>(u"memory-gb"),
                     .gigabits = facts.number(u"gbits")};
    facts.list(u"board-numbers"); // Only matched against names.
    // A kit for any tower does not fit a maker's own brackets.
    std::erase_if(machine.body.mounts, [](const CardMount& mount) { return mount.isUniversal; });
    if (machine.isServer() && !machine.hasKnownBoard)
        machine.board = bareBays(machine.body.brackets.value_or(4 * bayWidth));
    machine.board.size = BoardSize::Proprietary;

    if (machine.isUnified()) {
        machine.gpuCount = 1;
        readUnified(facts, machine);
    } else if (machine.gpu) {
        machine.gpuCount = machine.board.countOf(ConnectorType::Sxm);
        if (machine.gpu->chip()->form != ChipForm::Module || machine.gpuCount == 0)
            facts.fail(u"chip is neither built in, nor a module for which it has sxm sockets"_s);
        machine.moduleChips << machine.gpu->chip()->name;
        machine.moduleChips.removeDuplicates();
    }
    return machine;
}

Sheet withPresentKind(Sheet sheet)
{
    if (sheet.kind != Kind::Case)
        return sheet;
    if (sheet.value(u"own-board").compare(u"yes", Qt::CaseInsensitive) == 0)
        sheet.kind = Kind::Machine;
    std::erase_if(sheet.facts, [](const Fact& fact) { return fact.key == u"own-board"; });
    return sheet;
}

} // namespace rigwright

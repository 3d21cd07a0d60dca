// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/lists/machinelines.h"

#include "core/base/pattern.h"
#include "core/names/identify.h"
#include "core/names/machinenames.h"
#include "core/names/standins.h"
#include "core/rig/rig.h"

#include <algorithm>

namespace rigwright {
namespace {

bool isMachineLine(const ListEntry& entry)
{
    return entry.part->as<Prebuilt>() != nullptr;
}

bool isOfForm(const ListEntry& entry, ChipForm form)
{
    return entry.part->as<Card>() && entry.part->chip()->form == form;
}

/// The line that names the machine best; null if there is none.
ListEntry* machineLineOf(PartsList& list)
{
    auto lines = list.entries | std::views::filter(isMachineLine);
    const auto best = std::ranges::min_element(lines, {}, [](const ListEntry& entry) { return entry.part->match; });
    return best == lines.end() ? nullptr : &*best;
}

/// Such a line is dropped. One with a price stays as a sum on the bill.
template <class Test> void dropDescriptions(PartsList& list, const Test& describesMachine)
{
    const QString machine = machineLineOf(list)->name;
    std::vector<ListEntry> kept;
    for (const ListEntry& entry : list.entries) {
        const bool isPriced = entry.unitPrice && entry.unitPrice->cents != 0;
        if (!describesMachine(entry) || isPriced)
            kept.push_back(entry);
        if (describesMachine(entry) && isPriced)
            kept.back().part = unknownPart(Kind::Other, entry.name);
        else if (describesMachine(entry))
            list.remarks.push_back({entry.line, u"it is part of the "_s + machine, entry.typed});
    }
    list.entries = std::move(kept);
}

/// A list that names only a built-in chip, as nvidia-smi does on a GB10, means a box with that chip.
void boxBuiltInChip(PartsList& list, const Catalog& catalog)
{
    const auto chip =
        std::ranges::find_if(list.entries, [](const ListEntry& entry) { return isOfForm(entry, ChipForm::BuiltIn); });
    if (chip == list.entries.end())
        return;
    if (const ListEntry* named = machineLineOf(list);
        named && (named->part->match == Match::Exact || named->part->chipPart()))
        return;
    std::erase_if(list.entries,
                  [](const ListEntry& entry) { return entry.part->kind() == Kind::Machine && !entry.unitPrice; });
    ListEntry& entry =
        *std::ranges::find_if(list.entries, [](const ListEntry& each) { return isOfForm(each, ChipForm::BuiltIn); });
    entry.name = entry.part->chip()->name;
    entry.part = identify(catalog, Kind::Machine, entry.name);
    entry.place = {};
}

/// So does one that names such a chip as its CPU, and has no card.
void boxBuiltInCpu(PartsList& list, const Catalog& catalog)
{
    if (machineLineOf(list) ||
        std::ranges::any_of(list.entries, [](const ListEntry& entry) { return entry.part->kind() == Kind::Card; }))
        return;
    for (ListEntry& entry : list.entries) {
        const bool isVague = entry.part->kind() == Kind::Cpu && entry.part->match != Match::Exact;
        if (const PartRef box = isVague ? identifyUnified(catalog, entry.name) : nullptr)
            entry.part = box;
    }
}

void foldIntoUnified(PartsList& list, ListEntry& machine, const Catalog& catalog)
{
    // The other lines may say which of a family's boxes it is.
    static const auto givesSize = caseless(uR"(\d ?gi?b\b)"_s);
    QString name = machine.name;
    Gigabytes memory;
    for (const ListEntry& entry : list.entries) {
        if (const auto* kit = entry.part->as<Memory>())
            memory += kit->size * entry.count;
        else if ((entry.part->kind() == Kind::Cpu || isOfForm(entry, ChipForm::BuiltIn)) &&
                 machine.part->match != Match::Exact)
            name += u' ' + entry.name;
    }
    if (memory > Gigabytes{} && !machine.name.contains(givesSize))
        name += u' ' + format(memory);
    if (const PartRef closer = identify(catalog, Kind::Machine, name); name != machine.name && closer->chipPart()) {
        machine.part = closer;
        machine.name = name;
    }
    dropDescriptions(list, [](const ListEntry& entry) {
        constexpr std::array inside{Kind::Cpu, Kind::Board, Kind::Memory, Kind::Supply, Kind::Case, Kind::Cooler};
        return std::ranges::count(inside, entry.part->kind()) > 0 || isOfForm(entry, ChipForm::BuiltIn);
    });
}

/// "H100" is a module in an HGX server, and a card on a board.
void chooseForm(ListEntry& entry, const Prebuilt* machine, bool hasBoard, const Catalog& catalog)
{
    static const auto saysModule = caseless(uR"(sxm|oam|hgx|hbm3\b)"_s);
    static const auto saysCard = caseless(uR"(pci|nvl\b)"_s);
    const auto sockets = machine ? machine->board.countOf(ConnectorType::Sxm) : 0;
    if (sockets > 0 && isOfForm(entry, ChipForm::Pcie) && !entry.name.contains(saysCard)) {
        if (const PartRef module = identify(catalog, Kind::Card, entry.name + u" SXM"_s);
            module->as<Card>() && module->as<Card>()->isBuiltIn())
            entry.part = module;
    } else if (sockets == 0 && (machine || hasBoard) && isOfForm(entry, ChipForm::Module) &&
               !entry.name.contains(saysModule)) {
        if (const PartRef card = identify(catalog, Kind::Card, entry.name + u" PCIe"_s);
            card->as<Card>() && !card->as<Card>()->isBuiltIn())
            entry.part = typicalCard(card->chipPart());
    }
    // Vendors quote the baseboard, with all its modules, as one piece.
    if (sockets > 0 && entry.count == 1 && isOfForm(entry, ChipForm::Module) &&
        entry.name.contains(u"hgx", Qt::CaseInsensitive)) {
        entry.count = int(sockets);
        entry.linePrice = entry.unitPrice;
        if (entry.unitPrice)
            entry.unitPrice = Money::of(entry.unitPrice->amount() / entry.count, entry.unitPrice->currency);
    }
}

} // namespace

void foldIntoMachine(PartsList& list, const Catalog& catalog)
{
    boxBuiltInChip(list, catalog);
    boxBuiltInCpu(list, catalog);
    if (const ListEntry* best = machineLineOf(list)) {
        // Its board's number names it again, and so does a word for its class.
        dropDescriptions(list, [best, part = best->part](const ListEntry& entry) {
            const bool isClass = entry.part->match == Match::Typical && !entry.part->sheet.find(u"based-on");
            const bool isItsBasis = entry.part->sheet.value(u"based-on") == part->name();
            return &entry != best && isMachineLine(entry) && (entry.part == part || isClass || isItsBasis);
        });
    }
    if (ListEntry* box = machineLineOf(list); box && box->part->as<Prebuilt>()->isUnified())
        foldIntoUnified(list, *box, catalog);

    const ListEntry* machine = machineLineOf(list);
    const bool hasBoard =
        std::ranges::any_of(list.entries, [](const ListEntry& entry) { return entry.part->as<Board>(); });
    for (ListEntry& entry : list.entries)
        chooseForm(entry, machine ? machine->part->as<Prebuilt>() : nullptr, hasBoard, catalog);

    const auto isShared = [&](const ListEntry& entry) {
        return entry.count % machine->count == 0 || entry.part->kind() >= Kind::Network;
    };
    if (machine && list.nodes == 1 && machine->count <= mostNodes && std::ranges::all_of(list.entries, isShared))
        list.nodes = machine->count;
}

} // namespace rigwright

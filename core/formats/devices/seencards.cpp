// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/devices/seencards.h"

#include "core/formats/files.h"
#include "core/names/identify.h"
#include "core/names/search.h"

namespace rigwright {
namespace {

/// The chips that a name which the table has cut short may be, the likeliest first.
std::vector<PartRef> completionsOf(const SeenGpu& device, const Catalog& catalog)
{
    constexpr std::array kinds{Kind::Chip};
    const QString start = device.name.chopped(3);
    for (const QString& query : {start, start.section(u' ', 0, -2)}) {
        std::vector<PartRef> chips = searchParts(catalog, kinds, query);
        std::erase_if(chips, [&](const PartRef& part) {
            const Chip& chip = *part->chip();
            const bool isGeForce = chip.line == ProductLine::Consumer;
            return chip.maker != u"NVIDIA" || !hasMemoryOf(chip, device) || (start.contains(u"GeForce") && !isGeForce);
        });
        std::ranges::stable_sort(chips, {}, [&](const PartRef& part) {
            return device.limit ? std::abs((part->chip()->watts - *device.limit).value) : 0.0;
        });
        if (!chips.empty())
            return chips;
    }
    return {};
}

} // namespace

bool hasMemoryOf(const Chip& chip, const SeenGpu& device)
{
    return !device.memory || std::abs(*device.memory * chip.dies / chip.memory - 0.96) < 0.07;
}

ListEntry cardEntry(const SeenGpu& device, const Catalog& catalog, PartsList& list)
{
    ListEntry entry{.line = device.line, .name = device.name, .typed = device.name};
    if (const auto chips = device.isCut() ? completionsOf(device, catalog) : std::vector<PartRef>(); !chips.empty()) {
        entry.name = chips.front()->name();
        if (chips.size() > 1)
            list.remarks.push_back(
                {device.line,
                 u"%1 is cut short, and taken as the %2 by its memory and power; nvidia-smi -L gives the whole name"_s
                     .arg(quoted(device.name), entry.name)});
    }
    if (const PartRef chip = identifyChip(catalog, entry.name);
        chip && device.memory && !hasMemoryOf(*chip->chip(), device)) {
        const QString sized = u"%1 %2GB"_s.arg(entry.name, QString::number(std::ceil(device.memory->value)));
        entry.name = identifyChip(catalog, sized) ? sized : entry.name;
    }
    entry.part = identify(catalog, Kind::Card, entry.name);
    return entry;
}

void addCards(const std::vector<SeenGpu>& devices, const Catalog& catalog, PartsList& list)
{
    QHash<QString, int> diesSeen;
    for (const SeenGpu& device : devices) {
        ListEntry entry = cardEntry(device, catalog, list);
        const auto* card = entry.part->as<Card>();
        const int dies = card ? card->chip->dies : 1;
        if (diesSeen[entry.name]++ % dies != 0) // A card with two GPUs shows as two devices.
            continue;
        const bool isLimited = card && device.limit >= Watts{1} && *device.limit * dies < card->watts * 0.98;
        if (isLimited)
            entry.powerLimit = *device.limit * dies;
        if (device.link)
            entry.place.links = {*device.link};
        if (device.link && dies > 1 && device.link->source == LaneSource::Switch) // The switch is on the card.
            entry.place.links.front().source.reset();
        if (!device.remark.isEmpty())
            list.remarks.push_back({device.line, device.remark});
        list.entries.push_back(std::move(entry));
    }
}

QString sharedNameRemark(const QStringList& names, const QString& taken)
{
    return u"the %1 look the same on the PCI bus; the %2 is taken, so correct it if yours is another"_s.arg(
        joinedInWords(names), taken);
}

} // namespace rigwright

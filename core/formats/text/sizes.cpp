// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/text/sizes.h"

#include "core/base/pattern.h"
#include "core/names/identify.h"

namespace rigwright {
namespace {

/// Of a match whose last two groups are a number and its unit.
Gigabytes sizeIn(const QRegularExpressionMatch& found)
{
    const int last = found.lastCapturedIndex();
    const auto power = QStringView(u"kmgt").indexOf(found.captured(last).toLower().front()) - 2;
    return {found.captured(last - 1).replace(u',', u'.').toDouble() * std::pow(1024.0, double(power))};
}

/// Each captures the count, if it has one, and then the name.
const std::array<std::pair<Kind, QRegularExpression>, 3>& sizePatterns()
{
    static const QString start = uR"((?<![\w.,$€£-]))"_s;
    static const QString count = uR"((?:([1-9]\d?)x )?)"_s;
    static const QString kit = uR"((?:\d\d? ?x ?\d{1,3} ?gb?|\d{1,3} ?gb? x\d\d?|\d{1,4} ?(?:gi?b|g|gigs?|tb)))"_s;
    static const QString trait =
        uR"((?: (?:of|ecc|reg|registered|system|cl\d\d|@|\d{4}(?: ?(?:mhz|mt/s))?|\()"_s + kit + uR"(\))))"_s;
    static const QString type = uR"((?:ddr[345](?:-\d{4})?|[ru]dimms?|d?ram)\b)"_s;
    static const QString drive = uR"((?:nvme|ssd|hdd|hard (?:drive|disk))s?\b)"_s;
    static const QString wattage = uR"(\d{3,4} ?w(?:atts?)?\b)"_s;
    static const QString grade = uR"((?:80 ?(?:\+|plus) ?)?(?:bronze|gold|platinum|titanium)\b)"_s;
    static const QString maker = uR"((?:corsair|seasonic|evga|fsp|thermaltake|super ?flower|silverstone)\b)"_s;
    static const QString supply = uR"((?:psus?|power suppl(?:y|ies))\b)"_s;
    static const std::array<std::pair<Kind, QRegularExpression>, 3> all{{
        {Kind::Memory,
         caseless(
             start +
             uR"(()(%1%2*(?: [a-z.]{4,9}){0,2}? (?:%3|system memory|(?<=of |b )memory\b)(?:%2(?<!of|@)| %3)*|)"
             uR"((?:%3|system memory|^memory)(?::| is)?%2* %1(?![\w/])(?:%2(?<!of|@)| %3)*))"_s.arg(kit, trait, type))},
        {Kind::Storage,
         caseless(start + count +
                  uR"((\d{1,4}(?:\.\d\d?)? ?[gt]b(?: (?:of|m\.2|sata|pcie|gen ?\d|samsung|wd|crucial))*(?: %1)+))"_s
                      .arg(drive))},
        {Kind::Supply, caseless(start + count +
                                uR"((%1(?: [a-z+\d]+){0,3}? %3|%1 %2|%3(?::| is)? (?:an? )?(?:[a-z]+ ){0,2}%1|)"
                                uR"(%4 %1|%1 %4))"_s.arg(wattage, grade, supply, maker))},
    }};
    return all;
}

/// In "a 3090 with 24GB of memory" and "uses 20 GB of RAM", nothing is said of the system's.
bool isOtherMemory(const QString& line, const SpottedName& memory, const std::vector<SpottedName>& spots)
{
    static const auto use = caseless(
        uR"(\b(?:us(?:es|ed|ing)|takes?|took|eats?|allocat\w+|consum\w+|free|about|around|gpu|video|shared|peak|max) (?:only |over |up to )?$)"_s);
    static const auto ofCards = caseless(uR"(\b(?:vram|gpu|video|swap|free|used)\b|gddr|hbm)"_s);
    constexpr qsizetype reach = 24;
    const QString before = line.first(memory.start).right(reach);
    const double size = memory.part->as<Memory>()->size.value;
    if (before.contains(use) || memory.name.contains(ofCards) || size < 8 || std::fmod(size, 4) != 0)
        return true;
    return !memory.name.contains(u"ddr", Qt::CaseInsensitive) &&
           std::ranges::any_of(spots, [&](const SpottedName& card) {
               const Chip* chip = card.kind() == Kind::Card ? card.part->chip() : nullptr;
               const bool isBeside = card.end <= memory.start && memory.start - card.end < reach &&
                                     !line.sliced(card.end, memory.start - card.end).contains(u',');
               return chip && isBeside &&
                      (size == chip->memory.value || size == chip->memory.value * card.count.value_or(1)) &&
                      (memory.name.endsWith(u"memory") || size <= 24);
           });
}

/// In a signature, a size that stands alone is the memory's: "3970X / 256GB / 4x RTX 3090".
void addBareMemory(const QString& line, const Catalog& catalog, std::vector<SpottedName>& spots)
{
    static const auto alone =
        caseless(uR"((?:[,/|•·] ?|with )((16|24|32|36|48|64|96|128|192|256|384|512) ?gb) ?(?=[,./|•·]| and |$))"_s);
    const auto found = alone.match(line);
    const auto isHost = [](const SpottedName& spot) {
        return spot.kind() == Kind::Cpu || spot.kind() == Kind::Machine;
    };
    const auto isExplained = [&](const SpottedName& spot) {
        const Chip* chip = spot.kind() == Kind::Card ? spot.part->chip() : nullptr;
        const double size = found.captured(2).toDouble();
        return spot.kind() == Kind::Memory ||
               (spot.end + 2 >= found.capturedStart() && spot.start < found.capturedEnd() &&
                (spot.kind() == Kind::Storage ||
                 (chip && (size == chip->memory.value || size == chip->memory.value * spot.count.value_or(1)))));
    };
    if (found.hasMatch() && std::ranges::any_of(spots, isHost) && std::ranges::none_of(spots, isExplained)) {
        const SpottedName spot{identify(catalog, Kind::Memory, found.captured(1)), found.captured(1),
                               found.capturedStart(1), found.capturedEnd(1)};
        spots.insert(std::ranges::upper_bound(spots, spot.start, {}, &SpottedName::start), spot);
    }
}

} // namespace

void addSizedParts(const QString& line, const Catalog& catalog, std::vector<SpottedName>& spots)
{
    constexpr std::size_t mostInLine = 100;
    static const auto anySize = caseless(uR"(\d ?(?:[gt]i?b?|gigs?|w(?:atts?)?)\b)"_s);
    static const auto label = caseless(uR"(^(?:ram|memory|psu|power supply)(?::| is) (?:an? )?)"_s);
    if (!line.contains(anySize))
        return;
    for (const auto& [kind, pattern] : sizePatterns()) {
        for (const auto& found : pattern.globalMatch(line)) {
            const auto overlaps = [&](const SpottedName& other) {
                return other.start < found.capturedEnd() && found.capturedStart() < other.end;
            };
            if (spots.size() > mostInLine || std::ranges::any_of(spots, overlaps))
                continue;
            const QString name = found.captured(2).remove(label);
            SpottedName spot{identify(catalog, kind, name), name, found.capturedStart(), found.capturedEnd()};
            if (found.capturedLength(1) > 0)
                spot.count = found.captured(1).toInt();
            const bool isSmallSupply = spot.part->as<Supply>() && spot.part->as<Supply>()->rating < Watts{300};
            if (spot.part->match != Match::None && !isSmallSupply &&
                !(spot.part->as<Memory>() && isOtherMemory(line, spot, spots)))
                spots.insert(std::ranges::upper_bound(spots, spot.start, {}, &SpottedName::start), spot);
        }
    }
    addBareMemory(line, catalog, spots);
}

Gigabytes installedMemory(Gigabytes usable)
{
    // The firmware and the kernel keep a few percent, and modules come in few sizes.
    const double step = std::exp2(std::floor(std::log2(std::max(usable.value, 4.0)))) / (usable.value > 1024 ? 8 : 4);
    return {std::ceil(usable.value / step) * step};
}

std::optional<SpottedName> memoryReportedIn(const QString& line, const Catalog& catalog)
{
    static const QString size = uR"((\d{1,10}(?:[.,]\d+)?) ?([kmgt])i?b?\b)"_s;
    static const auto total = caseless(
        uR"((?<![a-z]{2} |\w)(?|(?:mem|memory|ram)[: ] +[\d.,]+ ?\w* ?/ ?%1|(?:memory|(?:system )?ram): +total: %1|)"
        uR"((?:memory|ram): +%1(?= (?:used|total))|(?:mem|memtotal|total physical memory): +%1|)"
        uR"(system memory" total="%1|total ram %1|ram: +(?=\d{4})%1))"_s.arg(size));
    const auto found = total.match(line);
    if (!found.hasMatch() || sizeIn(found) < Gigabytes{1})
        return {};
    const QString name = u"%1 GB"_s.arg(installedMemory(sizeIn(found)).value);
    SpottedName spot{identify(catalog, Kind::Memory, name), name, found.capturedStart(), found.capturedEnd()};
    return spot.part->as<Memory>() ? std::optional(spot) : std::nullopt;
}

std::optional<Gigabytes> cardMemoryIn(const QString& line)
{
    static const auto total =
        caseless(uR"((?:\bvram: |\btotal="|\(|\| )(\d{1,6}(?:\.\d+)?) ?([mg])ib(?! free| used| ?/))"_s);
    const auto found = total.match(line);
    return found.hasMatch() ? std::optional(sizeIn(found)) : std::nullopt;
}

} // namespace rigwright

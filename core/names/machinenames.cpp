// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/names/machinenames.h"

#include "core/base/pattern.h"
#include "core/catalog/nameindex.h"
#include "core/names/identify.h"
#include "core/names/standins.h"

#include <algorithm>

namespace rigwright {
namespace {

/// The size of memory in a name, which may also give that of a drive.
std::optional<Gigabytes> memoryNamedIn(const QString& name)
{
    static const auto size =
        caseless(uR"((?<![\w.])(\d{1,3}(?:\.\d+)?) ?gi?b?\b(?! ?(?:ssd|nvme|storage|ethernet|/s)))"_s);
    const auto found = size.match(name);
    const Gigabytes named{found.captured(1).toDouble()};
    return named > Gigabytes{} ? std::optional(named) : std::nullopt;
}

/// People leave the GPU's cores out of a Mac's name, or put them anywhere in it, so those are read apart.
QStringList wordsBesideCores(QString name)
{
    static const auto cores = caseless(uR"(\b\d+[ -]?cores?\b)"_s);
    return wordsOfName(name.remove(cores));
}

/// Leaves the machines that pass, if any does, and says whether one did.
template <class Test> bool narrow(std::vector<PartRef>& machines, Test passes)
{
    if (std::ranges::none_of(machines, passes))
        return false;
    std::erase_if(machines, std::not_fn(passes));
    return true;
}

/// The built-in chip with the longest name that the words spell out; null if there is none.
PartRef builtInChipIn(const Catalog& catalog, const QString& name)
{
    // "M1" and "M2" are also a case and a socket, so Apple's chips count only beside Apple's words.
    static const auto apple = caseless(uR"(\b(?:apple|mac|macbook|imac)\b)"_s);
    static const auto gpuCores = caseless(uR"((\d+)[ -]?cores?(?! cpu))"_s);
    const QStringList typed = wordsBesideCores(name);
    const bool namesApple = name.contains(apple);
    const CatalogRow* best = nullptr;
    qsizetype longest = 0;
    for (const CatalogRow& row : catalog.rows(Kind::Chip)) {
        if (!row.states(u"form", u"built-in"))
            continue;
        for (const QString& own : row.aliases + QStringList{row.name}) {
            if (!namesApple && own.startsWith(u"Apple"))
                continue;
            QStringList words = wordsBesideCores(own);
            words.removeOne(u"apple"_s);
            const QString cores = gpuCores.match(own).captured(1);
            const qsizetype length = words.size() * 2 + (cores.isEmpty()                             ? 0
                                                         : cores == gpuCores.match(name).captured(1) ? 1
                                                                                                     : -1);
            if (length > longest && !std::ranges::search(typed, words).empty())
                std::tie(best, longest) = std::pair(&row, length);
        }
    }
    return best ? catalog.find(Kind::Chip, best->name) : nullptr;
}

/// Of the box itself nothing is known, so it is taken to draw a little more than its chip.
PartRef typicalBox(const Catalog& catalog, const PartRef& chipPart, std::optional<Gigabytes> memory)
{
    constexpr double wallPerChipWatt = 1.35;
    constexpr double idleShare = 0.07;
    const Chip& chip = *chipPart->chip();
    const Gigabytes size = std::min(memory.value_or(chip.memory), chip.memory);
    const double load = std::round(chip.watts.value * wallPerChipWatt);
    Sheet sheet{Kind::Machine,
                u"%1 machine with %2"_s.arg(chip.name, format(size)),
                {{u"typical"_s, u"yes"_s},
                 {u"class"_s, u"small"_s},
                 {u"chip"_s, chip.name},
                 {u"memory-gb"_s, QString::number(size.value)},
                 {u"idle-watts"_s, QString::number(std::ceil(load * idleShare))},
                 {u"load-watts"_s, QString::number(load)}}};
    for (const PartRef& listed : catalog.all(Kind::Machine)) {
        if (listed->chipPart() == chipPart && listed->as<Prebuilt>()->takesExternalCards)
            sheet.set(u"external-cards"_s, u"yes"_s);
    }
    return catalog.make(std::move(sheet)).value_or(nullptr);
}

} // namespace

PartRef identifyUnified(const Catalog& catalog, const QString& name)
{
    const NameIndex& index = catalog.names(Kind::Machine);
    static const auto portable = caseless(uR"(\b(?:laptop|notebook)\b)"_s); // Its maker's desktop is another machine.
    const auto hits = name.contains(portable) ? std::vector<NameIndex::Hit>() : index.hits(wordsBesideCores(name));
    std::vector<PartRef> family;
    for (const NameIndex::Hit& hit : hits) {
        const PartRef part = catalog.at(Kind::Machine, hit.row);
        if (hit.required == hits[0].required && part->as<Prebuilt>() && part->as<Prebuilt>()->isUnified() &&
            std::ranges::count(family, part) == 0)
            family.push_back(part);
    }
    if (!hits.empty() && family.empty())
        return nullptr;
    const auto memory = memoryNamedIn(name);
    const PartRef chip = builtInChipIn(catalog, name);
    // Chips of one name differ only in their cores.
    const auto hasNamedChip = [&](const PartRef& box) {
        return wordsBesideCores(box->chipPart()->name()) == wordsBesideCores(chip->name());
    };
    if (family.empty() || (chip && !narrow(family, hasNamedChip)))
        return chip ? typicalBox(catalog, chip, memory) : nullptr;

    static const auto cores = caseless(uR"((\d+)[ -]?cores?\b(?! cpu))"_s);
    for (const QRegularExpressionMatch& found : cores.globalMatch(name))
        narrow(family, [&](const PartRef& box) { return box->sheet.value(u"gpu-cores") == found.capturedView(1); });
    // A running system reports a little less than the box has.
    const bool isListedSize = !memory || narrow(family, [&](const PartRef& box) {
        const Gigabytes own = *box->as<Prebuilt>()->memory;
        return *memory <= own && *memory >= own * 0.9;
    });
    if (!isListedSize) {
        const PartRef nearest = std::ranges::min(
            family, {}, [&](const PartRef& box) { return std::abs((*box->as<Prebuilt>()->memory - *memory).value); });
        Sheet sheet = standInLike(catalog, *nearest, name)->sheet;
        std::erase_if(sheet.facts, [](const Fact& fact) { return fact.key == u"price"; });
        sheet.set(u"memory-gb"_s, QString::number(std::min(*memory, nearest->chipPart()->chip()->memory).value));
        return catalog.make(std::move(sheet)).value_or(nullptr);
    }
    return family.size() == 1 ? family.front() : standInLike(catalog, *family.front(), name);
}

PartRef machineWithBoard(const Catalog& catalog, const QString& name)
{
    constexpr qsizetype longestBareNumber = 4; // One so short could be anything, without its maker.
    const QStringList typed = wordsOf(name);
    const auto rows = catalog.rows(Kind::Machine);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const PartRef machine = rows[i].hasFact(u"board-numbers") ? catalog.at(Kind::Machine, i) : nullptr;
        if (!machine)
            continue;
        const QString maker = wordsOf(machine->name()).value(0);
        const bool namesMaker = typed.contains(maker) || (maker == u"hp" && typed.contains(u"hewlett"));
        for (const QString& number : machine->sheet.value(u"board-numbers").split(u',', Qt::SkipEmptyParts)) {
            if (!std::ranges::search(typed, wordsOf(number)).empty() &&
                (namesMaker || number.trimmed().size() > longestBareNumber))
                return machine;
        }
    }
    return nullptr;
}

PartRef identifyOrMachine(const Catalog& catalog, Kind kind, const QString& name)
{
    const PartRef part = identify(catalog, kind, name);
    if (part->isListed())
        return part;
    if (PartRef numbered = kind == Kind::Board ? machineWithBoard(catalog, name) : nullptr)
        return numbered;
    const PartRef machine = identify(catalog, Kind::Machine, name);
    const auto isNamesake = [](const PartRef& each) { return each->sheet.find(u"based-on") != nullptr; };
    if (machine->match == Match::Exact || isNamesake(machine) || (machine->chipPart() && part->match == Match::None))
        return machine;
    static const auto soldEmpty =
        caseless(uR"(\b(?:e?atx|itx) (?:mid |mini |full )?tower\b)"_s); // As shops list cases.
    if (machine->match == Match::None || isNamesake(part) || (kind == Kind::Case && name.contains(soldEmpty)))
        return part;
    if (kind == Kind::Board || part->match == Match::None)
        return part->match == Match::None ? machine : part;

    // Both are classes. "Server" makes it a machine, unless a word says that it is only the shell.
    static const auto shell = caseless(uR"(\b(?:chassis|case|frame|enclosure)\b|^\W*\du(?: rack\w*)?\W*$)"_s);
    const auto closenessIn = [&](Kind shelf) {
        const auto hit = catalog.names(shelf).standIn(wordsOfName(name));
        return hit ? hit->required : 0;
    };
    return name.contains(shell) && closenessIn(Kind::Case) >= closenessIn(Kind::Machine) ? part : machine;
}

} // namespace rigwright

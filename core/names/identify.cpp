// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/names/identify.h"

#include "core/base/pattern.h"
#include "core/catalog/nameindex.h"
#include "core/names/machinenames.h"
#include "core/names/standins.h"

#include <algorithm>

namespace rigwright {
namespace {

using Hit = NameIndex::Hit;

bool isMemorySize(const QString& word)
{
    return word.size() > 2 && word[0].isDigit() && word.endsWith(u"gb");
}

bool isModelNumber(const QString& word)
{
    return word.size() <= 6 && std::ranges::count_if(word, [](QChar c) { return c.isDigit(); }) >= 3;
}

/// Whether a typed word that is not in a chip's name points to some other chip, which the catalog may well lack.
bool namesOtherChip(const QString& word, const QString& previous, const Hit& hit, const Chip& chip,
                    const NameIndex& index)
{
    if (isMemorySize(word))
        return std::abs(word.chopped(2).toDouble() - chip.memory.value) >= 1;
    // Of two cards' numbers, neither may win in silence.
    if (word.size() == 4 && word.toInt() > 0 && index.occursInNames(word) &&
        std::ranges::any_of(hit.words, isModelNumber))
        return true;
    if (word == u"pcie")
        return chip.form != ChipForm::Pcie;
    if (word == u"laptop" || word == u"mobile" || word == u"notebook")
        return true;
    if (index.isOptional(word)) {
        // Another series, as in "RX 580" against "GTX 580".
        const auto series = std::ranges::count_if(hit.words, [&](const QString& own) { return index.isOptional(own); });
        return series > 0 && series == hit.optionalLeft.size() && index.occursInNames(word) &&
               word.compare(chip.maker, Qt::CaseInsensitive) != 0;
    }
    if (!hit.words.contains(previous))
        return false;
    // "Ti" makes another chip of any number. "Black" does so of a Titan, but is a mere edition of a GTX 1080 Ti.
    QStringList model = hit.words + wordsOf(chip.name);
    model.removeIf([&](const QString& own) { return !index.isRequired(own); });
    const bool followsNumbers = !hasDigit(word) && index.occursInNames(word) && // "V2" is a maker's second try.
                                std::ranges::any_of(index.wordsBefore(word), isModelNumber);
    const bool isSuffix = (followsNumbers || index.occursWith(word, model)) &&
                          !wordsOf(chip.name + u' ' + chip.architecture).contains(word);
    // The series is followed by another model, so our own number came from a part number.
    const bool isOtherModel =
        !isModelNumber(previous) && isModelNumber(word) && std::ranges::any_of(hit.words, isModelNumber);
    return isSuffix || isOtherModel;
}

bool isTie(const Hit& a, const Hit& b)
{
    return a.row != b.row && a.required == b.required && a.leftOver.size() == b.leftOver.size() &&
           a.closeness == b.closeness && a.lacksVersion == b.lacksVersion;
}

PartRef chipFor(const Catalog& catalog, const QStringList& typed)
{
    const NameIndex& index = catalog.names(Kind::Chip);
    std::vector<Hit> hits = index.hits(typed);
    std::erase_if(hits, [&](const Hit& hit) {
        const Chip* chip = catalog.at(Kind::Chip, hit.row)->chip();
        return !chip || std::ranges::any_of(hit.leftOver, [&](const QString& word) {
            return namesOtherChip(word, typed.value(typed.indexOf(word) - 1), hit, *chip, index);
        });
    });
    if (hits.empty() || (hits.size() > 1 && isTie(hits[0], hits[1])))
        return nullptr;
    return catalog.at(Kind::Chip, hits[0].row);
}

/// Words that merely repeat a part's facts, as "24gb" does on an RTX 3090 or "1000" on an RM1000x.
QStringList wordsOfFacts(const Part& part)
{
    QStringList said;
    for (const auto* key : {u"socket", u"chipset", u"memory", u"size", u"watts", u"efficiency", u"tdp-watts", u"atx"})
        said << part.sheet.value(key);
    if (const Chip* chip = part.chip())
        said << chip->name << chip->maker << chip->architecture << chip->memoryType << format(chip->memory)
             << (part.as<Card>() ? coolerTypes(part.as<Card>()->cooler) : QString());
    return wordsOf(said.join(u' '));
}

/// The best part that has all its required words typed, with the words that it leaves unexplained.
struct NameMatch {
    PartRef part;
    QStringList unexplained;
    bool isAmbiguous = false;
    bool lacksOwnMaker = false;
    std::vector<PartRef> versions; ///< Those that the name fits, where it does not say which.

    bool isExact() const { return part && unexplained.isEmpty() && !isAmbiguous && versions.empty(); }

    PartRef standIn(const Catalog& catalog, const QString& name) const
    {
        return versions.size() > 1 ? standInForVersions(catalog, versions, name) : standInLike(catalog, *part, name);
    }
    /// Near enough to stand in. Another maker's part with the same model name is not.
    bool isNamesake(const NameIndex& index) const
    {
        return part && !(lacksOwnMaker &&
                         std::ranges::any_of(unexplained, [&](const QString& word) { return index.isOptional(word); }));
    }
};

NameMatch bestMatch(const Catalog& catalog, Kind kind, std::vector<Hit> hits)
{
    std::erase_if(hits, [&](const Hit& hit) { return catalog.rows(kind)[hit.row].isTypical; });
    if (hits.empty())
        return {};
    NameMatch best{catalog.at(kind, hits[0].row), hits[0].leftOver, hits.size() > 1 && isTie(hits[0], hits[1]),
                   hits[0].optionalLeft.contains(hits[0].words.first())};
    for (const QString& word : wordsOfFacts(*best.part))
        best.unexplained.removeAll(word);
    for (const Hit& hit : hits) {
        const bool isVersion = hits[0].lacksVersion && hit.lacksVersion && hit.words == hits[0].words;
        if (isVersion && std::ranges::count(best.versions, catalog.at(kind, hit.row)) == 0)
            best.versions.push_back(catalog.at(kind, hit.row));
    }
    return best;
}

/// For a name that gives only a family, such as "A100": a stand-in with the chip that the catalog names for it.
PartRef cardOfFamily(const Catalog& catalog, const QStringList& typed)
{
    const NameIndex& index = catalog.names(Kind::Chip);
    const auto hit = index.standIn(typed);
    const auto tellsMore = [&](const QString& word) { return index.occursInNames(word) && !index.isOptional(word); };
    return hit && std::ranges::none_of(hit->leftOver, tellsMore) ? typicalCard(catalog.at(Kind::Chip, hit->row))
                                                                 : nullptr;
}

/// Whether the card's name gives a size of memory that was not typed, and its chip is also sold with another.
bool leavesMemoryOpen(const Catalog& catalog, const Part& card, const QStringList& typed)
{
    const QString& chip = card.chip()->name;
    const QString family = chip.section(u' ', 0, -2) + u' ';
    const auto isSibling = [&](const CatalogRow& row) {
        return row.name != chip && row.name.startsWith(family) &&
               isMemorySize(row.name.sliced(family.size()).toLower());
    };
    // A card that came in one size only has an alias without it.
    const auto givesSize = [](const QString& name) { return std::ranges::any_of(wordsOf(name), isMemorySize); };
    const auto isBare = [&](const QString& alias) { return alias.contains(u' ') && !givesSize(alias); };
    const bool isOfSize =
        givesSize(card.name()) && givesSize(chip) && std::ranges::none_of(card.sheet.values(u"alias"), isBare);
    return isOfSize && std::ranges::none_of(typed, isMemorySize) &&
           std::ranges::any_of(catalog.rows(Kind::Chip), isSibling);
}

PartRef identifyCard(const Catalog& catalog, const QString& text, const QStringList& typed)
{
    const PartRef chipPart = chipFor(catalog, typed);
    const NameIndex& index = catalog.names(Kind::Card);
    if (!chipPart) {
        // A maker's part number names a card without naming its chip.
        const NameMatch byAlias = bestMatch(catalog, Kind::Card, index.hits(typed));
        return byAlias.isExact() ? byAlias.part : cardOfFamily(catalog, typed);
    }
    const Chip& chip = *chipPart->chip();
    if (chip.form != ChipForm::Pcie)
        return chip.form == ChipForm::Cloud ? cardOfFamily(catalog, typed) : typicalCard(chipPart);

    // The chip is settled, so a card's name may spell it in any of its ways.
    const CatalogRow chipRow = CatalogRow::of(chipPart->sheet);
    const QStringList chipWords = wordsOf(chipRow.name + u' ' + chipRow.aliases.join(u' '));
    std::vector<Hit> hits = index.hits(typed + chipWords);
    std::erase_if(hits, [&](const Hit& hit) { return catalog.rows(Kind::Card)[hit.row].chip != chip.name; });
    NameMatch best = bestMatch(catalog, Kind::Card, std::move(hits));
    best.unexplained.removeIf([&](const QString& word) {
        // Partners sell the chip maker's own design under their names.
        return chipWords.contains(word) || (index.isOptional(word) && best.part->name().startsWith(chip.maker));
    });
    if (best.isExact() && !leavesMemoryOpen(catalog, *best.part, typed))
        return best.part;
    const auto cooler = coolerNamedIn(typed);
    const auto* card = best.isNamesake(index) ? best.part->as<Card>() : nullptr;
    const auto hasThatCooler = [&] {
        return !cooler || cooler == card->cooler ||
               (cooler == CoolerType::OpenAir && card->cooler == CoolerType::FlowThrough);
    };
    if (card && hasThatCooler())
        return best.standIn(catalog, text);
    return typicalCard(chipPart, cooler);
}

PartRef identifySupply(const Catalog& catalog, const QString& text, const QStringList& typed)
{
    const auto watts = wattsNamedIn(text);
    std::vector<Hit> hits = catalog.names(Kind::Supply).hits(typed);
    std::erase_if(hits, [&](const Hit& hit) {
        const auto* supply = catalog.at(Kind::Supply, hit.row)->as<Supply>();
        const bool onlyWattsTyped =
            hit.required == 1 && hit.words.contains(QString::number(supply ? supply->rating.value : 0));
        return !supply || watts.value_or(supply->rating) != supply->rating ||
               (onlyWattsTyped && !hit.optionalLeft.isEmpty());
    });
    // Of a name's versions, "ATX 3.0" leaves only some.
    const std::vector stated = catalog.names(Kind::Supply).factsStatedIn(text);
    const auto isDenied = [&](const Hit& hit) { return contradicts(*catalog.at(Kind::Supply, hit.row), stated); };
    if (!std::ranges::all_of(hits, isDenied))
        std::erase_if(hits, isDenied);
    const NameMatch best = bestMatch(catalog, Kind::Supply, std::move(hits));
    if (best.isExact())
        return best.part;
    return best.isNamesake(catalog.names(Kind::Supply)) ? best.standIn(catalog, text) : typicalSupply(catalog, text);
}

/// For a name that leaves words out: the one part that has all the others. It is that very part if the missing words go
/// without saying, as "Creator" does after "ProArt". Else the catalog may lack its siblings, and a class is safer.
PartRef completionOf(const Catalog& catalog, Kind kind, const QString& text, const QStringList& typed, bool hasClass)
{
    const NameIndex& index = catalog.names(kind);
    const auto hit = index.completion(typed);
    if (!hit || catalog.rows(kind)[hit->row].isTypical || hit->required < std::max<qsizetype>(hit->leftOver.size(), 1))
        return nullptr;
    const PartRef part = catalog.at(kind, hit->row);
    const bool isImplied = std::ranges::all_of(hit->leftOver, [&](const QString& missing) {
        // A line has grades that the catalog lacks, so no "Pro" after its name goes without saying.
        static const QStringList grades{u"pro"_s, u"max"_s, u"plus"_s, u"ultra"_s, u"elite"_s, u"mini"_s, u"xl"_s};
        return std::ranges::any_of(typed, [&](const QString& word) {
            const bool isGrade = grades.contains(missing) && hit->words.indexOf(missing) > hit->words.indexOf(word);
            return index.isRequired(word) && !isGrade && index.implies(word, missing);
        });
    });
    return isImplied ? part : hasClass ? nullptr : standInLike(catalog, *part, text);
}

PartRef identifyByName(const Catalog& catalog, Kind kind, const QString& text, const QStringList& typed)
{
    const NameIndex& index = catalog.names(kind);
    std::vector<Hit> hits = index.hits(typed);
    // A board of another size has other slots, and a riser of another type other ends: neither is a namesake.
    std::vector shape = index.factsStatedIn(text);
    std::erase_if(shape, [](const Fact& fact) { return fact.key != u"size" && fact.key != u"type"; });
    std::erase_if(hits,
                  [&](const Hit& hit) { return !shape.empty() && contradicts(*catalog.at(kind, hit.row), shape); });
    const NameMatch best = bestMatch(catalog, kind, std::move(hits));
    if (best.isExact())
        return best.part;
    if (kind == Kind::Model)
        return nullptr;
    if (const PartRef sized = typicalBySize(catalog, kind, text, best.part))
        return sized;
    // A namesake is the better guess, unless a class accounts for the very words in which the name differs from it.
    const auto byClass = index.standIn(typed);
    const bool classExplainsMore = byClass && std::ranges::any_of(best.unexplained, [&](const QString& word) {
                                       return !byClass->leftOver.contains(word);
                                   });
    if (best.isNamesake(index) && !classExplainsMore)
        return best.standIn(catalog, text);
    if (const PartRef whole = completionOf(catalog, kind, text, typed, byClass.has_value()))
        return whole;
    return byClass ? catalog.at(kind, byClass->row) : nullptr;
}

/// Whether two sheets differ in nothing but their names, as the colours of one model do.
bool isSameModel(Sheet a, Sheet b)
{
    for (Sheet* sheet : {&a, &b})
        std::erase_if(sheet->facts, [](const Fact& fact) { return fact.key == u"alias"; });
    return a.facts == b.facts;
}

/// Whether a name starts with that whole word, and not only with its letters.
bool startsWithWord(QStringView name, QStringView word)
{
    const bool runsOn = name.size() > word.size() && name[word.size()].isLetter() && word.back().isLetter();
    return !runsOn && name.startsWith(word, Qt::CaseInsensitive);
}

/// Among thousands of near namesakes, a name must give the maker and every other word. Null unless it does.
PartRef identifyImported(const Catalog& catalog, Kind kind, const QStringList& typed, const Chip* chip)
{
    const auto rows = catalog.importedRows(kind);
    std::vector<CatalogRow> near;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (chip && rows[i].chip != chip->name)
            continue;
        const auto startsName = [&](const QString& word) { return startsWithWord(rows[i].name, word); };
        const bool isPartNumber = typed.size() <= 5 && std::ranges::any_of(rows[i].aliases, [&](const QString& alias) {
                                      return startsWithWord(alias, typed.first()) && !alias.contains(u' ');
                                  });
        if (isPartNumber || std::ranges::any_of(typed, startsName)) {
            near.push_back(rows[i]);
            places.push_back(i);
        }
    }
    if (near.empty())
        return nullptr;
    const NameIndex index(near, catalog.find(Kind::Words, sheetKinds(kind)));
    // A card's chip is settled, so its memory and its series go without saying.
    const QStringList implied = chip ? wordsOf(u"%1 %2"_s.arg(chip->name, format(chip->memory))) : QStringList();
    PartRef found;
    for (const Hit& hit : index.hits(typed + implied)) {
        const PartRef part = catalog.importedAt(kind, places[hit.row]);
        const QStringList explained = wordsOfFacts(*part) + implied;
        const auto isExplained = [&](const QString& word) { return explained.contains(word); };
        const bool namesModel = !std::ranges::all_of(
            hit.words, [&](const QString& word) { return isExplained(word) || !index.isRequired(word); });
        if (!namesModel || !hit.optionalLeft.isEmpty() || !std::ranges::all_of(hit.leftOver, isExplained))
            continue;
        if (found && !isSameModel(found->sheet, part->sheet))
            return nullptr;
        found = found ? found : part;
    }
    return found;
}

/// Of the built-in and the user's own parts; null if there is neither such a part nor a stand-in.
PartRef identifyCurated(const Catalog& catalog, Kind kind, const QString& name, const QStringList& typed)
{
    if (PartRef listed = catalog.withImported({}).find(kind, name))
        return listed;
    if (PartRef box = kind == Kind::Machine ? identifyUnified(catalog, name) : nullptr)
        return box;
    const PartRef part = kind == Kind::Card     ? identifyCard(catalog, name, typed)
                         : kind == Kind::Chip   ? chipFor(catalog, typed)
                         : kind == Kind::Supply ? identifySupply(catalog, name, typed)
                                                : identifyByName(catalog, kind, name, typed);
    const bool isRefusedBox = part && part->as<Prebuilt>() && part->as<Prebuilt>()->isUnified();
    return part && !isRefusedBox ? withStatedFacts(catalog, part, name) : nullptr;
}

} // namespace

PartRef identify(const Catalog& catalog, Kind kind, const QString& text)
{
    const QString name = text.simplified();
    const QStringList typed = wordsOfName(name);
    PartRef part = identifyCurated(catalog, kind, name, typed);
    // A stand-in called just what was typed is what was meant, as with "RTX 3090".
    if (!part || (part->match != Match::Exact && (part->name() != name || part->sheet.find(u"based-on")))) {
        PartRef imported = catalog.find(kind, name);
        if (!imported && !typed.isEmpty())
            imported = identifyImported(catalog, kind, typed, part ? part->chip() : nullptr);
        part = imported ? imported : part;
    }
    return part ? part : unknownPart(kind, name);
}

PartRef identifyChip(const Catalog& catalog, const QString& text)
{
    const PartRef chip = catalog.find(Kind::Chip, text);
    return chip ? chip : chipFor(catalog, wordsOfName(text));
}

} // namespace rigwright

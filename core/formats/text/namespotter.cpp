// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/text/namespotter.h"

#include "core/base/pattern.h"
#include "core/catalog/nameindex.h"
#include "core/formats/lists/entries.h"
#include "core/formats/text/surroundings.h"

namespace rigwright {
namespace {

/// Of two kinds that fit a name equally well, the earlier wins.
constexpr std::array namedKinds{Kind::Machine, Kind::Case,   Kind::Card,    Kind::Cpu,    Kind::Board,
                                Kind::Supply,  Kind::Cooler, Kind::Storage, Kind::Network};

bool isLinking(const Token& token)
{
    return token.isAnyOf(u"a and with the of for or in on at to is i my");
}

bool isChipset(const Token& token)
{
    static const QRegularExpression chipset(uR"(^(?:[abhqwxz]\d[1-9]0|x[23]?99|[tw]rx\d0)[a-z]{0,2}(?:-\w+)?$)"_s);
    return token.text.contains(chipset);
}

/// "3090s" and "P40's", but not "L40S" or "4070S".
QString singularOf(const QString& name)
{
    static const QRegularExpression plural(
        uR"((?:(?<=\d0)(?<![lL]40)|(?<=\d)(?=['’])|(?i:(?<=ti|fe|xt|xtx)))['’]?s\b)"_s);
    return QString(name).remove(plural);
}

/// Whether the match is worth taking from a text that nobody meant as a list.
bool isConvincing(const Part& part, Kind kind, std::span<const Token> tokens)
{
    const bool hasModel = std::ranges::any_of(tokens, &Token::isModel);
    if (part.isListed())
        return kind != Kind::Supply || tokens.size() > 1 || hasModel;
    switch (kind) {
    case Kind::Card: { // One that is newer than the catalog must not vanish.
        const auto isSeries = [](const Token& token, const Token& next) {
            return token.isAnyOf(u"rtx gtx rx") && next.text.size() == 4 && next.text.toInt() % 10 == 0 &&
                   next.text.toInt() > 0;
        };
        return part.chip() || (tokens.size() > 1 && isSeries(tokens[tokens.size() - 2], tokens.back()));
    }
    case Kind::Cpu:
        return part.match != Match::None && std::ranges::any_of(tokens, [](const Token& token) {
                   const auto digits = std::ranges::count_if(token.text, [](QChar c) { return c.isDigit(); });
                   return token.isModel() && digits > 2 && !token.text.endsWith(u"000"); // Not a series.
               });
    case Kind::Board:
        return part.match != Match::None && hasModel &&
               (std::ranges::any_of(tokens, isChipset) || part.sheet.find(u"based-on") ||
                tokens.front().isAnyOf(u"supermicro tyan asrock"));
    case Kind::Machine:
        return part.chipPart() || (part.sheet.find(u"based-on") && tokens.size() > 1);
    case Kind::Storage:
        return part.sheet.find(u"capacity-gb") && hasModel;
    default:
        return part.sheet.find(u"based-on") && tokens.size() > 2;
    }
}

} // namespace

const std::map<Kind, QSet<QString>>& NameSpotter::vocabularies()
{
    if (m_vocabularies.empty()) {
        for (const Kind kind : namedKinds)
            m_vocabularies[kind] = m_catalog.names(kind).vocabulary();
        m_vocabularies[Kind::Card] += m_catalog.names(Kind::Chip).vocabulary();
        // A built-in chip stands for a machine, be that one which the catalog lacks.
        m_vocabularies[Kind::Machine] += {u"macbook"_s, u"imac"_s, u"air"_s};
        for (const CatalogRow& chip : m_catalog.rows(Kind::Chip)) {
            if (chip.states(u"form", u"built-in")) {
                for (const QString& word : wordsOf(chip.name + u' ' + chip.aliases.join(u' ')))
                    m_vocabularies[Kind::Machine] << word;
            }
        }
    }
    return m_vocabularies;
}

bool NameSpotter::isKnown(Kind kind, const QString& token)
{
    constexpr qsizetype longestWord = 30;
    if (token.size() > longestWord || token.contains(u'_') || token.contains(u':') || token.contains(u'/'))
        return false;
    auto found = m_kindsOfToken.find(token);
    if (found == m_kindsOfToken.end()) {
        found = m_kindsOfToken.insert(token, 0);
        const QStringList words = wordsOf(singularOf(token));
        for (const auto& [each, vocabulary] : vocabularies()) {
            if (std::ranges::all_of(words,
                                    [known = &vocabulary](const QString& word) { return known->contains(word); }))
                *found |= 1U << unsigned(each);
        }
    }
    return *found & (1U << unsigned(kind));
}

int NameSpotter::plainWordsIn(const QString& line)
{
    static const QRegularExpression aside(uR"(\([^()]*\))"_s);
    const QString text = QString(line).remove(aside);
    return int(std::ranges::count_if(tokensOf(text), [&](const Token& token) {
        return text[token.start].isLower() && !hasDigit(token.text) &&
               std::ranges::none_of(namedKinds, [&](Kind kind) { return isKnown(kind, token.text); });
    }));
}

/// The end of the words from `first` on that could all be in one name.
std::size_t NameSpotter::reachOf(Kind kind, const Tokens& tokens, std::size_t first)
{
    constexpr std::size_t mostWords = 10;
    const NameIndex& index = m_catalog.names(kind);
    bool hasNumber = false;
    std::size_t at = first;
    for (; at < std::min(tokens.size(), first + mostWords) && (at == first || !tokens[at].followsBreak); ++at) {
        const Token& token = tokens[at];
        const bool isMaker = at > first && index.isOptional(tokens[first].text);
        // After a maker or a series, a number may be that of a model which the catalog lacks.
        const bool isNewModel =
            !hasNumber && token.isModel() && !token.text.contains(u'_') && !token.text.contains(u'.') &&
            (kind == Kind::Board ? isChipset(token) || isMaker
                                 : (kind == Kind::Card || kind == Kind::Cpu) &&
                                       (isMaker || (at > first && isKnown(kind, tokens[at - 1].text)) ||
                                        (kind == Kind::Cpu && index.hasSign(token.text))));
        if (!isKnown(kind, token.text) && !isNewModel &&
            !((kind == Kind::Storage || kind == Kind::Machine) && token.isSize()))
            break;
        // "Ryzen 9", "Ventus 3X" and "ASUS Dual" hold no count.
        if ((token.count() || isLinking(token)) && (at == first || !index.hasPair(tokens[at - 1].text, token.text)) &&
            !(at > first && kind == Kind::Cpu && token.text.size() == 1 && token.count()))
            break;
        // A second maker or series begins the next name, and "64GB RAM" is no card's.
        const bool isMemory = token.isSize() && at + 1 < tokens.size() && !tokens[at + 1].followsBreak &&
                              (tokens[at + 1].text == u"ram" || tokens[at + 1].text.startsWith(u"ddr"));
        if (isMemory || (hasNumber && (index.hasSign(token.text) || token.isAnyOf(u"amd intel nvidia rx"))))
            break;
        hasNumber |= token.isModel() && token.text.size() > 2;
    }
    return at;
}

PartRef NameSpotter::lookUp(Kind kind, const QString& name)
{
    const auto found = m_parts.find({kind, name});
    if (found != m_parts.end())
        return found->second;
    return isExhausted() ? nullptr : m_parts[{kind, name}] = partNamed(m_catalog, kind, name);
}

bool NameSpotter::hasSeries(const Run& run, const Tokens& tokens) const
{
    const Part& part = *run.spot.part;
    const NameIndex& index = m_catalog.names(part.kind());
    const Token& first = tokens[run.first];
    const QStringList words = wordsOf(run.spot.name);
    const Fact* basis = part.sheet.find(u"based-on");
    const QString own = wordsOf(part.chip() ? part.chip()->name : basis ? basis->value : part.name()).value(0);
    const bool isOfChipMaker =
        (part.kind() == Kind::Card || part.kind() == Kind::Cpu) && first.isAnyOf(u"nvidia amd intel");
    const bool isOfBoardMaker = part.kind() == Kind::Board && (index.isOptional(first.text) || part.isListed());
    return words.size() > 1 && (index.hasSign(run.spot.name) || isOfChipMaker || isOfBoardMaker ||
                                part.kind() == Kind::Machine || (!hasDigit(own) && words.contains(own)));
}

std::optional<NameSpotter::Run> NameSpotter::longestRun(Kind kind, const QString& line, const Tokens& tokens,
                                                        std::size_t first)
{
    const NameIndex& index = m_catalog.names(kind);
    const Token& start = tokens[first];
    if (!isKnown(kind, start.text) && !start.isModel() && !start.isSize())
        return {};
    if (!index.isRequired(start.text) && !index.isOptional(start.text) &&
        !start.isAnyOf(u"nvidia amd intel geforce radeon"))
        return {};
    std::optional<Run> unknown;
    for (std::size_t last = reachOf(kind, tokens, first); last > first; --last) {
        const std::span words(tokens.data() + first, last - first);
        const bool mayName = std::ranges::any_of(words, [&](const Token& token) {
            return token.isModel() || (index.isRequired(token.text) && !token.isSize() && !token.count() &&
                                       (words.size() > 1 || line[token.start].isUpper()));
        });
        if (!mayName || isLinking(words.back()))
            continue;
        const QString written = line.sliced(words.front().start, words.back().end - words.front().start);
        const QString name = kind == Kind::Card ? singularOf(written) : written;
        // Most runs are no name at all, which the index tells far sooner than a whole look-up.
        if (words.size() == 1 && !words.front().isModel() && index.hits(wordsOf(name)).empty())
            continue;
        const PartRef part = lookUp(kind, name);
        if (!part || !isConvincing(*part, kind, words))
            continue;
        Run run{{part, name, words.front().start, words.back().end}, first, last};
        run.hasSeries = hasSeries(run, tokens);
        if (name != written)
            run.spot.count = 2; // At the least.
        if (part->match != Match::None)
            return run;
        unknown = unknown ? unknown : run;
    }
    return unknown;
}

std::vector<SpottedName> NameSpotter::spotsIn(const QString& line, bool needsSeries)
{
    const Tokens tokens = tokensOf(line);
    std::vector<Run> runs;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const bool isAlone = at + 1 == tokens.size() || tokens[at + 1].followsBreak;
        if (needsSeries && (!hasLetter(tokens[at].text) || (isAlone && !hasDigit(tokens[at].text))))
            continue;
        std::optional<Run> best;
        const auto merit = [](const Run& run) {
            return std::tuple(run.last, run.hasSeries,
                              run.spot.part->isListed() || run.spot.part->chipPart() || run.spot.part->chip());
        };
        for (const Kind kind : namedKinds) {
            if (auto run = longestRun(kind, line, tokens, at); run && (!best || merit(*run) > merit(*best)))
                best = std::move(run);
        }
        if (best && (best->hasSeries || !needsSeries)) {
            at = best->last - 1;
            runs.push_back(std::move(*best));
        }
    }

    const auto withSeries = std::ranges::count_if(runs, &Run::hasSeries);
    std::vector<SpottedName> spots;
    std::size_t taken = 0;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Run& run = runs[i];
        const Surroundings around(line, tokens, run.first, run.last, taken,
                                  i + 1 < runs.size() ? runs[i + 1].first : 0);
        const Company company = withSeries > 0 ? Company::Sure : runs.size() > 1 ? Company::Doubtful : Company::None;
        SpottedName spot = around.counted(run.spot);
        if (around.isAboutAnotherThing(spot) || !(run.hasSeries || around.supports(spot, company)))
            continue;
        for (taken = run.last; taken < tokens.size() && tokens[taken].start < spot.end;)
            ++taken;
        spots.push_back(std::move(spot));
    }
    return spots;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/catalog/nameindex.h"

#include "core/base/pattern.h"
#include "core/base/scanning.h"

#include <algorithm>
#include <ranges>

namespace rigwright {
namespace {

using Words = std::span<const QStringView>;

template <class Range> bool hasWord(const Range& words, QStringView word)
{
    return std::ranges::find(words, word) != words.end();
}

QStringList listOf(Words words)
{
    QStringList list;
    std::ranges::transform(words, std::back_inserter(list), &QStringView::toString);
    return list;
}

bool fitsPattern(QStringView pattern, QStringView word)
{
    if (pattern.isEmpty())
        return word.isEmpty();
    if (pattern[0] == u'*')
        return fitsPattern(pattern.sliced(1), word) || (!word.isEmpty() && fitsPattern(pattern, word.sliced(1)));
    return !word.isEmpty() && (pattern[0] == word[0] || (pattern[0] == u'#' && word[0].isDigit())) &&
           fitsPattern(pattern.sliced(1), word.sliced(1));
}

/// A code such as a chipset's may run on into the model's own letters, as in "Z270X" or "X570GT8".
bool fitsCode(QStringView pattern, QStringView word)
{
    return pattern.size() >= 3 && pattern.front().isLetter() && pattern.back().isDigit() && word.startsWith(pattern) &&
           word.size() > pattern.size() && word[pattern.size()].isLetter();
}

int specificity(QStringView pattern)
{
    return int(2 * pattern.size() - pattern.count(u'#') - 3 * pattern.count(u'*'));
}

QSet<QStringView> wordSet(const QStringList& lines)
{
    QSet<QStringView> words;
    for (const QString& line : lines)
        forEachPiece(line, u' ', [&](QStringView word) { words << word; });
    return words;
}

/// Where the "(2021)" or "(ATX 3.1)" of a name begins; its end if it has none.
qsizetype versionStart(QStringView name)
{
    const qsizetype bracket = name.endsWith(u')') ? name.lastIndexOf(u'(') : -1;
    const QStringView inside = bracket > 0 ? name.sliced(bracket + 1).chopped(1) : QStringView();
    return (inside.size() == 4 && inside.toUInt() > 0) || inside.startsWith(u"ATX ") ? bracket : name.size();
}

/// Matches nothing if there is no pattern.
QRegularExpression anyOf(const QStringList& patterns)
{
    return caseless(patterns.isEmpty() ? u"(?!)"_s : patterns.join(u'|'));
}

} // namespace

NameIndex::NameIndex(std::span<const CatalogRow> rows, const PartRef& vocabulary)
    : m_vocabulary(vocabulary ? vocabulary->sheet : Sheet{}),
      m_optional(wordSet(m_vocabulary.values(u"optional"))),
      m_filler(wordSet(m_vocabulary.values(u"filler"))),
      m_signs(anyOf(m_vocabulary.values(u"sign"))),
      m_falseCounts(anyOf(m_vocabulary.values(u"not-a-count")))
{
    // The text and the list of words move while they grow, so each is finished before anything points into it.
    std::vector<std::size_t> ends;
    const auto add = [&](QStringView name, Wildcards wildcards) {
        appendWords(name, wildcards, m_text);
        ends.push_back(m_text.size());
    };
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto addName = [&](QStringView name) {
            const qsizetype version = versionStart(name);
            add(name.first(version), Wildcards::Dropped);
            add(name.sliced(version), Wildcards::Dropped);
            m_names.push_back({row});
        };
        addName(rows[row].name);
        std::ranges::for_each(rows[row].aliases, addName);
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const QString& pattern : rows[row].standsFor) {
            add(pattern, Wildcards::Kept);
            m_patterns.push_back({row});
        }
    }
    m_words.reserve(std::ranges::count(m_text, u' '));
    std::size_t at = 0;
    auto nextWords = [&, end = ends.begin()]() mutable {
        const std::size_t first = m_words.size();
        for (const std::size_t last = *end++; at < last; at += m_words.back().size() + 1)
            m_words.emplace_back(&m_text[at], qsizetype(m_text.find(u' ', at) - at));
        return Words(m_words).subspan(first);
    };
    for (Name& name : m_names) {
        name.words = nextWords();
        name.version = nextWords();
    }
    for (Name& pattern : m_patterns)
        pattern.words = nextWords();

    for (const QString& line : m_vocabulary.values(u"says")) {
        const QString fact = line.section(u" if "_s, 0, 0);
        m_sayings.push_back({{fact.section(u'=', 0, 0), fact.section(u'=', 1)}, caseless(line.section(u" if "_s, 1))});
    }
}

std::vector<Fact> NameIndex::factsStatedIn(const QString& name) const
{
    std::vector<Fact> facts;
    for (const auto& [fact, pattern] : m_sayings) {
        if (std::ranges::count(facts, fact.key, &Fact::key) > 0)
            continue;
        if (const auto found = pattern.match(name); found.hasMatch())
            facts.push_back({fact.key, QString(fact.value).replace(uR"(\1)"_s, found.captured(1).toLower())});
    }
    return facts;
}

QString NameIndex::withoutFalseCounts(QString name) const
{
    for (const QRegularExpressionMatch& found : m_falseCounts.globalMatch(QString(name)))
        name.replace(found.capturedStart(), found.capturedLength(), QString(found.capturedLength(), u'_'));
    return name;
}

std::vector<NameIndex::Hit> NameIndex::hits(const QStringList& typed) const
{
    std::vector<Hit> found;
    for (const Name& name : m_names) {
        // From the end, where the model's number is, which rules out the most.
        const auto isMissing = [&](QStringView word) { return !hasWord(typed, word) && isRequired(word); };
        if (std::ranges::any_of(name.words | std::views::reverse, isMissing))
            continue;
        Hit hit{.row = name.row, .words = listOf(name.words)};
        for (const QString& word : std::as_const(hit.words)) {
            if (isRequired(word))
                ++hit.required;
            else
                hit.closeness += typed.contains(word) ? 1 : -1;
            if (m_optional.contains(word) && !typed.contains(word))
                hit.optionalLeft << word;
        }
        hit.lacksVersion = !std::ranges::all_of(name.version, [&](QStringView word) { return hasWord(typed, word); });
        if (!hit.lacksVersion)
            hit.words << listOf(name.version);
        for (const QString& word : typed) {
            if (!hit.words.contains(word) && !m_filler.contains(word))
                hit.leftOver << word;
        }
        // A name of nothing but optional words and filler must be typed in full.
        if (hit.required > 0 || hit.closeness == std::ssize(name.words))
            found.push_back(std::move(hit));
    }
    std::ranges::stable_sort(found, {}, [](const Hit& hit) {
        return std::tuple(-hit.required, hit.leftOver.size(), hit.lacksVersion, -hit.closeness);
    });
    return found;
}

std::optional<NameIndex::Hit> NameIndex::completion(const QStringList& typed) const
{
    std::optional<Hit> only;
    for (const Name& name : m_names) {
        if (!std::ranges::all_of(
                typed, [&](const QString& word) { return hasWord(name.words, word) || m_filler.contains(word); }))
            continue;
        if (only && only->row != name.row)
            return {};
        Hit hit{.row = name.row, .words = listOf(name.words)};
        for (const QString& word : std::as_const(hit.words)) {
            if (isRequired(word) && typed.contains(word))
                ++hit.required;
            else if (isRequired(word))
                hit.leftOver << word;
        }
        if (!only || hit.leftOver.size() < only->leftOver.size())
            only = std::move(hit);
    }
    return only;
}

bool NameIndex::implies(const QString& word, const QString& other) const
{
    QSet<std::size_t> with;
    QSet<std::size_t> withBoth;
    for (const Name& name : m_names) {
        if (hasWord(name.words, word))
            with << name.row;
        if (hasWord(name.words, word) && hasWord(name.words, other))
            withBoth << name.row;
    }
    return with.size() > 1 && with == withBoth;
}

QStringList NameIndex::wordsBefore(const QString& word) const
{
    QStringList before;
    for (const Name& name : m_names) {
        for (std::size_t i = 1; i < name.words.size(); ++i) {
            if (name.words[i] == word)
                before << name.words[i - 1].toString();
        }
    }
    return before;
}

std::optional<NameIndex::Hit> NameIndex::standIn(const QStringList& typed) const
{
    std::optional<Hit> best;
    for (const Name& pattern : m_patterns) {
        Hit hit{.row = pattern.row, .leftOver = typed};
        const bool fits = std::ranges::all_of(pattern.words, [&](QStringView wanted) {
            const auto word = std::ranges::find_if(
                typed, [&](const QString& w) { return fitsPattern(wanted, w) || fitsCode(wanted, w); });
            if (word == typed.end())
                return false;
            hit.leftOver.removeOne(*word);
            // "ATX" or "tower" says less than any model number, however short.
            hit.required += specificity(wanted) * (m_filler.contains(*word) || m_optional.contains(*word) ? 1 : 4);
            return true;
        });
        if (fits && (!best || hit.required > best->required))
            best = std::move(hit);
    }
    return best;
}

std::vector<std::size_t> NameIndex::search(const QStringList& query) const
{
    constexpr int missing = 1'000'000;
    const auto distance = [this](const QString& wanted, Words words) {
        int least = m_filler.contains(wanted) ? 40 : missing;
        for (const QStringView word : words) {
            if (const qsizetype at = word.indexOf(wanted); at >= 0)
                least = std::min(least, word.size() == wanted.size() ? 0 : at == 0 ? 20 : 60);
        }
        return least;
    };
    std::vector<std::pair<int, std::size_t>> ranked;
    for (const Name& name : m_names) {
        int total = int(name.words.size());
        for (qsizetype i = 0; i < query.size() && total < missing; ++i)
            total += std::min(distance(query[i], name.words), distance(query[i], name.version));
        if (total >= missing)
            continue;
        if (!ranked.empty() && ranked.back().second == name.row)
            ranked.back().first = std::min(ranked.back().first, total);
        else
            ranked.emplace_back(total, name.row);
    }
    if (!query.isEmpty())
        std::ranges::sort(ranked);
    std::vector<std::size_t> rows;
    std::ranges::transform(ranked, std::back_inserter(rows), &std::pair<int, std::size_t>::second);
    return rows;
}

bool NameIndex::occursWith(const QString& word, const QStringList& others) const
{
    return !m_filler.contains(word) && std::ranges::any_of(m_names, [&](const Name& name) {
        return hasWord(name.words, word) &&
               std::ranges::any_of(others, [&](QStringView other) { return hasWord(name.words, other); });
    });
}

QSet<QString> NameIndex::vocabulary() const
{
    QSet<QStringView> distinct = m_optional + m_filler;
    for (const Name& name : m_names) {
        for (const QStringView word : name.words)
            distinct << word;
    }
    QSet<QString> words;
    words.reserve(distinct.size());
    for (const QStringView word : std::as_const(distinct))
        words << word.toString();
    return words;
}

bool NameIndex::occursInNames(const QString& word) const
{
    return !m_filler.contains(word) &&
           std::ranges::any_of(m_names, [&](const Name& name) { return hasWord(name.words, word); });
}

} // namespace rigwright

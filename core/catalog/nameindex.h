// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/words.h"

#include <QRegularExpression>
#include <QSet>

namespace rigwright {

/// The names of one kind of part, as words.
class NameIndex {
public:
    /// A row all of whose required words were typed.
    struct Hit {
        std::size_t row = 0;
        int required = 0;          ///< The words that had to be typed.
        int closeness = 0;         ///< The other words of the name that were typed, less those that were not.
        QStringList leftOver;      ///< Typed, but neither in the name nor filler.
        QStringList optionalLeft;  ///< Of the name's optional words, those that were not typed.
        QStringList words;         ///< The whole name.
        bool lacksVersion = false; ///< The name ends in one, such as "(2021)", which was not typed.
    };

    /// `vocabulary` is the kind's `[words]` sheet, if it has one.
    NameIndex(std::span<const CatalogRow> rows, const PartRef& vocabulary);
    Q_DISABLE_COPY_MOVE(NameIndex)

    /// Best first: more required words, then fewer left over, then closer.
    std::vector<Hit> hits(const QStringList& typed) const;
    /// The one part whose name has every typed word and more, with `leftOver` the required ones that were not typed.
    std::optional<Hit> completion(const QStringList& typed) const;
    /// Whether every name that has `word`, of two or more, also has `other`.
    bool implies(const QString& word, const QString& other) const;
    /// The words that stand right before this one in some name.
    QStringList wordsBefore(const QString& word) const;
    bool hasPair(const QString& first, const QString& second) const { return wordsBefore(second).contains(first); }
    /// The stand-in whose `stands-for` fits most specifically; `leftOver` holds the words that it does not explain.
    std::optional<Hit> standIn(const QStringList& typed) const;
    /// Rows in which every word of the query begins a word, or occurs within one; the closest first.
    std::vector<std::size_t> search(const QStringList& query) const;

    bool isRequired(QStringView word) const { return !m_optional.contains(word) && !m_filler.contains(word); }
    bool isOptional(QStringView word) const { return m_optional.contains(word); }
    /// Whether some part's name has it, other than as filler.
    bool occursInNames(const QString& word) const;

    /// Every word that a name has or may have.
    QSet<QString> vocabulary() const;

    /// Whether a name has it together with one of the others.
    bool occursWith(const QString& word, const QStringList& others) const;
    /// Whether a name mentions a product line of this kind.
    bool hasSign(const QString& name) const { return name.contains(m_signs); }
    /// What the words of a name say of the part, whichever it is: "DDR4" of a board's memory.
    std::vector<Fact> factsStatedIn(const QString& name) const;
    /// Blanks out what only looks like a count in some product's name. The length stays.
    QString withoutFalseCounts(QString name) const;

private:
    struct Name {
        std::size_t row;
        std::span<const QStringView> words;
        std::span<const QStringView> version;
    };
    struct Saying {
        Fact fact; ///< Its value may be "\1", for what the pattern captures.
        QRegularExpression pattern;
    };

    // These three own the words that the others point to.
    Sheet m_vocabulary;
    std::u16string m_text;
    std::vector<QStringView> m_words;

    std::vector<Name> m_names;
    std::vector<Name> m_patterns;
    QSet<QStringView> m_optional;
    QSet<QStringView> m_filler;
    QRegularExpression m_signs;
    QRegularExpression m_falseCounts;
    std::vector<Saying> m_sayings;
};

} // namespace rigwright

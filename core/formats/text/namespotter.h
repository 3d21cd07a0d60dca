// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/catalog.h"
#include "core/formats/text/spottedname.h"
#include "core/formats/text/tokens.h"

#include <QSet>

#include <map>

namespace rigwright {

/// Finds the catalog's names in running text. A name is the longest run of words that some names of one kind have, and
/// that identifies a part. Each word and each run is looked up once, however often a log repeats it.
class NameSpotter {
public:
    explicit NameSpotter(const Catalog& catalog) : m_catalog(catalog) {}

    /// From left to right. A name without its maker or series, such as "3090", needs support from the words around it,
    /// and is never taken where `needsSeries`: a log is full of numbers.
    std::vector<SpottedName> spotsIn(const QString& line, bool needsSeries);

    /// How many of a line's words are in lower case and in no part's name. A sentence has several.
    int plainWordsIn(const QString& line);

    /// Whether the text had so many different names that the rest was not looked up.
    bool isExhausted() const { return m_parts.size() >= mostLookUps; }
    static constexpr std::size_t mostLookUps = 2000;

private:
    using Tokens = std::vector<Token>;
    /// The tokens from `first` to before `last`.
    struct Run {
        SpottedName spot;
        std::size_t first = 0;
        std::size_t last = 0;
        bool hasSeries = false;
    };

    const std::map<Kind, QSet<QString>>& vocabularies();
    bool isKnown(Kind kind, const QString& token);
    std::size_t reachOf(Kind kind, const Tokens& tokens, std::size_t first);
    std::optional<Run> longestRun(Kind kind, const QString& line, const Tokens& tokens, std::size_t first);
    PartRef lookUp(Kind kind, const QString& name);
    bool hasSeries(const Run& run, const Tokens& tokens) const;

    const Catalog& m_catalog;
    std::map<Kind, QSet<QString>> m_vocabularies;
    QHash<QString, unsigned> m_kindsOfToken; ///< A bit for each kind whose names have all its words.
    std::map<std::pair<Kind, QString>, PartRef> m_parts;
};

} // namespace rigwright

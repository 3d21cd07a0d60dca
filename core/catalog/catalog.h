// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/parts/part.h"

#include <QHash>

#include <span>

namespace rigwright {

/// A part as the database holds it: what finds it, and its facts still as text.
struct CatalogRow {
    Kind kind = Kind::Other;
    QString name;
    QStringList aliases;
    QStringList standsFor;
    QString chip; ///< Of a card.
    bool isTypical = false;
    QByteArray facts; ///< What parseFacts reads, in UTF-8.

    // These look at one fact, in a small part of the time that it takes to make the part.
    bool hasFact(QStringView key) const;
    /// Whether it has that value, in any letter case.
    bool states(QStringView key, QStringView value) const;
    /// Zero if there is no such fact.
    double number(QStringView key) const;

    static CatalogRow of(const Sheet& sheet);
};

class NameIndex;

/// Every known part. Copies are cheap and safe to use from several threads. A kind's rows and a part's facts are read
/// when they are first asked for, so that start-up does not grow with the catalog.
class Catalog {
public:
    /// Gives the rows of a kind. It may be called from any thread.
    using Loader = std::function<std::vector<CatalogRow>(Kind)>;

    /// A later row replaces an earlier one of the same kind and name.
    explicit Catalog(Loader loader);
    explicit Catalog(std::vector<CatalogRow> rows = {});
    explicit Catalog(const std::vector<Sheet>& sheets);

    std::span<const CatalogRow> rows(Kind kind) const;
    /// The part of rows(kind)[index]; an unknown part if its facts cannot be read.
    PartRef at(Kind kind, std::size_t index) const;
    /// By its exact name; null if there is none.
    PartRef find(Kind kind, const QString& name) const;
    const std::vector<PartRef>& all(Kind kind) const;
    const NameIndex& names(Kind kind) const;

    /// The same parts, with thousands from other people's databases behind them. Those are found by name and by
    /// search, and are left out of rows(), all() and names().
    Catalog withImported(const Loader& imported) const;
    std::span<const CatalogRow> importedRows(Kind kind) const;
    PartRef importedAt(Kind kind, std::size_t index) const;

    /// Makes a part whose chip, if it is a card, is one of this catalog's.
    Result<PartRef> make(Sheet sheet) const;

private:
    struct Shelf;
    class Shelves;
    PartRef partOn(const Shelf& shelf, std::size_t index) const;

    std::shared_ptr<Shelves> m_own;
    std::shared_ptr<Shelves> m_imported;
};

/// The titles of the sources with these tags.
QStringList sourceTitles(QStringList tags, const Catalog& catalog);

} // namespace rigwright

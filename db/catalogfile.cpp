// SPDX-License-Identifier: GPL-3.0-or-later
#include "db/catalogfile.h"

#include "core/base/scanning.h"
#include "db/connection.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

namespace rigwright {
namespace {

constexpr char16_t betweenNames = u'\x1f';

/// A row of the table of that name.
struct Shelf {
    QString heads;
    QByteArray facts;
};
using Shelves = std::array<Shelf, sheetKinds.words.size()>;

Shelf packedShelf(std::span<const CatalogRow> rows)
{
    Shelf shelf;
    for (const CatalogRow& row : rows) {
        // That is the source of a line that names none, and is a fifth of the text.
        const QByteArray facts = QByteArray(row.facts).replace(" @" + unverified.toUtf8() + '\n', "\n");
        const QStringList head{row.name, row.aliases.join(betweenNames),           row.standsFor.join(betweenNames),
                               row.chip, row.isTypical ? u"typical"_s : QString(), QString::number(facts.size())};
        shelf.heads += head.join(u'\t') + u'\n';
        shelf.facts += facts;
    }
    return shelf;
}

/// The rows' facts are not copied, so the shelf must outlive them.
std::vector<CatalogRow> rowsOn(const Shelf& shelf, Kind kind)
{
    QStringView heads = shelf.heads;
    QByteArrayView facts = shelf.facts;
    const auto field = [&] { return takeUpTo(u'\t', heads); };
    const auto names = [&] {
        QStringList all;
        forEachPiece(field(), betweenNames, [&](QStringView name) { all << name.toString(); });
        return all;
    };
    const auto nextFacts = [&] {
        const qsizetype size = std::clamp(qsizetype(sheetNumber(takeUpTo(u'\n', heads)).value_or(0)), {}, facts.size());
        return QByteArray::fromRawData(std::exchange(facts, facts.sliced(size)).data(), size);
    };
    std::vector<CatalogRow> rows;
    rows.reserve(std::ranges::count(heads, u'\n'));
    while (!heads.isEmpty()) {
        rows.push_back(
            {kind, field().toString(), names(), names(), field().toString(), !field().isEmpty(), nextFacts()});
    }
    return rows;
}

Result<Shelves> readShelves()
{
    const QString path = QDir::cleanPath(QCoreApplication::applicationDirPath() + u"/../share/rigwright/catalog.db"_s);
    Shelves shelves;
    const auto read = [&](const QSqlQuery& row) {
        const Kind kind = sheetKinds.parse(row.value(0).toString()).value_or(Kind::Other);
        shelves[std::size_t(kind)] = {row.value(1).toString(), row.value(2).toByteArray()};
    };
    return Connection::open(path, Connection::Mode::ReadOnly)
        .and_then([&](const auto& file) {
            return file->execute(u"PRAGMA mmap_size = 100000000"_s).and_then([&] {
                return file->forEachRow(u"SELECT kind, heads, facts FROM shelf"_s, read);
            });
        })
        .map([&] { return shelves; });
}

} // namespace

Result<Catalog::Loader> builtInParts()
{
    static const Result<Shelves> shelves = readShelves();
    if (!shelves)
        return failure(shelves.error());
    return [](Kind kind) { return rowsOn((*shelves)[std::size_t(kind)], kind); };
}

Result<void> writeCatalogFile(const QString& path, const QString& schema, const Catalog& catalog)
{
    QFile::remove(path);
    const auto file = Connection::open(path, Connection::Mode::ReadWrite);
    if (!file)
        return failure(file.error());
    // Text is stored as Qt holds it.
    auto done = (*file)->execute(u"PRAGMA encoding = 'UTF-16'"_s).and_then([&] { return (*file)->execute(schema); });
    for (std::size_t kind = 0; done && kind < sheetKinds.words.size(); ++kind) {
        if (const Shelf shelf = packedShelf(catalog.rows(Kind(kind))); !shelf.heads.isEmpty())
            done = (*file)->execute(u"INSERT INTO shelf VALUES (?, ?, coalesce(?, x''))"_s,
                                    {sheetKinds(Kind(kind)), shelf.heads, shelf.facts});
    }
    return done;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "db/sqlitestore.h"

#include "db/catalogfile.h"
#include "db/userfile.h"

#include <QDebug>
#include <QStandardPaths>

namespace rigwright {

QString SqliteStore::usualPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/rigwright/user.db"_s;
}

SqliteStore::SqliteStore(QString userPath) : m_userPath(std::move(userPath)) {}

Result<Holdings> SqliteStore::load()
{
    const auto builtIn = builtInParts();
    if (!builtIn)
        return failure(builtIn.error());
    auto user = readUserFile(m_userPath);
    if (!user)
        return Holdings{.catalog = Catalog(*builtIn),
                        .problem = u"Your own parts and prices are left out. "_s + user.error()};

    std::vector<PartKey> ownParts;
    for (const CatalogRow& row : user->ownParts)
        ownParts.emplace_back(row.kind, row.name);
    const auto withOwn = [builtIn = *builtIn, own = Catalog(std::move(user->ownParts))](Kind kind) {
        std::vector<CatalogRow> rows = builtIn(kind);
        std::ranges::copy(own.rows(kind), std::back_inserter(rows));
        return rows;
    };
    const auto importer = [path = m_userPath, kinds = user->importedKinds](Kind kind) {
        auto imported = kinds.contains(kind) ? readImportedParts(path, kind) : std::vector<CatalogRow>();
        if (!imported)
            qWarning().noquote() << "The imported parts are left out." << imported.error();
        return std::move(imported).value_or(std::vector<CatalogRow>());
    };
    return Holdings{Catalog(withOwn).withImported(importer), std::move(user->prices), std::move(ownParts)};
}

Result<void> SqliteStore::apply(const Changes& changes)
{
    return changes.isEmpty() ? Result<void>() : changeUserFile(m_userPath, changes);
}

} // namespace rigwright

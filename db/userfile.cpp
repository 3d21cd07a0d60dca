// SPDX-License-Identifier: GPL-3.0-or-later
#include "db/userfile.h"

#include "db/connection.h"

#include <QDataStream>
#include <QDir>
#include <QFileInfo>

namespace rigwright {
namespace {

using Mode = Connection::Mode;

constexpr int applicationId = 0x52696757; // "RigW"

/// Step N takes a file from version N to the next. A released step never changes; a new version adds one.
const std::vector<QStringList>& migrations()
{
    static const std::vector<QStringList> steps{
        {
            u"PRAGMA application_id = %1"_s.arg(applicationId),
            u"CREATE TABLE part (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, "
            "aliases TEXT NOT NULL, stands_for TEXT NOT NULL, chip TEXT NOT NULL, typical INTEGER NOT NULL, facts BLOB "
            "NOT NULL, "
            "UNIQUE (kind, name)) STRICT"_s,
            u"CREATE TABLE price (name TEXT PRIMARY KEY, cents INTEGER NOT NULL, currency TEXT NOT NULL, "
            "kind TEXT NOT NULL, date TEXT NOT NULL, source TEXT NOT NULL) STRICT"_s,
            u"CREATE TABLE imported (kind TEXT PRIMARY KEY, parts BLOB NOT NULL) STRICT"_s,
        },
        {
            u"CREATE TABLE currency (code TEXT PRIMARY KEY, per_dollar REAL NOT NULL, chosen INTEGER NOT NULL) STRICT"_s,
        },
        {
            // A maker's machine was a case with the fact "own-board: yes".
            u"UPDATE part SET kind = 'machine' WHERE kind = 'case' AND instr(lower(facts), 'own-board: yes') > 0"_s,
            u"UPDATE part SET facts = CAST(substr(old.text, 1, old.start - 1) || substr(old.text, old.start + "
            "instr(substr(old.text, old.start), char(10))) AS BLOB) FROM (SELECT id, CAST(facts AS TEXT) AS text, "
            "instr(CAST(facts AS TEXT), 'own-board:') AS start FROM part WHERE kind IN ('case', 'machine')) AS old "
            "WHERE old.id = part.id AND old.start > 0"_s,
        }};
    return steps;
}

/// Zero for a file that is still empty.
Result<int> versionOf(const Connection& file, const QString& path)
{
    int version = 0;
    bool isOurs = false;
    const auto read = file.forEachRow(u"SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) "
                                      "FROM pragma_user_version, pragma_application_id"_s,
                                      [&](const QSqlQuery& row) {
                                          version = row.value(0).toInt();
                                          isOurs = version == 0 ? row.value(2) == 0 : row.value(1) == applicationId;
                                      });
    if (!read)
        return failure(read.error());
    if (!isOurs || version < 0)
        return failure(path + u": it is not a Rigwright database"_s);
    if (version > std::ssize(migrations()))
        return failure(u"%1: it was written by a newer Rigwright (format %2; this one reads up to %3)"_s.arg(
            path, QString::number(version), QString::number(migrations().size())));
    return version;
}

Result<void> migrate(const Connection& file, const QString& path)
{
    const auto version = versionOf(file, path);
    if (!version)
        return failure(version.error());
    for (int step = *version; step < std::ssize(migrations()); ++step) {
        for (const QString& statement : migrations()[step] + QStringList{u"PRAGMA user_version = %1"_s.arg(step + 1)}) {
            if (const auto done = file.execute(statement); !done)
                return done;
        }
    }
    return {};
}

// Imported parts are packed into one value a kind: that reads several times as fast as thousands of rows.
QByteArray packed(const QMap<QString, CatalogRow>& rows)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    for (const CatalogRow& row : rows)
        stream << row.name.toUtf8() << row.aliases.join(u'\n').toUtf8() << row.chip.toUtf8() << row.facts;
    return bytes;
}

bool unpack(Kind kind, const QByteArray& bytes, std::vector<CatalogRow>& rows)
{
    QDataStream stream(bytes);
    stream.setVersion(QDataStream::Qt_6_0);
    QByteArray text;
    const auto nextText = [&] {
        stream >> text;
        return QString::fromUtf8(text);
    };
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        rows.push_back({.kind = kind,
                        .name = nextText(),
                        .aliases = nextText().split(u'\n', Qt::SkipEmptyParts),
                        .chip = nextText()});
        stream >> rows.back().facts;
    }
    return stream.status() == QDataStream::Ok;
}

Result<std::vector<CatalogRow>> readImported(const Connection& file, const QString& path, Kind kind)
{
    std::vector<CatalogRow> rows;
    bool isWhole = true;
    const auto onRow = [&](const QSqlQuery& row) { isWhole = unpack(kind, row.value(0).toByteArray(), rows); };
    const auto read = file.forEachRow(u"SELECT parts FROM imported WHERE kind = ?"_s, onRow, {sheetKinds(kind)});
    if (!read || !isWhole)
        return failure(read ? path + u": its imported parts are damaged"_s : read.error());
    return rows;
}

Result<void> writeImported(const Connection& file, const QString& path, const std::vector<Sheet>& sheets)
{
    QMap<Kind, QMap<QString, CatalogRow>> byKind;
    for (const Sheet& sheet : sheets)
        byKind[sheet.kind][sheet.name] = CatalogRow::of(sheet);
    for (const Kind kind : byKind.keys()) {
        // What cannot be read is replaced: importing again is how it is mended.
        for (const CatalogRow& old : readImported(file, path, kind).value_or(std::vector<CatalogRow>())) {
            if (!byKind[kind].contains(old.name))
                byKind[kind][old.name] = old;
        }
        const auto done =
            file.execute(u"REPLACE INTO imported VALUES (?, ?)"_s, {sheetKinds(kind), packed(byKind[kind])});
        if (!done)
            return done;
    }
    return {};
}

Result<void> readImportedKinds(const Connection& file, QList<Kind>& kinds)
{
    return file.forEachRow(u"SELECT kind FROM imported"_s, [&](const QSqlQuery& row) {
        kinds << sheetKinds.parse(row.value(0).toString()).value_or(Kind::Other);
    });
}

Result<void> readPrices(const Connection& file, PriceBook& prices)
{
    return file.forEachRow(u"SELECT name, cents, currency, kind, date, source FROM price"_s, [&](const QSqlQuery& row) {
        prices.mine[row.value(0).toString()] = {{row.value(1).toLongLong(), row.value(2).toString()},
                                                priceKinds.parse(row.value(3).toString()).value_or(PriceKind::Mine),
                                                row.value(4).toString(),
                                                row.value(5).toString()};
    });
}

Result<void> writePrices(const Connection& file, const QHash<QString, std::optional<Price>>& prices)
{
    for (const auto& [name, price] : prices.asKeyValueRange()) {
        const auto done =
            price ? file.execute(u"REPLACE INTO price VALUES (?, ?, ?, ?, coalesce(?, ''), coalesce(?, ''))"_s,
                                 {name, price->money.cents, price->money.currency, priceKinds(price->kind), price->date,
                                  price->source})
                  : file.execute(u"DELETE FROM price WHERE name = ?"_s, {name});
        if (!done)
            return done;
    }
    return {};
}

Result<void> readExchange(const Connection& file, Exchange& exchange)
{
    return file.forEachRow(u"SELECT code, per_dollar, chosen FROM currency"_s, [&](const QSqlQuery& row) {
        exchange.perDollar[row.value(0).toString()] = row.value(1).toDouble();
        if (row.value(2).toBool())
            exchange.currency = row.value(0).toString();
    });
}

Result<void> writeExchange(const Connection& file, const Exchange& exchange)
{
    auto done = file.execute(u"DELETE FROM currency"_s);
    for (auto rate = exchange.perDollar.begin(); done && rate != exchange.perDollar.end(); ++rate)
        done = file.execute(u"INSERT INTO currency VALUES (?, ?, ?)"_s,
                            {rate.key(), rate.value(), int(rate.key() == exchange.currency)});
    return done;
}

Result<void> readOwnParts(const Connection& file, std::vector<CatalogRow>& rows)
{
    const auto read = [&](const QSqlQuery& row) {
        const auto lines = [&](int column) { return row.value(column).toString().split(u'\n', Qt::SkipEmptyParts); };
        rows.push_back({sheetKinds.parse(row.value(0).toString()).value_or(Kind::Other), row.value(1).toString(),
                        lines(2), lines(3), row.value(4).toString(), row.value(5).toBool(),
                        row.value(6).toByteArray()});
    };
    return file.forEachRow(u"SELECT kind, name, aliases, stands_for, chip, typical, facts FROM part ORDER BY id"_s,
                           read);
}

Result<void> writeOwnParts(const Connection& file, const Changes& changes)
{
    for (const auto& [kind, name] : changes.removedParts) {
        const auto done = file.execute(u"DELETE FROM part WHERE kind = ? AND name = ?"_s, {sheetKinds(kind), name});
        if (!done)
            return done;
    }
    for (const Sheet& sheet : changes.ownParts) {
        const CatalogRow row = CatalogRow::of(sheet);
        const auto done =
            file.execute(u"REPLACE INTO part (kind, name, aliases, stands_for, chip, typical, facts) "
                         "VALUES (?, ?, coalesce(?, ''), coalesce(?, ''), coalesce(?, ''), ?, coalesce(?, x''))"_s,
                         {sheetKinds(row.kind), row.name, row.aliases.join(u'\n'), row.standsFor.join(u'\n'), row.chip,
                          row.isTypical, row.facts});
        if (!done)
            return done;
    }
    return {};
}

} // namespace

Result<UserData> readUserFile(const QString& path)
{
    UserData data;
    if (!QFileInfo::exists(path))
        return data;
    // Only a connection that may write can undo what a killed writer left half done.
    const auto opened = Connection::open(path, Mode::ReadWrite);
    if (!opened)
        return failure(opened.error());
    const Connection& file = **opened;
    const auto version = versionOf(file, path);
    if (!version)
        return failure(version.error());
    if (*version == 0)
        return data;

    const auto read = [&] {
        return readOwnParts(file, data.ownParts)
            .and_then([&] { return readImportedKinds(file, data.importedKinds); })
            .and_then([&] { return readPrices(file, data.prices); })
            .and_then([&] { return readExchange(file, data.prices.exchange); });
    };
    const bool isOld = *version < std::ssize(migrations());
    return file
        .inTransaction(isOld ? Mode::ReadWrite : Mode::ReadOnly,
                       [&] { return isOld ? migrate(file, path).and_then(read) : read(); })
        .map([&] { return std::move(data); });
}

Result<std::vector<CatalogRow>> readImportedParts(const QString& path, Kind kind)
{
    return Connection::open(path, Mode::ReadOnly).and_then([&](const auto& file) {
        return readImported(*file, path, kind);
    });
}

Result<void> changeUserFile(const QString& path, const Changes& changes)
{
    if (const QString folder = QFileInfo(path).absolutePath(); !QDir().mkpath(folder))
        return failure(folder + u": the folder cannot be created"_s);
    return Connection::open(path, Mode::ReadWrite).and_then([&](const auto& file) {
        return file->inTransaction(Mode::ReadWrite, [&] {
            return migrate(*file, path)
                .and_then([&] { return writeOwnParts(*file, changes); })
                .and_then([&] { return writePrices(*file, changes.prices); })
                .and_then([&] { return changes.exchange ? writeExchange(*file, *changes.exchange) : Result<void>(); })
                .and_then([&] { return writeImported(*file, path, changes.importedParts); });
        });
    });
}

} // namespace rigwright

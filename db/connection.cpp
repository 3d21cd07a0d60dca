// SPDX-License-Identifier: GPL-3.0-or-later
#include "db/connection.h"

#include <QSqlError>

namespace rigwright {

Connection::Connection(QString path)
    : m_path(std::move(path)), m_database(QSqlDatabase::addDatabase(u"QSQLITE"_s, QString::number(quintptr(this))))
{
}

Connection::~Connection()
{
    const QString name = m_database.connectionName();
    m_database = {};
    QSqlDatabase::removeDatabase(name);
}

Result<std::unique_ptr<Connection>> Connection::open(const QString& path, Mode mode)
{
    std::unique_ptr<Connection> connection(new Connection(path));
    connection->m_database.setDatabaseName(path);
    if (mode == Mode::ReadOnly)
        connection->m_database.setConnectOptions(u"QSQLITE_OPEN_READONLY"_s);
    if (!connection->m_database.open())
        return failure(connection->describe(connection->m_database.lastError()));
    return connection;
}

QString Connection::describe(const QSqlError& error) const
{
    return u"%1: %2"_s.arg(m_path, error.databaseText().isEmpty() ? error.text() : error.databaseText());
}

Result<QSqlQuery> Connection::run(const QString& statement, const QVariantList& values) const
{
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        return failure(describe(query.lastError()));
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        return failure(describe(query.lastError()));
    return query;
}

Result<void> Connection::execute(const QString& statement, const QVariantList& values) const
{
    return run(statement, values).map([](const QSqlQuery&) {});
}

Result<void> Connection::forEachRow(const QString& statement, const std::function<void(const QSqlQuery&)>& read,
                                    const QVariantList& values) const
{
    auto query = run(statement, values);
    if (!query)
        return failure(query.error());
    while (query->next())
        read(*query);
    if (query->lastError().isValid())
        return failure(describe(query->lastError()));
    return {};
}

Result<void> Connection::inTransaction(Mode mode, const std::function<Result<void>()>& work) const
{
    // A writer that takes its lock at once waits for another; one that takes it midway would be refused.
    const auto done = execute(mode == Mode::ReadWrite ? u"BEGIN IMMEDIATE"_s : u"BEGIN"_s).and_then(work).and_then([&] {
        return execute(u"COMMIT"_s);
    });
    if (!done)
        execute(u"ROLLBACK"_s);
    return done;
}

} // namespace rigwright

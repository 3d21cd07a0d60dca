// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/text.h"

#include <QSqlDatabase>
#include <QSqlQuery>

#include <functional>
#include <memory>

namespace rigwright {

/// An open SQLite file. Values are always bound, never written into a statement.
class Connection {
public:
    enum class Mode { ReadOnly, ReadWrite };

    static Result<std::unique_ptr<Connection>> open(const QString& path, Mode mode);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// Runs a statement that gives no rows.
    Result<void> execute(const QString& statement, const QVariantList& values = {}) const;
    /// Hands over each row that a statement gives.
    Result<void> forEachRow(const QString& statement, const std::function<void(const QSqlQuery&)>& read,
                            const QVariantList& values = {}) const;

    /// The work sees no other writer's changes, and its own are kept only if all of it succeeds.
    Result<void> inTransaction(Mode mode, const std::function<Result<void>()>& work) const;

private:
    explicit Connection(QString path);
    /// The query stands before its first row.
    Result<QSqlQuery> run(const QString& statement, const QVariantList& values = {}) const;
    QString describe(const QSqlError& error) const;

    QString m_path;
    QSqlDatabase m_database;
};

} // namespace rigwright

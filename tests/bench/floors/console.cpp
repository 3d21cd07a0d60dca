// SPDX-License-Identifier: GPL-3.0-or-later
// A Qt console program that runs one query: the floor for the command line.
#include <QCoreApplication>
#include <QSqlQuery>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QSqlDatabase database = QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"));
    database.setDatabaseName(QCoreApplication::applicationDirPath() + QStringLiteral("/../share/rigwright/catalog.db"));
    return database.open() && QSqlQuery(QStringLiteral("SELECT kind FROM shelf LIMIT 1")).next() ? 0 : 1;
}

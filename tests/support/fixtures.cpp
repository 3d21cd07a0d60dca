// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/fixtures.h"

#include "core/formats/openrig.h"
#include "db/catalogfile.h"

#include <QBuffer>

namespace rigwright::test {

const Catalog& catalog()
{
    static const Catalog built(orStop(builtInParts()));
    return built;
}

PartRef part(Kind kind, const char* name)
{
    PartRef found = catalog().find(kind, QString::fromUtf8(name));
    if (!found)
        qFatal("The catalog has no %s", name);
    return found;
}

PartRef partFrom(const char* sheet)
{
    return orStop(catalog().make(orStop(parseSheets(QString::fromUtf8(sheet))).at(0).sheet));
}

Rig rigFrom(const QString& list)
{
    QByteArray bytes = list.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return orStop(openRig(buffer, u"list"_s, catalog())).rig;
}

const Finding* findingOf(const Report& report, const char* rule)
{
    if (std::ranges::none_of(rulebook::all, [&](const Rule& each) { return each.id == QLatin1StringView(rule); }))
        qFatal("No rule is called %s", rule);
    const auto found =
        std::ranges::find_if(report.findings, [&](const Finding& f) { return f.rule->id == QLatin1StringView(rule); });
    return found == report.findings.end() ? nullptr : &*found;
}

QString severityOf(const Report& report, const char* rule)
{
    const Finding* finding = findingOf(report, rule);
    return finding ? severities(finding->severity) : u"none"_s;
}

CliResult runCli(const QStringList& arguments, const QByteArray& input)
{
    QByteArray bytes = input;
    QBuffer in(&bytes);
    in.open(QIODevice::ReadOnly);
    CliResult result;
    QTextStream out(&result.out);
    QTextStream err(&result.err);
    Holdings holdings;
    result.status = int(cli::run(arguments, {in, out, err}, holdings));
    return result;
}

} // namespace rigwright::test

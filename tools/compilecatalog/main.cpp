// SPDX-License-Identifier: GPL-3.0-or-later
// Compiles the catalog's text into SQLite: compile-catalog SCHEMA OUT FILE...
#include "core/formats/files.h"
#include "db/catalogfile.h"
#include "tools/compilecatalog/classprices.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>

using namespace rigwright;

namespace {

struct Entry {
    Sheet sheet;
    QString place;
};

Result<QString> readText(const QString& path)
{
    return readFile(path).and_then(textOf);
}

/// The line's, and those of its single values.
QStringList sourcesOf(const Fact& fact)
{
    static const QRegularExpression ownSource(uR"(=\S+@(\S+))"_s);
    QStringList tags{fact.source};
    for (const auto& found : ownSource.globalMatch(fact.value))
        tags << found.captured(1);
    return tags;
}

class Compiler {
public:
    void read(const QString& path)
    {
        const auto sheets = readText(path).and_then([](const QString& text) { return parseSheets(text); });
        if (!sheets) {
            m_faults << path + u": "_s + sheets.error();
            return;
        }
        for (const auto& [sheet, line] : *sheets) {
            const Entry entry{sheet, u"%1:%2"_s.arg(path).arg(line)};
            if (const Entry* twin = find(sheet.kind, sheet.name))
                fail(entry, u"it is also at "_s + twin->place);
            m_index.insert(key(sheet.kind, sheet.name), m_entries.size());
            m_entries.push_back(entry);
        }
    }

    Catalog compiled()
    {
        std::vector<Sheet> sheets;
        std::vector<const Entry*> origins;
        for (const Entry& entry : m_entries) {
            for (const Fact& fact : entry.sheet.facts) {
                for (const QString& tag : sourcesOf(fact)) {
                    if (tag != unverified && !find(Kind::Source, tag))
                        fail(entry, u"no source is called "_s + tag);
                }
            }
            if (entry.sheet.kind != Kind::Template) {
                sheets.push_back(withInheritedFacts(entry, 0));
                origins.push_back(&entry);
            }
        }
        addClassPrices(sheets);
        Catalog catalog(sheets);
        for (std::size_t i = 0; i < sheets.size(); ++i) {
            if (const auto part = catalog.make(sheets[i]); !part)
                m_faults << origins[i]->place + u": "_s + part.error();
        }
        m_faults.removeDuplicates();
        return catalog;
    }

    const QStringList& faults() const { return m_faults; }

private:
    static QString key(Kind kind, const QString& name) { return sheetKinds(kind) + u' ' + name; }

    const Entry* find(Kind kind, const QString& name) const
    {
        const auto found = m_index.constFind(key(kind, name));
        return found == m_index.cend() ? nullptr : &m_entries[*found];
    }

    void fail(const Entry& entry, const QString& why)
    {
        m_faults << u"%1: %2: %3"_s.arg(entry.place, entry.sheet.name, why);
    }

    static bool isInherited(const Fact& fact)
    {
        if (fact.key == u"price")
            return fact.value.contains(priceKinds(PriceKind::Allowance));
        constexpr QStringView ownKeys[] = {u"alias", u"part-number", u"stands-for", u"typical", u"repository",
                                           u"gguf",  u"released",    u"score",      u"pci-ids"};
        return std::ranges::count(ownKeys, QStringView(fact.key)) == 0;
    }

    Sheet withInheritedFacts(const Entry& entry, int depth)
    {
        constexpr int deepest = 8;
        Sheet sheet = entry.sheet;
        QStringList parents = sheet.value(u"like").split(u',', Qt::SkipEmptyParts);
        std::erase_if(sheet.facts, [](const Fact& fact) { return fact.key == u"like"; });
        std::ranges::reverse(parents); // Later ones win.
        for (const QString& name : std::as_const(parents)) {
            const Entry* parent = find(Kind::Template, name.trimmed());
            if (!parent)
                parent = find(sheet.kind, name.trimmed());
            if (!parent || depth > deepest) {
                fail(entry, u"like names “%1”, which is missing or leads back here"_s.arg(name.trimmed()));
                continue;
            }
            const Sheet own = sheet;
            // The price of a platform's template is that of a board.
            const bool isMachineOnTemplate = sheet.kind == Kind::Machine && parent->sheet.kind == Kind::Template;
            for (const Fact& fact : withInheritedFacts(*parent, depth + 1).facts) {
                if (isInherited(fact) && !own.find(fact.key) && !(isMachineOnTemplate && fact.key == u"price"))
                    sheet.facts.push_back(fact);
            }
        }
        return sheet;
    }

    std::vector<Entry> m_entries;
    QHash<QString, std::size_t> m_index;
    QStringList m_faults;
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    Compiler compiler;
    for (const QString& path : arguments.mid(3))
        compiler.read(path);
    const Catalog catalog = compiler.compiled();
    const auto write = [&](const QString& schema) { return writeCatalogFile(arguments.value(2), schema, catalog); };
    const auto written = compiler.faults().isEmpty()
                             ? readText(arguments.value(1)).map_error(naming(arguments.value(1))).and_then(write)
                             : failure(compiler.faults().join(u'\n'));
    if (!written)
        QTextStream(stderr) << written.error() << '\n';
    return written ? 0 : 1;
}

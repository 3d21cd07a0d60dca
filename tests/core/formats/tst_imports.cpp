// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/imports/partsfile.h"
#include "core/formats/imports/pricesheet.h"
#include "core/names/identify.h"
#include "core/names/search.h"
#include "db/sqlitestore.h"
#include "tests/support/fixtures.h"
#include "tests/support/opendb.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

class TestImports : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    SqliteStore store() const { return SqliteStore(m_folder->filePath(u"user.db"_s)); }
    Holdings held() const { return store().load().value(); }
    ImportPlan import(const auto& source) const
    {
        const ImportPlan plan = planImport(source, held()).value();
        if (const auto applied = store().apply(plan.changes); !applied)
            qFatal("%s", qPrintable(applied.error()));
        return plan;
    }

private slots:
    void init() { m_folder.emplace(); }

    void readsAPriceAsItIsWritten_data()
    {
        QTest::addColumn<QByteArray>("sheet");
        QTest::newRow("clean") << "name,price,currency,date\nRTX 3090,1299.50,EUR,2026-11-03"_ba;
        QTest::newRow("German") << "Datum;GPU;Preis (€)\r\n03.11.2026;rtx3090;1.299,50\r\n"_ba;
        QTest::newRow("a serial date") << "Prices\n\nPart\tEUR\tUpdated\nRTX 3090\t1 299,50\t46329"_ba;
        QTest::newRow("a month's name") << "Part,Price,Date\nRTX 3090,€1299.5,\"Nov 3, 2026\""_ba;
        QTest::newRow("another row tells the order")
            << "Part,Price,Date\nRTX 3090,€1299.5,11/03/2026\nRTX 4090,€2,11/30/2026"_ba;
        QTest::newRow("the later of two")
            << "Part,EUR,Date\nRTX 3090,1299.5,2026-11-03\nGeForce RTX 3090,1,2026-10-01"_ba;
    }

    void readsAPriceAsItIsWritten()
    {
        QFETCH(QByteArray, sheet);
        import(sheet);
        const auto quote = held().prices.quote(*part(Kind::Card, "Gigabyte RTX 3090 Turbo"));
        QCOMPARE(quote->price.toText(), u"1299.50 mine 2026-11-03 EUR"_s);
        QVERIFY(import(sheet).changes.isEmpty());
    }

    void skipsARowWithItsLineAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown") << "Flux capacitor,5,"_ba << u"not a known part"_s;
        QTest::newRow("no number") << "RTX 3090,NaN,"_ba << u"not a price"_s;
        QTest::newRow("a range") << "RTX 3090,$700 to $800,"_ba << u"a range"_s;
        QTest::newRow("negative") << "RTX 3090,-5,"_ba << u"above zero"_s;
        QTest::newRow("thousands or decimals") << "RTX 3090,1.299,"_ba << u"thousands or decimals"_s;
        QTest::newRow("day or month") << "RTX 3090,5,01/02/2026"_ba << u"YYYY-MM-DD"_s;
    }

    void skipsARowWithItsLineAndTheCause()
    {
        QFETCH(QByteArray, row);
        QFETCH(QString, cause);
        const ImportPlan plan = import(QByteArray("Part,Price,Date\nRTX 4090,2000,\n" + row));
        QCOMPARE(plan.added, 1);
        QCOMPARE(plan.skipped.at(0).where, u"line 3"_s);
        QVERIFY2(plan.skipped.at(0).reason.contains(cause), qPrintable(plan.skipped.at(0).reason));
    }

    void sharedPartsReadBack()
    {
        QRandomGenerator random(6);
        std::vector<Sheet> sheets;
        for (const Kind kind : hardwareKinds) {
            sheets.push_back(catalog().at(kind, random.bounded(int(catalog().rows(kind).size())))->sheet);
            sheets.back().name += u" <b>'; %1"_s;
        }
        sheets.push_back(part(Kind::Chip, "RTX 3090")->sheet);
        sheets.back().name = u"My chip"_s;
        std::ranges::find(sheets, Kind::Card, &Sheet::kind)->set(u"chip"_s, u"My chip"_s);
        QCOMPARE(import(writePartsFile(sheets)).added, int(sheets.size()));
        for (const Sheet& sheet : sheets)
            QCOMPARE(held().catalog.find(sheet.kind, sheet.name)->sheet, sheet);
    }

    void oneFaultySheetRefusesTheFile()
    {
        const auto plan = planImport("[psu] Good\nwatts: 900\n[psu] Bad\nwatts: many"_ba, held());
        QVERIFY(plan.error().startsWith(u"line 3: Bad: watts"));
    }

    void importsOpenDb()
    {
        const QString folder = madeUpOpenDb(m_folder->path(), 3);
        const PartRef curated = part(Kind::Case, "Fractal Design Torrent");
        written(folder + u"/open-db/PCCase/twin.json"_s,
                R"({"metadata": {"name": "Fractal Design Torrent ATX Mid Tower Black"}, "expansion_slots": 2})");
        written(folder + u"/open-db/PSU/cut.json"_s, "{");
        QDir(folder).mkpath(u"open-db/Motherboard"_s);

        const ImportPlan plan = import(folder);
        QCOMPARE(plan.added, 12);
        QCOMPARE(plan.skipped.size(), 3U);
        const Catalog imported = held().catalog;
        QCOMPARE(identify(imported, Kind::Case, u"Fractal Design Torrent ATX Mid Tower Black"_s)->sheet,
                 curated->sheet);

        const Case box = *identify(imported, Kind::Case, u"acme vault1"_s)->as<Case>();
        QCOMPARE(box.brackets, 8);
        QCOMPARE(box.cardLength, std::nullopt);
        QCOMPARE(identify(imported, Kind::Supply, u"Acme Volt2 1000W"_s)->match, Match::Exact);
        QCOMPARE(identify(imported, Kind::Supply, u"Acme Volt2 1000W"_s)->as<Supply>()->pciePlugs, std::nullopt);
        for (const QString& name : {u"Acme RTX 3090 Storm0"_s, u"ACME-3090-0"_s})
            QCOMPARE(identify(imported, Kind::Card, name)->sheet.value(u"plugs"), u"8+8+8"_s);
        QCOMPARE(identify(imported, Kind::Card, u"GeForce RTX 3090"_s)->match, Match::Typical);
        QCOMPARE(searchParts(imported, hardwareKinds, u"acme frost"_s).size(), 3U);

        const QByteArray before = contentsOf(m_folder->filePath(u"user.db"_s));
        QCOMPARE(import(folder).unchanged, 12);
        QCOMPARE(contentsOf(m_folder->filePath(u"user.db"_s)), before);
    }

    void openDbCanBeCancelled()
    {
        int calls = 0;
        const auto plan = planImport(madeUpOpenDb(m_folder->path(), 3), held(), [&](int done, int total) {
            ++calls;
            return 2 * done < total;
        });
        QVERIFY(plan.error().contains(u"cancelled"));
        QCOMPARE(calls, 7);
    }
};

QTEST_GUILESS_MAIN(TestImports)
#include "tst_imports.moc"

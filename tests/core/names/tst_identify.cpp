// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/names/identify.h"
#include "core/names/search.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

class TestIdentify : public QObject {
    Q_OBJECT
private slots:
    void chips_data()
    {
        QTest::addColumn<QString>("chip");
        const std::pair<const char*, const char*> rows[]{
            {"3090", "RTX 3090"},
            {"rtx3090ti", "RTX 3090 Ti"},
            {"GeForce RTX™ 3090 24G", "RTX 3090"},
            {"A6000", "RTX A6000"},
            {"NVIDIA RTX 6000 Ada Generation", "RTX 6000 Ada"},
            {"Quadro RTX 6000", "Quadro RTX 6000"},
            {"RTX PRO 6000 Blackwell Max-Q Workstation Edition", "RTX PRO 6000 Max-Q"},
            {"RTX 3060", "RTX 3060 12GB"},
            {"MSI RTX 3060 Ventus 2X 8 GB", "RTX 3060 8GB"},
            {"RTX 4070 Ti SUPER", "RTX 4070 Ti Super"},
            {"4090D", "RTX 4090 D"},
            {"Radeon 7900xtx", "RX 7900 XTX"},
            {"Titan RTX", "Titan RTX"},
            {"Gigabyte RTX 3060 Ti Gaming OC V2", "RTX 3060 Ti"},
            {"ASUS Dual RTX 4060 V2 OC", "RTX 4060"},
            {"EVGA GTX 1080 Ti Black Edition", "GTX 1080 Ti"},
            {"Sapphire 11322-01-40G Nitro+ RX 7900 XTX", "RX 7900 XTX"},
            {"RTX 6000", ""},
            {"RTX 5090 Ti", ""},
            {"RTX 4090 Laptop GPU", ""},
            {"RTX 3090 16GB", ""},
            {"RX 980", ""},
            {"VCQK4000-PB Quadro K4000", ""},
            {"Voodoo 5", ""},
        };
        for (const auto& [typed, chip] : rows)
            QTest::newRow(typed) << QString::fromUtf8(chip);
    }
    void chips()
    {
        QFETCH(QString, chip);
        const PartRef card = identify(catalog(), Kind::Card, QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(card->chip() ? card->chip()->name : QString(), chip);
    }

    void parts_data()
    {
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<QString>("expected");
        const auto row = [](Kind kind, const char* typed, const char* expected) {
            QTest::newRow(typed) << kind << QString::fromUtf8(expected);
        };
        row(Kind::Card, "Gigabyte GeForce RTX 3090 TURBO 24G", "exact Gigabyte RTX 3090 Turbo");
        row(Kind::Card, "3090 FE", "exact NVIDIA RTX 3090 Founders Edition");
        row(Kind::Card, "PNY RTX A6000 48 GB", "exact NVIDIA RTX A6000");
        row(Kind::Card, "NVIDIA A100", "typical A100 PCIe 40GB");
        row(Kind::Card, "H100 SXM", "typical H100 SXM");
        row(Kind::Card, "RTX 3090", "typical RTX 3090");
        row(Kind::Card, "RX 7900 XTX", "typical RX 7900 XTX");
        row(Kind::Card, "Nobody’s RTX 4080 blower", "typical RTX 4080 blower");
        row(Kind::Cpu, "AMD Threadripper 3990X 2.9 GHz 64-Core Processor", "exact AMD Ryzen Threadripper 3990X");
        row(Kind::Cpu, "i7 5820k", "exact Intel Core i7-5820K");
        row(Kind::Cpu, "EPYC 7402", "exact AMD EPYC 7402");
        row(Kind::Board, "b550 tomahawk", "exact MSI MAG B550 Tomahawk");
        row(Kind::Board, "Biostar B550MH", "typical B550 board (micro-ATX)");
        row(Kind::Board, "Biostar X570GT8 ATX", "typical X570 board (ATX)");
        row(Kind::Board, "Biostar B550 Tomahawk", "typical B550 board (ATX)");
        row(Kind::Cpu, "Xeon E5-2680v4", "exact Intel Xeon E5-2680 v4");
        row(Kind::Board, "My old board", "none My old board");
        row(Kind::Supply, "EVGA SuperNOVA G2 1600W 80+ Gold", "exact EVGA SuperNOVA 1600 G2");
        row(Kind::Supply, "1,200 W Gold", "typical 1200 W supply");
        row(Kind::Supply, "1 650 W", "typical 1650 W supply");
        row(Kind::Supply, "Thermaltake TR2 500W", "typical 500 W supply");
        row(Kind::Supply, "be quiet! System Power 8 600W", "typical 600 W supply");
        row(Kind::Supply, "1650W", "typical 1650 W supply");
        row(Kind::Case, "Phanteks Enthoo Pro 2", "exact Phanteks Enthoo Pro 2");
        row(Kind::Case, "open frame", "typical Open frame");
        row(Kind::Memory, "G.Skill 96GB (2 x 48GB) DDR5-6800", "typical 96 GB DDR5 (2 x 48 GB)");
        row(Kind::Memory, "Kingston DDR4 2400 32G (16Gx2)", "typical 32 GB DDR4 (2 x 16 GB)");
        row(Kind::Storage, "4TB M.2", "typical 4 TB NVMe SSD");
    }
    void parts()
    {
        QFETCH(Kind, kind);
        QFETCH(QString, expected);
        const PartRef found = identify(catalog(), kind, QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(matches(found->match) + u' ' + found->name(), expected);
    }

    void aNamesakeIsOnlyAStandIn()
    {
        const PartRef board = identify(catalog(), Kind::Board, u"MSI MAG B550 Tomahawk Deluxe"_s);
        QCOMPARE(board->match, Match::Typical);
        QCOMPARE(board->sheet.value(u"based-on"), u"MSI MAG B550 Tomahawk"_s);
        QVERIFY(!board->isSureOf(u"slot"));
    }

    void aPlainModelIsNotItsProVersion()
    {
        QCOMPARE(identify(catalog(), Kind::Cooler, u"be quiet! Pure Rock Pro 3"_s)->match, Match::Exact);
        QVERIFY(identify(catalog(), Kind::Cooler, u"be quiet! Pure Rock 3"_s)->match != Match::Exact);
    }

    void aSearchLeadsWithWhatWasMeant()
    {
        const auto found = searchParts(catalog(), hardwareKinds, u"3090"_s);
        QCOMPARE(found.front()->name(), u"RTX 3090"_s);
        QCOMPARE(found.at(1)->chip()->name, u"RTX 3090"_s);
        QCOMPARE(searchParts(catalog(), hardwareKinds, u"romed8-2t"_s).front()->name(), u"ASRock Rack ROMED8-2T"_s);
    }
};

QTEST_GUILESS_MAIN(TestIdentify)
#include "tst_identify.moc"

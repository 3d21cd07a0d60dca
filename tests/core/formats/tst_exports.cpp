// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/export.h"
#include "core/formats/lists/document.h"
#include "core/formats/newerfacts.h"
#include "core/formats/openrig.h"
#include "core/formats/rigfile.h"
#include "core/plan/accessories.h"
#include "core/plan/placing.h"
#include "core/rules/evaluate.h"
#include "tests/support/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/randomrigs.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

namespace {

constexpr std::array listFormats{ExportFormat::Csv, ExportFormat::Xlsx, ExportFormat::Markdown, ExportFormat::Text};

Review reviewOf(const Rig& rig)
{
    return review(rig, catalog(), {}, WithFixes::No);
}

QByteArray exported(const Rig& rig, ExportFormat format)
{
    return exportRig(rig, reviewOf(rig), format).value();
}

/// All that a parts list is meant to carry.
QStringList essenceOf(const Rig& rig)
{
    const Bill bill = reviewOf(rig).bill;
    QStringList lines{u"%1 %2 for %3 nodes"_s.arg(bill.total.cents).arg(bill.total.currency).arg(rig.cluster.nodes)};
    for (const BillLine& line : bill.lines)
        lines += QStringList(line.count, labelOf(line.part->kind()) + u' ' + line.part->name());
    for (const Item& card : rig.itemsOf(Kind::Card))
        lines << card.part->name() + u" at "_s + format(card.powerLimit.value_or(Watts{}));
    for (const Circuit& circuit : rig.site.circuits)
        lines << format(circuit);
    lines << (rig.wantsNvLink ? u"NVLink"_s : QString());
    lines.sort();
    return lines;
}

/// "PCIE1", or "PCIE1 upright" for a card on a riser.
QStringList placesOf(const Rig& rig)
{
    const Report report = evaluate(rig);
    QStringList places;
    for (const Item& card : rig.itemsOf(Kind::Card)) {
        places << (card.mount ? rig.board().connectors[card.mount->connector].name : u"nowhere"_s);
        if (card.mount && card.mount->riser)
            places.last() += u' ' + placeNames(report.card(card.id)->place);
    }
    return places;
}

/// The same with each card's name, in no order of the list's.
QStringList namedPlacesOf(const Rig& rig)
{
    QStringList places = placesOf(rig);
    for (qsizetype i = 0; const Item& card : rig.itemsOf(Kind::Card))
        places[i++] += u": "_s + card.part->name();
    places.sort();
    return places;
}

void verifyRoundTrips(const Rig& rig)
{
    for (const ExportFormat format : listFormats) {
        const auto read = readRig(exported(rig, format), catalog());
        QVERIFY2(read, qPrintable(exportFormats(format) + u": "_s + (read ? QString() : read.error())));
        QCOMPARE(essenceOf(read->rig), essenceOf(rig));
        QCOMPARE(namedPlacesOf(read->rig), namedPlacesOf(rig));
        QCOMPARE(read->remarks.filter(u"left out").value(0), QString());
    }
    QVERIFY(readRigFile(writeRigFile(rig), catalog()).value() == rig);
}

} // namespace

class TestExports : public QObject {
    Q_OBJECT
private slots:
    void randomRigsReadBack()
    {
        QRandomGenerator random(6);
        for (int i = 0; i < 150 && !QTest::currentTestFailed(); ++i) {
            Rig rig = rigFrom(randomList(random).join(u'\n'));
            if (random.bounded(4) == 0)
                rig.itemsOf(Kind::Card).front().powerLimit = Watts{60};
            if (random.bounded(4) == 0)
                rig.items.front().listedPrice = Money{random.bounded(1, 900'000), u"EUR"_s};
            if (random.bounded(8) == 0)
                rig.cluster.nodes = random.bounded(2, 5);
            verifyRoundTrips(rig);
        }
    }

    void cardsThatWereMovedByHandReadBack()
    {
        QRandomGenerator random(13);
        int tried = 0;
        for (int i = 0; i < 1000 && !QTest::currentTestFailed(); ++i) {
            Rig rig = rigFrom(randomList(random).join(u'\n'));
            const ItemId card = rig.first(Kind::Card)->id;
            const int connectors = int(rig.board().connectors.size());
            if (random.bounded(2) == 0)
                rig = withHung(rig, card, catalog(), mountPlaces[random.bounded(int(mountPlaces.size()))]);
            else if (connectors > 0)
                rig = withMounted(rig, card, random.bounded(connectors), random.bounded(2) == 0, catalog());
            // A reader finds a place for a card that has none, and a maker's server has only its bays.
            const auto hasNoPlace = [](const CardReport& each) {
                return each.place == Place::Loose || each.place == Place::Bay;
            };
            if (std::ranges::none_of(evaluate(rig).cards, hasNoPlace)) {
                verifyRoundTrips(withImpliedAccessories(rig, catalog())); // A move may have made room for a bridge.
                ++tried;
            }
        }
        QVERIFY(tried > 100);
    }

    void aListSaysWhereItsCardsAre_data()
    {
        QTest::addColumn<QString>("cards");
        QTest::addColumn<QString>("places");
        const auto row = [](const char* cards, const char* places) {
            QTest::newRow(cards) << QString::fromUtf8(cards) << QString::fromUtf8(places);
        };
        row("RTX A4000 in slot 2", "PCIEX16_2");
        row("RTX A4000 in PCIEX16_3", "PCIEX16_3");
        row("RTX A4000 in the bottom slot|RTX 3060 in the top slot", "PCIEX16_3|PCIEX16_1");
        row("RTX A4000 upright", "PCIEX16_1 upright");
        row("RTX A4000 (vertical) in slot 2", "PCIEX16_2 vertical");
        row("RTX A4000 in slot 2 on a riser", "PCIEX16_2 upright");
        row("RTX A4000 in slot 2 in the spare brackets", "PCIEX16_2 brackets");
        row("RTX A4000 in M.2_1, upright", "M.2_1 upright");
        row("RTX A4000 in slot 2, upright|RTX 3060 in slot 3, vertical|RTX A4000 in slot 1",
            "PCIEX16_2 upright|PCIEX16_3 vertical|PCIEX16_1");
    }

    void aListSaysWhereItsCardsAre()
    {
        QFETCH(QString, cards);
        QFETCH(QString, places);
        const Rig rig = rigFrom(u"Motherboard: ProArt X670E-Creator\nCase: Lian Li O11 Dynamic EVO XL\nGPU: "_s +
                                cards.replace(u'|', u"\nGPU: "_s));
        QCOMPARE(placesOf(rig).join(u'|'), places);
        verifyRoundTrips(rig);
    }

    void aNameThatEndsInPlusIsOnePart() { verifyRoundTrips(rigFrom("GPU: MSI RTX 5060 Ti 16GB Ventus 2X Plus")); }

    void aSumThatDoesNotDivideIsKept()
    {
        for (const int dollars : {100, 200}) {
            const Rig rig = rigFrom(u"GPU: 3x RTX 3060 ($%1 total)\nPower limit: 120 W / none / 140 W"_s.arg(dollars));
            const Bill bill = reviewOf(rig).bill;
            QCOMPARE(bill.lines.size(), 1U);
            QCOMPARE(bill.listedTotal, Money::of(dollars));
            verifyRoundTrips(rig);
        }
    }

    void namesStayText_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"=1+1", "'=1+1", "@SUM(A1)", "<b>x</b>", "a|b", "'; rm -rf ~", "a, \"b\"; c",
                                 "*a* _b_ `c` \\", "%1 &amp; %2", "4x é", "[a] $5 ticket"})
            QTest::newRow(name) << QString::fromUtf8(name);
    }

    void namesStayText()
    {
        QFETCH(QString, name);
        Rig rig = rigFrom("GPU: RTX 3090\nGPU: RTX 4090\nPower limit: 280 W / 300 W");
        rig.name = name;
        rig.add(unknownPart(Kind::Other, name));
        rig.add(unknownPart(Kind::Case, name)).listedPrice = Money::of(5);
        verifyRoundTrips(rig);

        rig.items.front().typedName = name + u"\nExecStart=/bin/false \\"_s;
        QVERIFY(!exported(rig, ExportFormat::Csv).contains(",\"=") &&
                !exported(rig, ExportFormat::Csv).contains(",\"@"));
        QVERIFY(!exported(rig, ExportFormat::Markdown).contains("<b>"));
        const QStringList unit = QString::fromUtf8(exported(rig, ExportFormat::PowerUnit)).split(u'\n');
        QCOMPARE(unit.filter(QRegularExpression(u"^ExecStart"_s)).size(), 3);
        QCOMPARE(unit.filter(QRegularExpression(uR"(^ExecStart=-/usr/bin/env nvidia-smi[-a-z \d]+$)"_s)).size(), 3);
        QCOMPARE(unit.filter(QRegularExpression(uR"(\\$)"_s)), QStringList());
    }

    void listsWhatPeopleForgetWithDatesAndFindings()
    {
        const Rig rig = rigFrom("Motherboard: ROMED8-2T\nGPU: 2x RTX A6000\nPSU: 2x 300 W\nNVLink: yes");
        const Review reviewed = reviewOf(rig);
        for (const ExportFormat format : listFormats) {
            QString text;
            const Document document = readDocument(exported(rig, format)).value();
            for (const Row& row : document.rows)
                text += row.text();
            QVERIFY(text.contains(u"NVLink bridge") && text.contains(u"sync adapter"));
            QVERIFY(text.contains(reviewed.bill.lines.front().unitPrice->price.date));
            QVERIFY(text.contains(reviewed.report.findings.front().rule->title));
        }
    }

    void twoCurrenciesAreShownAndNotAdded()
    {
        const QByteArray csv =
            exported(rigFrom("GPU: 2x RTX 3090 (700 EUR each)\nCPU: Ryzen 9 5950X ($300)"), ExportFormat::Csv);
        QVERIFY2(csv.contains("300.00,\"USD\"") && csv.contains("\"EUR\",,,1400.00"), csv.constData());
    }

    void likeLimitsNeedNoCardNumbers()
    {
        QVERIFY(exported(rigFrom("GPU: 4x RTX 3090\nPower limit: 280 W"), ExportFormat::PowerUnit)
                    .contains("nvidia-smi -pl 280\n"));
        const Rig stock = rigFrom("GPU: RTX 3090");
        QVERIFY(!exportRig(stock, reviewOf(stock), ExportFormat::PowerUnit));
    }

    void theFirstRigFileStillOpens()
    {
        const Rig rig = readRigFile(contentsOf(samplePath("version1.rig")), catalog()).value();
        QCOMPARE(rig.count(Kind::Card), 2);
        const Item& card = *rig.first(Kind::Card);
        QCOMPARE(card.part->chip()->memory, Gigabytes{24});
        QCOMPARE(card.powerLimit, Watts{280});
        QCOMPARE(card.listedPrice, Money::of(700, u"EUR"_s));
        QVERIFY(card.mount && rig.wantsNvLink);
        QCOMPARE(format(rig.site.circuits.at(0)), u"230 V 16 A"_s);
    }

    void filesOfVersion1OpenWhole_data()
    {
        QTest::addColumn<QString>("places");
        QTest::addColumn<QStringList>("added"); // What version 1 billed without listing it.
        QTest::newRow("version1-riser.rig") << u"PCIEX16_2 loose|PCIEX16_1"_s << QStringList();
        QTest::newRow("version1-frame.rig")
            << u"PCIE4 rail|PCIE5 rail|PCIE6 rail|PCIE7 rail"_s << QStringList{u"Second-supply sync adapter"_s};
        QTest::newRow("version1-nvlink.rig")
            << u"PCIE3|PCIE7"_s
            << QStringList(u"Ampere NVLink bridge, 4 positions"_s) + QStringList(2, u"Dual 8-pin to EPS adapter"_s);
    }

    void filesOfVersion1OpenWhole()
    {
        QFETCH(QString, places);
        QFETCH(QStringList, added);
        const QByteArray old = contentsOf(samplePath(QTest::currentDataTag()));
        const QJsonDocument json = QJsonDocument::fromJson(old);
        QCOMPARE(json[u"version"].toInt(), 1);
        const Rig rig = readRigFile(old, catalog()).value();

        QStringList names;
        for (const auto& item : json[u"items"].toArray())
            names << json[u"parts"][item.toObject().value(u"part").toInt()][u"name"].toString();
        QStringList opened;
        for (const Item& item : rig.items)
            opened << item.part->name();
        QCOMPARE(opened, names + added);
        QCOMPARE(placesOf(rig).join(u'|'), places);
        QCOMPARE(evaluate(rig).count(Severity::Error), 0);

        const QByteArray saved = writeRigFile(rig);
        QCOMPARE(QJsonDocument::fromJson(saved)[u"version"].toInt(), rigFileVersion);
        QVERIFY(readRigFile(saved, catalog()).value() == rig);
    }

    void newerFactsFindACardAMountAndKeepAChosenOne()
    {
        Rig old = readRigFile(contentsOf(samplePath("version1-riser.rig")), catalog()).value();
        QCOMPARE(placesOf(newerFactsFor(old, catalog()).rig).first(), u"PCIEX16_2 upright"_s);
        old.itemsOf(Kind::Card).front().mount->place = Place::Vertical;
        QCOMPARE(placesOf(newerFactsFor(old, catalog()).rig).first(), u"PCIEX16_2 vertical"_s);
    }

    void newerFactsKeepCardsInTheirSlots()
    {
        Rig rig = rigFrom(
            "Motherboard: ROMED8-2T\nGPU: 2x Gigabyte RTX 3090 Turbo\nPSU: 1600 W Gold\nStorage: Acme 2 TB NVMe");
        QCOMPARE(newerFactsFor(readRigFile(writeRigFile(rig), catalog()).value(), catalog()).differences,
                 QStringList());

        const PartRef board = rig.first(Kind::Board)->part;
        const Mount mount = *rig.first(Kind::Card)->mount;
        const QString slot = rig.board().connectors[mount.connector].name;
        Item& oldBoard = rig.itemsOf(Kind::Board).front();
        oldBoard.part = catalog().make({Kind::Board, board->name(), {{u"slot"_s, slot}}}).value();
        for (Item& item : rig.items)
            item.mount.reset();
        rig.itemsOf(Kind::Card).front().mount = Mount{0};

        const NewerFacts newer = newerFactsFor(rig, catalog());
        QVERIFY(!newer.differences.filter(u"socket unknown → SP3").isEmpty());
        QCOMPARE(newer.rig.first(Kind::Board)->part, board);
        QCOMPARE(newer.rig.first(Kind::Card)->mount, mount);
    }
};

QTEST_GUILESS_MAIN(TestExports)
#include "tst_exports.moc"

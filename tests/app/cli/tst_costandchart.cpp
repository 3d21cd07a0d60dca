// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/files.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

namespace {

QJsonObject costOf(const QString& options, const QByteArray& input = {})
{
    return runCli((u"cost --json "_s + options).split(u' '), input).json().object();
}

} // namespace

class TestCostAndChart : public QObject {
    Q_OBJECT
private slots:
    void costGivesTheArticlesFigures()
    {
        const QString desktop = u"--price 2200 --watts 450 --use 0.15 --kwh-price 0.12 --cloud-rate "_s;
        const QJsonObject json = costOf(desktop + u"2.14"_s);
        QCOMPARE(qRound(json[u"kwh_per_year"].toDouble()), 591);
        QCOMPARE(qRound(json[u"electricity_per_year"].toDouble()), 71);
        QCOMPARE(json[u"break_even_days"].toInt(), 293);
        QVERIFY(json[u"co2_kg_per_year"].isNull());
        QVERIFY(costOf(desktop + u"0.05"_s)[u"break_even_days"].isNull());
        QCOMPARE(qRound(costOf(desktop + u"2.14 --country US"_s)[u"co2_kg_per_year"].toDouble()), 227);
    }

    void aFileSuppliesWhatIsNotGiven()
    {
        const QByteArray list = "GPU: 2x RTX 3090\nCPU: Ryzen 9 5900X\n";
        const QJsonObject json = costOf(u"- --use 0.6"_s, list);
        QVERIFY(json[u"price"].toDouble() > 2000 && json[u"resale"].toDouble() > 0);
        QVERIFY(json[u"break_even_days"].toInt() > 0 && !json[u"rentals"].toArray().isEmpty());
        QVERIFY(costOf(u"- --use 0.6 --price 500"_s, list)[u"break_even_days"].toInt() <
                json[u"break_even_days"].toInt());
    }

    void theCostOfWorkIsSplitAndSetBesideAnApi()
    {
        const QJsonObject json =
            costOf(u"- --model Qwen3-32B --millions 200 --cooling 0.5 --hosting 600"_s, "GPU: RTX 4090\n");
        const QJsonObject work = json[u"work"].toObject();
        QCOMPARE(work[u"electricity"].toDouble(),
                 work[u"hours"].toDouble() * json[u"wall_w"].toDouble() / 1000 * 0.175);
        QVERIFY(work[u"depreciation"].toDouble() > work[u"electricity"].toDouble());
        QVERIFY(std::abs(json[u"running_per_year"].toDouble() - 1.5 * json[u"electricity_per_year"].toDouble() - 600) <
                0.02);
        QVERIFY(json[u"apis"][0][u"work_cost"].toDouble() > 200 * json[u"apis"][0][u"output_price"].toDouble());
    }

    void badCallsAreRefused_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << u"cost"_s << u"--watts"_s;
        QTest::newRow("a percentage") << u"cost --watts 450 --use 15"_s << u"--use"_s;
        QTest::newRow("no number") << u"cost --watts nan"_s << u"--watts"_s;
        QTest::newRow("no country") << u"cost --watts 450 --country Atlantis"_s << u"Atlantis"_s;
        QTest::newRow("half an API") << u"cost --watts 450 --api-input 1"_s << u"--api-output"_s;
        QTest::newRow("no format") << u"chart --model ResNet-50 --to a.doc"_s << u"--to"_s;
        QTest::newRow("no rows") << u"chart --model ResNet-50 --top 0 --to a.csv"_s << u"top"_s;
        QTest::newRow("no such card") << u"chart --model ResNet-50 --only Voodoo --to a.csv"_s << u"Voodoo"_s;
        QTest::newRow("no first token") << u"chart --model ResNet-50 --chart first-token --to a.csv"_s
                                        << u"first token"_s;
        QTest::newRow("no cards") << u"chart --model ResNet-50 --cards 0 --to a.csv"_s << u"cards"_s;
        QTest::newRow("no such task") << u"chart --model ResNet-50 --task generate --to a.csv"_s << u"language model"_s;
    }
    void badCallsAreRefused()
    {
        QFETCH(QString, call);
        QFETCH(QString, cause);
        const CliResult result = runCli(call.split(u' '));
        QCOMPARE(result.status, 2);
        QVERIFY2(result.err.contains(cause), qPrintable(result.err));
    }

    void chartTakesTheBestTheChosenAndAMix()
    {
        const QTemporaryDir folder;
        const auto linesOf = [&](const QStringList& options) {
            runCli(QStringList{u"chart"_s, u"--model=Qwen3-32B"_s, u"--to"_s, folder.filePath(u"a.csv"_s)} + options);
            return contentsOf(folder.filePath(u"a.csv"_s)).trimmed().split('\n');
        };
        QCOMPARE(linesOf({u"--top=10"_s}).size(), 12); // With the titles and the caption.
        const auto mix = linesOf({u"--only=3090,rtx 5090"_s, u"--also=model=ResNet-50; share=0.3"_s});
        QCOMPARE(mix.size(), 4);
        QVERIFY2(mix.last().contains("30 % ResNet-50") && mix.last().contains("wins overall"), mix.last().constData());
    }

    void chartWritesTablesAndPictures()
    {
        const QTemporaryDir folder;
        for (const QString& name : {u"a.csv"_s, u"a.svg"_s}) {
            const QStringList call = u"chart --model ResNet-50 --task train --memory 24 --to"_s.split(u' ');
            QCOMPARE(runCli(call + QStringList{folder.filePath(name)}).status, 0);
            const QByteArray written = contentsOf(folder.filePath(name));
            QVERIFY(written.contains("RTX 3090") && !written.contains("RTX 4080"));
            QVERIFY(written.contains("per $1,000") && written.contains("Card prices:"));
        }
    }
};

QTEST_GUILESS_MAIN(TestCostAndChart)
#include "tst_costandchart.moc"

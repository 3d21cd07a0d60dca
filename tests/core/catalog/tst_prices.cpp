// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/values/amount.h"
#include "core/rig/bill.h"
#include "db/sqlitestore.h"
#include "tests/support/fixtures.h"

#include <QTemporaryDir>
#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

namespace {

const PricePeriod lateSummer{2026 * 12 + 7};
const Exchange euros{u"EUR"_s, {{u"EUR"_s, 0.8}}};

PartRef pricedAt(const QString& prices)
{
    Part chip = *part(Kind::Chip, "RTX 3090");
    chip.prices.clear();
    for (const QString& price : prices.split(u", "_s))
        chip.prices.push_back(*Price::parse(price));
    return std::make_shared<Part>(chip);
}

} // namespace

class TestPrices : public QObject {
    Q_OBJECT
private slots:
    void ranksOnlyOnPricesOfThePeriod_data()
    {
        QTest::addColumn<QString>("prices");
        QTest::addColumn<QString>("market");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a launch price") << u"500 launch 2026-10"_s << u"lowest"_s << u"–"_s;
        QTest::newRow("a day too old") << u"500 used 2026-07-31"_s << u"lowest"_s << u"–"_s;
        QTest::newRow("the first day") << u"500 used 2026-08-01"_s << u"lowest"_s << u"$500"_s;
        QTest::newRow("the lower of two") << u"500 used 2026-08, 900 new 2026-11"_s << u"lowest"_s << u"$500"_s;
        QTest::newRow("an old bargain") << u"300 used 2026-07, 900 new 2026-08"_s << u"lowest"_s << u"$900"_s;
        QTest::newRow("new only") << u"500 used 2026-08, 900 new 2026-11"_s << u"new"_s << u"$900"_s;
        QTest::newRow("none used") << u"900 new 2026-11"_s << u"used"_s << u"–"_s;
        QTest::newRow("none of mine") << u"900 new 2026-11"_s << u"mine"_s << u"–"_s;
    }
    void ranksOnlyOnPricesOfThePeriod()
    {
        QFETCH(QString, prices);
        QFETCH(QString, market);
        QTEST(shortText(PriceBook().rankingQuote(*pricedAt(prices), lateSummer, *markets.parse(market))), "expected");
    }

    void theUsersPriceCountsUnlessItIsOldOrForeign()
    {
        const PartRef chip = pricedAt(u"900 new 2026-11"_s);
        const auto ranked = [&](const QString& price) {
            return shortText(
                PriceBook{{{chip->name(), *Price::parse(price)}}}.rankingQuote(*chip, lateSummer, Market::Used));
        };
        QCOMPARE(ranked(u"700 mine 2027-03-01"_s), u"$700");
        QCOMPARE(ranked(u"700 mine 2025-03-01"_s), u"–");
        QCOMPARE(ranked(u"700 mine 2027-03-01 EUR"_s), u"–");
    }

    void thePeriodIsThatOfTheCatalogsPrices()
    {
        QCOMPARE(rankingPeriod(catalog()).text(), u"August to November 2026");
        QCOMPARE(PricePeriod{2026 * 12 + 10}.text(), u"November 2026 to February 2027");
    }

    void aBillIsConvertedOnlyAtTheUsersRate()
    {
        Rig rig;
        rig.add(pricedAt(u"1000 used 2026-11"_s));
        QCOMPARE(billOf(rig, {.exchange = euros}).total, Money::of(800, u"EUR"_s));

        rig.add(unknownPart(Kind::Other, u"Desk"_s)).listedPrice = Money::of(50, u"EUR"_s);
        QCOMPARE(billOf(rig, {}).total, Money::of(50, u"EUR"_s));
        QCOMPARE(billOf(rig, {}).unpriced, 1);
        QCOMPARE(billOf(rig, {.exchange = euros}).total, Money::of(850, u"EUR"_s));
        const Bill inDollars = billOf(rig, {.exchange = {.perDollar = euros.perDollar}});
        QCOMPARE(inDollars.total, Money::of(1062.5));
        QVERIFY(caveatOf(inDollars).contains(u"converted from EUR"));
    }

    void theCurrencySurvivesARestart()
    {
        const QTemporaryDir folder;
        QVERIFY(SqliteStore(folder.filePath(u"user.db"_s)).apply({.exchange = euros}));
        QCOMPARE(SqliteStore(folder.filePath(u"user.db"_s)).load()->prices.exchange, euros);
    }

    void readsSumsAsUsersTypeThem()
    {
        for (const QString& text : {u"1599.5"_s, u"$1,599.50"_s, u"1.599,50"_s, u" 1 599,5 "_s})
            QCOMPARE(readSum(text, u"USD"_s).value_or(Money{}), Money::of(1599.5));
        QCOMPARE(readSum(u"1,599 eur"_s, u"EUR"_s).value_or(Money{}), Money::of(1599, u"EUR"_s));
        for (const QString& text : {u""_s, u"-5"_s, u"9999999999999999"_s})
            QVERIFY2(!readSum(text, u"USD"_s), qPrintable(text));
    }

    void ratesKeepThreeDigits()
    {
        QCOMPARE(format(Rate{0.175}), u"$0.175");
        QCOMPARE(format(Rate{2.1}), u"$2.10");
        QCOMPARE(format(Rate{31.46, u"JPY"_s}), u"31.5 JPY");
    }

    void noOutdatedLaunchPriceIsQuoted()
    {
        for (const Kind kind : {Kind::Cpu, Kind::Chip, Kind::Card}) {
            for (const PartRef& each : catalog().all(kind)) {
                const auto quote = PriceBook().quote(*each);
                QVERIFY2(!quote || quote->price.kind != PriceKind::Launch || quote->price.date >= u"2025",
                         qPrintable(each->name()));
            }
        }
        const auto rome = PriceBook().quote(*part(Kind::Cpu, "AMD EPYC 7532"));
        QVERIFY(rome->isEstimate && rome->price.money.amount() < 700);
    }
};

QTEST_GUILESS_MAIN(TestPrices)
#include "tst_prices.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/fixes/review.h"
#include "core/formats/rigfile.h"
#include "core/layout/layout.h"
#include "core/plan/mounting.h"
#include "core/plan/placing.h"
#include "core/rules/evaluate.h"
#include "tests/support/fixtures.h"
#include "tests/support/sketch.h"

#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

namespace {

Rig onAm5(const char* rest)
{
    return sketched(u"CPU: Ryzen 9 7950X|Motherboard: ProArt X670E-Creator|"_s + QString::fromUtf8(rest));
}

/// The rig after the rule's first fix whose title has these words. Empty if none is offered.
std::optional<Rig> fixed(const Rig& rig, const char* rule, QStringView words)
{
    const Review reviewed = review(rig, catalog(), {});
    const Finding* finding = findingOf(reviewed.report, rule);
    if (!finding)
        qFatal("The rig does not raise %s", rule);
    for (const Fix& fix : reviewed.fixes[finding - reviewed.report.findings.data()]) {
        if (fix.title.contains(words))
            return fix.rig;
    }
    return {};
}

void verifyOneCardStandsUpright(const Rig& rig)
{
    const Report report = evaluate(rig);
    QCOMPARE(std::ranges::count(report.cards, Place::Upright, &CardReport::place), 1);
    const CardReport& card = *std::ranges::find(report.cards, Place::Upright, &CardReport::place);
    QCOMPARE(rig.count(Kind::Riser), 1);
    QVERIFY(card.riser && rig.first(Kind::Riser)->part->as<Riser>()->length >= card.riser);
    QCOMPARE(rig.count(Kind::Accessory), 1);
    QCOMPARE(rig.first(Kind::Accessory)->part->as<Accessory>()->kit, rig.enclosure()->mountAt(Place::Upright)->kit);
    QCOMPARE(report.verdict(Area::Fit), Verdict::Ok);
    QCOMPARE(report.verdict(Area::Cooling), Verdict::Ok);
}

constexpr auto crowded = "Case: Lian Li O11 Dynamic EVO XL|GPU: 2x ASUS TUF RTX 3090";

} // namespace

class TestMounting : public QObject {
    Q_OBJECT
private slots:
    void theFixBuysTheKitAndARiserThatReaches()
    {
        const auto rig = fixed(onAm5(crowded), "cooling.throttles", u"upright");
        QVERIFY(rig);
        verifyOneCardStandsUpright(*rig);
    }

    void arrangingBuysThemOnlyWhereItMendsSomething()
    {
        verifyOneCardStandsUpright(arrangedWithMounts(onAm5(crowded), catalog(), {}));
        const Rig blowers = onAm5("Case: Lian Li O11 Dynamic EVO XL|GPU: 2x Gigabyte RTX 3090 Turbo");
        QCOMPARE(arrangedWithMounts(blowers, catalog(), {}).items.size(), blowers.items.size());
    }

    void theKitAndTheRiserGoWhenTheCardReturnsToItsSlot()
    {
        const Rig before = onAm5(crowded);
        const Item& card = *before.first(Kind::Card);
        const Rig hung = withHung(before, card.id, catalog(), Place::Upright);
        verifyOneCardStandsUpright(hung);
        QVERIFY(withMounted(hung, card.id, card.mount->connector, false, catalog()) == before);
    }

    void theKitGoesWithItsCase()
    {
        const Rig before = onAm5(crowded);
        const Rig hung = withHung(before, before.first(Kind::Card)->id, catalog(), Place::Upright);
        const PartRef other = part(Kind::Case, "Corsair 4000D Airflow");
        const Rig replaced = withReplaced(hung, {hung.first(Kind::Case)->id}, other, catalog());
        QVERIFY(replaced == withPart(hung, other, catalog()));
        QCOMPARE(std::ranges::count(replaced.items, hung.first(Kind::Accessory)->part, &Item::part), 0);
    }

    void aMountIsNotOfferedToACardThatIsTooThickForIt()
    {
        const Rig rig = onAm5("Case: Corsair 4000D Airflow|GPU: RTX 4090 Founders Edition");
        QVERIFY(!fixed(rig, "fit.too-tall", u"vertically"));
    }

    void anAngledCableIsAFixForEachCard()
    {
        const Rig tall =
            sketched(u"Motherboard: ROMED8-2T|Case: Lian Li O11 Dynamic EVO XL|GPU: 2x RTX 4090 Founders Edition"_s);
        const auto rig = fixed(tall, "fit.too-tall", u"angled");
        QVERIFY(rig);
        QCOMPARE(rig->count(Kind::Accessory), 2);
        QCOMPARE(severityOf(evaluate(*rig), "fit.too-tall"), u"none"_s);
    }

    void aShortRiserIsExchanged()
    {
        const Rig start =
            onAm5("Case: Lian Li O11 Dynamic EVO XL|GPU: ASUS TUF RTX 3090 upright|Riser: PCIe 4.0 x16 riser, 30 cm");
        QVERIFY(Layout(start).ribbons.at(0).isTooShort);
        const auto rig = fixed(start, "fit.riser-short", u"reach");
        QVERIFY(rig);
        verifyOneCardStandsUpright(*rig);
        QVERIFY(!Layout(*rig).ribbons.at(0).isTooShort);
    }

    void aTestBenchNeedsNoRisersAndAFrameDoes()
    {
        for (const char* list :
             {"GPU: 2x RTX A6000|Case: Streacom BC1", "GPU: 2x RTX A6000|Case: open-air test bench"}) {
            const Rig bench = onAm5(list);
            QCOMPARE(bench.count(Kind::Riser), 0);
            const Report report = evaluate(bench);
            QCOMPARE(std::ranges::count(report.cards, Place::Slot, &CardReport::place), 2);
            QCOMPARE(report.verdict(Area::Fit), Verdict::Ok);
        }
        const Rig frame = onAm5("GPU: 2x RTX A6000|Case: Veddha V3C");
        QCOMPARE(frame.count(Kind::Riser), 2);
        QCOMPARE(std::ranges::count(evaluate(frame).cards, Place::Rail, &CardReport::place), 2);
    }

    void aFrameUsesEvenNarrowRisersBeforeItCrowdsTheBoard()
    {
        const Report report =
            evaluate(sketched(u"Motherboard: X99-E WS|Case: open frame|GPU: 7x GTX 1070|Riser: 6x USB riser"_s));
        QCOMPARE(std::ranges::count(report.cards, Place::Rail, &CardReport::place), 6);
        QCOMPARE(severityOf(report, "fit.overlap"), u"none"_s);
    }

    void aSplitterTakesTheCardInItsSlotAndOneWithoutAPlace()
    {
        Rig rig = sketched(u"Motherboard: Minisforum BD790i|Case: Veddha V3C|GPU: RTX 3090|Risers: 1"_s);
        const int slot = rig.first(Kind::Card)->mount->connector;
        rig.add(rig.first(Kind::Card)->part);
        const ItemId splitter = rig.add(part(Kind::Riser, "PCIe 4.0 x8/x8 splitter")).id;
        rig = withRiserIn(rig, splitter, slot, catalog());

        QCOMPARE(rig.count(Kind::Riser), 1); // The ribbon that it replaces is gone.
        const Report report = evaluate(rig);
        for (const Item& card : rig.itemsOf(Kind::Card)) {
            QVERIFY(card.mount == (Mount{slot, splitter}));
            QCOMPARE(report.card(card.id)->link->pcie.lanes, 8);
        }
        QCOMPARE(Layout(rig).ribbons.size(), 2U);
    }

    void aSplitterInAnEmptySlotWaitsForCards()
    {
        Rig rig = sketched(u"CPU: EPYC 7402P|Motherboard: ROMED8-2T|Case: Veddha V3C|GPU: 2x RTX 3090"_s);
        const int slot = *rig.board().connectorNamed(u"PCIE1"_s);
        const ItemId splitter = rig.add(part(Kind::Riser, "PCIe 4.0 x8/x8 splitter")).id;
        rig = withRiserIn(rig, splitter, slot, catalog());
        const Layout layout(rig);
        QVERIFY(layout.solidOf(splitter));
        QCOMPARE(layout.solidOf(splitter)->box.low[Down], boxOfConnector(rig.board(), slot).low[Down]);
        QVERIFY(readRigFile(writeRigFile(rig), catalog()) == rig);

        for (const ItemId card : Assembly(rig).gpuIds()) {
            rig = withMounted(rig, card, slot, false, catalog());
            QCOMPARE(rig.find(card)->mount->riser, splitter);
        }
        QCOMPARE(rig.count(Kind::Riser), 1);
        QCOMPARE(evaluate(rig).count(Severity::Error), 0);
    }
};

QTEST_GUILESS_MAIN(TestMounting)
#include "tst_mounting.moc"

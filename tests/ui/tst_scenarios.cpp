// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/files.h"
#include "core/plan/placing.h"
#include "tests/support/files.h"
#include "tests/ui/support/dialogs.h"
#include "tests/ui/support/window.h"
#include "ui/charts/chartpanel.h"
#include "ui/charts/tableview.h"
#include "ui/compare/compareview.h"
#include "ui/document/examples.h"
#include "ui/files/recentfiles.h"
#include "ui/files/recovery.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace rigwright;
using namespace rigwright::test;

namespace {

void addParts(Window& app, const QString& query, int count = 1)
{
    app.press(u"Ctrl+F"_s);
    QTest::keyClicks(QApplication::focusWidget(), query);
    for (int i = 0; i < count; ++i)
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
}

QDialog* paste(Window& app, const QString& list)
{
    QGuiApplication::clipboard()->setText(list);
    app.press(u"Ctrl+V"_s);
    return QTest::qWaitFor(frontDialog<QDialog>) ? frontDialog<QDialog>() : nullptr;
}

const Bill& billIn(const Window& app)
{
    return app.workspace.current().review().bill;
}

} // namespace

/// What people come for, from the first screen to the answer.
class TestScenarios : public QObject {
    Q_OBJECT
private slots:
    void init() { QSettings().clear(); }

    void fourCardsForAnAmericanHome()
    {
        Window app(ui::exampleRig(0, catalog()));
        app.click(u"New"_s);
        chooseInMenu(u"New rig"_s);
        QVERIFY(app.button(u"note: Start with the cards"_s));
        QCOMPARE(app.report().verdict(Area::Power), Verdict::Incomplete);

        addParts(app, u"gigabyte 3090 turbo"_s, 4);
        QCOMPARE(app.workspace.current().title(), u"4× RTX 3090"_s);
        QCOMPARE(app.find("verdict")->accessibleName(), u"Check before you buy"_s);
        app.click(u"Add the cheapest that work"_s);
        QCOMPARE(app.report().verdict(), Verdict::Ok);
        QVERIFY(!app.button(u"Add the cheapest that work"_s));
        QCOMPARE_LE(app.report().power.wall.value, 1440.0);

        answerFileDialog(app.pathOf(u"list.csv"_s));
        app.click(u"Export parts list"_s);
        QVERIFY(readFile(app.pathOf(u"list.csv"_s))->contains("Turbo\",4,"));
        QVERIFY(app.find<QLabel>("notice")->text().endsWith(u"list.csv"));
    }

    void aSecondCardForAPcThatIsOwnedCostsOnlyThatCard()
    {
        Window app;
        app.press(u"Ctrl+F"_s); // Even from the search, a list is the window's.
        QDialog* review = paste(app, u"Ryzen 9 5900X\nMSI B550 Tomahawk\nRTX 3090\nCorsair RM750x"_s);
        QVERIFY(review);
        QTest::keyClick(review->findChild<QCheckBox*>(), Qt::Key_Space);
        clickIn(review, u"OK"_s);
        QCOMPARE(billIn(app).total.cents, 0);
        QCOMPARE(app.find<QTreeWidget>("billLines")->topLevelItem(0)->text(1), u"no cost"_s);

        QTest::keyClick(app.find("canvas"), Qt::Key_Down);
        QTest::keyClick(app.find("canvas"), Qt::Key_Return);
        chooseInMenu(u"Add another"_s);
        const Money card = app.library.prices().quote(*app.rig().first(Kind::Card)->part)->price.money;
        QCOMPARE(billIn(app).total, card);

        // A larger supply saves nothing on the one that is there.
        const Finding* tooSmall = findingOf(app.report(), "power.supply-too-small");
        QVERIFY(tooSmall);
        for (const Fix& fix : app.workspace.current().review().fixes[tooSmall - app.report().findings.data()])
            QCOMPARE_GE(billOf(fix.rig, {}).total.cents, card.cents);

        QTest::keyClick(app.find("canvas"), Qt::Key_Return);
        chooseInMenu(u"I own it"_s);
        QCOMPARE(billIn(app).total, card * 2);
    }

    void aDriveThatSwitchesTheSecondSlotOffIsNamed()
    {
        Window app(
            rigFrom("CPU: Ryzen 9 5900X\nMotherboard: MSI B550 Tomahawk\nGPU: RTX A4000\nStorage: 2x 1 TB NVMe SSD"));
        addParts(app, u"nvidia a4000"_s);
        const Finding* dead = findingOf(app.report(), "lanes.dead-slot");
        QVERIFY(dead && dead->message.text().contains(u"M2_2"));
        QVERIFY(app.button(u"Take the 1 TB NVMe SSD out of M2_2"_s));

        QTest::keySequence(QApplication::focusWidget(), QKeySequence::Undo); // Still in the search.
        QCOMPARE(app.rig().count(Kind::Card), 1);
    }

    void aPastedListIsNotDroppedWithoutAQuestion()
    {
        Window app;
        clickIn(paste(app, u"GPU: RTX 3090"_s), u"OK"_s);
        answerQuestion(u"Cancel"_s);
        QVERIFY(!app.window.close());
    }

    void aPartDroppedOnAnOwnedStandInIsPaidFor()
    {
        const Rig rig = rigFrom("PSU: 750 W $0");
        const PartRef larger = part(Kind::Supply, "EVGA SuperNOVA 1600 G2");
        QVERIFY(rig.items.front().isOwned());
        QVERIFY(!withReplaced(rig, {rig.items.front().id}, larger, catalog()).items.front().isOwned());
        QVERIFY(withIdentified(rig, {rig.items.front().id}, larger, catalog()).items.front().isOwned());
    }

    void aQuoteIsCheckedAgainstTheWorkloadGivenToTheAdvisor()
    {
        Window app(ui::exampleRig(0, catalog()));
        app.workspace.greet();
        app.click(u"Get advice"_s);
        QTest::mouseClick(app.find("wishWorkload"), Qt::LeftButton);
        typeInto(frontDialog<QDialog>(), "context", u"4096"_s);
        clickIn(frontDialog<QDialog>(), u"OK"_s);
        QCOMPARE(app.rig().workload->context, 4096);
        QVERIFY(!app.window.isWindowModified()); // Nobody wants to be asked about saving the example.

        answerFileDialog(samplePath("quotes/us-letterhead.csv"));
        app.press(u"Ctrl+O"_s);
        QVERIFY(billIn(app).isQuote() && app.rig().workload);
        QCOMPARE(app.rig().workload->context, 4096);
    }

    void aListTakesOnlyASiteThatTheUserHasSet()
    {
        Window app(ui::exampleRig(0, catalog()));
        clickIn(paste(app, u"GPU: RTX 3090"_s), u"OK"_s);
        QVERIFY(app.rig().site.circuits.empty() && !app.rig().workload);

        QTest::mouseClick(app.find("siteField"), Qt::LeftButton);
        typeInto(frontDialog<QDialog>(), "circuit", u"230 V 10 A"_s);
        clickIn(frontDialog<QDialog>(), u"OK"_s);
        clickIn(paste(app, u"GPU: RTX 4090"_s), u"OK"_s);
        QCOMPARE(format(app.rig().site.circuits.at(0)), u"230 V 10 A"_s);
        clickIn(paste(app, u"GPU: RTX 4090\nMains: 120 V 20 A"_s), u"OK"_s);
        QCOMPARE(format(app.rig().site.circuits.at(0)), u"120 V 20 A"_s);
    }

    void twoCardsAgainstOneLargeCard()
    {
        Window app(ui::exampleRig(0, catalog()));
        for (const QString& example : {u"Two RTX 5090"_s, u"One RTX PRO 6000"_s}) {
            app.click(u"New"_s);
            chooseInMenu(example);
        }
        QTest::mouseClick(app.find<QTabBar>()->tabButton(0, QTabBar::RightSide), Qt::LeftButton);
        app.press(u"Ctrl+B"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!app.find<ui::CompareView>()->isBusy(), 300'000);
        const auto& panels = app.find<ui::CompareView>()->panels();
        QCOMPARE(std::ranges::count_if(panels, &QWidget::isVisible), 1);
        const auto* rigs = (*std::ranges::find_if(panels, &QWidget::isVisible))->findChild<ui::TableView*>();
        QCOMPARE(rigs->table().titles.mid(1), (QStringList{u"One RTX PRO 6000"_s, u"Two RTX 5090"_s}));
        app.click(u"↙ All charts"_s);
        QVERIFY(std::ranges::all_of(panels, &QWidget::isVisible));
    }

    void twoLabNodesAndWhetherToRentThem()
    {
        Window app(ui::exampleRig(4, catalog()));
        app.click(u"1 machine"_s);
        typeInto(frontDialog<QDialog>(), "nodes", u"2"_s);
        clickIn(frontDialog<QDialog>(), u"OK"_s);
        QVERIFY(app.button(u"2 machines"_s));
        QVERIFY(!findingOf(app.report(), "lanes.slow-network"));

        app.workspace.current().change(u"Edit"_s, [](Rig& rig) { rig.workload->batch.reset(); });
        QVERIFY(app.find("gaugeSpeed")->accessibleDescription().contains(u"batch of 8 per card"));

        app.workspace.current().change(u"Edit"_s, [](Rig& rig) { rig.cluster.nodes = 4; });
        QCOMPARE(app.report().verdict(Area::Power), Verdict::Error);
        app.click(app.workspace.current().review().fixes.front().at(0).title);
        QCOMPARE(app.report().verdict(Area::Power), Verdict::Ok);

        app.click(u"Cost"_s);
        const QString atLightUse = app.find<QLabel>("costHeadline")->text();
        app.click(u"Company cluster"_s);
        QVERIFY(app.find<QLabel>("costHeadline")->text() != atLightUse);
    }

    void aClusterSeatsItsNetworkCardAndPaysForEveryMachine()
    {
        Window app(rigFrom("CPU: Ryzen 7 7800X3D $0\nMotherboard: MSI B650 Tomahawk $0\nGPU: RTX A4000 $0"));
        const auto multiply = [&](const QString& machines) {
            app.find<QAction>("cluster")->trigger();
            typeInto(frontDialog<QDialog>(), "nodes", machines);
            clickIn(frontDialog<QDialog>(), u"OK"_s);
        };
        multiply(u"4"_s);
        QVERIFY(std::ranges::none_of(billIn(app).lines, &BillLine::isOwned));
        QCOMPARE(severityOf(app.report(), "lanes.network-card"), u"warning"_s); // The second slot is too narrow.
        multiply(u"2"_s);
        QCOMPARE(app.rig().count(Kind::Network), 1);
        multiply(u"1"_s);
        QCOMPARE(app.rig().count(Kind::Network), 0);
    }

    void theCostViewsPanelsNeverOverlap()
    {
        Window app(rigFrom("GPU: 4x RTX 4090\nPSU: 500 W\nCPU: Unheard of")); // Enough remarks to wrap.
        app.window.resize(1100, 640);
        app.click(u"Cost"_s);
        QTRY_COMPARE_LT(app.find("cumulative")->geometry().bottom(), app.find("offers")->y() - 5);
    }

    void aHiddenDesignViewCatchesUpWhenItIsShown()
    {
        Window app(rigFrom("GPU: RTX 3090"));
        const QString before = app.find<QLabel>("billTotal")->text();
        app.click(u"Cost"_s);
        app.workspace.current().change(u"Edit"_s, [](Rig& rig) { rig.cluster.nodes = 2; });
        QCOMPARE(app.find<QLabel>("billTotal")->text(), before);
        app.click(u"Design"_s);
        QCOMPARE(app.find<QLabel>("billTotal")->text(), format(billIn(app).total));
    }

    void aSavedRigIsAmongTheRecentFiles()
    {
        Window app(rigFrom("GPU: RTX 3090"));
        const ui::Recovery recovery(app.workspace, &app.window, app.pathOf(u"recovery"_s));
        answerFileDialog(app.pathOf(u"mine.rig"_s));
        app.press(u"Ctrl+S"_s);
        app.press(u"Ctrl+W"_s);
        QVERIFY(app.rig().items.empty());
        app.click(u"New"_s);
        chooseInMenu(u"Open recent"_s);
        QTRY_VERIFY(QApplication::activePopupWidget()->actions().size() == 1);
        chooseInMenu(u"mine.rig"_s);
        QCOMPARE(app.rig().count(Kind::Card), 1);
        // Without closing the window, as when the program is killed.
        QCOMPARE(ui::lastOpenFiles(), QStringList{app.pathOf(u"mine.rig"_s)});
    }

    void anAmpersandInANameStaysInTheEditMenu()
    {
        Window app(rigFrom("GPU: RTX 3090"));
        app.workspace.current().change(u"Add R&D fan"_s, [](Rig& rig) { rig.name = u"x"_s; });
        QCOMPARE(app.workspace.undoGroup().undoText(), u"Add R&&D fan"_s);
    }

    void theTariffIsShownInTheUsersCurrency()
    {
        Window app(rigFrom("GPU: RTX 3090"));
        QVERIFY(app.library.apply({.exchange = Exchange{u"EUR"_s, {{u"EUR"_s, 0.8}}}}));
        QTRY_VERIFY(app.find<QAbstractButton>("siteField")->text().contains(u"0.14 EUR/kWh"));
    }

    void theManualOpensAndItsLinksLeadOn()
    {
        Window app;
        app.press(u"F1"_s);
        auto* manual = app.find<QTextBrowser>();
        QVERIFY(manual->toPlainText().startsWith(u"Guide"));
        manual->setFocus();
        QTest::keyClick(manual, Qt::Key_Tab);
        QTest::keyClick(manual, Qt::Key_Return);
        QVERIFY(manual->source().fileName() != u"guide.md" && manual->toPlainText().size() > 1000);
    }
};

QTEST_MAIN(TestScenarios)
#include "tst_scenarios.moc"

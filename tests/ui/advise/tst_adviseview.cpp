// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/ui/support/dialogs.h"
#include "tests/ui/support/window.h"
#include "ui/advise/adviseview.h"
#include "ui/advise/answercard.h"
#include "ui/advise/wishform.h"
#include "ui/charts/linechart.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QSemaphore>
#include <QSettings>
#include <QSpinBox>
#include <QTest>
#include <QThreadPool>

using namespace rigwright;

namespace {

class AdviseWindow : public test::Window {
public:
    using Window::Window;

    bool show()
    {
        click(u"Advise"_s);
        return settles();
    }

    bool settles() const
    {
        return QTest::qWaitFor([&] { return find<ui::AdviseView>()->isSettled(); }, 60'000);
    }

    bool type(const char* box, const QString& text) const
    {
        auto* field = find<QDoubleSpinBox>(box);
        field->selectAll();
        QTest::keyClicks(field, text);
        return settles();
    }

    const Wish& wish() const { return find<ui::WishForm>()->wish(); }
    QList<ui::AnswerCard*> cards() const { return window.findChildren<ui::AnswerCard*>(); }
    QString lead() const { return cards().first()->accessibleName(); }
};

} // namespace

class TestAdviseView : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setOrganizationName(u"rigwright-test"_s); }
    void init() { QSettings().clear(); }

    void onlyTheLastOfManyKeystrokesIsAnswered()
    {
        AdviseWindow window;
        QVERIFY(window.show());
        QVERIFY(window.type("budget", u"9000"_s));
        QCOMPARE(window.wish().budget, Money::of(9000));
        RigSearch search(window.wish(), window.library.catalog(), {});
        const Advice advice = advise(search);
        QCOMPARE(window.cards().size(), std::ssize(advice.answers));
        QVERIFY(window.lead().endsWith(format(advice.answers.front().proposal.price())));
    }

    void anAnswerOpensInDesignWithOneClick()
    {
        AdviseWindow window;
        QVERIFY(window.show());
        const QString lead = window.lead();
        window.click(u"Open in Design"_s);
        QCOMPARE(window.workspace.documents().size(), 2);
        QVERIFY(lead.contains(window.rig().name));
        QCOMPARE(window.report().verdict(), Verdict::Ok);
        QVERIFY(!window.find<ui::AdviseView>()->isVisible());
    }

    void theKeyboardPicksAndOpensAnAnswer()
    {
        AdviseWindow window;
        QVERIFY(window.show());
        ui::AnswerCard* last = window.cards().last();
        for (int presses = 0; presses < 80 && !last->hasFocus(); ++presses)
            QTest::keyClick(&window.window, Qt::Key_Tab);
        QVERIFY(last->hasFocus());
        const QString parts = window.find("proposalParts")->accessibleName();
        QTest::keyClick(last, Qt::Key_Return);
        QVERIFY(last->accessibleName().contains(window.rig().name));
        QVERIFY(parts.endsWith(window.rig().name));
    }

    void aDoubleClickOnTheChartOpensThatRig()
    {
        AdviseWindow window;
        QVERIFY(window.show());
        auto* chart = window.find<ui::LineChart>("budgetChart");
        window.window.grab();
        const Point dearest = chart->figure().series[1].points.back();
        QTest::mouseDClick(chart, Qt::LeftButton, {}, chart->positionOf(dearest.key).value());
        QCOMPARE(window.workspace.current().review().bill.total.amount(), dearest.x);
    }

    void tooLittleMoneyShowsWhatItTakes()
    {
        AdviseWindow window;
        QVERIFY(window.show());
        QVERIFY(window.type("budget", u"100"_s));
        QVERIFY(window.find<QLabel>("obstacle")->isVisible());
        QVERIFY(window.lead().startsWith(u"Over budget"));
    }

    void aKindOfUserFillsTheFormUntilItIsChanged()
    {
        AdviseWindow window;
        QVERIFY(window.show());
        auto* users = window.find<QComboBox>("user");
        QTest::keyClicks(users, u"Lab"_s);
        QVERIFY(window.settles());
        QVERIFY(window.find<QAbstractButton>("data-centre")->isChecked());
        QVERIFY(window.lead().contains(u"machines of"));
        QVERIFY(window.type("most-nodes", u"1"_s));
        QCOMPARE(users->currentIndex(), -1);
        QVERIFY(!window.lead().contains(u"machines of"));
    }

    void aSwitchChangesTheAnswer()
    {
        AdviseWindow window;
        QVERIFY(window.show());
        const QString newOnly = window.lead();
        window.click(u"New parts only"_s);
        QVERIFY(window.settles());
        QVERIFY(!window.wish().terms.newOnly);
        QVERIFY(window.lead() != newOnly);
    }

    void aSpeedPerUserIsAskedOnlyOfAModelThatWrites()
    {
        AdviseWindow window;
        QVERIFY(window.show());
        QVERIFY(!window.find<QDoubleSpinBox>("per-user")->isVisible());
        QTest::keyClicks(window.find<QComboBox>("user"), u"Local"_s);
        QVERIFY(window.type("per-user", u"500"_s));
        QCOMPARE(window.wish().leastPerUser, 500);
        QVERIFY(window.find<QLabel>("obstacle")->text().contains(u"speed that you ask for"));
    }

    void aSecondWorkloadIsAddedSharedKeptAndRemoved()
    {
        {
            AdviseWindow window;
            QVERIFY(window.show());
            window.click(u"Add a workload…"_s);
            QTest::keyClick(window.find<QDialog>(), Qt::Key_Return);
            auto* share = window.find<QSpinBox>("share2");
            QTRY_VERIFY(share->isVisible());
            share->selectAll();
            QTest::keyClicks(share, u"45"_s);
            QVERIFY(window.settles());
        }
        AdviseWindow window;
        QVERIFY(window.show());
        QCOMPARE(window.wish().also.at(0).share, 0.45);
        window.click(u"Remove"_s);
        QVERIFY(window.wish().also.empty());
    }

    void aSearchCanBeStoppedAndStartedAgain()
    {
        AdviseWindow window;
        QVERIFY(window.show());
        const QString before = window.lead();
        // While the pool is busy, the search cannot end before it is stopped.
        QThreadPool* pool = QThreadPool::globalInstance();
        const int threads = pool->maxThreadCount();
        auto busy = std::make_shared<QSemaphore>();
        for (int i = 0; i < threads; ++i)
            pool->start([busy] { busy->tryAcquire(1, 10'000); });
        window.find<QDoubleSpinBox>("budget")->setValue(9000);
        QTRY_VERIFY(window.find("stopSearch")->isVisible());
        window.click(u"Stop"_s);
        busy->release(threads);
        pool->waitForDone();
        QVERIFY(window.find<QLabel>("searchState")->text().startsWith(u"Stopped"));
        QCOMPARE(window.lead(), before);
        window.click(u"Search again"_s);
        QVERIFY(window.settles());
        QVERIFY(window.lead() != before);
    }

    void aPriceEditMovesTheAnswer()
    {
        AdviseWindow window;
        QVERIFY(window.show());
        QVERIFY(
            window.library.apply({.prices = {{u"RTX 5090"_s, Price{Money::of(400), PriceKind::Mine, u"2026-12"_s}}}}));
        QVERIFY(window.settles());
        QVERIFY(window.lead().contains(u"RTX 5090"));
    }

    void theWishComesBackAtTheNextStart()
    {
        Wish wish;
        {
            AdviseWindow window(test::rigFrom("GPU: 2x RTX 3090\nPSU: 1200 W Gold\nMains: 230 V 16 A"));
            QVERIFY(window.show());
            QVERIFY(window.type("budget", u"4321"_s));
            window.click(u"Take from Design"_s);
            wish = window.wish();
        }
        AdviseWindow window;
        QVERIFY(window.show());
        QCOMPARE(settingsOf(window.wish()), settingsOf(wish));
        QVERIFY(window.wish().workload == wish.workload);
        QCOMPARE(wish.terms.owned.size(), 3U);
        QVERIFY(std::ranges::equal(window.wish().terms.owned, wish.terms.owned, isSamePart));
        window.click(u"Remove one"_s);
        QCOMPARE(window.wish().terms.owned.size(), 2U);
    }

    void completingIsOneStepToUndo()
    {
        AdviseWindow window(test::rigFrom("GPU: 2x RTX 3090"));
        window.press(u"Ctrl+K"_s);
        QCOMPARE(window.report().verdict(), Verdict::Ok);
        window.press(u"Ctrl+Z"_s);
        QCOMPARE(window.rig().items.size(), 2U);
    }

    void theBestUpgradePlansFromTheCanvas()
    {
        AdviseWindow window(test::rigFrom("GPU: RTX 3060\nCPU: Ryzen 5 5600\nMotherboard: MSI B550-A Pro"));
        window.press(u"Ctrl+U"_s);
        auto* amount = window.find<QDoubleSpinBox>("number");
        amount->selectAll();
        QTest::keyClicks(amount, u"1500\r"_s);
        QVERIFY(window.settles());
        QCOMPARE(window.wish().budget, Money::of(1500));
        window.click(u"Open in Design"_s);
        QCOMPARE(window.rig().first(Kind::Board)->part->name(), u"MSI B550-A Pro"_s);
        QVERIFY(window.workspace.current().review().bill.total.amount() <= 1500);
    }

    void aClickAndTypingReplaceAWordAndTheWheelChangesNothing()
    {
        AdviseWindow window;
        QVERIFY(window.show());
        const auto* speed = window.find<QDoubleSpinBox>("speed");
        const QPoint at = speed->mapTo(&window.window, speed->rect().center());
        const Wish before = window.wish();
        QWheelEvent wheel(at, window.window.mapToGlobal(at), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(window.find("speed"), &wheel);
        QVERIFY(window.wish() == before);

        QTest::mouseClick(window.window.windowHandle(), Qt::LeftButton, {}, at);
        QCoreApplication::processEvents();
        QTest::keyClicks(window.find("speed"), u"20"_s);
        QCOMPARE(window.wish().leastSpeed, 20);
    }

    void aSiteAndAWorkloadChosenInDesignReachTheAdvisor()
    {
        AdviseWindow window;
        QVERIFY(window.show());
        window.click(u"Design"_s);
        window.click(u"Circuit not set"_s);
        test::typeInto(test::frontDialog<QDialog>(), "circuit", u"230 V 10 A"_s);
        test::clickIn(test::frontDialog<QDialog>(), u"OK"_s);
        window.click(u"None chosen"_s);
        window.find<QComboBox>("model")->setEditText(u"Llama 3 8B"_s);
        test::clickIn(test::frontDialog<QDialog>(), u"OK"_s);
        QVERIFY(window.wish().terms.site == window.rig().site && window.wish().workload == window.rig().workload);
    }

    void aCountryChosenHereOffersItsCurrency()
    {
        AdviseWindow window;
        QVERIFY(window.show());
        QTest::mouseClick(window.find("wishSite"), Qt::LeftButton);
        window.find<QComboBox>("country")->setCurrentText(u"Germany"_s);
        test::clickIn(test::frontDialog<QDialog>(), u"OK"_s);
        QCOMPARE(format(window.wish().terms.site.circuits.at(0)), u"230 V 16 A"_s);
        QTRY_VERIFY(window.window.findChild<QComboBox*>(u"currency"_s));
    }
};

QTEST_MAIN(TestAdviseView)
#include "tst_adviseview.moc"

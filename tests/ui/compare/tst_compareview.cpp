// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/files.h"
#include "tests/ui/support/dialogs.h"
#include "tests/ui/support/window.h"
#include "ui/charts/barchart.h"
#include "ui/charts/chartpanel.h"
#include "ui/charts/figurefile.h"
#include "ui/charts/labelplacer.h"
#include "ui/charts/tableview.h"
#include "ui/compare/compareview.h"
#include "ui/document/examples.h"
#include "ui/parts/partdetails.h"

#include <QTest>
#include <QtWidgets>

using namespace rigwright;
using namespace rigwright::test;
using namespace rigwright::ui;

namespace {

/// The window on the example rig, in one of its views.
struct App : Window {
    explicit App(const QString& view = u"Compare"_s) : Window(exampleRig(0, catalog()))
    {
        click(view);
        QCoreApplication::processEvents();
    }

    /// Once its charts are up to date.
    CompareView& view() const
    {
        auto* compare = find<CompareView>();
        if (!QTest::qWaitFor([=] { return !compare->isBusy(); }, 300'000))
            qFatal("The charts never came");
        QCoreApplication::processEvents();
        return *compare;
    }
    ChartPanel& panel(int index) const { return *view().panels()[index]; }
    Chart* chart(int index) const { return panel(index).chart(); }
    QString winnerOf(int index) const { return view().rankingOf(index)->firstTwo().first->key; }
    void openMenuOf(int index) const
    {
        QTest::mouseClick(panel(index).findChild<QWidget*>(u"panelMenu"_s), Qt::LeftButton);
    }
    QString headline() const { return find<QLabel>("costHeadline")->text(); }
};

/// Makes the next window open on cards alone, which need no search for hosts.
void startWithoutHosts()
{
    SavedLayout saved{usualLayout(catalog())};
    saved.layout.shared[u"cost"_s] = u"card"_s;
    saved.save();
}

void rightClick(Chart* chart, const QString& key)
{
    const QPoint position = *chart->positionOf(key);
    QContextMenuEvent event(QContextMenuEvent::Mouse, position, chart->mapToGlobal(position));
    QCoreApplication::sendEvent(chart, &event);
}

void typePrice(const App& app, const char* amount)
{
    auto* field = app.find<QLineEdit>("priceAmount");
    QTest::keyClicks(field, QString::fromUtf8(amount));
    QTest::keyClick(field, Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

class TestCompareView : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }
    void init()
    {
        QSettings().clear();
        startWithoutHosts();
    }

    void itOpensOnTheRigsWorkloadAndADoubleClickDesignsTheWinner()
    {
        QSettings().clear();
        const App app;
        const QString own = u"◆ "_s + app.workspace.current().title();
        const RankingRef ranking = app.view().rankingOf(0);
        QCOMPARE(ranking->spec.workload(), app.rig().workload);
        QCOMPARE(ranking->find(own)->speed.value, app.workspace.current().review().speed()->value);
        for (int panel = 0; panel < app.view().panels().size(); ++panel) {
            QVERIFY(
                app.panel(panel).caption().finding.startsWith(app.view().rankingOf(panel)->firstTwo().first->label()));
            QVERIFY(app.chart(panel)->positionOf(app.winnerOf(panel)) && app.chart(panel)->positionOf(own));
        }

        const Contender& best = *ranking->firstTwo().first;
        QTest::mouseDClick(app.chart(0), Qt::LeftButton, {}, *app.chart(0)->positionOf(best.key));
        QVERIFY(!app.view().isVisible());
        QCOMPARE(app.workspace.current().review().speed()->value, best.speed.value);
        QCOMPARE(app.workspace.current().review().bill.total, best.owningAt(*best.partsCost).price);
    }

    void aCardThatIsPointedAtShowsInEveryChart()
    {
        const App app;
        const RankingRef ranking = app.view().rankingOf(0);
        const QString card = std::ranges::find(ranking->entries, Origin::Card, &Contender::origin)->key;
        QTest::mouseMove(app.chart(0), *app.chart(0)->positionOf(card));
        for (const int panel : {0, 1, 2, 3, 4})
            QTRY_COMPARE(app.chart(panel)->hovered(), card);
        QVERIFY2(QToolTip::text().contains(card) && QToolTip::text().contains(u"as of 2026-"),
                 qPrintable(QToolTip::text()));

        const QString dear = app.view().rankingOf(4)->frontier().back()->key;
        QTest::mouseClick(app.chart(4), Qt::LeftButton, {}, *app.chart(4)->positionOf(dear));
        for (const int panel : {0, 1, 2})
            QVERIFY(app.chart(panel)->positionOf(dear) && app.chart(panel)->positionOf(app.winnerOf(panel)));
    }

    void cardsAreFoundPinnedHiddenAndExported()
    {
        App app;
        const QString winner = app.winnerOf(0);
        rightClick(app.chart(0), winner);
        chooseInMenu(u"Hide"_s);
        QVERIFY(app.winnerOf(0) != winner && !app.chart(1)->keys().contains(winner));

        app.press(u"Ctrl+F"_s);
        QTest::keyClicks(QApplication::focusWidget(), u"h200"_s);
        QVERIFY(app.view().isVisible() && app.chart(0)->keys().size() < 6);
        rightClick(app.chart(0), u"H200 NVL"_s);
        chooseInMenu(u"Pin"_s);
        app.find<QLineEdit>("cardSearch")->clear();
        QVERIFY(app.chart(2)->positionOf(u"H200 NVL"_s) && app.chart(2)->positionOf(app.winnerOf(2)));

        app.click(u"Export figure"_s);
        const auto* dialog = frontDialog<QDialog>();
        typeInto(dialog, "figureTop", u"3"_s);
        answerFileDialog(app.pathOf(u"all.svg"_s));
        clickIn(dialog, u"OK"_s);
        const QByteArray figure = contentsOf(app.pathOf(u"all.svg"_s));
        for (const QString& word :
             {u"H200 NVL"_s, app.winnerOf(2), u"together"_s, u"log scale"_s, QDate::currentDate().toString(u"yyyy"_s)})
            QVERIFY2(figure.contains(word.toUtf8()), qPrintable(word));
        QVERIFY(!figure.contains("click") && !figure.contains("does not fit") && !figure.contains("no current price"));
    }

    void pricesAreTypedIntoTheTableOneAfterAnother()
    {
        const App app;
        QStringList before = app.chart(0)->keys();
        before.removeIf([](const QString& key) { return key.startsWith(u'◆'); });
        app.click(u"New or used"_s);
        chooseInMenu(u"Edit the prices"_s);
        const auto* table = app.panel(0).findChild<TableView*>();
        for (const QString& price : {u"99,000"_s, u"88000"_s}) {
            for (const QChar key : price)
                QTest::keyClicks(table->focusWidget(), key);
            QTest::keyClick(table->focusWidget(), Qt::Key_Return);
            QCoreApplication::processEvents();
            QVERIFY(app.view().isVisible() && table->focusWidget() != table);
        }
        QTest::keyClick(table->focusWidget(), Qt::Key_Escape);
        const auto mine = SqliteStore(app.pathOf(u"user.db"_s)).load()->prices.mine;
        QCOMPARE(mine.size(), 2);
        QCOMPARE(mine[before[0]].money, Money::of(99'000));
        QCOMPARE(mine[before[1]].money, Money::of(88'000));
        QCOMPARE(table->table().rows.front().key, app.chart(0)->keys().first());
        const auto row = std::ranges::find(table->table().rows, before[0], &Table::Row::key);
        QCOMPARE_LT(*row->cells[3].number, 99'000); // The price at which it draws level.
    }

    void theKeyboardReachesACardThatAsksForItsPrice()
    {
        const App app;
        const RankingRef ranking = app.view().rankingOf(0);
        const QString card = std::ranges::find(ranking->entries, Standing::NoPrice, &Contender::standing)->key;
        while (app.chart(0)->selected() != card)
            QTest::keyClick(app.chart(0),
                            app.chart(0)->keys().indexOf(card) > app.chart(0)->keys().indexOf(app.chart(0)->selected())
                                ? Qt::Key_PageDown
                                : Qt::Key_Up);
        QTest::keyClick(app.chart(0), Qt::Key_Return);
        typePrice(app, "10");
        QCOMPARE(app.winnerOf(0), card);
        QTest::keyClick(app.chart(0), Qt::Key_Plus);
        QVERIFY(app.chart(2)->zoom().high < 1 && app.chart(4)->zoom().high == 1);
    }

    void theSharesOfTheMixAreTheUsers()
    {
        const App app;
        app.openMenuOf(3);
        chooseInMenu(u"Shares"_s);
        const auto* dialog = frontDialog<QDialog>();
        for (const auto& [name, share] : {std::pair("share1", u"10"_s), {"share2", u"10"_s}, {"share3", u"80"_s}})
            typeInto(dialog, name, share);
        clickIn(dialog, u"OK"_s);
        QVERIFY2(app.panel(3).caption().subtitle.contains(u"80 % Qwen3.5-9B LoRA"),
                 qPrintable(app.panel(3).caption().subtitle));
    }

    void theLayoutComesBackAtTheNextStart()
    {
        ChartLayout left;
        {
            const App app;
            QTest::mouseClick(app.chart(0), Qt::LeftButton, {}, *app.chart(0)->positionOf(app.winnerOf(0)));
            app.openMenuOf(0);
            chooseInMenu(u"Duplicate"_s);
            QCOMPARE(app.chart(5)->selected(), app.winnerOf(0));
            app.openMenuOf(2);
            chooseInMenu(u"Remove"_s);
            app.click(u"Add chart"_s);
            chooseInMenu(u"Speed against power"_s);

            ChartPanel *first = app.view().panels().first(), *last = app.view().panels().last();
            QTest::mousePress(last, Qt::LeftButton, {}, {30, 12});
            QTest::mouseRelease(last, Qt::LeftButton, {}, last->mapFromGlobal(first->mapToGlobal(QPoint(30, 12))));
            QVERIFY(app.panel(0).caption().title.startsWith(u"Speed against power limit"));
            left = app.view().state().layout;
        }
        QCOMPARE(left.panels.size(), 6);
        QCOMPARE(App().view().state().layout, left);
    }

    void aFigureComesInFourFormatsAndTwoSizes()
    {
        const App app;
        const RankingRef ranking = app.view().rankingOf(0);
        const std::vector exhibits{
            exhibitOf(ranking, {.top = 10}, catalog(), {}), app.panel(4).content(),
            Exhibit{.caption = {u"<b>&"_s}, .table = [] { return Table{{u"A"_s}, {{{}, {{u"RTX"_s}}}}}; }}};
        const QList<std::pair<QString, QByteArray>> marks{
            {u"a.png"_s, "PNG"}, {u"a.svg"_s, "&lt;b&gt;&amp;"}, {u"a.pdf"_s, "%PDF"}, {u"a.csv"_s, "RTX"}};
        for (const FigureSize size : {FigureSize::Page, FigureSize::Slide}) {
            for (const auto& [name, mark] : marks)
                QVERIFY(saveFigures(app.pathOf(name), exhibits, size) && contentsOf(app.pathOf(name)).contains(mark));
        }
        QCOMPARE(QImage(app.pathOf(u"a.png"_s)).size(), QSize(1920, 1080));
        QVERIFY(!saveFigures(app.pathOf(u"missing/a.png"_s), exhibits, FigureSize::Page));
    }

    void aHiddenViewWaitsUntilItIsShown()
    {
        App app;
        app.click(u"Design"_s);
        Rig rig = app.rig();
        rig.site.use = 0.9;
        app.workspace.current().edit(rig, u"Edit"_s);
        QCOMPARE(app.view().rankingOf(0)->site.use, 0.15);
        app.click(u"Compare"_s);
        QCOMPARE(app.view().rankingOf(0)->site.use, 0.9);
    }

    void labelsAndTheirThreadsNeverOverlap()
    {
        LabelPlacer placer({0, 0, 600, 300});
        const auto dot = [](int i) { return QPointF(i * 37 % 600, i * 53 % 300); };
        for (int i = 0; i < 150; ++i)
            placer.avoid(dot(i));
        QList<LabelPlacer::Place> placed;
        const auto touches = [](const LabelPlacer::Place& one, const LabelPlacer::Place& other) {
            bool isCrossed = false;
            for (int step = 0; one.thread && step <= 50; ++step)
                isCrossed |= other.box.adjusted(1, 1, -1, -1).contains(one.thread->pointAt(step / 50.0));
            return isCrossed || one.box.intersects(other.box);
        };
        for (int i = 0; i < 150; ++i) {
            const auto place = placer.place(dot(i), {60, 12}, i % 3 * 16);
            if (!place)
                continue;
            for (const LabelPlacer::Place& other : placed)
                QVERIFY(!touches(*place, other) && !touches(other, *place));
            placed << *place;
        }
        QVERIFY(placed.size() > 20);
    }

    void aPriceSetInDesignReplacesTheListsAndMovesTheCharts()
    {
        App app;
        Rig rig = app.rig();
        for (Item& card : rig.itemsOf(Kind::Card))
            card.listedPrice = Money::of(700);
        app.workspace.current().edit(rig, u"Edit"_s);
        (new PartDetails(app.workspace.current(), rig.first(Kind::Card)->part, &app.window))->open();
        typePrice(app, "500");
        QCOMPARE(app.workspace.current().review().bill.lines.front().total(), Money::of(2000));
        QCOMPARE(app.view().rankingOf(0)->find(u"RTX 3090"_s)->partsCost, Money::of(2000));
    }

    void theCostViewFollowsUseRentsAndCurrency()
    {
        App app(u"Cost"_s);
        app.click(u"Desktop"_s);
        QVERIFY2(app.headline().startsWith(u"At 10 % use, renting costs less"), qPrintable(app.headline()));
        app.click(u"Company cluster"_s);
        QVERIFY2(app.headline().startsWith(u"At 60 % use, owning beats on-demand"), qPrintable(app.headline()));

        auto* offers = app.find("offers")->findChild<TableView*>();
        const QString cheapest = offers->table().rows[2].key; // After the rig and the API.
        const QPoint row = offers->visualRect(offers->model()->index(2, 0)).center();
        QTest::mouseClick(offers->viewport(), Qt::LeftButton, {}, row);
        QCoreApplication::processEvents();
        QTest::mouseDClick(offers->viewport(), Qt::LeftButton, {}, row);
        typePrice(app, "50");
        QVERIFY(offers->table().rows[2].key != cheapest);

        const double dollars = *offers->table().rows[0].cells[6].number;
        app.click(u"USD"_s);
        app.find<QComboBox>("currency")->setCurrentText(u"EUR"_s);
        app.find<QDoubleSpinBox>("rate")->setValue(0.5);
        app.click(u"OK"_s);
        QVERIFY(offers->table().rows[0].cells[6].text.endsWith(u" EUR"));
        QVERIFY(std::abs(*offers->table().rows[0].cells[6].number - dollars / 2) < 1);
    }

    void otherCostsAndAnApiPriceAreTypedIn()
    {
        App app(u"Cost"_s);
        const auto* offers = app.find("offers")->findChild<TableView*>();
        const auto overFiveYears = [&](int row) { return *offers->table().rows[row].cells[6].number; };
        const double owning = overFiveYears(0);
        const double api = overFiveYears(1);
        app.click(u"Other costs"_s);
        const auto* dialog = frontDialog<QDialog>();
        typeInto(dialog, "hosting", u"1200"_s);
        typeInto(dialog, "apiOutput", u"500"_s);
        clickIn(dialog, u"OK"_s);
        QVERIFY(std::abs(overFiveYears(0) - owning - 6000) < 0.02);
        QVERIFY(overFiveYears(1) > 10 * api);
        QVERIFY2(app.headline().contains(u"an API after"), qPrintable(app.headline()));
        app.press(u"Ctrl+Z"_s);
        QCOMPARE(overFiveYears(0), owning);
    }

    void theSiteTakesItsCountrysPrice()
    {
        const App app(u"Cost"_s);
        app.click(u"120 V"_s);
        app.find<QComboBox>("country")->setCurrentText(u"Germany"_s);
        app.click(u"OK"_s);
        QTRY_VERIFY(app.window.findChild<QComboBox*>(u"currency"_s));
        QCOMPARE(app.window.findChild<QComboBox*>(u"currency"_s)->currentText(), u"EUR"_s);
        app.click(u"Cancel"_s);
        QVERIFY(app.button(u"230 V 16 A · $0.397/kWh · 15 % use"_s));
        QVERIFY(app.find<ChartPanel>("cumulative")->caption().footnote.contains(u"CC BY-SA"));
    }
};

QTEST_MAIN(TestCompareView)
#include "tst_compareview.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/rigfile.h"
#include "tests/support/estimates.h"
#include "tests/support/files.h"
#include "tests/ui/support/dialogs.h"
#include "tests/ui/support/dragging.h"
#include "tests/ui/support/window.h"
#include "ui/design/canvas.h"
#include "ui/design/findingcard.h"
#include "ui/document/examples.h"
#include "ui/parts/partlist.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QSpinBox>
#include <QTest>

using namespace rigwright;
using namespace rigwright::test;
using ui::Canvas;

namespace {

QAbstractItemModel& search(Window& app, const char* kind, const char* query)
{
    QTest::mouseClick(app.find(QByteArray("kind").append(kind).constData()), Qt::LeftButton);
    auto* field = app.find<QLineEdit>("partSearch");
    field->clear();
    QTest::keyClicks(field, QString::fromUtf8(query));
    return *app.find<QListView>("partList")->model();
}

/// Drags the first result of a search to a point of the canvas. A real QDrag needs a display, so its events are sent.
void dragIn(Window& app, const char* kind, const char* query, QPoint at = {3, 200})
{
    const QAbstractItemModel& results = search(app, kind, query);
    const std::unique_ptr<QMimeData> data(results.mimeData({results.index(0, 0)}));
    auto* canvas = app.find<Canvas>();
    QDragEnterEvent enter({2, 2}, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDragMoveEvent move(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDropEvent drop(at, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QApplication::sendEvent(canvas, &enter);
    QApplication::sendEvent(canvas, &move);
    canvas->repaint();
    QApplication::sendEvent(canvas, &drop);
}

QList<int> positionsIn(const Report& report)
{
    QList<int> positions;
    for (const CardReport& card : report.cards)
        positions << card.position.value_or(0);
    return positions;
}

} // namespace

class TestDesign : public QObject {
    Q_OBJECT
private slots:
    void oneClickMakesItAllWorkAndOneUndoTakesItBack()
    {
        Window app(ui::exampleRig(0, catalog()));
        const Rig before = app.rig();
        QVERIFY(app.button(u"Limit the cards"_s));
        QTRY_VERIFY(app.find("plan1")->isVisible());
        QTest::mouseClick(app.find("plan1"), Qt::LeftButton);
        QCOMPARE(app.report().verdict(), Verdict::Ok);
        QVERIFY(!app.find("plans")->isVisible());
        app.press(u"Ctrl+Z"_s);
        QVERIFY(app.rig() == before);

        // A plan for the rig of a moment ago must not undo the edit since.
        QTRY_VERIFY(app.find("plan1")->isVisible());
        app.workspace.current().edit(rigFrom("GPU: Tesla K80"), u"Edit"_s);
        QTest::mouseClick(app.find("plan1"), Qt::LeftButton);
        QCOMPARE(app.rig().count(Kind::Card), 1);
        QTRY_VERIFY(app.find<QLabel>("plansRemark")->text().contains(u"Software support has ended"));
    }

    void aFourCardRigFromNothingToItsPartsList()
    {
        Window app;
        dragIn(app, "Board", "B550 Tomahawk");
        dragIn(app, "CPU", "5900X");
        dragIn(app, "Case", "Enthoo Pro 2 Server");
        dragIn(app, "PSU", "Corsair RM750e");
        dragIn(app, "GPU", "2080 Ti Founders", slotAt(app, 2));
        dragIn(app, "GPU", "2080 Ti Founders", slotAt(app, 5));
        QCOMPARE(severityOf(app.report(), "lanes.narrow-link"), u"warning"_s);

        dragIn(app, "Board", "ROMED8-2T");
        QCOMPARE(severityOf(app.report(), "platform.socket"), u"error"_s);
        dragIn(app, "CPU", "EPYC 7402P");
        QCOMPARE(app.report().verdict(Area::Lanes), Verdict::Ok);

        // Two more, the last of them over its neighbour's slot.
        QCOMPARE(positionsIn(app.report()), (QList{1, 6}));
        dragWithin(app, slotAt(app, 6), slotAt(app, 3));
        dragIn(app, "GPU", "2080 Ti Founders", slotAt(app, 5));
        dragIn(app, "GPU", "2080 Ti Founders", slotAt(app, 6));
        QCOMPARE(severityOf(app.report(), "fit.overlap"), u"error"_s);
        app.click(u"error: The cards are too crowded"_s);
        QCOMPARE(app.find<Canvas>()->highlighted().size(), 2U);
        dragWithin(app, slotAt(app, 6) + QPoint(0, 9), slotAt(app, 7) + QPoint(0, 9));
        QCOMPARE(positionsIn(app.report()), (QList{1, 3, 5, 7}));
        QCOMPARE(app.report().verdict(Area::Fit), Verdict::Ok);

        QCOMPARE(severityOf(app.report(), "cooling.throttles"), u"warning"_s);
        const auto& fixes = app.workspace.current()
                                .review()
                                .fixes[findingOf(app.report(), "cooling.throttles") - app.report().findings.data()];
        const auto blowers = std::ranges::find_if(fixes, [](const Fix& fix) {
            return fix.rig.first(Kind::Card)->part->as<Card>()->cooler == CoolerType::Blower;
        });
        QVERIFY(blowers != fixes.end());
        QVERIFY(blowers->text().contains(u"≈")); // Only its chip's price is known.
        app.click(blowers->title);
        QCOMPARE(app.report().verdict(Area::Cooling), Verdict::Ok);
        QCOMPARE(app.report().verdict(Area::Power), Verdict::Error);
        const Rig beforeSupply = app.rig();
        dragIn(app, "PSU", "ASRock PG-1600G", pointOn(app, app.rig().first(Kind::Supply)->id));
        QCOMPARE(app.report().verdict(), Verdict::Ok);

        for (const QString& name : {u"list.csv"_s, u"list.md"_s}) {
            answerFileDialog(app.pathOf(name));
            app.press(u"Ctrl+E"_s);
            QVERIFY(contentsOf(app.pathOf(name)).contains(app.rig().first(Kind::Card)->label().toUtf8()));
        }
        answerFileDialog(app.pathOf(u"quad.rig"_s));
        app.press(u"Ctrl+S"_s);
        QVERIFY(!app.window.isWindowModified());
        const Rig saved = app.rig();

        app.press(u"Ctrl+Z"_s);
        QVERIFY(app.rig().items == beforeSupply.items);
        app.press(u"Ctrl+Shift+Z"_s);
        QVERIFY(app.rig() == saved);

        Window other;
        answerFileDialog(app.pathOf(u"quad.rig"_s));
        other.press(u"Ctrl+O"_s);
        QVERIFY(other.rig().items == saved.items);
        QCOMPARE(other.report().verdict(), Verdict::Ok);
    }

    void theKeyboardAloneBuildsMovesAndRemoves()
    {
        Window app(rigFrom("CPU: EPYC 7402P\nMotherboard: ROMED8-2T"));
        app.press(u"Ctrl+F"_s);
        QTest::keyClicks(QApplication::focusWidget(), u"gigabyte 3090 turbo"_s);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCOMPARE(positionsIn(app.report()), QList{1});

        auto* canvas = app.find<Canvas>();
        for (int tabs = 0; tabs < 40 && !canvas->hasFocus(); ++tabs)
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QVERIFY(canvas->hasFocus());
        QTest::keyClick(canvas, Qt::Key_Down);
        QTest::keyClick(canvas, Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(positionsIn(app.report()), QList{2});
        QTest::keyClick(canvas, Qt::Key_R);
        QCOMPARE(app.rig().count(Kind::Riser), 1);
        QTest::keyClick(canvas, Qt::Key_Delete);
        QCOMPARE(app.rig().count(Kind::Card) + app.rig().count(Kind::Riser), 0);
    }

    void aNameThatCountsTheCardsFollowsThem()
    {
        Rig rig = rigFrom("GPU: 2x RTX 3090");
        rig.name = titleOf(rig);
        Window app(rig);
        dragWithin(app, pointOn(app, app.report().cards.front().id), {2, 2});
        QCOMPARE(app.workspace.current().title(), u"RTX 3090"_s);
    }

    void aSplitterIsDroppedOnACard()
    {
        Window app(rigFrom("CPU: EPYC 7402P\nMotherboard: ROMED8-2T\nGPU: RTX A6000"));
        dragIn(app, "More", "splitter x8", slotAt(app, 1));
        QVERIFY(app.rig().first(Kind::Card)->mount->riser == app.rig().first(Kind::Riser)->id);
        QCOMPARE(app.report().cards.front().link->pcie.lanes, 8);
    }

    void aFixIsOneClickAndOneUndo()
    {
        Window app(ui::exampleRig(0, catalog()));
        const Rig before = app.rig();
        app.click(u"Limit the cards to"_s);
        QVERIFY(!findingOf(app.report(), "power.supply-too-small"));
        QVERIFY(findingOf(app.report(), "power.limit-cost"));
        app.press(u"Ctrl+Z"_s);
        QVERIFY(app.rig() == before);
    }

    void anAcceptedWarningBecomesANoteAndIsSaved()
    {
        Window app(rigFrom("GPU: Tesla K80\nCase: Dell PowerEdge R730"));
        app.click(u"Accept it"_s);
        QCOMPARE(severityOf(app.report(), "platform.support-ended"), u"note"_s);
        QCOMPARE(readRigFile(writeRigFile(app.rig()))->acceptedRules, QStringList{u"platform.support-ended"_s});
    }

    void whatIsNotRecognisedIsPickedByHand()
    {
        Window app(rigFrom("Motherboard: ROMED8-2T\nGPU: 2x RTX 6000"));
        QVERIFY(app.report().cards.empty());
        app.click(u"Pick it by hand"_s);
        auto* field = frontDialog<QDialog>()->findChild<QLineEdit*>();
        QTest::keyClicks(field, u"6000 ada"_s);
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(app.rig().first(Kind::Card)->part->chip()->name, u"RTX 6000 Ada"_s);
        QVERIFY(!positionsIn(app.report()).contains(0));
    }

    void aBadFileLeavesTheRigAlone()
    {
        Window app(ui::exampleRig(0, catalog()));
        const Rig before = app.rig();
        QFile file(app.pathOf(u"bad.rig"_s));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("{\"format\": ") > 0 && file.flush());
        answerFileDialog(file.fileName());
        app.press(u"Ctrl+O"_s);
        QVERIFY(frontDialog<QMessageBox>()->text().contains(u"bad.rig"));
        QVERIFY(app.rig() == before);
    }

    void theListCanShowOnlyWhatFits()
    {
        Window app(rigFrom("Motherboard: ROMED8-2T\nCase: Corsair Carbide Air 540"));
        QAbstractItemModel& results = search(app, "GPU", "4090");
        const QAbstractItemModelTester tester(&results);
        const int all = results.rowCount();
        app.click(u"Fits this rig"_s);
        QVERIFY(results.rowCount() > 0 && results.rowCount() < all);
        for (int row = 0; row < results.rowCount(); ++row)
            QCOMPARE_LE(
                static_cast<ui::PartListModel&>(results).part(results.index(row, 0))->as<Card>()->length->likely.value,
                320.0);
    }

    void theWorkloadDrivesTheGauges()
    {
        Window app(rigFrom("CPU: Ryzen 9 7950X\nMotherboard: ProArt X670E-Creator\nGPU: RTX A6000"));
        QTest::mouseClick(app.find("gaugeSpeed"), Qt::LeftButton);
        auto* dialog = frontDialog<QDialog>();
        dialog->findChild<QComboBox*>(u"model"_s)->setEditText(u"llama 3 70b"_s);
        dialog->findChild<QComboBox*>(u"precision"_s)->setCurrentText(u"Q8_0"_s);
        QTest::keyClick(dialog, Qt::Key_Return);
        QVERIFY(app.find("gaugeSpeed")->accessibleDescription().startsWith(u"Does not fit"));

        app.click(u"Add 1× RTX A6000"_s);
        QCOMPARE(positionsIn(app.report()), (QList{2, 5}));
        QVERIFY(app.find("gaugeSpeed")->accessibleDescription().contains(u"tokens/s"));
        QTest::mouseClick(app.find("gaugeVRAM"), Qt::LeftButton);
        app.click(u"tensor:"_s);
        QCOMPARE(app.rig().workload->split, Split::Tensor);
    }

    void offloadFillsTheSystemMemoryGaugeAndGivesItsCommand()
    {
        Rig rig = rigFrom("CPU: Ryzen 9 7950X\nMemory: 2x 48 GB DDR5-6000\nGPU: RTX 4090");
        rig.workload = workloadFor("gpt-oss-120b");
        Window app(rig);
        app.click(u"Offload to system memory"_s);
        QVERIFY(app.find("gaugeRAM")->isVisible());
        QVERIFY(app.find("gaugeRAM")->accessibleDescription().contains(u"/ 96 GB. experts of"));
        QVERIFY(app.find("gaugeSpeed")->accessibleDescription().contains(u"first token in"));
        QVERIFY(app.find("gaugeWall")->accessibleDescription().contains(u"W at most"));

        QTest::mouseClick(app.find("gaugeRAM"), Qt::LeftButton);
        clickIn(frontDialog<QDialog>(), u"Copy the command"_s);
        QVERIFY(QGuiApplication::clipboard()->text().contains(u" --n-cpu-moe "));
    }

    void aClusterMultipliesThePartsList()
    {
        Window app(ui::exampleRig(4, catalog()));
        const qint64 single = app.workspace.current().review().bill.total.cents;
        app.find<QAction>("cluster")->trigger();
        auto* dialog = frontDialog<QDialog>();
        QTest::keyClick(dialog->findChild<QSpinBox*>(u"nodes"_s), Qt::Key_Up);
        QTest::keyClick(dialog, Qt::Key_Return);
        const Bill& bill = app.workspace.current().review().bill;
        QCOMPARE_GT(bill.total.cents, 2 * single);
        QVERIFY(std::ranges::any_of(
            bill.lines, [](const BillLine& line) { return line.part->kind() == Kind::Network && line.count == 2; }));
    }

    void aServerIsFilledAndThenTradedForAMac()
    {
        Window app;
        dragIn(app, "Machine", "R760xa");
        dragIn(app, "GPU", "NVIDIA L40S");
        dragIn(app, "GPU", "NVIDIA L40S");
        QCOMPARE(app.report().cards.size(), 2U);
        for (const CardReport& card : app.report().cards)
            QCOMPARE(card.place, Place::Bay);

        const Rig server = app.rig();
        dragIn(app, "Machine", "Mac Studio M5 Max 128");
        QVERIFY(app.rig().isUnified());
        QCOMPARE(app.report().cards.size(), 1U);
        QCOMPARE(app.report().verdict(), Verdict::Ok);
        app.press(u"Ctrl+Z"_s);
        QVERIFY(app.rig() == server);
    }

    void everyExampleIsWholeAndRunsItsWorkload()
    {
        QCOMPARE(ui::exampleTitles().size(), 8);
        for (int i = 0; i < ui::exampleTitles().size(); ++i) {
            const Review reviewed = review(ui::exampleRig(i, catalog()), catalog(), {});
            QVERIFY2(reviewed.estimate && reviewed.estimate->fits(), qPrintable(ui::exampleTitles()[i]));
            // The first is there to show what findings and fixes look like.
            QCOMPARE(reviewed.report.verdict(), i == 0 ? Verdict::Warning : Verdict::Ok);
        }
    }
};

QTEST_MAIN(TestDesign)
#include "tst_design.moc"

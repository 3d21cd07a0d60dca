// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/files.h"
#include "tests/ui/support/dialogs.h"
#include "tests/ui/support/dragging.h"
#include "ui/common/pill.h"
#include "ui/design/canvas.h"
#include "ui/document/examples.h"

#include <QApplication>
#include <QBuffer>
#include <QTest>
#include <QtSvg/QSvgGenerator>

using namespace rigwright;
using namespace rigwright::test;
using ui::Canvas;
using Drop = ui::DragSession::Drop;

namespace {

constexpr auto twoCards = "CPU: EPYC 7402P\nMotherboard: ROMED8-2T\nGPU: 2x RTX A6000";

void choose(Window& app, const QByteArray& look)
{
    QTest::mouseClick(app.find(("look" + look).constData()), Qt::LeftButton);
}

template <class Field> QPoint badgeOf(Window& app, Field Drop::* field, const std::type_identity_t<Field>& value)
{
    const auto& places = app.find<Canvas>()->drag()->places();
    const auto place = std::ranges::find(places, value, field);
    return place == places.end() ? QPoint() : place->target->badge.toPoint();
}

QByteArray exported(Window& app, const char* action, const QString& name)
{
    answerFileDialog(app.pathOf(name));
    app.find<QAction>(action)->trigger();
    return contentsOf(app.pathOf(name));
}

} // namespace

class TestLooks : public QObject {
    Q_OBJECT
private slots:
    void aCardDraggedUprightBringsItsKitAndRiser_data()
    {
        QTest::addColumn<QByteArray>("look");
        for (const char* look : {"Angle", "Side", "Top", "Lanes", "Power"})
            QTest::newRow(look) << QByteArray(look);
    }

    void aCardDraggedUprightBringsItsKitAndRiser()
    {
        const QFETCH(QByteArray, look);
        Window app(rigFrom("CPU: Ryzen 9 7950X\nMotherboard: ProArt X670E-Creator\nGPU: 2x RTX 3090 Founders Edition\n"
                           "Case: Lian Li O11 Dynamic EVO XL"));
        choose(app, look);
        const ItemId card = app.report().cards.front().id;
        pickUp(app, pointOn(app, card));
        dropAt(app, badgeOf(app, &Drop::place, Place::Upright));
        QCOMPARE(app.report().card(card)->place, Place::Upright);
        QVERIFY(app.report().verdict(Area::Fit) < Verdict::Warning);

        const Item& riser = *app.rig().find(*app.rig().find(card)->mount->riser);
        QCOMPARE_GE(riser.part->as<Riser>()->length->value, app.report().card(card)->riser->value);
        QVERIFY(app.rig().first(Kind::Accessory)->part->hasRole(AccessoryRole::MountKit));
        const QString list = QString::fromUtf8(exported(app, "export", u"list.txt"_s));
        QVERIFY(list.contains(app.rig().first(Kind::Accessory)->label()) && list.contains(riser.label()));
    }

    void aDragSaysWhyNot_data()
    {
        QTest::addColumn<QByteArray>("look");
        for (const char* look : {"Angle", "Side", "Lanes"})
            QTest::newRow(look) << QByteArray(look);
    }

    void aDragSaysWhyNot()
    {
        const QFETCH(QByteArray, look);
        Window app(rigFrom("CPU: EPYC 7402P\nMotherboard: ROMED8-2T\nGPU: RTX 3090 Founders Edition in slot 1\nGPU: "
                           "RTX A6000 in slot 6"));
        choose(app, look);
        auto* canvas = app.find<Canvas>();
        pickUp(app, slotAt(app, 6));
        QTest::mouseMove(canvas, slotAt(app, 3));
        QVERIFY(canvas->drag()->drop()->objection->message.contains(u"covers position 3"));
        QTest::mouseMove(canvas, slotAt(app, 5));
        QVERIFY(!canvas->drag()->drop()->objection);
        QVERIFY(canvas->drag()->drop()->outcome.contains(u"PCIe 4.0 ×16"));
        dropAt(app, slotAt(app, 5));
        QCOMPARE(app.report().cards.back().position, 5);
    }

    void aCardIsDraggedOntoARiserAndOutOfTheRig()
    {
        Window app(rigFrom(twoCards));
        const ItemId card = app.report().cards.front().id;
        pickUp(app, pointOn(app, card));
        dropAt(app, app.find<Canvas>()->drag()->places().back().target->badge.toPoint());
        QCOMPARE(app.rig().count(Kind::Riser), 1);
        dragWithin(app, pointOn(app, card), {2, 2});
        QCOMPARE(app.rig().count(Kind::Card), 1);
        QCOMPARE(app.rig().count(Kind::Riser), 0);
    }

    void thePageIsTurnedZoomedAndSetStraight()
    {
        Window app(rigFrom(twoCards));
        const Rig before = app.rig();
        auto* canvas = app.find<Canvas>();
        const auto outline = [&] { return canvas->drawing().outlineOf(app.report().cards.front().id).boundingRect(); };
        const QRectF straight = outline();
        dragWithin(app, {3, 3}, {120, 40});
        const QRectF turned = outline();
        QVERIFY(turned != straight);
        QWheelEvent wheel(turned.center(), {}, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas, &wheel);
        QCOMPARE_GT(outline().width(), turned.width() * 1.4);
        QTest::keyClick(canvas, Qt::Key_Home);
        QCOMPARE(outline(), straight);
        QVERIFY(app.rig() == before);
    }

    void pointingAtAFixPreviewsIt()
    {
        Window app(ui::exampleRig(0, catalog()));
        const auto pills = app.find("findings")->findChildren<ui::Pill*>();
        const auto limit = std::ranges::find_if(
            pills, [](const ui::Pill* pill) { return pill->label().startsWith(u"Limit the cards"); });
        const auto shownWatts = [&] { return app.find<Canvas>()->drawing().report.cards.front().power.value; };
        QTest::mouseMove(app.window.windowHandle(), (*limit)->mapTo(&app.window, (*limit)->rect().center()));
        QCOMPARE_LT(shownWatts(), 350.0);
        QCOMPARE(app.report().cards.front().power.value, 350.0);
        QTest::mouseMove(app.window.windowHandle(), {5, 5});
        QCOMPARE(shownWatts(), 350.0);
    }

    void everyLookShowsEveryCardWithinThePicture()
    {
        const QRectF area(0, 0, 400, 300);
        for (int example = 0; example < ui::exampleTitles().size(); ++example) {
            const Rig rig = ui::exampleRig(example, catalog());
            const Report report = assess(rig).report;
            for (const QString& look : ui::looks.list()) {
                const auto drawing = ui::drawingOf(rig, report, {*ui::looks.parse(look)}, area);
                for (const CardReport& card : report.cards)
                    QVERIFY2(area.contains(drawing->outlineOf(card.id).boundingRect()),
                             qPrintable(rig.name + u' ' + look));
            }
        }
    }

    void aSmallPictureStillNamesItsCards()
    {
        const Rig rig = ui::exampleRig(0, catalog());
        const Report report = assess(rig).report;
        const QRectF area(0, 0, 440, 270); // The canvas of the smallest window.
        QBuffer bytes;
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        QPainter painter(&svg);
        ui::Pad pad(painter, ui::lightTheme(), area);
        ui::drawingOf(rig, report, {}, area)->paint(pad, {});
        painter.end();
        QCOMPARE(bytes.data().count("3090"), 4);
    }

    void eachSupplyOfAFrameFeedsNeighbours()
    {
        const Rig rig = ui::exampleRig(5, catalog());
        const Report report = assess(rig).report;
        const auto drawing = ui::drawingOf(rig, report, {}, {0, 0, 400, 300});
        const auto supplyOf = [&](ItemId card) { return report.card(card)->supply; };
        QVERIFY(supplyOf(drawing->cards().front()) != supplyOf(drawing->cards().back()));
        QVERIFY(std::ranges::is_sorted(drawing->cards(), {}, supplyOf));
    }

    void thePictureHasTheLookTheOverlaysAndTheVerdict()
    {
        Window app(ui::exampleRig(0, catalog()));
        const QByteArray usual = exported(app, "exportPicture", u"usual.svg"_s);
        for (const QString& words : {app.rig().name, headlineOf(app.report()),
                                     format(app.workspace.current().review().bill.total), u"mm to the"_s})
            QVERIFY2(usual.contains(words.toUtf8()), qPrintable(words));
        QTest::mouseClick(app.find("overlaySizes"), Qt::LeftButton);
        QVERIFY(!exported(app, "exportPicture", u"bare.svg"_s).contains("mm to the"));
        choose(app, "Lanes");
        QVERIFY(exported(app, "exportPicture", u"lanes.svg"_s).contains("PCIE7"));
    }
};

QTEST_MAIN(TestLooks)
#include "tst_looks.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/opendb.h"
#include "tests/ui/support/dialogs.h"
#include "tests/ui/support/window.h"
#include "ui/parts/fields.h"
#include "ui/parts/importpreview.h"
#include "ui/parts/ownparts.h"
#include "ui/parts/parteditor.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QTableWidget>
#include <QTreeWidget>

using namespace rigwright;
using namespace rigwright::test;

namespace {

QString verdictOf(const QDialog* editor)
{
    return editor->findChild<QLabel*>(u"verdict"_s)->text();
}

} // namespace

class TestOwnParts : public QObject {
    Q_OBJECT
private slots:
    void aBarePriceIsInTheUsersCurrency()
    {
        Window app;
        QVERIFY(app.library.apply({.exchange = Exchange{u"EUR"_s, {{u"EUR"_s, 0.9}}}}));
        app.find<QAction>("new-card")->trigger();
        auto* editor = frontDialog<ui::PartEditor>();
        typeInto(editor, "name", u"Mine"_s);
        editor->findChild<QLineEdit*>(u"chip"_s)->setText(u"rtx3090"_s);
        typeInto(editor, "price", u"650"_s);
        clickIn(editor, u"Save"_s);
        QCOMPARE(app.library.prices().mine.value(u"Mine"_s).money, Money::of(650, u"EUR"_s));
    }

    void aRenamedPartTakesItsPriceAlong()
    {
        Window app;
        const Sheet sheet{Kind::Supply, u"Old"_s, {{u"watts"_s, u"900"_s}}};
        QVERIFY(app.library.apply({.ownParts = {sheet}, .prices = {{sheet.name, Price{Money::of(80)}}}}));
        (new ui::PartEditor(app.library, sheet, &app.window))->open();
        auto* editor = frontDialog<ui::PartEditor>();
        typeInto(editor, "name", u"New"_s);
        clickIn(editor, u"Save"_s);
        QCOMPARE(app.library.prices().mine.keys(), QStringList{u"New"_s});
        QCOMPARE(app.library.prices().mine.value(u"New"_s).money, Money::of(80));
    }

    void theFormSavesOnlyASoundPart()
    {
        Window app;
        app.find<QAction>("new-card")->trigger();
        auto* editor = frontDialog<ui::PartEditor>();
        typeInto(editor, "name", u"<b>x</b>"_s);
        editor->findChild<QLineEdit*>(u"chip"_s)->setText(u"rtx3090"_s);
        typeInto(editor, "thickness-mm", u"thick"_s);
        QVERIFY2(verdictOf(editor).startsWith(u"“Thickness, mm” is “thick”"), qPrintable(verdictOf(editor)));
        clickIn(editor, u"Save"_s);
        QVERIFY(app.library.holdings().ownParts.empty());

        typeInto(editor, "thickness-mm", u"40,5"_s);
        typeInto(editor, "price", u"650 EUR"_s);
        clickIn(editor, u"Save"_s);
        const PartRef card = app.library.catalog().find(Kind::Card, u"<b>x</b>"_s);
        QCOMPARE(card->as<Card>()->thickness.least, Millimetres{40.5});
        QCOMPARE(app.library.prices().mine.value(card->name()).money, Money::of(650, u"EUR"_s));
    }

    void aModelIsEnteredByItsSizesAndKept()
    {
        Window app(rigFrom("GPU: RTX 3090"));
        const auto actions = app.window.findChildren<QAction*>();
        (*std::ranges::find(actions, u"&Workload…"_s, &QAction::text))->trigger();
        auto* workload = frontDialog<QDialog>();
        QTest::mouseClick(workload->findChild<QWidget*>(u"newModel"_s), Qt::LeftButton);
        auto* editor = frontDialog<ui::PartEditor>();
        typeInto(editor, "name", u"Tomorrow 35B"_s);
        QCOMPARE(verdictOf(editor), u"“Total parameters, billions” is missing"_s);
        typeInto(editor, "billion-parameters", u"35B"_s);
        typeInto(editor, "billion-active", u"40"_s);
        QVERIFY2(verdictOf(editor).endsWith(u"to 35"), qPrintable(verdictOf(editor)));
        for (const auto& [field, text] : {std::pair("billion-active", u"3,3"),
                                          {"layers", u"40"},
                                          {"full-layers", u"10"},
                                          {"kv-heads", u"2"},
                                          {"head-size", u"256"},
                                          {"vocabulary", u"248,320"},
                                          {"context", u"256K"}})
            typeInto(editor, field, QString::fromUtf16(text));
        QVERIFY2(verdictOf(editor).contains(u"20 KiB of KV cache"), qPrintable(verdictOf(editor)));
        clickIn(editor, u"Save"_s);

        const Holdings reloaded = orStop(SqliteStore(app.pathOf(u"user.db"_s)).load());
        const Model& kept = *reloaded.catalog.find(Kind::Model, u"Tomorrow 35B"_s)->as<Model>();
        QCOMPARE(kept.parameters, 35e9);
        QCOMPARE(kept.decoder->longestContext, 262'144);

        clickIn(workload, u"OK"_s);
        QCOMPARE(app.rig().workload->model->name(), u"Tomorrow 35B"_s);
    }

    void everyFieldIsAFactOfItsKind()
    {
        for (const Kind kind : ui::kindsWithForms()) {
            Sheet sheet{kind, u"Example"_s, {}};
            for (const ui::Field& field : ui::fieldsOf(kind))
                sheet.set(field.key, field.choices.value(0, field.example.section(u", "_s, 0, 0)));
            if (kind == Kind::Board)
                sheet.set(u"slot"_s, u"A"_s);
            const auto made = catalog().make(sheet);
            QVERIFY2(made, made ? "" : qPrintable(made.error()));
        }
    }

    void aCorrectedBoardIsRedrawnAndOfferedToTheRig()
    {
        Window app(rigFrom("Motherboard: ROMED8-2T"));
        const PartRef original = app.rig().first(Kind::Board)->part;
        app.find<QAction>("correctPart")->trigger();
        auto* search = frontDialog<QDialog>()->findChild<QLineEdit*>();
        QTest::keyClicks(search, original->name());
        QTest::keyClick(search, Qt::Key_Return);
        QTRY_VERIFY(frontDialog<ui::PartEditor>());
        auto* editor = frontDialog<ui::PartEditor>();
        auto* drawing = editor->findChild<QWidget*>(u"boardDrawing"_s);
        const QImage before = drawing->grab().toImage();

        auto* table = editor->findChild<QTableWidget*>();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualItemRect(table->item(2, 1)).center());
        clickIn(editor, u"Remove"_s);
        QVERIFY(drawing->grab().toImage() != before);
        clickIn(editor, u"Save"_s);
        clickIn(frontDialog<QMessageBox>(), u"Update"_s);
        QCOMPARE(app.rig().board().slotCount(), original->as<Board>()->slotCount() - 1);
        QCOMPARE(*app.rig().first(Kind::Board)->part->sheet.find(u"slot"), *original->sheet.find(u"slot"));
    }

    void aPriceSheetChangesNothingUntilItIsAccepted()
    {
        Window app;
        const QString sheet = written(app.pathOf(u"prices.csv"_s), "Part;Price (EUR)\nRTX 3090;840,50\nMystery;1");
        for (const QString& button : {u"Cancel"_s, u"Import"_s}) {
            QVERIFY(app.library.prices().mine.isEmpty());
            answerFileDialog(sheet);
            app.find<QAction>("importFile")->trigger();
            auto* preview = frontDialog<ui::ImportPreview>();
            QVERIFY(preview->findChild<QLabel*>()->text().contains(u"1 added, 0 updated, 1 skipped"));
            clickIn(preview, button);
        }
        QCOMPARE(app.library.prices().mine.value(u"RTX 3090"_s).money, Money::of(840.5, u"EUR"_s));
    }

    void openDbIsImportedFromAFolder()
    {
        Window app;
        answerFileDialog(madeUpOpenDb(app.pathOf(u"opendb"_s), 2));
        app.find<QAction>("importOpenDb")->trigger();
        clickIn(frontDialog<ui::ImportPreview>(), u"Import"_s);
        QCOMPARE(app.library.catalog().importedRows(Kind::Cooler).size(), 2U);
    }

    void partsAreSharedAndDeleted()
    {
        Window app;
        QVERIFY(app.library.apply({.ownParts = {{Kind::Supply, u"Mine"_s, {{u"watts"_s, u"900"_s}}}}}));
        app.find<QAction>("ownParts")->trigger();
        auto* dialog = frontDialog<ui::OwnParts>();
        answerFileDialog(app.pathOf(u"shared"_s));
        clickIn(dialog, u"Share"_s);
        answerQuestion(u"Delete"_s);
        clickIn(dialog, u"Delete"_s);
        QCOMPARE(dialog->findChild<QTreeWidget*>()->topLevelItemCount(), 0);
        QCOMPARE(planImport(app.pathOf(u"shared.parts"_s), app.library.holdings()).value().added, 1);
    }
};

QTEST_MAIN(TestOwnParts)
#include "tst_ownparts.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/ui/support/dialogs.h"
#include "tests/ui/support/window.h"
#include "ui/edit/rigedits.h"
#include "ui/edit/workloaddialog.h"
#include "ui/parts/factwords.h"
#include "ui/parts/fields.h"
#include "ui/parts/partdetails.h"
#include "ui/parts/partlist.h"

#include <QComboBox>
#include <QCompleter>
#include <QContextMenuEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

using namespace rigwright;
using namespace rigwright::test;

namespace {

void sortBy(const Window& app, const QString& order)
{
    QTest::mouseClick(app.find("partOrder"), Qt::LeftButton);
    chooseInMenu(order);
}

std::vector<PartRef> listedParts(const Window& app)
{
    const auto* model = qobject_cast<ui::PartListModel*>(app.find<QListView>("partList")->model());
    std::vector<PartRef> parts(model->rowCount());
    for (int row = 0; row < model->rowCount(); ++row)
        parts[row] = model->part(model->index(row));
    return parts;
}

/// Opens the list of that name and chooses that value, with the keyboard.
void chooseSetting(const QWidget& dialog, const QString& name, const QString& value)
{
    auto* box = dialog.findChild<QComboBox*>(name);
    QTest::keyClick(box, Qt::Key_Space);
    QTest::keyClick(box->view(), Qt::Key_Home);
    for (int row = 0; row < box->findData(value); ++row)
        QTest::keyClick(box->view(), Qt::Key_Down);
    QTest::keyClick(box->view(), Qt::Key_Return);
}

QString settingOf(const QWidget& dialog, const QString& name)
{
    return dialog.findChild<QComboBox*>(name)->currentData().toString();
}

bool canConfirm(const ui::Dialog& dialog)
{
    return dialog.buttons()->button(QDialogButtonBox::Ok)->isEnabled();
}

Workload llamaWith(const WorkloadSettings& settings)
{
    return makeWorkload(catalog().find(Kind::Model, u"Llama 3 8B"_s), settings).value();
}

} // namespace

class TestBrowsing : public QObject {
    Q_OBJECT
private slots:
    void theKeyboardSortsByPriceWithTheUnpricedLast()
    {
        Window app;
        QTest::mouseClick(app.find("kindBoard"), Qt::LeftButton);
        app.press(u"Ctrl+F"_s);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), app.find("partOrder"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        chooseInMenu(u"Price"_s);

        const auto quote = [&](const PartRef& part) { return app.library.prices().quote(*part); };
        const std::vector<PartRef> parts = listedParts(app);
        const auto isPriced = [&](const PartRef& part) { return quote(part).has_value(); };
        const auto unpriced = std::ranges::find_if_not(parts, isPriced);
        QVERIFY(unpriced != parts.begin() && unpriced != parts.end());
        QVERIFY(std::ranges::none_of(unpriced, parts.end(), isPriced));
        QVERIFY(std::ranges::is_sorted(parts.begin(), unpriced, {},
                                       [&](const PartRef& part) { return quote(part).value().price.money.cents; }));
    }

    void eachKindHasOrdersOfItsOwn()
    {
        Window app;
        const std::vector<PartRef> usual = listedParts(app);
        sortBy(app, u"VRAM"_s);
        QVERIFY(std::ranges::is_sorted(listedParts(app), std::greater(),
                                       [](const PartRef& part) { return part->chip()->memory.value; }));
        sortBy(app, u"Default order"_s);
        QVERIFY(listedParts(app) == usual);

        sortBy(app, u"VRAM"_s);
        QTest::mouseClick(app.find("kindPSU"), Qt::LeftButton);
        QCOMPARE(app.find<QAbstractButton>("partOrder")->text(), u"Sort");
        sortBy(app, u"Watts"_s);
        QVERIFY(std::ranges::is_sorted(listedParts(app), std::greater(),
                                       [](const PartRef& part) { return part->as<Supply>()->rating.value; }));
    }

    void anOrderHoldsForOtherKindsAndSearches()
    {
        Window app;
        sortBy(app, u"Name"_s);
        QTest::mouseClick(app.find("kindCPU"), Qt::LeftButton);
        QCOMPARE(listedParts(app).size(), app.library.catalog().rows(Kind::Cpu).size());
        typeInto(&app.window, "partSearch", u"epyc 75"_s);
        const std::vector<PartRef> parts = listedParts(app);
        QVERIFY(parts.size() > 3);
        QCOMPARE(app.find<QAbstractButton>("partOrder")->text(), u"Name");
        const auto placeOf = [&](QStringView model) {
            return std::ranges::find_if(parts, [&](const PartRef& part) { return part->name().endsWith(model); });
        };
        QVERIFY(placeOf(u"7502") < placeOf(u"7543") && placeOf(u"7543") < parts.end());
    }

    void theSortControlFitsTheSmallestWindow()
    {
        Window app;
        app.window.resize(1024, 600);
        sortBy(app, u"Bandwidth"_s);
        const QWidget* sort = app.find("partOrder");
        QTRY_COMPARE(sort->visibleRegion().boundingRect().size(), sort->sizeHint());
        QCOMPARE(app.window.size(), QSize(1024, 600));
    }

    void factsAreShownInWords()
    {
        Window app;
        typeInto(&app.window, "partSearch", u"O11 Dynamic EVO XL"_s);
        QWidget* list = app.find<QListView>("partList")->viewport();
        QContextMenuEvent request(QContextMenuEvent::Mouse, {9, 9}, list->mapToGlobal(QPoint(9, 9)));
        QApplication::sendEvent(list, &request);
        chooseInMenu(u"Facts"_s);
        const auto* details = frontDialog<ui::PartDetails>();
        QVERIFY(details);
        const auto* facts = details->findChild<QTreeWidget*>();
        QCOMPARE(facts->findItems(u"Longest card, mm"_s, Qt::MatchRecursive).size(), 1);
        const auto mounts = facts->findItems(u"upright, needs the O11DEXL-1X kit, takes a riser of 900 mm"_s,
                                             Qt::MatchRecursive | Qt::MatchStartsWith, 1);
        QCOMPARE(mounts.size(), 1);
        QCOMPARE(mounts.first()->text(0), u"Mount for a card on a riser");
    }

    void noKeyInTheCatalogLacksWords()
    {
        const QRegularExpression rawPair(uR"(\w=|\w@)"_s);
        QSet<QString> raw;
        QList<Kind> kinds = ui::kindsWithForms();
        kinds.removeOne(Kind::Model); // No dialog lists a model's facts.
        for (const Kind kind : kinds) {
            for (const PartRef& part : catalog().all(kind)) {
                for (const Fact& fact : part->sheet.facts) {
                    const bool isWorded = fact.key != u"stands-for" && fact.key != u"raise-share";
                    if (isWorded &&
                        (ui::labelOfFact(kind, fact.key) == fact.key || ui::valueInWords(fact).contains(rawPair)))
                        raw << u"%1 %2"_s.arg(sheetKinds(kind), fact.key);
                }
            }
        }
        QCOMPARE(raw.values().join(u", "), QString());
    }

    void pairsAreWorded_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("words");
        QTest::newRow("no pairs") << "A,B = 16/0 8/8" << "A,B = 16/0 8/8";
        QTest::newRow("doubt and source")
            << "P1 at=2? lanes=8@MANUAL closed" << "P1, position 2 (unverified), x8 link, closed";
        QTest::newRow("open range") << "P1 cpu=-28" << "P1, if the CPU has up to 28 lanes";
        QTest::newRow("voltages") << "100=1200 200=1600" << "1200 W from 100 V, 1600 W from 200 V";
    }

    void pairsAreWorded()
    {
        QFETCH(QString, value);
        QFETCH(QString, words);
        QCOMPARE(ui::valueInWords({.value = value}), words);
    }

    void aNewTaskKeepsOnlyTheSettingsThatSuitIt_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value");
        QTest::addColumn<bool>("isKept");
        QTest::newRow("LoRA drops Q8_0") << "generate" << "lora" << "precision" << "Q8_0" << false;
        QTest::newRow("LoRA keeps BF16") << "generate" << "lora" << "precision" << "BF16" << true;
        QTest::newRow("a prompt keeps Q8_0") << "generate" << "prompt" << "precision" << "Q8_0" << true;
        QTest::newRow("QLoRA drops BF16") << "lora" << "qlora" << "precision" << "BF16" << false;
        QTest::newRow("training drops NF4") << "qlora" << "train" << "precision" << "NF4" << false;
        QTest::newRow("generating drops shards") << "train" << "generate" << "split" << "sharded" << false;
        QTest::newRow("LoRA keeps shards") << "train" << "lora" << "split" << "sharded" << true;
    }

    void aNewTaskKeepsOnlyTheSettingsThatSuitIt()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, key);
        QFETCH(QString, value);
        QFETCH(bool, isKept);
        ui::WorkloadDialog* dialog = openWorkload(llamaWith({{u"task"_s, from}, {key, value}}));
        chooseSetting(*dialog, u"task"_s, to);
        QCOMPARE(settingOf(*dialog, u"task"_s), to);
        QCOMPARE(settingOf(*dialog, key), isKept ? value : QString());
        QVERIFY(canConfirm(*dialog));
    }

    void aNewModelKeepsOnlyTheSettingsThatSuitIt()
    {
        ui::WorkloadDialog* dialog = openWorkload(llamaWith({{u"precision"_s, u"Q8_0"_s}}));
        typeInto(dialog, "model", u"Mistral 7B"_s);
        QCOMPARE(settingOf(*dialog, u"precision"_s), u"Q8_0");
        dialog->findChild<QComboBox*>(u"model"_s)->completer()->popup()->hide();
        typeInto(dialog, "model", u"ResNet-50"_s);
        QCOMPARE(settingOf(*dialog, u"task"_s), QString());
        QCOMPARE(settingOf(*dialog, u"precision"_s), QString());
        QVERIFY(canConfirm(*dialog));
    }

    void servingDoesNotInheritOneUsersFileAndContext()
    {
        ui::WorkloadDialog* dialog =
            openWorkload(llamaWith({{u"precision"_s, u"Q4_K_M"_s}, {u"context"_s, u"32768"_s}}));
        typeInto(dialog, "prompt", u"512"_s);
        QTest::keyClick(dialog->findChild<QComboBox*>(u"task"_s), Qt::Key_Down);
        QCOMPARE(settingOf(*dialog, u"task"_s), u"serve");
        QCOMPARE(settingOf(*dialog, u"precision"_s), QString());
        QCOMPARE(dialog->findChild<QComboBox*>(u"context"_s)->currentText(), u"Automatic");
        QCOMPARE(dialog->findChild<QComboBox*>(u"prompt"_s)->currentText(), u"512");
    }

    void partOfANameOffersItsModels()
    {
        ui::WorkloadDialog* dialog = openWorkload(llamaWith({}));
        typeInto(dialog, "model", u"235"_s);
        const QString outcome = dialog->findChild<QLabel*>(u"outcome"_s)->text();
        QVERIFY2(outcome.startsWith(u"Qwen3-235B-A22B") && canConfirm(*dialog), qPrintable(outcome));

        const auto* model = dialog->findChild<QComboBox*>(u"model"_s);
        QAbstractItemView* offers = model->completer()->popup();
        QVERIFY(offers->isVisible());
        QTest::keyClick(offers, Qt::Key_Down);
        QTest::keyClick(offers, Qt::Key_Return);
        QCOMPARE(model->currentText(), u"Qwen3-235B-A22B");
        QVERIFY(canConfirm(*dialog));
    }

    void partOfSeveralNamesIsNoModel()
    {
        ui::WorkloadDialog* dialog = openWorkload(llamaWith({}));
        typeInto(dialog, "model", u"Qwe"_s);
        QVERIFY(!canConfirm(*dialog));
    }

    void aLoneNumberIsNoDenseNetwork()
    {
        for (const QString& number : {u"235"_s, u"70"_s, u"9000"_s, u"-5"_s}) {
            const CliResult result = runCli({u"estimate"_s, u"--gpu=RTX 3090"_s, u"--model="_s + number});
            QVERIFY2(result.err.contains(u"No model is called"), qPrintable(result.err));
        }
    }

    void cleanup() { m_app.reset(); }

private:
    /// Over a rig with two cards, whose estimate decides whether it can be confirmed.
    ui::WorkloadDialog* openWorkload(const Workload& workload)
    {
        Rig rig = rigFrom("CPU: EPYC 7402P\nMotherboard: ROMED8-2T\nGPU: 2x RTX A6000");
        rig.workload = workload;
        m_app.emplace(std::move(rig));
        ui::askWorkload(m_app->workspace, &m_app->window);
        return frontDialog<ui::WorkloadDialog>();
    }

    std::optional<Window> m_app;
};

QTEST_MAIN(TestBrowsing)
#include "tst_browsing.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/files.h"
#include "tests/ui/support/dialogs.h"
#include "tests/ui/support/window.h"
#include "ui/edit/purchasedialog.h"
#include "ui/edit/selfbuiltdialog.h"
#include "ui/files/drawings.h"

#include <QDesktopServices>
#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>
#include <QUrlQuery>

using namespace rigwright;
using namespace rigwright::test;

namespace {

Rig quote()
{
    return orStop(openRig(samplePath("quotes/us-letterhead.csv"), catalog())).rig;
}

void clickRow(const QWidget* dialog, int row)
{
    auto* lines = dialog->findChild<QTreeWidget*>();
    QTest::mouseClick(lines->viewport(), Qt::LeftButton, {}, lines->visualItemRect(lines->topLevelItem(row)).center());
}

/// Each page's text, as a reader's search finds it.
QStringList pagesOf(const QString& path)
{
    QProcess reader;
    reader.start(u"pdftotext"_s, {u"-layout"_s, path, u"-"_s});
    reader.waitForFinished();
    return QString::fromUtf8(reader.readAllStandardOutput()).split(u'\f', Qt::SkipEmptyParts);
}

QString pdfOf(const Window& app)
{
    QString path = app.pathOf(u"request.pdf"_s);
    if (!ui::exportOrDraw(path, app.rig(), app.workspace.current().catalog(), {}, {}))
        qFatal("The PDF was not written");
    return path;
}

} // namespace

class TestPurchase : public QObject {
    Q_OBJECT
public slots:
    void browse(const QUrl& url) { m_browsed << url; }

private slots:
    void initTestCase()
    {
        for (const QString& scheme : u"http https file javascript"_s.split(u' '))
            QDesktopServices::setUrlHandler(scheme, this, "browse");
    }

    void init() { m_browsed.clear(); }

    void detailsAndTaxAreOneStepToUndo()
    {
        const Rig before = rigFrom("GPU: 2x RTX 3090 ($700 each)\nCPU: Ryzen 9 5950X");
        Window app(before);
        app.click(u"Purchase details"_s);
        const auto* dialog = frontDialog<ui::PurchaseDialog>();
        typeInto(dialog, "vendor", u"Some Shop"_s);
        typeInto(dialog, "note", u"<b>blower</b> only"_s);
        clickRow(dialog, 1);
        typeInto(dialog, "partNumber", u"100-X"_s);
        typeInto(dialog, "linePrice", u"$300"_s);
        typeInto(dialog, "shipping", u"25"_s);
        typeInto(dialog, "tax", u"10 %"_s);
        QVERIFY(dialog->findChild<QLabel*>(u"sums"_s)->text().endsWith(u"Total $1,895.00"));
        QVERIFY(app.rig() == before);
        clickIn(dialog, u"OK"_s);

        for (const Item& card : app.rig().itemsOf(Kind::Card))
            QVERIFY((card.purchase == Purchase{.vendor = u"Some Shop"_s, .note = u"<b>blower</b> only"_s} &&
                     card.priceBasis == PriceBasis{}));
        QCOMPARE(app.rig().first(Kind::Cpu)->purchase.partNumber, u"100-X"_s);
        QCOMPARE(app.rig().first(Kind::Cpu)->priceBasis.date, QDate::currentDate().toString(Qt::ISODate));
        QCOMPARE(app.find<QLabel>("billTotal")->text(), u"$1,895"_s);
        QCOMPARE(app.find<QTreeWidget>("billLines")->topLevelItem(3)->text(0), u"Tax"_s);
        app.workspace.current().undoStack().undo();
        QVERIFY(app.rig() == before);
    }

    void whatIsNoSumCannotBeConfirmed()
    {
        const Window app(quote());
        app.click(u"Check prices"_s);
        const auto* dialog = frontDialog<ui::PurchaseDialog>();
        const QPushButton* ok = dialog->buttons()->button(QDialogButtonBox::Ok);
        for (const char* field : {"linePrice", "discount", "tax"}) {
            typeInto(dialog, field, u"lots"_s);
            QVERIFY(!ok->isEnabled() && dialog->findChild<QLabel*>(u"status"_s)->text().contains(u"must be"));
            typeInto(dialog, field, u"5"_s);
            QVERIFY(ok->isEnabled());
        }
        clickIn(dialog, u"Cancel"_s);
        QVERIFY(app.rig() == quote());
    }

    void theBrowserGetsSearchesAndWebLinksOnly()
    {
        Window app(rigFrom("GPU: RTX 3090\nOther: Nuts & bolts #4"));
        app.press(u"Ctrl+Shift+P"_s);
        const auto* dialog = frontDialog<ui::PurchaseDialog>();
        clickRow(dialog, 1);
        QVERIFY(m_browsed.isEmpty());
        clickIn(dialog, u"Search the web"_s);
        QCOMPARE(QUrlQuery(m_browsed.takeLast()).queryItemValue(u"q"_s, QUrl::FullyDecoded), u"Nuts & bolts #4"_s);
        for (const QString& link : u"file:///etc/passwd javascript:alert(1) https://shop.example/a"_s.split(u' ')) {
            typeInto(dialog, "link", link);
            clickIn(dialog, u"Open"_s);
        }
        QCOMPARE(m_browsed, QList{QUrl(u"https://shop.example/a"_s)});
    }

    void oneClickSetsAQuoteBesideASelfBuiltRig()
    {
        const Window app(quote());
        app.click(u"Self-built"_s);
        const auto* dialog = frontDialog<ui::SelfBuiltDialog>();
        QTRY_VERIFY_WITH_TIMEOUT(dialog->findChild<QLabel*>(u"finding"_s)->text().contains(u"than the quote"), 60'000);
        clickIn(dialog, u"Open the self-built rig"_s);
        QCOMPARE(app.workspace.documents().size(), 2);
        QCOMPARE(app.rig().name, u"Self-built 2× RTX A6000"_s);
    }

    void thePdfCanBeSignedSearchedAndFollowed()
    {
        Rig rig = quote();
        rig.items[0].purchase = {.link = u"https://shop.example/a(b)"_s, .note = u"<b>6+2-pin (2×8)</b>"_s};
        rig.items[1].purchase.link = u"file:///etc/passwd"_s;
        const Window app(rig);
        const QString path = pdfOf(app);
        const QStringList pages = pagesOf(path);
        QVERIFY(pages.size() > 1);
        for (const QString& word :
             u"Purpose|Verdict|Total|$13,614.09|Running cost|Approved by|Q-20451|%1"_s.arg(QDate::currentDate().year())
                 .split(u'|'))
            QVERIFY2(pages[0].contains(word), qPrintable(word));
        for (const QString& word :
             u"ROMED8-2T|NF-GPU-A6000|<b>6+2-pin (2×8)</b>|file:///etc/passwd|2026-12-04"_s.split(u'|'))
            QVERIFY2(pages[1].contains(word), qPrintable(word));
        const QByteArray bytes = contentsOf(path);
        QVERIFY(bytes.contains("/URI (https://shop.example/a%28b%29)") && !bytes.contains("/URI (file"));
    }

    void noPageStrandsARow()
    {
        Rig rig = rigFrom("GPU: RTX 3090\nShipping: $20\nTax: 5 %");
        for (int lines = 1; lines <= 44; ++lines) {
            rig.add(unknownPart(Kind::Other, u"Thing %1"_s.arg(lines)));
            if (lines < 34) // From here on, the list's end nears the foot of the page.
                continue;
            const Window app(rig);
            const QStringList pages = pagesOf(pdfOf(app));
            QCOMPARE(pages.join(u' ').count(u"Thing"), lines);
            for (qsizetype i = 1; i < pages.size(); ++i) {
                QVERIFY(pages[i].contains(u"Page %1 of %2"_s.arg(i + 1).arg(pages.size())));
                QVERIFY(
                    !pages[i].contains(u"Subtotal") ||
                    (pages[i].contains(u"Thing") && pages[i].contains(u"Unit price") && pages[i].contains(u"\nTotal")));
            }
        }
    }

private:
    QList<QUrl> m_browsed;
};

QTEST_MAIN(TestPurchase)
#include "tst_purchase.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assess/whattocheck.h"
#include "core/base/weblink.h"
#include "core/formats/archive.h"
#include "core/formats/export.h"
#include "core/formats/exports/request.h"
#include "core/formats/newerfacts.h"
#include "core/formats/rigfile.h"
#include "core/quotes/pricecheck.h"
#include "core/quotes/selfbuilt.h"
#include "tests/support/estimates.h"
#include "tests/support/files.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

namespace {

constexpr std::array allLists{ExportFormat::Csv, ExportFormat::Xlsx, ExportFormat::Markdown, ExportFormat::Text,
                              ExportFormat::Rig};

QString quotePath(const QString& name)
{
    return samplePath("quotes") + u'/' + name;
}

Rig quoteFrom(const QString& name)
{
    return orStop(readRig(contentsOf(quotePath(name)), catalog())).rig;
}

Review reviewOf(const Rig& rig, const PriceBook& prices = {})
{
    return review(rig, catalog(), prices, WithFixes::No);
}

QByteArray exported(const Rig& rig, ExportFormat format)
{
    return orStop(exportRig(rig, reviewOf(rig), format));
}

Paper::Cell summaryOf(const Paper& paper, QStringView title)
{
    return std::ranges::find(paper.summary.rows, title, [](const Paper::Row& row) { return row[0][0].text; })->at(1);
}

/// All that a purchasing office is told.
QStringList paperworkOf(const Rig& rig)
{
    const Bill bill = reviewOf(rig).bill;
    QStringList lines{rig.order.reference,
                      u"%1 in all, %2 estimated"_s.arg(bill.total.cents).arg(bill.estimated.cents)};
    for (const Charge& charge : bill.charges())
        lines << u"%1 %2 %3"_s.arg(charge.label, charge.detail).arg(charge.sum.cents);
    for (const BillLine& line : bill.lines) {
        lines += QStringList(line.count, QStringList{line.label, line.isOwned() ? QString() : describe(line.unitPrice),
                                                     line.partNumber(), line.purchase.vendor, line.purchase.link,
                                                     line.purchase.note}
                                             .join(u" ¦ "));
    }
    lines.sort();
    return lines;
}

void verifyPaperworkReadsBack(const Rig& rig)
{
    for (const ExportFormat format : allLists) {
        const OpenedRig read = orStop(readRig(exported(rig, format), catalog()));
        QCOMPARE(paperworkOf(read.rig) << exportFormats(format), paperworkOf(rig) << exportFormats(format));
        QCOMPARE(read.remarks.filter(QRegularExpression(u"left out|add up"_s)).value(0), QString());
    }
}

QString chargesOf(const QByteArray& list)
{
    const Bill bill = reviewOf(orStop(readRig(list, catalog())).rig).bill;
    QStringList sums;
    for (const Charge& charge : bill.charges())
        sums << charge.label + u' ' + QString::number(charge.sum.amount());
    return (sums << QString::number(bill.listedTotal.value_or(Money{}).amount())).join(u", ");
}

QString toCheckOf(const Rig& rig, Kind kind)
{
    const Review reviewed = reviewOf(rig);
    const auto line =
        std::ranges::find(reviewed.bill.lines, kind, [](const BillLine& each) { return each.part->kind(); });
    return whatToCheck(rig, reviewed.report, *line);
}

} // namespace

class TestQuotes : public QObject {
    Q_OBJECT
private slots:
    void aQuoteComesToItsOwnTotal_data()
    {
        QTest::addColumn<QString>("total");
        QTest::addColumn<QString>("card"); // Its count, part number, vendor and date, then the quote's number.
        QTest::addColumn<double>("taxPercent");
        const auto row = [](const char* file, const char* total, const char* card, double taxPercent) {
            QTest::newRow(file) << QString::fromUtf8(total) << QString::fromUtf8(card) << taxPercent;
        };
        row("us-letterhead.csv", "1361409 USD", "2|NF-GPU-A6000|Northfield Systems, Inc.|2026-12-04|Q-20451", 8.875);
        row("de-angebot.csv", "2062139 EUR", "2|200-0815|Rechenwerk Süd GmbH|2026-12-15|A-2026-0815", 19);
        row("fr-devis.csv", "636410 EUR", "2|CG-5090|Calcul Ouest SAS|2026-12-18|D-1187", 20);
        row("uk-vat-columns.csv", "421000 GBP", "2|TUF-RTX4090-O24G||2026-12-03|UK-7731", 20);
        row("ca-configured.csv", "1793783 CAD", "2|490-BBBB|||88120", 0);
        row("ch-tax-included.csv", "268700 CHF", "2|AB-1001|||5521", 0);
        row("from-pdf.txt", "2880180 USD", "2|LC-GPU-6KADA|Lakeside Compute LLC|2026-12-09|LC-3307", 6);
        row("in-gst.csv", "35223100 INR", "3||||PI/26/0932", 0);
        row("jp-mitsumori.csv", "81488500 JPY", "2|GP-4090||2026-12-10|", 0);
    }

    void aQuoteComesToItsOwnTotal()
    {
        QFETCH(QString, total);
        QFETCH(QString, card);
        QFETCH(double, taxPercent);
        const Rig rig = quoteFrom(QString::fromUtf8(QTest::currentDataTag()));
        const Bill bill = reviewOf(rig).bill;
        QVERIFY(bill.isQuote());
        QCOMPARE(u"%1 %2"_s.arg(bill.listedTotal->cents).arg(bill.listedTotal->currency), total);
        const Item& first = *rig.first(Kind::Card);
        QCOMPARE((QStringList{QString::number(rig.count(Kind::Card)), first.purchase.partNumber, first.purchase.vendor,
                              first.priceBasis.date, rig.order.reference}
                      .join(u'|')),
                 card);
        QCOMPARE(rig.order.taxPercent.value_or(0), taxPercent);
        if (bill.unconverted.isEmpty())
            verifyPaperworkReadsBack(rig);
    }

    void aQuoteReadsTheSameCopiedFromItsPdfOrSavedAsAWebPage()
    {
        const auto paperworkIn = [](const QString& text) {
            return paperworkOf(orStop(readRig(text.toUtf8(), catalog())).rig);
        };
        QString laidOut = QString::fromUtf8(contentsOf(quotePath(u"from-pdf.txt"_s)));
        QVERIFY(paperworkIn(laidOut).join(u'\n').contains(u"PRO 7975WX"));
        const QStringList expected = paperworkIn(laidOut);
        laidOut.replace(QRegularExpression(u" +(?=QUOT|Quote|Subtotal)"_s), u"\n"_s);
        QCOMPARE(paperworkIn(laidOut.replace(QRegularExpression(u" +"_s), u" "_s)), expected);

        for (const QString& name : {u"de-angebot.csv"_s, u"fr-devis.csv"_s}) {
            const QString csv = QString::fromUtf8(contentsOf(quotePath(name)));
            QCOMPARE(paperworkIn(QString(csv).replace(u';', u' ')), paperworkIn(csv));
            const QString cell = u"\n<td sdnum=\"1031;0;#,##0\">"_s;
            const QString table = QString(csv).replace(u'\n', u"<tr>;"_s).replace(u';', cell);
            QCOMPARE(paperworkIn(u"<html><table><tr><td>%1</table></html>"_s.arg(table)), paperworkIn(csv));
        }
    }

    void chargesCountOnce_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("sums");
        const auto row = [](const char* name, const QByteArray& list, const char* sums) {
            QTest::newRow(name) << list << QString::fromUtf8(sums);
        };
        const QByteArray typed = "GPU: RTX 3090 ($700)\n";
        const QByteArray table = "Part,Qty,Price,Note\nRTX 3090,1,$700,\nRyzen 9 5950X,1,$300,";
        row("typed", typed + "Shipping: $25\nTotal: $725", "Shipping 25, 725");
        row("a rate alone", typed + "Discount: 10 %\nVAT: 20 %", "Discount -70, Tax 126, 756");
        row("without a colon", typed + "Subtotal $700.00\nSales tax 8.25% $57.75\nTotal $757.75", "Tax 57.75, 757.75");
        row("no total after them", typed + "Subtotal: $700\nTax: $56", "Tax 56, 756");
        row("a rebate that the rows include",
            typed + "Total (before rebates): $720\nMail-in rebates: -$20\nTotal: $700", "700");
        row("savings beside real shipping", typed + "Total savings: $99\nShipping: $10\nTotal: $710",
            "Shipping 10, 710");
        row("in another currency", typed + "Shipping: 25 EUR", "700");
        row("a note about shipping", table + "free shipping", "1000");
        row("a part with such a word", table + "\nShipping bracket,1,$20,", "1020");
        row("a total in unknown words", table + "\nYhteensä,,$1000,", "1000");
        row("a discount on a line", "Part,Qty,Unit price,Discount\nRTX 3090,2,$700,10%", "1260");
        row("a discount that only the line's total shows",
            "Part,Qty,Unit price,Amount\nRTX 3090,2,$700,$1300\nTotal,,,$1300", "1300");
        row("a discount above the parts", typed + "Discount: $900", "Discount -700, 0");
    }

    void chargesCountOnce()
    {
        QFETCH(QByteArray, list);
        QFETCH(QString, sums);
        QCOMPARE(chargesOf(list), sums);
    }

    void aQuoteThatDoesNotAddUpIsRemarkedOn()
    {
        const QByteArray quote = contentsOf(quotePath(u"de-angebot.csv"_s)).replace("20.621,39", "20.671,39");
        QCOMPARE(orStop(readRig(quote, catalog()))
                     .remarks.filter(u"given as 20,671.39 EUR, but the rows add up to 20,621.39 EUR")
                     .size(),
                 1);
    }

    void aRateOfTaxFollowsEdits()
    {
        Rig rig = quoteFrom(u"de-angebot.csv"_s);
        rig.remove(rig.first(Kind::Card)->id);
        QCOMPARE(reviewOf(rig).bill.charges().back().sum, Money::of((17'328.90 - 6840) * 0.19, u"EUR"_s));
    }

    void aListKeepsItsLinksAndShops()
    {
        const Rig rig = rigFrom("Type|Item|Price\n:--|:--|:--\n**CPU** | [AMD Ryzen 9 "
                                "5950X](https://shop.example/cpu?a=1&b=2) | $299.99 @ Some Shop\n"
                                "**Video Card** | RTX 3090 | $700.00");
        QCOMPARE(rig.first(Kind::Cpu)->purchase.link, u"https://shop.example/cpu?a=1&b=2"_s);
        QCOMPARE(rig.first(Kind::Cpu)->purchase.vendor, u"Some Shop"_s);
        QVERIFY(rig.first(Kind::Card)->purchase == Purchase{});
    }

    void purchaseDetailsStayTextAndReadBack()
    {
        const QStringList texts =
            u"=1+1¦@SUM(A1)¦+49 89 1234¦<b>x</b>¦a|b¦a, \"b\"; c¦*a* _b_ `c` \\¦%1 &amp; %2¦00123¦1E5¦free shipping¦Total¦RTX 4090 x2¦$5 off¦see www.shop.example¦Tax: 5 %¦Größe 大¦¦"_s
                .split(u'¦');
        const QStringList links =
            u"https://shop.example/a_b?c=1&d=*2*#e javascript:alert(1) file:///etc/passwd =HYPERLINK(1) "_s.split(u' ');
        QRandomGenerator random(17);
        const auto any = [&](const QStringList& among) { return among[random.bounded(among.size())]; };
        for (int i = 0; i < 25 && !QTest::currentTestFailed(); ++i) {
            Rig rig = rigFrom("GPU: RTX 3090\nCPU: Ryzen 9 5950X ($300)\nMemory: 64 GB DDR4\nPSU: 850 W "
                              "(owned)\nOther: Desk ($99.99)");
            for (Item& item : rig.items)
                item.purchase = {any(texts), any(texts), any(links), any(texts)};
            const auto anySum = [&] {
                return random.bounded(2) ? std::optional(Money{random.bounded(1, 30'000)}) : std::nullopt;
            };
            rig.order = {.reference = any(texts), .discount = anySum(), .shipping = anySum(), .tax = anySum()};
            if (!rig.order.tax) {
                rig.order.taxPercent = random.bounded(1, 25'000) / 1000.0;
                rig.order.taxesShipping = random.bounded(2);
            }
            verifyPaperworkReadsBack(rig);
        }
    }

    void onlyWebAddressesBecomeLinks()
    {
        for (const char* text : {"javascript:alert(1)", "file:///etc/passwd", "shop.example", "https://",
                                 "ftp://shop.example", "https://shop.example@other.example/"})
            QCOMPARE(webLink(QString::fromUtf8(text)), QString());
        QCOMPARE(webLink(u" HTTPS://shop.example/a (b)|\"c\"\\"_s), u"https://shop.example/a%20%28b%29%7C%22c%22%5C"_s);

        Rig rig = rigFrom("GPU: RTX 3090\nCPU: Ryzen 9 5950X");
        rig.items[0].purchase = {.link = u"javascript:alert(1)"_s, .note = u"[x](https://note.example)"_s};
        rig.items[1].purchase.link = u"https://shop.example/?a=1&b=2"_s;
        const QByteArray markdown = exported(rig, ExportFormat::Markdown);
        QVERIFY(markdown.contains("[shop.example](https://shop.example/?a=1&b=2)"));
        QCOMPARE(markdown.count("://") - markdown.count("\\://"), 1);
        const QByteArray workbook = exported(rig, ExportFormat::Xlsx);
        const QByteArray targets = orStop(Archive(workbook).unpack(u"xl/worksheets/_rels/sheet1.xml.rels"_s));
        QCOMPARE(targets.count("Target="), 1);
        QVERIFY(targets.contains("https://shop.example/?a=1&amp;b=2"));
    }

    void aWorkbookWorksItsTaxAndTotalOut()
    {
        const QByteArray workbook = exported(quoteFrom(u"fr-devis.csv"_s), ExportFormat::Xlsx);
        const QByteArray sheet = orStop(Archive(workbook).unpack(u"xl/worksheets/sheet1.xml"_s));
        QVERIFY(sheet.contains("<f>ROUND(SUM(H5:H7)*D8,2)</f><v>1060.68</v>"));
        QVERIFY(sheet.contains("<f>SUM(H5:H8)</f><v>6364.1</v>"));
    }

    void aDamagedOrderIsRefused()
    {
        const QByteArray saved = writeRigFile(quoteFrom(u"de-angebot.csv"_s));
        for (const auto& [from, to] : {std::pair("\"tax_percent\": 19", "\"tax_percent\": 190"),
                                       {"\"cents\": 7900", "\"cents\": -7900"},
                                       {"\"quoted\"", "\"guessed\""},
                                       {"\"200-0815\"", "200"}})
            QVERIFY2(!readRigFile(QByteArray(saved).replace(from, to), catalog()), to);
    }

    void sumsAreWrittenAsTheLocaleHasThem()
    {
        const auto text = [](double amount, const char* currency, const char* locale) {
            return localText(Money::of(amount, QString::fromUtf8(currency)), QLocale(QString::fromUtf8(locale)))
                .simplified();
        };
        QCOMPARE(text(28'799.96, "USD", "C"), u"$28,799.96"_s);
        QCOMPARE(text(28'799.96, "EUR", "de_DE"), u"28.799,96 €"_s);
        QCOMPARE(text(1000, "USD", "en_CA"), u"USD 1,000.00"_s);
        QCOMPARE(text(-814'885, "JPY", "en_US"), u"−JPY 814,885"_s);
    }

    void aLineSaysWhatItsVersionMustHave()
    {
        const QString host =
            u"Motherboard: ProArt X670E-Creator\nCPU: Ryzen 9 7950X\nCase: Corsair 4000D Airflow\nPSU: 1200 W\nMemory: 64 GB\n"_s;
        const Rig rig = rigFrom(host + u"GPU: 2x RTX 3090"_s);
        const QString card = toCheckOf(rig, Kind::Card);
        const int thickest = QRegularExpression(uR"(^at most (\d+) mm thick)"_s).match(card).captured(1).toInt();
        QVERIFY2(thickest >= 40 && thickest <= 62, qPrintable(card)); // The second slot is three positions down.
        QVERIFY2(card.contains(u"360 mm long"), qPrintable(card));
        QVERIFY(toCheckOf(rig, Kind::Supply).startsWith(u"at least "));
        QCOMPARE(toCheckOf(rig, Kind::Memory), u"DDR5 modules"_s);
        QCOMPARE(toCheckOf(rigFrom(host + u"GPU: Gigabyte RTX 3090 Turbo"_s), Kind::Card), QString());
        QCOMPARE(toCheckOf(rigFrom(host + u"GPU: 2x RTX 3090 (owned)"_s), Kind::Card), QString());
    }

    void onlyAnExactPartHasTheCatalogsNumber()
    {
        const auto numberOf = [](const char* list) { return reviewOf(rigFrom(list)).bill.lines.front().partNumber(); };
        QCOMPARE(numberOf("CPU: Ryzen 9 7950X"), u"100-100000514WOF"_s);
        QCOMPARE(numberOf("CPU: Ryzen 9 7950X\n  Part number: V-17"), u"V-17"_s);
        QCOMPARE(numberOf("PSU: Corsair RM1000x (2024)"), u"CP-9020271"_s);
        QCOMPARE(numberOf("PSU: Corsair RM1000x"), QString());
        QCOMPARE(numberOf("GPU: RTX 4090"), QString());
    }

    void aQuotedPriceStandsBesideOursWithItsDate()
    {
        PriceBook prices;
        prices.mine[u"AMD EPYC 7443P"_s] = {Money::of(800), PriceKind::Mine, u"2026-12-24"_s};
        const Table table = pricesBesideOurs(reviewOf(quoteFrom(u"us-letterhead.csv"_s), prices).bill);
        const auto cpu =
            std::ranges::find(table.rows, u"NF-CPU-7443P"_s, [](const Table::Row& row) { return row.cells[1].text; });
        QVERIFY(cpu != table.rows.end());
        QStringList texts;
        std::ranges::transform(cpu->cells, std::back_inserter(texts), &Table::Cell::text);
        QCOMPARE(texts.mid(3).join(u'|'), u"$1,120.00|$800.00|+40 %|your price, as of 2026-12-24"_s);
    }

    void aSelfBuiltRigHasTheSameCardsAndTaxAndIsSound()
    {
        const Rig quote = quoteFrom(u"de-angebot.csv"_s);
        QVERIFY(!orStop(selfBuiltBeside(quote, catalog(), {})).saving); // No rate is set for euros.

        const PriceBook prices{.exchange = {.currency = u"EUR"_s, .perDollar = {{u"EUR"_s, 0.9}}}};
        const SelfBuilt own = orStop(selfBuiltBeside(quote, catalog(), prices));
        QCOMPARE(titleOf(own.rig), titleOf(quote));
        QCOMPARE(own.rig.order.taxPercent, 19);
        QCOMPARE(reviewOf(own.rig).report.count(Severity::Error), 0);
        QVERIFY(!own.rig.lacks(Kind::Board) && !own.rig.lacks(Kind::Supply) && !own.rig.lacks(Kind::Case));
        QCOMPARE(own.saving, (Money{1'724'990 - own.bill.subtotal.cents, u"EUR"_s}));
        QVERIFY(!selfBuiltBeside(rigFrom("GPU: Acme Zeta 9000"), catalog(), {}));
    }

    void aQuotedServerStaysOneAndIsSetBesideAnEmptyOne()
    {
        const Rig quote =
            rigFrom("Part number,Description,Qty,Unit price\n"
                    "S-1,\"Supermicro SYS-421GE-TNRT 4U server, 4x 2700W PSU\",1.0,$12000\n"
                    "C-1,Xeon Gold 6430,2,$2000\nM-1,64GB DDR5-5600 ECC RDIMM,16,$1000\nG-1,NVIDIA L40S,8,$8000\n"
                    "N-1,ConnectX-7 400Gb NDR single port,1,$1500\n,Shipping,,$500\n,Total,,$98000");
        QVERIFY(quote.hasBays() && quote.count(Kind::Network) == 1 && quote.count(Kind::Supply) == 4);
        QCOMPARE(reviewOf(quote).bill.total, Money::of(98'000));
        QCOMPARE(paperworkOf(quote).filter(u"S-1").size(), 1);
        verifyPaperworkReadsBack(quote);
        QCOMPARE(newerFactsFor(quote, catalog()).differences, QStringList());

        const SelfBuilt own = orStop(selfBuiltBeside(quote, catalog(), {}));
        QVERIFY(!own.rig.isOnFrame() && own.saving);
        QCOMPARE(own.rig.count(Kind::Card), 8);
        QCOMPARE(reviewOf(own.rig).report.count(Severity::Error), 0);
    }

    void aBoxHasNoSlotsOrCablesOnItsPapers()
    {
        Rig rig = rigFrom("Machine: DGX Spark");
        rig.workload = orStop(makeWorkload(catalog().find(Kind::Model, u"Qwen3-32B"_s), {{u"task"_s, u"generate"_s}}));
        const QByteArray markdown = exported(rig, ExportFormat::Markdown);
        QVERIFY(markdown.contains("**First token:** about") && markdown.contains("during this job"));
        QVERIFY(!markdown.contains("PCIe") && !markdown.contains("PSU"));
        QStringList headings;
        std::ranges::transform(requestFor(rig, reviewOf(rig), {}, QLocale::c()).tables, std::back_inserter(headings),
                               &Paper::Table::heading);
        QCOMPARE(headings.mid(0, 2), (QStringList{u"Parts list"_s, u"The command that starts the job"_s}));
        verifyPaperworkReadsBack(rig);
    }

    void nobodySignsForAnIncompleteTotal()
    {
        const auto totalOf = [](const char* list) {
            const Rig rig = rigFrom(list);
            return summaryOf(requestFor(rig, reviewOf(rig), {}, QLocale::c()), u"Total").front().text;
        };
        QCOMPARE(totalOf("GPU: RTX 3090 ($700)"), u"$700.00"_s);
        QCOMPARE(totalOf("GPU: RTX 3090 ($700)\nOther: Rack"), u"At least $700.00"_s);
        QCOMPARE(totalOf("GPU: Acme Zeta 9000"), u"Not known"_s);
    }

    void aQuoteIsShownInOnesOwnCurrencyAndOrderedInItsOwn()
    {
        const PriceBook euros{.exchange = {u"EUR"_s, {{u"EUR"_s, 0.8}}}};
        const Rig rig = rigFrom("GPU: 2x RTX 3090 ($700 each)\nShipping: $100");
        const Bill shown = reviewOf(rig, euros).bill;
        QCOMPARE(shown.total, Money::of(1200, u"EUR"_s));
        QVERIFY(caveatOf(shown).contains(u"converted from USD"));
        QCOMPARE(orStop(selfBuiltBeside(rig, catalog(), euros)).saving->currency, u"EUR"_s);

        const Review ordered = reviewToExport(rig, catalog(), euros);
        const Paper::Cell total = summaryOf(requestFor(rig, ordered, euros.exchange, QLocale::c()), u"Total");
        QCOMPARE(total[0].text, u"$1,500.00"_s);
        QVERIFY(total[1].text.contains(u"about €1,200"));
    }

    void aRequestCoversEveryWorkloadOfItsMix()
    {
        Rig chosen = rigFrom("GPU: 2x RTX 3090");
        chosen.workload = workloadFor("Qwen3-8B", "task=lora");
        chosen.mix = mixOf(*chosen.workload, {{workloadFor("ResNet-50"), 0.3}});
        Rig rig = orStop(readRigFile(writeRigFile(chosen)));
        QVERIFY(rig.mix == chosen.mix);

        const auto summary = [&](QStringView title) {
            return summaryOf(requestFor(rig, reviewOf(rig), {}, QLocale::c()), title);
        };
        QVERIFY(summary(u"Purpose").at(0).text.endsWith(u"70 % of the time"));
        QVERIFY(summary(u"Speed").at(2).text.startsWith(u"ResNet-50") &&
                summary(u"Speed").at(2).text.contains(u"images/s"));
        QCOMPARE(exported(rig, ExportFormat::Markdown).count("**Estimated speed:**"), 2);

        rig.workload = workloadFor("Qwen3-32B");
        QCOMPARE(summary(u"Purpose").size(), 1U);
    }

    void theCommandChecksAQuoteAndWritesTheOtherRig()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"own.rig"_s);
        const QJsonDocument json =
            runCli({u"quote"_s, quotePath(u"us-letterhead.csv"_s), u"--json"_s, u"--to"_s, path}).json();
        QCOMPARE(json[u"listed_total"].toDouble(), 13'614.09);
        QCOMPARE(json[u"discount"].toDouble(), 500);
        QCOMPARE(json[u"parts"][0][u"part_number"].toString(), u"NF-GPU-A6000"_s);
        QVERIFY(json[u"parts"][0][u"our_price"][u"date"].toString().startsWith(u"202"));
        QCOMPARE(runCli({u"check"_s, path, u"--json"_s}).json()[u"total_price"], json[u"self_built"][u"total_price"]);
        QVERIFY(runCli({u"quote"_s, quotePath(u"us-letterhead.csv"_s)}).out.contains(u"Quoted each"));
    }
};

QTEST_GUILESS_MAIN(TestQuotes)
#include "tst_quotes.moc"

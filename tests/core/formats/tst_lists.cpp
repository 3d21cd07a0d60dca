// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/export.h"
#include "core/formats/lists/document.h"
#include "core/formats/openrig.h"
#include "core/formats/partslist.h"
#include "core/formats/rows/row.h"
#include "core/formats/values/date.h"
#include "core/rig/bill.h"
#include "tests/support/archive.h"
#include "tests/support/files.h"
#include "tests/support/fixtures.h"

#include <QStringEncoder>
#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

namespace {

/// "2 GPU 700 USD, 1 CPU": each entry's count, kind and unit price. A card that was not recognised is a "GPU?".
QString digestOf(const QByteArray& bytes)
{
    const auto list = readPartsList(bytes, catalog());
    if (!list)
        return list.error();
    QStringList entries;
    for (const ListEntry& entry : list->entries) {
        const bool isLost = entry.part->kind() == Kind::Card && !entry.part->chip();
        entries << u"%1 %2%3"_s.arg(QString::number(entry.count), labelOf(entry.part->kind()),
                                    isLost ? u"?"_s : QString());
        if (entry.unitPrice)
            entries.last() +=
                u" %1 %2"_s.arg(QString::number(entry.unitPrice->amount(), 'g', 12), entry.unitPrice->currency);
    }
    return entries.join(u", ");
}

void addColumns()
{
    QTest::addColumn<QByteArray>("list");
    QTest::addColumn<QString>("expected");
}

void row(const char* name, const QByteArray& list, const char* expected)
{
    QTest::newRow(name) << list << QString::fromUtf8(expected);
}

void compareDigest()
{
    QFETCH(QByteArray, list);
    QFETCH(QString, expected);
    QCOMPARE(digestOf(list), expected);
}

QByteArray cell(const char* text)
{
    return R"(<c t="inlineStr"><is><t>)"_ba + text + "</t></is></c>";
}

} // namespace

class TestLists : public QObject {
    Q_OBJECT
private slots:
    void lines_data()
    {
        addColumns();
        row("count first", "GPU: 4x RTX 3090", "4 GPU");
        row("count last", "GPU: RTX 3090 x2 (used)", "2 GPU");
        row("count in brackets", "PSU: Corsair RM1000x (x2)", "2 PSU");
        row("counts beside names that look like counts",
            "GPU: Dual RTX 4070 by ASUS\nGPU: Inno3D RTX 4090 iChill X3 x2", "1 GPU, 2 GPU");
        row("count in words", "GPU: two RTX 3090\nCPU: Dual Xeon E5-2680 v4", "2 GPU, 2 CPU");
        row("count in the label", "GPUs (x3): RTX 3090", "3 GPU");
        row("models that look like counts",
            "GPU: ASUS Dual RTX 4070\nGPU: MSI RTX 3090 Ventus 3X\nGPU: Inno3D RTX 4090 X3\nCase: Thermaltake Core X9\n"
            "Storage: Samsung 990 Pro 2 TB PCIe 4.0 x4\nGPU 2: RTX 3060",
            "1 GPU, 1 GPU, 1 GPU, 1 Case, 1 Storage, 1 GPU");
        row("more models that look like counts",
            "GPU: Sapphire R9 280X 3 GB\nGPU: ASUS TUF Gaming X3 RX 5700 XT\n"
            "CPU: AMD Athlon X2 340\nStorage: 970 EVO 250GB PCIe Gen3. X4, NVMe",
            "1 GPU?, 1 GPU, 1 CPU, 1 Storage");
        row("names with Plus or a comma before their size",
            "Storage: Samsung 970 Evo Plus 500GB\nStorage: Samsung 990 Pro, 4TB\nPSU: Cooler Master XG850 Plus 850W",
            "1 Storage, 1 Storage, 1 PSU");
        row("plus between two sizes", "Storage: 2TB NVMe plus 8TB HDD\nPSU: Corsair RM1000x plus 750W",
            "1 Storage, 1 Storage, 1 PSU, 1 PSU");
        row("a shop's title that repeats the watts",
            "PSU: Lian Li SX 1200W ATX 3.1 & PCIE 5.1 Compliant - 140mm Fan - Full Modular (SX1200P.W)", "1 PSU");
        row("a bundle for each of two nodes", "Description,Qty,Price\nSYS-421GE-TNRT server with 4x 2700W PSU,2,$12000",
            "1 Machine 12000 USD, 4 PSU 0 USD");
        row("a case with a machine's word", "Case: Silverstone Precision PS15 Micro ATX Mid Tower", "1 Case");
        row("a price for each of two", "GPU: RTX 3090 $700 + RTX 4090 ($1,600)", "1 GPU 700 USD, 1 GPU 1600 USD");
        row("owned, without brackets", "GPU - RTX 3090 - already have\nCase: Fractal North, owned",
            "1 GPU 0 USD, 1 Case 0 USD");
        row("dots that lead to the prices",
            "1. EPYC 7532 + ASRock Rack ROMED8-2T ....... $899\n2. 4 x RTX 3090 ... $3,000",
            "1 CPU 899 USD, 1 Motherboard 0 USD, 4 GPU 750 USD");
        row("a machine for GPUs is none", "Description,Qty,Price\nAcme 4U GPU tower,1,$4150", "1 Machine 4150 USD");
        row("a line typed under nvidia-smi -q",
            "====NVSMI LOG====\n    Product Name : NVIDIA GeForce RTX 3090\n    Power Limit : 350.00 W\nPSU: 850 W",
            "1 GPU, 1 PSU");
        row("Windows-1252", "GPU: 4\xd7 RTX 3090", "4 GPU");
        row("Excel's plain CSV",
            "Pi\xe8"
            "ce;Quantit\xe9;Prix unitaire\r\nRTX 3090;2;650,00 \x80\r\n",
            "2 GPU 650 EUR");
        row("UTF-8 with one accent", "Gehäuse: Fractal Design Torrent", "1 Case");
        row("any currency of our own exports", "GPU: 1x RTX 3090  (8990.00 KZT each; your list)", "1 GPU 8990 KZT");
        row("the total in the first column",
            "Total,Unit price,Quantity,Part,Kind\n1400,700,2,RTX 3090,GPU\n1400,,,,Total", "2 GPU 700 USD");
        row("counts under an unknown title", "Article;Nombre;Prix\nRTX 3090;3;700", "3 GPU 700 USD");
        row("a price that was", "GPU: RTX 3090 (was $1499, paid $700)", "1 GPU 700 USD");
        row("an error in a quantity cell", "Part,Qty\nRTX 3090,#DIV/0!\nRTX 4090,2", "1 GPU, 2 GPU");
        row("what a cluster shares", "GPU: 2x RTX 3090\nOther: 100G switch\nQuantities cover: 2 nodes", "1 GPU");
        row("two kinds of card", "GPU: 2x RTX 3090 + 1x RTX 4090", "2 GPU, 1 GPU");
        row("memory in all", "GPU: 2x RTX 3090 (48GB total)\nGPU: 2x RTX 4090 (48 GB)", "2 GPU, 2 GPU");
        row("a bundle", "CPU + Motherboard: EPYC 7302 + H12SSL-i ($900)", "1 CPU 900 USD, 1 Motherboard 0 USD");
        row("no labels", "2x RTX 3090\nRyzen 5 7600\nASUS ProArt X670E-Creator\nCorsair RM1000x\n64GB DDR5",
            "2 GPU, 1 CPU, 1 Motherboard, 1 PSU, 1 Memory");
        row("bullets", "- **GPU** – [RTX 3090](https://example.com/a_(b)) – $700\n- Case fan: Arctic P12",
            "1 GPU 700 USD, 1 Other");
        row("headings", "## GPUs\n- RTX 3090\n  - Price: $700\n- 24 GB of memory\n- RTX 4090\n## Case\n- Unheard Of",
            "1 GPU 700 USD, 1 GPU, 1 Case");
        row("a title that names a card", "My 4x RTX 3090 build\nGPU: 4x RTX 3090", "4 GPU");
        row("each", "GPU: 2x RTX 3090 @ $700 = $1,400\nPSU: 2x 1000 W, $300 ($150 each)",
            "2 GPU 700 USD, 2 PSU 150 USD");
        row("euros after a number", "Case: Fractal Meshify 2 150 €\nGPU: RTX 4090 - 1 899,90 €",
            "1 Case 150 EUR, 1 GPU 1899.9 EUR");
        row("columns of spaces", "GPU    2x RTX 3090    $1400\nCooler Master NR200P", "2 GPU 700 USD, 1 Case");
        row("plurals and Supers", "GPU: 2x 3090s\nGPU: RTX 4070S", "2 GPU, 1 GPU");
        row("a drive with a card's number", "- Samsung 970 EVO 1TB\n- EPYC 7402 + H12SSL-i",
            "1 Storage, 1 CPU, 1 Motherboard");
        row("BBCode",
            "[url=https://au.pcpartpicker.com/list/x]PCPartPicker Part List[/url]\n"
            "[b]Video Card:[/b] [url=https://example.com]RTX 4090 24 GB Video Card[/url] (2-Way SLI)  ($2999.00 @ A)",
            "1 GPU 2999 AUD");
        row("rebates that the rows include",
            "CPU: Ryzen 9 5950X (£380.00 @ A)\nTotal (before mail-in rebates): £400.00\nMail-in rebates: "
            "-£20.00\nTotal: £380.00",
            "1 CPU 380 GBP");
        row("shipping", "GPU: RTX 3090 ($700)\nShipping: $25\nTotal: $725", "1 GPU 700 USD");
    }
    void lines() { compareDigest(); }

    void tables_data()
    {
        addColumns();
        row("a total shows that prices are sums", "Part|Qty|Price\n-|-|-\nRTX 3090|2|$1400\nTotal||$1400",
            "2 GPU 700 USD");
        row("a total shows that prices are of one", "Type|Item|Price\n-|-|-\nGPU|2x RTX 3090|$1400\n|Total|$2800",
            "2 GPU 1400 USD");
        row("row numbers", "|#|Item|\n|-|-|\n|1|RTX 3090|\n|2|RTX 4090|\n|3|RTX 5090|", "1 GPU, 1 GPU, 1 GPU");
        row("counts under #", "|Item|#|\n|-|-|\n|RTX 3090|4|\n|Ryzen 9 5950X|1|", "4 GPU, 1 CPU");
        row("no header", "| GPU | RTX 3090 | 700 € |\n|---|---|---|\n| CPU | Ryzen 9 5950X | 300 € |",
            "1 GPU 700 EUR, 1 CPU 300 EUR");
        row("kinds as rows",
            "|Parts|Cost (CAD)|\n|-|-|\n|CPU||\n|~~Ryzen 5 7600~~|200|\n|Acme CPU contact frame|20|\n|Core "
            "i7-12700K|300|",
            "1 Other 20 CAD, 1 CPU 300 CAD");
        row("a machine in a row", "|CPU|GPU|RAM|\n|-|-|-|\n|EPYC 7302|4x RTX 3090|128 GB|", "1 CPU, 4 GPU, 1 Memory");
        row("notes below", "|Type|Part|\n|-|-|\n|GPU|RTX 3090|\n\n- GPU: RTX 3090 for its memory", "1 GPU");
        row("HTML with spans",
            "<table><tr><th>Type<th>Item<th>Price<tr><td rowspan=2>GPU<td><a href=x>RTX 3090</a><td>&euro;700"
            "<tr><td>Tesla P40<td>&#8364;200</table>",
            "1 GPU 700 EUR, 1 GPU 200 EUR");
        row("a subtotal without its sum",
            "Kind,Part,Qty,Price,Currency\nGPU,RTX 3090,2,800,USD\nSubtotal,,,,USD\nPSU,Corsair RM1000x,1,150,USD",
            "2 GPU 800 USD, 1 PSU 150 USD");
        row("owned in words", "Part,Price\nRTX 3090,owned\nRTX 4090,TBD\nRTX 5090,$2000",
            "1 GPU 0 USD, 1 GPU, 1 GPU 2000 USD");
        row("owned in brackets", "GPU: RTX 3090 (already owned)", "1 GPU 0 USD");
        row("two modules, not a kit", "Memory: 32GB DDR4 dual rank x4 module x 2\nMemory: DDR4 16GB x 2",
            "2 Memory, 1 Memory");
        row("a summary before the parts",
            Archive::pack(
                {{u"xl/workbook.xml"_s, R"(<w><sheet name="Summary" id="1"/><sheet name="Parts" id="2"/></w>)"},
                 {u"xl/_rels/workbook.xml.rels"_s, R"(<r><R Id="1" Target="a.xml"/><R Id="2" Target="b.xml"/></r>)"},
                 {u"xl/a.xml"_s, "<row>" + cell("Budget") + cell("5000") + "</row>"},
                 {u"xl/b.xml"_s, "<row>" + cell("GPU") + cell("RTX 3090") + "</row>"}}),
            "1 GPU");
        row("none of it", "Part,Qty\nRTX 3090,0\nRTX 4090,1", "1 GPU");
        row("a workbook's currency and struck rows",
            workbookOf("<sheetData><row>" + cell("Part") + cell("Price") + "</row><row>" + cell("RTX 3090") +
                           R"(<c s="1"><v>1.299E3</v></c></row>)"
                           R"(<row><c s="2" t="s"><v>0</v></c><c><v>5</v></c></row></sheetData>)",
                       "<sst><si><t>RTX 4090</t></si></sst>",
                       R"(<s><numFmt numFmtId="164" formatCode="0.00 [$€-407]"/><font/><font><strike/></font>)"
                       R"(<cellXfs><xf/><xf numFmtId="164"/><xf fontId="1"/></cellXfs></s>)"),
            "1 GPU 1299 EUR");
        for (const auto& [format, expected] : {std::pair("[$¥-411]", "1 GPU 900 JPY"),
                                               {"[$¥-804]", "1 GPU 900 CNY"},
                                               {"[$$-en-CA]", "1 GPU 900 CAD"},
                                               {"[$$-C09]", "1 GPU 900 AUD"},
                                               {"[$$-409]", "1 GPU 900 USD"},
                                               {"[$$-411]", "1 GPU 900 USD"}}) {
            row(format,
                workbookOf("<sheetData><row>" + cell("Part") + cell("Price") + "</row><row>" + cell("RTX_x0020_3090") +
                               R"(<c s="1"><v>900</v></c></row></sheetData>)",
                           "<sst/>",
                           R"(<s><numFmt numFmtId="164" formatCode=")"_ba + format +
                               R"(0"/><cellXfs><xf/><xf numFmtId="164"/></cellXfs></s>)"),
                expected);
        }
    }
    void tables() { compareDigest(); }

    void aWorkbookMayCountItsDaysFrom1904()
    {
        const auto document = readDocument(
            Archive::pack({{u"xl/workbook.xml"_s, R"(<w><workbookPr date1904="1"/><sheet name="Prices" id="1"/></w>)"},
                           {u"xl/_rels/workbook.xml.rels"_s, R"(<R Id="1" Target="a.xml"/>)"},
                           {u"xl/styles.xml"_s, R"(<cellXfs><xf/><xf numFmtId="14"/></cellXfs>)"},
                           {u"xl/a.xml"_s, R"(<row><c><v>44877</v></c><c s="1"><v>44877</v></c></row>)"}}));
        const QStringList cells = document.value().rows.at(0).cells;
        QCOMPARE(cells[0], u"44877"_s);
        QCOMPARE(DateReader(cells).read(cells[1]).value(), u"2026-11-13"_s);
    }

    void aMonthMayBeNamed()
    {
        const DateReader dates({});
        for (const char* date : {"14 Dec 2026", "14-Dec-26", "December 14th, 2026", "Mon, 14 Dec 2026", "14. Dez. 2026",
                                 "14 décembre 2026", "14 de diciembre de 2026"})
            QCOMPARE(dates.read(QString::fromUtf8(date)).value_or(QString()), u"2026-12-14"_s);
        QCOMPARE(dates.read(u"Dec 2026"_s).value_or(QString()), u"2026-12"_s);
        QVERIFY(!dates.read(u"Dec 14"_s));
        QVERIFY(!dates.read(u"31 Feb 2026"_s));
    }

    void aReportedLimitStaysWithItsCard()
    {
        PartsList list = orStop(readPartsList("name, power.limit [W]\nRTX 3090, 280 W\nRTX 4090, 450 W", catalog()));
        QCOMPARE(orStop(buildRig(list, catalog())).first(Kind::Card)->powerLimit, Watts{280});
        list.entries.erase(list.entries.begin()); // As the window's review may.
        QVERIFY(!orStop(buildRig(list, catalog())).first(Kind::Card)->powerLimit);
    }

    void aCountrySurvivesAnExport()
    {
        const Rig rig = rigFrom("GPU: RTX 3090\nMains: Germany");
        for (const ExportFormat format :
             {ExportFormat::Csv, ExportFormat::Xlsx, ExportFormat::Markdown, ExportFormat::Text})
            QVERIFY(readRig(*exportRig(rig, review(rig, catalog(), {}), format), catalog()).value().rig.site ==
                    rig.site);
    }

    void oneSheetAsItIsSaved_data()
    {
        addColumns();
        const auto same = [](const char* name, const QByteArray& list) {
            row(name, list, "2 GPU 1299.5 EUR, 1 CPU 400 EUR");
        };
        const QByteArray clean = "Part,Quantity,Price (EUR)\nRTX 3090,2,1299.50\nRyzen 9 5950X,1,400\n";
        same("clean", clean);
        same("Windows", "\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n"));
        same("old Mac", QByteArray(clean).replace("\n", "\r"));
        same("UTF-16 with tabs", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                                     QString::fromUtf8(clean).replace(u',', u'\t')));
        same("capitals", clean.toUpper());
        same("a title and empty rows", "4x RTX 3090 build,,\n,,\n" + clean + ",,\n\n");
        same("German Excel", "sep=;\nAnzahl;Bezeichnung;Preis\n2;RTX 3090;1.299,50 €\n1;Ryzen 9 5950X;400,00 €\n");
        same("quoted thousands", "Price,Currency,Qty,Name\n\"1,299.50\",eur,2.0,RTX 3090\n400,eur,1,Ryzen 9 5950X\n");
        same("a row of units", "Part,Quantity,Price\n,pcs,EUR\nRTX 3090,2,1299.5\nRyzen 9 5950X,1,400\n");
        same("line totals too",
             "Part,Qty,Total,Each\nRTX 3090,2,€2599,€1299.50\nRyzen 9 5950X,1,€400,€400\nTotal,,€2999,\n");
    }
    void oneSheetAsItIsSaved() { compareDigest(); }

    void aCountryBringsItsTariff()
    {
        const Site site = rigFrom("GPU: RTX 3090\nMains: Germany").site;
        const Region& germany = *part(Kind::Region, "Germany")->as<Region>();
        QCOMPARE(site.country, u"Germany"_s);
        QCOMPARE(site.kwhPrice, germany.kwhPrice);
        QCOMPARE(site.circuits, std::vector{germany.circuits.front()});
        QCOMPARE(rigFrom("GPU: RTX 3090\nMains: 230 V 16 A").site.kwhPrice, Site{}.kwhPrice);
    }

    void nvidiaSmi()
    {
        QCOMPARE(digestOf("GPU 0: Tesla K80 (UUID: GPU-1)\nGPU 1: Tesla K80 (UUID: GPU-2)\nCPU: Ryzen 9 5950X"),
                 u"1 GPU, 1 CPU"_s);
        const Rig queried = rigFrom("name, power.draw [W], power.limit [W], memory.total [MiB]\n"
                                    "NVIDIA GeForce RTX 3060, 20.1 W, 140.00 W, 8192 MiB");
        QCOMPARE(queried.items.at(0).part->chip()->memory, Gigabytes{8});
        QCOMPARE(queried.items.at(0).powerLimit, Watts{140});
        // As spreadsheets save it, and with a value that the driver lacks.
        for (const char* saved :
             {"INDEX, NAME, POWER.LIMIT [W]\n0, RTX 3090, 280 W\n1, RTX 3090, [N/A]",
              "\"index\",\" name\",\" power.limit [W]\"\n\"0\",\" RTX 3090\",\" 280 W\"\n\"1\",\" RTX 3090\",\"\"",
              "index ; name ; power.limit [W]\n0,0; RTX 3090 ;280,00 W\n1,0;RTX 3090;"}) {
            const Rig rig = rigFrom(saved);
            QCOMPARE(rig.count(Kind::Card), 2);
            QCOMPARE(rig.items[0].powerLimit, Watts{280});
        }

        const Rig table = openRig(samplePath("nvidia-smi.txt"), catalog()).value().rig;
        QCOMPARE(table.count(Kind::Card), 2);
        QCOMPARE(table.items[0].part->chip()->name, u"RTX 2080 Ti"_s);
        QCOMPARE(table.items[0].powerLimit, std::nullopt);
        QCOMPARE(table.items[1].powerLimit, Watts{280});
    }

    void saysWhatItLeftOutOrAssumed_data()
    {
        addColumns();
        row("prose", "GPU: RTX 3090\n\nThanks for any advice!", "line 3: “Thanks for any advice!” was left out");
        row("struck out", "- GPU: RTX 3090\n- ~~RTX 4090~~", "line 2: “RTX 4090” was left out: it is struck out");
        row("a vague quantity", "Part,Qty\nRTX 3090,2-4\nFans,as needed", "line 2: the quantity “2-4” is taken as 2");
        row("no price", "Part,Price\nRTX 3090,#REF!\nRTX 4090,5", "line 2: “#REF!” is not a price");
        row("a comma in a number", "Part,Price\nRTX 3090,1,299\nRTX 4090,5",
            "line 2: it has more cells than the header");
        row("thousands or decimals", "Part;Price\nRTX 3090;1.299", "line 2: “1.299” is taken as $1,299");
        row("one or all", "GPU: 2x RTX 3090 $2000", "line 1: $2,000 is taken as the price of all 2");
        row("a range", "GPU: Tesla P40 $190-220", "line 1: its price is a range, of which $190");
        row("a wrong total", "GPU: RTX 3090 $700\nTotal: $900", "line 2: the total is given as $900");
        row("two currencies", "GPU: RTX 3090 $700\nCPU: Ryzen 9 5950X €300", "line 2: its price is in EUR");
        row("a width that may be a count", "GPU: RTX 3090 x4", "line 1: “x4” is taken as a count of 4");
        row("a count that may be a width", "GPU: RTX 4060 Ti 16GB x8", "line 1: “x8” is taken as its link");
        row("two counts", "Part,Qty\n2x RTX 3090,3", "line 2: its name says 2, but its quantity of 3");
        row("mains in words", "GPU: RTX 3090\nMains: the usual", "line 2: “Mains: the usual” was left out");
        row("a limit in words", "GPU: RTX 3090\nPower limit: undervolted",
            "line 2: “Power limit: undervolted” was left out");
        row("NVLink in doubt", "GPU: 2x RTX 3090\nNVLink: maybe", "line 2: “NVLink: maybe” was left out");
    }
    void saysWhatItLeftOutOrAssumed()
    {
        QFETCH(QByteArray, list);
        QFETCH(QString, expected);
        const QString remarks = readRig(list, catalog()).value().remarks.join(u'\n');
        QVERIFY2(remarks.contains(expected), qPrintable(remarks));
    }

    void refuses_data()
    {
        addColumns();
        row("nothing", "", "no parts");
        row("devices, but no parts", "Bus 001 Device 002: ID 046d:c52b Logitech Receiver\nBus 002: root hub",
            "no parts");
        row("an encoding that cannot be told", "GPU: RTX 3090 \x81\x8d\xff\x8f\x90", "save it as UTF-8");
        row("German that is taken for Greek",
            QStringEncoder("WINDOWS-1252")(uR"(Grafikkarte: 2x Gigabyte RTX 5090 Gaming OC – 2.399,00 € pro Stück
Prozessor: AMD Ryzen Threadripper 7960X – 1.349 €
Mainboard: ASUS Pro WS TRX50-SAGE WIFI – 829 €
Arbeitsspeicher: 4x 32 GB DDR5 RDIMM – 1.200 €
Netzteil: Seasonic Prime PX-2200 – 549 €
Gehäuse: Phanteks Enthoo Pro 2 – 159 €
Versand: 19,90 €
Summe: 8.903,90 €)"_s),
            "save it as UTF-8");
        row("mains out of range", "GPU: RTX 3090\nMains: 0 V 15 A", "line 2");
        row("a bad count", "Part,Qty\nRTX 3090,-1", "line 2: “-1” is not a count");
        row("half a card", "GPU: 1.5x RTX 3090", "is not a count");
        row("an open quotation", "Part,Qty\n\"RTX 3090,1\nRTX 4090,1", "line 2: a quotation mark");
        row("a cut table", "<table><tr><td>GPU<td>RTX 3090", "cut short");
        row("too many columns", "Part,Price" + QByteArray(",x").repeated(300) + "\nRTX 3090,700", "256 columns");
        row("a damaged workbook", workbookOf("<a/>").chopped(30), "damaged");
        row("nvidia-smi without names", "pcie.link.gen.max, pcie.link.width.max\n4, 16", "nvidia-smi -L");
        row("too many cards", "GPU: 33x RTX 3090", "at most 32 cards");
        row("too many lines", QByteArray(mostLines + 1, '\n'), "limit of 20000 lines");
        row("too many rows", QByteArray("- x\n").repeated(mostItems + 1), "at most 2000 rows");
        row("too long a line", QByteArray(longestCell + 1, 'x'), "at most 10000 characters");
        row("too deep", "{\"a\":" + QByteArray(5000, '['), "too deeply nested");
        row("too many circuits", "GPU: RTX 3090\nMains: 129x 120 V 15 A", "at most 128 circuits");
        row("a rig file in a code fence", "```\n" + contentsOf(samplePath("version1.rig")) + "```", "JSON is damaged");
        row("a number as text", contentsOf(samplePath("version1.rig")).replace("\"nodes\": 1", R"("nodes": "2")"),
            "“nodes”");
        row("a newer rig file", contentsOf(samplePath("version1.rig")).replace("\"version\": 1", "\"version\": 99"),
            "newer Rigwright");
    }
    void refuses()
    {
        QFETCH(QByteArray, list);
        QFETCH(QString, expected);
        const auto opened = readRig(list, catalog());
        QVERIFY(!opened);
        QVERIFY2(opened.error().contains(expected), qPrintable(opened.error()));
    }
};

QTEST_GUILESS_MAIN(TestLists)
#include "tst_lists.moc"

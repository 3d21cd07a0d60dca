// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/text.h"
#include "ui/common/numberbox.h"

#include <QTest>

using namespace rigwright;

class TestNumberBox : public QObject {
    Q_OBJECT
private slots:
    void eitherMarkIsReadInAnyLocale_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("decimals");
        QTest::addColumn<double>("inEnglish");
        QTest::addColumn<double>("inGerman");
        const auto row = [](const char* typed, int decimals, double inEnglish, std::optional<double> inGerman = {}) {
            QTest::addRow("%s to %d decimals", typed, decimals)
                << QString::fromUtf8(typed) << decimals << inEnglish << inGerman.value_or(inEnglish);
        };
        row("0,92", 4, 0.92);
        row("0.92", 4, 0.92);
        row("0,397", 3, 0.397);
        row(".175", 3, 0.175);
        row("1.350", 4, 1.35);
        row("1,350", 4, 1350, 1.35);
        row("9.000", 0, 9000);
        row("9,000", 0, 9000);
        row("12 500", 0, 12'500);
        row("1.299,50", 2, 1299.5);
        row("1,299.50", 2, 1299.5);
        row("$700", 2, 700);
        row("1234567", 0, 123'456); // The digit that would pass the limit is refused.
    }

    void eitherMarkIsReadInAnyLocale()
    {
        QFETCH(QString, typed);
        QFETCH(int, decimals);
        QFETCH(double, inEnglish);
        QFETCH(double, inGerman);
        for (const auto& [language, expected] : {std::pair(QLocale::English, inEnglish), {QLocale::German, inGerman}}) {
            ui::NumberBox box;
            box.setLocale(language);
            box.setDecimals(decimals);
            box.setMaximum(1'000'000);
            box.setSuffix(u" EUR"_s);
            box.selectAll();
            QTest::keyClicks(&box, typed);
            QTest::keyClick(&box, Qt::Key_Return);
            QCOMPARE(box.value(), expected);
            QCOMPARE(box.valueFromText(box.text()), expected);
        }
    }

    void stepsShowNoRoundingError()
    {
        ui::NumberBox box;
        box.setSingleStep(0.1);
        for (int i = 0; i < 3; ++i)
            QTest::keyClick(&box, Qt::Key_Up);
        QCOMPARE(box.text(), u"0.3");
    }
};

QTEST_MAIN(TestNumberBox)
#include "tst_numberbox.moc"

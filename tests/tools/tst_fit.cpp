// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/files.h"
#include "tests/support/estimates.h"
#include "tests/support/fixtures.h"
#include "tools/fit/measurements.h"
#include "tools/fit/priors.h"
#include "tools/fit/report.h"

#include <QTemporaryDir>
#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

namespace {

/// Fits to made-up rows in which each card generates at the given share of what its bandwidth allows.
std::pair<fit::Measurements, fit::FittedConstants> fitTo(std::initializer_list<std::pair<const char*, double>> shares)
{
    QString csv = u"source,engine,gpu,count,model,quant,phase,context,start_tokens,batch,tokens_per_s,flag\n"
                  "test,llama.cpp CUDA,RTX 3090,1,Llama 2 13B,Q8_0,generate,128,0,1,9999,outlier\n"
                  "test,llama.cpp CUDA,Abacus,1,Llama 2 13B,Q8_0,generate,128,0,1,1,\n"_s;
    for (const auto& [chip, share] : shares) {
        const double rate = share * gpus(chip).gpus[0].chip().bandwidth.value / 13.7;
        csv += u"owner of %1,llama.cpp CUDA,%1,1,Llama 2 13B,Q8_0,generate,128,0,1,%2,\n"_s.arg(QString::fromUtf8(chip))
                   .arg(rate);
    }
    const QTemporaryDir folder;
    if (!saveFile(folder.filePath(u"inference.csv"_s), csv.toUtf8()))
        qFatal("The sample cannot be written");
    const auto measurements = orStop(fit::readMeasurements(folder.path(), catalog()));
    return {measurements, fit::fitConstants(measurements.observations)};
}

} // namespace

class TestFit : public QObject {
    Q_OBJECT

private slots:
    void whatIsLearntCarriesOverToAnotherCard()
    {
        const auto [measurements, fitted] =
            fitTo({{"RTX 3090", 0.6}, {"RTX 4080", 0.6}, {"RTX A5000", 0.6}, {"RTX 5080", 0.6}});
        QCOMPARE(measurements.observations.size(), 4);
        QCOMPARE(measurements.unknownNames, QStringList{u"Abacus"_s});
        const auto result =
            estimate(gpus("RTX A6000"), workloadFor("Llama 2 13B", "precision=Q8_0 context=128"), fitted.calibration);
        VERIFY_NEAR(result->speed->value, 0.6 * 768 / 13.7, 0.05);
        QVERIFY(errorTable(measurements.observations, fitted).contains(u"| generate, one card | 4 | 4 |"));
    }

    void aSourceThatIsLeftOutDoesNotSeeItsOwnRows()
    {
        const auto errorsOfLast = [](double share) {
            const fit::FittedConstants fitted =
                fitTo({{"RTX 3090", 0.7}, {"RTX 4080", 0.7}, {"RX 7900 XTX", share}}).second;
            return std::pair(fitted.errors.back(), fitted.heldOutErrors.back());
        };
        const auto [fitted, heldOut] = errorsOfLast(0.6);
        QVERIFY(std::abs(fitted) < std::abs(heldOut));
        VERIFY_NEAR(errorsOfLast(0.5).second - heldOut, std::log(0.6 / 0.5), 0.02);
    }

    void everyConstantHasAPriorAndAFittedValue()
    {
        QCOMPARE(fit::priors().size(), constantCount);
        const QString text = Calibration::builtIn().toText();
        QFile file(QStringLiteral(SOURCE_DIR "/core/estimate/constants.txt"));
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        QCOMPARE(text, QString::fromUtf8(file.readAll()));
        for (std::size_t i = 0; i < constantCount; ++i)
            QCOMPARE(fit::priors()[i].constant, Constant(i));
    }

    void noConstantBelongsToACard()
    {
        for (const QString& scope : Calibration::builtIn().factors.keys())
            QVERIFY2(!catalog().find(Kind::Chip, scope) && !catalog().find(Kind::Card, scope), qPrintable(scope));
    }

    void faultyInputIsRefused()
    {
        QVERIFY(!Calibration::parse(u"unpack: -1"));
        QVERIFY(!Calibration::parse(u"luck: 1"));
        QVERIFY(!fit::readMeasurements(QTemporaryDir().path(), catalog()));
    }
};

QTEST_GUILESS_MAIN(TestFit)
#include "tst_fit.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/names/modelnames.h"
#include "tests/support/estimates.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

class TestModel : public QObject {
    Q_OBJECT

private slots:
    void shapesGiveThePublishedCounts_data()
    {
        QTest::addColumn<double>("billions");
        for (const auto& [name, billions] : {std::pair("Llama 3.1 8B", 8.030),
                                             {"Llama 3.2 3B", 3.213},
                                             {"Mixtral 8x7B", 46.70},
                                             {"Qwen3-30B-A3B", 30.53},
                                             {"Qwen3-Next-80B-A3B", 79.67},
                                             {"Gemma 3 27B", 27.01},
                                             {"DeepSeek-V3", 671.0},
                                             {"gpt-oss-120b", 116.8},
                                             {"Nemotron-3-Nano", 31.58},
                                             {"GPT-2 large", 0.774}})
            QTest::newRow(name) << billions;
    }
    void shapesGiveThePublishedCounts()
    {
        QFETCH(double, billions);
        VERIFY_NEAR(workloadFor(QTest::currentDataTag()).model->as<Model>()->parameters, billions * 1e9, 0.002);
    }

    void newerDesignsGiveThePublishedTotalAndActiveCounts_data()
    {
        QTest::addColumn<double>("billions");
        QTest::addColumn<double>("active");
        // Makers round these, and some count a vision tower or a draft layer too.
        for (const auto& [name, billions, active] : {std::tuple("Granite 4.2 8B", 8.79, 8.79),
                                                     {"Granite 4.2 30B", 29.28, 29.28},
                                                     {"Gemma 4 E2B", 4.65, 2.3},
                                                     {"Gemma 4 E4B", 7.5, 4.5},
                                                     {"Gemma 4 12B", 12, 12},
                                                     {"Qwen3.8-27B", 27, 27},
                                                     {"Muse Glimmer 30B", 27.85, 27.85},
                                                     {"Nanbeige4.3-33B", 33.1, 33.1},
                                                     {"Nemotron 3.5 Lightning", 31.6, 3.2},
                                                     {"Nemotron 3.5 Bolt", 74, 9},
                                                     {"Nemotron-3-Super", 120, 12},
                                                     {"Nemotron 3.5 Super", 120, 12},
                                                     {"Mistral Small 4", 119, 6.5},
                                                     {"Mistral Medium 3.5", 128, 128},
                                                     {"Qwen3.8-Flash-Next", 176, 6},
                                                     {"MiniMax-M2.7", 230, 10},
                                                     {"Inkling-Small", 266, 12},
                                                     {"DeepSeek-V4-Flash", 284, 13},
                                                     {"Hy3", 295, 21},
                                                     {"MiMo-V2.6-Flash", 309, 15},
                                                     {"GLM-5.3-Flash", 320, 18},
                                                     {"MiniMax-M3.1-Flash", 428, 23},
                                                     {"Beam 1.0", 501, 23},
                                                     {"DeepSeek-V3.2", 671, 37},
                                                     {"GLM-5.3", 753, 40},
                                                     {"DeepSeek-V4.1-Flash", 763, 16},
                                                     {"Muse Spark Open", 816, 42},
                                                     {"Kimi K2.6", 1000, 32},
                                                     {"MiMo-V2.6-Pro", 1020, 42},
                                                     {"Mistral Large 4", 1050, 52},
                                                     {"DeepSeek-V4-Pro", 1600, 49},
                                                     {"Kimi K3", 2800, 104},
                                                     {"Kimi K3.1 Pro", 2800, 104}})
            QTest::newRow(name) << billions << active;
    }
    void newerDesignsGiveThePublishedTotalAndActiveCounts()
    {
        QFETCH(double, billions);
        QFETCH(double, active);
        const Model& model = *workloadFor(QTest::currentDataTag()).model->as<Model>();
        VERIFY_NEAR(model.parameters, billions * 1e9, 0.03);
        VERIFY_NEAR(model.activeParameters(), active * 1e9, 0.12);
    }

    void sharedAndCompressedCachesAreSmall()
    {
        const auto numbersAToken = [](const char* name) {
            constexpr double tokens = 1e6;
            double numbers = 0;
            for (const AttentionLayers& layers : workloadFor(name).model->as<Model>()->decoder->attention)
                numbers += layers.cacheWidth * layers.kept(tokens);
            return numbers / tokens;
        };
        VERIFY_NEAR(numbersAToken("DeepSeek-V3.2"), 61 * (576 + 128), 0.001);
        VERIFY_NEAR(numbersAToken("DeepSeek-V4-Flash"), 21 * (512 + 128) / 4.0 + 20 * 512 / 128.0, 0.001);
        VERIFY_NEAR(numbersAToken("DeepSeek-V4.1-Flash"), 2.5 * (512 + 128), 0.01);
        VERIFY_NEAR(numbersAToken("Gemma 4 E2B"), 3 * 2 * 512, 0.01);
        QCOMPARE(workloadFor("GLM-5.3").model->as<Model>()->decoder->attention[0].seen(100'000), 2048);
    }

    void aModelKnownOnlyByItsCountsIsLikeTheRealOne()
    {
        for (const PartRef& each : catalog().all(Kind::Model)) {
            const Model& real = *each->as<Model>();
            if (!real.decoder || real.decoder->tableParameters > 0)
                continue;
            Sheet sheet{Kind::Model, each->name(), {{u"billion-parameters"_s, QString::number(real.parameters / 1e9)}}};
            if (real.hasExperts())
                sheet.set(u"billion-active"_s, QString::number(real.activeParameters() / 1e9));
            const PartRef guessed = orStop(makePart(sheet));
            const Model& model = *guessed->as<Model>();
            VERIFY_NEAR(model.parameters, real.parameters, 1e-5);
            VERIFY_NEAR(model.operations, real.operations, real.parameters > 5e9 ? 0.1 : 0.25);
            QCOMPARE(model.hasExperts(), real.hasExperts());
        }
    }

    void sizesThatContradictEachOtherAreRefused()
    {
        for (const auto& [facts, named] : {std::pair(u"billion-parameters: 0", u"billion-parameters"),
                                           {u"billion-parameters: 8e9", u"billion-parameters"},
                                           {u"billion-parameters: 8\nbillion-active: 9", u"billion-active"},
                                           {u"billion-parameters: 8\nlayers: 30\nfull-layers: 31", u"full-layers"},
                                           {u"billion-parameters: 8\nheads: 4\nkv-heads: 8", u"kv-heads"},
                                           {u"billion-parameters: 1\nlayers: 80\nwidth: 8192", u"attention"}}) {
            const auto made = makePart({Kind::Model, u"Mine"_s, orStop(parseFacts(facts))});
            QVERIFY2(!made && made.error().contains(QStringView(named)), qPrintable(QString::fromUtf16(facts)));
        }
    }

    void matricesOfOddWidthsAreCounted()
    {
        const Decoder& dense = *workloadFor("Qwen2.5-72B").model->as<Model>()->decoder;
        QCOMPARE(dense.commonMatrices.down, 80.0 * 29568 * 8192);
        QCOMPARE(dense.commonMatrices.odd, dense.commonMatrices.down);
        const Experts& experts = workloadFor("gpt-oss-20b").model->as<Model>()->decoder->experts;
        QCOMPARE(experts.matrices.odd, experts.parameters);
        QCOMPARE(experts.matrices.oddDown, experts.parameters / 3);
    }

    void aModelDoesNotInheritAnothersRelease()
    {
        QSet<QString> repositories;
        for (const PartRef& each : catalog().all(Kind::Model)) {
            const Model& model = *each->as<Model>();
            QCOMPARE(model.architecture.isEmpty(), !model.decoder);
            QCOMPARE(model.pipeline.has_value(), model.family == ModelFamily::Diffusion);
            QVERIFY2(!repositories.contains(model.repository), qPrintable(each->name()));
            if (!model.repository.isEmpty())
                repositories << model.repository;
        }
        QVERIFY(!workloadFor("Qwen3-Coder-Next").model->as<Model>()->score);
        QCOMPARE(workloadFor("Qwen3-Next-80B").model->as<Model>()->score->date, QDate(2026, 11, 19));
    }

    void aModelIsFoundByItsRepository()
    {
        for (const PartRef& each : catalog().all(Kind::Model)) {
            if (const QString name = each->as<Model>()->repository; !name.isEmpty())
                QVERIFY2(findModel(catalog(), name).value_or(nullptr) == each, qPrintable(name));
        }
    }

    void everySizeAgreesWithItsName()
    {
        static const QRegularExpression size(uR"([- ](\d+(?:\.\d+)?)B(?:-A(\d+)B)?\b)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
        int checked = 0;
        for (const PartRef& each : catalog().all(Kind::Model)) {
            const auto match = size.match(each->name());
            if (!match.hasMatch())
                continue;
            ++checked;
            const Model& model = *each->as<Model>();
            const double named = match.captured(1).toDouble();
            QVERIFY2(std::abs(model.parameters / 1e9 - named) < 0.7 + 0.06 * named, qPrintable(each->name()));
            if (const double active = match.captured(2).toDouble(); active > 0)
                QVERIFY2(std::abs(model.activeParameters() / 1e9 - active) < 0.2 * active, qPrintable(each->name()));
        }
        QVERIFY(checked >= 40);
    }

    void namesAreMatchedLoosely()
    {
        for (const auto& [typed, meant] : {std::pair("llama 3 70b", "Llama 3 70B"),
                                           {"llama3.3:70b", "Llama 3.3 70B"},
                                           {"meta-llama/Meta-Llama-3.1-8B-Instruct", "Llama 3.1 8B"},
                                           {"Qwen 2.5 1.5B", "Qwen2.5-1.5B"},
                                           {"qwen 7b", "Qwen-7B"},
                                           {"gemma-3-12b-it", "Gemma 3 12B"},
                                           {"resnet50", "ResNet-50"},
                                           {"8B Llama 3.1", "Llama 3.1 8B"}})
            QCOMPARE(workloadFor(typed).model->name(), QString::fromUtf8(meant));
    }

    void aNameThatIsNotKnownIsNeverGuessed()
    {
        for (const auto* typed : {u"Llama 3.2 8B", u"Llama", u"Qwen3-9B", u"Llama 3 1B", u"Gemma 31B", u"Qwen 27B",
                                  u"Qwen2.5-5B", u"", u"instruct"})
            QVERIFY2(!findModel(catalog(), QString::fromUtf16(typed)), qPrintable(QString::fromUtf16(typed)));
        QVERIFY(findModel(catalog(), u"Mixtral 9x9B"_s).error().contains(u"Mixtral 8x7B"));
        QVERIFY(findModel(catalog(), u"235"_s).error().contains(u"Qwen3-235B-A22B"));
    }

    void aCountOfParametersIsShort()
    {
        for (const auto& [count, text] :
             {std::pair(5500.0, u"5,500"), {25.6e6, u"26M"}, {8.03e9, u"8B"}, {5.13e9, u"5.1B"}, {1.05e12, u"1.1T"}})
            QCOMPARE(formatParameters(count), QStringView(text));
    }

    void aDenseNetworkIsItsLayerSizes()
    {
        QCOMPARE(workloadFor("100x50x10").model->as<Model>()->parameters, 5500);
        for (const auto* sizes : {u"9000", u"10x0", u"10x-5", u"10x99999999999"})
            QVERIFY(!findModel(catalog(), QString::fromUtf16(sizes)));
    }

    void aFaultySheetNamesItsFault()
    {
        const auto faultWith = [](const QString& key, const QString& value) {
            Sheet sheet = part(Kind::Model, "Llama 3 8B")->sheet;
            sheet.set(key, value);
            const auto made = makePart(sheet);
            return made ? QString() : made.error();
        };
        QVERIFY(faultWith(u"layers"_s, u"0"_s).contains(u"layers is 0"));
        QVERIFY(faultWith(u"kv-heads"_s, u"33"_s).contains(u"kv-heads"));
        QVERIFY(faultWith(u"sliding"_s, u"layers=33 window=8"_s).contains(u"layers"));
        QVERIFY(faultWith(u"experts"_s, u"count=4 active=5 width=8"_s).contains(u"active"));
        QVERIFY(faultWith(u"repository"_s, u"--x/y; z"_s).contains(u"repository"));
        QVERIFY(faultWith(u"score"_s, u"rating=1400 date=soon"_s).contains(u"date"));
    }
};

QTEST_GUILESS_MAIN(TestModel)
#include "tst_model.moc"

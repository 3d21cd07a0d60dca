// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/cost/wholerun.h"
#include "core/estimate/capacity.h"
#include "core/estimate/working.h"
#include "tests/support/estimates.h"
#include "tests/support/fixtures.h"

#include <QRandomGenerator>
#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

class TestEstimate : public QObject {
    Q_OBJECT

private slots:
    void anA100GainsLessOverAV100ThanItsArithmeticPromises()
    {
        const Machine a100 = gpus("A100 SXM 40GB");
        const Machine v100 = gpus("Tesla V100 SXM2 32GB");
        VERIFY_NEAR(a100.gpus[0].chip().bandwidth / v100.gpus[0].chip().bandwidth, 1.73, 0.003);
        const Workload convolutions = workloadFor("ResNet-101", "task=train batch=128");
        const Workload transformer = workloadFor("BERT base", "task=train batch=64");
        VERIFY_BETWEEN(rateOf(a100, convolutions) / rateOf(v100, convolutions), 1.4, 2.2);
        VERIFY_BETWEEN(rateOf(a100, transformer) / rateOf(v100, transformer), 1.6, 2.3);
    }

    void anRtx4090IsAThirdOfAnH100AtEightBits()
    {
        const Workload workload = workloadFor("BERT large", "task=infer precision=fp8 batch=128");
        VERIFY_NEAR(rateOf(gpus("RTX 4090"), workload) / rateOf(gpus("H100 SXM"), workload), 0.33, 0.2);
    }

    void oldCardsKeepTheirOrder()
    {
        const Workload workload = workloadFor("AlexNet", "task=train precision=fp32 batch=64");
        const auto relative = [&](const char* chip) {
            return rateOf(gpus(chip), workload) / rateOf(gpus("GTX 980 Ti"), workload);
        };
        VERIFY_NEAR(relative("GTX 980"), 0.66, 0.2);
        VERIFY_NEAR(relative("GTX 970"), 0.6, 0.2);
        VERIFY_NEAR(relative("GTX 960"), 0.33, 0.2);
    }

    void tensorCoresReachAThirdToAHalfOfTheirPeak()
    {
        const Estimate result =
            estimateOf(gpus("A100 SXM 80GB"), workloadFor("MPT-3B", "task=train batch=2 checkpointing=off"));
        VERIFY_BETWEEN(result.speed->value * 3 * result.job.model().operations / 312e12, 0.33, 0.55);
    }

    void aLargeCacheSpeedsUpWhatFitsInIt()
    {
        const auto withCache = [](const char* megabytes) {
            Sheet sheet = part(Kind::Chip, "RTX 4090")->sheet;
            sheet.set(u"l2-mb"_s, QString::fromUtf8(megabytes));
            const Machine machine = orStop(machineOf(orStop(makePart(sheet))));
            return estimateOf(machine, workloadFor("ResNet-50", "task=infer batch=64")).pace.step[Bound::Bandwidth];
        };
        VERIFY_BETWEEN(withCache("6") / withCache("72"), 1.5, 2);
    }

    void aDenseNetworkNeedsThreeCopiesOfWeightsAndUnits()
    {
        Machine machine = gpus("RTX 3060 12GB");
        machine.gpus[0].reserved = {10.5};
        const Estimate result = estimateOf(machine, workloadFor("9000x4000x4000x32", "task=train batch=128"));
        VERIFY_BETWEEN((result.cards[0].needed() - result.cards[0].overhead).value, 0.605, 0.615);
        QVERIFY(result.fits());
    }

    void sixteenBitTrainingDoesNotHalveMemory()
    {
        const auto needed = [](const char* settings) {
            return estimateOf(gpus("A100 SXM 80GB"), workloadFor("BERT large", settings)).totalMemory();
        };
        VERIFY_BETWEEN(needed("precision=fp32 batch=8") / needed("precision=fp16 batch=8"), 1.25, 1.75);
    }

    void fileSizes_data()
    {
        QTest::addColumn<QByteArray>("model");
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<double>("gibibytes");
        const auto row = [](const char* model, const char* settings, double size) {
            QTest::addRow("%s %s", model, settings) << QByteArray(model) << QByteArray(settings) << size;
        };
        row("Llama 3.1 8B", "precision=Q4_K_M", 4.58);
        row("Llama 2 7B", "precision=Q4_0", 3.56);
        row("Gemma 3 27B", "precision=bf16", 50.3);
        row("gpt-oss-20b", "", 11.27);
        row("Qwen2.5-32B", "precision=AWQ", 18);
    }
    void fileSizes()
    {
        QFETCH(QByteArray, model);
        QFETCH(QByteArray, settings);
        QFETCH(double, gibibytes);
        const Workload workload = workloadFor(model.constData(), settings.constData());
        VERIFY_NEAR(estimateOf(gpus("H100 SXM"), workload).weightsFile().value, gibibytes, 0.02);
    }

    void windowsAndLatentsShrinkTheCache()
    {
        const auto bytes = [](const char* model, int tokens) {
            return cacheBytes({.part = workloadFor(model).model}, tokens);
        };
        QCOMPARE(bytes("gpt-oss-20b", 10'000), 12.0 * (10'000 + 128) * 2 * 8 * 64 * 2);
        QCOMPARE(bytes("DeepSeek-V3", 1000), 61.0 * 1000 * (512 + 64) * 2);
        QCOMPARE(bytes("Qwen3.6-27B", 1001) - bytes("Qwen3.6-27B", 1000), 16.0 * 2 * 4 * 256 * 2);
    }

    void aMissingFormatFallsBackAndSaysSo()
    {
        const Machine ampere = gpus("RTX 3090");
        const Estimate fp8 = estimateOf(ampere, workloadFor("Qwen3-8B", "precision=fp8"));
        QVERIFY(caveatsOf(fp8).contains(u"no fast FP8, so the arithmetic falls back to FP16"));
        QVERIFY(fp8.cards[0].weights < Gigabytes{9});
        QVERIFY(
            !caveatsOf(estimateOf(gpus("RTX 4090"), workloadFor("Qwen3-8B", "precision=fp8"))).contains(u"falls back"));

        const Machine turing = gpus("RTX 2080 Ti");
        QCOMPARE(rateOf(turing, workloadFor("ResNet-50", "precision=tf32")),
                 rateOf(turing, workloadFor("ResNet-50", "precision=fp32")));
        QVERIFY(caveatsOf(estimateOf(gpus("GTX 1080 Ti"), workloadFor("ResNet-50"))).contains(u"falls back to FP32"));
    }

    void whatIsNotMeasuredHasAWiderRange()
    {
        const auto width = [](const Estimate& result) { return result.speed->high / result.speed->low; };
        const Estimate measured = estimateOf(gpus("RTX 3090"), workloadFor("ResNet-50"));
        QVERIFY(measured.caveats.empty());
        for (const Estimate& other : {estimateOf(gpus("RX 7900 XTX"), workloadFor("ResNet-50")),
                                      estimateOf(gpus("RTX 3090"), workloadFor("AlexNet"))}) {
            QVERIFY(width(other) > 1.2 * width(measured));
            QVERIFY(caveatsOf(other).contains(u"No measurement"));
        }
    }

    void aPowerLimitCostsLittleAtFirst()
    {
        const auto kept = [](double watts, const char* model, int count = 1) {
            Machine limited = gpus("RTX 3090", count);
            for (Gpu& gpu : limited.gpus)
                gpu.powerLimit = Watts{watts};
            return rateOf(limited, workloadFor(model)) / rateOf(gpus("RTX 3090", count), workloadFor(model));
        };
        QCOMPARE(kept(350, "ResNet-50"), 1);
        VERIFY_BETWEEN(kept(280, "ResNet-50"), 0.92, 0.97);
        VERIFY_BETWEEN(kept(200, "ResNet-50"), 0.55, 0.75);
        // Cards that take turns are idle most of the time.
        QVERIFY(kept(230, "Qwen3-32B", 4) > 0.95 && kept(230, "Qwen3-32B") < 0.85);
    }

    void throttlingSlowsTheJobAndWidensItsRange()
    {
        Machine hot = gpus("RTX 3090");
        const Speed cool = *estimateOf(hot, workloadFor("ResNet-50")).speed;
        hot.gpus[0].throttling = {0.1, 0.3};
        const Speed throttled = *estimateOf(hot, workloadFor("ResNet-50")).speed;
        VERIFY_NEAR(throttled.value / cool.value, 0.8, 0.001);
        QVERIFY(throttled.high / throttled.low > cool.high / cool.low);
    }

    void loadingDataCanSetThePace()
    {
        Machine machine = gpus("RTX 4090", 4);
        const Workload workload = workloadFor("ResNet-50");
        machine.host.cores = 4;
        QCOMPARE(estimateOf(machine, workload).bottleneck(), Bound::Cpu);
        machine.host.driveRate = GigabytesPerSecond{0.11};
        QCOMPARE(estimateOf(machine, workload).bottleneck(), Bound::Drive);
        QCOMPARE(rateOf(machine, workload), 1000.0);
    }

    void servingSharesTheReadingOfWeights()
    {
        const Machine machine = gpus("RTX 4090");
        const double gain = rateOf(machine, workloadFor("Qwen3-8B", "precision=AWQ batch=16 context=512")) /
                            rateOf(machine, workloadFor("Qwen3-8B", "precision=AWQ batch=1 context=512"));
        VERIFY_BETWEEN(gain, 8, 16);
    }

    void openChoicesGiveWayUntilTheJobFits()
    {
        QCOMPARE(estimateOf(gpus("A100 SXM 80GB", 4), workloadFor("Llama 3 8B", "task=train")).job.split,
                 Split::Sharded);
        QCOMPARE(estimateOf(gpus("A100 SXM 80GB", 4), workloadFor("Llama 3 8B", "task=lora")).job.split, Split::Data);
        const Estimate halved = estimateOf(gpus("RTX 3070"), workloadFor("BERT large"));
        QVERIFY(halved.fits() && halved.job.batch < 16);
        QVERIFY(!estimateOf(gpus("RTX 3070"), workloadFor("BERT large", "batch=16")).fits());
    }

    void theLargestSizesAreTheLastThatFit()
    {
        const Machine machine = gpus("RTX 3060 12GB");
        const Workload workload = workloadFor("Llama 3.1 8B");
        for (const auto& [setting, largest] : {std::pair(&Workload::context, largestContext(machine, workload)),
                                               std::pair(&Workload::batch, largestBatch(machine, workload))}) {
            Workload trial = pinned(workload, estimateOf(machine, workload).job);
            QVERIFY(largest);
            trial.*setting = largest;
            QVERIFY(estimateOf(machine, trial).fits());
            trial.*setting = *largest + 1;
            QVERIFY(!estimateOf(machine, trial).fits());
        }
        QCOMPARE(largestContext(machine, workloadFor("Llama 3 8B")), 8192);
        QCOMPARE(largestContext(machine, workloadFor("Llama 3 70B")), std::nullopt);
    }

    void everyWayToFitFits()
    {
        const Machine machine = gpus("RTX 3090");
        const auto titles = [&](const Workload& workload) {
            QStringList found;
            for (const WayToFit& way : waysToFit(machine, workload))
                found << (estimateOf(withGpuCount(machine, 1 + way.addedGpus), way.workload).fits() ? way.title
                                                                                                    : u"wrong"_s);
            return found.join(u"; ");
        };
        QCOMPARE(titles(workloadFor("Qwen3-8B")), QString());
        QCOMPARE(titles(workloadFor("Qwen3-32B", "precision=Q8_0")),
                 u"Use Q5_K_M; Offload to system memory; Add 1× RTX 3090"_s);
        QVERIFY(titles(workloadFor("Qwen3-32B", "context=32768")).contains(u"Shorten the context"));
        const QString training = titles(workloadFor("Llama 3.2 1B", "task=train checkpointing=off"));
        QVERIFY2(training.contains(u"checkpointing") && training.contains(u"LoRA") && !training.contains(u"wrong"),
                 qPrintable(training));
    }

    void aWholeRunHasATimeAndACost()
    {
        const Workload workload = workloadFor("Llama 3.1 8B", "task=lora total=1.5B");
        QCOMPARE(workload.total, 1.5e9);
        QVERIFY(orStop(makeWorkload(workload.model, settingsOf(workload))) == workload);
        QCOMPARE(orStop(makeWorkload(workload.model, {{u"total"_s, u"200 million tokens"_s}})).total, 2e8);
        for (const auto* wrong : {u"lots", u"0", u"-5", u"1,5M", u"9999T"})
            QVERIFY(!makeWorkload(workload.model, {{u"total"_s, QString::fromUtf16(wrong)}}));

        const Estimate result = estimateOf(gpus("H100 SXM"), workload);
        const auto run = wholeRunOf(workload, result, Site(), Exchange());
        QVERIFY(run && run->text().contains(u"1.5B tokens"));
        QCOMPARE(run->seconds * result.speed->value, 1.5e9);
        QCOMPARE(run->kwh, run->seconds / 3600 * result.wallDraw.value / 1000);
        VERIFY_NEAR(run->electricity->amount(), run->kwh * Site().kwhPrice.amount, 0.01);

        // Replies also wait for their prompts, as they do in the cost of work.
        const Workload chat = workloadFor("Llama 3.1 8B", "prompt=32768 total=1M");
        const Estimate chatting = estimateOf(gpus("RTX 3090"), chat);
        QCOMPARE(wholeRunOf(chat, chatting, Site(), Exchange())->seconds,
                 1e6 / chatting.job.tokens * chatting.requestSeconds());
    }

    void offloadIsSlowButLessSoWithExperts()
    {
        Machine machine = gpus("RTX 3090");
        const Estimate dense = estimateOf(machine, workloadFor("Llama 3 70B", "offload=on"));
        QCOMPARE(dense.bottleneck(), Bound::Offload);
        VERIFY_BETWEEN(dense.speed->value, 1, 4);
        QVERIFY(rateOf(machine, workloadFor("gpt-oss-120b", "offload=on")) > 5 * dense.speed->value);
        machine.host.memory = Gigabytes{16};
        QCOMPARE(estimateOf(machine, workloadFor("Llama 3 70B", "offload=on")).shortage, Shortage::HostMemory);
    }

    void aCardWithSlowMemorySlowsPastItsFastPart()
    {
        const Machine machine = gpus("GTX 970");
        Machine filled = machine;
        filled.gpus[0].reserved = {1.9};
        const Workload workload = workloadFor("ResNet-50", "precision=fp32 batch=10");
        QVERIFY(rateOf(filled, workload) < 0.9 * rateOf(machine, workload));
        QVERIFY(caveatsOf(estimateOf(filled, workload)).contains(u"3.5 GB"));
    }

    void whatNoSoftwareRunsIsRefused()
    {
        const Machine machine = gpus("RTX 4090", 2);
        for (const auto& [model, settings] : {std::pair("Qwen3-8B", "precision=Q4_0 engine=vllm"),
                                              {"Qwen3-8B", "precision=AWQ engine=llama.cpp"},
                                              {"Qwen3-8B", "task=train precision=nf4"},
                                              {"Qwen3-8B", "task=lora engine=vllm"},
                                              {"Qwen3-8B", "split=sharded"},
                                              {"Qwen3-8B", "context=10 tokens=11"},
                                              {"ResNet-50", "task=generate"},
                                              {"ResNet-50", "split=tensor"}})
            QVERIFY2(!estimate(machine, workloadFor(model, settings)), settings);
        QVERIFY(!estimate(Machine{}, workloadFor("Qwen3-8B")));
        QVERIFY(!estimate(machine, Workload{}));
        Workload negative = workloadFor("Qwen3-8B");
        negative.batch = -1;
        QVERIFY(!estimate(machine, negative));
    }

    void everyAnswerIsFinite()
    {
        const auto& chips = catalog().all(Kind::Chip);
        const auto& models = catalog().all(Kind::Model);
        QRandomGenerator random(4);
        const auto pick = [&](const auto& list) { return list[random.bounded(int(std::size(list)))]; };
        int answered = 0;
        for (int i = 0; i < 20'000; ++i) {
            Machine machine = withGpuCount(orStop(machineOf(pick(chips))), pick(std::array{1, 2, 3, 8, 32}));
            if (const Machine other = orStop(machineOf(pick(chips))); !other.isUnified())
                machine.gpus.back() = other.gpus[0];
            machine.gpus[0].powerLimit = Watts{pick(std::array{1.0, 200.0, 9000.0})};
            machine.cluster.nodes = pick(std::array{1, 1, 2, 32});
            Workload workload{{.task = Task(random.bounded(7)),
                               .precision = random.bounded(2) ? &precisions()[random.bounded(14)] : nullptr,
                               .split = Split(random.bounded(5)),
                               .context = pick(std::array{1, 4096, mostTokens}),
                               .batch = pick(std::array{1, 8, mostBatch}),
                               .offload = random.bounded(2) == 0},
                              pick(models)};
            const auto result = estimate(machine, workload);
            if (!result)
                continue;
            ++answered;
            const bool isSound = std::isfinite(result->totalMemory().value) && std::isfinite(result->pace.rate) &&
                                 result->pace.rate > 0 &&
                                 (!result->speed || (result->speed->low < result->speed->value &&
                                                     result->speed->value < result->speed->high));
            QVERIFY2(isSound, qPrintable(describe(result->job, machine) + u' ' + machine.gpus[0].chip().name));
        }
        QVERIFY(answered > 5000);
    }
};

QTEST_GUILESS_MAIN(TestEstimate)
#include "tst_estimate.moc"

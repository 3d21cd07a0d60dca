// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assess/assess.h"
#include "core/estimate/commandline.h"
#include "core/estimate/scaling.h"
#include "core/estimate/working.h"
#include "tests/support/estimates.h"
#include "tests/support/fixtures.h"

#include <QProcess>
#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

namespace {

Machine desktopWith(const char* memory)
{
    return machineFrom(QByteArray("CPU: Ryzen 9 7950X\nGPU: RTX 4090\nMemory: ").append(memory).constData());
}

QString commandFor(const Machine& machine, const Workload& workload)
{
    return commandOf(estimateOf(machine, workload), machine).value_or(QString());
}

} // namespace

// Engines, serving, system memory and watts.
class TestEngines : public QObject {
    Q_OBJECT

private slots:
    void anEngineThatWouldRefuseSaysWhatWorks_data()
    {
        QTest::addColumn<QByteArray>("chip");
        QTest::addColumn<QByteArray>("model");
        QTest::addColumn<QByteArray>("settings");
        const auto row = [](const char* name, const char* chip, const char* model, const char* settings) {
            QTest::newRow(name) << QByteArray(chip) << QByteArray(model) << QByteArray(settings);
        };
        row("vLLM on Pascal", "Tesla P40", "Qwen3-8B", "engine=vllm precision=AWQ");
        row("vLLM on a Mac", "Apple M4 Max", "Qwen3-8B", "engine=vllm");
        row("FP8 on a Mac", "Apple M4 Max", "Qwen3-8B", "precision=fp8");
        row("MLX on a card", "RTX 4090", "Qwen3-8B", "engine=mlx");
        row("MXFP4 on Turing", "RTX 2080 Ti", "gpt-oss-20b", "engine=vllm precision=mxfp4");
        row("Gemma 3 in FP16", "RTX 4090", "Gemma 3 4B", "engine=vllm precision=fp16");
        row("a 4-bit cache in vLLM", "RTX 4090", "Qwen3-8B", "engine=vllm cache=q4_0");
    }
    void anEngineThatWouldRefuseSaysWhatWorks()
    {
        QFETCH(QByteArray, chip);
        QFETCH(QByteArray, model);
        QFETCH(QByteArray, settings);
        const Machine machine = gpus(chip.constData());
        const auto refused = estimate(machine, workloadFor(model.constData(), settings.constData()));
        QVERIFY(!refused);
        QVERIFY2(refused.error().contains(u"What would work"), qPrintable(refused.error()));
        QVERIFY(estimate(machine, workloadFor(model.constData())));
    }

    void onlyLlamaCppSpansTwoMakers()
    {
        Machine machine = gpus("RTX 3090");
        machine.gpus.push_back(gpus("RX 7900 XTX").gpus[0]);
        QVERIFY(!estimate(machine, workloadFor("Qwen3-32B", "engine=vllm precision=AWQ")));
        QCOMPARE(estimateOf(machine, workloadFor("Qwen3-32B", "task=serve users=4")).job.engine, Engine::LlamaCpp);
    }

    void aTensorSplitWritesFasterAndReadsSlower()
    {
        const Machine machine = gpus("RTX 3090", 4);
        const Estimate layer = estimateOf(machine, workloadFor("Qwen3.5-9B", "precision=Q8_0 split=layer"));
        const Estimate tensor = estimateOf(machine, workloadFor("Qwen3.5-9B", "precision=Q8_0 split=tensor"));
        QVERIFY(tensor.speed->value > layer.speed->value);
        QVERIFY(tensor.firstToken > layer.firstToken);
    }

    void moreUsersGetLessEachAndWaitLonger()
    {
        const auto serving = [](const char* settings) {
            return estimateOf(gpus("H100 SXM"), workloadFor("Qwen3-8B", settings));
        };
        const Estimate few = serving("users=4");
        const Estimate many = serving("users=64");
        QVERIFY(many.speed->value > few.speed->value && many.perUser < few.perUser && many.firstToken > few.firstToken);
        QCOMPARE(*many.perUser * 64, many.speed->value);
        QVERIFY(serving("users=64 prompt=4096").speed->value < many.speed->value);
    }

    void aSmallModelIsServedByACopyOnEachCard()
    {
        const Estimate four = estimateOf(gpus("RTX 4090", 4), workloadFor("Qwen3-8B", "users=64 precision=AWQ"));
        QCOMPARE(four.job.copies, 4);
        VERIFY_NEAR(four.speed->value, 4 * rateOf(gpus("RTX 4090"), workloadFor("Qwen3-8B", "users=16 precision=AWQ")),
                    0.001);
    }

    void theFewestExpertsThatFitStayInSystemMemory()
    {
        const Machine machine = desktopWith("2x 48 GB DDR5-6000");
        Workload workload = workloadFor("gpt-oss-120b", "offload=on");
        const Estimate result = estimateOf(machine, workload);
        QVERIFY(result.fits() && result.job.cpuLayers == 0);
        VERIFY_BETWEEN(result.hostMemory.value, 35, 48);
        workload.microBatch = result.job.microBatch;
        workload.cpuExperts = result.job.cpuExperts - 1;
        QVERIFY(!estimateOf(machine, workload).fits());
    }

    void offloadFollowsTheFilledChannelsAndTheirSpeed()
    {
        const Workload workload = workloadFor("gpt-oss-120b", "offload=on");
        const double fast = rateOf(desktopWith("2x 48 GB DDR5-6000"), workload);
        VERIFY_BETWEEN(rateOf(desktopWith("64 GB (1x64GB) DDR5-6000"), workload) / fast, 0.5, 0.7);
        QCOMPARE(machineFrom("CPU: EPYC 7532\nMemory: 4x 64 GB DDR4-3200").host.bandwidth().value, 4 * 25.6);
        QCOMPARE(rateOf(desktopWith("2x 48 GB DDR5"), workload), rateOf(desktopWith("2x 48 GB DDR5-4800"), workload));
    }

    void aTotalOfMemoryFillsTheChannelsThatItCan_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<int>("channels");
        QTest::newRow("a desktop") << "CPU: Ryzen 9 7950X\nMemory: 64 GB"_ba << 2;
        QTest::newRow("twelve of 32 GB") << "CPU: EPYC 9354P\nMemory: 384 GB"_ba << 12;
        QTest::newRow("no twelve modules make 256 GB") << "CPU: EPYC 9354P\nMemory: 256 GB"_ba << 8;
        QTest::newRow("the board has eight sockets")
            << "CPU: EPYC 9354P\nMotherboard: GENOAD8X-2T/BCM\nMemory: 384 GB"_ba << 8;
    }
    void aTotalOfMemoryFillsTheChannelsThatItCan()
    {
        QFETCH(QByteArray, list);
        QFETCH(int, channels);
        QCOMPARE(machineFrom(list.constData()).host.assumedChannels, channels);
    }

    void theSystemNeedsItsShareOfUnifiedMemory()
    {
        const Workload workload = workloadFor("gpt-oss-120b");
        QVERIFY(!estimateOf(machineFrom("Machine: GMKtec EVO-X2 64 GB"), workload).fits());
        QVERIFY(estimateOf(machineFrom("Machine: GMKtec EVO-X2 128 GB"), workload).fits());
    }

    void theOrderOfUnlikeCardsIsGivenWithTheirSplit()
    {
        const auto caveatsOn = [](const char* list) {
            return caveatsOf(estimateOf(machineFrom(list), workloadFor("Qwen3-32B")));
        };
        QCOMPARE(machineFrom("GPU: RTX 3060\nGPU: RTX 3090").gpus[0].chip().name, u"RTX 3090"_s);
        QVERIFY(caveatsOn("GPU: RTX 3060\nGPU: RTX 3090").contains(u"--list-devices"));
        QVERIFY(!caveatsOn("GPU: RTX 4090\nGPU: RTX 3090").contains(u"--list-devices"));
    }

    void anOldCpuLimitsTheLinkThoughNoBoardIsGiven()
    {
        QCOMPARE(machineFrom("CPU: Core i7-7700\nGPU: 2x RTX 4090").gpus[0].linkRate, (Pcie{3, 8}.rate()));
    }

    void aBuiltInGpuGetsMostOfTheMemory()
    {
        QCOMPARE(gpus("Ryzen AI Max+ 395").memory(), Gigabytes{124});
        const Estimate result = estimateOf(gpus("Apple M3 Ultra 80-core"), workloadFor("DeepSeek-V3", "engine=mlx"));
        QVERIFY(result.fits());
        QCOMPARE(result.job.precision->name, u"MLX-4");
    }

    void cardsThatTakeTurnsDrawLittle()
    {
        const Machine machine = gpus("RTX 3090", 6);
        const Watts limits = machine.gpus[0].chip().watts * 6;
        VERIFY_BETWEEN(estimateOf(machine, workloadFor("Llama 3 70B")).cardsDraw / limits, 0.25, 0.55);
        VERIFY_BETWEEN(estimateOf(machine, workloadFor("ResNet-50")).cardsDraw / limits, 0.85, 1);
    }

    void noiseAndHeatFollowTheJob()
    {
        Rig rig = rigFrom("GPU: 4x RTX A6000");
        rig.workload = workloadFor("ResNet-50");
        QCOMPARE(assess(rig).report.noise, Noise::Loud);
        rig.workload = workloadFor("Llama 3 70B");
        const Report inTurn = assess(rig).report;
        QCOMPARE(inTurn.noise, Noise::Audible);
        QCOMPARE(inTurn.count("power.room-heat"_rule, Severity::Note), 0);
    }

    void aCpuAloneRunsWhatItsMemoryHolds()
    {
        Rig rig = rigFrom("CPU: Ryzen 9 7950X\nMemory: 2x 16 GB DDR5-6000");
        rig.workload = workloadFor("gpt-oss-20b");
        VERIFY_BETWEEN(assess(rig).speed().value().value, 10, 40);
        rig.workload = workloadFor("gpt-oss-120b");
        QCOMPARE(assess(rig).estimate.value().shortage, Shortage::HostMemory);
        rig.workload = workloadFor("ResNet-50");
        QCOMPARE(assess(rig).report.count("platform.job-cannot-run"_rule, Severity::Warning), 0);
    }

    void theCommandStartsTheSetUpThatWasEstimated()
    {
        const Machine machine = desktopWith("2x 48 GB DDR5-6000");
        const Workload workload = workloadFor("gpt-oss-120b", "offload=on context=65536 cache=q8_0");
        const Job job = estimateOf(machine, workload).job;
        const QString command = commandFor(machine, workload);
        for (const QString& words : {u"--ctx-size 65536"_s, u"--n-cpu-moe %1"_s.arg(job.cpuExperts),
                                     u"--ubatch-size %1"_s.arg(job.microBatch), u"--cache-type-k q8_0"_s})
            QVERIFY2(command.contains(words), qPrintable(command));
        QVERIFY(commandFor(gpus("H100 SXM", 2), workloadFor("Llama 3.1 70B", "precision=fp8 split=tensor"))
                    .contains(u"--tensor-parallel-size 2"));
        QCOMPARE(commandFor(gpus("H100 SXM"), workloadFor("Llama 3.1 8B", "task=lora")), QString());
    }

    void aModelsNameStaysTextInTheCommand()
    {
        Workload workload = workloadFor("Qwen3-8B");
        Sheet sheet = workload.model->sheet;
        sheet.name = u"it's $(echo mine); `echo so` \"x\""_s;
        std::erase_if(sheet.facts, [](const Fact& fact) { return fact.key == u"gguf" || fact.key == u"repository"; });
        workload.model = orStop(makePart(sheet));
        QProcess shell;
        shell.start(u"sh"_s, {u"-c"_s, u"printf '%s\\n' "_s + commandFor(gpus("RTX 4090"), workload)});
        QVERIFY(shell.waitForFinished());
        const QStringList words = QString::fromUtf8(shell.readAllStandardOutput()).split(u'\n');
        QCOMPARE(words.value(1), u"--model"_s);
        QVERIFY2(words.value(2).contains(u"echo") && words.value(2).endsWith(u".gguf"), qPrintable(words.join(u'|')));
        QCOMPARE(words.value(3), u"--ctx-size"_s);
    }
};

QTEST_GUILESS_MAIN(TestEngines)
#include "tst_engines.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/fixes/workshop.h"
#include "core/runs/outofreach.h"
#include "core/runs/rundetails.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

namespace {

const char* const twoCards = "CPU: Ryzen 9 7950X\nMemory: 2x 32 GB DDR5-6000\nGPU: RTX 4090\nGPU: RTX 3090";

RunList listFor(const Rig& rig, const RunWish& wish = RunWish::of(Use::Chat))
{
    return runListOf(assess(rig), catalog(), wish);
}

const ListedRun* runNamed(const RunList& list, const QString& name)
{
    const auto found = std::ranges::find(list.runs, name, [](const ModelRun& run) { return run.model().name(); });
    return found == list.runs.end() ? nullptr : &*found;
}

} // namespace

class TestRuns : public QObject {
    Q_OBJECT
private slots:
    void takesTheMostBitsThatFitOnTheCards()
    {
        const RunList list = listFor(rigFrom(twoCards));
        QCOMPARE(runNamed(list, u"Llama 3.1 8B"_s)->workload.precision->name, u"Q8_0");
        const ModelRun& large = *runNamed(list, u"Llama 3.3 70B"_s);
        QVERIFY(large.workload.precision->bits > 4 && large.workload.precision->bits < 6);
        QVERIFY(!large.estimate.job.usesCpu());
        QVERIFY(!runNamed(list, u"DeepSeek-V3"_s));
    }

    void expertsGoToSystemMemoryOnlyIfTheRigListsSome()
    {
        const RunList list = listFor(rigFrom(twoCards));
        const Job& job = runNamed(list, u"gpt-oss-120b"_s)->estimate.job;
        QVERIFY(job.cpuExperts > 0 && job.cpuLayers == 0);
        QCOMPARE(job.precision->name, u"MXFP4");
        const RunList without = listFor(rigFrom("GPU: RTX 4090\nGPU: RTX 3090"));
        QVERIFY(!runNamed(without, u"gpt-oss-120b"_s));
        QVERIFY(without.remarks.join(u' ').contains(u"system memory"));
    }

    void aSmallModelGoesPartlyToSystemMemoryRatherThanToThreeBits()
    {
        const RunList list = listFor(rigFrom("CPU: Ryzen 5 5600\nMemory: 2x 16 GB DDR4-3200\nGPU: RTX 3060 Ti"));
        const ModelRun& run = *runNamed(list, u"Qwen3-14B"_s);
        QVERIFY(!run.isDegraded() && run.estimate.job.cpuLayers > 0);
        for (const ModelRun& each : list.runs)
            QCOMPARE_LE(each.estimate.hostMemory.value, 28.0);
    }

    void oneUserGetsLlamaCppAndManyGetVllm()
    {
        const Rig rig = rigFrom("GPU: RTX 4090");
        QCOMPARE(runNamed(listFor(rig), u"Llama 3.1 8B"_s)->workload.engine, Engine::LlamaCpp);
        QCOMPARE(runNamed(listFor(rig, RunWish::of(Use::Serve)), u"Llama 3.1 8B"_s)->workload.engine, Engine::Vllm);
    }

    void aLongerContextCostsBits()
    {
        RunWish wish = RunWish::of(Use::Chat);
        const Rig rig = rigFrom("GPU: RTX 3090");
        const double bits = runNamed(listFor(rig, wish), u"Qwen3-32B"_s)->workload.precision->bits;
        wish.context = 32768;
        QCOMPARE_LT(runNamed(listFor(rig, wish), u"Qwen3-32B"_s)->workload.precision->bits, bits);
    }

    void everyRunHoldsAsTheRigsWorkload_data()
    {
        QTest::addColumn<QString>("parts");
        QTest::addColumn<Use>("use");
        for (const Use use : uses)
            QTest::newRow(qPrintable(useNames(use))) << QString::fromUtf8(twoCards) << use;
        QTest::newRow("no card") << u"CPU: Ryzen 9 7950X\nMemory: 2x 32 GB DDR5-6000"_s << Use::Chat;
        QTest::newRow("a box") << u"Machine: DGX Spark"_s << Use::Chat;
        QTest::newRow("a server") << u"Machine: Dell PowerEdge R760xa\nGPU: 4x L40S"_s << Use::Serve;
        QTest::newRow("an old card") << u"CPU: Ryzen 5 3600\nMemory: 32 GB DDR4\nGPU: GTX 1080 Ti"_s << Use::Serve;
    }
    void everyRunHoldsAsTheRigsWorkload()
    {
        QFETCH(QString, parts);
        QFETCH(Use, use);
        Rig rig = rigFrom(parts);
        const RunList list = listFor(rig, RunWish::of(use));
        QCOMPARE_GE(list.runs.size(), 3U);
        for (const ListedRun& run : list.runs) {
            rig.workload = run.workload;
            const auto speed = assess(rig).speed();
            QVERIFY2(speed && qFuzzyCompare(speed->value, run.estimate.speed->value), qPrintable(run.model().name()));
            QCOMPARE_GE(run.speed(), list.wish.leastSpeed);
            QVERIFY(run.longestContext >= list.wish.context);
        }
        const auto rank = [](const ModelRun& run) {
            const Model& model = run.estimate.job.model();
            return std::tuple(!run.isDegraded(), model.score ? model.score->rating : 0, model.parameters);
        };
        QVERIFY(std::ranges::is_sorted(list.runs, std::greater{}, rank));
    }

    void anUpgradeReachesItsModelAndBreaksNothing()
    {
        const Rig rig = rigFrom("CPU: Ryzen 9 5900X\nMotherboard: ROG Strix B550-E Gaming\nMemory: 2x 16 GB DDR4\n"
                                "GPU: RTX 3090\nPSU: 750 W\nCase: Phanteks Enthoo Pro 2");
        const RunList list = listFor(rig);
        const auto misses = nearMisses({rig, assess(rig), catalog(), {}}, list.wish, list.missed);
        QVERIFY(!misses.empty());
        QCOMPARE(misses.front().upgrade.whole.title, u"Add 32 GB of memory"_s);
        for (const NearMiss& miss : misses) {
            const Assessment after = assess(miss.upgrade.whole.rig);
            const auto run = bestRun(after.machine, miss.run.workload.model, list.wish);
            QVERIFY(run && !run->isDegraded() && !runNamed(list, run->model().name()));
            QCOMPARE(findingsAdded(assess(rig).report, after.report, Severity::Error), 0);
            QCOMPARE(after.report.verdict(Area::Power), Verdict::Ok);
        }
    }

    void aBoxIsUpgradedOnlyByALargerBox()
    {
        const Rig rig = rigFrom("Machine: Mac Studio M4 Max 64 GB");
        const RunList list = listFor(rig);
        const auto misses = nearMisses({rig, assess(rig), catalog(), {}}, list.wish, list.missed);
        QVERIFY(!misses.empty());
        for (const NearMiss& miss : misses) {
            QVERIFY(miss.upgrade.whole.rig.isUnified());
            QVERIFY(miss.upgrade.whole.rig.machine()->memory > rig.machine()->memory);
        }
    }

    void repliesSlowAsTheConversationGrows()
    {
        const RunList list = listFor(rigFrom("GPU: RTX 3090"));
        const std::vector<Point> points =
            speedByContext(*runNamed(list, u"Llama 3.1 8B"_s), list.machine).series.at(0).points;
        QCOMPARE_GE(points.size(), 10U);
        QVERIFY(std::ranges::is_sorted(points, std::greater{}, &Point::y));
    }

    void theCommandLineGivesTheSame()
    {
        const QJsonDocument answer =
            runCli({u"runs"_s, u"-"_s, u"--context"_s, u"16384"_s, u"--json"_s}, twoCards).json();
        RunWish wish = RunWish::of(Use::Chat);
        wish.context = 16384;
        const RunList list = listFor(rigFrom(twoCards), wish);
        QCOMPARE(answer[u"models"].toArray().size(), std::ssize(list.runs));
        QCOMPARE(answer[u"models"][0][u"name"].toString(), list.runs.front().model().name());
        QVERIFY(answer[u"models"][0][u"command"].toString().contains(u"16384"));
        QVERIFY(!answer[u"out_of_reach"][0][u"fix"][u"steps"].toArray().isEmpty());
        QVERIFY(runCli({u"runs"_s, u"-"_s, u"--task"_s, u"qlora"_s}, twoCards).out.contains(u"QLoRA"));
        QVERIFY(runCli({u"runs"_s, u"-"_s}, "PSU: 750 W").out.contains(u"needs a known GPU"));
        for (const char* option : {"--task=juggle", "--context=0", "--context=long", "--per-user=nan", "--users=-1"})
            QCOMPARE(runCli({u"runs"_s, u"-"_s, QString::fromUtf8(option)}, twoCards).status, 2);
    }
};

QTEST_GUILESS_MAIN(TestRuns)
#include "tst_runs.moc"

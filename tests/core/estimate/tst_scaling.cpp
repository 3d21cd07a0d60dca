// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/cost/networkparts.h"
#include "core/estimate/scaling.h"
#include "core/estimate/traffic.h"
#include "core/formats/rigfile.h"
#include "core/rules/evaluate.h"
#include "tests/support/estimates.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

class TestScaling : public QObject {
    Q_OBJECT

private slots:
    void aRigBringsItsLinksLimitsAndHost()
    {
        Rig rig = rigFrom("CPU: Ryzen 9 5950X\nMotherboard: MSI MPG B550 Gaming Plus\nGPU: 2x RTX A4000\n"
                          "Memory: 2x 32 GB DDR4\nPower limit: 120 W");
        rig.itemsOf(Kind::Card).front().reservedMemory = {2};
        QVERIFY(readRigFile(writeRigFile(rig), catalog()) == rig);
        const Machine machine = machineOf(rig, evaluate(rig));
        QCOMPARE(machine.host.memory, Gigabytes{64});
        QCOMPARE(machine.host.cores, 16);
        QCOMPARE(machine.gpus[0].reserved + machine.gpus[1].reserved, Gigabytes{2});
        QCOMPARE(machine.gpus[0].powerLimit, Watts{120});
        QCOMPARE(machine.gpus[1].linkRate, (Pcie{3, 4}.rate()));
        QVERIFY(machine.gpus[0].peerToPeer && !machine.gpus[1].peerToPeer);

        const Workload apart = workloadFor("BERT large", "batch=8 split=independent");
        VERIFY_BETWEEN(lossTo(Handicap::Links, machine, workloadFor("BERT large", "batch=8")), 0.2, 0.9);
        VERIFY_BETWEEN(lossTo(Handicap::PowerLimits, machine, apart), 0.005, 0.2);
        QCOMPARE(lossTo(Handicap::Links, machine, apart), 0);
    }

    void twoDiesAreTwoGpus()
    {
        const Estimate result = estimateOf(gpus("Tesla K80"), workloadFor("Llama 2 13B"));
        QCOMPARE(result.cards.size(), 2);
        QVERIFY(result.cards[0].capacity <= Gigabytes{12});
    }

    void convolutionsScaleAlmostLinearly()
    {
        const auto curve = scalingCurve(gpus("RTX 2080 Ti", 4), workloadFor("ResNet-50"), 2);
        QCOMPARE(curve.size(), 5);
        QCOMPARE(curve.back().gpus, 8);
        const auto gain = [&](int count) { return curve[count - 1].speed->value / curve[0].speed->value; };
        VERIFY_NEAR(gain(2), 1.9, 0.05);
        VERIFY_NEAR(gain(3), 2.8, 0.1);
        VERIFY_NEAR(gain(4), 3.5, 0.1);
        const Workload dense = workloadFor("9000x4000x4000x32");
        QVERIFY(rateOf(gpus("RTX 2080 Ti", 4), dense) / rateOf(gpus("RTX 2080 Ti"), dense) < 2);
    }

    void independentJobsAddUpAndAParallelOneWaitsForTheSlowest()
    {
        Machine mixed = gpus("RTX 4090");
        mixed.gpus.push_back(gpus("RTX 3060 12GB").gpus[0]);
        const double slow = rateOf(gpus("RTX 3060 12GB"), workloadFor("ResNet-50"));
        QCOMPARE(rateOf(mixed, workloadFor("ResNet-50", "split=independent")),
                 slow + rateOf(gpus("RTX 4090"), workloadFor("ResNet-50")));
        VERIFY_BETWEEN(rateOf(mixed, workloadFor("ResNet-50", "split=data")), 1.8 * slow, 2 * slow);
    }

    void nvLinkHelpsPromptsMoreThanReplies()
    {
        const Machine plain = gpus("RTX 3090", 2);
        Machine bridged = plain;
        bridged.gpus[0].nvLinkGroup = bridged.gpus[1].nvLinkGroup = 1;
        const auto gain = [&](const char* settings) {
            const Workload workload = workloadFor("Qwen3.6-27B", settings);
            return rateOf(bridged, workload) / rateOf(plain, workload);
        };
        VERIFY_BETWEEN(gain("precision=AWQ"), 1.02, 1.25);
        VERIFY_BETWEEN(gain("precision=AWQ task=prompt"), 1.1, 1.6);
    }

    void trafficOfADenseLayer()
    {
        const LayerTraffic traffic = layerTraffic(1000, 500, 128, 2);
        QCOMPARE(traffic.dataParallel, 500'000);
        QCOMPARE(traffic.byRows, 128'000);
        QCOMPARE(traffic.byColumns, 160'000);
        QCOMPARE(bestSplit(gpus("RTX 3090", 2), workloadFor("9000x4000x4000x32")) == Split::Data, false);
    }

    void trafficOfAGradient()
    {
        constexpr double gradient = 1000 * 1000 * 4;
        QCOMPARE(transferSeconds(gradient, 40), 0.0008);
        const double withBinaryGigabits = transferSeconds(gradient, 40 * 1.073741824);
        VERIFY_NEAR(withBinaryGigabits, 0.00075, 0.01);
        QCOMPARE(allToAllTransfers(2, 3), 9);
        QCOMPARE(allToAllTransfers(4, 3), 27);
        VERIFY_NEAR(27 * withBinaryGigabits, 0.02025, 0.01);
        QCOMPARE(ringTransfers(4), 1.5);
    }

    void theNetworkDecidesWhetherASecondMachinePays()
    {
        Machine machine = gpus("RTX A6000", 4);
        const Workload workload = workloadFor("BERT large", "precision=tf32 batch=16");
        const auto rateWith = [&](Cluster cluster) {
            machine.cluster = cluster;
            return rateOf(machine, workload);
        };
        const double alone = rateWith({});
        QVERIFY(!anotherNodeSlows(machine, workload));
        QVERIFY(rateWith({.nodes = 2, .gigabits = 100}) > 1.8 * alone);
        QVERIFY(rateWith({.nodes = 2, .gigabits = 100, .gpuDirect = true}) > rateWith({.nodes = 2, .gigabits = 100}));
        QVERIFY(rateWith({.nodes = 2, .gigabits = 10, .compressGradients = true}) >
                1.5 * rateWith({.nodes = 2, .gigabits = 10}));
        QVERIFY(rateWith({.nodes = 2, .gigabits = 1}) < alone);
        QVERIFY(anotherNodeSlows(machine, workload));
    }

    void consumerCardsHaveNoGpuDirect()
    {
        Machine machine = gpus("RTX 3090", 2);
        machine.cluster = {.nodes = 2, .gpuDirect = true};
        QVERIFY(caveatsOf(estimateOf(machine, workloadFor("ResNet-50"))).contains(u"no GPUDirect"));
    }

    void nodesShareAModelThatOneCannotHold()
    {
        Machine machine = gpus("RTX 3090");
        const Workload workload = workloadFor("Llama 3 70B");
        QVERIFY(!estimateOf(machine, workload).fits());
        machine.cluster.nodes = 2;
        VERIFY_NEAR(rateOf(machine, workload), rateOf(gpus("RTX 3090", 2), workload), 0.03);
    }

    void aClusterAddsCardsCablesAndASwitch()
    {
        const auto partsFor = [](const char* list, Cluster cluster) {
            Rig rig = rigFrom(list);
            rig.cluster = cluster;
            QStringList found;
            for (const auto& [part, count] : networkParts(rig, catalog(), {})) {
                const auto* accessory = part->as<Accessory>();
                found << u"%1 %2"_s.arg(count).arg(part->as<NetworkCard>() ? u"card"_s
                                                   : accessory             ? part->sheet.value(u"role")
                                                                           : part->name());
            }
            return found.join(u", ");
        };
        QCOMPARE(partsFor("GPU: RTX 3090", {}), QString());
        QCOMPARE(partsFor("GPU: RTX 3090", {.nodes = 2}), u"2 card, 1 network-cable"_s);
        QCOMPARE(partsFor("GPU: RTX 3090", {.nodes = 32}), u"32 card, 32 network-cable, 1 network-switch"_s);
        QCOMPARE(partsFor("GPU: RTX 3090\nNetwork: Mellanox ConnectX-5 MCX555A-ECAT", {.nodes = 2}),
                 u"1 network-cable"_s);
        QVERIFY(
            partsFor("GPU: RTX 3090", {.nodes = 3, .gigabits = 5000}).endsWith(u"5,000 Gbit/s switch with 3 ports"));
    }
};

QTEST_GUILESS_MAIN(TestScaling)
#include "tst_scaling.moc"

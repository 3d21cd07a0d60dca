// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/advice.h"
#include "core/advise/budgetcurve.h"
#include "core/advise/cardlineups.h"
#include "core/advise/complete.h"
#include "core/advise/proposaltext.h"
#include "core/formats/mixtext.h"
#include "core/layout/assembly.h"
#include "core/rules/evaluate.h"
#include "tests/support/estimates.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace rigwright;

namespace {

Wish wishOf(const char* user, const WishSettings& settings = {})
{
    return withSettings(wishOf(*test::part(Kind::User, user), {}, test::catalog(), {}).value(), settings).value();
}

Advice adviceOn(const Wish& wish, const PriceBook& prices = {})
{
    RigSearch search(wish, test::catalog(), prices);
    return advise(search);
}

test::CliResult runAdvise(const QString& arguments)
{
    return test::runCli(QStringList{u"advise"_s, u"--json"_s} + arguments.split(u'|'));
}

const Chip& chipOf(const Recommendation& answer)
{
    return *answer.proposal.rig.first(Kind::Card)->part->chip();
}

} // namespace

class TestAdvice : public QObject {
    Q_OBJECT

private slots:
    void aGivenTariffIsInDollars()
    {
        const Wish inEuros{.terms = {.site = {.kwhPrice = {0.4, u"EUR"_s}}}};
        QCOMPARE(withSettings(inEuros, {{u"kwh-price"_s, u"0.2"_s}})->terms.site.kwhPrice, Rate{0.2});
    }

    void everyAnswerPassesCheckAtItsPriceAndSpeed_data()
    {
        QTest::addColumn<QString>("arguments");
        for (const PartRef& user : test::catalog().all(Kind::User))
            QTest::newRow(qPrintable(user->name())) << u"--user|%1|--mains|230 V 16 A"_s.arg(user->name());
        QTest::newRow("the fixed interface")
            << u"--budget|6000|--model|Llama 3 70B|--task|generate|--mains|120 V 15 A"_s;
        QTest::newRow("room to grow") << u"--budget|4000|--model|BERT large|--task|train|--room-for|2"_s;
        QTest::newRow("serving") << u"--budget|20000|--model|Qwen3-32B|--task|serve|--users|16"_s;
        QTest::newRow("quiet") << u"--budget|7500|--model|gpt-oss-120b|--quiet"_s;
        QTest::newRow("offloaded") << u"--budget|5000|--model|gpt-oss-120b|--offload|on|--tinker"_s;
    }

    void everyAnswerPassesCheckAtItsPriceAndSpeed()
    {
        QFETCH(QString, arguments);
        const QTemporaryDir folder;
        const auto result = runAdvise(arguments + u"|--to|"_s + folder.filePath(u"rigs"_s));
        QCOMPARE(result.status, 0);
        const QJsonArray rigs = result.json()[u"rigs"].toArray();
        QVERIFY(rigs.size() >= 2);
        QVERIFY(rigs[0][u"roles"].toArray().contains(u"fastest"_s));
        double before = std::numeric_limits<double>::max();
        for (const QJsonValue rig : rigs) {
            const double speed = rig[u"throughput"].toDouble();
            QVERIFY(rig == rigs[0] || speed <= std::exchange(before, speed));
            const QString file = rig[u"file"].toString();
            const auto check = test::runCli({u"check"_s, file, u"--json"_s}).json();
            QCOMPARE(check[u"verdict"].toString(), u"ok"_s);
            QCOMPARE(check[u"total_price"].toDouble(), rig[u"total_price"].toDouble());
            QCOMPARE(check[u"unpriced_parts"].toInt(-1), 0);
            QCOMPARE(test::runCli({u"estimate"_s, file, u"--json"_s}).json()[u"throughput"].toDouble(), speed);
        }
    }

    void theBillIsWhatTheSearchPaid()
    {
        for (const char* user : {"Beginner", "Local LLM user", "Lab"}) {
            RigSearch search(wishOf(user), test::catalog(), {});
            const Frontier frontier = search.frontier();
            QVERIFY(frontier.candidates().size() > 3);
            for (const HostedLineup& hosted : frontier.candidates())
                QCOMPARE(proposalOf(hosted, search).price().cents, hosted.cents);
        }
    }

    void badCallsAreRefused_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no budget") << u"--model|ResNet-50"_s << u"budget"_s;
        QTest::newRow("a negative budget") << u"--budget|-5|--model|ResNet-50"_s << u"budget"_s;
        QTest::newRow("not a number") << u"--budget|nan|--model|ResNet-50"_s << u"budget"_s;
        QTest::newRow("no model") << u"--budget|3000"_s << u"model"_s;
        QTest::newRow("a task that the model lacks")
            << u"--budget|3000|--model|ResNet-50|--task|generate"_s << u"language"_s;
        QTest::newRow("mains") << u"--user|lab|--mains|plenty"_s << u"plenty"_s;
        QTest::newRow("a maker") << u"--user|lab|--makers|Acme"_s << u"Acme"_s;
        QTest::newRow("a speed per user of training") << u"--user|lab|--per-user|20"_s << u"generates or serves"_s;
        QTest::newRow("a mix without a model") << u"--user|lab|--also|share=0.3"_s << u"names no model"_s;
        QTest::newRow("a share of nothing") << u"--user|lab|--also|model=ResNet-50; share=nan"_s << u"nan"_s;
        QTest::newRow("shares that leave nothing")
            << u"--user|lab|--also|model=ResNet-50; share=60%|--also|model=BERT large; share=0.4"_s << u"100 %"_s;
        QTest::newRow("a user") << u"--user|wizard"_s << u"Beginner"_s;
    }

    void badCallsAreRefused()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const auto result = runAdvise(arguments);
        QCOMPARE(result.status, 2);
        QVERIFY2(result.err.contains(cause), qPrintable(result.err));
    }

    void tooSmallABudgetNamesTheOneThatDoes_data()
    {
        QTest::addColumn<QString>("wish");
        QTest::newRow("one user") << u"--model|Llama 3 70B"_s;
        QTest::newRow("wide links save cards")
            << u"--model|Llama 3.3 70B|--users|30|--per-user|20|--mains|120 V 15 A"_s;
    }
    void tooSmallABudgetNamesTheOneThatDoes()
    {
        QFETCH(QString, wish);
        const auto result = runAdvise(u"--budget|300|"_s + wish);
        QCOMPARE(result.status, 1);
        QVERIFY(result.json()[u"rigs"].toArray().isEmpty());
        QVERIFY(result.json()[u"obstacle"].toString().contains(u"budget is too small"));
        const double needed = result.json()[u"nearest"][0][u"total_price"].toDouble();
        QCOMPARE(runAdvise(u"--budget|%1|"_s.arg(needed, 0, 'f', 2) + wish).status, 0);
        QCOMPARE(runAdvise(u"--budget|%1|"_s.arg(needed - 0.01, 0, 'f', 2) + wish).status, 1);
    }

    void aWeakCircuitIsNamedAsWhatBinds()
    {
        const Advice advice = adviceOn(wishOf("Local LLM user", {{u"mains"_s, u"120 V 1 A"_s}}));
        QVERIFY(advice.answers.empty());
        QVERIFY2(advice.obstacle.contains(u"wall circuit"), qPrintable(advice.obstacle));
        QVERIFY(advice.nearest.front().proposal.price().amount() <= 5000);
    }

    void twoConstraintsThatBindTogetherAreBothNamed()
    {
        const Advice advice =
            adviceOn(wishOf("Local LLM user", {{u"mains"_s, u"120 V 1 A"_s}, {u"card-memory"_s, u"900"_s}}));
        QVERIFY2(advice.obstacle.contains(u"the VRAM per card and the wall circuit"), qPrintable(advice.obstacle));
    }

    void constraintsHoldForEveryAnswer()
    {
        const Advice advice = adviceOn(wishOf("Vision researcher", {{u"new-only"_s, u"on"_s},
                                                                    {u"closed-case"_s, u"on"_s},
                                                                    {u"makers"_s, u"amd"_s},
                                                                    {u"most-cards"_s, u"2"_s},
                                                                    {u"speed"_s, u"40"_s}}));
        QVERIFY(!advice.answers.empty());
        for (const Recommendation& answer : advice.answers) {
            QCOMPARE(chipOf(answer).maker, u"AMD"_s);
            QVERIFY(answer.proposal.rig.count(Kind::Card) <= 2);
            QVERIFY(answer.proposal.speed().value >= 40);
            QVERIFY(!Assembly(answer.proposal.rig).isIn(CaseClass::Frame));
            for (const BillLine& line : answer.proposal.bill.lines)
                QVERIFY(line.unitPrice->price.kind != PriceKind::Used);
        }
    }

    void nothingThatABuilderWouldLaughAtIsProposedUnasked()
    {
        Wish wish{.workload = wishOf("Beginner").workload};
        RigSearch search(wish, test::catalog(), {});
        const auto curve = budgetCurveOf(search);
        QVERIFY(curve.size() > 10);
        for (const Proposal& rig : curve) {
            const Assembly assembly(rig.rig);
            const Card& card = *assembly.gpus().front().gpu;
            if (rig.rig.machine())
                continue;
            QCOMPARE(card.chip->software.level, SoftwareSupport::Current);
            QVERIFY(card.cooler != CoolerType::Passive && !card.chip->isRebuilt);
            QVERIFY(assembly.gpuCount <= 2 || (card.chip->teraOps.bf16 && card.chip->memory >= Gigabytes{10}));
            QVERIFY(rankingPeriod(test::catalog()).holds(rig.bill.lines.front().unitPrice->price));
        }
    }

    void aLabBuysSeveralMachinesWithTheirNetwork()
    {
        const Proposal rig = adviceOn(wishOf("Lab")).answers.front().proposal;
        QVERIFY(rig.rig.cluster.nodes > 1);
        const auto& circuits = rig.rig.site.circuits;
        QCOMPARE_LE((rig.report.power.wall * rig.rig.cluster.nodes).value,
                    circuits.at(0).continuous().value * circuits.size());
        QCOMPARE(rig.report.verdict(Area::Power), Verdict::Ok);
        QVERIFY(rig.rig.first(Kind::Network)->mount);
        QVERIFY(!rig.buysUsed());
        QVERIFY(rig.rig.first(Kind::Card)->part->chip()->software.licensedForDataCentres);
        QVERIFY(Assembly(rig.rig).isIn(CaseClass::Rack) || rig.rig.hasBays());
    }

    void eachUserGetsTheSpeedAndTheWaitThatAreAsked()
    {
        const Advice advice = adviceOn({.workload = test::workloadFor("Qwen3-32B", "task=serve users=30"),
                                        .budget = Money::of(90'000),
                                        .leastPerUser = 20,
                                        .longestWait = 2});
        QVERIFY(advice.answers.size() > 1);
        for (const Recommendation& answer : advice.answers) {
            const Estimate& estimate = answer.proposal.estimate();
            QVERIFY(estimate.perUser >= 20 && estimate.firstToken <= 2);
            QCOMPARE(estimate.job.precision->name, u"FP8");
            QVERIFY(rangeText(answer.proposal).contains(u"each of 30 users"));
        }
    }

    void aLongPromptFavoursWhatReadsItQuickly()
    {
        const auto leadFor = [](const char* settings) {
            return adviceOn({.workload = test::workloadFor("gpt-oss-120b", settings), .budget = Money::of(6000)})
                .answers.front()
                .proposal;
        };
        const Proposal reader = leadFor("context=65536 prompt=60000 tokens=100");
        const Proposal writer = leadFor("context=65536 prompt=100 tokens=4000");
        const auto sameJob =
            bestRunOf(writer.machine, test::workloadFor("gpt-oss-120b", "context=65536 prompt=60000 tokens=100"));
        QVERIFY(reader.estimate().requestSeconds() * sameSpeed <= sameJob->estimate.requestSeconds());
    }

    void offloadIsTriedUnaskedAndNamedWithRoomToSpare()
    {
        const Advice advice =
            adviceOn({.workload = test::workloadFor("Qwen3-235B-A22B", "context=65536"), .budget = Money::of(6000)});
        const Proposal& rig = advice.answers.at(0).proposal;
        QCOMPARE(rig.rig.workload->offload, true);
        QVERIFY(
            runTextsOf(rig).first().contains(QRegularExpression(u"Q4_K_M in llama.cpp.*offloading.*first token"_s)));
        QVERIFY(rig.rig.first(Kind::Memory)->part->as<Memory>()->speed);
        QVERIFY(rig.estimate().hostMemory < *rig.machine.host.memory * 0.9);
        QVERIFY(advice.remarks.join(u' ').contains(u"was made for contexts"));
    }

    void whatOffloadsUnaskedKeepsUpWithAReader()
    {
        const Advice advice =
            adviceOn({.workload = test::workloadFor("DeepSeek-V3", "context=16384"), .budget = Money::of(15'000)});
        QVERIFY(advice.answers.size() > 2);
        for (const Recommendation& answer : advice.answers)
            QVERIFY(answer.proposal.estimate().perUser >= 4 && answer.proposal.estimate().promptRate >= 100);
    }

    void poorlySupportedCardsOffloadOnlyWhenAsked()
    {
        Wish wish{.workload = test::workloadFor("gpt-oss-120b"), .budget = Money::of(2500)};
        for (const Recommendation& answer : adviceOn(wish).answers)
            QVERIFY(answer.proposal.rig.isUnified() || chipOf(answer).software.level == SoftwareSupport::Current);
        wish.makers = {u"Intel"_s};
        QVERIFY(adviceOn(wish).answers.at(0).proposal.estimate().usesSystemMemory());
    }

    void manyUsersAreNotServedFromSystemMemoryUnasked()
    {
        const Advice advice =
            adviceOn({.workload = test::workloadFor("gpt-oss-120b", "users=20"), .budget = Money::of(20'000)});
        QVERIFY(!advice.answers.empty());
        for (const Recommendation& answer : advice.answers)
            QVERIFY(!answer.proposal.estimate().usesSystemMemory());
    }

    void noRigIsOfferedTwiceAsTheNearest()
    {
        const Advice advice = adviceOn({.workload = test::workloadFor("Llama 3.1 405B"), .budget = Money::of(5000)});
        QStringList titles;
        for (const Recommendation& answer : advice.nearest)
            titles << answer.proposal.title + format(answer.proposal.price());
        QVERIFY(titles.size() > 1);
        QCOMPARE(titles.removeDuplicates(), 0);
    }

    void aServerIsNotPricedAsItsBoard()
    {
        QVERIFY(!PriceBook().quote(*test::part(Kind::Machine, "Gigabyte G292-Z20")));
    }

    void aMixRunsEveryWorkloadAndFollowsItsShares()
    {
        Wish wish{.workload = test::workloadFor("ResNet-50"), .budget = Money::of(6000)};
        const auto leadFor = [&](const QString& line) {
            wish.also = readTimeShares({line}, test::catalog()).value();
            return adviceOn(wish).answers.front().proposal;
        };
        const Proposal mostlyTraining = leadFor(u"model=Llama 3.3 70B; precision=Q8_0; offload=on; share=1%"_s);
        const Proposal mostlyChat = leadFor(u"model=Llama 3.3 70B; precision=Q8_0; offload=on; share=0.95"_s);
        QVERIFY(mostlyTraining.speed().value > mostlyChat.speed().value);
        QVERIFY(mostlyTraining.runs.at(1).estimate.perUser < mostlyChat.runs.at(1).estimate.perUser);
        QVERIFY(readTimeShares(linesOf(wish.also), test::catalog()).value() == wish.also);
        QCOMPARE(readTimeShares({u"model=ResNet-50"_s}, test::catalog())->front().share, 0.5);
    }

    void theFieldHasUnlikeCardsAndBridges()
    {
        const auto anyLineup = [](const Workload& workload, auto holds) {
            HostSearch hosts(test::catalog(), {});
            Rater rater;
            const Wish wish{workload, {anyPrice}};
            const auto offers = cardsFor(wish, Housing::OwnBuild, test::catalog(), {});
            return std::ranges::any_of(cardLineupsFor(wish, offers, {Network{}}, rater),
                                       [&](const Lineup& each) { return holds(each) && hosts.cheapest(each.need); });
        };
        QVERIFY(anyLineup(test::workloadFor("Qwen3-32B"),
                          [](const Lineup& each) { return each.bought.front().part != each.bought.back().part; }));
        QVERIFY(anyLineup(test::workloadFor("BERT large"), [](const Lineup& each) { return each.need.buysBridges; }));
    }

    void theBestWholeMachineAndAnApiAreWeighed()
    {
        const Advice advice = adviceOn(
            {.workload = test::workloadFor("gpt-oss-120b"), .budget = Money::of(7500), .terms = {.quiet = true}});
        const auto box =
            std::ranges::find_if(advice.answers, [](const auto& each) { return each.proposal.rig.isUnified(); });
        QVERIFY(box != advice.answers.end());
        QVERIFY(box->reason.contains(u"no building"));
        for (const Recommendation& answer : advice.answers)
            QVERIFY(answer.proposal.report.noise < Noise::Loud && !answer.proposal.rig.isOnFrame());
        QVERIFY(advice.api.value().text.contains(advice.api->offer.provider));
        QVERIFY(!adviceOn(wishOf("Beginner")).api);
    }

    void everyApiServesAModelOfTheCatalog()
    {
        for (const PartRef& api : test::catalog().all(Kind::Api)) {
            const PartRef model = test::catalog().find(Kind::Model, api->sheet.value(u"model"));
            QVERIFY2(model, qPrintable(api->name()));
            QVERIFY(apiOffersFor(*model, u"USD"_s, test::catalog(), {}).at(0).costOf(1e6, 1e6) > 0);
        }
    }

    void theCheapestPossibleBuildIsLabelledAndCostsLeast()
    {
        const Advice advice = adviceOn({.workload = test::workloadFor("Qwen3-32B", "task=serve users=16"),
                                        .budget = Money::of(30'000),
                                        .terms = {.newOnly = true},
                                        .leastPerUser = 25});
        const auto least =
            std::ranges::min_element(advice.answers, {}, [](const auto& each) { return each.proposal.price().cents; });
        QCOMPARE(least->heading, u"Cheapest possible build"_s);
        QVERIFY(!shortcutsOf(least->proposal).isEmpty());
    }

    void whatIsCalledNewIsNewInEveryPart()
    {
        const Advice advice = adviceOn(wishOf("Local LLM user", {{u"budget"_s, u"9000"_s}}));
        const auto found = std::ranges::find(advice.answers, u"Every part new"_s, &Recommendation::heading);
        QVERIFY(advice.answers.front().proposal.buysUsed());
        QVERIFY(found != advice.answers.end() && !found->proposal.buysUsed());
    }

    void anUpgradeKeepsThePlatformAndSaysWhatChanges()
    {
        Wish wish{.workload = test::workloadFor("gpt-oss-120b"), .budget = Money::of(2000)};
        wish.terms.owned = reusableParts(test::rigFrom(
            "CPU: Ryzen 9 7950X\nMotherboard: ASUS ProArt X670E-Creator WiFi\nGPU: RTX 4090 Founders Edition\n"
            "Memory: 2x 32 GB DDR5-6000\nPSU: 1000 W\nCase: Lian Li O11 Dynamic EVO\nStorage: 96x 2 TB NVMe SSD"));
        const Advice advice = adviceOn(wish);
        QStringList titles;
        double bestKept = 0;
        for (const Recommendation& answer : advice.answers) {
            titles << answer.proposal.title;
            if (answer.proposal.rig.first(Kind::Cpu)->isOwned())
                bestKept = std::max(bestKept, answer.proposal.overallSpeed);
        }
        for (const Recommendation& answer : advice.answers)
            QVERIFY(answer.proposal.rig.first(Kind::Cpu)->isOwned() ||
                    answer.proposal.overallSpeed >= bestKept * worthAPlatform);
        QCOMPARE(titles.removeDuplicates(), 0);
        // The card's cable presses on the side panel, which is no reason for another case.
        QVERIFY2(titles.contains(u"Add the Angled 16-pin power cable"), qPrintable(titles.join(u'\n')));
        QVERIFY(titles.join(u'\n').contains(u"Add one "));
    }

    void anOwnedTowerGetsACard()
    {
        Wish wish{.workload = test::workloadFor("Qwen3-8B"), .budget = Money::of(600)};
        wish.terms.owned =
            reusableParts(test::rigFrom("Machine: HP Z440\nCPU: Xeon E5-2680 v4\nMemory: 4x 16 GB DDR4 RDIMM"));
        const Proposal rig = adviceOn(wish).answers.at(0).proposal;
        QVERIFY(rig.rig.first(Kind::Machine)->isOwned());
        QVERIFY2(rig.title.startsWith(u"Add "), qPrintable(rig.title));
    }

    void rentingWinsAtLowUseAndLosesAtFullUse()
    {
        QVERIFY(adviceOn(wishOf("Beginner", {{u"use"_s, u"0.02"_s}})).rent.value().isCheaper());
        QVERIFY(!adviceOn(wishOf("Beginner", {{u"use"_s, u"1"_s}})).rent.value().isCheaper());
    }

    void theUsersOwnPriceMakesACardWin()
    {
        const PriceBook prices{.mine = {{u"RTX 5090"_s, {Money::of(500)}}}};
        QCOMPARE(chipOf(adviceOn(wishOf("Beginner", {{u"budget"_s, u"2500"_s}}), prices).answers.front()).name,
                 u"RTX 5090"_s);
    }

    void anotherCurrencyGivesTheSameRig()
    {
        const PriceBook prices{.exchange = {u"JPY"_s, {{u"JPY"_s, 150}}}};
        const Proposal dollars = adviceOn(wishOf("Beginner")).answers.front().proposal;
        const Proposal yen = adviceOn(inCurrency(wishOf("Beginner"), prices.exchange), prices).answers.front().proposal;
        QCOMPARE(yen.rig.name, dollars.rig.name);
        QCOMPARE(yen.price(), (Money{dollars.price().cents * 150, u"JPY"_s}));
    }

    void anOwnedCardMayDoBetterAlone()
    {
        Wish wish = wishOf("Local LLM user", {{u"budget"_s, u"2000"_s}});
        wish.workload = test::workloadFor("Qwen3-32B", "precision=Q4_K_M context=4096");
        wish.terms.owned = reusableParts(test::rigFrom("CPU: Ryzen 7 7800X3D\nMotherboard: MSI B650 Tomahawk\nGPU: RTX "
                                                       "4070 Ti Super\nGPU: RTX 3090 Founders Edition\n"
                                                       "Memory: 2x 16 GB DDR5\nStorage: 2 TB NVMe SSD\nPSU: Corsair "
                                                       "RM850x\nCase: Fractal Design Torrent\nCooler: Noctua NH-D15"));
        QVERIFY(std::ranges::any_of(adviceOn(wish).answers, [](const Recommendation& answer) {
            return answer.proposal.rig.name == u"RTX 3090" && answer.proposal.price().cents == 0;
        }));
    }

    void aMakersSupplyAndUnboughtPartsAreNotReused()
    {
        const auto kindsOf = [](const char* list) {
            QStringList kinds;
            for (const PartRef& part : reusableParts(test::rigFrom(list)))
                kinds << labelOf(part->kind());
            return kinds;
        };
        QVERIFY(!kindsOf("Case: HP Z440\nPSU: 700 W\nGPU: RTX 3060").contains(u"PSU"));
        QCOMPARE(kindsOf("PSU: 700 W (owned)\nGPU: RTX 3060"), QStringList{u"PSU"_s});
    }

    void anUpgradeAddsToWhatIsOwnedAndPaysOnlyForThat()
    {
        Wish wish = wishOf("Local LLM user", {{u"budget"_s, u"2300"_s}});
        wish.terms.owned = reusableParts(test::rigFrom(
            "GPU: RTX 3090\nMotherboard: ASRock Rack ROMED8-2T\nCPU: EPYC 7402\nMemory: 8x 16 GB DDR4 RDIMM\n"
            "PSU: EVGA SuperNOVA 1600 G2\nStorage: 2 TB NVMe SSD"));
        const Proposal rig = adviceOn(wish).answers.front().proposal;
        QVERIFY(rig.price().amount() <= 2300);
        QVERIFY(rig.rig.count(Kind::Card) > 1);
        QVERIFY(rig.leftOver.empty());
        for (const BillLine& line : rig.bill.lines)
            QCOMPARE(line.total()->cents == 0, line.isOwned());
    }

    void aRigThatWorksUnderALimitIsNotSoldASupply()
    {
        Wish wish = wishOf("Local LLM user", {{u"budget"_s, u"0"_s}});
        wish.terms.owned = reusableParts(
            test::rigFrom("GPU: 4x Gigabyte RTX 3090 Turbo\nMotherboard: ASRock Rack ROMED8-2T\nCPU: EPYC 7402P\n"
                          "Memory: 8x 16 GB DDR4 RDIMM\nPSU: EVGA SuperNOVA 1600 G2\nStorage: 2 TB NVMe SSD\n"
                          "Case: Phanteks Enthoo Pro 2 Server Edition\nCooler: Noctua NH-U14S TR4-SP3"));
        const Advice advice = adviceOn(wish);
        QVERIFY(!advice.answers.empty());
        QVERIFY(advice.answers.front().proposal.rig.first(Kind::Card)->powerLimit);
    }

    void completingKeepsEveryPartAndAddsTheRest_data()
    {
        QTest::addColumn<QString>("list");
        QTest::newRow("cards alone") << u"GPU: 4x RTX 3090\nMains: 120 V 20 A"_s;
        QTest::newRow("unlike cards") << u"GPU: RTX 4090\nGPU: RTX 3060"_s;
        QTest::newRow("a CPU") << u"GPU: 2x RTX 4070\nCPU: Ryzen 9 7950X"_s;
        QTest::newRow("an old board") << u"GPU: 4x ASUS Turbo RTX 2080 Ti\nMotherboard: Gigabyte X399 Aorus Xtreme"_s;
        QTest::newRow("stand-ins")
            << u"GPU: RTX 3090\nMotherboard: B650\nPSU: 1000 W Gold\nCase: mid tower\nMemory: 64 GB DDR5"_s;
        QTest::newRow("a frame with risers") << u"GPU: 3x RTX 4090\nCase: open frame\nPower limit: 300 W"_s;
    }

    void completingKeepsEveryPartAndAddsTheRest()
    {
        QFETCH(QString, list);
        const Rig rig = test::rigFrom(list);
        const auto whole = completed(rig, test::catalog(), {});
        QVERIFY2(whole, whole ? "" : qPrintable(whole.error()));
        for (const Item& item : rig.items) {
            QCOMPARE(whole->find(item.id)->part, item.part);
            QVERIFY(!item.powerLimit || whole->find(item.id)->powerLimit == item.powerLimit);
        }
        for (const Kind kind : {Kind::Board, Kind::Cpu, Kind::Cooler, Kind::Storage, Kind::Case})
            QCOMPARE(whole->count(kind), 1);
        QCOMPARE(evaluate(*whole).verdict(), Verdict::Ok);
        QVERIFY(!completed(*whole, test::catalog(), {}));
    }

    void completingSaysWhatStandsInTheWay()
    {
        QVERIFY(completed({}, test::catalog(), {}).error().contains(u"no card"));
        const Rig clash = test::rigFrom("GPU: RTX 3090\nCPU: Ryzen 9 7950X\nMotherboard: MSI B550-A Pro");
        QVERIFY(completed(clash, test::catalog(), {}).error().contains(u"AM5"));
    }
};

QTEST_GUILESS_MAIN(TestAdvice)
#include "tst_advice.moc"

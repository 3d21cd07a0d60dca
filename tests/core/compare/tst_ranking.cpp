// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/advice.h"
#include "core/compare/chartlayout.h"
#include "core/compare/measures.h"
#include "core/compare/panel.h"
#include "core/compare/ranker.h"
#include "core/compare/rankingfigures.h"
#include "core/compare/rankingtext.h"
#include "core/compare/sidebyside.h"
#include "core/cost/ownorrent.h"
#include "core/fixes/review.h"
#include "core/names/modelnames.h"
#include "tests/support/estimates.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

namespace {

ChartSpec specOf(const char* settings)
{
    const auto spec =
        readChartSpec(parseSettings(QString::fromUtf8(settings).split(u';')), catalog(), heavyWorkload(catalog()));
    if (!spec)
        qFatal("%s", qPrintable(spec.error()));
    return *spec;
}

/// One for all tests, since finding hosts takes the most time.
Ranker& ranker(const PriceBook& prices = {}, const Site& site = {})
{
    static Ranker kept(catalog(), {}, {});
    kept.update(catalog(), prices, site);
    return kept;
}

Ranking rankingOf(const char* settings, const PriceBook& prices = {}, const std::vector<Rig>& rigs = {})
{
    return ranker(prices).rank(specOf(settings), rigs).value();
}

Rig rigFor(const char* list, const Workload& workload, const QString& name = u"Mine"_s)
{
    Rig rig = rigFrom(list);
    rig.workload = workload;
    rig.name = name;
    return rig;
}

PriceBook pricesOf(const QHash<QString, double>& amounts, const QString& date = u"2027-01"_s)
{
    PriceBook prices;
    for (const auto& [name, amount] : amounts.asKeyValueRange())
        prices.mine[name] = {Money::of(amount), PriceKind::Mine, date};
    return prices;
}

const QString small = u"RTX 2060 6GB"_s;
const QString large = u"RTX 2080 Ti"_s;
const QString server = u"Tesla V100 PCIe 16GB"_s;

/// The cards at their launch prices, which held in 2019.
PriceBook pricesOf2019()
{
    QHash<QString, double> amounts;
    for (const QString& name : {small, large, server})
        amounts[name] = std::ranges::find(catalog().find(Kind::Chip, name)->prices, PriceKind::Launch, &Price::kind)
                            ->money.amount();
    return pricesOf(amounts, u"2019-04"_s);
}

} // namespace

class TestRanking : public QObject {
    Q_OBJECT
private slots:
    void in2019AnRtx2060GaveOverFiveTimesATeslaV100()
    {
        for (const char* settings :
             {"old-prices=yes; tinker=on; model=ResNet-50", "old-prices=yes; tinker=on; model=BERT base"}) {
            const Ranking ranking = rankingOf(settings, pricesOf2019());
            QVERIFY(ranking.find(small)->score.value > 5 * ranking.find(server)->score.value);
        }
    }

    void in2019OnePcWithFour2080TiBeatTwoWithEight2060_data()
    {
        QTest::addColumn<QByteArray>("settings");
        for (const char* model : {"ResNet-50", "GNMT"})
            QTest::newRow(model) << QByteArray("old-prices=yes; cards=4; model=").append(model);
    }
    void in2019OnePcWithFour2080TiBeatTwoWithEight2060()
    {
        QFETCH(QByteArray, settings);
        const PriceBook prices = pricesOf2019();
        const Ranking cards = rankingOf(settings.constData(), prices);
        QVERIFY(cards.find(small)->score.value > cards.find(large)->score.value);

        // A four-GPU host of January 2019: a $6,200 machine less its $3,570 of cards, from the receipt at
        // https://l7.curtisnorthcutt.com/build-pro-deep-learning-workstation. The two PCs get their network for free.
        constexpr double host = 2630;
        const auto speedForTheMoney = [&](const QString& chip, int nodes) {
            Rig rig = *ranker(prices).rigOf(cards, *cards.find(chip));
            rig.cluster.nodes = nodes;
            const double price = nodes * (host + 4 * prices.mine[chip].money.amount());
            return review(rig, catalog(), prices, WithFixes::No).estimate->speed->value / price;
        };
        const double lead = speedForTheMoney(large, 1) / speedForTheMoney(small, 2);
        qInfo("One PC gives %.2f times the speed for the money", lead);
        QVERIFY(lead > 1);
    }

    void aCardWithoutAPriceOfThePeriodStandsApart()
    {
        const Ranking ranking = rankingOf("cost=card");
        const Contender& old = *ranking.find(large);
        QCOMPARE(old.standing, Standing::NoPrice);
        QCOMPARE(reasonOf(old, ranking), u"$300 in 2026-05");
        QVERIFY(std::ranges::is_sorted(ranking.entries, {}, &Contender::standing));
        QVERIFY(rankingOf("old-prices=yes").find(large)->isRanked());
        QVERIFY(rankingOf("cost=card", pricesOf({{large, 250}})).find(large)->isRanked());
        QVERIFY(rankingOf("chart=speed").find(large)->isRanked());
    }

    void aCardThatCannotHoldTheWorkloadIsNeverRanked()
    {
        for (const char* chart : {"value", "speed", "efficiency", "memory", "frontier"}) {
            const Ranking ranking = rankingOf(QByteArray("model=Llama 3 70B; chart=").append(chart).constData());
            QCOMPARE(ranking.find(u"RTX 3090"_s)->standing, Standing::DoesNotFit);
        }
        QVERIFY(rankingOf("model=Llama 3 70B; cards=2").find(u"RTX 3090"_s)->isRanked());
    }

    void thickCardsPayForTheirRisersAndSupplies()
    {
        for (const char* settings : {"cost=rig; cards=4; only=4090", "cost=rig; cards=4; only=4090; prices=new"}) {
            const Ranking ranking = rankingOf(settings);
            const Rig rig = rigOf(ranking.entries.front(), ranking, {});
            QVERIFY(rig.count(Kind::Riser) > 0 && rig.count(Kind::Supply) > 1);
        }
    }

    void blowersThatNoCaseHoldsGoInAServerAsInAdvice()
    {
        const Ranking ranking = rankingOf("cost=rig; cards=8; only=RTX PRO 6000 Max-Q");
        QVERIFY(ranking.entries.front().isRanked());
        QVERIFY(ranking.entries.front().host->rig.hasBays());
    }

    void aRigHasOneFigureInTheChartInDesignAndInCost_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::newRow("chat") << QByteArray("model=Llama 3.3 70B; only=3090, L40S, DGX Spark");
        QTest::newRow("experts in system memory") << QByteArray("model=gpt-oss-120b; only=3090");
        QTest::newRow("serving") << QByteArray("model=Qwen3-32B; users=16; only=5090, RTX PRO 6000 Max-Q");
        QTest::newRow("tuning") << QByteArray("model=Qwen3-14B; task=lora; only=4090; prices=new");
    }
    void aRigHasOneFigureInTheChartInDesignAndInCost()
    {
        QFETCH(QByteArray, settings);
        const Ranking ranking = rankingOf(settings.append("; chart=work-cost; cost=owned; cards=needed").constData());
        QVERIFY(ranking.entries.size() >= std::size_t(ranking.spec.only.size()));
        for (const Contender& entry : ranking.entries) {
            QVERIFY2(entry.isRanked(), qPrintable(entry.key));
            const Rig rig = rigOf(entry, ranking, {});
            const OwnOrRent costs = *ownOrRent(rig, *rig.workload, {}, catalog(), {});
            QCOMPARE(costs.assessment.report.count(Severity::Error), 0);
            QCOMPARE(costs.speed()->value, entry.speed.value);
            QCOMPARE(costs.owning.paidAfter(5), ranking.costOf(entry));
            QCOMPARE(costs.owning.costPerBusyHour({})->total() * *costs.hoursFor(1), entry.score.value);
        }
    }

    void whatTheAdvisorRecommendsIsInTheChartWithItsFigures()
    {
        const Ranking ranking = rankingOf("model=Qwen3-32B; cost=rig; cards=1");
        RigSearch search({.workload = ranking.spec.workload(), .budget = Money::of(8000), .mostCards = 1}, catalog(),
                         {});
        int alike = 0;
        for (const Recommendation& answer : advise(search).answers) {
            const Proposal& proposal = answer.proposal;
            if (proposal.rig.machine()) // The chart has only the best of each chip's machines.
                continue;
            const Contender* entry = ranking.find(proposal.machine.gpus.front().chip().name);
            QVERIFY2(entry, qPrintable(proposal.rig.name));
            if (entry->isRanked() && ranking.costOf(*entry) == proposal.price()) {
                QCOMPARE(entry->speed.value, proposal.speed().value);
                ++alike;
            }
        }
        QVERIFY(alike > 0);
    }

    void theCheapestWaySetsTwoCardsAgainstOneAndAMac()
    {
        const Ranking ranking = rankingOf("chart=price; cards=needed; model=Llama 3.3 70B");
        QCOMPARE(ranking.find(u"RTX 3090"_s)->label(), u"2× RTX 3090");
        QCOMPARE(ranking.find(u"RTX A6000"_s)->label(), u"RTX A6000");
        const auto isMac = [](const Contender& entry) {
            return entry.isRanked() && entry.key.startsWith(u"Apple Mac");
        };
        QVERIFY(std::ranges::any_of(ranking.entries, isMac));
        QVERIFY(std::ranges::is_sorted(ranking.entries | std::views::take_while(&Contender::isRanked), {},
                                       [](const Contender& entry) { return entry.score.value; }));
        QVERIFY(std::ranges::none_of(rankingOf("chart=price; model=Llama 3.3 70B; machines=no").entries, isMac));
    }

    void theFindingNamesTheWinnerItsLeadAndTheDoubt()
    {
        const auto findingAt = [](double price) {
            const Ranking speeds = rankingOf("chart=speed; only=3090, 4090");
            const double ratio = speeds.find(u"RTX 4090"_s)->speed.value / speeds.find(u"RTX 3090"_s)->speed.value;
            return captionOf(
                       rankingOf("only=3090, 4090", pricesOf({{u"RTX 3090"_s, price}, {u"RTX 4090"_s, 1000 * ratio}})))
                .finding;
        };
        QCOMPARE(findingAt(1050),
                 u"RTX 4090 gives the most speed for the money, 5 % ahead of RTX 3090, but their ranges overlap.");
        QCOMPARE(findingAt(50), u"RTX 3090 gives the most speed for the money, 20 times as much as RTX 4090, and their "
                                u"ranges do not overlap.");
    }

    void atItsLevelPriceACardTiesWithTheWinner()
    {
        for (const char* chart : {"value", "price", "work-cost", "memory"}) {
            const QByteArray settings =
                QByteArray("cost=owned; model=Qwen3-32B; only=3090, 5090, A6000; chart=").append(chart);
            const Ranking before = rankingOf(settings.constData());
            for (const Contender& entry : before.entries) {
                const auto [first, second] = before.firstTwo();
                const Money level = *levelPriceOf(entry, before);
                if (level.cents <= 0)
                    continue;
                const double score = rankingOf(settings.constData(), pricesOf({{entry.key, level.amount()}}))
                                         .find(entry.key)
                                         ->score.value;
                QVERIFY(std::abs(score / (&entry == first ? second : first)->score.value - 1) < 1e-4);
            }
        }
    }

    void rebuiltAndPoorlySupportedCardsAreOptIn()
    {
        for (const QString& card : {u"RTX 2080 Ti 22GB"_s, u"Tesla P40"_s}) {
            QVERIFY(!rankingOf("model=Qwen3-8B").find(card));
            QVERIFY(rankingOf("model=Qwen3-8B; tinker=on").find(card));
            QVERIFY(rankingOf(QByteArray("model=Qwen3-8B; pinned=").append(card.toUtf8()).constData()).find(card));
        }
        QVERIFY(rankingOf("model=Qwen3-8B").find(u"RX 7900 XTX"_s)); // The advisor buys it for llama.cpp.
    }

    void aMixCountsEachWorkloadByItsShare()
    {
        ChartLayout layout{parseSettings(u"chart=speed; only=3090, 5090"_s),
                           {parseSettings(u"model=ResNet-50; share=75"_s),
                            parseSettings(u"model=BERT large; share=25"_s),
                            parseSettings(u"model=ResNet-50; chart=value"_s), parseSettings(u"mix=yes"_s)}};
        const auto specs = specsOf(layout, catalog(), usualWorkload(catalog()));
        const auto leadIn = [&](int panel) {
            const Ranking ranking = *ranker().rank(*specs[panel]);
            return leadOf(ranking.entries[0], ranking.entries[1], ranking.spec);
        };
        QCOMPARE(specs[3]->mix.size(), 2);
        QCOMPARE(leadIn(3), std::pow(leadIn(0), 0.75) * std::pow(leadIn(1), 0.25));
        layout.panels.remove(1);
        QVERIFY(!specsOf(layout, catalog(), usualWorkload(catalog())).back());
    }

    void anOpenRigStandsInTheChartAndIsToldWhyItDiffers()
    {
        const char* settings = "cost=rig; cards=2; only=3090, 4090";
        Rig rig = rigFor("GPU: 2x RTX 3090", specOf(settings).workload());
        for (Item& card : rig.itemsOf(Kind::Card))
            card.powerLimit = Watts{200};
        const Ranking ranking = rankingOf(settings, {}, {rig, rig});
        const Contender& own = *ranking.find(u"◆ Mine"_s);
        QVERIFY(ranking.find(u"◆ Mine (2)"_s));
        QCOMPARE(own.speed.value, assess(rig).speed()->value);
        QVERIFY(own.notes.contains(u"parts are missing"_s));
        QVERIFY(ranking.firstTwo().first->part); // Bare cards are no bargain beside whole rigs.
        QVERIFY2(
            captionOf(ranking).footnote.contains(u"slower than the chart’s 2× RTX 3090 (the planned rig: 200 W limit"),
            qPrintable(captionOf(ranking).footnote));
    }

    void aRigOpenedFromARowMarksItUntilItDiffers()
    {
        const char* settings = "cost=rig; only=3090, 4090";
        const Ranking plain = rankingOf(settings);
        Rig rig = rigOf(plain.entries.front(), plain, {});
        const Ranking marked = rankingOf(settings, {}, {rig});
        QCOMPARE(marked.entries.size(), plain.entries.size());
        QCOMPARE(barsOf(marked, {}).bars.front().label, u"◆ "_s + rig.name);
        QVERIFY(!narrowed(marked, false, false).entries.front().openedAs);

        for (Item& card : rig.itemsOf(Kind::Card))
            card.powerLimit = Watts{200};
        QVERIFY(rankingOf(settings, {}, {rig}).find(u"◆ "_s + rig.name));
    }

    void aRigOpenedFromAMixNamesAllItsWorkloads()
    {
        ChartSpec spec = specOf("cost=rig; only=4090");
        spec.mix = mixOf(spec.workload(), {{specOf("model=Llama 3.1 8B; task=qlora").workload(), 0.5}});
        const Ranking ranking = ranker().rank(spec).value();
        const Rig rig = rigOf(ranking.entries.front(), ranking, {});
        for (const TimeShare& each : spec.mix)
            QVERIFY2(rig.name.contains(each.workload.model->name()), qPrintable(rig.name));
        QCOMPARE(ranker().rank(spec, {rig})->entries.size(), 1);
    }

    void anOpenRigWithoutAGpuCompetesOnItsCpu()
    {
        for (const QString& kind : chartKinds.list()) {
            for (const char* job : {"model=Qwen3-30B-A3B", "model=Llama 3.1 405B", "model=ResNet-50"}) {
                const ChartSpec spec =
                    specOf(qPrintable(u"only=3090; chart=%1; %2"_s.arg(kind, QLatin1StringView(job))));
                const Rig rig =
                    rigFor("CPU: EPYC 7402P\nMotherboard: ROMED8-2T\nMemory: 8x 16 GB DDR4 RDIMM", spec.workload());
                const auto ranking = ranker().rank(spec, {rig, Rig{.name = u"Empty"_s}});
                if (!ranking)
                    continue;
                QVERIFY(!ranking->find(u"◆ Empty"_s));
                QVERIFY(
                    !exhibitOf(std::make_shared<const Ranking>(*ranking), {}, catalog(), {}).table().titles.isEmpty());
                const Contender* own = ranking->find(u"◆ Mine"_s);
                QVERIFY(own ? !describe(*own, *ranking).isEmpty() : spec.kind >= ChartKind::Memory);
                if (own && spec.workload().model->name().startsWith(u"Qwen")) {
                    QCOMPARE(own->speed.value, assess(rig).speed()->value);
                    QVERIFY(own->isRanked() && own->notes.contains(u"no GPU"_s));
                }
            }
        }
    }

    void aSearchOrTheBestFewKeepTheRanksAndThePinned()
    {
        const Ranking ranking = rankingOf("pinned=H100 PCIe");
        const auto best = barsOf(ranking, {.top = 3}).bars;
        QCOMPARE(best.size(), 4);
        QVERIFY(best.back().key == u"H100 PCIe" && best.back().rank > 4);
        const auto found = barsOf(ranking, {.search = u"rtx4090,  a6000"_s}).bars;
        QCOMPARE(std::ranges::find(found, u"RTX A6000"_s, &Bar::key)->rank, ranking.find(u"RTX A6000"_s)->rank);
        QVERIFY(std::ranges::count(found, u"RTX 4090"_s, &Bar::key) == 1 &&
                std::ranges::count(found, u"RTX 3090"_s, &Bar::key) == 0);
    }

    void aRankerThatIsKeptAgreesWithANewOne()
    {
        const QString board = rankingOf("cost=rig; only=3090").entries.front().host->rig.first(Kind::Board)->label();
        const ChartSpec spec = specOf("cost=owned; only=3090, 4090, DGX Spark");
        for (const PriceBook& prices :
             {PriceBook{}, pricesOf({{u"RTX 3090"_s, 400}}), pricesOf({{u"NVIDIA DGX Spark"_s, 900}}),
              pricesOf({{board, 5}}), PriceBook{}}) {
            const auto scoreOf = [](const Contender& entry) { return entry.score.value; };
            QVERIFY(std::ranges::equal(ranker(prices).rank(spec)->entries,
                                       Ranker(catalog(), prices, {}).rank(spec)->entries, {}, scoreOf, scoreOf));
        }
    }

    void electricityFollowsTheSite()
    {
        const auto costAt = [](const Site& site) {
            const Ranking ranking = *ranker({}, site).rank(specOf("cost=owned; only=3090"));
            return ranking.entries.front().hostOwning.runningPerYear();
        };
        QCOMPARE(costAt({.kwhPrice = {0.35}}), 2 * costAt({}));
        QCOMPARE(costAt({.cooling = 0.5}), 1.5 * costAt({}));
        QVERIFY(costAt({.staysOn = false}) < costAt({}));
        QVERIFY(!ranker({}, {.kwhPrice = {0.3, u"EUR"_s}}).rank(specOf("cost=owned")));
    }

    void eachFilterHidesCards_data()
    {
        QTest::addColumn<QByteArray>("filter");
        QTest::addColumn<QString>("hidden");
        QTest::newRow("memory") << QByteArray("memory=24") << u"RTX 4080"_s;
        QTest::newRow("price") << QByteArray("max-price=5000") << u"H100 PCIe"_s;
        QTest::newRow("maker") << QByteArray("makers=nvidia, Intel") << u"RX 7900 XTX"_s;
        QTest::newRow("generation") << QByteArray("generations=Ampere") << u"RTX 4090"_s;
        QTest::newRow("slots") << QByteArray("slots=2") << u"RTX 4090"_s;
        QTest::newRow("software") << QByteArray("tinker=on; software=current") << u"Tesla K80"_s;
        QTest::newRow("hidden") << QByteArray("hidden=L4,RTX 4090") << u"RTX 4090"_s;
    }
    void eachFilterHidesCards()
    {
        QFETCH(QByteArray, filter);
        QFETCH(QString, hidden);
        QVERIFY(rankingOf("tinker=on").find(hidden));
        QVERIFY(!rankingOf(filter.append("; tinker=on").constData()).find(hidden));
        QVERIFY(rankingOf(filter.constData()).find(u"RTX A5000"_s));
    }

    void theReferenceCountsAsOneEvenWhenItIsHidden()
    {
        const Ranking all = rankingOf("relative-to=3090");
        const auto bars = barsOf(all, {}).bars;
        QCOMPARE(std::ranges::find(bars, u"RTX 3090"_s, &Bar::key)->value, 1.0);
        QCOMPARE(rankingOf("relative-to=3090; memory=48").baseline(), all.baseline());
        const Ranking large = rankingOf("relative-to=3090; model=Llama 3 70B");
        QVERIFY(!large.baseline() && captionOf(large).subtitle.contains(u"Not relative to the RTX 3090"));
    }

    void nothingCheaperBeatsTheFrontier()
    {
        const Ranking ranking = rankingOf("chart=frontier");
        const auto frontier = ranking.frontier();
        for (const Contender& card : ranking.entries | std::views::filter(&Contender::isRanked)) {
            const bool isBeaten = std::ranges::any_of(frontier, [&](const Contender* best) {
                return best != &card && ranking.costOf(*best)->cents <= ranking.costOf(card)->cents &&
                       best->speed.value >= card.speed.value;
            });
            QCOMPARE(isBeaten, std::ranges::count(frontier, &card) == 0);
        }
    }

    void curvesRiseWithPowerAndIncludeTheSelectedCard()
    {
        const auto curve = curvesOf(rankingOf("chart=power-limit"), {u"RTX A6000"_s}).series[4];
        QCOMPARE(curve.name, u"RTX A6000");
        QVERIFY(std::ranges::is_sorted(curve.points, {}, &Point::y) && curve.points.front().y < curve.points.back().y);
        const auto counts = curvesOf(rankingOf("chart=gpu-count"), {u"RTX A6000"_s}).series[4];
        QCOMPARE(counts.points.back().x, 8.0);
    }

    void everyPresetRanksCardsInEveryPanel()
    {
        QVERIFY(catalog().all(Kind::Preset).size() >= 3);
        for (const PartRef& preset : catalog().all(Kind::Preset)) {
            for (const auto& spec : specsOf(layoutOf(*preset), catalog(), usualWorkload(catalog()))) {
                const auto ranking = spec.and_then([](const ChartSpec& each) { return ranker().rank(each); });
                QVERIFY2(ranking, qPrintable(preset->name()));
                QVERIFY2(std::ranges::count_if(ranking->entries, &Contender::isRanked) >= 5,
                         qPrintable(captionOf(*ranking).title));
                const Exhibit exhibit = exhibitOf(std::make_shared<const Ranking>(*ranking), {}, catalog(), {});
                QVERIFY(!exhibit.table().rows.empty() && !exhibit.caption.finding.isEmpty());
            }
        }
    }

    void aModelThatTheCatalogLacksSurvivesAsSettings()
    {
        const Workload own = *makeWorkload(*findModel(catalog(), u"9000x4000x32"_s), {{u"batch"_s, u"128"_s}});
        QCOMPARE(readChartSpec(withWorkload({}, own, catalog()), catalog(), {})->workload(), own);
    }

    void aRigThatCannotDoTheJobIsBestAtNothing()
    {
        const Workload large = workloadFor("Llama 3.3 70B", "precision=Q4_K_M");
        const Table table = sideBySide(
            {rigFor("GPU: RTX 3060", large), rigFor("GPU: RTX A6000", large), rigFor("GPU: 2x RTX A6000", large)}, {},
            catalog(), {});
        for (const Table::Row& row : table.rows) {
            QVERIFY(!row.cells[1].isBest);
            QVERIFY(row.cells[0].text != u"Price" || row.cells[2].isBest);
        }
    }

    void serversSideBySideTellWhatEachUserGetsInOneCurrency()
    {
        const Workload serving = workloadFor("Llama 3.3 70B", "users=30 precision=awq");
        const Rig quoted = rigFor("GPU: 4x L40S $8,000", serving);
        const Table table = sideBySide({quoted, rigFor("GPU: 2x RTX A6000", serving)}, {}, catalog(),
                                       {.exchange = {u"EUR"_s, {{u"EUR"_s, 0.9}}}});
        QHash<QString, QString> told;
        for (const Table::Row& row : table.rows)
            told[row.cells[0].text] = row.cells[1].text;
        QVERIFY2(told[u"Price"_s].contains(u"EUR"), qPrintable(told[u"Price"_s]));
        QCOMPARE(told[u"Speed per user"_s], formatRate(*assess(quoted).estimate->perUser, u"tokens/s"_s));
        QVERIFY(told.contains(u"First token"_s) && told.contains(u"Beats the cheapest API"_s));
    }

    void contextsUnderDifferentSplitsGetNoStar()
    {
        const auto starsWith = [](const char* split) {
            const Table table =
                sideBySide({rigFor("GPU: 2x RTX 3090", workloadFor("Llama 3.3 70B", "split=layer precision=Q4_K_M")),
                            rigFor("GPU: 4x RTX 3090", workloadFor("Llama 3.3 70B", split))},
                           {}, catalog(), {});
            const auto row = std::ranges::find(table.rows, u"Longest context"_s,
                                               [](const Table::Row& each) { return each.cells[0].text; });
            return std::ranges::count_if(row->cells, &Table::Cell::isBest);
        };
        QCOMPARE(starsWith("split=layer precision=Q4_K_M"), 1);
        QCOMPARE(starsWith("split=tensor precision=Q4_K_M"), 0);
    }

    void rigsSideBySideShowOnlyThePartsThatDiffer()
    {
        const Workload training = heavyWorkload(catalog());
        const Table table = sideBySide({rigFor("GPU: RTX 3090\nCPU: Ryzen 9 5900X", training, u"=SUM(A1)"_s),
                                        rigFor("GPU: 2x RTX 3090\nCPU: Ryzen 9 5900X", training)},
                                       {}, catalog(), {});
        const auto row = [&](const QString& title) {
            return std::ranges::find(table.rows, title, [](const Table::Row& each) { return each.cells[0].text; });
        };
        QCOMPARE(row(u"GPU"_s)->cells[2].text, u"2× RTX 3090");
        QVERIFY(row(u"CPU"_s) == table.rows.end());
        QVERIFY(row(u"Speed"_s)->cells[2].isBest && !row(u"Speed"_s)->cells[1].isBest);
        QVERIFY(toCsv(std::vector<Exhibit>{{.table = [&] { return table; }}}).contains("\"'=SUM(A1)\""));
    }
};

QTEST_GUILESS_MAIN(TestRanking)
#include "tst_ranking.moc"

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/advice.h"
#include "core/advise/budgetcurve.h"
#include "tests/support/estimates.h"
#include "tests/support/exhaustive.h"
#include "tests/support/fixtures.h"
#include "tests/support/timing.h"

#include <QCoreApplication>

#include <random>

using namespace rigwright;

namespace {

/// The catalog with nine more of each piece of hardware, at other prices and, for chips, other bandwidths.
Catalog tenfold(const Catalog& catalog)
{
    std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): every run measures the same catalog.
    const auto wobble = [&] { return 0.8 + double(random() % 400) / 1000; };
    std::vector<Sheet> sheets;
    for (std::size_t index = 0; index < sheetKinds.words.size(); ++index) {
        const auto kind = Kind(index);
        for (const PartRef& part : catalog.all(kind)) {
            sheets.push_back(part->sheet);
            for (int copy = 2; copy <= 10 && (kind < Kind::Other || kind == Kind::Chip); ++copy) {
                Sheet& sheet = sheets.emplace_back(part->sheet);
                sheet.name += u" mark %1"_s.arg(copy);
                const double dearer = wobble();
                for (Fact& fact : sheet.facts) {
                    if (auto price = fact.key == u"price" ? Price::parse(fact.value) : std::nullopt) {
                        price->money = Money::of(price->money.amount() * dearer);
                        fact.value = price->toText();
                    } else if (fact.key == u"bandwidth-gbs") {
                        fact.value = QString::number(fact.value.toDouble() * wobble());
                    }
                }
            }
        }
    }
    return Catalog(sheets);
}

/// Each kind of user as they come, two with nothing ruled out, and two that offload.
std::vector<Wish> wishes(const Catalog& catalog)
{
    std::vector<Wish> all;
    const Wish home{.terms = {.site = {.circuits = {*Circuit::parse(u"120 V 15 A"_s)}}}};
    for (const PartRef& user : catalog.all(Kind::User))
        all.push_back(*wishOf(*user, home, catalog, {}));
    all.push_back({.workload = all.front().workload, .budget = Money::of(30'000), .tinkers = true});
    all.push_back(
        {.workload = all.front().workload, .budget = Money::of(30'000), .terms = home.terms, .tinkers = true});
    all.back().terms.closedCase = true;
    all.push_back({.workload = test::workloadFor("gpt-oss-120b"), .budget = Money::of(7500), .terms = {.quiet = true}});
    all.push_back({.workload = test::workloadFor("Qwen3-235B-A22B", "context=32768"), .budget = Money::of(15'000)});
    return all;
}

struct Times {
    std::vector<double> queries;
    std::vector<double> charts;
};

/// Milliseconds. Each run starts a new search, with nothing remembered.
Times timesOn(const Catalog& catalog, int runs)
{
    Times times;
    for (const Wish& wish : wishes(catalog)) {
        const auto timeOf = [&](auto work) {
            return test::timed(runs,
                               [&] {
                                   RigSearch search(wish, catalog, {});
                                   work(search);
                               })
                       .median /
                   1000;
        };
        times.queries.push_back(timeOf([](RigSearch& search) { advise(search); }));
        times.charts.push_back(timeOf(budgetCurveOf));
    }
    return times;
}

double sum(const std::vector<double>& times)
{
    return std::accumulate(times.begin(), times.end(), 0.0);
}

void timeMix(const Catalog& catalog)
{
    const Wish wish{.workload = test::workloadFor("Llama 3.1 8B", "task=lora"),
                    .budget = Money::of(40'000),
                    .also = {{test::workloadFor("ViT large"), 0.3}, {test::workloadFor("Qwen3-32B", "users=16"), 0.3}}};
    const auto adviseOnce = [&] {
        RigSearch search(wish, catalog, {});
        advise(search);
    };
    test::printFigure("Advice for a mix of three workloads", test::timed(3, adviseOnce).median / 1000, "ms", 2000);
}

void timeHosts(const Catalog& catalog)
{
    std::vector<HostNeed> needs;
    for (const PartRef& chip : catalog.all(Kind::Chip)) {
        if (const PartRef card = cardSoldAs(chip, catalog); card && PriceBook().quote(*chip)) {
            for (Rig& rig = needs.emplace_back().rig; rig.items.size() < 8;)
                rig.add(card);
        }
    }
    HostSearch hosts(catalog, {});
    int dollars = 100;
    const auto afterEditOf = [&](const QString& name) {
        return test::timed(9,
                           [&] {
                               hosts.setPrices({.mine = {{name, {Money::of(++dollars)}}}});
                               for (const HostNeed& need : needs)
                                   hosts.cheapest(need);
                           })
                   .median /
               1000;
    };
    test::printFigure("Hosts for 8 of every priced chip, after a card's price is edited",
                      afterEditOf(needs.front().rig.items.front().part->name()), "ms", 50);
    const QString board = hosts.cheapest(needs.front())->rig.first(Kind::Board)->part->name();
    test::printFigure("  after a board's price is edited", afterEditOf(board), "ms", 50);
}

void timeExhaustive(const Workload& workload)
{
    const Catalog small = test::smallCatalog(1);
    const Wish wish{.workload = workload, .mostCards = 4, .tinkers = true};
    std::size_t rigs = 0;
    const double exhaustive = test::timed(1, [&] { rigs = test::everyRig(wish, small).size(); }).median / 1000;
    const double pruned = test::timed(9, [&] { RigSearch(wish, small, {}).frontier(); }).median / 1000;
    std::printf("A small catalog with %zu sound rigs: exhaustive search %.0f ms, the advisor %.1f ms\n", rigs,
                exhaustive, pruned);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const Catalog& catalog = test::catalog();
    const Times real = timesOn(catalog, 3);
    test::printFigure("Advice over the whole catalog, the slowest of 12 wishes", std::ranges::max(real.queries), "ms",
                      500);
    test::printFigure("The budget chart, the slowest of 12 wishes", std::ranges::max(real.charts), "ms", 2000);
    timeMix(catalog);
    const Times large = timesOn(tenfold(catalog), 1);
    test::printFigure("Advice on a catalog ten times as large, over all wishes", sum(large.queries) / sum(real.queries),
                      "x", 10);
    test::printFigure("The budget chart on that catalog", sum(large.charts) / sum(real.charts), "x", 10);
    timeExhaustive(wishes(catalog).front().workload);
    timeHosts(catalog);
}

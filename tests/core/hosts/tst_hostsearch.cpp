// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/hosts/hostsearch.h"
#include "core/layout/assembly.h"
#include "core/rig/bill.h"
#include "core/rules/evaluate.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace rigwright;

namespace {

HostNeed needOf(const PartRef& card, int count)
{
    HostNeed need;
    for (int i = 0; i < count; ++i)
        need.rig.add(card);
    return need;
}

HostNeed needOf(const char* chipName, int count)
{
    return needOf(cardSoldAs(test::part(Kind::Chip, chipName), test::catalog()), count);
}

Site household()
{
    return {.circuits = {*Circuit::parse(u"120 V 15 A"_s)}};
}

} // namespace

class TestHostSearch : public QObject {
    Q_OBJECT

private slots:
    void everyHostIsWholeSoundAndPricedAsItsBill()
    {
        HostSearch search(test::catalog(), {}, {.site = household()});
        int hosts = 0;
        for (const PartRef& part : test::catalog().all(Kind::Chip)) {
            const PartRef card = cardSoldAs(part, test::catalog());
            for (const int count : {1, 2, 4}) {
                const auto host = card ? search.cheapest(needOf(card, count)) : nullptr;
                if (!host)
                    continue;
                ++hosts;
                for (const Kind kind :
                     {Kind::Board, Kind::Cpu, Kind::Cooler, Kind::Memory, Kind::Storage, Kind::Supply, Kind::Case})
                    QVERIFY(host->rig.first(kind));
                const Report report = evaluate(host->rig);
                QCOMPARE(std::ssize(report.cards), count);
                for (const Finding& finding : report.findings)
                    QVERIFY2(finding.severity == Severity::Note || finding.rule->id == u"platform.support-ended",
                             qPrintable(finding.message.text()));
                qint64 cents = 0;
                for (const BillLine& line : billOf(host->rig, {}).lines)
                    cents += line.part->kind() == Kind::Card ? 0 : line.total().value().cents;
                QCOMPARE(host->hostCents, cents);
            }
        }
        QVERIFY(hosts > 300);
    }

    void fourThickCardsPayForAFrameRisersAndASecondSupply()
    {
        const auto host = HostSearch(test::catalog(), {}).cheapest(needOf("RTX 4090", 4));
        QVERIFY(Assembly(host->rig).isIn(CaseClass::Frame));
        QCOMPARE(host->rig.count(Kind::Riser), 4);
        QCOMPARE(host->rig.count(Kind::Supply), 2);
        QVERIFY(!host->rig.first(Kind::Card)->powerLimit);
    }

    void aClosedCaseTakesFourBlowersButNotFourThickCards()
    {
        HostSearch search(test::catalog(), {}, {.closedCase = true});
        QVERIFY(!search.cheapest(needOf("RTX 4090", 4)));
        QCOMPARE(search.cheapest(needOf("RTX A6000", 4))->rig.count(Kind::Riser), 0);
    }

    void aHostIsInProportionToItsCards()
    {
        HostSearch search(test::catalog(), {});
        const auto hostOf = [&](const char* name, int count, bool isBare) {
            HostNeed need = needOf(name, count);
            need.isBare = isBare;
            return search.cheapest(need);
        };
        const Rig dear = hostOf("RTX PRO 6000 Workstation", 1, false)->rig;
        QCOMPARE_GE(*dear.first(Kind::Cpu)->part->as<Cpu>()->generation, 5);
        QCOMPARE_GE(*dear.first(Kind::Cpu)->part->as<Cpu>()->cores, 8);
        QVERIFY(dear.first(Kind::Memory)->part->as<Memory>()->speed);
        QVERIFY(!hostOf("RTX 3090", 4, false)->rig.first(Kind::Board)->part->sheet.find(u"caution"));
        QVERIFY(hostOf("RTX 3090", 4, true)->hostCents < hostOf("RTX 3090", 4, false)->hostCents);
        QVERIFY(!hostOf("RTX PRO 6000 Max-Q", 4, false)->rig.isOnFrame());
        QVERIFY(!hostOf("RTX PRO 6000 Max-Q", 8, false));
        QVERIFY(hostOf("RTX PRO 6000 Max-Q", 8, true)->rig.isOnFrame());
    }

    void powerIsLimitedOnlyWhereTheWallNeedsIt()
    {
        HostSearch search(test::catalog(), {}, {.site = household()});
        QVERIFY(!search.cheapest(needOf("RTX 3090", 2))->rig.first(Kind::Card)->powerLimit);
        const auto four = search.cheapest(needOf("RTX 3090", 4));
        QVERIFY(four->rig.first(Kind::Card)->powerLimit);
        QVERIFY(four->report.power.wall <= Watts{1440});
        QVERIFY(!search.cheapest(needOf("RTX 5090", 8)));
    }

    void whatIsNotSoldAsACardHasNoHost()
    {
        HostSearch search(test::catalog(), {});
        QVERIFY(!cardSoldAs(test::part(Kind::Chip, "H100 SXM"), test::catalog()));
        QVERIFY(!search.cheapest({}));
        QVERIFY(!HostSearch(Catalog(), {}).cheapest(needOf("RTX 3090", 1)));
    }

    void aPriceEditMovesTheHostOnlyIfItIsOfAHostPart()
    {
        HostSearch search(test::catalog(), {});
        const HostNeed need = needOf("RTX 3090", 2);
        const auto before = search.cheapest(need);
        PriceBook prices{.mine = {{u"RTX 3090"_s, {Money::of(1)}}}};
        search.setPrices(prices);
        QCOMPARE(search.cheapest(need), before);

        const PartRef board = before->rig.first(Kind::Board)->part;
        prices.mine[board->name()] = {Money::of(9000)};
        search.setPrices(prices);
        const auto after = search.cheapest(need);
        QVERIFY(after->rig.first(Kind::Board)->part != board);
        QCOMPARE(after->hostCents, HostSearch(test::catalog(), prices).cheapest(need)->hostCents);
    }

    void loudCardsHaveNoQuietHostUnlessALimitCalmsThem()
    {
        HostSearch search(test::catalog(), {}, {.quiet = true});
        QVERIFY(!search.cheapest(needOf("A100 PCIe 80GB", 1)));
        const auto blower = search.cheapest(needOf("RTX A6000", 1));
        QVERIFY(blower->report.noise < Noise::Loud);
        QVERIFY(blower->rig.first(Kind::Card)->powerLimit);
    }

    void roomToGrowBuysTheHostOfTheLargerRig()
    {
        const auto roomy = HostSearch(test::catalog(), {}, {.spareCards = 1}).cheapest(needOf("RTX 3090", 1));
        QCOMPARE(roomy->rig.count(Kind::Card), 1);
        QCOMPARE(roomy->hostCents, HostSearch(test::catalog(), {}).cheapest(needOf("RTX 3090", 2))->hostCents);
    }

    void anOwnedPartIsFreeAndUsedOnlyWhereItServes()
    {
        const PartRef supply = test::part(Kind::Supply, "Corsair RM650e (2025)");
        HostSearch search(test::catalog(), {}, {.owned = {supply}});
        const auto small = search.cheapest(needOf("RTX 4060", 1));
        QVERIFY(small->ownedParts == std::vector{supply});
        QVERIFY(small->hostCents < HostSearch(test::catalog(), {}).cheapest(needOf("RTX 4060", 1))->hostCents);
        QVERIFY(search.cheapest(needOf("RTX 5090", 1))->ownedParts.empty());
    }

    void ownedMemoryOfNoStatedKindIsNotTakenForRegistered()
    {
        const PartRef kit = test::rigFrom("Memory: 128 GB DDR4").items.front().part;
        const auto host = HostSearch(test::catalog(), {}, {.owned = {kit}}).cheapest(needOf("RTX A6000", 2));
        QVERIFY(host->ownedParts == std::vector{kit});
        QCOMPARE(host->rig.board().memory.modules.front(), ModuleType::Unbuffered);
    }

    void aServerBoardGetsACaseThatIsListedForItsWidth()
    {
        const HostTerms terms{.owned = {test::part(Kind::Board, "Gigabyte MZ32-AR0")}, .keepsOwned = true};
        const auto host = HostSearch(test::catalog(), {}, terms).cheapest(needOf("RTX A6000", 1));
        QCOMPARE(std::ranges::count(host->rig.first(Kind::Case)->part->as<Case>()->boards, BoardSize::Eeb), 1);
    }
};

QTEST_GUILESS_MAIN(TestHostSearch)
#include "tst_hostsearch.moc"

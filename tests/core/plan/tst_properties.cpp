// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/fixes/review.h"
#include "core/plan/arrange.h"
#include "core/plan/mounting.h"
#include "core/plan/placementcost.h"
#include "core/rig/edits.h"
#include "core/rules/evaluate.h"
#include "core/rules/links.h"
#include "tests/support/fixtures.h"
#include "tests/support/randomrigs.h"

#include <QTest>

using namespace rigwright;
using namespace rigwright::test;

namespace {

/// Holds a property over seeded random lists. It returns what is wrong, or nothing.
template <class Property> void forRandomLists(int count, Property faultOf)
{
    QRandomGenerator random(2027);
    for (int i = 0; i < count; ++i) {
        const QStringList lines = randomList(random);
        const QString fault = faultOf(lines, random);
        QVERIFY2(fault.isEmpty(), qPrintable(fault + u"\n"_s + lines.join(u'\n')));
    }
}

template <class Property> void forRandomRigs(int count, Property faultOf)
{
    forRandomLists(count, [&](const QStringList& lines, QRandomGenerator& random) {
        return faultOf(rigFrom(lines.join(u'\n')), random);
    });
}

/// What a user would see of a report, apart from the order of equals.
QStringList outcomeOf(const Rig& rig)
{
    const Report report = evaluate(rig);
    QStringList facts{format(report.power.sustained), format(report.power.wall)};
    for (const CardReport& card : report.cards) {
        facts << u"%1 %2 %3 %4"_s.arg(rig.find(card.id)->label(), QString::number(card.position.value_or(0)),
                                      card.link ? format(card.link->pcie) : QString(), heatLevels(card.heat));
    }
    for (const Finding& finding : report.findings)
        facts << severities(finding.severity) + finding.rule->id.toString();
    facts.sort();
    return facts;
}

double leastCost(Assembly& assembly, int from)
{
    if (from == assembly.devices.size())
        return placementCost(assembly);
    double least = std::numeric_limits<double>::infinity();
    for (int slot = -1; slot < assembly.board.slotCount(); ++slot) {
        assembly.devices[from].mount = slot < 0 ? std::nullopt : std::optional(Mount{slot});
        least = std::min(least, leastCost(assembly, from + 1));
    }
    return least;
}

QString addedError(const Rig& before, const Rig& after, Area area)
{
    if (evaluate(before).verdict(area) == Verdict::Error || evaluate(after).verdict(area) != Verdict::Error)
        return {};
    return u"added: "_s + evaluate(after).findings.front().message.text();
}

} // namespace

class TestProperties : public QObject {
    Q_OBJECT
private slots:
    void theOrderOfLinesChangesNothing()
    {
        forRandomLists(400, [](QStringList lines, QRandomGenerator& random) {
            const QStringList expected = outcomeOf(rigFrom(lines.join(u'\n')));
            std::shuffle(lines.begin(), lines.end(), random);
            const QStringList found = outcomeOf(rigFrom(lines.join(u'\n')));
            return found == expected ? QString() : found.join(u"; ") + u"\nagainst\n"_s + expected.join(u"; ");
        });
    }

    void aLowerLimitAddsNoError()
    {
        forRandomRigs(400, [](const Rig& rig, QRandomGenerator& random) {
            Rig limited = rig;
            const Watts limit{double(random.bounded(100, 400))};
            for (Item& card : limited.itemsOf(Kind::Card))
                setPowerLimit(card, std::min(limit, powerOf(card)));
            return QString(addedError(rig, limited, Area::Power) + addedError(rig, limited, Area::Cooling));
        });
    }

    void moreWattsFromTheSameSupplyAddNoError()
    {
        forRandomRigs(400, [](const Rig& rig, QRandomGenerator& random) {
            Rig stronger = rig;
            for (Item& item : stronger.itemsOf(Kind::Supply) | std::views::take(1)) {
                auto part = std::make_shared<Part>(*item.part);
                auto& supply = std::get<Supply>(part->facts);
                const Watts more{double(random.bounded(50, 800))};
                supply.rating += more;
                for (Supply::Band& band : supply.bands)
                    band.output += more;
                item.part = part;
            }
            return addedError(rig, stronger, Area::Power);
        });
    }

    void aWiderGapIsNeverWorse()
    {
        QRandomGenerator random(2027);
        const auto& cards = catalog().all(Kind::Card);
        for (int i = 0; i < 300; ++i) {
            Rig rig = rigFrom("Motherboard: ROMED8-2T");
            rig.add(cards[random.bounded(int(cards.size()))]).mount = Mount{0};
            const ItemId lower = rig.add(cards[random.bounded(int(cards.size()))]).id;
            std::optional<Report> closer;
            for (int slot = 1; slot < 7; ++slot) {
                rig.find(lower)->mount = Mount{slot};
                const Report report = evaluate(rig);
                QVERIFY(!closer || (report.verdict(Area::Fit) <= closer->verdict(Area::Fit) &&
                                    report.verdict(Area::Cooling) <= closer->verdict(Area::Cooling) &&
                                    report.cards[0].heat <= closer->cards[0].heat));
                closer = report;
            }
        }
    }

    void lanesGrantedNeverExceedLanesPresent()
    {
        forRandomRigs(600, [](Rig rig, QRandomGenerator& random) {
            // Half the time the cards are plugged in anywhere, sensible or not.
            const Board& board = rig.board();
            for (Item& card : rig.itemsOf(Kind::Card)) {
                if (card.mount && random.bounded(2) == 0)
                    card.mount->connector = random.bounded(int(board.connectors.size()));
            }
            const Assembly assembly(rig);
            std::vector<int> byConnector(board.connectors.size());
            std::array<int, 2> bySocket{};
            for (const Grant& grant : solveLinks(assembly, Unplaced::OnRisers).grants) {
                if (!grant.link)
                    continue;
                byConnector[grant.link->connector] += grant.link->pcie.lanes;
                if (byConnector[grant.link->connector] > board.connectors[grant.link->connector].link.lanes)
                    return u"a connector gives more than it has"_s;
                bySocket[grant.link->socket] += grant.link->source == LaneSource::Cpu ? grant.link->pcie.lanes : 0;
            }
            const int present = assembly.cpus.isEmpty() ? 256 : assembly.cpus[0]->lanes.value_or(256);
            return std::ranges::max(bySocket) > present ? u"the CPU gives more than it has"_s : QString();
        });
    }

    /// What the user sees after clicking a fix is what the fix promised.
    void everyFixClearsItsFindingAndHidesNothing()
    {
        int offered = 0;
        forRandomRigs(250, [&](Rig rig, QRandomGenerator& random) {
            if (random.bounded(2))
                rig.workload = orStop(makeWorkload(part(Kind::Model, "Llama 3.3 70B"), {}));
            const Review before = review(rig, catalog(), {});
            for (std::size_t i = 0; i < before.fixes.size(); ++i) {
                const Finding& finding = before.report.findings[i];
                const Severity least = std::min(finding.severity, Severity::Warning);
                for (const Fix& fix : before.fixes[i]) {
                    ++offered;
                    const Review after = review(fix.rig, catalog(), {}, WithFixes::No);
                    if (after.report.count(*finding.rule, least) >= before.report.count(*finding.rule, least) ||
                        after.report.count(Severity::Error) > before.report.count(Severity::Error))
                        return u"%1 does not mend %2"_s.arg(fix.title, finding.rule->id);
                    if (before.speed() && !after.speed() && !fix.text().contains(u"The workload"))
                        return u"%1 stops the job without a word"_s.arg(fix.title);
                    if (fix.priceChange && fix.priceChange->cents != after.bill.total.cents - before.bill.total.cents)
                        return u"%1 gives a wrong price"_s.arg(fix.title);
                }
            }
            return QString();
        });
        QCOMPARE_GT(offered, 500);
    }

    void arrangingIsAsGoodAsTryingEveryPlacement()
    {
        forRandomRigs(5000, [](Rig rig, QRandomGenerator&) {
            constexpr int mostCardsTried = 4;
            int cards = 0;
            std::erase_if(rig.items, [&](const Item& item) {
                return item.kind() == Kind::Card ? ++cards > mostCardsTried
                                                 : item.kind() >= Kind::Memory && item.kind() != Kind::Case;
            });
            rig = arranged(rig);
            Assembly assembly(rig);
            if (!assembly.knownBoard || assembly.isIn(CaseClass::Frame))
                return QString();
            const double found = placementCost(assembly);
            const double best = leastCost(assembly, 0);
            // The scale makes one throttling card 115; less than a tenth of that is a matter of taste.
            return found < best + 10 ? QString() : u"costs %1 where %2 is possible"_s.arg(found).arg(best);
        });
    }

    void arrangingTwiceChangesNothing()
    {
        forRandomRigs(200, [](const Rig& opened, QRandomGenerator&) {
            // Opening a list buys kits and exchanges risers after it has placed the cards, which may break a tie anew.
            const Rig rig = opened.first(Kind::Riser) ? arranged(opened) : opened;
            return arranged(rig) == rig ? QString() : u"it moved"_s;
        });
    }

    void arrangingAnOpenedListLosesNoCardAndAddsNoError()
    {
        forRandomRigs(1500, [](const Rig& rig, QRandomGenerator&) {
            if (!rig.first(Kind::Riser))
                return QString();
            const auto placed = [](const Rig& each) {
                return std::ranges::count_if(each.itemsOf(Kind::Card),
                                             [](const Item& card) { return bool(card.mount); });
            };
            const Rig again = arrangedWithMounts(rig, catalog(), {});
            return placed(again) < placed(rig)
                       ? u"a card lost its place"_s
                       : QString(addedError(rig, again, Area::Fit) + addedError(rig, again, Area::Lanes));
        });
    }
};

QTEST_GUILESS_MAIN(TestProperties)
#include "tst_properties.moc"

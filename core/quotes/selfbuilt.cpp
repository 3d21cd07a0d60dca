// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/quotes/selfbuilt.h"

#include "core/estimate/working.h"
#include "core/hosts/hostsearch.h"
#include "core/hosts/machinefitter.h"
#include "core/layout/assembly.h"
#include "core/plan/arrange.h"
#include "core/plan/placing.h"
#include "core/rig/shopping.h"

namespace rigwright {
namespace {

/// One of the two rigs.
struct Side {
    const Rig& rig;
    Review review;

    Money beforeTax() const { return totalWith(review.bill.subtotal, {.discount = review.bill.order.discount}); }
};

/// The cards at their full power and at our prices, or at the list's where we have none.
Result<HostNeed> needAround(const Rig& given, const PriceBook& prices)
{
    HostNeed need{.rig = {.wantsNvLink = given.wantsNvLink, .site = given.site}};
    for (const Item& item : given.items) {
        if (item.kind() == Kind::Card && !item.part->as<Card>())
            return failure(u"“%1” is not a known card, so no rig can be built around it."_s.arg(item.label()));
        if (!item.part->as<Card>() && !item.part->as<NetworkCard>())
            continue;
        if (item.part->chip() && item.part->chip()->form != ChipForm::Pcie)
            return failure(
                u"The %1 is not sold as a card, so it cannot go into a self-built rig."_s.arg(item.part->chip()->name));
        Item& card = need.rig.add(item.part);
        card.typedName = item.typedName;
        if (item.listedPrice && !item.isOwned() && !prices.quote(*item.part)) {
            card.listedPrice = prices.exchange.convert(*item.listedPrice, prices.exchange.currency);
            card.priceBasis = item.priceBasis;
        }
    }
    if (!need.rig.first(Kind::Card))
        return failure(u"It has no card to build a rig around."_s);
    return need;
}

/// The cheapest empty server that takes the cards without an error or a warning, with CPUs, memory and a drive.
std::optional<Rig> inBarebone(const Rig& cards, const Catalog& catalog, const PriceBook& prices)
{
    const auto hasRoom = [&](const Part& part) {
        const Prebuilt& machine = *part.as<Prebuilt>();
        return machine.isServer() && !machine.gpu && machine.bayCount() >= cards.count(Kind::Card);
    };
    std::optional<Rig> cheapest;
    qint64 cents = 0;
    for (const PartRef& server : cheapestFirst(catalog, prices, Kind::Machine, hasRoom)) {
        const Rig rig = arranged(fittedOut(withPart(cards, server, catalog), catalog, prices));
        const Review reviewed = review(rig, catalog, prices, WithFixes::No);
        const bool isSound = reviewed.report.count(Severity::Error) + reviewed.report.count(Severity::Warning) == 0;
        const bool isWhole = !rig.lacks(Kind::Cpu) && !rig.lacks(Kind::Memory) && reviewed.bill.unpriced == 0;
        if (isSound && isWhole && (!cheapest || reviewed.bill.total.cents < cents)) {
            cheapest = rig;
            cents = reviewed.bill.total.cents;
        }
    }
    return cheapest;
}

/// No case holds what some servers do, and a frame of cheap parts is the last resort for cards that dear.
std::optional<Rig> hostedRigOf(const HostNeed& need, const Catalog& catalog, const PriceBook& prices)
{
    HostSearch hosts(catalog, prices, {.site = need.rig.site});
    if (const auto host = hosts.cheapest(need))
        return host->rig;
    if (auto server = inBarebone(need.rig, catalog, prices))
        return server;
    const auto bare = hosts.cheapest({.rig = need.rig, .isBare = true});
    return bare ? std::optional(bare->rig) : std::nullopt;
}

/// The same share of tax falls on either purchase.
Order taxOf(const Side& given)
{
    const Order& order = given.review.bill.order;
    if (!order.tax || given.beforeTax().cents <= 0)
        return {.taxPercent = order.taxPercent};
    return {.taxPercent =
                std::min(std::round(1e4 * order.tax->amount() / given.beforeTax().amount()) / 100, mostTaxPercent)};
}

QString partsText(const Side& side, Kind kind)
{
    QStringList parts;
    for (const BillLine& line : side.review.bill.lines) {
        if (line.part->kind() == kind)
            parts << u"%1 (%2)"_s.arg(withCount(line.count, line.label),
                                      line.unitPrice ? line.totalText() : u"no price"_s);
    }
    return parts.join(u"; ");
}

Table tableOf(const Side& given, const Side& own)
{
    Table table{.titles = {QString(), given.review.bill.isQuote() ? u"The quote"_s : u"This rig"_s, u"Self-built"_s},
                .isSortable = false};
    const auto add = [&](const QString& title, const auto& textOf) {
        const auto cell = [&](const Side& side) { return Table::Cell{textOf(side).isEmpty() ? u"–"_s : textOf(side)}; };
        if (!textOf(given).isEmpty() || !textOf(own).isEmpty())
            table.rows.push_back({.cells = {{title}, cell(given), cell(own)}});
    };
    add(u"Before tax and shipping"_s, [](const Side& side) { return format(side.beforeTax()); });
    add(u"Total"_s, [](const Side& side) {
        const QString caveat = caveatOf(side.review.bill);
        return format(side.review.bill.total) + (caveat.isEmpty() ? caveat : u" (%1)"_s.arg(caveat));
    });
    add(u"Verdict"_s,
        [](const Side& side) { return u"%1 (%2)"_s.arg(headlineOf(side.review.report), tallyOf(side.review.report)); });
    add(u"Speed"_s,
        [](const Side& side) { return side.review.estimate ? speedText(*side.review.estimate) : QString(); });
    add(u"Wall power"_s, [](const Side& side) { return format(side.review.report.power.clusterWall); });
    for (int kind = 0; kind <= int(Kind::Other); ++kind)
        add(labelOf(Kind(kind)), [kind](const Side& side) { return partsText(side, Kind(kind)); });
    return table;
}

QStringList caveatsOf(const Side& given, const Side& own)
{
    QStringList caveats{
        u"You would assemble and test it yourself, and no one vendor would stand behind the whole machine. Its shipping is not counted."_s};
    if (std::ranges::any_of(own.review.bill.lines, [](const BillLine& line) {
            return line.unitPrice && line.unitPrice->price.kind == PriceKind::Used;
        }))
        caveats << u"Some of its prices are those of used parts."_s;
    const Gigabytes ownMemory = Assembly(own.rig).systemMemory();
    if (const Gigabytes memory = Assembly(given.rig).systemMemory(); ownMemory < memory)
        caveats << u"It has %1 of system memory in place of %2."_s.arg(format(ownMemory), format(memory));
    if (own.rig.machine())
        caveats << u"No ordinary case takes these cards, so it starts from an empty server."_s;
    if (own.rig.isOnFrame() && !given.rig.isOnFrame())
        caveats << u"It stands on an open frame, which cannot go into a rack."_s;
    if (const auto limit = own.rig.first(Kind::Card)->powerLimit)
        caveats << u"Its cards are limited to %1."_s.arg(format(*limit));
    if (given.rig.lacks(Kind::Board) || given.rig.lacks(Kind::Supply) || given.rig.lacks(Kind::Case))
        caveats
            << u"The other list lacks a board, a PSU or a case that we recognise, so it may not be a whole machine."_s;
    return caveats;
}

QString findingOf(const std::optional<Money>& saving, const Side& given, const Side& own)
{
    const QString other = given.review.bill.isQuote() ? u"the quote"_s : u"this rig"_s;
    const QString start =
        u"The cheapest sound self-built rig with the same cards costs %1 before tax and shipping"_s.arg(
            format(own.beforeTax()));
    if (own.review.bill.unpriced > 0 || given.review.bill.unpriced > 0)
        return start + u". Some parts have no price, so the two totals cannot be compared."_s;
    if (!saving)
        return start + u". Set a rate for %1 to compare it with %2."_s.arg(given.beforeTax().currency, other);
    if (saving->cents == 0)
        return start + u", the same as %1."_s.arg(other);
    return start + u", which is %1 %2 than %3."_s.arg(format(Money{std::abs(saving->cents), saving->currency}),
                                                      saving->cents > 0 ? u"less"_s : u"more"_s, other);
}

} // namespace

Result<SelfBuilt> selfBuiltBeside(const Rig& given, const Catalog& catalog, const PriceBook& prices)
{
    const Side first{given, review(given, catalog, prices, WithFixes::No)};
    const auto need = needAround(given, prices);
    if (!need)
        return failure(need.error());
    auto hosted = hostedRigOf(*need, catalog, prices);
    if (!hosted)
        return failure(u"No priced parts of the catalog make a sound self-built machine around %1 on this site."_s.arg(
            titleOf(need->rig)));

    Rig& rig = *hosted;
    // The search remembers hosts by their parts alone.
    for (const Item& card : need->rig.items) {
        if (Item* same = rig.find(card.id); same && same->part == card.part)
            std::tie(same->typedName, same->listedPrice, same->priceBasis) =
                std::tie(card.typedName, card.listedPrice, card.priceBasis);
    }
    rig.cluster = given.cluster;
    rig.workload = given.workload;
    rig.mix = given.mix;
    rig.order = taxOf(first);
    rig.name = u"Self-built "_s + titleOf(rig);
    const Side second{rig, review(rig, catalog, prices, WithFixes::No)};
    std::optional<Money> saving;
    if (first.beforeTax().currency == second.beforeTax().currency &&
        first.review.bill.unpriced + second.review.bill.unpriced == 0)
        saving = Money{first.beforeTax().cents - second.beforeTax().cents, first.beforeTax().currency};
    return SelfBuilt{rig,
                     second.review.bill,
                     saving,
                     findingOf(saving, first, second),
                     caveatsOf(first, second),
                     tableOf(first, second)};
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/exports/listing.h"

#include "core/assess/whattocheck.h"
#include "core/formats/lists/settings.h"

#include <map>

namespace rigwright {
namespace {

/// In an export every total is a quantity times a price, so the pieces that take a sum's odd cents stand apart.
std::vector<BillLine> evenLinesOf(const Rig& rig, const Bill& bill)
{
    std::vector<BillLine> lines;
    for (const BillLine& line : bill.lines) {
        if (line.oddCents == 0) {
            lines.push_back(line);
            continue;
        }
        std::map<qint64, std::vector<ItemId>> byCents;
        for (const ItemId id : line.items)
            byCents[rig.find(id)->listedPrice->cents].push_back(id);
        for (const auto& [cents, items] : byCents) {
            BillLine& even = lines.emplace_back(line);
            even.items = items;
            even.count = int(items.size()) * rig.cluster.nodes;
            even.unitPrice->price.money.cents = cents;
            even.oddCents = 0;
        }
    }
    return lines;
}

QString basisTextOf(const PriceBasis& basis)
{
    if (basis.kind == PriceKind::Mine && !basis.isEstimate)
        return basis.date.isEmpty() ? u"your list"_s : u"your price"_s;
    return priceKinds(basis.kind) + (basis.isEstimate ? u", estimate"_s : QString());
}

Listing::Line lineOf(const Rig& rig, const Report& report, const BillLine& line)
{
    Listing::Line listed{.kind = labelOf(line.part->kind()),
                         .name = line.label.simplified(),
                         .count = line.count,
                         .basis = u"no price"_s,
                         .total = line.total(),
                         .purchase = {line.partNumber().simplified(), line.purchase.vendor.simplified(),
                                      line.purchase.link.simplified(), line.purchase.note.simplified()},
                         .toCheck = whatToCheck(rig, report, line)};
    if (line.isOwned()) {
        listed.unitPrice = line.total();
        listed.basis = u"owned or bundled"_s;
    } else if (line.isListedPrice) {
        const Item& item = *rig.find(line.items.front());
        listed.unitPrice = item.listedPrice;
        listed.date = item.priceBasis.date.simplified();
        listed.basis = basisTextOf(item.priceBasis) + (line.unitPrice ? QString() : u", not in the total"_s);
    } else if (const auto& quote = line.unitPrice) {
        listed.unitPrice = quote->price.money;
        listed.date = quote->price.date;
        listed.basis = basisTextOf({quote->price.kind, quote->price.date, quote->isEstimate});
    }
    return listed;
}

std::vector<Listing::Entry> outlookEntries(const Rig& rig, const Review& review)
{
    const Outlook outlook = outlookOf(rig, review);
    std::vector<Listing::Entry> entries;
    for (const Outlook::Work& work : outlook.works) {
        entries.insert(entries.end(), {{u"Built for"_s, work.purpose},
                                       {u"Estimated with"_s, work.setUp},
                                       {u"Estimated speed"_s, work.speed},
                                       {u"First token"_s, work.firstToken},
                                       {u"Estimated VRAM"_s, work.memory}});
    }
    entries.emplace_back(u"Estimated load"_s,
                         outlook.draw + (outlook.supplyLoad.isEmpty() ? QString() : u". "_s + outlook.supplyLoad));
    entries.emplace_back(u"Estimated noise"_s, outlook.noise);
    std::erase_if(entries, [](const Listing::Entry& entry) { return entry.second.isEmpty(); });
    if (rig.isUnified())
        return entries;
    for (const CardReport& card : review.report.cards) {
        const Item& item = *rig.find(card.id);
        QStringList facts{connectorTextOf(rig, review.report, item), linkTextOf(rig, review.report, card),
                          format(card.power), heatLevels(card.heat)};
        facts.removeAll(QString());
        entries.emplace_back(
            u"PCIe link"_s,
            u"%1, %2: %3"_s.arg(nameOfCard(review.report, card.id), item.part->chip()->name, facts.join(u" · "))
                .simplified());
    }
    return entries;
}

} // namespace

std::vector<Charge> Listing::sums() const
{
    std::vector<Charge> rows = chargesOn(subtotal, order);
    if (!rows.empty())
        rows.insert(rows.begin(), {u"Subtotal"_s, {}, subtotal});
    rows.push_back({u"Total"_s, caveat, total});
    return rows;
}

Listing listingOf(const Rig& rig, const Review& review)
{
    Listing listing{.title = rig.name.isEmpty() ? u"Parts list"_s : rig.name.simplified(),
                    .date = QDate::currentDate(),
                    .subtotal = review.bill.subtotal,
                    .order = review.bill.order,
                    .total = review.bill.total,
                    .caveat = caveatOf(review.bill),
                    .verdict = headlineOf(review.report),
                    .outlook = outlookEntries(rig, review)};
    std::vector<ItemId> cards;
    for (const BillLine& line : evenLinesOf(rig, review.bill)) {
        listing.lines.push_back(lineOf(rig, review.report, line));
        if (line.part->kind() == Kind::Card)
            cards.insert(cards.end(), line.items.begin(), line.items.end());
    }
    listing.settings = settingLines(rig, cards);
    if (const QString reference = rig.order.reference.simplified(); !reference.isEmpty())
        listing.settings.insert(listing.settings.begin(), {u"Order reference"_s, reference});
    for (const Finding& finding : review.report.findings) {
        listing.findings.emplace_back(spell<Severity>(u"Note", u"Warning", u"Error")(finding.severity),
                                      u"%1. %2"_s.arg(finding.rule->title, finding.message.text().simplified()));
    }
    for (const Unchecked& gap : review.report.unchecked)
        listing.findings.emplace_back(u"Not checked"_s, gap.reason.text().simplified());
    return listing;
}

QStringList detailTitles()
{
    return u"Part number,Vendor,Link,Note,To check"_s.split(u',');
}

QStringList spreadsheetTitles()
{
    return u"Kind,Part,Quantity,Unit price,Currency,Price date,Price basis,Total"_s.split(u',') + detailTitles();
}

QString digitsOf(const Money& money)
{
    return QString::number(money.amount(), 'f', 2);
}

QString exactly(const Money& money)
{
    return digitsOf(money) + u' ' + money.currency.simplified();
}

} // namespace rigwright

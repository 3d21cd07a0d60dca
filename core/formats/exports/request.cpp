// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/exports/request.h"

#include "core/base/sentence.h"
#include "core/base/weblink.h"
#include "core/cost/ownership.h"
#include "core/formats/exports/buildsheet.h"
#include "core/formats/exports/listing.h"

#include <QHash>

namespace rigwright {
namespace {

using Emphasis = Paper::Paragraph::Style;

Paper::Cell withoutBlanks(Paper::Cell cell)
{
    std::erase_if(cell, [](const Paper::Paragraph& paragraph) { return paragraph.text.isEmpty(); });
    return cell;
}

QString labelled(const QString& label, const QString& text)
{
    return text.isEmpty() ? text : label + u": "_s + text;
}

Paper::Table partsOf(const Listing& listing, int nodes, const QLocale& locale)
{
    const auto sum = [&](const std::optional<Money>& money) { return money ? localText(*money, locale) : QString(); };
    Paper::Table table{nodes > 1 ? u"Parts list, for all %1 machines"_s.arg(nodes) : u"Parts list"_s,
                       {{u"Kind"_s, 13.5},
                        {u"Part"_s, 36},
                        {u"Qty"_s, 5, true},
                        {u"Unit price"_s, 14, true},
                        {u"Price basis"_s, 19},
                        {u"Total"_s, 15, true}}};
    for (const Listing::Line& line : listing.lines) {
        const Purchase& purchase = line.purchase;
        table.rows.push_back({{{line.kind}},
                              withoutBlanks({{line.name},
                                             {labelled(u"Part number"_s, purchase.partNumber), Emphasis::Faint},
                                             {labelled(u"Vendor"_s, purchase.vendor), Emphasis::Faint},
                                             {purchase.link, Emphasis::Faint, webLink(purchase.link)},
                                             {labelled(u"Note"_s, purchase.note), Emphasis::Faint},
                                             {labelled(u"To check"_s, line.toCheck), Emphasis::Faint}}),
                              {{QString::number(line.count)}},
                              {{sum(line.unitPrice)}},
                              withoutBlanks({{line.basis, Emphasis::Faint}, {line.date, Emphasis::Faint}}),
                              {{sum(line.total)}}});
    }
    const std::vector<Charge> sums = listing.sums();
    for (const Charge& row : sums) {
        const Emphasis emphasis = &row == &sums.back() ? Emphasis::Bold : Emphasis::Plain;
        table.rows.push_back(
            {{{row.label, emphasis}}, {{row.detail, Emphasis::Faint}}, {}, {}, {}, {{sum(row.sum), emphasis}}});
    }
    table.sums = sums.size();
    return table;
}

/// What the verdict rests on, by the findings' titles.
QString concernsOf(const Report& report)
{
    constexpr qsizetype mostNamed = 4;
    QStringList titles;
    for (const Finding& finding : report.findings) {
        if (finding.severity > Severity::Note)
            titles << finding.rule->title.toString();
    }
    titles.removeDuplicates();
    const QString tally = tallyOf(report);
    return titles.isEmpty() ? asSentence(tally)
                            : u"%1. %2%3. The last section gives each finding in full."_s.arg(
                                  tally, titles.mid(0, mostNamed).join(u". "),
                                  titles.size() > mostNamed ? u". And more"_s : QString());
}

Paper::Cell totalOf(const Listing& listing, const Bill& bill, const Exchange& exchange, const QLocale& locale)
{
    QStringList shares;
    for (const Charge& charge : bill.charges())
        shares << charge.label.toLower() + u' ' + localText(charge.sum, locale);
    QStringList sentences{shares.isEmpty()
                              ? u"No tax or shipping is added to the prices."_s
                              : u"Parts %1; %2."_s.arg(localText(bill.subtotal, locale), shares.join(u"; "))};
    if (bill.isQuote() && bill.listedTotal != bill.total)
        sentences << u"The quoted lines alone come to %1."_s.arg(localText(*bill.listedTotal, locale));
    if (const auto own = exchange.convert(bill.total, exchange.currency); own && own->currency != bill.total.currency)
        sentences << u"At our exchange rate the total is about %1."_s.arg(localText(*own, locale, 0));
    QStringList dates;
    for (const Listing::Line& line : listing.lines)
        dates += line.date.isEmpty() ? QStringList() : QStringList{line.date};
    dates.sort();
    if (!dates.isEmpty())
        sentences << (dates.first() == dates.last() ? u"Prices are of %1."_s.arg(dates.first())
                                                    : u"Prices date from %1 to %2."_s.arg(dates.first(), dates.last()));
    sentences << asSentence(listing.caveat);
    if (bill.estimated.cents > 0)
        sentences << u"An estimate is the going price of similar parts."_s;
    const QString total = bill.unpriced == 0     ? localText(bill.total, locale)
                          : bill.total.cents > 0 ? u"At least "_s + localText(bill.total, locale)
                                                 : u"Not known"_s;
    return {{total, Emphasis::Bold}, {sentences.join(u' ').simplified(), Emphasis::Faint}};
}

Paper::Cell runningCostOf(const Rig& rig, Watts busy, const Review& review, const Exchange& exchange,
                          const QLocale& locale)
{
    // It is paid at home, whatever the currency of the parts.
    const Money nothing{0, rig.site.tariffIn(exchange).currency};
    const auto owning =
        ownershipOf(nothing, busy, review.report.power.idleWall * rig.cluster.nodes, rig.site, exchange);
    if (!owning)
        return {{asSentence(owning.error())}};
    const Money year = owning->electricityOver(1);
    const Money extras = Money::of(owning->extrasPerYear(), year.currency);
    const QString more = extras.cents > 0
                             ? u", and %1 for cooling, hosting and other costs"_s.arg(localText(extras, locale, 0))
                             : QString();
    return {{u"About %1 a year for electricity%2"_s.arg(localText(year, locale, 0), more)},
            {u"%1 kWh a year at %2 a kWh, working %3 of the time and %4 otherwise."_s.arg(
                 formatNumber(owning->kwhPerYear()), format(Rate{owning->kwhPrice, year.currency}),
                 formatPercent(owning->use, 1), rig.site.staysOn ? u"idle"_s : u"switched off"_s),
             Emphasis::Faint}};
}

Paper::Cell speedsOf(const std::vector<Outlook::Work>& works)
{
    Paper::Cell cell;
    for (const Outlook::Work& work : works) {
        const QStringList details{asSentence(labelled(u"First token"_s, work.firstToken)),
                                  asSentence(labelled(u"VRAM"_s, work.memory)),
                                  asSentence(labelled(u"Estimated with"_s, work.setUp))};
        cell.push_back({works.size() > 1 ? labelled(work.title, work.speed) : work.speed});
        cell.push_back({details.join(u' ').simplified(), Emphasis::Faint});
    }
    return cell;
}

/// "8× L40S, in the Supermicro SYS-421GE-TNRT".
QString hardwareOf(const Rig& rig)
{
    if (!rig.machine() || rig.machine()->gpu)
        return titleOf(rig);
    const QString machine = rig.first(Kind::Machine)->label();
    return rig.first(Kind::Card) ? u"%1, in the %2"_s.arg(titleOf(rig), machine) : machine;
}

Paper::Table summaryTable(const Rig& rig, const Review& review, const Listing& listing, const Exchange& exchange,
                          const QLocale& locale)
{
    const Outlook outlook = outlookOf(rig, review);
    Paper::Table table{.columns = {{{}, 17}, {{}, 83}}};
    const auto add = [&](const QString& label, const Paper::Cell& cell) {
        if (!withoutBlanks(cell).empty())
            table.rows.push_back({{{label, Emphasis::Bold}}, withoutBlanks(cell)});
    };
    Paper::Cell purposes;
    for (const Outlook::Work& work : outlook.works)
        purposes.push_back({work.purpose});
    add(u"Purpose"_s, purposes.empty() ? Paper::Cell{{u"No workload is set, so no speed is estimated"_s}} : purposes);
    add(u"Hardware"_s, {{hardwareOf(rig)}});
    add(u"Verdict"_s, {{listing.verdict, Emphasis::Bold}, {concernsOf(review.report), Emphasis::Faint}});
    add(u"Total"_s, totalOf(listing, review.bill, exchange, locale));
    add(u"Speed"_s, speedsOf(outlook.works));
    add(u"Running cost"_s, runningCostOf(rig, outlook.busy, review, exchange, locale));
    add(u"Power"_s, {{outlook.draw},
                     {asSentence(outlook.supplyLoad), Emphasis::Faint},
                     {asSentence(labelled(u"Noise"_s, outlook.noise)), Emphasis::Faint}});
    return table;
}

} // namespace

QString localText(const Money& money, const QLocale& locale, int decimals)
{
    static const QHash<QString, QString> signs{{u"USD"_s, u"$"_s}, {u"EUR"_s, u"€"_s}, {u"GBP"_s, u"£"_s}};
    const QLocale reader = locale.language() == QLocale::C ? QLocale(QLocale::English, QLocale::UnitedStates) : locale;
    QString sign = reader.currencySymbol();
    // A Canadian would take "$" for their own dollars.
    if (money.currency != reader.currencySymbol(QLocale::CurrencyIsoCode))
        sign = signs.contains(money.currency) && signs[money.currency] != sign ? signs[money.currency] : money.currency;
    const bool hasNoCents = money.cents % 100 == 0 && u"JPY KRW VND CLP"_s.contains(money.currency);
    QString text = reader.toCurrencyString(std::abs(money.amount()), sign, hasNoCents ? 0 : decimals);
    if (text.startsWith(money.currency) && text.at(money.currency.size()).isDigit())
        text.insert(money.currency.size(), QChar::Nbsp);
    return money.cents < 0 ? u'−' + text : text;
}

Paper requestFor(const Rig& rig, const Review& review, const Exchange& exchange, const QLocale& locale)
{
    const Listing listing = listingOf(rig, review);
    QStringList dateline{u"Purchase request"_s, QLocale::c().toString(listing.date, u"d MMMM yyyy"),
                         labelled(u"Reference"_s, rig.order.reference.simplified())};
    dateline.removeAll(QString());
    Paper paper{.title = listing.title,
                .dateline = dateline.join(u" · "),
                .summary = summaryTable(rig, review, listing, exchange, locale),
                .signatures = {u"Requested by"_s, u"Approved by"_s, u"Date of approval"_s},
                .tables = buildSheetOf(rig, review)};
    paper.tables.insert(paper.tables.begin(), partsOf(listing, rig.cluster.nodes, locale));
    Paper::Table findings{u"Findings"_s, {{{}, 14}, {{}, 86}}};
    for (const auto& [severity, message] : listing.findings)
        findings.rows.push_back({{{severity, Emphasis::Bold}}, {{message}}});
    paper.tables.push_back(std::move(findings));
    std::erase_if(paper.tables, [](const Paper::Table& table) { return table.rows.empty(); });
    return paper;
}

} // namespace rigwright

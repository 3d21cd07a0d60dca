// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/wish.h"

#include "core/estimate/job.h"
#include "core/formats/values/amount.h"
#include "core/names/modelnames.h"

#include <algorithm>

namespace rigwright {
namespace {

constexpr double largest = 1e12;

QString numberText(double value)
{
    return QString::number(value, 'g', 15);
}

std::optional<double> amount(FactReader& facts, QStringView key, double most = largest)
{
    if (!facts.has(key))
        return {};
    const QString text = facts.text(key);
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (isNumber && value >= 0 && value <= most)
        return value;
    facts.fail(u"%1 is “%2”, not a number from 0 to %3"_s.arg(key, text, formatNumber(most)));
    return {};
}

void readSite(FactReader& facts, Site& site)
{
    const int count = facts.integer(u"circuits", 1, mostCircuits).value_or(std::max(int(site.circuits.size()), 1));
    std::optional<Circuit> circuit = site.circuits.empty() ? std::nullopt : std::optional(site.circuits.front());
    if (facts.has(u"mains")) {
        const QString text = facts.text(u"mains");
        circuit = Circuit::parse(text);
        if (!circuit && text != u"none")
            facts.fail(u"mains is “%1”, not volts and amperes such as 120 V 15 A"_s.arg(text));
    }
    if (facts.has(u"mains") || facts.has(u"circuits"))
        site.circuits.assign(circuit ? count : 0, circuit.value_or(Circuit{}));
    site.isDataCentre = facts.choice(u"data-centre", switches).value_or(site.isDataCentre);
    site.use = amount(facts, u"use", 1).value_or(site.use);
    if (const auto dollars = amount(facts, u"kwh-price", dearestKwh))
        site.kwhPrice = Rate{*dollars};
}

} // namespace

bool Wish::hasReplies() const
{
    return writesReplies(workload) || std::ranges::any_of(also, writesReplies, &TimeShare::workload);
}

WishSettings settingsOf(const Wish& wish)
{
    const Site& site = wish.terms.site;
    return {{u"budget"_s, numberText(wish.budget.amount())},
            {u"speed"_s, numberText(wish.leastSpeed.value_or(0))},
            {u"per-user"_s, numberText(wish.leastPerUser.value_or(0))},
            {u"first-token"_s, numberText(wish.longestWait.value_or(0))},
            {u"bare-bones"_s, switches(wish.bareBones)},
            {u"quiet"_s, switches(wish.terms.quiet)},
            {u"makers"_s, wish.makers.isEmpty() ? u"any"_s : wish.makers.join(u',')},
            {u"card-memory"_s, numberText(wish.leastCardMemory.value)},
            {u"most-cards"_s, QString::number(wish.mostCards)},
            {u"most-nodes"_s, QString::number(wish.mostNodes)},
            {u"room-for"_s, QString::number(wish.terms.spareCards)},
            {u"tinker"_s, switches(wish.tinkers)},
            {u"new-only"_s, switches(wish.terms.newOnly)},
            {u"closed-case"_s, switches(wish.terms.closedCase)},
            {u"mains"_s, site.circuits.empty() ? u"none"_s : format(site.circuits.front())},
            {u"circuits"_s, QString::number(std::max<std::size_t>(site.circuits.size(), 1))},
            {u"data-centre"_s, switches(site.isDataCentre)},
            {u"use"_s, numberText(site.use)}};
}

Result<Wish> withSettings(Wish wish, const WishSettings& settings)
{
    const std::vector<Fact> given = factsOf(settings);
    FactReader facts(given);
    if (facts.has(u"budget")) {
        const auto budget = readSum(facts.text(u"budget"), wish.budget.currency);
        if (!budget)
            facts.fail(u"the budget "_s + budget.error());
        else if (budget->currency != wish.budget.currency)
            facts.fail(u"the budget is in %1, and your prices are in %2"_s.arg(budget->currency, wish.budget.currency));
        else
            wish.budget = *budget;
    }
    for (const auto& [key, limit] : {std::pair(u"speed"_s, &wish.leastSpeed),
                                     {u"per-user"_s, &wish.leastPerUser},
                                     {u"first-token"_s, &wish.longestWait}}) {
        if (const auto value = amount(facts, key))
            *limit = *value > 0 ? value : std::nullopt;
    }
    if (facts.has(u"makers")) {
        wish.makers = facts.list(u"makers");
        wish.makers.removeAll(u"any"_s);
    }
    wish.leastCardMemory = {amount(facts, u"card-memory").value_or(wish.leastCardMemory.value)};
    wish.mostCards = facts.integer(u"most-cards", 1, mostAdvisedCards).value_or(wish.mostCards);
    wish.mostNodes = facts.integer(u"most-nodes", 1, mostAdvisedNodes).value_or(wish.mostNodes);
    wish.tinkers = facts.choice(u"tinker", switches).value_or(wish.tinkers);
    wish.bareBones = facts.choice(u"bare-bones", switches).value_or(wish.bareBones);
    HostTerms& terms = wish.terms;
    terms.quiet = facts.choice(u"quiet", switches).value_or(terms.quiet);
    terms.spareCards = facts.integer(u"room-for", 0, mostAdvisedCards - 1).value_or(terms.spareCards);
    terms.newOnly = facts.choice(u"new-only", switches).value_or(terms.newOnly);
    terms.closedCase = facts.choice(u"closed-case", switches).value_or(terms.closedCase);
    readSite(facts, terms.site);
    if (const QString fault = facts.fault(); !fault.isEmpty())
        return failure(fault);
    return wish;
}

Result<Wish> wishOf(const Part& user, const Wish& wish, const Catalog& catalog, const Exchange& exchange)
{
    WorkloadSettings job = parseSettings(user.sheet.value(u"workload"));
    const QString model = job.take(u"model"_s);
    Wish fresh{.terms = {.site = wish.terms.site, .owned = wish.terms.owned}};
    fresh.terms.site.isDataCentre = false;
    return findModel(catalog, model)
        .and_then([&](const PartRef& part) { return makeWorkload(part, job); })
        .and_then([&](const Workload& workload) {
            fresh.workload = workload;
            return withSettings(fresh, parseSettings(user.sheet.value(u"settings")));
        })
        .map([&](const Wish& made) { return inCurrency(made, exchange); });
}

Wish inCurrency(Wish wish, const Exchange& exchange)
{
    const Money sameNumber{wish.budget.cents, exchange.currency};
    wish.budget = exchange.convert(wish.budget, exchange.currency).value_or(sameNumber);
    return wish;
}

bool ownsPlatform(const Wish& wish)
{
    return std::ranges::any_of(wish.terms.owned, [](const PartRef& part) {
        return part->kind() == Kind::Machine || part->kind() == Kind::Board || part->kind() == Kind::Cpu;
    });
}

QStringList cardMakers(const Catalog& catalog)
{
    QStringList makers;
    for (const PartRef& chip : catalog.all(Kind::Chip)) {
        if (chip->chip()->form != ChipForm::Cloud && !makers.contains(chip->chip()->maker))
            makers << chip->chip()->maker;
    }
    makers.sort();
    return makers;
}

QString faultOf(const Wish& wish, const Catalog& catalog)
{
    const QStringList makers = cardMakers(catalog);
    for (const QString& maker : wish.makers) {
        if (!makers.contains(maker, Qt::CaseInsensitive))
            return u"“%1” is not a maker of GPUs; those are %2."_s.arg(maker, joinedInWords(makers));
    }
    if ((wish.leastPerUser || wish.longestWait) && !wish.hasReplies())
        return u"A speed per user and a time to the first token need a language model that generates or serves."_s;
    for (const TimeShare& each : wish.mix()) {
        QString fault;
        // Some engines and formats run only on some chips.
        for (const PartRef& chip : catalog.all(Kind::Chip)) {
            const auto job = makeJob(*machineOf(chip), each.workload);
            if (job) {
                fault.clear();
                break;
            }
            fault = fault.isEmpty() ? job.error() : fault;
        }
        if (!fault.isEmpty())
            return fault;
    }
    return {};
}

std::vector<PartRef> reusableParts(const Rig& rig)
{
    const bool hasMarks = std::ranges::any_of(rig.items, &Item::isOwned);
    // What came with a maker's machine seldom fits another: its supply has its own plugs, its memory may be registered.
    const auto isMakersOwn = [&](const Item& item) {
        const auto* memory = item.part->as<Memory>();
        return rig.machine() &&
               ((item.kind() == Kind::Supply && item.part->match != Match::Exact) || (memory && !memory->moduleType));
    };
    std::vector<PartRef> parts;
    for (const Item& item : rig.items) {
        if (item.part->match != Match::None && item.kind() != Kind::Accessory && item.kind() != Kind::Network &&
            (item.isOwned() || !hasMarks) && !isMakersOwn(item) && !rig.comesWithMachine(item))
            parts.push_back(item.part);
    }
    return parts;
}

} // namespace rigwright

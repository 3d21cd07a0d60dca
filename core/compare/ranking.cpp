// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/compare/ranking.h"

#include "core/compare/measures.h"
#include "core/estimate/capacity.h"

#include <algorithm>

namespace rigwright {
namespace {

const QString mixJoint = u" for a mix of "_s;

/// A rig holds one workload, so its name tells the whole of a mix.
QString rigNameOf(const Contender& entry, const Mix& mix)
{
    QStringList jobs;
    for (const TimeShare& each : mix)
        jobs << titleOf(Workload{{.task = each.workload.task}, each.workload.model});
    return mix.size() > 1 ? entry.label() + mixJoint + joinedInWords(jobs) : entry.label();
}

} // namespace

QString Contender::label() const
{
    if (origin != Origin::MakersMachine)
        return withCount(origin == Origin::Card ? count : 1, key);
    // As with cards, the chip's maker goes without saying.
    const QString maker = machine.gpus.front().chip().maker + u' ';
    return key.startsWith(maker) ? key.mid(maker.size()) : key;
}

Ownership Contender::owningAt(const Money& parts) const
{
    Ownership owning = hostOwning;
    owning.price.cents += parts.cents;
    return owning;
}

const Contender* Ranking::find(const QString& key) const
{
    const auto found = std::ranges::find(entries, key, &Contender::key);
    return found != entries.end() ? &*found : reference && reference->key == key ? &*reference : nullptr;
}

std::optional<Money> Ranking::costOf(const Contender& entry) const
{
    return entry.partsCost ? std::optional(costOnBasis(entry.owningAt(*entry.partsCost), spec)) : std::nullopt;
}

std::optional<double> Ranking::baseline() const
{
    const Contender* unit = reference && reference->isRanked() ? &*reference
                            : hasUnit(spec)                    ? nullptr
                                                               : firstTwo().first;
    return unit ? std::optional(unit->score.value) : std::nullopt;
}

bool Ranking::isTwin(const Contender& openRig, const Contender& row) const
{
    return row.part && row.isRanked() && openRig.isRanked() && row.count == openRig.count &&
           !openRig.machine.gpus.empty() &&
           std::max(leadOf(openRig, row, spec), leadOf(row, openRig, spec)) < leastLead &&
           row.machine.gpus.front().chip().name == openRig.machine.gpus.front().chip().name;
}

std::pair<const Contender*, const Contender*> Ranking::firstTwo() const
{
    const auto counts = [this](const Contender& entry) {
        const auto isItsTwin = [&](const Contender& row) { return isTwin(entry, row); };
        return entry.isRanked() && (entry.part || ((entry.flaw.isEmpty() || !spec.needsPrice()) &&
                                                   std::ranges::none_of(entries, isItsTwin)));
    };
    const auto first = std::ranges::find_if(entries, counts);
    if (first == entries.end())
        return {};
    const auto second = std::find_if(first + 1, entries.end(), counts);
    return {&*first, second == entries.end() ? nullptr : &*second};
}

std::vector<const Contender*> Ranking::frontier() const
{
    std::vector<const Contender*> best;
    for (const Contender& entry : entries) {
        if (entry.isRanked() && entry.part)
            best.push_back(&entry);
    }
    std::ranges::sort(best, {},
                      [this](const Contender* entry) { return std::pair(costOf(*entry)->cents, -entry->speed.value); });
    double fastest = 0;
    std::erase_if(best, [&](const Contender* entry) {
        return entry->speed.value <= std::exchange(fastest, std::max(fastest, entry->speed.value));
    });
    return best;
}

void Ranking::addOpenRig(Contender entry)
{
    const QString name = entry.host->rig.name.simplified().section(mixJoint, 0, 0);
    const auto source = std::ranges::find_if(entries, [&](const Contender& row) {
        return !row.openedAs && isTwin(entry, row) && name.startsWith(row.label());
    });
    // Side by side, every part of the rig itself is shown.
    if (source != entries.end() && spec.kind <= ChartKind::Frontier) {
        source->openedAs = entry.openedAs;
        return;
    }
    entry.key = u"◆ "_s + name;
    for (int number = 2; find(entry.key); ++number)
        entry.key = u"◆ %1 (%2)"_s.arg(name, QString::number(number));
    entries.push_back(std::move(entry));
}

void Ranking::sort()
{
    const double sign = isLessBetter(spec.kind) ? 1 : -1;
    std::ranges::stable_sort(entries, {}, [sign](const Contender& entry) {
        // Among those without a score, the user's own come first, and then the newest.
        const int year =
            entry.part ? entry.machine.gpus.front().chip().year.value_or(0) : std::numeric_limits<int>::max();
        return std::tuple(entry.standing, sign * entry.score.value,
                          entry.partsCost.value_or(Money{}).cents * entry.isRanked(), -year);
    });
    for (int place = 0; Contender & entry : entries)
        entry.rank = entry.isRanked() ? ++place : 0;
}

Ranking narrowed(Ranking ranking, bool onlyPinned, bool keepsOpenRigs)
{
    for (Contender& entry : ranking.entries) {
        if (!keepsOpenRigs)
            entry.openedAs.reset();
    }
    std::erase_if(ranking.entries, [&](const Contender& entry) {
        return entry.part ? onlyPinned && !ranking.isPinned(entry) : !keepsOpenRigs;
    });
    if (onlyPinned)
        ranking.spec.only = std::exchange(ranking.spec.pinned, {});
    ranking.sort();
    return ranking;
}

Rig rigOf(const Contender& entry, const Ranking& ranking, const PriceBook& prices)
{
    Rig rig = entry.host->rig;
    rig.workload = ranking.spec.workload();
    // Only where the estimator would choose otherwise, since the charts follow the open rig's workload.
    if (const auto plain = speedOf(entry.machine, *rig.workload);
        !entry.estimates.empty() && (!plain || plain->value != entry.estimates.front().speed->value))
        rig.workload = pinned(*rig.workload, entry.estimates.front().job);
    rig.mix = ranking.spec.isMix() ? ranking.spec.mix : Mix();
    for (std::size_t i = 0; i < std::min(rig.mix.size(), entry.estimates.size()); ++i)
        rig.mix[i].workload = pinned(rig.mix[i].workload, entry.estimates[i].job);
    if (entry.origin == Origin::OpenRig)
        return rig;
    rig.name = rigNameOf(entry, ranking.spec.mix);
    rig.site = ranking.site;
    // The chart may rank on another price than the one that a parts list would take.
    for (Item& item : rig.items) {
        const bool isRankedPart = item.kind() == (entry.origin == Origin::Card ? Kind::Card : Kind::Machine);
        const auto charged = !isRankedPart     ? quoteOn(ranking.hostTerms, prices, *item.part)
                             : entry.partsCost ? entry.quote
                                               : std::nullopt;
        const auto usual = prices.quote(*item.part);
        if (charged && !rig.comesWithMachine(item) && (!usual || usual->price.money != charged->price.money))
            listAt(item, charged);
    }
    return rig;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/exports/outlook.h"
#include "core/estimate/working.h"

namespace rigwright {

namespace {

/// The mix that a rig was chosen for holds until the rig is given another job.
Mix workloadsOf(const Rig& rig)
{
    if (!rig.workload)
        return {};
    Mix mix = rig.mix;
    if (mix.empty() || mix.front().workload.task != rig.workload->task ||
        !isSamePart(mix.front().workload.model, rig.workload->model))
        return {{*rig.workload}};
    mix.front().workload = *rig.workload;
    return mix;
}

Outlook::Work workOf(const TimeShare& each, const Result<Estimate>& estimate, const Machine& machine)
{
    Outlook::Work work{.title = titleOf(each.workload), .purpose = titleOf(each.workload)};
    if (each.share < 1)
        work.purpose += u", for %1 of the time"_s.arg(formatPercent(each.share));
    work.speed = estimate ? u"It does not fit"_s : u"It cannot be estimated on this rig"_s;
    if (!estimate)
        return work;
    work.setUp = describe(estimate->job, machine).section(u", "_s, 1);
    work.memory =
        u"%1 needed, which %2"_s.arg(format(estimate->totalMemory()), estimate->fits() ? u"fits"_s : u"does not fit"_s);
    if (const auto& speed = estimate->speed)
        work.speed = u"%1 (%2)"_s.arg(formatRate(speed->value, estimate->unit()), rangeText(*speed));
    if (estimate->perUser && estimate->job.task == Task::Serve)
        work.speed += u" in all, and %1 for each user"_s.arg(formatRate(*estimate->perUser, estimate->unit()));
    if (estimate->firstToken)
        work.firstToken = u"about %1 after a prompt of %2 tokens"_s.arg(formatDuration(*estimate->firstToken),
                                                                        formatNumber(estimate->job.prompt));
    return work;
}

QString supplyLoadTextOf(const PowerReport& power)
{
    return u"With every part at its limit the PSU load is %1, with spikes to %2"_s.arg(format(power.sustained),
                                                                                       format(power.peak));
}

} // namespace

Outlook outlookOf(const Rig& rig, const Review& review)
{
    const PowerReport& power = review.report.power;
    Outlook outlook{.supplyLoad = rig.isUnified() ? QString() : supplyLoadTextOf(power),
                    .noise = noiseLevels(review.report.noise)};
    bool runsAll = rig.workload.has_value();
    for (const TimeShare& each : workloadsOf(rig)) {
        // The review has the first, unless the rig's cards are not known.
        const Result<Estimate> result = !outlook.works.empty() ? estimate(review.machine, each.workload)
                                        : review.estimate      ? Result<Estimate>(*review.estimate)
                                                               : failure({});
        outlook.works.push_back(workOf(each, result, review.machine));
        runsAll &= result && result->speed;
        outlook.busy += result ? result->wallDraw * each.share : Watts{};
    }
    if (!runsAll)
        outlook.busy = power.clusterWall;
    const QString when = !runsAll                   ? u"in heavy work"_s
                         : outlook.works.size() > 1 ? u"on average during these jobs"_s
                                                    : u"during this job"_s;
    outlook.draw = u"At the wall %1 draws %2 %3, and %4 idle"_s.arg(
        rig.cluster.nodes > 1 ? u"each machine"_s : u"it"_s,
        format(runsAll ? outlook.busy / double(rig.cluster.nodes) : power.wall), when, format(power.idleWall));
    return outlook;
}

QString nameOfCard(const Report& report, ItemId id)
{
    return u"GPU %1"_s.arg(report.card(id) - report.cards.data() + 1);
}

QString connectorTextOf(const Rig& rig, const Report& report, const Item& item)
{
    if (!item.mount) {
        const CardReport* card = report.card(item.id);
        return card && card->place != Place::Loose ? whereOf(card->place, {}) : u"not placed"_s;
    }
    const Connector& connector = rig.board().connectors[item.mount->connector];
    if (item.mount->riser)
        return u"%1, on a %2%3"_s.arg(connector.name, rig.find(*item.mount->riser)->label(),
                                      item.mount->place == Place::Slot ? QString()
                                                                       : u", "_s + whereOf(item.mount->place, {}));
    if (!rig.hasKnownBoard() && !rig.hasBays())
        return u"at bracket %1"_s.arg(connector.position);
    return connector.isSlot() && !rig.hasBays()
               ? u"%1, at bracket %2"_s.arg(connector.name, QString::number(connector.position))
               : connector.name;
}

QString linkTextOf(Pcie pcie, LaneSource source)
{
    return u"%1 from the %2"_s.arg(format(pcie), laneSourceLabels(source));
}

QString linkTextOf(const Rig& rig, const Report& report, const CardReport& card)
{
    QStringList links;
    if (card.link && (rig.find(card.id)->mount || card.place != Place::Loose))
        links << linkTextOf(card.link->pcie, card.link->source);
    QStringList partners;
    for (const ItemId partner : report.bridgedTo(card))
        partners << nameOfCard(report, partner);
    if (!partners.isEmpty())
        links << u"NVLink to "_s + joinedInWords(partners);
    return links.join(u"; ");
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/exports/outlook.h"
#include "core/estimate/working.h"

namespace rigwright {

namespace {

QString drawTextOf(const Rig& rig, const Review& review)
{
    const PowerReport& power = review.report.power;
    const QString busy = review.speed()
                             ? format(review.estimate->wallDraw / double(rig.cluster.nodes)) + u" during this job"_s
                             : format(power.wall) + u" in heavy work"_s;
    return u"At the wall %1 draws %2, and %3 idle"_s.arg(rig.cluster.nodes > 1 ? u"each machine"_s : u"it"_s, busy,
                                                         format(power.idleWall));
}

QString supplyLoadTextOf(const PowerReport& power)
{
    return u"With every part at its limit the PSU load is %1, with spikes to %2"_s.arg(format(power.sustained),
                                                                                       format(power.peak));
}

} // namespace

Outlook outlookOf(const Rig& rig, const Review& review)
{
    Outlook outlook{.purpose = rig.workload ? titleOf(*rig.workload) : QString(),
                    .draw = drawTextOf(rig, review),
                    .supplyLoad = rig.isUnified() ? QString() : supplyLoadTextOf(review.report.power),
                    .noise = noiseLevels(review.report.noise)};
    const auto& estimate = review.estimate;
    if (!estimate)
        return outlook;
    outlook.setUp = describe(estimate->job, review.machine).section(u", "_s, 1);
    outlook.memory =
        u"%1 needed, which %2"_s.arg(format(estimate->totalMemory()), estimate->fits() ? u"fits"_s : u"does not fit"_s);
    if (const auto& speed = estimate->speed)
        outlook.speed = u"%1 (%2)"_s.arg(formatRate(speed->value, estimate->unit()), rangeText(*speed));
    if (estimate->perUser && estimate->job.task == Task::Serve)
        outlook.speed += u" in all, and %1 for each user"_s.arg(formatRate(*estimate->perUser, estimate->unit()));
    if (estimate->firstToken)
        outlook.firstToken = u"about %1 after a prompt of %2 tokens"_s.arg(formatDuration(*estimate->firstToken),
                                                                           formatNumber(estimate->job.prompt));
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

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/dragsession.h"

#include "core/assess/assess.h"
#include "core/plan/placing.h"
#include "core/rig/bill.h"

#include <algorithm>

namespace rigwright::ui {
namespace {

constexpr double outOfReach = std::numeric_limits<double>::max();

QPointF nearestOn(const QLineF& line, QPointF point)
{
    const QPointF along = line.p2() - line.p1();
    const double square = std::max(QPointF::dotProduct(along, along), 1.0);
    return line.pointAt(std::clamp(QPointF::dotProduct(point - line.p1(), along) / square, 0.0, 1.0));
}

Target targetAround(const QRectF& rect)
{
    return {rect, {rect.center(), rect.center()}, rect.center()};
}

/// Empty unless it stands in the board.
std::optional<Box> shapeOfCard(const Rig& rig, ItemId id)
{
    const Layout layout(rig);
    const Solid* card = layout.solidOf(id);
    return card && card->shape == Solid::Shape::Card && card->place != Place::Loose && !rig.find(id)->mount->riser
               ? std::optional(card->box)
               : std::nullopt;
}

/// The card that a riser would lift out of that connector, or else one bracket's room. Empty if another card covers it.
std::optional<Box> shapeOfRiser(const Drawing& drawing, int connector)
{
    const Connector& slot = drawing.rig.board().connectors[connector];
    const Solid* card = drawing.cardOver(slot);
    if (!card)
        return roomOfPosition(slot.position);
    return drawing.rig.find(*card->item)->mount->connector == connector ? std::optional(card->box) : std::nullopt;
}

/// A further line that names what the edit buys. Empty if that is nothing.
QString additionsOf(const Rig& before, const Rig& after)
{
    QStringList names;
    for (const Item& item : after.items) {
        if (const Item* old = before.find(item.id); !old || old->part != item.part)
            names << item.label();
    }
    return names.isEmpty() ? QString() : u"\nAdds: "_s + names.join(u"; ");
}

} // namespace

DragSession::DragSession(const Drawing& drawing, const QRectF& area, const Library& library, const PartRef& part)
    : m_drawing(drawing), m_library(library), m_area(area), m_name(part->name())
{
    const Rig& rig = drawing.rig;
    if (!hasRoomFor(rig, part->kind()))
        return;
    Rig added = rig;
    const ItemId id = added.add(part).id;
    addConnectors(added, id);
    addMounts(added, id);
    if (part->kind() == Kind::Supply && rig.first(Kind::Supply)) {
        add(added, id, nextCorner()).offer = u"Add as another PSU"_s;
        for (const Item& supply : rig.itemsOf(Kind::Supply)) {
            if (const QPolygonF outline = drawing.outlineOf(supply.id); !outline.isEmpty()) {
                Target target = targetAround(outline.boundingRect());
                target.outline = outline;
                add(withReplaced(rig, {supply.id}, part, library.catalog()), supply.id, target).action =
                    u"Use "_s + m_name;
            }
        }
    }
    m_inside = m_outside = Drop{withPart(rig, part, library.catalog()), u"Add "_s + m_name};
}

DragSession::DragSession(const Drawing& drawing, const QRectF& area, const Library& library, ItemId id, QPointF grip)
    : m_drawing(drawing), m_library(library), m_area(area), m_name(drawing.rig.find(id)->label()), m_lifted(id)
{
    const Rig& rig = drawing.rig;
    addConnectors(rig, id);
    addMounts(rig, id);
    const auto& mount = rig.find(id)->mount;
    for (const Drop& place : m_places) {
        if (!place.isSmall && mount && !mount->riser && place.connector == mount->connector)
            m_grip = nearestOn(place.target->spine, grip) - grip;
    }
    m_outside = Drop{without(rig, id), u"Remove "_s + m_name, u"Drop to remove it from the rig"_s};
}

void DragSession::addConnectors(const Rig& rig, ItemId id)
{
    const Item& item = *rig.find(id);
    const auto& connectors = rig.board().connectors;
    for (int i = 0; i < int(connectors.size()); ++i) {
        if (!canPlugInto(item, connectors[i]))
            continue;
        const bool isRiser = item.kind() == Kind::Riser;
        Rig result = isRiser
                         ? withRiserIn(rig, id, i, m_library.catalog())
                         : withMounted(rig, id, i, rig.isOnFrame() && item.kind() == Kind::Card, m_library.catalog());
        const auto shape = isRiser ? shapeOfRiser(m_drawing, i) : shapeOfCard(result, id);
        const bool isSmall = !shape || !connectors[i].isSlot();
        const auto target = m_drawing.targetOf(isSmall ? boxOfConnector(rig.board(), i) : *shape, i);
        if (target && (shape || !isRiser)) {
            Drop& drop = add(std::move(result), id, target);
            drop.outcome = connectors[i].name + u": "_s + drop.outcome + additionsOf(rig, drop.result);
            drop.connector = i;
            drop.isSmall = isSmall;
        }
    }
}

void DragSession::addMounts(const Rig& rig, ItemId id)
{
    if (const auto* card = rig.find(id)->part->as<Card>(); !card || card->isBuiltIn())
        return;
    Few<Place> places = mountsOf(Assembly(rig));
    if (places.isEmpty())
        places.push_back(Place::Slot); // Wherever a riser leads.
    const Money before = billOf(rig, m_library.prices()).total;
    for (const Place place : places) {
        Rig hung = withHung(rig, id, m_library.catalog(), place);
        if (const auto& mount = hung.find(id)->mount; !mount || !mount->riser)
            continue;
        const Solid card = *Layout(hung).solidOf(id);
        if (card.place == Place::Loose && place != Place::Slot)
            continue;
        const auto target = card.place == Place::Loose ? std::nullopt : m_drawing.targetOf(card.box, {});
        Money cost = billOf(hung, m_library.prices()).total;
        cost.cents -= before.cents;

        Drop& drop = add(std::move(hung), id, target ? *target : nextCorner());
        drop.outcome += additionsOf(rig, drop.result);
        drop.place = card.place;
        drop.isSmall = !target;
        drop.offer = nameOfPlace(card.place) + (cost.cents > 0 ? u" · +"_s + format(cost) : QString());
    }
}

DragSession::Drop& DragSession::add(Rig result, ItemId id, std::optional<Target> target)
{
    const Report report = assess(result).report;
    const CardReport* card = report.card(id);
    QString outcome = describeCard(*result.find(id), card) + (card ? u" · "_s + heatLevels(card->heat) : QString());
    m_places.push_back({std::move(result), (m_lifted ? u"Move "_s : u"Add "_s) + m_name, std::move(outcome),
                        objectionTo(id, report), std::move(target)});
    return m_places.back();
}

Target DragSession::nextCorner()
{
    constexpr QSizeF size{170, 34};
    return targetAround({m_area.topLeft() + QPointF(6, 4 + (size.height() + 4) * m_corners++), size});
}

double DragSession::distanceTo(const Drop& place, QPointF point) const
{
    constexpr double badgeReach = 10;
    constexpr double cardReach = 45;
    const Target& target = *place.target;
    if (const double toBadge = QLineF(point, target.badge).length(); toBadge < badgeReach)
        return toBadge - badgeReach;
    const bool isWithin = target.outline.containsPoint(point, Qt::OddEvenFill);
    if (place.isSmall) {
        // A socket on the board lies under the cards' places, and must not catch a card that passes over it.
        const bool isCovered =
            place.connector && std::ranges::any_of(m_places, [&](const Drop& other) {
                return !other.isSmall && other.connector && other.target->outline.containsPoint(point, Qt::OddEvenFill);
            });
        return isWithin && !isCovered ? 0 : outOfReach;
    }
    const double distance = QLineF(point + m_grip, nearestOn(target.spine, point + m_grip)).length();
    return isWithin || distance < cardReach ? distance : outOfReach;
}

bool DragSession::moveTo(QPointF point)
{
    m_point = point;
    const auto& anywhere = m_drawing.holds(point) ? m_inside : m_outside;
    const Drop* chosen = anywhere ? &*anywhere : nullptr;
    double nearest = outOfReach;
    for (const Drop& place : m_places) {
        if (const double distance = distanceTo(place, point); distance < nearest) {
            nearest = distance;
            chosen = &place;
        }
    }
    return std::exchange(m_chosen, chosen) != chosen || (m_lifted && chosen && !chosen->target);
}

void DragSession::paint(Pad& pad) const
{
    const Theme& theme = pad.theme;
    const auto colourOf = [&](const Drop& place) {
        return place.objection ? theme.of(place.objection->severity) : theme.good;
    };
    const auto signFor = [](const Drop& place) {
        return place.objection ? signOf(place.objection->severity) : signOf(Verdict::Ok);
    };
    for (const Drop& place : m_places) {
        if (place.offer.isEmpty() && &place != m_chosen)
            continue;
        QColor fill = theme.tint(colourOf(place), 0.25);
        fill.setAlphaF(&place == m_chosen ? 0.75F : place.isSmall ? 0.9F : 0.2F);
        pad.shape(place.target->outline, QPen(colourOf(place), &place == m_chosen ? 2 : 1, Qt::DashLine), fill);
    }
    for (const Drop& place : m_places) {
        if (place.offer.isEmpty())
            pad.disc(place.target->badge, colourOf(place), signFor(place));
    }
    for (const Drop& place : m_places) {
        if (!place.offer.isEmpty())
            pad.tag(place.target->badge, signFor(place) + u' ' + place.offer, colourOf(place));
    }
    if (m_chosen && m_chosen->target) {
        const auto& objection = m_chosen->objection;
        pad.callout(m_chosen->target->outline.boundingRect(), colourOf(*m_chosen),
                    objection ? objection->title + u". "_s + objection->message : m_chosen->outcome);
    } else if (m_chosen && m_lifted) {
        pad.callout({m_point, QSizeF(1, 10)}, theme.error, m_chosen->outcome);
    }
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/drawing/drawing.h"

#include "core/parts/summary.h"
#include "ui/drawing/lanemap.h"
#include "ui/drawing/powermap.h"
#include "ui/drawing/space/spacedrawing.h"
#include "ui/drawing/unifiedmap.h"

#include <QRegularExpression>

namespace rigwright::ui {

Drawing::Drawing(const Rig& rig, const Report& report) : rig(rig), report(report), layout(rig)
{
    std::vector<const Solid*> solids;
    for (const Solid& solid : layout.solids) {
        if (solid.shape == Solid::Shape::Card)
            solids.push_back(&solid);
    }
    std::ranges::stable_sort(solids, {}, [](const Solid* card) {
        // Modules stand in rows, and come before the network cards beside them.
        const bool isModule = card->place == Place::BuiltIn;
        return std::tuple(!isModule, card->place, isModule ? card->box.low[Along] : 0, card->box.low[Down]);
    });
    std::ranges::transform(solids, std::back_inserter(m_cards), [](const Solid* card) { return *card->item; });
}

int Drawing::numberOf(ItemId card) const
{
    std::vector<ItemId> gpusFirst = m_cards; // As the build sheet counts them.
    std::ranges::stable_partition(gpusFirst, [this](ItemId id) { return rig.find(id)->kind() == Kind::Card; });
    return int(std::ranges::find(gpusFirst, card) - gpusFirst.begin()) + 1;
}

const Solid* Drawing::cardOver(const Connector& slot) const
{
    const auto card = std::ranges::find_if(layout.solids, [&](const Solid& solid) {
        return solid.shape == Solid::Shape::Card && (solid.place == Place::Slot || solid.place == Place::Bay) &&
               solid.box.overlaps(roomOfPosition(slot.position));
    });
    return card == layout.solids.end() || !slot.isSlot() ? nullptr : &*card;
}

Box roomOfPosition(int position)
{
    return Box::at({0, topOfPosition(position), cardFoot}, {170, slotPitch.value, 100});
}

const Finding* Drawing::faultOf(ItemId id, Area area) const
{
    const auto found = std::ranges::find_if(report.findings, [&](const Finding& finding) {
        return finding.severity != Severity::Note && !finding.items.empty() && finding.items.front() == id &&
               finding.rule->area == area;
    });
    return found == report.findings.end() ? nullptr : &*found;
}

std::unique_ptr<Drawing> drawingOf(const Rig& rig, const Report& report, const Viewpoint& viewpoint, const QRectF& area)
{
    if (viewpoint.look == Look::Lanes && rig.isUnified())
        return std::make_unique<UnifiedMap>(rig, report, area);
    if (viewpoint.look == Look::Lanes)
        return std::make_unique<LaneMap>(rig, report, area);
    if (viewpoint.look == Look::Power)
        return std::make_unique<PowerMap>(rig, report, area);
    return std::make_unique<SpaceDrawing>(rig, report, viewpoint, area);
}

QString describeCard(const Item& item, const CardReport* report)
{
    if (!report)
        return summaryOf(*item.part);
    if (report->place == Place::BuiltIn)
        return u"Built in · %1 · %2"_s.arg(format(item.part->chip()->bandwidth), format(report->power));
    QStringList facts;
    if (!item.mount)
        facts << u"not in a slot"_s;
    else if (!report->link)
        facts << u"link unknown"_s;
    else if (report->link->pcie.lanes == 0)
        facts << u"no lanes"_s;
    else
        facts << format(report->link->pcie) << laneSourceLabels(report->link->source);
    return (facts << format(report->power) << coolerTypes(item.part->as<Card>()->cooler)).join(u" · ");
}

QString describeItem(const Rig& rig, const Report& report, ItemId id)
{
    const Item& item = *rig.find(id);
    QStringList lines{item.label(), summaryOf(*item.part)};
    const CardReport* card = report.card(id);
    if (item.mount)
        lines << (item.mount->riser ? u"On a riser from "_s : u"In "_s) +
                     rig.board().connectors[item.mount->connector].name +
                     (card ? u", "_s + whereOf(card->place, card->position) : QString());
    if (card)
        lines << describeCard(item, card) + u" · "_s + heatLevels(card->heat);
    return lines.join(u'\n');
}

QString nameOfPlace(Place place)
{
    return spell<Place>(u"In a slot", u"Upright", u"In a spare bracket", u"Vertical", u"On the rail", u"In a bay",
                        u"Built in", u"On a riser")(place);
}

QString labelWithin(const Item& item, const QFont& font, double width)
{
    static const QRegularExpression series(uR"(^(\D+ )+(?=\S*\d))"_s); // "RTX PRO " of "RTX PRO 6000".
    QStringList names{item.label()};
    if (item.label().count(u' ') > 1 && item.part->match == Match::Exact)
        names << item.label().section(u' ', 1);
    if (const Chip* chip = item.part->chip())
        names << chip->name << QString(chip->name).remove(series);
    return *std::find_if(names.cbegin(), names.cend() - 1,
                         [&](const QString& name) { return Pad::widthOf(name, font) <= width; });
}

} // namespace rigwright::ui

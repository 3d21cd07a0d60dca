// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/drawing/space/painters.h"

#include <QRegularExpression>

namespace rigwright::ui {
namespace {

using Shape = Solid::Shape;

const Item* itemOf(const Studio& studio, const Solid& solid)
{
    return solid.item ? studio.drawing.rig.find(*solid.item) : nullptr;
}

/// Whether a card hides any of it, so that what is written there would be cut.
bool isCovered(const Studio& studio, const Box& box)
{
    const QRectF seen = studio.camera.boundsOf(box);
    return studio.viewpoint.look != Look::Angle &&
           std::ranges::any_of(studio.drawing.layout.solids, [&](const Solid& card) {
               return card.shape == Shape::Card && studio.camera.boundsOf(card.box).intersects(seen) &&
                      studio.camera.isBehind(box, card.box);
           });
}

/// The CPU's model, on whatever covers it.
void writeCpu(const Studio& studio, const Solid& solid, const Box& box)
{
    auto cpus = studio.drawing.rig.itemsOf(Kind::Cpu) | std::views::drop(solid.number);
    Pad& pad = studio.pad;
    if (isCovered(studio, box))
        return;
    studio.writeOn(box, Out, [&](const QRectF& room) {
        static const QRegularExpression gap(u" (?![0-9] )"_s); // "Ryzen 9" is one word.
        const QStringList words =
            (cpus.empty() ? (studio.drawing.rig.board().builtInCpu ? u"CPU"_s : u"No CPU"_s) : cpus.front().label())
                .split(gap);
        const QStringList lines = words.last(std::min<qsizetype>(words.size(), 2));
        double width = 0;
        for (const QString& line : lines)
            width = std::max(width, Pad::widthOf(line, pad.small) + 8);
        QRectF plate(0, 0, width, pad.lineHeight() * double(lines.size()) + 2);
        plate.moveCenter(room.center());
        if (!room.contains(plate))
            return;
        pad.box(plate, Qt::NoPen, studio.materials.print, 3);
        for (qsizetype i = 0; i < lines.size(); ++i)
            pad.text({plate.left(), plate.top() + 1 + pad.lineHeight() * double(i), width, pad.lineHeight()}, lines[i],
                     pad.small, lightTheme().text, Qt::AlignHCenter);
    });
}

void paintCooler(const Studio& studio, const Solid& solid)
{
    const Materials& materials = studio.materials;
    Box tower = solid.box;
    Box fan = solid.box;
    fan.low[Along] = tower.high[Along] -= std::min(25.0, tower.size(Along) / 3);
    const auto paintTower = [&] {
        studio.block(tower, materials.metal);
        for (const int axis : {Along, Down})
            studio.onFace(tower, axis, [&](const Face& face) {
                studio.fins(face.rect(), 5, materials.metal.darker(135), Qt::Horizontal);
            });
        writeCpu(studio, solid, tower);
    };
    if (studio.camera.towards(Along) > 0)
        paintTower();
    studio.block(fan, materials.plastic);
    studio.onFace(fan, Along, [&](const Face& face) {
        studio.fans(face.rect(), 1, materials.plastic.darker(230), materials.plastic.lighter(150));
    });
    if (studio.camera.towards(Along) <= 0)
        paintTower();
}

void paintMemory(const Studio& studio, const Solid& bank)
{
    const int axis = studio.drawing.layout.hasBays ? Down : Along;
    const double pitch = bank.box.size(axis) / bank.number;
    for (int i = 0; i < bank.number; ++i) {
        const int socket = studio.camera.towards(axis) >= 0 ? i : bank.number - 1 - i;
        const bool isFilled = socket * bank.filled % bank.number < bank.filled; // Spread evenly.
        Box stick = bank.box;
        stick.low[axis] += pitch * (socket + 0.2);
        stick.high[axis] = stick.low[axis] + pitch * 0.6;
        stick.high[Out] = isFilled ? stick.high[Out] : 5;
        studio.block(stick, isFilled ? studio.materials.memory : studio.materials.board.darker(150));
    }
}

void paintConnector(const Studio& studio, const Solid& solid)
{
    const Board& board = studio.drawing.rig.board();
    const Connector& connector = board.connectors[solid.number];
    const bool isPlain = !connector.isSlot() && solid.shape != Shape::Drive;
    const bool onChipset = board.hubs[connector.hub].type == LaneSource::Chipset;
    studio.block(solid.box, isPlain                            ? studio.materials.board.darker(125)
                            : onChipset || !connector.isSlot() ? studio.materials.plastic
                                                               : studio.materials.metal);
    if (studio.viewpoint.look == Look::Angle || !studio.drawing.rig.hasKnownBoard() ||
        (studio.drawing.layout.hasBays && !connector.isSlot()))
        return;
    Box label = solid.box;
    if (connector.isSlot())
        label = {{4, label.low[Down] - 6, 0}, {label.low[Along] - 3, label.high[Down] + 6, 0}};
    if (isCovered(studio, label))
        return;
    studio.writeOn(
        label, Out,
        [&](const QRectF& room) {
            const QString text = connector.isSlot() ? u"×%1"_s.arg(connector.link.lanes) : connector.name;
            if (room.height() >= studio.pad.small.pixelSize() && Pad::widthOf(text, studio.pad.small) <= room.width())
                studio.pad.text(room, text, studio.pad.small, studio.materials.print,
                                connector.isSlot() ? Qt::AlignRight : Qt::AlignHCenter);
        },
        true);
}

void writeSupply(const Studio& studio, const Solid& solid, const QRectF& face)
{
    Pad& pad = studio.pad;
    const Item* item = itemOf(studio, solid);
    const QRectF room = face.adjusted(7, 3, -7, -3);
    const auto& loads = studio.drawing.report.power.supplies;
    const auto load =
        std::ranges::find(loads, solid.item, [](const SupplyLoad& each) { return std::optional(each.id); });
    if (room.width() < 40 || room.height() < 10)
        return;
    // The Power look gives the load of supplies that share it.
    const bool isMachines = item && item->kind() == Kind::Machine;
    if (const bool isShared = load != loads.end() && load->count > 1; isShared || (isMachines && load == loads.end())) {
        const bool isKnown = isShared && item->part->match == Match::Exact;
        pad.lines(room, {isKnown ? format(load->output / load->count) : u"PSU"_s}, studio.materials.print, {},
                  Qt::AlignHCenter);
        return;
    }
    if (load == loads.end()) {
        pad.lines(room, {item ? item->label() : u"No PSU"_s}, studio.materials.print, {}, Qt::AlignHCenter);
        return;
    }
    QString name = isMachines ? u"Its own PSU"_s : labelWithin(*item, pad.bold, room.width());
    if (Pad::widthOf(name, pad.bold) > room.width())
        name = loads.size() > 1 ? u"PSU %1"_s.arg(load - loads.begin() + 1) : u"PSU"_s;
    if (Pad::widthOf(name, pad.bold) > room.width())
        name = u"PSU"_s;
    const QString watts = u"%1 / %2"_s.arg(formatNumber(std::round(load->sustained.value)), format(load->output));
    const bool hasBar = room.height() > 2 * pad.lineHeight() + 12;
    pad.lines(room.adjusted(0, 0, 0, hasBar ? -10 : 0),
              Pad::widthOf(watts, pad.small) > room.width() ? QStringList{name} : QStringList{name, watts},
              studio.materials.print, studio.materials.faintPrint);
    if (hasBar) {
        const Finding* fault = studio.drawing.faultOf(item->id, Area::Power);
        pad.bar({room.left(), room.center().y() + pad.lineHeight() - 1, room.width(), 5},
                load->sustained.value / std::max(load->output.value, 1.0),
                fault ? darkTheme().of(fault->severity) : darkTheme().good);
    }
    pad.reserve(studio.camera.boundsOf(solid.box));
}

int thinnestAxisOf(const Box& box)
{
    return std::ranges::min({int(Along), int(Down), int(Out)}, {}, [&](int axis) { return box.size(axis); });
}

void paintSupply(const Studio& studio, const Solid& solid)
{
    const bool isBehindBoard = solid.box.high[Out] < 0; // It is seen through the tray.
    const QColor colour =
        isBehindBoard ? studio.pad.theme.tint(studio.materials.plastic, 0.72) : studio.materials.plastic;
    const double opacity = studio.pad.painter.opacity();
    studio.pad.painter.setOpacity(solid.item ? opacity : 0.4);
    studio.block(solid.box, colour);
    const int front = studio.viewpoint.look == Look::Top ? studio.camera.upAxis()
                      : studio.drawing.layout.lies()     ? Along
                                                         : Out;
    if (const int fanAxis = thinnestAxisOf(solid.box); fanAxis != front)
        studio.onFace(solid.box, fanAxis, [&](const Face& face) {
            studio.fans(face.rect().adjusted(8, 8, -8, -8), 1, colour.darker(230), colour.lighter(140));
        });
    studio.pad.painter.setOpacity(opacity);
    Box label = solid.box;
    if (front == Out && isBehindBoard)
        label.low[Down] =
            std::clamp(studio.drawing.layout.solids.front().box.high[Down] + 30, label.low[Down], label.high[Down]);
    if (!isCovered(studio, label))
        studio.writeOn(label, front, [&](const QRectF& room) { writeSupply(studio, solid, room); });
}

void paintRadiator(const Studio& studio, const Solid& solid)
{
    constexpr double fanSize = 125;
    const QColor colour = studio.materials.plastic.lighter(135);
    studio.block(solid.box, colour);
    const int fanAxis = thinnestAxisOf(solid.box);
    for (const int axis : {Along, Down, Out}) {
        studio.onFace(solid.box, axis, [&](const Face& face) {
            const bool isWide = face.size.width() > face.size.height();
            if (axis == fanAxis)
                studio.fans(face.rect(), std::max(1, qRound(std::max(face.size.width(), face.size.height()) / fanSize)),
                            colour.darker(250), colour.lighter(140));
            else
                studio.fins(face.rect().adjusted(6, 6, -6, -6), 6, colour.darker(170),
                            isWide ? Qt::Vertical : Qt::Horizontal);
        });
    }
}

/// A row of them, facing along the airflow.
void paintFans(const Studio& studio, const Solid& solid)
{
    const QColor colour = studio.materials.plastic.lighter(135);
    studio.block(solid.box, colour);
    studio.onFace(solid.box, Along, [&](const Face& face) {
        studio.fans(face.rect().adjusted(2, 2, -2, -2), std::clamp(int(face.size.width() / face.size.height()), 1, 6),
                    colour.darker(250), colour.lighter(140));
    });
    studio.writeOn(solid.box, Out, [&](const QRectF& room) {
        if (room.height() >= studio.pad.lineHeight())
            studio.pad.text(room, u"Fans"_s, studio.pad.small, studio.materials.faintPrint, Qt::AlignHCenter);
    });
}

/// One of the two rows of packages, which hold half of the memory each.
void paintSolderedMemory(const Studio& studio, const Solid& solid)
{
    studio.block(solid.box, studio.materials.memory);
    studio.writeOn(solid.box, Out, [&](const QRectF& room) {
        const QString size = format(*studio.drawing.rig.machine()->memory / 2);
        if (Pad::widthOf(size, studio.pad.bold) <= room.width() && room.height() >= studio.pad.lineHeight())
            studio.pad.lines(room, {size, u"memory"_s}, studio.materials.print, studio.materials.faintPrint,
                             Qt::AlignHCenter);
    });
}

} // namespace

void paintSolid(const Studio& studio, const Solid& solid)
{
    const Materials& materials = studio.materials;
    switch (solid.shape) {
    case Shape::Board:
        studio.pad.shape(studio.camera.outlineOf(solid.box), Qt::NoPen,
                         solid.item ? materials.board : studio.pad.theme.tint(materials.board, 0.45));
        break;
    case Shape::Cpu:
        studio.block(solid.box, solid.item ? materials.metal : materials.board.darker(140));
        writeCpu(studio, solid, solid.box);
        return;
    case Shape::Pump:
        studio.block(solid.box, materials.plastic);
        writeCpu(studio, solid, solid.box);
        return;
    case Shape::Cooler:
        paintCooler(studio, solid);
        break;
    case Shape::Memory:
        paintMemory(studio, solid);
        return;
    case Shape::Connector:
    case Shape::Drive:
        paintConnector(studio, solid);
        return;
    case Shape::Card:
        paintCard(studio, solid);
        break;
    case Shape::Supply:
        paintSupply(studio, solid);
        break;
    case Shape::Radiator:
        paintRadiator(studio, solid);
        break;
    case Shape::Fans:
        paintFans(studio, solid);
        return;
    case Shape::SolderedMemory:
        paintSolderedMemory(studio, solid);
        return;
    case Shape::RearPorts:
    case Shape::Duct:
    case Shape::Bridge:
        studio.block(solid.box, materials.metal);
        return;
    case Shape::Splitter:
        studio.block(solid.box, studio.pad.theme.accent.darker(130));
        return;
    case Shape::Cable: // Its card draws it.
        return;
    }
    if (solid.isTypical)
        studio.pad.shape(studio.camera.outlineOf(solid.box), QPen(materials.faintPrint, 1, Qt::DashLine));
}

} // namespace rigwright::ui

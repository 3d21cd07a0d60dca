// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/drawing/space/painters.h"

namespace rigwright::ui {
namespace {

QString wordFor(Heat heat)
{
    return spell<Heat>(u"Cool", u"Warm", u"Throttles")(heat);
}

QString signFor(Heat heat)
{
    return spell<Heat>(u"✓", u"▲", u"✗")(heat);
}

/// A card's body, its cooler, its plug and its label.
class CardPainter {
public:
    CardPainter(const Studio& studio, const Solid& solid)
        : m_studio(studio),
          m_pad(studio.pad),
          m_solid(solid),
          m_item(*studio.drawing.rig.find(*solid.item)),
          m_facts(m_item.part->as<Card>()),
          m_report(studio.drawing.report.card(m_item.id)),
          m_fanAxis(solid.place == Place::Upright || solid.place == Place::Vertical ? Out : Down),
          m_colour(m_item.kind() == Kind::Card ? studio.materials.plastic : studio.materials.board.darker(120))
    {
    }

    void paint() const
    {
        if (m_solid.place == Place::BuiltIn) {
            paintBuiltIn();
            return;
        }
        // A hair thinner, so that cards that touch are told apart.
        Box body = m_solid.box;
        body.high[m_fanAxis] -= std::min(1.2 / m_studio.camera.scale(), 3.0);
        m_studio.block(body, m_colour);
        if (m_facts)
            m_studio.onFace(body, m_fanAxis, [&](const Face& face) { paintCooler(face); });
        m_studio.onFace(body, Along, [&](const Face& face) { paintEnd(face); });
        paintPlug();

        const bool isFromAbove = m_studio.viewpoint.look == Look::Top;
        if (m_studio.drawing.layout.lies() && !isFromAbove)
            m_studio.writeOn(body, Along, [&](const QRectF& room) { writeEnd(room); });
        else if (const int axis = isFromAbove ? m_studio.camera.upAxis() : Out; axis == m_fanAxis)
            m_studio.writeOn(body, axis, [&](const QRectF& room) { writeOnPlate(room); }, true);
        else
            m_studio.writeOn(body, axis, [&](const QRectF& room) { writeEdge(room); }, true);
    }

private:
    bool showsHeat() const { return m_report && m_item.mount; }
    QColor heatColour() const { return showsHeat() ? darkTheme().of(m_report->heat) : m_studio.materials.faintPrint; }

    /// A module under its heat sink, or a unified chip under its lid. Either is named on the face that is turned to us.
    void paintBuiltIn() const
    {
        const bool isModule = m_facts->chip->form == ChipForm::Module;
        m_studio.block(m_solid.box, m_colour);
        if (isModule)
            m_studio.onFace(m_solid.box, m_studio.viewpoint.look == Look::Top ? Along : Out, [&](const Face& face) {
                m_studio.fins(face.rect().adjusted(6, 6, -6, -6), 6, m_colour.lighter(190));
            });
        m_studio.writeOn(m_solid.box, m_studio.viewpoint.look == Look::Top ? Out : Along, [&](const QRectF& room) {
            const QString number = QString::number(m_studio.drawing.numberOf(m_item.id));
            QStringList lines =
                isModule ? QStringList{number, m_item.label()} : QStringList{m_item.label(), u"CPU and GPU"_s};
            lines.removeIf([&](const QString& line) { return Pad::widthOf(line, m_pad.bold) > room.width(); });
            if (!lines.isEmpty() && room.height() >= m_pad.lineHeight())
                m_pad.lines(room, lines, m_studio.materials.print, m_studio.materials.faintPrint, Qt::AlignHCenter);
        });
    }

    void paintCooler(const Face& face) const
    {
        constexpr double threeFans = 275;
        const QColor well = m_colour.darker(250);
        const QColor blades = m_colour.lighter(150);
        const QRectF whole = face.rect().adjusted(8, 4, -4, -4);
        const bool isWide = whole.width() >= whole.height();
        const double side = std::min(whole.width(), whole.height());
        const double length = std::max(whole.width(), whole.height());
        const QRectF farEnd(whole.bottomRight() - QPointF(side, side), QSizeF(side, side));
        const QRectF rest = isWide ? whole.adjusted(0, 14, -side - 6, -14) : whole.adjusted(14, 0, -14, -side - 6);
        // From straight above, a backplate would say nothing, so the fans are seen through it.
        if (!face.isHigh && m_studio.viewpoint.look == Look::Angle) {
            if (m_facts->cooler == CoolerType::FlowThrough)
                m_studio.fins(farEnd.adjusted(6, 6, -6, -6), 4, well);
            return;
        }
        switch (m_facts->cooler) {
        case CoolerType::Blower:
        case CoolerType::Hybrid:
            m_studio.fans(farEnd.adjusted(12, 12, -12, -12), 1, well, blades);
            break;
        case CoolerType::OpenAir:
            m_studio.fans(whole, length > threeFans ? 3 : length > 1.5 * side ? 2 : 1, well, blades);
            break;
        case CoolerType::FlowThrough:
            m_studio.fans(whole, 2, well, blades);
            break;
        case CoolerType::Passive:
            m_studio.fins(whole, 7, blades, isWide ? Qt::Horizontal : Qt::Vertical);
            break;
        case CoolerType::WaterBlock:
            m_pad.box(rest, Qt::NoPen, QColor(0x3f7fb5), 8);
            break;
        }
    }

    /// The bracket's grille, which is large where the card's air leaves by it.
    void paintEnd(const Face& face) const
    {
        if (face.isHigh || m_fanAxis != Down)
            return;
        const bool exhausts =
            m_facts && (m_facts->cooler == CoolerType::Blower || m_facts->cooler == CoolerType::Passive);
        m_studio.fins({6, 6, face.size.width() - 12, exhausts ? 32.0 : 18.0}, 5, m_colour.lighter(200), Qt::Horizontal);
    }

    /// With its bend, and the cable's run to the card's end.
    void paintPlug() const
    {
        const auto cable = std::ranges::find_if(m_studio.drawing.layout.solids, [&](const Solid& solid) {
            return solid.shape == Solid::Shape::Cable && solid.item == m_item.id;
        });
        if (cable == m_studio.drawing.layout.solids.end() ||
            !(m_studio.viewpoint.overlays.cables || m_studio.viewpoint.look == Look::Top))
            return;
        constexpr double width = 5;
        Box plug = cable->box;
        plug.high[Out] = plug.low[Out] + std::min(10.0, plug.size(Out));
        m_studio.block(plug, m_colour.darker(180));
        const Point3 start = with(plug.centre(), Out, plug.high[Out]);
        const Point3 crest = with(start, Out, cable->box.high[Out] - width / 2);
        const Point3 after = moved(crest, Along, 25);
        m_studio.curve({start, crest, crest, after}, m_studio.materials.cable, width);
        const Point3 end = cableEndOf(m_solid);
        m_studio.curve({after, moved(after, Along, 30), moved(end, Along, -30), end}, m_studio.materials.cable, width);
    }

    void writeEdge(const QRectF& face) const
    {
        const Materials& materials = m_studio.materials;
        if (face.height() < 9 || face.width() < 50)
            return;
        m_pad.reserve(m_pad.painter.transform().mapRect(face));
        m_pad.painter.fillRect(QRectF(face.topLeft(), QSizeF(4, face.height())), heatColour());
        QRectF room = face.adjusted(10, 0, -5, 0);
        const QString number =
            m_studio.drawing.cards().size() > 1 ? u"%1  "_s.arg(m_studio.drawing.numberOf(m_item.id)) : QString();
        // The same for every digit, so that like cards get like names.
        const double forNumber = number.isEmpty() ? 0 : Pad::widthOf(u"0  "_s, m_pad.bold);
        if (showsHeat())
            room.setRight(writeHeat(room, forNumber + Pad::widthOf(m_facts->chip->name, m_pad.bold)));

        QString detail = describeCard(m_item, m_report).remove(u"PCIe "_s);
        while (!detail.isEmpty() && Pad::widthOf(detail, m_pad.small) > room.width())
            detail.truncate(detail.lastIndexOf(u" · "));
        const QString name = labelWithin(m_item, m_pad.bold, room.width() - forNumber);
        const bool isNamed = number.isEmpty() || Pad::widthOf(name, m_pad.bold) <= room.width() - forNumber;
        QStringList lines{isNamed ? number + name : number.trimmed(), detail};
        lines.removeAll(QString());
        m_pad.lines(room, lines, materials.print, materials.faintPrint);
    }

    /// At the right end: a word if that leaves `forName` free, or else a sign. Returns where the free room ends.
    double writeHeat(const QRectF& room, double forName) const
    {
        constexpr double padding = 12;
        constexpr double gap = 4;
        // At least that of "Warm", so that like cards get like names.
        const double forWord = std::max(Pad::widthOf(wordFor(m_report->heat), m_pad.small),
                                        Pad::widthOf(wordFor(Heat::Warm), m_pad.small)) +
                               padding;
        const bool hasWord = forName + gap + forWord <= room.width();
        const double height = std::min(m_pad.lineHeight() + 2, room.height() - 2);
        QRectF pill(0, 0, hasWord ? forWord : std::max(height, Pad::widthOf(signFor(Heat::Warm), m_pad.small)), height);
        pill.moveCenter({room.right() - pill.width() / 2, room.center().y()});
        m_pad.box(pill, Qt::NoPen, heatColour(), height / 2);
        m_pad.text(pill, hasWord ? wordFor(m_report->heat) : signFor(m_report->heat), m_pad.small, lightTheme().text,
                   Qt::AlignHCenter);
        return pill.left() - gap;
    }

    /// Across the foot of the fans.
    void writeOnPlate(QRectF face) const
    {
        face.setTop(face.bottom() - std::min(face.height() * 0.4, 2 * m_pad.lineHeight() + 6));
        QColor plate = m_colour;
        plate.setAlphaF(0.88F);
        m_pad.painter.fillRect(face, plate);
        writeEdge(face);
    }

    /// The key under the picture gives its name.
    void writeEnd(const QRectF& face) const
    {
        if (face.width() < 10)
            return;
        m_pad.painter.fillRect(QRectF(face.topLeft(), QSizeF(face.width(), 4)), heatColour());
        QStringList lines{QString::number(m_studio.drawing.numberOf(m_item.id))};
        if (showsHeat() && m_report->link)
            lines << u"×%1"_s.arg(m_report->link->pcie.lanes);
        if (showsHeat()) {
            const QString word = wordFor(m_report->heat);
            lines << (Pad::widthOf(word, m_pad.small) <= face.width() ? word : signFor(m_report->heat));
        }
        lines.removeIf([&](const QString& line) { return Pad::widthOf(line, m_pad.small) > face.width(); });
        const QRectF room(face.left() - 2, face.top() + 6, face.width() + 4,
                          std::min(face.height() - 8, m_pad.bold.pixelSize() * 1.15 * double(lines.size())));
        m_pad.lines(room, lines, m_studio.materials.print, m_studio.materials.faintPrint, Qt::AlignHCenter);
        m_pad.reserve(m_pad.painter.transform().mapRect(room));
    }

    const Studio& m_studio;
    Pad& m_pad;
    const Solid& m_solid;
    const Item& m_item;
    const Card* m_facts;
    const CardReport* m_report;
    int m_fanAxis;
    QColor m_colour;
};

} // namespace

void paintCard(const Studio& studio, const Solid& card)
{
    CardPainter(studio, card).paint();
}

Point3 cableEndOf(const Solid& card)
{
    const Box& box = card.box;
    if (card.place == Place::Upright)
        return {box.low[Along], box.high[Down] - 30, box.high[Out]};
    return {box.high[Along], box.low[Down] + 5, box.high[Out] - 4};
}

} // namespace rigwright::ui

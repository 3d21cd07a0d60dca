// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/drawing/lanemap.h"

namespace rigwright::ui {
namespace {

constexpr int fullWidth = 16;
constexpr double gutter = 12;

QString reasonFor(const Grant& grant, const Board& board)
{
    if (grant.narrowing != Narrowing::Sharing || !grant.share) {
        return spell<Narrowing>(u"", u"this CPU gives it no more", u"its CPU is missing", u"shares its lanes",
                                u"the CPU’s lanes run out", u"split")(grant.narrowing);
    }
    QStringList others;
    for (const int member : grant.share->members) {
        if (member != grant.link->connector)
            others << board.connectors[member].name;
    }
    return u"shares with "_s + others.join(u", ");
}

} // namespace

LaneMap::LaneMap(const Rig& rig, const Report& report, const QRectF& area) : Diagram(rig, report, area)
{
    constexpr double leastRowHeight = 32;
    const Assembly assembly(rig);
    const Links links = solveLinks(assembly, Unplaced::Ignored);
    const Board& board = rig.board();
    const auto unplaced = std::ranges::count_if(cards(), [&](ItemId id) { return !rig.find(id)->mount; });
    const bool hasRoomForAll = double(std::ssize(board.connectors) + unplaced) * leastRowHeight <= m_area.height();
    for (int hub = 0; hub < std::ssize(board.hubs); ++hub) {
        if (!board.hubs[hub].parent)
            addRowsOf(hub, assembly, links, hasRoomForAll);
    }
    for (const ItemId id : cards()) {
        if (std::ranges::count(m_rows, id, &Row::item) == 0)
            m_rows.push_back({.item = id});
    }
    setRowCount(std::ssize(m_rows));

    int columns = 1;
    for (const Span& span : m_spans)
        columns = std::max(columns, depthOf(span.hub) + 1);
    m_hubWidth = m_area.width() * std::min(0.21, 0.37 / columns);
    m_stripLeft = m_hubWidth * columns + gutter;
    m_stripWidth = m_area.width() * 0.21;
    m_deviceLeft = m_stripLeft + m_stripWidth + gutter;
    for (const Span& span : m_spans)
        m_nodes.push_back(nodeOf(span));
    for (qsizetype i = 0; i < std::ssize(m_rows); ++i) {
        if (const Row& row = m_rows[i]; row.item) {
            m_nodes.push_back({.rect = cell(i, 1, m_deviceLeft, m_area.width() - m_deviceLeft),
                               .item = row.item,
                               .details = detailsOf(row),
                               .fault = severityOf(row.item, Area::Lanes),
                               .isMissing = !row.connector});
        }
    }
}

void LaneMap::addRowsOf(int hub, const Assembly& assembly, const Links& links, bool withEmptyOthers)
{
    const Board& board = assembly.board;
    const qsizetype first = std::ssize(m_rows);
    for (int connector = 0; connector < std::ssize(board.connectors); ++connector) {
        if (board.connectors[connector].hub != hub)
            continue;
        const auto before = m_rows.size();
        for (int i = 0; i < assembly.devices.size(); ++i) {
            if (const auto& mount = assembly.devices[i].mount; mount && mount->connector == connector)
                m_rows.push_back({connector, assembly.devices[i].id(), links.grants[i]});
        }
        // A server's many slots for single-width cards give way too, and one under a wider card is of no interest.
        const Connector& own = board.connectors[connector];
        const bool isShown = own.isSingleWidth ? withEmptyOthers && !cardOver(own)
                                               : withEmptyOthers || own.isSlot() || own.type == ConnectorType::Sxm;
        if (m_rows.size() == before && isShown)
            m_rows.push_back({connector});
    }
    for (int child = hub + 1; child < std::ssize(board.hubs); ++child) {
        if (board.hubs[child].parent == hub)
            addRowsOf(child, assembly, links, withEmptyOthers);
    }
    if (std::ssize(m_rows) > first)
        m_spans.push_back({hub, first, std::ssize(m_rows) - first});
}

int LaneMap::depthOf(int hub) const
{
    const auto parent = rig.board().hubs[hub].parent;
    return parent ? depthOf(*parent) + 1 : 0;
}

LaneMap::Node LaneMap::nodeOf(const Span& span) const
{
    const Hub& hub = rig.board().hubs[span.hub];
    const double inset = hub.parent ? gutter : 0;
    Node node{cell(span.first, span.count, m_hubWidth * depthOf(span.hub) + inset, m_hubWidth - inset)};
    if (hub.parent) {
        node.title = hub.type == LaneSource::Chipset ? u"Chipset"_s : u"Switch"_s;
        node.details = {format(hub.uplink).section(u' ', 1), u"for all"_s};
        return node;
    }
    auto cpus = rig.itemsOf(Kind::Cpu) | std::views::drop(hub.socket);
    if (cpus.empty()) {
        node.title = rig.board().builtInCpu ? u"CPU"_s : u"No CPU"_s;
        node.isMissing = !rig.board().builtInCpu;
        return node;
    }
    node.item = cpus.front().id;
    if (const auto* cpu = cpus.front().part->as<Cpu>(); cpu && cpu->lanes > 0 && rig.hasKnownBoard()) {
        const int count = rig.count(Kind::Cpu);
        node.load = double(report.cpuLanesInUse) / cpu->lanesOf(count);
        node.details = {u"%1 of %2"_s.arg(report.cpuLanesInUse).arg(cpu->lanesOf(count)),
                        count > 1 ? u"lanes, together"_s : u"lanes in use"_s};
    }
    return node;
}

QStringList LaneMap::detailsOf(const Row& row) const
{
    if (!row.connector || !row.grant.link)
        return {row.connector ? u"link unknown"_s : u"not in a slot"_s};
    const Link& link = *row.grant.link;
    const auto rateOf = [](GigabytesPerSecond rate) { return formatNumber(std::round(rate.value)) + u" GB/s"_s; };
    QStringList figures{link.pcie.lanes > 0 ? format(link.pcie).section(u' ', 1) : u"no lanes"_s};
    if (link.pcie.lanes > 0 && link.rate.value >= 1)
        figures << rateOf(link.rate);
    QStringList causes;
    if (link.pcie.lanes > 0 && link.sharedRate.value >= 1 && link.sharedRate.value < link.rate.value * 0.9)
        causes << rateOf(link.sharedRate) + u" when all send"_s;
    if (row.grant.narrowing != Narrowing::None)
        causes << reasonFor(row.grant, rig.board());
    if (rig.find(*row.item)->mount->riser)
        figures << u"riser"_s;
    if (const CardReport* card = report.card(*row.item); card && card->place == Place::BuiltIn) {
        figures << u"NVLink to all"_s;
        causes.clear(); // Modules send to each other, not through their switch.
    } else if (card && card->nvLinkBridge) {
        QStringList partners;
        for (const ItemId other : report.bridgedTo(*card))
            partners << QString::number(numberOf(other));
        figures << u"NVLink to "_s + partners.join(u", ");
    }
    return {(figures + causes).join(u" · ")};
}

void LaneMap::paintConnector(Pad& pad, qsizetype index) const
{
    const Theme& theme = pad.theme;
    const Row& row = m_rows[index];
    const Connector& connector = rig.board().connectors[*row.connector];
    const int used = row.grant.link ? row.grant.link->pcie.lanes : 0;
    const QRectF room = cell(index, 1, m_stripLeft, m_stripWidth);
    const double height = std::clamp(room.height() - pad.lineHeight(), 3.0, 11.0);
    const QRectF name(room.left(), room.center().y() - (height + pad.lineHeight()) / 2, room.width(),
                      pad.lineHeight() - 1);
    const double y = name.bottom() + 1 + height / 2;
    const double pitch = room.width() / fullWidth;
    const int wired = std::min(connector.link.lanes, fullWidth);

    const QColor colour = rig.board().hubs[connector.hub].type == LaneSource::Chipset ? theme.warning : theme.accent;
    const double start = m_area.left() + m_hubWidth * (depthOf(connector.hub) + 1);
    pad.painter.setPen(used > 0 ? QPen(theme.tint(colour, 0.75), 1 + used / 3.0, Qt::SolidLine, Qt::FlatCap)
                                : QPen(theme.border, 1, Qt::DotLine));
    pad.painter.drawLine(QLineF(start, y, room.left() - 3, y));
    if (row.item)
        pad.painter.drawLine(QLineF(room.left() + wired * pitch + 2, y, m_area.left() + m_deviceLeft, y));

    pad.text(name, connector.name, pad.small, row.item ? theme.text : theme.faint);
    for (int lane = 0; lane < wired; ++lane) {
        const QRectF mark(room.left() + lane * pitch, name.bottom() + 1, pitch - 1, height);
        pad.painter.fillRect(lane < used ? mark : mark.adjusted(0, height * 0.6, 0, 0),
                             lane < used ? colour : theme.tint(theme.faint, 0.5));
    }
    if (!row.item) {
        const Solid* card = cardOver(connector);
        const QString text = card ? u"Covered by card %1"_s.arg(numberOf(*card->item))
                                  : u"Empty · up to "_s + format(connector.link).section(u' ', 1);
        pad.text(cell(index, 1, m_deviceLeft + 8, m_area.width() - m_deviceLeft - 8), text, pad.small, theme.faint);
    }
}

void LaneMap::paint(Pad& pad, const Emphasis& emphasis) const
{
    for (const Span& span : m_spans) {
        if (const Hub& hub = rig.board().hubs[span.hub]; hub.parent) {
            const QRectF link = cell(span.first, span.count, m_hubWidth * depthOf(span.hub), gutter);
            pad.painter.setPen(QPen(pad.theme.faint, 1 + hub.uplink.lanes / 3.0, Qt::SolidLine, Qt::FlatCap));
            pad.painter.drawLine(QLineF(link.left(), link.center().y(), link.right(), link.center().y()));
        }
    }
    for (qsizetype i = 0; i < std::ssize(m_rows); ++i) {
        if (m_rows[i].connector)
            paintConnector(pad, i);
    }
    paintNodes(pad, emphasis);
    const bool isTypical = rig.hasKnownBoard() && rig.boardItem()->part->match != Match::Exact;
    paintKey(pad, isTypical ? u"These links are those of the %1, not known for yours."_s.arg(rig.boardItem()->subject())
                  : rig.hasKnownBoard() ? u"Each mark is a lane: tall if it is in use, low if it is only wired."_s
                                        : u"No board is known, so these slots are assumed."_s);
}

std::optional<Target> LaneMap::targetOf(const Box& /*box*/, std::optional<int> connector) const
{
    const auto row = std::ranges::find(m_rows, connector, &Row::connector);
    if (!connector || row == m_rows.end())
        return {};
    const QRectF rect = cell(row - m_rows.begin(), std::ranges::count(m_rows, connector, &Row::connector), m_stripLeft,
                             m_area.width() - m_stripLeft);
    const double y = rect.center().y();
    return Target{rect, {rect.left(), y, rect.right(), y}, {rect.left() - gutter, y}};
}

} // namespace rigwright::ui

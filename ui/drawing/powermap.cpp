// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/drawing/powermap.h"

namespace rigwright::ui {
namespace {

// As shares of the width.
constexpr std::array columnStarts{0.0, 0.25, 0.6};
constexpr std::array columnWidths{0.21, 0.29, 0.4};

QString usedOf(Watts used, Watts most)
{
    return u"%1 of %2"_s.arg(formatNumber(std::round(used.value)), format(most));
}

QString plugsOf(const Card& card)
{
    if (card.isBuiltIn())
        return u"from its baseboard"_s;
    if (!card.plugs || card.plugs->empty())
        return card.plugs ? u"from the slot"_s : u"plugs not known"_s;
    QStringList words;
    for (const Plug plug : *card.plugs) {
        const auto count = std::ranges::count(*card.plugs, plug);
        words << (count > 1 ? u"%1× "_s.arg(count) : QString()) +
                     (plug == Plug::Eps ? u"EPS"_s : plugTypes(plug) + u"-pin"_s);
    }
    words.removeDuplicates();
    return words.join(u" + ");
}

} // namespace

PowerMap::PowerMap(const Rig& rig, const Report& report, const QRectF& area) : Diagram(rig, report, area)
{
    if (rig.isUnified()) {
        addUnified();
        return;
    }
    const std::vector<Group> all = groups();
    qsizetype rows = 0;
    for (const Group& group : all)
        rows += group.rows();
    setRowCount(rows);

    qsizetype row = 0;
    qsizetype circuitStart = 0;
    for (auto group = all.begin(); group != all.end(); ++group) {
        addGroup(*group, row);
        row += group->rows();
        if (group + 1 == all.end() || group[1].circuit() != group->circuit()) {
            addCircuit(group->circuit(), circuitStart, row - circuitStart);
            circuitStart = row;
        }
    }
}

void PowerMap::addUnified()
{
    const Item& machine = *rig.first(Kind::Machine);
    const PowerReport& power = report.power;
    setRowCount(2);
    addCircuit(power.circuits.empty() ? std::nullopt : std::optional(0), 0, 2);
    const QRectF supply = column(1, 0, 2);
    m_nodes.push_back({.rect = supply,
                       .item = machine.id,
                       .title = machine.part->match == Match::Exact ? u"Its own PSU"_s : u"A typical PSU"_s,
                       .details = {u"up to "_s + format(power.wall), format(power.idleWall) + u" when idle"_s}});
    m_cables.push_back({{QPointF(column(0, 0, 1).right(), supply.top()), supply.bottomLeft()}, 1, true});
    const auto chip = std::ranges::find(report.cards, Place::BuiltIn, &CardReport::place);
    if (chip != report.cards.end())
        addFed({.rect = column(2, 0, 1), .item = chip->id, .details = {format(power.cards) + u" · with its memory"_s}},
               1);
    addFed({.rect = column(2, 1, 1),
            .title = u"The rest"_s,
            .details = {format(power.rest) + u" · drive, ports, fan, losses"_s}},
           1);
}

std::vector<PowerMap::Group> PowerMap::groups() const
{
    std::vector<Group> groups;
    for (const SupplyLoad& load : report.power.supplies)
        groups.push_back({&load, load.feedsBoard});
    std::ranges::stable_sort(groups, {}, &Group::circuit);
    groups.push_back({.feedsBoard = groups.empty()});
    for (const ItemId id : cards()) {
        if (const CardReport* card = report.card(id))
            std::ranges::find_if(groups, [&](const Group& group) {
                return !group.load || group.load->id == card->supply;
            })->cards.push_back(card);
    }
    if (!groups.back().feedsBoard && groups.back().cards.empty())
        groups.pop_back();
    return groups;
}

QRectF PowerMap::column(int index, qsizetype firstRow, qsizetype rows) const
{
    return cell(firstRow, rows, m_area.width() * columnStarts[index], m_area.width() * columnWidths[index]);
}

void PowerMap::addCircuit(std::optional<int> circuit, qsizetype firstRow, qsizetype rows)
{
    Node node{.rect = column(0, firstRow, rows),
              .title = u"The wall"_s,
              .details = {u"not checked"_s},
              .isMissing = !circuit};
    if (circuit) {
        // Supplies that share the load are spread over all circuits, of which the fullest counts.
        const auto& draws = report.power.circuits;
        const bool isSpread = draws.size() > 1 && !report.power.supplies.empty() && report.power.supplies[0].count > 1;
        if (isSpread)
            circuit = std::ranges::max(std::views::iota(0, int(draws.size())), {},
                                       [&](int i) { return draws[i] / rig.site.circuits[i].nominal(); });
        const Circuit& own = rig.site.circuits[*circuit];
        const Watts drawn = draws[*circuit];
        node.title = format(own);
        node.details = {usedOf(drawn, own.continuous())};
        if (isSpread)
            node.details << u"fullest of %1"_s.arg(draws.size());
        node.load = drawn.value / own.continuous().value;
        if (drawn > own.continuous())
            node.fault = errorIf(drawn > own.nominal());
    }
    m_nodes.push_back(node);
}

void PowerMap::addGroup(const Group& group, qsizetype row)
{
    Node source{.rect = column(1, row, group.rows()), .isMissing = !group.load};
    if (const SupplyLoad* load = group.load) {
        const Item& item = *rig.find(load->id);
        const bool isOwn = item.kind() == Kind::Machine;
        const Supply& supply = isOwn ? rig.machine()->supplies->each : *item.part->as<Supply>();
        if (load->count > 1)
            source.title = u"%1 PSUs of %2"_s.arg(load->count).arg(format(supply.rating));
        else if (isOwn)
            source.title = u"Its own PSU"_s;
        if (isOwn && item.part->match != Match::Exact)
            source.title += u", if like the "_s + item.part->sheet.value(u"based-on");
        source.item = load->id;
        source.fault = severityOf(load->id, Area::Power);
        source.load = load->output.value > 0 ? load->sustained.value / load->output.value : 1;
        source.details = {usedOf(load->sustained, load->output), u"spikes to "_s + format(load->peak)};
        if (load->spare > 0)
            source.details << u"%1 without %2"_s.arg(format(load->output * (load->count - load->spare) / load->count),
                                                     counted(load->spare, u"spare"_s));
        if (supply.pciePlugs && load->pciePlugs > 0)
            source.details << u"8-pin: %1 of %2"_s.arg(load->pciePlugs).arg(*supply.pciePlugs);
        if (load->sixteenPinCables > 0)
            source.details << u"16-pin: %1 of %2"_s.arg(load->sixteenPinCables).arg(supply.sixteenPinCables);
    } else {
        source.title = rig.lacks(Kind::Supply)                     ? u"No PSU chosen"_s
                       : rig.machine() && !rig.first(Kind::Supply) ? u"Its own PSU, which is not known"_s
                                                                   : u"An unknown PSU"_s;
    }
    m_nodes.push_back(source);
    m_cables.push_back({{QPointF(column(0, row, 1).right(), source.rect.top()), source.rect.bottomLeft()},
                        group.load ? group.load->count : 1,
                        true});

    if (group.feedsBoard) {
        const Item* board = rig.boardItem();
        const Watts draw = report.power.cpus + report.power.rest;
        const bool isMakers = board && board->kind() == Kind::Machine;
        addFed({.rect = column(2, row++, 1),
                .item = board ? std::optional(board->id) : std::nullopt,
                .title = rig.hasBays() ? u"Board, CPUs and fans"_s : u"Board and CPU"_s,
                .details = {isMakers ? format(draw)
                                     : u"%1 · 24-pin + %2× EPS"_s.arg(format(draw)).arg(rig.board().epsSockets)}},
               isMakers ? 1 : 1 + rig.board().epsSockets);
    }
    for (const CardReport* card : group.cards) {
        const Card& facts = *rig.find(card->id)->part->as<Card>();
        addFed({.rect = column(2, row++, 1),
                .item = card->id,
                .details = {format(card->power) + u" · "_s + plugsOf(facts)}},
               facts.isBuiltIn() ? 1
               : facts.plugs     ? int(facts.plugs->size())
                                 : 0,
               facts.has(Plug::SixteenPin) || facts.has(Plug::TwelvePin));
    }
}

void PowerMap::addFed(Node node, int strands, bool isThick)
{
    m_cables.push_back({{QPointF(column(1, 0, 1).right(), node.rect.top()), node.rect.bottomLeft()}, strands, isThick});
    m_nodes.push_back(std::move(node));
}

void PowerMap::paint(Pad& pad, const Emphasis& emphasis) const
{
    for (const auto& [gap, strands, isThick] : m_cables) {
        const double pitch = std::min(6.0, gap.height() / (strands + 1));
        pad.painter.setPen(QPen(pad.theme.faint, isThick ? 4.5 : 2, Qt::SolidLine, Qt::FlatCap));
        for (int i = 0; i < strands; ++i) {
            const double y = gap.center().y() + pitch * (i - (strands - 1) / 2.0);
            pad.painter.drawLine(QLineF(gap.left(), y, gap.right(), y));
        }
    }
    paintNodes(pad, emphasis);
    paintKey(pad,
             rig.isUnified()
                 ? u"These are the most that it draws. A language model mostly takes less."_s
                 : u"Each line is a plug. Wall loads are for heavy training; PSU loads for every part at its limit."_s);
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/layout/layout.h"

#include "core/layout/boardsolids.h"
#include "core/layout/machinesolids.h"
#include "core/layout/nvlink.h"
#include "core/layout/radiators.h"

namespace rigwright {
namespace {

using Shape = Solid::Shape;

constexpr double fanWidth = 120;

/// Puts a layout together: the cards first, the room round them, and then what stands outside that room.
class Builder {
public:
    Builder(const Assembly& assembly, Layout& layout)
        : m_assembly(assembly), m_seating(assembly), m_radiators(radiatorsOf(assembly, m_seating)), m_layout(layout)
    {
    }

    void build()
    {
        if (m_layout.isUnified) {
            m_layout.solids = unifiedSolids(m_assembly);
            m_layout.shell = m_layout.room = shellOfUnified(*m_assembly.machine.facts);
            addLooseCards();
            return;
        }
        m_layout.solids = boardSolids(m_assembly);
        addCards();
        addSplitters();
        addBridges();
        m_layout.shell = m_layout.room = room();
        for (const Solid& solid : m_layout.solids)
            enclose(solid);
        addRadiators();
        if (m_layout.hasBays)
            addServerSupplies();
        else
            addSupplies();
        addLooseCards();
        addRibbons();
    }

private:
    void add(const Solid& solid) { m_layout.solids.push_back(solid); }

    /// The case is drawn as large as these need, since nothing is known that says otherwise.
    void enclose(const Solid& solid)
    {
        const bool isLimited = solid.shape == Shape::Card || solid.shape == Shape::Cable ||
                               solid.shape == Shape::Duct || solid.shape == Shape::Bridge;
        if (solid.place == Place::Upright)
            m_layout.shell.low[Out] = std::min(m_layout.shell.low[Out], solid.box.low[Out] - 4);
        else if (solid.place == Place::Bay || (!isLimited && solid.shape != Shape::Cooler))
            m_layout.shell = m_layout.shell | solid.box;
    }

    void addEnclosed(const Solid& solid)
    {
        add(solid);
        enclose(solid);
    }

    void addCards()
    {
        int ducts = m_assembly.accessoriesInUse(AccessoryRole::FanDuct);
        for (int i = 0; i < m_seating.seats.size(); ++i) {
            const Seat& seat = m_seating.seats[i];
            const Device& card = m_assembly.devices[i];
            const CardSize size(m_assembly, card, m_seating.room);
            if (seat.place == Place::Loose)
                continue;
            add({.shape = Shape::Card,
                 .box = seat.box,
                 .item = card.id(),
                 .isTypical = size.isTypical,
                 .place = seat.place});
            if (seat.place == Place::Rail)
                m_layout.railHeight = seat.box.low[Out];
            if (seat.cable)
                add({Shape::Cable, *seat.cable, card.id()});
            if (size.duct > 0 && ducts-- > 0 && seat.place != Place::Upright) {
                Box duct = seat.box;
                duct.low[Along] = seat.box.high[Along];
                duct.high[Along] += size.duct;
                add({Shape::Duct, duct, card.id(), true});
            }
        }
    }

    /// Where it is plugged in: its own connector, or that of its cards. One that a card covers has a finding.
    void addSplitters()
    {
        for (const Item& item : m_assembly.rig.itemsOf(Kind::Riser)) {
            const auto* riser = item.part->as<Riser>();
            const auto card = std::ranges::find_if(
                m_assembly.devices, [&](const Device& each) { return each.mount && each.mount->riser == item.id; });
            const auto mount = card == m_assembly.devices.end() ? item.mount : card->mount;
            if (!riser || riser->outlets() < 2 || !mount)
                continue;
            const Box slot = boxOfConnector(m_assembly.board, mount->connector);
            const Box box{{slot.low[Along], slot.low[Down], cardFoot}, {slot.high[Along], slot.high[Down] + 4, 40}};
            if (std::ranges::none_of(m_layout.solids, [&](const Solid& other) { return other.box.overlaps(box); }))
                add({Shape::Splitter, box, item.id, true});
        }
    }

    void addBridges()
    {
        for (const BridgePair& pair : bridgePairs(m_assembly, m_seating.stack)) {
            const Seat& upper = m_seating.seats[pair.upper];
            const Seat& lower = m_seating.seats[pair.lower];
            const auto [first, second] = std::minmax({upper.box.low[Down], lower.box.low[Down]});
            const double top = std::max(upper.box.high[Out], lower.box.high[Out]);
            const Box box{{22, first + 1, top}, {72, second + 14, top + bridgeHeight}};
            // A bridge for four cards reaches on from the pair before.
            Solid& last = m_layout.solids.back();
            if (pair.isBridged() && last.shape == Shape::Bridge && last.item == pair.bridges.front())
                last.box = last.box | box;
            else if (pair.isBridged() && upper.place != Place::Loose && lower.place != Place::Loose &&
                     std::ranges::none_of(m_layout.solids, [&](const Solid& other) { return other.box.overlaps(box); }))
                add({Shape::Bridge, box, pair.bridges.front()});
        }
    }

    /// A wall that is not known stands a little beyond what the room holds.
    Box room() const
    {
        constexpr double margin = 24;
        Box held{{0, -12, -8}, {0, 0, 0}};
        for (const Solid& solid : m_layout.solids)
            held = held | solid.box;
        if (m_layout.hasBays) {
            const Box floor = m_layout.solids.front().box;
            return {{0, floor.low[Down] - 4, -8},
                    {floor.high[Along] + 8, held.high[Down] + 4, std::max(held.high[Out] + 8, 120.0)}};
        }
        const Room& walls = m_seating.room;
        const bool isFrontTaken = std::ranges::count(m_radiators, RadiatorPlace::Front, &Radiator::place) > 0;
        const auto& box = m_assembly.enclosure;
        const double cooler = box && box->coolerHeight ? box->coolerHeight->value : held.high[Out];
        if (m_layout.type == CaseClass::Frame || m_layout.type == CaseClass::Bench)
            return {{0, held.low[Down] - 6, -8},
                    {std::max(held.high[Along], 300.0), held.high[Down] + 12, m_layout.railHeight.value_or(0)}};
        return {{0, -12, -8},
                {walls.front.value_or(std::max(held.high[Along] + margin + (isFrontTaken ? radiatorDepth : 0), 380.0)),
                 walls.floor.value_or(std::max(held.high[Down], topOfPosition(m_layout.brackets + 1)) + margin),
                 std::max(walls.side.value_or(std::max(held.high[Out] + 10, 165.0)), cooler)}};
    }

    void addRadiators()
    {
        const Box room = m_layout.room;
        const Box outer = m_layout.shell;
        for (const auto& [owner, length, place, offset] : m_radiators) {
            const double width = std::clamp(room.high[Out] - 16, 40.0, fanWidth);
            Box box;
            switch (place) {
            case RadiatorPlace::Roof:
                box = Box::at({10 + offset, outer.low[Down] - radiatorDepth, 14}, {length, radiatorDepth, width});
                break;
            case RadiatorPlace::Front:
                box = Box::at({std::max(room.high[Along] - radiatorDepth, m_assembly.board.width.value),
                               room.low[Down] + offset, 14},
                              {radiatorDepth, length, width});
                break;
            case RadiatorPlace::Side:
                box = Box::at({std::max(room.high[Along] - fanWidth - 10, 235.0), offset, -10 - radiatorDepth},
                              {fanWidth, length, radiatorDepth});
                break;
            case RadiatorPlace::Rear:
                box = Box::at({-radiatorDepth, offset, 14}, {radiatorDepth, length, width});
                break;
            case RadiatorPlace::Floor:
                box = Box::at({10 + offset, floorOf(outer), 14}, {length, radiatorDepth, width});
                break;
            case RadiatorPlace::Nowhere:
                m_looseRadiators.push_back(
                    {Shape::Radiator, Box::at({}, {length, radiatorDepth, fanWidth}), owner, true});
                continue;
            }
            addEnclosed({Shape::Radiator, box, owner, true});
        }
    }

    /// Below the room, and below a front radiator that is longer than that.
    double floorOf(const Box& outer) const
    {
        double floor = outer.high[Down];
        for (const Radiator& radiator : m_radiators) {
            if (radiator.place == RadiatorPlace::Front)
                floor = std::max(floor, m_layout.room.low[Down] + radiator.offset + radiator.length);
        }
        return floor;
    }

    /// Along, and then its width and height as it lies.
    static Point3 sizeOf(const Supply* supply)
    {
        constexpr Point3 sizes[] = {{100, 125, 64}, {130, 125, 64}, {170, 150, 86}, {200, 86, 40}};
        Point3 size = sizes[std::size_t(supply ? supply->size.value_or(SupplySize::Atx) : SupplySize::Atx)];
        if (supply && supply->length)
            size[0] = std::clamp(supply->length->value, 50.0, 230.0);
        return size;
    }

    void addSupplies()
    {
        constexpr double gap = 12;
        const Box outer = m_layout.shell;
        const auto& box = m_assembly.enclosure;
        const SupplyPlace place = box ? box->supplyPlace : SupplyPlace::Below;
        const Box board = m_layout.solids.front().box;

        std::array<double, 2> used{};
        int count = 0;
        const auto addOne = [&](const Item* item) {
            const auto* supply = item ? item->part->as<Supply>() : nullptr;
            const auto [length, width, height] = sizeOf(supply);
            // On a frame they stand at both ends of the board, under the rail.
            const int end = m_layout.type == CaseClass::Frame ? count++ % 2 : 0;
            const double start = std::exchange(
                used[end], used[end] + gap + (place == SupplyPlace::Behind && !m_layout.lies() ? width : length));
            const Box& beside = m_layout.type == CaseClass::Frame && m_radiators.empty() ? board : outer;
            const Box solid =
                m_layout.lies() ? Box::at({start,
                                           end == 0 ? beside.low[Down] - gap - width
                                                    : std::max(beside.high[Down], lowestInSlot()) + gap,
                                           -6},
                                          {length, width, height})
                : place == SupplyPlace::Behind
                    ? Box::at({0, outer.high[Down] - start - width, -14 - height}, {length, width, height})
                : place == SupplyPlace::Above
                    ? Box::at({start, outer.low[Down] - 4 - height, 0}, {length, height, width})
                    : Box::at({start, outer.high[Down] + 4, 0}, {length, height, width});
            addEnclosed(
                {Shape::Supply, solid, item ? std::optional(item->id) : std::nullopt, !supply || !supply->length});
        };
        for (const Item& item : m_assembly.rig.itemsOf(Kind::Supply))
            addOne(&item);
        if (m_assembly.rig.lacks(Kind::Supply))
            addOne(nullptr);
        for (int i = 0; m_assembly.machine && !m_assembly.rig.first(Kind::Supply) && i < m_assembly.bankSize; ++i)
            addOne(m_assembly.machine.item);
    }

    /// Side by side under the bays, where they slide in from the rear.
    void addServerSupplies()
    {
        constexpr int usualCount = 2;
        constexpr Point3 usualSize{265, 86, 40};
        std::vector<ItemId> supplies;
        std::ranges::transform(m_assembly.rig.itemsOf(Kind::Supply), std::back_inserter(supplies), &Item::id);
        if (supplies.empty())
            supplies.assign(m_assembly.hasOwnSupplies() ? m_assembly.bankSize : usualCount, m_assembly.machine.id());
        const Box floor = m_layout.solids.front().box;
        const double pitch = std::min(usualSize[Down] * 1.2, floor.size(Down) / double(supplies.size()));
        double down = floor.low[Down];
        for (const ItemId id : supplies) {
            addEnclosed({Shape::Supply,
                         Box::at({0, std::exchange(down, down + pitch), -8 - usualSize[Out]},
                                 {usualSize[Along], pitch * 0.94, usualSize[Out]}),
                         id, m_assembly.supplies.isEmpty()});
        }
    }

    double lowestInSlot() const
    {
        double lowest = 0;
        for (const Seat& seat : m_seating.seats)
            lowest = std::max(lowest, seat.place == Place::Slot ? seat.box.high[Down] : 0);
        return lowest;
    }

    /// What has no place stands in a pile beside the case; inside it, if the case is known to hold it somehow.
    void addLooseCards()
    {
        constexpr double gap = 14;
        const Box outer = m_layout.bounds();
        const auto& box = m_assembly.enclosure;
        int unknownMounts = box && box->type != CaseClass::Frame ? box->riserMounts.value_or(0) : 0;
        double piled = 0;
        const auto pile = [&](Solid solid) {
            const Point3 size{solid.box.size(Along), solid.box.size(Down), solid.box.size(Out)};
            const double start = std::exchange(piled, piled + size[Down] + gap);
            solid.box =
                m_layout.lies()
                    ? Box::at({0, outer.high[Down] + 3 * gap + start, outer.low[Out]}, size)
                    : Box::at({outer.high[Along] + 3 * gap, outer.high[Down] - start - size[Down], cardFoot}, size);
            add(solid);
            return solid.box;
        };
        for (int i = 0; i < m_seating.seats.size(); ++i) {
            const Device& card = m_assembly.devices[i];
            if (m_layout.isUnified ? m_layout.solidOf(card.id()) != nullptr : m_seating.seats[i].place != Place::Loose)
                continue;
            const Box piledBox = pile({.shape = Shape::Card,
                                       .box = m_seating.seats[i].box,
                                       .item = card.id(),
                                       .isTypical = CardSize(m_assembly, card, m_seating.room).isTypical,
                                       .place = Place::Loose});
            if (card.isOnRiser() && !card.isSelfPowered() && unknownMounts-- > 0)
                m_layout.shell = m_layout.shell | piledBox;
        }
        // A card that was not recognised has no size, but the user must be able to point at it.
        for (const Item& item : m_assembly.rig.itemsOf(Kind::Card)) {
            if (!item.part->chip())
                pile({.shape = Shape::Card,
                      .box = Box::at({}, {267, 40, 100}),
                      .item = item.id,
                      .isTypical = true,
                      .place = Place::Loose});
        }
        std::ranges::for_each(m_looseRadiators, pile);
    }

    void addRibbons()
    {
        for (int i = 0; i < m_seating.seats.size(); ++i) {
            const Device& card = m_assembly.devices[i];
            const Seat& seat = m_seating.seats[i];
            if (!card.isOnRiser() || seat.place == Place::Bay)
                continue;
            Point3 from = boxOfConnector(m_assembly.board, card.mount->connector).centre();
            from[Out] = card.riser && card.riser->outlets() > 1 ? 40 : cardFoot;
            m_layout.ribbons.push_back({card.id(), from, edgeConnectorOf(m_layout.solidOf(card.id())->box, seat.place),
                                        seat.isTooFarFor(card)});
        }
    }

    const Assembly& m_assembly;
    const Seating m_seating;
    const std::vector<Radiator> m_radiators;
    std::vector<Solid> m_looseRadiators;
    Layout& m_layout;
};

} // namespace

Layout::Layout(const Rig& rig) : Layout(Assembly(rig)) {}

Layout::Layout(const Assembly& assembly)
    : isUnified(assembly.rig.isUnified()), hasBays(assembly.hasBays), brackets(atxPositions), walls(assembly)
{
    if (const auto& box = assembly.enclosure) {
        type = box->type;
        hasWalls = box->hasWalls();
        isTypical = !box.isExact();
        brackets = box->type == CaseClass::Frame || isUnified ? 0 : box->brackets.value_or(brackets);
    }
    Builder(assembly, *this).build();
}

const Solid* Layout::solidOf(ItemId id) const
{
    const auto found = std::ranges::find(solids, id, &Solid::item);
    return found == solids.end() ? nullptr : &*found;
}

Box Layout::bounds() const
{
    Box all = shell;
    for (const Solid& solid : solids)
        all = all | solid.box;
    return all;
}

} // namespace rigwright

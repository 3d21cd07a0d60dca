// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/layout/machinesolids.h"

namespace rigwright {
namespace {

constexpr double fanWallDepth = 56;
constexpr double roomForCpus = 190;

} // namespace

Box floorOfServer(const Board& board)
{
    constexpr double rackWidth = 430;
    const bool hasModules = board.countOf(ConnectorType::Sxm) > 0;
    const int last = board.slotCount() > 0 ? board.connectors[board.slotCount() - 1].position : 0;
    const double left = topOfPosition(1) - 10;
    const double roomForCards = hasModules ? 545 : 375;
    return {{0, left, -2},
            {roomForCards + fanWallDepth + roomForCpus, std::max(left + rackWidth, topOfPosition(last + 2)), 0}};
}

Box fanWallOf(const Board& board)
{
    const Box floor = floorOfServer(board);
    const double back = floor.high[Along] - roomForCpus;
    return {{back - fanWallDepth, floor.low[Down] + 4, 0}, {back, floor.high[Down] - 4, 82}};
}

Box shellOfUnified(const Prebuilt& machine)
{
    // It is drawn lying on its largest side, as its board does.
    std::array size{machine.size[0].value, machine.size[1].value, machine.size[2].value};
    std::ranges::sort(size, std::greater{});
    return Box::at({0, 0, -size[2] * 0.12}, {size[1], size[0], size[2]});
}

std::vector<Solid> unifiedSolids(const Assembly& assembly)
{
    using Shape = Solid::Shape;
    const Box shell = shellOfUnified(*assembly.machine.facts);
    const ItemId machine = assembly.machine.id();
    // In shares of its depth, its width and the height above the board.
    const auto within = [&](const Point3& low, const Point3& high) {
        const auto scaled = [&](const Point3& share) {
            return Point3{share[Along] * shell.high[Along], share[Down] * shell.high[Down],
                          share[Out] * shell.high[Out]};
        };
        return Box{scaled(low), scaled(high)};
    };
    std::vector<Solid> solids{{Shape::Board, within({0.04, 0.04, -0.02}, {0.96, 0.96, 0}), machine},
                              {Shape::Fans, within({0.66, 0.08, 0}, {0.93, 0.92, 0.7}), machine}};
    for (const double side : {0.07, 0.75})
        solids.push_back({Shape::SolderedMemory, within({0.1, side, 0}, {0.58, side + 0.18, 0.08}), machine});
    const auto own = std::ranges::find_if(
        assembly.gpus(), [&](const Device& card) { return assembly.rig.comesWithMachine(*card.item); });
    if (own != assembly.gpus().end())
        solids.push_back({.shape = Shape::Card,
                          .box = within({0.1, 0.27, 0}, {0.58, 0.73, 0.2}),
                          .item = own->id(),
                          .place = Place::BuiltIn});
    return solids;
}

} // namespace rigwright

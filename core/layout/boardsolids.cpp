// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/layout/boardsolids.h"

#include "core/layout/machinesolids.h"
#include "core/rig/memorymodules.h"

namespace rigwright {
namespace {

using Shape = Solid::Shape;

constexpr double portsDepth = 36;
constexpr double socketTop = 14;
constexpr double socketLength = 126;

const Item* nthOf(const Rig& rig, Kind kind, int index)
{
    for (const Item& item : rig.itemsOf(kind)) {
        if (index-- == 0)
            return &item;
    }
    return nullptr;
}

std::optional<ItemId> idOf(const Item* item)
{
    return item ? std::optional(item->id) : std::nullopt;
}

/// A tower cooler, a liquid cooler's pump or, until a cooler is chosen, the bare CPU.
void addCpu(const Assembly& assembly, int socket, double start, double end, std::vector<Solid>& solids)
{
    constexpr double cpuHeight = 8;
    constexpr double usualCooler = 150;
    const double middle = (start + end) / 2;
    const auto centred = [&](double along, double down, double low, double high) {
        along = std::min(along, end - start);
        return Box::at({middle - along / 2, socketTop + (socketLength - down) / 2, low}, {along, down, high - low});
    };
    const Item* cpu = nthOf(assembly.rig, Kind::Cpu, socket);
    solids.push_back({Shape::Cpu, centred(62, 70, 0, cpuHeight), idOf(cpu), !cpu, socket});

    const Item* item = nthOf(assembly.rig, Kind::Cooler, socket);
    const auto* cooler = item ? item->part->as<CpuCooler>() : nullptr;
    if (!item)
        return;
    if (cooler && cooler->radiator) {
        solids.push_back({Shape::Pump, centred(66, 66, cpuHeight, 52), item->id, true, socket});
        return;
    }
    const auto& box = assembly.enclosure;
    const double room = box && box->coolerHeight ? box->coolerHeight->value
                        : box && box->cardHeight ? box->cardHeight->value
                                                 : usualCooler;
    const bool isKnown = cooler && cooler->height;
    const double height =
        std::clamp(isKnown ? cooler->height->value : std::min(usualCooler, room), cpuHeight + 4, 1000.0);
    solids.push_back({Shape::Cooler, centred(105, 124, cpuHeight, height), item->id,
                      !isKnown || item->part->match != Match::Exact, socket});
}

/// Each socket has `cell` millimetres along the board, for its CPU and its memory.
void addSockets(const Assembly& assembly, double cell, std::vector<Solid>& solids)
{
    constexpr double moduleHeight = 34;
    constexpr double widestPitch = 9;
    const Board& board = assembly.board;
    int modules = assembly.memory.isEmpty() && assembly.systemMemory() > Gigabytes{}
                      ? board.dimms.value_or(0)
                      : memoryModulesOf(assembly.rig).count;

    const int dimms = std::max(board.dimms.value_or(4) / board.sockets, 1);
    const int banks = dimms > 4 ? 2 : 1; // A desktop's are all in front of the CPU.
    const double bank = std::min(widestPitch, cell * 0.45 / dimms) * dimms / banks;
    for (int socket = 0; socket < board.sockets; ++socket) {
        const double start = portsDepth + 6 + cell * socket;
        const double end = start + std::min(cell - 4, 120 + bank * banks);
        for (int side = 0; side < banks; ++side) {
            const int left = board.sockets * banks - (socket * banks + side);
            const int filled = std::min((modules + left - 1) / left, dimms / banks);
            modules -= filled;
            const Box box = Box::at({side == 0 ? end - bank : start, socketTop - 3, 0},
                                    {bank, socketLength + 6, filled > 0 ? moduleHeight : 6});
            solids.push_back(
                {Shape::Memory, box, idOf(assembly.rig.first(Kind::Memory)), false, dimms / banks, filled});
        }
        addCpu(assembly, socket, start + (banks == 2 ? bank : 0) + 2, end - bank - 2, solids);
    }
}

/// In a server the sockets stand side by side across the floor, with their modules along the airflow.
Box turnedAcross(const Box& box, const Point3& corner)
{
    const auto turned = [&](const Point3& point) {
        return Point3{corner[Along] + point[Down], corner[Down] + point[Along] - portsDepth, point[Out]};
    };
    return {turned(box.low), turned(box.high)};
}

} // namespace

std::vector<Solid> boardSolids(const Assembly& assembly)
{
    const Board& board = assembly.board;
    const bool isTypical = !assembly.knownBoard || !assembly.knownBoard.isExact();
    const double height = std::max(board.height.value, topOfPosition(board.lastPosition()) + 12);
    const auto id = idOf(assembly.rig.boardItem());
    std::vector<Solid> solids;
    if (assembly.hasBays) {
        constexpr double widthOfSocket = 190;
        const Box floor = floorOfServer(board);
        const Box fans = fanWallOf(board);
        solids = {{Shape::Board, floor, id}, {Shape::Fans, fans, id}};
        addSockets(assembly, widthOfSocket, solids);
        const Point3 corner{fans.high[Along] + 14, floor.centre()[Down] - widthOfSocket * board.sockets / 2, 0};
        std::ranges::for_each(solids | std::views::drop(2),
                              [&](Solid& solid) { solid.box = turnedAcross(solid.box, corner); });
    } else {
        solids = {{Shape::Board, {{0, 0, -2}, {board.width.value, height, 0}}, id, isTypical},
                  {Shape::RearPorts, {{0, 8, 0}, {portsDepth, 146, 38}}, id, isTypical}};
        addSockets(assembly, std::max(board.width.value - portsDepth - 18, 60.0) / board.sockets, solids);
    }

    for (int i = 0; i < std::ssize(board.connectors); ++i) {
        const auto drive = std::ranges::find_if(assembly.devices, [&](const Device& device) {
            return device.isDrive() && device.mount && device.mount->connector == i;
        });
        const bool hasDrive = drive != assembly.devices.end();
        solids.push_back({hasDrive ? Shape::Drive : Shape::Connector, boxOfConnector(board, i),
                          hasDrive ? std::optional(drive->id()) : std::nullopt, isTypical, i});
    }
    return solids;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/layout/nvlink.h"
#include "core/layout/radiators.h"
#include "core/rules/heat.h"
#include "core/rules/links.h"
#include "core/rules/loads.h"

// The rules, a file for each function. They read what the solvers worked out, and add findings to the report.
// One that starts to read another fact of a host's part needs that fact compared in core/hosts/hostdominance.cpp.
namespace rigwright {

struct Solved {
    const Assembly& assembly;
    Seating seating;
    const Stack& stack = seating.stack;
    Links links;
    Few<Strain> strains;
    Loads loads;
    Few<BridgePair> bridges;
    std::vector<Radiator> radiators;

    /// One of the assembly's supplies, and then the cards that it feeds.
    std::vector<ItemId> itemsOnSupply(int index) const
    {
        std::vector items{assembly.supplies[index].id()};
        for (int i = 0; i < assembly.gpuCount; ++i) {
            if (loads.feeds[i] == index)
                items.push_back(assembly.devices[i].id());
        }
        return items;
    }
};

void checkMachine(const Solved& rig, Report& report);
void checkSlots(const Solved& rig, Report& report);
void checkCase(const Solved& rig, Report& report);
void checkMounts(const Solved& rig, Report& report);
void checkBridges(const Solved& rig, Report& report);
void checkNetwork(const Solved& rig, Report& report);
void checkLanes(const Solved& rig, Report& report);
/// Part of the above. False if there is no more to say about this card's link than about any other.
bool checkReportedLink(const Solved& rig, int index, Report& report);
void checkSupplies(const Solved& rig, Report& report);
void checkPlugs(const Solved& rig, Report& report);
void checkCircuits(const Solved& rig, Report& report);
void checkCooling(const Solved& rig, Report& report);
void checkHost(const Solved& rig, Report& report);
void checkMemory(const Solved& rig, Report& report);
void checkSoftware(const Solved& rig, Report& report);
void checkNames(const Solved& rig, Report& report);
/// Last of all: a card that was seen in its slot fits there, whatever the size of a typical one.
void excuseGuessedSizes(const Solved& rig, Report& report);

} // namespace rigwright

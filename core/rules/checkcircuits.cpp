// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/checks.h"

namespace rigwright {

void checkCircuits(const Solved& rig, Report& report)
{
    const PowerReport& power = rig.loads.power;
    const auto& circuits = rig.assembly.rig.site.circuits;
    const int nodes = rig.assembly.rig.cluster.nodes;
    const Watts wall = power.clusterWall;
    if (circuits.empty())
        report.skip(Area::Power, {u"The wall circuit is not given. The rig draws %1 from the wall.", wall});

    Watts nominal;
    for (const Circuit& circuit : circuits)
        nominal += circuit.nominal();
    for (std::size_t i = 0; i < circuits.size(); ++i) {
        const Circuit& circuit = circuits[i];
        if (power.circuits[i] <= circuit.continuous())
            continue;
        // A warning may not rest on a guess at the CPU.
        if (constexpr Watts doubt{25}; rig.loads.cpuIsAssumed && power.circuits[i] <= circuit.continuous() + doubt) {
            report.skipMissing(Area::Power, {u"The rig draws about the %1 that its circuit carries continuously. "
                                             u"Whether it stays below that depends on the CPU.",
                                             circuit.continuous()});
            continue;
        }
        std::vector<ItemId> items;
        for (const SupplyLoad& load : power.supplies) {
            if (load.circuit == int(i))
                items.push_back(load.id);
        }
        Phrase message(
            u"The rig draws %1 for hours from a %2 %3 circuit, which carries %4 continuously and trips above %5.",
            power.circuits[i], circuit.volts, circuit.amperes, circuit.continuous(), circuit.nominal());
        if (nodes > 1)
            message.append(u"That is for the %1 machines together.", nodes);
        if (const int needed = circuitsNeeded(power.wall, nodes, circuit); needed > std::ssize(circuits))
            message.append(u"As it is, the rig needs %1 such circuits.", needed);
        // With several circuits, only the total is sure: other supplies could spread it differently.
        const bool trips = power.circuits[i] > circuit.nominal();
        report.add(trips ? "power.circuit-overloaded"_rule : "power.circuit-at-limit"_rule,
                   errorIf(trips && wall > nominal), message, items);
    }
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/loads.h"

#include <algorithm>
#include <numeric>

// The figures here are explained, with their sources, in docs/rules.md.
namespace rigwright {
namespace {

constexpr Watts assumedCpu{150};
constexpr Watts assumedServerCpu{250};

/// The board, memory, drives, network cards and fans.
Watts restOf(const Assembly& assembly)
{
    constexpr Watts boardAndFans{50};
    constexpr double wattsPerGigabyte = 0.12;
    constexpr Watts mostForMemory{150};
    constexpr Gigabytes assumedMemory{64};
    const Gigabytes memory = assembly.systemMemory() > Gigabytes{} ? assembly.systemMemory() : assumedMemory;
    const Watts base = assembly.machine ? assembly.machine->baseWatts.value_or(boardAndFans) : boardAndFans;
    Watts rest = base + std::min(Watts{memory.value * wattsPerGigabyte}, mostForMemory);
    for (const Item& item : assembly.rig.items) {
        if (const auto* drive = item.part->as<Drive>())
            rest += drive->watts;
        else if (const auto* network = item.part->as<NetworkCard>())
            rest += network->watts;
    }
    return rest;
}

/// A power limit lowers the average, but only about halves the spike above it.
Watts spikeOf(const Device& card)
{
    const double kept = std::lerp(0.5, 1.0, card.watts / card.gpu->watts);
    return card.gpu->watts * (card.gpu->chip->spike - 1) * kept;
}

Watts slotDrawOf(const Device& card)
{
    if (card.riser && card.riser->powered)
        return {};
    const auto& plugs = card.gpu->plugs;
    if (plugs && plugs->empty())
        return card.watts;
    return std::min(card.watts * 0.15, Watts{card.gpu->has(Plug::SixteenPin) ? 20.0 : 55.0});
}

/// 80 PLUS minimums at 20, 50 and 100 % load on 115 V. An unknown supply counts as Gold.
double efficiencyOf(std::optional<Efficiency> grade, double load, Volts mains)
{
    constexpr std::array<std::array<double, 3>, 6> table{
        {{80, 80, 80}, {82, 85, 82}, {85, 88, 85}, {87, 90, 87}, {90, 92, 89}, {92, 94, 90}}};
    const auto& row = table[std::size_t(grade.value_or(Efficiency::Gold))];
    const double percent = load < 0.2   ? std::lerp(row[0] - 12, row[0], load / 0.2)
                           : load < 0.5 ? std::lerp(row[0], row[1], (load - 0.2) / 0.3)
                                        : std::lerp(row[1], row[2], std::min(1.0, (load - 0.5) / 0.5));
    return (percent + (mains >= Volts{200} ? 2 : 0)) / 100;
}

void takePlugs(const Card& card, const Supply& supply, SupplyLoad& load)
{
    const PlugNeed need = plugsFor(card);
    const int native = std::clamp(supply.sixteenPinCables - load.sixteenPinCables, 0, need.sixteenPin);
    load.sixteenPinCables += native;
    load.pciePlugs += need.eightPin + (need.sixteenPin - native) * need.adapter;
}

int bestSupplyFor(const Assembly& assembly, const Device& card, Watts cables, const std::vector<SupplyLoad>& supplies)
{
    const auto tied =
        std::ranges::find_if(supplies, [&](const SupplyLoad& load) { return card.item->supply == load.id; });
    if (tied != supplies.end())
        return int(tied - supplies.begin());
    const auto burden = [&](int index) {
        const Supply& supply = *assembly.supplies[index].facts;
        SupplyLoad load = supplies[index];
        takePlugs(*card.gpu, supply, load);
        const double use = (load.sustained + cables).value / std::max(load.output.value, 1.0);
        return use + (load.pciePlugs > supply.pciePlugs.value_or(load.pciePlugs) ? 0.3 : 0);
    };
    return std::ranges::min(std::views::iota(0, int(supplies.size())), {}, burden);
}

void spreadCards(const Assembly& assembly, Loads& loads)
{
    auto& supplies = loads.power.supplies;
    Few<int> order(assembly.gpuCount);
    std::iota(order.begin(), order.end(), 0);
    // Tied cards first, then the hungriest.
    std::ranges::sort(order, {},
                      [&](int i) { return std::tuple(!assembly.devices[i].item->supply, -loads.cables[i].value, i); });
    for (const int i : order) {
        const Device& card = assembly.devices[i];
        if (card.isSelfPowered())
            continue;
        const int feed = loads.feeds[i] = bestSupplyFor(assembly, card, loads.cables[i], supplies);
        supplies[feed].sustained += loads.cables[i];
        supplies[feed].peak += loads.cables[i] + spikeOf(card);
        loads.training[feed] += loads.cables[i];
        takePlugs(*card.gpu, *assembly.supplies[feed].facts, supplies[feed]);
    }
}

/// Like cards trade supplies until each supply feeds neighbours, so that cables need not cross. No load changes.
void untangle(const Assembly& assembly, Loads& loads)
{
    Few<int> order;
    for (int i = 0; i < assembly.gpuCount; ++i) {
        if (const Device& card = assembly.devices[i]; card.mount && !card.item->supply && loads.feeds[i] >= 0)
            order.push_back(i);
    }
    std::ranges::stable_sort(order, {}, [&](int i) { return assembly.devices[i].mount->connector; });
    const auto drawOf = [&](int i) {
        return std::tuple(assembly.devices[i].gpu, assembly.devices[i].watts, loads.cables[i]);
    };
    for (qsizetype a = 0; a < order.size(); ++a) {
        for (qsizetype b = a + 1; b < order.size(); ++b) {
            if (drawOf(order[a]) == drawOf(order[b]) && loads.feeds[order[b]] < loads.feeds[order[a]])
                std::swap(loads.feeds[order[a]], loads.feeds[order[b]]);
        }
    }
}

/// The machines of a cluster share the site's circuits.
void spreadSupplies(const Site& site, int nodes, PowerReport& power)
{
    power.circuits.resize(site.circuits.size());
    if (site.circuits.empty())
        return;
    Few<SupplyLoad*> order;
    for (SupplyLoad& load : power.supplies)
        order.push_back(&load);
    std::ranges::stable_sort(order, std::greater{}, &SupplyLoad::wall);
    Watts unassigned = power.clusterWall;
    const auto assign = [&](Watts wall) {
        const int circuit = std::ranges::min(std::views::iota(0, int(site.circuits.size())), {}, [&](int i) {
            return (power.circuits[i] + wall) / site.circuits[i].nominal();
        });
        power.circuits[circuit] += wall;
        unassigned = unassigned - wall;
        return circuit;
    };
    for (SupplyLoad* load : order) {
        const Watts eachCord = load->wall / load->count;
        load->circuit = assign(eachCord);
        for (int cord = 1; cord < nodes * load->count; ++cord)
            assign(eachCord);
    }
    // Supplies not yet chosen can be spread at will.
    const Watts rest = unassigned;
    const Watts all = std::accumulate(site.circuits.begin(), site.circuits.end(), Watts{},
                                      [](Watts sum, const Circuit& circuit) { return sum + circuit.nominal(); });
    for (std::size_t i = 0; i < site.circuits.size(); ++i)
        power.circuits[i] += rest * (site.circuits[i].nominal() / all);
}

Watts hostInTrainingOf(const PowerReport& power)
{
    return power.cpus * cpuShareInTraining + power.rest;
}

/// In training and at idle. `inEnclosures` is the draw of the cards that have supplies of their own.
void addWallDraw(const Assembly& assembly, Watts inEnclosures, Loads& loads)
{
    constexpr double usualLoad = 0.6; // Of a supply, as is the next.
    constexpr double idleLoad = 0.12;
    constexpr double cpuShareAtIdle = 0.12;
    constexpr double restShareAtIdle = 0.6;
    PowerReport& power = loads.power;
    const Watts hostInTraining = hostInTrainingOf(power);
    Watts idleCards;
    for (const Device& card : assembly.gpus())
        idleCards += card.gpu->chip->idle;
    const Volts volts = assembly.rig.site.lowestVolts().value_or(Volts{120});
    const double usualEfficiency = efficiencyOf({}, usualLoad, volts);
    const Watts drawn = hostInTraining + power.cards * cardShareInTraining;
    for (qsizetype i = 0; i < loads.training.size(); ++i) {
        const Supply& supply = *assembly.supplies[i].facts;
        const Watts share = drawn * (loads.training[i] / (hostInTraining + power.cards));
        power.wall += power.supplies[i].wall =
            share / efficiencyOf(supply.efficiency, share / (supply.rating * assembly.bankSize), volts);
    }
    power.wall += ((power.supplies.empty() ? drawn : Watts{}) + inEnclosures * cardShareInTraining) / usualEfficiency;
    power.efficiency = (drawn + inEnclosures * cardShareInTraining) / power.wall;
    power.idleWall =
        (idleCards + power.cpus * cpuShareAtIdle + power.rest * restShareAtIdle) / efficiencyOf({}, idleLoad, volts);
}

/// Of a box with unified memory, only the draw at the wall is known, of which its chip takes most.
Loads loadsOfUnified(const Assembly& assembly)
{
    constexpr double chipShare = 0.85;
    const Prebuilt& box = *assembly.machine.facts;
    Loads loads;
    loads.feeds.resize(assembly.gpuCount, -1);
    loads.cables.resize(assembly.gpuCount);
    PowerReport& power = loads.power;
    power.sustained = power.peak = power.wall = box.loadWall;
    power.cards = std::min(box.gpu->chip()->watts, box.loadWall * chipShare);
    power.rest = power.wall - power.cards;
    power.idleWall = box.idleWall;
    power.clusterWall = power.wall * assembly.rig.cluster.nodes;
    spreadSupplies(assembly.rig.site, assembly.rig.cluster.nodes, power);
    return loads;
}

} // namespace

PlugNeed plugsFor(const Card& card)
{
    PlugNeed need{.adapter = card.adapterPlugs()};
    if (!card.plugs)
        return {.eightPin = int(std::ceil(std::max(0.0, (card.watts - slotRating) / ratingOf(Plug::EightPin))))};
    for (const Plug plug : *card.plugs) {
        if (plug == Plug::SixteenPin)
            ++need.sixteenPin;
        else
            need.eightPin += plug == Plug::SixPin || plug == Plug::EightPin ? 1 : need.adapter;
    }
    return need;
}

double spikeTolerance(const Supply& supply)
{
    if (supply.atxVersion != 3)
        return 1.2;
    return supply.rating > Watts{450} ? atx3Tolerance : 1.45;
}

Loads solveLoads(const Assembly& assembly)
{
    if (assembly.rig.isUnified())
        return loadsOfUnified(assembly);
    Loads loads;
    PowerReport& power = loads.power;
    for (const Item& item : assembly.rig.itemsOf(Kind::Cpu)) {
        const auto* cpu = item.part->as<Cpu>();
        power.cpus += cpu && cpu->peak ? *cpu->peak : assumedCpu;
        loads.cpuIsAssumed = loads.cpuIsAssumed || !cpu || !cpu->peak;
    }
    if (power.cpus == Watts{}) {
        power.cpus = assembly.hasBays ? assumedServerCpu * assembly.board.sockets : assumedCpu;
        loads.cpuIsAssumed = true;
    }
    power.rest = restOf(assembly);

    Watts throughSlots;
    Watts spikes;
    Watts inEnclosures;
    for (const Device& card : assembly.gpus()) {
        const bool isSelfPowered = card.isSelfPowered();
        const Watts slot = isSelfPowered ? Watts{} : slotDrawOf(card);
        (isSelfPowered ? inEnclosures : power.cards) += card.watts;
        throughSlots += slot;
        spikes += isSelfPowered ? Watts{} : spikeOf(card);
        loads.cables.push_back(card.watts - slot);
        loads.feeds.push_back(-1);
    }
    power.sustained = power.cards + power.cpus + power.rest;
    power.peak = power.sustained + spikes;

    const auto mains = assembly.rig.site.lowestVolts();
    for (const auto& supply : assembly.supplies) {
        power.supplies.push_back({.id = supply.id(),
                                  .count = assembly.bankSize,
                                  .spare = assembly.spareSupplies(),
                                  .output = (mains ? supply->outputAt(*mains) : supply->rating) * assembly.bankSize});
        loads.training.push_back({});
    }
    if (!power.supplies.empty()) {
        const auto largest = std::ranges::max_element(power.supplies, {}, &SupplyLoad::output) - power.supplies.begin();
        SupplyLoad& main = power.supplies[largest];
        main.feedsBoard = true;
        main.sustained = main.peak = power.cpus + power.rest + throughSlots;
        loads.training[largest] = hostInTrainingOf(power) + throughSlots;
        for (const PowerInput& input : assembly.board.slotInputs)
            main.pciePlugs += input.isCompulsoryWith(assembly.gpuCount) ? input.count : 0;
        for (qsizetype i = 0; i < loads.training.size(); ++i)
            loads.rooms.push_back(power.supplies[i].output - loads.training[i]);
        spreadCards(assembly, loads);
        if (power.supplies.size() > 1)
            untangle(assembly, loads);
    }

    addWallDraw(assembly, inEnclosures, loads);
    power.clusterWall = power.wall * assembly.rig.cluster.nodes;
    spreadSupplies(assembly.rig.site, assembly.rig.cluster.nodes, power);
    return loads;
}

int circuitsNeeded(Watts wall, int nodes, const Circuit& circuit)
{
    const double machinesOnOne = std::floor(circuit.continuous() / wall);
    return int(machinesOnOne >= 1 ? std::ceil(nodes / machinesOnOne) : nodes * std::ceil(wall / circuit.continuous()));
}

} // namespace rigwright

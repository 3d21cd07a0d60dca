// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/rater.h"

#include "core/estimate/scaling.h"
#include "core/layout/assembly.h"
#include "core/plan/arrange.h"
#include "core/rules/evaluate.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Whether a builder would let the job spill into system memory without being asked to.
bool suitsOffload(const Workload& workload, const Machine& machine)
{
    constexpr int fewUsers = 4;
    const bool servesMany = workload.task == Task::Serve && workload.users.value_or(usualUsers) > fewUsers;
    // Cards that each stream a whole model only get in each other's way.
    const bool hasOneCopy = workload.model->as<Model>()->decoder || machine.gpus.size() == 1;
    return machine.cluster.nodes == 1 && !trains(workload.task) && !servesMany && hasOneCopy &&
           workload.engine != Engine::Vllm;
}

/// A card that is bought for a job should hold it with a little left, for a display or a new driver.
bool leavesRoom(Machine machine, const Run& run)
{
    constexpr double room = 0.03;
    const CardMemory& fullest = run.estimate.fullestCard();
    // These keep a share back already.
    if (machine.isUnified() || run.estimate.job.engine == Engine::Vllm || fullest.spare() >= fullest.capacity * room)
        return true;
    for (Gpu& gpu : machine.gpus)
        gpu.reserved += gpu.capacity * room;
    return speedOf(machine, run.workload).has_value();
}

/// The run on the cards alone. One user gets llama.cpp, unless a speed or a wait is asked for and vLLM does better with
/// as many bits. The workload is then set to that.
std::optional<Run> runOnCards(const Machine& machine, Workload& workload, const Wish& wish)
{
    workload.offload = false;
    auto run = bestRunOf(machine, workload);
    if ((!wish.leastPerUser && !wish.longestWait) || !writesReplies(workload) || workload.engine || workload.precision)
        return run;
    Workload served = workload;
    served.engine = Engine::Vllm;
    served.precision = servingPrecisionOf(*workload.model->as<Model>(), Grade::Four);
    auto other = bestRunOf(machine, served);
    const auto meritOf = [&](const Run& each) {
        return std::pair(isQuickEnough(each.estimate, workload, wish), -each.estimate.requestSeconds());
    };
    if (!other || (run && meritOf(*run) >= meritOf(*other)))
        return run;
    workload = served;
    return other;
}

/// Only a machine with its own GPUs is known well enough to be held to its links.
Machine machineAtBest(const Rig& rig)
{
    if (!rig.machine() || !rig.machine()->gpu)
        return unhinderedMachineOf(rig);
    const Rig placed = arranged(rig);
    return machineOf(placed, evaluate(placed));
}

} // namespace

std::optional<Lineup> Rater::rated(const Lineup& lineup, const Network& network, const Wish& wish)
{
    qint64 cents = network.cents;
    for (const Offer& offer : lineup.bought)
        cents += offer.cents() * network.cluster.nodes;
    const qint64 server = lineup.servers ? lineup.servers->front().cents : 0;
    if (cents + server * network.cluster.nodes > wish.budget.cents)
        return {};

    const Chip& chip = lineup.chip();
    const Demand demand{.cluster = network.cluster,
                        .mix = mixFor(chip, wish),
                        .leastSpeed = wish.leastSpeed,
                        .leastPerUser = wish.leastPerUser,
                        .longestWait = wish.longestWait,
                        .buysCards = !lineup.bought.empty(),
                        .mayOffloadUnasked = lineup.bought.empty() || isTrusted(chip, wish)};
    const auto known = std::ranges::find(m_known, demand, &std::pair<Demand, Outcomes>::first);
    Outcomes& outcomes = known != m_known.end() ? known->second : m_known.emplace_back(demand, Outcomes()).second;
    const auto [place, isNew] = outcomes.try_emplace(gpusOf(lineup.need.rig));
    std::optional<Outcome>& outcome = place->second;
    if (isNew)
        outcome = outcomeOf(lineup.need.rig, demand, wish);
    if (!outcome)
        return {};

    Lineup whole{lineup.need, lineup.bought, cents, outcome->mix, outcome->top, lineup.servers};
    whole.need.jobMemory = outcome->jobMemory;
    whole.need.fillsChannels = outcome->offloads;
    whole.need.rig.cluster = network.cluster;
    if (network.card)
        whole.need.rig.add(network.card);
    return whole;
}

Rater::Gpus Rater::gpusOf(const Rig& rig)
{
    Gpus gpus{{}, rig.wantsNvLink};
    for (const Item& item : rig.items) {
        if (const PartRef chip = item.part->chipPart())
            gpus.first.emplace_back(chip, item.part->name(), item.kind() == Kind::Card ? powerOf(item) : Watts{});
    }
    return gpus;
}

std::optional<Rater::Outcome> Rater::outcomeOf(const Rig& rig, const Demand& demand, const Wish& wish)
{
    Machine machine = machineAtBest(rig);
    machine.cluster = demand.cluster;
    Outcome outcome{demand.mix};
    std::vector<Run> runs;
    for (TimeShare& each : outcome.mix) {
        Workload& workload = each.workload;
        const bool isAsked = workload.offload.has_value();
        const bool mayOffload = workload.offload.value_or(demand.mayOffloadUnasked && suitsOffload(workload, machine));
        auto run = runOnCards(machine, workload, wish);
        if (run && demand.buysCards && !leavesRoom(machine, *run))
            return {};
        if (!run && mayOffload) {
            // vLLM would fetch the offloaded weights for every token.
            if (!isAsked && writesReplies(workload) && !workload.engine)
                workload.engine = Engine::LlamaCpp;
            workload.offload = outcome.offloads = true;
            run = bestRunOf(machine, workload);
        }
        if (!run)
            return {};
        outcome.jobMemory = std::max(outcome.jobMemory, run->estimate.roomySystemMemory());
        runs.push_back(std::move(*run));
    }
    outcome.top = ratingOf(runs, wish);
    const auto isSlowedByNode = [&](const Run& run) { return anotherNodeSlows(machine, run.workload); };
    if (outcome.top.speed == 0 || (demand.cluster.nodes > 1 && std::ranges::any_of(runs, isSlowedByNode)))
        return {};
    return outcome;
}

} // namespace rigwright

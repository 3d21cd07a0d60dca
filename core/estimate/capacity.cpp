// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/estimate/capacity.h"
#include "core/estimate/grades.h"

#include <bit>

namespace rigwright {
namespace {

/// The prompt and the reply take their defaults, which suit any context.
Workload withContext(Workload workload, int context)
{
    workload.context = context;
    workload.tokens.reset();
    workload.prompt.reset();
    return workload;
}

std::optional<int> largest(const Machine& machine, Workload workload, std::optional<int> WorkloadOptions::* setting,
                           int most)
{
    const auto fits = [&](int size) {
        workload.*setting = size;
        return speedOf(machine, workload).has_value();
    };
    if (fits(most))
        return most;
    const auto sizes = std::views::iota(1, most);
    const auto firstTooLarge = std::ranges::partition_point(sizes, fits);
    return firstTooLarge == sizes.begin() ? std::nullopt : std::optional(int(firstTooLarge - sizes.begin()));
}

class FitSearch {
public:
    FitSearch(const Machine& machine, const Workload& workload, const Job& job)
        : m_machine(machine), m_job(job), m_base(pinned(workload, job))
    {
    }

    std::vector<WayToFit> run()
    {
        trySmallerJob();
        tryOtherMethods();
        if (!m_machine.gpus.empty() && !m_machine.isUnified())
            tryMoreCards();
        return std::move(m_found);
    }

    std::vector<WayToFit> shorterContexts()
    {
        tryShorterContext();
        return std::move(m_found);
    }

private:
    bool offer(const QString& title, const std::function<void(Workload&)>& change, int addedGpus = 0)
    {
        Workload changed = m_base;
        change(changed);
        const int gpus = int(m_machine.gpus.size()) + addedGpus;
        auto result = estimate(addedGpus > 0 ? withGpuCount(m_machine, gpus) : m_machine, changed);
        if (!result || !result->fits())
            return false;
        m_found.push_back({title, std::move(changed), addedGpus, std::move(*result)});
        return true;
    }

    Split dividingSplit() const { return m_job.trains() ? Split::Sharded : Split::Layer; }

    void tryShorterContext()
    {
        constexpr int shortestUseful = 256;
        if (const auto context = largestContext(m_machine, m_base); context >= shortestUseful) {
            const int rounded = *context / shortestUseful * shortestUseful;
            offer(u"Shorten the context to %1 tokens"_s.arg(formatNumber(rounded)),
                  [&](Workload& w) { w = withContext(w, rounded); });
        }
    }

    void trySmallerJob()
    {
        for (const Precision* precision : precisionsBelow(*m_job.precision, m_job.engine)) {
            // Training on quantised weights is another method, which is offered by its own name.
            if ((m_job.trains() && precision->isQuantised()) ||
                offer(u"Use %1"_s.arg(precision->name), [&](Workload& w) { w.precision = precision; }))
                break;
        }
        tryShorterContext();
        if (m_job.decodes() && m_job.cache == CacheType::F16) {
            offer(u"Keep the KV cache in 8 bits"_s, [&](Workload& w) { w.cache = eightBitCacheOf(m_job.engine); });
        }
        const auto batch = largestBatch(m_machine, m_base);
        if (batch && m_job.task == Task::Serve)
            offer(u"Serve %1 at once"_s.arg(counted(*batch, u"user"_s)), [&](Workload& w) { w.users = batch; });
        else if (batch)
            offer(u"Lower the batch to %1"_s.arg(formatNumber(*batch)), [&](Workload& w) { w.batch = batch; });
    }

    void tryOtherMethods()
    {
        if (m_job.trains())
            offer(u"Turn on checkpointing"_s, [](Workload& w) { w.checkpointing = true; });
        offer(m_job.trains() ? u"Shard the model over the cards"_s : u"Divide the layers among the cards"_s,
              [&](Workload& w) { w.split = dividingSplit(); });
        constexpr int smallRank = 8;
        if (m_job.task == Task::Train)
            offer(u"Train adapters only (LoRA)"_s, [](Workload& w) { w.task = Task::Lora; });
        else if (m_job.trains() && m_job.rank > smallRank)
            offer(u"Lower the adapters’ rank to %1"_s.arg(smallRank), [](Workload& w) { w.rank = int(smallRank); });
        if (m_job.trains())
            offer(u"Train adapters on a 4-bit model (QLoRA)"_s, [](Workload& w) { w.task = Task::Qlora; });
        offer(u"Offload to system memory"_s, [&](Workload& w) {
            w.offload = true;
            w.cpuExperts.reset();
            w.split = m_job.dividesModel() ? m_job.split : dividingSplit();
        });
    }

    void tryMoreCards()
    {
        constexpr int mostAdded = 7;
        const QString& chip = m_machine.gpus.back().chip().name;
        const auto divide = [&](Workload& w) { w.split = m_job.dividesModel() ? m_job.split : dividingSplit(); };
        if (m_machine.gpus.size() > 1 && !m_job.dividesModel() &&
            std::ranges::any_of(m_found, [&](const WayToFit& way) {
                return way.workload.split != m_base.split && !way.estimate.job.offload;
            }))
            return; // The cards that are there suffice.
        for (int added = 1; added <= mostAdded; ++added) {
            if (offer(u"Add %1× %2"_s.arg(added).arg(chip), divide, added))
                return;
        }
    }

    const Machine& m_machine;
    const Job& m_job;
    Workload m_base;
    std::vector<WayToFit> m_found;
};

} // namespace

Workload pinned(Workload workload, const Job& job)
{
    workload.engine = job.engine;
    workload.precision = job.precision;
    if (job.task == Task::Serve)
        workload.users = job.users;
    else
        workload.batch = job.batch;
    if (job.offload)
        workload.offload = true;
    if (job.split != Split::Independent)
        workload.split = job.split;
    return workload;
}

std::optional<int> largestContext(const Machine& machine, const Workload& workload)
{
    const auto current = estimate(machine, workload);
    if (!current || !current->job.model().decoder)
        return {};
    const int most = std::min(current->job.model().decoder->longestContext.value_or(mostTokens), mostTokens);
    return largest(machine, withContext(pinned(workload, current->job), most), &WorkloadOptions::context, most);
}

std::optional<int> largestBatch(const Machine& machine, const Workload& workload)
{
    const auto current = estimate(machine, workload);
    if (!current)
        return {};
    const Workload same = pinned(workload, current->job);
    return workload.task == Task::Serve ? largest(machine, same, &WorkloadOptions::users, mostUsers)
                                        : largest(machine, same, &WorkloadOptions::batch, mostBatch);
}

std::optional<Workload> withLargerBatch(const Machine& machine, const Workload& workload)
{
    const auto present = trains(workload.task) ? estimate(machine, workload) : failure({});
    const int batch = present ? int(std::bit_floor(unsigned(largestBatch(machine, workload).value_or(0)))) : 0;
    if (!present || batch <= present->job.batch)
        return {};
    Workload larger = workload;
    larger.batch = batch;
    return larger;
}

std::vector<WayToFit> waysToFit(const Machine& machine, const Workload& workload)
{
    const auto current = estimate(machine, workload);
    if (!current || (current->fits() && !current->job.isPastModelContext()))
        return {};
    FitSearch search(machine, workload, current->job);
    return current->fits() ? search.shorterContexts() : search.run();
}

} // namespace rigwright

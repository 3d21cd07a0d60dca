// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/complete.h"

#include "core/advise/need.h"
#include "core/estimate/estimate.h"
#include "core/hosts/hostsearch.h"
#include "core/hosts/machinefitter.h"
#include "core/plan/accessories.h"
#include "core/plan/arrange.h"
#include "core/rules/evaluate.h"

#include <algorithm>

namespace rigwright {
namespace {

HostNeed needOf(const Rig& rig)
{
    HostNeed need{.rig = rig};
    std::erase_if(need.rig.items,
                  [](const Item& item) { return !item.part->as<Card>() && !item.part->as<NetworkCard>(); });
    if (!rig.workload)
        return need;
    if (const auto job = estimate(unhinderedMachineOf(need.rig), *rig.workload); job && job->fits()) {
        need.jobMemory = job->roomySystemMemory();
        need.fillsChannels = job->job.offload;
    }
    return need;
}

/// The user's rig with the host's further parts, and with the host's places and limits.
Rig merged(Rig rig, const Rig& host)
{
    std::vector<ItemId> unmatched;
    for (Item& item : rig.items) {
        unmatched.push_back(item.id);
        item.mount.reset();
        item.supply.reset();
    }
    std::map<ItemId, ItemId> own;
    for (const Item& item : host.items) {
        const auto same = std::ranges::find_if(unmatched, [&](ItemId id) { return rig.find(id)->part == item.part; });
        own[item.id] = same == unmatched.end() ? rig.add(item.part).id : *same;
        if (same != unmatched.end())
            unmatched.erase(same);
    }
    for (const Item& item : host.items) {
        Item& mine = *rig.find(own[item.id]);
        mine.powerLimit = item.powerLimit;
        mine.mount = item.mount;
        if (item.mount && item.mount->riser)
            mine.mount->riser = own[*item.mount->riser];
    }
    return rig;
}

} // namespace

QStringList missingParts(const Rig& rig)
{
    QStringList missing;
    for (const auto& [kind, words] : {std::pair(Kind::Board, u"a board"_s),
                                      {Kind::Cpu, u"a CPU"_s},
                                      {Kind::Memory, u"memory"_s},
                                      {Kind::Supply, u"a power supply"_s},
                                      {Kind::Case, u"a case"_s}}) {
        if (rig.lacks(kind))
            missing << words;
    }
    return missing;
}

Result<Rig> completed(const Rig& rig, const Catalog& catalog, const PriceBook& prices)
{
    if (rig.machine()) {
        Rig whole = fittedOut(rig, catalog, prices);
        if (whole.items.size() > rig.items.size())
            return whole;
        return failure(missingParts(rig).isEmpty()
                           ? u"Nothing is missing."_s
                           : u"It needs %1, and no priced part of the catalog is known to go into the %2."_s.arg(
                                 joinedInWords(missingParts(rig)), rig.first(Kind::Machine)->label()));
    }
    if (!rig.first(Kind::Card))
        return failure(u"It has no card yet. Add one, or let the Advise view choose the whole rig."_s);
    HostTerms terms{.site = rig.site, .keepsOwned = true};
    for (const Item& item : rig.items) {
        if (item.part->match == Match::None && item.kind() < Kind::Network)
            return failure(u"“%1” is not a known part, so nothing can be matched to it."_s.arg(item.label()));
        if (item.kind() != Kind::Accessory)
            terms.owned.push_back(item.part);
    }
    HostSearch hosts(catalog, prices, terms);
    HostNeed need = needOf(rig);
    auto host = hosts.cheapest(need);

    // The rig's own parts may leave no room for a better host.
    need.isBare = !host;
    if (!host)
        host = hosts.cheapest(need);
    // What the rig's own parts already do wrong need not keep it from being completed.
    const Report present = evaluate(arranged(rig));
    for (const Finding& finding : present.findings) {
        if (!host && finding.severity == Severity::Warning)
            need.rig.acceptedRules << finding.rule->id.toString();
    }
    if (!host)
        host = hosts.cheapest(need);
    if (host) {
        Rig whole = merged(rig, host->rig);
        addAccessories(whole, AccessoryRole::NvLinkBridge, catalog, prices);
        return whole.items.size() > rig.items.size() ? Result<Rig>(std::move(whole))
                                                     : failure(u"Nothing is missing."_s);
    }
    if (present.count(Severity::Error) > 0)
        return failure(u"Adding parts does not clear this error: "_s + present.findings.front().message.text());
    return failure(u"No priced parts of the catalog make a sound machine around these, on this site."_s);
}

} // namespace rigwright

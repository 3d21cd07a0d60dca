// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/proposal.h"

#include "core/advise/upgradetitle.h"
#include "core/fixes/review.h"
#include "core/plan/mounting.h"
#include "core/rig/edits.h"
#include "core/rules/evaluate.h"

#include <algorithm>

namespace rigwright {
namespace {

/// The price that the search gave each item, which is nothing for an owned one.
std::map<ItemId, std::optional<Quote>> quotesOf(const HostedLineup& hosted, const RigSearch& search)
{
    const Rig& rig = hosted.host->rig;
    std::vector<Offer> bought = hosted.lineup->bought;
    std::vector<PartRef> owned = hosted.host->ownedParts;
    std::map<ItemId, std::optional<Quote>> quotes;
    for (const Item& item : rig.items) {
        if (rig.comesWithMachine(item))
            continue;
        if (const auto offer = std::ranges::find(bought, item.part, &Offer::part); offer != bought.end()) {
            quotes[item.id] = offer->quote;
            bought.erase(offer);
        } else if (const auto own = std::ranges::find(owned, item.part); own != owned.end()) {
            owned.erase(own);
            quotes[item.id] = {};
        } else if (item.kind() == Kind::Card) {
            quotes[item.id] = {};
        } else if (const auto quote = quoteOn(search.wish().terms, search.prices(), *item.part)) {
            quotes[item.id] = quote;
        }
    }
    return quotes;
}

/// The search proves one machine on the given circuits. A cluster gets as many sets of them as it takes, and says so.
void addCircuitsForNodes(Rig& rig)
{
    const std::vector<Circuit> given = rig.site.circuits;
    const auto isCarried = [&] {
        return std::ranges::equal(evaluate(rig).power.circuits, rig.site.circuits, std::less_equal{}, {},
                                  &Circuit::continuous);
    };
    for (int sets = 1;
         sets < rig.cluster.nodes && rig.site.circuits.size() + given.size() <= mostCircuits && !isCarried(); ++sets)
        rig.site.circuits.insert(rig.site.circuits.end(), given.begin(), given.end());
}

} // namespace

bool Proposal::buysUsed() const
{
    return std::ranges::any_of(bill.lines, [&](const BillLine& line) {
        if (line.isOwned() || !line.unitPrice)
            return false;
        const PriceKind kind = line.unitPrice->price.kind;
        return kind == PriceKind::Used || (kind == PriceKind::Allowance && !isStillMade(*line.part));
    });
}

Proposal proposalOf(const HostedLineup& hosted, const RigSearch& search)
{
    const PriceBook& prices = search.prices();
    const Wish& wish = search.wish();
    Proposal proposal{.rig = hosted.host->rig, .overallSpeed = hosted.speed(), .leftOver = wish.terms.owned};
    Rig& rig = proposal.rig;
    rig.cluster = hosted.lineup->need.rig.cluster;
    rig.name = titleOf(rig) + (rig.wantsNvLink && !hosted.lineup->isWhole() ? u" with NVLink"_s : QString());
    if (rig.machine() && !rig.machine()->gpu)
        rig.name += u" in the "_s + rig.first(Kind::Machine)->label();
    addCircuitsForNodes(rig);
    for (const auto& [id, quote] : quotesOf(hosted, search)) {
        Item& item = *rig.find(id);
        if (!quote) {
            setOwned(item, true);
            proposal.leftOver.erase(std::ranges::find(proposal.leftOver, item.part));
        } else if (const auto usual = prices.quote(*item.part); !usual || quote->price.money != usual->price.money) {
            listAt(item, quote);
        }
    }
    // The search buys risers of any length. They are named by theirs where that leaves its price as it is.
    if (Rig fitted = withRisersFitted(rig, Refit::Implied, search.catalog(), prices);
        billOf(fitted, prices).total == billOf(rig, prices).total)
        rig = std::move(fitted);

    proposal.machine = hosted.lineup->machineIn(hosted.host->rig, hosted.host->report);
    for (const TimeShare& each : hosted.lineup->mix) {
        proposal.runs.push_back(*bestRunOf(proposal.machine, each.workload));
        if (hosted.lineup->mix.size() > 1)
            rig.mix.push_back({proposal.runs.back().workload, each.share});
    }
    rig.workload = proposal.runs.front().workload;
    Review reviewed = review(rig, search.catalog(), prices, WithFixes::No);
    proposal.report = std::move(reviewed.report);
    proposal.bill = std::move(reviewed.bill);
    proposal.title = wish.terms.owned.empty() ? rig.name : upgradeTitleOf(rig, proposal.leftOver);
    if (const auto owning = search.ownershipOf(hosted))
        proposal.owning = *owning;
    proposal.lifeCost = {search.lifeCents(hosted), prices.exchange.currency};
    return proposal;
}

} // namespace rigwright

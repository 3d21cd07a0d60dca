// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/notowning.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Of paying so much for each hour that the rig would work.
Rivalry rivalryOf(const Proposal& proposal, double hourly)
{
    const HoldingPeriod holding;
    const Ownership& owning = *proposal.owning;
    return {Money::of(hourly * owning.busyHoursPerYear() * holding.years, proposal.price().currency),
            owning.netAfter(holding.years, holding)};
}

QString periodText(const Proposal& proposal)
{
    return u"At %1 use for %2"_s.arg(formatPercent(proposal.owning->use), HoldingPeriod{}.text());
}

QString owningText(const Proposal& proposal, const Rivalry& rivalry, double hourly)
{
    const auto use = breakEvenUse(*proposal.owning, hourly, {});
    return u"Owning the %1 costs %2, with electricity and after resale, and %3."_s.arg(
        proposal.rig.name, format(rivalry.owning),
        use ? u"is cheaper from %1 use"_s.arg(formatPercent(std::ceil(*use * 100) / 100)) : u"is dearer at any use"_s);
}

} // namespace

std::optional<RentAdvice> rentAdviceFor(const Proposal& proposal, const RigSearch& search)
{
    if (!proposal.owning || proposal.price().cents == 0)
        return {};
    const QString& currency = proposal.price().currency;
    const Mix mix = search.wish().mix();
    std::optional<Renting> main;
    double hourly = 0;
    std::optional<double> steadyHourly = 0;
    for (std::size_t i = 0; i < mix.size(); ++i) {
        const auto offers =
            rentingsFor(mix[i].workload, proposal.runs[i].estimate, currency, search.catalog(), search.prices());
        if (offers.empty() || !offers.front().keepsUp())
            return {};
        main = main.value_or(offers.front());
        hourly += offers.front().rent() * mix[i].share;
        const auto steady = std::ranges::find(offers, RentalTerms::OnDemand, &Renting::terms);
        const bool isSteady = steadyHourly && steady != offers.end() && steady->keepsUp();
        steadyHourly = isSteady ? std::optional(*steadyHourly + steady->rent() * mix[i].share) : std::nullopt;
    }
    RentAdvice advice{rivalryOf(proposal, hourly), *main};
    advice.headline = advice.isCheaper() ? u"Renting costs less"_s : u"Owning costs less than renting"_s;
    advice.text = u"%1, the same work costs %2 on rented GPUs: %3, at %4 an hour. %5"_s.arg(
        periodText(proposal), format(advice.cost), withCount(main->gpus, main->offer->name()),
        format(Rate{main->hourlyRate, currency}), owningText(proposal, advice, hourly));
    if (steadyHourly > hourly)
        advice.text += u" On demand, where a machine is not taken back, renting costs %1."_s.arg(
            format(rivalryOf(proposal, *steadyHourly).cost));
    return advice;
}

std::optional<ApiAdvice> apiAdviceFor(const Proposal& proposal, const RigSearch& search)
{
    if (!proposal.owning || proposal.price().cents == 0)
        return {};
    const Mix mix = search.wish().mix();
    std::optional<ApiOffer> main;
    double hourly = 0;
    for (std::size_t i = 0; i < mix.size(); ++i) {
        const Workload& workload = mix[i].workload;
        const auto offers =
            apiOffersFor(*workload.model, proposal.price().currency, search.catalog(), search.prices().exchange);
        if (offers.empty() || !writesReplies(workload))
            return {};
        main = main.value_or(offers.front());
        hourly += *apiCostAnHour(offers.front(), proposal.runs[i].estimate) * mix[i].share;
    }
    ApiAdvice advice{rivalryOf(proposal, hourly), *main};
    advice.headline = advice.isCheaper() ? u"An API costs less"_s : u"Owning costs less than an API"_s;
    advice.text =
        u"%1 serves %2 for %3 a million tokens read and %4 written (%5). %6, the same requests cost %7 there. "
        "%8 With an API, your prompts leave your hands, and the provider can change its price or drop the "
        "model."_s.arg(main->provider, mix.front().workload.model->name(), format(main->input), format(main->output),
                       main->date, periodText(proposal), format(advice.cost), owningText(proposal, advice, hourly));
    return advice;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/cardoffers.h"

#include "core/estimate/job.h"
#include "core/hosts/bundles.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Whether current software serves the chip for this job without effort.
bool isWellSupported(const Chip& chip, const Job& job, const Wish& wish)
{
    if (job.precision->encoding == Encoding::Bf16 && !chip.teraOps.bf16)
        return false;
    // Outside CUDA, only llama.cpp and MLX simply work; naming a maker accepts the effort elsewhere.
    const bool acceptsOtherStack =
        job.engine == Engine::LlamaCpp || job.engine == Engine::Mlx || !wish.makers.isEmpty();
    return chip.software.level == SoftwareSupport::Current || (acceptsOtherStack && !chip.software.lastDriver);
}

} // namespace

bool isEasyToHouse(const Card& card, Housing housing, const Wish& wish)
{
    // Hungrier fanless cards need a maker's server.
    constexpr Watts mostOnDuct{350};
    const bool isFanless = card.cooler == CoolerType::Passive;
    if (housing == Housing::MakersServer)
        return goesInServer(card.cooler) &&
               (wish.tinkers ||
                (!card.chip->isRebuilt && (!isFanless || card.chip->software.level == SoftwareSupport::Current)));
    if (card.cooler == CoolerType::WaterBlock || (isFanless && (wish.terms.quiet || card.watts > mostOnDuct)))
        return false;
    return wish.tinkers || !takesTinkering(card);
}

bool suitsWish(const PartRef& cardOrChip, const Wish& wish)
{
    const Chip& chip = *cardOrChip->chip();
    if ((!wish.makers.isEmpty() && !wish.makers.contains(chip.maker, Qt::CaseInsensitive)) ||
        chip.memory < wish.leastCardMemory)
        return false;
    const Machine machine = *machineOf(cardOrChip);
    return wish.tinkers || std::ranges::all_of(wish.mix(), [&](const TimeShare& each) {
               const auto job = makeJob(machine, each.workload);
               return job && isWellSupported(chip, *job, wish);
           });
}

std::vector<Offer> cardsFor(const Wish& wish, Housing housing, const Catalog& catalog, const PriceBook& prices)
{
    const PricePeriod period = rankingPeriod(catalog);
    const Market market = wish.terms.newOnly ? Market::New : Market::Lowest;
    std::vector<Offer> offers;
    // A version that stacks better than the usual one often costs more, so it counts only at a price of its own.
    for (const Kind kind : {Kind::Chip, Kind::Card}) {
        for (const PartRef& part : catalog.all(kind)) {
            const bool hasOwnPrice = !part->prices.empty() || prices.mine.contains(part->name());
            const auto quote = hasOwnPrice ? prices.rankingQuote(*part, period, market) : std::nullopt;
            const PartRef card = quote && !quote->isEstimate ? cardSoldAs(part, catalog) : nullptr;
            if (card && isEasyToHouse(*card->as<Card>(), housing, wish) && suitsWish(card, wish) &&
                std::ranges::count(offers, card, &Offer::part) == 0)
                offers.push_back({card, prices.rankingQuote(*card, period, market).value_or(*quote)});
        }
    }
    return offers;
}

int mostWorthHosting(const Chip& chip, const Wish& wish)
{
    const Gigabytes small{wish.tinkers ? 10.0 : 16.0};
    const Gigabytes middling{wish.tinkers ? 16.0 : 24.0};
    if (chip.memory < small || (!chip.teraOps.bf16 && !wish.tinkers))
        return 2;
    const bool isUntried = chip.software.level != SoftwareSupport::Current && !wish.tinkers;
    // No quiet tower holds more than four of any card.
    return chip.memory < middling || isUntried || wish.terms.quiet ? 4 : mostAdvisedCards;
}

bool isTrusted(const Chip& chip, const Wish& wish)
{
    return chip.software.level == SoftwareSupport::Current || chip.form == ChipForm::BuiltIn || wish.tinkers ||
           !wish.makers.isEmpty();
}

Mix mixFor(const Chip& chip, const Wish& wish)
{
    Mix mix = wish.mix();
    if (isTrusted(chip, wish))
        return mix;
    for (TimeShare& each : mix) {
        if (!each.workload.engine && each.workload.model->as<Model>()->decoder && !trains(each.workload.task))
            each.workload.engine = Engine::LlamaCpp;
    }
    return mix;
}

} // namespace rigwright

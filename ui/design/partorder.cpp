// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/partorder.h"

#include <QCollator>

namespace rigwright::ui {
namespace {

void sortByName(std::vector<PartRef>& parts, const PriceBook& /*prices*/)
{
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::stable_sort(parts, std::cref(collator), &Part::name);
}

void sortByPrice(std::vector<PartRef>& parts, const PriceBook& prices)
{
    std::ranges::stable_sort(parts, {}, [&](const PartRef& part) {
        const auto quote = prices.quote(*part);
        const bool isComparable = quote && quote->price.money.currency == prices.exchange.currency;
        return isComparable ? quote->price.money.amount() : std::numeric_limits<double>::infinity();
    });
}

template <class Facts> PartOrder mostFirst(const QString& name, double (*figureOf)(const Facts&))
{
    return {name, u", most first"_s, [figureOf](std::vector<PartRef>& parts, const PriceBook&) {
                std::ranges::stable_sort(parts, std::greater(), [&](const PartRef& part) {
                    return part->as<Facts>() ? figureOf(*part->as<Facts>()) : 0;
                });
            }};
}

std::vector<PartOrder> ordersByFigure(Kind kind)
{
    switch (kind) {
    case Kind::Machine:
        return {mostFirst<Prebuilt>(u"Unified memory"_s,
                                    [](const Prebuilt& box) { return box.isUnified() ? box.memory->value : 0; }),
                mostFirst<Prebuilt>(u"Bays"_s, [](const Prebuilt& box) {
                    return double(box.gpuCount > 1 ? box.gpuCount : box.bayCount());
                })};
    case Kind::Card:
        return {mostFirst<Card>(u"VRAM"_s, [](const Card& card) { return card.chip->memory.value; }),
                mostFirst<Card>(u"Bandwidth"_s, [](const Card& card) { return card.chip->bandwidth.value; })};
    case Kind::Board:
        return {mostFirst<Board>(u"Slots"_s, [](const Board& board) { return double(board.slotCount()); })};
    case Kind::Cpu:
        return {mostFirst<Cpu>(u"Cores"_s, [](const Cpu& cpu) { return double(cpu.cores.value_or(0)); }),
                mostFirst<Cpu>(u"Lanes"_s, [](const Cpu& cpu) { return double(cpu.lanes.value_or(0)); })};
    case Kind::Supply:
        return {mostFirst<Supply>(u"Watts"_s, [](const Supply& supply) { return supply.rating.value; })};
    case Kind::Case:
        return {mostFirst<Case>(u"Slots"_s, [](const Case& box) { return double(box.brackets.value_or(0)); })};
    case Kind::Memory:
        return {mostFirst<Memory>(u"Capacity"_s, [](const Memory& kit) { return kit.size.value; })};
    case Kind::Storage:
        return {mostFirst<Drive>(u"Capacity"_s,
                                 [](const Drive& drive) { return drive.capacity.value_or(Gigabytes{}).value; })};
    default:
        return {};
    }
}

} // namespace

std::vector<PartOrder> ordersFor(Kind kind)
{
    std::vector<PartOrder> orders{{u"Name"_s, {}, sortByName}, {u"Price"_s, u", lowest first"_s, sortByPrice}};
    std::ranges::move(ordersByFigure(kind), std::back_inserter(orders));
    return orders;
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/partslist.h"

#include "core/formats/files.h"
#include "core/formats/lists/document.h"
#include "core/formats/lists/letterhead.h"
#include "core/formats/lists/listreader.h"
#include "core/formats/lists/machinelines.h"
#include "core/formats/lists/places.h"
#include "core/formats/lists/printed.h"
#include "core/names/standins.h"
#include "core/plan/accessories.h"
#include "core/plan/arrange.h"
#include "core/plan/mounting.h"
#include "core/rig/edits.h"
#include "core/rules/links.h"

#include <algorithm>

namespace rigwright {
namespace {

/// An open frame implies risers, and so does a board that has cable ports in place of slots.
int risersImplied(const Rig& rig)
{
    const bool hasSlots =
        std::ranges::any_of(rig.board().connectors, [](const Connector& c) { return c.isSlot() && c.size == 16; });
    return rig.isOnFrame() || (!hasSlots && !rig.machine()) ? rig.count(Kind::Card) : 0;
}

/// The switch and its cables are worked out again from the number of nodes.
Result<void> keepOneNode(PartsList& list)
{
    std::erase_if(list.entries, [](const ListEntry& entry) {
        return entry.part->hasRole(AccessoryRole::NetworkCable) || entry.part->hasRole(AccessoryRole::NetworkSwitch);
    });
    std::erase_if(list.entries, [&](const ListEntry& entry) {
        const bool isShared = entry.part->kind() >= Kind::Network && entry.count % list.nodes != 0;
        if (isShared)
            list.remarks.push_back({entry.line, u"it belongs to no one machine"_s, entry.typed});
        return isShared;
    });
    for (ListEntry& entry : list.entries) {
        if (entry.count % list.nodes != 0)
            return failure(
                atLine(entry.line, u"%1 cannot be shared evenly by %2 nodes"_s.arg(entry.count).arg(list.nodes)));
        entry.count /= list.nodes;
        if (entry.linePrice)
            entry.linePrice->cents /= list.nodes;
    }
    return {};
}

/// The last pieces of a line take a cent more or less, so that $100 for three adds up to $100 again.
std::optional<Money> priceOfPiece(const ListEntry& entry, int piece)
{
    std::optional<Money> price = entry.unitPrice;
    if (!entry.linePrice || price != Money::of(entry.linePrice->amount() / entry.count, entry.linePrice->currency))
        return price;
    if (const qint64 odd = entry.linePrice->cents - price->cents * entry.count; piece >= entry.count - std::abs(odd))
        price->cents += odd > 0 ? 1 : -1;
    return price;
}

/// A card's own limit, typed or else reported by its driver, counts for more than one for all cards.
void limitCards(Rig& rig, const PartsList& list)
{
    std::vector<std::optional<Watts>> own = list.cardLimits;
    for (const ListEntry& entry : list.entries) {
        if (entry.part->kind() == Kind::Card && list.cardLimits.empty())
            own.insert(own.end(), entry.count, entry.powerLimit);
    }
    limitPower(rig, list.powerLimit);
    for (std::size_t index = 0; Item & item : rig.itemsOf(Kind::Card)) {
        if (const auto* card = item.part->as<Card>(); card && list.powerLimitShare.value_or(1) < 1)
            item.powerLimit = Watts{std::round(card->watts.value * *list.powerLimitShare)};
        if (index < own.size() && own[index])
            item.powerLimit = own[index];
        ++index;
    }
}

/// Of each card, in the list's order.
std::vector<ListedPlace> cardPlacesOf(const PartsList& list)
{
    std::vector<ListedPlace> places;
    for (const ListEntry& entry : list.entries) {
        const ListedPlace& first = entry.place;
        for (int i = 0; i < entry.count && entry.part->kind() == Kind::Card; ++i) {
            places.push_back(i == 0 ? first : ListedPlace{.isOnRiser = first.isOnRiser, .place = first.place});
            if (!first.links.empty())
                places.back().links = {first.links[std::min<std::size_t>(i, first.links.size() - 1)]};
        }
    }
    std::copy_n(list.cardPlaces.begin(), std::min(places.size(), list.cardPlaces.size()), places.begin());
    return places;
}

Result<void> addItems(Rig& rig, const PartsList& list)
{
    for (const ListEntry& entry : list.entries) {
        const PartRef& part = entry.part;
        if (takesSlot(part->kind()) && rig.slotCardCount() + entry.count > mostCards)
            return failure(atLine(entry.line, tooManyCards()));
        if (std::ssize(rig.items) + entry.count > mostItems)
            return failure(atLine(entry.line, tooManyPieces()));
        for (int i = 0; i < entry.count; ++i) {
            rig.items.push_back({.id = ItemId{int(rig.items.size()) + 1},
                                 .part = part,
                                 .typed = entry.typed,
                                 .typedName = entry.name,
                                 .listedPrice = priceOfPiece(entry, i),
                                 .priceBasis = entry.priceBasis,
                                 .purchase = entry.purchase});
        }
        rig.wantsNvLink |= part->hasRole(AccessoryRole::NvLinkBridge);
    }
    return {};
}

/// Those that the list counts or implies, and then one for each card that is pinned to a riser and still has none.
void addRisers(Rig& rig, const PartsList& list, const Pins& pins, const Catalog& catalog)
{
    const auto inBoard = std::ranges::count_if(pins | std::views::values, &Pin::isInBoard);
    const bool namesRisers = list.risers > 0 || rig.count(Kind::Riser) > 0;
    const int risers = namesRisers ? list.risers : risersImplied(rig) - int(inBoard);
    const PartRef riser = risers > 0 ? typicalRiser(catalog) : nullptr;
    for (int i = 0; i < risers; ++i)
        rig.add(riser).typed = namesRisers ? u"Risers: %1"_s.arg(risers) : QString();

    const auto hangs = [&](const Pin& pin) {
        return pin.isOnRiser || (pin.connector && !rig.hasBays() && !rig.board().connectors[*pin.connector].isSlot());
    };
    int outlets = 0;
    for (const Item& item : rig.itemsOf(Kind::Riser))
        outlets += item.part->as<Riser>() ? item.part->as<Riser>()->outlets() : 1;
    for (auto missing = std::ranges::count_if(pins | std::views::values, hangs) - outlets; missing > 0; --missing)
        rig.add(typicalRiser(catalog));
}

void remarkOnConnectors(PartsList& list)
{
    Rig bare;
    for (const ListEntry& entry : list.entries) {
        if (entry.part->kind() == Kind::Board || entry.part->kind() == Kind::Machine)
            bare.add(entry.part);
    }
    for (const ListEntry& entry : list.entries) {
        const ListedPlace& place = entry.place;
        if ((place.slot || !place.connector.isEmpty()) && !connectorOf(place, bare.board())) {
            list.remarks.push_back(
                {entry.line, u"the board is not known to have %1, so the card goes where it fits best"_s.arg(
                                 place.slot ? u"that many long slots"_s : quoted(place.connector))});
        }
    }
}

Result<PartsList> readAs(Printed printed, const QByteArray& bytes, const Catalog& catalog)
{
    PartsList list;
    TextReader reader(catalog);
    return readDocument(bytes, [&](QString& text) { return takePrinted(text, printed, catalog, reader, list); })
        .and_then([&](Document document) {
            const auto letterhead = takeLetterhead(document, list.remarks);
            return readList(document, catalog, reader, list).and_then([&] { return reader.addTo(list); }).map([&] {
                if (letterhead)
                    markAsQuoted(list, *letterhead);
            });
        })
        .and_then([&] {
            foldIntoMachine(list, catalog);
            return list.nodes > 1 ? keepOneNode(list) : Result<void>();
        })
        .map([&] {
            remarkOnConnectors(list);
            std::ranges::stable_sort(list.remarks, {}, &Remark::line);
            return std::move(list);
        });
}

qsizetype knownIn(const PartsList& list)
{
    return std::ranges::count_if(list.entries, [](const ListEntry& entry) { return entry.part->match != Match::None; });
}

/// Whether a text made so little sense as a list that it may be something else.
bool isMostlyUnread(const PartsList& list)
{
    const auto leftOut =
        std::ranges::count_if(list.remarks, [](const Remark& each) { return !each.leftOut.isEmpty(); });
    const qsizetype unread = std::ssize(list.entries) - knownIn(list) + leftOut;
    return (knownIn(list) == 0 || unread > std::max<qsizetype>(knownIn(list), 2)) &&
           std::ranges::none_of(list.entries, [](const ListEntry& entry) { return entry.unitPrice.has_value(); });
}

} // namespace

Result<PartsList> readPartsList(const QByteArray& bytes, const Catalog& catalog)
{
    auto list = readAs(Printed::IfClearly, bytes, catalog);
    if (!list || !isMostlyUnread(*list))
        return list;
    auto output = readAs(Printed::IfPossibly, bytes, catalog);
    return output && knownIn(*output) >= std::max<qsizetype>(knownIn(*list), 1) ? output : list;
}

Result<Rig> buildRig(const PartsList& list, const Catalog& catalog)
{
    Rig rig{.wantsNvLink = list.nvLink, .site = {list.circuits}, .cluster = {.nodes = list.nodes}, .order = list.order};
    if (list.region)
        rig.site = inCountry(rig.site, *list.region);
    if (const auto added = addItems(rig, list); !added)
        return failure(added.error());
    if (std::ranges::all_of(rig.items, [](const Item& item) { return item.kind() == Kind::Other; }))
        return failure(list.remarks.empty()
                           ? u"it names no parts of a computer"_s
                           : u"it names no parts of a computer (%1)"_s.arg(list.remarks.front().text()));

    rig.addOwnGpus();
    std::vector<ItemId> cards;
    std::ranges::transform(rig.itemsOf(Kind::Card), std::back_inserter(cards), &Item::id);
    const std::vector<ListedPlace> places = cardPlacesOf(list);
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (!places[i].links.empty())
            rig.find(cards[i])->reportedLink = places[i].links.front();
    }
    const Pins pins = pinsOf(places, cards, rig.board());
    addRisers(rig, list, pins, catalog);
    limitCards(rig, list);
    rig = withImpliedAccessories(withFittings(arranged(std::move(rig), pins), catalog, {}), catalog);
    seatReports(rig);
    return rig;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rig/rig.h"

#include <algorithm>

namespace rigwright {
namespace {

const Board& assumedBoard()
{
    static const Board board = [] {
        std::vector<Fact> lines;
        for (int position = 1; position <= atxPositions; ++position)
            lines.push_back({u"slot"_s, u"%1 at=%1?"_s.arg(position)});
        FactReader facts(lines);
        return Board::read(facts);
    }();
    return board;
}

} // namespace

QString Item::subject() const
{
    // These stand-ins have no figures but those in their names.
    const bool isAsNamed = kind() == Kind::Memory || kind() == Kind::Storage || kind() == Kind::Riser;
    if (part->match != Match::Typical || isAsNamed)
        return label();
    return part->sheet.find(u"based-on") ? u"stand-in for the "_s + label() : u"typical "_s + part->name();
}

bool Item::operator==(const Item& other) const
{
    const auto values = [](const Item& item) {
        return std::tie(item.id, item.typed, item.typedName, item.listedPrice, item.mount, item.powerLimit, item.supply,
                        item.reservedMemory, item.priceBasis, item.purchase, item.reportedLink);
    };
    return values(*this) == values(other) && isSamePart(part, other.part);
}

std::optional<Volts> Site::lowestVolts() const
{
    return circuits.empty() ? std::nullopt : std::optional(std::ranges::min(circuits, {}, &Circuit::volts).volts);
}

bool Cluster::isCarriedBy(double partGigabits, Fabric partFabric) const
{
    return partGigabits >= gigabits && (partFabric == fabric || partFabric == Fabric::Both || fabric == Fabric::Both);
}

bool Cluster::isServedBy(const Part& networkCard) const
{
    const auto* card = networkCard.as<NetworkCard>();
    return card && isCarriedBy(card->gigabits, card->fabric) && (card->rdma || !gpuDirect);
}

const Item* Rig::find(ItemId id) const
{
    const auto found = std::ranges::find(items, id, &Item::id);
    return found == items.end() ? nullptr : &*found;
}

Item* Rig::find(ItemId id)
{
    return const_cast<Item*>(std::as_const(*this).find(id));
}

const Item* Rig::first(Kind kind) const
{
    const auto found = std::ranges::find(items, kind, &Item::kind);
    return found == items.end() ? nullptr : &*found;
}

int Rig::count(Kind kind) const
{
    return int(std::ranges::count(items, kind, &Item::kind));
}

int Rig::slotCardCount() const
{
    return int(std::ranges::count_if(items, takesSlot, &Item::kind));
}

Gigabytes Rig::cardMemory() const
{
    Gigabytes total;
    for (const Item& item : items) {
        if (const auto* card = item.part->as<Card>())
            total += card->chip->memory;
    }
    return isUnified() ? *machine()->memory : total;
}

const Prebuilt* Rig::machine() const
{
    const Item* item = first(Kind::Machine);
    return item ? item->part->as<Prebuilt>() : nullptr;
}

bool Rig::hasBays() const
{
    return machine() && machine()->isServer() && boardItem()->kind() == Kind::Machine;
}

bool Rig::comesWithMachine(const Item& item) const
{
    const auto* card = item.part->as<Card>();
    const auto* board = item.part->as<Board>();
    if (card && card->isBuiltIn())
        return machine() && machine()->gpu && machine()->gpu->chip()->name == card->chip->name;
    return board && board->size == BoardSize::Proprietary && machine();
}

const Item* Rig::boardItem() const
{
    const Item* listed = first(Kind::Board);
    const Prebuilt* own = machine();
    if (!own)
        return listed;
    // Where both are only guessed at, the board was named for a reason; a machine that is known knows its own best.
    const Item* item = first(Kind::Machine);
    const bool isReplaced = listed && listed->part->as<Board>() && !own->isUnified() &&
                            (listed->part->match <= item->part->match || !own->hasKnownBoard);
    return isReplaced ? listed : item;
}

const Item* Rig::housing() const
{
    const Item* listed = first(Kind::Case);
    const Prebuilt* own = machine();
    if (!own)
        return listed;
    // People move a tower's insides to a larger case or a frame; nobody does that to a server.
    const bool isReplaced = listed && listed->part->as<Case>() && !own->isServer() && !own->isUnified();
    return isReplaced ? listed : first(Kind::Machine);
}

const Board& Rig::board() const
{
    const Item* item = boardItem();
    if (const auto* own = item ? item->part->as<Prebuilt>() : nullptr)
        return own->hasKnownBoard || own->isServer() ? own->board : assumedBoard();
    return item && item->part->as<Board>() ? *item->part->as<Board>() : assumedBoard();
}

bool Rig::hasKnownBoard() const
{
    const Item* item = boardItem();
    return item && (item->part->as<Board>() || (item->part->as<Prebuilt>() && machine()->hasKnownBoard));
}

const Case* Rig::enclosure() const
{
    const Item* item = housing();
    return !item ? nullptr : item->part->as<Prebuilt>() ? &machine()->body : item->part->as<Case>();
}

bool Rig::isDisplayCard(const Item& card) const
{
    const Chip* own = card.part->chip();
    return own && own->display && own->memory <= Gigabytes{4} && std::ranges::any_of(items, [&](const Item& other) {
               return other.part->chip() && other.part->chip()->memory >= own->memory * 3;
           });
}

bool Rig::lacks(Kind kind) const
{
    const Prebuilt* own = machine();
    const bool isNeeded = kind == Kind::Cpu ? !board().builtInCpu
                          : kind == Kind::Memory
                              ? !own || !own->memory
                              : !own && (kind == Kind::Board || kind == Kind::Supply || kind == Kind::Case);
    return isNeeded && !first(kind);
}

bool Rig::lacksNetworkCard() const
{
    constexpr double onEveryBoard = 1; // Gbit/s of Ethernet.
    const auto ownPort = machine() ? machine()->gigabits : std::nullopt;
    return cluster.nodes > 1 && !cluster.isCarriedBy(onEveryBoard, Fabric::Ethernet) && ownPort < cluster.gigabits &&
           std::ranges::none_of(items, [this](const Item& item) { return cluster.isServedBy(*item.part); });
}

Item& Rig::add(PartRef part)
{
    const int lastId = items.empty() ? 0 : int(std::ranges::max_element(items, {}, &Item::id)->id);
    const std::size_t index = items.size();
    if (items.emplace_back(Item{.id = ItemId{lastId + 1}, .part = std::move(part)}).kind() == Kind::Machine)
        addOwnGpus();
    return items[index];
}

void Rig::addOwnGpus()
{
    const Prebuilt* own = machine();
    if (!own || !own->gpu)
        return;
    auto present =
        std::ranges::count_if(itemsOf(Kind::Card), [this](const Item& card) { return comesWithMachine(card); });
    for (; present < own->gpuCount && slotCardCount() < mostCards; ++present)
        add(own->gpu);
}

void Rig::remove(ItemId id)
{
    const Item* board = boardItem();
    const bool isBoard = board && (board->id == id || (comesWithMachine(*board) && first(Kind::Machine)->id == id));
    std::vector gone{id};
    for (const Item& item : items) {
        if (comesWithMachine(item) && first(Kind::Machine)->id == id)
            gone.push_back(item.id);
    }
    std::erase_if(items, [&](const Item& item) { return std::ranges::count(gone, item.id) > 0; });
    for (Item& item : items) {
        if (isBoard || (item.mount && item.mount->riser == id))
            item.mount.reset();
        if (item.supply == id)
            item.supply.reset();
    }
}

QString titleOf(const Rig& rig)
{
    QStringList names;
    for (const Item& card : rig.itemsOf(Kind::Card))
        names << (card.part->chip() ? card.part->chip()->name : card.label());
    QStringList groups;
    for (const QString& name : names)
        groups << withCount(names.count(name), name);
    groups.removeDuplicates();
    if (rig.machine() && rig.machine()->gpu)
        return withCount(rig.cluster.nodes, rig.first(Kind::Machine)->label());
    const QString cards = groups.join(u" + ");
    return rig.cluster.nodes > 1 && !cards.isEmpty() ? u"%1 machines of %2"_s.arg(rig.cluster.nodes).arg(cards) : cards;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/plan/plugboard.h"

#include "core/layout/seats.h"

#include <algorithm>

namespace rigwright {

bool riserSuits(const Item& riser, ConnectorType type)
{
    return !riser.part->as<Riser>() || riser.part->as<Riser>()->suits(type);
}

bool isOfAnyType(const Item& riser)
{
    return !riser.part->as<Riser>() || !riser.part->as<Riser>()->type;
}

Plugboard::Plugboard(const Rig& rig, Pins pins) : m_assembly(rig), m_pins(std::move(pins))
{
    for (const Item& item : rig.itemsOf(Kind::Riser))
        m_risers.push_back(&item);
    std::ranges::stable_sort(m_risers, {}, [](const Item* item) {
        const auto* riser = item->part->as<Riser>();
        return std::tuple<int, const QString&>(riser ? -riser->lanes : 0, item->label());
    });
}

Pin Plugboard::pinOf(int card) const
{
    const auto pin = m_pins.find(m_assembly.devices[card].id());
    return pin == m_pins.end() ? Pin{} : pin->second;
}

bool Plugboard::isShared(int connector) const
{
    return std::ranges::count(m_pins | std::views::values, connector, &Pin::connector) > 1;
}

void Plugboard::setMount(int index, const std::optional<Mount>& mount)
{
    device(index).mount = mount;
    const auto riser =
        std::ranges::find_if(m_risers, [&](const Item* item) { return mount && mount->riser == item->id; });
    device(index).riser = riser == m_risers.end() ? nullptr : (*riser)->part->as<Riser>();
}

Mounts Plugboard::mounts() const
{
    Mounts all;
    for (const Device& each : m_assembly.devices)
        all.push_back(each.mount);
    return all;
}

void Plugboard::restore(const Mounts& all)
{
    for (int i = 0; i < all.size(); ++i)
        setMount(i, all[i]);
}

void Plugboard::applyTo(Rig& rig) const
{
    for (const Device& each : m_assembly.devices)
        rig.find(each.id())->mount = each.mount;
}

Few<int> Plugboard::usersOf(int connector) const
{
    Few<int> users;
    for (int i = 0; i < deviceCount(); ++i) {
        if (device(i).mount && device(i).mount->connector == connector)
            users.push_back(i);
    }
    return users;
}

Few<Place> Plugboard::freeMounts() const
{
    Few<Place> free;
    for (const Place place : mountsOf(m_assembly)) {
        const CardMount* mount = m_assembly.enclosure->mountAt(place);
        const auto hasIt = [&](const Device& card) { return card.isOnRiser() && card.mount->place == place; };
        if (!mount ||
            (std::ranges::none_of(m_assembly.devices, hasIt) && (!mount->isUniversal || m_assembly.hasKitFor(*mount))))
            free.push_back(place);
    }
    free.push_back(Place::Slot);
    return free;
}

bool Plugboard::isSpare(const Item& riser) const
{
    return std::ranges::none_of(m_assembly.devices,
                                [&](const Device& each) { return each.mount && each.mount->riser == riser.id; });
}

const Item* Plugboard::spareRiser(const std::function<bool(const Item&)>& accepts) const
{
    const auto spare =
        std::ranges::find_if(m_risers, [&](const Item* riser) { return accepts(*riser) && isSpare(*riser); });
    return spare == m_risers.end() ? nullptr : *spare;
}

const Item* Plugboard::spareSplitter() const
{
    return spareRiser(
        [](const Item& riser) { return riser.part->as<Riser>() && riser.part->as<Riser>()->outlets() > 1; });
}

const Item* Plugboard::riserFor(const Connector& connector, const Few<int>& users) const
{
    if (users.isEmpty()) {
        // An adapter serves nowhere else, while a riser of no stated type may yet be needed in a slot.
        const auto isAdapter = [&](const Item& riser) {
            return !isOfAnyType(riser) && riserSuits(riser, connector.type);
        };
        const Item* adapter = connector.isSlot() ? nullptr : spareRiser(isAdapter);
        return adapter ? adapter : spareRiser([&](const Item& riser) { return riserSuits(riser, connector.type); });
    }
    const Device& first = device(users.first());
    if (!first.mount->riser)
        return nullptr;
    if (first.riser && first.riser->type)
        return users.size() < first.riser->outlets() ? m_assembly.rig.find(*first.mount->riser) : nullptr;
    return spareRiser(isOfAnyType);
}

} // namespace rigwright

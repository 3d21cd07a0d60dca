// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/catalog.h"
#include "core/rig/rig.h"

// The edits that a user makes by hand.
namespace rigwright {

/// Adds a part where it goes best. A board, a case, the CPUs, their coolers and a lone supply are replaced instead.
/// A machine replaces the parts that it comes with.
Rig withPart(Rig rig, const PartRef& part, const Catalog& catalog);

/// Adds one more like an item, with its name, price and power limit. It is not owned yet.
Rig withAnother(Rig rig, ItemId id, const Catalog& catalog);

/// Puts another part in the place of some like items.
Rig withReplaced(Rig rig, const std::vector<ItemId>& items, const PartRef& part, const Catalog& catalog);

/// The same for stand-ins, where it says which part they stand for: their listed price stays.
Rig withIdentified(const Rig& rig, const std::vector<ItemId>& items, const PartRef& part, const Catalog& catalog);

/// Removes an item, and the riser that only it hung on. A machine's own GPU goes only with that machine.
Rig without(Rig rig, ItemId id);

/// Plugs an item into a connector, adding a riser or an adapter if it takes one, or onto the splitter that is there.
/// What else was there trades places with it. A card that stays on a riser keeps its mount.
Rig withMounted(Rig rig, ItemId id, int connector, bool byRiser, const Catalog& catalog);

/// Hangs a card on a riser from the best connector for it, on the given mount or else the best that is free, with the
/// kit and the riser that this takes. Unchanged if no connector is free.
Rig withHung(const Rig& rig, ItemId id, const Catalog& catalog, std::optional<Place> place = {});

/// Puts a riser or a splitter into a connector, under the card that is there. A splitter also takes the cards that
/// have no place, and otherwise waits for some.
Rig withRiserIn(Rig rig, ItemId riser, int connector, const Catalog& catalog);

/// Whether the item could be plugged into that kind of connector at all.
bool canPlugInto(const Item& item, const Connector& connector);

/// False once the rig is at a limit of rig.h.
bool hasRoomFor(const Rig& rig, Kind kind);

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/fixes/edits.h"
#include "core/hosts/hoststandards.h"
#include "core/layout/seats.h"
#include "core/names/standins.h"
#include "core/plan/arrange.h"
#include "core/plan/mounting.h"
#include "core/rig/edits.h"
#include "core/rig/shopping.h"
#include "core/rules/links.h"

#include <algorithm>

namespace rigwright {
namespace {

Rig withRisers(Rig rig, int count, const Catalog& catalog, const PriceBook& prices)
{
    const int first = int(rig.items.size());
    const PartRef any = typicalRiser(catalog);
    for (int i = 0; i < count; ++i)
        rig.add(any);
    const ItemId firstAdded = count > 0 ? rig.items[first].id : ItemId{std::numeric_limits<int>::max()};
    rig = arranged(std::move(rig));
    for (const ItemId spare : spareRisers(rig)) {
        if (spare >= firstAdded)
            rig.remove(spare);
    }
    return withFittings(std::move(rig), catalog, prices);
}

/// For the cards that were seen to get less than their slots should give.
void addReseatings(const Assembly& assembly, std::vector<Edit>& edits)
{
    const Links links = solveLinks(assembly, Unplaced::Ignored);
    for (int i = 0; i < assembly.gpuCount; ++i) {
        const Grant& grant = links.grants[i];
        if (!grant.report || grant.link->pcie.rate() >= grant.expected.rate())
            continue;
        const auto reseat = [id = assembly.devices[i].id()](Rig rig) {
            rig.find(id)->reportedLink.reset();
            return rig;
        };
        edits.push_back({.title = {u"Reseat the %1, so that it gets %2", assembly.devices[i].label(), grant.expected},
                         .apply = reseat,
                         .isAnotherWay = true});
    }
}

} // namespace

/// Moving a drive, or a card whose link was reported, alone is gentler than moving everything.
std::vector<Edit> rearrangements(const Situation& now)
{
    std::vector<Edit> edits;
    bool movesCard = false;
    for (const Item& item : now.rig.items) {
        if (!item.mount || (item.kind() != Kind::Storage && !item.reportedLink))
            continue;
        const auto moved = withPlaced(now.rig, item.id).find(item.id)->mount;
        if (moved && moved != item.mount) {
            edits.push_back({{u"Move the %1 to %2", item.label(), now.rig.board().connectors[moved->connector].name},
                             [id = item.id](Rig rig) { return withPlaced(std::move(rig), id); }});
            movesCard |= item.kind() == Kind::Card;
        }
    }
    const Rig best = arranged(now.rig);
    Phrase title = u"Rearrange the cards";
    // If cards only trade places, name the one that goes lowest: that is the point of the move.
    const Assembly assembly(now.rig);
    const auto positionOf = [&](const Device& card) {
        return card.isDirect() ? assembly.connectorOf(card).position : 0;
    };
    const auto gpus = assembly.gpus();
    if (const auto lowest = std::ranges::max_element(gpus, {}, positionOf);
        lowest != gpus.end() && std::ranges::all_of(gpus, &Device::isDirect)) {
        const auto heir = std::ranges::find(best.items, lowest->mount, &Item::mount);
        if (heir != best.items.end() && heir->label() != lowest->label())
            title = {u"Move the %1 to the bottom slot", heir->label()};
    }
    for (const Item& drive : now.rig.itemsOf(Kind::Storage)) {
        if (drive.mount && !best.find(drive.id)->mount)
            title = {u"Take the %1 out of %2, and rearrange the cards", drive.label(),
                     now.rig.board().connectors[drive.mount->connector].name};
    }
    // The move that a finding names is offered even where trading places would do better.
    if (best != now.rig && !(movesCard && edits.back().apply(now.rig) == best))
        edits.push_back({title, [best](const Rig&) { return best; }, movesCard});
    addReseatings(assembly, edits);
    return edits;
}

std::vector<Edit> mountings(const Situation& now)
{
    std::vector<Edit> edits;
    // Each of these finds a place for one card only.
    if (std::ranges::count(now.assessment.report.cards, Place::Loose, &CardReport::place) > 1)
        return edits;
    for (const Place place : mountPlaces) {
        const auto mounted = withMountInUse(now.rig, place, now.catalog, now.prices);
        if (!mounted)
            continue;
        const auto card = std::ranges::find_if(mounted->items, [&](const Item& item) {
            return item.mount && item.mount->place == place &&
                   now.rig.find(item.id)->mount.value_or(Mount{}).place != place;
        });
        if (card == mounted->items.end())
            continue;
        edits.push_back({{place == Place::Upright    ? u"Stand the %1 upright"
                          : place == Place::Vertical ? u"Mount the %1 vertically"
                                                     : u"Move the %1 to the spare brackets, on a riser",
                          card->label()},
                         [mounted](const Rig&) { return *mounted; }});
    }
    return edits;
}

std::vector<Edit> moreRisers(const Situation& now)
{
    const Catalog& catalog = now.catalog;
    const PriceBook& prices = now.prices;
    const Assembly assembly(now.rig);
    const int missing = assembly.gpuCount - now.rig.count(Kind::Riser);
    // Without a case, one card can be taken to find a place. The mounts of a case have their own remedy.
    const int mounts =
        !assembly.enclosure ? 1 : assembly.enclosure->riserMounts.value_or(0) - now.rig.count(Kind::Riser);
    std::vector<Edit> edits;
    if (missing <= 0 && assembly.isIn(CaseClass::Frame))
        return edits;
    if (assembly.isIn(CaseClass::Frame))
        return {{{u"Add %1", counted(missing, u"riser"_s)},
                 [=, &catalog, &prices](Rig rig) { return withRisers(std::move(rig), missing, catalog, prices); }}};
    for (int count = 1; count <= std::min({mounts, missing, 2}); ++count) {
        edits.push_back({{u"Hang %1 on risers", counted(count, u"card"_s)}, [=, &catalog, &prices](Rig rig) {
                             return withRisers(std::move(rig), count, catalog, prices);
                         }});
    }
    if (!edits.empty())
        edits.front().title = u"Hang a card on a riser";
    if (const auto frame = moveToFrame(now))
        edits.push_back(*frame);
    return edits;
}

std::optional<Edit> moveToFrame(const Situation& now)
{
    if (gradeFor(now.rig) == HostGrade::Top && !now.rig.isOnFrame())
        return {};
    const int cards = now.rig.count(Kind::Card);
    const auto holdsAll = [&](const Part& part) {
        const Case& frame = *part.as<Case>();
        return frame.riserMounts >= cards &&
               (frame.boards.empty() || std::ranges::max(frame.boards) >= now.rig.board().size);
    };
    const auto frames = worthBuying(now, Kind::Case, holdsAll, stating(u"class"_s, caseClasses(CaseClass::Frame)));
    if (frames.empty())
        return {};
    const auto surelyHolds = [&](const PartRef& frame) {
        return now.rig.board().width <= usualEAtxWidth ||
               std::ranges::count(frame->as<Case>()->boards, BoardSize::Eeb) > 0;
    };
    const auto wide = std::ranges::find_if(frames, surelyHolds);
    const PartRef frame = wide == frames.end() ? frames.front() : *wide;
    return Edit{{u"Hang the cards on risers in the %1", frame->name()},
                [cards, frame, &catalog = now.catalog, &prices = now.prices](Rig rig) {
                    setAll(rig, frame, 1);
                    const int missing = std::max(cards - rig.count(Kind::Riser), 0);
                    return withRisers(std::move(rig), missing, catalog, prices);
                }};
}

std::vector<Edit> otherCases(const Situation& now)
{
    if (now.rig.machine()) // Without its case it is another machine.
        return {};
    const Assembly assembly(now.rig);
    int lastPosition = 0;
    int hanging = 0;
    Millimetres longest;
    Millimetres tallest;
    for (const Device& card : assembly.devices) {
        if (card.isDirect())
            lastPosition = std::max(lastPosition, assembly.connectorOf(card).position + card.positions - 1);
        if (const CardSize size(assembly, card, Room(assembly)); card.isDirect())
            tallest = std::max(tallest, Millimetres{size.height + size.cable});
        hanging += card.isOnRiser() ? 1 : 0;
        longest = std::max(longest, card.length ? card.length->likely : Millimetres{});
    }
    const auto cases = toBuy(now, Kind::Case, [&](const Part& part) {
        const Case& box = *part.as<Case>();
        const bool holdsCards =
            box.type == CaseClass::Frame ? hanging > 0 : box.brackets >= lastPosition && box.cardLength >= longest;
        return box.type != CaseClass::Bench && box.cardHeight.value_or(tallest) >= tallest && holdsCards &&
               box.riserMounts.value_or(0) + std::ssize(box.mounts) >= hanging &&
               box.supplyBays.value_or(1) >= assembly.supplies.size() && !box.boards.empty() &&
               std::ranges::max(box.boards) >= assembly.board.size &&
               (!assembly.knownBoard || takesBoard(box, *assembly.knownBoard.item->part));
    });
    std::vector<Edit> edits;
    for (const PartRef& box : firstFew(cases, 8))
        edits.push_back(replacement(box));
    // A roomier case may open up lower slots.
    const auto roomiest =
        std::ranges::max_element(cases, {}, [](const PartRef& box) { return box->as<Case>()->brackets; });
    if (roomiest != cases.end()) {
        const Edit plain = replacement(*roomiest);
        edits.push_back({plain.title, [plain](Rig rig) { return arranged(plain.apply(std::move(rig))); }});
    }
    return edits;
}

std::vector<Edit> otherRisers(const Situation& now)
{
    return {
        {u"Use risers that suit their connectors and reach", [&catalog = now.catalog, &prices = now.prices](Rig rig) {
             return withRisersFitted(std::move(rig), Refit::All, catalog, prices);
         }}};
}

} // namespace rigwright

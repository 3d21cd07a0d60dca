// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/itemmenu.h"

#include "core/plan/arrange.h"
#include "core/plan/mounting.h"
#include "core/plan/placing.h"
#include "core/rig/edits.h"
#include "ui/common/questions.h"
#include "ui/common/widgets.h"
#include "ui/drawing/drawing.h"
#include "ui/edit/rigedits.h"
#include "ui/parts/partdetails.h"
#include "ui/parts/partpicker.h"

#include <QMenu>

namespace rigwright::ui {
namespace {

void moveTo(RigDocument& document, const Item& item, int connector)
{
    const Rig& rig = document.rig();
    document.edit(item.kind() == Kind::Riser
                      ? withRiserIn(rig, item.id, connector, document.catalog())
                      : withMounted(rig, item.id, connector, item.mount && item.mount->riser, document.catalog()),
                  u"Move "_s + item.label());
}

bool mayHang(const Rig& rig, const Item& item)
{
    const auto* card = item.part->as<Card>();
    return card && !card->isBuiltIn() && !rig.hasBays();
}

void addPlaces(QMenu& menu, RigDocument& document, const Item& item)
{
    const auto& connectors = document.rig().board().connectors;
    QMenu* places = nullptr;
    for (int i = 0; i < int(connectors.size()); ++i) {
        if (!canPlugInto(item, connectors[i]))
            continue;
        places = places ? places : menu.addMenu(u"&Move to"_s);
        const QString where = connectors[i].isSlot() ? u", position %1"_s.arg(connectors[i].position) : QString();
        QAction* action = places->addAction(
            menuText(u"%1 (×%2%3)"_s.arg(connectors[i].name, QString::number(connectors[i].link.lanes), where)),
            &document, [&document, item, i] { moveTo(document, item, i); });
        ticked(action, item.mount && item.mount->connector == i);
    }
    const CardReport* card = document.review().report.card(item.id);
    if (!places || !card)
        return;
    places->addSeparator();
    for (const Place place : mountsOf(Assembly(document.rig()))) {
        QAction* action = places->addAction(nameOfPlace(place), &document, [&document, item, place] {
            document.edit(withHung(document.rig(), item.id, document.catalog(), place), u"Move "_s + item.label());
        });
        ticked(action, card->place == place);
    }
}

void addFeeds(QMenu& menu, RigDocument& document, const Item& card)
{
    QMenu* feeds = menu.addMenu(u"Power it &from"_s);
    const auto add = [&](const QString& text, std::optional<ItemId> supply) {
        QAction* action = feeds->addAction(menuText(text), &document, [&document, id = card.id, supply] {
            document.change(u"Change a card’s PSU"_s, [&](Rig& rig) { rig.find(id)->supply = supply; });
        });
        ticked(action, card.supply == supply);
    };
    add(u"The PSU with the most headroom"_s, {});
    int number = 0;
    for (const Item& supply : document.rig().itemsOf(Kind::Supply))
        add(u"%1. %2"_s.arg(QString::number(++number), supply.label()), supply.id);
}

void askReserved(RigDocument& document, const Item& card, QWidget* parent)
{
    askNumber(parent,
              {.title = u"Reserved VRAM"_s,
               .label = u"Gigabytes of this card’s VRAM that a display or another program uses:"_s,
               .value = card.reservedMemory.value,
               .most = card.part->chip()->memory.value,
               .decimals = 1},
              [&document, id = card.id](double gigabytes) {
                  document.change(u"Reserve memory"_s, [&](Rig& rig) { rig.find(id)->reservedMemory = {gigabytes}; });
              });
}

void fillItemMenu(QMenu& menu, RigDocument& document, const std::vector<ItemId>& items, QWidget* parent)
{
    const Item item = *document.rig().find(items.back());
    const bool isBuiltIn = item.part->as<Card>() && item.part->as<Card>()->isBuiltIn();
    // A unified chip is not a part of its own to its owner, so its menu is its machine's.
    if (isBuiltIn && document.rig().isUnified() && document.rig().comesWithMachine(item)) {
        fillItemMenu(menu, document, {document.rig().first(Kind::Machine)->id}, parent);
        return;
    }
    const auto add = [&](const QString& text, const auto& work) { return menu.addAction(text, &document, work); };
    add(u"Fa&cts, sources and price…"_s, [&document, item, parent] { showDetails(document, item.id, parent); });
    add(item.part->match == Match::Exact ? u"Re&place with…"_s : u"&Pick the exact part…"_s,
        [&document, items, parent] { pickReplacement(document, items, parent); });
    if (item.part->as<Card>()) {
        add(u"Power &limit…"_s, [&document, items, parent] { askPowerLimit(document, items, parent); });
        add(u"VRAM used by &something else…"_s, [&document, item, parent] { askReserved(document, item, parent); });
    }
    if (items.size() == 1)
        addPlaces(menu, document, item);
    if (items.size() == 1 && mayHang(document.rig(), item)) {
        add(item.mount && item.mount->riser ? u"Take off its &riser"_s : u"Hang on a &riser"_s,
            [&document, item] { toggleRiser(document, item.id); });
        if (document.rig().count(Kind::Supply) > 1)
            addFeeds(menu, document, item);
    }
    ticked(add(u"I o&wn it already"_s,
               [&document, items, isOwned = item.isOwned()] {
                   document.change(u"Change what is owned"_s, [&](Rig& rig) {
                       for (const ItemId id : items)
                           setOwned(*rig.find(id), !isOwned);
                   });
               }),
           item.isOwned())
        ->setEnabled(document.rig().cluster.nodes == 1);
    menu.addSeparator();
    if (item.kind() != Kind::Machine && item.kind() != Kind::Board && item.kind() != Kind::Case &&
        !document.rig().comesWithMachine(item)) {
        add(u"Add &another"_s, [&document, item] {
            document.edit(withAnother(document.rig(), item.id, document.catalog()), u"Add "_s + item.label());
        });
    }
    add(items.size() > 1 ? u"Remove &one"_s : u"Rem&ove"_s, [&document, item] { removeItems(document, {item.id}); });
    if (items.size() > 1)
        add(u"R&emove all"_s, [&document, items] { removeItems(document, items); });
}

} // namespace

void popUpItemMenu(RigDocument& document, const std::vector<ItemId>& items, QPoint globalPosition, QWidget* parent)
{
    popUpMenu(parent, globalPosition, [&](QMenu& menu) { fillItemMenu(menu, document, items, parent); });
}

void removeItems(RigDocument& document, const std::vector<ItemId>& items)
{
    document.change(u"Remove "_s + document.rig().find(items.front())->label(), [&](Rig& rig) {
        for (const ItemId id : items)
            rig = without(std::move(rig), id);
    });
}

void moveBy(RigDocument& document, ItemId id, int step)
{
    const Item item = *document.rig().find(id);
    const Board& board = document.rig().board();
    const int count = item.kind() == Kind::Storage ? int(board.connectors.size()) : board.slotCount();
    const int first = item.mount ? item.mount->connector + step : step > 0 ? 0 : count - 1;
    for (int i = first; i >= 0 && i < int(board.connectors.size()); i += step) {
        if (i < count && canPlugInto(item, board.connectors[i])) {
            moveTo(document, item, i);
            return;
        }
    }
}

void toggleRiser(RigDocument& document, ItemId id)
{
    const Item& card = *document.rig().find(id);
    if (!mayHang(document.rig(), card))
        return;
    if (!card.mount || !card.mount->riser) {
        document.edit(withHung(document.rig(), id, document.catalog()), u"Hang a card on a riser"_s);
        return;
    }
    Rig rig = document.rig();
    rig.remove(*card.mount->riser);
    document.edit(withFittings(withPlaced(std::move(rig), id), document.catalog(), document.library().prices()),
                  u"Take a card off its riser"_s);
}

void pickReplacement(RigDocument& document, const std::vector<ItemId>& items, QWidget* parent)
{
    const Item& item = *document.rig().find(items.front());
    const bool isExact = item.part->match == Match::Exact;
    auto* picker = new PartPicker(document.library(), item.kind(),
                                  !isExact            ? item.label()
                                  : item.part->chip() ? item.part->chip()->name
                                                      : QString(),
                                  parent);
    QObject::connect(picker, &PartPicker::picked, &document, [=, &document](const PartRef& part) {
        const Rig& rig = document.rig();
        document.edit(isExact ? withReplaced(rig, items, part, document.catalog())
                              : withIdentified(rig, items, part, document.catalog()),
                      u"Use "_s + part->name());
    });
    picker->open();
}

void showDetails(RigDocument& document, ItemId id, QWidget* parent)
{
    (new PartDetails(document, document.rig().find(id)->part, parent))->open();
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/compare/comparemenus.h"

#include "ui/common/widgets.h"
#include "ui/compare/comparebar.h"
#include "ui/compare/compareview.h"
#include "ui/compare/figuredialog.h"
#include "ui/compare/sharesdialog.h"
#include "ui/edit/workloaddialog.h"

#include <QMenu>

namespace rigwright::ui {
namespace {

QAction* addEdit(QMenu& menu, const QString& text, CompareView& view, const std::function<void(ChartLayout&)>& change)
{
    return menu.addAction(text, &view, [&view, change] { view.changeLayout(change); });
}

void addCardActions(QMenu& menu, CompareView& view, int panel, const Contender& entry)
{
    const QString key = entry.key;
    menu.addAction(u"&Design the %1\tEnter"_s.arg(menuText(entry.label())), &view,
                   [=, &view] { view.openInDesign(panel, key); });
    if (entry.part) {
        const QString name = entry.part->name();
        const bool isPinned = namesIn(view.state().layout.shared, u"pinned"_s).contains(name);
        addEdit(menu, isPinned ? u"Unp&in it"_s : u"P&in it, so that it stays in sight"_s, view,
                [=](ChartLayout& layout) { toggleName(layout.shared, u"pinned"_s, name); });
        addEdit(menu, u"&Hide it"_s, view, [=](ChartLayout& layout) {
            toggleName(layout.shared, u"hidden"_s, name);
        })->setEnabled(!isPinned);
        menu.addAction(u"Set my &price for it…\tP"_s, &view, [=, &view] { view.askPriceOf(key); });
        addEdit(menu, u"Make figures &relative to it"_s, view,
                [=](ChartLayout& layout) { layout.shared[u"relative-to"_s] = name; });
    }
    menu.addSeparator();
}

void askWorkloadOf(CompareView& view, int panel)
{
    Library& library = view.workspace().library();
    const RankingRef ranking = view.rankingOf(panel);
    auto* dialog = new WorkloadDialog(library, ranking ? std::optional(ranking->spec.workload()) : std::nullopt, &view);
    QObject::connect(dialog, &WorkloadDialog::chosen, &view, [panel, &view, &library](const Workload& workload) {
        view.changeLayout([&](ChartLayout& layout) {
            layout.panels[panel] = withWorkload(layout.panels[panel], workload, library.catalog());
        });
    });
    dialog->open();
}

void addSettings(QMenu& menu, CompareView& view, int panel)
{
    const ChartSettings own = view.state().layout.panels[panel];
    const auto addChoice = [&](QMenu& to, const QString& key, const QString& value, const QString& text) {
        ticked(addEdit(to, text, view,
                       [=](ChartLayout& layout) {
                           layout.panels[panel][key] = value;
                           if (value.isEmpty())
                               layout.panels[panel].remove(key);
                       }),
               own.value(key) == value);
    };
    if (view.state().layout.isMix(panel))
        menu.addAction(u"Shares of the &time…"_s, &view, [=, &view] { askForShares(view, panel); })
            ->setEnabled(bool(view.rankingOf(panel)));
    else
        menu.addAction(u"&Workload…"_s, &view, [=, &view] { askWorkloadOf(view, panel); });
    if (own.contains(u"model"_s)) {
        addEdit(menu, u"&Follow the open rig’s workload"_s, view,
                [=, catalog = view.workspace().library().catalog()](ChartLayout& layout) {
                    layout.panels[panel] = withWorkload(own, {}, catalog);
                });
    }
    QMenu& kinds = *menu.addMenu(u"&Show"_s);
    for (const QString& kind : chartKinds.list())
        addChoice(kinds, u"chart"_s, kind, chartTitles(*chartKinds.parse(kind)));
    QMenu& costs = *menu.addMenu(u"C&ost"_s);
    addChoice(costs, u"cost"_s, {}, u"As in the other charts"_s);
    const RankingRef ranking = view.rankingOf(panel);
    for (const QString& cost : costBases.list())
        addChoice(costs, u"cost"_s, cost,
                  labelOf(*costBases.parse(cost), ranking ? ranking->spec.years : ChartSpec{}.years));
    QMenu& counts = *menu.addMenu(u"&Cards per rig"_s);
    addChoice(counts, u"cards"_s, {}, u"As in the other charts"_s);
    for (const auto& [value, text] : cardCountChoices())
        addChoice(counts, u"cards"_s, value, text);
}

} // namespace

void fillAddMenu(QMenu& menu, CompareView& view)
{
    const auto add = [&](const QString& text, const ChartSettings& panel) {
        addEdit(menu, text, view, [panel](ChartLayout& layout) {
            layout.panels << panel;
        })->setEnabled(view.panels().size() < mostPanels);
    };
    for (const QString& kind : chartKinds.list())
        add(chartTitles(*chartKinds.parse(kind)), {{u"chart"_s, kind}});
    menu.addSeparator();
    add(u"All the charts’ workloads together"_s, {{u"chart"_s, chartKinds(ChartKind::Value)}, {u"mix"_s, u"yes"_s}});
}

void fillLayoutMenu(QMenu& menu, CompareView& view)
{
    for (const PartRef& preset : view.workspace().library().catalog().all(Kind::Preset))
        addEdit(menu, menuText(preset->name()), view, [preset](ChartLayout& layout) { layout = layoutOf(*preset); });
    menu.addSeparator();
    ticked(menu.addAction(u"&Zoom together (Ctrl+wheel, + and −)"_s, &view,
                          [&view](bool isOn) { view.setState({view.state().layout, isOn}); }),
           view.state().linksZoom);
}

void fillPanelMenu(QMenu& menu, CompareView& view, int panel, const QString& key)
{
    const RankingRef ranking = view.rankingOf(panel);
    if (const Contender* entry = ranking ? ranking->find(key) : nullptr)
        addCardActions(menu, view, panel, *entry);
    addSettings(menu, view, panel);
    menu.addSeparator();
    const qsizetype count = view.panels().size();
    addEdit(menu, u"D&uplicate"_s, view, [=](ChartLayout& layout) {
        layout.panels.insert(panel, ChartSettings(layout.panels[panel]));
    })->setEnabled(count < mostPanels);
    addEdit(menu, u"Move &earlier"_s, view, [=](ChartLayout& layout) {
        layout.panels.move(panel, panel - 1);
    })->setEnabled(panel > 0);
    addEdit(menu, u"Move &later"_s, view, [=](ChartLayout& layout) {
        layout.panels.move(panel, panel + 1);
    })->setEnabled(panel + 1 < count);
    addEdit(menu, u"Re&move"_s, view, [=](ChartLayout& layout) { layout.panels.remove(panel); })->setEnabled(count > 1);
    menu.addAction(u"E&xport…"_s, &view, [=, &view] { askForFigure(view, panel); })->setEnabled(bool(ranking));
}

} // namespace rigwright::ui

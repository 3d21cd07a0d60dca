// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/rigmenu.h"

#include "core/plan/accessories.h"
#include "core/rig/edits.h"
#include "ui/document/examples.h"
#include "ui/edit/purchasedialog.h"
#include "ui/edit/rigedits.h"
#include "ui/edit/selfbuiltdialog.h"

#include <QMenu>

namespace rigwright::ui {

void addNewRigActions(QMenu& menu, Workspace& workspace)
{
    menu.addAction(u"&New rig"_s, QKeySequence::New, &workspace,
                   [&workspace] {
                       const Rig& current = workspace.current().rig();
                       workspace.open({.site = current.site, .workload = current.workload});
                   })
        ->setObjectName(u"new"_s);
    menu.addAction(u"&Duplicate this rig"_s, QKeySequence(u"Ctrl+D"_s), &workspace, [&workspace] {
        Rig copy = workspace.current().rig();
        copy.name = copy.name.isEmpty() ? QString() : copy.name + u" (copy)"_s;
        workspace.open(std::move(copy));
    });
}

void addExampleActions(QMenu& menu, Workspace& workspace, const QString& prefix)
{
    for (int count = 0; const QString& title : exampleTitles()) {
        menu.addAction(prefix + title, &workspace, [&workspace, index = count++] {
            workspace.open(exampleRig(index, workspace.library().catalog()));
        });
    }
}

void addRigActions(QMenu& menu, Workspace& workspace, QWidget* window)
{
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& keys, auto work) {
        QAction* action =
            menu.addAction(text, keys, window, [&workspace, window, work] { work(workspace.current(), window); });
        action->setObjectName(name);
        return action;
    };
    add(u"arrangeRig"_s, u"&Arrange for me"_s, QKeySequence(u"Ctrl+R"_s), arrange);
    add(u"completeRig"_s, u"&Complete this rig"_s, QKeySequence(u"Ctrl+K"_s), complete);
    QAction* limit = add(u"powerLimit"_s, u"Power &limit…"_s, QKeySequence(u"Ctrl+L"_s), askAllLimits);
    QAction* nvLink = add(u"nvLink"_s, u"Join pairs with &NVLink"_s, {}, [](RigDocument& document, QWidget*) {
        document.edit(
            withImpliedAccessories(withNvLink(document.rig(), !document.rig().wantsNvLink), document.catalog()),
            u"Change NVLink"_s);
    });
    nvLink->setCheckable(true);
    menu.addSeparator();
    add(u"workload"_s, u"&Workload…"_s, {},
        [&workspace](RigDocument&, QWidget* parent) { askWorkload(workspace, parent); });
    add(u"site"_s, u"&Site…"_s, {}, [&workspace](RigDocument&, QWidget* parent) { askSite(workspace, parent); });
    add(u"cluster"_s, u"Several &machines…"_s, {}, askCluster);
    add(u"purchase"_s, u"&Prices and purchase details…"_s, QKeySequence(u"Ctrl+Shift+P"_s),
        [](RigDocument& document, QWidget* parent) { (new PurchaseDialog(document, {}, parent))->open(); });
    add(u"selfBuilt"_s, u"Compare with a self-built ri&g…"_s, {},
        [&workspace](RigDocument&, QWidget* parent) { (new SelfBuiltDialog(workspace, parent))->open(); });
    add(u"rename"_s, u"&Rename…"_s, Qt::Key_F2, askName);

    const auto refresh = [&workspace, limit, nvLink] {
        limit->setEnabled(std::ranges::any_of(workspace.current().rig().items,
                                              [](const Item& item) { return item.part->as<Card>(); }));
        nvLink->setChecked(workspace.current().rig().wantsNvLink);
    };
    refresh();
    QObject::connect(&workspace, &Workspace::changed, &menu, refresh);
}

} // namespace rigwright::ui

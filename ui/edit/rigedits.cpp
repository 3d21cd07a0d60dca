// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/edit/rigedits.h"

#include "core/advise/complete.h"
#include "core/compare/chartspec.h"
#include "core/layout/assembly.h"
#include "core/plan/mounting.h"
#include "core/rig/edits.h"
#include "ui/common/notice.h"
#include "ui/common/questions.h"
#include "ui/edit/clusterdialog.h"
#include "ui/edit/sitedialog.h"
#include "ui/edit/workloaddialog.h"

#include <QInputDialog>
#include <QPushButton>

namespace rigwright::ui {

void arrange(RigDocument& document, QWidget* parent)
{
    Rig best = arrangedWithMounts(document.rig(), document.catalog(), document.library().prices());
    if (best == document.rig())
        showNotice(parent, u"Everything is in its best place already"_s);
    document.edit(std::move(best), u"Arrange the cards"_s);
}

void complete(RigDocument& document, QWidget* parent)
{
    const auto whole = completed(document.rig(), document.catalog(), document.library().prices());
    if (whole)
        document.edit(*whole, u"Complete the rig"_s);
    else
        showFailure(parent, u"The rig was not changed"_s, whole.error());
}

void askPowerLimit(RigDocument& document, const std::vector<ItemId>& cards, QWidget* parent)
{
    Watts present;
    Watts highest;
    Watts lowest{std::numeric_limits<int>::max()};
    for (const ItemId id : cards) {
        const Item& item = *document.rig().find(id);
        present = std::max(present, powerOf(item));
        highest = std::max(highest, item.part->as<Card>()->watts);
        lowest = std::min({lowest, highest, item.part->chip()->lowestLimit});
    }
    askNumber(parent,
              {.title = u"Power limit"_s,
               .label = u"Watts per card, from %1 up to the default of %2:"_s.arg(format(lowest), format(highest)),
               .value = present.value,
               .least = lowest.value,
               .most = highest.value,
               .step = 10},
              [&document, cards](double limit) {
                  document.change(u"Set the power limit"_s, [&](Rig& rig) {
                      for (const ItemId id : cards)
                          setPowerLimit(*rig.find(id), Watts{limit});
                  });
              });
}

void askAllLimits(RigDocument& document, QWidget* parent)
{
    askPowerLimit(document, document.review().report.cardIds(), parent);
}

void askSite(Workspace& workspace, QWidget* parent)
{
    askForSite(workspace, workspace.current().rig().site, parent, [&workspace](const Site& site) {
        workspace.current().change(u"Change the site"_s, [&](Rig& rig) { rig.site = site; });
    });
}

void askWorkload(Workspace& workspace, QWidget* parent)
{
    RigDocument& document = workspace.current();
    const Review& review = document.review();
    const bool canRun = !review.machine.gpus.empty() || review.estimate;
    auto* dialog = new WorkloadDialog(workspace.library(),
                                      document.rig().workload ? document.rig().workload : workspace.chosenWorkload(),
                                      parent, canRun ? std::optional(review.machine) : std::nullopt);
    if (document.rig().workload) {
        QObject::connect(dialog->buttons()->addButton(u"&No workload"_s, QDialogButtonBox::ResetRole),
                         &QPushButton::clicked, dialog, [dialog, &document] {
                             document.change(u"Remove the workload"_s, [](Rig& rig) { rig.workload.reset(); });
                             dialog->reject();
                         });
    }
    QObject::connect(dialog, &WorkloadDialog::chosen, &workspace,
                     [&workspace](const Workload& workload) { chooseWorkload(workspace, workload); });
    dialog->open();
}

void chooseWorkload(Workspace& workspace, const Workload& workload)
{
    workspace.noteChoice(portable(workload));
    workspace.current().change(u"Change the workload"_s, [&](Rig& rig) { rig.workload = workload; });
}

void askCluster(RigDocument& document, QWidget* parent)
{
    (new ClusterDialog(document, parent))->open();
}

void askName(RigDocument& document, QWidget* parent)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(u"Rename the rig"_s);
    dialog->setLabelText(u"Name:"_s);
    dialog->setTextValue(document.title());
    QObject::connect(dialog, &QInputDialog::textValueSelected, &document, [&document](const QString& name) {
        document.change(u"Rename the rig"_s, [&](Rig& rig) { rig.name = name.simplified(); });
    });
    dialog->open();
}

} // namespace rigwright::ui

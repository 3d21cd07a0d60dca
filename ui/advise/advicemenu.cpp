// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/advise/advicemenu.h"

#include "ui/advise/adviseview.h"
#include "ui/common/questions.h"

#include <QMenu>

namespace rigwright::ui {
namespace {

void askUpgrade(Workspace& workspace, QWidget* window, const std::function<AdviseView&()>& showAdvise)
{
    const QString currency = workspace.library().prices().exchange.currency;
    askNumber(window,
              {.title = u"Best upgrade"_s,
               .label = u"The parts marked as owned cost nothing. If none is marked, the whole rig counts as yours.\n"
                        "The most that you would spend on the upgrade, in %1:"_s.arg(currency),
               .value = 2000,
               .step = 250},
              [=, &workspace](double amount) {
                  showAdvise().planUpgrade(workspace.current().rig(), Money::of(amount, currency));
              });
}

} // namespace

void addAdviceActions(QMenu& menu, Workspace& workspace, QWidget* window,
                      const std::function<AdviseView&()>& showAdvise)
{
    menu.addAction(u"Best &upgrade for…"_s, QKeySequence(u"Ctrl+U"_s), window,
                   [=, &workspace] { askUpgrade(workspace, window, showAdvise); })
        ->setObjectName(u"bestUpgrade"_s);
}

} // namespace rigwright::ui

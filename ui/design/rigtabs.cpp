// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/rigtabs.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/edit/rigedits.h"

namespace rigwright::ui {

RigTabs::RigTabs(Workspace& workspace) : m_workspace(workspace)
{
    setAccessibleName(u"Open rigs"_s);
    setDrawBase(false);
    setExpanding(false);
    setTabsClosable(true);
    setElideMode(Qt::ElideRight);
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { m_workspace.setCurrent(*m_workspace.documents()[index]); });
    connect(this, &QTabBar::tabCloseRequested, this,
            [this](int index) { emit closeWanted(*m_workspace.documents()[index]); });
    connect(this, &QTabBar::tabBarDoubleClicked, this, [this](int index) {
        if (index >= 0)
            askName(*m_workspace.documents()[index], this);
    });
    workspace.follow(this, [this] { refresh(); });
}

QSize RigTabs::minimumTabSizeHint(int index) const
{
    // Scrolling beats names that are cut too short to tell apart.
    return tabSizeHint(index).boundedTo({fontMetrics().averageCharWidth() * 17, QWIDGETSIZE_MAX});
}

void RigTabs::refresh()
{
    const QSignalBlocker quiet(this);
    const auto& documents = m_workspace.documents();
    while (count() > documents.size())
        removeTab(count() - 1);
    for (int i = 0; i < documents.size(); ++i) {
        const QString title = documents[i]->title();
        const QString text = (documents[i]->isModified() ? u"• "_s : QString()) + menuText(title);
        if (i == count())
            addTab(text);
        else if (text != tabText(i))
            setTabText(i, text);
        setTabToolTip(i, toolTipOf(title + (documents[i]->isModified() ? u" (not saved)"_s : QString())));
        tabButton(i, RightSide)->setAccessibleName(u"Close "_s + title);
    }
    setCurrentIndex(int(documents.indexOf(&m_workspace.current())));
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/mainwindow.h"

#include "core/base/sentence.h"
#include "ui/advise/advicemenu.h"
#include "ui/advise/adviseview.h"
#include "ui/common/pill.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/compare/compareview.h"
#include "ui/cost/costview.h"
#include "ui/design/designview.h"
#include "ui/design/startbar.h"
#include "ui/edit/rigedits.h"
#include "ui/edit/sitedialog.h"
#include "ui/edit/workloaddialog.h"
#include "ui/files/fileactions.h"
#include "ui/helpmenu.h"
#include "ui/partsmenu.h"
#include "ui/rigmenu.h"
#include "ui/run/runview.h"

#include <QActionGroup>
#include <QButtonGroup>
#include <QCloseEvent>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QSettings>
#include <QStackedWidget>

namespace rigwright::ui {
namespace {

void addSchemes(QMenu& menu)
{
    auto* group = new QActionGroup(&menu);
    for (const Scheme scheme : {Scheme::System, Scheme::Light, Scheme::Dark}) {
        QAction* action = menu.addAction(capitalised(schemes(scheme)), &menu, [scheme] {
            applyScheme(scheme);
            QSettings().setValue("scheme", schemes(scheme));
        });
        group->addAction(ticked(action, QSettings().value("scheme", schemes(Scheme::System)) == schemes(scheme)));
    }
}

} // namespace

QStringList MainWindow::viewNames()
{
    return {u"design"_s, u"run"_s, u"compare"_s, u"advise"_s, u"cost"_s};
}

QWidget* MainWindow::makeView(const QString& name)
{
    if (name == u"run")
        return new RunView(m_workspace);
    if (name == u"compare") {
        auto* view = new CompareView(m_workspace);
        connect(view, &CompareView::designWanted, this, [this] { showView(viewNames().first()); });
        return view;
    }
    if (name == u"cost")
        return new CostView(m_workspace);
    if (name == u"advise")
        return new AdviseView(m_workspace);
    auto* design = new DesignView(m_workspace);
    connect(design, &DesignView::newRigWanted, this, [this](QPoint position) { m_newRigMenu->popup(position); });
    const auto* start = design->findChild<StartBar*>();
    connect(start, &StartBar::scanWanted, m_files, &FileActions::scan);
    connect(start, &StartBar::pasteWanted, m_files, &FileActions::paste);
    connect(start, &StartBar::adviceWanted, this, [this] { showView(u"advise"_s); });
    connect(design, &DesignView::closeWanted, m_files, &FileActions::close);

    return design;
}

MainWindow::MainWindow(Workspace& workspace)
    : m_workspace(workspace),
      m_files(new FileActions(workspace, this)),
      m_stack(new QStackedWidget),
      m_tabs(new QButtonGroup(this)),
      m_newRigMenu(new QMenu(this)),
      m_workload(new Pill({}, Pill::Look::Field)),
      m_site(new Pill({}, Pill::Look::Field))
{
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addWidget(divider(Qt::Horizontal));
    layout->addWidget(m_stack, 1);
    makeMenus();
    resize(1440, 900);

    connect(&workspace, &Workspace::changed, this, &MainWindow::refresh);
    connect(&workspace, &Workspace::opened, this, [this] { showView(viewNames().first()); });
    refresh();
}

QWidget* MainWindow::makeBar()
{
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(8, 0, 12, 0);
    for (const QString& name : viewNames()) {
        auto* tab = new Pill(capitalised(name), Pill::Look::Tab);
        tab->setObjectName(name + u"Tab"_s);
        m_tabs->addButton(tab);
        connect(tab, &Pill::clicked, this, [=, this] { showView(name); });
        layout->addWidget(tab);
    }
    layout->addStretch();
    auto* rigBar = new QWidget;
    rigBar->setObjectName(u"rigBar"_s);
    layout->addWidget(rigBar);
    layout = new QHBoxLayout(rigBar);
    layout->setContentsMargins({});
    const auto addField = [&](const QString& label, Pill* field, auto ask) {
        field->setObjectName(label.toLower() + u"Field"_s);

        connect(field, &Pill::clicked, this, [this, ask] { ask(m_workspace, this); });
        layout->addWidget(labelFor(field, label));
        layout->addWidget(field);
        layout->addSpacing(12);
    };
    addField(u"Workload"_s, m_workload, askWorkload);
    addField(u"Site"_s, m_site, askSite);
    auto* exportButton = new Pill(u"Export parts list"_s, Pill::Look::Solid);
    exportButton->setObjectName(u"exportButton"_s);
    connect(exportButton, &Pill::clicked, m_files, &FileActions::exportList);
    layout->addWidget(exportButton);
    return bar;
}

void MainWindow::makeMenus()
{
    QMenu* file = menuBar()->addMenu(u"&File"_s);
    addNewRigActions(*file, m_workspace);
    m_files->addOpenActions(*file);
    m_newRigMenu->addActions(file->actions());
    connect(m_newRigMenu, &QMenu::aboutToShow, file, &QMenu::aboutToShow);
    m_newRigMenu->addSeparator();
    addExampleActions(*m_newRigMenu, m_workspace, u"Example: "_s);
    addExampleActions(*file->addMenu(u"Open an e&xample"_s), m_workspace);
    m_files->addOtherActions(*file);
    file->addAction(u"&Quit"_s, QKeySequence(u"Ctrl+Q"_s), this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(u"&Edit"_s);
    edit->addAction(m_workspace.undoGroup().createUndoAction(this));
    edit->actions().last()->setShortcut(QKeySequence::Undo);
    edit->addAction(m_workspace.undoGroup().createRedoAction(this));
    edit->actions().last()->setShortcuts({QKeySequence(u"Ctrl+Shift+Z"_s), QKeySequence(u"Ctrl+Y"_s)});
    edit->addSeparator();
    edit->addAction(u"&Find a part"_s, QKeySequence::Find, this, [this] {
        if (auto* compare = findChild<CompareView*>(); compare && compare->isVisible()) {
            compare->focusSearch();
            return;
        }
        showView(viewNames().first());
        findChild<DesignView*>()->focusSearch();
    });
    edit->addAction(u"&Go to the drawing"_s, QKeySequence(u"Ctrl+G"_s), this, [this] {
        showView(viewNames().first());
        findChild<DesignView*>()->focusDrawing();
    });

    QMenu* view = menuBar()->addMenu(u"&View"_s);
    for (const QString& name : viewNames())
        view->addAction(capitalised(name), QKeySequence(u"Ctrl+%1"_s.arg(view->actions().size() + 1)), this,
                        [=, this] { showView(name); });
    view->addSeparator();
    view->addAction(u"&Next rig"_s, QKeySequence::NextChild, this, [this] {
        const auto& documents = m_workspace.documents();
        m_workspace.setCurrent(*documents[(documents.indexOf(&m_workspace.current()) + 1) % documents.size()]);
    });
    addSchemes(*view->addMenu(u"C&olours"_s));

    QMenu* rig = menuBar()->addMenu(u"&Rig"_s);
    addRigActions(*rig, m_workspace, this);
    rig->addSeparator();
    rig->addAction(u"Compare the &open rigs"_s, QKeySequence(u"Ctrl+B"_s), this, [this] {
        showView(u"compare"_s);
        findChild<CompareView*>()->showRigs();
    });
    addAdviceActions(*rig, m_workspace, this, [this]() -> AdviseView& {
        showView(u"advise"_s);
        return *findChild<AdviseView*>();
    });
    addPartsActions(*menuBar()->addMenu(u"&Parts"_s), m_workspace, this);

    addHelpActions(*menuBar()->addMenu(u"&Help"_s), this);
}

void MainWindow::showView(const QString& name)
{
    if (!m_views.contains(name))
        m_stack->addWidget(m_views[name] = makeView(name));
    m_stack->setCurrentWidget(m_views[name]);
    findChild<QWidget*>(u"rigBar"_s)->setVisible(name != u"advise"); // That view has a workload and a site of its own.
    m_tabs->buttons()[viewNames().indexOf(name)]->setChecked(true);
}

void MainWindow::refresh()
{
    const RigDocument& document = m_workspace.current();
    // Doubling keeps a name from being taken for the placeholder of the "modified" mark.
    setWindowTitle(document.title().replace(u"[*]"_s, u"[*][*]"_s) + u"[*] – Rigwright"_s);
    setWindowModified(document.isModified());
    m_workload->setLabel(document.rig().workload ? describe(*document.rig().workload) : u"None chosen"_s);
    m_site->setLabel(describe(document.rig().site, m_workspace.library().prices().exchange));
}

bool MainWindow::restoreLastGeometry()
{
    return restoreGeometry(QSettings().value("geometry").toByteArray());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("geometry", saveGeometry());
    const auto documents = m_workspace.documents();
    event->setAccepted(
        std::ranges::all_of(documents, [this](RigDocument* document) { return m_files->mayClose(*document); }));
}

} // namespace rigwright::ui

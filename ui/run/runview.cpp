// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/run/runview.h"

#include "core/runs/runtext.h"
#include "ui/charts/chartpanel.h"
#include "ui/common/elidedlabel.h"
#include "ui/common/notice.h"
#include "ui/common/pill.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/run/reachlist.h"
#include "ui/run/runbar.h"
#include "ui/run/runpanel.h"
#include "ui/run/runtable.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace rigwright::ui {

RunView::RunView(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_table(new RunTable),
      m_bar(new RunBar(m_table)),
      m_nothing(faintLabel()),
      m_reach(new ReachList),
      m_chart(new ChartPanel),
      m_details(new RunPanel(workspace)),
      m_remarks(new ElidedLabel(scaledFont(0.88), QPalette::PlaceholderText)),
      m_search([this](Step step) { std::visit([this](auto& each) { present(std::move(each)); }, step); })
{
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    m_chart->setObjectName(u"abilityChart"_s);
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_chart->hide();
    auto* left = new QVBoxLayout;
    left->setSpacing(8);
    left->addWidget(makeList(), 62);
    left->addWidget(m_chart, 38);
    auto* right = new RoundedPanel;
    right->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    (new QVBoxLayout(right))->addWidget(m_details);
    right->layout()->setContentsMargins({});
    auto* columns = new QHBoxLayout;
    columns->setSpacing(8);
    columns->addLayout(left, 66);
    columns->addWidget(right, 34);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 5);
    layout->addWidget(m_bar);
    layout->addLayout(columns, 1);
    layout->addWidget(m_remarks);

    connect(m_bar, &RunBar::wishChanged, this, &RunView::refresh);
    connect(&m_bar->search(), &QLineEdit::textChanged, m_table, &RunTable::setFilter);
    connect(&m_bar->chartToggle(), &Pill::clicked, this, [this] { m_hasChosenChart = true; });
    connect(&m_bar->chartToggle(), &Pill::toggled, this, &RunView::showChart);
    connect(m_table, &RunTable::selectedChanged, this, &RunView::showSelected);
    connect(m_reach, &ReachList::chosen, this, &RunView::upgrade);
    connect(m_chart, &ChartPanel::selectionChanged, this, [this](const QString& model) {
        if (model.isEmpty())
            return;
        m_bar->search().clear();
        m_table->select(model);
    });
    workspace.follow(this, [this] { refresh(); });
}

QWidget* RunView::makeList()
{
    m_nothing->setObjectName(u"nothingRuns"_s);
    m_nothing->setWordWrap(true);
    m_nothing->setAlignment(Qt::AlignCenter);
    m_nothing->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(m_table->viewport()))->addWidget(m_nothing);
    auto* panel = new RoundedPanel;
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(0);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_reach);
    return panel;
}

void RunView::refresh()
{
    const RigDocument& document = m_workspace.current();
    m_bar->setRigName(document.title());
    m_isSettled = false;
    m_search.startInSteps([rig = document.rig(), assessment = Assessment(document.review()),
                           catalog = document.catalog(), prices = document.library().prices(),
                           wish = m_bar->wish()](const std::stop_token& stop, const auto& tell) {
        const RunList list = runListOf(assessment, catalog, wish);
        tell(list);
        tell(nearMisses({rig, assessment, catalog, prices}, list.wish, list.missed, stop));
    });
}

void RunView::present(RunList list)
{
    m_list = std::move(list);
    m_table->setList(m_list);
    if (!m_wanted.isEmpty())
        m_table->select(std::exchange(m_wanted, {}));
    m_remarks->setText((m_list.remarks + QStringList{scoreCredit(m_list)}).join(u' '));
    showChart();
    showSelected();
}

void RunView::present(std::vector<NearMiss> misses)
{
    m_misses = std::move(misses);
    m_reach->setMisses(m_misses);
    m_isSettled = true;
}

void RunView::showSelected()
{
    const QString name = m_table->selected();
    const auto run = std::ranges::find(m_list.runs, name, [](const ModelRun& each) { return each.model().name(); });
    m_details->setRun(run == m_list.runs.end() ? nullptr : &*run, m_list.machine);
    m_chart->setSelected(name);
    m_nothing->setVisible(name.isEmpty());
    m_nothing->setText(m_list.runs.empty() ? u"No model runs this way on this rig. "_s + m_list.remarks.join(u' ')
                                           : u"None of the models that run has that name."_s);
}

void RunView::showChart()
{
    m_chart->setVisible(m_bar->chartToggle().isChecked() && m_list.wish.use != Use::Images);
    if (m_chart->isHidden())
        return;
    const LineFigure figure = abilityFigure(m_list);
    m_chart->setContent(
        {{u"Ability against speed on this rig"_s,
          u"Models without a public score, or that lose quality here, are not drawn"_s, scoreCredit(m_list)},
         figure,
         [figure] { return tableOf(figure); }});
    m_chart->setSelected(m_table->selected());
}

void RunView::upgrade(int index)
{
    // An upgrade is a whole rig, so one for the rig of a moment ago would undo the edit since.
    if (!m_isSettled || index >= std::ssize(m_misses))
        return;
    const NearMiss& miss = m_misses[index];
    m_wanted = miss.run.model().name();
    m_bar->search().clear();
    showNotice(this, u"%1. Ctrl+Z takes it back."_s.arg(miss.upgrade.whole.title));
    m_workspace.current().edit(miss.upgrade.whole.rig, miss.upgrade.whole.title);
}

void RunView::resizeEvent(QResizeEvent*)
{
    constexpr int roomy = 700;
    if (!m_hasChosenChart)
        m_bar->chartToggle().setChecked(height() >= roomy);
    m_reach->setRowsInSight(height() >= roomy ? 3 : 2);
}

} // namespace rigwright::ui

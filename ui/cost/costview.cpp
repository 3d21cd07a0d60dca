// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/cost/costview.h"

#include "core/compare/chartlayout.h"
#include "core/cost/ownorrentfigures.h"
#include "core/cost/ownorrenttext.h"
#include "ui/charts/chartpanel.h"
#include "ui/common/elidedlabel.h"
#include "ui/common/glossary.h"
#include "ui/common/theme.h"
#include "ui/common/tile.h"
#include "ui/common/widgets.h"
#include "ui/cost/costbar.h"
#include "ui/cost/othercosts.h"
#include "ui/parts/priceeditor.h"

#include <QGridLayout>
#include <QMenu>
#include <QScrollArea>

namespace rigwright::ui {
namespace {

ChartPanel* makePanel(const QString& name, int leastHeight)
{
    auto* panel = new ChartPanel;
    panel->setObjectName(name);
    panel->setMinimumSize(300, leastHeight);
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return panel;
}

} // namespace

CostView::CostView(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_bar(new CostBar(workspace)),
      m_headline(plainLabel()),
      m_remarks(faintLabel()),
      m_work(makePanel(u"work"_s, 300)),
      m_cumulative(makePanel(u"cumulative"_s, 300)),
      m_breakEven(makePanel(u"breakEven"_s, 300)),
      m_offers(makePanel(u"offers"_s, 200)),
      m_credits(new ElidedLabel(scaledFont(0.88), QPalette::PlaceholderText))
{
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    QScrollArea* page = scrolled(new QWidget, QPalette::AlternateBase);
    auto* charts = new QHBoxLayout;
    charts->addWidget(m_work, 6);
    charts->addWidget(m_cumulative, 7);
    charts->addWidget(m_breakEven, 6);
    auto* column = new QVBoxLayout(page->widget());
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(makeSummary(), 0, Qt::AlignTop);
    column->addLayout(charts, 3);
    column->addWidget(m_offers, 2);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 5);
    layout->addWidget(m_bar);
    layout->addWidget(page, 1);
    layout->addWidget(m_credits);

    workspace.follow(this, [this] { refresh(); });
    connect(m_bar, &CostBar::changed, this, &CostView::refresh);
    // Queued, since the table that tells of the click is replaced.
    connect(
        m_offers, &ChartPanel::selectionChanged, this,
        [this](const QString& offer) {
            m_chosen = offer;
            refresh();
        },
        Qt::QueuedConnection);
    connect(m_offers, &ChartPanel::activated, this, &CostView::askPriceOf);
    connect(m_offers, &ChartPanel::menuOpening, this, [this](QMenu& menu, const QString& offer) {
        menu.addAction(u"Set my &price for this offer…\tEnter"_s, this, [=, this] { askPriceOf(offer); })
            ->setEnabled(!offer.isEmpty());
    });
}

QWidget* CostView::makeSummary()
{
    auto* summary = new RoundedPanel;
    auto* grid = new QGridLayout(summary);
    grid->setContentsMargins(14, 10, 14, 10);
    grid->setVerticalSpacing(1);
    m_headline->setObjectName(u"costHeadline"_s);
    m_headline->setFont(scaledFont(1.25, QFont::DemiBold));
    m_remarks->setObjectName(u"costRemarks"_s);
    m_remarks->setFont(scaledFont(0.92));
    for (int row = 0; QLabel * label : {m_headline, m_remarks}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid->addWidget(label, row++, 0, 1, int(m_tiles.size()));
    }
    grid->setRowMinimumHeight(2, 7);
    for (int column = 0; Tile * &tile : m_tiles) {
        grid->addWidget(tile = new Tile(1.35), 3, column);
        grid->setColumnStretch(column++, 1);
    }
    return summary;
}

void CostView::refresh()
{
    if (std::exchange(m_shown, &m_workspace.current()) != &m_workspace.current())
        m_offers->setSelected(m_chosen = QString());
    const Rig& rig = m_workspace.current().rig();
    const Library& library = m_workspace.library();
    const Workload workload = rig.workload ? *rig.workload : heavyWorkload(library.catalog());
    m_bar->refresh(workload);
    const auto costs =
        ownOrRent(rig, workload, m_bar->holding(), library.catalog(), library.prices(), ownApiPrice(*workload.model));
    const auto figures = costs ? keyFiguresOf(*costs) : KeyFigures{};
    for (std::size_t i = 0; i < m_tiles.size(); ++i)
        m_tiles[i]->setTexts(figures[i].name, figures[i].value, figures[i].detail);
    // A rig that does not do the work has nothing to be compared with.
    for (ChartPanel* panel : {m_work, m_breakEven, m_offers})
        panel->setVisible(costs && costs->speed());
    m_cumulative->setVisible(costs.has_value());
    if (!costs) {
        m_headline->setText(costs.error());
        m_remarks->setText(
            u"Set a rate with the currency button above, or price the electricity in the parts’ currency under Site."_s);
        m_credits->setText({});
        return;
    }

    QStringList remarks = remarksOn(*costs);
    if (!rig.workload && rig.first(Kind::Card))
        remarks.prepend(u"▲ The rig has no workload, so %1 is priced instead."_s.arg(titleOf(workload)));
    const QString credits = creditsOf(*costs, rig.site, library.catalog());
    m_headline->setText(headlineOf(*costs));
    m_headline->setToolTip(toolTipOf(termsIn(m_headline->text())));
    m_remarks->setText(remarks.join(u' '));
    m_credits->setText(
        (costs->speed() ? u"Click an offer to chart it; double-click it to set your own price. "_s : QString()) +
        credits);
    const auto show = [&](ChartPanel* panel, Exhibit exhibit) {
        exhibit.caption.footnote += u'\n' + credits;
        panel->setContent(std::move(exhibit));
    };
    show(m_work, workChart(*costs, m_chosen, m_bar->millions()));
    show(m_cumulative, spendingChart(*costs, m_chosen));
    show(m_breakEven, breakEvenChart(*costs, m_chosen));
    show(m_offers, offersTable(*costs, m_bar->millions()));
}

void CostView::askPriceOf(const QString& offer)
{
    if (const PartRef part = m_workspace.library().catalog().find(Kind::Rental, offer))
        askPrice(m_workspace.library(), part, this);
    else
        m_bar->askOtherCosts();
}

} // namespace rigwright::ui

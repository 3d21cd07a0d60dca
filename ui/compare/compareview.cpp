// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/compare/compareview.h"

#include "core/compare/rankingtext.h"
#include "core/formats/values/amount.h"
#include "ui/charts/chart.h"
#include "ui/charts/chartpanel.h"
#include "ui/common/elidedlabel.h"
#include "ui/common/notice.h"
#include "ui/common/pill.h"
#include "ui/common/questions.h"
#include "ui/common/widgets.h"
#include "ui/compare/comparebar.h"
#include "ui/compare/comparemenus.h"
#include "ui/compare/figuredialog.h"
#include "ui/compare/panelgrid.h"
#include "ui/parts/priceeditor.h"

#include <QBoxLayout>
#include <QMenu>

namespace rigwright::ui {
namespace {

Pill* actionButton(const QString& name, const QString& text)
{
    auto* button = new Pill(text, Pill::Look::Outline);
    button->setObjectName(name);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return button;
}

Pill* menuButton(const QString& name, const QString& text, CompareView& view, void (*fill)(QMenu&, CompareView&))
{
    Pill* button = actionButton(name, text)->withArrow();
    QObject::connect(button, &Pill::clicked, &view, [button, fill, &view] {
        popUpMenu(&view, below(*button), [&](QMenu& menu) { fill(menu, view); });
    });
    return button;
}

bool asksForPrice(const Contender& entry)
{
    return entry.part && entry.standing == Standing::NoPrice;
}

} // namespace

CompareView::CompareView(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_state(SavedLayout::load(workspace.library().catalog())),
      m_job(workspace.library(), [this](RankingJob::Rankings rankings) { take(std::move(rankings)); }),
      m_bar(new CompareBar(workspace.library())),
      m_grid(new PanelGrid),
      m_footnote(new ElidedLabel(scaledFont(0.88), QPalette::PlaceholderText)),
      m_refresh(workspace.follow(this, [this] { refresh(); }))
{
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    auto* top = new QHBoxLayout;
    top->setSpacing(6);
    top->addWidget(m_bar, 1);
    top->addWidget(menuButton(u"addChart"_s, u"Add chart"_s, *this, fillAddMenu), 0, Qt::AlignTop);
    top->addWidget(menuButton(u"layoutMenu"_s, u"Layout"_s, *this, fillLayoutMenu), 0, Qt::AlignTop);
    Pill* exportButton = actionButton(u"exportFigure"_s, u"Export figure…"_s);
    top->addWidget(exportButton, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 5);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addSpacing(9);
    layout->addWidget(m_grid, 1);
    layout->addSpacing(5);
    layout->addWidget(m_footnote);

    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(500);
    connect(&m_saveTimer, &QTimer::timeout, this, [this] { m_state.save(); });
    connect(m_bar, &CompareBar::changed, this,
            [this](const ChartSettings& shared) { changeLayout([&](ChartLayout& next) { next.shared = shared; }); });
    m_patience.setSingleShot(true);
    m_patience.setInterval(120);
    connect(&m_patience, &QTimer::timeout, this, [this] { m_footnote->setText(u"Finding a host for every card…"_s); });
    connect(m_bar, &CompareBar::searched, this, [this](const QString& text) {
        m_showing.search = text;
        for (int panel = 0; panel < panels().size(); ++panel)
            present(panel);
    });
    connect(m_bar, &CompareBar::priceEditWanted, this, &CompareView::editPrices);
    connect(exportButton, &Pill::clicked, this, [this] { askForFigure(*this, {}); });
    connect(m_grid, &PanelGrid::added, this, &CompareView::link);
    connect(m_grid, &PanelGrid::moveWanted, this,
            [this](int from, int to) { changeLayout([&](ChartLayout& next) { next.panels.move(from, to); }); });

    addAction(u"Set the selected card’s price"_s, Qt::Key_P, this, [this] {
        askPriceOf(m_showing.selected);
    })->setShortcutContext(Qt::WidgetWithChildrenShortcut);
}

CompareView::~CompareView()
{
    if (m_saveTimer.isActive())
        m_state.save();
}

const QList<ChartPanel*>& CompareView::panels() const
{
    return m_grid->panels();
}

void CompareView::setState(SavedLayout state)
{
    m_state = std::move(state);
    m_saveTimer.start();
    m_refresh->request();
}

void CompareView::changeLayout(const std::function<void(ChartLayout&)>& change)
{
    SavedLayout next = m_state;
    change(next.layout);
    setState(std::move(next));
}

void CompareView::link(ChartPanel& panel, int index)
{
    panel.setSelected(m_showing.selected);
    panel.leaveOutExports();
    panel.setFailure(u"Chart %1"_s.arg(index + 1), u"Ranking the cards…"_s);
    connect(&panel, &ChartPanel::hoverChanged, this, [this](const QString& key) {
        for (ChartPanel* each : panels())
            each->setHovered(key);
    });
    connect(&panel, &ChartPanel::zoomChanged, this, [this, &panel](Range zoom) {
        for (const ChartPanel* each : panels()) {
            if (m_state.linksZoom && each->chart() && each->chart()->metaObject() == panel.chart()->metaObject())
                each->chart()->setZoom(zoom);
        }
    });
    connect(&panel, &ChartPanel::selectionChanged, this, &CompareView::select);
    connect(&panel, &ChartPanel::activated, this, [this, index](const QString& key) { activate(index, key); });
    connect(&panel, &ChartPanel::tableToggled, this, [this, index](bool isOn) {
        changeLayout([&](ChartLayout& layout) { layout.panels[index][u"table"_s] = isOn ? u"yes"_s : QString(); });
    });
    connect(&panel, &ChartPanel::edited, this, &CompareView::setPrice);
    connect(&panel, &ChartPanel::menuOpening, this,
            [this, index](QMenu& menu, const QString& key) { fillPanelMenu(menu, *this, index, key); });
}

void CompareView::refresh()
{
    // The current rig comes first, so that it is in sight however many there are.
    m_documents = {&m_workspace.current()};
    std::ranges::remove_copy(m_workspace.documents(), std::back_inserter(m_documents), &m_workspace.current());
    std::vector<Rig> rigs;
    for (const RigDocument* document : std::as_const(m_documents))
        rigs.emplace_back(document->rig()).name = document->title();

    const Catalog& catalog = m_workspace.library().catalog();
    auto specs = specsOf(m_state.layout, catalog, rigs.front().workload.value_or(usualWorkload(catalog)));
    m_rankings.resize(specs.size(), failure({}));
    m_bar->setSettings(m_state.layout.shared);
    m_grid->setCount(std::ssize(specs));
    m_job.start(std::move(specs), std::move(rigs));
    m_patience.start();
}

void CompareView::take(RankingJob::Rankings rankings)
{
    m_patience.stop();
    m_rankings = std::move(rankings);
    QStringList remarks{u"Double-click a row to design its rig; right-click it to pin, hide or price it."_s};
    for (int panel = 0; panel < panels().size(); ++panel) {
        present(panel);
        remarks << panels()[panel]->caption().footnote.split(u'\n', Qt::SkipEmptyParts);
    }
    remarks.removeDuplicates();
    m_footnote->setText(remarks.join(u' '));
}

void CompareView::present(int panel)
{
    ChartPanel& widget = *panels()[panel];
    const RankingRef ranking = rankingOf(panel);
    if (!ranking) {
        if (!isBusy())
            widget.setFailure(u"This chart cannot be drawn"_s, m_rankings[panel].error());
        return;
    }
    const Library& library = m_workspace.library();
    Exhibit exhibit = exhibitOf(ranking, m_showing, library.catalog(), library.prices());
    exhibit.toolTip = [ranking](const QString& key) {
        const Contender* entry = ranking->find(key);
        return !entry ? QString()
                      : describe(*entry, *ranking) + (asksForPrice(*entry) ? u"\nDouble-click to set your price"_s
                                                                           : u"\nDouble-click to design this rig"_s);
    };
    widget.setContent(std::move(exhibit));
    widget.setShowsTable(!m_state.layout.panels[panel].value(u"table"_s).isEmpty());
}

void CompareView::select(const QString& key)
{
    if (std::exchange(m_showing.selected, key) == key)
        return;
    for (int panel = 0; panel < panels().size(); ++panel) {
        panels()[panel]->setSelected(key);
        if (const RankingRef ranking = rankingOf(panel); ranking && followsSelection(ranking->spec.kind))
            present(panel);
    }
}

void CompareView::activate(int panel, const QString& key)
{
    const RankingRef ranking = rankingOf(panel);
    const Contender* entry = ranking ? ranking->find(key) : nullptr;
    if (entry && asksForPrice(*entry))
        askPriceOf(key);
    else
        openInDesign(panel, key);
}

void CompareView::focusSearch()
{
    m_bar->focusSearch();
}

void CompareView::editPrices()
{
    for (int panel = 0; panel < panels().size(); ++panel) {
        if (const RankingRef ranking = rankingOf(panel); ranking && !followsSelection(ranking->spec.kind)) {
            changeLayout([&](ChartLayout& layout) { layout.panels[panel][u"table"_s] = u"yes"_s; });
            m_grid->enlarge(panel);
            panels()[panel]->editTable();
            return;
        }
    }
    showNotice(this, u"Add a chart that ranks cards first: its table has the prices."_s);
}

void CompareView::showRigs()
{
    const ChartSettings rigs{{u"chart"_s, chartKinds(ChartKind::Rigs)}};
    const auto& panels = m_state.layout.panels;
    const auto index =
        std::ranges::find(panels, rigs.first(), [](const ChartSettings& panel) { return panel.value(u"chart"_s); }) -
        panels.begin();
    if (index == mostPanels) {
        showFailure(this, u"There is no room for another chart"_s, u"Remove one first."_s);
        return;
    }
    if (index == panels.size())
        changeLayout([&](ChartLayout& layout) { layout.panels << rigs; });
    m_grid->enlarge(int(index));
}

void CompareView::openInDesign(int panel, const QString& key)
{
    const RankingRef ranking = rankingOf(panel);
    const Contender* entry = ranking ? ranking->find(key) : nullptr;
    if (!entry)
        return;
    if (entry->openedAs) {
        if (RigDocument* document = m_documents.value(*entry->openedAs)) {
            m_workspace.setCurrent(*document);
            emit designWanted();
        }
    } else if (auto rig = m_job.rigOf(*ranking, *entry)) {
        m_workspace.open(std::move(*rig));
    } else {
        showFailure(this, u"There is no such rig"_s,
                    entry->obstacle.isEmpty()
                        ? u"No host of the catalog passes the rules with %1."_s.arg(entry->label())
                        : entry->obstacle);
    }
}

PartRef CompareView::partOf(const QString& key) const
{
    for (const Result<RankingRef>& ranking : m_rankings) {
        if (const Contender* entry = ranking ? (*ranking)->find(key) : nullptr)
            return entry->part;
    }
    return nullptr;
}

void CompareView::askPriceOf(const QString& key)
{
    if (const PartRef part = partOf(key))
        askPrice(m_workspace.library(), part, this);
}

void CompareView::setPrice(const QString& key, const QString& text)
{
    const PartRef part = partOf(key);
    if (!part)
        return;
    Library& library = m_workspace.library();
    const auto price = readOwnPrice(text, library.prices().exchange.currency);
    if (!price) {
        showNotice(this, u"“%1” is not a price, so the %2 keeps its own."_s.arg(text, part->name()));
        return;
    }
    if (const auto stored = library.apply({.prices = {{part->name(), *price}}}); !stored)
        showFailure(this, u"The price was not saved"_s, stored.error());
}

} // namespace rigwright::ui

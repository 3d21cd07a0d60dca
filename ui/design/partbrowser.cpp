// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/partbrowser.h"

#include "core/names/search.h"
#include "core/plan/placing.h"
#include "core/plan/prospects.h"
#include "ui/common/flowlayout.h"
#include "ui/common/pill.h"
#include "ui/common/widgets.h"
#include "ui/design/partorder.h"
#include "ui/parts/partdetails.h"
#include "ui/parts/searchfield.h"

#include <QButtonGroup>
#include <QMenu>
#include <QVBoxLayout>

namespace rigwright::ui {
namespace {

constexpr std::size_t mostResults = 600;
constexpr Gigabytes largeMemory{24};

struct Shelf {
    QString label;
    std::vector<Kind> kinds;
};

const std::vector<Shelf>& shelves()
{
    static const std::vector<Shelf> all{{u"GPU"_s, {Kind::Card}},
                                        {u"Board"_s, {Kind::Board}},
                                        {u"CPU"_s, {Kind::Cpu}},
                                        {u"PSU"_s, {Kind::Supply}},
                                        {u"Case"_s, {Kind::Case}},
                                        {u"Memory"_s, {Kind::Memory}},
                                        {u"Storage"_s, {Kind::Storage}},
                                        {u"Machine"_s, {Kind::Machine}},
                                        {u"More"_s, {Kind::Cooler, Kind::Riser, Kind::Network, Kind::Accessory}}};
    return all;
}

} // namespace

PartBrowser::PartBrowser(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_model(new PartListModel(workspace.library(), this)),
      m_list(new PartListView(m_model, 3)),
      m_search(new SearchField(m_list, u"Find a part"_s)),
      m_sort(new Pill({}, Pill::Look::Field)),
      m_nothing(faintLabel()),
      m_kinds(new QButtonGroup(this))
{
    m_search->setObjectName(u"partSearch"_s);
    m_search->setToolTip(u"Searches the parts by name or part number (Ctrl+F)"_s);
    m_list->setObjectName(u"partList"_s);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setDragEnabled(true);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_sort->setObjectName(u"partOrder"_s);
    m_sort->setToolTip(u"The order of the parts"_s);
    m_nothing->setWordWrap(true);

    auto* searchRow = new QHBoxLayout;
    searchRow->addWidget(m_search, 1);
    searchRow->addWidget(m_sort);
    auto* controls = new QVBoxLayout;
    controls->setContentsMargins(10, 10, 8, 8);
    controls->setSpacing(6);
    controls->addLayout(searchRow);
    controls->addLayout(makeKinds());
    controls->addLayout(makeFilters());
    controls->addWidget(m_nothing);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(controls);
    layout->addWidget(divider(Qt::Horizontal));
    layout->addWidget(m_list, 1);

    m_afterEdits.setSingleShot(true);
    m_afterEdits.setInterval(120);
    connect(&m_afterEdits, &QTimer::timeout, this, &PartBrowser::judgeAnew);
    workspace.follow(this, [this] { m_afterEdits.start(); });
    connect(&workspace.library(), &Library::changed, this, &PartBrowser::search);
    connect(m_search, &SearchField::entered, m_model, &PartListModel::prepareForSearch);
    connect(m_search, &QLineEdit::textChanged, this, &PartBrowser::search);
    connect(m_sort, &Pill::clicked, this, &PartBrowser::offerOrders);
    connect(m_kinds, &QButtonGroup::idClicked, this, &PartBrowser::search);
    connect(m_list, &PartListView::chosen, this, &PartBrowser::add);
    connect(m_list, &QWidget::customContextMenuRequested, this, &PartBrowser::openMenu);
    judgeAnew();
    search();
}

void PartBrowser::focusSearch()
{
    m_search->setFocus(Qt::ShortcutFocusReason);
    m_search->selectAll();
}

QLayout* PartBrowser::makeKinds()
{
    auto* layout = new FlowLayout;
    for (const Shelf& shelf : shelves()) {
        auto* pill = new Pill(shelf.label, Pill::Look::Toggle);
        pill->setObjectName(u"kind"_s + shelf.label);
        m_kinds->addButton(pill, layout->count());
        layout->addWidget(pill);
    }
    m_kinds->button(0)->setChecked(true);
    m_kinds->buttons().last()->setToolTip(u"Coolers, risers, network cards, bridges and adapters"_s);
    return layout;
}

QLayout* PartBrowser::makeFilters()
{
    auto* layout = new FlowLayout;
    const auto add = [&](const QString& label, const QString& name) {
        auto* pill = new Pill(label, Pill::Look::Toggle);
        pill->setObjectName(name);
        connect(pill, &Pill::toggled, this, &PartBrowser::search);
        layout->addWidget(pill);
        return pill;
    };
    m_fits = add(u"Fits this rig"_s, u"onlyFitting"_s);
    m_large = add(u"≥ "_s + format(largeMemory), u"onlyLarge"_s);
    m_blower = add(u"Blower"_s, u"onlyBlowers"_s);
    m_blower->setToolTip(u"Cards that push their heat out of the case, and so can touch each other"_s);
    return layout;
}

void PartBrowser::offerOrders()
{
    popUpMenu(this, below(*m_sort), [this](QMenu& menu) {
        const auto offer = [&](const QString& text, const QString& order) {
            ticked(menu.addAction(text, this,
                                  [this, order] {
                                      m_order = order;
                                      search();
                                  }),
                   order == m_order);
        };
        offer(m_search->text().isEmpty() ? u"Default order"_s : u"Best match"_s, {});
        for (const PartOrder& order : ordersFor(shelves()[m_kinds->checkedId()].kinds.front()))
            offer(order.name + order.direction, order.name);
    });
}

void PartBrowser::search()
{
    const Catalog& catalog = m_workspace.library().catalog();
    const bool showsCards = m_kinds->checkedId() == 0;
    m_large->setEnabled(showsCards);
    m_blower->setEnabled(showsCards);

    const std::vector<Kind>& kinds = shelves()[m_kinds->checkedId()].kinds;
    const std::vector<PartOrder> orders = ordersFor(kinds.front());
    const auto order = std::ranges::find(orders, m_order, &PartOrder::name);
    if (order == orders.end())
        m_order.clear();
    m_sort->setLabel(m_order.isEmpty() ? u"Sort"_s : m_order);
    m_sort->setAccessibleName(m_order.isEmpty() ? u"Sort"_s : u"Sort: "_s + m_order);

    // The first of a chosen order may be the last that the search finds.
    const std::size_t most = m_order.isEmpty() ? mostResults : std::numeric_limits<std::size_t>::max();
    auto parts = searchParts(catalog, kinds, m_search->text(), most);
    // A name of another kind is found without first choosing that kind.
    const bool isElsewhere = parts.empty();
    if (isElsewhere)
        parts = searchParts(catalog, hardwareKinds, m_search->text(), most);
    std::erase_if(parts, [&](const PartRef& part) {
        const auto* card = part->as<Card>();
        return (card && m_large->isChecked() && card->chip->memory < largeMemory) ||
               (card && m_blower->isChecked() && card->cooler != CoolerType::Blower) ||
               (m_fits->isChecked() && m_judge(part).welcome > Welcome::AfterRearranging);
    });
    if (m_search->text().isEmpty())
        sortForBrowsing(parts);
    if (order != orders.end())
        order->sort(parts, m_workspace.library().prices());
    m_nothing->setText(parts.empty() ? u"No part matches."_s
                                     : u"Nothing matches here. These are other kinds of part:"_s);
    m_nothing->setVisible(parts.empty() || isElsewhere);
    m_model->setParts(std::move(parts));
    m_list->setCurrentIndex(m_model->index(0));
}

void PartBrowser::judgeAnew()
{
    const RigDocument& document = m_workspace.current();
    m_judge = [rig = document.rig(), report = document.review().report,
               catalog = document.catalog()](const PartRef& part) { return prospectOf(rig, report, part, catalog); };
    m_model->setJudge(m_judge);
    if (m_fits->isChecked())
        search();
}

void PartBrowser::add(const PartRef& part)
{
    RigDocument& document = m_workspace.current();
    document.edit(withPart(document.rig(), part, document.catalog()), u"Add "_s + part->name());
}

void PartBrowser::openMenu(QPoint position)
{
    const PartRef part = m_model->part(m_list->currentIndex());
    if (!part)
        return;
    popUpMenu(this, m_list->viewport()->mapToGlobal(position), [&](QMenu& menu) {
        menu.addAction(u"&Add to the rig"_s, this, [=, this] { add(part); });
        menu.addAction(u"Fa&cts, sources and price…"_s, this,
                       [=, this] { (new PartDetails(m_workspace.library(), part, this))->open(); });
    });
}

} // namespace rigwright::ui

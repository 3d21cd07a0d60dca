// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/billpanel.h"

#include "core/parts/summary.h"
#include "ui/common/elidedlabel.h"
#include "ui/common/glossary.h"
#include "ui/common/pill.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/design/itemmenu.h"
#include "ui/edit/purchasedialog.h"
#include "ui/edit/rigedits.h"
#include "ui/edit/selfbuiltdialog.h"
#include "ui/parts/partdetails.h"

#include <QAction>
#include <QGridLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace rigwright::ui {
namespace {

QString tipOf(const BillLine& line)
{
    QStringList lines{line.label, summaryOf(*line.part),
                      line.isOwned() ? u"You own it, or it comes with another part."_s : describe(line.unitPrice)};
    if (line.ourPrice && !line.isOwned())
        lines << u"Our price: "_s + describe(line.ourPrice);
    if (!line.partNumber().isEmpty())
        lines << u"Part number: "_s + line.partNumber();
    lines << line.purchase.vendor << line.purchase.note;
    if (line.items.empty())
        lines << u"Added because the rig needs it."_s;
    lines.removeAll(QString());
    return explained(lines.join(u'\n'));
}

} // namespace

BillPanel::BillPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_lines(new QTreeWidget),
      m_total(plainLabel()),
      m_caveat(new ElidedLabel(scaledFont(0.9), QPalette::PlaceholderText)),
      m_machines(new Pill({}, Pill::Look::Toggle)),
      m_purchase(new Pill({}, Pill::Look::Outline)),
      m_selfBuilt(new Pill(u"Self-built…"_s, Pill::Look::Outline))
{
    m_lines->setObjectName(u"billLines"_s);
    m_lines->setAccessibleName(u"Parts list"_s);
    m_lines->setFont(scaledFont(1));
    m_lines->setColumnCount(2);
    m_lines->setHeaderHidden(true);
    m_lines->setRootIsDecorated(false);
    m_lines->setUniformRowHeights(true);
    m_lines->setFrameShape(QFrame::NoFrame);
    m_lines->setContextMenuPolicy(Qt::CustomContextMenu);
    m_lines->header()->setStretchLastSection(false);
    m_lines->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    m_total->setObjectName(u"billTotal"_s);
    m_total->setFont(scaledFont(1.15, QFont::DemiBold));
    m_machines->setObjectName(u"machines"_s);
    m_machines->withArrow()->setCheckable(false);
    m_machines->setToolTip(u"Multiply this rig into a cluster"_s);
    m_purchase->setObjectName(u"purchaseDetails"_s);
    m_purchase->setToolTip(toolTipOf(
        u"Each line’s price beside ours, its part number, vendor, link and note, and the list’s tax and shipping"_s));
    m_selfBuilt->setAccessibleName(u"Compare with a self-built rig"_s);
    m_selfBuilt->setToolTip(
        toolTipOf(u"Set this quote beside the cheapest sound self-built rig with the same cards"_s));
    QLabel* totalWord = plainLabel(u"Total"_s);
    totalWord->setFont(m_total->font());

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 5, 8, 8);
    layout->setVerticalSpacing(4);
    layout->addWidget(captionLabel(u"Parts list"_s), 0, 0);
    layout->addWidget(m_machines, 0, 1, Qt::AlignRight);
    layout->addWidget(m_lines, 1, 0, 1, 2);
    layout->addWidget(divider(Qt::Horizontal), 2, 0, 1, 2);
    layout->addWidget(totalWord, 3, 0);
    layout->addWidget(m_total, 3, 1, Qt::AlignRight);
    layout->addWidget(m_caveat, 4, 0, 1, 2);
    auto* actions = new QHBoxLayout;
    actions->setSpacing(6);
    actions->addWidget(m_purchase);
    actions->addWidget(m_selfBuilt);
    actions->addStretch();
    layout->addLayout(actions, 5, 0, 1, 2);

    QAction* remove = m_lines->addAction(u"Remove one"_s, QKeySequence::Delete, this, [this] {
        if (const BillLine* line = currentLine(); line && !line->items.empty())
            removeItems(m_workspace.current(), {line->items.back()});
    });
    remove->setShortcutContext(Qt::WidgetShortcut);
    connect(m_machines, &Pill::clicked, this, [this] { askCluster(m_workspace.current(), this); });
    connect(m_purchase, &Pill::clicked, this, &BillPanel::openPurchase);
    connect(m_selfBuilt, &Pill::clicked, this, [this] { (new SelfBuiltDialog(m_workspace, this))->open(); });
    connect(m_lines, &QTreeWidget::itemActivated, this, &BillPanel::activate);
    connect(m_lines, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const BillLine* line = currentLine(); line && m_lines->hasFocus())
            emit pointedAt(line->items);
    });
    connect(m_lines, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        if (const BillLine* line = currentLine(); line && !line->items.empty())
            popUpItemMenu(m_workspace.current(), line->items, m_lines->viewport()->mapToGlobal(position), this);
    });
    workspace.follow(this, [this] { refresh(); });
}

const BillLine* BillPanel::currentLine() const
{
    const auto& lines = m_workspace.current().review().bill.lines;
    const int row = m_lines->currentIndex().row();
    return row >= 0 && row < std::ssize(lines) ? &lines[row] : nullptr;
}

void BillPanel::activate()
{
    const BillLine* line = currentLine();
    if (line && line->part->match == Match::None && !line->items.empty())
        pickReplacement(m_workspace.current(), line->items, this);
    else if (line)
        (new PartDetails(m_workspace.current(), line->part, this))->open();
    else // The tax or the shipping.
        openPurchase();
}

void BillPanel::openPurchase()
{
    const BillLine* line = currentLine();
    (new PurchaseDialog(m_workspace.current(),
                        line && !line->items.empty() ? std::optional(line->items.front()) : std::nullopt, this))
        ->open();
}

void BillPanel::refresh()
{
    const Bill& bill = m_workspace.current().review().bill;
    const std::vector<Charge> charges = bill.charges();
    while (m_lines->topLevelItemCount() > std::ssize(bill.lines) + std::ssize(charges))
        delete m_lines->takeTopLevelItem(m_lines->topLevelItemCount() - 1);
    int rows = 0;
    const auto addRow = [&](const QString& name, const QString& sum, const QString& tip) {
        QTreeWidgetItem* row =
            rows < m_lines->topLevelItemCount() ? m_lines->topLevelItem(rows) : new QTreeWidgetItem(m_lines);
        ++rows;
        row->setText(0, name);
        row->setText(1, sum);
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setToolTip(0, tip);
        row->setToolTip(1, tip);
    };
    for (const BillLine& line : bill.lines) {
        const bool isUnknown = line.part->match == Match::None && line.part->kind() != Kind::Other;
        addRow((isUnknown ? u"? "_s : QString()) + withCount(line.count, line.label), line.totalText(), tipOf(line));
    }
    for (const Charge& charge : charges)
        addRow(charge.label, format(charge.sum), toolTipOf(charge.detail));
    m_lines->resizeColumnToContents(1);
    if (std::exchange(m_shown, &m_workspace.current()) != &m_workspace.current())
        m_lines->scrollToTop();
    m_total->setText(format(bill.total));
    m_caveat->setText(bill.isQuote() && bill.listedTotal != bill.total
                          ? u"The quoted lines alone: "_s + format(*bill.listedTotal)
                          : caveatOf(bill));
    m_purchase->setLabel(bill.isQuote() ? u"Check prices…"_s : u"Purchase details…"_s);
    m_selfBuilt->setVisible(bill.isQuote());
    m_machines->setLabel(counted(m_workspace.current().rig().cluster.nodes, u"machine"_s));
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/edit/purchasedialog.h"

#include "core/assess/whattocheck.h"
#include "core/base/weblink.h"
#include "core/cost/wholebill.h"
#include "core/formats/values/amount.h"
#include "core/quotes/pricecheck.h"
#include "ui/common/questions.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace rigwright::ui {
namespace {

/// In the order of the choices beside the tax.
enum class TaxBase { Parts, PartsAndShipping, Sum };

QLineEdit* textField(const QString& name, const QString& placeholder = {})
{
    constexpr int longest = 2000;
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setMaxLength(longest);
    return field;
}

QPushButton* sideButton(const QString& text)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    return button;
}

void addRowOfTwo(QFormLayout& form, const QString& title, QWidget* field, QWidget* beside)
{
    auto* label = new QLabel(title);
    label->setBuddy(field);
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(beside);
    form.addRow(label, row);
}

QString typedForm(const std::optional<Money>& money)
{
    return money ? QString::number(money->amount(), 'f', 2) : QString();
}

/// An empty field is no sum, and no failure.
Result<std::optional<Price>> sumIn(const QLineEdit& field, const QString& what, const QString& currency)
{
    const auto price = readOwnPrice(field.text(), currency);
    if (!price || (*price && (*price)->money.currency != currency))
        return failure(u"%1 must be a sum in %2, such as 1299.50."_s.arg(what, currency));
    return price;
}

void openInBrowser(const QString& address, QWidget* parent)
{
    if (!QDesktopServices::openUrl(QUrl(address)))
        showFailure(parent, u"No browser could be opened"_s, u"The address is "_s + address);
}

} // namespace

void searchWebFor(const BillLine& line, QWidget* parent)
{
    // A vendor's own number would find only that vendor.
    const bool hasMakersNumber = line.purchase.partNumber.isEmpty() || !line.isQuoted();
    openInBrowser(webSearchFor(line.label + u' ' + (hasMakersNumber ? line.partNumber() : QString())), parent);
}

PurchaseDialog::PurchaseDialog(RigDocument& document, std::optional<ItemId> first, QWidget* parent)
    : Dialog(u"Prices and purchase details"_s, okOrCancel, parent),
      m_document(document),
      m_rig(document.rig()),
      m_bill(document.review().bill),
      m_lines(new QTreeWidget),
      m_price(textField(u"linePrice"_s)),
      m_partNumber(textField(u"partNumber"_s)),
      m_vendor(textField(u"vendor"_s)),
      m_link(textField(u"link"_s, u"https://…"_s)),
      m_note(textField(u"note"_s)),
      m_search(sideButton(u"Search the &web"_s)),
      m_open(sideButton(u"Op&en"_s)),
      m_toCheck(plainLabel()),
      m_reference(textField(u"reference"_s, u"The quote’s or the request’s number"_s)),
      m_discount(textField(u"discount"_s, u"None"_s)),
      m_shipping(textField(u"shipping"_s, u"None"_s)),
      m_tax(textField(u"tax"_s, u"None"_s)),
      m_taxBase(new QComboBox),
      m_sums(plainLabel()),
      m_status(plainLabel())
{
    m_lines->setObjectName(u"purchaseLines"_s);
    m_lines->setAccessibleName(u"Lines of the parts list"_s);
    m_lines->setRootIsDecorated(false);
    m_lines->setUniformRowHeights(true);
    m_lines->setAlternatingRowColors(true);
    m_lines->setAllColumnsShowFocus(true);
    m_lines->header()->setStretchLastSection(false);
    m_sums->setFont(scaledFont(1, QFont::DemiBold));
    m_sums->setObjectName(u"sums"_s);
    m_status->setObjectName(u"status"_s);
    for (QLabel* label : {m_toCheck, m_sums, m_status})
        label->setWordWrap(true);

    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(24);
    layout->addWidget(m_lines, 0, 0, 1, 2);
    layout->addWidget(lineForm(), 1, 0);
    layout->addWidget(orderForm(), 1, 1);
    layout->addWidget(divider(Qt::Horizontal), 2, 0, 1, 2);
    layout->addWidget(m_sums, 3, 0, 1, 2);
    layout->addWidget(m_status, 4, 0);
    layout->addWidget(buttons(), 4, 1);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 2);
    resize(980, 620);

    m_items = first ? std::vector{*first} : std::vector<ItemId>();
    showBill();
    showLine();
    connect(m_lines, &QTreeWidget::currentItemChanged, this, &PurchaseDialog::showLine);
    connect(this, &Dialog::confirmed, this, [this] {
        m_document.edit(m_rig, u"Change the purchase details"_s);
        accept();
    });
}

QWidget* PurchaseDialog::lineForm()
{
    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->setContentsMargins(0, 4, 0, 0);
    form->addRow(captionLabel(u"The selected line"_s));
    form->addRow(u"&Price each (%1)"_s.arg(m_bill.total.currency), m_price);
    addRowOfTwo(*form, u"Part n&umber"_s, m_partNumber, m_search);
    form->addRow(u"&Vendor"_s, m_vendor);
    addRowOfTwo(*form, u"&Link"_s, m_link, m_open);
    form->addRow(u"&Note"_s, m_note);
    m_search->setToolTip(toolTipOf(u"Opens a search for this part in your browser. Rigwright itself sends nothing."_s));
    for (const QLineEdit* field : {m_price, m_partNumber, m_vendor, m_link, m_note})
        connect(field, &QLineEdit::textEdited, this, &PurchaseDialog::takeLine);
    connect(m_link, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_open->setEnabled(!webLink(text).isEmpty()); });
    m_open->setEnabled(false);
    connect(m_open, &QPushButton::clicked, this, [this] { openInBrowser(webLink(m_link->text()), this); });
    connect(m_search, &QPushButton::clicked, this, [this] { searchWebFor(*currentLine(), this); });
    form->addRow(u"To check"_s, m_toCheck);
    return panel;
}

QWidget* PurchaseDialog::orderForm()
{
    const Order& order = m_bill.order;
    const QString& currency = m_bill.total.currency;
    m_reference->setText(order.reference);
    m_discount->setText(typedForm(order.discount));
    m_shipping->setText(typedForm(order.shipping));
    m_tax->setText(order.taxPercent ? QString::number(*order.taxPercent) : typedForm(order.tax));
    m_taxBase->setObjectName(u"taxBase"_s);
    m_taxBase->setAccessibleName(u"How the tax is given"_s);
    m_taxBase->addItems({u"% of the parts"_s, u"% of parts and shipping"_s, currency + u" in all"_s});
    m_taxBase->setCurrentIndex(int(order.tax             ? TaxBase::Sum
                                   : order.taxesShipping ? TaxBase::PartsAndShipping
                                                         : TaxBase::Parts));

    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->setContentsMargins(0, 4, 0, 0);
    form->addRow(captionLabel(u"The whole list"_s));
    form->addRow(u"&Reference"_s, m_reference);
    form->addRow(u"&Discount (%1)"_s.arg(currency), m_discount);
    form->addRow(u"&Shipping (%1)"_s.arg(currency), m_shipping);
    addRowOfTwo(*form, u"&Tax"_s, m_tax, m_taxBase);
    connect(m_reference, &QLineEdit::textEdited, this,
            [this](const QString& text) { m_rig.order.reference = text.simplified(); });
    for (const QLineEdit* field : {m_discount, m_shipping, m_tax})
        connect(field, &QLineEdit::textEdited, this, &PurchaseDialog::takeOrder);
    connect(m_taxBase, &QComboBox::currentIndexChanged, this, &PurchaseDialog::takeOrder);
    return panel;
}

const BillLine* PurchaseDialog::currentLine() const
{
    const int row = m_lines->currentIndex().row();
    return row >= 0 && row < std::ssize(m_bill.lines) ? &m_bill.lines[row] : nullptr;
}

void PurchaseDialog::showLine()
{
    const BillLine none;
    const BillLine& line = currentLine() ? *currentLine() : none;
    m_items = line.items;
    const auto& ours = line.isListedPrice ? line.ourPrice : line.unitPrice;
    m_price->setText(line.isListedPrice && line.unitPrice ? typedForm(line.unitPrice->price.money) : QString());
    m_price->setPlaceholderText(describe(ours));
    m_partNumber->setText(line.purchase.partNumber);
    m_partNumber->setPlaceholderText(line.part && line.purchase.partNumber.isEmpty() ? line.partNumber() : QString());
    m_vendor->setText(line.purchase.vendor);
    m_link->setText(line.purchase.link);
    m_note->setText(line.purchase.note);
    for (QLineEdit* field : {m_price, m_partNumber, m_vendor, m_link, m_note}) {
        field->setCursorPosition(0);
        field->setEnabled(!m_items.empty()); // A cluster's switch is no item of the rig.
    }
    m_search->setEnabled(bool(line.part));
    const QString toCheck = line.part ? whatToCheck(m_rig, m_document.review().report, line) : QString();
    m_toCheck->setText(toCheck.isEmpty() ? u"–"_s : toCheck);
    m_lineProblem.clear();
    showProblem();
}

void PurchaseDialog::showBill()
{
    m_bill = wholeBillOf(m_rig, m_document.catalog(), m_document.library().prices());
    const Table table = pricesBesideOurs(m_bill);
    const int before = m_lines->currentIndex().row();
    const QSignalBlocker quiet(m_lines);
    m_lines->setHeaderLabels(table.titles);
    while (m_lines->topLevelItemCount() > std::ssize(table.rows))
        delete m_lines->takeTopLevelItem(m_lines->topLevelItemCount() - 1);
    int current = std::max(before, 0);
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        QTreeWidgetItem* item =
            row < m_lines->topLevelItemCount() ? m_lines->topLevelItem(row) : new QTreeWidgetItem(m_lines);
        for (int column = 0; const Table::Cell& cell : table.rows[row].cells) {
            const Qt::Alignment alignment = (cell.number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
            m_lines->headerItem()->setTextAlignment(column, alignment);
            item->setTextAlignment(column, alignment);
            item->setToolTip(column, cell.number ? QString() : toolTipOf(cell.text));
            item->setText(column++, cell.text);
        }
        if (!m_items.empty() && std::ranges::count(m_bill.lines[row].items, m_items.front()) > 0)
            current = row;
    }
    m_lines->setCurrentItem(m_lines->topLevelItem(current));
    constexpr int widest = 160;
    for (int column = 1; column < table.titles.size(); ++column) {
        m_lines->setColumnHidden(column, std::ranges::all_of(table.rows, [&](const Table::Row& row) {
                                     return row.cells[column].text.isEmpty();
                                 }));
        m_lines->resizeColumnToContents(column);
        if (column + 1 < table.titles.size()) // The last ends in our price's date, which must not be cut off.
            m_lines->setColumnWidth(column, std::min(m_lines->columnWidth(column) + 8, widest));
    }
    m_lines->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_sums->setText(sumsText(m_bill));
    showProblem();
}

void PurchaseDialog::takeLine()
{
    const auto price = sumIn(*m_price, u"The price"_s, m_bill.total.currency);
    m_lineProblem = price ? QString() : price.error();
    for (const ItemId id : m_items) {
        Item& item = *m_rig.find(id);
        item.purchase = {m_partNumber->text().simplified(), m_vendor->text().simplified(), m_link->text().simplified(),
                         m_note->text().simplified()};
        // Until its own field is edited, a price keeps its basis, its date and its currency.
        if (price && m_price->isModified())
            listAt(item, *price ? std::optional(Quote{**price}) : std::nullopt);
    }
    showBill();
}

void PurchaseDialog::takeOrder()
{
    const QString& currency = m_bill.total.currency;
    const auto base = TaxBase(m_taxBase->currentIndex());
    Order order{.reference = m_rig.order.reference};
    m_orderProblem.clear();
    const auto take = [&](const QLineEdit& field, const QString& what, std::optional<Money>& sum) {
        if (const auto typed = sumIn(field, what, currency); !typed)
            m_orderProblem = typed.error();
        else if (*typed && (*typed)->money.cents > 0)
            sum = (*typed)->money;
    };
    take(*m_discount, u"The discount"_s, order.discount);
    take(*m_shipping, u"The shipping"_s, order.shipping);
    const QString rate = m_tax->text().remove(u'%').replace(u',', u'.').trimmed();
    bool isNumber = false;
    if (const double percent = rate.toDouble(&isNumber); base == TaxBase::Sum)
        take(*m_tax, u"The tax"_s, order.tax);
    else if (!rate.isEmpty() && !(isNumber && percent >= 0 && percent <= mostTaxPercent))
        m_orderProblem = u"The rate of tax must be a number from 0 to %1."_s.arg(mostTaxPercent);
    else if (percent > 0)
        order.taxPercent = percent;
    order.taxesShipping = order.taxPercent && base == TaxBase::PartsAndShipping;
    if (m_orderProblem.isEmpty())
        m_rig.order = order;
    showBill();
}

void PurchaseDialog::showProblem()
{
    const QString problem = m_lineProblem.isEmpty() ? m_orderProblem : m_lineProblem;
    const bool isLinkDead = !m_link->text().trimmed().isEmpty() && !m_open->isEnabled();
    m_status->setText(
        !problem.isEmpty() ? signOf(Severity::Error) + u' ' + problem
        : isLinkDead ? u"The link is kept as text. Only addresses that start with http:// or https:// are opened."_s
                     : priceCheckText(m_bill));
    setConfirmable(problem.isEmpty());
}

} // namespace rigwright::ui

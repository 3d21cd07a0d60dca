// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/parts/priceeditor.h"

#include "core/formats/values/amount.h"
#include "ui/common/dialog.h"
#include "ui/common/questions.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace rigwright::ui {

PriceEditor::PriceEditor(Library& library, PartRef part, QWidget* parent)
    : QWidget(parent),
      m_library(library),
      m_part(std::move(part)),
      m_present(plainLabel()),
      m_amount(new QLineEdit),
      m_forChip(new QCheckBox),
      m_set(new QPushButton(u"&Set"_s)),
      m_forget(new QPushButton(u"&Remove my price"_s))
{
    const QString per = m_part->kind() == Kind::Rental ? u" per GPU-hour"_s : QString();
    auto* label = new QLabel(u"Your &price (%1%2)"_s.arg(library.prices().exchange.currency.toHtmlEscaped(), per));
    label->setBuddy(m_amount);
    m_amount->setObjectName(u"priceAmount"_s);
    m_amount->setMaximumWidth(130);
    m_present->setWordWrap(true);
    m_present->setMinimumWidth(380);
    m_set->setDefault(true);
    m_forget->setAutoDefault(false);
    setFocusProxy(m_amount);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_present, 0, 0, 1, 5);
    layout->addWidget(label, 1, 0);
    layout->addWidget(m_amount, 1, 1);
    layout->addWidget(m_set, 1, 2);
    layout->addWidget(m_forget, 1, 3);
    layout->addWidget(m_forChip, 2, 0, 1, 5);
    layout->setColumnStretch(4, 1);
    // The charts rank chips, so a price that is to move them is the chip's.
    m_forChip->setText(u"Use it for &every %1, and in the charts"_s.arg(menuText(names().last())));
    m_forChip->setVisible(names().size() > 1);
    m_forChip->setChecked(!library.prices().mine.contains(m_part->name()));

    connect(m_amount, &QLineEdit::textChanged, this, [this] { m_set->setEnabled(bool(typedPrice())); });
    connect(m_set, &QPushButton::clicked, this, [this] { store(typedPrice()); });
    connect(m_forget, &QPushButton::clicked, this, [this] { store({}); });
    connect(&library, &Library::changed, this, &PriceEditor::refresh);
    refresh();
}

QStringList PriceEditor::names() const
{
    QStringList all{m_part->name()};
    if (const Chip* chip = m_part->chip(); chip && chip->name != m_part->name())
        all << chip->name;
    return all;
}

std::optional<Price> PriceEditor::typedPrice() const
{
    return readOwnPrice(m_amount->text(), m_library.prices().exchange.currency).value_or(std::nullopt);
}

void PriceEditor::refresh()
{
    const PriceBook& prices = m_library.prices();
    const auto quote = prices.quote(*m_part);
    const QStringList sources = quote ? sourceTitles({quote->price.source}, m_library.catalog()) : QStringList();
    m_present->setText((QStringList{describe(quote)} + sources).join(u". ") + u'.');
    m_amount->setPlaceholderText(quote ? formatNumber(quote->price.money.amount(), 2) : QString());
    m_amount->clear();
    m_set->setEnabled(false);
    m_forget->setEnabled(std::ranges::any_of(names(), [&](const QString& name) { return prices.mine.contains(name); }));
}

void PriceEditor::store(const std::optional<Price>& price)
{
    // A card's own price hides its chip's, so that goes first.
    const bool isOfChip = price ? m_forChip->isChecked() : !m_library.prices().mine.contains(m_part->name());
    Changes changes{.prices = {{m_part->name(), std::nullopt}}};
    changes.prices[isOfChip ? names().last() : m_part->name()] = price;
    if (const auto stored = m_library.apply(changes))
        emit edited();
    else
        showFailure(this, u"The price was not saved"_s, stored.error());
}

void askPrice(Library& library, const PartRef& part, QWidget* parent)
{
    auto* dialog = new Dialog(u"Price of "_s + part->name(), QDialogButtonBox::Cancel, parent);
    auto* editor = new PriceEditor(library, part);
    dialog->buttons()->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(editor);
    layout->addWidget(dialog->buttons());
    QObject::connect(editor, &PriceEditor::edited, dialog, &QDialog::accept);
    editor->setFocus();
    dialog->open();
}

} // namespace rigwright::ui

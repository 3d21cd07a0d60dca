// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/files/listreview.h"

#include "core/base/sentence.h"
#include "core/formats/exports/listing.h"
#include "core/formats/partslist.h"
#include "core/formats/values/count.h"
#include "core/rig/edits.h"
#include "ui/common/numberbox.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/parts/partpicker.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace rigwright::ui {
namespace {

constexpr qsizetype mostGeneralLines = 5;

enum Column { LineNumber, Written, KindName, Count, Matched, Sureness, UnitPrice };

/// In words and with a sign, so that it does not rest on colour.
std::pair<QString, QColor> surenessOf(const ListEntry& entry, const Theme& theme)
{
    if (entry.typed.isEmpty())
        return {u"– Not given"_s, theme.faint};
    if (entry.count == 0)
        return {u"– Left out"_s, theme.faint};
    if (entry.part->kind() == Kind::Other)
        return {u"Line item"_s, theme.faint};
    if (entry.part->match == Match::None)
        return {u"? Not recognised"_s, theme.error};
    return entry.part->match == Match::Exact ? std::pair(u"✓ Exact"_s, theme.good)
                                             : std::pair(u"≈ Typical"_s, theme.warning);
}

QString matchedName(const Part& part)
{
    if (const Fact* namesake = part.sheet.find(u"based-on"))
        return u"Like the "_s + namesake->value;
    return part.match == Match::None ? QString() : part.name();
}

/// The line in which a name was found, with that name in bold. Empty if the line is no more than the name.
QString sourceAsHtml(const ListEntry& entry)
{
    constexpr qsizetype reach = 70;
    const qsizetype at = entry.source.indexOf(entry.typed);
    if (at < 0 || entry.source == entry.typed)
        return {};
    const QString before = entry.source.first(at);
    const QString after = entry.source.sliced(at + entry.typed.size());
    return u"Found in line %1: %2%3<b>%4</b>%5%6"_s.arg(
        QString::number(entry.line), before.size() > reach ? u"…"_s : QString(), before.right(reach).toHtmlEscaped(),
        entry.typed.toHtmlEscaped(), after.left(reach).toHtmlEscaped(), after.size() > reach ? u"…"_s : QString());
}

} // namespace

ListReview::ListReview(const Library& library, PartsList list, QWidget* parent)
    : Dialog(u"Review the list"_s, okOrCancel, parent),
      m_library(library),
      m_list(std::move(list)),
      m_table(new QTreeWidget),
      m_introduction(plainLabel()),
      m_source(plainLabel()),
      m_remark(plainLabel()),
      m_problem(faintLabel()),
      m_isOwned(new QCheckBox(u"I &own these parts, so count only what I add"_s))
{
    resize(1040, 600);

    QStringList general;
    for (const ListEntry& entry : m_list.entries)
        m_lines.push_back({entry, {}});
    for (const Remark& remark : m_list.remarks) {
        const auto line = std::ranges::find(m_lines, remark.line, [](const Line& each) { return each.entry.line; });
        if (!remark.leftOut.isEmpty())
            m_lines.push_back(
                {{remark.line, unknownPart(Kind::Other, remark.leftOut), 0, remark.leftOut, remark.leftOut},
                 remark.text()});
        else if (line != m_lines.end())
            line->remark = QString(line->remark + u' ' + remark.text()).trimmed();
        else
            general << asSentence(remark.text());
    }
    std::ranges::stable_sort(m_lines, {}, [](const Line& line) { return line.entry.line; });

    m_table->setAccessibleName(u"Lines"_s);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setHeaderLabels(
        {u"Line"_s, u"As written"_s, u"Kind"_s, u"Count"_s, u"Taken as"_s, u"Match"_s, u"Unit price"_s});
    m_table->header()->setStretchLastSection(false);
    for (const auto& [column, widest] : {std::pair(LineNumber, u"0000 ⚠"_s),
                                         {KindName, labelOf(Kind::Board)},
                                         {Count, u"Count"_s},
                                         {Sureness, u"? Not recognised"_s},
                                         {UnitPrice, u"000000.00 WWW"_s}})
        m_table->setColumnWidth(column, fontMetrics().horizontalAdvance(widest) + 20);
    m_table->headerItem()->setTextAlignment(UnitPrice, Qt::AlignRight | Qt::AlignVCenter);
    m_table->header()->setSectionResizeMode(Written, QHeaderView::Stretch);
    m_table->header()->setSectionResizeMode(Matched, QHeaderView::Stretch);
    for (int i = 0; i < std::ssize(m_lines); ++i) {
        m_table->addTopLevelItem(new QTreeWidgetItem);
        showLine(i);
    }

    auto* layout = new QVBoxLayout(this);
    general.prepend(
        u"Check what each line was taken as, and select a line to correct it. “Typical” means that the exact product is not known, so the sizes and power of a usual one are assumed."_s);
    m_introduction->setText(general.mid(0, mostGeneralLines).join(u'\n'));
    m_source->setObjectName(u"source"_s);
    m_source->setTextFormat(Qt::RichText);
    for (QLabel* label : {m_introduction, m_source, m_remark, m_problem}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->insertWidget(1, m_table, 1);
    layout->insertLayout(2, makeEditors());
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_isOwned);
    foot->addWidget(buttons(), 1);
    layout->addLayout(foot);

    connect(m_table, &QTreeWidget::currentItemChanged, this, &ListReview::showCurrent);
    connect(m_table, &QTreeWidget::itemDoubleClicked, this, &ListReview::pickPart);
    connect(this, &Dialog::confirmed, this, [this] {
        if (const auto built = rig(); built && (m_isCorrected || m_isOwned->isChecked()))
            emit corrected(*built);
        accept();
    });
    const auto doubtful = std::ranges::find_if(m_lines, [](const Line& line) {
        return line.entry.part->match == Match::None && line.entry.part->kind() != Kind::Other;
    });
    m_table->setCurrentItem(m_table->topLevelItem(doubtful == m_lines.end() ? 0 : int(doubtful - m_lines.begin())));
    m_table->setFocus();
}

void ListReview::askAbout(const std::vector<Kind>& unseen)
{
    setWindowTitle(u"This machine"_s);
    m_table->headerItem()->setText(Written, u"As the system reports it"_s);
    m_table->hideColumn(LineNumber);
    m_table->hideColumn(UnitPrice);
    for (QLabel* label : findChildren<QLabel*>()) {
        if (label->buddy() && label->buddy()->objectName() == u"unit price") {
            label->hide();
            label->buddy()->hide();
        }
    }
    m_isOwned->setChecked(true);
    m_isOwned->hide();
    if (unseen.empty())
        return;
    auto* form = new QFormLayout;
    QLabel* why = plainLabel(
        u"A scan cannot see the power supply or the case. Type them in, so that power and fit are checked too."_s);
    why->setWordWrap(true);
    form->addRow(why);
    for (const Kind kind : unseen)
        form->addRow(kind == Kind::Supply ? u"Power &supply"_s : u"C&ase"_s, makeQuestion(kind));
    static_cast<QVBoxLayout*>(layout())->insertLayout(0, form);
    static_cast<QVBoxLayout*>(layout())->insertSpacing(1, 8);
    for (int row = 1; row < form->rowCount(); ++row) // They stand first, though they were made last.
        setTabOrder(row == 1 ? buttons()->buttons().last() : form->itemAt(row - 1, QFormLayout::FieldRole)->widget(),
                    form->itemAt(row, QFormLayout::FieldRole)->widget());
    form->itemAt(1, QFormLayout::FieldRole)->widget()->setFocus();
}

/// A field whose answer is a further line of the table.
QWidget* ListReview::makeQuestion(Kind kind)
{
    const int index = int(m_lines.size());
    m_lines.push_back({{.line = index + 1, .part = unknownPart(kind, {}), .count = 0}, {}});
    m_table->addTopLevelItem(new QTreeWidgetItem);
    showLine(index);

    auto* field = new QLineEdit;
    field->setObjectName(sheetKinds(kind));
    field->setMaxLength(200);
    field->setPlaceholderText(kind == Kind::Supply ? u"The name on its label, or just its watts, such as 850 W"_s
                                                   : u"Its name, or just mid tower, full tower or open frame"_s);
    QStringList names;
    for (const CatalogRow& row : m_library.catalog().rows(kind))
        names << row.name;
    auto* completer = new QCompleter(names, field);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    field->setCompleter(completer);
    // An open list would swallow the click on OK, so it goes when it has nothing more to offer.
    const auto closeIfSpent = [completer](const QString& text) {
        if (completer->completionCount() == 1 && completer->currentCompletion().size() == text.size())
            completer->popup()->hide();
    };
    connect(field, &QLineEdit::textEdited, completer, closeIfSpent, Qt::QueuedConnection);
    connect(field, &QLineEdit::textChanged, this, [=, this](const QString& text) {
        const Catalog& catalog = m_library.catalog();
        const QString typed = text.simplified();
        const CountedName counted = readCount(typed, kind, catalog).value_or(CountedName{typed});
        m_table->setCurrentItem(m_table->topLevelItem(index));
        edit([&](ListEntry& entry) {
            entry.typed = typed;
            entry.name = counted.name;
            entry.count = typed.isEmpty() ? 0 : counted.count.value_or(1);
            entry.part = typed.isEmpty() ? unknownPart(kind, {}) : partNamed(catalog, kind, counted.name);
        });
    });
    return field;
}

QLayout* ListReview::makeEditors()
{
    auto* kind = new QComboBox;
    for (int i = 0; i <= int(Kind::Other); ++i)
        kind->addItem(labelOf(Kind(i)));
    auto* count = new QSpinBox;
    count->setRange(0, mostItems);
    count->setSpecialValueText(u"Leave out"_s);
    auto* price = new NumberBox;
    price->setRange(0, 1e9);
    price->setSpecialValueText(u"None"_s);
    auto* pick = new QPushButton(u"&Pick the part…"_s);
    pick->setAutoDefault(false);

    auto* row = new QHBoxLayout;
    for (const auto& [name, editor] :
         {std::pair<QString, QWidget*>(u"&Kind"_s, kind), {u"Cou&nt"_s, count}, {u"&Unit price"_s, price}}) {
        QLabel* label = plainLabel(name);
        label->setBuddy(editor);
        editor->setObjectName(QString(name).remove(u'&').toLower());
        row->addWidget(label);
        row->addWidget(editor);
        row->addSpacing(12);
    }
    row->addWidget(pick);
    row->addStretch();

    const auto priced =
        std::ranges::find_if(m_list.entries, [](const ListEntry& entry) { return entry.unitPrice.has_value(); });
    const Money usual = priced == m_list.entries.end() ? Money{} : *priced->unitPrice;
    m_fillEditors = [=](const ListEntry& entry) {
        const QSignalBlocker countBlocker(count);
        const QSignalBlocker priceBlocker(price);
        kind->setCurrentIndex(int(entry.part->kind()));
        if (!count->hasFocus()) // Or it would be rewritten as it is typed.
            count->setValue(entry.count);
        if (!price->hasFocus()) {
            price->setSuffix(u' ' + entry.unitPrice.value_or(usual).currency);
            price->setValue(entry.unitPrice.value_or(Money{}).amount());
        }
    };
    connect(kind, &QComboBox::activated, this, [this](int index) {
        edit([&](ListEntry& entry) {
            entry.part = partNamed(m_library.catalog(), Kind(index), entry.name);
            entry.count = std::max(entry.count, 1);
        });
    });
    connect(count, &QSpinBox::valueChanged, this,
            [this](int value) { edit([&](ListEntry& entry) { entry.count = value; }); });
    connect(price, &QDoubleSpinBox::valueChanged, this, [this, usual](double value) {
        edit([&](ListEntry& entry) {
            entry.unitPrice =
                value > 0 ? std::optional(Money::of(value, entry.unitPrice.value_or(usual).currency)) : std::nullopt;
        });
    });
    connect(pick, &QPushButton::clicked, this, &ListReview::pickPart);
    return row;
}

void ListReview::showLine(int index)
{
    const auto& [entry, remark] = m_lines[index];
    const auto [sureness, colour] = surenessOf(entry, themeOf(palette()));
    const bool isIn = entry.count > 0;
    const QStringList cells{QString::number(entry.line) + (isIn && !remark.isEmpty() ? u" ⚠"_s : QString()),
                            entry.typed,
                            isIn || entry.typed.isEmpty() ? labelOf(entry.part->kind()) : QString(),
                            isIn ? QString::number(entry.count) : QString(),
                            isIn ? matchedName(*entry.part) : QString(),
                            sureness,
                            entry.unitPrice ? exactly(*entry.unitPrice) : QString()};
    QTreeWidgetItem* item = m_table->topLevelItem(index);
    for (int column = 0; column < cells.size(); ++column) {
        item->setText(column, cells[column]);
        item->setToolTip(column, column == Written || column == Matched ? toolTipOf(cells[column]) : QString());
    }
    item->setForeground(Sureness, colour);
    item->setTextAlignment(UnitPrice, Qt::AlignRight | Qt::AlignVCenter);
}

void ListReview::showCurrent()
{
    const Line& line = m_lines[m_table->currentIndex().row()];
    m_fillEditors(line.entry);
    m_source->setText(sourceAsHtml(line.entry));
    m_remark->setText(asSentence(line.remark));
}

void ListReview::edit(const std::function<void(ListEntry&)>& change)
{
    const int index = m_table->currentIndex().row();
    change(m_lines[index].entry);
    m_isCorrected = true;
    showLine(index);
    showCurrent();
    const auto built = rig();
    setConfirmable(built.has_value());
    m_problem->setText(built ? QString() : u"This list cannot be used: %1."_s.arg(built.error()));
}

void ListReview::pickPart()
{
    const ListEntry& current = m_lines[m_table->currentIndex().row()].entry;
    auto* picker = new PartPicker(m_library, current.part->kind(), current.name, this);
    connect(picker, &PartPicker::picked, this, [this](const PartRef& part) {
        edit([&](ListEntry& entry) {
            entry.part = part;
            entry.name = part->name();
            entry.typed = entry.typed.isEmpty() ? entry.name : entry.typed;
            entry.count = std::max(entry.count, 1);
        });
    });
    picker->open();
}

Result<Rig> ListReview::rig() const
{
    PartsList list = m_list;
    list.entries.clear();
    list.remarks.clear();
    for (const Line& line : m_lines) {
        if (line.entry.count > 0 && !line.entry.typed.isEmpty())
            list.entries.push_back(line.entry);
    }
    return buildRig(list, m_library.catalog()).map([this](Rig built) {
        for (Item& item : built.items)
            setOwned(item, item.isOwned() || m_isOwned->isChecked());
        return built;
    });
}

} // namespace rigwright::ui

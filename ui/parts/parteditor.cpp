// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/parts/parteditor.h"

#include "core/base/counts.h"
#include "core/base/pattern.h"
#include "core/formats/exports/listing.h"
#include "core/formats/files.h"
#include "core/formats/values/amount.h"
#include "core/names/identify.h"
#include "core/parts/naming.h"
#include "core/parts/summary.h"
#include "ui/common/notice.h"
#include "ui/common/questions.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/parts/fields.h"
#include "ui/parts/sloteditor.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace rigwright::ui {
namespace {

/// A fact that was left as it was keeps its source, in whatever order its words now stand.
QString sourceOf(const Fact& fact, const Sheet& start)
{
    const auto wordsOf = [](const Fact& each) {
        QStringList words = each.value.split(u' ', Qt::SkipEmptyParts);
        words.sort();
        return words;
    };
    const auto same = std::ranges::find_if(
        start.facts, [&](const Fact& old) { return old.key == fact.key && wordsOf(old) == wordsOf(fact); });
    return same == start.facts.end() ? enteredByUser.toString() : same->source;
}

/// "2,5", "262,144" and "35B" are numbers in a field whose example is one.
QString asPlainNumber(QString value, const Field& field)
{
    static const QRegularExpression marked(uR"(^\d+(?:,\d+|(?:[, ]\d{3})+)$)"_s);
    static const auto billions = caseless(uR"((?<=\d) ?b(illions?)?$)"_s);
    if (field.example.toDouble() == 0)
        return value;
    if (field.key.startsWith(u"billion"))
        value.remove(billions);
    if (const auto count = parseCount(value); count && field.key == u"context")
        return QString::number(*count);
    const auto number = value.contains(marked) ? readNumber(value) : std::nullopt;
    return number ? QString::number(*number, 'f', QLocale::FloatingPointShortest) : value;
}

QCompleter* chipCompleter(const Catalog& catalog, QObject* parent)
{
    QStringList names;
    for (const CatalogRow& row : catalog.rows(Kind::Chip))
        names << row.name;
    auto* completer = new QCompleter(names, parent);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    return completer;
}

} // namespace

PartEditor::PartEditor(Library& library, Sheet start, QWidget* parent)
    : Dialog(start.kind == Kind::Model ? u"Your own model"_s : u"Your own part: "_s + labelOf(start.kind),
             QDialogButtonBox::Save | QDialogButtonBox::Cancel, parent),
      m_library(library),
      m_start(std::move(start)),
      m_name(new QLineEdit(m_start.name)),
      m_price(new QLineEdit),
      m_otherFacts(new QPlainTextEdit),
      m_verdict(plainLabel())
{
    // The user describes one real part, which must not replace its class.
    if (m_start.find(u"typical"))
        m_name->setText(u"My "_s + std::exchange(m_start.name, {}));
    std::erase_if(m_start.facts, [](const Fact& fact) {
        return fact.key == u"typical" || fact.key == u"stands-for" || fact.key == u"based-on";
    });

    auto* form = new QFormLayout;
    m_name->setObjectName(u"name"_s);
    m_name->setMinimumWidth(280);
    m_name->setMaxLength(200);
    form->addRow(u"&Name"_s, m_name);
    const std::vector<Field> fields = fieldsOf(m_start.kind);
    for (const Field& field : fields)
        addField(*form, field);
    m_price->setObjectName(u"price"_s);
    m_price->setPlaceholderText(u"in %1, or such as 420 EUR"_s.arg(library.prices().exchange.currency));
    if (const auto price = library.prices().mine.constFind(m_start.name); price != library.prices().mine.cend())
        m_price->setText(exactly(price->money));
    form->addRow(u"Your &price"_s, m_price);
    form->setRowVisible(m_price, !isModel());

    for (const Fact& fact : m_start.facts) {
        if (std::ranges::count(fields, fact.key, &Field::key) == 0 &&
            !(m_start.kind == Kind::Board && SlotEditor::edits(fact)))
            m_otherFacts->appendPlainText(u"%1: %2"_s.arg(fact.key, fact.value));
    }
    m_otherFacts->setObjectName(u"otherFacts"_s);
    m_otherFacts->setTabChangesFocus(true);
    m_otherFacts->moveCursor(QTextCursor::Start);
    m_otherFacts->setPlaceholderText(m_start.kind == Kind::Board
                                         ? u"One a line, such as\nshare: PCIE1,PCIE2 = 16/0 8/8"_s
                                         : u"One a line, such as\nalias: its other name"_s);
    form->addRow(u"&Other facts"_s, m_otherFacts);
    form->setRowVisible(m_otherFacts, !isModel() || !m_otherFacts->document()->isEmpty());

    auto* columns = new QHBoxLayout;
    columns->addLayout(form, 2);
    if (m_start.kind == Kind::Board) {
        m_slots = new SlotEditor(m_start);
        columns->addWidget(m_slots, 3);
        connect(m_slots, &SlotEditor::edited, this, &PartEditor::check);
        resize(1040, 720);
    }
    m_verdict->setObjectName(u"verdict"_s);
    m_verdict->setWordWrap(true);
    m_verdict->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* layout = new QVBoxLayout(this);
    QLabel* hint = faintLabel(
        isModel() ? u"Copy the sizes from the model card. Only the total is required: what you leave empty is "
                    "guessed from it. The KV cache is right only if you fill in the layers, the KV heads and "
                    "the head dimension."_s
                  : u"Leave empty what you do not know. Checks that need it are then listed as not done."_s);
    hint->setWordWrap(true);
    layout->addWidget(hint);
    layout->addLayout(columns, 1);
    layout->addWidget(m_verdict);
    layout->addWidget(buttons());

    connect(m_name, &QLineEdit::textChanged, this, &PartEditor::check);
    connect(m_price, &QLineEdit::textChanged, this, &PartEditor::check);
    connect(m_otherFacts, &QPlainTextEdit::textChanged, this, &PartEditor::check);
    connect(this, &Dialog::confirmed, this, &PartEditor::save);
    check();
}

void PartEditor::addField(QFormLayout& form, const Field& field)
{
    const QString value = m_start.value(field.key);
    QWidget* editor = nullptr;
    if (field.choices.isEmpty()) {
        auto* line = new QLineEdit(value);
        line->setPlaceholderText(u"such as "_s + field.example);
        line->setCursorPosition(0);
        if (field.key == u"chip")
            line->setCompleter(chipCompleter(m_library.catalog(), line));
        connect(line, &QLineEdit::textChanged, this, &PartEditor::check);
        m_fields.emplace_back(field.key, [line, field] { return asPlainNumber(line->text().simplified(), field); });
        editor = line;
    } else {
        auto* box = new QComboBox;
        QStringList choices = QStringList{QString()} + field.choices << value;
        choices.removeDuplicates();
        box->addItems(choices);
        box->setCurrentText(value);
        connect(box, &QComboBox::currentTextChanged, this, &PartEditor::check);
        m_fields.emplace_back(field.key, [box] { return box->currentText(); });
        editor = box;
    }
    editor->setObjectName(field.key);
    form.addRow(field.label, editor);
}

Result<Sheet> PartEditor::sheet() const
{
    Sheet sheet{m_start.kind, name(), {}};
    for (const auto& [key, read] : m_fields) {
        const PartRef chip = key == u"chip" ? identifyChip(m_library.catalog(), read()) : nullptr;
        if (const QString value = chip ? chip->name() : read(); !value.isEmpty())
            sheet.facts.push_back({key, value});
    }
    if (m_slots)
        std::ranges::copy(m_slots->facts(), std::back_inserter(sheet.facts));
    QStringList lines = m_otherFacts->toPlainText().split(u'\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    const auto others = parseFacts(lines.join(u'\n'));
    if (!others)
        return failure(others.error());
    // A copy under a new name must not answer to the original's other names.
    const bool isCopy = sheet.name != m_start.name;
    std::ranges::copy_if(*others, std::back_inserter(sheet.facts), [&](const Fact& fact) {
        return !(isCopy && isNameKey(fact.key) && m_start.values(fact.key).contains(fact.value));
    });
    if (isModel() && !sheet.find(u"billion-parameters") && !sheet.find(u"family") && !sheet.find(u"ffn-width") &&
        !sheet.find(u"experts"))
        return failure(u"billion-parameters is missing"_s);
    for (Fact& fact : sheet.facts)
        fact.source = sourceOf(fact, m_start);
    return sheet;
}

Result<Changes> PartEditor::changes() const
{
    const auto edited = sheet();
    if (!edited || edited->name.isEmpty())
        return failure(edited ? u"It needs a name"_s : edited.error());
    const bool isRenamed = edited->name != m_start.name;
    if (isRenamed && m_library.catalog().find(edited->kind, edited->name))
        return failure(u"The name %1 is already taken"_s.arg(quoted(edited->name)));
    Changes changes{.ownParts = {*edited}};
    if (isRenamed && std::ranges::count(m_library.holdings().ownParts, PartKey{m_start.kind, m_start.name}) > 0) {
        changes.removedParts.emplace_back(m_start.kind, m_start.name);
        changes.prices[m_start.name] = std::nullopt;
    }

    if (isModel())
        return changes;

    const auto price = readOwnPrice(m_price->text(), m_library.prices().exchange.currency);
    if (!price)
        return failure(price.error());
    // A price that was left as it was keeps its date.
    if (!*price || m_library.prices().mine.value(edited->name).money != (*price)->money)
        changes.prices[edited->name] = *price;
    return changes;
}

void PartEditor::check()
{
    const auto part = sheet().and_then([this](Sheet edited) { return m_library.catalog().make(std::move(edited)); });
    if (part && m_slots)
        m_slots->draw(*part);
    const auto sound = part.and_then([this](const PartRef&) { return changes(); });
    setConfirmable(sound.has_value());

    QString verdict = sound ? u"✓ "_s + summaryOf(**part) : sound.error();
    // A fault names the part and then the fact's key, which the form calls by a label.
    if (const QString prefix = name() + u": "_s; verdict.startsWith(prefix))
        verdict = verdict.sliced(prefix.size());
    for (const Field& field : fieldsOf(m_start.kind)) {
        if (verdict.startsWith(field.key + u' '))
            verdict = quoted(field.label) + verdict.sliced(field.key.size());
    }
    QPalette colours = m_verdict->palette();
    colours.setColor(QPalette::WindowText, sound ? themeOf(palette()).good : themeOf(palette()).error);
    m_verdict->setPalette(colours);
    m_verdict->setText(m_name->text().isEmpty() ? QString() : verdict); // A new form is no mistake yet.
}

QString PartEditor::name() const
{
    return m_name->text().simplified();
}

void PartEditor::save()
{
    if (const auto saved = changes().and_then([this](const Changes& all) { return m_library.apply(all); }); !saved) {
        showFailure(this, u"The part was not saved"_s, saved.error());
        return;
    }
    const QString notice =
        isModel() ? u"Saved. %1 is now in every list of models."_s : u"Saved. Search for %1 to add it to a rig."_s;
    showNotice(parentWidget(), notice.arg(quoted(name())));
    accept();
}

} // namespace rigwright::ui

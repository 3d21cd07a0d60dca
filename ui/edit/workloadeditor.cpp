// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/edit/workloadeditor.h"

#include "core/formats/modelconfig.h"
#include "core/names/modelnames.h"
#include "ui/common/questions.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/parts/parteditor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace rigwright::ui {
namespace {

/// The settings that a model or a task may rule out.
QStringList dependentKeys()
{
    return {u"precision"_s, u"engine"_s, u"split"_s, u"cache"_s};
}

} // namespace

WorkloadEditor::WorkloadEditor(Library& library, const std::optional<Workload>& workload)
    : m_library(library),
      m_form(new QFormLayout(this)),
      m_model(new QComboBox),
      m_more(new QCheckBox(u"More settin&gs"_s))
{
    m_form->setContentsMargins({});
    m_more->setObjectName(u"moreSettings"_s);
    addModelRow();
    for (const WorkloadField& field : workloadFields()) {
        if (field.isSeldomSet && !m_more->parent())
            m_form->addRow(QString(), m_more);
        addField(field);
    }
    if (workload)
        setWorkload(*workload);
    showWhatApplies();
    m_model->lineEdit()->selectAll(); // So that typing replaces it.

    connect(this, &WorkloadEditor::changed, this, &WorkloadEditor::showWhatApplies);
    connect(m_more, &QCheckBox::toggled, this, &WorkloadEditor::showWhatApplies);
    connect(m_model, &QComboBox::currentTextChanged, this, &WorkloadEditor::adaptToModel);
    connect(m_settings[u"task"_s], &QComboBox::activated, this, &WorkloadEditor::adaptToTask);
}

void WorkloadEditor::addModelRow()
{
    m_model->setObjectName(u"model"_s);
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->setMaxVisibleItems(20);
    m_model->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_model->setMinimumContentsLength(16);
    m_model->setToolTip(u"Type part of a name, or a dense network’s layer sizes such as 9000x4000x32"_s);
    listModels();
    m_model->completer()->setFilterMode(Qt::MatchContains);
    m_model->completer()->setCompletionMode(QCompleter::PopupCompletion);

    auto* row = new QHBoxLayout;
    row->addWidget(m_model, 1);
    const auto addButton = [&](const QString& text, const QString& help, void (WorkloadEditor::*act)()) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    addButton(u"config.json…"_s, u"Reads any other model from its Hugging Face config.json."_s,
              &WorkloadEditor::openConfig);
    QPushButton* another =
        addButton(u"New…"_s, u"Takes the sizes of a model that is not in the list."_s, &WorkloadEditor::askForNewModel);
    another->setObjectName(u"newModel"_s);
    another->setAccessibleName(u"New model"_s);
    auto* label = new QLabel(u"&Model"_s);
    label->setBuddy(m_model);
    m_form->addRow(label, row);
}

void WorkloadEditor::addField(const WorkloadField& field)
{
    auto* box = new QComboBox;
    box->setObjectName(field.key);
    box->setToolTip(toolTipOf(field.help));
    box->setEditable(field.isNumber);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItem(u"Automatic"_s, QString());
    for (qsizetype i = 0; i < field.values.size(); ++i)
        box->addItem(field.labels.value(i, field.values[i]), field.values[i]);
    m_form->addRow(field.label, box);
    connect(box, &QComboBox::currentTextChanged, this, &WorkloadEditor::changed);
    m_settings[field.key] = box;
}

void WorkloadEditor::setWorkload(const Workload& workload)
{
    m_ownModel = workload.model;
    m_model->setCurrentIndex(m_model->findText(workload.model->name()));
    m_model->setEditText(workload.model->name());
    m_inherited = settingsOf(workload);
    for (const WorkloadField& field : workloadFields()) {
        if (!m_inherited.contains(field.key))
            continue;
        QComboBox* box = m_settings[field.key];
        box->setCurrentIndex(box->findData(m_inherited[field.key]));
        if (box->currentIndex() < 0)
            box->setEditText(m_inherited[field.key]);
        if (field.isSeldomSet)
            m_more->setChecked(true);
    }
}

void WorkloadEditor::offloadOnlyIfAsked()
{
    QComboBox* box = m_settings[u"offload"_s];
    const bool isOn = box->currentData() == switches(true);
    box->removeItem(box->findData(switches(false)));
    box->setItemText(0, switches(false));
    box->setCurrentIndex(isOn ? 1 : 0);
}

Result<PartRef> WorkloadEditor::model() const
{
    const QString typed = m_model->currentText();
    if (m_ownModel && m_ownModel->name() == typed)
        return m_ownModel;
    auto found = findModel(m_library.catalog(), typed);
    if (found)
        return found;
    const QAbstractItemModel& names = *m_model->model();
    const QModelIndexList holders = names.match(names.index(0, 0), Qt::DisplayRole, typed, 2, Qt::MatchContains);
    return holders.size() == 1 ? findModel(m_library.catalog(), holders.first().data().toString()) : found;
}

WorkloadSettings WorkloadEditor::entries() const
{
    WorkloadSettings entered;
    for (const auto& [key, box] : m_settings.asKeyValueRange()) {
        const int listed = box->findText(box->currentText());
        const QString value = listed >= 0 ? box->itemData(listed).toString() : box->currentText().trimmed();
        if (!value.isEmpty())
            entered[key] = value;
    }
    return entered;
}

WorkloadSettings WorkloadEditor::settings() const
{
    const WorkloadSettings entered = entries();
    WorkloadSettings chosen = entered;
    if (const auto part = model())
        chosen.removeIf(
            [&](WorkloadSettings::iterator each) { return !applies(each.key(), *(*part)->as<Model>(), entered); });
    return chosen;
}

Result<Workload> WorkloadEditor::workload() const
{
    return model().and_then([this](const PartRef& part) { return makeWorkload(part, settings()); });
}

void WorkloadEditor::showWhatApplies()
{
    const auto part = model();
    if (!part)
        return;
    const WorkloadSettings entered = entries();
    bool hasMore = false;
    for (const WorkloadField& field : workloadFields()) {
        const bool isMeaningful = applies(field.key, *(*part)->as<Model>(), entered);
        hasMore |= isMeaningful && field.isSeldomSet;
        m_form->setRowVisible(m_settings[field.key], isMeaningful && (m_more->isChecked() || !field.isSeldomSet));
    }
    m_form->setRowVisible(m_more, hasMore);
}

void WorkloadEditor::adaptToModel()
{
    // A model that is published quantised is run as it is, whatever suited the one before.
    const auto part = model();
    if (part && (*part)->as<Model>()->publishedQuantisation())
        m_settings[u"precision"_s]->setCurrentIndex(0);
    keepWhatSuits({}, QStringList{u"task"_s} + dependentKeys());
    emit changed();
}

void WorkloadEditor::adaptToTask()
{
    dropWhatWasInherited();
    WorkloadSettings task = settings();
    task.removeIf([](WorkloadSettings::iterator setting) { return setting.key() != u"task"; });
    keepWhatSuits(task, dependentKeys());
}

void WorkloadEditor::keepWhatSuits(WorkloadSettings kept, const QStringList& keys)
{
    const auto part = model();
    const auto suits = [&] {
        const auto trial = makeWorkload(*part, kept);
        return trial && canStart(*trial, m_library.catalog());
    };
    if (!part || !suits())
        return;
    for (const QString& key : keys) {
        const QString value = settings().value(key);
        if (value.isEmpty())
            continue;
        kept[key] = value;
        if (!suits()) {
            kept.remove(key);
            m_settings[key]->setCurrentIndex(0);
        }
    }
}

void WorkloadEditor::dropWhatWasInherited()
{
    // One user's GGUF file and long context, taken for each of thirty, would multiply the price of a server.
    const auto serves = [](const WorkloadSettings& chosen) { return chosen.value(u"task"_s) == tasks(Task::Serve); };
    const WorkloadSettings now = settings();
    if (!serves(now) || serves(m_inherited))
        return;
    const WorkloadSettings inherited = std::exchange(m_inherited, {});
    for (const auto& [key, box] : m_settings.asKeyValueRange()) {
        if (inherited.contains(key) && now.value(key) == inherited[key])
            box->setCurrentIndex(0);
    }
}

void WorkloadEditor::listModels()
{
    m_model->clear();
    for (const CatalogRow& row : m_library.catalog().rows(Kind::Model))
        m_model->addItem(row.name);
    m_model->model()->sort(0);
}

void WorkloadEditor::askForNewModel()
{
    auto* form = new PartEditor(m_library, {.kind = Kind::Model}, window());
    connect(form, &QDialog::accepted, this, [this, form] {
        m_ownModel = nullptr;
        {
            const QSignalBlocker quiet(m_model);
            listModels();
            m_model->setCurrentIndex(-1);
        }
        m_model->setEditText(form->name());
    });
    form->open();
}

void WorkloadEditor::openConfig()
{
    const QString path =
        QFileDialog::getOpenFileName(this, u"Open a model’s config.json"_s, {}, u"Model configuration (*.json)"_s);
    if (path.isEmpty())
        return;
    const auto opened = openModelConfig(path);
    if (!opened) {
        showFailure(this, u"The model could not be read"_s,
                    opened.error() + u".\n\nYou can enter it by its sizes with the button New."_s);
        return;
    }
    m_ownModel = *opened;
    m_model->setEditText(m_ownModel->name());
    emit changed();
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/document/library.h"
#include "ui/edit/workloadfields.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace rigwright::ui {

/// A form for a workload. Whatever is left on "Automatic" is chosen by the estimator.
class WorkloadEditor : public QWidget {
    Q_OBJECT
public:
    /// Without a workload, it starts from the catalog's first model.
    WorkloadEditor(Library& library, const std::optional<Workload>& workload);

    /// For a given rig, where "Automatic" would mean off. Only a search for rigs tries both.
    void offloadOnlyIfAsked();

    /// A failure says which entry is wrong.
    Result<Workload> workload() const;

signals:
    void changed();

private:
    void addModelRow();
    void addField(const WorkloadField& field);
    void setWorkload(const Workload& workload);
    /// Part of a name will do, if only one model has it.
    Result<PartRef> model() const;
    /// All that is not on "Automatic".
    WorkloadSettings entries() const;
    /// Those of them that mean something for the chosen model and task.
    WorkloadSettings settings() const;

    void adaptToModel();
    void adaptToTask();
    /// Adds the settings of those keys to `kept` in turn, and puts each that does not suit it back on "Automatic".
    void keepWhatSuits(WorkloadSettings kept, const QStringList& keys);
    /// When the task turns to serving, puts what the form was opened with back on "Automatic".
    void dropWhatWasInherited();
    void listModels();
    void askForNewModel();
    void openConfig();
    void showWhatApplies();

    Library& m_library;
    PartRef m_ownModel; ///< One that the catalog lacks: from a config.json, or from the rig file.
    WorkloadSettings m_inherited;
    QFormLayout* m_form;
    QComboBox* m_model;
    QCheckBox* m_more;
    QMap<QString, QComboBox*> m_settings;
};

} // namespace rigwright::ui

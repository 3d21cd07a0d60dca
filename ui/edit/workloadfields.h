// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/catalog.h"
#include "core/rig/workload.h"

// What the form for a workload asks, and which of it suits a model and a task.
namespace rigwright::ui {

struct WorkloadField {
    QString key; ///< Of the setting.
    QString label;
    QString help;
    QStringList values;
    QStringList labels;    ///< Of the values, if they are not shown as they are.
    bool isNumber = false; ///< Any other may be typed.
    bool isSeldomSet = false;
};

/// In the order of the form. Those that are seldom set come last.
const std::vector<WorkloadField>& workloadFields();

/// Whether the setting means something for that model, with the task and the engine that are chosen.
bool applies(const QString& key, const Model& model, const WorkloadSettings& chosen);

/// Whether some machine would start it as it is.
bool canStart(const Workload& workload, const Catalog& catalog);

} // namespace rigwright::ui

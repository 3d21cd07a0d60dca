// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/estimate/machine.h"
#include "ui/common/dialog.h"
#include "ui/document/library.h"

class QLabel;

namespace rigwright::ui {

class WorkloadEditor;

/// Asks for a workload, and says meanwhile what would come of it. One that cannot be started cannot be confirmed.
class WorkloadDialog : public Dialog {
    Q_OBJECT
public:
    /// Without a machine, the workload is for rigs that are still to be found.
    WorkloadDialog(Library& library, const std::optional<Workload>& workload, QWidget* parent,
                   std::optional<Machine> machine = {});

signals:
    void chosen(const rigwright::Workload& workload);

private:
    Result<QString> outcomeFor(const Workload& workload) const;
    void refresh();

    const Library& m_library;
    std::optional<Machine> m_machine;
    WorkloadEditor* m_editor;
    QLabel* m_outcome;
};

/// "Llama 3 70B · Q4_K_M · generate · 8,192 tokens": the model and what the user has chosen.
QString describe(const Workload& workload);

/// The same without the model.
QString describeSettings(const Workload& workload);

} // namespace rigwright::ui

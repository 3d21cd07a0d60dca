// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/edit/workloaddialog.h"

#include "core/advise/advice.h"
#include "core/estimate/working.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/edit/workloadeditor.h"

#include <QVBoxLayout>

namespace rigwright::ui {

QString describe(const Workload& workload)
{
    return workload.model->name() + u" · "_s + describeSettings(workload);
}

QString describeSettings(const Workload& workload)
{
    QStringList words;
    if (workload.precision)
        words << workload.precision->name.toString();
    words << tasks(workload.task);
    if (workload.context)
        words << formatNumber(*workload.context) + u" tokens"_s;
    if (workload.users)
        words << counted(*workload.users, u"user"_s);
    if (workload.batch)
        words << u"batch "_s + formatNumber(*workload.batch);
    return words.join(u" · ");
}

WorkloadDialog::WorkloadDialog(Library& library, const std::optional<Workload>& workload, QWidget* parent,
                               std::optional<Machine> machine)
    : Dialog(u"What it will run"_s, okOrCancel, parent),
      m_library(library),
      m_machine(std::move(machine)),
      m_editor(new WorkloadEditor(library, workload)),
      m_outcome(plainLabel())
{
    setMinimumWidth(560);
    if (m_machine)
        m_editor->offloadOnlyIfAsked();
    m_outcome->setObjectName(u"outcome"_s);
    m_outcome->setWordWrap(true);
    m_outcome->setAlignment(Qt::AlignTop);
    m_outcome->setMinimumHeight(fontMetrics().height() * 4);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_editor);
    layout->addWidget(divider(Qt::Horizontal));
    layout->addWidget(m_outcome, 1);
    layout->addWidget(buttons());

    connect(m_editor, &WorkloadEditor::changed, this, &WorkloadDialog::refresh);
    connect(this, &Dialog::confirmed, this, [this] {
        emit chosen(*m_editor->workload());
        accept();
    });
    refresh();
}

Result<QString> WorkloadDialog::outcomeFor(const Workload& workload) const
{
    if (!m_machine) {
        const QString fault = faultOf({.workload = workload}, m_library.catalog());
        return fault.isEmpty() ? Result<QString>(describe(workload)) : failure(fault);
    }
    return estimate(*m_machine, workload).map([&](const Estimate& result) {
        return QString(describe(result.job, *m_machine) + u".\n"_s +
                       (result.speed ? u"On this rig it fits, at about %1."_s.arg(speedText(result))
                                     : shortageOf(result, *m_machine)));
    });
}

void WorkloadDialog::refresh()
{
    const auto outcome = m_editor->workload().and_then([this](const Workload& each) { return outcomeFor(each); });
    m_outcome->setText(outcome ? *outcome : signOf(Severity::Error) + u' ' + outcome.error());
    setConfirmable(outcome.has_value());
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/advise/mixeditor.h"

#include "core/advise/advice.h"
#include "ui/common/pill.h"
#include "ui/common/theme.h"
#include "ui/edit/workloaddialog.h"

#include <QGridLayout>
#include <QSpinBox>

namespace rigwright::ui {

void askForWorkload(Library& library, const Workload& start, QWidget* parent,
                    const std::function<void(const Workload&)>& take)
{
    auto* dialog = new WorkloadDialog(library, start, parent);
    QObject::connect(dialog, &WorkloadDialog::chosen, parent, take);
    dialog->open();
}

MixEditor::MixEditor(Library& library)
    : m_library(library), m_column(new QVBoxLayout(this)), m_add(new Pill(u"Add a workload…"_s, Pill::Look::Outline))
{
    m_column->setContentsMargins({});
    m_add->setToolTip(
        toolTipOf(u"For a machine that does several jobs in turn. Each counts by its share of the time."_s));
    // All rows are there from the start, so that the keyboard meets them in their order.
    while (std::ssize(m_rows) < mostMixed - 1)
        addRow();
    m_column->addWidget(m_add, 0, Qt::AlignLeft);
    connect(m_add, &Pill::clicked, this, &MixEditor::addWorkload);
}

void MixEditor::setMix(const Workload& main, const std::vector<TimeShare>& others)
{
    m_main = main;
    m_others = others;
    const int mainPercent = int(std::lround(mixOf(main, others).front().share * 100));
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Row& row = m_rows[i];
        row.widget->setVisible(i < others.size());
        if (i >= others.size())
            continue;
        const QSignalBlocker quiet(row.share);
        const int percent = int(std::lround(others[i].share * 100));
        row.workload->setLabel(describe(others[i].workload));
        if (row.share->maximum() != percent + mainPercent - 1)
            row.share->setMaximum(percent + mainPercent - 1);
        if (row.share->value() != percent)
            row.share->setValue(percent);
    }
    m_add->setVisible(others.size() < m_rows.size() && mainPercent > 1);
}

void MixEditor::addRow()
{
    const std::size_t index = m_rows.size();
    const Row row = m_rows.emplace_back(Row{new QWidget, new Pill({}, Pill::Look::Field), new QSpinBox});
    auto* remove = new Pill(u"Remove"_s, Pill::Look::Outline);
    const QString name = u"workload %1"_s.arg(index + 2);
    row.workload->setAccessibleDescription(name);
    row.share->setObjectName(u"share%1"_s.arg(index + 2));
    row.share->setAccessibleName(u"Share of the time of "_s + name);
    row.share->setMinimum(1);
    row.share->setSingleStep(5);
    row.share->setSuffix(u" % of the time"_s);
    remove->setAccessibleName(u"Remove "_s + name);
    auto* grid = new QGridLayout(row.widget);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->addWidget(row.workload, 0, 0, 1, 2);
    grid->addWidget(row.share, 1, 0);
    grid->addWidget(remove, 1, 1);
    m_column->addWidget(row.widget);

    const auto change = [this, index](const TimeShare& changed) {
        std::vector<TimeShare> others = m_others;
        others[index] = changed;
        emit edited(others);
    };
    connect(row.workload, &Pill::clicked, this, [=, this] {
        askForWorkload(m_library, m_others[index].workload, this,
                       [=, this](const Workload& workload) { change({workload, m_others[index].share}); });
    });
    connect(row.share, &QSpinBox::valueChanged, this,
            [=, this](int percent) { change({m_others[index].workload, percent / 100.0}); });
    connect(remove, &Pill::clicked, this, [=, this] {
        std::vector<TimeShare> others = m_others;
        others.erase(others.begin() + std::ptrdiff_t(index));
        emit edited(others);
        m_add->setFocus();
    });
}

void MixEditor::addWorkload()
{
    askForWorkload(m_library, m_main, this, [this](const Workload& workload) {
        std::vector<TimeShare> others = m_others;
        constexpr double percentOfMain = 30; // What a new workload takes of the main one's time.
        const double main = mixOf(m_main, others).front().share;
        others.push_back({workload, std::max(std::round(main * percentOfMain), 1.0) / 100});
        emit edited(others);
    });
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/estimatedialog.h"

#include "core/cost/wholerun.h"
#include "core/estimate/capacity.h"
#include "core/estimate/commandline.h"
#include "core/estimate/scaling.h"
#include "core/estimate/working.h"
#include "ui/charts/linechart.h"
#include "ui/charts/memoryrows.h"
#include "ui/common/commandlabel.h"
#include "ui/common/flowlayout.h"
#include "ui/common/glossary.h"
#include "ui/common/pill.h"
#include "ui/common/widgets.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace rigwright::ui {
namespace {

QLabel* paragraphs(const QStringList& lines)
{
    QLabel* label = plainLabel(unbroken(lines.join(u'\n')));
    label->setWordWrap(true);
    label->setToolTip(toolTipOf(termsIn(label->text())));
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QStringList limitsOf(const Estimate& estimate, const Machine& machine, const Workload& workload)
{
    QStringList lines{shortageOf(estimate, machine)};
    if (!machine.isUnified())
        lines << u"It needs %1 of system memory."_s.arg(format(estimate.hostMemory));
    if (const auto context = largestContext(machine, workload))
        lines << u"The longest context that fits is %1 tokens."_s.arg(formatNumber(*context));
    if (const auto batch = largestBatch(machine, workload))
        lines << (workload.task == Task::Serve ? u"At most %1 users fit at once."_s
                                               : u"The largest batch that fits is %1."_s)
                     .arg(formatNumber(*batch));
    lines.removeAll(QString());
    return lines;
}

/// Up to four cards, for a rig with fewer; else up to the rig's own, and then on to twice as many machines.
LineFigure scalingFigure(const Estimate& estimate, const Machine& machine, const Workload& workload)
{
    Series oneMachine{u"One machine"_s};
    Series several{.name = u"More machines at %1 Gbit/s"_s.arg(machine.cluster.gigabits), .isDashed = true};
    constexpr int usualMost = 4;
    const bool takesMore =
        machine.totalGpus() < usualMost && machine.cluster.nodes == 1 && !machine.gpus.empty() && !machine.isUnified();
    const auto curve = takesMore ? scalingCurve(withGpuCount(machine, usualMost), workload, 1)
                                 : scalingCurve(machine, workload, std::max(2 * machine.cluster.nodes, 3));
    for (const auto& [gpus, nodes, speed] : curve) {
        if (!speed)
            continue;
        if (nodes > 1 && several.points.empty() && !oneMachine.points.empty())
            several.points.push_back(
                {oneMachine.points.back().x, oneMachine.points.back().y, oneMachine.points.back().range});
        (nodes > 1 ? several : oneMachine)
            .points.push_back({.x = double(gpus),
                               .y = speed->value,
                               .range = Range{speed->low, speed->high},
                               .label = gpus == machine.totalGpus() ? u"This rig"_s : QString(),
                               .toolTip = u"%1 in %2: %3"_s.arg(counted(gpus, u"GPU"_s), counted(nodes, u"machine"_s),
                                                                formatRate(speed->value, estimate.unit()))});
    }
    return {{.title = u"GPUs"_s, .scale = Scale::WholeNumbers},
            {estimate.unit()},
            takesMore ? std::vector{oneMachine} : std::vector{oneMachine, several},
            u"It fits no number of these cards."_s};
}

} // namespace

EstimateDialog::EstimateDialog(RigDocument& document, QWidget* parent)
    : Dialog(u"Memory and speed"_s, QDialogButtonBox::Close, parent)
{
    resize(1060, 600);
    const Estimate& estimate = *document.review().estimate;
    const Machine& machine = document.review().machine;
    const Workload& workload = *document.rig().workload;

    QStringList working = workingOf(estimate, machine);
    for (const Phrase& caveat : estimate.caveats)
        working << caveat.text();
    auto* words = new QWidget;
    auto* left = new QVBoxLayout(words);
    if (estimate.speed) {
        QStringList outcome = outcomeOf(estimate);
        if (const auto run = wholeRunOf(workload, estimate, document.rig().site, document.library().prices().exchange))
            outcome << run->text();
        left->addWidget(captionLabel(u"Speed"_s));
        left->addWidget(paragraphs(outcome));
        left->addSpacing(10);
    }
    if (const auto command = commandOf(estimate, machine); command && estimate.fits()) {
        left->addWidget(captionLabel(u"To start it"_s));
        auto* shown = new CommandLabel;
        shown->setCommand(*command);
        auto* copy = new Pill(u"Copy the command"_s, Pill::Look::Outline);
        connect(copy, &Pill::clicked, shown, &CommandLabel::copy);
        left->addWidget(shown);
        left->addWidget(copy, 0, Qt::AlignLeft);
        left->addSpacing(10);
    }
    left->addWidget(captionLabel(u"Memory"_s));
    auto* memory = new MemoryRows;
    memory->setEstimate(estimate, machine);
    left->addWidget(memory);
    left->addWidget(paragraphs(limitsOf(estimate, machine, workload)));
    left->addSpacing(10);
    left->addWidget(captionLabel(u"How this was worked out"_s));
    left->addWidget(paragraphs(working + adviceOn(machine, workload)));
    left->addStretch();

    auto* right = new QVBoxLayout;
    right->setContentsMargins(9, 9, 9, 9);
    if (machine.totalGpus() > 1) {
        right->addWidget(captionLabel(u"Ways to split the job"_s));
        auto* choices = new FlowLayout;
        for (const Estimate& each : compareSplits(machine, workload)) {
            const Split split = each.job.split;
            auto* pill = new Pill(splits(split) + u": "_s + speedText(each), Pill::Look::Toggle);
            pill->setChecked(split == estimate.job.split);
            connect(pill, &Pill::clicked, this, [this, &document, job = each.job] {
                document.change(u"Change the split"_s, [&](Rig& rig) {
                    rig.workload = pinned(*rig.workload, job);
                    rig.workload->split = job.split;
                });
                accept();
            });
            choices->addWidget(pill);
        }
        right->addLayout(choices);
        right->addSpacing(10);
    }
    right->addWidget(captionLabel(u"Speed against GPU count"_s));
    auto* chart = new LineChart;
    chart->setAccessibleName(u"Speed against GPU count"_s);
    chart->setFigure(scalingFigure(estimate, machine, workload));
    right->addWidget(chart, 1);

    auto* layout = new QGridLayout(this);
    layout->addWidget(scrolled(words, QPalette::Window), 0, 0);
    layout->addLayout(right, 0, 1);
    layout->addWidget(buttons(), 1, 0, 1, 2);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 4);
}

} // namespace rigwright::ui

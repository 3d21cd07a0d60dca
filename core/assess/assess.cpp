// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assess/assess.h"

#include "core/assess/checkjob.h"
#include "core/assess/versions.h"
#include "core/rules/noise.h"

namespace rigwright {

Assessment assess(const Rig& rig)
{
    Assessment assessment{evaluateVersions(rig)};
    Report& report = assessment.report;
    report.mergeFindings();
    assessment.machine = machineOf(rig, report);
    const bool hasGpus = !assessment.machine.gpus.empty();
    if (rig.workload && (hasGpus || rig.itemsOf(Kind::Card).empty())) {
        auto result = estimate(assessment.machine, *rig.workload);
        if (hasGpus || result) // A rig that is yet without its cards is not blamed for what a CPU cannot run.
            checkJob(report, assessment.machine, *rig.workload, result);
        if (result)
            assessment.estimate = std::move(*result);
    }
    if (assessment.speed() && hasGpus) {
        const Estimate& job = *assessment.estimate;
        const Watts heaviest = report.power.cards * cardShareInTraining * job.nodes;
        judgeNoiseAndHeat(rig, report, {report.power.cards, job.cardsDraw / heaviest, job.wallDraw});
    }
    for (Finding& finding : report.findings) {
        if (finding.severity == Severity::Warning && isAccepted(rig, finding)) {
            finding.severity = Severity::Note;
            finding.message.append(u"You have accepted this.");
        }
    }
    report.sortFindings();
    return assessment;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/advise/proposaltext.h"

#include "core/estimate/working.h"
#include "core/layout/assembly.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Empty unless several users share the throughput.
std::optional<int> usersOf(const Estimate& estimate)
{
    const long users = estimate.perUser ? std::lround(estimate.speed->value / *estimate.perUser) : 1;
    return users > 1 ? std::optional(int(users)) : std::nullopt;
}

QString runText(const Run& run, bool isMain)
{
    const Estimate& estimate = run.estimate;
    QStringList sentences{setUpText(run.estimate) + u'.'};
    if (!isMain)
        sentences << formatRate(estimate.speedForOne(), estimate.unit()) +
                         (usersOf(estimate) ? u" for each user."_s : u"."_s);
    else if (usersOf(estimate))
        sentences << u"%1 in all."_s.arg(formatRate(estimate.speed->value, estimate.unit()));
    if (estimate.perUser && estimate.firstToken) {
        sentences << u"The first token comes after %1, and a whole reply takes %2."_s.arg(
            formatDuration(*estimate.firstToken), formatDuration(estimate.requestSeconds()));
    }
    return sentences.join(u' ');
}

QStringList cardCautions(const Assembly& assembly)
{
    QStringList cautions;
    for (const Device& card : assembly.gpus()) {
        const Chip& chip = *card.gpu->chip;
        if (card.item->isOwned())
            continue;
        if (card.item->part->match == Match::Typical && card.isDirect() && card.length && !card.isBuiltIn()) {
            cautions << u"Versions of the %1 differ: this plan holds for one up to %2 thick and %3 long."_s.arg(
                chip.name, format(card.thickness.likely), format(card.length->likely));
        }
        if (chip.isRebuilt)
            cautions << u"The %1 is rebuilt by repair shops, and has no maker’s warranty."_s.arg(chip.name);
        if (card.gpu->cooler == CoolerType::Passive && !assembly.rig.machine())
            cautions << u"The %1 has no fan. It is meant for a maker’s server; here a ducted fan cools each."_s.arg(
                chip.name);
        if (chip.software.level != SoftwareSupport::Current || !chip.teraOps.bf16)
            cautions << chip.software.note;
    }
    return cautions;
}

QStringList partCautions(const Proposal& proposal)
{
    const Rig& rig = proposal.rig;
    QStringList cautions;
    for (const BillLine& line : proposal.bill.lines) {
        if (line.isOwned())
            continue;
        const auto* cpu = line.part->as<Cpu>();
        if (cpu && cpu->year && !isWorthBuying(*line.part, {.newOnly = true}) && cpu->memory.channels > 2)
            cautions << u"The %1 is a second-hand CPU of %2, chosen for its price, its lanes and its memory channels."_s
                            .arg(line.label)
                            .arg(*cpu->year);
        if (line.part->kind() == Kind::Network && line.unitPrice && line.unitPrice->price.kind == PriceKind::Allowance)
            cautions << u"The price of the %1 is a guess from second-hand offers. A new one costs more."_s.arg(
                line.label);
        cautions << line.part->sheet.value(u"caution");
    }
    if (rig.isUnified())
        cautions << u"Its memory and its GPU are soldered on, so it cannot be upgraded later."_s;
    else if (rig.machine() && !rig.first(Kind::Machine)->isOwned())
        cautions << u"Get a vendor’s quote for the whole server: it will differ from this sum of its parts."_s;
    else if (!rig.machine() && (!rig.first(Kind::Storage) || !rig.first(Kind::Cooler)))
        cautions << u"Your list lacks a drive or a CPU cooler. The plan takes it that you have them."_s;
    QStringList leftOver;
    for (const PartRef& part : proposal.leftOver)
        leftOver << withCount(std::ranges::count(proposal.leftOver, part->name(), &Part::name), part->name());
    leftOver.removeDuplicates();
    if (!leftOver.isEmpty())
        cautions << u"Of what you own, it leaves over the %1."_s.arg(joinedInWords(leftOver));
    return cautions;
}

QStringList jobCautions(const Run& run, const Proposal& proposal)
{
    constexpr double longWait = 30;
    const Estimate& estimate = run.estimate;
    const Job& job = estimate.job;
    QStringList cautions;
    if (const CardMemory& fullest = estimate.fullestCard();
        !job.offload && job.engine != Engine::Vllm && fullest.spare() < fullest.capacity * 0.05)
        cautions << u"The job leaves only %1 free on a card: little for a display, or for a larger job."_s.arg(
            format(fullest.spare()));
    if (const auto memory = proposal.machine.host.memory;
        estimate.usesSystemMemory() && memory && estimate.hostMemory > *memory * 0.88)
        cautions << u"The job fills %1 of the %2 of RAM, which leaves little for anything else."_s.arg(
            format(estimate.hostMemory), format(*memory));
    if (estimate.promptRate && job.context > job.prompt * 2 && job.context / *estimate.promptRate > longWait) {
        cautions << u"The first token is timed for a prompt of %1 tokens. One that fills the context of %2 takes at "
                    "least %3 to read."_s.arg(formatNumber(job.prompt), formatNumber(job.context),
                                              formatDuration(job.context / *estimate.promptRate));
    }
    for (const Phrase& caveat : estimate.caveats)
        cautions << caveat.text();
    return cautions;
}

QStringList powerCautions(const Proposal& proposal)
{
    const std::vector<Circuit>& circuits = proposal.rig.site.circuits;
    QStringList cautions;
    if (std::ranges::any_of(proposal.rig.items, [](const Item& item) { return item.powerLimit.has_value(); }))
        cautions << u"The plan rests on the power limit. Drivers forget it at a restart, so set it at every start."_s;
    if (circuits.size() > 1 && proposal.rig.cluster.nodes > 1)
        cautions << u"The machines need %1 separate circuits of %2. Putting them in is not in the price."_s
                        .arg(circuits.size())
                        .arg(format(circuits.front()));
    else if (!circuits.empty() && proposal.report.power.circuits.front() > circuits.front().continuous() * 0.85)
        cautions << u"It needs its circuit to itself."_s;
    return cautions;
}

} // namespace

QString speedText(const Proposal& proposal)
{
    const Estimate& estimate = proposal.estimate();
    return formatRate(estimate.speedForOne(), estimate.unit());
}

QString rangeText(const Proposal& proposal)
{
    const auto users = usersOf(proposal.estimate());
    if (!users)
        return rangeText(proposal.speed());
    const Speed& all = proposal.speed();
    return u"for each of %1 users, %2"_s.arg(formatNumber(*users),
                                             rangeText(Speed{all.value / *users, all.low / *users, all.high / *users}));
}

QStringList runTextsOf(const Proposal& proposal)
{
    QStringList texts;
    for (const Run& run : proposal.runs) {
        const QString model = proposal.runs.size() > 1 ? run.workload.model->name() + u": "_s : QString();
        texts << model + runText(run, texts.isEmpty());
    }
    return texts;
}

QStringList traitsOf(const Proposal& proposal)
{
    const Rig& rig = proposal.rig;
    const Assembly assembly(rig);
    const int nodes = rig.cluster.nodes;
    int usedCards = 0;
    for (const BillLine& line : proposal.bill.lines) {
        if (line.part->kind() == Kind::Card && !line.isOwned() && line.unitPrice &&
            line.unitPrice->price.kind == PriceKind::Used)
            usedCards += line.count;
    }
    QStringList traits{
        (rig.isUnified() ? u"%1 of unified memory"_s : u"%1 of VRAM"_s).arg(format(rig.cardMemory() * nodes)),
        u"up to %1 at the wall"_s.arg(format(proposal.report.power.clusterWall))};
    if (nodes > 1 && rig.site.circuits.size() > 1)
        traits << u"needs %1 circuits"_s.arg(rig.site.circuits.size());
    if (usedCards > 0)
        traits << (usedCards > 1 ? u"used cards"_s : u"used card"_s);
    if (const Device& last = assembly.gpus().back(); last.item->powerLimit) {
        const bool areAlike = std::ranges::count(assembly.gpus(), last.watts, &Device::watts) == assembly.gpuCount;
        traits << (areAlike ? u"limited to %1 per card"_s.arg(format(last.watts)) : u"power limits on the cards"_s);
    }
    if (rig.isOnFrame())
        traits << u"open frame"_s;
    if (rig.count(Kind::Supply) > 1)
        traits << u"%1 PSUs"_s.arg(rig.count(Kind::Supply));
    if (proposal.report.noise != Noise::Audible)
        traits << noiseLevels(proposal.report.noise);
    return traits;
}

QStringList cautionsOf(const Proposal& proposal)
{
    QStringList cautions = cardCautions(Assembly(proposal.rig)) + partCautions(proposal) + powerCautions(proposal);
    for (const Finding& finding : proposal.report.findings) {
        // The estimate's caveats tell of a context that is too long.
        const bool matters = finding.severity != Severity::Note && !finding.is("platform.past-model-context"_rule);
        if (matters || finding.is("fit.riser-length"_rule))
            cautions << finding.message.text();
    }
    cautions << uncheckedReasons(proposal.report);
    for (const Run& run : proposal.runs)
        cautions << jobCautions(run, proposal);
    cautions.removeAll(QString());
    cautions.removeDuplicates();
    return cautions;
}

QStringList shortcutsOf(const Proposal& proposal)
{
    const Rig& rig = proposal.rig;
    const HostGrade grade = gradeFor(rig);
    QStringList shortcuts;
    for (const Item& item : rig.items) {
        if (item.isOwned())
            continue;
        const auto* cpu = item.part->as<Cpu>();
        if (item.kind() == Kind::Board && !meetsGrade(*item.part, std::min(grade, HostGrade::Solid)))
            shortcuts << u"a small maker’s board"_s;
        else if (!meetsGrade(*item.part, grade))
            shortcuts << (item.kind() == Kind::Memory ? u"RAM of no stated speed"_s : u"an older platform"_s);
        else if (cpu && cpu->cores.value_or(0) * rig.count(Kind::Cpu) < coresFor(rig.count(Kind::Card), grade))
            shortcuts << u"a CPU with few cores"_s;
        else if (item.kind() == Kind::Case && rig.isOnFrame())
            shortcuts << u"an open frame"_s;
    }
    const Gigabytes forJob = proposal.estimate().roomySystemMemory();
    if (proposal.machine.host.memory < systemMemoryFor({}, forJob))
        shortcuts << u"little RAM to spare"_s;
    shortcuts.removeDuplicates();
    return shortcuts;
}

QString estimatedText(const Proposal& proposal)
{
    return proposal.bill.estimated.cents > 0 ? u"%1 of it estimated"_s.arg(format(proposal.bill.estimated)) : QString();
}

QString lifeText(const Proposal& proposal)
{
    return u"%1 with %2 years of electricity"_s.arg(format(proposal.lifeCost), formatNumber(HoldingPeriod{}.years));
}

QString priceText(const BillLine& line)
{
    if (line.isOwned())
        return u"owned"_s;
    const bool isUsed = line.unitPrice && line.unitPrice->price.kind == PriceKind::Used;
    return (isUsed ? u"used, "_s : QString()) + line.totalText();
}

} // namespace rigwright

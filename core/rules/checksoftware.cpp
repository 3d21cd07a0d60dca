// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/rules/checks.h"

#include <algorithm>

namespace rigwright {
namespace {

/// One of the rig's chips, and the cards that have it.
struct Group {
    const Chip* chip;
    std::vector<ItemId> cards;
};

Few<Group> groupsOf(const Assembly& assembly)
{
    Few<Group> groups;
    for (const Device& card : assembly.gpus()) {
        const auto group =
            std::ranges::find_if(groups, [&](const Group& g) { return g.chip->name == card.gpu->chip->name; });
        if (group == groups.end())
            groups.push_back({card.gpu->chip, {card.id()}});
        else
            group->cards.push_back(card.id());
    }
    std::ranges::sort(groups, {}, [](const Group& g) { return std::tie(g.chip->year, g.chip->name); });
    return groups;
}

bool isForDisplay(const Assembly& assembly, const Group& group)
{
    return assembly.rig.isDisplayCard(*assembly.rig.find(group.cards.front()));
}

Severity warningUnlessForDisplay(const Assembly& assembly, const Group& group)
{
    return isForDisplay(assembly, group) ? Severity::Note : Severity::Warning;
}

bool checkDriverClash(const Group& older, const Group& newer, Report& report)
{
    const DriverSupport& a = older.chip->software;
    const DriverSupport& b = newer.chip->software;
    if (a.lastDriver && b.firstDriver && *b.firstDriver > *a.lastDriver) {
        report.add("platform.no-common-driver"_rule, Severity::Error,
                   {u"The last driver for the %1 is %2, and the %3 needs %4 or later. A machine runs only one.",
                    older.chip->name, *a.lastDriver, newer.chip->name, *b.firstDriver},
                   older.cards);
    } else if (a.kernelModule == KernelModule::Closed && b.kernelModule == KernelModule::Open) {
        report.add(
            "platform.no-common-driver"_rule, Severity::Warning,
            {u"On Linux the %1 needs the closed kernel module and the %2 the open one, and no ready-made PyTorch "
             u"covers both.",
             older.chip->name, newer.chip->name},
            older.cards);
    } else {
        return false;
    }
    return true;
}

/// A chip that the open kernel module cannot drive keeps the whole machine on its own last driver.
void checkOldDriver(const Assembly& assembly, const Group& older, const Few<Group>& groups, Report& report)
{
    const DriverSupport& support = older.chip->software;
    const auto newer = std::ranges::find_if(
        groups, [&](const Group& g) { return g.chip->maker == older.chip->maker && !g.chip->software.lastDriver; });
    if (support.kernelModule != KernelModule::Closed || !support.lastDriver || newer == groups.end())
        return;
    report.add("platform.old-driver"_rule, warningUnlessForDisplay(assembly, older),
               {u"The %1 holds the %2 back on driver %3 or older. On Linux both then need the closed kernel module: "
                u"installers now choose the open one, which does not see the %1.",
                older.chip->name, newer->chip->name, *support.lastDriver},
               older.cards);
}

void checkAtomics(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    for (int i = 0; i < std::min<qsizetype>(assembly.gpuCount, rig.links.grants.size()); ++i) {
        const Device& card = assembly.devices[i];
        const auto& link = rig.links.grants[i].link;
        if (!card.computes || !card.gpu->chip->software.needsAtomics || !link || !link->passesChipset)
            continue;
        const auto passes = std::ranges::find(assembly.board.hubs, LaneSource::Chipset, &Hub::type)->passesAtomics;
        if (passes != true) {
            report.add("platform.pcie-atomics"_rule, passes ? Severity::Warning : Severity::Note,
                       {u"The %1 is behind the chipset, %2. ROCm needs them on the whole path to the CPU, and fails or "
                        u"gives wrong results without. llama.cpp through Vulkan does not need them.",
                        card.label(),
                        passes ? u"which does not pass PCIe atomics on"_s : u"which may not pass PCIe atomics on"_s},
                       {card.id()});
        }
    }
}

void checkDrivers(const Assembly& assembly, const Few<Group>& groups, Report& report)
{
    for (const Group& older : groups) {
        if (std::ranges::none_of(groups, [&](const Group& newer) { return checkDriverClash(older, newer, report); }))
            checkOldDriver(assembly, older, groups, report);
    }
}

void checkMix(const Assembly& assembly, Few<Group> groups, Report& report)
{
    erase_if(groups, [&](const Group& group) { return isForDisplay(assembly, group); });
    const Chip& first = *groups.first().chip;
    const auto other = std::ranges::find_if(groups, [&](const Group& g) { return g.chip->maker != first.maker; });
    if (other != groups.end()) {
        report.add("platform.mixed-makers"_rule, Severity::Note,
                   {u"One PyTorch or vLLM process cannot use %1 and %2 cards together; llama.cpp can, through Vulkan.",
                    first.maker, other->chip->maker},
                   assembly.gpuIds());
    } else if (groups.size() > 1) {
        report.add("platform.mixed-cards"_rule, Severity::Note,
                   u"They work together, but a job that is spread evenly runs at the pace of the slowest, and within "
                   u"the VRAM of the smallest.",
                   assembly.gpuIds());
    }
}

} // namespace

void checkSoftware(const Solved& rig, Report& report)
{
    const Assembly& assembly = rig.assembly;
    const Few<Group> groups = groupsOf(assembly);
    if (groups.isEmpty())
        return;
    for (const Group& group : groups) {
        const auto& [chip, cards] = group;
        const bool hasEnded = chip->software.level == SoftwareSupport::Ended;
        if (hasEnded || (chip->software.level == SoftwareSupport::Limited && !isForDisplay(assembly, group))) {
            report.add(hasEnded ? "platform.support-ended"_rule : "platform.support-limited"_rule,
                       hasEnded ? warningUnlessForDisplay(assembly, group) : Severity::Note,
                       {u"%1: %2", chip->name, chip->software.note}, cards);
        }
        if (chip->fastMemory) {
            report.add("platform.slow-memory"_rule, Severity::Note,
                       {u"The %1 slows sharply past %2 of its %3.", chip->name, *chip->fastMemory, chip->memory},
                       cards);
        }
        if (assembly.rig.site.isDataCentre && !chip->software.licensedForDataCentres) {
            report.add("platform.data-centre-licence"_rule, Severity::Warning,
                       {u"The licence of the driver for the %1 does not allow its use in a data centre.", chip->name},
                       cards);
        }
    }
    if (assembly.rig.isUnified()) // It comes with its system, and runs no other GPU.
        return;
    checkDrivers(assembly, groups, report);
    checkMix(assembly, groups, report);
    checkAtomics(rig, report);

    const auto needsLinux = std::ranges::find_if(groups, [](const Group& g) { return g.chip->software.linuxOnly; });
    if (needsLinux != groups.end()) {
        report.add("platform.needs-linux"_rule, Severity::Note,
                   {u"The compute software for the %1 runs only on Linux.", needsLinux->chip->name}, needsLinux->cards);
    }
}

} // namespace rigwright

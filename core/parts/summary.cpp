// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/parts/summary.h"

#include <algorithm>

namespace rigwright {
namespace {

template <class T, class Describe> QString ifKnown(const std::optional<T>& value, Describe describe)
{
    return value ? describe(*value) : QString();
}

template <class Unit> QString ifKnown(const std::optional<Quantity<Unit>>& value, const QString& pattern = u"%1"_s)
{
    return value ? pattern.arg(format(*value)) : QString();
}

QString countIfKnown(const std::optional<int>& count, const QString& noun)
{
    return count ? counted(*count, noun) : QString();
}

struct Describe {
    QStringList operator()(const Prebuilt& machine) const
    {
        if (machine.isUnified())
            return {format(*machine.memory) + u" unified"_s, format(machine.gpu->chip()->bandwidth),
                    format(machine.loadWall)};
        const int sockets = machine.board.countOf(ConnectorType::Sxm);
        const QString cards = machine.gpu             ? withCount(machine.gpuCount, machine.gpu->name())
                              : sockets > 0           ? counted(sockets, u"SXM socket"_s)
                              : machine.isServer()    ? counted(machine.bayCount(), u"bay"_s)
                              : machine.hasKnownBoard ? counted(machine.bayCount(), u"double-width card"_s)
                                                      : QString();
        return {machine.isServer() ? u"server"_s : u"tower"_s, cards, ifKnown(machine.cardWatts, u"%1 each"_s),
                machine.board.socket, ifKnown(machine.supplies, [](const SupplyBank& bank) {
                    return withCount(bank.count, format(bank.each.rating));
                })};
    }
    QStringList operator()(const Card& card) const
    {
        if (card.isBuiltIn())
            return {card.chip->form == ChipForm::Module ? format(card.chip->memory) + u" module"_s : u"built in"_s,
                    format(card.chip->bandwidth), format(card.watts)};
        const double width = std::max(1.0, std::round(card.thickness.likely / slotPitch * 10) / 10);
        return {format(card.chip->memory), formatNumber(width, 1) + (width > 1 ? u" slots"_s : u" slot"_s),
                coolerTypes(card.cooler), format(card.watts)};
    }
    QStringList operator()(const ChipEntry& entry) const
    {
        return {format(entry.chip.memory), entry.chip.architecture, format(entry.chip.bandwidth),
                format(entry.chip.watts)};
    }
    QStringList operator()(const Cpu& cpu) const
    {
        return {cpu.socket, countIfKnown(cpu.cores, u"core"_s),
                cpu.lanes && cpu.generation ? u"%1 lanes of PCIe %2.0"_s.arg(*cpu.lanes).arg(*cpu.generation)
                                            : QString(),
                ifKnown(cpu.peak)};
    }
    QStringList operator()(const Board& board) const
    {
        const auto longSlots =
            std::ranges::count_if(board.connectors, [](const Connector& c) { return c.isSlot() && c.size == 16; });
        return {board.socket, boardSizes(board.size), counted(longSlots, u"long slot"_s),
                board.memory.types.empty() ? QString() : memoryTypes(board.memory.types.back())};
    }
    QStringList operator()(const Memory& memory) const
    {
        return {format(memory.size), ifKnown(memory.type, memoryTypes), ifKnown(memory.moduleType, moduleTypes),
                countIfKnown(memory.moduleCount, u"module"_s)};
    }
    QStringList operator()(const Drive& drive) const
    {
        return {spell<DriveInterface>(u"NVMe", u"SATA", u"hard drive")(drive.interface), ifKnown(drive.capacity),
                ifKnown(drive.readRate)};
    }
    QStringList operator()(const Supply& supply) const
    {
        return {format(supply.rating), ifKnown(supply.efficiency, efficiencies),
                ifKnown(supply.atxVersion, [](int version) { return u"ATX %1"_s.arg(version); }),
                countIfKnown(supply.pciePlugs, u"PCIe plug"_s)};
    }
    QStringList operator()(const Case& box) const
    {
        return {caseClasses(box.type),
                box.type == CaseClass::Frame ? countIfKnown(box.riserMounts, u"card"_s)
                                             : countIfKnown(box.brackets, u"bracket"_s),
                ifKnown(box.cardLength, u"cards to %1"_s)};
    }
    QStringList operator()(const CpuCooler& cooler) const
    {
        return {ifKnown(cooler.height, u"%1 tall"_s), ifKnown(cooler.radiator, u"%1 radiator"_s),
                cooler.sockets.join(u", ")};
    }
    QStringList operator()(const NetworkCard& card) const
    {
        return {u"%1 × %2 Gbit/s"_s.arg(card.ports).arg(card.gigabits), format(card.link)};
    }
    QStringList operator()(const Riser& riser) const
    {
        return {riser.generation ? format(Pcie{*riser.generation, riser.lanes}) : QString(), ifKnown(riser.length),
                riser.powered ? u"powered"_s : QString()};
    }
    QStringList operator()(const Model& model) const
    {
        QStringList facts{formatParameters(model.parameters) + u" parameters"_s};
        if (const auto& shape = model.decoder) {
            double numbersAToken = 0;
            for (const AttentionLayers& layers : shape->attention)
                numbersAToken += layers.window ? 0 : layers.cacheWidth;
            if (model.hasExperts())
                facts << formatParameters(model.activeParameters()) + u" active"_s;
            facts << counted(model.layers, u"layer"_s);
            if (numbersAToken > 0)
                facts << u"%1 KiB of KV cache per token"_s.arg(formatNumber(2 * numbersAToken / 1024));
        }
        if (model.pipeline)
            facts << model.pipeline->result;
        if (const auto& score = model.score)
            facts << u"LMArena rating %1 on %2"_s.arg(score->rating).arg(score->date.toString(Qt::ISODate));
        return facts;
    }
    QStringList operator()(const auto&) const { return {}; }
};

} // namespace

QString summaryOf(const Part& part)
{
    QStringList facts = std::visit(Describe{}, part.facts);
    if (part.match != Match::Exact)
        facts.prepend(part.match == Match::Typical ? u"typical"_s : u"not recognised"_s);
    facts.removeAll(QString());
    return facts.join(u" · ");
}

} // namespace rigwright

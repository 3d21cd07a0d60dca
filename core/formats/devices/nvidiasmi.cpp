// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/devices/nvidiasmi.h"

#include "core/base/pattern.h"
#include "core/formats/files.h"
#include "core/formats/text/output.h"
#include "core/rig/rig.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Devices by their index, so that two outputs of one machine add to each other.
class SmiOutput {
public:
    /// Whether the line is nvidia-smi's.
    bool take(const QString& line, int number)
    {
        static const auto chatter = caseless(
            uR"(nvidia-smi|^\w{3} \w{3} +\d+ [\d:]{8} \d{4}|^MIG \S+ +Device|^(?:\x1b\[\d+m)?GPU\d+\s|^Legend:|^\S{1,4} += (?:Self|Connection))"_s);
        m_isInTable |= line.contains(u"NVIDIA-SMI") || (line.startsWith(u"| GPU ") && line.contains(u"Bus-Id"));
        m_isDetailed |= line.contains(u"NVSMI LOG");
        return takeListed(line, number) || takeTableLine(line, number) || takeQueried(line, number) ||
               takeDetailed(line, number) || line.contains(chatter);
    }

    const std::map<int, SeenGpu>& devices() const { return m_devices; }
    const std::vector<Remark>& remarks() const { return m_remarks; }

private:
    SeenGpu& device(int index, const QString& name, int line)
    {
        const auto [at, isNew] = m_devices.try_emplace(index, SeenGpu{line, name});
        if (!isNew)
            m_remarks.push_back({line, u"GPU %1 is listed again, and counted once"_s.arg(index)});
        if (at->second.isCut())
            at->second.name = name;
        return *(m_last = &at->second);
    }

    static Gigabytes fromMebibytes(const QString& digits) { return {digits.toDouble() / 1024}; }

    bool takeListed(const QString& line, int number)
    {
        static const QRegularExpression listed(uR"(^GPU (\d{1,3}): (.{1,100}?) \(UUID)"_s);
        const auto found = listed.match(line);
        if (found.hasMatch())
            device(found.captured(1).toInt(), found.captured(2), number);
        return found.hasMatch();
    }

    bool takeTableLine(const QString& line, int number)
    {
        static const QRegularExpression first(
            uR"(^\| *(\d{1,3}) +([^|]{1,60}?) +(?:On|Off|WDDM|TCC|MCDM|N/A) *\| *[[:xdigit:]]+:[[:xdigit:]]+:)"_s);
        static const QRegularExpression second(uR"(/ *(?:(\d+)W|N/A) *\| *\d+MiB */ *(\d+)MiB)"_s);
        if (const auto found = first.match(line); found.hasMatch()) {
            device(found.captured(1).toInt(), found.captured(2), number);
            m_isInTable = true;
        } else if (const auto usage = second.match(line); usage.hasMatch() && m_last) {
            m_last->memory = fromMebibytes(usage.captured(2));
            if (usage.hasCaptured(1))
                m_last->limit = Watts{usage.captured(1).toDouble()};
        }
        return m_isInTable && (line.startsWith(u'|') || line.startsWith(u"+-"));
    }

    /// Without their units, and whatever a spreadsheet has put around them.
    static QStringList cellsOf(const QString& line)
    {
        static const auto dressing = caseless(uR"(^[" ]+|(?: ?\[[^]]*\]|(?<=\d) ?(?:MiB|W)|(?<=\d)\.0)?[" ]*$)"_s);
        QStringList cells = line.split(line.contains(u';') ? u';' : line.contains(u'\t') ? u'\t' : u',');
        return cells.replaceInStrings(u","_s, u"."_s).replaceInStrings(dressing, {});
    }

    bool takeQueried(const QString& line, int number)
    {
        static const auto field = caseless(
            uR"(\b(?:(?:memory|power|pcie?|clocks|temperature|utilization)\.[a-z]|driver_version|gpu_name|uuid|compute_cap))"_s);
        const QStringList cells = cellsOf(line);
        if (cells.size() > 1 && line.contains(field) &&
            std::ranges::none_of(cells, [](const QString& cell) { return cell.contains(u' '); })) {
            m_fields = cellsOf(line.toLower());
            return true;
        }
        if (m_fields.isEmpty() || cells.size() != m_fields.size())
            return false;
        const auto value = [&](QStringView name) { return cells.value(m_fields.indexOf(name)); };
        if (const QString name = value(u"name") + value(u"gpu_name"); !name.isEmpty()) {
            SeenGpu& queried =
                device(m_fields.contains(u"index") ? value(u"index").toInt() : m_queried++, name, number);
            if (value(u"memory.total").toDouble() > 0)
                queried.memory = fromMebibytes(value(u"memory.total"));
            if (const double limit = value(u"power.limit").toDouble(); limit > 0)
                queried.limit = Watts{std::round(limit)};
            // The current generation is that of an idle card, and the highest that which the slot allows.
            const int generation = value(u"pcie.link.gen.max").toInt();
            if (const int lanes = value(u"pcie.link.width.current").toInt(); isLinkWidth(lanes))
                queried.link = {lanes, isLinkGeneration(generation) ? std::optional(generation) : std::nullopt};
        }
        return true;
    }

    bool takeDetailed(const QString& line, int number)
    {
        const QString key = line.section(u':', 0, 0).trimmed();
        const QString value = line.section(u':', 1).trimmed();
        if (m_isDetailed && key == u"Product Name")
            device(m_queried++, value, number);
        else if (m_isDetailed && m_last && !m_last->limit && (key == u"Power Limit" || key == u"Current Power Limit"))
            m_last->limit = Watts{value.section(u' ', 0, 0).toDouble()};
        return m_isDetailed && !isTypedLine(line);
    }

    std::map<int, SeenGpu> m_devices;
    std::vector<Remark> m_remarks;
    SeenGpu* m_last = nullptr;
    QStringList m_fields;
    int m_queried = 0;
    bool m_isInTable = false;
    bool m_isDetailed = false;
};

} // namespace

Result<std::vector<SeenGpu>> takeNvidiaSmi(QStringList& lines, std::vector<Remark>& remarks)
{
    constexpr qsizetype longestLine = 1000;
    static const auto sign =
        caseless(uR"(nvidia-smi|NVSMI|\(UUID|MiB|\[W\]|CPU Affinity|pcie\.link|driver_version|memory\.total)"_s);
    if (std::ranges::none_of(lines, [](const QString& line) { return line.contains(sign); }))
        return {};
    SmiOutput output;
    QStringList rest = lines;
    bool tookAny = false;
    for (qsizetype i = 0; i < rest.size(); ++i) {
        if (output.take(rest[i].left(longestLine).trimmed(), int(i) + 1)) {
            rest[i].clear();
            tookAny = true;
        }
        if (output.devices().size() > 2 * mostCards)
            return failure(atLine(int(i) + 1, tooManyCards()));
    }
    if (output.devices().empty() && tookAny && rest.join(u' ').trimmed().isEmpty())
        return failure(u"this output of nvidia-smi names no card; use “nvidia-smi -L”"_s);
    std::vector<SeenGpu> devices;
    std::ranges::copy(output.devices() | std::views::values, std::back_inserter(devices));
    if (!devices.empty()) {
        lines = rest;
        std::ranges::copy(output.remarks(), std::back_inserter(remarks));
    }
    return devices;
}

} // namespace rigwright

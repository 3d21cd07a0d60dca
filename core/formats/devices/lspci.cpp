// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/devices/lspci.h"

#include "core/base/pattern.h"
#include "core/formats/devices/pcinames.h"
#include "core/formats/files.h"
#include "core/rig/rig.h"

namespace rigwright {
namespace {

PciVendor vendorNamedIn(const QString& text)
{
    return text.startsWith(u"NVIDIA", Qt::CaseInsensitive)      ? PciVendor::Nvidia
           : text.startsWith(u"Intel")                          ? PciVendor::Intel
           : text.contains(u"ATI]") || text.startsWith(u"ATI ") ? PciVendor::Radeon
           : text.contains(u"[AMD]")                            ? PciVendor::Amd
                                                                : PciVendor{};
}

/// From what follows the class: "NVIDIA Corporation GA102 [GeForce RTX 3090] [10de:2204] (rev a1)".
void describe(PciDevice& device, QString text)
{
    static const QRegularExpression revision(uR"(\(rev ([[:xdigit:]]{2})\))"_s);
    static const QRegularExpression ending(uR"( ?\((?:rev|prog-if) .*)"_s);
    static const QRegularExpression ids(uR"((?:^| \[)([[:xdigit:]]{4}):([[:xdigit:]]{4})\]?$)"_s);
    static const QRegularExpression unnamed(uR"((?:^| )Device(?: ([[:xdigit:]]{4}))?$)"_s);
    static const QRegularExpression maker(uR"(^.*(?:Corporation|\[AMD/ATI\]) )"_s);
    if (const auto found = revision.match(text); found.hasMatch())
        device.revision = found.captured(1).toInt(nullptr, 16);
    device.vendor = vendorNamedIn(text.remove(ending));
    if (const auto found = ids.match(text); found.hasMatch()) {
        device.vendor = PciVendor(found.captured(1).toInt(nullptr, 16));
        device.id = found.captured(2).toInt(nullptr, 16);
        text.truncate(found.capturedStart());
    }
    if (const auto found = unnamed.match(text); !found.hasMatch())
        device.name = text.remove(maker);
    else if (found.hasCaptured(1))
        device.id = found.captured(1).toInt(nullptr, 16);
}

class LspciOutput {
public:
    /// Whether the line is lspci's.
    bool take(const QString& line, int number)
    {
        static const QRegularExpression header(
            uR"(^[\s>`]*(?:([[:xdigit:]]{4,8}):)?([[:xdigit:]]{2}:[01][[:xdigit:]]\.[0-7]) ([^:]{4,60}): (.+?)[\s`]*$)"_s);
        static const QRegularExpression gpu(uR"(^(?:VGA|3D|Display|Processing acc|03[08][02]|1200))"_s);
        static const QRegularExpression chatter(uR"(^\W{0,3}(?:\S*[$#] )?(?:sudo )?lspci\b|^--$|^pcilib:)"_s);
        static const QRegularExpression detail(
            uR"(^\s+\S|^(?:Subsystem|Flags|Kernel \w+|Capabilities|Lnk\w+|Bus)\b)"_s);
        if (const auto found = header.match(line); found.hasMatch()) {
            const QString address = found.captured(1).right(4).rightJustified(4, u'0') + u':' + found.captured(2);
            m_last = &m_tree[address.toLower()];
            m_last->address = address.toLower();
            m_last->isGpu = found.captured(3).contains(gpu);
            m_last->line = number;
            describe(*m_last, found.captured(4));
            return true;
        }
        if (m_last && line.contains(detail)) {
            takeDetail(line.simplified());
            return true;
        }
        m_last = nullptr;
        return line.contains(chatter);
    }

    PciTree tree() const
    {
        PciTree tree = m_tree;
        for (auto& [address, device] : tree)
            device.parent = m_bridges.value(address.section(u':', 0, 1));
        return tree;
    }

    bool hidesLinks() const { return m_hidesLinks; }

private:
    void takeDetail(const QString& line)
    {
        static const QRegularExpression below(uR"(^Bus: primary=\w+, secondary=([[:xdigit:]]{2}))"_s);
        static const QRegularExpression link(uR"(^Lnk(Cap|Sta): .*?Speed (\S+).*?Width x(\d+))"_s);
        m_hidesLinks |= line.contains(u"<access denied>");
        if (const auto found = below.match(line);
            found.hasMatch() && found.captured(1).toInt(nullptr, 16) > m_last->bus())
            m_bridges[m_last->address.section(u':', 0, 0) + u':' + found.captured(1)] = m_last->address;
        // After grep, the lines of other devices may follow without their headers.
        const auto found = link.match(line);
        if (found.capturedView(1) == u"Cap" && m_last->bestGeneration == 0)
            m_last->bestGeneration = generationOfSpeed(found.captured(2));
        else if (found.capturedView(1) == u"Sta" && m_last->lanes == 0)
            m_last->lanes = found.captured(3).toInt();
    }

    PciTree m_tree;
    QHash<QString, QString> m_bridges; ///< For each bus, such as "0000:01", the bridge that leads to it.
    PciDevice* m_last = nullptr;
    bool m_hidesLinks = false;
};

} // namespace

Result<std::vector<SeenGpu>> takeLspci(QStringList& lines, const Catalog& catalog, std::vector<Remark>& remarks)
{
    static const QRegularExpression address(uR"(:[01][[:xdigit:]]\.[0-7] )"_s);
    static const QRegularExpression quotedFields(
        uR"re((?<=\.[0-7]) "([^"]+)" "([^"]+)" "([^"]+)".*)re"_s); // After -mm.
    constexpr qsizetype longestLine = 500;
    if (std::ranges::none_of(lines, [](const QString& line) { return line.left(40).contains(address); }))
        return {};
    LspciOutput output;
    QStringList rest = lines;
    for (qsizetype i = 0; i < rest.size(); ++i) {
        if (output.take(rest[i].left(longestLine).replace(quotedFields, uR"( \1: \2 \3)"_s), int(i) + 1))
            rest[i].clear();
    }
    const PciTree tree = output.tree();
    if (tree.empty())
        return {};
    if (std::ranges::count_if(tree | std::views::values, &PciDevice::isGpu) > 8 * mostCards)
        return failure(tooManyCards());
    lines = rest;
    std::vector<SeenGpu> gpus = gpusIn(tree, catalog);
    if (gpus.empty() && lines.join(u' ').trimmed().isEmpty())
        return failure(u"this output of lspci shows no graphics card"_s);
    if (output.hidesLinks())
        remarks.push_back({0, u"lspci shows the cards’ links only to root: run “sudo lspci -vv”"_s});
    return gpus;
}

} // namespace rigwright

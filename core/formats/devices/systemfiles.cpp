// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/devices/systemfiles.h"

#include "core/base/pattern.h"
#include "core/estimate/processor.h"
#include "core/formats/files.h"

namespace rigwright {
namespace {

/// Keeps only what a part's name needs, so that it stays one name on one line of a list.
QString plainValue(QString text)
{
    constexpr qsizetype longest = 100;
    static const QRegularExpression odd(uR"([^\w ()@./+,-])"_s);
    return text.replace(odd, u" "_s).simplified().left(longest);
}

/// The values of a key in a file of "key: value" lines.
QStringList valuesOf(const QString& key, const QString& text)
{
    const QRegularExpression line(uR"(^%1[ \t]*:(.*))"_s.arg(key), QRegularExpression::MultilineOption);
    QStringList values;
    for (const auto& found : line.globalMatch(text))
        values << found.captured(1).trimmed();
    return values;
}

} // namespace

QString SystemFiles::contents(const QString& path, qint64 most) const
{
    QFile file(m_root.filePath(path));
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(most)) : QString();
}

QString SystemFiles::value(const QString& path) const
{
    return plainValue(contents(path));
}

QStringList SystemFiles::folders(const QString& path, const QString& pattern) const
{
    constexpr qsizetype mostFolders = 20'000;
    QStringList paths;
    for (const QString& name : QDir(m_root.filePath(path))
                                   .entryList({pattern}, QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)
                                   .mid(0, mostFolders))
        paths << path + u'/' + name;
    return paths;
}

bool SystemFiles::exist() const
{
    return m_root.exists(u"proc/cpuinfo"_s) || m_root.exists(u"sys/bus/pci/devices"_s);
}

QString SystemFiles::firmwareField(const QString& name) const
{
    static const auto placeholder = caseless(
        uR"(to be filled|o\.e\.m|default string|^system (?:product|manuf|version)|^not (?:spec|appl|avail)|^(?:none|unknown|n/a|super server|[\d.]*)$)"_s);
    QString text = value(u"sys/class/dmi/id/"_s + name);
    if (text.isEmpty())
        text = value(u"sys/devices/virtual/dmi/id/"_s + name);
    return text.contains(placeholder) ? QString() : text;
}

SystemFiles::Processors SystemFiles::processors() const
{
    constexpr qsizetype mostSockets = 8;
    const QString text = contents(u"proc/cpuinfo"_s, largestFile);
    QStringList sockets = valuesOf(u"physical id"_s, text);
    sockets.removeDuplicates();
    return {plainValue(valuesOf(u"model name"_s, text).value(0)),
            int(std::clamp<qsizetype>(sockets.size(), 1, mostSockets)), text.contains(u" hypervisor")};
}

std::optional<Gigabytes> SystemFiles::memory() const
{
    const double kibibytes =
        valuesOf(u"MemTotal"_s, contents(u"proc/meminfo"_s)).value(0).section(u' ', 0, 0).toDouble();
    const Gigabytes size{kibibytes * 1024 / bytesPerGibibyte};
    return size > Gigabytes{} && size < Gigabytes{100'000} ? std::optional(size) : std::nullopt;
}

QString SystemFiles::memoryType() const
{
    static const QRegularExpression type(uR"((Registered|Reduced|Unbuffered)-(DDR[345]))"_s);
    for (const QString& controller : folders(u"sys/devices/system/edac/mc"_s, u"mc*"_s)) {
        for (const QString& module : folders(controller)) {
            if (const auto found = type.match(value(module + u"/dimm_mem_type"_s)); found.hasMatch())
                return found.captured(2) + (found.captured(1) == u"Unbuffered" ? u" UDIMM"_s : u" RDIMM"_s);
        }
    }
    return {};
}

std::vector<SystemFiles::Disk> SystemFiles::disks() const
{
    // A second name space of a drive, or a second path to it, is no second drive.
    static const QRegularExpression whole(uR"(/(?:(nvme)\d+n1|sd[a-z]+)$)"_s);
    static const QRegularExpression outside(uR"(/usb\d|/session\d|/rport-|/virtio\d|/nvme-fabrics/)"_s);
    constexpr double sector = 512;
    std::vector<Disk> disks;
    for (const QString& folder : folders(u"sys/block"_s)) {
        const auto found = whole.match(folder);
        const Gigabytes size{value(folder + u"/size"_s).toDouble() * sector / 1e9};
        const QString place = m_root.relativeFilePath(QFileInfo(m_root.filePath(folder)).canonicalFilePath());
        if (!found.hasMatch() || !(size >= Gigabytes{1} && size < Gigabytes{1e6}) ||
            value(folder + u"/removable"_s) == u"1" || place.contains(outside))
            continue;
        disks.push_back({value(folder + u"/device/model"_s), size,
                         found.hasCaptured(1)                             ? DriveInterface::Nvme
                         : value(folder + u"/queue/rotational"_s) == u"1" ? DriveInterface::Hdd
                                                                          : DriveInterface::Sata});
    }
    return disks;
}

void SystemFiles::describeGpu(PciDevice& gpu, const QString& folder) const
{
    gpu.id = hexValue(folder + u"/device"_s);
    if (const QString revision = value(folder + u"/revision"_s); !revision.isEmpty())
        gpu.revision = revision.toInt(nullptr, 16);
    gpu.name = plainValue(
        valuesOf(u"Model"_s, contents(u"proc/driver/nvidia/gpus/%1/information"_s.arg(gpu.address))).value(0));
    if (!hasDigit(gpu.name)) // "Unknown", or "NVIDIA Graphics Device" of a driver that is older than the card.
        gpu.name.clear();
    if (const double bytes = value(folder + u"/mem_info_vram_total"_s).toDouble(); bytes > 0 && bytes < 1e13)
        gpu.memory = Gigabytes{bytes / bytesPerGibibyte};

    // With Resizable BAR, the largest window is the card's memory, rounded up to a power of two.
    constexpr Gigabytes smallestResized{2};
    for (const QString& region : contents(folder + u"/resource"_s).split(u'\n').mid(0, 6)) {
        const auto at = [&](int field) { return double(region.section(u' ', field, field).toULongLong(nullptr, 16)); };
        if (const Gigabytes size{(at(1) - at(0) + 1) / bytesPerGibibyte}; size >= smallestResized)
            gpu.window = std::max(size, gpu.window.value_or(size));
    }
}

PciTree SystemFiles::pciTree() const
{
    // The first four digits of a class.
    constexpr int bridge = 0x0604;
    constexpr std::array gpuClasses{0x0300, 0x0302, 0x0380, 0x1200};
    PciTree tree;
    for (const QString& folder : folders(u"sys/bus/pci/devices"_s)) {
        const int type = hexValue(folder + u"/class"_s) >> 8;
        PciDevice device{.address = folder.section(u'/', -1), .isGpu = std::ranges::count(gpuClasses, type) > 0};
        if (!device.isGpu && type != bridge)
            continue;
        // The entry is a link to a folder within that of its bridge.
        device.parent = QFileInfo(m_root.filePath(folder)).canonicalFilePath().section(u'/', -2, -2);
        device.vendor = PciVendor(hexValue(folder + u"/vendor"_s));
        device.lanes = value(folder + u"/current_link_width"_s).toInt();
        device.bestGeneration = generationOfSpeed(value(folder + u"/max_link_speed"_s));
        if (device.isGpu)
            describeGpu(device, folder);
        tree[device.address] = device;
    }
    return tree;
}

} // namespace rigwright

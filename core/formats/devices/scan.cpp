// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/devices/scan.h"

#include "core/base/pattern.h"
#include "core/base/sentence.h"
#include "core/formats/devices/pcinames.h"
#include "core/formats/devices/systemfiles.h"
#include "core/formats/text/sizes.h"
#include "core/formats/text/spelling.h"
#include "core/names/identify.h"
#include "core/names/machinenames.h"
#include "core/rig/rig.h"

namespace rigwright {
namespace {

/// "2 TB" for 2,000.4 GB and for 2,048; "3.84 TB"; "500 GB".
QString soldSizeOf(Gigabytes size)
{
    if (size < Gigabytes{990})
        return u"%1 GB"_s.arg(std::round(size.value));
    const double terabytes = size.value / 1000;
    const bool isWhole = std::abs(terabytes / std::round(terabytes) - 1.01) < 0.025;
    return u"%1 TB"_s.arg(isWhole ? std::round(terabytes) : std::round(terabytes * 100) / 100);
}

class Scanner {
public:
    Scanner(const SystemFiles& files, const Catalog& catalog) : m_files(files), m_catalog(catalog) {}

    Result<Scan> scan()
    {
        std::vector<SeenGpu> gpus = gpusIn(m_files.pciTree(), m_catalog);
        if (gpus.size() > 2 * mostCards)
            return failure(tooManyCards());
        if (m_processors.isVirtual)
            m_scan.notes << u"This is a virtual machine, so its board, memory and links may not be the real ones."_s;
        if (const QString box = unifiedBox(gpus); !box.isEmpty()) {
            add(Kind::Machine, box);
            std::erase_if(gpus, [this](const SeenGpu& gpu) { return isBuiltIn(gpu); });
            if (!gpus.empty())
                addCardLines(gpus);
        } else {
            addMachineOrBoard();
            addProcessors();
            addMemory();
            addCardLines(gpus);
        }
        addDrives();
        return m_scan;
    }

private:
    /// The catalog's own name, where it has that very part.
    void add(Kind kind, const QString& name, int count = 1, const QString& link = {})
    {
        const PartRef part = identify(m_catalog, kind, name);
        m_scan.lines << u"%1: %2%3 %4 (owned)"_s
                            .arg(labelOf(kind), count > 1 ? u"%1x "_s.arg(count) : QString(),
                                 part->match == Match::Exact ? part->name() : name, link)
                            .simplified();
    }

    QString processorName() const
    {
        static const auto details =
            caseless(uR"(^\d+th Gen | CPU\b| 0(?= @)| ?@.*| \w+-Cores?\b.*| Processor$| w(?:ith|/)? Radeon.*)"_s);
        return withPlainNames(m_processors.name).remove(details);
    }

    void addProcessors()
    {
        if (const QString name = processorName(); name.isEmpty())
            m_scan.notes << u"The system does not name its CPU."_s;
        else
            add(Kind::Cpu, name, m_processors.count);
    }

    QString firmwareName(const QString& makerField, const QString& modelField) const
    {
        const QString maker = withPlainNames(m_files.firmwareField(makerField));
        const QString model = withPlainNames(m_files.firmwareField(modelField));
        return model.isEmpty() || model.startsWith(maker) ? model : QString(maker + u' ' + model).trimmed();
    }

    /// Lenovo puts a type number where the others put the name.
    QString productName() const
    {
        const bool isLenovo = m_files.firmwareField(u"sys_vendor"_s).startsWith(u"lenovo", Qt::CaseInsensitive);
        return firmwareName(u"sys_vendor"_s, isLenovo ? u"product_version"_s : u"product_name"_s).replace(u'_', u' ');
    }

    bool isBuiltIn(const SeenGpu& gpu) const
    {
        const PartRef chip = identifyChip(m_catalog, gpu.name);
        return chip && chip->chip()->form == ChipForm::BuiltIn;
    }

    /// Its name with its chip and its memory; empty unless the machine has unified memory.
    QString unifiedBox(const std::vector<SeenGpu>& gpus) const
    {
        const auto own = std::ranges::find_if(gpus, [this](const SeenGpu& gpu) { return isBuiltIn(gpu); });
        // What the firmware sets aside for the GPU is hidden from the kernel.
        const Gigabytes size = installedMemory(m_files.memory().value_or(Gigabytes{}) +
                                               (own == gpus.end() ? Gigabytes{} : own->memory.value_or(Gigabytes{})));
        const QString product = m_files.deviceTreeModel().isEmpty() ? productName() : m_files.deviceTreeModel();
        const QString chip = identifyUnified(m_catalog, processorName()) ? processorName()
                             : own != gpus.end()                         ? own->name
                                                                         : QString();
        const QString name = u"%1 %2 %3"_s.arg(product, chip, m_files.memory() ? format(size) : QString()).simplified();
        // A maker may sell a desktop with slots under much the same name.
        const bool hasOwnChip = !chip.isEmpty() || product.startsWith(u"Apple Mac") || processorName().isEmpty();
        return hasOwnChip && identifyUnified(m_catalog, name) ? name : QString();
    }

    void addMachineOrBoard()
    {
        const QString board = firmwareName(u"board_vendor"_s, u"board_name"_s);
        const PartRef named = identify(m_catalog, Kind::Machine, productName());
        const PartRef numbered = machineWithBoard(m_catalog, board);
        const auto* prebuilt = named->as<Prebuilt>();
        // A board that is sold alone says more than the name of the barebone around it.
        const bool isKnown =
            prebuilt && !prebuilt->isUnified() &&
            (named->match == Match::Exact ||
             (!numbered && !identify(m_catalog, Kind::Board, board)->isListed() &&
              (named->sheet.find(u"based-on") || identify(m_catalog, Kind::Board, board)->match == Match::None)));
        if (isKnown || numbered) {
            add(Kind::Machine, isKnown ? productName() : numbered->name());
            return;
        }
        if (board.isEmpty())
            m_scan.notes << u"The firmware does not name the motherboard."_s;
        else
            add(Kind::Board, board);
        m_scan.unseen = {Kind::Supply, Kind::Case};
    }

    void addMemory()
    {
        if (const auto size = m_files.memory())
            add(Kind::Memory, u"%1 GB %2"_s.arg(installedMemory(*size).value).arg(m_files.memoryType()));
    }

    void addCardLines(const std::vector<SeenGpu>& gpus)
    {
        PartsList list;
        addCards(gpus, m_catalog, list);
        for (const ListEntry& card : list.entries) {
            const auto& links = card.place.links;
            // Its chip's name is kept, as the bus does not tell which maker's card it is.
            m_scan.lines << u"GPU: %1 %2 (owned)"_s.arg(card.name, links.empty() ? QString() : links.front().text())
                                .simplified();
        }
        for (const Remark& remark : list.remarks)
            m_scan.notes << asSentence(remark.message);
        m_scan.notes.removeDuplicates();
        if (list.entries.empty())
            m_scan.notes << u"No graphics card was found. Graphics that are part of the CPU do not count."_s;
    }

    void addDrives()
    {
        constexpr auto nouns = spell<DriveInterface>(u"NVMe SSD", u"SATA SSD", u"hard drive");
        QMap<QString, int> counts;
        for (const auto& [model, size, interface] : m_files.disks()) {
            const PartRef listed = identify(m_catalog, Kind::Storage, model + u' ' + soldSizeOf(size));
            ++counts[listed->match == Match::Exact ? listed->name()
                                                   : QString(soldSizeOf(size) + u' ' + nouns(interface))];
        }
        for (const auto& [name, count] : counts.asKeyValueRange())
            add(Kind::Storage, name, count);
    }

    const SystemFiles& m_files;
    const Catalog& m_catalog;
    const SystemFiles::Processors m_processors = m_files.processors();
    Scan m_scan;
};

} // namespace

QString Scan::text() const
{
    QString text = lines.join(u'\n') + u'\n';
    for (const QString& note : notes)
        text += u"# %1\n"_s.arg(note);
    if (!unseen.empty())
        text +=
            u"# No scan can see the power supply or the case. Add a line for each, such as “PSU: 850 W (owned)”.\n"_s;
    return text;
}

Result<Scan> scanMachine(const QString& root, const Catalog& catalog)
{
    const SystemFiles files(root);
    const auto scan = files.exist() ? Scanner(files, catalog).scan() : Scan{};
    if (scan && scan->lines.isEmpty())
        return failure(u"no hardware is described under %1 and %2. A scan needs Linux; elsewhere, paste or type the "
                       u"parts"_s.arg(QDir(root).filePath(u"sys"_s), QDir(root).filePath(u"proc"_s)));
    return scan;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/text/textreader.h"

#include "core/base/pattern.h"
#include "core/formats/files.h"
#include "core/formats/lists/places.h"
#include "core/formats/text/output.h"
#include "core/formats/text/sizes.h"
#include "core/formats/text/spelling.h"
#include "core/formats/text/stance.h"
#include "core/names/identify.h"

namespace rigwright {
namespace {

/// A machine has one sort of each of these.
bool isSingle(Kind kind)
{
    return kind != Kind::Card && kind != Kind::Storage && kind != Kind::Supply && kind != Kind::Network;
}

bool isSameThing(const Part& a, const Part& b)
{
    if (a.kind() != b.kind() || isSingle(a.kind()))
        return a.kind() == b.kind();
    if (a.as<Supply>() && b.as<Supply>())
        return a.as<Supply>()->rating == b.as<Supply>()->rating;
    return a.chip() && b.chip() ? a.chip()->name == b.chip()->name : a.name() == b.name();
}

/// With its names spelt as a person would.
QString respelt(QString line)
{
    static const QRegularExpression joint(uR"((?<=: )[\w .,-]{2,40}?\K (?:model|product): +)"_s); // After a maker.
    static const QRegularExpression gap(uR"([ \t]{3,}| ?\t ?)"_s);
    static const QRegularExpression gpuCores(uR"(\bGPU: Apple M\d(?: \w+)?\K \((\d+)\))"_s);
    static const QRegularExpression identifier(uR"((?<==|: )(?:NVIDIA|AMD|Tesla)(?:_[A-Za-z\d-]+)++)"_s);
    static const auto bareAppleChip =
        caseless(uR"((?<!apple |studio |mini |pro |air )\b(?=M[1-9] (?:pro|max|ultra)\b))"_s);
    line.replace(bareAppleChip, u"Apple "_s);
    if (const auto found = identifier.match(line); found.hasMatch())
        line.replace(found.capturedStart(), found.capturedLength(),
                     uR"( name="%1" )"_s.arg(found.captured().replace(u'_', u' ')));
    line.remove(u"**"_s).replace(joint, u" "_s).replace(gap, u"  "_s).replace(gpuCores, uR"( \1-core)"_s);
    return withCountsApart(withPlainNames(line)).trimmed();
}

/// Two names as one, without the words that end the first and begin the second twice.
QString overlapped(const QString& first, QString second)
{
    if (first.contains(second.remove(u"Apple "_s), Qt::CaseInsensitive))
        return first;
    for (qsizetype size = second.size(); size > 0; size = second.lastIndexOf(u' ', size - 1)) {
        if (first.endsWith(second.first(size), Qt::CaseInsensitive))
            return first + second.sliced(size);
    }
    return first + u' ' + second;
}

/// "NVIDIA GA102 [GeForce RTX 3090]" gives way to the first card that it names.
QStringList takePciName(QString& line)
{
    static const QRegularExpression listed(
        uR"(\b(?|(NVIDIA|AMD|ATI|Intel)(?: \[AMD/ATI\])? [A-Z][\w /-]{2,24}|()[A-Z][\w /-]{2,24}(?= \[(?:Radeon|GeForce|Tesla|Quadro|RTX))))"
        uR"( \[[^\[\]]*\d[^\[\]:]*\])"_s);
    // Some programs drop the brackets, or break the line within them.
    static const QRegularExpression open(
        uR"((?:ATI |\[)(Radeon (?:RX|Pro) \d{3,4}(?: \w+)?(?: ?/ ?\d\w*(?: [A-Z]+\b)?)+)(?![^\[\]]*\]))"_s);
    line.replace(open, uR"( AMD GPU [\1])"_s);
    const auto found = listed.match(line);
    if (!found.hasMatch())
        return {};
    if (found.capturedView().contains(u"Audio")) {
        line.remove(found.capturedStart(), found.capturedLength());
        return {};
    }
    QStringList names = namesInPciName(found.captured());
    line.replace(found.capturedStart(), found.capturedLength(),
                 QString(found.captured(1).replace(u"ATI"_s, u"AMD"_s) + u' ' + names.first()).trimmed());
    return names;
}

/// The words after a card's name that give its place or its link.
ListedPlace placeAfter(const QString& line, const SpottedName& spot)
{
    static const auto phrase = caseless(uR"(\G.{0,60}?(?=[,;|+]| and | / |\.(?: |$)|$))"_s);
    static const auto bare = caseless(uR"(^\W*(?:(?:is |are )?(?:running|runs|both|each|only))?$)"_s);
    QString words = phrase.match(line, spot.end).captured();
    ListedPlace place = takePlace(words);
    place.connector.clear(); // In a sentence, "on a B550" is no connector.
    return words.contains(bare) ? place : ListedPlace{};
}

} // namespace

int TextReader::Found::count() const
{
    qsizetype most = entry.count;
    for (const auto& [way, numbers] : devices)
        most = std::max(most, numbers.size());
    return int(most);
}

bool TextReader::isSentence(const QString& line, int number)
{
    static const auto opening = caseless(uR"(^(?:i|i['’]\w+|we|my|our|it|it['’]s|running|using|the|this)\b)"_s);
    return !leadOf(number).isEmpty() || isProse(line) || line.contains(opening) || line.endsWith(u'?') ||
           m_spotter.plainWordsIn(line) >= 3;
}

int TextReader::partsListedIn(const QString& written)
{
    static const QRegularExpression twoNumbers(uR"(\d\w*+\W.*\d)"_s);
    static const auto joint = caseless(uR"([,;/|+&•·–—]|\s(?:-|and|with|w/|on|in)\s)"_s);
    if (!written.contains(twoNumbers))
        return 0;
    const QString line = respelt(written);
    const std::vector<SpottedName> spots = spotsIn(line, false);
    const auto parts = spots.size() < 2 ? 0 : std::ranges::count(stancesIn(line, spots), Stance::InMachine);
    // A shop's title for a board may well name a CPU, but without a joint.
    return parts != 2 || line.first(spots.back().start).mid(spots.front().end).contains(joint) ||
                   std::ranges::count(spots, Kind::Card, &SpottedName::kind) == 1
               ? int(parts)
               : 0;
}

std::vector<SpottedName> TextReader::spotsIn(const QString& line, bool isPrinted)
{
    std::vector<SpottedName> spots = m_spotter.spotsIn(line, isPrinted);
    if (const auto memory = memoryReportedIn(line, m_catalog); memory && spots.empty())
        return {*memory};
    if (isPrinted) // No program tells a network card from the board's own port.
        std::erase_if(spots, [](const SpottedName& spot) { return spot.kind() == Kind::Network; });
    else
        addSizedParts(line, m_catalog, spots);
    return spots;
}

bool TextReader::readWriting(const QString& line, int number)
{
    return read(line, number, false);
}

bool TextReader::readOutput(const QString& line, int number)
{
    static const auto header = caseless(uR"(^\W*(?:gpu|device|agent)[: #]*(\d{1,3})\W*$)"_s);
    static const auto sockets = caseless(
        uR"(^\s*(?:(?:socket\(s\): +|(?:cpu: +)?(?:info|topology): )([1-8])(?:x |\s*$)|physical id\s*: ([0-7])$))"_s);
    static const QRegularExpression vram(uR"(^\s+SIZE: (\d{4,6}) MB$)"_s); // As amd-smi has it, below a card's name.
    if (const auto found = header.match(line); found.hasMatch()) {
        m_deviceHeader = found.captured(1);
        m_lastCard.reset();
    }
    if (const auto found = vram.match(line); found.hasMatch() && m_lastCard && !m_found[*m_lastCard].memory)
        m_found[*m_lastCard].memory = Gigabytes{found.captured(1).toDouble() / 1024};
    if (const auto found = sockets.match(line); found.hasMatch())
        m_sockets = std::max({m_sockets, found.captured(1).toInt(), found.captured(2).toInt() + 1});
    return read(line, number, isPrintedLine(line));
}

bool TextReader::read(const QString& written, int number, bool isPrinted)
{
    QString line = respelt(written);
    const QStringList alternatives = line.contains(u'[') || line.contains(u"ATI ") ? takePciName(line) : QStringList();
    const std::vector<SpottedName> spots = spotsIn(line, isPrinted);
    const QString lead = isPrinted ? QString() : leadOf(number);
    static const auto joinsOn = caseless(uR"((?:,|\b(?:and|an?|the|with|of|to))$)"_s);
    constexpr qsizetype longestLead = 200;
    const bool staysOpen = !isPrinted && !line.isEmpty() && (line.back().isLetter() || line.back() == u',') &&
                           line.count(u' ') > 3 && (isProse(line) || line.contains(joinsOn));
    m_lead = staysOpen ? QString(line.right(longestLead) + u' ') : QString();
    m_leadLine = number;
    m_isCutShort |= m_spotter.isExhausted();
    if (spots.empty())
        return false;

    static const auto again = caseless(uR"(\b(?:the|each|this|that|these|those|one of \w+|first|top|other) $)"_s);
    const std::vector<Stance> stances = stancesIn(line, spots, lead);
    if (!isPrinted && !m_takesUnsaid && std::ranges::count(stances, Stance::Unsaid) > 0)
        m_unsaid[number] = written;
    std::map<std::size_t, int> inSentence;
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const SpottedName& spot = spots[i];
        const QString before = line.first(spot.start);
        if (i > 0 && before.sliced(std::min(spots[i - 1].end, spot.start)).contains(u". "))
            inSentence.clear();
        if (stances[i] == Stance::Elsewhere || (stances[i] == Stance::Unsaid && !isPrinted && !m_takesUnsaid)) {
            constexpr std::size_t mostRemarks = 50;
            if (m_remarks.size() < mostRemarks && !isPrinted)
                m_remarks.push_back({number, u"the text does not say that the machine has it"_s, spot.name});
            continue;
        }
        Found& found = take(spot, line, number);
        int& sum = inSentence[&found - m_found.data()];
        const bool adds = !isPrinted && !isSingle(spot.kind()) && !before.right(12).contains(again) &&
                          (spot.kind() == Kind::Card || spot.count);
        sum = adds ? sum + spot.count.value_or(1) : std::max(sum, spot.count.value_or(1));
        if (sum > found.entry.count && isSameThing(*found.entry.part, *spot.part) && !spot.doubt.isEmpty())
            m_remarks.push_back({number, spot.doubt});
        found.entry.count = std::max(found.entry.count, sum);
        if (spot.kind() == Kind::Card || spot.kind() == Kind::Storage)
            identifyDevice(found, before, line, number);
        m_isBridged |= spot.kind() == Kind::Card && sum > 1 && !isPrinted && saysBridged(line.mid(spot.end, 30));
        if (spot.kind() == Kind::Card && found.entry.line == number) {
            found.alternatives = alternatives;
            std::ranges::move(placeAfter(line, spot).links, std::back_inserter(found.entry.place.links));
        }
        if (spot.kind() == Kind::Card)
            m_lastCard = &found - m_found.data();
        if (spot.kind() == Kind::Card && isPrinted && !found.memory)
            found.memory = cardMemoryIn(line);
    }
    return true;
}

TextReader::Found& TextReader::take(const SpottedName& spot, const QString& line, int number)
{
    const ListEntry entry{.line = number,
                          .part = spot.part,
                          .name = spot.name,
                          .typed = line.sliced(spot.start, spot.end - spot.start),
                          .source = withoutSerials(line)};
    const auto same =
        std::ranges::find_if(m_found, [&](const Found& other) { return isSameThing(*other.entry.part, *spot.part); });
    if (same == m_found.end())
        return m_found.emplace_back(Found{entry});
    // One line names a Mac, and another its chip.
    if (spot.kind() == Kind::Machine && same->entry.part->match != Match::Exact && same->entry.part->chipPart() &&
        spot.part->chipPart()) {
        same->entry.name = overlapped(same->entry.name, spot.name);
        same->entry.part = identify(m_catalog, Kind::Machine, same->entry.name);
    }
    // "X570" and later "X570 Taichi" are one board.
    if (!same->entry.part->isListed() && spot.part->isListed() &&
        spot.name.contains(same->entry.name, Qt::CaseInsensitive)) {
        same->entry.part = spot.part;
        same->entry.name = spot.name;
    }
    return *same;
}

/// Programs number their devices in many ways. Within one way, another number is another device.
void TextReader::identifyDevice(Found& found, const QString& before, const QString& line, int number)
{
    static const auto index = caseless(
        uR"(.*(?|\b(gpu|device|cuda|rocm|vulkan|sycl|card|id|nvme)[-:= \[#"]{0,3}(\d{1,3})\b(?![-.]\w|x)|(\[)(\d{1,2})\]|(-\[)([[:xdigit:]]{2})\]-|(: )(\d{1,2}) = |^(\| ?)(\d{1,2}) ))"_s);
    static const auto address = caseless(
        uR"(\b(GPU-)([[:xdigit:]]{8,})|\b((?:pci|bus)\w*\W{1,3})((?:[[:xdigit:]]+:)+[[:xdigit:]]+)\b|\b(0{4,8}):([[:xdigit:]]{2}:[[:xdigit:]]{2})\.0)"_s);
    static const auto label = caseless(uR"((?:^|  )(gpu|marketing name|product|model|devicename) *[:=] *$)"_s);
    static const auto several = caseless(uR"(^gpus? ((?:\d\d?,)+\d\d?): $)"_s);
    constexpr qsizetype reach = 120;
    const auto note = [&](const QRegularExpressionMatch& match) {
        const int last = match.lastCapturedIndex();
        if (match.hasMatch())
            found.devices[match.captured(last - 1).toLower()] << match.captured(last);
        return match.hasMatch();
    };
    for (const QString& each : several.match(before).captured(1).split(u',', Qt::SkipEmptyParts))
        found.devices[u"gpu"_s] << each;
    const bool isAddressed = note(address.match(line));
    if (note(index.match(before.right(reach))) || isAddressed)
        return;
    if (!m_deviceHeader.isEmpty())
        found.devices[u"header"_s] << std::exchange(m_deviceHeader, {});
    else if (const auto named = label.match(before.right(reach)); named.hasMatch()) // A line for each device.
        found.devices[named.captured(1).toLower() + u':'] << QString::number(number);
}

/// The PCI ID list has one name for the RX 7900 XT and XTX, and another line may say which it is.
void TextReader::mergeSharedNames()
{
    static const QRegularExpression number(uR"(\d{3,})"_s);
    for (Found& shared : m_found) {
        const auto exact = std::ranges::find_if(m_found, [&](const Found& other) {
            const QString model = number.match(other.entry.name).captured();
            return other.alternatives.size() < 2 && other.entry.part->chip() && !model.isEmpty() &&
                   shared.alternatives.join(u' ').contains(model);
        });
        if (shared.alternatives.size() > 1 && exact != m_found.end()) {
            exact->entry.count = std::max(exact->entry.count, shared.count());
            shared.entry.line = 0;
        }
    }
    std::erase_if(m_found, [](const Found& found) { return found.entry.line == 0; });
}

ListEntry TextReader::cardOf(const Found& found, PartsList& list) const
{
    ListEntry entry = found.entry;
    SeenGpu gpu{.line = entry.line, .name = entry.name, .memory = found.memory};
    QStringList names = found.alternatives;
    names.removeIf([&](const QString& name) {
        const PartRef chip = identifyChip(m_catalog, name);
        return !chip || !hasMemoryOf(*chip->chip(), gpu);
    });
    if (found.alternatives.size() > 1)
        gpu.name = names.value(0, gpu.name);
    if (names.size() > 1)
        list.remarks.push_back({entry.line, sharedNameRemark(names, gpu.name)});
    const ListEntry card = cardEntry(gpu, m_catalog, list);
    entry.name = card.name;
    entry.part = card.part;
    // A card with two GPUs shows as two devices.
    const int dies = entry.part->chip() ? entry.part->chip()->dies : 1;
    entry.count = std::max(entry.count, (found.count() + dies - 1) / dies);
    return entry;
}

Result<void> TextReader::addTo(PartsList& list)
{
    // Whoever pastes "Training takes a day on 2x RTX 5090" and no more means those cards.
    m_takesUnsaid = m_found.empty() && list.entries.empty() && m_unsaid.size() == 1;
    if (m_takesUnsaid)
        read(m_unsaid.begin()->second, m_unsaid.begin()->first, false);
    if (m_isCutShort)
        return failure(u"it names too many different parts; paste only the lines that describe one machine"_s);
    mergeSharedNames();
    list.nvLink |= m_isBridged;
    QSet<Kind> listed;
    for (const ListEntry& entry : list.entries)
        listed << entry.part->kind();
    for (const Found& found : m_found) {
        ListEntry entry = found.entry;
        const Kind kind = entry.part->kind();
        entry.count = kind == Kind::Cpu ? std::max(found.count(), m_sockets) : found.count();
        if (listed.contains(kind)) {
            list.remarks.push_back({entry.line, u"it is taken as a note on the list"_s, entry.typed});
            continue;
        }
        list.entries.push_back(kind == Kind::Card ? cardOf(found, list) : entry);
    }
    for (const Remark& remark : m_remarks) {
        const auto isTaken = [&](const Found& found) { return found.entry.name == remark.leftOut; };
        const auto isSame = [&](const Remark& other) { return other.text() == remark.text(); };
        if (std::ranges::none_of(m_found, isTaken) && std::ranges::none_of(list.remarks, isSame))
            list.remarks.push_back(remark);
    }
    return {};
}

} // namespace rigwright

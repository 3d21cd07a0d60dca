// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/text/output.h"

#include "core/base/pattern.h"
#include "core/formats/values/label.h"

namespace rigwright {
namespace {

/// The marks are near the start of a line.
constexpr qsizetype markedStart = 300;

bool hasPrice(const QString& line)
{
    static const QRegularExpression price(uR"([$€£¥] ?\d\d|\d\d ?(?:€|USD|EUR|GBP|CAD)|\(owned)"_s);
    return line.left(markedStart).contains(price);
}

/// "PSU: 2x Corsair RM1000x", with nothing of what marks a program's output. It spares a plain list the long pattern.
bool isPlainlyTyped(const QString& line)
{
    static const QRegularExpression plain(
        uR"(^[A-Za-z ]+: (?!\d+$|.*(?:iB|_|\d [kM]B|\(TM?\)|\(R\)))[-\w .,+/×$()]+$)"_s);
    return line.isEmpty() || (line.left(markedStart).contains(plain) && labelFrom(line.section(u':', 0, 0)));
}

} // namespace

bool isPrintedLine(const QString& line)
{
    static const QRegularExpression mark(
        // Time stamps, levels and prompts.
        uR"(\b\d\d:\d\d:\d\d(?:[.,]\d+)?[]Z +]|^\[ *\d+(?:\.\d+\]|\] [A-Z]{3})|^\W{0,2}(?:INFO|WARN(?:ING)?|DEBUG|ERROR)\b[^:]|^\S*[$>] \w|^\w+@[\w.-]+\b|)"
        // Identifiers as keys, and settings.
        uR"(^\W*[A-Za-z]+[_.]\w+(?:\(\))? *[:=]|(?<![?&\w])[a-z_]{2,}=["'\w].*\s[\w.]{2,}=|^\s*File ".*", line \d|^\w+Error:|)"
        // Numbered devices, and sizes and clocks as no person writes them.
        uR"((?i:\b(?:device[ -]\d+|gpu\[\d+\]\s*|cuda\d+|rocm\d+|vulkan\d+|bus-id|chip-id|driver|nvme\dn\d) ?:)|^GPU: \d+$|^={8,} \w[\w ]+ ={8,}$|)"
        uR"(\d ?[MG]iB?\b|\d kB$|\bGPU-[[:xdigit:]]{8}|\[(?:Discrete|Integrated)\]|\((?:R|TM)\)|\d\) @ [\d.]+ ?GHz|\bgfx\d|\b0x[[:xdigit:]]{4}|)"
        uR"(\d ?[KM]i?B/s\b|\b\d{4,6} MB\b|\bcuda:\d|\d°C\b.*\d ?%|\S (?:v|model|bits|serial|vendor): |)"
        // Addresses on the PCI bus, its names, and versions.
        uR"(\b[[:xdigit:]]{4}:[[:xdigit:]]{2}:[01][[:xdigit:]]\.\d|-[01][[:xdigit:]]\.\d  \w|\[0x[[:xdigit:]]{2}\]|\b[a-z]+[A-Z][a-z]+ID\b|)"
        uR"(\b[A-Z]{2}\d{3}\w{0,3} \[\w|\w(?::| =) \d+\.\d+\.\d+|\b[A-Z]{3,}_[A-Z]{3,}|\d MBytes|\b[a-z]+_[a-z]+(?::| =) |"\w+": ["\d]|)"
        // What system reports begin with.
        uR"((?i:(?:^|\s\s)\W{0,3}(?:kernel|uptime|shell|packages|architecture|vendor id|model name|marketing name|cpu\(s\)|socket\(s\)|)"
        uR"(model identifier|chipset model|hardware uuid|total number of cores|mem|swap|(?:product|card) (?:name|series)|(?:\w+ ){1,2}version|is \w+ available)\s*:))"_s);
    return line.left(markedStart).remove(u"**"_s).contains(mark);
}

bool isTypedLine(const QString& line)
{
    static const auto unseen = caseless(
        uR"(^(?:[-*] )?\**(?:psus?|power supply|case|(?:cpu )?cooler|risers?|machine|mains|country|power limit|nvlink|card slots)\**:[^:]*\w[^:]*$)"_s);
    static const QRegularExpression labelled(uR"(^[-*| ]*[\w ]{2,20}[:|])"_s);
    return line.contains(unseen) || (line.contains(labelled) && hasPrice(line) && !isPrintedLine(line));
}

bool isOutput(const QStringList& lines)
{
    static const QRegularExpression listed(uR"(<t[dr]\b|^\s*[-*|] *\**[\w ]{2,20}\**[:|])"_s);
    if (std::ranges::all_of(lines, isPlainlyTyped))
        return false;
    int printed = 0;
    int written = 0;
    int others = 0;
    for (const QString& line : lines) {
        if (line.contains(u"</td>") || line.contains(u"<table"))
            return false;
        if (!hasPrice(line) && isPrintedLine(line))
            ++printed;
        else if (hasPrice(line) || line.left(markedStart).contains(listed))
            ++written;
        else if (!line.trimmed().isEmpty())
            ++others;
    }
    // One such mark may be in a line that someone copied into their list.
    return printed > written && (printed > 2 || printed > others || (printed == 2 && others <= 4));
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/parts/sheet.h"

#include "core/base/scanning.h"

#include <algorithm>

namespace rigwright {
namespace {

/// Leaves the source empty if the line names none. Most lines have that of the one above, and share its text.
Result<Fact> parseFact(QStringView line, const std::vector<Fact>& above)
{
    const qsizetype colon = placeOf(u':', line);
    if (colon < 1)
        return failure(u"“%1” is not of the form “key: value”"_s.arg(line));
    QStringView value = line.sliced(colon + 1);
    QStringView source;
    const qsizetype lastWord = std::ranges::find(value.rbegin(), value.rend(), u' ').base() - value.begin();
    if (lastWord > 0 && value.sliced(lastWord).startsWith(u'@')) {
        source = value.sliced(lastWord + 1);
        value.truncate(lastWord);
    }
    return Fact{line.first(colon).trimmed().toString(), value.trimmed().toString(),
                !above.empty() && above.back().source == source ? above.back().source : source.toString()};
}

Result<Sheet> parseHeader(QStringView line)
{
    const qsizetype end = line.indexOf(u']');
    const auto kind = sheetKinds.parse(line.sliced(1, std::max<qsizetype>(end - 1, 0)));
    if (!kind || line.sliced(end + 1).trimmed().isEmpty())
        return failure(u"“%1” is not of the form “[kind] Name”"_s.arg(line));
    return Sheet{*kind, line.sliced(end + 1).trimmed().toString(), {}};
}

void applyDefaultSource(std::vector<Fact>& facts)
{
    const auto stated = std::ranges::find(facts, u"source"_s, &Fact::key);
    const QString source = stated == facts.end() ? unverified.toString() : stated->value;
    if (stated != facts.end())
        facts.erase(stated);
    for (Fact& fact : facts) {
        if (fact.source.isEmpty())
            fact.source = source;
    }
}

} // namespace

QString labelOf(Kind kind)
{
    static constexpr auto labels =
        spell<Kind>(u"Machine", u"GPU", u"CPU", u"Motherboard", u"Memory", u"Storage", u"PSU", u"Case", u"Cooler",
                    u"Network", u"Riser", u"Accessory", u"Other", u"Chip", u"Model", u"Region", u"Rental", u"API",
                    u"Engine", u"Preset", u"User", u"Words", u"Source", u"Template");
    static_assert(labels.words.size() == sheetKinds.words.size());
    return labels(kind);
}

const Fact* Sheet::find(QStringView key) const
{
    const auto found = std::ranges::find_if(facts, [key](const Fact& fact) { return fact.key == key; });
    return found == facts.end() ? nullptr : &*found;
}

QString Sheet::value(QStringView key) const
{
    const Fact* fact = find(key);
    return fact ? fact->value : QString();
}

QStringList Sheet::values(QStringView key) const
{
    QStringList all;
    for (const Fact& fact : facts) {
        if (fact.key == key)
            all << fact.value;
    }
    return all;
}

void Sheet::set(const QString& key, const QString& value, const QString& source)
{
    std::erase_if(facts, [&](const Fact& fact) { return fact.key == key; });
    facts.push_back({key, value, source});
}

QString Sheet::factsText() const
{
    QString text;
    for (const Fact& fact : facts)
        text += u"%1: %2 @%3\n"_s.arg(fact.key, fact.value.simplified(), fact.source);
    return text;
}

QString Sheet::toText() const
{
    return u"[%1] %2\n%3"_s.arg(sheetKinds(kind), name.simplified(), factsText());
}

Result<std::vector<Fact>> parseFacts(QStringView text)
{
    std::vector<Fact> facts;
    facts.reserve(std::count(text.utf16(), text.utf16() + text.size(), u'\n'));
    while (!text.isEmpty()) {
        const QStringView line = takeUpTo(u'\n', text);
        if (line.isEmpty())
            continue;
        auto fact = parseFact(line, facts);
        if (!fact)
            return failure(fact.error());
        facts.push_back(std::move(*fact));
    }
    applyDefaultSource(facts);
    return facts;
}

Result<std::vector<SheetAtLine>> parseSheets(QStringView text)
{
    std::vector<SheetAtLine> sheets;
    int number = 0;
    const auto failAtLine = [&](const QString& why) { return failure(u"line %1: "_s.arg(number) + why); };
    for (QStringView line : text.tokenize(u'\n')) {
        ++number;
        line = line.trimmed();
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        if (line.startsWith(u'[') || sheets.empty()) {
            auto sheet = parseHeader(line);
            if (!sheet)
                return failAtLine(sheet.error());
            sheets.push_back({std::move(*sheet), number});
            continue;
        }
        auto fact = parseFact(line, sheets.back().sheet.facts);
        if (!fact)
            return failAtLine(fact.error());
        sheets.back().sheet.facts.push_back(std::move(*fact));
    }
    for (SheetAtLine& entry : sheets)
        applyDefaultSource(entry.sheet.facts);
    return sheets;
}

} // namespace rigwright

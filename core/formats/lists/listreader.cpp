// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/lists/listreader.h"

#include "core/base/pattern.h"
#include "core/formats/files.h"
#include "core/formats/lists/pieces.h"
#include "core/formats/lists/places.h"
#include "core/formats/lists/pricing.h"
#include "core/formats/lists/settings.h"
#include "core/formats/text/stance.h"
#include "core/formats/values/count.h"
#include "core/rig/rig.h"

#include <algorithm>

namespace rigwright {
namespace {

using Standing = Mention::Standing;

bool isPlaceholder(const QString& name)
{
    static const auto none = caseless(uR"(^(?:[-–—?.]+|none|n/a|tb[acd]|no|not needed|integrated|onboard)$)"_s);
    return name.contains(none);
}

/// What runs on a machine is no part of it, unless it is paid for.
bool isSoftware(const Mention& mention)
{
    static const auto label = caseless(uR"(^\W*(?:os|operating system|software|(?:\w+ )?drivers?)\W*:)"_s);
    static const auto system = caseless(
        uR"(^(?:(?:arch |rocky )?linux|ubuntu|debian|fedora|windows|macos|proxmox)(?: (?:\d[\d.]*|lts|server|pro|home|mint|ve))*$)"_s);
    return !mention.amount && (mention.text.contains(label) || mention.name.contains(system));
}

/// In a post or an article, even a short line is no part's name.
bool isMostlyTalk(const std::vector<Mention>& mentions)
{
    qsizetype balance = 0;
    int sentences = 0;
    for (const Mention& mention : mentions) {
        const bool isTalk = mention.standing == Standing::Prose && isProse(mention.text);
        balance += isTalk ? mention.text.size() : -2 * mention.text.size();
        sentences += isTalk ? 1 : 0;
    }
    return sentences > 1 && balance > 0;
}

class ListReader {
public:
    ListReader(const Document& document, const Catalog& catalog, TextReader& text, PartsList& list)
        : m_mentions(mentionsIn(document)),
          m_prices(m_mentions, document, list),
          m_catalog(catalog),
          m_text(text),
          m_list(list)
    {
        for (const Mention& mention : m_mentions) {
            const auto kind = mention.kind()                        ? mention.kind()
                              : mention.standing == Standing::Table ? mention.section
                                                                    : std::nullopt;
            if (kind && !mention.name.isEmpty())
                m_firmest[*kind] = std::max(m_firmest.value(*kind), mention.standing);
            m_tableRows += mention.standing == Standing::Table && mention.topic() == Topic::Part ? 1 : 0;
        }
    }

    Result<void> read()
    {
        if (std::ranges::count(m_mentions, Topic::Part, &Mention::topic) > mostItems)
            return failure(u"a parts list has at most %1 rows"_s.arg(mostItems));
        for (const Mention& mention : m_mentions) {
            if (const auto done = readRow(mention); !done)
                return failure(atLine(mention.line, done.error()));
        }
        m_prices.settle();
        return {};
    }

private:
    Result<void> readRow(const Mention& mention)
    {
        if (m_prices.takeSummary(mention))
            return {};
        if (mention.name.isEmpty() || mention.topic() == Topic::Comment)
            return mention.problem.isEmpty() ? Result<void>() : leaveOut(mention, mention.problem, m_list);
        if (mention.topic() == Topic::Price || mention.topic() == Topic::Quantity)
            return leaveOut(mention, u"it belongs to no part"_s, m_list);
        return readSetting(mention, m_catalog, m_list).and_then([&](bool isSetting) {
            return isSetting ? Result<void>() : readPart(mention);
        });
    }

    /// Empty where nothing says what the row is.
    std::optional<Kind> kindOf(const Mention& mention) const
    {
        if (mention.topic() == Topic::NvLink)
            return Kind::Accessory;
        if (mention.kind())
            return mention.kind();
        const QString name = withoutPlainCount(mention.name);
        if (mention.section == Kind::Other)
            return Kind::Other;
        const bool isListed = mention.standing != Standing::Prose || mention.amount;
        if (mention.section && isListed && !kindByNoun(name) &&
            partNamed(m_catalog, *mention.section, name)->match != Match::None)
            return mention.section;
        if (const auto guess = guessKind(m_catalog, name);
            guess && (isListed || hasDigit(name) || partNamed(m_catalog, *guess, name)->match != Match::None))
            return guess;
        if (const QString bare = withoutLikelyCount(name); bare != name && guessKind(m_catalog, bare) == Kind::Card)
            return Kind::Card; // "4090x2".
        if (mention.section && isListed)
            return mention.section;
        return mention.standing >= Standing::Labelled || mention.amount ? std::optional(Kind::Other) : std::nullopt;
    }

    /// A title or a note may name a part that the list proper has already.
    bool repeatsList(const Mention& mention, Kind kind) const
    {
        const bool isLoose = mention.standing == Standing::Prose;
        const Standing standing = isLoose ? Standing::Bullet : std::max(mention.standing, Standing::Labelled);
        return !mention.amount &&
               ((m_tableRows > 0 && isLoose) || (kind != Kind::Other && standing < m_firmest.value(kind)));
    }

    /// Whether it is a sentence or a signature, in which names must be looked for, rather than a name itself.
    bool isRunningText(const Mention& mention)
    {
        // "I have 2 GPUs:" is no label.
        static const auto opening = caseless(uR"(^(?:i|we|it|in|on|if|when|for|with|after) )"_s);
        const bool isInTable = mention.standing == Standing::Table; // As are words between bars.
        const bool isLabelled = mention.kind() && !mention.text.contains(opening);
        if (isLabelled || (mention.section && !isInTable) || mention.topic() != Topic::Part ||
            m_tableRows > int(isInTable))
            return false;
        if (mention.amount)
            return mention.standing == Standing::Prose && isProse(mention.name);
        const bool isLoose = mention.standing == Standing::Prose;
        if ((isLoose && m_isTalk) || isProse(mention.label ? mention.text : mention.name))
            return !mention.label || mention.label->kind;
        if ((isLoose || m_isTalk || mention.text.contains(opening)) && m_text.isSentence(mention.text, mention.line))
            return true;
        const int parts = m_text.partsListedIn(mention.text);
        return parts > 2 || (parts == 2 && (isInTable || piecesOf(mention, std::nullopt, m_catalog).empty()));
    }

    Result<void> readPart(const Mention& mention)
    {
        if (!mention.amount && isPlaceholder(mention.name))
            return leaveOut(mention, u"it names no part"_s, m_list);
        if (isSoftware(mention))
            return leaveOut(mention, u"software is no part"_s, m_list);
        if (isRunningText(mention))
            return m_text.readWriting(mention.text, mention.line)
                       ? Result<void>()
                       : leaveOut(mention, u"it was not understood"_s, m_list);
        if (mention.standing < Standing::Labelled && isProse(mention.name))
            return leaveOut(mention, u"it was not understood"_s, m_list);

        const auto kind = kindOf(mention);
        if (!kind)
            return leaveOut(mention, u"it was not understood"_s, m_list);
        if (repeatsList(mention, *kind))
            return leaveOut(mention, u"it is taken as a note on the list"_s, m_list);
        if (mention.followsInSection && !mention.amount && !isLikelyPart(mention, *kind))
            return leaveOut(mention, u"it is taken as a detail of the part above"_s, m_list);
        const bool isGuessed = !mention.section && !mention.kind();
        const auto pieces =
            piecesOf(mention, isGuessed && mention.topic() == Topic::Part ? std::nullopt : kind, m_catalog);
        for (const Piece& piece : pieces) {
            if (const auto read = readEntry(piece.mention, piece.kind); !read)
                return read;
        }
        return pieces.empty() ? readEntry(mention, *kind) : Result<void>();
    }

    /// Under "GPU", a part's name is often followed by its specifications.
    bool isLikelyPart(const Mention& mention, Kind kind) const
    {
        const QString name = withoutPlainCount(mention.name);
        return kind == Kind::Other ? mention.section == kind || kindByNoun(name) == kind
                                   : kind == mention.section && partNamed(m_catalog, kind, name)->match != Match::None;
    }

    /// A name may match better with the row's other cells, or without the writer's remarks on it.
    void match(ListEntry& entry, Kind kind, const Mention& mention)
    {
        static const auto remark = caseless(
            uR"( ?\((?:[^()]*,[^()]*|(?:[^() ]+ ){2}[^()]*|\d-way \w+|used|new|owned|ebay|refurb\w*)\)|(?:,| [-–—]) .*)"_s);
        static const auto anyAside = caseless(uR"( ?\([^()]*\)|(?:,| [-–—]) .*)"_s);
        entry.part = partNamed(m_catalog, kind, entry.name);
        const auto improveWith = [&](const QString& name, Match least) {
            const bool isWorthTrying = name != entry.name && entry.part->match > least && kind != Kind::Other;
            PartRef part = isWorthTrying ? partNamed(m_catalog, kind, name) : nullptr;
            if (!part || part->match > least)
                return false;
            entry.part = std::move(part);
            entry.name = name;
            return true;
        };
        improveWith(QString(entry.name + u' ' + mention.details).trimmed(), Match::Typical);
        if (!mention.purchase.partNumber.isEmpty())
            improveWith(mention.purchase.partNumber, Match::Exact);
        if (const Fact* basis = entry.part->sheet.find(u"based-on")) {
            const QString bare = QString(entry.name).remove(remark);
            if (partNamed(m_catalog, entry.part->kind(), bare)->name() == basis->value)
                improveWith(bare, Match::Exact);
        }
        // A "4070S" is a Super, and two "3090s" are a plural.
        static const auto withS = caseless(uR"((?<=\d{4})['’]?s\b)"_s);
        const QString name = entry.name;
        if (kind == Kind::Card && entry.part->match == Match::None &&
            (improveWith(QString(name).remove(anyAside), Match::Typical) ||
             (entry.count == 1 && improveWith(QString(name).replace(withS, u" Super"_s), Match::Typical)) ||
             improveWith(QString(name).remove(withS), Match::Typical)))
            m_list.remarks.push_back(
                {mention.line, u"%1 is taken as %2"_s.arg(quoted(entry.typed), quoted(entry.name))});
    }

    /// "1–2", "as needed" and a spreadsheet's error are vague rather than wrong, and give their least.
    Result<int> quantityOf(const Mention& mention)
    {
        static const auto range = caseless(uR"(^~?([1-9]\d?)(?![\d.,]))"_s);
        const auto count = readQuantity(mention.quantity);
        const auto least = count ? QRegularExpressionMatch() : range.match(mention.quantity);
        bool isNumber = false;
        mention.quantity.toDouble(&isNumber);
        if (count || (isNumber && hasDigit(mention.quantity)))
            return count;
        const int taken = std::max(least.captured(1).toInt(), 1);
        m_list.remarks.push_back(
            {mention.line, u"the quantity %1 is taken as %2"_s.arg(quoted(mention.quantity), QString::number(taken))});
        return taken;
    }

    Result<void> readEntry(const Mention& mention, Kind kind)
    {
        ListEntry entry{.line = mention.line, .name = mention.name, .typed = mention.name};
        if (QString rest = entry.name; kind == Kind::Card) {
            entry.place = takePlace(rest);
            entry.name = rest.isEmpty() ? entry.name : rest;
        }
        const auto counted = readCount(entry.name, kind, m_catalog);
        if (mention.quantity.isEmpty() || isPlaceholder(mention.quantity)) {
            if (!counted)
                return failure(counted.error());
            entry.name = counted->name;
            entry.count = counted->count.value_or(mention.amount ? std::max(1, mention.amount->count.value_or(1)) : 1);
            if (!counted->doubt.isEmpty())
                m_list.remarks.push_back({mention.line, counted->doubt});
        } else {
            const auto count = quantityOf(mention);
            if (!count)
                return failure(count.error());
            if (*count == 0)
                return leaveOut(mention, u"its quantity is 0"_s, m_list);
            entry.count = *count;
            // Those of a kit of memory are its modules.
            const auto inName = kind != Kind::Memory && counted ? counted->count : std::nullopt;
            if (inName == *count) {
                entry.name = counted->name; // The same count, given twice.
            } else if (inName && (kind == Kind::Card || kind == Kind::Cpu || kind == Kind::Supply)) {
                m_list.remarks.push_back(
                    {mention.line, u"its name says %1, but its quantity of %2 is taken"_s.arg(*inName).arg(*count)});
            }
        }
        match(entry, kind, mention);
        m_list.nvLink |= kind == Kind::Card && entry.count > 1 && saysBridged(mention.name);
        if (entry.part->match == Match::None && mention.standing == Standing::Labelled && !mention.amount &&
            kind != Kind::Other && entry.name.count(u' ') > 6 && isProse(entry.name))
            return leaveOut(mention, u"it is taken as a note on the list"_s, m_list);

        if (!mention.problem.isEmpty())
            m_list.remarks.push_back({mention.line, mention.problem});
        m_prices.takePrice(mention, entry);
        m_list.entries.push_back(std::move(entry));
        return {};
    }

    std::vector<Mention> m_mentions;
    PriceReader m_prices;
    const Catalog& m_catalog;
    TextReader& m_text;
    PartsList& m_list;
    QMap<Kind, Standing> m_firmest;
    int m_tableRows = 0;
    bool m_isTalk = isMostlyTalk(m_mentions);
};

} // namespace

Result<void> readList(const Document& document, const Catalog& catalog, TextReader& text, PartsList& list)
{
    for (const QString& remark : document.remarks)
        list.remarks.push_back({0, remark});
    return ListReader(document, catalog, text, list).read();
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/lists/mention.h"

#include "core/base/pattern.h"
#include "core/formats/lists/purchasedetails.h"
#include "core/formats/lists/tablereader.h"

#include <algorithm>
#include <ranges>

namespace rigwright {
namespace {

using Standing = Mention::Standing;

/// Follows headings and indentation, which say what the rows under them are.
class Outline {
public:
    explicit Outline(std::vector<Mention>& mentions) : m_mentions(mentions) {}

    void addLine(const Row& row)
    {
        if (!m_mentions.empty() && takePurchaseDetail(row, m_mentions.back()))
            return;
        Mention mention = mentionInLine(row);
        const bool namesPart = mention.kind() && !mention.name.isEmpty();
        if (row.type == Row::Type::Title && namesPart) {
            m_mentions.push_back({.line = row.line, .text = mention.text, .problem = u"it is commented out"_s});
        } else if (row.type == Row::Type::Title || (row.type == Row::Type::Heading && !namesPart)) {
            enter(labelFrom(row.text()), -1);
        } else if (mention.label && mention.name.isEmpty() && !mention.amount && !row.hasStruckText()) {
            enter(mention.label, row.type == Row::Type::Bullet ? row.indent : -1);
        } else if (m_partIndent && row.type == Row::Type::Bullet && row.indent > *m_partIndent) {
            addDetail(mention);
        } else {
            if (row.indent <= m_sectionIndent || mention.kind())
                m_section.reset();
            const bool isPart = row.type == Row::Type::Bullet && mention.topic() == Topic::Part &&
                                !mention.name.endsWith(u':') && (m_section || mention.kind() || hasDigit(mention.name));
            m_partIndent = isPart ? std::optional(row.indent) : std::nullopt;
            if (mention.name.endsWith(u':') && !mention.amount) // A title, such as "Workstation components:".
                m_section.reset();
            add(std::move(mention), row);
        }
    }

    void addTableRow(Mention mention, const Row& row)
    {
        if (mention.label) // An empty cell below it may be merged with it.
            enter(mention.label, -1);
        add(std::move(mention), row);
    }

private:
    void enter(const std::optional<Label>& label, int indent)
    {
        m_section = label ? label->kind : std::nullopt;
        m_sectionIndent = indent;
        m_sectionHasRows = false;
        m_partIndent.reset();
    }

    void add(Mention mention, const Row& row)
    {
        takePurchaseHints(row, mention);
        if (!mention.section && (mention.standing != Standing::Table || !mention.label))
            mention.section = m_section;
        constexpr qsizetype longestName = 8; // Words.
        if (m_section && !m_sectionHasRows && mention.name.count(u' ') < longestName && !mention.name.endsWith(u'.'))
            mention.standing = std::max(mention.standing, Standing::Bullet); // The line right under "Case".
        if (mention.standing == Standing::Bullet || mention.standing == Standing::Labelled)
            mention.followsInSection = std::exchange(m_sectionHasRows, true) && m_section;
        if (mention.name.isEmpty() && mention.topic() == Topic::Part)
            mention.problem = row.hasStruckText() ? u"it is struck out"_s : u"it names no part"_s;
        if (mention.name.isEmpty() && row.hasStruckText())
            mention.text = row.struck.simplified();
        m_mentions.push_back(std::move(mention));
    }

    void addDetail(const Mention& detail)
    {
        const auto newestFirst = std::views::reverse(m_mentions);
        Mention& part = *std::ranges::find(newestFirst, Topic::Part, &Mention::topic);
        if (detail.topic() == Topic::Quantity)
            part.quantity = detail.name;
        else if (detail.amount && !part.amount && (detail.topic() == Topic::Price || detail.name.isEmpty()))
            part.amount = detail.amount;
        else
            m_mentions.push_back({.line = detail.line,
                                  .text = detail.text,
                                  .label = Label{Topic::Comment},
                                  .problem = u"it is taken as a detail of the part above"_s});
    }

    std::vector<Mention>& m_mentions;
    std::optional<Kind> m_section;
    int m_sectionIndent = -1;
    bool m_sectionHasRows = false;
    std::optional<int> m_partIndent;
};

/// "CPU: 5950X | GPU: 2x 3090" is two lines written as one.
std::vector<Row> labelledPiecesOf(const Row& row)
{
    static const QRegularExpression next(uR"((?: ?[|,;•·]++| [-/]++) ?(?=([A-Za-z][\w ]{1,19}): ?\S))"_s);
    const QString text = row.text();
    if (text.count(u':') < 2 || row.type > Row::Type::Bullet || !kindLabelled(text.section(u':', 0, 0)))
        return {row};
    std::vector<Row> pieces;
    qsizetype from = 0;
    const auto addUpTo = [&](qsizetype end) {
        pieces.push_back({row.line, row.type, {text.sliced(from, end - from)}, row.indent, row.struck});
    };
    for (const auto& found : next.globalMatch(text)) {
        // The "VRAM: 24 GB" or "Memory: 24 GB GDDR6X" after a card describes it.
        if (!kindLabelled(found.captured(1)) || found.capturedView(1).compare(u"vram", Qt::CaseInsensitive) == 0 ||
            text.mid(found.capturedEnd(), 24).contains(u"GDDR"))
            continue;
        addUpTo(found.capturedStart());
        from = found.capturedEnd();
    }
    addUpTo(text.size());
    return pieces;
}

void addSideways(const Row& header, const Row& row, std::vector<Mention>& mentions)
{
    for (qsizetype i = 0; i < row.cells.size(); ++i) {
        if (const auto label = labelFrom(header.cells.value(i)); label && label->kind && !row.cells[i].isEmpty())
            mentions.push_back(mentionInLine({.line = row.line, .cells = {header.cells[i] + u": "_s + row.cells[i]}}));
    }
}

} // namespace

void Mention::setLabel(const QString& text)
{
    static const auto joint = caseless(uR"( ?[+&/] ?| and | combo$| bundle$)"_s);
    label = labelFrom(text);
    if (const QStringList pieces =
            plainWordsOf(text).size() > 1 ? text.split(joint, Qt::SkipEmptyParts) : QStringList();
        pieces.size() == 2) {
        const auto first = kindLabelled(pieces[0]);
        const auto second = kindLabelled(pieces[1]);
        if (first && second && first != second) {
            label = Label{Topic::Part, first};
            secondKind = second;
        }
    }
}

std::vector<Mention> mentionsIn(const Document& document)
{
    std::vector<Mention> mentions;
    Outline outline(mentions);
    for (auto at = document.rows.begin(); at != document.rows.end();) {
        const Row* header = startsTable(*at) ? &*at++ : nullptr;
        const std::span body(at, std::find_if(at, document.rows.end(), startsTable));
        at += std::ssize(body);
        const bool hasMachineRows = header && isSideways(*header);
        const TableReader table(header, body);
        for (const Row& row : body) {
            if (table.skips(row) || isExportersOwn(row))
                continue;
            if (hasMachineRows && &row == body.data())
                addSideways(*header, row, mentions);
            else if (hasMachineRows && row.isInTable())
                mentions.push_back(
                    {.line = row.line, .text = row.text(), .problem = u"only a table’s first machine is read"_s});
            else if (auto mention = row.isInTable() ? table.read(row) : std::nullopt)
                outline.addTableRow(std::move(*mention), row);
            else
                std::ranges::for_each(labelledPiecesOf(row), [&](const Row& piece) { outline.addLine(piece); });
        }
    }
    return mentions;
}

Notation notationOf(const std::vector<Mention>& mentions, const Document& document)
{
    std::vector<Amount> amounts;
    QString currency = document.currency;
    for (const Mention& mention : mentions) {
        if (mention.amount)
            amounts.push_back(*mention.amount);
    }
    // "Total: $5,000 CAD" speaks for the rows.
    const auto isTotal = [](const Mention& mention) { return mention.topic() == Topic::Total && mention.amount; };
    if (const auto total = std::ranges::find_if(mentions, isTotal); total != mentions.end() && currency.isEmpty())
        currency = narrowerOf(amounts.front().currency, total->amount->currency);
    return {amounts, currency};
}

DateReader dateReaderOf(const std::vector<Mention>& mentions)
{
    QStringList dates;
    for (const Mention& mention : mentions) {
        if (!mention.date.isEmpty())
            dates << mention.date;
    }
    return DateReader(dates);
}

Result<void> leaveOut(const Mention& mention, const QString& why, PartsList& list)
{
    list.remarks.push_back({mention.line, why, mention.text.isEmpty() ? u"…"_s : mention.text});
    return {};
}

} // namespace rigwright

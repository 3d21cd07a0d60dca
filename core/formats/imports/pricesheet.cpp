// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/imports/pricesheet.h"

#include "core/formats/files.h"
#include "core/formats/lists/document.h"
#include "core/formats/lists/entries.h"
#include "core/formats/lists/mention.h"
#include "core/formats/values/count.h"
#include "core/formats/values/date.h"
#include "core/names/identify.h"

#include <algorithm>

namespace rigwright {
namespace {

struct PricedRow {
    const Mention* mention = nullptr;
    PartRef part;
    Price price;
};

QString describe(const Price& price)
{
    return u"%1 (%2, %3)"_s.arg(format(price.money), priceKinds(price.kind), price.date);
}

class PriceSheetReader {
public:
    PriceSheetReader(const Document& document, const Holdings& holdings, QDate today)
        : m_mentions(mentionsIn(document)),
          m_notation(notationOf(m_mentions, document)),
          m_dates(dateReaderOf(m_mentions)),
          m_holdings(holdings),
          m_today(today),
          m_plan{.remarks = document.remarks}
    {
    }

    Result<ImportPlan> plan()
    {
        if (std::ranges::none_of(m_mentions, [](const Mention& row) { return row.amount && !row.name.isEmpty(); }))
            return failure(
                u"it has no row with a name and a price; a sheet needs columns such as “Part” and “Price”"_s);
        for (const Mention& mention : m_mentions) {
            if (mention.topic() != Topic::Part)
                continue;
            if (!mention.amount && mention.standing != Mention::Standing::Table && m_rows.empty())
                m_plan.remarks << atLine(mention.line, quoted(mention.text) + u" is taken as a title"_s);
            else if (const auto row = read(mention))
                keep(*row);
            else
                skip(mention, row.error());
        }
        for (const PricedRow& row : m_rows)
            addStep(row);
        return std::move(m_plan);
    }

private:
    void skip(const Mention& mention, const QString& reason)
    {
        m_plan.skipped.push_back({u"line %1"_s.arg(mention.line), reason});
    }

    Result<PartRef> partOf(const Mention& mention, const QString& name) const
    {
        const Catalog& catalog = m_holdings.catalog;
        const QString described = QString(name + u' ' + mention.details).trimmed();
        auto kind = mention.kind() ? mention.kind() : mention.section;
        if (!kind)
            kind = guessKind(catalog, described);
        PartRef part = partNamed(catalog, kind.value_or(Kind::Other), name);
        if (kind && part->match == Match::None && described != name)
            part = partNamed(catalog, *kind, described);
        if (const PartRef chip =
                kind == Kind::Card && part->match == Match::None ? identifyChip(catalog, name) : nullptr)
            return chip; // A module, which is only compared.
        if (part->match == Match::None)
            return failure(quoted(name) + u" is not a known part"_s);
        // One board's price says little of its class. That of a card, or of a size of memory or drive, does.
        const bool isClassOfOthers = part->match == Match::Typical && part->name() != name &&
                                     (kind == Kind::Machine || kind == Kind::Cpu || kind == Kind::Board ||
                                      kind == Kind::Case || kind == Kind::Cooler);
        if (isClassOfOthers)
            return failure(u"%1 is known only as a typical %2"_s.arg(quoted(name), part->name()));
        return part;
    }

    Result<PricedRow> read(const Mention& mention) const
    {
        if (!mention.problem.isEmpty() && (!mention.amount || mention.name.isEmpty()))
            return failure(mention.problem);
        if (!mention.amount)
            return failure(quoted(mention.text) + u" has no price"_s);
        if (m_notation.isAmbiguous(*mention.amount))
            return failure(u"%1 may have thousands or decimals; write it with two decimals or none"_s.arg(
                quoted(mention.amount->digits)));
        if (mention.amount->isRange)
            return failure(u"its price is a range; give one price"_s);
        auto money = m_notation.read(*mention.amount);
        if (!money || money->cents <= 0)
            return failure(money ? u"its price is not above zero"_s : money.error());
        const auto date = mention.date.isEmpty() ? m_today.toString(Qt::ISODate) : m_dates.read(mention.date);
        if (!date)
            return failure(date.error());

        const CountedName counted = readPlainCount(mention.name).value_or(CountedName{mention.name});
        const QString& name = counted.name;
        const int inName = counted.count.value_or(1);
        const bool isKit = kindByNoun(name) == Kind::Memory || name.contains(u"DDR", Qt::CaseInsensitive);
        if (inName > 1 && !isKit && mention.amount->per == Per::Unknown)
            return failure(
                u"the price may be that of one or of all %1; write “each” or “total” after it"_s.arg(inName));
        if (mention.amount->per == Per::Line)
            money->cents /= std::max(1, readQuantity(mention.quantity).value_or(isKit ? 1 : inName));
        return partOf(mention, isKit ? mention.name : name).map([&](const PartRef& part) {
            return PricedRow{&mention, part, {*money, PriceKind::Mine, *date, {}}};
        });
    }

    /// Of two prices for one part, the later; of two as late, the first.
    void keep(const PricedRow& row)
    {
        const auto earlier = m_rowOfPart.constFind(row.part->name());
        if (earlier == m_rowOfPart.cend()) {
            m_rowOfPart.insert(row.part->name(), m_rows.size());
            m_rows.push_back(row);
            return;
        }
        PricedRow& kept = m_rows[*earlier];
        const PricedRow dropped = row.price.date > kept.price.date ? std::exchange(kept, row) : row;
        skip(*dropped.mention,
             u"line %1 also prices the %2"_s.arg(QString::number(kept.mention->line), row.part->name()));
    }

    void addStep(const PricedRow& row)
    {
        const QString& name = row.part->name();
        const auto old = m_holdings.prices.mine.constFind(name);
        const bool isKnown = old != m_holdings.prices.mine.cend();
        if (isKnown && old->money == row.price.money && (row.mention->date.isEmpty() || old->date == row.price.date)) {
            ++m_plan.unchanged;
            return;
        }
        ++(isKnown ? m_plan.updated : m_plan.added);
        const auto before = m_holdings.prices.quote(*row.part);
        m_plan.changes.prices[name] = row.price;
        m_plan.steps.push_back(
            {row.mention->name, name, before ? describe(before->price) : QString(), describe(row.price)});
    }

    std::vector<Mention> m_mentions;
    Notation m_notation;
    DateReader m_dates;
    const Holdings& m_holdings;
    QDate m_today;
    ImportPlan m_plan;
    std::vector<PricedRow> m_rows;
    QHash<QString, std::size_t> m_rowOfPart;
};

} // namespace

Result<ImportPlan> planPriceSheet(const QByteArray& bytes, const Holdings& holdings, QDate today)
{
    return readDocument(bytes).and_then(
        [&](const Document& document) { return PriceSheetReader(document, holdings, today).plan(); });
}

} // namespace rigwright

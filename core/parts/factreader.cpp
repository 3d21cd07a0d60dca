// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/parts/factreader.h"

#include "core/base/scanning.h"

#include <algorithm>
#include <cmath>

namespace rigwright {

namespace {

/// "at=3" has its line's source, "at=3@TAG" one of its own, and "at=3?" none.
Fact namedValue(QStringView word, qsizetype equals, const QString& lineSource)
{
    const QString key = word.first(equals).toString();
    const QStringView value = word.sliced(equals + 1);
    if (value.endsWith(u'?'))
        return {key, value.chopped(1).toString()};
    if (const qsizetype at = placeOf(u'@', value); at >= 0)
        return {key, value.first(at).toString(), value.sliced(at + 1).toString()};
    return {key, value.toString(), lineSource};
}

} // namespace

FactReader::FactReader(const std::vector<Fact>& facts) : m_facts(facts), m_read(facts.size()) {}

bool FactReader::has(QStringView key) const
{
    return std::ranges::any_of(m_facts, [key](const Fact& fact) { return fact.key == key; });
}

bool FactReader::isVerified(QStringView key) const
{
    return std::ranges::any_of(m_facts,
                               [key](const Fact& fact) { return fact.key == key && fact.source != unverified; });
}

void FactReader::require(std::initializer_list<QStringView> keys)
{
    for (const QStringView key : keys) {
        if (!has(key))
            fail(u"%1 is missing"_s.arg(key));
    }
}

const Fact* FactReader::take(QStringView key)
{
    const Fact* taken = nullptr;
    for (std::size_t i = 0; i < m_facts.size(); ++i) {
        if (m_facts[i].key != key)
            continue;
        if (taken)
            fail(u"%1 is given twice"_s.arg(key));
        m_read[i] = true;
        taken = &m_facts[i];
    }
    return taken;
}

std::vector<const Fact*> FactReader::all(QStringView key)
{
    std::vector<const Fact*> found;
    for (std::size_t i = 0; i < m_facts.size(); ++i) {
        if (m_facts[i].key == key) {
            m_read[i] = true;
            found.push_back(&m_facts[i]);
        }
    }
    return found;
}

QString FactReader::text(QStringView key)
{
    const Fact* fact = take(key);
    return fact ? fact->value : QString();
}

QStringList FactReader::list(QStringView key)
{
    QStringList words;
    const QString value = text(key);
    forEachPiece(value, u',', [&](QStringView word) { words << word.trimmed().toString(); });
    return words;
}

std::optional<double> FactReader::number(QStringView key)
{
    constexpr double largest = 1e15;
    const Fact* fact = take(key);
    if (!fact)
        return {};
    if (const auto value = sheetNumber(fact->value); value && *value >= 0 && *value <= largest)
        return value;
    fail(u"%1 is “%2”, not a number of zero or more"_s.arg(key, fact->value));
    return {};
}

std::optional<int> FactReader::integer(QStringView key, int least, int most)
{
    const auto value = number(key);
    if (!value)
        return {};
    if (*value == std::floor(*value) && *value >= least && *value <= most)
        return int(*value);
    fail(u"%1 is %2, not a whole number from %3 to %4"_s.arg(key).arg(*value).arg(least).arg(most));
    return {};
}

std::optional<bool> FactReader::flag(QStringView key)
{
    return choice(key, spell<bool>(u"no", u"yes"));
}

void FactReader::eachRecord(QStringView key, const std::function<void(const QStringList&, FactReader&)>& read)
{
    for (const Fact* fact : all(key)) {
        QStringList words;
        std::vector<Fact> named;
        forEachPiece(fact->value, u' ', [&](QStringView word) {
            if (const qsizetype equals = placeOf(u'=', word); equals > 0)
                named.push_back(namedValue(word, equals, fact->source));
            else if (equals < 0)
                words << word.toString();
        });
        FactReader record(named);
        read(words, record);
        if (const QString fault = record.fault(); !fault.isEmpty())
            fail(u"in “%1: %2”, %3"_s.arg(key, fact->value, fault));
    }
}

void FactReader::fail(const QString& reason)
{
    if (m_fault.isEmpty())
        m_fault = reason;
}

QString FactReader::fault() const
{
    for (std::size_t i = 0; i < m_read.size() && m_fault.isEmpty(); ++i) {
        if (!m_read[i])
            return u"“%1” is not a known fact"_s.arg(m_facts[i].key);
    }
    return m_fault;
}

} // namespace rigwright

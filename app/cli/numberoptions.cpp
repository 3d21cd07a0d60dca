// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/numberoptions.h"

#include "core/base/counts.h"
#include "core/formats/values/amount.h"

namespace rigwright::cli {

void NumberOptions::fail(const QString& reason)
{
    if (m_fault.isEmpty())
        m_fault = reason;
}

std::optional<double> NumberOptions::parsed(const QString& option, const QString& text, double most)
{
    bool isNumber = false;
    if (const double value = text.toDouble(&isNumber); isNumber && value >= 0 && value <= most)
        return value;
    fail(u"--%1 is “%2”, not a number from 0 to %3"_s.arg(option, text, formatNumber(most)));
    return {};
}

std::optional<double> NumberOptions::number(const QString& option, double most)
{
    return m_call.options.isSet(option) ? parsed(option, m_call.options.value(option), most) : std::nullopt;
}

std::vector<double> NumberOptions::numbers(const QString& option, double most)
{
    std::vector<double> values;
    for (const QString& text : m_call.options.value(option).split(u',', Qt::SkipEmptyParts))
        values.push_back(parsed(option, text, most).value_or(0));
    return values;
}

std::optional<int> NumberOptions::count(const QString& option, int most)
{
    if (!m_call.options.isSet(option))
        return {};
    const QString text = m_call.options.value(option);
    if (const auto value = parseCount(text); value >= 1 && value <= most)
        return int(*value);
    fail(u"--%1 is “%2”, not a whole number from 1 to %3"_s.arg(option, text, formatNumber(most)));
    return {};
}

std::optional<double> NumberOptions::sum(const QString& option, const QString& currency)
{
    if (!m_call.options.isSet(option))
        return {};
    const auto money = readSum(m_call.options.value(option), currency);
    if (money && money->currency == currency)
        return money->amount();
    fail(u"--%1: %2"_s.arg(option, money ? u"give it in "_s + currency : money.error()));
    return {};
}

} // namespace rigwright::cli

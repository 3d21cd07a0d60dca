// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>
#include <QStringList>

#include <tl/expected.hpp>

#include <array>
#include <optional>

namespace rigwright {

using namespace Qt::StringLiterals;

/// A value, or the reason for its absence in words for the user.
template <class T> using Result = tl::expected<T, QString>;

inline tl::unexpected<QString> failure(QString reason)
{
    return tl::unexpected(std::move(reason));
}

/// The spellings of an enumeration's values, in their order.
template <class Enum, std::size_t Count> struct Spellings {
    std::array<QStringView, Count> words;

    QString operator()(Enum value) const { return words[std::size_t(value)].toString(); }

    std::optional<Enum> parse(QStringView word) const
    {
        for (std::size_t i = 0; i < Count; ++i) {
            if (words[i].size() == word.size() && words[i].compare(word, Qt::CaseInsensitive) == 0)
                return Enum(i);
        }
        return {};
    }

    QStringList list() const
    {
        QStringList all;
        for (const QStringView word : words)
            all << word.toString();
        return all;
    }
};

template <class Enum, class... Words> constexpr auto spell(const Words&... words)
{
    return Spellings<Enum, sizeof...(Words)>{{QStringView(words)...}};
}

/// With thousands separators and at most `decimals` digits after the point: "1,440", "2.7".
QString formatNumber(double value, int decimals = 0);

/// A share of one: "35 %".
QString formatPercent(double share, int decimals = 0);

/// "128 tokens/s", with about three digits.
QString formatRate(double rate, const QString& unit = {});

/// "1 error", "2 errors".
QString counted(qsizetype count, const QString& singular, const QString& plural = {});

/// "2× RTX 3090", or for one the name alone.
QString withCount(qsizetype count, const QString& name);

/// "A", "A and B", "A, B and C".
QString joinedInWords(const QStringList& words);

} // namespace rigwright

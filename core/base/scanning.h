// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringView>
#include <QVarLengthArray>

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

// Taking the catalog's short texts apart. A check reads tens of thousands, and Qt 6.4's own functions for this take
// several times as long to set out as these take in all.
namespace rigwright {

/// -1 if the text does not have it.
inline qsizetype placeOf(char16_t mark, QStringView text)
{
    return qsizetype(std::u16string_view(text.utf16(), text.size()).find(mark));
}

/// Removes the text up to the mark, and the mark, and gives the former.
inline QStringView takeUpTo(char16_t mark, QStringView& text)
{
    const QStringView piece = text.left(placeOf(mark, text));
    text = text.mid(piece.size() + 1);
    return piece;
}

/// Leaves out the empty ones.
template <class Use> void forEachPiece(QStringView text, char16_t separator, Use use)
{
    while (!text.isEmpty()) {
        if (const QStringView piece = takeUpTo(separator, text); !piece.isEmpty())
            use(piece);
    }
}

/// A number as sheets write it, such as "1.5".
inline std::optional<double> sheetNumber(QStringView text)
{
    text = text.trimmed();
    text = text.sliced(text.startsWith(u'+') ? 1 : 0);
    QVarLengthArray<char, 32> digits(text.size());
    std::ranges::transform(text, digits.begin(), &QChar::toLatin1);
    double number = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    return error == std::errc() && end == digits.end() ? std::optional(number) : std::nullopt;
}

} // namespace rigwright

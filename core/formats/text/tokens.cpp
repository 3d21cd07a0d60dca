// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/text/tokens.h"

#include "core/base/pattern.h"
#include "core/formats/values/countmarks.h"
#include "core/formats/values/label.h"
#include "core/rig/rig.h"

namespace rigwright {

bool Token::isSize() const
{
    static const QRegularExpression size(uR"(^[\d.]+ ?(?:[gt]i?b|w)$|^\d\d?g$)"_s);
    return text[0].isDigit() && text.back().isLetter() && text.contains(size);
}

bool Token::isModel() const
{
    return hasDigit(text) && !isSize() && !count() && (text.size() > 2 || hasLetter(text));
}

std::optional<int> Token::count() const
{
    constexpr qsizetype longest = 6;
    if (text.size() > longest)
        return {};
    const QString number = text.startsWith(u'x')                     ? text.sliced(1)
                           : text.endsWith(u'x') && text != u"six"_s ? text.chopped(1)
                                                                     : text;
    const double value = isAnyOf(u"twin both zwei deux")  ? 2
                         : isAnyOf(u"drei trois tres")    ? 3
                         : isAnyOf(u"vier quatre cuatro") ? 4
                         : number.contains(u'.')          ? 0
                                                          : valueOfCount(number);
    return value >= 1 && value <= mostCards ? std::optional(int(value)) : std::nullopt;
}

bool Token::isAnyOf(QStringView words) const
{
    return rigwright::isAnyOf(text, words);
}

QString withCountsApart(QString line)
{
    static const auto before =
        caseless(uR"((?<![\w.])([1-9]\d?)(?: ?[x×*] +| ?[张块] ?|(?:x| ?[×*])(?=\d{3}|[a-z]{2}|[a-z]\d)))"_s);
    static const auto after = caseless(
        uR"((?:(?<=\d{3}|\dti|\dgb|\dg|[a-z]\d0|\bti|\bfe|\bxt|super)[x×*]|(?<=\w) [x×*] ?)([1-9]\d?)(?![.-]\w|\w))"_s);
    return line.replace(before, uR"(\1x )"_s).replace(after, uR"( x\1)"_s);
}

std::vector<Token> tokensOf(const QString& line)
{
    static const auto word = caseless(
        uR"(\w++://\S++|(?<!\S)[~.]{0,2}/[\w.-]++/\S*+|\b[[:xdigit:]]{2,8}(?::[[:xdigit:]]{2,}){1,5}(?:\.\d++)?\b|)"
        uR"(\d++(?:\.\d++)? (?:[gt]i?b|w)\b|\w++(?:[-.'’]\w++)*+(?:\+(?![\w+])|!(?<=quiet!))?)"_s);
    std::vector<Token> tokens;
    for (const auto& found : word.globalMatch(line)) {
        const qsizetype from = tokens.empty() ? 0 : tokens.back().end;
        const QStringView gap = QStringView(line).sliced(from, found.capturedStart() - from);
        Token token{found.captured().toLower(), found.capturedStart(), found.capturedEnd()};
        // In "RTX 3090 driver: nvidia", a key ends the value before it.
        const bool isKey = QStringView(line).sliced(token.end).startsWith(u':') && line[token.start].isLower() &&
                           !token.isAnyOf(u"ti xt xtx super");
        token.followsBreak = tokens.empty() || gap != u" " || isKey;
        tokens.push_back(std::move(token));
    }
    return tokens;
}

} // namespace rigwright

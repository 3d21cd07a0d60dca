// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/catalog/words.h"

#include "core/base/pattern.h"
#include "core/base/scanning.h"
#include "core/base/text.h"

#include <algorithm>

namespace rigwright {
namespace {

// Patterns pass through the same splitting as names, so their wildcards count as what they stand for.
bool isDigit(QChar c)
{
    return c.isDigit() || c == u'#';
}

bool isNumber(QStringView word)
{
    return !word.isEmpty() && std::ranges::all_of(word, isDigit);
}

qsizetype runLength(QStringView word, bool ofDigits)
{
    return std::ranges::find_if(word, [=](QChar c) { return c == u'*' || isDigit(c) != ofDigits; }) - word.begin();
}

/// Parts "rtx3090ti" around its model number, but leaves "x570", "5900x" and "sxm4" whole. `previous` is the word
/// before it in the same text, and the last of `words`.
void appendSplit(QStringView word, QStringView previous, std::u16string& words)
{
    const auto add = [&](QStringView next) { words.append(next.utf16(), next.size()).push_back(u' '); };
    const auto addToLast = [&](QStringView end) {
        words.pop_back();
        add(end);
    };
    const qsizetype letters = runLength(word, false);
    const qsizetype digits = runLength(word.sliced(letters), true);
    const QStringView rest = word.sliced(letters + digits);
    const bool isModelNumber = letters == 0 && digits >= 3;
    if (isNumber(previous) && (word == u"gb" || word == u"gib" || word == u"tb")) {
        addToLast(word == u"tb" ? u"tb" : u"gb");
    } else if (isNumber(previous) && previous.size() >= 3 && word == u"w") {
        // A wattage is its bare number, as in the names of most supplies.
    } else if (letters >= 3 && digits >= 3) {
        add(word.first(letters));
        appendSplit(word.sliced(letters), {}, words);
    } else if (isModelNumber && rest == u"w") {
        add(word.first(digits));
    } else if (letters == 0 && digits > 0 && digits < 3 && rest == u"g") {
        add(word);
        addToLast(u"b");
    } else if (isModelNumber && (runLength(rest, false) >= 2 || (rest.size() == 2 && rest[0] == u'v')) &&
               rest != u"gb") {
        add(word.first(digits));
        add(rest);
    } else {
        add(word);
    }
}

} // namespace

void appendWords(QStringView text, Wildcards wildcards, std::u16string& words)
{
    constexpr std::size_t longestWord = 40;
    std::array<QChar, longestWord> word;
    std::size_t length = 0;
    const std::size_t start = words.size();
    const auto endWord = [&] {
        if (length == 0)
            return;
        const std::u16string_view added = std::u16string_view(words).substr(start, words.size() - start - 1);
        const std::u16string_view previous = added.substr(added.rfind(u' ') + 1);
        appendSplit({word.data(), qsizetype(std::exchange(length, 0))}, previous, words);
    };
    for (const QChar c : text) {
        if (c.isLetterOrNumber() || (wildcards == Wildcards::Kept && (c == u'#' || c == u'*'))) {
            if (length < longestWord)
                word[length++] = c.isLower() || c.isDigit() ? c : c.toLower();
        } else if (c != u'\'' && c != u'’') {
            endWord();
            if (c == u'+')
                words += u"plus ";
        }
    }
    endWord();
}

QStringList wordsOf(QStringView text)
{
    std::u16string words;
    appendWords(text, Wildcards::Dropped, words);
    QStringList list;
    forEachPiece(words, u' ', [&](QStringView word) { list << word.toString(); });
    return list;
}

QStringList wordsOfName(QString text)
{
    constexpr qsizetype longestName = 400;
    static const auto specifications = caseless(
        uR"(\b\d+(?:[.,]\d+)?\s*-?\s*(?:ghz|mhz|cores?|threads?|cfm|bit)\b|\b\d+c/\d+t\b|\blga\s*-?\d+(?:-v?3)?\b|)"
        uR"(\b(?:dual|quad|six|hexa|eight|octa|ten|twelve)[ -]core\b|)"
        uR"(\b\d+\s*gb\s*(?:vram\s*)?(?:in total|total|combined)\b|\btotal\W*\d+\s*gb\b|)"
        uR"(= ?\d+ ?gb\b|\b(?:non|not(?: the| a)?|no)[ -](?:ti|super|xtx?|pro)\b|)"
        uR"(\b\d{5}-\d\d-\d\dg\b|\b\d{3}(?:\.\d)? ?(?:mm ?)?[x×] ?\d{3}(?:\.\d)? ?(?:mm ?)?[x×] ?\d{3}(?:\.\d)?(?: ?mm)?|)"
        uR"(\bpci-?e(?:xpress)?\s*(?:gen\s*)?\d\.0\b|\b80\s*(?:\+|plus))"_s);
    text.truncate(longestName);
    static const auto gap =
        caseless(uR"((?<=\b[bxz]) (?=\d{3}\b)|(?<=\d{4}) (?=(?:x|x3d|k[fs]?|wx)\b(?! ?\d)))"_s); // "X 570", "7950 X"
    static const auto appleCores = caseless(uR"(\b(m\d(?: pro| max| ultra)?) (\d+)[ -]core\b(?! cpu))"_s);
    static const auto threadripper = caseless(uR"(\btr(?= (?:pro )?\d{4}w?x\b))"_s);
    text.replace(threadripper, u"Threadripper"_s);
    text.replace(appleCores, uR"(\1 \2_core)"_s); // No mere specification: they tell Apple's GPUs apart.
    return wordsOf(text.remove(specifications).remove(gap));
}

} // namespace rigwright

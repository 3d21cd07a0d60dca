// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/values/countmarks.h"

#include "core/base/pattern.h"

namespace rigwright {
namespace {

using enum CountMark::Form;

/// Each pattern captures the number. One is compiled only for a text that has one of its `hints`, since a short run of
/// the program would otherwise spend more time on that than on reading its list.
struct Spelling {
    CountMark::Form form;
    QStringView hints;
    QRegularExpression pattern;
};

const std::vector<Spelling>& spellings()
{
    static const std::vector<Spelling> all{
        {Plain, u"x × *",
         caseless(
             uR"(^[(\[]?(-?\d{1,2}(?:\.\d+)?(?= ?[x×*][)\]]? +\D)|-?\d+(?:\.\d+)?(?= ?[×*])) ?[x×*][)\]]? *(?:- )?)"_s)},
        {Plain, u"qty quantity pc piece unit card gpu st ea pack lot set kit шт",
         caseless(
             uR"([-,;:]? ?[(\[]?(?|\b(?:qty|quantity)[.:]? ?(-?\d+)|\b(?:lot|pack|set) of (\d{1,2})\b|)"
             uR"((?<![\w.])(\d{1,2})[ -]?(?:(?:pcs?|pieces|units|cards|gpus|stk|stück|шт|ea|pack)(?!\w)\.?(?: of)?|(?:sticks|kits|modules) of))[)\]]?)"_s)},
        {Plain, u"one two three four five six seven eight nine ten eleven twelve pair couple",
         caseless(
             uR"(\((two|three|four|six|eight)(?: of them)?\)|^(?:an? )?(?:matched )?(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|pair|couple)(?: of)?(?: the)? (?!-|cores?\b|slots?\b|fans?\b|ports?\b))"_s)},
        {Plain, u"× *",
         caseless(
             uR"([-,]? ?[(\[]?(?<!\dg|\dgb|\d gb|\dgb |\d gb )(?<![( ]\d|[( ]\d |\(\d\d)[×*] ?(\d{1,2})[)\]]?(?=$|,| [-(]))"_s)},
        {Range, u"-", caseless(uR"(^(\d{1,2}) ?(?:[-–]|to|or) ?\d{1,2} ?[x×] +)"_s)},
        {Glued, u"x", // Not the X of a name, as in “2 Xeon”.
         caseless(uR"(^[(\[]?(-?\d+(?:\.\d+)?) ?x(?!(?:eon|fx|pg)\b)[)\]]?(?: +(?:- )?|(?=[a-z]{2}|\d|[a-z]\d)))"_s)},
        {Bare, u"",
         caseless(
             uR"(^(\d{1,2}|single|dual|triple|quad) (?!-|[gt]i?b\b|[mc]m\b|x |(?:core|slot|fan|port|pin|rank|channel|tower)s?\b|k?w\b|plus\b))"_s)},
        {Width, u"x × *",
         caseless(
             uR"(^[(\[]?[x×] ?(\d{1,2})[)\]]? +|[-,]? ?[(\[]?(?:(?<![a-z\d])|(?<=\d{3}|ti|super|gb|\dw|xt|fe))[x×*] ?(\d{1,2})[)\]]?(?=$| (?![gm]hz|[gt]b\b)|,(?!\d)))"_s)},
        {Afterthought, u"( [ x ×",
         caseless(uR"(^[(\[](\d{1,2})[)\]] | ?[(\[](\d{1,2}) ?[x×]?[)\]]|[-,]? (?:- )?(\d{1,2}) ?[x×]$)"_s)}};
    return all;
}

bool hasHint(const QString& text, const Spelling& spelling)
{
    return std::ranges::any_of(spelling.hints.tokenize(u' '),
                               [&](QStringView hint) { return text.contains(hint, Qt::CaseInsensitive); });
}

} // namespace

std::vector<CountMark> countMarksIn(const QString& text)
{
    constexpr qsizetype longestName = 400;
    std::vector<CountMark> marks;
    for (const Spelling& spelling : spellings()) {
        if (!hasHint(text, spelling))
            continue;
        for (const auto& found : spelling.pattern.globalMatch(text)) {
            if (found.capturedLength() < text.size() && found.capturedStart() < longestName)
                marks.push_back({spelling.form, found.captured(found.lastCapturedIndex()), found.captured().trimmed(),
                                 text.first(found.capturedStart()), text.sliced(found.capturedEnd())});
        }
        if (!marks.empty() && marks.front().form == Plain)
            break;
    }
    return marks;
}

double valueOfCount(const QString& number)
{
    static constexpr auto words = spell<int>(u"zero", u"one", u"two", u"three", u"four", u"five", u"six", u"seven",
                                             u"eight", u"nine", u"ten", u"eleven", u"twelve");
    static constexpr auto tuples = spell<int>(u"none", u"single", u"dual", u"triple", u"quad");
    if (const auto word = words.parse(number))
        return *word;
    if (const auto tuple = tuples.parse(number))
        return *tuple;
    if (spell<int>(u"pair", u"couple").parse(number))
        return 2;
    bool isNumber = false;
    const double value = number.toDouble(&isNumber);
    return isNumber ? value : -1;
}

} // namespace rigwright

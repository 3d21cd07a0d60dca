// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/text/surroundings.h"

#include "core/base/pattern.h"
#include "core/catalog/nameindex.h"
#include "core/formats/files.h"
#include "core/formats/values/label.h"

namespace rigwright {
namespace {

const Token& noToken()
{
    static const Token none{u" "_s};
    return none;
}

} // namespace

Surroundings::Surroundings(const QString& line, const std::vector<Token>& tokens, std::size_t first, std::size_t last,
                           std::size_t free, std::size_t next)
    : m_line(line), m_tokens(tokens), m_first(first), m_last(last), m_free(free), m_next(next)
{
}

const Token& Surroundings::before(std::size_t steps) const
{
    if (m_first < m_free + steps)
        return noToken();
    const std::span between(m_tokens.data() + m_first - steps + 1, steps);
    return std::ranges::any_of(between, &Token::followsBreak) ? noToken() : m_tokens[m_first - steps];
}

const Token& Surroundings::after(std::size_t steps) const
{
    if (m_last + steps > m_tokens.size())
        return noToken();
    const std::span between(m_tokens.data() + m_last, steps);
    return std::ranges::any_of(between, &Token::followsBreak) ? noToken() : between.back();
}

std::size_t Surroundings::adjectives() const
{
    std::size_t steps = 0;
    while (before(steps + 1).isSize() ||
           before(steps + 1).isAnyOf(
               u"of used new old older spare more extra identical refurbished second-hand secondhand "
               u"modded watercooled water-cooled undervolted power-limited cheap trusty gpus cards nvidia amd"))
        ++steps;
    return steps;
}

SpottedName Surroundings::counted(SpottedName spot) const
{
    if (spot.kind() == Kind::Board || spot.kind() == Kind::Case)
        return spot;
    const bool isPlural = spot.count.has_value();
    const std::size_t steps = adjectives() + 1;
    // The number of "GPU 1 RTX 3090" and "Ubuntu 24 RTX 3090" counts nothing, nor does that of "one of my 3090s".
    const Token& number = before(steps);
    const bool isIndex = !hasLetter(number.text) &&
                         (before(steps + 1).isAnyOf(u"gpu device card cuda slot node rank windows win ubuntu debian "
                                                    u"fedora mint gen pcie") ||
                          number.text.startsWith(u'0') || (number.start > 0 && m_line[number.start - 1] == u'#'));
    const bool isLink = number.text.startsWith(u'x') && before(steps + 1).isAnyOf(u"at on pcie");
    if (number.count() && !isIndex && !isLink) {
        spot.count = number.count();
        spot.start = number.start;
        return spot;
    }
    static const auto inBrackets = caseless(uR"(\G ?\((?|x ?([2-9])|([2-9]) ?x ?|([2-9]) of them)\))"_s);
    const Token& mark = after(after().isAnyOf(u"gpus gpu cards cpus") ? 2 : 1);
    const bool isTimes = mark.count() && (mark.text.startsWith(u'x') ||
                                          (mark.text.endsWith(u'x') && m_next != m_last + 1 && after(2).text == u" "));
    const bool mayBeLink = spot.kind() != Kind::Cpu && (mark.count() == 4 || mark.count() == 8);
    const bool isOwnLink = mark.count() == 16 || spot.kind() == Kind::Storage ||
                           (spot.part->chip() && spot.part->chip()->link.lanes == mark.count()) ||
                           after(2).isAnyOf(u"slot link lanes mode pcie");
    if (isTimes && !(isOwnLink && mark.count() > 2)) {
        spot.count = mark.count();
        spot.end = mark.end;
        if (mayBeLink)
            spot.doubt = u"%1 is taken as a count of %2"_s.arg(quoted(mark.text), QString::number(*spot.count));
    } else if (const auto found = inBrackets.match(m_line, spot.end); found.hasMatch()) {
        spot.count = found.captured(1).toInt();
        spot.end = found.capturedEnd();
    } else if (isPlural) {
        spot.doubt = u"it does not say how many there are, so 2 are taken"_s;
    }
    return spot;
}

bool Surroundings::isAboutAnotherThing(const SpottedName& spot) const
{
    const bool isPortable = after().isAnyOf(u"laptop mobile notebook") || before().isAnyOf(u"laptop mobile") ||
                            (after().text == u"with" && after(2).text == u"max-q");
    const bool isAttribute = after().isAnyOf(u"waterblock block backplate bracket shroud cable adapter driver drivers "
                                             u"bios vbios series class owners users instance instances audio hdmi");
    return (isPortable && spot.kind() != Kind::Board) || isAttribute;
}

bool Surroundings::hasNoun(Kind kind) const
{
    static const auto label = caseless(uR"(([a-z ]{2,20}?)s?(?: ?\d)?(?: ?[:=-]| is| are)? (?:an? )?$)"_s);
    constexpr qsizetype reach = 30;
    const qsizetype start = m_tokens[m_first].start;
    const QString word = label.match(m_line.first(start).right(reach)).captured(1).section(u' ', -1);
    return std::ranges::any_of(std::array{word, after().text},
                               [kind](const QString& noun) { return kindLabelled(noun) == kind && noun.size() > 2; });
}

bool Surroundings::supports(const SpottedName& spot, Company company) const
{
    const Token& first = m_tokens[m_first];
    const std::span words(&first, m_last - m_first);
    const bool isAmount =
        (first.start > 0 && QStringView(u"$€£¥#=~").contains(m_line[first.start - 1])) ||
        after().isAnyOf(u"mb mib kb gb mhz mt ms s w watts tokens token tok t steps rpm mm euros eur usd dollars cores "
                        u"lines rows images samples points") ||
        before().isAnyOf(u"port pid error code line step epoch version build issue year since until by ddr4 ddr5 room");
    if (isAmount)
        return false;
    // Only cards go by a bare number, and only those whose numbers are seldom anything else.
    static const QRegularExpression cardNumber(uR"(\b(?:[1-5]0[5-9]0|16[56]0)\b)"_s);
    const bool isNumber = std::ranges::none_of(
        wordsOf(spot.name), [](const QString& word) { return hasLetter(word) && !word.endsWith(u"gb"); });
    if (isNumber && !(spot.kind() == Kind::Card && spot.name.contains(cardNumber)))
        return false;
    if (hasNoun(spot.kind()))
        return true;

    const bool hasModel = std::ranges::any_of(words, &Token::isModel);
    const bool fillsPhrase = before().text == u" " && after().text == u" ";
    const bool hasArticle = before(adjectives() + 1).isAnyOf(u"a an my our the another second third");
    if (!hasModel) // "Torrent" and "Define 7" are words too.
        return company != Company::None &&
               (fillsPhrase || (hasArticle && (words.size() > 1 || before(2).text == u"in")));
    if (spot.count)
        return true;
    if (spot.name.size() <= 2) // "T4", "A2".
        return company == Company::Sure && (fillsPhrase || hasArticle);
    return hasArticle || company == Company::Sure || (company == Company::Doubtful && (fillsPhrase || !isNumber)) ||
           (!isNumber && spot.name.size() > 4);
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/values/count.h"

#include "core/base/pattern.h"
#include "core/catalog/nameindex.h"
#include "core/formats/files.h"
#include "core/formats/values/countmarks.h"
#include "core/names/identify.h"
#include "core/rig/rig.h"

#include <bit>

namespace rigwright {
namespace {

using Form = CountMark::Form;

Result<int> checked(const QString& count, int least)
{
    const double value = valueOfCount(count);
    if (value >= least && value <= mostItems && value == std::floor(value))
        return int(value);
    return failure(
        u"%1 is not a count from %2 to %3"_s.arg(quoted(count), QString::number(least), QString::number(mostItems)));
}

Result<CountedName> countedBy(const CountMark& mark, const QString& doubt = {})
{
    return checked(mark.number, 1).map([&](int count) { return CountedName{mark.rest(), count, doubt}; });
}

/// What tells one part from another, whatever it was typed as.
QString basisOf(const Part& part)
{
    const Fact* namesake = part.sheet.find(u"based-on");
    return part.chip() ? part.chip()->name : namesake ? namesake->value : part.name();
}

/// Decides whether a mark is a count in a name of some kind.
class MarkJudge {
public:
    MarkJudge(const QString& text, Kind kind, const Catalog& catalog) : m_text(text), m_kind(kind), m_catalog(catalog)
    {
    }

    bool isCount(const CountMark& mark) const
    {
        return maySuitKind(mark) && !isLinkWidth(mark) && !continuesName(mark) && !isNeededByName(mark);
    }

    /// Empty if nobody would read the mark otherwise.
    QString doubtAbout(const CountMark& mark, bool isTaken) const
    {
        const double value = valueOfCount(mark.number);
        const bool mayBeLink = mark.form == Form::Width && (value == 4 || value == 8) && !mark.before.isEmpty() &&
                               (m_kind == Kind::Card || m_kind == Kind::Storage) && !isBesideLinkWord(mark);
        if (mayBeLink && !isTaken)
            return u"%1 is taken as its link; for %2 of them, write “%2x” before the name"_s.arg(quoted(mark.text),
                                                                                                 mark.number);
        const bool mayBeModel = (mark.form == Form::Afterthought && !mark.text.endsWith(u')')) ||
                                (mark.form == Form::Width && mark.text.contains(u'X')) ||
                                (mark.form == Form::Bare &&
                                 identify(m_catalog, m_kind, m_text)->match == Match::Exact && !hasDigit(mark.number));
        return isTaken && (mayBeLink || mayBeModel)
                   ? u"%1 is taken as a count of %2"_s.arg(quoted(mark.text), QString::number(value))
                   : QString();
    }

private:
    /// A rig has one board and one case, and the numbers of a kit of memory say what is in it.
    bool maySuitKind(const CountMark& mark) const
    {
        static const auto size = caseless(uR"(\d ?(?:g|gi?b)$)"_s);
        if (mark.form == Form::Glued)
            return true;
        if (m_kind == Kind::Memory) // Without spaces, "x4" is the width of a module's chips.
            return mark.form == Form::Width &&
                   (mark.text.contains(u' ') || mark.before.contains(u"Rx", Qt::CaseInsensitive)) &&
                   mark.after.isEmpty() && !mark.before.contains(size);
        const bool isInside = mark.form == Form::Width && !mark.before.isEmpty() && !mark.after.isEmpty() &&
                              !mark.after.startsWith(u',') && !mark.after.startsWith(u" (") &&
                              !mark.after.startsWith(u" -");
        const bool isProcessor = m_kind == Kind::Card || m_kind == Kind::Cpu;
        return m_kind != Kind::Board && m_kind != Kind::Case && valueOfCount(mark.number) <= mostCards &&
               (!isInside || (isProcessor && !mark.after.contains(u"pin", Qt::CaseInsensitive))) &&
               (mark.form != Form::Bare || hasDigit(mark.number) || isProcessor || m_kind == Kind::Supply);
    }

    static bool isBesideLinkWord(const CountMark& mark)
    {
        static const auto linkWord = caseless(
            uR"((?:\b(?:on|at|in|via|the|running|runs|only|chipset|oculink|pci-?e|express|nvme|link|gen ?\d\.?|\d\.0)|[@/])$)"_s);
        static const auto linkNoun = caseless(uR"(^ (?:slot|link|lanes|mode|electrical))"_s);
        return mark.before.trimmed().contains(linkWord) || mark.after.contains(linkNoun);
    }

    bool isLinkWidth(const CountMark& mark) const
    {
        const int lanes = mark.number.toInt();
        if (mark.form != Form::Width || !std::has_single_bit(unsigned(lanes)) || lanes > 16)
            return false;
        if (isBesideLinkWord(mark))
            return true;
        // A riser or a network card has one width, so a second is a count.
        if (m_kind == Kind::Riser || m_kind == Kind::Network)
            return lanes != 2 && std::ranges::count(countMarksIn(mark.before), Form::Width, &CountMark::form) == 0;
        const PartRef part =
            m_kind == Kind::Card && !mark.before.isEmpty() ? identify(m_catalog, m_kind, mark.rest()) : nullptr;
        return part && (lanes == 16 || (part->chip() && part->chip()->link.lanes == lanes));
    }

    /// Whether some product has the mark in that place, as "Ventus 3X", "Ryzen 9 7950X" and "ASUS Dual" do.
    bool continuesName(const CountMark& mark) const
    {
        const NameIndex& index = m_catalog.names(m_kind);
        const QStringList own = mark.text.endsWith(u')') ? QStringList() : wordsOf(mark.text);
        const QStringList before = wordsOf(mark.before);
        const bool isBlanked = !index.withoutFalseCounts(m_text)
                                    .chopped(mark.after.size())
                                    .sliced(mark.before.size())
                                    .contains(mark.number);
        // One maker's "RTX 5090 X3" does not keep "x3" from counting every other.
        const bool followsWord =
            !before.isEmpty() && !(m_kind == Kind::Card && mark.form == Form::Width && hasDigit(before.last()));
        return isBlanked ||
               (own.size() == 1 && ((followsWord && index.hasPair(before.last(), own[0])) ||
                                    (hasDigit(own[0]) && index.hasPair(own[0], wordsOf(mark.after).value(0)))));
    }

    /// Whether the text names a part only with the mark, or another part without it.
    bool isNeededByName(const CountMark& mark) const
    {
        const bool isSmall = std::abs(valueOfCount(mark.number)) < 100;
        if (isSmall &&
            (m_kind == Kind::Memory || m_kind == Kind::Other || (m_kind == Kind::Riser && mark.form != Form::Width)))
            return false;
        const PartRef whole = identify(m_catalog, m_kind, m_text);
        const PartRef cut = identify(m_catalog, m_kind, mark.rest());
        if (cut->match == Match::None) // Of an unknown part, a large number is its model's.
            return whole->match != Match::None ||
                   (!isSmall && (m_kind != Kind::Other || valueOfCount(mark.number) > mostItems));
        return whole->match != Match::None && (!isSmall || whole->match == Match::Exact) &&
               basisOf(*whole) != basisOf(*cut);
    }

    const QString& m_text;
    Kind m_kind;
    const Catalog& m_catalog;
};

} // namespace

Result<CountedName> readCount(const QString& text, Kind kind, const Catalog& catalog)
{
    // In "2000 W (2x 1000 W)" the sum comes first. A kit of memory is one part, which its own name describes.
    static const auto sumFirst = caseless(uR"(^[\d.,]+ ?(?:k?w|[gt]b)(?: \w+)? ?\((\d{1,2} ?[x×] ?[^()]+)\)(.*))"_s);
    if (const auto parts =
            kind != Kind::Memory && text.contains(u'(') ? sumFirst.match(text) : QRegularExpressionMatch();
        parts.hasMatch())
        return readCount(parts.captured(1) + parts.captured(2), kind, catalog);

    const MarkJudge judge(text, kind, catalog);
    QString doubt;
    for (const CountMark& mark : countMarksIn(text)) {
        if (mark.form == Form::Plain)
            return countedBy(mark);
        if (mark.form == Form::Range)
            return countedBy(mark, u"%1 is taken as %2"_s.arg(quoted(mark.text), mark.number));
        if (judge.isCount(mark))
            return countedBy(mark, judge.doubtAbout(mark, true));
        doubt += judge.doubtAbout(mark, false);
    }
    return CountedName{text, {}, doubt};
}

Result<CountedName> readPlainCount(const QString& text)
{
    for (const CountMark& mark : countMarksIn(text)) {
        if (mark.form == Form::Plain || (mark.form == Form::Glued && valueOfCount(mark.number) <= mostCircuits))
            return countedBy(mark);
    }
    return CountedName{text};
}

QString withoutPlainCount(const QString& text)
{
    return readPlainCount(text).value_or(CountedName{text}).name;
}

QString withoutLikelyCount(const QString& text)
{
    for (const CountMark& mark : countMarksIn(text)) {
        if (valueOfCount(mark.number) <= mostCards)
            return mark.rest();
    }
    return text;
}

Result<int> readQuantity(const QString& cell)
{
    static const auto dressed = caseless(uR"(^[x×]? ?(\d+)(?:[.,]0{1,2})?(?: ?[x×+]| ?(?:pcs?|ea)\.?| [a-z(].*)?$)"_s);
    const QString text = cell.normalized(QString::NormalizationForm_KC);
    const auto found = dressed.match(text);
    return checked(found.hasMatch() ? found.captured(1) : text, 0);
}

} // namespace rigwright

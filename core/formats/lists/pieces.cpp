// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/lists/pieces.h"

#include "core/base/pattern.h"
#include "core/catalog/nameindex.h"
#include "core/formats/lists/entries.h"
#include "core/formats/values/count.h"
#include "core/names/standins.h"
#include "core/rig/rig.h"

namespace rigwright {
namespace {

/// What stands between two joints.
struct Fragment {
    QString joint; ///< Before it.
    QString text;

    bool followsPlus() const { return joint.contains(u"plus", Qt::CaseInsensitive); }
    /// "+" and "and" add something. After a comma, a slash or "with", a description is as likely.
    bool isAdded() const
    {
        return joint.contains(u'+') || joint.contains(u'&') || joint.contains(u"and", Qt::CaseInsensitive) ||
               followsPlus();
    }
    /// Whether it may give the size that a name lacks, as in "970 Evo Plus 500GB" and "990 Pro, 4TB".
    bool maySize(const QString& name) const
    {
        static const auto size = caseless(uR"(\d[\d.,]* ?(?:[gt]b|k?w)\b)"_s);
        return !name.contains(size) && (followsPlus() || (!isAdded() && text.indexOf(size) == 0));
    }
};

std::vector<Fragment> fragmentsOf(const QString& text)
{
    // The "+" of "80+ Gold" and "G+" is none, and neither is the "Plus" that ends a name before its price.
    static const auto joint = caseless(
        uR"(\([^()]*+\)(*SKIP)(*F)|[,;] (?:and )?| (?:[+&/|]|and|with|(?<!80 )plus(?= +\w)) | \+(?=\w)|(?<=\d{3}|\dw|\dtb|\dgb|ti)\+ ?(?=\d|[a-z]+ ?\d{3}))"_s);
    std::vector<Fragment> fragments(1);
    qsizetype from = 0;
    for (const auto& found : joint.globalMatch(text)) {
        fragments.back().text = text.sliced(from, found.capturedStart() - from);
        fragments.push_back({found.captured()});
        from = found.capturedEnd();
    }
    fragments.back().text = text.sliced(from);
    return fragments;
}

Mention mentionOf(const QString& text, const Mention& line)
{
    static const auto article = caseless(uR"(^(?:an?|the) (?!pair|couple))"_s);
    Mention piece = line;
    piece.name = QString(text).remove(article);
    piece.amount.reset();
    takePrice(piece);
    return piece;
}

class Splitter {
public:
    Splitter(const Mention& line, std::optional<Kind> kind, const Catalog& catalog)
        : m_line(line), m_kind(kind), m_catalog(catalog)
    {
    }

    /// The kind of the part that a fragment begins; empty if it goes on about the one before.
    std::optional<Kind> kindBegunBy(const Fragment& fragment, std::optional<Kind> previous,
                                    const QString& previousText) const
    {
        const QString name = mentionOf(fragment.text, m_line).name;
        const auto guess = guessKind(m_catalog, withoutPlainCount(name));
        if (m_line.secondKind)
            return guess == m_line.secondKind || previous == m_kind ? m_line.secondKind : m_kind;
        const auto own = m_kind ? m_kind : previous;
        if (own && (guess.value_or(*own) == *own || (m_kind && !isRather(*guess, *m_kind, name))))
            return !previous || isAnother(*own, fragment, name, previousText) ? own : std::nullopt;
        if (!previous && m_kind)
            return guess == Kind::Cpu || guess == Kind::Board ? guess : m_kind;
        // "24 GB of memory" describes a card, and "DDR5" a board.
        const bool mayFollow = !m_kind || (fragment.isAdded() && guess != Kind::Memory);
        return guess && guess != Kind::Other && mayFollow && partOf(*guess, name)->match != Match::None &&
                       (hasDigit(name) || fragment.isAdded())
                   ? guess
                   : std::nullopt;
    }

private:
    PartRef partOf(Kind kind, const QString& text) const
    {
        return partNamed(m_catalog, kind, readCount(text, kind, m_catalog).value_or(CountedName{text}).name);
    }

    /// Whether a name is of another kind than its label says.
    bool isRather(Kind other, Kind labelled, const QString& name) const
    {
        const PartRef own = partOf(labelled, name);
        return own->match == Match::None ||
               (!own->isListed() && (kindByNoun(name) == other || partOf(other, name)->isListed()));
    }

    bool isAnother(Kind kind, const Fragment& fragment, const QString& name, const QString& previousText) const
    {
        static const QRegularExpression modelNumber(uR"(\d{3})"_s);
        const CountedName counted = readCount(name, kind, m_catalog).value_or(CountedName{name});
        const PartRef part = partNamed(m_catalog, kind, counted.name);
        const PartRef previous = partOf(kind, mentionOf(previousText, m_line).name);
        if (kind == Kind::Card && part->match == Match::None) // A card that we do not know must not vanish.
            return (fragment.isAdded() || counted.count) && counted.name.contains(modelNumber) && previous->chip();
        if (part->match == Match::None || !(hasDigit(counted.name) || part->isListed() || part->chip()))
            return false;
        if (kind == Kind::Card) {
            // "faster than a 3090" begins with no word of a card's name.
            const NameIndex& index = m_catalog.names(kind);
            const QString first = wordsOf(counted.name).value(0);
            return previous->chip()
                       ? fragment.isAdded() || !index.isRequired(first) || index.occursInNames(first) || hasDigit(first)
                       : previousText.contains(modelNumber);
        }
        if (kind == Kind::Machine || kind == Kind::Board || kind == Kind::Case || kind == Kind::Cooler ||
            previous->match == Match::None)
            return false;
        const auto differs = [&](QStringView key) { return part->sheet.value(key) != previous->sheet.value(key); };
        if (fragment.maySize(previousText) && !counted.count && kind != Kind::Cpu &&
            !(kind == Kind::Supply ? differs(u"watts") : part->isListed()))
            return false;
        // The rest of a shop's title may repeat the watts in a part number.
        constexpr qsizetype mostWordsOfName = 6;
        if (kind == Kind::Supply && !counted.count && !differs(u"watts") && wordsOf(name).size() > mostWordsOfName &&
            !part->isListed() && !wattsNamedIn(name))
            return false;
        const bool isListed =
            (kind == Kind::Supply &&
             (part->isListed() ? previous->isListed() || differs(u"watts")
                               : differs(u"watts") && (counted.count || wordsOf(counted.name).size() == 1))) ||
            (kind == Kind::Storage && differs(u"capacity-gb") && part->sheet.find(u"capacity-gb") &&
             !name.contains(u"/s"));
        return fragment.isAdded() || isListed;
    }

    const Mention& m_line;
    std::optional<Kind> m_kind;
    const Catalog& m_catalog;
};

/// Two of "a server with 4x 2700 W PSU" have eight PSUs.
void countForEachBundle(Mention& piece)
{
    const auto bundles = readQuantity(piece.quantity);
    if (const auto counted = readPlainCount(piece.name); bundles && counted && counted->count) {
        piece.name = counted->name;
        piece.quantity = QString::number(*bundles * *counted->count);
    }
}

/// One price for several parts goes with the first, and the others come with it.
void sharePrice(std::vector<Piece>& pieces, const Mention& line)
{
    if (!line.amount ||
        std::ranges::count_if(pieces, [](const Piece& piece) { return piece.mention.amount.has_value(); }) > 1)
        return;
    for (Piece& piece : pieces)
        piece.mention.amount = Amount{u"0"_s, 1, line.amount->currency, Per::Piece};
    pieces.front().mention.amount = line.amount;
    if (pieces.front().mention.quantity.isEmpty())
        pieces.front().mention.amount->per = Per::Line;
}

} // namespace

std::vector<Piece> piecesOf(const Mention& mention, std::optional<Kind> kind, const Catalog& catalog)
{
    const std::vector<Fragment> fragments =
        fragmentsOf(mention.withPrices.isEmpty() ? mention.name : mention.withPrices);
    if (fragments.size() < 2 || fragments.size() > 2 * mostCards || kind == Kind::Other ||
        (kind && catalog.find(*kind, mention.name)))
        return {};

    const Splitter splitter(mention, kind, catalog);
    std::vector<std::pair<std::optional<Kind>, QString>> texts(1);
    for (const Fragment& fragment : fragments) {
        const auto begun = splitter.kindBegunBy(fragment, texts.back().first, texts.back().second);
        if (begun && texts.back().first && !(mention.secondKind && texts.size() == 2))
            texts.emplace_back(begun, fragment.text);
        else
            texts.back() = {texts.back().first ? texts.back().first : begun,
                            texts.back().second + fragment.joint + fragment.text};
    }
    if (texts.size() < 2)
        return {};

    std::vector<Piece> pieces;
    for (const auto& [pieceKind, text] : texts) {
        pieces.push_back({*pieceKind, mentionOf(text, mention)});
        if (pieces.size() > 1) // It is the whole bundle's, which goes by its first part.
            pieces.back().mention.purchase.partNumber.clear();
        // A table's quantity is that of the whole bundle, and a label's that of its parts together.
        if (mention.standing != Mention::Standing::Table || readQuantity(mention.quantity) == 1)
            pieces.back().mention.quantity.clear();
        else if (pieces.size() > 1)
            countForEachBundle(pieces.back().mention);
    }
    sharePrice(pieces, mention);
    return pieces;
}

} // namespace rigwright

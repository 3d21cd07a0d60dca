// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/lists/mention.h"

#include "core/base/pattern.h"

namespace rigwright {
namespace {

/// Of "GPU (x2)", "GPU 1-3" or "GPU 1 & 2"; empty if it has none.
QString countInLabel(const QString& label)
{
    static const auto count =
        caseless(uR"(^(\d{1,2}) ?[x×]? |[x×] ?(\d{1,2})\)?$|\((\d{1,2}) ?[x×]\)$|s \((\d{1,2})\)$)"_s);
    static const QRegularExpression numbered(uR"(\D (\d) ?(?:([-–]|to)|[&+/]|and) ?(\d)$)"_s);
    if (const auto range = numbered.match(label); range.hasMatch())
        return QString::number(range.hasCaptured(2) ? range.captured(3).toInt() - range.captured(1).toInt() + 1 : 2);
    const auto counted = count.match(label);
    return counted.captured(counted.lastCapturedIndex());
}

/// The sum, with its currency, that a text starts with.
std::optional<Amount> leadingSumIn(const QString& text)
{
    const auto sum = amountIn(text);
    return sum && sum->start == 0 ? sum : std::nullopt;
}

/// Parts "GPU (x2): RTX 3090" at the first separator that has a label before it.
void takeLabel(Mention& mention)
{
    constexpr qsizetype longestLabel = 60;
    static const QRegularExpression separator(uR"( ?[:：=] ?| [-–—>→]+ ?|[–—]|(?<=[A-Z]{3})- |$)"_s);
    const QString text = mention.name;
    for (const auto& found : separator.globalMatch(text.left(longestLabel))) {
        const QString head = text.first(found.capturedStart());
        const QString rest = text.sliced(found.capturedEnd());
        const auto label = labelFrom(head);
        if (!label)
            continue;
        const bool mayBeName = label->topic == Topic::Part && !found.captured().contains(u':') && head.contains(u' ');
        // "Noctua fan - $20" is a name that ends in its noun.
        if (mayBeName && (found.capturedLength() == 0 ? !head.endsWith(u's') && head.count(u' ') > 1
                                                      : leadingSumIn(rest).has_value()))
            return;
        mention.setLabel(head);
        mention.quantity = hasDigit(head) ? countInLabel(head) : QString();
        mention.name = rest;
        if (const auto sum = leadingSumIn(rest); rest.isEmpty() || (sum && sum->end == rest.size()))
            mention.details = head;
        return;
    }
}

/// "GPU 2x RTX 3090", as columns aligned with spaces read, but not "GPU bracket" or "Cooler Master NR200".
void takeLeadingNoun(Mention& mention)
{
    static const QRegularExpression model(uR"(^(?!\d\d? (?![x×] )).*\d)"_s);
    const QString first = mention.name.section(u' ', 0, 0);
    const QString rest = mention.name.section(u' ', 1);
    const auto kind = kindByNoun(first);
    if (kind && kind < Kind::Riser && labelFrom(first) && rest.contains(model) && kindByNoun(mention.name) == kind) {
        mention.label = Label{Topic::Part, kind};
        mention.name = rest;
    }
}

/// A last "12.99", as on a receipt, or a last ", owned" or "- already have".
std::optional<Amount> unsignedPriceIn(const Mention& mention)
{
    static const QRegularExpression cents(uR"( (\d{1,5}\.\d\d)$)"_s);
    static const QRegularExpression lastWords(uR"((?:,| [-–—]) ([\pL ]+)$)"_s);
    const QString& name = mention.name;
    if (const auto bare = mention.standing == Mention::Standing::Prose ? cents.match(name) : QRegularExpressionMatch();
        bare.hasMatch())
        return Amount{.digits = bare.captured(1), .start = bare.capturedStart(), .end = name.size()};
    if (const auto words = lastWords.match(name); words.hasMatch() && meansNoCost(words.captured(1)))
        return Amount{.digits = u"0"_s, .start = words.capturedStart(), .end = name.size()};
    return {};
}

} // namespace

void takePrice(Mention& mention)
{
    static const QRegularExpression lastBrackets(uR"( \(([^()]*+)\)$)"_s);
    static const auto leadIn =
        caseless(uR"((?:[-–—:,;=@~≈(\[|… ]|\.{2,}|\b(?:for|at|about|approx|price|paid|total)\b)++(*SKIP)$)"_s);
    static const QRegularExpression leadOut(uR"(^[-–—:,;)\]| ]++)"_s);
    QString& name = mention.name;
    // PCPartPicker's form, and ours: whatever else the name holds, the price is in the last brackets.
    if (const auto brackets = name.endsWith(u')') ? lastBrackets.match(name) : QRegularExpressionMatch();
        brackets.hasMatch()) {
        mention.amount = meansNoCost(brackets.captured(1)) ? Amount{.digits = u"0"_s} : amountIn(brackets.captured(1));
        if (mention.amount || brackets.capturedView(1) == u"no price") {
            name.truncate(brackets.capturedStart());
            if (const auto outside = mention.amount ? amountIn(name) : std::nullopt;
                outside && outside->end == name.size())
                name = name.first(outside->start).remove(leadIn); // "$1,400 ($700 each)"
            return;
        }
    }
    mention.amount = amountIn(name);
    if (!mention.amount)
        mention.amount = unsignedPriceIn(mention);
    if (!mention.amount)
        return;
    const QString before = name.first(mention.amount->start).remove(leadIn);
    name = before.isEmpty() ? name.sliced(mention.amount->end).remove(leadOut) : before;
}

Mention mentionInLine(const Row& row)
{
    Mention mention{.line = row.line, .text = row.text(), .name = row.text()};
    takeLabel(mention);
    mention.standing = mention.label                   ? Mention::Standing::Labelled
                       : row.type == Row::Type::Bullet ? Mention::Standing::Bullet
                                                       : Mention::Standing::Prose;
    if (!mention.label && (row.type == Row::Type::Text || row.type == Row::Type::Bullet))
        takeLeadingNoun(mention);
    mention.withPrices = mention.name;
    if (mention.topic() == Topic::Part)
        takePrice(mention);
    else if (mention.label->isOfSum() && mention.name.isEmpty()) // "Sales tax 8.25% $64.10".
        mention.amount = amountIn(mention.text);
    else
        mention.amount = amountInCell(mention.name);
    // "GPU: $700" names nothing but its kind.
    if (const QString head = std::exchange(mention.details, {}); mention.amount && !head.isEmpty())
        mention.name = head;
    return mention;
}

} // namespace rigwright

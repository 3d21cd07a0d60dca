// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/text/stance.h"

#include "core/base/pattern.h"

#include <algorithm>
#include <ranges>

namespace rigwright {
namespace {

struct Cue {
    qsizetype end = 0;
    std::optional<Stance> stance; ///< Empty for the end of a sentence.
    bool isStrong = false;        ///< Of another's or an imagined machine, which "with" and "running" do not undo.
};

/// From left to right. Where two could begin at one word, the longer stands first in the pattern.
std::vector<Cue> cuesIn(const QString& text)
{
    static const QString machine =
        u"(?:build|rig|box|pc|machine|server|workstation|system|setup|desktop|computer|node)"_s;
    static const auto cue = caseless(
        uR"((?<end>[.!?;](?= |$)(?<!e\.g\.|i\.e\.|vs\.)|[。！？])|\b(?:)"
        // "I plan to build" describes a machine, though "I plan to buy" adds nothing to one.
        uR"((?<own>(?:plan(?:ning)?|want|going|like|about) (?:to build|on building|an? (?:\w+ )?%1)|i(?:['’]m| am) building|)"
        uR"(we(?:['’]re| are) building|(?<!if |when |once |should |can |could |wish |do |until )(?:i|we))"
        uR"((?:['’]ve|['’]m| am|['’]re| are)?(?: (?:also|already|currently|just|now|still|recently|only|finally|have))*)"
        uR"( (?:have(?! (?:been|to|no|not|never|heard|read|seen|sold))|got|own|run|use|bought|added|installed|built|running|using|)"
        uR"(picked up|ordered|train|rocking|on(?= an? | two | \d))|(?:my|our)(?: (?!old|previous|last|friend)\w+){0,2}? %1(?!['’]s? friend)|)"
        uR"((?<former>(?:upgraded|switched|moved|went) (?:\w+ ){0,6}?to|(?:replaced|swapped) (?:\w+ ){1,6}?(?:with|by|for))|now (?:have|on|running)|down to|(?:left|stuck) with|(?:and|but|then) (?:got|bought|picked up|added|installed|put in)|)"
        uR"((?:specs?|hardware|config(?:uration)?|environment|%1)(?= ?[:-]))|)"
        uR"((?<other>if|whether|wish|would|should|could|might|maybe|suppose|imagine|(?<!my |our )(?:he|she|they|you)|his|her|their|your|)"
        uR"(friends?|colleagues?|brother|buddy|someone|people|authors?|paper|rent\w*|cloud|colab|runpod|aws|used to|had|)"
        uR"((?:old|previous|last) %1|think\w*|consider\w*|plan\w*|want\w*|hop(?:e|ing)|looking|tempted|eyeing|saving|waiting|)"
        uR"(requir\w+|needs?|recommend\w*|suggest\w*|minimum|at least|support\w*|compatible|announc\w+|launch\w*|review\w*)|)"
        uR"((?<not>vs|versus|than|instead of|compar\w+|such as|e\.g|like|unlike|or|for(?= (?:an?|the) )|sold|sell\w*|returned|)"
        uR"(replac\w+|from|buy(?:ing)?|get(?:ting)?|add(?:ing)?|upgrad(?:e|ing)|afford|no|not|never|without|\w+n['’]t)|)"
        uR"((?<has>it(?: also)? has|it['’]s got|only(?= an? )|%1 with|running|runs|powered by|equipped|fitted|found|detected|using|)"
        uR"((?:cpu|gpu|card|board|motherboard|mobo|psu|supply|case|cooler|ram)s? (?:is|are)))\b)"_s.arg(machine));
    std::vector<Cue> cues;
    for (const auto& found : cue.globalMatch(text)) {
        const bool isUndone = !cues.empty() && cues.back().isStrong;
        if (found.hasCaptured(u"former")) // What stands between "upgraded" and "to" is gone.
            cues.push_back({found.capturedStart(), Stance::Elsewhere});
        if (found.hasCaptured(u"end"))
            cues.push_back({found.capturedEnd()});
        else if (found.hasCaptured(u"own") || (found.hasCaptured(u"has") && !isUndone))
            cues.push_back({found.capturedEnd(), Stance::InMachine});
        else
            cues.push_back({found.capturedEnd(), Stance::Elsewhere, isUndone || found.hasCaptured(u"other")});
    }
    return cues;
}

/// Whether names take up most of the words between two places.
bool isMostlyNames(const QString& line, std::span<const SpottedName> spots, qsizetype from, qsizetype to)
{
    static const auto word = caseless(uR"(\b(?!(?:and|with|an?|the|on|in|plus)\b)[a-z]\w+)"_s);
    const auto wordsIn = [](const QString& text) { return text.count(word); };
    int names = 0;
    qsizetype others = 0;
    for (const SpottedName& spot : spots) {
        if (spot.start < from || spot.end > to)
            continue;
        others += wordsIn(line.sliced(from, spot.start - from));
        from = spot.end;
        ++names;
    }
    return others + wordsIn(line.sliced(from, to - from)) < 2 * names;
}

/// In any language, a sentence with a CPU and a card describes a machine.
bool hasSeveralKinds(std::span<const SpottedName> spots, qsizetype from, qsizetype to)
{
    auto within =
        spots | std::views::filter([=](const SpottedName& spot) { return spot.start >= from && spot.end <= to; });
    return std::ranges::adjacent_find(within, std::not_equal_to(), &SpottedName::kind) != within.end();
}

} // namespace

std::vector<Stance> stancesIn(const QString& line, std::span<const SpottedName> spots, const QString& lead)
{
    static const auto possessive = caseless(uR"(\b(?:my|our) (?:(?!previous|next|future|dream)[\w-]+ )?$)"_s);
    static const auto givenUp = caseless(uR"(\b(?:sold|returned|replaced|from|had|lost|killed) \w+ (?:\w+ )?$)"_s);
    static const auto gone = caseless(uR"(\G (?:died|broke|(?:is|are|was|were) (?:dead|broken|gone|sold))\b)"_s);
    static const auto past = caseless(uR"(\G (?:was|were|had|used to|could|did|ran|got)\b)"_s);
    static const auto takenBack = caseless(
        uR"(\G,? (?:vs|versus|or (?:an? |the |two |\d|[rg]tx)|would|might|(?:is|are) (?:required|recommended)|or (?:better|newer|higher)|next (?:month|year)))"_s);
    static const auto verb = caseless(
        uR"(\G(?:['’]s)?(?: cards?| gpus?)? (?:is|are|was|have|do|can|will|may|cost|get|price|\w+n[’\x27]t|(?!cards|gpus|plus|as\b)(?-i:[a-z]+s))\b(?!:))"_s);
    static const auto value = caseless(
        uR"((?:[:=|\[("'>] *|  |\b(?:gpu|device|cuda|adapter) ?\d* +|^[\W\d]*)(?:\d+-core |\d+th gen )?(?:amd/ati\W+)?$)"_s);
    static const auto joint = caseless(uR"( (?:with|and|\+) (?:an? )?$)"_s);
    static const QRegularExpression key(uR"((?:="?|\(['"]|" ")$)"_s);
    constexpr qsizetype reach = 40;

    std::vector<Cue> cues = cuesIn(lead + line);
    for (Cue& cue : cues)
        cue.end -= lead.size();
    const auto endsSentence = [](const Cue& cue) { return !cue.stance; };
    std::vector<Stance> stances;
    for (const SpottedName& spot : spots) {
        const QString before = QString(lead + line.first(spot.start).right(reach)).right(reach);
        const auto next = std::ranges::upper_bound(cues, spot.start, {}, &Cue::end);
        const Cue last = next == cues.begin() ? Cue{-lead.size()} : *(next - 1);
        const auto close =
            std::find_if(next, cues.end(), [&](const Cue& cue) { return endsSentence(cue) && cue.end > spot.end; });
        const qsizetype start = std::max<qsizetype>(last.end, 0);
        const qsizetype end = close == cues.end() ? line.size() : close->end;
        // A log's key settles it, whatever else the line says: "no GPU selected, name=…".
        const bool isValue = before.contains(value) && !verb.match(line, spot.end).hasMatch();
        const bool isKeyed = isValue && before.contains(key);
        const bool isFormer =
            before.endsWith(u" old ") && (last.stance == Stance::Elsewhere || past.match(line, spot.end).hasMatch());
        const bool followsOwned = !stances.empty() && stances.back() == Stance::InMachine && before.contains(joint) &&
                                  spot.start - (&spot - 1)->end <= u" with an "_s.size();
        const bool isMine = before.contains(possessive);
        const bool isDropped =
            isFormer || gone.match(line, spot.end).hasMatch() ||
            (isMine ? before.contains(givenUp) : takenBack.match(line, spot.end).hasMatch() && !isKeyed);
        const bool isListed = line[end - 1] != u'?' && !verb.match(line, spot.end).hasMatch() &&
                              (isValue || isMostlyNames(line, spots, start, end) || hasSeveralKinds(spots, start, end));
        if (isDropped)
            stances.push_back(Stance::Elsewhere);
        else if (last.stance && !isKeyed && !isMine)
            stances.push_back(*last.stance);
        else
            stances.push_back(isMine || followsOwned || isListed ? Stance::InMachine : Stance::Unsaid);
    }
    return stances;
}

bool isProse(const QString& text)
{
    static const auto smallWord = caseless(
        uR"(\b(?:i|my|we|our|you|it|is|are|was|be|the|to|that|this|have|will|would|should|could|because|but|so|of|has|his|her|they|your)\b|\?$)"_s);
    return text.count(smallWord) >= 2;
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/lists/settings.h"

#include "core/base/pattern.h"
#include "core/formats/files.h"
#include "core/formats/lists/places.h"
#include "core/formats/values/count.h"
#include "core/names/identify.h"
#include "core/names/standins.h"
#include "core/rig/edits.h"

namespace rigwright {
namespace {

bool isNo(const QString& value)
{
    return isAnyOf(value.toLower(), u"no n none false off 0 stock default");
}

Result<void> readMains(const Mention& mention, const Catalog& catalog, PartsList& list)
{
    static const auto voltsAndAmperes = caseless(uR"(\d ?v\b.*\d ?a\b)"_s);
    const auto counted = readPlainCount(mention.name);
    if (!counted)
        return failure(counted.error());
    const QString& value = counted->name;
    auto circuit = Circuit::parse(value);
    if (const PartRef region = circuit ? nullptr : identify(catalog, Kind::Region, value);
        region && region->as<Region>() && !region->as<Region>()->circuits.empty()) {
        circuit = region->as<Region>()->circuits.front();
        list.region = region;
    }
    if (!circuit) {
        const QString why = quoted(value) + u" is neither a circuit such as “120 V 15 A” nor a known country"_s;
        return value.contains(voltsAndAmperes) ? failure(why) : leaveOut(mention, why, list);
    }
    // A long count is taken for part of a name, as in "5900X", but no circuit has such a name.
    static const auto longCount = caseless(uR"(^\d{3,} ?[x×*])"_s);
    const int count = counted->count.value_or(1);
    if (value.contains(longCount) || std::ssize(list.circuits) + count > mostCircuits)
        return failure(u"a site has at most %1 circuits"_s.arg(mostCircuits));
    list.circuits.insert(list.circuits.end(), count, *circuit);
    return {};
}

/// Empty for "none".
Result<std::optional<Watts>> limitIn(const QString& value)
{
    static const auto decimal = caseless(uR"(^(\d+(?:\.\d\d?)?) ?w?$)"_s);
    const auto plain = decimal.match(value);
    const Watts watts = plain.hasMatch() || value.startsWith(u'-') ? Watts{plain.captured(1).toDouble()}
                                                                   : wattsNamedIn(value).value_or(Watts{});
    if (watts >= Watts{1} && watts < Watts{10'000})
        return watts;
    if (isNo(value) && value != u"0")
        return std::nullopt;
    return failure(quoted(value) + u" is not a power limit such as “280 W”"_s);
}

Result<void> readPowerLimit(const Mention& mention, PartsList& list)
{
    static const auto number = caseless(uR"(^-?[\d.,]+ ?[w%]?$)"_s);
    const QString& value = mention.name;
    static const auto percent = caseless(uR"(^(\d{1,3}) ?%$)"_s);
    if (const double share = percent.match(value).captured(1).toDouble() / 100; share > 0) {
        list.powerLimitShare = std::min(share, list.powerLimitShare.value_or(share));
        return {};
    }
    std::vector<std::optional<Watts>> limits;
    for (const QString& piece : value.split(u" / "_s)) {
        const auto limit = limitIn(piece);
        if (!limit)
            return piece.contains(number) ? failure(limit.error()) : leaveOut(mention, limit.error(), list);
        limits.push_back(*limit);
    }
    if (limits.size() > 1)
        list.cardLimits = limits;
    else if (const auto limit = limits.front())
        list.powerLimit = std::min(*limit, list.powerLimit.value_or(*limit));
    return {};
}

Result<void> readNvLink(const Mention& mention, PartsList& list)
{
    const QString& value = mention.name;
    const bool isYes = isAnyOf(value.section(u' ', 0, 0).remove(u',').toLower(), u"yes y true on 1");
    if (!isYes && !isNo(value))
        return leaveOut(mention, u"it says neither yes nor no"_s, list);
    list.nvLink |= isYes;
    return {};
}

Result<void> readNodes(const QString& value, PartsList& list)
{
    list.nodes = value.section(u' ', 0, 0).toInt();
    if (list.nodes < 1 || list.nodes > mostNodes)
        return failure(u"a cluster has from 1 to %1 nodes"_s.arg(mostNodes));
    return {};
}

Result<void> readRisers(double count, PartsList& list)
{
    if (count < 0 || list.risers + count > mostCards || count != std::floor(count))
        return failure(u"a rig has from 0 to %1 risers"_s.arg(mostCards));
    list.risers += int(count);
    return {};
}

} // namespace

Result<bool> readSetting(const Mention& mention, const Catalog& catalog, PartsList& list)
{
    const auto taken = [] { return true; };
    const QString& value = mention.name;
    switch (mention.topic()) {
    case Topic::Mains:
        return readMains(mention, catalog, list).map(taken);
    case Topic::Country:
        if (PartRef region = identify(catalog, Kind::Region, value); region->as<Region>())
            list.region = std::move(region);
        else
            return leaveOut(mention, quoted(value) + u" is not a known country"_s, list).map(taken);
        return true;
    case Topic::CardSlots:
        list.cardPlaces.clear();
        for (QString place : value.split(u" / "_s).mid(0, mostCards)) {
            const QString connector = place.section(u' ', 0, 0);
            ListedPlace& listed = list.cardPlaces.emplace_back(takePlace(place));
            listed.connector = connector == u"any" ? QString() : connector;
            listed.isInBoard = !listed.connector.isEmpty() && !listed.isOnRiser;
        }
        return true;
    case Topic::PowerLimit:
        return readPowerLimit(mention, list).map(taken);
    case Topic::Nodes:
        return readNodes(value, list).map(taken);
    case Topic::NvLink:
        if (mention.amount || value.contains(u"bridge", Qt::CaseInsensitive) ||
            value.contains(u"slot", Qt::CaseInsensitive)) {
            list.nvLink = true;
            return false;
        }
        return readNvLink(mention, list).map(taken);
    default:
        bool isNumber = false;
        const double count = value.toDouble(&isNumber);
        if (mention.kind() == Kind::Riser && (isNumber || isNo(value)))
            return readRisers(count, list).map(taken);
        return false;
    }
}

std::vector<std::pair<QString, QString>> settingLines(const Rig& rig, const std::vector<ItemId>& cards)
{
    std::vector<std::pair<QString, QString>> lines;
    QStringList limits;
    std::optional<Watts> highest;
    for (const ItemId id : cards) {
        const auto limit = rig.find(id)->powerLimit;
        limits << (limit ? u"%1 W"_s.arg(limit->value) : u"none"_s);
        highest = std::max(highest, limit);
    }
    if (highest) {
        Rig alike = rig;
        limitPower(alike, highest);
        lines.emplace_back(u"Power limit"_s, alike == rig ? u"%1 W"_s.arg(highest->value) : limits.join(u" / "));
    }
    if (const QString places = placesText(rig, cards); !places.isEmpty())
        lines.emplace_back(u"Card slots"_s, places);
    for (const Circuit& circuit : rig.site.circuits)
        lines.emplace_back(u"Mains"_s, format(circuit));
    if (!rig.site.country.isEmpty())
        lines.emplace_back(u"Country"_s, rig.site.country);
    if (rig.wantsNvLink)
        lines.emplace_back(u"NVLink"_s, u"yes"_s);
    if (rig.cluster.nodes > 1)
        lines.emplace_back(u"Quantities cover"_s, u"%1 nodes"_s.arg(rig.cluster.nodes));
    return lines;
}

} // namespace rigwright

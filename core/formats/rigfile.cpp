// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/rigfile.h"

#include "core/formats/files.h"
#include "core/formats/lists/entries.h"
#include "core/formats/lists/places.h"
#include "core/formats/purchasejson.h"
#include "core/plan/accessories.h"
#include "core/plan/arrange.h"
#include "core/rules/links.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

#include <algorithm>

namespace rigwright {
namespace {

constexpr QStringView formatName = u"rigwright-rig";

/// The parts of a file, each written once. A chip comes before the card or the machine that has it.
class PartTable {
public:
    int indexOf(const PartRef& part)
    {
        if (const PartRef chip = part->chipPart())
            indexOf(chip);
        const auto found = std::ranges::find_if(m_parts, [&](const PartRef& other) { return isSamePart(part, other); });
        if (found != m_parts.end())
            return int(found - m_parts.begin());
        m_parts.push_back(part);
        return int(m_parts.size()) - 1;
    }

    QJsonArray toJson() const
    {
        QJsonArray parts;
        for (const PartRef& part : m_parts) {
            QJsonObject json{{u"kind"_s, sheetKinds(part->kind())}, {u"name"_s, part->name()}};
            if (part->match != Match::None)
                json[u"facts"] = QJsonArray::fromStringList(part->sheet.factsText().split(u'\n', Qt::SkipEmptyParts));
            parts << json;
        }
        return parts;
    }

private:
    std::vector<PartRef> m_parts;
};

QJsonObject toJson(const Item& item, const Rig& rig, PartTable& parts)
{
    QJsonObject json{{u"id"_s, int(item.id)}, {u"part"_s, parts.indexOf(item.part)}};
    if (!item.typed.isEmpty())
        json[u"typed"] = item.typed;
    if (!item.typedName.isEmpty())
        json[u"typed_name"] = item.typedName;
    writePurchase(item, json);
    if (item.mount)
        json[u"connector"] = rig.board().connectors[item.mount->connector].name;
    if (item.mount && item.mount->riser)
        json[u"riser"] = int(*item.mount->riser);
    if (item.mount && item.mount->riser && item.mount->place != Place::Slot)
        json[u"mount"] = placeNames(item.mount->place);
    if (item.powerLimit)
        json[u"power_limit_w"] = item.powerLimit->value;
    if (item.supply)
        json[u"supply"] = int(*item.supply);
    if (item.reservedMemory > Gigabytes{})
        json[u"reserved_gb"] = item.reservedMemory.value;
    if (const ReportedLink* link = reportInForce(rig, item.id))
        json[u"runs"] = link->text();
    return json;
}

QJsonObject toJson(const Workload& workload, PartTable& parts)
{
    return {{u"model"_s, parts.indexOf(workload.model)}, {u"settings"_s, settingsJson(workload)}};
}

/// A value of the wrong type would otherwise be read as its default. Names the first; empty if there is none.
QString mistypedKey(const QJsonValue& json)
{
    static const std::array<std::pair<QJsonValue::Type, QStringList>, 5> keysByType{{
        {QJsonValue::Double,
         u"id part cents power_limit_w reserved_gb kwh_price use nodes gbits model riser supply tax_percent cooling share"_s
             .split(u' ')},
        {QJsonValue::Bool,
         u"nvlink stays_on data_centre gpudirect compress_gradients estimate taxes_shipping"_s.split(u' ')},
        {QJsonValue::String,
         u"name kind typed typed_name currency kwh_currency country connector mount fabric basis date part_number "
         "vendor link note reference runs"_s.split(u' ')},
        {QJsonValue::Array, u"items parts facts circuits accepted mix"_s.split(u' ')},
        {QJsonValue::Object,
         u"price site cluster workload settings order discount shipping tax hosting other_costs"_s.split(u' ')},
    }};
    for (const auto& element : json.toArray()) {
        if (QString key = mistypedKey(element); !key.isEmpty())
            return key;
    }
    const QJsonObject object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        for (const auto& [type, keys] : keysByType) {
            if (entry->type() != type && keys.contains(entry.key()))
                return entry.key();
        }
        if (QString key = entry.key() == u"settings" ? QString() : mistypedKey(*entry); !key.isEmpty())
            return key;
    }
    return {};
}

QStringList stringsOf(const QJsonValue& array)
{
    return array.toVariant().toStringList();
}

/// Spaced as they will be written, so that a file which was read can be read again once it is saved.
QString factsIn(const QJsonValue& array)
{
    QString text;
    for (const QString& line : stringsOf(array))
        text += line.simplified() + u'\n';
    return text;
}

Result<std::vector<PartRef>> readParts(const QJsonArray& array)
{
    std::vector<PartRef> parts;
    const auto chipNamed = [&](const QString& name) {
        const auto newestFirst = std::views::reverse(parts);
        const auto chip = std::ranges::find_if(
            newestFirst, [&](const PartRef& part) { return part->kind() == Kind::Chip && part->name() == name; });
        return chip == newestFirst.end() ? nullptr : *chip;
    };
    for (const auto& entry : array) {
        const QJsonObject json = entry.toObject();
        const auto kind = sheetKinds.parse(json[u"kind"].toString());
        const QString name = json[u"name"].toString().simplified();
        if (name.isEmpty())
            return failure(u"part %1 has no name"_s.arg(parts.size() + 1));
        if (!kind)
            return failure(u"“%1” is not a kind of part"_s.arg(json[u"kind"].toString()));
        const auto part = !json.contains(u"facts")
                              ? unknownPart(*kind, name)
                              : parseFacts(factsIn(json[u"facts"])).and_then([&](std::vector<Fact> facts) {
                                    return makePart(withPresentKind({*kind, name, std::move(facts)}), chipNamed);
                                });
        if (!part)
            return failure(part.error());
        parts.push_back(*part);
    }
    return parts;
}

PartRef partAt(const std::vector<PartRef>& parts, const QJsonValue& index)
{
    return index.toInt(-1) >= 0 && index.toInt() < std::ssize(parts) ? parts[index.toInt()] : nullptr;
}

/// Up to version 2, a maker's machine was a case, and a server's cards had no places: `lacksBays`.
Result<void> readItems(const QJsonArray& array, const std::vector<PartRef>& parts, bool lacksBays, Rig& rig)
{
    constexpr int highestId = 1'000'000'000; // Leaves room for those of later edits.
    QSet<int> ids;
    for (const auto& entry : array) {
        const QJsonObject json = entry.toObject();
        const int id = json[u"id"].toInt();
        Item item{ItemId{id}, partAt(parts, json[u"part"]), json[u"typed"].toString(), json[u"typed_name"].toString()};
        if (!item.part || item.kind() > Kind::Other || id < 1 || id > highestId || ids.contains(id))
            return failure(u"item %1 has no part, or no id of its own"_s.arg(rig.items.size() + 1));
        ids << id;
        if (const auto read = readPurchase(json, item); !read)
            return read;
        item.reservedMemory = {std::max(json[u"reserved_gb"].toDouble(), 0.0)};
        item.reportedLink = linkSpelled(json[u"runs"].toString());
        if (json.contains(u"runs") && !item.reportedLink)
            return failure(u"the link of item %1 is not one such as “at PCIe 4.0 x4”"_s.arg(id));
        if (json.contains(u"power_limit_w"))
            item.powerLimit = Watts{json[u"power_limit_w"].toDouble()};
        if (item.powerLimit.value_or(Watts{1}) < Watts{1})
            return failure(u"the power limit of item %1 is not a sensible number"_s.arg(id));
        rig.items.push_back(std::move(item));
    }
    if (rig.slotCardCount() > mostCards)
        return failure(tooManyCards());

    // Links between items can be checked only once all are read.
    for (qsizetype i = 0; i < array.size(); ++i) {
        const QJsonObject json = array[i].toObject();
        Item& item = rig.items[i];
        bool isBroken = false;
        const auto linked = [&](QStringView key, Kind kind) {
            const Item* other = json.contains(key) ? rig.find(ItemId{json[key].toInt()}) : nullptr;
            isBroken |= json.contains(key) && (!other || other->kind() != kind);
            return other ? std::optional(other->id) : std::nullopt;
        };
        item.supply = linked(u"supply", Kind::Supply);
        if (json.contains(u"connector") && !(lacksBays && rig.hasBays())) {
            const auto connector = rig.board().connectorNamed(json[u"connector"].toString());
            isBroken |= !connector;
            const auto place = placeNames.parse(json[u"mount"].toString(placeNames(Place::Slot)));
            isBroken |= !place;
            item.mount = Mount{connector.value_or(0), linked(u"riser", Kind::Riser), place.value_or(Place::Slot)};
        }
        if (isBroken)
            return failure(u"the %1 is plugged into something that the rig does not have"_s.arg(item.label()));
    }
    rig.addOwnGpus();
    if (lacksBays && rig.hasBays())
        rig = arranged(std::move(rig));
    seatReports(rig);
    return {};
}

Result<void> readUse(const QJsonObject& json, Site& site)
{
    site.country = json[u"country"].toString();
    site.kwhPrice = {json[u"kwh_price"].toDouble(site.kwhPrice.amount),
                     json[u"kwh_currency"].toString(site.kwhPrice.currency)};
    site.use = json[u"use"].toDouble(site.use);
    site.staysOn = json[u"stays_on"].toBool(site.staysOn);
    if (site.kwhPrice.amount < 0 || site.kwhPrice.amount > dearestKwh || !isCurrencyCode(site.kwhPrice.currency) ||
        site.use < 0 || site.use > 1)
        return failure(u"a site has a use from 0 to 1, and a price of electricity in a currency"_s);
    site.cooling = json[u"cooling"].toDouble();
    if (site.cooling < 0 || site.cooling > mostCooling)
        return failure(u"a site’s cooling is a share from 0 to %1"_s.arg(mostCooling));
    for (const auto& [key, cost] : {std::pair(u"hosting"_s, &site.hosting), {u"other_costs"_s, &site.otherCosts}}) {
        const auto money = json.contains(key) ? moneyIn(json[key].toObject(), key) : Money{};
        if (!money || money->cents < 0)
            return failure(money ? u"a site’s %1 cannot be below zero"_s.arg(key) : money.error());
        *cost = *money;
    }
    return {};
}

Result<void> readSiteAndCluster(const QJsonObject& json, Rig& rig)
{
    const QJsonObject site = json[u"site"].toObject();
    rig.site.isDataCentre = site[u"data_centre"].toBool();
    if (const auto read = readUse(site, rig.site); !read)
        return read;
    for (const QString& text : stringsOf(site[u"circuits"])) {
        const auto circuit = Circuit::parse(text);
        if (!circuit || rig.site.circuits.size() == mostCircuits)
            return failure(u"“%1” is not a circuit, or is one too many"_s.arg(text));
        rig.site.circuits.push_back(*circuit);
    }
    const QJsonObject cluster = json[u"cluster"].toObject();
    rig.cluster = {cluster[u"nodes"].toInt(1), cluster[u"gbits"].toDouble(Cluster{}.gigabits),
                   fabrics.parse(cluster[u"fabric"].toString()).value_or(Cluster{}.fabric),
                   cluster[u"gpudirect"].toBool(), cluster[u"compress_gradients"].toBool()};
    if (rig.cluster.nodes < 1 || rig.cluster.nodes > mostNodes || rig.cluster.gigabits <= 0)
        return failure(u"a cluster has from 1 to %1 nodes, and a network speed above zero"_s.arg(mostNodes));
    return {};
}

Result<Workload> workloadIn(const QJsonObject& json, const std::vector<PartRef>& parts)
{
    WorkloadSettings settings;
    for (const QString& key : json[u"settings"].toObject().keys())
        settings[key] = json[u"settings"][key].toString();
    const PartRef model = partAt(parts, json[u"model"]);
    return model && model->as<Model>() ? makeWorkload(model, settings) : failure(u"the workload has no model"_s);
}

Result<void> readWorkloads(const QJsonObject& json, const std::vector<PartRef>& parts, Rig& rig)
{
    double whole = 0;
    for (const auto& entry : json[u"mix"].toArray()) {
        const QJsonObject each = entry.toObject();
        const double share = each[u"share"].toDouble();
        constexpr double rounding = 1e-6;
        if (whole += share; share <= 0 || whole > 1 + rounding || std::ssize(rig.mix) == mostMixed)
            return failure(u"a mix has at most %1 workloads, whose shares add up to 1"_s.arg(mostMixed));
        const auto workload = workloadIn(each, parts);
        if (!workload)
            return failure(workload.error());
        rig.mix.push_back({*workload, share});
    }
    const QJsonObject main = json[u"workload"].toObject();
    return main.isEmpty() ? Result<void>()
                          : workloadIn(main, parts).map([&](const Workload& read) { rig.workload = read; });
}

/// Version 1 did not say where a card on a riser stands, and billed adapters and bridges without listing them.
Rig fromVersion1(Rig rig, const Catalog& catalog)
{
    return withImpliedAccessories(withMountsChosen(std::move(rig)), catalog);
}

} // namespace

QJsonObject settingsJson(const Workload& workload)
{
    QJsonObject json;
    const WorkloadSettings settings = settingsOf(workload);
    for (const auto& [key, value] : settings.asKeyValueRange())
        json[key] = value;
    return json;
}

QByteArray writeRigFile(const Rig& rig)
{
    PartTable parts;
    QJsonArray items;
    for (const Item& item : rig.items)
        items << toJson(item, rig, parts);
    QJsonArray circuits;
    for (const Circuit& circuit : rig.site.circuits)
        circuits << format(circuit);
    QJsonObject json{{u"format"_s, formatName.toString()},
                     {u"version"_s, rigFileVersion},
                     {u"name"_s, rig.name},
                     {u"items"_s, items},
                     {u"nvlink"_s, rig.wantsNvLink},
                     {u"accepted"_s, QJsonArray::fromStringList(rig.acceptedRules)},
                     {u"site"_s, QJsonObject{{u"circuits"_s, circuits},
                                             {u"data_centre"_s, rig.site.isDataCentre},
                                             {u"country"_s, rig.site.country},
                                             {u"kwh_price"_s, rig.site.kwhPrice.amount},
                                             {u"kwh_currency"_s, rig.site.kwhPrice.currency},
                                             {u"use"_s, rig.site.use},
                                             {u"stays_on"_s, rig.site.staysOn},
                                             {u"cooling"_s, rig.site.cooling},
                                             {u"hosting"_s, moneyJson(rig.site.hosting)},
                                             {u"other_costs"_s, moneyJson(rig.site.otherCosts)}}},
                     {u"cluster"_s, QJsonObject{{u"nodes"_s, rig.cluster.nodes},
                                                {u"gbits"_s, rig.cluster.gigabits},
                                                {u"fabric"_s, fabrics(rig.cluster.fabric)},
                                                {u"gpudirect"_s, rig.cluster.gpuDirect},
                                                {u"compress_gradients"_s, rig.cluster.compressGradients}}}};
    if (rig.workload)
        json[u"workload"] = toJson(*rig.workload, parts);
    QJsonArray mix;
    for (const auto& [workload, share] : rig.mix) {
        QJsonObject each = toJson(workload, parts);
        each[u"share"] = share;
        mix << each;
    }
    if (!mix.isEmpty())
        json[u"mix"] = mix;
    if (rig.order != Order{})
        json[u"order"] = toJson(rig.order);
    json[u"parts"] = parts.toJson();
    return QJsonDocument(json).toJson();
}

bool isMeantAsJson(const QString& text)
{
    return QStringView(text).trimmed().startsWith(u'{') || text.contains(u'"' + formatName.toString() + u'"');
}

Result<Rig> readRigFile(const QByteArray& text, const Catalog& catalog)
{
    const auto parsed = jsonObjectOf(text);
    if (!parsed)
        return failure(parsed.error());
    const QJsonObject& json = *parsed;
    if (json[u"format"].toString() != formatName)
        return failure(u"it is JSON, but not a rig file"_s);
    if (json[u"version"].toInt() < 1)
        return failure(u"its “version” is not a whole number"_s);
    if (const int version = json[u"version"].toInt(); version > rigFileVersion)
        return failure(u"it was saved by a newer Rigwright (format %1; this one reads up to %2)"_s.arg(version).arg(
            rigFileVersion));
    if (!json[u"items"].isArray())
        return failure(u"it has no list of “items”"_s);
    if (json[u"items"].toArray().size() > mostItems || json[u"parts"].toArray().size() > 2 * mostItems)
        return failure(tooManyPieces());
    if (const QString key = mistypedKey(json); !key.isEmpty())
        return failure(u"a value of “%1” is of the wrong type"_s.arg(key));

    const auto parts = readParts(json[u"parts"].toArray());
    if (!parts)
        return failure(parts.error());
    Rig rig{.name = json[u"name"].toString(),
            .wantsNvLink = json[u"nvlink"].toBool(),
            .acceptedRules = stringsOf(json[u"accepted"])};
    return readItems(json[u"items"].toArray(), *parts, json[u"version"].toInt() < 3, rig)
        .and_then([&] { return readSiteAndCluster(json, rig); })
        .and_then([&] { return readWorkloads(json, *parts, rig); })
        .and_then([&] { return readOrder(json[u"order"].toObject(), rig.order); })
        .map([&] { return json[u"version"].toInt() == 1 ? fromVersion1(std::move(rig), catalog) : std::move(rig); });
}

} // namespace rigwright

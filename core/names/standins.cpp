// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/names/standins.h"

#include "core/base/pattern.h"
#include "core/catalog/nameindex.h"
#include "core/catalog/prices.h"
#include "core/parts/naming.h"

#include <algorithm>
#include <ranges>

namespace rigwright {
namespace {

Sheet typicalSheet(Kind kind, const QString& name)
{
    return {kind, name, {{u"typical"_s, u"yes"_s}}};
}

PartRef madeOrNull(const Catalog& catalog, Sheet sheet)
{
    return catalog.make(std::move(sheet)).value_or(nullptr);
}

/// Prices a stand-in from the listed part nearest to it in size, in proportion. `sizeOf` is empty for unlike parts.
template <class Facts, class SizeOf>
void addAllowance(Sheet& sheet, const std::vector<PartRef>& parts, double size, SizeOf sizeOf)
{
    std::optional<Price> allowance;
    double nearest = std::numeric_limits<double>::max();
    for (const PartRef& part : parts) {
        const std::optional<double> listed = sizeOf(*part->as<Facts>());
        auto price = listed && *listed > 0 ? latestPrice(*part) : std::nullopt;
        if (!price || std::abs(std::log(*listed / size)) >= nearest)
            continue;
        nearest = std::abs(std::log(*listed / size));
        price->money = Money::of(std::round(price->money.amount() * size / *listed), price->money.currency);
        price->kind = PriceKind::Allowance;
        allowance = price;
    }
    if (allowance)
        sheet.set(u"price"_s, allowance->toText(), allowance->source);
}

/// The priced ATX supplies, for as long as each is nearer to that rating than those before. There are too many to read
/// all.
std::vector<PartRef> nearestSupplies(const Catalog& catalog, Watts rating)
{
    std::vector<PartRef> supplies;
    double nearest = std::numeric_limits<double>::max();
    for (const CatalogRow& row : catalog.rows(Kind::Supply)) {
        const double distance = std::abs(std::log(row.number(u"watts") / rating.value));
        if (distance >= nearest || !row.hasFact(u"price") || !row.states(u"size", supplySizes(SupplySize::Atx)))
            continue;
        if (const PartRef part = catalog.find(Kind::Supply, row.name); latestPrice(*part)) {
            supplies.push_back(part);
            nearest = distance;
        }
    }
    return supplies;
}

struct Kit {
    double gigabytes = 0;
    std::optional<int> modules;
};

std::optional<Kit> kitNamedIn(const QString& text)
{
    static const auto countFirst = caseless(uR"((?<![\w.])(\d{1,2})\s*[x×*]\s*(\d{1,3})(?!\d|\s*(?:pack|kit)))"_s);
    static const auto sizeFirst = caseless(uR"((?<![\w.])(\d{1,3})\s*g(?:i?b)?\s*[x×*]\s*(\d{1,2})(?!\d))"_s);
    static const auto total = caseless(uR"((?<![\w.])(\d{1,4}(?:\.\d)?)\s*(g|t)(?:i?b|o|igs?)?(?![a-z]))"_s);
    static const auto statedTotal = caseless(uR"(\btotal\W*(\d{1,4})\s*gb$)"_s);
    if (const auto size = statedTotal.match(text); size.hasMatch())
        return Kit{size.captured(1).toDouble(), {}};
    if (const auto kit = sizeFirst.match(text); kit.hasMatch())
        return Kit{kit.captured(1).toDouble() * kit.captured(2).toInt(), kit.captured(2).toInt()};
    if (const auto kit = countFirst.match(text); kit.hasMatch())
        return Kit{kit.captured(2).toDouble() * kit.captured(1).toInt(), kit.captured(1).toInt()};
    if (const auto size = total.match(text); size.hasMatch())
        return Kit{size.captured(1).toDouble() * (size.captured(2).toLower() == u"t" ? 1024 : 1), {}};
    return {};
}

PartRef typicalMemory(const Catalog& catalog, const QString& text)
{
    static const auto typePattern = caseless(uR"(\b(?:ddr\s?|pc|d)([345])l?(?!\d))"_s);
    static const auto speedPattern = caseless(uR"((?<!\d)([1-8]\d(?:00|33|66))(?!\d))"_s);
    const auto kit = kitNamedIn(text);
    if (!kit || kit->gigabytes <= 0)
        return nullptr;
    const auto type = memoryTypes.parse(QString(u"DDR"_s + typePattern.match(text).captured(1)));
    const auto modules =
        moduleTypes.parse(Sheet{.facts = catalog.names(Kind::Memory).factsStatedIn(text)}.value(u"modules"));
    Sheet sheet = typicalSheet(Kind::Memory, format(Gigabytes{kit->gigabytes}));
    sheet.set(u"module-gb"_s, QString::number(kit->gigabytes / kit->modules.value_or(1)));
    if (type) {
        sheet.set(u"memory"_s, memoryTypes(*type));
        sheet.name += u' ' + memoryTypes(*type);
    }
    if (const QString speed = speedPattern.match(text).captured(1); !speed.isEmpty())
        sheet.set(u"speed"_s, speed);
    if (modules) {
        sheet.set(u"modules"_s, moduleTypes(*modules));
        sheet.name += u' ' + moduleTypes(*modules);
    }
    if (kit->modules) {
        sheet.set(u"count"_s, QString::number(*kit->modules));
        sheet.name += u" (%1 x %2 GB)"_s.arg(*kit->modules).arg(kit->gigabytes / *kit->modules);
    }
    addAllowance<Memory>(sheet, catalog.all(Kind::Memory), kit->gigabytes, [&](const Memory& listed) {
        const bool isAlike = listed.type == type && listed.moduleType == modules.value_or(ModuleType::Unbuffered);
        return isAlike ? std::optional(listed.size.value) : std::nullopt;
    });
    return madeOrNull(catalog, std::move(sheet));
}

PartRef typicalDrive(const Catalog& catalog, const QString& text, const PartRef& namesake)
{
    static const auto sizePattern = caseless(uR"((?<![\w.])(\d{1,4}(?:[.,]\d{1,2})?)\s*(g|t)b?(?![a-z/]))"_s);
    static const auto solid = caseless(uR"(ssd|solid|2\.5|u\.2)"_s);

    const auto size = sizePattern.match(text);
    const double gigabytes =
        size.captured(1).replace(u',', u'.').toDouble() * (size.captured(2).toLower() == u"t" ? 1000 : 1);
    const Sheet stated{.facts = catalog.names(Kind::Storage).factsStatedIn(text)};
    auto named = driveInterfaces.parse(stated.value(u"interface"));
    if (gigabytes <= 0 && (namesake || (!named && !text.contains(solid))))
        return nullptr;
    if (const auto* known = namesake ? namesake->as<Drive>() : nullptr; known && !named)
        named = known->interface;
    // A drive that might be either is not put in an M.2 socket, where it could raise a false alarm about lanes.
    const bool isBulk = gigabytes >= 3000 && !text.contains(solid);
    const DriveInterface interface = named.value_or(isBulk ? DriveInterface::Hdd : DriveInterface::Sata);

    constexpr auto nouns = spell<DriveInterface>(u"NVMe SSD", u"SATA SSD", u"hard drive");
    const QString capacity = gigabytes >= 1000 ? formatNumber(gigabytes / 1000, 2) + u" TB "_s
                             : gigabytes > 0   ? format(Gigabytes{gigabytes}) + u' '
                                               : QString();
    Sheet sheet = typicalSheet(Kind::Storage, capacity + (named ? nouns(interface) : isBulk ? u"drive"_s : u"SSD"_s));
    sheet.set(u"interface"_s, driveInterfaces(interface));
    if (gigabytes <= 0)
        return madeOrNull(catalog, std::move(sheet));
    sheet.set(u"capacity-gb"_s, QString::number(gigabytes));
    addAllowance<Drive>(sheet, catalog.all(Kind::Storage), gigabytes, [&](const Drive& listed) {
        return listed.interface == interface && listed.capacity ? std::optional(listed.capacity->value) : std::nullopt;
    });
    return madeOrNull(catalog, std::move(sheet));
}

PartRef typicalNetworkCard(const Catalog& catalog, const QString& text)
{
    static const auto speedPattern = caseless(uR"((?<![\w.])(\d{1,3}(?:\.\d)?)\s*g(?:b|be|bit|bps|base|e)?\b)"_s);
    const double gigabits = speedPattern.match(text).captured(1).toDouble();
    if (gigabits <= 0)
        return nullptr;
    Sheet sheet = typicalSheet(Kind::Network, u"%1 Gbit/s network card"_s.arg(gigabits));
    sheet.set(u"gbits"_s, QString::number(gigabits));
    sheet.set(u"lanes"_s, QString::number(gigabits >= 100 ? 16 : gigabits > 10 ? 8 : gigabits > 2.5 ? 4 : 1));
    sheet.set(u"gen"_s, QString::number(gigabits >= 400 ? 5 : gigabits >= 200 ? 4 : 3));
    return madeOrNull(catalog, std::move(sheet));
}

/// Like the listed riser that agrees with the most of what the name says.
PartRef typicalRiserNamed(const Catalog& catalog, const QString& text)
{
    const std::vector<Fact> stated = catalog.names(Kind::Riser).factsStatedIn(text);
    const QString type = Sheet{.facts = stated}.value(u"type");
    PartRef nearest = typicalRiser(catalog);
    qsizetype most = 0;
    for (const PartRef& listed : catalog.all(Kind::Riser)) {
        const auto agreeing = std::ranges::count_if(
            stated, [&](const Fact& fact) { return listed->sheet.value(fact.key) == fact.value; });
        if (listed->sheet.value(u"type") == type && agreeing > most)
            std::tie(nearest, most) = std::pair(listed, agreeing);
    }
    return nearest && !stated.empty() ? standInLike(catalog, *nearest, text) : nearest;
}

} // namespace

std::optional<CoolerType> coolerNamedIn(const QStringList& words)
{
    static const std::array<std::pair<QStringList, CoolerType>, 5> signs{{
        {{u"waterblock"_s, u"block"_s, u"wb"_s}, CoolerType::WaterBlock},
        {{u"hybrid"_s, u"liquid"_s, u"aio"_s, u"water"_s, u"watercooled"_s, u"lc"_s}, CoolerType::Hybrid},
        {{u"blower"_s, u"blowers"_s, u"turbo"_s}, CoolerType::Blower},
        {{u"passive"_s, u"fanless"_s}, CoolerType::Passive},
        {{u"axial"_s, u"open"_s, u"nonblower"_s}, CoolerType::OpenAir},
    }};
    static const QStringList denials{u"non"_s, u"no"_s, u"not"_s, u"without"_s};
    std::optional<CoolerType> denied;
    for (const auto& [sign, cooler] : signs) {
        const qsizetype at = std::ranges::find_first_of(words, sign) - words.begin();
        if (at == words.size())
            continue;
        if (!denials.contains(words.value(words.value(at - 1) == u"a" ? at - 2 : at - 1)))
            return cooler;
        denied = CoolerType::OpenAir;
    }
    return denied;
}

std::optional<Watts> wattsNamedIn(const QString& text)
{
    // A space groups the thousands of "1 200 W", but parts a model from its watts in "TR2 500W" and "Power 8 600W".
    static const auto watts =
        caseless(uR"((?<![\d.,])(\d[,.]\d[05]0|\b(?:1 \d[05]0|[23] [0-2]00)|\d{2,4})\s*-?\s*w(?:atts?)?\b)"_s);
    static const auto kilowatts = caseless(uR"((?<![\d.,])(\d(?:[.,]\d{1,2})?)\s*kw\b)"_s);
    static const QRegularExpression separators(u"[,. ]"_s);
    if (const auto found = watts.match(text); found.hasMatch())
        return Watts{found.captured(1).remove(separators).toDouble()};
    if (const auto found = kilowatts.match(text); found.hasMatch())
        return Watts{std::round(found.captured(1).replace(u',', u'.').toDouble() * 1000)};
    return {};
}

PartRef typicalCard(const PartRef& chip, std::optional<CoolerType> cooler)
{
    Sheet sheet = typicalSheet(Kind::Card, chip->name());
    sheet.set(u"chip"_s, chip->name());
    if (cooler) {
        sheet.set(u"cooler"_s, coolerTypes(*cooler));
        sheet.name += u' ' + coolerTypes(*cooler);
        // Cards with any of the other coolers are made to be stacked.
        if (*cooler != chip->as<ChipEntry>()->usualCard.cooler && *cooler != CoolerType::OpenAir)
            sheet.set(u"thickness-mm"_s, *cooler == CoolerType::WaterBlock ? u"25"_s : u"40"_s);
    }
    return makePart(std::move(sheet), [&](const QString&) { return chip; }).value_or(nullptr);
}

PartRef standInLike(const Catalog& catalog, const Part& namesake, const QString& name)
{
    Sheet sheet = typicalSheet(namesake.kind(), name);
    static const QStringList own{u"price"_s, u"typical"_s, u"stands-for"_s, u"based-on"_s};
    sheet.set(u"based-on"_s, namesake.name());
    for (const Fact& fact : namesake.sheet.facts) {
        if (!own.contains(fact.key) && !isNameKey(fact.key))
            sheet.facts.push_back({fact.key, fact.value});
    }
    if (auto price = latestPrice(namesake)) {
        price->kind = PriceKind::Allowance;
        sheet.set(u"price"_s, price->toText(), price->source);
    }
    return madeOrNull(catalog, std::move(sheet));
}

PartRef standInForVersions(const Catalog& catalog, const std::vector<PartRef>& versions, const QString& name)
{
    // The last is the one on sale, and so gives the price.
    const auto priced = std::ranges::find_if(versions | std::views::reverse,
                                             [](const PartRef& each) { return latestPrice(*each).has_value(); });
    const Part& basis = priced == versions.rend() ? *versions.back() : **priced;
    Sheet sheet = standInLike(catalog, basis, name)->sheet;
    for (const PartRef& version : versions) {
        QStringList line{version->name()};
        for (const Sheet* side : {&basis.sheet, &version->sheet}) {
            for (const Fact& fact : side->facts) {
                const bool isSingle =
                    side->values(fact.key).size() == 1 && !isNameKey(fact.key) && fact.key != u"price";
                if (isSingle && basis.sheet.value(fact.key) != version->sheet.value(fact.key))
                    line << fact.key + u'=' + version->sheet.value(fact.key);
            }
        }
        line.removeDuplicates();
        sheet.facts.push_back({u"version"_s, line.join(u"; ")});
    }
    return madeOrNull(catalog, std::move(sheet));
}

bool contradicts(const Part& part, const std::vector<Fact>& stated)
{
    return std::ranges::any_of(stated, [&](const Fact& fact) {
        const Fact* own = part.sheet.find(fact.key);
        return own && !own->value.split(u',').contains(fact.value, Qt::CaseInsensitive);
    });
}

PartRef withStatedFacts(const Catalog& catalog, const PartRef& part, const QString& name)
{
    const std::vector<Fact> stated = catalog.names(part->kind()).factsStatedIn(name);
    const auto tellsMore = [&](const Fact& fact) {
        return part->sheet.value(fact.key).compare(fact.value, Qt::CaseInsensitive) != 0;
    };
    if (!contradicts(*part, stated) && (part->match == Match::Exact || std::ranges::none_of(stated, tellsMore)))
        return part;
    Sheet sheet = part->match == Match::Exact ? standInLike(catalog, *part, name)->sheet : part->sheet;
    for (const Fact& fact : stated)
        sheet.set(fact.key, fact.value);
    return catalog.make(std::move(sheet)).value_or(part);
}

PartRef typicalSupply(const Catalog& catalog, const QString& text)
{
    // Most models have their wattage in their name.
    static const auto modelNumber = caseless(uR"((?<![\d.,])((?:[3-9]|[12]\d|3[0-5])[05]0)(?!\d))"_s);
    const Watts rating = wattsNamedIn(text).value_or(Watts{modelNumber.match(text).captured(1).toDouble()});
    if (rating < Watts{100})
        return nullptr;
    Sheet sheet = typicalSheet(Kind::Supply, u"%1 W"_s.arg(rating.value));
    sheet.set(u"watts"_s, QString::number(rating.value));
    sheet.name += u" supply"_s;
    addAllowance<Supply>(sheet, nearestSupplies(catalog, rating), rating.value,
                         [](const Supply& listed) { return listed.rating.value; });
    return madeOrNull(catalog, std::move(sheet));
}

PartRef typicalBySize(const Catalog& catalog, Kind kind, const QString& text, const PartRef& namesake)
{
    return kind == Kind::Memory                 ? typicalMemory(catalog, text)
           : kind == Kind::Storage              ? typicalDrive(catalog, text, namesake)
           : kind == Kind::Riser && !namesake   ? typicalRiserNamed(catalog, text)
           : kind == Kind::Network && !namesake ? typicalNetworkCard(catalog, text)
                                                : nullptr;
}

PartRef typicalRiser(const Catalog& catalog)
{
    Sheet sheet = typicalSheet(Kind::Riser, u"PCIe riser"_s);
    addAllowance<Riser>(sheet, catalog.all(Kind::Riser), 4, [](const Riser& listed) {
        return listed.type == RiserType::Slot && listed.lanes == 16 && listed.generation == 4 ? std::optional(4.0)
                                                                                              : std::nullopt;
    });
    return madeOrNull(catalog, std::move(sheet));
}

} // namespace rigwright

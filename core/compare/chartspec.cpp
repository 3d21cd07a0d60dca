// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/compare/chartspec.h"

#include "core/advise/need.h"
#include "core/cost/ownership.h"
#include "core/formats/mixtext.h"
#include "core/names/identify.h"
#include "core/rig/rig.h"

namespace rigwright {
namespace {

Result<PartRef> readModel(const QString& name, const QString& facts, const Catalog& catalog)
{
    if (!facts.isEmpty())
        return parseFacts(facts).and_then([&](auto read) { return makePart({Kind::Model, name, std::move(read)}); });
    const PartRef model = catalog.find(Kind::Model, name);
    return model ? Result<PartRef>(model) : failure(u"The catalog has no model “%1”."_s.arg(name));
}

Result<Workload> readWorkload(FactReader& facts, const Catalog& catalog, const Workload& usual)
{
    if (!facts.has(u"model"))
        return usual;
    WorkloadSettings settings;
    for (const QStringView key : workloadKeys) {
        if (facts.has(key))
            settings[key.toString()] = facts.text(key);
    }
    return readModel(facts.text(u"model"), facts.text(u"model-facts"), catalog).and_then([&](const PartRef& model) {
        return makeWorkload(model, settings);
    });
}

/// Like the advisor, it serves at one precision on every machine.
Result<Mix> readMix(const Workload& main, const ChartSettings& settings, const Catalog& catalog)
{
    QStringList lines;
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        if (key.startsWith(u"also"))
            lines << value;
    }
    return readTimeShares(lines, catalog).map([&](const std::vector<TimeShare>& others) {
        return withServingPrecision({.workload = main, .also = others}, Grade::Eight).mix();
    });
}

/// The catalog's name for a chip or for a machine with its own GPU.
QString contenderNamed(const QString& name, FactReader& facts, QStringView key, const Catalog& catalog)
{
    if (name.isEmpty() || catalog.find(Kind::Chip, name) || catalog.find(Kind::Machine, name))
        return name;
    if (const PartRef chip = identifyChip(catalog, name); chip && !chip->chip()->unified)
        return chip->name();
    const PartRef machine = identify(catalog, Kind::Machine, name);
    if (machine->match == Match::Exact && machine->chipPart())
        return machine->name();
    facts.fail(u"%1 has “%2”, which is no GPU of the catalog, nor one machine with a built-in GPU"_s.arg(key, name));
    return {};
}

Filters readFilters(FactReader& facts)
{
    const auto support = facts.choice(u"software", softwareSupports);
    return {.leastMemory = facts.quantity<Gigabytes>(u"memory"),
            .mostPrice = facts.number(u"max-price"),
            .mostSlots = facts.integer(u"slots", 1, 8),
            .makers = facts.list(u"makers"),
            .generations = facts.list(u"generations"),
            .leastSupport = support.value_or(SoftwareSupport::Ended),
            .tinkers = facts.choice(u"tinker", switches).value_or(support > SoftwareSupport::Current),
            .hasMachines = facts.flag(u"machines").value_or(true)};
}

} // namespace

bool Filters::admit(const Part& part, const std::optional<Quote>& quote) const
{
    const auto* entry = part.as<ChipEntry>();
    const Chip& chip = entry ? entry->chip : *part.chipPart()->chip();
    const Gigabytes memory = !entry && chip.unified ? part.as<Prebuilt>()->memory.value_or(chip.memory) : chip.memory;
    const auto lists = [](const QStringList& names, const QString& name) {
        return names.isEmpty() || names.contains(name, Qt::CaseInsensitive);
    };
    return (entry || hasMachines) && (!leastMemory || memory >= *leastMemory) &&
           (!mostPrice || (quote && quote->price.money.amount() <= *mostPrice)) &&
           (!mostSlots ||
            (entry && chip.form == ChipForm::Pcie && positionsFor(entry->usualCard.thickness.likely) <= *mostSlots)) &&
           lists(makers, chip.maker) && lists(generations, chip.architecture) && chip.software.level <= leastSupport;
}

bool ChartSpec::needsPrice() const
{
    return kind != ChartKind::Speed && kind != ChartKind::Efficiency && kind != ChartKind::FirstToken;
}

QStringList namesIn(const ChartSettings& settings, const QString& key)
{
    QStringList names;
    for (const QString& name : settings.value(key).split(u',', Qt::SkipEmptyParts))
        names << name.trimmed();
    return names;
}

void toggleName(ChartSettings& settings, const QString& key, const QString& name)
{
    QStringList names = namesIn(settings, key);
    if (!names.removeOne(name))
        names << name;
    settings[key] = names.join(u',');
    if (names.isEmpty())
        settings.remove(key);
}

Workload portable(Workload workload)
{
    workload.cpuExperts.reset();
    workload.microBatch.reset();
    return workload;
}

ChartSettings withWorkload(ChartSettings settings, const std::optional<Workload>& workload, const Catalog& catalog)
{
    settings.remove(u"model"_s);
    settings.remove(u"model-facts"_s);
    for (const QStringView key : workloadKeys)
        settings.remove(key.toString());
    if (!workload)
        return settings;
    settings.insert(settingsOf(*workload));
    settings[u"model"_s] = workload->model->name();
    if (!isSamePart(workload->model, catalog.find(Kind::Model, workload->model->name())))
        settings[u"model-facts"_s] = workload->model->sheet.factsText();
    return settings;
}

Result<ChartSpec> readChartSpec(const ChartSettings& settings, const Catalog& catalog, const Workload& usual)
{
    std::vector<Fact> given = factsOf(settings);
    std::erase_if(given, [](const Fact& fact) { return fact.value.isEmpty() || fact.key.startsWith(u"also"); });
    FactReader facts(given);
    auto mix = readWorkload(facts, catalog, usual).and_then([&](const Workload& main) {
        return readMix(main, settings, catalog);
    });
    if (!mix)
        return failure(mix.error());

    ChartSpec spec{.mix = std::move(*mix)};
    spec.kind = facts.choice(u"chart", chartKinds).value_or(spec.kind);
    spec.cost = facts.choice(u"cost", costBases).value_or(spec.cost);
    if (spec.kind == ChartKind::Rigs)
        spec.cost = std::max(spec.cost, CostBasis::Rig);
    spec.cards = facts.text(u"cards") == asManyAsNeeded
                     ? std::nullopt
                     : std::optional(facts.integer(u"cards", 1, mostCards).value_or(1));
    spec.years = facts.integer(u"years", 1, mostYears).value_or(spec.years);
    spec.market = facts.choice(u"prices", markets).value_or(spec.market);
    spec.ranksOldPrices = facts.flag(u"old-prices").value_or(false);
    spec.keepsToCircuit = facts.flag(u"keep-to-circuit").value_or(true);
    spec.isTable = facts.flag(u"table").value_or(false);
    spec.relativeTo = contenderNamed(facts.text(u"relative-to"), facts, u"relative-to", catalog);
    spec.filters = readFilters(facts);
    spec.pinned = facts.list(u"pinned");
    spec.hidden = facts.list(u"hidden");
    for (const QString& name : facts.list(u"only"))
        spec.only << contenderNamed(name, facts, u"only", catalog);
    if (const QString fault = facts.fault(); !fault.isEmpty())
        return failure(u"In the chart, %1."_s.arg(fault));
    return spec;
}

} // namespace rigwright

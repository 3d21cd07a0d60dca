// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assess/whattocheck.h"

#include "core/rules/evaluate.h"

#include <functional>
#include <map>

namespace rigwright {
namespace {

/// Tries other versions of a line's part in its place, so that the limits are those of the rules themselves.
class VersionTrial {
public:
    VersionTrial(const Rig& rig, const BillLine& line) : m_rig(rig), m_line(line) {}

    Report with(const PartRef& version) const
    {
        Rig tried = m_rig;
        for (const ItemId id : m_line.items)
            tried.find(id)->part = version;
        return evaluate(tried);
    }

    Report withCard(const std::function<void(Card&)>& change) const
    {
        Part version = *m_line.part;
        change(std::get<Card>(version.facts));
        return with(std::make_shared<const Part>(std::move(version)));
    }

private:
    const Rig& m_rig;
    const BillLine& m_line;
};

/// A finding counts once for each item that it names.
qsizetype troublesIn(const Report& report, std::optional<Area> area = {})
{
    qsizetype troubles = 0;
    for (const Finding& finding : report.findings) {
        if (finding.severity > Severity::Note && finding.rule->area == area.value_or(finding.rule->area))
            troubles += std::max<qsizetype>(std::ssize(finding.items), 1);
    }
    return troubles;
}

/// One measure of a card, and the range in which makers' versions lie.
struct Measure {
    QStringView adjective;
    int least = 0;
    int most = 0;
    void (*set)(Card&, Millimetres) = nullptr;
};

constexpr std::array<Measure, 3> measures{{
    {u"thick", 40, 90, [](Card& card, Millimetres size) { card.thickness = {size, size}; }},
    {u"long", 170, 370, [](Card& card, Millimetres size) { card.length = Size{size, size}; }},
    {u"tall", 111, 170, [](Card& card, Millimetres size) { card.height = size; }},
}};

/// The largest size that fits as well as the smallest, and runs no hotter than the one assumed. Empty if all do.
std::optional<int> limitOf(const Measure& measure, const VersionTrial& trial, const Report& assumed)
{
    const auto at = [&](int size) { return trial.withCard([&](Card& card) { measure.set(card, {double(size)}); }); };
    const Report smallest = at(measure.least);
    const auto passes = [&](int size) {
        const Report report = at(size);
        return troublesIn(report, Area::Fit) <= troublesIn(smallest, Area::Fit) &&
               troublesIn(report, Area::Cooling) <=
                   std::max(troublesIn(smallest, Area::Cooling), troublesIn(assumed, Area::Cooling));
    };
    if (passes(measure.most))
        return {};
    int passing = measure.least;
    for (int failing = measure.most; failing - passing > 1;) {
        const int middle = (passing + failing) / 2;
        (passes(middle) ? passing : failing) = middle;
    }
    return passing;
}

QStringList checksOfCard(const Card& card, const VersionTrial& trial)
{
    if (card.chip->line != ProductLine::Consumer) // The others come in one design.
        return {};
    const Report assumed = trial.withCard([](Card&) {});
    QStringList limits;
    for (const Measure& measure : measures) {
        if (const auto limit = limitOf(measure, trial, assumed))
            limits << u"%1 mm %2"_s.arg(*limit).arg(measure.adjective);
    }
    QStringList checks;
    if (!limits.isEmpty())
        checks << u"at most "_s + joinedInWords(limits);
    const auto getsWorse = [&](Area area, const std::function<void(Card&)>& change) {
        return troublesIn(trial.withCard(change), area) > troublesIn(assumed, area);
    };
    if (card.cooler == CoolerType::Blower &&
        getsWorse(Area::Cooling, [](Card& other) { other.cooler = CoolerType::OpenAir; }))
        checks << u"a blower cooler"_s;
    constexpr std::size_t mostPlugs = 3;
    if (card.has(Plug::EightPin) && card.plugs->size() < mostPlugs &&
        getsWorse(Area::Power, [](Card& other) { other.plugs->push_back(Plug::EightPin); }))
        checks << u"at most "_s + counted(std::ssize(*card.plugs), u"power plug"_s);
    return checks;
}

QStringList checksOfVersions(const Part& part, const VersionTrial& trial)
{
    std::map<qsizetype, QStringList> byTroubles;
    for (const PartRef& version : part.versions)
        byTroubles[troublesIn(trial.with(version))] << version->name();
    return byTroubles.size() > 1 ? QStringList{u"only the "_s + byTroubles.begin()->second.join(u" or the ")}
                                 : QStringList();
}

QStringList checksOfSupply(const Rig& rig, const Report& report, const BillLine& line)
{
    int plugs = 0;
    int cables = 0;
    for (const SupplyLoad& load : report.power.supplies) {
        if (std::ranges::count(line.items, load.id) > 0) {
            plugs = std::max(plugs, load.pciePlugs);
            cables = std::max(cables, load.sixteenPinCables);
        }
    }
    QStringList needed;
    if (plugs > 0)
        needed << counted(plugs, u"PCIe 8-pin plug"_s);
    if (cables > 0)
        needed << counted(cables, u"16-pin cable"_s);
    QStringList checks;
    if (!needed.isEmpty())
        checks << u"at least "_s + joinedInWords(needed);
    if (line.part->as<Supply>()->atxVersion == 3)
        checks << u"ATX 3"_s;
    if (const Case* box = rig.enclosure(); box && box->supplyLength)
        checks << u"at most %1 long"_s.arg(format(*box->supplyLength));
    return checks;
}

QStringList checksOfMemory(const Rig& rig, const Memory& kit)
{
    const MemorySupport& taken = rig.board().memory;
    QStringList words;
    if (!kit.type && taken.types.size() == 1)
        words << memoryTypes(taken.types.front());
    if (!kit.moduleType && taken.modules == std::vector{ModuleType::Registered})
        words << u"registered (RDIMM)"_s;
    return words.isEmpty() ? words : QStringList{words.join(u' ') + u" modules"_s};
}

QStringList checksOfCooler(const Rig& rig, const CpuCooler& cooler)
{
    QStringList checks;
    if (!rig.board().socket.isEmpty())
        checks << u"mounts on socket "_s + rig.board().socket;
    if (const Case* box = rig.enclosure(); box && box->coolerHeight && !cooler.radiator)
        checks << u"at most %1 tall"_s.arg(format(*box->coolerHeight));
    return checks;
}

QStringList checksOfRiser(const Rig& rig, const Report& report, const BillLine& line)
{
    Millimetres length;
    int generation = 0;
    bool sharesSlot = false;
    for (const CardReport& card : report.cards) {
        const auto& mount = rig.find(card.id)->mount;
        if (mount && mount->riser && std::ranges::count(line.items, *mount->riser) > 0) {
            length = std::max(length, card.riser.value_or(Millimetres{}));
            sharesSlot |= std::ranges::any_of(rig.items, [&](const Item& other) {
                return other.kind() == Kind::Card && other.mount && other.mount->connector == mount->connector &&
                       other.mount->riser != mount->riser;
            });
            generation = std::max(generation, card.link ? card.link->pcie.generation : 0);
        }
    }
    QStringList checks;
    if (length > Millimetres{})
        checks << u"at least %1 long"_s.arg(format(length));
    if (generation > 0)
        checks << u"rated for PCIe %1.0"_s.arg(generation);
    if (sharesSlot)
        checks << u"comes with a splitter, since cards share its slot"_s;
    return checks;
}

QStringList checksOfCase(const Rig& rig, const Case& box)
{
    QStringList room;
    if (rig.hasKnownBoard() && rig.board().size != BoardSize::Proprietary)
        room << u"a board of size "_s + boardSizes(rig.board().size);
    Millimetres longest;
    for (const Item& item : rig.itemsOf(Kind::Card)) {
        if (const auto* card = item.part->as<Card>(); card && card->length)
            longest = std::max(longest, card->length->likely);
    }
    if (longest > Millimetres{} && box.hasWalls())
        room << u"cards of "_s + format(longest);
    return room.isEmpty() ? room : QStringList{u"room for "_s + joinedInWords(room)};
}

QStringList checksOf(const Rig& rig, const Report& report, const BillLine& line)
{
    const Part& part = *line.part;
    if (!part.versions.empty())
        return checksOfVersions(part, VersionTrial(rig, line));
    if (part.kind() == Kind::Board && report.count("platform.firmware-update"_rule, Severity::Note) > 0)
        return {u"a BIOS that supports the CPU"_s};
    if (part.match != Match::Typical)
        return {};
    if (const auto* card = part.as<Card>())
        return checksOfCard(*card, VersionTrial(rig, line));
    if (const auto* kit = part.as<Memory>())
        return checksOfMemory(rig, *kit);
    if (const auto* cooler = part.as<CpuCooler>())
        return checksOfCooler(rig, *cooler);
    if (const auto* box = part.as<Case>())
        return checksOfCase(rig, *box);
    return part.as<Supply>()  ? checksOfSupply(rig, report, line)
           : part.as<Riser>() ? checksOfRiser(rig, report, line)
                              : QStringList();
}

} // namespace

QString whatToCheck(const Rig& rig, const Report& report, const BillLine& line)
{
    return line.items.empty() || line.isOwned() ? QString() : checksOf(rig, report, line).join(u"; ");
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/pattern.h"
#include "core/catalog/nameindex.h"
#include "core/formats/files.h"
#include "core/formats/imports/opendb.h"
#include "core/names/identify.h"
#include "core/names/standins.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rigwright {
namespace {

constexpr qsizetype longestName = 200;

/// Facts that the database is often wrong or incomplete about give warnings, never errors.
enum class Trust { Sourced, Unverified };

class Translator {
public:
    Translator(const QJsonObject& json, Sheet& sheet) : m_json(json), m_sheet(sheet) {}

    /// Part numbers, and the name without the colours and panels that follow the model.
    void addAliases()
    {
        static const auto description = caseless(
            uR"( (?:(?:micro|mini|e)?[ -]?(?:atx|itx)\b|(?:mid|full|mini)[ -]tower|htpc|(?:fully|full|semi|non)[ -]modular|80\+|)"
            uR"([\d.]+ cfm|air \d|water \d|gddr\d|black|white|with ).*)"_s);
        static const QRegularExpression partNumber(uR"(^(?=.*\d)(?=.*[A-Z])[A-Z\d][-A-Z\d/.]{7,40}$)"_s);
        QString model = QString(m_sheet.name).remove(description);
        if (const QString watts = m_sheet.value(u"watts"); !model.contains(watts))
            model += u" %1W"_s.arg(watts);
        if (model != m_sheet.name && model.contains(u' '))
            add(u"alias", model);
        constexpr qsizetype mostNumbers = 3;
        for (const QString& number :
             m_json[u"metadata"][u"part_numbers"].toVariant().toStringList().mid(0, mostNumbers)) {
            if (number.contains(partNumber) && !number.endsWith(u'\n'))
                add(u"alias", number);
        }
    }

    Result<void> addCard(const Catalog& catalog)
    {
        const QString chipset =
            u"%1 %2GB"_s.arg(m_json[u"chipset"].toString(), QString::number(m_json[u"memory"].toDouble()));
        const PartRef chip =
            identifyChip(catalog, m_json[u"memory"].toDouble() > 0 ? chipset : m_json[u"chipset"].toString());
        if (!chip)
            return failure(u"its chip, %1, is not in the catalog"_s.arg(quoted(chipset)));
        add(u"chip", chip->name());
        addNumber(u"length-mm", m_json[u"length"], 100, 450);
        // Makers round their slot counts, and the database rounds them again.
        constexpr double millimetresASlot = 20;
        addNumber(u"thickness-mm", m_json[u"total_slot_width"].toDouble() * millimetresASlot, 15, 110,
                  Trust::Unverified);
        addNumber(u"bracket", std::ceil(m_json[u"case_expansion_slot_width"].toDouble()), 1, 4, Trust::Unverified);
        addNumber(u"radiator-mm", m_json[u"radiator_size"], 120, 480);
        if (const auto cooler = coolerOf(m_json[u"cooling"].toString()))
            add(u"cooler", coolerTypes(*cooler));
        QStringList plugs;
        for (const auto& [key, plug] : {std::pair(u"pcie_12VHPWR", u"16"_s),
                                        {u"pcie_12V_2x6", u"16"_s},
                                        {u"pcie_8_pin", u"8"_s},
                                        {u"pcie_6_pin", u"6"_s}})
            plugs += QStringList(std::clamp(m_json[u"power_connectors"][QStringView(key)].toInt(), 0, 4), plug);
        // Beside a 16-pin socket, other plugs are its adapter's, or the same socket by its newer name.
        if (!plugs.isEmpty())
            add(u"plugs", plugs.first() == u"16" ? plugs.first() : plugs.join(u'+'));
        return {};
    }

    void addCase()
    {
        const QString form = m_json[u"form_factor"].toString();
        const auto type = form.contains(u"Rack")                            ? CaseClass::Rack
                          : form.contains(u"Bench")                         ? CaseClass::Bench
                          : form.contains(u"Open")                          ? CaseClass::Frame
                          : form.contains(u"ITX") || form.contains(u"HTPC") ? CaseClass::Small
                                                                            : CaseClass::Tower;
        add(u"class", caseClasses(type));
        addNumber(u"brackets", m_json[u"expansion_slots"], 1, 20);
        addNumber(u"card-length-mm", m_json[u"max_video_card_length"], 100, 700);
        addNumber(u"cooler-height-mm", m_json[u"max_cpu_cooler_height"], 20, 300);
        addNumber(u"psu-length-mm", m_json[u"max_psu_length"], 100, 400);
        QStringList boards;
        for (QString size : m_json[u"supported_motherboard_form_factors"].toVariant().toStringList()) {
            if (const auto known =
                    boardSizes.parse(size.remove(u"SSI "_s).replace(u"EATX"_s, u"E-ATX"_s).replace(u' ', u'-')))
                boards << boardSizes(*known);
        }
        add(u"boards", boards.join(u','), Trust::Unverified);
    }

    void addSupply()
    {
        const QJsonValue plugs = m_json[u"connectors"];
        addNumber(u"watts", m_json[u"wattage"], 100, 5000);
        if (const auto grade = efficiencies.parse(m_json[u"efficiency_rating"].toString().section(u' ', 1)))
            add(u"efficiency", efficiencies(*grade));
        if (const auto size = supplySizes.parse(m_json[u"form_factor"].toString()))
            add(u"size", supplySizes(*size));
        addNumber(u"length-mm", m_json[u"length"], 80, 300);
        // While it may have a 16-pin cable that is not listed, too few plugs is not certain.
        addNumber(u"pcie-plugs", plugs[u"pcie_6_plus_2_pin"], 1, 32,
                  plugs[u"pcie_12vhpwr"].toInt() > 0 ? Trust::Sourced : Trust::Unverified);
        addNumber(u"16-pin", plugs[u"pcie_12vhpwr"], 1, 8);
        addNumber(u"eps", plugs[u"eps_8_pin"], 1, 4, Trust::Unverified);
    }

    void addCooler()
    {
        if (m_json[u"water_cooled"].toBool())
            addNumber(u"radiator-mm", m_json[u"radiator_size"], 80, 560);
        else
            addNumber(u"height-mm", m_json[u"height"], 20, 220);
        add(u"sockets", m_json[u"cpu_sockets"].toVariant().toStringList().join(u',').simplified().remove(u' '),
            Trust::Unverified);
    }

private:
    std::optional<CoolerType> coolerOf(const QString& cooling) const
    {
        if (const auto named = coolerNamedIn(wordsOf(m_sheet.name)))
            return named;
        if (cooling == u"Water Cooled")
            return CoolerType::WaterBlock;
        // One fan may be a blower's.
        return cooling.endsWith(u"Fans") ? CoolerType::OpenAir : coolerTypes.parse(cooling);
    }

    void add(QStringView key, const QString& value, Trust trust = Trust::Sourced)
    {
        if (!value.isEmpty())
            m_sheet.facts.push_back(
                {key.toString(), value, trust == Trust::Sourced ? u"OPENDB"_s : unverified.toString()});
    }

    /// Zero means unknown, and so does anything else that no such part could measure.
    void addNumber(QStringView key, const QJsonValue& value, double least, double most, Trust trust = Trust::Sourced)
    {
        if (value.toDouble() >= least && value.toDouble() <= most)
            add(key, QString::number(value.toDouble()), trust);
    }

    const QJsonObject& m_json;
    Sheet& m_sheet;
};

} // namespace

Result<PartRef> readOpenDbEntry(const QByteArray& json, Kind kind, const Catalog& catalog)
{
    const auto parsed = jsonObjectOf(json);
    if (!parsed)
        return failure(parsed.error());
    const QJsonObject& entry = *parsed;
    Sheet sheet{kind, entry[u"metadata"][u"name"].toString().simplified().left(longestName).trimmed(), {}};
    if (sheet.name.isEmpty())
        return failure(u"it has no name"_s);

    Translator translator(entry, sheet);
    if (const auto card = kind == Kind::Card ? translator.addCard(catalog) : Result<void>(); !card)
        return failure(card.error());
    if (kind == Kind::Case)
        translator.addCase();
    else if (kind == Kind::Supply)
        translator.addSupply();
    else if (kind == Kind::Cooler)
        translator.addCooler();
    translator.addAliases();
    return catalog.make(std::move(sheet));
}

} // namespace rigwright

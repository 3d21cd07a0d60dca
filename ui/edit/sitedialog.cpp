// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/edit/sitedialog.h"

#include "core/cost/ownership.h"
#include "core/rig/edits.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace rigwright::ui {
namespace {

/// A price of electricity, in the user's currency where a rate converts it. Untouched, it stays what it was.
class KwhPriceBox : public QDoubleSpinBox {
public:
    explicit KwhPriceBox(Exchange exchange) : m_exchange(std::move(exchange))
    {
        setObjectName(u"kwhPrice"_s);
        setDecimals(3);
        setMaximum(dearestKwh);
        setSingleStep(0.01);
    }

    void setPrice(const Rate& price)
    {
        m_price = price;
        const Rate shown = m_exchange.convert(price, m_exchange.currency).value_or(price);
        m_currency = shown.currency;
        setSuffix(u" %1 per kWh"_s.arg(m_currency));
        setValue(shown.amount);
        m_shown = value();
    }

    Rate price() const { return value() == m_shown ? m_price : Rate{value(), m_currency}; }

private:
    Exchange m_exchange;
    Rate m_price;
    QString m_currency;
    double m_shown = 0;
};

QString gridOf(const PartRef& country)
{
    const auto* region = country ? country->as<Region>() : nullptr;
    if (!region || !region->gramsOfCo2PerKwh)
        return u"If you pick a country, the Cost view also shows the CO₂."_s;
    return u"%1 Its grid emits %2 g of CO₂ per kWh (Ember, CC BY-SA 4.0)."_s.arg(
        region->kwhPrice ? u"A country’s price is rough: take yours from your bill."_s
                         : u"This country’s price is not known."_s,
        formatNumber(*region->gramsOfCo2PerKwh));
}

} // namespace

QDoubleSpinBox* makeUseBox()
{
    auto* box = new QDoubleSpinBox;
    box->setObjectName(u"use"_s);
    box->setAccessibleName(u"The share of the time that the rig is under load"_s);
    QStringList levels{box->accessibleName()};
    for (const UseLevel& level : useLevels)
        levels << u"%1: about %2"_s.arg(level.name, formatPercent(level.use));
    box->setToolTip(levels.join(u'\n'));
    box->setRange(0, 100);
    box->setDecimals(1);
    box->setSuffix(u" %"_s);
    return box;
}

QString describe(const Site& site, const Exchange& exchange)
{
    QStringList circuits;
    for (const Circuit& circuit : site.circuits)
        circuits << withCount(std::ranges::count(site.circuits, circuit), format(circuit));
    circuits.removeDuplicates();
    return (circuits.isEmpty() ? u"Circuit not set"_s : circuits.join(u" + ")) +
           (site.isDataCentre ? u" · data centre"_s : QString()) +
           u" · %1/kWh · %2 use"_s.arg(format(site.tariffIn(exchange)), formatPercent(site.use, 1));
}

SiteDialog::SiteDialog(const Site& site, const Catalog& catalog, const Exchange& exchange, QWidget* parent)
    : Dialog(u"Where the rig will stand"_s, okOrCancel, parent)
{

    auto* country = new QComboBox;
    country->setObjectName(u"country"_s);
    country->setPlaceholderText(u"Pick one to fill in the rest"_s);
    for (const CatalogRow& row : catalog.rows(Kind::Region))
        country->addItem(row.name);
    country->model()->sort(0);
    country->setCurrentIndex(country->findText(site.country));
    auto* circuit = new QComboBox;
    circuit->setObjectName(u"circuit"_s);
    circuit->setEditable(true);
    circuit->setEditText(site.circuits.empty() ? QString() : format(site.circuits.front()));
    auto* count = new QSpinBox;
    count->setRange(1, mostCircuits);
    count->setValue(int(site.circuits.size()));
    auto* dataCentre = new QCheckBox(u"It is a &data centre"_s);
    dataCentre->setChecked(site.isDataCentre);
    QLabel* meaning = faintLabel();
    auto* kwhPrice = new KwhPriceBox(exchange);
    kwhPrice->setPrice(site.kwhPrice);
    QLabel* grid = faintLabel(gridOf(catalog.find(Kind::Region, site.country)));
    grid->setWordWrap(true);
    grid->setAlignment(Qt::AlignTop);
    grid->setMinimumSize(grid->fontMetrics().averageCharWidth() * 52, 3 * grid->fontMetrics().lineSpacing());
    QDoubleSpinBox* use = makeUseBox();
    use->setValue(site.use * 100);
    auto* staysOn = new QCheckBox(u"It stays on and &idles when not in use"_s);
    staysOn->setChecked(site.staysOn);

    auto* form = new QFormLayout(this);
    form->addRow(u"C&ountry"_s, country);
    form->addRow(u"Wall &circuit"_s, circuit);
    form->addRow(QString(), meaning);
    form->addRow(u"&Number of circuits"_s, count);
    form->addRow(QString(), dataCentre);
    form->addRow(u"&Electricity price"_s, kwhPrice);
    form->addRow(QString(), grid);
    form->addRow(u"Time &under load"_s, use);
    form->addRow(QString(), staysOn);
    form->addRow(buttons());

    const auto explain = [=, this] {
        const auto parsed = Circuit::parse(circuit->currentText());
        const bool isBlank = circuit->currentText().trimmed().isEmpty();
        meaning->setText(parsed    ? u"Each can carry %1 continuously."_s.arg(format(parsed->continuous()))
                         : isBlank ? u"If you leave it empty, the wall circuit is not checked."_s
                                   : u"Give volts and amperes, as in 120 V 15 A."_s);
        setConfirmable(parsed || isBlank);
    };
    explain();
    connect(circuit, &QComboBox::currentTextChanged, this, explain);
    connect(country, &QComboBox::currentTextChanged, this, [=](const QString& name) {
        const PartRef region = catalog.find(Kind::Region, name);
        circuit->clear();
        for (const Circuit& each : region->as<Region>()->circuits)
            circuit->addItem(format(each));
        kwhPrice->setPrice(inCountry(site, *region).kwhPrice);
        grid->setText(gridOf(region));
    });
    connect(this, &Dialog::confirmed, this, [=, this] {
        Site next = site;
        next.isDataCentre = dataCentre->isChecked();
        next.country = country->currentText();
        next.kwhPrice = kwhPrice->price();
        next.use = use->value() / 100;
        next.staysOn = staysOn->isChecked();
        const auto parsed = Circuit::parse(circuit->currentText());
        // A list may have given unlike circuits, which this form shows only the first of.
        const bool isUntouched =
            !site.circuits.empty() && parsed == site.circuits.front() && count->value() == std::ssize(site.circuits);
        if (!isUntouched)
            next.circuits.assign(parsed ? count->value() : 0, parsed.value_or(Circuit{}));
        emit chosen(next);
        accept();
    });
}

} // namespace rigwright::ui

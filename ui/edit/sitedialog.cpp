// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/edit/sitedialog.h"

#include "core/cost/ownership.h"
#include "core/rig/edits.h"
#include "ui/common/dialog.h"
#include "ui/common/numberbox.h"
#include "ui/common/widgets.h"
#include "ui/parts/currencydialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QTimer>

namespace rigwright::ui {
namespace {

/// A price of electricity, in the user's currency where a rate converts it. Untouched, it stays what it was.
class KwhPriceBox : public NumberBox {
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

QString gridTextOf(const PartRef& country)
{
    const auto* region = country ? country->as<Region>() : nullptr;
    if (!region || !region->gramsOfCo2PerKwh)
        return u"If you pick a country, the Cost view also shows the CO₂."_s;
    return u"%1 Its grid emits %2 g of CO₂ per kWh (Ember, CC BY-SA 4.0)."_s.arg(
        region->kwhPrice ? u"A country’s price is rough: take yours from your bill."_s
                         : u"This country’s price is not known."_s,
        formatNumber(*region->gramsOfCo2PerKwh));
}

class SiteDialog : public Dialog {
public:
    SiteDialog(Site site, Catalog catalog, const Exchange& exchange, QWidget* parent)
        : Dialog(u"Where the rig will stand"_s, okOrCancel, parent),
          m_site(std::move(site)),
          m_catalog(std::move(catalog)),
          m_kwhPrice(new KwhPriceBox(exchange))
    {
        m_country->setObjectName(u"country"_s);
        m_country->setPlaceholderText(u"Pick one to fill in the rest"_s);
        for (const CatalogRow& row : m_catalog.rows(Kind::Region))
            m_country->addItem(row.name);
        m_country->model()->sort(0);
        m_circuit->setObjectName(u"circuit"_s);
        m_circuit->setEditable(true);
        m_count->setRange(1, mostCircuits);
        m_grid->setWordWrap(true);
        m_grid->setAlignment(Qt::AlignTop);
        m_grid->setMinimumSize(fontMetrics().averageCharWidth() * 52, 3 * fontMetrics().lineSpacing());

        auto* form = new QFormLayout(this);
        form->addRow(u"C&ountry"_s, m_country);
        form->addRow(u"Wall &circuit"_s, m_circuit);
        form->addRow(QString(), m_meaning);
        form->addRow(u"&Number of circuits"_s, m_count);
        form->addRow(QString(), m_dataCentre);
        form->addRow(u"&Electricity price"_s, m_kwhPrice);
        form->addRow(QString(), m_grid);
        form->addRow(u"Time in &use"_s, m_use);
        form->addRow(QString(), m_staysOn);
        form->addRow(buttons());

        showSite();
        connect(m_circuit, &QComboBox::currentTextChanged, this, [this] { explainCircuit(); });
        connect(m_country, &QComboBox::currentTextChanged, this,
                [this] { m_kwhPrice->setPrice(inCountry(m_site, *showCountry()).kwhPrice); });
    }

    Site site() const
    {
        Site next = m_site;
        next.isDataCentre = m_dataCentre->isChecked();
        next.country = m_country->currentText();
        next.kwhPrice = m_kwhPrice->price();
        next.use = m_use->value() / 100;
        next.staysOn = m_staysOn->isChecked();
        const auto circuit = Circuit::parse(m_circuit->currentText());
        // A list may have given unlike circuits, which this form shows only the first of.
        const bool isUntouched =
            !next.circuits.empty() && circuit == next.circuits.front() && m_count->value() == std::ssize(next.circuits);
        if (!isUntouched)
            next.circuits.assign(circuit ? m_count->value() : 0, circuit.value_or(Circuit{}));
        return next;
    }

private:
    void showSite()
    {
        m_country->setCurrentIndex(m_country->findText(m_site.country));
        showCountry();
        m_circuit->setEditText(m_site.circuits.empty() ? QString() : format(m_site.circuits.front()));
        explainCircuit();
        m_count->setValue(int(m_site.circuits.size()));
        m_dataCentre->setChecked(m_site.isDataCentre);
        m_kwhPrice->setPrice(m_site.kwhPrice);
        m_use->setValue(m_site.use * 100);
        m_staysOn->setChecked(m_site.staysOn);
    }

    /// Offers its circuits, or without a country the most common ones. Returns it.
    PartRef showCountry()
    {
        PartRef country = m_catalog.find(Kind::Region, m_country->currentText());
        m_circuit->clear();
        if (country) {
            for (const Circuit& circuit : country->as<Region>()->circuits)
                m_circuit->addItem(format(circuit));
        } else {
            m_circuit->addItems({u"120 V 15 A"_s, u"120 V 20 A"_s, u"230 V 16 A"_s, u"240 V 30 A"_s});
        }
        m_grid->setText(gridTextOf(country));
        return country;
    }

    void explainCircuit()
    {
        const auto circuit = Circuit::parse(m_circuit->currentText());
        const bool isBlank = m_circuit->currentText().trimmed().isEmpty();
        m_meaning->setText(circuit   ? u"Each can carry %1 continuously."_s.arg(format(circuit->continuous()))
                           : isBlank ? u"If you leave it empty, the wall circuit is not checked."_s
                                     : u"Give volts and amperes, as in 120 V 15 A."_s);
        setConfirmable(circuit || isBlank);
    }

    Site m_site;
    Catalog m_catalog;
    QComboBox* m_country = new QComboBox;
    QComboBox* m_circuit = new QComboBox;
    QLabel* m_meaning = faintLabel();
    QSpinBox* m_count = new QSpinBox;
    QCheckBox* m_dataCentre = new QCheckBox(u"It is a &data centre"_s);
    KwhPriceBox* m_kwhPrice;
    QLabel* m_grid = faintLabel();
    QDoubleSpinBox* m_use = makeUseBox();
    QCheckBox* m_staysOn = new QCheckBox(u"It stays on and &idles when not in use"_s);
};

} // namespace

QDoubleSpinBox* makeUseBox()
{
    auto* box = new NumberBox;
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

QString describeCircuits(const Site& site)
{
    QStringList circuits;
    for (const Circuit& circuit : site.circuits)
        circuits << withCount(std::ranges::count(site.circuits, circuit), format(circuit));
    circuits.removeDuplicates();
    return circuits.isEmpty() ? u"Circuit not set"_s : circuits.join(u" + ");
}

QString describe(const Site& site, const Exchange& exchange)
{
    return describeCircuits(site) + (site.isDataCentre ? u" · data centre"_s : QString()) +
           u" · %1/kWh · %2 use"_s.arg(format(site.tariffIn(exchange)), formatPercent(site.use, 1));
}

void askForSite(Workspace& workspace, const Site& site, QWidget* parent, const std::function<void(const Site&)>& use)
{
    Library& library = workspace.library();
    auto* dialog = new SiteDialog(site, library.catalog(), library.prices().exchange, parent);
    QObject::connect(dialog, &Dialog::confirmed, parent, [=, &workspace, &library] {
        const Site chosen = dialog->site();
        dialog->accept();
        workspace.noteChoice(chosen);
        if (use)
            use(chosen);
        if (chosen.country != site.country)
            QTimer::singleShot(0, parent, [=, &library] { offerCurrencyOf(chosen.country, library, parent); });
    });
    dialog->open();
}

} // namespace rigwright::ui

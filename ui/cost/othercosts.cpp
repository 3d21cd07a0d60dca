// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/cost/othercosts.h"

#include "ui/common/dialog.h"
#include "ui/common/numberbox.h"
#include "ui/common/widgets.h"

#include <QDate>
#include <QFormLayout>
#include <QSettings>

namespace rigwright::ui {
namespace {

constexpr QStringView apiPricesKey = u"cost/api-prices";

/// Zero removes it.
void keepApiPrice(const Part& model, double input, double output, const QString& currency)
{
    QSettings file;
    QVariantMap prices = file.value(apiPricesKey).toMap();
    prices[model.name()] = QVariantList{input, output, currency, QDate::currentDate().toString(Qt::ISODate)};
    if (input + output == 0)
        prices.remove(model.name());
    file.setValue(apiPricesKey, prices);
}

QDoubleSpinBox* addNumber(QFormLayout& form, const QString& name, const QString& label, const QString& suffix,
                          int decimals, double value)
{
    auto* box = new NumberBox;
    box->setObjectName(name);
    box->setMaximum(1e9);
    box->setDecimals(decimals);
    box->setSuffix(suffix);
    box->setValue(value);
    form.addRow(label, box);
    return box;
}

void addExplanation(QFormLayout& form, const QString& text)
{
    QLabel* label = faintLabel(text);
    label->setWordWrap(true);
    form.addRow(label);
}

/// In the user's currency where a rate converts it. Untouched, it stays what it was.
std::function<Money()> addYearlyCost(QFormLayout& form, const QString& name, const QString& label, const Money& cost,
                                     const Exchange& exchange)
{
    const Money shown =
        cost.cents == 0 ? Money{0, exchange.currency} : exchange.convert(cost, exchange.currency).value_or(cost);
    QDoubleSpinBox* box = addNumber(form, name, label, u" %1 a year"_s.arg(shown.currency), 0, shown.amount());
    box->setSingleStep(100);
    return [=, start = box->value()] { return box->value() == start ? cost : Money::of(box->value(), shown.currency); };
}

} // namespace

std::optional<ApiOffer> ownApiPrice(const Part& model)
{
    const QVariantList kept = QSettings().value(apiPricesKey).toMap().value(model.name()).toList();
    if (kept.size() != 4)
        return {};
    const QString currency = kept[2].toString();
    return ApiOffer{
        {}, u"your price"_s, {kept[0].toDouble(), currency}, {kept[1].toDouble(), currency}, kept[3].toString()};
}

void askOtherCosts(Workspace& workspace, const Workload& workload, QWidget* parent,
                   const std::function<void()>& changed)
{
    const Site& site = workspace.current().rig().site;
    const Exchange& exchange = workspace.library().prices().exchange;
    auto* dialog = new Dialog(u"Other costs"_s, Dialog::okOrCancel, parent);
    dialog->setMinimumWidth(dialog->fontMetrics().averageCharWidth() * 66);
    auto* form = new QFormLayout(dialog);
    QDoubleSpinBox* cooling =
        addNumber(*form, u"cooling"_s, u"&Cooling"_s, u" % of the rig’s electricity"_s, 0, site.cooling * 100);
    cooling->setMaximum(mostCooling * 100);
    cooling->setSingleStep(5);
    addExplanation(
        *form,
        u"An air conditioner that moves 3 W of heat for each watt adds 33 %. A data centre with a PUE of 1.4 adds 40 %."_s);
    const auto hosting = addYearlyCost(*form, u"hosting"_s, u"&Hosting or rack space"_s, site.hosting, exchange);
    const auto others =
        addYearlyCost(*form, u"otherCosts"_s, u"&Upkeep, insurance and the like"_s, site.otherCosts, exchange);

    const PartRef model = workload.model;
    if (model->as<Model>()->decoder && !trains(workload.task)) {
        const ApiOffer api = ownApiPrice(*model).value_or(ApiOffer{.input = {0, exchange.currency}});
        const QString suffix = u" %1 a million tokens"_s.arg(api.input.currency);
        form->addRow(divider(Qt::Horizontal));
        addExplanation(*form, u"Your own API price for %1. Leave both at 0 for the catalog’s."_s.arg(model->name()));
        QDoubleSpinBox* input = addNumber(*form, u"apiInput"_s, u"API &input"_s, suffix, 3, api.input.amount);
        QDoubleSpinBox* output = addNumber(*form, u"apiOutput"_s, u"API out&put"_s, suffix, 3, api.output.amount);
        QObject::connect(dialog, &Dialog::confirmed, dialog,
                         [=] { keepApiPrice(*model, input->value(), output->value(), api.input.currency); });
    }
    form->addRow(dialog->buttons());
    QObject::connect(dialog, &Dialog::confirmed, parent, [=, &workspace] {
        workspace.current().change(u"Change the yearly costs"_s, [&](Rig& rig) {
            rig.site.cooling = cooling->value() / 100;
            rig.site.hosting = hosting();
            rig.site.otherCosts = others();
        });
        dialog->accept();
        changed();
    });
    dialog->open();
}

} // namespace rigwright::ui

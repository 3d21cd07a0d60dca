// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/parts/currencydialog.h"

#include "ui/common/dialog.h"
#include "ui/common/numberbox.h"
#include "ui/common/questions.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLocale>

namespace rigwright::ui {

void askCurrency(Library& library, QWidget* parent, const QString& offered)
{
    const Exchange present = library.prices().exchange;
    auto* dialog = new Dialog(u"Currency"_s, Dialog::okOrCancel, parent);
    auto* code = new QComboBox;
    code->setObjectName(u"currency"_s);
    code->setEditable(true);
    QStringList codes = u"USD EUR GBP CAD AUD CHF CNY INR JPY KRW PLN SEK"_s.split(u' ') + present.perDollar.keys();
    codes.removeDuplicates();
    code->addItems(codes);
    code->setCurrentText(offered.isEmpty() ? present.currency : offered);
    auto* rate = new NumberBox;
    rate->setObjectName(u"rate"_s);
    rate->setDecimals(4);
    rate->setMaximum(100'000);
    rate->setSingleStep(0.01);
    QLabel* note = faintLabel(
        u"The catalog’s prices are US prices without tax. Enter the exchange rate yourself, since Rigwright works offline, and raise it to allow for your VAT or sales tax."_s);
    note->setWordWrap(true);

    auto* form = new QFormLayout(dialog);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(u"&Currency"_s, code);
    form->addRow(u"One US &dollar is"_s, rate);
    form->addRow(note);
    form->addRow(dialog->buttons());

    const auto chosen = [code] { return code->currentText().trimmed().toUpper(); };
    const auto check = [=] { dialog->setConfirmable(isCurrencyCode(chosen()) && rate->value() > 0); };
    const auto showRate = [=] {
        const bool isDollar = chosen() == Money{}.currency;
        rate->setEnabled(!isDollar);
        rate->setValue(isDollar ? 1 : present.perDollar.value(chosen()));
        check();
    };
    showRate();
    QObject::connect(code, &QComboBox::currentTextChanged, dialog, showRate);
    QObject::connect(rate, &QDoubleSpinBox::valueChanged, dialog, check);
    QObject::connect(dialog, &Dialog::confirmed, dialog, [=, &library] {
        Exchange next{chosen(), present.perDollar};
        next.perDollar[next.currency] = rate->value();
        if (const auto stored = library.apply({.exchange = next}))
            dialog->accept();
        else
            showFailure(dialog, u"The currency was not saved"_s, stored.error());
    });
    dialog->open();
    if (!offered.isEmpty()) {
        rate->setFocus();
        rate->selectAll();
    }
}

void offerCurrencyOf(const QString& country, Library& library, QWidget* parent)
{
    const Exchange& present = library.prices().exchange;
    if (present != Exchange{})
        return;
    for (int number = 1; number <= QLocale::LastTerritory; ++number) {
        const auto territory = QLocale::Territory(number);
        if (QLocale::territoryToString(territory) != country)
            continue;
        const QString code = QLocale(QLocale::AnyLanguage, territory).currencySymbol(QLocale::CurrencyIsoCode);
        if (isCurrencyCode(code) && code != present.currency)
            askCurrency(library, parent, code);
    }
}

} // namespace rigwright::ui

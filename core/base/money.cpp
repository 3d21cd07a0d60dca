// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/money.h"

#include "core/base/scanning.h"

#include <QDate>

namespace rigwright {
namespace {

constexpr double dearest = 1e12; ///< Keeps sums of cents far from overflow in any currency.

} // namespace

QString format(const Money& money)
{
    const double size = std::abs(money.amount());
    const QString number = size < 20 && money.cents % 100 != 0 ? QString::number(size, 'f', 2) : formatNumber(size);
    return (money.cents < 0 ? u"−"_s : QString()) + withCurrency(number, money.currency);
}

QString format(const Rate& rate)
{
    QString number = formatRate(rate.amount);
    if (rate.amount < 10 && number.section(u'.', 1).size() < 2)
        number = QString::number(rate.amount, 'f', 2);
    return withCurrency(number, rate.currency);
}

QString withCurrency(const QString& number, const QString& currency)
{
    return currency == Money{}.currency ? u'$' + number : number + u' ' + currency;
}

bool isCurrencyCode(const QString& text)
{
    return text.size() == 3 && std::ranges::all_of(text, [](QChar letter) { return letter >= u'A' && letter <= u'Z'; });
}

std::optional<Rate> Exchange::convert(const Rate& rate, const QString& to) const
{
    if (rate.currency == to)
        return rate;
    const auto unitsOf = [this](const QString& code) { return code == Money{}.currency ? 1 : perDollar.value(code); };
    if (!(unitsOf(rate.currency) > 0 && unitsOf(to) > 0))
        return {};
    return Rate{rate.amount * unitsOf(to) / unitsOf(rate.currency), to};
}

std::optional<Money> Exchange::convert(const Money& money, const QString& to) const
{
    const auto converted = convert(Rate{money.amount(), money.currency}, to);
    return converted && converted->amount < dearest ? std::optional(Money::of(converted->amount, to)) : std::nullopt;
}

std::optional<Price> Price::parse(QStringView text)
{
    QVarLengthArray<QStringView, 4> words;
    forEachPiece(text, u' ', [&](QStringView word) { words << word; });
    if (words.size() < 3 || words.size() > 4)
        return {};
    const double amount = sheetNumber(words[0]).value_or(-1);
    const auto kind = priceKinds.parse(words[1]);
    const QString date = words[2].toString();
    const bool isDate = QDate::fromString(QString(date + u"-01-01"_s).left(10), Qt::ISODate).isValid();
    if (!(amount >= 0 && amount < dearest) || !kind || !isDate)
        return {};
    return Price{Money::of(amount, words.size() == 4 ? words[3].toString() : u"USD"_s), *kind, date, {}};
}

QString Price::toText() const
{
    return u"%1 %2 %3 %4"_s.arg(QString::number(money.amount(), 'f', 2), priceKinds(kind), date, money.currency);
}

} // namespace rigwright

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/text.h"

#include <QMap>

#include <cmath>

namespace rigwright {

struct Money {
    qint64 cents = 0;
    QString currency = u"USD"_s; ///< ISO 4217.

    static Money of(double amount, QString currency = u"USD"_s)
    {
        return {std::llround(amount * 100), std::move(currency)};
    }
    double amount() const { return double(cents) / 100; }
    Money operator*(int count) const { return {cents * count, currency}; }
    bool operator==(const Money&) const = default;
};

/// Rounded to whole units from 20 up: "$1,599", "$7.50", "840 EUR".
QString format(const Money& money);

/// The price of a kilowatt-hour or the like, for which cents are too coarse.
struct Rate {
    double amount = 0;
    QString currency = Money{}.currency;

    bool operator==(const Rate&) const = default;
};

/// With three digits: "$0.175", "$2.10", "31.5 JPY".
QString format(const Rate& rate);

/// A number that is already text, with its currency: "$12k", "12k EUR".
QString withCurrency(const QString& number, const QString& currency);

/// Whether it has the form of an ISO 4217 code.
bool isCurrencyCode(const QString& text);

/// The user's currency, and the rates that they have given. Without a rate, a sum is never converted.
struct Exchange {
    QString currency = Money{}.currency;
    QMap<QString, double> perDollar;

    bool operator==(const Exchange&) const = default;

    std::optional<Money> convert(const Money& money, const QString& to) const;
    std::optional<Rate> convert(const Rate& rate, const QString& to) const;
};

/// `Rent` is for a GPU and an hour; `Quoted` is from a vendor's quote.
enum class PriceKind { Launch, Allowance, New, Used, Mine, Rent, Quoted };
inline constexpr auto priceKinds =
    spell<PriceKind>(u"launch", u"allowance", u"new", u"used", u"mine", u"rent", u"quoted");

struct Price {
    Money money;
    PriceKind kind = PriceKind::Mine;
    QString date; ///< ISO 8601, down to the day, the month or the year.
    QString source;

    bool operator==(const Price&) const = default;

    /// Reads "1599 used 2026-11-07", with an optional currency at the end.
    static std::optional<Price> parse(QStringView text);
    QString toText() const;
};

} // namespace rigwright

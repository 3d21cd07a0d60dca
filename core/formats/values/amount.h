// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/money.h"

#include <QLocale>

// Sums of money as people write them.
namespace rigwright {

/// Whether a price is that of one piece or of all the pieces on its line.
enum class Per { Unknown, Piece, Line };

/// A sum whose separators and currency sign only the rest of its file can explain.
struct Amount {
    QString digits; ///< "1.299,50"
    double factor = 1;
    QString currency; ///< A code; or "$", "¥" or "kr", which several countries use; or empty.
    Per per = Per::Unknown;
    std::optional<int> count; ///< The 2 of "2 × $700".
    qsizetype start = 0;      ///< Where it stands in its text.
    qsizetype end = 0;
    bool isRange = false; ///< It is the start of one, as in "$190-220".
};

/// The first sum with a currency in running text, or a later one marked "each" or "total".
std::optional<Amount> amountIn(const QString& text);
/// In a place that is meant for a price, where a bare number will do.
std::optional<Amount> amountInCell(const QString& cell);
/// Whether a cell says in words that there is nothing to pay: "owned", "free", "included".
bool meansNoCost(const QString& cell);
/// The same, or that the price is not known: "-", "n/a", "TBD".
bool meansNoPrice(const QString& cell);

/// As Amount::currency, from a column's title or the like; empty if the text names none.
QString currencyIn(const QString& text);
/// A sum's own currency, unless it has none, or a sign such as "$" that the one around it pins down.
QString narrowerOf(const QString& own, const QString& around);
/// The currency that a sign such as "$" or "¥" stands for in a country. The sign itself if that has another.
QString currencyWritten(const QString& sign, const QLocale& locale);

/// "0,92", "1,299.50" or "1.299,50". A mark before three digits groups thousands, unless it is the usual decimal one.
std::optional<double> readNumber(const QString& digits, QChar usualMark = {});
/// A sum that stands alone, as an option's value does: "5000", "$5,000", "5k", "4.500 €".
Result<Money> readSum(const QString& text, const QString& usualCurrency);
/// The same as the user's own price of today. An empty field is no price, and no failure.
Result<std::optional<Price>> readOwnPrice(const QString& text, const QString& usualCurrency);

/// What a file says of all its prices, by a PCPartPicker address or by "prices in CAD"; otherwise empty.
QString currencyOfDocument(const QString& text);

/// How one file writes its sums.
class Notation {
public:
    Notation(const std::vector<Amount>& amounts, QString documentCurrency);

    /// A failure if the digits are no number, or beyond any price.
    Result<Money> read(const Amount& amount) const;
    /// Whether nothing in the file tells if "1.299" is more than a thousand, which is how read() takes it.
    bool isAmbiguous(const Amount& amount) const;

private:
    QString resolve(const QString& sign) const;

    QChar m_decimalMark;
    QString m_documentCurrency;
    QString m_firstCurrency; ///< For the sums that name none.
};

} // namespace rigwright

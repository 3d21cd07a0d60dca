// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/common/numberbox.h"

#include "core/formats/values/amount.h"

#include <QRegularExpression>

namespace rigwright::ui {

QString NumberBox::digitsOf(QString text) const
{
    return text.remove(suffix()).trimmed();
}

double NumberBox::rounded(double value) const
{
    return QString::number(value, 'f', decimals()).toDouble();
}

std::optional<double> NumberBox::numberIn(const QString& text) const
{
    // “1.350” is a thousand and more, unless the box has room for three decimals and such a mark may begin them.
    const QString digits = digitsOf(text);
    const QChar ownMark = digits.contains(locale().decimalPoint()) ? locale().decimalPoint().front() : u'.';
    const auto number = readNumber(digits, decimals() >= 3 ? ownMark : QChar());
    return number ? std::optional(rounded(*number)) : std::nullopt;
}

QValidator::State NumberBox::validate(QString& text, int& /*cursor*/) const
{
    static const QRegularExpression foreign(uR"([^\d.,\s])"_s);
    const auto number = numberIn(text);
    if (digitsOf(text).contains(foreign) || number > maximum())
        return QValidator::Invalid;
    return number >= minimum() ? QValidator::Acceptable : QValidator::Intermediate;
}

double NumberBox::valueFromText(const QString& text) const
{
    return numberIn(text).value_or(minimum());
}

QString NumberBox::textFromValue(double value) const
{
    return QString::number(rounded(value), 'f', QLocale::FloatingPointShortest);
}

} // namespace rigwright::ui

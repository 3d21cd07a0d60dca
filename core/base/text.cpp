// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace rigwright {

QString formatNumber(double value, int decimals)
{
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    const double scale = std::pow(10, decimals);
    return english.toString(std::round(value * scale) / scale + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString formatPercent(double share, int decimals)
{
    return formatNumber(share * 100, decimals) + u" %"_s;
}

QString formatRate(double rate, const QString& unit)
{
    const int decimals = rate > 0 ? std::clamp(2 - int(std::floor(std::log10(rate))), 0, 9) : 0;
    return (formatNumber(rate, decimals) + u' ' + unit).trimmed();
}

QString counted(qsizetype count, const QString& singular, const QString& plural)
{
    const QString& noun = count == 1 ? singular : plural.isEmpty() ? QString(singular + u's') : plural;
    return formatNumber(double(count)) + u' ' + noun;
}

QString withCount(qsizetype count, const QString& name)
{
    return count > 1 ? u"%1× %2"_s.arg(QString::number(count), name) : name;
}

QString joinedInWords(const QStringList& words)
{
    if (words.size() < 2)
        return words.value(0);
    return words.first(words.size() - 1).join(u", ") + u" and "_s + words.last();
}

} // namespace rigwright

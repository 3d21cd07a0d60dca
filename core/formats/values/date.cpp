// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/formats/values/date.h"

#include "core/formats/files.h"

#include <QCalendar>
#include <QDate>
#include <QLocale>
#include <QRegularExpression>

namespace rigwright {
namespace {

/// Day and month in either order, a separator, and the year.
QRegularExpressionMatch yearLast(const QString& cell)
{
    static const QRegularExpression pattern(uR"(^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d))"_s);
    return pattern.match(cell);
}

int yearOf(const QString& digits)
{
    constexpr int century = 2000;
    return digits.toInt() + (digits.size() == 2 ? century : 0);
}

/// Of "Dec", "Dezember" or "déc"; zero for any other word.
int monthNamed(const QString& word)
{
    for (const auto language :
         {QLocale::English, QLocale::German, QLocale::French, QLocale::Spanish, QLocale::Italian, QLocale::Dutch}) {
        for (int month = 1; month <= QCalendar().maximumMonthsInYear(); ++month) {
            if (QLocale(language).monthName(month).startsWith(word, Qt::CaseInsensitive))
                return month;
        }
    }
    return 0;
}

/// "14 Dec 2026", "December 14th, 2026" and "Dec 2026", each with its year first. Any other text is left as it is.
QString withMonthAsNumber(const QString& cell)
{
    static const QRegularExpression written(
        uR"(^(?:\pL+[.,]* )??(?:(\d\d?)\pL*[-./ ]+(?:de |of )?)?(\pL{3,})[-,./ ]+(?:de |(\d\d?)\pL*[-,./ ]+)?(\d{4}|\d\d)$)"_s);
    const auto found = written.match(cell);
    const int month = found.hasMatch() ? monthNamed(found.captured(2)) : 0;
    const QString day = found.captured(1) + found.captured(3);
    if (month == 0 || (day.isEmpty() && found.capturedLength(4) == 2)) // "Dec 14" has no year.
        return cell;
    return u"%1-%2-%3"_s.arg(yearOf(found.captured(4))).arg(month).arg(day);
}

} // namespace

DateReader::DateReader(const QStringList& column)
{
    for (const QString& cell : column) {
        const auto found = yearLast(cell);
        m_hasDayFirst |= found.captured(1).toInt() > 12;
        m_hasMonthFirst |= found.captured(3).toInt() > 12;
    }
}

Result<QString> DateReader::read(const QString& cell) const
{
    static const QRegularExpression yearFirst(uR"(^(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?))?(?!\d))"_s);
    constexpr double firstSerial = 30'000; // 1982, in the days that spreadsheets count.
    constexpr double lastSerial = 80'000;
    static const QRegularExpression year(uR"(^20\d\d$)"_s);
    if (cell.contains(year))
        return cell;
    QDate date;
    bool hasDay = true;
    if (const auto iso = yearFirst.match(withMonthAsNumber(cell)); iso.hasMatch()) {
        hasDay = iso.hasCaptured(3);
        date = QDate(iso.captured(1).toInt(), iso.captured(2).toInt(), hasDay ? iso.captured(3).toInt() : 1);
    } else if (const auto found = yearLast(cell); found.hasMatch()) {
        const int a = found.captured(1).toInt();
        const int b = found.captured(3).toInt();
        const int year = yearOf(found.captured(4));
        const bool isDotted = found.captured(2) == u".";
        if (!isDotted && a != b && a <= 12 && b <= 12 && m_hasDayFirst == m_hasMonthFirst)
            return failure(
                u"the date %1 may have its day or its month first; write it as YYYY-MM-DD"_s.arg(quoted(cell)));
        date = isDotted || a > 12 || (b <= 12 && m_hasDayFirst) ? QDate(year, b, a) : QDate(year, a, b);
    } else if (const double serial = cell.toDouble(); serial >= firstSerial && serial < lastSerial) {
        date = QDate(1899, 12, 30).addDays(qint64(serial));
    }
    if (!date.isValid())
        return failure(quoted(cell) + u" is not a date such as 2026-11-07"_s);
    return date.toString(hasDay ? u"yyyy-MM-dd" : u"yyyy-MM");
}

} // namespace rigwright

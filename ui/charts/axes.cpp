// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/charts/axes.h"

#include <qcustomplot.h>

namespace rigwright::ui {
namespace {

/// Round ticks in an axis's own words, no closer than their labels allow.
class Ticker final : public QCPAxisTicker {
public:
    Ticker(const QCPAxis& axis, Axis settings) : m_axis(axis), m_settings(std::move(settings)) {}

private:
    double roomForTicks() const
    {
        const QRect area = m_axis.axisRect()->outerRect() - m_axis.axisRect()->margins();
        const QFontMetrics metrics(m_axis.tickLabelFont());
        const double line = metrics.height();
        if (m_axis.orientation() == Qt::Vertical)
            return std::max(area.height() / (1.5 * line), 2.0);
        const double roundValue = std::pow(10, std::floor(std::log10(std::max(m_axis.range().upper, 1e-9))));
        const double label = metrics.horizontalAdvance(formatOn(m_settings, roundValue)) + line;
        return std::max(area.width() / std::max(label, 3.2 * line), 2.0);
    }

    double getTickStep(const QCPRange& range) override
    {
        const double least = range.size() / roomForTicks();
        const double decade = std::pow(10, std::floor(std::log10(least)));
        const double step = decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
        return m_settings.scale == Scale::WholeNumbers ? std::max(step, 1.0) : step;
    }

    QVector<double> createTickVector(double step, const QCPRange& range) override
    {
        const double decades = m_settings.scale == Scale::Logarithmic ? std::log10(range.upper / range.lower) : 0;
        if (decades < 0.6)
            return QCPAxisTicker::createTickVector(step, range);
        // The finest of these steps that leaves the labels room.
        const double perDecade = roomForTicks() / decades;
        const QList<double> leads = perDecade >= 7.5   ? QList{1., 1.5, 2., 3., 5., 7.}
                                    : perDecade >= 3   ? QList{1., 2., 5.}
                                    : perDecade >= 1.8 ? QList{1., 3.}
                                                       : QList{1.};
        QVector<double> ticks;
        for (int power = int(std::floor(std::log10(range.lower))); std::pow(10, power) <= range.upper; ++power) {
            for (const double lead : leads)
                ticks << lead * std::pow(10, power);
        }
        return ticks;
    }

    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return formatOn(m_settings, tick); }

    const QCPAxis& m_axis;
    Axis m_settings;
};

} // namespace

QString formatOn(const Axis& axis, double value)
{
    return axis.format ? axis.format(value) : formatShort(value);
}

void setUpAxis(QCPAxis& axis, const Axis& settings, const Theme& theme)
{
    const bool isLog = settings.scale == Scale::Logarithmic;
    axis.setLabel(isLog ? (settings.title + u" (log scale)"_s).trimmed() : settings.title);
    axis.setScaleType(isLog ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setTicker(QSharedPointer<Ticker>::create(axis, settings));
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelColor(theme.faint);
    axis.setTickLabelFont(scaledFont(0.88));
    axis.setLabelColor(theme.faint);
    axis.setLabelFont(scaledFont(0.88));
    axis.setLabelPadding(3);
    axis.setPadding(2);
    axis.grid()->setPen(QPen(theme.tint(theme.border, 0.55)));
    axis.grid()->setZeroLinePen(QPen(theme.border));
}

} // namespace rigwright::ui

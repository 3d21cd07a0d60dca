// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/verdictview.h"

#include "core/formats/export.h"
#include "ui/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace rigwright::ui {
namespace {

constexpr auto areaNames = spell<Area>(u"Fit", u"Lanes", u"Power", u"Cooling", u"Platform");
constexpr auto areaQuestions =
    spell<Area>(u"Do the parts go into the board and the case?", u"How wide a link does each card get?",
                u"Can the PSU and the wall circuit power it?", u"Do the cards get enough air?",
                u"Do CPU, board, memory and drivers go together, and does the workload fit?");
constexpr auto areaAnswers = spell<Verdict>(u"Passed", u"Not checked", u"Has a warning", u"Has an error");

} // namespace

VerdictView::VerdictView(QWidget* parent) : QWidget(parent), m_areaFont(scaledFont(0.92, QFont::DemiBold))
{
    setObjectName(u"verdict"_s);
    setFixedHeight(fontMetrics().height() * 5);
}

void VerdictView::setReport(const Report& report)
{
    m_headline = headlineOf(report);
    m_tally = tallyOf(report);
    m_verdict = headlineVerdict(report);
    QStringList spoken{m_tally};
    for (const Area area : areas) {
        m_areas[int(area)] = report.verdict(area);
        spoken << areaNames(area) + u": "_s + areaAnswers(m_areas[int(area)]);
    }
    const QString description = spoken.join(u". ");
    if (m_headline == accessibleName() && description == accessibleDescription())
        return;
    setAccessibleName(m_headline);
    setAccessibleDescription(description);
    update();
}

QString VerdictView::labelFor(Area area) const
{
    return areaNames(area) + u' ' + signOf(m_areas[int(area)]);
}

/// The areas are spread evenly over the last lines.
QRectF VerdictView::rectOf(Area area) const
{
    const QFontMetricsF metrics(m_areaFont);
    double before = 0;
    double all = 0;
    for (const Area each : areas) {
        before = each == area ? all : before;
        all += metrics.horizontalAdvance(labelFor(each));
    }
    const double gap = (width() - 4 - all) / (areas.size() - 1);
    return {2 + before + gap * int(area), height() * 0.63, metrics.horizontalAdvance(labelFor(area)), height() * 0.3};
}

bool VerdictView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto area = std::ranges::find_if(areas, [&](Area each) { return rectOf(each).contains(help->pos()); });
    QToolTip::showText(help->globalPos(),
                       area == areas.end() ? QString()
                                           : toolTipOf(areaQuestions(*area) + u'\n' + areaAnswers(m_areas[int(*area)])),
                       this);
    return true;
}

void VerdictView::paintEvent(QPaintEvent*)
{
    const Theme& theme = themeOf(palette());
    const double line = height() / 5.0;
    QPainter painter(this);
    painter.setFont(scaledFont(1.35, QFont::DemiBold));
    painter.setPen(m_verdict == Verdict::Incomplete ? theme.text : theme.of(m_verdict));
    painter.drawText(QPointF(2, line * 1.3), m_headline);
    painter.setFont(scaledFont(0.96));
    painter.setPen(theme.faint);
    painter.drawText(QPointF(2, line * 2.55), painter.fontMetrics().elidedText(m_tally, Qt::ElideRight, width()));
    painter.setFont(m_areaFont);
    for (const Area area : areas) {
        painter.setPen(theme.of(m_areas[int(area)]));
        painter.drawText(rectOf(area), Qt::AlignVCenter | Qt::TextDontClip, labelFor(area));
    }
}

} // namespace rigwright::ui

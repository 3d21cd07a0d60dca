// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/gauges.h"

#include "ui/design/estimatedialog.h"
#include "ui/design/gauge.h"
#include "ui/edit/rigedits.h"

#include <QHBoxLayout>

namespace rigwright::ui {

Gauges::Gauges(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_supply(new Gauge(u"PSU"_s, u"The load with every part at its limit. Click to limit the cards."_s)),
      m_wall(new Gauge(
          u"Wall"_s,
          u"What a meter shows during the job, against what the circuit carries for hours. Click to set the circuit."_s)),
      m_memory(new Gauge(u"VRAM"_s, u"The fullest card decides whether a job fits. Click for every card."_s)),
      m_systemMemory(
          new Gauge(u"System RAM"_s, u"What the job keeps outside the cards. Click to see how it was worked out."_s)),
      m_speed(new Gauge(
          u"Speed"_s,
          u"An estimate, with the range that holds four times in five. Click to see how it was worked out."_s))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (Gauge* gauge : {m_supply, m_wall, m_memory, m_systemMemory, m_speed})
        layout->addWidget(gauge, 1);
    connect(m_supply, &Gauge::clicked, this, [this] { askAllLimits(m_workspace.current(), this); });
    connect(m_wall, &Gauge::clicked, this, [this] { askSite(m_workspace, this); });
    for (Gauge* gauge : {m_memory, m_systemMemory, m_speed})
        connect(gauge, &Gauge::clicked, this, &Gauges::showJob);
    workspace.follow(this, [this] { refresh(); });
}

void Gauges::showJob()
{
    if (m_workspace.current().review().estimate)
        (new EstimateDialog(m_workspace.current(), this))->open();
    else
        askWorkload(m_workspace, this);
}

void Gauges::refresh()
{
    const Review& review = m_workspace.current().review();
    const bool hasCards = !review.report.cards.empty();
    const bool draws = hasCards || review.estimate;
    m_supply->setEnabled(hasCards);
    m_supply->setReading(draws ? supplyReading(m_workspace.current().rig(), review.report) : Reading{});
    m_wall->setReading(draws ? wallReading(m_workspace.current().rig().site, review) : Reading{});
    m_memory->setReading(hasCards ? memoryReading(review) : Reading{});
    if (review.estimate && review.machine.host.memory)
        m_systemMemory->setReading(systemMemoryReading(*review.estimate, review.machine.host));
    m_speed->setReading(speedReading(review));
    showWhatHasRoom();
}

/// In a narrow window, system memory gets a gauge only when the job depends on it, in place of the PSU's if that is
/// sound.
void Gauges::showWhatHasRoom()
{
    constexpr int charactersForFive = 90;
    const Review& review = m_workspace.current().review();
    const auto& estimate = review.estimate;
    const bool isKnown = estimate && review.machine.host.memory;
    const bool matters = isKnown && (estimate->usesSystemMemory() || estimate->shortage == Shortage::HostMemory);
    const bool isWide = width() >= charactersForFive * fontMetrics().averageCharWidth();
    const bool isOnCpu = estimate && estimate->cards.empty();
    m_memory->setHidden(isOnCpu);
    m_systemMemory->setVisible(matters || (isKnown && isWide));
    m_supply->setHidden(matters && !isWide && !isOnCpu && m_supply->reading().verdict < Verdict::Warning);
}

void Gauges::resizeEvent(QResizeEvent*)
{
    showWhatHasRoom();
}

} // namespace rigwright::ui

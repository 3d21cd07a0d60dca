// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/fixes/review.h"
#include "ui/charts/memorybar.h"

// What the gauges under the drawing show.
namespace rigwright::ui {

struct Reading {
    QString figure = u"–"_s;
    QString remark;
    std::vector<Segment> segments; ///< One without a colour takes that of the verdict.
    double capacity = 0;
    Verdict verdict = Verdict::Incomplete;

    bool operator==(const Reading&) const = default;
};

Reading supplyReading(const Rig& rig, const Report& report);
/// The figure is what the job draws. The verdict, and the pale end of the bar, are of the heaviest work.
Reading wallReading(const Site& site, const Review& review);
Reading memoryReading(const Review& review);
/// The host's memory must be known.
Reading systemMemoryReading(const Estimate& estimate, const HostResources& host);
Reading speedReading(const Review& review);

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/drawing/diagram.h"

namespace rigwright::ui {

/// The Lanes look of a box with unified memory. It has no lanes to deal out: one memory feeds its GPU and its CPU.
class UnifiedMap : public Diagram {
public:
    UnifiedMap(const Rig& rig, const Report& report, const QRectF& area);

    void paint(Pad& pad, const Emphasis& emphasis) const override;
    std::optional<Target> targetOf(const Box& /*box*/, std::optional<int> /*connector*/) const override { return {}; }
};

} // namespace rigwright::ui

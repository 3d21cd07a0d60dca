// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/fixes/review.h"

// What the papers say of how a rig will run, in the same words in each.
namespace rigwright {

/// Each text is empty where it is not known or does not apply.
struct Outlook {
    struct Work {
        QString title;
        QString purpose; ///< The same; in a mix, with its share of the time.
        QString setUp;   ///< The engine and the settings that the estimate rests on.
        QString memory;
        QString speed;
        QString firstToken;
    };

    std::vector<Work> works; ///< The rig's workload, and the others of its mix.
    Watts busy;              ///< At the wall, for all machines and over the whole mix.
    QString draw;
    QString supplyLoad;
    QString noise;
};

Outlook outlookOf(const Rig& rig, const Review& review);

/// "GPU 2", as the picture numbers them. The card must be in the report.
QString nameOfCard(const Report& report, ItemId id);
/// "PCIE3, at bracket 3", "PCIE1, on a 30 cm riser, standing upright".
QString connectorTextOf(const Rig& rig, const Report& report, const Item& item);
/// "PCIe 4.0 ×16 from the CPU".
QString linkTextOf(Pcie pcie, LaneSource source);
/// The same with its bridges: "PCIe 4.0 ×16 from the CPU; NVLink to GPU 2".
QString linkTextOf(const Rig& rig, const Report& report, const CardReport& card);

} // namespace rigwright

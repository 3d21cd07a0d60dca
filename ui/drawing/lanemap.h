// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/rules/links.h"
#include "ui/drawing/diagram.h"

namespace rigwright::ui {

/// The Lanes look: from each CPU, through the chipset and the switches, to each connector and what is in it.
class LaneMap : public Diagram {
public:
    LaneMap(const Rig& rig, const Report& report, const QRectF& area);

    void paint(Pad& pad, const Emphasis& emphasis) const override;
    std::optional<Target> targetOf(const Box& box, std::optional<int> connector) const override;

private:
    /// A connector has one for each device on it, or else an empty one. A device without a connector has one too.
    struct Row {
        std::optional<int> connector;
        std::optional<ItemId> item;
        Grant grant;
    };
    struct Span {
        int hub = 0;
        qsizetype first = 0;
        qsizetype count = 0;
    };

    void addRowsOf(int hub, const Assembly& assembly, const Links& links, bool withEmptyOthers);
    int depthOf(int hub) const;
    Node nodeOf(const Span& span) const;
    QStringList detailsOf(const Row& row) const;
    void paintConnector(Pad& pad, qsizetype index) const;

    std::vector<Row> m_rows;
    std::vector<Span> m_spans;
    double m_hubWidth = 0;
    double m_stripLeft = 0;
    double m_stripWidth = 0;
    double m_deviceLeft = 0;
};

} // namespace rigwright::ui

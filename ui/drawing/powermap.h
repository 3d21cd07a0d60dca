// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/drawing/diagram.h"

namespace rigwright::ui {

/// The Power look: from each circuit to its supplies, and from each supply, cable by cable, to what it feeds.
class PowerMap : public Diagram {
public:
    PowerMap(const Rig& rig, const Report& report, const QRectF& area);

    void paint(Pad& pad, const Emphasis& emphasis) const override;
    std::optional<Target> targetOf(const Box& /*box*/, std::optional<int> /*connector*/) const override { return {}; }

private:
    /// A supply and its rows. Without a load, it stands for one that is not chosen.
    struct Group {
        const SupplyLoad* load = nullptr;
        bool feedsBoard = false;
        std::vector<const CardReport*> cards;

        qsizetype rows() const { return std::max<qsizetype>(std::ssize(cards) + (feedsBoard ? 1 : 0), 1); }
        std::optional<int> circuit() const { return load ? load->circuit : std::nullopt; }
    };
    struct Cable {
        QRectF gap; ///< Between the two boxes that it joins.
        int strands = 1;
        bool isThick = false;
    };

    std::vector<Group> groups() const;
    /// One of the three columns.
    QRectF column(int index, qsizetype firstRow, qsizetype rows) const;
    /// A box with unified memory has one cord, and nothing to share out.
    void addUnified();
    void addCircuit(std::optional<int> circuit, qsizetype firstRow, qsizetype rows);
    void addGroup(const Group& group, qsizetype firstRow);
    void addFed(Node node, int strands, bool isThick = false);

    std::vector<Cable> m_cables;
};

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

class QLabel;

namespace rigwright::ui {

class ChartPanel;
class CostBar;
class ElidedLabel;
class Tile;

/// Whether to own the current rig, to rent the same work or to buy it from an API. While it is hidden it does no work.
class CostView : public QWidget {
    Q_OBJECT
public:
    explicit CostView(Workspace& workspace, QWidget* parent = nullptr);

private:
    QWidget* makeSummary();
    void refresh();
    void askPriceOf(const QString& offer);

    Workspace& m_workspace;
    CostBar* m_bar;
    QLabel* m_headline;
    QLabel* m_remarks;
    std::array<Tile*, 6> m_tiles{};
    ChartPanel* m_work;
    ChartPanel* m_cumulative;
    ChartPanel* m_breakEven;
    ChartPanel* m_offers;
    ElidedLabel* m_credits;
    const RigDocument* m_shown = nullptr;
    QString m_chosen; ///< An offer to chart for that rig.
};

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/runs/outofreach.h"
#include "core/runs/runlist.h"
#include "ui/common/latestjob.h"
#include "ui/document/workspace.h"

#include <QWidget>

#include <variant>

class QLabel;

namespace rigwright::ui {

class ChartPanel;
class ElidedLabel;
class ReachList;
class RunBar;
class RunPanel;
class RunTable;

/// What the current rig can run: the models on the left, and all about the selected one on the right.
class RunView : public QWidget {
    Q_OBJECT
public:
    explicit RunView(Workspace& workspace, QWidget* parent = nullptr);

    /// Whether what it shows is for the rig as it is now.
    bool isSettled() const { return m_isSettled; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The list comes first, so that it does not wait for the search for upgrades.
    using Step = std::variant<RunList, std::vector<NearMiss>>;

    QWidget* makeList();
    void refresh();
    void present(RunList list);
    void present(std::vector<NearMiss> misses);
    void showSelected();
    void showChart();
    void upgrade(int index);

    Workspace& m_workspace;
    RunTable* m_table;
    RunBar* m_bar;
    QLabel* m_nothing;
    ReachList* m_reach;
    ChartPanel* m_chart;
    RunPanel* m_details;
    ElidedLabel* m_remarks;
    RunList m_list;
    std::vector<NearMiss> m_misses;
    QString m_wanted; ///< The model to select when the next list comes.
    bool m_isSettled = false;
    bool m_hasChosenChart = false; ///< Until then, it is shown if there is room.
    LatestJob<Step> m_search;
};

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/runs/rundetails.h"
#include "ui/document/workspace.h"

#include <QWidget>

class QLabel;
class QScrollArea;

namespace rigwright::ui {

class CommandLabel;
class LineChart;
class MemoryRows;
class Pill;
class Tile;

/// All about one model on the current rig, with the command that starts it.
class RunPanel : public QWidget {
    Q_OBJECT
public:
    explicit RunPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Null empties it.
    void setRun(const ModelRun* run, const Machine& machine);

private:
    struct WayRow {
        Pill* button;
        QLabel* outcome;
    };

    QLayout* makeTiles();
    QLayout* makeWays();
    QLayout* makeButtons();
    void refresh();
    void showTiles();
    void showWays();

    Workspace& m_workspace;
    std::optional<ModelRun> m_run;
    Machine m_machine;
    std::vector<OtherWay> m_ways;
    QScrollArea* m_page;
    QLabel* m_title;
    QLabel* m_setUp;
    std::array<Tile*, 3> m_tiles{};
    MemoryRows* m_memory;
    QLabel* m_curveCaption;
    LineChart* m_curve;
    std::array<WayRow, 4> m_wayRows{};
    CommandLabel* m_command;
    QLabel* m_notes;
    Pill* m_copy;
    Pill* m_adopt;
};

} // namespace rigwright::ui

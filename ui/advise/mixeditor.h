// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/rig/mix.h"
#include "ui/document/library.h"

#include <QWidget>

class QVBoxLayout;
class QSpinBox;

namespace rigwright::ui {

class Pill;

/// Asks for a workload that some rig could run.
void askForWorkload(Library& library, const Workload& start, QWidget* parent,
                    const std::function<void(const Workload&)>& take);

/// Lists the workloads that share the machine with the main one, and asks for changes to them.
class MixEditor : public QWidget {
    Q_OBJECT
public:
    explicit MixEditor(Library& library);

    void setMix(const Workload& main, const std::vector<TimeShare>& others);

signals:
    void edited(const std::vector<rigwright::TimeShare>& others);

private:
    struct Row {
        QWidget* widget;
        Pill* workload;
        QSpinBox* share;
    };

    void addRow();
    void addWorkload();

    Library& m_library;
    Workload m_main;
    std::vector<TimeShare> m_others;
    std::vector<Row> m_rows;
    QVBoxLayout* m_column;
    Pill* m_add;
};

} // namespace rigwright::ui

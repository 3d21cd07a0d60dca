// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/document/workspace.h"
#include "ui/parts/partlist.h"

#include <QTimer>

class QButtonGroup;
class QLabel;

namespace rigwright::ui {

class Pill;
class SearchField;

/// Searches the catalog for parts to drag onto the rig.
class PartBrowser : public QWidget {
    Q_OBJECT
public:
    explicit PartBrowser(Workspace& workspace, QWidget* parent = nullptr);

    void focusSearch();

private:
    QLayout* makeKinds();
    QLayout* makeFilters();
    void offerOrders();
    void search();
    void judgeAnew();
    void add(const PartRef& part);
    void openMenu(QPoint position);

    Workspace& m_workspace;
    PartListModel* m_model;
    PartListView* m_list;
    SearchField* m_search;
    Pill* m_sort;
    QString m_order; ///< The name of the chosen order; empty for the search's own.
    QLabel* m_nothing;
    QButtonGroup* m_kinds;
    Pill* m_fits = nullptr;
    Pill* m_large = nullptr;
    Pill* m_blower = nullptr;
    PartListModel::Judge m_judge;
    QTimer m_afterEdits; ///< Judging the rows waits for a pause, so that it never delays an edit.
};

} // namespace rigwright::ui

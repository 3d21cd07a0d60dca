// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/advice.h"
#include "core/advise/wish.h"
#include "ui/common/latestjob.h"
#include "ui/document/workspace.h"

#include <QWidget>

#include <variant>

namespace rigwright::ui {

class AdvicePage;
class SearchBar;
class WishForm;

/// Asks what the user will run, can spend and can power, and answers with whole rigs as they type.
class AdviseView : public QWidget {
    Q_OBJECT

public:
    explicit AdviseView(Workspace& workspace);

    /// Plans from a rig's parts, workload and site.
    void planUpgrade(const Rig& rig, const Money& budget);
    /// Whether what is shown answers the present wish.
    bool isSettled() const { return m_isSettled && !m_refresh->isWaiting(); }

private:
    /// The share of the search that is done; its answers; and last the chart, which takes longer.
    using Step = std::variant<double, Advice, std::vector<Proposal>>;

    void restart();
    void present(double done);
    void present(const Advice& advice);
    void present(const std::vector<Proposal>& curve);

    Workspace& m_workspace;
    WishForm* m_form;
    AdvicePage* m_page;
    SearchBar* m_bar;
    LatestJob<Step> m_search;
    WhileShown* m_refresh;
    bool m_isSettled = false;
};

} // namespace rigwright::ui

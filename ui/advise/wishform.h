// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/advise/wish.h"
#include "ui/document/workspace.h"

#include <QWidget>

class QFormLayout;

namespace rigwright::ui {

/// The questions of the Advise view.
class WishForm : public QWidget {
    Q_OBJECT

public:
    WishForm(Workspace& workspace, Wish wish);

    const Wish& wish() const { return m_wish; }
    void setWish(Wish wish);

signals:
    void changed();

private:
    struct Limits {
        double least;
        double most;
        double step = 1;
        QString atLeast; ///< Shown in place of the least value.
        int decimals = 0;
    };

    void takeChosenWorkload();
    void takeChosenSite();

    void addUsers();
    void addWorkload();
    void addNeeds();
    void addSite();
    void addMakers();
    void addOwned();
    void addCaption(const QString& text);
    /// `shown` is how many of the box's units make one of the setting's.
    QWidget* addNumber(const QString& key, const QString& label, const Limits& limits,
                       std::function<QString()> suffix = {}, double shown = 1);
    void addSwitch(const QString& key, const QString& label, const QString& help);
    void set(const QString& key, const QString& value);
    void refresh();

    Workspace& m_workspace;
    Wish m_wish;
    QFormLayout* m_form;
    QLayout* m_switches;
    std::vector<std::function<void(const WishSettings&)>> m_refreshers;
    bool m_isRefreshing = false;
};

} // namespace rigwright::ui

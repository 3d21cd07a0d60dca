// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/common/viewpoint.h"
#include "ui/common/whileshown.h"
#include "ui/document/rigdocument.h"

#include <QPointer>
#include <QUndoGroup>

namespace rigwright::ui {

/// The open rigs, of which one is current. There is always at least one.
class Workspace : public QObject {
    Q_OBJECT
public:
    Workspace(Library& library, Rig first);

    Library& library() const { return m_library; }
    const QList<RigDocument*>& documents() const { return m_documents; }
    RigDocument& current() const { return *m_current; }
    QUndoGroup& undoGroup() { return m_undoGroup; }

    /// Opens a rig beside the others, makes it current, and asks for the Design view.
    RigDocument& open(Rig rig);
    void setCurrent(RigDocument& document);
    /// Without asking. Closing the last leaves an empty rig.
    void close(RigDocument& document);

    /// Marks the current rig as the example that a newcomer is greeted with.
    void greet();
    bool isOnExample() const { return m_current == m_example && m_current->path().isEmpty(); }
    /// Once the user has a rig of their own, it would only be in the way.
    void closeUntouchedExample();

    /// What the user has chosen last in this run, in whichever view, so that they need not say it twice. The Advise
    /// view follows it, and so does the example while it is untouched.
    void noteChoice(const Workload& workload);
    void noteChoice(const Site& site);
    const std::optional<Workload>& chosenWorkload() const { return m_chosenWorkload; }
    const std::optional<Site>& chosenSite() const { return m_chosenSite; }

    /// One for all rigs, so that they can be compared at a glance.
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    void setViewpoint(const Viewpoint& viewpoint);

    /// Calls `refresh` when the widget is first shown and after each change, but never while it is hidden.
    WhileShown* follow(QWidget* widget, std::function<void()> refresh) const;

signals:
    /// The current rig was edited, or another became current, or prices changed.
    void changed();
    void workloadChosen();
    void siteChosen();
    void viewpointChanged();
    void opened(rigwright::ui::RigDocument& document);

private:
    /// Leaves it counting as untouched.
    void changeUntouchedExample(const QString& action, const std::function<void(Rig&)>& apply);

    Library& m_library;
    QList<RigDocument*> m_documents;
    RigDocument* m_current = nullptr;
    QPointer<RigDocument> m_example;
    QUndoGroup m_undoGroup;
    std::optional<Workload> m_chosenWorkload;
    std::optional<Site> m_chosenSite;
    Viewpoint m_viewpoint;
};

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/document/workspace.h"

#include "ui/document/ownsite.h"

namespace rigwright::ui {

Workspace::Workspace(Library& library, Rig first) : m_library(library)
{
    open(std::move(first));
}

RigDocument& Workspace::open(Rig rig)
{
    auto* document = new RigDocument(std::move(rig), m_library, this);
    m_documents << document;
    m_undoGroup.addStack(&document->undoStack());
    connect(document, &RigDocument::changed, this, [this, document] {
        if (document == m_current)
            emit changed();
    });
    setCurrent(*document);
    emit opened(*document);
    return *document;
}

void Workspace::setCurrent(RigDocument& document)
{
    m_current = &document;
    m_undoGroup.setActiveStack(&document.undoStack());
    emit changed();
}

void Workspace::close(RigDocument& document)
{
    if (m_documents.size() == 1)
        open({.site = document.rig().site});
    const qsizetype index = m_documents.indexOf(&document);
    m_documents.remove(index);
    setCurrent(m_current == &document ? *m_documents[std::min(index, m_documents.size() - 1)] : *m_current);
    document.deleteLater();
}

void Workspace::greet()
{
    m_example = m_current;
    emit changed();
}

void Workspace::closeUntouchedExample()
{
    if (m_documents.contains(m_example) && !m_example->isModified() && m_example->path().isEmpty())
        close(*m_example);
}

void Workspace::changeUntouchedExample(const QString& action, const std::function<void(Rig&)>& apply)
{
    if (isOnExample() && !m_current->isModified()) {
        m_current->change(action, apply);
        m_current->markSaved({});
    }
}

void Workspace::noteChoice(const Workload& workload)
{
    m_chosenWorkload = workload;
    changeUntouchedExample(u"Change the workload"_s, [&](Rig& rig) { rig.workload = workload; });
    emit workloadChosen();
}

void Workspace::noteChoice(const Site& site)
{
    m_chosenSite = site;
    rememberSite(site);
    changeUntouchedExample(u"Change the site"_s, [&](Rig& rig) { rig.site = site; });
    emit siteChosen();
}

void Workspace::setViewpoint(const Viewpoint& viewpoint)
{
    if (std::exchange(m_viewpoint, viewpoint) != viewpoint)
        emit viewpointChanged();
}

WhileShown* Workspace::follow(QWidget* widget, std::function<void()> refresh) const
{
    auto* follower = new WhileShown(widget, std::move(refresh));
    connect(this, &Workspace::changed, follower, &WhileShown::request);
    return follower;
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/document/rigdocument.h"

#include "ui/common/widgets.h"

namespace rigwright::ui {

QString titleFor(const Rig& rig)
{
    const QString title = rig.name.isEmpty() ? titleOf(rig) : rig.name;
    return title.isEmpty() ? u"New rig"_s : title;
}

class RigDocument::Swap final : public QUndoCommand {
public:
    Swap(RigDocument& document, Rig next, const QString& action)
        : QUndoCommand(menuText(action.simplified())), m_document(document), m_other(std::move(next))
    {
    }
    void redo() override { std::swap(m_document.m_rig, m_other); }
    void undo() override { redo(); }

private:
    RigDocument& m_document;
    Rig m_other;
};

RigDocument::RigDocument(Rig rig, Library& library, QObject* parent)
    : QObject(parent), m_rig(std::move(rig)), m_library(library)
{
    constexpr int mostUndoSteps = 500;
    m_undoStack.setUndoLimit(mostUndoSteps);
    connect(&m_undoStack, &QUndoStack::indexChanged, this, &RigDocument::refresh);
    connect(&library, &Library::changed, this, &RigDocument::refresh);
}

const Review& RigDocument::review() const
{
    if (!m_review)
        m_review = rigwright::review(m_rig, catalog(), m_library.prices());
    return *m_review;
}

void RigDocument::edit(Rig next, const QString& action)
{
    // A name that only counts the cards, as the advisor gives one, must not outlast them.
    if (!next.name.isEmpty() && next.name == titleOf(m_rig) && next.name != titleOf(next))
        next.name.clear();
    if (next != m_rig)
        m_undoStack.push(new Swap(*this, std::move(next), action));
}

void RigDocument::change(const QString& action, const std::function<void(Rig&)>& apply)
{
    Rig next = m_rig;
    apply(next);
    edit(std::move(next), action);
}

void RigDocument::markSaved(const QString& path)
{
    m_path = path;
    m_undoStack.setClean();
    emit changed();
}

void RigDocument::markUnsaved()
{
    m_undoStack.resetClean();
    emit changed();
}

QString RigDocument::title() const
{
    return titleFor(m_rig);
}

void RigDocument::refresh()
{
    m_review.reset();
    emit changed();
}

} // namespace rigwright::ui

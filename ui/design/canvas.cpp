// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/canvas.h"

#include "ui/common/glossary.h"
#include "ui/design/itemmenu.h"
#include "ui/design/steering.h"
#include "ui/parts/partmime.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QToolTip>

#include <algorithm>

namespace rigwright::ui {
namespace {

bool isLoose(const Item* item)
{
    return item && (takesConnector(item->kind()) || item->kind() == Kind::Supply);
}

} // namespace

Canvas::Canvas(Workspace& workspace, QWidget* parent) : QWidget(parent), m_workspace(workspace)
{
    setObjectName(u"canvas"_s);
    setAccessibleName(u"Rig drawing"_s);
    setAcceptDrops(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(360, 260);
    // At once, and also while hidden, as the drawing points into the rig.
    connect(&workspace, &Workspace::changed, this, [this] {
        redraw();
        m_preview.reset();
    });
    connect(&workspace, &Workspace::viewpointChanged, this, [this] {
        redraw();
        emit hinted(hint());
    });
    workspace.follow(this, [this] { refresh(); });
}

void Canvas::redraw()
{
    m_drag.reset();
    m_drawing.reset();
    update();
}

void Canvas::refresh()
{
    const RigDocument& document = m_workspace.current();
    m_highlighted.clear();
    const bool isSameRig = std::exchange(m_shown, &document) == &document;
    select(isSameRig && m_selected && rig().find(*m_selected) ? m_selected : std::nullopt);
}

const Drawing& Canvas::drawing() const
{
    if (!m_drawing) {
        m_drawing = drawingOf(m_preview ? m_preview->rig : rig(),
                              m_preview ? m_preview->report : m_workspace.current().review().report,
                              m_workspace.viewpoint(), drawingArea());
    }
    return *m_drawing;
}

void Canvas::highlight(const std::vector<ItemId>& items)
{
    m_highlighted = items;
    update();
}

void Canvas::preview(const Fix* fix)
{
    if (!fix && !m_preview)
        return;
    redraw();
    m_preview = fix ? std::optional(Preview{fix->title, fix->rig, assess(fix->rig).report}) : std::nullopt;
}

void Canvas::select(std::optional<ItemId> id)
{
    m_selected = id;
    setAccessibleDescription(id ? describeItem(rig(), m_workspace.current().review().report, *id)
                                : u"Up and Down select a part."_s);
    emit hinted(hint());
    update();
}

QString Canvas::hint() const
{
    const Item* selected = m_selected ? rig().find(*m_selected) : nullptr;
    if (hasFocus() && selected)
        return selected->kind() == Kind::Card ? u"Shift+↑↓ move · R riser · Enter more"_s
                                              : u"↑↓ select · Del remove · Enter more"_s;
    const Viewpoint& viewpoint = m_workspace.viewpoint();
    if (viewpoint != straightened(viewpoint))
        return u"Double-click the background to reset the view"_s;
    return viewpoint.look == Look::Angle ? u"Drag to turn · wheel to zoom"_s : u"Drag parts here"_s;
}

QRectF Canvas::drawingArea() const
{
    return QRectF(rect()).adjusted(2, 2, -2, -2);
}

void Canvas::paintEvent(QPaintEvent*)
{
    const Theme& theme = themeOf(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.background);
    Pad pad(painter, theme, drawingArea());
    const auto outline = [&](ItemId id) {
        pad.shape(drawing().outlineOf(id), QPen(theme.accent, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };

    if (m_preview) {
        drawing().paint(pad, {});
        for (const Item& item : m_preview->rig.items) {
            if (const Item* old = rig().find(item.id); !old || *old != item)
                outline(item.id);
        }
        pad.tag({pad.area.center().x(), pad.area.top() + pad.lineHeight()}, u"Preview: "_s + m_preview->title,
                theme.accent);
        drawing().paintMarks(pad, {});
    } else if (m_drag) {
        painter.drawPixmap(0, 0, m_backdrop);
        m_drag->paint(pad);
    } else {
        drawing().paint(pad, {m_selected});
        std::ranges::for_each(m_highlighted, outline);
        if (m_selected && hasFocus())
            outline(*m_selected);
        drawing().paintMarks(pad, {m_selected});
    }
}

bool Canvas::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Resize:
        redraw();
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        if (isVisible())
            emit hinted(hint());
        break;
    case QEvent::MouseButtonPress:
    case QEvent::KeyPress:
    case QEvent::DragEnter:
    case QEvent::ContextMenu: // These act on the rig itself.
        preview(nullptr);
        break;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto id = m_preview ? std::nullopt : drawing().itemAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           id ? explained(describeItem(rig(), m_workspace.current().review().report, *id)) : QString(),
                           this);
        return true;
    }
    default:
        break;
    }
    return QWidget::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    m_highlighted.clear();
    select(drawing().itemAt(event->position()));
    m_pressedAt = event->button() == Qt::RightButton ? std::nullopt : std::optional(event->position());
    m_isSteering = event->button() == Qt::MiddleButton || !m_selected || !isLoose(rig().find(*m_selected));
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt)
        return;
    const QPointF way = event->position() - *m_pressedAt;
    if (m_isSteering) {
        m_pressedAt = event->position();
        const bool pans = event->buttons().testFlag(Qt::MiddleButton) || event->modifiers().testFlag(Qt::ShiftModifier);
        if (m_workspace.viewpoint().isToScale())
            m_workspace.setViewpoint(dragged(m_workspace.viewpoint(), way, size(), drawing().layout.lies(), pans));
        return;
    }
    if (!m_drag && m_selected && !m_preview && way.manhattanLength() >= QApplication::startDragDistance()) {
        m_drag.emplace(drawing(), drawingArea(), m_workspace.library(), *m_selected, *m_pressedAt);
        freezeBackdrop();
    }
    if (m_drag && m_drag->moveTo(event->position()))
        update();
}

void Canvas::mouseReleaseEvent(QMouseEvent*)
{
    finishDrag();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent*)
{
    if (m_selected)
        showDetails(m_workspace.current(), *m_selected, this);
    else
        m_workspace.setViewpoint(straightened(m_workspace.viewpoint()));
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    if (m_workspace.viewpoint().isToScale() && !m_drag) {
        const double steps = event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep);
        m_workspace.setViewpoint(zoomed(m_workspace.viewpoint(), steps, event->position(), size()));
    }
}

void Canvas::freezeBackdrop()
{
    const Theme& theme = themeOf(palette());
    m_backdrop = QPixmap(size() * devicePixelRatio());
    m_backdrop.setDevicePixelRatio(devicePixelRatio());
    m_backdrop.fill(theme.background);
    QPainter painter(&m_backdrop);
    Pad pad(painter, theme, drawingArea());
    drawing().paint(pad, {.lifted = m_drag->lifted()});
    update();
}

void Canvas::finishDrag()
{
    m_pressedAt.reset();
    const auto drop = m_drag && m_drag->drop() ? std::optional(*m_drag->drop()) : std::nullopt;
    m_drag.reset();
    if (drop)
        m_workspace.current().edit(drop->result, drop->action);
    update();
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_selected)
        popUpItemMenu(m_workspace.current(), {*m_selected}, event->globalPos(), this);
}

void Canvas::selectNext(int step)
{
    std::vector<ItemId> order;
    const auto addShown = [&](Kind kind) {
        for (const Item& item : rig().itemsOf(kind)) {
            if (!drawing().outlineOf(item.id).isEmpty())
                order.push_back(item.id);
        }
    };
    std::ranges::for_each(std::array{Kind::Machine, Kind::Case, Kind::Board, Kind::Cpu, Kind::Cooler, Kind::Storage},
                          addShown);
    const auto firstCard = std::ssize(order);
    std::ranges::copy(drawing().cards(), std::back_inserter(order));
    addShown(Kind::Supply);
    if (order.empty())
        return;
    const auto at = std::ranges::find_if(order, [this](ItemId id) { return id == m_selected; });
    const auto next = at == order.end() ? firstCard : at - order.begin() + step;
    select(order[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(order) - 1)]);
}

bool Canvas::editByKey(const QKeyEvent& event)
{
    const int key = event.key();
    const int step = key == Qt::Key_Down ? 1 : key == Qt::Key_Up ? -1 : 0;
    if (step != 0 && !(event.modifiers() & Qt::ShiftModifier && m_selected))
        selectNext(step);
    else if (m_selected && step != 0)
        moveBy(m_workspace.current(), *m_selected, step);
    else if (m_selected && (key == Qt::Key_Delete || key == Qt::Key_Backspace))
        removeItems(m_workspace.current(), {*m_selected});
    else if (m_selected && key == Qt::Key_R)
        toggleRiser(m_workspace.current(), *m_selected);
    else if (m_selected && (key == Qt::Key_Return || key == Qt::Key_Enter))
        popUpItemMenu(m_workspace.current(), {*m_selected},
                      mapToGlobal(drawing().outlineOf(*m_selected).boundingRect().center().toPoint()), this);
    else
        return false;
    return true;
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_drag) {
        m_drag.reset();
        finishDrag();
    } else if (const auto next = steered(m_workspace.viewpoint(), event->key(), size(), drawing().layout.lies())) {
        m_workspace.setViewpoint(*next);
    } else if (!editByKey(*event)) {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::dragEnterEvent(QDragEnterEvent* event)
{
    if (const PartRef part = partIn(*event->mimeData(), m_workspace.library().catalog())) {
        m_drag.emplace(drawing(), drawingArea(), m_workspace.library(), part);
        freezeBackdrop();
        event->acceptProposedAction();
    }
}

void Canvas::dragMoveEvent(QDragMoveEvent* event)
{
    if (m_drag && m_drag->moveTo(event->position()))
        update();
    event->setAccepted(m_drag.has_value());
}

void Canvas::dragLeaveEvent(QDragLeaveEvent*)
{
    m_drag.reset();
    update();
}

void Canvas::dropEvent(QDropEvent* event)
{
    if (!m_drag)
        return;
    m_drag->moveTo(event->position());
    finishDrag();
    event->acceptProposedAction();
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/design/dragsession.h"
#include "ui/document/workspace.h"

#include <QWidget>

namespace rigwright::ui {

/// The current rig in the workspace's look, edited with the mouse or the keyboard.
class Canvas : public QWidget {
    Q_OBJECT
public:
    explicit Canvas(Workspace& workspace, QWidget* parent = nullptr);

    /// Outlines these items until the next edit or click.
    void highlight(const std::vector<ItemId>& items);
    const std::vector<ItemId>& highlighted() const { return m_highlighted; }
    std::optional<ItemId> selected() const { return m_selected; }
    /// Shows what a fix would make of the rig, until it is called with null or the rig changes.
    void preview(const Fix* fix);

    /// Of the rig, or of the fix that is previewed. It lasts until either changes, or the look or the size.
    const Drawing& drawing() const;
    /// Null unless a part is being dragged.
    const DragSession* drag() const { return m_drag ? &*m_drag : nullptr; }

signals:
    /// A line on what the user can do now.
    void hinted(const QString& hint);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Preview {
        QString title;
        Rig rig;
        Report report;
    };

    const Rig& rig() const { return m_workspace.current().rig(); }
    QRectF drawingArea() const;
    QString hint() const;
    void redraw();
    void refresh();
    void select(std::optional<ItemId> id);
    void selectNext(int step);
    void freezeBackdrop();
    void finishDrag();
    /// Returns whether the key was one of its own.
    bool editByKey(const QKeyEvent& event);

    Workspace& m_workspace;
    const RigDocument* m_shown = nullptr;
    std::optional<Preview> m_preview;
    mutable std::unique_ptr<Drawing> m_drawing;
    std::optional<DragSession> m_drag;
    QPixmap m_backdrop; ///< The rig under a drag, which does not change while that lasts.
    std::optional<ItemId> m_selected;
    std::vector<ItemId> m_highlighted;
    std::optional<QPointF> m_pressedAt; ///< While the view is steered, where the pointer last was.
    bool m_isSteering = false;
};

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/ui/support/dragging.h"

#include "ui/design/canvas.h"

#include <QTest>

namespace rigwright::test {

QPoint slotAt(Window& app, int position)
{
    const Board& board = app.rig().board();
    const auto slot = std::ranges::find(board.connectors, position, &Connector::position);
    const Box card{{0, topOfPosition(position), cardFoot}, {267, topOfPosition(position + 2), 111}};
    return app.find<ui::Canvas>()
        ->drawing()
        .targetOf(card, int(slot - board.connectors.begin()))
        ->spine.center()
        .toPoint();
}

QPoint pointOn(Window& app, ItemId id)
{
    const ui::Drawing& drawing = app.find<ui::Canvas>()->drawing();
    const QRect around = drawing.outlineOf(id).boundingRect().toRect();
    const auto distance = [&](QPoint point) {
        return drawing.itemAt(point) == id ? (point - around.center()).manhattanLength() : INT_MAX;
    };
    QPoint best = around.center();
    for (int y = around.top(); y < around.bottom(); y += 4) {
        for (int x = around.left(); x < around.right(); x += 4)
            best = std::ranges::min(best, QPoint(x, y), {}, distance);
    }
    return best;
}

void pickUp(Window& app, QPoint from)
{
    auto* canvas = app.find<ui::Canvas>();
    QTest::mousePress(canvas, Qt::LeftButton, {}, from);
    QTest::mouseMove(canvas, from + QPoint(20, 0));
}

void dropAt(Window& app, QPoint to)
{
    auto* canvas = app.find<ui::Canvas>();
    QTest::mouseMove(canvas, to);
    canvas->repaint();
    QTest::mouseRelease(canvas, Qt::LeftButton, {}, to);
}

void dragWithin(Window& app, QPoint from, QPoint to)
{
    pickUp(app, from);
    dropAt(app, to);
}

} // namespace rigwright::test

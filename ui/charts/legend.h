// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/common/theme.h"

#include <QPen>

class QPainter;

namespace rigwright::ui {

/// The charts' colours, which readers with any common colour blindness can tell apart. They repeat after seven.
QColor chartColour(int index, const Theme& theme);

/// Names of colours, flowing like words above a chart.
struct Legend {
    struct Entry {
        QString name;
        QColor colour;
        QPen line = Qt::NoPen;
        QBrush bar;             ///< With neither a line nor a bar, a dot.
        bool isDiamond = false; ///< In place of the dot.
    };
    std::vector<Entry> entries;

    int heightFor(int width) const;
    void paint(QPainter& painter, int width, const Theme& theme) const;
};

} // namespace rigwright::ui

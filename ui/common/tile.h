// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

namespace rigwright::ui {

class ElidedLabel;

/// A large figure, under its name and over a detail.
class Tile : public QWidget {
public:
    /// `size` is that of the figure, as a multiple of the usual font's.
    explicit Tile(double size);

    void setTexts(const QString& name, const QString& figure, const QString& detail);

private:
    ElidedLabel* m_name;
    ElidedLabel* m_figure;
    ElidedLabel* m_detail;
};

} // namespace rigwright::ui

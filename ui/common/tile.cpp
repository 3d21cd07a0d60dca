// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/common/tile.h"

#include "ui/common/elidedlabel.h"
#include "ui/common/theme.h"

#include <QVBoxLayout>

namespace rigwright::ui {

Tile::Tile(double size)
    : m_name(new ElidedLabel(scaledFont(0.88, QFont::DemiBold), QPalette::PlaceholderText)),
      m_figure(new ElidedLabel(scaledFont(size, QFont::DemiBold), QPalette::WindowText)),
      m_detail(new ElidedLabel(scaledFont(0.88), QPalette::PlaceholderText))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    for (ElidedLabel* label : {m_name, m_figure, m_detail})
        column->addWidget(label);
}

void Tile::setTexts(const QString& name, const QString& figure, const QString& detail)
{
    m_name->setText(name);
    m_figure->setText(figure);
    m_detail->setText(detail);
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/charts/figuresheet.h"

#include "ui/charts/barchart.h"
#include "ui/charts/linechart.h"

#include <qcustomplot.h>

namespace rigwright::ui {
namespace {

constexpr int gutter = 18;
constexpr int mostAcross = 3;

/// Its 170 by 250 mm lie within the margins of both A4 and Letter.
constexpr QSize pageUnits(760, 1118);
constexpr double pageInches = 170 / 25.4;
constexpr double slideInches = 40.0 / 3;

int marginOf(FigureSize size)
{
    return size == FigureSize::Slide ? 26 : 8;
}

int blockWidthOn(int sheetWidth, FigureSize size, std::size_t blocks)
{
    return (sheetWidth - 2 * marginOf(size) + gutter) / int(blocks) - gutter;
}

template <class Kind, class Data> std::unique_ptr<Chart> chartOf(const Data& figure)
{
    auto chart = std::make_unique<Kind>();
    chart->setFigure(figure);
    return chart;
}

} // namespace

int FigureSheet::Paragraph::heightFor(int width) const
{
    // Paper sets text a little wider than the screen measures it.
    const QRect room(0, 0, width * 97 / 100, 0);
    return text.isEmpty() ? 0 : QFontMetrics(font).boundingRect(room, Qt::TextWordWrap, text).height() + 3;
}

FigureSheet::FigureSheet(std::span<const Exhibit> exhibits, FigureSize size)
    : m_footer{footerOf(exhibits), scaledFont(0.76), lightTheme().faint},
      m_kind(size),
      m_columns(size == FigureSize::Page ? 1
                : exhibits.size() == 4   ? 2
                                         : std::min(int(exhibits.size()), mostAcross))
{
    std::ranges::transform(exhibits, std::back_inserter(m_blocks), blockOf);
    if (size == FigureSize::Page) {
        m_size = {pageUnits.width(), leastHeightFor(pageUnits.width())};
        return;
    }
    // A slide keeps its shape, so the more there is on it, the smaller that gets.
    m_size = QSize(16, 9) * (36 + 18 * m_columns);
    while (leastHeightFor(m_size.width()) > m_size.height())
        m_size += QSize(16, 9) * 2;
}

FigureSheet::Block FigureSheet::blockOf(const Exhibit& exhibit)
{
    const Theme& theme = lightTheme();
    Block block{{{exhibit.caption.title, scaledFont(1.15, QFont::DemiBold), theme.text},
                 {exhibit.caption.subtitle, scaledFont(0.88), theme.faint},
                 {exhibit.caption.finding, scaledFont(0.96), theme.text}}};
    if (const auto* bars = std::get_if<BarFigure>(&exhibit.figure))
        block.chart = chartOf<BarChart>(*bars);
    else if (const auto* lines = std::get_if<LineFigure>(&exhibit.figure))
        block.chart = chartOf<LineChart>(*lines);
    block.picture = block.chart ? block.chart->toPicture() : pictureOf(exhibit.table());
    return block;
}

double FigureSheet::unitsPerInch() const
{
    return m_size.width() / (m_kind == FigureSize::Page ? pageInches : slideInches);
}

bool FigureSheet::fits() const
{
    if (m_kind == FigureSize::Page)
        return m_size.height() <= pageUnits.height();
    return rowCount() == 1 && std::ranges::all_of(m_blocks, [](const Block& block) { return bool(block.chart); });
}

std::span<const FigureSheet::Block> FigureSheet::row(int index) const
{
    const auto rest = std::span(m_blocks).subspan(std::size_t(index) * m_columns);
    return rest.first(std::min(rest.size(), std::size_t(m_columns)));
}

std::pair<int, int> FigureSheet::heightsOf(std::span<const Block> blocks, int sheetWidth) const
{
    const int width = blockWidthOn(sheetWidth, m_kind, blocks.size());
    std::pair tallest(0, 0);
    for (const Block& block : blocks) {
        int heading = 2;
        for (const Paragraph& paragraph : block.heading)
            heading += paragraph.heightFor(width);
        tallest = {std::max(tallest.first, heading), std::max(tallest.second, block.picture.leastHeightFor(width))};
    }
    return tallest;
}

int FigureSheet::leastHeightFor(int sheetWidth) const
{
    int height = 2 * marginOf(m_kind) + m_footer.heightFor(blockWidthOn(sheetWidth, m_kind, 1));
    for (int index = 0; index < rowCount(); ++index) {
        const auto [heading, picture] = heightsOf(row(index), sheetWidth);
        height += heading + picture + gutter / 2;
    }
    return height;
}

void FigureSheet::write(QPainter& painter, const Paragraph& paragraph, int width)
{
    painter.setFont(paragraph.font);
    painter.setPen(paragraph.colour);
    painter.drawText(QRect(0, 0, width, paragraph.heightFor(width)), Qt::TextWordWrap | Qt::TextDontClip,
                     paragraph.text);
    painter.translate(0, paragraph.heightFor(width));
}

void FigureSheet::paint(QCPPainter& painter) const
{
    const int spare = (m_size.height() - leastHeightFor(m_size.width())) / rowCount();
    painter.save();
    painter.fillRect(QRect({}, m_size), lightTheme().panel);
    painter.translate(marginOf(m_kind), marginOf(m_kind));
    for (int index = 0; index < rowCount(); ++index) {
        const auto [heading, picture] = heightsOf(row(index), m_size.width());
        const int width = blockWidthOn(m_size.width(), m_kind, row(index).size());
        for (int left = 0; const Block& block : row(index)) {
            painter.save();
            painter.translate(left, 0);
            for (const Paragraph& paragraph : block.heading)
                write(painter, paragraph, width);
            painter.restore();
            painter.save();
            painter.translate(left, heading);
            block.picture.paint(painter, {width, picture + spare});
            painter.restore();
            left += width + gutter;
        }
        painter.translate(QPoint(0, heading + picture + spare + gutter / 2));
    }
    write(painter, m_footer, blockWidthOn(m_size.width(), m_kind, 1));
    painter.restore();
}

} // namespace rigwright::ui

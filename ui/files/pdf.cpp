// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/files/pdf.h"

#include "ui/common/theme.h"

#include <QPainter>
#include <QPdfWriter>
#include <QTextLayout>

#include <memory>
#include <numeric>
#include <span>

namespace rigwright::ui {
namespace {

/// Lengths are in points. Text is laid out this many times finer, since fonts come in whole pixels.
constexpr int fineness = 8;
constexpr double pageMargin = 48 * fineness;
constexpr double cellPadding = 3.5 * fineness;
constexpr double sectionGap = 16 * fineness;

QFont printFont(double points, QFont::Weight weight = QFont::Normal)
{
    QFont font = scaledFont(1, weight);
    font.setPixelSize(int(points * fineness));
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// A paragraph that is broken into lines.
class SetText {
public:
    SetText(const Paper::Paragraph& paragraph, const QFont& font, double width, Qt::Alignment alignment, int mostLines)
        : m_layout(std::make_shared<QTextLayout>(paragraph.text, font))
    {
        QTextOption option(alignment);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        m_layout->setTextOption(option);
        QTextCharFormat format;
        const Theme& theme = lightTheme();
        format.setForeground(!paragraph.link.isEmpty()                           ? theme.accent
                             : paragraph.style == Paper::Paragraph::Style::Faint ? theme.faint
                                                                                 : theme.text);
        if (!paragraph.link.isEmpty()) {
            format.setAnchor(true);
            format.setAnchorHref(paragraph.link);
        }
        m_layout->setFormats({{0, int(paragraph.text.size()), format}});
        breakLines(width);
        if (m_layout->lineCount() > mostLines) {
            const QTextLine last = m_layout->lineAt(mostLines - 1);
            m_layout->setText(paragraph.text.first(last.textStart() + last.textLength() * 3 / 4) + u'…');
            breakLines(width);
        }
    }

    double height() const { return m_height; }
    void paint(QPainter& painter, QPointF at) const { m_layout->draw(&painter, at); }

private:
    void breakLines(double width)
    {
        m_height = 0;
        m_layout->beginLayout();
        for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
            line.setLineWidth(width);
            line.setPosition({0, m_height});
            m_height += line.height() * 1.08;
        }
        m_layout->endLayout();
    }

    std::shared_ptr<QTextLayout> m_layout;
    double m_height = 0;
};

/// Texts that stay together on one page.
struct Band {
    std::vector<std::pair<QPointF, SetText>> texts;
    double height = 0;
    bool isRuled = false;

    void paint(QPainter& painter, double top, double width) const
    {
        for (const auto& [at, text] : texts)
            text.paint(painter, at + QPointF(0, top));
        if (isRuled) {
            painter.setPen(QPen(lightTheme().border, 0.6 * fineness));
            painter.drawLine(QLineF(0, top + height, width, top + height));
        }
    }
};

Band bandOf(const Paper::Paragraph& paragraph, const QFont& font, double width, double roomAbove, double roomBelow)
{
    constexpr int mostLines = 2;
    const SetText text(paragraph, font, width, Qt::AlignLeft, mostLines);
    return {{{{0, roomAbove}, text}}, roomAbove + text.height() + roomBelow};
}

Band bandOf(const Paper::Row& row, const std::vector<Paper::Column>& columns, double width, double points)
{
    using enum Paper::Paragraph::Style;
    constexpr int mostLinesOfRow = 48; // Or it would be taller than a page.
    const double shares = std::accumulate(columns.begin(), columns.end(), 0.0,
                                          [](double sum, const Paper::Column& column) { return sum + column.share; });
    Band band{.isRuled = true};
    double left = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
        const double columnWidth = width * columns[i].share / shares;
        // Words keep their distance from the numbers before them.
        const double inset = i > 0 && columns[i - 1].isNumber && !columns[i].isNumber ? 3 * cellPadding : 0;
        double y = cellPadding;
        for (const Paper::Paragraph& paragraph : row[i]) {
            const SetText text(paragraph,
                               printFont(paragraph.style == Faint ? points - 1 : points,
                                         paragraph.style == Bold ? QFont::DemiBold : QFont::Normal),
                               columnWidth - inset - (columns[i].isNumber ? 0 : 2 * cellPadding),
                               columns[i].isNumber ? Qt::AlignRight : Qt::AlignLeft,
                               mostLinesOfRow / int(row[i].size()));
            band.texts.emplace_back(QPointF(left + inset, y), text);
            y += text.height();
        }
        band.height = std::max(band.height, y + cellPadding);
        left += columnWidth;
    }
    return band;
}

using Page = std::vector<Band>;

double heightOf(std::span<const Band> bands)
{
    return std::accumulate(bands.begin(), bands.end(), 0.0,
                           [](double sum, const Band& band) { return sum + band.height; });
}

/// A page never ends on a heading or on a table's first row, and never starts with its last row or its sums.
void addTable(std::vector<Page>& pages, const Paper::Table& table, QSizeF room)
{
    constexpr double points = 8.5;
    Paper::Row titles;
    for (const Paper::Column& column : table.columns)
        titles.push_back({{column.title, Paper::Paragraph::Style::Bold}});
    const auto headOf = [&](const QString& heading) {
        Page head{bandOf({heading}, printFont(12, QFont::DemiBold), room.width(), pages.back().empty() ? 0 : sectionGap,
                         cellPadding)};
        if (!table.columns.back().title.isEmpty())
            head.push_back(bandOf(titles, table.columns, room.width(), points));
        return head;
    };
    std::vector<Band> rows;
    for (const Paper::Row& row : table.rows)
        rows.push_back(bandOf(row, table.columns, room.width(), points));

    // A table that can have one page is not split to fill up less than half of another.
    const double whole = heightOf(headOf(table.heading)) + heightOf(rows);
    if (const double used = heightOf(pages.back());
        used + whole > room.height() && whole <= room.height() && used > room.height() / 2)
        pages.emplace_back();
    const std::size_t lastBreak = rows.size() - std::min(rows.size(), std::max<std::size_t>(2, table.sums + 1));
    for (std::size_t first = 0; first < rows.size();) {
        const Page head = headOf(first == 0 ? table.heading : table.heading + u" (continued)"_s);
        std::size_t end = first;
        for (double left = room.height() - heightOf(pages.back()) - heightOf(head);
             end < rows.size() && rows[end].height <= left; ++end)
            left -= rows[end].height;
        const std::size_t fitting = end;
        end = end == rows.size() ? end : std::min(end, lastBreak);
        if (end < std::min(first + 2, rows.size()))
            end = pages.back().empty() ? std::max(fitting, first + 1) : first;
        if (end > first) {
            pages.back().insert(pages.back().end(), head.begin(), head.end());
            pages.back().insert(pages.back().end(), rows.begin() + qsizetype(first), rows.begin() + qsizetype(end));
        }
        if (end < rows.size())
            pages.emplace_back();
        first = end;
    }
}

double paintBands(QPainter& painter, std::span<const Band> bands, double top, double width)
{
    for (const Band& band : bands) {
        band.paint(painter, top, width);
        top += band.height;
    }
    return top;
}

void paintFirstPage(QPainter& painter, const Paper& paper, const std::function<QImage(QSize)>& pictureOfSize,
                    QSizeF room)
{
    constexpr double signingRoom = 62 * fineness;
    constexpr double pixelsPerPoint = 1.6;
    const std::array head{bandOf({paper.title}, printFont(20, QFont::DemiBold), room.width(), 0, 0),
                          bandOf({paper.dateline, Paper::Paragraph::Style::Faint}, printFont(10), room.width(),
                                 cellPadding, sectionGap / 2)};
    Page summary;
    for (const Paper::Row& row : paper.summary.rows)
        summary.push_back(bandOf(row, paper.summary.columns, room.width(), 9.5));

    double top = paintBands(painter, head, 0, room.width());
    const QRectF frame(
        0, top, room.width(),
        std::min(room.height() - top - heightOf(summary) - signingRoom - sectionGap / 2, 0.8 * room.width()));
    if (frame.height() > room.width() / 4) {
        painter.drawImage(frame, pictureOfSize((frame.size() * pixelsPerPoint / fineness).toSize()));
        top = frame.bottom() + sectionGap / 2;
    }
    paintBands(painter, summary, top, room.width());

    const double pitch = (room.width() + sectionGap) / double(paper.signatures.size());
    for (double left = 0; const QString& signature : paper.signatures) {
        const double line = room.height() - 14 * fineness;
        painter.setPen(QPen(lightTheme().text, 0.6 * fineness));
        painter.drawLine(QLineF(left, line, left + pitch - sectionGap, line));
        SetText({signature, Paper::Paragraph::Style::Faint}, printFont(8.5), pitch, Qt::AlignLeft, 1)
            .paint(painter, {left, line + cellPadding});
        left += pitch;
    }
}

QPageSize paperSizeIn(const QLocale& locale)
{
    constexpr std::array letterCountries{
        QLocale::UnitedStates, QLocale::Canada,   QLocale::Mexico,    QLocale::PuertoRico, QLocale::Philippines,
        QLocale::Chile,        QLocale::Colombia, QLocale::CostaRica, QLocale::Guatemala,  QLocale::Venezuela};
    return QPageSize(std::ranges::count(letterCountries, locale.territory()) > 0 ? QPageSize::Letter : QPageSize::A4);
}

} // namespace

void writePdf(QIODevice& device, const Paper& paper, const std::function<QImage(QSize)>& pictureOfSize,
              const QLocale& locale)
{
    QPdfWriter pdf(&device);
    pdf.setTitle(paper.title);
    pdf.setCreator(u"Rigwright"_s);
    pdf.setResolution(72 * fineness);
    pdf.setPageSize(paperSizeIn(locale));
    pdf.setPageMargins({});
    const QSizeF room(pdf.width() - 2 * pageMargin, pdf.height() - 2.2 * pageMargin);
    std::vector<Page> pages(2); // The first is painted apart.
    for (const Paper::Table& table : paper.tables)
        addTable(pages, table, room);

    QPainter painter(&pdf);
    painter.translate(pageMargin, pageMargin);
    paintFirstPage(painter, paper, pictureOfSize, room);
    for (std::size_t i = 0; i < pages.size(); ++i) {
        if (i > 0)
            pdf.newPage();
        paintBands(painter, pages[i], 0, room.width());
        const auto footer = [&](const QString& text, double width, Qt::Alignment alignment) {
            SetText({text, Paper::Paragraph::Style::Faint}, printFont(7.5), width, alignment, 1)
                .paint(painter, {0, room.height() + sectionGap});
        };
        footer(paper.title + u" · "_s + paper.dateline, 0.85 * room.width(), Qt::AlignLeft);
        footer(u"Page %1 of %2"_s.arg(i + 1).arg(pages.size()), room.width(), Qt::AlignRight);
    }
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/charts/barchart.h"

#include "ui/charts/axes.h"

#include <QScrollBar>
#include <qcustomplot.h>

namespace rigwright::ui {
namespace {

constexpr int gap = 7;
constexpr int scrollBarWidth = 12;
constexpr int roomForLastTick = 14;
constexpr double barShare = 0.7; ///< Of a row's height.

/// The groups differ in tone as well as in hue, so that they can be told apart in grey.
struct Tone {
    int colour;
    double strength;
};
constexpr std::array<Tone, 3> tones{{{0, 0.5}, {2, 0.14}, {1, 0.95}}};

QFont rowFont(QFont::Weight weight = QFont::Normal)
{
    return scaledFont(0.94, weight);
}

int leastRowHeight()
{
    return QFontMetrics(rowFont()).height() + 4;
}

/// The longest whisker, unless one would squeeze the bars.
double extentOf(const std::vector<const Bar*>& bars)
{
    double longestBar = 0;
    double longestWhisker = 0;
    for (const Bar* bar : bars) {
        longestBar = std::max(longestBar, bar->value.value_or(0));
        longestWhisker = std::max(longestWhisker, bar->range.value_or(Range{}).high);
    }
    return longestBar > 0 ? std::clamp(longestWhisker, longestBar * 1.02, longestBar * 2) : 1;
}

void writeIn(QPainter& painter, const QString& text, const QRectF& row, double left, double right,
             Qt::Alignment alignment = Qt::AlignLeft, Qt::TextElideMode elision = Qt::ElideRight)
{
    painter.drawText(QRectF(left, row.top(), right - left, row.height()),
                     int(alignment | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, elision, int(right - left) + 1));
}

/// As many of its parts as there is room for, and at least the first.
QString noteWithin(const QFontMetrics& metrics, const QString& note, double width)
{
    QStringList parts = note.split(u", "_s);
    QString text = note;
    while (parts.size() > 1 && metrics.horizontalAdvance(text) > width) {
        parts.removeLast();
        text = parts.join(u", ") + u" …"_s;
    }
    return text;
}

} // namespace

BarChart::BarChart(QWidget* parent) : Chart(parent), m_scrollBar(new QScrollBar(this))
{
    m_scrollBar->setAccessibleName(u"Rows"_s);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &BarChart::redraw);
}

void BarChart::setFigure(BarFigure figure)
{
    m_figure = std::move(figure);
    m_shown.clear();
    rebuild();
}

void BarChart::build()
{
    setUpAxis(*plot().xAxis, m_figure.axis, theme());
    plot().xAxis->setVisible(std::ranges::any_of(m_figure.bars, [](const Bar& bar) { return bool(bar.value); }));
    plot().yAxis->setVisible(false);
    plot().yAxis->setRangeReversed(true);
    plot().axisRect()->setAutoMargins(QCP::msNone);
    m_groups.clear();
    for (int group = 0; group < std::ssize(tones); ++group)
        addGroup(group);
    if (legend().entries.size() == 1)
        legend().entries.clear();
}

void BarChart::addGroup(int group)
{
    const QColor colour = chartColour(tones[group].colour, theme());
    auto* bars = new QCPBars(plot().yAxis, plot().xAxis);
    bars->setPen(colour);
    bars->setBrush(theme().tint(colour, tones[group].strength));
    bars->setWidth(barShare);
    auto* whiskers = new QCPErrorBars(plot().yAxis, plot().xAxis);
    whiskers->setDataPlottable(bars);
    whiskers->setPen(QPen(theme().text));
    whiskers->setWhiskerWidth(4);
    whiskers->setSymbolGap(0);
    m_groups.push_back({bars, whiskers});
    const auto isInGroup = [group](const Bar& bar) { return bar.value && bar.group == group; };
    if (group < m_figure.groups.size() && std::ranges::any_of(m_figure.bars, isInGroup))
        legend().entries.push_back({m_figure.groups[group], colour, Qt::NoPen, bars->brush()});
}

std::vector<const Bar*> BarChart::barsReached() const
{
    std::vector<const Bar*> reached;
    for (const Bar& bar : m_figure.bars) {
        if (std::ssize(reached) < m_scrollBar->value() + m_rowsInSight || bar.staysInSight ||
            (!bar.key.isEmpty() && bar.key == selected()))
            reached.push_back(&bar);
    }
    return reached;
}

void BarChart::measureColumns()
{
    m_labelWidth = m_valueWidth = 0;
    const QFontMetrics metrics(rowFont(QFont::DemiBold));
    for (const Bar* bar : barsReached()) {
        const QFontMetrics own = bar->staysInSight ? metrics : QFontMetrics(rowFont());
        // A row without a bar has the value's room as well.
        if (!bar->key.isEmpty())
            m_labelWidth =
                std::max(m_labelWidth, own.horizontalAdvance(bar->label) * 104 / 100 - (bar->value ? 0 : m_valueWidth));
        if (bar->value)
            m_valueWidth = std::max(m_valueWidth, metrics.horizontalAdvance(bar->text));
    }
    const int lastRank = m_figure.bars.empty() ? 0 : std::ranges::max_element(m_figure.bars, {}, &Bar::rank)->rank;
    m_labelWidth = std::max(m_labelWidth, 14 * metrics.averageCharWidth());
    m_rankWidth = lastRank > 0 ? metrics.horizontalAdvance(QString(QString::number(lastRank).size(), u'0')) + 3 : 0;
}

int BarChart::axisHeight() const
{
    return QFontMetrics(rowFont()).height() * (m_figure.axis.title.isEmpty() ? 1 : 2) + 8;
}

void BarChart::arrange(QSize size, int top)
{
    const int rows = int(m_figure.bars.size());
    const int height = size.height() - top - axisHeight();
    m_rowsInSight = std::max(height / leastRowHeight(), 1);
    const bool scrolls = rows > m_rowsInSight;
    const QSignalBlocker quiet(m_scrollBar);
    m_scrollBar->setRange(0, std::max(rows - m_rowsInSight, 0));
    m_scrollBar->setPageStep(m_rowsInSight);
    m_scrollBar->setGeometry(size.width() - scrollBarWidth, top, scrollBarWidth, height);
    m_scrollBar->setVisible(scrolls);

    measureColumns();
    const int words = m_rankWidth + m_labelWidth + m_valueWidth + 3 * gap;
    const int left = std::min(words, size.width() * (isExporting() ? 68 : 62) / 100);
    plot().axisRect()->setMargins({left, top, roomForLastTick + (scrolls ? scrollBarWidth : 0), axisHeight()});
    chooseRows();
    // A few rows grow a little, rather than huddle at the top.
    plot().yAxis->setRange(-0.5, std::max(double(m_shown.size()), m_rowsInSight * (isExporting() ? 0.4 : 0.55)) - 0.5);
    placeBars();
}

void BarChart::chooseRows()
{
    const int rows = int(m_figure.bars.size());
    const int first = m_scrollBar->value();
    const int end = std::min(first + m_rowsInSight, rows);
    m_shown.resize(end - first);
    std::iota(m_shown.begin(), m_shown.end(), first);
    const auto mayGo = [this](int row) { return !m_figure.bars[row].staysInSight && !isLit(m_figure.bars[row].key); };
    for (int row = 0, kept = 0; row < rows && kept < m_rowsInSight / 2; ++row) {
        if ((row >= first && row < end) || mayGo(row))
            continue;
        auto movable = m_shown | std::views::filter(mayGo);
        if (!movable.empty())
            (row < first ? movable.front() : movable.back()) = row;
        ++kept;
    }
    std::ranges::sort(m_shown);
}

void BarChart::placeBars()
{
    for (const Group& group : m_groups) {
        group.bars->data()->clear();
        group.whiskers->data()->clear();
    }
    for (int place = 0; const int row : m_shown) {
        if (const Bar& bar = m_figure.bars[row]; bar.value) {
            const Range range = bar.range.value_or(Range{qQNaN(), qQNaN()}); // Which draws no whisker.
            m_groups[bar.group].bars->addData(place, *bar.value);
            m_groups[bar.group].whiskers->addData(*bar.value - range.low, range.high - *bar.value);
        }
        ++place;
    }
    plot().xAxis->setRange(0, extentOf(barsReached()) * zoom().high);
}

QRectF BarChart::rectOf(std::size_t place) const
{
    const QCPAxis& axis = *plot().yAxis;
    return {QPointF(0, axis.coordToPixel(double(place) - 0.5)),
            QPointF(plot().axisRect()->right() + roomForLastTick, axis.coordToPixel(double(place) + 0.5))};
}

void BarChart::paintBelow(QPainter& painter)
{
    painter.setBrush(theme().tint(theme().accent, 0.14));
    for (std::size_t place = 0; place < m_shown.size(); ++place) {
        const QString& key = m_figure.bars[m_shown[place]].key;
        painter.setPen(key == selected() ? QPen(theme().accent) : QPen(Qt::NoPen));
        if (isLit(key))
            painter.drawRoundedRect(rectOf(place).adjusted(0.5, 0, -1, 0), 4, 4);
    }
}

void BarChart::paintAbove(QPainter& painter)
{
    if (m_figure.bars.empty())
        paintNotice(painter, m_figure.emptyText);
    for (std::size_t place = 0; place < m_shown.size(); ++place) {
        const QRectF row = rectOf(place);
        const Bar& bar = m_figure.bars[m_shown[place]];
        paintRow(painter, bar, row);
        const bool followsGap = place > 0 && (m_shown[place] > m_shown[place - 1] + 1 ||
                                              bar.rank > m_figure.bars[m_shown[place - 1]].rank + 1);
        painter.setPen(QPen(theme().faint, 0.7, Qt::DotLine));
        if (followsGap)
            painter.drawLine(row.topLeft(), row.topRight());
    }
}

void BarChart::paintRow(QPainter& painter, const Bar& bar, const QRectF& row) const
{
    if (bar.key.isEmpty()) {
        painter.fillRect(row.adjusted(0, 1, 0, -1), theme().background);
        painter.setFont(scaledFont(0.85, QFont::DemiBold));
        painter.setPen(theme().faint);
        writeIn(painter, bar.label, row, gap, row.right());
        return;
    }
    const double start = plot().axisRect()->left();
    const double valueStart = start - gap - (bar.value ? m_valueWidth + gap : 0);
    QFont font = rowFont(isLit(bar.key) || bar.staysInSight ? QFont::DemiBold : QFont::Normal);
    painter.setFont(font);
    painter.setPen(theme().faint);
    if (bar.rank > 0)
        writeIn(painter, QString::number(bar.rank), row, 0, m_rankWidth, Qt::AlignRight);
    painter.setPen(bar.value ? theme().text : theme().faint);
    // Like machines differ at the end of their names.
    const int line = painter.fontMetrics().height();
    const bool hasTwoLines = !bar.note.isEmpty() && row.height() >= 1.8 * line;
    writeIn(painter, bar.label, row.translated(0, hasTwoLines ? -0.4 * line : 0), m_rankWidth + gap, valueStart,
            Qt::AlignLeft, Qt::ElideMiddle);
    if (bar.value) {
        writeIn(painter, bar.text, row, valueStart, start - gap, Qt::AlignRight);
        painter.setFont(scaledFont(0.78));
        painter.setPen(theme().faint);
        if (hasTwoLines)
            writeIn(painter, noteWithin(painter.fontMetrics(), bar.note, valueStart - m_rankWidth - gap),
                    row.translated(0, 0.48 * line), m_rankWidth + gap, valueStart);
        else
            paintNote(painter, bar, row);
    } else {
        font.setItalic(true);
        painter.setFont(font);
        writeIn(painter, bar.text, row, start + 3, row.right());
    }
}

void BarChart::paintNote(QPainter& painter, const Bar& bar, const QRectF& row) const
{
    if (bar.note.isEmpty())
        return;
    const QCPAxis& axis = *plot().xAxis;
    const Range span = bar.range.value_or(Range{*bar.value, *bar.value});
    const Range inside{axis.coordToPixel(0) + 4, std::min(axis.coordToPixel(span.low), row.right()) - 2};
    const Range after{axis.coordToPixel(span.high) + 4, row.right()};
    const bool isInside = inside.high - inside.low > after.high - after.low;
    if (isInside)
        painter.setPen(tones[bar.group].strength > 0.8 ? theme().panel : theme().text);
    const auto [left, right] = isInside ? inside : after;
    const QString note = noteWithin(painter.fontMetrics(), bar.note, right - left);
    if (painter.fontMetrics().horizontalAdvance(note) <= right - left) // Half a word says nothing; the tooltip has all.
        writeIn(painter, note, row, left, right);
}

int BarChart::rowOf(const QString& key) const
{
    const auto found = std::ranges::find(m_figure.bars, key, &Bar::key);
    return key.isEmpty() || found == m_figure.bars.end() ? -1 : int(found - m_figure.bars.begin());
}

QStringList BarChart::keys() const
{
    QStringList all;
    std::ranges::transform(m_figure.bars, std::back_inserter(all), &Bar::key);
    all.removeAll(QString());
    return all;
}

std::optional<QPoint> BarChart::positionOf(const QString& key) const
{
    const auto place = std::ranges::find(m_shown, rowOf(key));
    return place == m_shown.end() ? std::nullopt : std::optional(rectOf(place - m_shown.begin()).center().toPoint());
}

QString BarChart::keyAt(QPoint position) const
{
    for (std::size_t place = 0; place < m_shown.size(); ++place) {
        if (rectOf(place).contains(position))
            return m_figure.bars[m_shown[place]].key;
    }
    return {};
}

QString BarChart::describe(const QString& key) const
{
    const int row = rowOf(key);
    if (row < 0)
        return {};
    const Bar& bar = m_figure.bars[row];
    return u"%1\n%2\n%3"_s.arg(bar.label, bar.text, bar.note).trimmed();
}

void BarChart::reveal(const QString& key)
{
    if (const int row = rowOf(key); row >= 0)
        m_scrollBar->setValue(std::clamp(m_scrollBar->value(), row - m_rowsInSight + 1, row));
}

int BarChart::pictureHeight(int width) const
{
    return std::max(int(m_figure.bars.size()), 2) * leastRowHeight() + axisHeight() + legendHeight(width);
}

void BarChart::wheelEvent(QWheelEvent* event)
{
    Chart::wheelEvent(event);
    if (event->isAccepted() || !m_scrollBar->isVisible())
        return;
    QCoreApplication::sendEvent(m_scrollBar, event);
    hover(keyAt(event->position().toPoint()), event->position().toPoint());
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/common/plainstyle.h"

#include "ui/common/theme.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFocusEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyleOption>
#include <QTimer>

namespace rigwright::ui {
namespace {

const Theme& present()
{
    return themeOf(QApplication::palette());
}

void paintRounded(QPainter& painter, const QRectF& rect, const QPen& pen, const QBrush& fill, double radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

/// Fusion outlines fields with a darkened window colour, which is lost in a dark one.
void outlineInTheDark(const QStyleOption& option, QPainter& painter)
{
    const Theme& theme = present();
    if (theme.isDark()) {
        paintRounded(painter, option.rect,
                     option.state & QStyle::State_HasFocus ? theme.accent : theme.tint(theme.faint, 0.5), {}, 2);
    }
}

void paintCross(const QStyleOption& option, QPainter& painter)
{
    const bool isHot = option.state & QStyle::State_Raised;
    QRectF cross(0, 0, 7, 7);
    cross.moveCenter(QRectF(option.rect).center());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isHot ? present().error : present().faint, isHot ? 2 : 1.3));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.bottomLeft(), cross.topRight());
    painter.restore();
}

void paintTab(const QStyleOption& option, QPainter& painter)
{
    const Theme& theme = present();
    const bool isCurrent = option.state & QStyle::State_Selected;
    const bool isLit = isCurrent || option.state & QStyle::State_MouseOver;
    paintRounded(painter, option.rect.adjusted(1, 1, -3, -1),
                 QPen(isLit ? theme.accent : theme.border, isCurrent ? 2 : 1),
                 theme.tint(theme.accent, isCurrent ? 0.14 : 0), 6);
}

} // namespace

PlainStyle::PlainStyle() : QProxyStyle(u"fusion"_s) {}

void PlainStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QAbstractSpinBox*>(widget) || qobject_cast<QComboBox*>(widget)) {
        widget->setFocusPolicy(Qt::StrongFocus);
        widget->installEventFilter(this);
    }
}

bool PlainStyle::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason) {
        // Once the click has placed the cursor.
        if (auto* box = qobject_cast<QAbstractSpinBox*>(watched))
            QTimer::singleShot(0, box, &QAbstractSpinBox::selectAll);
        else if (auto* text = watched->findChild<QLineEdit*>())
            QTimer::singleShot(0, text, &QLineEdit::selectAll);
    }
    return false;
}

int PlainStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                          QStyleHintReturn* data) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
}

int PlainStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_TabBarTabHSpace:
        return 16;
    case PM_TabBarTabVSpace:
        return 8;
    case PM_MenuVMargin:
        return 4;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize PlainStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                   const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    return type == CT_MenuItem || type == CT_ItemViewItem ? usual + QSize(6, 4) : usual;
}

void PlainStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                               const QWidget* widget) const
{
    if (element == PE_IndicatorTabClose)
        paintCross(*option, *painter);
    else if (element != PE_IndicatorTabTearLeft && element != PE_IndicatorTabTearRight)
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck || element == PE_FrameLineEdit ||
        element == PE_PanelMenu)
        outlineInTheDark(*option, *painter);
}

void PlainStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                             const QWidget* widget) const
{
    if (element == CE_TabBarTabShape) {
        paintTab(*option, *painter);
    } else if (element == CE_HeaderSection) {
        painter->fillRect(option->rect, present().border);
        painter->fillRect(option->rect.adjusted(0, 0, 0, -1), present().panel);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void PlainStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                    const QWidget* widget) const
{
    if (control == CC_ScrollBar) {
        const bool isHot = option->state & (State_MouseOver | State_Sunken);

        paintRounded(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                     Qt::NoPen, present().tint(present().faint, isHot ? 0.8 : 0.42), 3.5);
        return;
    }
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control == CC_SpinBox || control == CC_ComboBox)
        outlineInTheDark(*option, *painter);
}

} // namespace rigwright::ui

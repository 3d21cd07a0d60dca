// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/common/widgets.h"

#include "ui/common/theme.h"

#include <QMenu>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSvgRenderer>

namespace rigwright::ui {

QLabel* plainLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* faintLabel(const QString& text, QWidget* parent)
{
    QLabel* label = plainLabel(text, parent);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* labelFor(QWidget* control, const QString& text)
{
    QLabel* label = faintLabel(text);
    label->setBuddy(control);
    return label;
}

QLabel* captionLabel(const QString& text, QWidget* parent)
{
    QLabel* label = faintLabel(text.toUpper(), parent);
    label->setFont(scaledFont(0.85, QFont::DemiBold));
    return label;
}

QString menuText(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

QString unbroken(QString text)
{
    static const QRegularExpression space(uR"((?<=\d) (?=(W|V|A|mm|GB|GiB|%|ms|s|min|h)(?![a-zA-Z]))|(?<=≈) )"_s);
    static const QRegularExpression sign(uR"((?<=[+−])(?=\p{Sc})|(?<=/)(?=s\b))"_s);
    return text.replace(space, u"\u00a0"_s).replace(sign, u"\ufeff"_s); // Unlike the word joiner, the font has it.
}

bool showsFocus(const QWidget& widget)
{
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

QIcon productIcon()
{
    // QIcon would need Qt's SVG plugin, whose package differs between Debian releases.
    QPixmap picture(256, 256);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(u":/rigwright.svg"_s).render(&painter);
    painter.end();
    return picture;
}

QWidget* divider(Qt::Orientation orientation)
{
    auto* line = new QWidget;
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

void popUpMenu(QWidget* parent, QPoint globalPosition, const std::function<void(QMenu&)>& fill)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu);
    menu->popup(globalPosition);
}

QPoint below(const QWidget& button)
{
    return button.mapToGlobal(button.rect().bottomLeft());
}

QAction* ticked(QAction* action, bool isOn)
{
    action->setCheckable(true);
    action->setChecked(isOn);
    return action;
}

QScrollArea* scrolled(QWidget* content, QPalette::ColorRole background)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setBackgroundRole(background); // Behind the scroll bar.
    area->setAutoFillBackground(true);
    area->setWidgetResizable(true);
    area->setWidget(content);
    content->setBackgroundRole(background);
    return area;
}

} // namespace rigwright::ui

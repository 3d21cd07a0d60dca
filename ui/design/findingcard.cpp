// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/findingcard.h"

#include "ui/common/glossary.h"
#include "ui/common/pill.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QEvent>
#include <QPainter>

namespace rigwright::ui {
namespace {

constexpr int inset = 13;
constexpr int signWidth = 17;

int topOf(const FindingCard::Content& content)
{
    return content.isOpen ? 9 : 5;
}

} // namespace

std::optional<bool> pointing(const QWidget& button, const QEvent& event)
{
    if (event.type() == QEvent::Enter || (event.type() == QEvent::FocusIn && showsFocus(button)))
        return true;
    if (event.type() == QEvent::Leave || event.type() == QEvent::FocusOut)
        return false;
    return {};
}

FindingCard::FindingCard(QWidget* parent) : QAbstractButton(parent), m_titleFont(scaledFont(1, QFont::DemiBold))
{
    setFont(scaledFont(1));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    m_title.setTextFormat(Qt::PlainText);
    m_message.setTextFormat(Qt::PlainText);
}

void FindingCard::setContent(const Content& content)
{
    if (content == m_content)
        return;
    m_content = content;
    m_laidOut = {};
    m_title.setText(content.title);
    m_message.setText(content.isOpen ? unbroken(content.message) : QString());
    setAccessibleName(severities(content.severity) + u": "_s + content.title);
    setAccessibleDescription(content.message);
    setToolTip(content.isOpen ? toolTipOf(termsIn(content.title + u' ' + content.message + content.actions.join(u' ')))
                              : explained(content.message));

    const qsizetype shown = content.isOpen ? content.actions.size() : 0;
    while (m_buttons.size() < shown) {
        auto* button = new Pill({}, Pill::Look::Outline, this);
        connect(button, &Pill::clicked, this, [this, index = int(m_buttons.size())] { emit actionChosen(index); });
        setTabOrder(m_buttons.isEmpty() ? static_cast<QWidget*>(this) : m_buttons.last(), button);
        button->installEventFilter(this);
        m_buttons << button;
    }
    for (qsizetype i = 0; i < m_buttons.size(); ++i) {
        m_buttons[i]->setLabel(content.actions.value(i));
        m_buttons[i]->setVisible(i < shown);
    }
    update();
}

bool FindingCard::eventFilter(QObject* button, QEvent* event)
{
    if (const auto isPointedAt = pointing(*static_cast<QWidget*>(button), *event))
        emit actionPointedAt(*isPointedAt ? std::optional(int(m_buttons.indexOf(button))) : std::nullopt);
    return false;
}

int FindingCard::layOut(int width)
{
    if (m_laidOut.width() == width)
        return m_laidOut.height();
    const int room = width - inset - 9;
    m_title.setTextWidth(room - signWidth);
    m_title.prepare({}, m_titleFont);
    int y = topOf(m_content) + int(m_title.size().height());
    if (m_content.isOpen) {
        m_message.setTextWidth(room);
        m_message.prepare({}, font());
        y += 4 + int(m_message.size().height()) + (m_content.actions.isEmpty() ? 0 : 3);
        for (Pill* button : m_buttons.first(m_content.actions.size())) {
            const int buttonWidth = std::min(room, button->sizeHint().width());
            button->setGeometry(inset, y + 3, buttonWidth, button->heightForWidth(buttonWidth));
            y = button->geometry().bottom() + 1;
        }
    }
    m_laidOut = {width, y + topOf(m_content)};
    return m_laidOut.height();
}

void FindingCard::paintEvent(QPaintEvent*)
{
    const Theme& theme = themeOf(palette());
    const QColor colour = theme.of(m_content.severity);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_content.isOpen || showsFocus(*this) || underMouse()) {
        painter.setPen(showsFocus(*this) ? QPen(theme.text, 2) : QPen(underMouse() ? theme.accent : theme.border));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
    }
    if (m_content.isOpen)
        painter.fillRect(QRect(0, 8, 3, height() - 16), colour);

    const int top = topOf(m_content);
    painter.setPen(colour);
    painter.setFont(m_titleFont);
    painter.drawText(QRect(inset, top, signWidth, painter.fontMetrics().height()), Qt::AlignVCenter,
                     signOf(m_content.severity));
    painter.drawStaticText(inset + signWidth, top, m_title);
    painter.setPen(theme.text);
    painter.setFont(font());
    painter.drawStaticText(inset, top + int(m_title.size().height()) + 4, m_message);
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QMessageBox>
#include <QTest>
#include <QTimer>

namespace rigwright::test {

/// The dialog that is in front; null if there is none of that type.
template <class Dialog> Dialog* frontDialog()
{
    QCoreApplication::processEvents();
    return qobject_cast<Dialog*>(QApplication::activeModalWidget());
}

/// With the mouse. The test stops if there is no such button.
inline void clickIn(const QWidget* dialog, const QString& text)
{
    for (QAbstractButton* button : dialog ? dialog->findChildren<QAbstractButton*>() : QList<QAbstractButton*>()) {
        if (button->text().remove(u'&').startsWith(text)) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    qFatal("No dialog has a button “%s”", qPrintable(text));
}

/// Clicks that button of the next message box that opens, for a question that blocks its caller.
inline void answerQuestion(const QString& text)
{
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, text] {
        if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            poll->stop();
            poll->deleteLater();
            clickIn(box, text);
        }
    });
    poll->start(5);
}

/// Chooses the first entry of the open menu that has that text in it, or opens it if it is a submenu.
inline void chooseInMenu(const QString& text)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
        if (action->text().remove(u'&').contains(text)) {
            // A menu ignores a click that no movement of the pointer has led to.
            menu->setActiveAction(action);
            if (!action->menu())
                QTest::keyClick(menu, Qt::Key_Return);
            QCoreApplication::processEvents();
            return;
        }
    }
    qFatal("No open menu offers “%s”", qPrintable(text));
}

/// Replaces the text of the field of that name, key by key.
inline void typeInto(const QWidget* dialog, const char* name, const QString& text)
{
    auto* field = dialog->findChild<QWidget*>(QString::fromUtf8(name));
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

} // namespace rigwright::test

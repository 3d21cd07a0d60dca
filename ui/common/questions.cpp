// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/common/questions.h"

#include "core/base/text.h"
#include "ui/common/dialog.h"
#include "ui/common/numberbox.h"
#include "ui/common/widgets.h"

#include <QFileDialog>
#include <QPushButton>
#include <QVBoxLayout>

namespace rigwright::ui {

QMessageBox::ButtonRole ask(QWidget* parent, const QString& title, const QString& question, const QList<Reply>& answers,
                            const QString& details)
{
    QMessageBox box(QMessageBox::Question, title, {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setDetailedText(details);
    for (const auto& [text, role] : answers) {
        QPushButton* button = box.addButton(text, role);
        if (!box.defaultButton())
            box.setDefaultButton(button);
        if (role == QMessageBox::RejectRole)
            box.setEscapeButton(button);
    }
    box.exec();
    return box.clickedButton() ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters)
{
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useSuffix = [&](const QString& filter) { dialog.setDefaultSuffix(filter.section(u'.', -1).chopped(1)); };
    useSuffix(filters.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffix);
    // A dot would pass for the start of an extension.
    dialog.selectFile(QString(suggestedName).replace(u'/', u' ').replace(u'.', u' '));
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void askNumber(QWidget* parent, const NumberQuestion& question, const std::function<void(double)>& use)
{
    auto* dialog = new Dialog(question.title, Dialog::okOrCancel, parent);
    auto* box = new NumberBox;
    box->setObjectName(u"number"_s);
    box->setDecimals(question.decimals);
    box->setRange(question.least, question.most);
    box->setSingleStep(question.step);
    box->setValue(question.value);
    box->selectAll();
    QLabel* label = plainLabel(menuText(question.label));
    label->setBuddy(box);

    auto* column = new QVBoxLayout(dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* row : std::initializer_list<QWidget*>{label, box, dialog->buttons()})
        column->addWidget(row);
    QObject::connect(dialog, &Dialog::confirmed, parent, [=] {
        dialog->accept();
        use(box->value());
    });
    box->setFocus();
    dialog->open();
}

void showFailure(QWidget* parent, const QString& title, const QString& reason)
{
    auto* box = new QMessageBox(QMessageBox::Warning, title, {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(u"%1\n\n%2"_s.arg(title, reason));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace rigwright::ui

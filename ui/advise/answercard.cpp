// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/advise/answercard.h"

#include "core/advise/proposaltext.h"
#include "ui/common/pill.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QKeyEvent>

namespace rigwright::ui {

AnswerCard::AnswerCard(const Recommendation& answer)
{
    const Proposal& rig = answer.proposal;
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(u"%1: %2, %3 for %4"_s.arg(answer.heading, rig.title, speedText(rig), format(rig.price())));
    setAccessibleDescription(answer.reason);

    add(captionLabel(answer.heading))->setForegroundRole(QPalette::Link);
    add(plainLabel(unbroken(rig.title)))->setFont(scaledFont(rig.title.size() > 30 ? 1.15 : 1.3, QFont::DemiBold));
    auto* figures = new QGridLayout;
    figures->setVerticalSpacing(0);
    figures->setHorizontalSpacing(14);
    figures->setColumnStretch(1, 1);
    const auto addFigure = [&](int place, const QString& figure, const QString& remark) {
        QLabel* large = plainLabel(figure);
        large->setFont(scaledFont(1.15, QFont::DemiBold));
        QLabel* small = faintLabel(remark);
        small->setFont(scaledFont(0.9));
        small->setWordWrap(true);
        small->setAlignment(Qt::AlignTop);
        figures->addWidget(large, 0, place);
        figures->addWidget(small, 1, place);
    };
    addFigure(0, speedText(rig), rangeText(rig));
    addFigure(1, format(rig.price()), estimatedText(rig));
    column().addLayout(figures);
    column().addSpacing(3);
    for (const QString& run : runTextsOf(rig))
        add(faintLabel(unbroken(run)));
    add(plainLabel(unbroken(answer.reason)));
    add(faintLabel(traitsOf(rig).replaceInStrings(u" "_s, u"\u00a0"_s).join(u"\u00a0· ")));
    column().addStretch();

    auto* open = new Pill(u"Open in Design"_s, Pill::Look::Outline);
    open->setAccessibleName(u"Open %1 in Design"_s.arg(rig.rig.name));
    connect(open, &Pill::clicked, this, &AnswerCard::opened);
    column().addSpacing(3);
    column().addWidget(open, 0, Qt::AlignLeft);
}

void AnswerCard::focusInEvent(QFocusEvent* event)
{
    Plate::focusInEvent(event);
    emit picked();
}

void AnswerCard::mousePressEvent(QMouseEvent*)
{
    emit picked();
}

void AnswerCard::mouseDoubleClickEvent(QMouseEvent*)
{
    emit opened();
}

void AnswerCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit opened();
    else
        Plate::keyPressEvent(event);
}

} // namespace rigwright::ui

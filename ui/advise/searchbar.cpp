// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/advise/searchbar.h"

#include "core/base/text.h"
#include "ui/common/pill.h"
#include "ui/common/widgets.h"

#include <QHBoxLayout>
#include <QProgressBar>

namespace rigwright::ui {

SearchBar::SearchBar()
    : m_text(faintLabel()), m_progress(new QProgressBar), m_button(new Pill(u"Stop"_s, Pill::Look::Outline))
{
    m_text->setObjectName(u"searchState"_s);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setAccessibleName(u"Progress of the search"_s);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(160, 8);
    m_button->setObjectName(u"stopSearch"_s);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 3, 12, 3);
    row->addWidget(m_text, 1);
    row->addWidget(m_progress);
    row->addWidget(m_button);
    // The answers above must not jump when the button comes and goes.
    setFixedHeight(row->sizeHint().height());
    connect(m_button, &Pill::clicked, this,
            [this] { m_state == State::Searching ? emit stopAsked() : emit restartAsked(); });
}

void SearchBar::setState(State state)
{
    constexpr auto texts = spell<State>(u"Searching…", u"Stopped. What is shown may be for what you asked before.",
                                        u"Speeds are estimates, and prices change. Check both before you buy.");
    m_state = state;
    m_text->setText(texts(state));
    m_progress->setValue(0);
    m_progress->setVisible(state == State::Searching);
    m_button->setLabel(state == State::Stopped ? u"Search again"_s : u"Stop"_s);
    m_button->setVisible(state != State::Done);
}

void SearchBar::setProgress(int percent)
{
    m_progress->setValue(percent);
}

} // namespace rigwright::ui

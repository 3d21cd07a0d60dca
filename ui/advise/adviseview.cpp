// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/advise/adviseview.h"

#include "core/advise/budgetcurve.h"
#include "ui/advise/advicepage.h"
#include "ui/advise/savedwish.h"
#include "ui/advise/searchbar.h"
#include "ui/advise/wishform.h"
#include "ui/common/widgets.h"

#include <QHBoxLayout>
#include <QScrollArea>

namespace rigwright::ui {

AdviseView::AdviseView(Workspace& workspace)
    : m_workspace(workspace),
      m_form(new WishForm(workspace, startingWish(workspace.current().rig(), workspace.library().catalog(),
                                                  workspace.library().prices()))),
      m_page(new AdvicePage),
      m_bar(new SearchBar),
      m_search([this](const Step& step) { std::visit([this](const auto& each) { present(each); }, step); }),
      m_refresh(new WhileShown(this, [this] { restart(); }))
{
    QScrollArea* questions = scrolled(m_form, QPalette::Base);
    questions->setFixedWidth(fontMetrics().height() * 20);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(questions);
    layout->addWidget(divider(Qt::Vertical));
    auto* answers = new QVBoxLayout;
    answers->addWidget(scrolled(m_page, QPalette::AlternateBase), 1);
    answers->addWidget(divider(Qt::Horizontal));
    answers->addWidget(m_bar);
    layout->addLayout(answers, 1);

    connect(m_form, &WishForm::changed, this, [this] {
        saveWish(m_form->wish());
        m_refresh->request();
    });
    connect(&workspace.library(), &Library::changed, this, [this] {
        m_form->setWish(inCurrency(m_form->wish(), m_workspace.library().prices().exchange));
        m_refresh->request();
    });
    connect(m_bar, &SearchBar::restartAsked, this, &AdviseView::restart);
    connect(m_bar, &SearchBar::stopAsked, this, [this] {
        m_search.stop();
        m_bar->setState(SearchBar::State::Stopped);
    });
    connect(m_page, &AdvicePage::opened, this, [this](const Rig& rig) { m_workspace.open(rig); });
}

void AdviseView::planUpgrade(const Rig& rig, const Money& budget)
{
    m_form->setWish({.workload = rig.workload.value_or(m_form->wish().workload),
                     .budget = budget,
                     .terms = {.site = rig.site, .owned = reusableParts(rig)}});
}

void AdviseView::restart()
{
    m_isSettled = false;
    m_bar->setState(SearchBar::State::Searching);
    m_search.startInSteps([wish = m_form->wish(), catalog = m_workspace.library().catalog(),
                           prices = m_workspace.library().prices()](const std::stop_token& stop, const auto& tell) {
        RigSearch search(wish, catalog, prices, stop);
        tell(advise(search, tell));
        tell(budgetCurveOf(search));
    });
}

void AdviseView::present(double done)
{
    constexpr int percentForAnswers = 60; // The chart takes the rest.
    m_bar->setProgress(int(done * percentForAnswers));
}

void AdviseView::present(const Advice& advice)
{
    m_page->setAdvice(advice);
}

void AdviseView::present(const std::vector<Proposal>& curve)
{
    m_page->setCurve(curve, m_form->wish().budget);
    m_bar->setState(SearchBar::State::Done);
    m_isSettled = true;
}

} // namespace rigwright::ui

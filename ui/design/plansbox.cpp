// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/plansbox.h"

#include "ui/common/pill.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/design/findingcard.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>

namespace rigwright::ui {
namespace {

QString promiseOf(const std::vector<Plan>& plans, const Report& report)
{
    constexpr double dear = 500;
    const Fix& first = plans.front().whole;
    QStringList sentences{plans.size() > 1 ? u"Each plan clears every error and warning. Click one to apply it."_s
                                           : u"This plan clears every error and warning. Click to apply it."_s};
    if (!first.rig.first(Kind::Supply) && !first.rig.machine())
        sentences << u"The PSU is not checked until you add yours."_s;
    if (report.count(Severity::Warning) > 0 && (!first.priceChange || first.priceChange->amount() > dear))
        sentences << u"If you can live with a warning, accept it below for a smaller plan."_s;
    return sentences.join(u' ');
}

} // namespace

PlansBox::PlansBox(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_heading(plainLabel(u"Make it all work"_s, this)),
      m_remark(plainLabel({}, this)),
      m_search([this](Plans plans) { present(std::move(plans)); })
{
    constexpr std::size_t mostPlans = 3;
    setObjectName(u"plans"_s);
    m_heading->setFont(scaledFont(1, QFont::DemiBold));
    m_remark->setObjectName(u"plansRemark"_s);
    m_remark->setFont(scaledFont(1));
    m_remark->setWordWrap(true);
    for (std::size_t i = 0; i < mostPlans; ++i) {
        const Row row{new Pill({}, Pill::Look::Outline, this), plainLabel({}, this)};
        row.button->setObjectName(u"plan%1"_s.arg(i + 1));
        row.button->installEventFilter(this);
        row.steps->setWordWrap(true);
        row.steps->setFont(scaledFont(0.93));
        connect(row.button, &Pill::clicked, this, [this, i] { apply(i); });
        m_rows.push_back(row);
    }
    hide();
}

void PlansBox::refresh()
{
    const RigDocument& document = m_workspace.current();
    const Review& review = document.review();
    m_plans.clear();
    if (!needsPlan(review.report)) {
        m_search.stop();
        hide();
        return;
    }
    if (isHidden()) {
        present({});
        show();
    }
    m_search.start([rig = document.rig(), assessment = Assessment(review), bill = review.bill,
                    catalog = document.catalog(), prices = document.library().prices()](const std::stop_token& stop) {
        return plansFor({rig, assessment, catalog, prices}, bill, stop);
    });
}

void PlansBox::present(Plans plans)
{
    m_plans = std::move(plans.found);
    if (!plans.obstacles.isEmpty()) {
        const bool mayAccept = m_workspace.current().review().report.count(Severity::Error) == 0;
        m_remark->setText(u"No plan clears everything and keeps every card. "_s + plans.obstacles.join(u' ') +
                          (mayAccept ? u" If you can live with it, accept that warning below."_s : QString()));
    } else {
        m_remark->setText(m_plans.empty() ? u"Looking for a plan…"_s
                                          : promiseOf(m_plans, m_workspace.current().review().report));
    }
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const auto& [button, steps] = m_rows[i];
        button->setVisible(i < m_plans.size());
        steps->setVisible(i < m_plans.size());
        if (i >= m_plans.size())
            continue;
        const Plan& plan = m_plans[i];
        button->setLabel(plan.text());
        steps->setText(unbroken(u"• "_s + plan.steps().join(u"\n• ")));
        button->setAccessibleDescription(plan.steps().join(u". "));
    }
    m_laidOut = {};
    emit heightChanged();
}

void PlansBox::apply(std::size_t index)
{
    if (index < m_plans.size())
        m_workspace.current().edit(m_plans[index].whole.rig, u"Make it all work"_s);
}

int PlansBox::layOut(int width)
{
    if (m_laidOut.width() == width)
        return m_laidOut.height();
    constexpr int inset = 11;
    const int room = width - 2 * inset;
    int y = 0;
    const auto place = [&](QWidget* child, int gap, int childWidth) {
        const int height = child->heightForWidth(childWidth);
        child->setGeometry(inset, y + gap, childWidth, height > 0 ? height : child->sizeHint().height());
        y = child->geometry().bottom() + 1;
    };
    place(m_heading, 9, room);
    place(m_remark, 2, room);
    for (const auto& [button, steps] : m_rows) {
        if (button->isHidden())
            continue;
        place(button, 8, std::min(room, button->sizeHint().width()));
        place(steps, 3, room);
    }
    m_laidOut = {width, y + 10};
    return m_laidOut.height();
}

bool PlansBox::eventFilter(QObject* button, QEvent* event)
{
    const auto index = std::size_t(std::ranges::find(m_rows, button, &Row::button) - m_rows.begin());
    if (const auto isPointedAt = pointing(*static_cast<QWidget*>(button), *event))
        emit planPointedAt(*isPointedAt && index < m_plans.size() ? &m_plans[index].whole : nullptr);
    return false;
}

void PlansBox::paintEvent(QPaintEvent*)
{
    const Theme& theme = themeOf(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.tint(theme.accent, 0.4));
    painter.setBrush(theme.tint(theme.accent, 0.07));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
}

} // namespace rigwright::ui

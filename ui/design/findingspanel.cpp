// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/design/findingspanel.h"

#include "core/advise/complete.h"
#include "ui/common/widgets.h"
#include "ui/design/itemmenu.h"
#include "ui/design/plansbox.h"
#include "ui/design/uncheckedlist.h"
#include "ui/design/verdictview.h"
#include "ui/edit/rigedits.h"

#include <QScrollBar>

namespace rigwright::ui {
namespace {

constexpr int margin = 12;

} // namespace

void FindingsPanel::Entry::offer(const QString& text, std::function<void()> action)
{
    content.actions << text;
    actions.push_back(std::move(action));
}

FindingsPanel::FindingsPanel(Workspace& workspace, QWidget* parent) : QScrollArea(parent), m_workspace(workspace)
{
    setObjectName(u"findings"_s);
    setAccessibleName(u"Findings"_s);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'n') * 42);
    setWidget(new QWidget);
    m_verdict = new VerdictView(widget());
    m_plans = new PlansBox(workspace, widget());
    connect(m_plans, &PlansBox::planPointedAt, this, &FindingsPanel::fixPointedAt);
    connect(m_plans, &PlansBox::heightChanged, this, &FindingsPanel::layOut);
    m_uncheckedCaption = captionLabel(u"Not checked"_s, widget());
    m_unchecked = new UncheckedList(widget());
    workspace.follow(this, [this] { refresh(); });
}

void FindingsPanel::addNextStep()
{
    const QStringList missing = missingParts(m_workspace.current().rig());
    if (!m_workspace.current().rig().first(Kind::Card)) {
        m_entries.push_back({{Severity::Note, u"Start with the cards"_s,
                              u"Drag one from the list on the left, or paste a parts list with Ctrl+V. "
                              "The Advise view chooses a whole rig for a budget."_s}});
    } else if (!missing.isEmpty()) {
        Entry entry{{Severity::Note, u"Parts are missing"_s, u"Still to choose: %1."_s.arg(joinedInWords(missing))}};
        entry.offer(u"Add the cheapest that work"_s, [this] { complete(m_workspace.current(), this); });
        m_entries.push_back(std::move(entry));
    }
}

void FindingsPanel::addUnknownParts()
{
    for (const BillLine& line : m_workspace.current().review().bill.lines) {
        if (line.part->match != Match::None || line.part->kind() == Kind::Other)
            continue;
        Entry entry{.content = {Severity::Warning, u"%1 not recognised"_s.arg(labelOf(line.part->kind())),
                                u"“%1” matches no known part, so it is left out of the checks."_s.arg(line.label)},
                    .items = line.items};
        entry.offer(u"Pick it by hand…"_s,
                    [this, items = line.items] { pickReplacement(m_workspace.current(), items, this); });
        m_entries.push_back(std::move(entry));
    }
}

void FindingsPanel::addProblem(const Problem& problem)
{
    QStringList rules;
    QStringList messages;
    std::vector<ItemId> items;
    for (const Finding* finding : problem.findings) {
        rules << finding->rule->id.toString();
        messages << (problem.findings.size() > 1 ? u"• %1. "_s.arg(finding->rule->title) : QString()) +
                        finding->message.text();
        std::ranges::copy_if(finding->items, std::back_inserter(items), [&](ItemId id) {
            return finding->severity == problem.severity() && std::ranges::count(items, id) == 0;
        });
    }
    Entry entry{.content = {problem.severity(),
                            problem.title,
                            messages.join(QChar::LineSeparator),
                            {},
                            problem.severity() != Severity::Note || m_openNotes.contains(rules.first())},
                .rule = rules.first(),
                .items = items};
    for (std::size_t i = 0; i < problem.fixes.size(); ++i) {
        const Fix& fix = entry.fixes.emplace_back(*problem.fixes[i]);
        entry.offer(problem.fixTexts[qsizetype(i)],
                    [this, rig = fix.rig, title = fix.title] { m_workspace.current().edit(rig, title); });
    }
    if (problem.severity() == Severity::Warning)
        entry.offer(u"Accept it for this rig"_s, [this, rules] { setAccepted(rules, true); });
    else if (isAccepted(m_workspace.current().rig(), *problem.findings.front()))
        entry.offer(u"Warn me again"_s, [this, rules] { setAccepted(rules, false); });
    m_entries.push_back(std::move(entry));
}

void FindingsPanel::setAccepted(const QStringList& rules, bool isAccepted)
{
    m_workspace.current().change(isAccepted ? u"Accept a warning"_s : u"Restore a warning"_s, [&](Rig& rig) {
        rig.acceptedRules.removeIf([&](const QString& rule) { return rules.contains(rule); });
        if (isAccepted)
            rig.acceptedRules << rules;
    });
}

void FindingsPanel::refresh()
{
    const Review& review = m_workspace.current().review();
    m_entries.clear();
    addNextStep();
    addUnknownParts();
    for (const Problem& problem : problemsOf(review))
        addProblem(problem);

    while (m_cards.size() < std::ssize(m_entries)) {
        auto* card = new FindingCard(widget());
        const int index = int(m_cards.size());
        connect(card, &FindingCard::clicked, this, [this, index] { click(index); });
        connect(card, &FindingCard::actionChosen, this, [this, index](int action) { act(index, action); });
        connect(card, &FindingCard::actionPointedAt, this, [this, index](std::optional<int> action) {
            const bool isFix = action && index < std::ssize(m_entries) && *action < std::ssize(m_entries[index].fixes);
            emit fixPointedAt(isFix ? &m_entries[index].fixes[*action] : nullptr);
        });
        m_cards << card;
    }
    for (qsizetype i = 0; i < m_cards.size(); ++i) {
        if (i < std::ssize(m_entries))
            m_cards[i]->setContent(m_entries[i].content);
        m_cards[i]->setVisible(i < std::ssize(m_entries));
    }

    // An empty rig gets only the first step, not a list of all that it lacks.
    const bool isEmpty = m_workspace.current().rig().items.empty();
    m_verdict->setHidden(isEmpty);
    const QStringList reasons = isEmpty ? QStringList() : uncheckedReasons(review.report);
    m_unchecked->setReasons(reasons);
    m_uncheckedCaption->setVisible(!reasons.isEmpty());
    m_verdict->setReport(review.report);
    m_plans->refresh();
    layOut();
}

void FindingsPanel::act(int index, int action)
{
    if (index < std::ssize(m_entries) && action < std::ssize(m_entries[index].actions))
        std::function(m_entries[index].actions[action])(); // A copy, since the edit replaces the entries.
}

void FindingsPanel::click(int index)
{
    if (index >= std::ssize(m_entries))
        return;
    const Entry entry = m_entries[index];
    if (entry.content.severity == Severity::Note && !entry.rule.isEmpty()) {
        if (!m_openNotes.remove(entry.rule))
            m_openNotes << entry.rule;
        refresh();
    }
    emit pointedAt(entry.items);
}

void FindingsPanel::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    layOut();
}

void FindingsPanel::layOut()
{
    // Room for the scroll bar is always kept, so that the text does not wrap anew when it comes and goes.
    const int room = width() - margin - std::max(margin, verticalScrollBar()->sizeHint().width() + 2);
    int y = margin;
    const auto place = [&](QWidget* child, int height, int gap) {
        child->setGeometry(margin, y, room, height);
        y += height + gap;
    };
    if (!m_verdict->isHidden())
        place(m_verdict, m_verdict->height(), 2);
    if (!m_plans->isHidden())
        place(m_plans, m_plans->layOut(room), 8);
    for (FindingCard* card : m_cards.first(std::ssize(m_entries)))
        place(card, card->layOut(room), card->content().isOpen ? 6 : 0);
    y += 10;
    place(m_uncheckedCaption, m_uncheckedCaption->sizeHint().height(), 4);
    place(m_unchecked, m_unchecked->layOut(room), margin);
    widget()->resize(room + margin + 1, y);
}

} // namespace rigwright::ui

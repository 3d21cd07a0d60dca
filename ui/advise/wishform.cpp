// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/advise/wishform.h"

#include "ui/advise/mixeditor.h"
#include "ui/advise/ownedparts.h"
#include "ui/common/flowlayout.h"
#include "ui/common/numberbox.h"
#include "ui/common/pill.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/edit/sitedialog.h"
#include "ui/edit/workloaddialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QScopedValueRollback>

namespace rigwright::ui {

WishForm::WishForm(Workspace& workspace, Wish wish)
    : m_workspace(workspace), m_wish(std::move(wish)), m_form(new QFormLayout(this)), m_switches(new FlowLayout)
{
    m_form->setContentsMargins(14, 12, 14, 12);
    m_form->setVerticalSpacing(5);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addUsers();
    addWorkload();
    addNumber(u"budget"_s, u"&Budget"_s, {0, 1e10, 250}, [this] { return m_wish.budget.currency; });
    addSite();
    addNumber(u"use"_s, u"I&n use"_s, {0, 100, 5}, [] { return u"% of all hours"_s; }, 100);

    addCaption(u"How quick it must be"_s);
    addNeeds();

    addCaption(u"What you will live with"_s);
    m_form->addRow(m_switches);
    addSwitch(u"new-only"_s, u"New parts only"_s, u"Every part is bought new, from the cards to the cables."_s);
    addSwitch(u"quiet"_s, u"Quiet for an office"_s, u"A tower or a small box, with no loud blowers or server fans."_s);
    addSwitch(u"closed-case"_s, u"Closed case only"_s, u"No open frame with the cards on risers."_s);
    addSwitch(u"data-centre"_s, u"Data centre"_s,
              u"Rack cases, boards with remote management, and cards whose driver is licensed for it."_s);
    addSwitch(u"tinker"_s, u"Cards that take tinkering"_s,
              u"Also fanless server cards with ducts, rebuilt cards, and those that current software serves poorly."_s);
    addSwitch(u"bare-bones"_s, u"Bare-bones hosts"_s,
              u"The cheapest board, CPU, RAM and case that work, in place of those in proportion to the cards."_s);
    addMakers();
    addNumber(u"card-memory"_s, u"VRAM per &card"_s, {0, 1000, 4, u"Any"_s}, [] { return u"GB or more"_s; });
    addNumber(u"most-cards"_s, u"Car&ds"_s, {1, mostAdvisedCards}, [] { return u"at most"_s; });
    addNumber(u"room-for"_s, u"Room to &grow"_s, {0, mostAdvisedCards - 1, 1, u"None"_s},
              [] { return u"more later"_s; });
    addNumber(u"most-nodes"_s, u"&Machines"_s, {1, mostAdvisedNodes}, [] { return u"at most"_s; });
    addOwned();
    refresh();

    takeChosenWorkload();
    takeChosenSite();
    connect(&workspace, &Workspace::workloadChosen, this, &WishForm::takeChosenWorkload);
    connect(&workspace, &Workspace::siteChosen, this, &WishForm::takeChosenSite);
}

void WishForm::takeChosenWorkload()
{
    Wish wish = m_wish;
    wish.workload = m_workspace.chosenWorkload().value_or(wish.workload);
    if (!isSamePart(wish.workload.model, m_wish.workload.model))
        wish.leastSpeed.reset(); // It was in another model's terms.
    setWish(std::move(wish));
}

void WishForm::takeChosenSite()
{
    Wish wish = m_wish;
    wish.terms.site = m_workspace.chosenSite().value_or(wish.terms.site);
    setWish(std::move(wish));
}

void WishForm::setWish(Wish wish)
{
    if (!wish.hasReplies())
        wish.leastPerUser = wish.longestWait = std::nullopt;
    if (wish == m_wish)
        return;
    m_wish = std::move(wish);
    refresh();
    emit changed();
}

void WishForm::set(const QString& key, const QString& value)
{
    if (!m_isRefreshing)
        setWish(withSettings(m_wish, {{key, value}}).value_or(m_wish));
}

void WishForm::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const WishSettings settings = settingsOf(m_wish);
    for (const auto& refresher : m_refreshers)
        refresher(settings);
}

void WishForm::addCaption(const QString& text)
{
    QLabel* caption = captionLabel(text);
    caption->setContentsMargins(0, 8, 0, 0);
    m_form->addRow(caption);
}

void WishForm::addUsers()
{
    auto* users = new QComboBox;
    users->setObjectName(u"user"_s);
    users->setAccessibleName(u"Kind of user to start from"_s);
    users->setPlaceholderText(u"A kind of user"_s);
    const Library& library = m_workspace.library();
    for (const PartRef& user : library.catalog().all(Kind::User)) {
        users->addItem(user->name());
        users->setItemData(users->count() - 1, toolTipOf(user->sheet.value(u"summary")), Qt::ToolTipRole);
    }
    m_form->addRow(u"&Start from"_s, users);

    const auto wishAt = [this, users, &library](int index) {
        const PartRef user = library.catalog().find(Kind::User, users->itemText(index));
        return user ? wishOf(*user, m_wish, library.catalog(), library.prices().exchange).value_or(m_wish) : m_wish;
    };
    connect(users, &QComboBox::activated, this, [=, this](int index) {
        setWish(wishAt(index));
        m_workspace.noteChoice(m_wish.workload);
    });
    // The name stays only while the answers below are still that user's.
    m_refreshers.emplace_back([=, this](const WishSettings&) {
        if (users->currentIndex() >= 0 && wishAt(users->currentIndex()) != m_wish)
            users->setCurrentIndex(-1);
    });
    users->setCurrentIndex(0);
}

void WishForm::addWorkload()
{
    auto* field = new Pill({}, Pill::Look::Field);
    field->setObjectName(u"wishWorkload"_s);
    field->setAccessibleDescription(u"Workload"_s);
    m_form->addRow(u"&Workload"_s, field);
    QLabel* details = faintLabel();
    details->setWordWrap(true);
    details->setAlignment(Qt::AlignRight);
    m_form->addRow(details);
    m_refreshers.emplace_back([=, this](const WishSettings&) {
        field->setLabel(m_wish.workload.model->name());
        details->setText(
            describeSettings(m_wish.workload) +
            (m_wish.also.empty() ? QString() : u" · %1 of the time"_s.arg(formatPercent(m_wish.mix().front().share))));
    });
    connect(field, &Pill::clicked, this, [this] {
        askForWorkload(m_workspace.library(), m_wish.workload, this,
                       [this](const Workload& workload) { m_workspace.noteChoice(workload); });
    });

    auto* mix = new MixEditor(m_workspace.library());
    m_form->addRow(mix);
    m_refreshers.emplace_back([=, this](const WishSettings&) { mix->setMix(m_wish.workload, m_wish.also); });
    connect(mix, &MixEditor::edited, this, [this](const std::vector<TimeShare>& others) {
        Wish wish = m_wish;
        wish.also = others;
        setWish(std::move(wish));
    });
}

void WishForm::addNeeds()
{
    QWidget* perUser =
        addNumber(u"per-user"_s, u"Speed per &user"_s, {0, 1e6, 5, u"Any"_s, 1}, [] { return u"tokens/s"_s; });
    QWidget* wait =
        addNumber(u"first-token"_s, u"First &token"_s, {0, 1e6, 1, u"Any wait"_s, 1}, [] { return u"s at most"_s; });
    QWidget* total = addNumber(u"speed"_s, u"Tota&l speed"_s, {0, 1e9, 1, u"Any"_s, 2},
                               [this] { return m_wish.workload.model->as<Model>()->unit; });
    perUser->setToolTip(
        toolTipOf(u"How fast each user’s reply must come. People read about 5 to 10 tokens a second."_s));
    wait->setToolTip(toolTipOf(u"The longest wait from sending a prompt until its reply begins."_s));
    total->setToolTip(toolTipOf(u"Of the main workload, over all its users and all cards together."_s));
    m_refreshers.emplace_back([=, this](const WishSettings&) {
        for (QWidget* box : {perUser, wait})
            m_form->setRowVisible(box, m_wish.hasReplies());
    });
}

void WishForm::addSite()
{
    auto* field = new Pill({}, Pill::Look::Field);
    field->setObjectName(u"wishSite"_s);
    field->setAccessibleDescription(u"Site"_s);
    field->setToolTip(u"Your country, wall circuit and electricity price"_s);
    m_form->addRow(u"S&ite"_s, field);
    m_refreshers.emplace_back([=, this](const WishSettings&) { field->setLabel(describeCircuits(m_wish.terms.site)); });
    connect(field, &Pill::clicked, this, [this] { askForSite(m_workspace, m_wish.terms.site, this); });
}

void WishForm::addMakers()
{
    auto* makers = new QComboBox;
    makers->setObjectName(u"makers"_s);
    makers->setAccessibleName(u"Makers"_s);
    makers->setToolTip(toolTipOf(u"Naming a maker also admits its cards where they take more effort than CUDA."_s));
    makers->addItem(u"Any that suits"_s, u"any"_s);
    const QStringList all = cardMakers(m_workspace.library().catalog());
    for (const QString& maker : all)
        makers->addItem(maker, maker);
    makers->addItem(u"All of them"_s, all.join(u','));
    m_form->addRow(u"Ma&kers"_s, makers);
    connect(makers, &QComboBox::activated, this, [=, this] { set(u"makers"_s, makers->currentData().toString()); });
    m_refreshers.emplace_back(
        [=](const WishSettings& settings) { makers->setCurrentIndex(makers->findData(settings[u"makers"_s])); });
}

void WishForm::addOwned()
{
    addCaption(u"Parts that I own"_s);
    auto* owned = new OwnedParts(m_workspace);
    m_form->addRow(owned);
    m_refreshers.emplace_back([=, this](const WishSettings&) { owned->setParts(m_wish.terms.owned); });
    connect(owned, &OwnedParts::edited, this, [this](const std::vector<PartRef>& parts) {
        Wish wish = m_wish;
        wish.terms.owned = parts;
        setWish(std::move(wish));
    });
}

QWidget* WishForm::addNumber(const QString& key, const QString& label, const Limits& limits,
                             std::function<QString()> suffix, double shown)
{
    auto* box = new NumberBox;
    box->setObjectName(key);
    box->setDecimals(limits.decimals);
    box->setRange(limits.least, limits.most);
    box->setSingleStep(limits.step);
    box->setSpecialValueText(limits.atLeast);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_form->addRow(label, box);
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [=, this](double value) { set(key, QString::number(value / shown, 'g', 15)); });
    m_refreshers.emplace_back([=, suffix = std::move(suffix)](const WishSettings& settings) {
        // Setting either again would move the cursor of a user who is typing.
        if (const QString unit = suffix ? u' ' + suffix() : QString(); unit != box->suffix())
            box->setSuffix(unit);
        if (const double value = settings[key].toDouble() * shown; std::abs(value - box->value()) > 1e-6)
            box->setValue(value);
    });
    return box;
}

void WishForm::addSwitch(const QString& key, const QString& label, const QString& help)
{
    auto* box = new Pill(label, Pill::Look::Toggle);
    box->setObjectName(key);
    box->setToolTip(toolTipOf(help));
    m_switches->addWidget(box);
    connect(box, &Pill::toggled, this, [=, this](bool isOn) { set(key, switches(isOn)); });
    m_refreshers.emplace_back([=](const WishSettings& settings) { box->setChecked(settings[key] == switches(true)); });
}

} // namespace rigwright::ui

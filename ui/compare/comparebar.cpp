// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/compare/comparebar.h"

#include "ui/common/flowlayout.h"
#include "ui/common/pill.h"
#include "ui/common/questions.h"
#include "ui/common/widgets.h"
#include "ui/compare/rankingjob.h"
#include "ui/parts/currencydialog.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>

namespace rigwright::ui {
namespace {

constexpr QStringView filterKeys[] = {u"memory", u"max-price", u"makers",   u"generations",
                                      u"slots",  u"software",  u"machines", u"hidden"};
constexpr auto marketLabels = spell<Market>(u"New or used", u"New", u"Used", u"Mine only");

/// The values that the chips have for a fact, those of the newest chips first.
QStringList valuesOf(const Catalog& catalog, QString Chip::* fact)
{
    std::vector<PartRef> chips = catalog.all(Kind::Chip);
    std::ranges::stable_sort(chips, std::greater(), [](const PartRef& part) { return part->chip()->year; });
    QStringList values;
    for (const PartRef& part : chips)
        values << part->chip()->*fact;
    values.removeDuplicates();
    values.removeAll(QString());
    return values;
}

} // namespace

QString labelOf(CostBasis cost, int years)
{
    return cost == CostBasis::Owned ? u"Rig + %1 of power"_s.arg(counted(years, u"year"_s))
                                    : spell<CostBasis>(u"Card price", u"Whole rig")(cost);
}

QList<std::pair<QString, QString>> cardCountChoices()
{
    QList<std::pair<QString, QString>> choices{{asManyAsNeeded.toString(), u"As needed"_s}};
    for (const int count : usualCardCounts)
        choices << std::pair(QString::number(count), QString::number(count));
    return choices;
}

CompareBar::CompareBar(Library& library, QWidget* parent)
    : QWidget(parent), m_library(library), m_reference(new Pill({}, Pill::Look::Toggle)), m_search(new QLineEdit)
{
    auto* flow = new FlowLayout(this);
    flow->setContentsMargins({});
    Choices costs;
    for (const CostBasis cost : {CostBasis::Card, CostBasis::Rig, CostBasis::Owned})
        costs << std::pair(costBases(cost), labelOf(cost, ChartSpec{}.years));
    flow->addWidget(makeGroup(u"Cost"_s, u"cost"_s, costs));
    flow->addWidget(makeGroup(u"Cards"_s, u"cards"_s, cardCountChoices()));
    flow->addWidget(m_prices = makeMenuPill(u"Prices"_s, &CompareBar::fillPrices));
    flow->addWidget(m_filters = makeMenuPill(u"Filters"_s, &CompareBar::fillFilters));
    flow->addWidget(m_search);
    flow->addWidget(m_reference);
    setTabOrder(m_filters, m_search);
    setTabOrder(m_search, m_reference);

    m_choices[{u"cards"_s, asManyAsNeeded.toString()}]->setToolTip(
        u"Each card competes at the fewest that hold the job"_s);
    m_search->setObjectName(u"cardSearch"_s);
    m_search->setAccessibleName(u"Find cards in the charts"_s);
    m_search->setPlaceholderText(u"Find: 3090, Mac"_s);
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(m_search->fontMetrics().averageCharWidth() * 17);
    m_reference->setToolTip(u"Go back to absolute figures"_s);
    connect(m_search, &QLineEdit::textChanged, this, &CompareBar::searched);
    connect(m_reference, &Pill::clicked, this, [this] { set(u"relative-to"_s, {}); });
}

void CompareBar::focusSearch()
{
    m_search->setFocus(Qt::ShortcutFocusReason);
    m_search->selectAll();
}

QWidget* CompareBar::makeGroup(const QString& title, const QString& key, const Choices& choices)
{
    auto* group = new QWidget;
    auto* layout = new QHBoxLayout(group);
    layout->setContentsMargins(0, 0, 10, 0);
    layout->setSpacing(3);
    layout->addWidget(faintLabel(title));
    layout->addSpacing(3);
    for (const auto& choice : choices) {
        auto* pill = new Pill(choice.second, Pill::Look::Toggle);
        pill->setObjectName(key + u'=' + choice.first);
        pill->setAccessibleDescription(title);
        connect(pill, &Pill::clicked, this, [this, key, choice] { set(key, choice.first); });
        layout->addWidget(m_choices[{key, choice.first}] = pill);
    }
    return group;
}

Pill* CompareBar::makeMenuPill(const QString& name, void (CompareBar::*fill)(QMenu&))
{
    auto* pill = (new Pill(name, Pill::Look::Toggle))->withArrow();
    pill->setObjectName(name.toLower() + u"Menu"_s);
    pill->setAccessibleDescription(name);
    connect(pill, &Pill::clicked, this, [this, pill, fill] {
        pill->toggle(); // It is lit for its setting, not for being clicked.
        popUpMenu(this, below(*pill), std::bind_front(fill, this));
    });
    return pill;
}

void CompareBar::setSettings(const ChartSettings& settings)
{
    m_settings = settings;
    const auto value = [&](QStringView key) { return settings.value(key.toString()); };
    const auto show = [](Pill* pill, const QString& label, bool isLit) {
        pill->setLabel(label);
        pill->setChecked(isLit);
    };
    for (const auto& [choice, pill] : m_choices.asKeyValueRange())
        pill->setChecked(value(choice.first) == choice.second);
    m_choices[{u"cost"_s, costBases(CostBasis::Owned)}]->setLabel(
        labelOf(CostBasis::Owned, settings.value(u"years"_s, QString::number(ChartSpec{}.years)).toInt()));

    const Market market = markets.parse(value(u"prices")).value_or(Market::Lowest);
    const bool mixes = !value(u"old-prices").isEmpty();
    show(m_prices,
         u"%1 · %2%3"_s.arg(marketLabels(market), m_library.prices().exchange.currency,
                            mixes ? u" · any date"_s : QString()),
         market != Market::Lowest || mixes);
    const QString reference = value(u"relative-to");
    show(m_reference, u"Relative to %1 ×"_s.arg(reference), true);
    m_reference->setVisible(!reference.isEmpty());
    const auto filters = std::ranges::count_if(filterKeys, [&](QStringView key) { return !value(key).isEmpty(); });
    show(m_filters, filters > 0 ? u"Filters (%1)"_s.arg(filters) : u"Filters"_s, filters > 0);
}

void CompareBar::set(const QString& key, const QString& value)
{
    ChartSettings next = m_settings;
    if (value.isEmpty())
        next.remove(key);
    else
        next[key] = value;
    setSettings(next);
    emit changed(next);
}

void CompareBar::addChoices(QMenu& menu, const QString& key, const Choices& choices)
{
    auto* group = new QActionGroup(&menu);
    for (const auto& choice : choices) {
        QAction* action =
            menu.addAction(menuText(choice.second), this, [this, key, choice] { set(key, choice.first); });
        group->addAction(ticked(action, m_settings.value(key) == choice.first));
    }
}

void CompareBar::addTicks(QMenu& menu, const QString& key, const QStringList& values)
{
    addChoices(menu, key, {{{}, u"Any"_s}});
    const QStringList chosen = m_settings.value(key).split(u',', Qt::SkipEmptyParts);
    for (const QString& value : values) {
        QStringList next = chosen;
        if (!next.removeOne(value))
            next << value;
        QAction* action = menu.addAction(menuText(value), this, [this, key, next] { set(key, next.join(u',')); });
        ticked(action, chosen.contains(value));
    }
}

void CompareBar::addSwitch(QMenu& menu, const QString& key, const QString& value, const QString& text)
{
    QAction* action = menu.addAction(text, this, [=, this](bool isOn) { set(key, isOn ? value : QString()); });
    ticked(action, m_settings.value(key) == value);
}

void CompareBar::fillPrices(QMenu& menu)
{
    menu.addAction(u"&Edit the prices in a table"_s, this, &CompareBar::priceEditWanted);
    menu.addSeparator();
    Choices choices{{{}, u"New or used, whichever is lower"_s}};
    for (const Market market : {Market::New, Market::Used, Market::Mine})
        choices << std::pair(markets(market), marketLabels(market));
    addChoices(menu, u"prices"_s, choices);
    menu.addSeparator();
    addSwitch(menu, u"old-prices"_s, u"yes"_s, u"Also rank on &older prices, which are far lower"_s);
    Choices years;
    for (const int count : {1, 2, 3, 4, 5, 7, 10})
        years << std::pair(count == ChartSpec{}.years ? QString() : QString::number(count), counted(count, u"year"_s));
    addChoices(*menu.addMenu(u"&Years of power"_s), u"years"_s, years);
    menu.addAction(u"&Currency…"_s, this, [this] { askCurrency(m_library, this); });
}

void CompareBar::addNamed(QMenu& menu, const QString& key, const QString& title)
{
    const QStringList names = namesIn(m_settings, key);
    if (names.isEmpty())
        return;
    QMenu& list = *menu.addMenu(u"%1 (%2)"_s.arg(title).arg(names.size()));
    list.addAction(u"&All"_s, this, [this, key] { set(key, {}); });
    for (const QString& name : names) {
        list.addAction(menuText(name), this, [this, key, name] {
            toggleName(m_settings, key, name);
            set(key, m_settings.value(key));
        });
    }
}

void CompareBar::fillFilters(QMenu& menu)
{
    const auto submenu = [&](const QString& title, const QString& key) -> QMenu& {
        return *menu.addMenu(m_settings.contains(key) ? title + u" (on)"_s : title);
    };
    addSwitch(menu, u"tinker"_s, switches(true), u"Also cards that take &tinkering"_s);
    addSwitch(menu, u"keep-to-circuit"_s, u"no"_s, u"Also rigs too large for the site’s &circuit"_s);
    menu.addSeparator();
    addSwitch(menu, u"machines"_s, u"no"_s, u"&No makers’ machines"_s);
    Choices sizes{{{}, u"Any"_s}};
    for (const int size : {8, 12, 16, 24, 32, 48, 80})
        sizes << std::pair(QString::number(size), u"%1 GB or more"_s.arg(size));
    addChoices(submenu(u"&VRAM per card"_s, u"memory"_s), u"memory"_s, sizes);
    const Money most = Money::of(m_settings.value(u"max-price"_s).toDouble(), m_library.prices().exchange.currency);
    menu.addAction(most.cents > 0 ? u"&Price up to %1…"_s.arg(format(most)) : u"&Price…"_s, this,
                   &CompareBar::askMostPrice);
    addTicks(submenu(u"&Maker"_s, u"makers"_s), u"makers"_s, valuesOf(m_library.catalog(), &Chip::maker));
    addTicks(submenu(u"&Generation"_s, u"generations"_s), u"generations"_s,
             valuesOf(m_library.catalog(), &Chip::architecture));
    addChoices(submenu(u"Slot &width"_s, u"slots"_s), u"slots"_s,
               {{{}, u"Any"_s}, {u"1"_s, u"1 slot"_s}, {u"2"_s, u"Up to 2 slots"_s}, {u"3"_s, u"Up to 3 slots"_s}});
    addSwitch(menu, u"software"_s, softwareSupports(SoftwareSupport::Current), u"Only with full &software support"_s);
    addNamed(menu, u"hidden"_s, u"S&how hidden cards again"_s);
    addNamed(menu, u"pinned"_s, u"&Unpin cards"_s);
    menu.addSeparator();
    menu.addAction(u"C&lear these filters"_s, this, [this] {
        for (const QStringView key : filterKeys)
            m_settings.remove(key.toString());
        set(filterKeys[0].toString(), {});
    });
}

void CompareBar::askMostPrice()
{
    askNumber(this,
              {.title = u"Price filter"_s,
               .label = u"The most for one card, in %1 (0 for any):"_s.arg(m_library.prices().exchange.currency),
               .value = m_settings.value(u"max-price"_s).toDouble(),
               .step = 100},
              [this](double most) { set(u"max-price"_s, most > 0 ? QString::number(most, 'f', 0) : QString()); });
}

} // namespace rigwright::ui

// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/cost/costbar.h"

#include "core/cost/ownorrenttext.h"
#include "ui/common/flowlayout.h"
#include "ui/common/numberbox.h"
#include "ui/common/pill.h"
#include "ui/common/widgets.h"
#include "ui/cost/othercosts.h"
#include "ui/edit/sitedialog.h"
#include "ui/parts/currencydialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QSettings>
#include <QSpinBox>

namespace rigwright::ui {
namespace {

QWidget* group(const QString& title, const QWidgetList& controls)
{
    auto* box = new QWidget;
    auto* layout = new QHBoxLayout(box);
    layout->setContentsMargins(0, 0, 10, 0);
    layout->setSpacing(4);
    layout->addWidget(faintLabel(title));
    for (QWidget* control : controls)
        layout->addWidget(control);
    box->setMinimumHeight(controls.first()->fontMetrics().height() + 12);
    return box;
}

/// It keeps its value for the next start.
QSpinBox* savedSpinBox(const QString& name, const QString& meaning, const QString& suffix, int least, int most,
                       int usual)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(meaning);
    box->setToolTip(meaning);
    box->setSuffix(suffix);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    box->setValue(QSettings().value(u"cost/"_s + name, usual).toInt());
    QObject::connect(box, &QSpinBox::valueChanged, box,
                     [name](int value) { QSettings().setValue(u"cost/"_s + name, value); });
    return box;
}

} // namespace

CostBar::CostBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_rigs(new QComboBox),
      m_use(makeUseBox()),
      m_staysOn(new QCheckBox(u"Stays &on"_s)),
      m_years(savedSpinBox(u"years"_s, u"Years until the rig is sold"_s, u" years"_s, 1, mostYears,
                           int(HoldingPeriod{}.years))),
      m_loss(savedSpinBox(u"loss"_s,
                          u"The share of its value that the rig loses each year. At 100 % it is never sold."_s,
                          u" % a year"_s, 0, 100, qRound(HoldingPeriod{}.yearlyLoss * 100))),
      m_millions(new NumberBox),
      m_currency(new Pill({}, Pill::Look::Toggle))
{
    m_rigs->setAccessibleName(u"Rig"_s);
    m_rigs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_rigs->setMinimumContentsLength(18);
    m_use->setKeyboardTracking(false);
    m_staysOn->setToolTip(u"Whether the rig stays on while it has no work"_s);
    m_millions->setAccessibleName(u"The work to price, in millions"_s);
    m_millions->setRange(0.1, 9'999'999);
    m_millions->setDecimals(1);
    m_millions->setKeyboardTracking(false);
    m_currency->withArrow()->setCheckable(false);
    m_currency->setAccessibleDescription(u"Currency"_s);

    QWidgetList useControls;
    for (const UseLevel& level : useLevels) {
        auto* pill = new Pill(level.name.toString(), Pill::Look::Toggle);
        connect(pill, &Pill::clicked, this, [this, pill, level] {
            pill->setChecked(true);
            editSite([&](Site& site) { site.use = level.use; });
        });
        m_levels << pill;
        useControls << pill;
    }
    auto* flow = new FlowLayout(this);
    flow->setContentsMargins({});
    flow->addWidget(group(u"Rig"_s, {m_rigs}));
    flow->addWidget(group(u"Use"_s, useControls << m_use << m_staysOn));
    flow->addWidget(group(u"Kept for"_s, {m_years}));
    flow->addWidget(group(u"Depreciation"_s, {m_loss}));
    auto* otherCosts = new Pill(u"Other costs…"_s, Pill::Look::Outline);
    otherCosts->setToolTip(u"Cooling, hosting, upkeep, and your own price for an API"_s);
    otherCosts->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    flow->addWidget(group(u"Work to price"_s, {m_millions, m_currency, otherCosts}));

    connect(m_rigs, &QComboBox::activated, this,
            [this](int index) { m_workspace.setCurrent(*m_workspace.documents()[index]); });
    connect(m_use, &QDoubleSpinBox::valueChanged, this,
            [this](double percent) { editSite([&](Site& site) { site.use = percent / 100; }); });
    connect(m_staysOn, &QCheckBox::clicked, this,
            [this](bool isOn) { editSite([&](Site& site) { site.staysOn = isOn; }); });
    connect(m_years, &QSpinBox::valueChanged, this, &CostBar::changed);
    connect(m_loss, &QSpinBox::valueChanged, this, &CostBar::changed);
    connect(m_millions, &QDoubleSpinBox::valueChanged, this, &CostBar::changed);
    connect(otherCosts, &Pill::clicked, this, &CostBar::askOtherCosts);
    connect(m_currency, &Pill::clicked, this, [this] { askCurrency(m_workspace.library(), this); });
}

void CostBar::askOtherCosts()
{
    ui::askOtherCosts(m_workspace, *m_workload, this, [this] { emit changed(); });
}

void CostBar::editSite(const std::function<void(Site&)>& change)
{
    m_workspace.current().change(u"Change the use"_s, [&](Rig& rig) { change(rig.site); });
}

void CostBar::refresh(const Workload& workload)
{
    const Site& site = m_workspace.current().rig().site;
    const QSignalBlocker quietUse(m_use);
    const QSignalBlocker quietMillions(m_millions);
    m_rigs->clear();
    for (const RigDocument* document : m_workspace.documents())
        m_rigs->addItem(document->title());
    m_rigs->setCurrentIndex(int(m_workspace.documents().indexOf(&m_workspace.current())));
    for (int level = 0; level < m_levels.size(); ++level)
        m_levels[level]->setChecked(qFuzzyCompare(site.use, useLevels[level].use));
    m_use->setValue(site.use * 100);
    m_staysOn->setChecked(site.staysOn);
    m_currency->setLabel(m_workspace.library().prices().exchange.currency);
    if (std::exchange(m_workload, workload) != workload) {
        m_millions->setSuffix(u"M "_s + workUnitOf(workload));
        m_millions->setValue(usualMillionsOf(workload));
    }
}

HoldingPeriod CostBar::holding() const
{
    return {double(m_years->value()), m_loss->value() / 100.0};
}

double CostBar::millions() const
{
    return m_millions->value();
}

} // namespace rigwright::ui

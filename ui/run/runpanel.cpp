// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/run/runpanel.h"

#include "core/cost/work.h"
#include "core/estimate/commandline.h"
#include "core/estimate/working.h"
#include "core/runs/runtext.h"
#include "ui/charts/linechart.h"
#include "ui/charts/memoryrows.h"
#include "ui/common/commandlabel.h"
#include "ui/common/flowlayout.h"
#include "ui/common/glossary.h"
#include "ui/common/pill.h"
#include "ui/common/tile.h"
#include "ui/common/widgets.h"
#include "ui/edit/rigedits.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace rigwright::ui {
namespace {

QLabel* wrapping(QLabel* label)
{
    label->setSizePolicy({QSizePolicy::Ignored, QSizePolicy::Preferred});
    label->setWordWrap(true);
    return label;
}

/// The range of the speed that the run is listed with, which for a slow picture is a time.
QString likelySpeedText(const ModelRun& run)
{
    const Speed& all = *run.estimate.speed;
    if (run.speed() < 1 && !run.estimate.job.model().decoder)
        return u"likely %1 to %2"_s.arg(secondsText(1 / all.high), secondsText(1 / all.low));
    const double share = run.speed() / all.value;
    return rangeText({run.speed(), all.low * share, all.high * share});
}

/// With the time that the prompts take, as in the Cost view.
QString electricityText(const Estimate& estimate, Rate tariff)
{
    constexpr double joulesPerKwh = 3.6e6;
    const bool isOfTokens = estimate.job.model().decoder.has_value();
    tariff.amount *= estimate.wallDraw.value / wholeRequestRate(estimate) / joulesPerKwh * (isOfTokens ? 1e6 : 1e3);
    return format(tariff) + (isOfTokens ? u" / 1M tokens"_s : u" for 1,000"_s);
}

} // namespace

RunPanel::RunPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_page(scrolled(new QWidget, QPalette::Window)),
      m_title(wrapping(plainLabel())),
      m_setUp(wrapping(faintLabel())),
      m_memory(new MemoryRows),
      m_curveCaption(captionLabel(u"Speed as the conversation grows"_s)),
      m_curve(new LineChart),
      m_command(new CommandLabel),
      m_notes(wrapping(faintLabel())),
      m_copy(new Pill(u"Copy the command"_s, Pill::Look::Solid)),
      m_adopt(new Pill({}, Pill::Look::Outline))
{
    constexpr int gap = 10;
    m_title->setObjectName(u"runTitle"_s);
    m_title->setFont(scaledFont(1.2, QFont::DemiBold));
    m_notes->setFont(scaledFont(0.88));
    m_curve->setAccessibleName(u"Speed as the conversation grows"_s);
    m_curve->setFixedHeight(160);

    auto* column = new QVBoxLayout(m_page->widget());
    column->setContentsMargins(10, 6, 10, 6);
    column->setSpacing(4);
    column->addWidget(m_title);
    column->addWidget(m_setUp);
    column->addSpacing(gap / 2);
    column->addLayout(makeTiles());
    column->addSpacing(gap);
    column->addWidget(captionLabel(u"Start it with"_s));
    column->addWidget(m_command);
    column->addLayout(makeButtons());
    column->addWidget(m_notes);
    column->addSpacing(gap);
    column->addWidget(captionLabel(u"Memory"_s));
    column->addWidget(m_memory);
    column->addSpacing(gap);
    column->addWidget(m_curveCaption);
    column->addWidget(m_curve);
    column->addSpacing(gap / 2);
    column->addWidget(captionLabel(u"Other ways to run it"_s));
    column->addLayout(makeWays());
    column->addStretch();

    m_page->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_page);
    refresh();
}

QLayout* RunPanel::makeTiles()
{
    constexpr std::array widths{13, 11, 12};
    auto* row = new QHBoxLayout;
    for (std::size_t i = 0; i < m_tiles.size(); ++i)
        row->addWidget(m_tiles[i] = new Tile(1.15), widths[i]);
    m_tiles.back()->setToolTip(u"What the rig draws during this job, and what that electricity costs"_s);
    return row;
}

QLayout* RunPanel::makeWays()
{
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    for (int row = 0; WayRow & way : m_wayRows) {
        way = {new Pill({}, Pill::Look::Outline), wrapping(faintLabel())};
        way.button->setObjectName(u"otherWay%1"_s.arg(row + 1));
        way.outcome->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        way.outcome->setFont(scaledFont(0.92));
        connect(way.button, &Pill::clicked, this, [this, row] {
            if (row < std::ssize(m_ways) && m_ways[row].run) {
                m_run = *m_ways[row].run;
                refresh();
            }
        });
        grid->addWidget(way.button, row, 0, Qt::AlignLeft | Qt::AlignVCenter);
        grid->addWidget(way.outcome, row++, 1);
    }
    return grid;
}

QLayout* RunPanel::makeButtons()
{
    m_adopt->setObjectName(u"adoptRun"_s);
    connect(m_copy, &Pill::clicked, m_command, &CommandLabel::copy);
    connect(m_adopt, &Pill::clicked, this, [this] {
        if (m_run)
            chooseWorkload(m_workspace, m_run->workload);
    });
    auto* flow = new FlowLayout;
    flow->setContentsMargins(0, 3, 0, 0);
    m_adopt->setMinimumHeight(m_copy->sizeHint().height());
    flow->addWidget(m_copy);
    flow->addWidget(m_adopt);
    return flow;
}

void RunPanel::setRun(const ModelRun* run, const Machine& machine)
{
    m_machine = machine;
    m_run = run ? std::optional(*run) : std::nullopt;
    // The way that the user has made the workload stays in view.
    const auto& own = m_workspace.current().rig().workload;
    const bool mayBeOwn = run && own && isSamePart(own->model, run->workload.model);
    for (const OtherWay& way : mayBeOwn ? otherWays(*run, machine) : std::vector<OtherWay>()) {
        if (way.run && way.run->workload == own)
            m_run = *way.run;
    }
    refresh();
}

void RunPanel::refresh()
{
    m_page->setVisible(m_run.has_value());
    if (!m_run)
        return;
    m_title->setText(m_run->model().name() + u" on this rig"_s);
    m_setUp->setText(setUpText(m_run->estimate));
    m_setUp->setToolTip(toolTipOf(termsIn(m_setUp->text())));
    showTiles();
    m_memory->setEstimate(m_run->estimate, m_machine);
    LineFigure curve = speedByContext(*m_run, m_machine);
    m_curveCaption->setVisible(!curve.series.empty());
    m_curve->setVisible(!curve.series.empty());
    m_curve->setFigure(std::move(curve));
    showWays();

    const auto command = commandOf(m_run->estimate, m_machine);
    m_command->setCommand(command.value_or(u"Your own PyTorch script, or a tool that is built on PyTorch."_s));
    m_copy->setVisible(command.has_value());
    m_notes->setText(notesOn(*m_run, m_machine).join(u' '));
    m_notes->setVisible(!m_notes->text().isEmpty());
    const bool isAdopted = m_workspace.current().rig().workload == m_run->workload;
    m_adopt->setLabel(isAdopted ? u"✓ This rig’s workload"_s : u"Make it this rig’s workload"_s);
}

void RunPanel::showTiles()
{
    const Estimate& estimate = m_run->estimate;
    const Model& model = estimate.job.model();
    m_tiles[0]->setTexts(estimate.job.task == Task::Serve ? u"Per user"_s : u"Speed"_s, speedText(*m_run),
                         likelySpeedText(*m_run));
    if (estimate.firstToken)
        m_tiles[1]->setTexts(u"First token"_s, secondsText(estimate.firstToken),
                             u"for %1 tokens"_s.arg(formatNumber(estimate.job.prompt)));
    else if (model.pipeline)
        m_tiles[1]->setTexts(u"Makes"_s, model.pipeline->result.section(u',', 0, 0).remove(u" pixels"_s),
                             model.pipeline->result.section(u',', 1).trimmed());
    else
        m_tiles[1]->setTexts(u"Batch per card"_s, formatNumber(estimate.job.batch),
                             u"of %1 tokens"_s.arg(formatNumber(estimate.job.context)));
    const Rate tariff = m_workspace.current().rig().site.tariffIn(m_workspace.library().prices().exchange);
    m_tiles[2]->setTexts(u"At the wall"_s, format(estimate.wallDraw), electricityText(estimate, tariff));
}

void RunPanel::showWays()
{
    m_ways = otherWays(*m_run, m_machine);
    for (std::size_t i = 0; i < m_wayRows.size(); ++i) {
        const auto& [button, outcome] = m_wayRows[i];
        button->setVisible(i < m_ways.size());
        outcome->setVisible(i < m_ways.size());
        if (i >= m_ways.size())
            continue;
        const Result<ModelRun>& run = m_ways[i].run;
        button->setLabel(m_ways[i].title);
        button->setEnabled(run.has_value());
        outcome->setText(run ? u"%1 · %2"_s.arg(speedText(*run), whereaboutsOf(*run, m_machine).text()) : run.error());
        button->setAccessibleDescription(outcome->text());
    }
}

} // namespace rigwright::ui

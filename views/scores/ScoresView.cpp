#include "scores/ScoresView.h"

#include "common/QtText.h"
#include "diagnosis/Topics.h"
#include "look/Marks.h"
#include "snapshot/YamlWriter.h"

#include <QFileDialog>
#include <QScrollArea>

namespace schedscope::views {

namespace {

/// A node's row in the two lists of nodes to compare.
int rowOf(const Decision& decision, NodeIndex node) {
    return static_cast<int>(std::ranges::find(decision.feasible, node) - decision.feasible.begin());
}

} // namespace

ScoresView::ScoresView(Session& session)
    : Page(session), caption_(new TextPanel(session, tr("The winner"))), chart_(new BarChart(tr("Weighted scores"))),
      sliders_(new WeightSliders), nodes_(new RowModel({{}}, this)), sides_{newCombo("first", tr("One node")),
                                                                            newCombo("second", tr("The other node"))},
      comparison_(new TextPanel(session, tr("Two nodes side by side"))) {
    caption_->fitToText();
    comparison_->setObjectName("comparison");
    comparison_->document()->setDocumentMargin(1);
    connect(comparison_, &TextPanel::foldToggled, this, &ScoresView::compare);
    auto* scroller = new QScrollArea;
    scroller->setWidget(sliders_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(12 * fontMetrics().height());
    const auto askForFile = [this] {
        if (const QString path = QFileDialog::getSaveFileName(this, tr("Export the configuration"), "scheduler.yaml");
            !path.isEmpty()) {
            exportTo(path);
        }
    };
    auto* lower = new QVBoxLayout;
    lower->addLayout(
        newRow({sides_[0], sides_[1], newButton("resetWeights", tr("Reset weights"), [this] { sliders_->reset(); }),
                newButton("exportWeights", tr("Export…"), askForFile)}));
    lower->addWidget(comparison_);
    lower->insertSpacing(0, gap(2));
    auto* layout = new QVBoxLayout;
    layout->addWidget(caption_);
    layout->addWidget(newStack(widgetOf(newRow({chart_, scroller})), 2, widgetOf(lower), 3), 1);
    setContent(layout);

    follow(session.cycle);
    comparing_.setSingleShot(true);
    comparing_.setInterval(1);
    connect(&comparing_, &QTimer::timeout, this, &ScoresView::compare);
    for (QComboBox* side : sides_) {
        side->setModel(nodes_);
    }
    const auto select = [this](NodeIndex node) {
        this->session().selection.selectNode(story_->decision->nameOf(node));
    };
    connect(sliders_, &WeightSliders::changed, this, [this] {
        rerank();
        compare();
    });
    connect(sides_[0], &QComboBox::activated, this, &ScoresView::compare);
    connect(sides_[1], &QComboBox::activated, this, [this, select](int position) {
        select(story_->decision->feasible[position]);
        compare();
    });
    connect(chart_, &BarChart::rowClicked, this, [this, select](int row) {
        if (row < std::ssize(weighing_->ranking)) {
            select(weighing_->ranking[row]);
        }
    });
}

void ScoresView::present() {
    const StoryPtr story = storyOrNotice();
    if (!story) {
        return;
    }
    if (story->decision->scores.empty()) {
        showNotice(toQt(whyNoScores(*story->decision)));
        return;
    }
    story_ = story;
    nodes_->setRows(
        {story->decision->feasible.size(),
         [story](std::size_t position) { return Row{{story->decision->nameOf(story->decision->feasible[position])}}; }},
        {session().scenes.current(), &session().scenes.current()->names});
    sliders_->setScores(*story->decision);
    rerank();
    for (const std::size_t side : {0, 1}) {
        sides_[side]->setCurrentIndex(rowOf(*story->decision, weighing_->ranking[side]));
    }
}

void ScoresView::rerank() {
    const Decision& decision = *story_->decision;
    weighing_ = std::make_shared<const Reweighing>(decision, sliders_->weights());
    const auto nameOf = [story = story_, weighing = weighing_, scene = session().scenes.current()](int row) {
        const NodeIndex node = weighing->ranking[row];
        return QString("%1%2 (%3)")
            .arg(std::cmp_less(row, weighing->tieCount) ? "✓ " : "",
                 toQt(scene->names.in(story->decision->nameOf(node).view())), toQt(weighing->totals[node]));
    };
    BarChart::Data data{.rowCount = static_cast<int>(decision.feasible.size()), .nameOf = nameOf, .hasLegend = false};
    std::vector<Text> equal;
    for (std::size_t run = 0; run < decision.scores.size(); ++run) {
        if (isEqualEverywhere(decision, decision.scores[run])) {
            equal.emplace_back(decision.scores[run].name);
            continue;
        }
        BarChart::Series& series =
            data.series.emplace_back(BarChart::Series{toQt(decision.scores[run].name), seriesColour(run)});
        std::ranges::transform(weighing_->ranking, std::back_inserter(series.values), [&](NodeIndex node) {
            return static_cast<double>(weighing_->weighted(decision, run, node));
        });
    }
    chart_->setData(std::move(data));
    caption_->write({}, [&] {
        caption_->add(describeWinner(decision, *weighing_), Type::Strong);
        if (!equal.empty()) {
            caption_->line().faint(
                Text::tr("The bars leave out what is equal on every node: %1.", Text::list(equal, equal.size())),
                Type::Small);
        }
    });
}

void ScoresView::showSelection() {
    const Decision& decision = *story_->decision;
    if (const auto node = decision.cluster->nodes().find(session().selection.node());
        node && decision.isFeasible(*node) && rowOf(decision, *node) != sides_[0]->currentIndex()) {
        sides_[1]->setCurrentIndex(rowOf(decision, *node));
    }
    comparing_.start(); // The chart has had this frame.
}

void ScoresView::addWorking(const ScoreComparison::Working& working) {
    comparison_->add(working.weighted, Type::Strong);
    comparison_->line(0, 0).faint(Text::join({working.raw, working.normalized}, "\u2028"), Type::Small);
}

void ScoresView::compare() {
    const Decision& decision = *story_->decision;
    const std::array nodes = {decision.feasible[sides_[0]->currentIndex()],
                              decision.feasible[sides_[1]->currentIndex()]};
    const ScoreComparison compared = ScoreComparison::of(decision, *weighing_, nodes);
    const auto addRows = [&](const std::vector<ScoreComparison::Row>& rows) {
        const auto fill = [&](int index, int column) {
            const ScoreComparison::Row& row = rows[index];
            if (column > 0) {
                addWorking(row.sides[column - 1]);
            } else {
                comparison_->icon(swatchOf(seriesColour(row.run)))
                    .add(shortNameOf(row.plugin), Type::Strong)
                    .line(0, 0)
                    .faint(row.lead, Type::Small);
            }
        };
        comparison_->table({Text::tr("Plugin"), compared.titles[0], compared.titles[1]}, static_cast<int>(rows.size()),
                           {26, 37, 37}, fill);
    };
    std::array<std::vector<ScoreComparison::Row>, 2> differingAndEqual;
    for (const ScoreComparison::Row& row : compared.rows) {
        differingAndEqual[isEqualEverywhere(decision, decision.scores[row.run]) ? 1 : 0].push_back(row);
    }
    comparison_->write(decision.pod.key(), [&] {
        const auto& [differing, equal] = differingAndEqual;
        addRows(differing);
        if (!equal.empty() && comparison_->fold("equal", Text::tr("Equal on every node (%1)", equal.size()))) {
            addRows(equal);
        }
    });
}

void ScoresView::exportTo(const QString& path) {
    const Document configuration =
        weighing_->configuration(*story_->decision, session().scenes.current()->workspace.configuration);
    session().saver.write(path, [configuration] { return toYaml(configuration); });
}

} // namespace schedscope::views

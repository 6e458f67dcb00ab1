#include "scores/ScoresView.h"

#include "common/Marks.h"
#include "common/QtText.h"
#include "snapshot/YamlWriter.h"

#include <QFileDialog>
#include <QSaveFile>
#include <QScrollArea>

namespace schedscope::views {

namespace {

using Style = TextPanel::Style;

/// In the lists of nodes to compare.
int rowOf(const Trace& trace, NodeIndex node) {
    return static_cast<int>(std::ranges::find(trace.feasible, node) - trace.feasible.begin());
}

Text describeWinner(const Trace& trace, const Reweighing& weighing) {
    const auto nameAt = [&](NodeIndex node) { return trace.nameOf(node); };
    const auto ranking = std::span(weighing.ranking);
    const std::int64_t highest = weighing.totals[ranking[0]];
    const Text verdict = weighing.tieCount > 1
                             ? Text::tr("%1 tie with %2 points; the real scheduler may choose any of them.",
                                        Text::list(textsOf(ranking.first(weighing.tieCount), nameAt)), highest)
                             : Text::tr("%1 wins with %2 points, %3 ahead of %4.", nameAt(ranking[0]), highest,
                                        highest - weighing.totals[ranking[1]], nameAt(ranking[1]));
    return weighing.weights == Reweighing::weightsOf(trace) ? verdict : Text::tr("With these weights: %1", verdict);
}

} // namespace

ScoresView::ScoresView(Session& session)
    : Page(session), caption_(new TextPanel(session, tr("The winner"))), chart_(new BarChart(tr("Weighted scores"))),
      sliders_(new WeightSliders), nodes_(new RowModel({{}}, this)), sides_{newCombo("first", tr("One node")),
                                                                            newCombo("second", tr("The other node"))},
      comparison_(new TextPanel(session, tr("Two nodes side by side"))) {
    caption_->fitToText();
    comparison_->setObjectName("comparison");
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
    auto* layout = new QVBoxLayout;
    layout->addWidget(caption_);
    layout->addWidget(newStack(widgetOf(newRow({chart_, scroller})), 2, widgetOf(lower), 3), 1);
    setContent(layout);

    follow(session.cycle);
    for (QComboBox* side : sides_) {
        side->setModel(nodes_);
    }
    const auto select = [this](NodeIndex node) { this->session().selection.selectNode(story_->trace->nameOf(node)); };
    connect(sliders_, &WeightSliders::changed, this, [this] {
        rerank();
        compare();
    });
    connect(sides_[0], &QComboBox::activated, this, &ScoresView::compare);
    connect(sides_[1], &QComboBox::activated, this, [this, select](int position) {
        select(story_->trace->feasible[position]);
        compare();
    });
    connect(chart_, &BarChart::rowClicked, this, [this, select](int row) {
        if (row < std::ssize(weighing_->ranking)) {
            select(weighing_->ranking[row]);
        }
    });
}

QString ScoresView::whyNoScores(const Trace& trace) {
    if (trace.feasible.empty()) {
        return tr("No node fits %1, so none is scored.").arg(toQt(trace.pod.key()));
    }
    const QString winner = toQt(trace.nameOf(trace.bestNodes.front()));
    if (trace.keepsNomination) {
        return tr("The nominated node %1 wins without scores.").arg(winner);
    }
    return trace.feasible.size() == 1 ? tr("Only %1 fits, so it wins without scores.").arg(winner)
                                      : tr("No plugin scores this pod, so all nodes that fit tie.");
}

void ScoresView::present() {
    const StoryPtr story = storyOrNotice();
    if (!story || story->trace->scores.empty()) {
        if (story) {
            showNotice(whyNoScores(*story->trace));
        }
        return;
    }
    story_ = story;
    nodes_->setRows({story->trace->feasible.size(), [story](std::size_t position) {
                         return Row{{story->trace->nameOf(story->trace->feasible[position])}};
                     }});
    sliders_->setScores(*story->trace);
    rerank();
    for (const std::size_t side : {0, 1}) {
        sides_[side]->setCurrentIndex(rowOf(*story->trace, weighing_->ranking[side]));
    }
}

void ScoresView::rerank() {
    const Trace& trace = *story_->trace;
    weighing_ = std::make_shared<const Reweighing>(trace, sliders_->weights());
    const auto nameOf = [story = story_, weighing = weighing_](int row) {
        const NodeIndex node = weighing->ranking[row];
        return QString("%1%2 (%3)")
            .arg(std::cmp_less(row, weighing->tieCount) ? "✓ " : "", toQt(story->trace->nameOf(node)),
                 toQt(weighing->totals[node]));
    };
    BarChart::Data data{.rowCount = static_cast<int>(trace.feasible.size()), .nameOf = nameOf, .hasLegend = false};
    for (std::size_t run = 0; run < trace.scores.size(); ++run) {
        BarChart::Series& series =
            data.series.emplace_back(BarChart::Series{toQt(trace.scores[run].name), seriesColour(run)});
        std::ranges::transform(weighing_->ranking, std::back_inserter(series.values), [&](NodeIndex node) {
            return static_cast<double>(weighing_->weights[run] * trace.scores[run].normalized[node]);
        });
    }
    chart_->setData(std::move(data));
    caption_->write({}, [&] { caption_->add(describeWinner(trace, *weighing_)); });
}

void ScoresView::showSelection() {
    const Trace& trace = *story_->trace;
    if (const auto node = trace.cluster->nodes().find(session().selection.node());
        node && trace.isFeasible(*node) && rowOf(trace, *node) != sides_[0]->currentIndex()) {
        sides_[1]->setCurrentIndex(rowOf(trace, *node));
    }
    compare();
}

void ScoresView::addScore(std::size_t run, NodeIndex node) {
    const ScoreRun& scores = story_->trace->scores[run];
    const Formula formula = formulaOf(*story_->trace, scores, node);
    const std::int64_t weight = weighing_->weights[run];
    comparison_->add(Text::tr("%1 × %2 = %3", scores.normalized[node], weight, weight * scores.normalized[node]),
                     Style::Strong);
    comparison_->line(0, 0).add(Text::tr("raw %1: %2", scores.raw[node], formula.raw), Style::Faint);
    if (!formula.normalized.empty()) {
        comparison_->line(0, 0).add(Text::tr("normalized %1: %2", scores.normalized[node], formula.normalized),
                                    Style::Faint);
    }
}

void ScoresView::compare() {
    const Trace& trace = *story_->trace;
    const std::array pair = {trace.feasible[sides_[0]->currentIndex()], trace.feasible[sides_[1]->currentIndex()]};
    const auto leadIn = [&](std::size_t run) {
        return weighing_->weights[run] *
               (trace.scores[run].normalized[pair[0]] - trace.scores[run].normalized[pair[1]]);
    };
    std::vector<std::size_t> runs(trace.scores.size());
    std::iota(runs.begin(), runs.end(), 0);
    std::ranges::stable_sort(runs, std::greater(), [&](std::size_t run) { return std::abs(leadIn(run)); });
    comparison_->write(trace.pod.key(), [&] {
        comparison_->table(1, {50, 50}, [&](int, int side) {
            comparison_->add(Text::tr("%1: %2 points", trace.nameOf(pair[side]), weighing_->totals[pair[side]]),
                             Style::Title);
        });
        for (const std::size_t run : runs) {
            const std::int64_t lead = leadIn(run);
            comparison_->line(0, 6)
                .icon(swatchOf(seriesColour(run)))
                .add(trace.scores[run].name, Style::Strong)
                .add("  ");
            comparison_->add(lead == 0
                                 ? Text::tr("equal")
                                 : Text::tr("%1 leads by %2", trace.nameOf(pair[lead > 0 ? 0 : 1]), std::abs(lead)));
            comparison_->table(1, {50, 50}, [&](int, int side) { addScore(run, pair[side]); });
        }
    });
}

void ScoresView::exportTo(const QString& path) {
    QSaveFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write(QByteArray::fromStdString(
        toYaml(weighing_->configuration(*story_->trace, session().scenes.current()->workspace.configuration))));
    file.commit() ? Q_EMIT session().notifier.saved(path)
                  : Q_EMIT session().notifier.failed(path + ": " + file.errorString());
}

} // namespace schedscope::views

#include "scores/ScoresView.h"

#include "common/BarChart.h"
#include "common/Marks.h"
#include "common/QtText.h"

#include <QBoxLayout>
#include <QLabel>

namespace schedscope::views {

ScoresView::ScoresView(Session& session) : Page(session), caption_(newPlainLabel()), chart_(new BarChart) {
    chart_->setAccessibleName(tr("Weighted scores"));
    auto* layout = new QVBoxLayout;
    layout->addWidget(caption_);
    layout->addWidget(chart_, 1);
    setContent(layout);
    followStory([this](const Story& story) { tell(story); });
    connect(chart_, &BarChart::rowClicked, this, [&session](int row) {
        if (const StoryPtr story = session.story(); story && row < std::ssize(story->ranking)) {
            session.selectNode(story->trace->nameOf(story->trace->feasible[story->ranking[row]]));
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

void ScoresView::tell(const Story& story) {
    const Trace& trace = *story.trace;
    if (story.ranking.empty()) {
        showNotice(whyNoScores(trace));
        return;
    }
    BarChart::Data data{.unit = tr("weighted score")};
    for (const std::size_t position : story.ranking) {
        data.rows.push_back(
            QString("%1 (%2)").arg(toQt(trace.nameOf(trace.feasible[position])), toQt(trace.totals[position])));
    }
    for (const ScoreRun& run : trace.scores) {
        BarChart::Series series{QString("%1 ×%2").arg(toQt(run.name), toQt(run.weight)),
                                seriesColour(data.series.size())};
        for (const std::size_t position : story.ranking) {
            series.values.push_back(static_cast<double>(run.weighted(position)));
        }
        data.series.push_back(std::move(series));
    }
    chart_->setData(std::move(data));
    caption_->setText(toQt(story.summary));
}

} // namespace schedscope::views

#include "preemption/PreemptionView.h"

#include "analysis/Summary.h"
#include "common/QtText.h"
#include "preemption/PreemptionModel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeView>

namespace schedscope::views {

PreemptionView::PreemptionView(Session& session)
    : Page(session), model_(new PreemptionModel(this)), caption_(newPlainLabel()), tree_(new QTreeView) {
    tree_->setAccessibleName(tr("Preemption candidates"));
    tree_->setModel(model_);
    tree_->setUniformRowHeights(true);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree_->header()->setSectionResizeMode(PreemptionModel::Name, QHeaderView::Stretch);
    tree_->header()->setResizeContentsPrecision(50);
    auto* layout = new QVBoxLayout;
    layout->addWidget(caption_);
    layout->addWidget(tree_);
    setContent(layout);

    connect(&session, &Session::storyChanged, this, [this] { model_->setStory(this->session().story()); });
    followStory([this](const Story& story) { tell(story); });
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    this->session().selectNode(model_->nodeAt(chosen.front().topLeft()));
                }
            });
}

QString PreemptionView::whyNoPlan(const Story& story) {
    const Trace& trace = *story.trace;
    if (!trace.feasible.empty()) {
        return tr("%1 fits without evicting anything.").arg(toQt(trace.pod.key()));
    }
    const Step* step = trace.findStep(Point::PostFilter, "DefaultPreemption");
    return step == nullptr
               ? tr("Preemption does not run for this pod.")
               : toQt(Text::join({story.diagnosis ? aboutPreemption(*story.diagnosis) : Text(), step->status.reason},
                                 "\n\n"));
}

void PreemptionView::tell(const Story& story) {
    const auto& plan = story.trace->preemption;
    if (!plan) {
        showNotice(whyNoPlan(story));
        return;
    }
    constexpr int mostExpanded = 8;
    caption_->setText(toQt(whomItEvicts(*story.trace, *plan)));
    for (int row = 0; row < std::min(mostExpanded, model_->rowCount()); ++row) {
        tree_->expand(model_->index(row, 0));
    }
}

} // namespace schedscope::views

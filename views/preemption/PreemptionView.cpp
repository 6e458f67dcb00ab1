#include "preemption/PreemptionView.h"

#include "common/Controls.h"
#include "common/QtText.h"
#include "common/RoomBar.h"
#include "whatif/EditLines.h"

#include <QLabel>

namespace schedscope::views {

namespace {

using Style = TextPanel::Style;
constexpr int highestUserPriority = 1'000'000'000;

Row rowOf(const CandidateSummary& candidate) {
    return {.cells = {candidate.node, candidate.budgetViolations, candidate.highestPriority, candidate.victimCount,
                      candidate.tieBreak},
            .mark = candidate.isChosen ? Standing::Best : Standing::FitsByPreemption,
            .node = candidate.node};
}

} // namespace

PreemptionView::PreemptionView(Session& session)
    : Page(session), caption_(new TextPanel(session, tr("The plan"))), priority_(new QSpinBox),
      list_(new RowView(tr("Preemption candidates"),
                        {tr("Node"), tr("Budget violations"), tr("Top priority"), tr("Victims"), tr("Tie-break")}, 4)),
      plan_(new TextPanel(session, tr("Victims and room"))), figures_(newStack(list_, 1, plan_, 2)) {
    caption_->fitToText();
    plan_->setObjectName("plan");
    priority_->setRange(-highestUserPriority, highestUserPriority);
    priority_->setSingleStep(100);
    auto* title = new QLabel(tr("Its &priority:"));
    title->setBuddy(priority_);
    priority_->setAccessibleName(tr("Priority"));
    auto* layout = new QVBoxLayout;
    layout->addWidget(caption_);
    layout->addLayout(newRow(
        {title, priority_,
         newButton("tryPriority", tr("Try"), [this] { tryPriority(story_->decision->pod.id(), priority_->value()); }),
         nullptr}));
    layout->addWidget(figures_, 1000);
    layout->addStretch(1);
    setContent(layout);

    follow(session.cycle);
    connect(list_, &RowView::chosen, this, [&session](const Row& row) { session.selection.selectNode(row.node); });
}

void PreemptionView::tryPriority(const SymbolPair& pod, std::int32_t priority) {
    const Cluster& cluster = *session().scenes.current()->workspace.cluster;
    if (const Pod* current = cluster.find<Pod>(pod.first, pod.second)) {
        session().editor.addEdits(priorityEdits(cluster, *current, priority));
    }
}

void PreemptionView::present() {
    const StoryPtr before = std::exchange(story_, storyOrNotice());
    if (!story_) {
        return;
    }
    const Decision& decision = *story_->decision;
    const bool isSamePod = before && before->decision->pod.id() == decision.pod.id();
    if (!isSamePod || before->decision->pod.priority != decision.pod.priority) {
        priority_->setValue(decision.pod.priority);
    }
    caption_->write({}, [&] { caption_->add(describePreemption(*story_)); });
    list_->setRows({story_->candidates.size(),
                    [story = story_](std::size_t place) { return rowOf(CandidateSummary::of(*story, place)); }},
                   isSamePod);
    figures_->setVisible(decision.preemption.has_value());
}

void PreemptionView::showSelection() {
    const auto& candidates = story_->candidates;
    if (candidates.empty()) {
        return;
    }
    const auto found = std::ranges::find(
        candidates, story_->decision->cluster->nodes().find(session().selection.node()), &Preemption::Candidate::node);
    const std::size_t place = found == candidates.end() ? 0 : found - candidates.begin();
    list_->setCurrentQuietly(list_->indexOfPath({place}), found != candidates.end());
    const PreemptionPlan plan = PreemptionPlan::of(*story_->decision, candidates[place]);
    plan_->write(plan.node.str(), [&] { addPlan(plan); });
}

void PreemptionView::addVictim(const Preemption::Victim& victim) {
    const Pod& pod = *victim.pod;
    plan_->line().mark(Standing::Unresolvable).add(Text::tr("%1, priority %2", pod.key(), pod.priority)).add("   ");
    if (victim.brokenBudget == nullptr) {
        plan_->link(Text::tr("Protect with a budget"),
                    [this, edits = protectionEdits(pod)] { session().editor.addEdits(edits); });
    } else {
        plan_->add(Text::tr("breaks the budget %1", victim.brokenBudget->key()), Style::Strong);
    }
    plan_->add("   ").link(Text::tr("Raise its priority"),
                           [this, name = pod.id(), priority = story_->decision->pod.priority] {
                               tryPriority(name, std::min(priority, highestUserPriority));
                           });
}

void PreemptionView::addPlan(const PreemptionPlan& plan) {
    plan_->line().add(Text::tr("Evicted from %1", plan.node), Style::Strong);
    std::vector<const Pod*> evicted;
    for (const Preemption::Victim& victim : plan.victims) {
        addVictim(victim);
        evicted.push_back(victim.pod);
    }
    for (const auto& [before, after] : plan.rooms) {
        plan_->heading(Text::tr("Before"));
        addRoomBar(*plan_, before, evicted);
        plan_->line(0, 6).add(Text::tr("After"), Style::Strong);
        // Both bars have the same scale.
        addRoomBar(*plan_, after, evicted, before.taken + before.asked + 1);
    }
    const auto addPods = [this](const Text& title, const std::vector<Text>& pods) {
        if (!pods.empty()) {
            plan_->heading(title).line().add(Text::join(pods, ", "));
        }
    };
    addPods(Text::tr("Reprieved, as it fits beside them"), plan.reprieved);
    addPods(Text::tr("Out of reach, as their priority is no lower"), plan.outOfReach);
}

} // namespace schedscope::views

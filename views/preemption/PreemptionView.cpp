#include "preemption/PreemptionView.h"

#include "common/Controls.h"
#include "common/QtText.h"
#include "common/RoomBar.h"
#include "diagnosis/Ranking.h"
#include "diagnosis/Summary.h"
#include "model/Fields.h"
#include "whatif/EditLines.h"

#include <QLabel>

namespace schedscope::views {

namespace {

using Style = TextPanel::Style;
constexpr int highestUserPriority = 1'000'000'000;

Text whyNoPlan(const Story& story) {
    const Trace& trace = *story.trace;
    if (!trace.feasible.empty()) {
        return Text::tr("%1 fits without evicting anything.", trace.pod.key());
    }
    const Step* step = trace.findStep(Point::PostFilter, "DefaultPreemption");
    return step == nullptr
               ? Text::tr("Preemption does not run for this pod.")
               : Text::join({story.diagnosis ? aboutPreemption(*story.diagnosis) : Text(), step->status.reason}, "\n");
}

Row rowOf(const Story& story, std::size_t place) {
    const Preemption::Candidate& candidate = story.candidates[place];
    const Symbol& node = story.trace->nameOf(candidate.node);
    const auto highest = candidate.rank[static_cast<std::size_t>(Preemption::Criterion::HighestPriority)];
    return {.cells = {node, candidate.pdbViolations, highest, candidate.victimCount,
                      place == 0 ? Text::tr("chosen") : describeLoss(story.candidates.front(), candidate)},
            .mark = place == 0 ? Standing::Best : Standing::FitsByPreemption,
            .node = node};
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
         newButton("tryPriority", tr("Try"), [this] { tryPriority(story_->trace->pod.id(), priority_->value()); }),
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
    const Trace& trace = *story_->trace;
    const bool isSamePod = before && before->trace->pod.id() == trace.pod.id();
    if (!isSamePod || before->trace->pod.priority != trace.pod.priority) {
        priority_->setValue(trace.pod.priority);
    }
    caption_->write(
        {}, [&] { caption_->add(trace.preemption ? whomItEvicts(trace, *trace.preemption) : whyNoPlan(*story_)); });
    list_->setRows({story_->candidates.size(), [story = story_](std::size_t place) { return rowOf(*story, place); }},
                   isSamePod);
    figures_->setVisible(trace.preemption.has_value());
}

void PreemptionView::showSelection() {
    const auto& candidates = story_->candidates;
    if (candidates.empty()) {
        return;
    }
    const auto found = std::ranges::find(candidates, story_->trace->cluster->nodes().find(session().selection.node()),
                                         &Preemption::Candidate::node);
    const std::size_t place = found == candidates.end() ? 0 : found - candidates.begin();
    list_->point(list_->indexAlong({place}), found != candidates.end());
    plan_->write(story_->trace->nameOf(candidates[place].node).str(), [&] { addCandidate(candidates[place]); });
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
                           [this, name = pod.id(), priority = story_->trace->pod.priority] {
                               tryPriority(name, std::min(priority, highestUserPriority));
                           });
}

void PreemptionView::addCandidate(const Preemption::Candidate& candidate) {
    const Trace& trace = *story_->trace;
    const std::vector<const Pod*> victims = victimPods(*trace.preemption, candidate);
    plan_->line().add(Text::tr("Evicted from %1", trace.nameOf(candidate.node)), Style::Strong);
    std::ranges::for_each(trace.preemption->victimsOf(candidate),
                          [this](const Preemption::Victim& victim) { addVictim(victim); });
    for (const Symbol& resource : Room::resourcesAtStake(trace, candidate.node)) {
        plan_->heading(Text::tr("Before"));
        const Room before = Room::of(trace, candidate.node, resource);
        addRoomBar(*plan_, before, victims);
        plan_->line(0, 6).add(Text::tr("After"), Style::Strong);
        addRoomBar(*plan_, Room::of(trace, candidate.node, resource, victims), victims,
                   before.taken + before.asked + 1);
    }
    std::vector<Text> reprieved;
    std::vector<Text> outOfReach;
    for (const Resident& resident : trace.cluster->occupancy().residents(candidate.node)) {
        if (!contains(victims, resident.pod)) {
            (resident.priority < trace.pod.priority ? reprieved : outOfReach)
                .push_back(Text::tr("%1 (%2)", resident.pod->key(), resident.priority));
        }
    }
    if (!reprieved.empty()) {
        plan_->heading(Text::tr("Reprieved, as it fits beside them")).line().add(Text::join(reprieved, ", "));
    }
    if (!outOfReach.empty()) {
        plan_->heading(Text::tr("Out of reach, as their priority is no lower"))
            .line()
            .add(Text::join(outOfReach, ", "));
    }
}

} // namespace schedscope::views

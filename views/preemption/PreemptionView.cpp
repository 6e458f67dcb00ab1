#include "preemption/PreemptionView.h"

#include "common/Controls.h"
#include "common/QtText.h"
#include "common/RoomBar.h"
#include "whatif/EditLines.h"

#include <QAbstractItemView>
#include <QLabel>

namespace schedscope::views {

namespace {

constexpr int highestUserPriority = 1'000'000'000;

Row rowOf(const CandidateSummary& candidate) {
    return {.cells = {candidate.node, candidate.budgetViolations, candidate.highestPriority, candidate.victimCount,
                      candidate.tieBreak},
            .mark = candidate.isChosen ? Standing::Best : Standing::FitsByPreemption,
            .target = {.node = candidate.node}};
}

} // namespace

PreemptionView::PreemptionView(Session& session)
    : Page(session), caption_(new TextPanel(session, tr("The plan"))),
      classes_(newCombo("classes", tr("PriorityClass"))), priority_(new QSpinBox),
      list_(new RowView(session, tr("Preemption candidates"),
                        {tr("Node"), tr("Budget violations"), tr("Top priority"), tr("Victims"), tr("Tie-break")}, 4)),
      plan_(newPanel(tr("Victims and room"))), figures_(newStack(plan_, 3, list_, 1)) {
    caption_->fitToText();
    plan_->setObjectName("plan");
    plan_->document()->setDocumentMargin(1);
    classes_->setMinimumWidth(gap(16));
    classes_->setPlaceholderText(tr("Try a PriorityClass"));
    priority_->setRange(-highestUserPriority, highestUserPriority);
    priority_->setSingleStep(100);
    auto* title = new QLabel(tr("Its &priority:"));
    title->setBuddy(priority_);
    priority_->setAccessibleName(tr("Priority"));
    auto* layout = new QVBoxLayout;
    layout->addWidget(caption_);
    layout->addLayout(newRow(
        {classes_, title, priority_,
         newButton("tryPriority", tr("Try"), [this] { tryPriority(story_->decision->pod.id(), priority_->value()); }),
         nullptr}));
    layout->addWidget(figures_, 1000);
    layout->addStretch(1);
    setContent(layout);

    follow(session.cycle);
    connect(list_, &RowView::chosen, this, [&session](const Row& row) { session.selection.select(row.target); });
    connect(classes_, &QComboBox::activated, this, [this, &session] {
        session.editor.addEdits(
            priorityClassEdits(story_->decision->pod, Symbol(classes_->currentData().toString().toStdString())));
    });
}

void PreemptionView::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void PreemptionView::offerClasses(const Decision& decision) {
    std::vector<const Object*> classes = decision.cluster->all(Kind::PriorityClass);
    const auto valueOf = [](const Object* each) { return each->document["value"].integer(); };
    std::ranges::stable_sort(classes, std::greater(), valueOf);
    classes_->clear();
    for (const Object* each : classes) {
        classes_->addItem(toQt(Text::tr("%1 (%2)", each->name, valueOf(each))), toQt(each->name));
    }
    classes_->setCurrentIndex(classes_->findData(toQt(decision.pod.document["spec"]["priorityClassName"].text())));
    classes_->setVisible(!classes.empty());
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
    if (!classes_->view()->isVisible()) {
        offerClasses(decision);
    }
    caption_->write({}, [&] {
        caption_->add(decision.preemption ? Text::tr("It fits by preemption") : Text::tr("It evicts nothing"),
                      Type::Title);
        caption_->line().add(describePreemption(*story_));
    });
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
        plan_->add(Text::tr("breaks the budget %1", victim.brokenBudget->key()), Type::Strong, Tone::Bad);
    }
    plan_->add("   ").link(Text::tr("Raise its priority"),
                           [this, name = pod.id(), priority = story_->decision->pod.priority] {
                               tryPriority(name, std::min(priority, highestUserPriority));
                           });
}

void PreemptionView::addPlan(const PreemptionPlan& plan) {
    std::vector<const Pod*> evicted;
    std::ranges::transform(plan.victims, std::back_inserter(evicted), &Preemption::Victim::pod);
    for (const auto& [before, after] : plan.rooms) {
        // Both bars have the same scale.
        const std::int64_t extent = before.taken + before.asked + 1;
        addLargeRoomBar(plan_->line(0, 2).add(Text::tr("Before"), Type::Strong), before, evicted, extent);
        addLargeRoomBar(plan_->line(0, 2).add(Text::tr("After"), Type::Strong), after, evicted, extent);
    }
    plan_->heading(Text::tr("Evicted from %1", plan.node));
    std::ranges::for_each(plan.victims, [this](const Preemption::Victim& victim) { addVictim(victim); });
    const auto addPods = [this](const Text& title, const std::vector<Text>& pods) {
        constexpr std::size_t mostOpenAtFirst = 3;
        if (!pods.empty() && plan_->fold(title.str(), title, pods.size() <= mostOpenAtFirst)) {
            plan_->line().add(Text::join(pods, ", "));
        }
    };
    addPods(Text::tr("Reprieved, as it fits beside them"), plan.reprieved);
    addPods(Text::tr("Out of reach, as their priority is no lower"), plan.outOfReach);
}

} // namespace schedscope::views

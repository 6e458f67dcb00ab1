#include "why/WhyView.h"

#include "common/Marks.h"
#include "common/QtText.h"
#include "common/TextPanel.h"
#include "diagnosis/NodeQuestion.h"
#include "model/AdmissionNote.h"

#include <QClipboard>
#include <QGuiApplication>

namespace schedscope::views {
namespace {

using Style = TextPanel::Style;

constexpr std::size_t mostGroups = 20;
constexpr std::size_t mostVariants = 5;
constexpr std::size_t mostNames = 4;

template <class Item>
std::span<const Item> firstOf(std::span<const Item> items, std::size_t most) {
    return items.first(std::min(most, items.size()));
}

} // namespace

WhyView::WhyView(Session& session) : Page(session), panel_(new TextPanel(session, tr("Why"))) {
    setContent(panel_);
    follow(session.cycle);
    follow(session.fixes);
}

void WhyView::present() {
    story_ = storyOrNotice();
}

void WhyView::showSelection() {
    panel_->write(story_->decision->pod.key(), [this] { addStory(*story_); });
}

void WhyView::addStory(const Story& story) {
    const Decision& decision = *story.decision;
    panel_->line()
        .mark(markOf(decision.outcome))
        .add(Text::join({decision.pod.key(), nameOf(decision.outcome)}, ": "), Style::Title);
    panel_->add("  ").link(
        "YAML", [this, name = decision.pod.id()] { Q_EMIT session().notifier.objectWanted(Kind::Pod, name); });
    const Overview& overview = session().scenes.current()->overview;
    const OverviewRow* row = overview.rowOf(decision.pod.id());
    panel_->line(0, 8).add(Text::join(
        {story.account.summary(), row == nullptr ? Text() : describeOthers(overview.groups.rows()[row->group])}, " "));
    if (const auto details = story.account.details(); !details.empty()) {
        panel_->line(0, 8).add(Text::join(details, " "), Style::Faint);
    }
    if (const auto node = decision.cluster->nodes().find(session().selection.node());
        node && !decision.feasible.empty()) {
        panel_->line(0, 8).add(NodeQuestion(decision, decision.nameOf(*node)).answer);
    }
    if (!story.funnel.empty()) {
        panel_->line(0, 8).add(funnelText(decision, story.funnel, " → "), Style::Faint);
    }
    if (const AdvicePtr& advice = session().fixes.advice()) {
        if (decision.outcome != Outcome::Schedulable || !advice->fixes.empty() || !advice->untried.empty()) {
            addAdvice(*advice);
        }
    } else if (decision.outcome != Outcome::Schedulable) {
        panel_->heading(Text::tr("Looking for fixes…"));
    }
    addMessages(story);
    if (story.diagnosis) {
        addConflicts(*story.diagnosis);
    }
    for (const NodeGroup& each : firstOf<NodeGroup>(story.groups, mostGroups)) {
        addGroup(decision, each);
    }
    if (story.groups.size() > mostGroups) {
        panel_->heading(Text::tr("The matrix has %1 more sets of reasons", story.groups.size() - mostGroups));
    }
    const auto notes = AdmissionNote::of(decision.pod);
    if (!notes.empty()) {
        panel_->heading(Text::tr("Set by admission"));
    }
    for (const auto& [field, value, source] : notes) {
        panel_->line(1).add(Text::tr("%1: %2, from %3", field, value, source));
    }
}

void WhyView::addConflicts(const Diagnosis& diagnosis) {
    panel_->heading(Text::tr("The fewest rules that leave no node"));
    for (const RuleSet& conflict : diagnosis.conflicts) {
        panel_->line(1).add(describeRules(diagnosis.rules, conflict));
    }
}

void WhyView::addAdvice(const Advice& advice) {
    std::size_t number = 0;
    panel_->heading(advice.note.empty() ? Text::tr("Fixes") : advice.note);
    for (const Doubt& doubt : advice.doubts) {
        panel_->line().add(Text::tr("%1.", doubt.cause), Style::Faint);
    }
    for (const auto& [title, commands] : advice.untried) {
        panel_->line(0, 8).mark(Standing::NotJudged).add(Text::tr("%1. %2", ++number, title));
        addCopyLink(commands);
        panel_->line(1, 0).add(Text::tr("Untried: this cannot be played on a copy."), Style::Faint);
    }
    std::ranges::for_each(advice.fixes, [&](const Fix& fix) { addFix(fix, ++number); });
    if (!advice.lastResorts.empty()) {
        panel_->heading(Text::tr("Last resorts"));
    }
    std::ranges::for_each(advice.lastResorts, [&](const Fix& fix) { addFix(fix, ++number); });
}

void WhyView::addFix(const Fix& fix, std::size_t number) {
    panel_->line(0, 8)
        .mark(fix.isLastResort ? Standing::Unresolvable : Standing::Fits)
        .add(Text::tr("%1. %2", number, fix.title))
        .add("   ");
    panel_->link(Text::tr("Try"), [this, edits = fix.edits] { session().editor.addEdits(edits); });
    addCopyLink(fix.commands);
    const Text manager =
        fix.managedBy.empty() ? Text() : Text::tr("It is managed by the %1: change its source too.", fix.managedBy);
    panel_->line(1, 0).add(Text::join({describeProof(fix), Text::join(fix.sideEffects, " "), manager}, " "),
                           Style::Faint);
}

void WhyView::addCopyLink(const std::vector<std::string>& commands) {
    if (!commands.empty()) {
        panel_->add("   ").link(Text::tr("Copy command"), [script = Text::join(textsOf(commands), "\n")] {
            QGuiApplication::clipboard()->setText(toQt(script));
        });
    }
}

void WhyView::addMessages(const Story& story) {
    const Decision& decision = *story.decision;
    if (!decision.message.empty() && decision.outcome != Outcome::Rejected) {
        panel_->heading(Text::tr("kube-scheduler would say")).line(1).add(decision.message, Style::Code);
    }
    for (const RecordedMessage& recorded : story.recordedMessages) {
        panel_->heading(describeAgreement(recorded)).line(1);
        if (recorded.message == decision.message) {
            panel_->add(Text::tr("The same, to the letter."), Style::Faint);
        } else {
            panel_->add(recorded.message, Style::Code);
        }
    }
}

void WhyView::addGroup(const Decision& decision, const NodeGroup& group) {
    panel_->heading(titleOf(group));
    for (const auto& [plugin, code, text] : group.reasons) {
        panel_->line().mark(markOf(code)).add(plugin).add("  ").add(text, Style::Faint);
    }
    std::size_t shown = 0;
    for (const NodeGroup::Variant& variant : firstOf<NodeGroup::Variant>(group.variants, mostVariants)) {
        panel_->line(1);
        panel_->add(nodeListText(decision, variant.nodes, mostNames));
        panel_->add(": ").add(variant.detail);
        shown += variant.nodes.size();
    }
    if (shown < group.nodeCount) {
        panel_->line(1).add(Text::tr("and %1 more, none closer", group.nodeCount - shown), Style::Faint);
    }
}

} // namespace schedscope::views

#include "why/WhyView.h"

#include "common/Marks.h"
#include "common/TextPanel.h"
#include "model/AdmissionNote.h"

#include <QBoxLayout>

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

WhyView::WhyView(Session& session) : Page(session), panel_(new TextPanel) {
    panel_->setAccessibleName(tr("Why"));
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->addWidget(panel_);
    setContent(layout);
    followStory([this](const Story& story) { tell(story); });
}

void WhyView::tell(const Story& story) {
    const Trace& trace = *story.trace;
    panel_->restart();
    panel_->line()
        .mark(markOf(trace.outcome))
        .add(Text::join({trace.pod.key(), nameOf(trace.outcome)}, ": "), Style::Title);
    panel_->line(0, 8).add(story.summary);
    if (!story.funnel.empty()) {
        panel_->line(0, 8).add(funnelText(trace, story.funnel, " → "), Style::Faint);
    }
    addMessages(story);
    for (const NodeGroup& group : firstOf<NodeGroup>(story.groups, mostGroups)) {
        addGroup(trace, group);
    }
    if (story.groups.size() > mostGroups) {
        panel_->heading(Text::tr("The matrix has %1 more sets of reasons", story.groups.size() - mostGroups));
    }
    const auto notes = AdmissionNote::of(trace.pod);
    if (!notes.empty()) {
        panel_->heading(Text::tr("Set by admission"));
    }
    for (const auto& [field, value, source] : notes) {
        panel_->line(1).add(Text::tr("%1: %2, from %3", field, value, source));
    }
}

void WhyView::addMessages(const Story& story) {
    const Trace& trace = *story.trace;
    if (!trace.message.empty() && trace.outcome != Outcome::Rejected) {
        panel_->heading(Text::tr("kube-scheduler would say")).line(1).add(trace.message, Style::Code);
    }
    for (const ClusterWord& word : story.words) {
        panel_->heading(describeAgreement(word)).line(1);
        if (word.message == trace.message) {
            panel_->add(Text::tr("The same, to the letter."), Style::Faint);
        } else {
            panel_->add(word.message, Style::Code);
        }
    }
}

void WhyView::addGroup(const Trace& trace, const NodeGroup& group) {
    panel_->heading(titleOf(group));
    for (const auto& [plugin, code, text] : group.reasons) {
        panel_->line().mark(markOf(code)).add(plugin).add("  ").add(text, Style::Faint);
    }
    std::size_t shown = 0;
    for (const NodeGroup::Variant& variant : firstOf<NodeGroup::Variant>(group.variants, mostVariants)) {
        panel_->line(1);
        addNodeLinks(trace, variant.nodes);
        panel_->add(": ").add(variant.detail);
        shown += variant.nodes.size();
    }
    if (shown < group.nodeCount) {
        panel_->line(1).add(Text::tr("and %1 more, none closer", group.nodeCount - shown), Style::Faint);
    }
}

void WhyView::addNodeLinks(const Trace& trace, NodeSpan nodes) {
    const char* separator = "";
    for (const NodeIndex node : firstOf(nodes, mostNames)) {
        const Symbol& name = trace.nameOf(node);
        panel_->add(std::exchange(separator, ", ")).link(name, [this, name] { session().selectNode(name); });
    }
    if (nodes.size() > mostNames) {
        panel_->add(" ").add(Text::tr("and %1 more", nodes.size() - mostNames));
    }
}

} // namespace schedscope::views

#include "why/Evidence.h"

#include "diagnosis/Topics.h"
#include "look/Marks.h"
#include "model/AdmissionNote.h"
#include "session/Session.h"

namespace schedscope::views {

namespace {

constexpr std::size_t mostGroups = 20;
constexpr std::size_t mostVariants = 5;
constexpr std::size_t mostNames = 4;

template <class Item>
std::span<const Item> firstOf(const std::vector<Item>& items, std::size_t most) {
    return std::span(items).first(std::min(most, items.size()));
}

void addMessages(TextPanel& panel, const Story& story) {
    const Decision& decision = *story.decision;
    const bool hasOwn = !decision.message.empty() && decision.outcome != Outcome::Rejected;
    if (!hasOwn && story.recordedMessages.empty()) {
        return;
    }
    const bool isOpen = panel.fold("messages", Text::tr("What kube-scheduler says"));
    if (!story.recordedMessages.empty()) {
        const bool agrees = story.recordedMessages.front().agrees;
        panel.badge(agrees ? Text::tr("the cluster agrees") : Text::tr("the cluster differs"),
                    agrees ? Tone::Good : Tone::Caution);
    }
    if (!isOpen) {
        return;
    }
    if (hasOwn) {
        panel.line(1).add(decision.message, Type::Code);
    }
    for (const RecordedMessage& recorded : story.recordedMessages) {
        panel.line(1, 2)
            .add(describeAgreement(recorded), Type::Strong, recorded.agrees ? Tone::Plain : Tone::Caution)
            .line(1);
        recorded.message == decision.message ? panel.faint(Text::tr("The same, to the letter."))
                                             : panel.add(recorded.message, Type::Code);
    }
}

void addGroup(TextPanel& panel, const Decision& decision, const NodeGroup& group) {
    panel.line(1, 3).add(titleOf(group), Type::Strong);
    for (const auto& [plugin, code, text] : group.reasons) {
        panel.line(1).mark(markOf(code)).add(plugin).add("  ").faint(text);
    }
    std::size_t shown = 0;
    for (const NodeGroup::Variant& variant : firstOf(group.variants, mostVariants)) {
        panel.line(2).add(nodeListText(decision, variant.nodes, mostNames)).add(": ").add(variant.detail);
        shown += variant.nodes.size();
    }
    if (shown < group.nodeCount) {
        panel.line(2).faint(Text::tr("and %1 more, none closer", group.nodeCount - shown));
    }
}

} // namespace

void addFunnel(TextPanel& panel, Session& session, const Story& story) {
    const auto all = static_cast<double>(story.standings.size());
    panel.card(static_cast<int>(story.funnel.size()) + 1, {18, 26, 7, 49}, [&](int row, int column) {
        if (row == 0) {
            column == 0   ? panel.add(Text::tr("All nodes"))
            : column == 1 ? panel.bar(1, Tone::Plain, Qt::transparent)
                          : panel.unbroken().add(column == 2 ? Text(story.standings.size()) : Text(), Type::Strong);
            return;
        }
        const auto& [plugin, left] = story.funnel[row - 1];
        const Story::Loss& loss = story.losses[row - 1];
        const auto inspect = [&session, node = story.decision->nameOf(loss.nearest), name = std::string(plugin)] {
            session.selection.selectPlugin(name);
            session.selection.selectNode(node);
        };
        if (column == 0) {
            panel.link(topicOf(plugin), inspect, left == 0 ? Type::Strong : Type::Body);
        } else if (column == 1) {
            panel.bar(std::max(static_cast<double>(left), 0.01) / all, left == 0 ? Tone::Bad : Tone::Accent,
                      Qt::transparent, inspect);
        } else {
            column == 2 ? panel.unbroken().add(left, Type::Strong, left == 0 ? Tone::Bad : Tone::Plain)
                        : panel.faint(loss.reason, Type::Small);
        }
    });
}

void addEvidence(TextPanel& panel, const Story& story) {
    const Decision& decision = *story.decision;
    addMessages(panel, story);
    if (story.diagnosis && panel.fold("conflicts", Text::tr("The fewest rules that leave no node"))) {
        for (const RuleSet& conflict : story.diagnosis->conflicts) {
            panel.line(1).add(describeRules(story.diagnosis->rules, conflict));
        }
    }
    if (!story.groups.empty() && panel.fold("nodes", Text::tr("Each node's verdict"))) {
        std::ranges::for_each(firstOf(story.groups, mostGroups),
                              [&](const NodeGroup& each) { addGroup(panel, decision, each); });
        if (story.groups.size() > mostGroups) {
            panel.line(1, 3).faint(
                Text::tr("The matrix has %1 more sets of reasons", story.groups.size() - mostGroups));
        }
    }
    if (const auto notes = AdmissionNote::of(decision.pod);
        !notes.empty() && panel.fold("admission", Text::tr("Set by admission"))) {
        for (const auto& [field, value, source] : notes) {
            panel.line(1).add(Text::tr("%1: %2, from %3", field, value, source));
        }
    }
}

} // namespace schedscope::views

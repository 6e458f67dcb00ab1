#include "admission/Daemons.h"
#include "admission/Owners.h"
#include "admission/TopologyLabels.h"
#include "model/Fields.h"
#include "model/Strings.h"
#include "model/Workloads.h"
#include "whatif/CopyWriter.h"
#include "whatif/PodRemoval.h"
#include "whatif/Verbs.h"

#include <fmt/format.h>

namespace schedscope::edits {
namespace {

constexpr std::string_view cordonTaintKey = "node.kubernetes.io/unschedulable";

/// One operand of `taint`: KEY[=VALUE]:EFFECT to add, or KEY[=VALUE][:EFFECT]- to remove.
Document withTaint(const Document& taints, std::string_view operand, bool overwrites) {
    const bool removes = takeSuffix(operand, "-");
    const std::size_t colon = operand.find(':');
    const std::string_view pair = operand.substr(0, colon);
    const std::string_view key = pair.substr(0, pair.find('='));
    const std::string_view effect = colon == std::string_view::npos ? "" : operand.substr(colon + 1);
    const Document others = filterList(taints, [&](const Document& taint) {
        return taint["key"].text() != key || (!effect.empty() && taint["effect"].text() != effect);
    });
    if (removes) {
        return others;
    }
    if (effect.empty()) {
        throw Error(Text::tr("`%1` has no effect: write it like `%1:NoSchedule`", operand));
    }
    if (others.items().size() < taints.items().size() && !overwrites) {
        throw Error(Text::tr("there is a taint %1:%2 already: add --overwrite", key, effect));
    }
    const Document value = key.size() + 1 < pair.size() ? Document(pair.substr(key.size() + 1)) : Document();
    return others.withAppended({}, Document::mapping({{"key", key}, {"effect", effect}}).with({"value"}, value));
}

/// The node controller keeps a taint in step with the field.
void setCordon(Editor& editor, const ObjectPtr& node, bool isCordoned) {
    const std::string operand = std::string(cordonTaintKey) + (isCordoned ? ":NoSchedule" : "-");
    if (isCordoned != static_cast<const Node&>(*node).unschedulable) {
        editor.update(node, node->document.with({"spec", "unschedulable"}, isCordoned ? Document(true) : Document())
                                .with({"spec", "taints"}, withTaint(node->document["spec"]["taints"], operand, true)));
    }
}

/// Leaves out the pods that a budget keeps for as long as things stay as they are.
void honourBudgets(Editor& editor, const Cluster& start, std::vector<const Pod*>& pods) {
    for (const DisruptionBudget* budget : start.all<DisruptionBudget>()) {
        const auto isCovered = [&](const Pod* pod) {
            return pod->ns == budget->ns && !pod->terminating && !pod->finished &&
                   budget->selector.matches(pod->labels);
        };
        std::vector<const Pod*> covered;
        std::ranges::copy_if(pods, std::back_inserter(covered), isCovered);
        const std::int64_t allowed =
            budget->document.has("status") ? budget->disruptionsAllowed : countAllowedDisruptions(*budget, start);
        if (!covered.empty() && allowed == 0) {
            editor.note(
                Text::tr("The PodDisruptionBudget %1 allows no disruption and blocks the drain. Still there: %2.",
                         budget->key(), podListText(covered)));
            std::erase_if(pods, isCovered);
        } else if (std::ssize(covered) > allowed) {
            editor.note(Text::tr("The PodDisruptionBudget %1 lets %2 of %3 go at a time, and blocks the drain until "
                                 "their replacements are ready.",
                                 budget->key(), allowed, podsText(covered.size())));
        }
    }
}

void noteMissingFlags(Editor& editor, const Arguments& arguments, std::span<const Pod* const> pods) {
    const auto need = [&](const char* flag, const auto& isAffected) {
        std::vector<const Pod*> affected;
        std::ranges::copy_if(pods, std::back_inserter(affected),
                             [&](const Pod* pod) { return !pod->finished && !isMirror(*pod) && isAffected(*pod); });
        if (!affected.empty() && !arguments.isSet(flag)) {
            editor.note(Text::tr("kubectl would want --%1, because of %2.", flag, podListText(affected)));
        }
    };
    need("ignore-daemonsets", isDaemon);
    need("force", [](const Pod& pod) { return pod.controller().isNull(); });
    need("delete-emptydir-data", [](const Pod& pod) {
        return !isDaemon(pod) && std::ranges::any_of(pod.document["spec"]["volumes"].items(),
                                                     [](const Document& each) { return each.has("emptyDir"); });
    });
}

} // namespace

void taint(Editor& editor, Arguments& arguments) {
    const auto operands = arguments.takeTail(
        [](std::string_view word) { return hasPart(word, "=") || hasPart(word, ":") || word.ends_with('-'); });
    if (operands.empty()) {
        throw Error(Text::tr("give a taint, such as `dedicated=gpu:NoSchedule`, or `dedicated-` to remove one"));
    }
    const std::vector<ObjectPtr> nodes = subjectsOf(editor, arguments, Kind::Node);
    std::set<std::string> applied;
    for (const ObjectPtr& node : nodes) {
        Document taints = node->document["spec"]["taints"];
        for (const std::string& operand : operands) {
            const std::size_t before = taints.items().size();
            taints = withTaint(taints, operand, arguments.isSet("overwrite"));
            if (!operand.ends_with('-') || taints.items().size() < before) {
                applied.insert(operand);
            }
        }
        editor.update(node, node->document.with({"spec", "taints"}, taints));
    }
    for (const std::string& operand : operands) {
        if (!nodes.empty() && !applied.contains(operand)) {
            throw Error(Text::tr("there is no taint `%1` to remove", operand.substr(0, operand.size() - 1)));
        }
    }
}

void cordon(Editor& editor, Arguments& arguments) {
    std::ranges::for_each(subjectsOf(editor, arguments, Kind::Node),
                          [&](const ObjectPtr& node) { setCordon(editor, node, true); });
}

void uncordon(Editor& editor, Arguments& arguments) {
    std::ranges::for_each(subjectsOf(editor, arguments, Kind::Node),
                          [&](const ObjectPtr& node) { setCordon(editor, node, false); });
}

void bind(Editor& editor, Arguments& arguments) {
    if (arguments.operands.size() != 2) {
        throw Error(Text::tr("give a pod and a node"));
    }
    const auto one = [&](Kind kind, const std::string& name) {
        Arguments alone = arguments;
        alone.operands = {fmt::format("{}/{}", infoOf(kind).plural, name)};
        return subjectsOf(editor, alone).front();
    };
    const auto pod = std::static_pointer_cast<const Pod>(one(Kind::Pod, arguments.operands[0]));
    const ObjectPtr node = one(Kind::Node, arguments.operands[1]);
    if (!pod->isWaiting() || !pod->gates.empty() || !pod->refusal().empty()) {
        throw Error(Text::tr("%1 is not waiting for a Binding: it has a node or a gate, or was refused", pod->key()));
    }
    editor.put(Kind::Pod, withTopologyLabels(asBound(pod->document, node->name.view()), editor.cluster()));
    editor.note(Text::tr("%1 is bound to %2. A Binding asks no filter.", pod->key(), node->name));
}

void drain(Editor& editor, Arguments& arguments) {
    const Cluster start = editor.cluster();
    const LabelSelector selector = LabelSelector::parse(arguments.value("pod-selector").value_or(""));
    std::vector<const Pod*> pods;
    for (const ObjectPtr& node : subjectsOf(editor, arguments, Kind::Node)) {
        setCordon(editor, node, true);
        std::ranges::copy_if(start.byIndex<Pod>(node->name), std::back_inserter(pods),
                             [&](const Pod* pod) { return selector.matches(pod->labels); });
    }
    noteMissingFlags(editor, arguments, pods);
    std::erase_if(pods, [](const Pod* pod) { return isDaemon(*pod) || isMirror(*pod); });
    if (!arguments.isSet("disable-eviction")) {
        honourBudgets(editor, start, pods);
    }
    editor.evict(std::move(pods));
}

} // namespace schedscope::edits

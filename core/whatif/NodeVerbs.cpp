#include "admission/Daemons.h"
#include "admission/TopologyLabels.h"
#include "model/Fields.h"
#include "model/Strings.h"
#include "whatif/CopyWriter.h"
#include "whatif/Drains.h"
#include "whatif/Outages.h"
#include "whatif/Verbs.h"

#include <fmt/format.h>

namespace schedscope::edits {
namespace {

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

void noteBudgets(Editor& editor, std::span<const HeldPod> held) {
    std::map<std::vector<std::string>, std::vector<const Pod*>> byBudgets;
    for (const HeldPod& each : held) {
        byBudgets[each.budgets].push_back(editor.cluster().find<Pod>(each.pod.first, each.pod.second));
    }
    for (const auto& [budgets, pods] : byBudgets) {
        editor.note(
            Text::tr("Held back for now by the budget %1: %2.", Text::list(textsOf(budgets)), podListText(pods)));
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
                          [&](const ObjectPtr& node) { setCordon(editor, node->name, true); });
}

void uncordon(Editor& editor, Arguments& arguments) {
    std::ranges::for_each(subjectsOf(editor, arguments, Kind::Node),
                          [&](const ObjectPtr& node) { setCordon(editor, node->name, false); });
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
    const LabelSelector selector = LabelSelector::parse(arguments.value("pod-selector").value_or(""));
    // Deleting past the budgets is for this drain's pods alone.
    std::vector<Hypothesis::Evictee> earlier = std::exchange(editor.hypothesis().evictees, {});
    std::vector<const Pod*> pods;
    for (const ObjectPtr& node : subjectsOf(editor, arguments, Kind::Node)) {
        beginDrain(editor, node->name, selector);
        std::ranges::copy_if(editor.cluster().byIndex<Pod>(node->name), std::back_inserter(pods),
                             [&](const Pod* pod) { return selector.matches(pod->labels); });
    }
    noteMissingFlags(editor, arguments, pods);
    arguments.isSet("disable-eviction") ? forceDrains(editor) : noteBudgets(editor, continueDrains(editor));
    std::ranges::move(earlier, std::back_inserter(editor.hypothesis().evictees));
}

void fail(Editor& editor, Arguments& arguments) {
    std::vector<Symbol> nodes;
    std::ranges::transform(subjectsOf(editor, arguments, Kind::Node), std::back_inserter(nodes), &Object::name);
    failNodes(editor, nodes, Recovery::ByControllers);
}

} // namespace schedscope::edits

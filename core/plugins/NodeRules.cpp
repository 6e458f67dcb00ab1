#include "plugins/NodeRules.h"

#include "model/Names.h"

namespace schedscope::plugins {
namespace {

const Symbol* valueOn(const Node& node, const Requirement& requirement) {
    return requirement.key == names::nameField ? &node.name : node.labels.find(requirement.key);
}

std::vector<Requirement> brokenOn(const Node& node, const NodeSelectorTerm& term) {
    std::vector<Requirement> broken;
    for (const auto* requirements : {&term.labels, &term.fields}) {
        std::ranges::copy_if(*requirements, std::back_inserter(broken),
                             [&](const Requirement& each) { return !each.admits(valueOn(node, each)); });
    }
    return broken;
}

} // namespace

NodeMask nodesMatchingAffinity(const Pod& pod, const NodeTable& nodes) {
    NodeMask mask = nodes.matching(LabelSelector::of(pod.nodeSelector));
    if (pod.nodeAffinity.required) {
        keepCommon(mask, nodes.matching(*pod.nodeAffinity.required));
    }
    return mask;
}

NodeMask nodesWithToleratedTaints(std::span<const Toleration> tolerations, const NodeTable& nodes) {
    const TaintClasses& classes = nodes.taintClasses();
    NodeMask mask(nodes.size());
    classes.members.assign(mask, [&](std::size_t index) {
        return firstBlockingTaint(classes.taints[index], tolerations) == nullptr ? 1 : 0;
    });
    return mask;
}

Text describeMismatch(std::span<const Requirement> requirements, const Node& node) {
    std::vector<Text> parts;
    for (const Requirement& requirement : requirements) {
        const Symbol* value = valueOn(node, requirement);
        if (requirement.admits(value)) {
            continue;
        }
        if (value == nullptr) {
            parts.push_back(Text::tr("%1 (the node has no such label)", requirement.str()));
        } else if (*value == node.name) {
            parts.emplace_back(requirement.str());
        } else {
            parts.push_back(
                Text::tr("%1 (the node has %2)", requirement.str(), value->empty() ? Text("\"\"") : *value));
        }
    }
    return parts.empty() ? Text() : Text::tr("needs %1", Text::list(parts));
}

Text describeMismatch(const NodeSelector& selector, const Node& node) {
    std::vector<Requirement> fewest;
    for (const NodeSelectorTerm& term : selector.terms) {
        if (auto broken = brokenOn(node, term); !broken.empty() && (fewest.empty() || broken.size() < fewest.size())) {
            fewest = std::move(broken);
        }
    }
    if (fewest.empty()) {
        return Text::tr("has only empty or invalid terms, which match no node");
    }
    const Text closest = describeMismatch(fewest, node);
    return selector.terms.size() == 1 ? closest
                                      : Text::tr("%1 in the closest of %2 terms", closest, selector.terms.size());
}

void intersectNames(std::optional<std::set<Symbol>>& names, std::set<Symbol> values) {
    if (names) {
        std::erase_if(values, [&](const Symbol& value) { return !names->contains(value); });
    }
    names = std::move(values);
}

} // namespace schedscope::plugins

#include "diagnosis/NodeGroups.h"

#include "diagnosis/explainers/Explainer.h"

namespace schedscope {
namespace {

/// How far a group of nodes is from taking the pod.
auto remoteness(const NodeGroup& group) {
    const auto isByDesign = [](const NodeGroup::Reason& reason) { return traitsOf(reason.plugin).refusesByDesign; };
    return std::tuple(std::ranges::count_if(group.reasons, isByDesign), group.reasons.size(),
                      std::ranges::count(group.reasons, Code::UnschedulableAndUnresolvable, &NodeGroup::Reason::code),
                      group.variants.front().distance);
}

} // namespace

std::vector<NodeGroup> groupRefusedNodes(const Decision& decision) {
    std::map<std::vector<NodeGroup::Reason>, std::map<std::string, NodeGroup::Variant>> found;
    for (const NodeIndex node : decision.cluster->nodes().byName()) {
        std::vector<NodeGroup::Reason> reasons;
        std::vector<Text> details;
        double distance = 0;
        for (Rejection& rejection : decision.rejections(node)) {
            reasons.push_back({rejection.plugin, rejection.code, Text::join(textsOf(rejection.reasons), ", ").str()});
            if (std::ranges::find(details, rejection.finding.detail) == details.end()) {
                details.push_back(std::move(rejection.finding.detail));
            }
            distance += rejection.finding.distance;
        }
        if (!reasons.empty()) {
            const Text detail = Text::join(std::move(details), "; ");
            found[reasons]
                .try_emplace(detail.str(), NodeGroup::Variant{detail, distance, {}})
                .first->second.nodes.push_back(node);
        }
    }

    std::vector<NodeGroup> groups;
    for (auto& [reasons, variants] : found) {
        NodeGroup& group = groups.emplace_back(NodeGroup{reasons, {}, 0});
        for (auto& [text, variant] : variants) {
            group.nodeCount += variant.nodes.size();
            group.variants.push_back(std::move(variant));
        }
        std::ranges::sort(group.variants, {}, [&](const NodeGroup::Variant& each) {
            return std::pair(each.distance, decision.nameOf(each.nodes.front()).view());
        });
    }
    std::ranges::stable_sort(groups, {}, remoteness);
    return groups;
}

Text funnelText(const Decision& decision, std::span<const FunnelStage> funnel, const std::string& arrow) {
    std::vector<Text> stages = {nodesText(decision.cluster->nodes().size())};
    for (const auto& [plugin, remaining] : funnel) {
        stages.push_back(Text::join({topicOf(plugin), remaining}, " "));
    }
    return Text::join(stages, arrow);
}

Text titleOf(const NodeGroup& group) {
    return group.nodeCount == 1 ? Text::tr("1 node refuses it") : Text::tr("%1 nodes refuse it", group.nodeCount);
}

Text nodeListText(const Decision& decision, NodeSpan nodes, std::size_t most) {
    return Text::list(textsOf(nodes, [&](NodeIndex node) { return decision.nameOf(node); }), most);
}

} // namespace schedscope

#include "autoscaling/clusterautoscaler/Templates.h"

#include "autoscaling/Launches.h"
#include "autoscaling/Model.h"
#include "model/Conditions.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Strings.h"

#include <re2/re2.h>

namespace schedscope::autoscaling {
namespace {

bool isLeftOutOfTemplates(const Taint& taint) {
    static const RE2 pattern(
        R"(node\.kubernetes\.io/(not-ready|unreachable|unschedulable|(memory|disk|pid)-pressure|network-unavailable)|)"
        R"(node\.cloudprovider\.kubernetes\.io/(uninitialized|shutdown)|cloud\.google\.com/impending-node-termination|)"
        R"(NodeWithImpairedVolumes|(ToBeDeletedBy|DeletionCandidateOf)ClusterAutoscaler|)"
        R"((ignore|startup|status)-taint\.cluster-autoscaler\.kubernetes\.io/.*)");
    return RE2::FullMatch(taint.key.view(), pattern);
}

bool isMemberReady(const Node& node) {
    return conditionOf(node, "Ready")["status"].text("True") == "True";
}

Launch launchLike(const NodeGroup& group, const Document& node, Launch::Source source) {
    return {group.title,
            decodeObject(
                Kind::Node,
                asReady(node, isLeftOutOfTemplates).with({"metadata", "annotations", groupAnnotation}, group.title)),
            source};
}

/// From the annotations that let a machine set grow from zero. Null without them.
Document describedBy(const Object& machineSet) {
    const auto stated = [&](std::string_view key, std::string_view openShiftKey = {}, std::string_view unit = {}) {
        const std::string_view own =
            machineSet.annotation("capacity.cluster-autoscaler.kubernetes.io/" + std::string(key)).text();
        const std::string_view other =
            machineSet.annotation("machine.openshift.io/" + std::string(openShiftKey)).text();
        return own.empty() && !other.empty() ? std::string(other) + std::string(unit) : std::string(own);
    };
    Document offers = Document::mapping({{"pods", "110"}});
    const std::string device = stated("gpu-type");
    const std::pair<std::string, std::string> amounts[] = {
        {"cpu", stated("cpu", "vCPU")},
        {"memory", stated("memory", "memoryMb", "Mi")},
        {"ephemeral-storage", stated("ephemeral-disk")},
        {"pods", stated("maxPods")},
        {device.empty() ? "nvidia.com/gpu" : device, stated("gpu-count", "GPU")}};
    for (const auto& [resource, amount] : amounts) {
        offers = Quantity::parse(amount) ? offers.with({resource}, amount) : offers;
    }
    if (!offers.has("cpu") || !offers.has("memory")) {
        return {};
    }
    const Document& machine = machineSet.document["spec"]["template"]["spec"];
    Document node = Document()
                        .with({"metadata", "labels"}, machine["metadata"]["labels"])
                        .with({"metadata", "name"}, "(template)")
                        .withDefault({"metadata", "labels", "kubernetes.io/os"}, "linux")
                        .withDefault({"metadata", "labels", "kubernetes.io/arch"}, "amd64")
                        .with({"metadata", "labels", names::hostname.view()}, "template")
                        .with({"spec", "taints"}, machine["taints"])
                        .with({"status", "allocatable"}, offers)
                        .with({"status", "capacity"}, offers);
    static const RE2 item("([^=:]+)(?:=([^:]*))?(?::(.+))?");
    const std::string list = stated("labels") + ',' + stated("taints");
    for (const std::string_view each : split(list, ',')) {
        std::array<std::string, 3> parts;
        if (auto& [key, value, effect] = parts; RE2::FullMatch(trimmed(each), item, &key, &value, &effect)) {
            node = effect.empty()
                       ? node.with({"metadata", "labels", key}, value)
                       : node.withAppended({"spec", "taints"},
                                           Document::mapping({{"key", key}, {"value", value}, {"effect", effect}}));
        }
    }
    return node;
}

} // namespace

std::optional<Launch> templateOf(const NodeGroup& group, const Cluster& cluster) {
    const auto rank = [&](const Node* node) {
        return std::tuple(cluster.hypothesis().hasFailed(node->name), !isMemberReady(*node), node->unschedulable);
    };
    if (!group.members.empty()) {
        return launchLike(group, std::ranges::min(group.members, {}, rank)->document, Launch::Source::Member);
    }
    try {
        const Document node = group.machineSet == nullptr ? Document() : describedBy(*group.machineSet);
        return node.isNull() ? std::nullopt : std::optional(launchLike(group, node, Launch::Source::Description));
    } catch (const BadValue&) {
        return std::nullopt; // The autoscaler cannot read it either.
    }
}

std::optional<Launch> startingMemberOf(const NodeGroup& group, const Cluster& cluster) {
    for (const Node* node : group.members) {
        if (!isMemberReady(*node) && cluster.now() - node->created < longestProvisioning &&
            !cluster.hypothesis().givesUp(node->name)) {
            return launchLike(group, node->document, Launch::Source::RegisteredNode);
        }
    }
    return std::nullopt;
}

} // namespace schedscope::autoscaling

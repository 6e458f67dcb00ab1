#include "autoscaling/clusterautoscaler/NodeGroups.h"

#include "model/Conditions.h"
#include "model/Strings.h"
#include "snapshot/Dump.h"

#include <fmt/format.h>
#include <re2/re2.h>

namespace schedscope::autoscaling {
namespace {

constexpr Kind machineSetKinds[] = {Kind::MachineDeployment, Kind::MachineSet, Kind::OpenShiftMachineSet};

const Object* statusOf(const Cluster& cluster) {
    const std::vector<const Object*> found = cluster.all(Kind::AutoscalerStatus);
    return found.empty() ? nullptr : found.front();
}

/// As Go prints one.
std::optional<Time> timeIn(std::string_view text) {
    static const RE2 pattern(R"((\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)?(?: ([+-]\d\d)(\d\d))?)");
    std::array<std::string, 4> parts;
    auto& [day, time, hours, minutes] = parts;
    if (!RE2::PartialMatch(text, pattern, &day, &time, &hours, &minutes)) {
        return std::nullopt;
    }
    try {
        return readTime(fmt::format("{}T{}{}", day, time, hours.empty() ? "Z" : hours + ':' + minutes));
    } catch (const Error&) {
        return std::nullopt;
    }
}

NodeGroup groupNamed(std::string_view name) {
    return {Symbol(name), Symbol(titleOfGroup(name))};
}

void noteActivity(NodeGroup& group, std::string_view health, std::string_view scaleUp, std::int64_t settled) {
    group.isHealthy = health != "Unhealthy";
    group.upcoming = scaleUp == "InProgress" ? std::max<std::int64_t>(0, group.target - settled - group.overdue) : 0;
    group.backoff = scaleUp == "Backoff" ? std::optional(std::string()) : std::nullopt;
}

void readYamlStatus(std::string_view text, NodeGroups& result) {
    const Document status = parseDocument("status", text).document;
    result.isClusterHealthy = status["clusterWide"]["health"]["status"].text() != "Unhealthy";
    for (const Document& each : status["nodeGroups"].items()) {
        NodeGroup& group = result.groups.emplace_back(groupNamed(each["name"].text()));
        const Document& health = each["health"];
        const Document& registered = health["nodeCounts"]["registered"];
        group.minimum = health["minSize"].integer();
        group.maximum = health["maxSize"].integer();
        group.target = health["cloudProviderTarget"].integer();
        group.overdue = health["nodeCounts"]["longUnregistered"].integer();
        group.since = timeIn(each["scaleUp"]["lastTransitionTime"].text());
        noteActivity(group, health["status"].text(), each["scaleUp"]["status"].text(),
                     registered["ready"].integer() + registered["unready"]["total"].integer() +
                         registered["suspended"].integer());
        if (const Document& error = each["scaleUp"]["backoffInfo"]; group.backoff) {
            group.backoff = error["errorMessage"].text(error["errorCode"].text());
        }
    }
}

/// As releases up to 1.29 write it.
void readTextStatus(std::string_view text, NodeGroups& result) {
    const auto wordAfter = [](std::string_view part, std::string_view label) {
        std::string word;
        RE2::PartialMatch(part, RE2(fmt::format(R"(\b{}\s*([^\s,)]+))", label)), &word);
        return word;
    };
    result.isClusterHealthy = wordAfter(text, "Health:") != "Unhealthy";
    for (std::size_t start = text.find("Name:"); start != std::string_view::npos;) {
        const std::size_t end = text.find("Name:", start + 1);
        const std::string_view part = text.substr(start, end - start);
        const auto number = [&](std::string_view label) { return parseNumber(wordAfter(part, label)).value_or(0); };
        NodeGroup& group = result.groups.emplace_back(groupNamed(wordAfter(part, "Name:")));
        group.minimum = number("minSize=");
        group.maximum = number("maxSize=");
        group.target = number("cloudProviderTarget=");
        group.overdue = number("longUnregistered=");
        const std::size_t transition = part.find("LastTransitionTime:", part.find("ScaleUp:"));
        group.since = transition == std::string_view::npos ? std::nullopt : timeIn(part.substr(transition));
        noteActivity(group, wordAfter(part, "Health:"), wordAfter(part, "ScaleUp:"),
                     number("ready=") + number("unready="));
        start = end;
    }
}

void readStatus(const Object& status, NodeGroups& result) {
    const Document& data = status.document["data"];
    const std::string_view text = data["status"].text();
    hasPart(text, "Cluster-wide:") ? readTextStatus(text, result) : readYamlStatus(text, result);
    // What the edit `set-max` wrote.
    for (const std::string_view line : split(data["maximums"].text(), '\n')) {
        for (NodeGroup& group : result.groups) {
            if (const std::string_view name = line.substr(0, line.rfind(' '));
                group.name == name || group.title == name) {
                group.maximum = parseNumber(line.substr(line.rfind(' ') + 1)).value_or(group.maximum);
            }
        }
    }
}

std::optional<std::int64_t> boundOf(const Object& machineSet, std::string_view bound) {
    const std::string key =
        fmt::format("{}/cluster-api-autoscaler-node-group-{}-size", infoOf(machineSet.kind).group(), bound);
    return parseNumber(machineSet.annotation(key).text());
}

/// A MachineDeployment hands its annotations down to its sets.
bool isAutoscaled(const Object& machineSet) {
    return boundOf(machineSet, "max") && machineSet.controller()["kind"].text() != "MachineDeployment";
}

void addMachineSet(const Object& machineSet, std::vector<NodeGroup>& groups) {
    const Symbol name(fmt::format("{}/{}", infoOf(machineSet.kind).name, machineSet.key()));
    auto group = std::ranges::find(groups, name, &NodeGroup::name);
    if (group == groups.end()) {
        group = groups.insert(group, groupNamed(name.view()));
        group->target = machineSet.document["spec"]["replicas"].integer();
        const Document& status = machineSet.document["status"];
        group->upcoming =
            status.isNull() ? 0 : std::max<std::int64_t>(0, group->target - status["readyReplicas"].integer());
    }
    group->machineSet = &machineSet;
    group->minimum = boundOf(machineSet, "min").value_or(0);
    group->maximum = boundOf(machineSet, "max").value_or(0);
}

/// The titles under which its group may be known.
std::vector<std::string_view> titlesFor(const Node& node) {
    static const Symbol keys[] = {Symbol("eks.amazonaws.com/nodegroup"),
                                  Symbol("alpha.eksctl.io/nodegroup-name"),
                                  Symbol("kubernetes.azure.com/agentpool"),
                                  Symbol("agentpool"),
                                  Symbol("kops.k8s.io/instancegroup"),
                                  Symbol("doks.digitalocean.com/node-pool-id"),
                                  Symbol("hcloud/node-group"),
                                  Symbol("nodegroup")};
    const auto withoutSuffix = [](std::string_view name) { return name.substr(0, name.rfind('-')); };
    const std::string_view set = node.annotation("cluster.x-k8s.io/owner-name").text();
    const std::string_view machine = node.annotation("machine.openshift.io/machine").text();
    std::vector<std::string_view> titles = {node.annotation(groupAnnotation).text(), set, withoutSuffix(set),
                                            withoutSuffix(machine.substr(machine.rfind('/') + 1))};
    for (const Symbol& key : keys) {
        if (const Symbol* value = node.labels.find(key)) {
            titles.push_back(value->view());
        }
    }
    titles.push_back(withoutSuffix(node.name.view()));
    return titles;
}

void findMembers(const Cluster& cluster, std::vector<NodeGroup>& groups) {
    std::map<std::string_view, NodeGroup*> byTitle;
    std::ranges::for_each(groups, [&](NodeGroup& group) { byTitle.emplace(group.title.view(), &group); });
    byTitle.erase("");
    for (const NodeIndex index : cluster.nodes().byName()) {
        const Node& node = cluster.nodes()[index];
        for (const std::string_view title : titlesFor(node)) {
            if (const auto found = byTitle.find(title); found != byTitle.end()) {
                found->second->members.push_back(&node);
                break;
            }
        }
    }
}

/// The first of them are those that were on their way.
void countAdded(NodeGroup& group, const Cluster& origin) {
    const auto isUp = [](const Node* node) { return conditionOf(*node, "Ready")["status"].text("True") == "True"; };
    const std::int64_t added = std::ranges::count_if(group.members, [&](const Node* node) {
        const Node* before = origin.find<Node>(node->name);
        return before == nullptr || (!isUp(before) && isUp(node));
    });
    group.target += std::max<std::int64_t>(0, added - group.upcoming);
    group.upcoming = std::max<std::int64_t>(0, group.upcoming - added);
}

} // namespace

NodeGroups NodeGroups::of(const Cluster& cluster) {
    NodeGroups result;
    try {
        if (const Object* status = statusOf(cluster)) {
            readStatus(*status, result);
        }
        for (const Kind kind : machineSetKinds) {
            for (const Object* machineSet : cluster.all(kind)) {
                if (isAutoscaled(*machineSet)) {
                    addMachineSet(*machineSet, result.groups);
                }
            }
        }
    } catch (const Error& error) {
        return {.fault = error.text()};
    }
    findMembers(cluster, result.groups);
    std::ranges::sort(result.groups, {}, &NodeGroup::name);
    if (cluster.isWhatIf()) {
        std::ranges::for_each(result.groups,
                              [&](NodeGroup& group) { countAdded(group, *cluster.hypothesis().origin); });
    }
    return result;
}

std::string titleOfGroup(std::string_view name) {
    static const RE2 patterns[] = {RE2("eks-(.+)-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"),
                                   RE2("eksctl-.+-nodegroup-(.+)-NodeGroup.*"),
                                   RE2(R"(aks-(.+)-\d+-vmss)"),
                                   RE2(".*/(gk[e3]-[^/]+)-grp"),
                                   RE2(R"(Machine\w+/[^/]+/(.+))"),
                                   RE2(R"(([^./]+)\..+)")};
    std::string title;
    return std::ranges::any_of(patterns, [&](const RE2& each) { return RE2::FullMatch(name, each, &title); })
               ? title
               : std::string(name);
}

bool hasNodeGroups(const Cluster& cluster) {
    return cluster.count(Kind::AutoscalerStatus) > 0 || std::ranges::any_of(machineSetKinds, [&](Kind kind) {
               return cluster.count(kind) > 0 &&
                      std::ranges::any_of(cluster.all(kind), [](const Object* each) { return isAutoscaled(*each); });
           });
}

std::optional<Time> statusTimeOf(const Cluster& cluster) {
    const Object* status = statusOf(cluster);
    return status == nullptr ? std::nullopt
                             : timeIn(status->annotation("cluster-autoscaler.kubernetes.io/last-updated").text());
}

std::string maximumKeyOf(const Object& machineSet) {
    return fmt::format("{}/cluster-api-autoscaler-node-group-max-size", infoOf(machineSet.kind).group());
}

} // namespace schedscope::autoscaling

#include "diagnosis/DaemonSetCause.h"

#include "admission/Daemons.h"
#include "admission/Owners.h"
#include "diagnosis/KubeletCause.h"
#include "diagnosis/NearMisses.h"
#include "diagnosis/NodeTrouble.h"
#include "diagnosis/Remedy.h"
#include "diagnosis/SelectorCause.h"
#include "diagnosis/TaintCause.h"
#include "model/Fields.h"
#include "model/Json.h"
#include "model/Strings.h"

namespace schedscope {

namespace {

/// The DaemonSet's template as a pod, with the tolerations that its controller adds.
Pod samplePodOf(const Object& daemonSet) {
    const Document& pattern = daemonSet.document["spec"]["template"];
    const Document tolerations = asDaemonOn(pattern, daemonSet.name)["spec"]["tolerations"];
    return Pod(pattern.with({"spec", "tolerations"}, tolerations)
                   .with({"metadata", "name"}, daemonSet.name)
                   .with({"metadata", "namespace"}, daemonSet.ns));
}

std::vector<std::string> tolerationCommand(const Object& daemonSet, const Taint& taint) {
    const Document toleration = Document::mapping({{"key", taint.key}, {"operator", "Exists"}});
    const Document spec = daemonSet.document["spec"]["template"]["spec"].withAppended({"tolerations"}, toleration);
    const Document patch = Document().with({"spec", "template", "spec", "tolerations"}, spec["tolerations"]);
    return kubectl({"patch", "daemonset", daemonSet.name.str()}, daemonSet.ns, {"-p", toJson(patch)});
}

/// Labels come from agents such as Node Feature Discovery, so one that just misses these nodes explains a missing
/// label.
void followLabeller(Cause& cause, const Cluster& cluster, const Object& unwanted, NodeSpan nodes) {
    for (const Object* other : cluster.all(Kind::DaemonSet)) {
        const Pod sample = samplePodOf(*other);
        for (const NodeIndex node : other == &unwanted ? NodeSpan() : nodes) {
            const Taint* taint = gravestTaint(cluster.nodes()[node], sample.tolerations);
            if (taint != nullptr && missedToleration(*taint, sample.tolerations) != nullptr) {
                const Text miss = causeOfRepulsion(cluster, sample, {&node, 1}).headline;
                cause.note(Text::tr("%1 may set that label, but does not tolerate %2.", other->name, taint->str()))
                    .link(*other, Text::tr("It does not run on %1. %2", cluster.nodes()[node].name, miss))
                    .advise(Text::tr("Let %1 tolerate %2, so that it can label the nodes for %3", other->name,
                                     taint->key, unwanted.name),
                            tolerationCommand(*other, *taint));
                return;
            }
        }
    }
}

/// For a nodeSelector that just misses a label of the nodes.
void adviseRespelling(Cause& cause, const Cluster& cluster, const Object& daemonSet, const Pod& sample) {
    for (const LabelSelector selector = LabelSelector::of(sample.nodeSelector);
         const Requirement& written : selector.requirements) {
        if (const auto meant = likelyRequirement(written, cluster.nodes())) {
            std::vector<Document::Member> labels = {{meant->key, meant->values.back()}};
            if (meant->key != written.key) {
                labels.push_back({written.key, {}});
            }
            const Document patch =
                Document().with({"spec", "template", "spec", "nodeSelector"}, Document::mapping(std::move(labels)));
            cause.advise(Text::tr("Use %1 instead of %2", meant->str(), written.str()),
                         kubectl({"patch", "daemonset", daemonSet.name.str()}, daemonSet.ns, {"-p", toJson(patch)}));
        }
    }
}

/// Its status says that it wants no node, and nothing in its `kubectl describe` text says why.
Cause causeOfUnseenAffinity(const Cluster& cluster, const Object& daemonSet, NodeSpan nodes) {
    Cause cause{CauseCode::NoNodeWanted,
                Text::tr("No node matches its node affinity, which `kubectl describe` omits.")};
    cause.link(daemonSet, Text::tr("It wants no node. %1", cause.headline));
    followLabeller(cause, cluster, daemonSet, nodes);
    return cause.advise(Text::tr("Label the nodes that %1 is meant for, or correct its selector", daemonSet.name),
                        kubectl({"get", "daemonset", daemonSet.name.str()}, daemonSet.ns, {"-o", "yaml"}));
}

/// By the vendor's name, as in nvidia.com/gpu and nvidia-device-plugin.
const Object* devicePluginFor(const Cluster& cluster, const Symbol& resource) {
    const std::string_view domain = resource.view().substr(0, resource.view().find('/'));
    const std::vector<std::string_view> parts = split(domain, '.');
    const std::string_view vendor = parts.size() < 2 ? domain : parts[parts.size() - 2];
    const Object* best = nullptr;
    int bestScore = 2;
    for (const Object* daemonSet : cluster.all(Kind::DaemonSet)) {
        std::string words = daemonSet->name.str();
        for (const Document& container : daemonSet->document["spec"]["template"]["spec"]["containers"].items()) {
            words += container["image"].text();
        }
        const bool namesResource = hasPart(words, vendor) || hasPart(words, resource.view().substr(domain.size() + 1));
        const int score = (hasPart(words, "device-plugin") ? 2
                           : hasPart(words, "plugin")      ? 1
                                                           : 0) +
                          (namesResource ? 2 : 0);
        if (score > bestScore) {
            best = daemonSet;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

std::optional<Cause> causeOfUnwanted(const Cluster& cluster, const Object& daemonSet, NodeSpan nodes) {
    const NodeTable& table = cluster.nodes();
    const DaemonRule rule(daemonSet.document["spec"]["template"]);
    if (nodes.empty()) {
        return std::nullopt;
    }
    if (std::ranges::any_of(nodes, [&](NodeIndex node) { return rule.wants(table[node]); })) {
        const bool isIdle = cluster.coverage().isDescribed && !cluster.isWhatIf() &&
                            daemonSet.document["status"]["desiredNumberScheduled"].integer(1) == 0;
        return isIdle ? std::optional(causeOfUnseenAffinity(cluster, daemonSet, nodes)) : std::nullopt;
    }
    const Pod sample = samplePodOf(daemonSet);
    std::vector<NodeIndex> selected;
    std::ranges::copy_if(nodes, std::back_inserter(selected), [&](NodeIndex node) {
        return rule.selects(table[node]) && gravestTaint(table[node], sample.tolerations) != nullptr;
    });
    const Cause behind =
        selected.empty() ? causeOfSelection(cluster, sample, nodes) : causeOfRepulsion(cluster, sample, selected);
    Cause cause{CauseCode::NoNodeWanted, behind.headline, {}, behind.notes};
    cause.nearMiss = behind.nearMiss;
    cause.link(daemonSet, Text::tr("It wants no node. %1", behind.headline));
    std::ranges::copy_if(behind.chain, std::back_inserter(cause.chain),
                         [&](const Cause::Link& link) { return link.object != referenceTo(sample); });
    if (!selected.empty()) {
        const Taint& taint = *gravestTaint(table[selected.front()], sample.tolerations);
        return cause.advise(Text::tr("Let %1 tolerate %2", daemonSet.name, taint.key),
                            tolerationCommand(daemonSet, taint));
    }
    followLabeller(cause, cluster, daemonSet, nodes);
    adviseRespelling(cause, cluster, daemonSet, sample);
    if (cause.advice.empty()) {
        cause.advise(Text::tr("Label the nodes that %1 is meant for, or correct its selector", daemonSet.name),
                     kubectl({"get", "nodes"}, {}, {"--show-labels"}));
    }
    return cause;
}

void followDevicePlugin(Cause& cause, const Cluster& cluster, const Symbol& resource, NodeSpan nodes) {
    const Object* plugin = devicePluginFor(cluster, resource);
    if (plugin == nullptr) {
        cause
            .note(cluster.coverage().has(Kind::DaemonSet) ? Text::tr("No DaemonSet looks like its device plugin.")
                                                          : Text())
            .advise(Text::tr("Install the device plugin for %1, on nodes that have the hardware", resource));
        return;
    }
    if (const auto unwanted = causeOfUnwanted(cluster, *plugin, nodes)) {
        cause.note(Text::tr("Its device plugin %1 wants no node.", plugin->name))
            .note(unwanted->headline)
            .follow(*unwanted);
        std::ranges::copy(unwanted->notes, std::back_inserter(cause.notes));
        return;
    }
    const std::vector<const Pod*> pods = Owner::named(Kind::DaemonSet, plugin->ns, plugin->name).pods(cluster);
    const auto unready = std::ranges::find_if(pods, [](const Pod* pod) { return !isReady(*pod); });
    if (pods.empty()) {
        cause.link(*plugin, Text::tr("None of its pods is in the dump."))
            .advise(Text::tr("Check that the device plugin %1 runs", plugin->name),
                    kubectl({"describe", "daemonset", plugin->name.str()}, plugin->ns));
        return;
    }
    if (unready == pods.end()) {
        cause.note(Text::tr("Its device plugin %1 runs, but has found no device.", plugin->name))
            .link(*plugin, Text::tr("It runs, and advertises nothing."))
            .advise(Text::tr("Read the log of %1: the driver or the container runtime's set-up is often missing",
                             plugin->name),
                    kubectl({"logs", "daemonset/" + plugin->name.str()}, plugin->ns));
        return;
    }
    cause.note(Text::tr("Its device plugin %1 is not running.", plugin->name))
        .link(*plugin, Text::tr("Its pod %1 is not ready.", (*unready)->name));
    if ((*unready)->isWaiting()) {
        cause.advise(Text::tr("Get the pod %1 a node", (*unready)->key()),
                     kubectl({"schedscope", "fix", (*unready)->key()}));
    } else {
        cause.follow(causeOnNode(cluster, **unready));
    }
}

} // namespace schedscope

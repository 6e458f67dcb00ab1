#include "whatif/Outages.h"

#include "admission/Daemons.h"
#include "model/Fields.h"
#include "whatif/Evictions.h"

namespace schedscope {

namespace {

constexpr std::string_view unreachableKey = "node.kubernetes.io/unreachable";
constexpr std::string_view notReadyKey = "node.kubernetes.io/not-ready";

bool hasTaint(const Node& node, std::string_view key, TaintEffect effect) {
    return contains(node.taints, Taint{Symbol(key), {}, effect});
}

Document withTaint(const Document& node, std::string_view key, std::string_view effect) {
    const Document taint = Document::mapping({{"key", key}, {"effect", effect}});
    const Document others = filterList(node["spec"]["taints"], [&](const Document& each) {
        return each["key"] != taint["key"] || each["effect"] != taint["effect"];
    });
    return node.with({"spec", "taints"}, others.withAppended({}, taint));
}

Document withReadiness(const Document& object, const Document& condition) {
    const Document others =
        filterList(object["status"]["conditions"], [](const Document& each) { return each["type"].text() != "Ready"; });
    return object.with({"status", "conditions"}, others.withAppended({}, condition.with({"type"}, "Ready")));
}

/// No kubelet confirms that the pod has stopped, and a StatefulSet never risks having two of one name.
bool lingers(const Pod& pod, const Cluster& cluster) {
    return pod.controller()["kind"].text() == infoOf(Kind::StatefulSet).name && !pod.terminating && !pod.finished &&
           isUnreachable(*cluster.find<Node>(pod.nodeName));
}

} // namespace

void evictByTaint(Editor& editor, std::vector<const Pod*> pods, Recovery recovery) {
    std::vector<const Pod*> tied;
    std::vector<const Pod*> lingering;
    std::erase_if(pods, [&](const Pod* pod) {
        if (isDaemon(*pod) || isMirror(*pod)) {
            tied.push_back(pod);
            return true;
        }
        if (!lingers(*pod, editor.cluster())) {
            return false;
        }
        editor.leaveToPerson({pod->id(), Text::tr("Its StatefulSet waits until the pod on the dead node is gone."),
                              Text::tr("Force-delete it, once the machine is surely off")});
        if (recovery == Recovery::ByControllers) {
            lingering.push_back(pod);
        }
        return recovery == Recovery::ByControllers;
    });
    if (!tied.empty()) {
        editor.note(Text::tr("Gone, being tied to that node: %1.", podListText(tied)));
    }
    if (!lingering.empty()) {
        editor.note(Text::tr("Not replaced until they are force-deleted: %1.", podListText(lingering)));
    }
    std::ranges::for_each(tied, [&](const Pod* pod) { editor.discard(*pod); });
    for (const Pod* pod : lingering) {
        editor.put(Kind::Pod,
                   pod->document.with({"metadata", "deletionTimestamp"}, formatTime(editor.cluster().now())));
    }
    editor.evict(std::move(pods),
                 recovery == Recovery::WithHelp ? Editor::BarePod::ReplacedByHand : Editor::BarePod::Lost);
}

bool isUnreachable(const Node& node) {
    return hasTaint(node, unreachableKey, TaintEffect::NoExecute);
}

void barUnwellNode(Editor& editor, const Symbol& node) {
    for (const std::string_view key : {unreachableKey, notReadyKey}) {
        if (const Node& old = *editor.cluster().find<Node>(node);
            hasTaint(old, key, TaintEffect::NoExecute) && !hasTaint(old, key, TaintEffect::NoSchedule)) {
            editor.put(Kind::Node, withTaint(old.document, key, "NoSchedule"));
        }
    }
}

void failNodes(Editor& editor, std::span<const Symbol> nodes, Recovery recovery) {
    const Document silence = Document::mapping(
        {{"status", "Unknown"}, {"reason", "NodeStatusUnknown"}, {"message", "Kubelet stopped posting node status."}});
    std::map<std::int64_t, std::vector<const Pod*>> leaving;
    std::vector<const Pod*> staying;
    for (const Symbol& name : nodes) {
        const Document old = editor.cluster().find<Node>(name)->document;
        editor.put(Kind::Node,
                   withReadiness(withTaint(withTaint(old, unreachableKey, "NoSchedule"), unreachableKey, "NoExecute"),
                                 silence));
        editor.hypothesis().departures.edit(name) = Hypothesis::Departure::Failed;
        const std::vector<Taint> taints = evictingTaintsOf(*editor.cluster().find<Node>(name));
        for (const Pod* pod : editor.cluster().byIndex<Pod>(name)) {
            if (!pod->finished && !pod->terminating && !isDaemon(*pod) && !isMirror(*pod)) {
                const auto seconds = tolerationSecondsOf(*pod, taints);
                (seconds ? leaving[*seconds] : staying).push_back(pod);
            }
        }
    }
    editor.note(Text::tr("Dead and unreachable: %1.", Text::list(textsOf(nodes))));
    for (const Pod* pod : staying) {
        editor.leaveToPerson({pod->id(), Text::tr("It tolerates a dead node for ever, so it is never moved."),
                              Text::tr("Give its toleration a tolerationSeconds")});
        editor.put(Kind::Pod, withReadiness(pod->document, Document::mapping({{"status", "False"}})));
    }
    for (auto& [seconds, pods] : leaving) {
        editor.waitUntil(seconds);
        editor.note(Text::tr("After %1 s, the tolerations of %2 run out.", seconds, podsText(pods.size())));
        evictByTaint(editor, std::move(pods), recovery);
    }
}

} // namespace schedscope

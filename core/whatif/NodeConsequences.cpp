// What the node controller, the taint manager and the DaemonSet controller do about a changed node.

#include "admission/Daemons.h"
#include "admission/Owners.h"
#include "model/Fields.h"
#include "whatif/Editor.h"
#include "whatif/Evictions.h"
#include "whatif/Outages.h"

namespace schedscope {
namespace {

/// A DaemonSet makes no new pod for a node that it has given up, and a static pod has no controller.
void evictFromNode(Editor& editor, std::vector<const Pod*> pods) {
    const auto tied = std::ranges::partition(pods, [](const Pod* pod) { return !isDaemon(*pod) && !isMirror(*pod); });
    if (!tied.empty()) {
        editor.note(Text::tr("Gone, being tied to that node: %1.", podListText({tied.begin(), tied.end()})));
    }
    std::ranges::for_each(tied, [&](const Pod* pod) { editor.discard(*pod); });
    editor.evict({pods.begin(), tied.begin()});
}

void followTaints(Editor& editor, const Node& before, const Node& after) {
    const std::vector<Taint> evicting = evictingTaintsOf(after);
    if (evicting.empty() && !after.unschedulable) {
        editor.hypothesis().departures.erase(after.name);
    }
    if (std::ranges::all_of(evicting, [&](const Taint& taint) { return contains(before.taints, taint); })) {
        return;
    }
    editor.hypothesis().departures.edit(after.name) =
        isUnreachable(after) ? Hypothesis::Departure::Failed : Hypothesis::Departure::Drained;
    std::map<std::int64_t, std::vector<const Pod*>> leaving;
    for (const Pod* pod : editor.cluster().byIndex<Pod>(after.name)) {
        if (const auto seconds = tolerationSecondsOf(*pod, evicting); seconds && !pod->finished && !isMirror(*pod)) {
            leaving[*seconds].push_back(pod);
        }
    }
    for (const auto& [seconds, pods] : leaving) {
        if (seconds == 0) {
            editor.note(Text::tr("Evicted from %1 at once: %2.", after.name, podListText(pods)));
            evictByTaint(editor, pods);
        } else {
            editor.note(Text::tr("Evicted from %1 after %2 s (tolerationSeconds): %3.", after.name, seconds,
                                 podListText(pods)));
            std::ranges::for_each(pods, [&, delay = seconds](const Pod* pod) { editor.evictLater(*pod, delay); });
        }
    }
}

std::vector<const Pod*> daemonsFor(const Cluster& cluster, const Symbol& node) {
    std::vector<const Pod*> pods = cluster.byIndex<Pod>(node);
    for (const Object* object : cluster.byIndex(Kind::Pod, {})) {
        if (const auto* pod = static_cast<const Pod*>(object); isDaemon(*pod) && targetNodeOf(*pod) == node) {
            pods.push_back(pod);
        }
    }
    std::erase_if(pods, [](const Pod* pod) { return !isDaemon(*pod); });
    return pods;
}

void followDaemonSets(Editor& editor, const Node* before, const Node& after) {
    for (const Object* daemonSet : editor.cluster().all(Kind::DaemonSet)) {
        const DaemonRule rule(daemonSet->document["spec"]["template"]);
        const bool arrives = rule.wants(after) && (before == nullptr || !rule.wants(*before));
        const bool leaves = before != nullptr && rule.selects(*before) && !rule.selects(after);
        if (!arrives && !leaves) {
            continue;
        }
        std::vector<const Pod*> present = daemonsFor(editor.cluster(), after.name);
        std::erase_if(present, [&](const Pod* pod) {
            return !Owner::named(Kind::DaemonSet, daemonSet->ns, daemonSet->name).owns(*pod, editor.cluster());
        });
        if (arrives && present.empty()) {
            editor.make(daemonPodOf(daemonSet->document, rule, after.name));
            if (before != nullptr) {
                editor.note(Text::tr("The DaemonSet %1 now wants a pod on %2.", daemonSet->key(), after.name));
            }
        } else if (leaves && !present.empty()) {
            editor.note(Text::tr("The DaemonSet %1 takes its pod off %2.", daemonSet->key(), after.name));
            std::ranges::for_each(present, [&](const Pod* pod) { editor.discard(*pod); });
        }
    }
}

} // namespace

void applyNodeConsequences(Editor& editor, const Node* before, const Node* after) {
    if (after == nullptr) {
        std::vector<const Pod*> pods = editor.cluster().byIndex<Pod>(before->name);
        std::ranges::copy_if(daemonsFor(editor.cluster(), before->name), std::back_inserter(pods), &Pod::isWaiting);
        evictFromNode(editor, std::move(pods));
        return;
    }
    if (before != nullptr) {
        followTaints(editor, *before, *after);
    }
    followDaemonSets(editor, before, *after);
}

} // namespace schedscope

#include "whatif/Evictions.h"

#include "admission/Owners.h"
#include "model/Strings.h"

#include <algorithm>

namespace schedscope {

namespace {

/// Since the node got its first NoExecute taint, if that says when.
std::int64_t secondsTainted(const Node& node, Time now) {
    Time first = now;
    for (const Document& taint : node.document["spec"]["taints"].items()) {
        if (taint["effect"].text() == "NoExecute") {
            first = std::min(first, readTime(taint["timeAdded"]).value_or(now));
        }
    }
    return (now - first).count();
}

} // namespace

std::vector<Taint> evictingTaintsOf(const Node& node) {
    std::vector<Taint> evicting;
    std::ranges::copy_if(node.taints, std::back_inserter(evicting),
                         [](const Taint& each) { return each.effect == TaintEffect::NoExecute; });
    return evicting;
}

std::optional<std::int64_t> tolerationSecondsOf(const Pod& pod, std::span<const Taint> taints) {
    std::optional<std::int64_t> least;
    for (const Taint& taint : taints) {
        // Only the first toleration that matches a taint counts.
        const auto found =
            std::ranges::find_if(pod.tolerations, [&](const Toleration& each) { return each.tolerates(taint); });
        if (found == pod.tolerations.end()) {
            return 0;
        }
        const Document& seconds =
            pod.document["spec"]["tolerations"].items()[found - pod.tolerations.begin()]["tolerationSeconds"];
        if (!seconds.isNull()) {
            least = std::max<std::int64_t>(0, std::min(seconds.integer(), least.value_or(seconds.integer())));
        }
    }
    return least;
}

std::vector<Eviction> evictionTimeline(const Cluster& cluster, std::span<const EditRecord> edits) {
    std::vector<Eviction> timeline;
    for (const EditRecord& record : edits) {
        if (std::ranges::any_of(record.changes, [](const Change& each) { return hasPart(each.after, "NoExecute"); })) {
            std::ranges::copy_if(record.evictions, std::back_inserter(timeline),
                                 [](const Eviction& each) { return each.afterSeconds == 0; });
        }
    }
    for (const NodeIndex index : cluster.nodes().byName()) {
        const Node& node = cluster.nodes()[index];
        const std::vector<Taint> taints = evictingTaintsOf(node);
        for (const Resident& resident :
             taints.empty() ? std::span<const Resident>() : cluster.occupancy().residents(index)) {
            const Pod& pod = *resident.pod;
            if (const auto seconds = tolerationSecondsOf(pod, taints); seconds && !isMirror(pod) && !pod.terminating) {
                timeline.push_back({pod.id(), node.name,
                                    std::max<std::int64_t>(0, *seconds - secondsTainted(node, cluster.now())),
                                    Owner::of(pod, cluster).has_value()});
            }
        }
    }
    std::ranges::stable_sort(timeline, {}, &Eviction::afterSeconds);
    return timeline;
}

} // namespace schedscope

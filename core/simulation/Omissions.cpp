#include "simulation/Omissions.h"

#include "model/Node.h"
#include "model/Omission.h"
#include "model/Requests.h"
#include "model/Storage.h"
#include "model/Strings.h"
#include "model/Workloads.h"

namespace schedscope {
namespace {

/// The message of the pod's newest FailedScheduling event.
std::string_view lastRefusalOf(const CoverageCheck& check) {
    const Event* newest = nullptr;
    for (const Event* event : check.cluster.byIndex<Event>(check.pod.name)) {
        if (event->subjectUid == check.pod.uid() && event->reason == "FailedScheduling" &&
            (newest == nullptr || event->lastSeen >= newest->lastSeen)) {
            newest = event;
        }
    }
    return newest == nullptr ? "" : newest->message;
}

const Object* firstNodeThatOmits(const Cluster& cluster, Omission omission) {
    const NodeSpan nodes = cluster.nodes().byName();
    const auto found =
        std::ranges::find_if(nodes, [&](NodeIndex node) { return omits(cluster.nodes()[node].document, omission); });
    return found == nodes.end() ? nullptr : &cluster.nodes()[*found];
}

template <class Test>
bool hasOtherPodThat(const CoverageCheck& check, Test passes) {
    return std::ranges::any_of(check.cluster.nodes().byName(), [&](NodeIndex node) {
        return std::ranges::any_of(check.cluster.byIndex(Kind::Pod, check.trace.nameOf(node)),
                                   [&](const Object* pod) { return passes(static_cast<const Pod&>(*pod)); });
    });
}

bool hasOtherPodThatOmits(const CoverageCheck& check, Omission omission) {
    return hasOtherPodThat(check, [&](const Pod& pod) { return omits(pod.document, omission); });
}

/// People describe single objects, so one that is absent may well exist. A kind that is absent has its own doubt.
Text absentStorage(const CoverageCheck& check, std::string_view refusal) {
    const auto isAbsent = [&](Kind kind, const Symbol& ns, const Symbol& name) {
        return !name.empty() && check.cluster.coverage().has(kind) && check.cluster.find(kind, ns, name) == nullptr &&
               !hasPart(refusal, '"' + name.str() + "\" not found");
    };
    for (const ClaimedVolume& volume : check.pod.claimedVolumes) {
        const auto* claim = check.cluster.find<VolumeClaim>(check.pod.ns, volume.claim);
        if (isAbsent(Kind::PersistentVolumeClaim, check.pod.ns, volume.claim)) {
            return Text::tr("The claim %1 was not described, but may exist", volume.claim);
        }
        if (claim != nullptr && isAbsent(Kind::PersistentVolume, {}, claim->volumeName)) {
            return Text::tr("The volume %1 was not described, but may exist", claim->volumeName);
        }
        if (claim != nullptr && !claim->isBound && isAbsent(Kind::StorageClass, {}, claim->storageClass)) {
            return Text::tr("The storage class %1 was not described, but may exist", claim->storageClass);
        }
    }
    return {};
}

Text absentObject(const CoverageCheck& check, std::string_view refusal) {
    const std::size_t described = check.cluster.nodes().size();
    if (std::string_view rest = refusal; takePrefix(rest, "0/")) {
        if (const auto counted = parseNumber<std::size_t>(rest.substr(0, rest.find(' '))); counted > described) {
            return Text::tr("The cluster's scheduler counted %1, and the text has only %2", nodesText(*counted),
                            described);
        }
    }
    if (const Object* node = firstNodeThatOmits(check.cluster, Omission::Pods)) {
        return Text::tr("The text lacks some or all of the pods on %1, so it may be fuller than it looks", node->name);
    }
    return absentStorage(check, refusal);
}

/// The pod's affinity, and the one other field that is most likely to matter.
Text omittedFieldsOf(const Pod& pod, bool wasTried) {
    const auto isInit = [](const Container& container) { return container.role == Container::Role::Init; };
    if (std::ranges::any_of(pod.spreadConstraints, &SpreadConstraint::required)) {
        return Text::tr("its affinity and its minDomains");
    }
    if (std::ranges::any_of(pod.containers, isInit)) {
        return Text::tr("its affinity and which init containers are sidecars");
    }
    return wasTried ? Text::tr("its affinity") : Text::tr("its affinity and its scheduling gates");
}

Text omittedOfPod(const CoverageCheck& check, std::string_view refusal) {
    const Pod& pod = check.pod;
    if (omits(pod.document, Omission::AllButRequests)) {
        return Text::tr("Only its row in a node's table is known, so the verdict may be wrong");
    }
    if (omits(pod.document, Omission::Ending)) {
        return Text::tr("Its description ends before its tolerations, so the verdict may be wrong");
    }
    std::vector<Text> fields;
    if (omits(pod.document, Omission::Spec)) {
        if (hasPart(refusal, "pod affinity") || hasPart(refusal, "pod anti-affinity") ||
            (hasPart(refusal, "Pod's node affinity") && pod.nodeSelector.empty())) {
            return Text::tr("kubectl describe omits the affinity that holds it, so give its manifest too");
        }
        fields.push_back(omittedFieldsOf(pod, !refusal.empty() || pod.lastRefusal == nullptr));
    }
    for (const ClaimedVolume& volume : pod.claimedVolumes) {
        const auto* claim = check.cluster.find<VolumeClaim>(pod.ns, volume.claim);
        if (claim != nullptr && omits(claim->document, Omission::Spec)) {
            const Text ofClaim = claim->request ? Text::tr("the selector of the claim %1", claim->name)
                                                : Text::tr("the size of the claim %1", claim->name);
            fields.assign(fields.size(), Text::tr("its affinity"));
            fields.push_back(ofClaim);
            break;
        }
    }
    if (omits(pod.document, Omission::Overhead) && pod.overhead.empty() && fields.size() < 2) {
        fields.assign(fields.size(), Text::tr("its affinity"));
        fields.push_back(Text::tr("the overhead of its RuntimeClass"));
    }
    return fields.empty() ? Text()
                          : Text::tr("Without a manifest the verdict may be wrong, as kubectl describe omits %1",
                                     Text::list(fields));
}

Text omittedOfOthers(const CoverageCheck& check) {
    const Trace& trace = check.trace;
    const Pod& pod = check.pod;
    const auto quotas = check.cluster.byIndex(Kind::ResourceQuota, pod.ns);
    if (hasPart(pod.refusal(), "quota") &&
        std::ranges::any_of(quotas, [](const Object* quota) { return omits(quota->document, Omission::Spec); })) {
        return Text::tr("A quota may not apply to it, as kubectl describe omits scope selectors");
    }
    const ResourceList requests = totalRequests(pod, {});
    const auto sharesResource = [&](const Pod& other) {
        const auto isAsked = [&](const ResourceList::Entry& each) { return requests.amount(each.resource) > 0; };
        return std::ranges::any_of(other.overhead, isAsked) && omits(other.document, Omission::Share);
    };
    if (hasOtherPodThat(check, sharesResource)) {
        return Text::tr("A node's table gives only its totals beyond cpu and memory, so other pods may hold them");
    }
    // Other pods do not matter where every node refuses it for good.
    const bool isPlaced = trace.selectedNode().has_value();
    const bool dependsOnPods = isPlaced || !pod.affinityTerms.empty() || !pod.spreadConstraints.empty() ||
                               std::ranges::any_of(trace.firstFailures, [](Failure each) {
                                   return each.verdict.code() == Code::Unschedulable;
                               });
    if (dependsOnPods && hasOtherPodThatOmits(check, Omission::AllButRequests)) {
        return Text::tr("A node's table omits its pods' labels, ports and priorities, so the verdict may differ");
    }
    if (isPlaced && hasOtherPodThatOmits(check, Omission::Spec)) {
        return Text::tr("Other pods may keep it off their nodes, as kubectl describe omits their affinity");
    }
    if (trace.feasible.size() > 1 && firstNodeThatOmits(check.cluster, Omission::Images) != nullptr) {
        return Text::tr("Another node may score higher, as kubectl describe omits the nodes' images");
    }
    return {};
}

} // namespace

void checkOmissions(CoverageCheck& check) {
    if (!check.cluster.coverage().isDescribed || check.cluster.nodes().size() == 0) {
        return;
    }
    const std::string_view refusal = lastRefusalOf(check);
    const Text ofPod = omittedOfPod(check, refusal);
    for (const Text& cause : {absentObject(check, refusal), ofPod.empty() ? omittedOfOthers(check) : ofPod}) {
        if (!cause.empty()) {
            check.doubt(cause);
        }
    }
}

} // namespace schedscope

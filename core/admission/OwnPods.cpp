#include "admission/OwnPods.h"

#include "admission/Controllers.h"
#include "admission/Owners.h"
#include "model/Strings.h"

#include <re2/re2.h>

namespace schedscope {
namespace {

bool isLive(const Pod* pod) {
    return !pod->finished && !pod->terminating;
}

void sortUniquely(std::vector<const Pod*>& pods) {
    std::ranges::sort(pods, precedes);
    pods.erase(std::unique(pods.begin(), pods.end()), pods.end());
}

/// What stands between a workload and its pods.
std::optional<Kind> middleKindOf(Kind kind) {
    return kind == Kind::Deployment ? Kind::ReplicaSet : kind == Kind::CronJob ? Kind::Job : std::optional<Kind>();
}

bool isPartOf(const Document& part, const Document& whole) {
    if (!whole.isNull() && part.type() != whole.type()) {
        return part.isNull();
    }
    if (part.isMapping()) {
        return std::ranges::all_of(
            part.members(), [&](const auto& member) { return isPartOf(member.value, whole[member.key.text()]); });
    }
    if (part.type() == Document::Type::List) {
        return std::ranges::all_of(part.items(), [&](const Document& item) {
            return std::ranges::any_of(whole.items(), [&](const Document& other) { return isPartOf(item, other); });
        });
    }
    // The API server stores no empty string.
    return part == whole || part == Document("");
}

bool hasRequestsOf(const Pod& pod, const Document& container) {
    ResourceList wanted = ResourceList::read(container["resources"]["requests"]);
    wanted.fillFrom(ResourceList::read(container["resources"]["limits"]));
    const auto own = std::ranges::find(pod.containers, container["name"].symbol(), &Container::name);
    return own != pod.containers.end() && std::ranges::all_of(wanted, [&](const ResourceList::Entry& each) {
               return own->requests.amount(each.resource) == wanted.amount(each.resource);
           });
}

LabelSelector selectorOf(const Object& workload) {
    const Document& selector = workload.document["spec"]["selector"];
    if (workload.kind == Kind::Job && selector.isNull()) {
        return LabelSelector::of(Labels::read(Document::mapping({{"job-name", workload.name}})));
    }
    return workload.kind == Kind::ReplicationController && !selector.isNull()
               ? LabelSelector::of(Labels::read(selector))
               : LabelSelector::read(selector);
}

/// The hash that the pod shows to be of this Deployment by; empty if it shows none.
std::string revisionShownBy(const Pod& pod, const Object& deployment) {
    static const RE2 generated("([bcdfghj-np-tv-xz24-9]{5,10})-[bcdfghj-np-tv-xz24-9]{5}");
    std::string_view rest = pod.controller()["name"].text(pod.name.view());
    if (!takePrefix(rest, deployment.name.str() + '-')) {
        return {};
    }
    if (!pod.controller().isNull()) {
        return std::string(rest);
    }
    std::string revision(revisionOf(pod));
    if (revision.empty()) {
        RE2::FullMatch(std::string(rest), generated, &revision);
    }
    return revision;
}

/// Whether the workload's controller, which has found the pod in an index, would count it as its own.
bool isUnclaimedPodOf(const Pod& pod, const Object& workload, const LabelSelector& selector, const Cluster& cluster) {
    const Document& reference = pod.controller();
    if (!reference.isNull()) {
        const auto kind = middleKindOf(workload.kind);
        if (!kind || reference["kind"].text() != infoOf(*kind).name || !revisionOf(pod).empty()) {
            return false;
        }
        const Object* middle = cluster.find(*kind, pod.ns, reference["name"].symbol());
        if (middle != nullptr && !middle->controller().isNull()) {
            return false;
        }
    }
    if (workload.kind == Kind::CronJob) {
        // A CronJob's Job is named for the minute at which it was due.
        const std::string_view job = reference["name"].text();
        return parseNumber(job.substr(job.rfind('-') + 1)).has_value();
    }
    std::string_view ordinal = pod.name.view();
    return selector.matches(pod.labels) &&
           (workload.kind != Kind::Deployment || !revisionShownBy(pod, workload).empty()) &&
           (workload.kind != Kind::StatefulSet ||
            (takePrefix(ordinal, workload.name.str() + '-') && parseNumber(ordinal)));
}

} // namespace

std::vector<const Pod*> podsOf(const Object& workload, const Cluster& cluster) {
    const Owner owner = Owner::named(workload.kind, workload.ns, workload.name);
    std::vector<const Pod*> pods;
    const auto addPodsOf = [&](const Symbol& controller) {
        for (const Object* object : cluster.controlledBy(Kind::Pod, workload.ns, controller)) {
            if (const auto* pod = static_cast<const Pod*>(object); owner.owns(*pod, cluster)) {
                pods.push_back(pod);
            }
        }
    };
    addPodsOf(workload.name);
    if (const auto kind = middleKindOf(workload.kind)) {
        for (const Object* middle : cluster.controlledBy(*kind, workload.ns, workload.name)) {
            addPodsOf(middle->name);
        }
    }
    sortUniquely(pods);
    return pods;
}

std::vector<const Pod*> livePodsOf(const Object& workload, const Cluster& cluster) {
    std::vector<const Pod*> pods = podsOf(workload, cluster);
    std::erase_if(pods, std::not_fn(isLive));
    return pods;
}

bool followsTemplate(const Pod& pod, const Document& podTemplate) {
    // A DaemonSet's controller replaces the node affinity.
    const Document spec = isDaemon(pod) ? podTemplate["spec"].with({"affinity"}, {}) : podTemplate["spec"];
    const auto hasRule = [&](std::string_view field) { return isPartOf(spec[field], pod.document["spec"][field]); };
    const auto hasRequests = [&](const Document& container) { return hasRequestsOf(pod, container); };
    return std::ranges::all_of(std::array{"nodeSelector", "affinity", "tolerations", "topologySpreadConstraints",
                                          "priorityClassName", "runtimeClassName", "schedulerName"},
                               hasRule) &&
           std::ranges::all_of(spec["initContainers"].items(), hasRequests) &&
           std::ranges::all_of(spec["containers"].items(), hasRequests);
}

Document controllerReferenceTo(const Document& owner) {
    return Document::mapping({{"apiVersion", owner["apiVersion"]},
                              {"kind", owner["kind"]},
                              {"name", owner["metadata"]["name"]},
                              {"uid", owner["metadata"]["uid"]},
                              {"controller", true}});
}

void UnclaimedPods::add(const Pod& pod) {
    if (!isIndexed_) {
        return;
    }
    if (const std::string_view controller = pod.controller()["name"].text(); controller.empty()) {
        NamesByKey& byLabel = orphans_[pod.ns];
        byLabel[SymbolPair()].push_back(pod.name);
        std::ranges::for_each(pod.labels, [&](const SymbolPair& label) { byLabel[label].push_back(pod.name); });
    } else if (revisionOf(pod).empty() && hasPart(controller, "-")) {
        byStem_[{pod.ns, Symbol(controller.substr(0, controller.rfind('-')))}].push_back(pod.name);
    }
}

std::vector<const Pod*> UnclaimedPods::of(const Object& workload, const Cluster& cluster) {
    if (!std::exchange(isIndexed_, true)) {
        cluster.forEach(Kind::Pod, [this](const ObjectPtr& pod) { add(static_cast<const Pod&>(*pod)); });
    }
    const LabelSelector selector = selectorOf(workload);
    std::vector<const Pod*> pods;
    const auto consider = [&](const Symbol& name) {
        if (const Pod* pod = cluster.find<Pod>(workload.ns, name);
            pod != nullptr && isLive(pod) && isUnclaimedPodOf(*pod, workload, selector, cluster)) {
            pods.push_back(pod);
        }
    };
    std::ranges::for_each(byStem_[workload.id()], consider);
    if (!selector.absent) {
        // The rarest label, as many workloads may share one.
        NamesByKey& byLabel = orphans_[workload.ns];
        SymbolPair rarest;
        for (const Requirement& each : selector.requirements) {
            if (each.op == Requirement::Operator::In && each.values.size() == 1) {
                const SymbolPair label{each.key, each.values.front()};
                const std::size_t count = byLabel[label].size();
                rarest = count < byLabel[rarest].size() ? label : rarest;
            }
        }
        std::ranges::for_each(byLabel[rarest], consider);
    }
    sortUniquely(pods);
    return pods;
}

Document asAdoptedBy(const Pod& pod, const Object& workload) {
    Document adopted = pod.document;
    Document controller = workload.document;
    if (workload.kind == Kind::Deployment) {
        const std::string revision = revisionShownBy(pod, workload);
        adopted = adopted.with({"metadata", "labels", revisionLabel}, revision);
        controller = replicaSetOf(workload, revision).document;
        controller = controller.with({"metadata", "uid"}, uidFor(Kind::ReplicaSet, controller));
    }
    return pod.controller().isNull()
               ? adopted.withAppended({"metadata", "ownerReferences"}, controllerReferenceTo(controller))
               : adopted;
}

} // namespace schedscope

// A node's table gives each pod's totals of CPU and memory, and the node's totals of everything.

#include "admission/Draft.h"
#include "admission/Owners.h"
#include "admission/Schema.h"
#include "model/Names.h"
#include "model/Omission.h"
#include "model/Requests.h"
#include "model/Strings.h"
#include "snapshot/describe/Inventory.h"
#include "snapshot/describe/Values.h"

#include <fmt/format.h>

namespace schedscope::describe {
namespace {

/// As kubectl adds them up, which is without pod-level requests.
ResourceList requestsOf(const Document& pod) {
    return totalRequests(Pod(pod), {});
}

/// What `total` has beyond `counted`.
ResourceList excessOf(const ResourceList& total, const ResourceList& counted) {
    ResourceList excess;
    for (const auto& [resource, quantity] : total) {
        const Quantity* known = counted.find(resource);
        if (const Quantity rest = quantity - (known == nullptr ? Quantity() : *known); rest > Quantity()) {
            excess.set(resource, rest);
        }
    }
    return excess;
}

/// Overhead adds to a pod's requests without naming a container.
Document withOverhead(Document pod, ResourceList added) {
    added.add(ResourceList::read(pod["spec"]["overhead"]));
    for (const auto& [resource, quantity] : added) {
        pod = pod.with({"spec", "overhead", resource.view()}, quantity.str());
    }
    return pod;
}

class TableReader {
public:
    explicit TableReader(Inventory& inventory) : inventory_(inventory) {
        for (const Description* pod : inventory.describedOf(Kind::Pod)) {
            const Document& spec = pod->document["spec"];
            priorities_[std::string(spec["priorityClassName"].text())] = spec["priority"].integer();
            if (!spec.has("nodeName")) {
                highestWaiting_ = std::max(highestWaiting_, spec["priority"].integer());
            }
            if (const auto controller = controllerOf(pod->document)) {
                replicas_.try_emplace(*controller, pod->document);
            }
        }
        for (const Description* each : inventory.describedOf(Kind::PriorityClass)) {
            priorities_[std::string(each->document["metadata"]["name"].text())] = each->document["value"].integer();
        }
    }

    void read(Description& node) {
        const Document name = node.document["metadata"]["name"];
        ResourceList counted;
        std::vector<Description*> pods;
        for (const PodRow& row : node.pods.rows) {
            const ObjectKey key{Kind::Pod, row.ns, row.name};
            if (!inventory_.described.contains(key) && inventory_.isStored(key)) {
                counted.add(requestsOf(inventory_.takeWhole(key)));
                continue;
            }
            if (!inventory_.described.contains(key)) {
                add(key, podOf(key, row.resources).with({"spec", "nodeName"}, name), node);
            }
            Description& pod = inventory_.described.at(key);
            if (row.age) {
                pod.document =
                    pod.document.withDefault({"metadata", "creationTimestamp"}, formatTime(inventory_.now - *row.age));
            }
            // The row also counts the overhead and the sidecars, which the pod's own text does not show.
            const ResourceList inRow = ResourceList::read(row.resources["requests"]);
            if (pod.document["spec"]["nodeName"] == name) {
                pod.document = withOverhead(pod.document, excessOf(inRow, requestsOf(pod.document)));
                pods.push_back(&pod);
            }
            ResourceList requests = requestsOf(pod.document);
            requests.raiseTo(inRow);
            counted.add(requests);
        }
        if (!node.pods.isComplete) {
            node.document = withOmission(node.document, Omission::Pods);
        }
        assignRest(node, excessOf(ResourceList::read(node.pods.allocated), counted), pods);
    }

private:
    Description& add(const ObjectKey& key, const Document& pod, const Description& node) {
        const Document named = pod.with({"apiVersion"}, "v1")
                                   .with({"kind"}, "Pod")
                                   .with({"metadata", "name"}, key.name)
                                   .with({"metadata", "namespace"}, key.ns)
                                   .with({"status"}, Document::mapping({{"phase", "Running"}}));
        return inventory_.described.try_emplace(key, Description{Kind::Pod, named, node.origin}).first->second;
    }

    /// The table does not say who holds a GPU, so the largest pod that may do so gets it.
    void assignRest(const Description& node, const ResourceList& rest, const std::vector<Description*>& pods) {
        if (rest.empty()) {
            return;
        }
        const Document& name = node.document["metadata"]["name"];
        if (pods.empty() || !node.pods.isComplete) {
            const Document resources = withOverhead({}, rest)["spec"]["overhead"];
            const Document pod = bareRow(fieldsOf({{"requests", resources}})).with({"spec", "nodeName"}, name);
            add({Kind::Pod, "unlisted", fmt::format("pods-on-{}", name.text())}, withOmission(pod, Omission::Share),
                node);
            return;
        }
        Description& holder = **std::ranges::max_element(pods, {}, [](const Description* pod) {
            return std::tuple(omits(pod->document, Omission::AllButRequests),
                              pod->document["metadata"]["namespace"].text() != "kube-system",
                              requestsOf(pod->document).amount(names::memory));
        });
        holder.document = withOmission(withOverhead(holder.document, rest), Omission::Share);
    }

    /// A pod of unknown priority is taken to be no victim: a preemption that may not happen would be a false all-clear.
    Document withUnknownPriority(const Document& pod) const {
        return withOmission(pod.with({"spec", "priority"}, highestWaiting_), Omission::AllButRequests);
    }

    Document bareRow(const Document& resources) const {
        const Document container = fieldsOf({{"name", "all"}, {"resources", resources}});
        return withUnknownPriority(Document().with({"spec", "containers"}, Document::list({container})));
    }

    Document podOf(const ObjectKey& key, const Document& resources) {
        const Document pattern = patternFor(key);
        if (pattern.isNull()) {
            return bareRow(resources);
        }
        Draft draft{pattern.with({"metadata", "name"}, key.name).with({"spec", "schedulingGates"}, {}), {}};
        applyPodDefaults(draft, Release::newest());
        mergeLabelKeys(draft, Release::newest());
        Document pod = draft.document;
        // Another revision may ask for less than the pattern.
        const ResourceList excess = excessOf(requestsOf(pod), ResourceList::read(resources["requests"]));
        if (excess.find(names::cpu) != nullptr || excess.find(names::memory) != nullptr) {
            pod = pod.with({"spec", "containers"}, bareRow(resources)["spec"]["containers"])
                      .with({"spec", "initContainers"}, {});
        }
        const auto priority = priorities_.find(pod["spec"]["priorityClassName"].text());
        return priority == priorities_.end() ? withUnknownPriority(pod)
                                             : pod.with({"spec", "priority"}, priority->second);
    }

    /// The pod's own manifest, a described replica or its workload's template, whichever its name leads to.
    Document patternFor(const ObjectKey& key) {
        if (Document own = inventory_.takeWhole(key); !own.isNull()) {
            return own;
        }
        const std::size_t dash = key.name.rfind('-');
        const std::string_view suffix = std::string_view(key.name).substr(dash + 1);
        for (const Kind kind :
             {Kind::StatefulSet, Kind::ReplicaSet, Kind::DaemonSet, Kind::Job, Kind::ReplicationController}) {
            const bool fitsName = kind == Kind::StatefulSet ? parseNumber(suffix).has_value() : suffix.size() == 5;
            if (dash == std::string::npos || !fitsName) {
                continue;
            }
            const ObjectKey controller{kind, key.ns, key.name.substr(0, dash)};
            if (const Document pattern = patternOf(controller); !pattern.isNull()) {
                const Document owner = fieldsOf({{"apiVersion", infoOf(kind).apiVersion},
                                                 {"kind", infoOf(kind).name},
                                                 {"name", controller.name},
                                                 {"controller", true}});
                return pattern.with({"metadata", "ownerReferences"}, Document::list({owner}));
            }
        }
        return {};
    }

    Document patternOf(const ObjectKey& controller) {
        if (const auto replica = replicas_.find(controller); replica != replicas_.end()) {
            return sharedPartOf(replica->second, controller.kind);
        }
        Document nearest;
        for (const ObjectKey& key : workloadsAbove(controller)) {
            const Document workload = inventory_.take(key);
            if (nearest.isNull() && !workload.isNull()) {
                nearest = podTemplateOf(key.kind, workload);
                if (key.kind == Kind::Deployment) {
                    nearest = nearest.with({"metadata", "labels", revisionLabel},
                                           controller.name.substr(key.name.size() + 1));
                }
            }
        }
        return nearest;
    }

    static Document sharedPartOf(const Document& pod, Kind controller) {
        const Document labels = pod["metadata"]["labels"]
                                    .with({"statefulset.kubernetes.io/pod-name"}, {})
                                    .with({"apps.kubernetes.io/pod-index"}, {});
        const Document spec = controller == Kind::StatefulSet ? pod["spec"].with({"volumes"}, {}) : pod["spec"];
        const Document shared = fieldsOf({{"metadata", fieldsOf({{"labels", labels}})}, {"spec", spec}});
        return omits(pod, Omission::Spec) ? withOmission(shared, Omission::Spec) : shared;
    }

    Inventory& inventory_;
    std::map<ObjectKey, Document> replicas_;
    /// By the name of the class.
    std::map<std::string, std::int64_t, std::less<>> priorities_ = {{"", 0}};
    std::int64_t highestWaiting_ = 0;
};

} // namespace

void addPodsOfTables(Inventory& inventory) {
    TableReader reader(inventory);
    for (Description* node : inventory.describedOf(Kind::Node)) {
        try {
            reader.read(*node);
        } catch (const BadValue& fault) {
            throw Error(node->origin.describe({}, fault.text()));
        }
    }
}

} // namespace schedscope::describe

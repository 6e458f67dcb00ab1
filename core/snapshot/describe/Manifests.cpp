// A manifest supplies what `describe` does not print. What it does print is the cluster's word, and stays.

#include "admission/Draft.h"
#include "admission/Owners.h"
#include "admission/Schema.h"
#include "model/Omission.h"
#include "model/Strings.h"
#include "snapshot/describe/Inventory.h"

#include <re2/re2.h>

namespace schedscope::describe {
namespace {

/// Where the text shows none of these, the object has none.
constexpr std::string_view printedFields[] = {
    "labels",       "deletionTimestamp", "nodeName", "initContainers",   "volumes",
    "nodeSelector", "tolerations",       "taints",   "unschedulable",    "topologySpreadConstraints",
    "claimRef",     "volumeName",        "status",   "storageClassName", "priorityClassName"};

Document withMissing(Document described, const Document& whole) {
    for (const auto& [key, value] : whole.members()) {
        if (!contains(printedFields, key.text())) {
            described = described.withDefault({key.text()}, value);
        }
    }
    return described;
}

/// Joins each item of a list with its counterpart, which has the same values under `keys`.
template <class Join>
Document joinItems(const Document& described, const Document& whole, std::string_view list, Document::Path keys,
                   Join join) {
    std::vector<Document> others(whole[list].items().begin(), whole[list].items().end());
    const auto joined = [&](const Document& item) {
        const auto other = std::ranges::find_if(others, [&](const Document& each) {
            return std::ranges::all_of(keys, [&](std::string_view key) { return each[key] == item[key]; });
        });
        // Each is used once, as a port may be there twice, on two addresses.
        return other == others.end() ? item : join(item, std::exchange(*other, {}));
    };
    return described.with({list}, mapList(described[list], joined));
}

Document joinContainer(const Document& described, const Document& whole) {
    return joinItems(described, whole, "ports", {"containerPort", "hostPort"}, withMissing)
        .withDefault({"restartPolicy"}, whole["restartPolicy"])
        .withDefault({"resources", "claims"}, whole["resources"]["claims"]);
}

/// Both may be pods or templates.
Document joinPod(const Document& described, const Document& whole) {
    const Document& given = whole["spec"];
    Document spec = withMissing(described["spec"], given);
    if (omits(described, Omission::Ending)) {
        for (const std::string_view key : {"volumes", "nodeSelector", "tolerations", "topologySpreadConstraints"}) {
            spec = spec.withDefault({key}, given[key]);
        }
    }
    spec = joinItems(spec, given, "initContainers", {"name"}, joinContainer);
    spec = joinItems(spec, given, "containers", {"name"}, joinContainer);
    spec = joinItems(spec, given, "topologySpreadConstraints", {"topologyKey", "whenUnsatisfiable"}, withMissing);
    spec = joinItems(spec, given, "volumes", {"name"}, [](const Document& volume, const Document& other) {
        return volume.has("ephemeral") && other.has("ephemeral") ? other : volume;
    });
    return withoutOmission(withoutOmission(described.with({"spec"}, spec), Omission::Spec), Omission::Ending);
}

/// A condition that has not changed keeps the details that are not printed.
Document joinStatus(const Document& described, const Document& whole) {
    Document status = joinItems(described, whole, "conditions", {"type", "status"}, withMissing);
    for (const std::string_view key : {"images", "resourceClaimStatuses", "disruptedPods"}) {
        status = status.withDefault({key}, whole[key]);
    }
    return status;
}

Document joinObject(Kind kind, const Document& described, const Document& whole) {
    Document result = withMissing(described, whole)
                          .with({"metadata"}, withMissing(described["metadata"], whole["metadata"]))
                          .with({"status"}, joinStatus(described["status"], whole["status"]));
    if (kind == Kind::Pod) {
        return joinPod(result, whole);
    }
    result = result.with({"spec"}, withMissing(described["spec"], whole["spec"]));
    if (isWorkload(kind)) {
        if (const Document& claims = whole["spec"]["volumeClaimTemplates"]; !claims.isNull()) {
            result = result.with({"spec", "volumeClaimTemplates"}, claims);
        }
        result = withPodTemplate(kind, result, joinPod(podTemplateOf(kind, described), podTemplateOf(kind, whole)));
    }
    // Only a node that its kubelet has reported on lists its images.
    result = whole["status"].has("nodeInfo") || whole["status"].has("images")
                 ? withoutOmission(result, Omission::Images)
                 : result;
    return withoutOmission(result, Omission::Spec);
}

/// Takes every workload above the object, so that none of them makes pods again.
Document nearestTemplate(const Document& object, Inventory& inventory) {
    Document nearest;
    if (const auto controller = controllerOf(object)) {
        for (const ObjectKey& key : workloadsAbove(*controller, object["metadata"]["labels"][revisionLabel].text())) {
            const Document whole = inventory.takeWhole(key);
            nearest = nearest.isNull() ? podTemplateOf(key.kind, whole) : nearest;
        }
    }
    return nearest;
}

/// Some fields are neither printed nor typed.
Document withWhatAdmissionAdds(const Document& pod, Inventory& inventory) {
    Draft merged{pod, {}};
    mergeLabelKeys(merged, Release::newest());
    const Document result = pod.with({"spec", "affinity"}, merged.spec()["affinity"]);
    if (!pod["spec"].has("runtimeClassName") || pod["spec"].has("overhead")) {
        return result;
    }
    const Document runtime =
        inventory.takeWhole({Kind::RuntimeClass, "", std::string(pod["spec"]["runtimeClassName"].text())});
    return runtime.isNull() ? withOmission(result, Omission::Overhead)
                            : result.with({"spec", "overhead"}, runtime["overhead"]["podFixed"]);
}

void supply(const ObjectKey& key, Document& document, Inventory& inventory) {
    const bool hasPods = key.kind == Kind::Pod || isWorkload(key.kind);
    const Document pattern = hasPods ? nearestTemplate(document, inventory) : Document();
    const Document whole = inventory.takeWhole(key);
    if (!whole.isNull()) {
        document = joinObject(key.kind, document, whole);
    } else if (!pattern.isNull()) {
        document = withPodTemplate(key.kind, document, joinPod(podTemplateOf(key.kind, document), pattern));
    }
    if (key.kind == Kind::Pod && !inventory.isStored(key)) {
        document = withWhatAdmissionAdds(document, inventory);
    }
}

} // namespace

std::vector<ObjectKey> workloadsAbove(const ObjectKey& controller, std::string_view revision) {
    // A template's hash has no vowels. A digit tells most other hashes from a word.
    static const RE2 replicaSet(R"((.+)-(?:[b-df-hj-np-tv-z0-9]+|[a-z0-9]*\d[a-z0-9]*))");
    static const RE2 job(R"((.+)-\d+)");
    std::vector<ObjectKey> keys;
    if (isWorkload(controller.kind)) {
        keys.push_back(controller);
    }
    if (std::string_view stem = controller.name; controller.kind == Kind::ReplicaSet && !revision.empty() &&
                                                 takeSuffix(stem, revision) && takeSuffix(stem, "-")) {
        keys.push_back({Kind::Deployment, controller.ns, std::string(stem)});
    } else if (std::string name;
               controller.kind == Kind::ReplicaSet && RE2::FullMatch(controller.name, replicaSet, &name)) {
        keys.push_back({Kind::Deployment, controller.ns, name});
    } else if (controller.kind == Kind::Job && RE2::FullMatch(controller.name, job, &name)) {
        keys.push_back({Kind::CronJob, controller.ns, name});
    }
    return keys;
}

void supplyFromManifests(Inventory& inventory) {
    for (auto& [key, description] : inventory.described) {
        try {
            supply(key, description.document, inventory);
        } catch (const BadValue& fault) {
            throw Error(description.origin.describe(
                {}, Text::tr("the manifest of %1 does not fit it: %2", key.name, fault.text())));
        }
    }
}

} // namespace schedscope::describe

#include "admission/Controllers.h"

#include "admission/Draft.h"
#include "admission/OwnPods.h"
#include "admission/Owners.h"
#include "admission/Schema.h"
#include "model/Fields.h"
#include "model/Json.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

std::string digest(std::string_view text) {
    return fmt::format("{:016x}", std::hash<std::string_view>()(text));
}

/// An object made from the metadata and the spec of a template.
Document instantiate(Kind kind, const Document& pattern, const std::string& name, const Document& owner) {
    const Document& ownerMetadata = owner["metadata"];
    const Document metadata = Document::mapping({{"name", name},
                                                 {"namespace", ownerMetadata["namespace"]},
                                                 {"ownerReferences", Document::list({controllerReferenceTo(owner)})}})
                                  .with({"labels"}, pattern["metadata"]["labels"])
                                  .with({"annotations"}, pattern["metadata"]["annotations"]);
    return Document::mapping({{"apiVersion", infoOf(kind).apiVersion},
                              {"kind", infoOf(kind).name},
                              {"metadata", metadata},
                              {"spec", pattern["spec"]}});
}

Document withLabel(const Document& object, std::string_view key, const Document& value) {
    return object.with({"metadata", "labels", key}, value);
}

/// A Job runs no more pods than it lacks completions.
std::int64_t parallelPodsOf(const Document& job, std::int64_t succeededPods) {
    const Document& spec = job["spec"];
    const bool hasEnded = std::ranges::any_of(job["status"]["conditions"].items(), [](const Document& condition) {
        return contains(std::array{"Complete", "Failed"}, condition["type"].text()) &&
               condition["status"].text() == "True";
    });
    const std::int64_t succeeded = std::max<std::int64_t>(succeededPods, readInt32(job["status"]["succeeded"]));
    const std::int64_t parallelism = readInt32(spec["parallelism"], 1);
    // Without `completions`, one success ends it.
    const std::int64_t lacking = spec.has("completions") ? readInt32(spec["completions"]) - succeeded
                                 : succeeded > 0         ? 0
                                                         : parallelism;
    return hasEnded || spec["suspend"].flag() ? 0 : std::min(parallelism, lacking);
}

std::int64_t podsAskedBy(const Object& workload, const Cluster& cluster) {
    const Document& spec = workload.document["spec"];
    switch (workload.kind) {
    case Kind::CronJob:
        return spec["suspend"].flag() ? 0 : parallelPodsOf(spec["jobTemplate"], 0);
    case Kind::Job:
        return parallelPodsOf(workload.document, std::ranges::count_if(podsOf(workload, cluster), [](const Pod* pod) {
                                  return pod->document["status"]["phase"].text() == "Succeeded";
                              }));
    case Kind::DaemonSet: {
        const DaemonRule rule(spec["template"]);
        return std::ranges::count_if(cluster.all<Node>(), [&](const Node* node) { return rule.wants(*node); });
    }
    default:
        return spec["replicas"].integer(1);
    }
}

class Controller {
public:
    Controller(const Object& workload, const Cluster& cluster)
        : workload_(workload), cluster_(cluster), spec_(workload.document["spec"]),
          template_(podTemplateOf(workload.kind, workload.document)), wanted_(podsWantedBy(workload, cluster)),
          live_(livePodsOf(workload, cluster)) {}

    std::vector<Creation> run() {
        switch (workload_.kind) {
        case Kind::Deployment:
            addReplicaSet();
            break;
        case Kind::CronJob:
            if (live_.empty() && !spec_["suspend"].flag()) {
                made_.push_back({Kind::Job, instantiate(Kind::Job, spec_["jobTemplate"], workload_.name.str() + "-next",
                                                        workload_.document)});
            }
            break;
        case Kind::StatefulSet:
            addStatefulPods();
            break;
        case Kind::DaemonSet:
            addDaemonPods();
            break;
        case Kind::Job:
            addReplicas(withLabel(withLabel(template_, "job-name", workload_.name), "batch.kubernetes.io/job-name",
                                  workload_.name));
            break;
        default:
            addReplicas(template_);
        }
        return std::move(made_);
    }

private:
    bool exists(Kind kind, const std::string& name) const {
        return cluster_.find(kind, workload_.ns, Symbol(name)) != nullptr;
    }

    void addPod(const Document& pattern, const std::string& name) {
        made_.push_back({Kind::Pod, instantiate(Kind::Pod, pattern, name, workload_.document)});
    }

    /// The pods that are missing join the revision that has the template already, if there is one.
    void addReplicaSet() {
        const std::int64_t missing = wanted_ - std::ssize(live_);
        if (missing <= 0 && !live_.empty()) {
            return;
        }
        const auto current = std::ranges::find_if(
            live_, [&](const Pod* pod) { return !revisionOf(*pod).empty() && followsTemplate(*pod, template_); });
        const Document set = replicaSetOf(workload_, current == live_.end() ? "" : revisionOf(**current)).document;
        const std::int64_t present = std::ranges::count_if(
            live_, [&](const Pod* pod) { return pod->controller()["name"] == set["metadata"]["name"]; });
        made_.push_back({Kind::ReplicaSet, set.with({"spec", "replicas"}, present + missing)});
    }

    void addReplicas(const Document& pattern) {
        std::int64_t missing = wanted_ - std::ssize(live_);
        const std::size_t width = std::to_string(wanted_).size();
        for (int serial = 1; missing > 0; ++serial) {
            if (const std::string name = fmt::format("{}-{:0{}}", workload_.name.view(), serial, width);
                !exists(Kind::Pod, name)) {
                addPod(pattern, name);
                --missing;
            }
        }
    }

    void addStatefulPods() {
        const std::int64_t first = spec_["ordinals"]["start"].integer();
        for (std::int64_t index = 0; index < wanted_; ++index) {
            const std::string name = fmt::format("{}-{}", workload_.name.view(), first + index);
            if (exists(Kind::Pod, name)) {
                continue;
            }
            Document pattern = withLabel(withLabel(template_, "statefulset.kubernetes.io/pod-name", name),
                                         "apps.kubernetes.io/pod-index", std::to_string(first + index));
            for (const Document& claim : spec_["volumeClaimTemplates"].items()) {
                const std::string claimName = fmt::format("{}-{}", claim["metadata"]["name"].text(), name);
                pattern = pattern.withAppended({"spec", "volumes"},
                                               Document::mapping({{"name", claim["metadata"]["name"]}})
                                                   .with({"persistentVolumeClaim", "claimName"}, claimName));
                if (!exists(Kind::PersistentVolumeClaim, claimName)) {
                    made_.push_back({Kind::PersistentVolumeClaim,
                                     instantiate(Kind::PersistentVolumeClaim, claim, claimName, workload_.document)
                                         .with({"metadata", "ownerReferences"}, {})});
                }
            }
            addPod(pattern, name);
        }
    }

    void addDaemonPods() {
        const DaemonRule rule(template_);
        std::set<Symbol> served;
        std::ranges::transform(live_, std::inserter(served, served.end()),
                               [](const Pod* pod) { return targetNodeOf(*pod); });
        for (const Node* node : cluster_.all<Node>()) {
            if (rule.wants(*node) && !served.contains(node->name)) {
                made_.push_back(daemonPodOf(workload_.document, rule, node->name));
            }
        }
    }

    const Object& workload_;
    const Cluster& cluster_;
    const Document& spec_;
    const Document& template_;
    std::int64_t wanted_;
    std::vector<const Pod*> live_;
    std::vector<Creation> made_;
};

} // namespace

std::int64_t podsWantedBy(const Object& workload, const Cluster& cluster) {
    const std::int64_t pods = podsAskedBy(workload, cluster);
    if (pods > mostReplicas) {
        throw Refusal(Text::tr("%1 replicas are more than the limit of %2", pods, mostReplicas));
    }
    return std::max<std::int64_t>(pods, 0);
}

std::int64_t objectsPerPodOf(const Object& workload) {
    const Document& pod = podTemplateOf(workload.kind, workload.document)["spec"];
    const auto countWith = [&](std::string_view list, std::string_view key) {
        return std::ranges::count_if(pod[list].items(), [&](const Document& item) { return item.has(key); });
    };
    return 1 + std::ssize(workload.document["spec"]["volumeClaimTemplates"].items()) +
           countWith("volumes", "ephemeral") + countWith("resourceClaims", "resourceClaimTemplateName");
}

void checkRoomFor(std::int64_t newObjects, const Cluster& cluster) {
    const std::int64_t total = newObjects + std::ssize(cluster.byIndex(Kind::Pod, {}));
    if (newObjects > 0 && total > mostNewObjects) {
        throw Refusal(Text::tr("that makes %1 waiting pods and claims in total, more than the limit of %2", total,
                               mostNewObjects));
    }
}

std::vector<Creation> creationsFor(const Object& workload, const Cluster& cluster) {
    return Controller(workload, cluster).run();
}

Creation replicaSetOf(const Object& deployment, std::string_view revision) {
    const Document& own = deployment.document["spec"];
    const std::string hash = revision.empty() ? digest(toJson(own["template"])).substr(0, 8) : std::string(revision);
    const Document labelled = withLabel(own["template"], revisionLabel, hash);
    const Document spec = Document::mapping({{"replicas", own["replicas"].integer(1)},
                                             {"selector", own["selector"].with({"matchLabels", revisionLabel}, hash)},
                                             {"template", labelled}});
    return {Kind::ReplicaSet, instantiate(Kind::ReplicaSet, labelled.with({"spec"}, spec),
                                          deployment.name.str() + '-' + hash, deployment.document)};
}

Creation daemonPodOf(const Document& daemonSet, const DaemonRule& rule, const Symbol& node) {
    const std::string name = fmt::format("{}-{}", daemonSet["metadata"]["name"].text(), node.view());
    return {Kind::Pod, instantiate(Kind::Pod, rule.templateFor(node), name, daemonSet)};
}

std::vector<Creation> deviceClaimsFor(Document& pod, const Cluster& cluster) {
    std::vector<Creation> claims;
    const Document original = pod;
    const Document& metadata = original["metadata"];
    for (const Document& wanted : original["spec"]["resourceClaims"].items()) {
        const Object* pattern = cluster.find(Kind::ResourceClaimTemplate, metadata["namespace"].symbol(),
                                             wanted["resourceClaimTemplateName"].symbol());
        if (pattern != nullptr && !original["status"].has("resourceClaimStatuses")) {
            const std::string name = fmt::format("{}-{}", metadata["name"].text(), wanted["name"].text());
            claims.push_back(
                {Kind::ResourceClaim, instantiate(Kind::ResourceClaim, pattern->document["spec"], name, original)});
            pod = pod.withAppended({"status", "resourceClaimStatuses"},
                                   Document::mapping({{"name", wanted["name"]}, {"resourceClaimName", name}}));
        }
    }
    return claims;
}

std::vector<Creation> ephemeralClaimsFor(const Document& pod, const Cluster& cluster) {
    std::vector<Creation> claims;
    for (const Document& volume : pod["spec"]["volumes"].items()) {
        const std::string name = fmt::format("{}-{}", pod["metadata"]["name"].text(), volume["name"].text());
        if (volume.has("ephemeral") &&
            cluster.find(Kind::PersistentVolumeClaim, pod["metadata"]["namespace"].symbol(), Symbol(name)) == nullptr) {
            claims.push_back(
                {Kind::PersistentVolumeClaim,
                 instantiate(Kind::PersistentVolumeClaim, volume["ephemeral"]["volumeClaimTemplate"], name, pod)});
        }
    }
    return claims;
}

std::string uidFor(Kind kind, const Document& object) {
    const Document& metadata = object["metadata"];
    const std::string hex =
        digest(fmt::format("{}/{}/{}", infoOf(kind).name, metadata["namespace"].text(), metadata["name"].text()));
    return fmt::format("00000000-0000-4000-{}-{}", hex.substr(0, 4), hex.substr(4));
}

} // namespace schedscope

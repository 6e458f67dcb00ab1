#include "admission/Controllers.h"

#include "admission/Draft.h"
#include "admission/Owners.h"
#include "admission/Schema.h"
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
    const Document reference = Document::mapping({{"apiVersion", owner["apiVersion"]},
                                                  {"kind", owner["kind"]},
                                                  {"name", ownerMetadata["name"]},
                                                  {"uid", ownerMetadata["uid"]},
                                                  {"controller", true}});
    const Document metadata = Document::mapping({{"name", name},
                                                 {"namespace", ownerMetadata["namespace"]},
                                                 {"ownerReferences", Document::list({reference})}})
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

class Controller {
public:
    Controller(const Object& workload, const Cluster& cluster)
        : workload_(workload), cluster_(cluster), spec_(workload.document["spec"]),
          template_(podTemplateOf(workload.kind, workload.document)) {}

    std::vector<Creation> run() {
        if (spec_["suspend"].flag()) {
            return {};
        }
        switch (workload_.kind) {
        case Kind::Deployment:
            return {replicaSetOf(workload_)};
        case Kind::CronJob:
            return {{Kind::Job,
                     instantiate(Kind::Job, spec_["jobTemplate"], workload_.name.str() + "-next", workload_.document)}};
        case Kind::StatefulSet:
            addStatefulPods();
            break;
        case Kind::DaemonSet:
            addDaemonPods();
            break;
        case Kind::Job:
            addReplicas(std::min(spec_["parallelism"].integer(1), spec_["completions"].integer(mostReplicas + 1)),
                        withLabel(withLabel(template_, "job-name", workload_.name), "batch.kubernetes.io/job-name",
                                  workload_.name));
            break;
        default:
            addReplicas(spec_["replicas"].integer(1), template_);
        }
        return std::move(made_);
    }

private:
    static std::int64_t bounded(std::int64_t replicas) {
        if (replicas > mostReplicas) {
            throw Refusal(Text::tr("%1 replicas are more than the limit of %2", replicas, mostReplicas));
        }
        return replicas;
    }

    bool exists(Kind kind, const std::string& name) const {
        return cluster_.find(kind, workload_.ns, Symbol(name)) != nullptr;
    }

    /// By the owner's name, since typed pods can only guess its UID.
    std::vector<const Pod*> livePods() const {
        std::vector<const Pod*> pods;
        cluster_.forEach(Kind::Pod, [&](const ObjectPtr& object) {
            const auto& pod = static_cast<const Pod&>(*object);
            if (pod.ns == workload_.ns && !pod.finished && !pod.terminating &&
                workload_.name == pod.controller()["name"].text() &&
                pod.controller()["kind"].text() == infoOf(workload_.kind).name) {
                pods.push_back(&pod);
            }
        });
        return pods;
    }

    void addPod(const Document& pattern, const std::string& name) {
        made_.push_back({Kind::Pod, instantiate(Kind::Pod, pattern, name, workload_.document)});
    }

    void addReplicas(std::int64_t wanted, const Document& pattern) {
        std::int64_t missing = bounded(wanted) == 0 ? 0 : wanted - std::ssize(livePods());
        const std::size_t width = std::to_string(wanted).size();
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
        for (std::int64_t index = 0; index < bounded(spec_["replicas"].integer(1)); ++index) {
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
        std::ranges::transform(livePods(), std::inserter(served, served.end()),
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
    std::vector<Creation> made_;
};

} // namespace

std::vector<Creation> creationsFor(const Object& workload, const Cluster& cluster) {
    return Controller(workload, cluster).run();
}

Creation replicaSetOf(const Object& deployment) {
    const Document& own = deployment.document["spec"];
    const std::string hash = digest(toJson(own["template"])).substr(0, 8);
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

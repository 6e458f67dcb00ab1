#include "whatif/Rollouts.h"

#include "admission/Owners.h"
#include "admission/Replicas.h"
#include "model/Conditions.h"
#include "model/Fields.h"

#include <fmt/format.h>

namespace schedscope {

namespace {

using Pods = std::vector<const Pod*>;

std::int64_t countUnready(std::span<const Pod* const> pods) {
    return std::ranges::count_if(pods, [](const Pod* pod) { return !isReady(*pod); });
}

/// A workload's pods, by their template.
struct Revisions {
    Revisions(const Hypothesis::Rollout& rollout, const Cluster& cluster) {
        const auto& [ns, name] = rollout.name;
        const Object* object = cluster.find(rollout.kind, ns, name);
        if (object == nullptr) {
            return;
        }
        workload = object->document;
        const std::string_view key = revisionLabelOf(rollout.kind);
        const std::int64_t partition = workload["spec"]["ordinals"]["start"].integer() +
                                       workload["spec"]["updateStrategy"]["rollingUpdate"]["partition"].integer();
        for (const Pod* pod : Owner::named(rollout.kind, ns, name).pods(cluster)) {
            const bool isNew = pod->document["metadata"]["labels"][key] == rollout.pattern["metadata"]["labels"][key];
            const bool isSpared = rollout.kind == Kind::StatefulSet && ordinalOf(pod) < partition;
            (isNew ? current : isSpared ? spared : outdated).push_back(pod);
        }
    }

    Document workload;
    Pods current;
    Pods outdated;
    /// Below a StatefulSet's partition.
    Pods spared;
};

class RolloutStep {
public:
    RolloutStep(Editor& editor, const Hypothesis::Rollout& rollout)
        : editor_(editor), kind_(rollout.kind), sample_(rollout.pattern), pods_(rollout, editor.cluster()),
          replicas_(kind_ == Kind::DaemonSet ? countNodes() : pods_.workload["spec"]["replicas"].integer(1)),
          limits_(RollingUpdateLimits::of(kind_, pods_.workload, replicas_)) {}

    /// False if nothing was to be done.
    bool take() {
        if (pods_.outdated.empty() || pods_.workload["spec"]["paused"].flag()) {
            return false;
        }
        if (kind_ == Kind::Deployment) {
            rollDeployment();
        } else if (kind_ == Kind::StatefulSet) {
            rollStatefulSet();
        } else {
            limits_.surge > 0 ? surgeDaemonSet() : rollDaemonSet();
        }
        return hasActed_;
    }

private:
    const Cluster& cluster() const { return editor_.cluster(); }

    std::int64_t countNodes() const {
        std::set<Symbol> nodes;
        for (const Pods* pods : {&pods_.current, &pods_.outdated}) {
            std::ranges::for_each(*pods, [&](const Pod* pod) { nodes.insert(targetNodeOf(*pod)); });
        }
        return std::ssize(nodes);
    }

    void replace(const Pod& old, const Document& successor) {
        editor_.recreate(old, successor.with({"metadata", "name"}, old.name));
        hasActed_ = true;
    }

    void stop(const Pod& old) {
        editor_.discard(old);
        hasActed_ = true;
    }

    void addReplicas(std::int64_t count) {
        for (std::int64_t serial = 1; count > 0; ++serial) {
            if (cluster().find<Pod>(sample_.ns, replicaName(sample_, serial)) == nullptr) {
                editor_.make(replicaOf(sample_, cluster(), serial).back());
                hasActed_ = true;
                --count;
            }
        }
    }

    /// A ReplicaSet gives up pods that are not ready, then those that share a node with others, then the youngest.
    void sortForStopping(Pods& pods) const {
        std::map<Symbol, std::int64_t> onNode;
        for (const Pods* each : {&pods_.current, &pods_.outdated}) {
            std::ranges::for_each(*each, [&](const Pod* pod) { ++onNode[pod->nodeName]; });
        }
        std::ranges::stable_sort(pods, {}, [&](const Pod* pod) {
            return std::tuple(!pod->isWaiting(), isReady(*pod), -onNode[pod->nodeName]);
        });
    }

    void rollDeployment() {
        Pods old = pods_.outdated;
        sortForStopping(old);
        const std::int64_t oldReady = std::ssize(old) - countUnready(old);
        const std::int64_t newReady = std::ssize(pods_.current) - countUnready(pods_.current);
        // New pods that are not ready yet leave no room for more old ones to go, whether those serve or not.
        const std::int64_t least = replicas_ - limits_.unavailable;
        const std::int64_t unready = std::clamp<std::int64_t>(std::ssize(old) + newReady - least, 0, countUnready(old));
        const std::int64_t ready = std::clamp<std::int64_t>(oldReady + newReady - least, 0, oldReady);
        const std::int64_t stopped = unready + ready;
        const std::int64_t total = std::ssize(pods_.current) + std::ssize(old);
        const std::int64_t missing = replicas_ - std::ssize(pods_.current);
        // The controller adds before it stops, which matters to a quota.
        const std::int64_t first =
            std::clamp<std::int64_t>(replicas_ + limits_.surge - total, 0, std::max<std::int64_t>(missing, 0));
        addReplicas(first);
        std::for_each_n(old.begin(), stopped, [this](const Pod* pod) { stop(*pod); });
        addReplicas(std::min(replicas_ + limits_.surge - (total + first - stopped), missing - first));
    }

    void rollStatefulSet() {
        const bool isOrdered = pods_.workload["spec"]["podManagementPolicy"].text() != "Parallel";
        const std::int64_t unready =
            countUnready(pods_.current) + (isOrdered ? countUnready(pods_.outdated) + countUnready(pods_.spared) : 0);
        Pods old = pods_.outdated;
        std::ranges::sort(old, std::greater(), ordinalOf);
        old.resize(std::clamp<std::int64_t>(limits_.unavailable - unready, 0, std::ssize(old)));
        for (const Pod* pod : old) {
            replace(*pod, replicaOf(sample_, cluster(), ordinalOf(pod)).back().document);
        }
    }

    void rollDaemonSet() {
        std::int64_t allowed = limits_.unavailable - countUnready(pods_.current) - countUnready(pods_.outdated);
        for (const Pod* pod : pods_.outdated) {
            if (!isReady(*pod) || allowed-- > 0) {
                replace(*pod, asDaemonOn(sample_.document, targetNodeOf(*pod)));
            }
        }
    }

    void surgeDaemonSet() {
        std::map<Symbol, const Pod*> successors;
        std::ranges::for_each(pods_.current, [&](const Pod* pod) { successors[targetNodeOf(*pod)] = pod; });
        std::int64_t allowed = limits_.surge - countUnready(pods_.current);
        for (const Pod* pod : pods_.outdated) {
            const Symbol node = targetNodeOf(*pod);
            if (const Pod* successor = successors[node]; successor != nullptr && isReady(*successor)) {
                stop(*pod);
            } else if (successor == nullptr && !isReady(*pod)) {
                replace(*pod, asDaemonOn(sample_.document, node));
            } else if (successor == nullptr && allowed-- > 0) {
                const std::string name =
                    fmt::format("{}-{}-{}", sample_.controller()["name"].text(),
                                sample_.document["metadata"]["labels"][revisionLabelOf(kind_)].text(), node.view());
                editor_.make({Kind::Pod, asDaemonOn(sample_.document, node).with({"metadata", "name"}, name)});
                hasActed_ = true;
            }
        }
    }

    Editor& editor_;
    Kind kind_;
    Pod sample_;
    Revisions pods_;
    std::int64_t replicas_;
    RollingUpdateLimits limits_;
    bool hasActed_ = false;
};

} // namespace

std::string_view revisionLabelOf(Kind workload) {
    return workload == Kind::Deployment ? revisionLabel : "controller-revision-hash";
}

bool advanceRollout(Editor& editor, const Hypothesis::Rollout& rollout) {
    return RolloutStep(editor, rollout).take();
}

bool advanceRollouts(Editor& editor) {
    bool hasActed = false;
    for (Hypothesis::Rollout& rollout : std::exchange(editor.hypothesis().rollouts, {})) {
        hasActed = advanceRollout(editor, rollout) || hasActed;
        if (!outdatedPodsOf(rollout, editor.cluster()).empty()) {
            editor.hypothesis().rollouts.push_back(std::move(rollout));
        }
    }
    return hasActed;
}

std::vector<const Pod*> outdatedPodsOf(const Hypothesis::Rollout& rollout, const Cluster& cluster) {
    return Revisions(rollout, cluster).outdated;
}

} // namespace schedscope

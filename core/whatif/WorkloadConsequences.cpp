// What a workload's controller does about a changed workload: the first step of a rollout, and scaling.

#include "admission/Daemons.h"
#include "admission/Owners.h"
#include "admission/Replicas.h"
#include "admission/Schema.h"
#include "model/Fields.h"
#include "model/Strings.h"
#include "whatif/Editor.h"
#include "whatif/Patches.h"
#include "whatif/Rollouts.h"
#include <fmt/format.h>

namespace schedscope {
namespace {

class Follower {
public:
    Follower(Editor& editor, const Object& before, const Object& after)
        : editor_(editor), before_(before), after_(after), owner_(Owner::named(after.kind, after.ns, after.name)),
          patch_(
              strategicDiff(podTemplateOf(before.kind, before.document), podTemplateOf(after.kind, after.document))) {}

    void run() {
        const auto changed = [&](std::string_view field) {
            return before_.document["spec"][field] != after_.document["spec"][field];
        };
        if (changed("replicas")) {
            scaleBy(replicas() - before_.document["spec"]["replicas"].integer(1));
        }
        if (!patch_.members().empty()) {
            rollOut();
        } else if (after_.kind == Kind::Deployment && changed("strategy")) {
            resumeRollout();
        }
    }

private:
    std::vector<const Pod*> pods() const { return owner_.pods(editor_.cluster()); }
    std::int64_t replicas() const {
        return after_.document["spec"]["replicas"].integer(after_.kind == Kind::DaemonSet ? std::ssize(pods()) : 1);
    }

    /// A request that the template does not set was copied from its limit, so it changes with that.
    Document withDerivedRequests(Document container, std::string_view list) const {
        const auto resourcesIn = [&](const Document& pattern) {
            const auto all = pattern["spec"][list].items();
            const auto found =
                std::ranges::find(all, container["name"], [](const Document& each) { return each["name"]; });
            return found == all.end() ? Document() : (*found)["resources"];
        };
        const Document written = resourcesIn(podTemplateOf(after_.kind, after_.document));
        for (const Document changed = resourcesIn(patch_); const auto& [key, amount] : changed["limits"].members()) {
            if (!written["requests"].has(key.text())) {
                container = container.with({"resources", "requests", key.text()}, amount);
            }
        }
        return container;
    }

    /// The template's change is applied to the pod, so that what webhooks added to it stays.
    Document updated(const Document& pod, const Symbol& daemonNode = {}) const {
        Document result = applyStrategicPatch(pod, patch_);
        for (const std::string_view list : {"initContainers", "containers"}) {
            result = result.with({"spec", list}, mapList(result["spec"][list], [&](const Document& container) {
                                     return withDerivedRequests(container, list);
                                 }));
        }
        if (patch_["spec"].has("priorityClassName")) {
            result = result.with({"spec", "priority"}, {}).with({"spec", "preemptionPolicy"}, {});
        }
        if (after_.kind == Kind::Deployment) {
            const Document reference = Document::mapping({{"apiVersion", "apps/v1"},
                                                          {"kind", "ReplicaSet"},
                                                          {"controller", true},
                                                          {"name", revision_["metadata"]["name"]},
                                                          {"uid", uidFor(Kind::ReplicaSet, revision_)}});
            result = result.with({"metadata", "ownerReferences"}, Document::list({reference}))
                         .with({"metadata", "labels", revisionLabel}, revision_["metadata"]["labels"][revisionLabel]);
        } else if (after_.kind == Kind::StatefulSet || after_.kind == Kind::DaemonSet) {
            result = result.with({"metadata", "labels", revisionLabelOf(after_.kind)},
                                 fmt::format("{:08x}", podTemplateOf(after_.kind, after_.document).hash()));
        }
        return after_.kind == Kind::DaemonSet ? asDaemonOn(result, daemonNode) : result;
    }

    void renew(const Pod& pod) { editor_.recreate(pod, updated(asNewPod(pod, editor_.cluster()), targetNodeOf(pod))); }

    /// Pods that wait are remade at once. If none does, the rollout takes its first step.
    void rollOut() {
        if (after_.kind == Kind::Deployment) {
            revision_ = replicaSetOf(after_).document;
            editor_.put(Kind::ReplicaSet, revision_);
        } else if (after_.kind == Kind::DaemonSet) {
            dropUnwantedDaemons();
        }
        const std::vector<const Pod*> all = pods();
        const std::int64_t waiting = std::ranges::count_if(all, &Pod::isWaiting);
        const RollingUpdateLimits pace = RollingUpdateLimits::of(after_.kind, after_.document, replicas());
        const bool allAtOnce = after_.document["spec"]["strategy"]["type"].text() == "Recreate";
        const bool rolls = !all.empty() && pace.surge + pace.unavailable > 0;
        const Hypothesis::Rollout rollout = rolls ? beginRollout(newestOf(all)) : Hypothesis::Rollout();
        if (after_.document["spec"]["paused"].flag()) {
            editor_.note(Text::tr("%1 is paused, so it keeps its pods.", owner_.str()));
            return;
        }
        if (allAtOnce || waiting > 0) {
            std::for_each_n(all.begin(), allAtOnce ? std::ssize(all) : waiting, [&](const Pod* pod) { renew(*pod); });
        } else if (rolls) {
            advanceRollout(editor_, rollout);
        }
        if (after_.kind == Kind::DaemonSet) {
            addWantedDaemons();
        }
        describeRollout(pace, std::ssize(all) - waiting);
    }

    /// It takes the place of one that an earlier edit began, whose changes it keeps.
    Hypothesis::Rollout beginRollout(const Pod& newest) {
        std::vector<Hypothesis::Rollout>& all = editor_.hypothesis().rollouts;
        const auto earlier = std::ranges::find_if(all, [this](const Hypothesis::Rollout& each) {
            return each.kind == after_.kind && each.name == after_.id();
        });
        Hypothesis::Rollout& rollout =
            earlier != all.end()
                ? *earlier
                : all.emplace_back(Hypothesis::Rollout{after_.kind, after_.id(), asNewPod(newest, editor_.cluster())});
        rollout.pattern = updated(rollout.pattern, targetNodeOf(newest));
        return rollout;
    }

    void describeRollout(RollingUpdateLimits pace, std::int64_t running) {
        if (after_.kind == Kind::Job) {
            editor_.note(Text::tr("A Job's template cannot be patched, so on a real cluster %1 must be recreated.",
                                  owner_.str()));
        } else if (running > 0 && pace.surge + pace.unavailable > 0) {
            editor_.note(Text::tr("%1 rolls out, which restarts its %2 on nodes.", owner_.str(), podsText(running)));
        } else if (running > 0) {
            editor_.note(
                Text::tr("Pods of %1 that have a node keep the old template until they are deleted.", owner_.str()));
        }
    }

    void dropUnwantedDaemons() {
        const DaemonRule rule(after_.document["spec"]["template"]);
        for (const Pod* pod : pods()) {
            if (const Node* node = editor_.cluster().find<Node>(targetNodeOf(*pod));
                node != nullptr && !rule.selects(*node)) {
                editor_.note(Text::tr("The DaemonSet %1 takes its pod off %2.", after_.key(), node->name));
                editor_.discard(*pod);
            }
        }
    }

    void addWantedDaemons() {
        const DaemonRule oldRule(before_.document["spec"]["template"]);
        const DaemonRule rule(after_.document["spec"]["template"]);
        std::set<Symbol> served;
        std::ranges::transform(pods(), std::inserter(served, served.end()),
                               [](const Pod* pod) { return targetNodeOf(*pod); });
        for (const Node* node : editor_.cluster().all<Node>()) {
            if (rule.wants(*node) && !oldRule.wants(*node) && !served.contains(node->name)) {
                editor_.note(Text::tr("The DaemonSet %1 now wants a pod on %2.", after_.key(), node->name));
                editor_.make(daemonPodOf(after_.document, rule, node->name));
            }
        }
    }

    /// A looser strategy lets pods of old revisions go before their successors run.
    void resumeRollout() {
        std::vector<const Pod*> old = pods();
        if (old.empty()) {
            return;
        }
        const std::string newest(revisionOf(newestOf(old)));
        std::erase_if(old, [](const Pod* pod) { return pod->isWaiting(); });
        const std::int64_t spare = std::ssize(old) - replicas() +
                                   RollingUpdateLimits::of(after_.kind, after_.document, replicas()).unavailable;
        std::erase_if(old, [&](const Pod* pod) { return revisionOf(*pod) == newest; });
        old.resize(std::clamp<std::int64_t>(spare, 0, std::ssize(old)));
        if (!old.empty()) {
            editor_.note(Text::tr(
                "The rollout stops %1 before a new pod is ready, so %2 runs below its %3 replicas for a while.",
                podListText(old), owner_.str(), replicas()));
        }
        std::ranges::for_each(old, [&](const Pod* pod) { editor_.discard(*pod); });
    }

    void addReplicas(const Pod& exemplar, std::int64_t count) {
        for (std::int64_t serial =
                 after_.kind == Kind::StatefulSet ? after_.document["spec"]["ordinals"]["start"].integer() : 1;
             count > 0; ++serial) {
            if (editor_.cluster().find<Pod>(owner_.ns, replicaName(exemplar, serial)) == nullptr) {
                std::ranges::for_each(replicaOf(exemplar, editor_.cluster(), serial),
                                      [this](const Creation& each) { editor_.make(each); });
                --count;
            }
        }
    }

    /// By the difference, as a partial dump may lack some of the pods.
    void scaleBy(std::int64_t difference) {
        if (replicas() > mostReplicas) {
            throw Error(Text::tr("%1 replicas are more than the limit of %2", replicas(), mostReplicas));
        }
        std::vector<const Pod*> all = pods();
        if (difference == 0) {
            return;
        }
        if (difference > 0) {
            checkRoomFor(difference * objectsPerPodOf(after_), editor_.cluster());
            all.empty() ? editor_.reconcile(after_) : addReplicas(newestOf(all), difference);
            editor_.note(Text::tr("%1 gains %2.", owner_.str(), podsText(pods().size() - all.size())));
            return;
        }
        if (after_.kind == Kind::StatefulSet) {
            std::ranges::sort(all, std::greater(),
                              [](const Pod* pod) { return std::pair(pod->name.view().size(), pod->name.view()); });
        }
        all.resize(std::max<std::int64_t>(std::ssize(all) - replicas(), 0));
        if (!all.empty()) {
            editor_.note(Text::tr("%1 stops %2.", owner_.str(), podListText(all)));
        }
        std::ranges::for_each(all, [&](const Pod* pod) { editor_.discard(*pod); });
    }

    Editor& editor_;
    const Object& before_;
    const Object& after_;
    Owner owner_;
    Document patch_;
    /// A Deployment's new ReplicaSet.
    Document revision_;
};

} // namespace

void applyWorkloadConsequences(Editor& editor, const Object& before, const Object* after) {
    if (after != nullptr) {
        Follower(editor, before, *after).run();
        return;
    }
    const std::vector<const Pod*> pods = Owner::named(before.kind, before.ns, before.name).pods(editor.cluster());
    if (!pods.empty()) {
        editor.note(Text::tr("Its pods go with it: %1.", podListText(pods)));
    }
    std::ranges::for_each(pods, [&](const Pod* pod) { editor.discard(*pod); });
}

} // namespace schedscope

#include "checks/ReleaseCheck.h"

#include "admission/Schema.h"
#include "checks/Counsel.h"
#include "diagnosis/WorkloadStory.h"
#include "model/Strings.h"
#include "whatif/Apply.h"

namespace schedscope {

namespace {

/// Helm makes these only for `helm test`, or when the release is removed or rolled back.
bool isIdleHook(const Manifest& manifest) {
    const Document& hooks = manifest.document["metadata"]["annotations"]["helm.sh/hook"];
    return hooks.type() == Document::Type::String && !hasPart(hooks.text(), "install") &&
           !hasPart(hooks.text(), "upgrade");
}

std::set<Owner> workloadsIn(const Dump& manifests, const Editor& editor) {
    std::set<Owner> owners;
    for (const Manifest& each : manifestsIn(manifests)) {
        if ((isWorkload(each.kind) || each.kind == Kind::Pod) && !each.document["metadata"].has("ownerReferences")) {
            owners.insert(
                Owner::named(each.kind, editor.namespaceOf(each), each.document["metadata"]["name"].symbol()));
        }
    }
    return owners;
}

class ReleaseChecker {
public:
    ReleaseChecker(const Rehearsal& rehearsal, Rehearsal::Result result)
        : rehearsal_(rehearsal), whole_(std::move(result.impact)), end_(std::move(result.cluster)) {}

    std::vector<Check> run(const std::set<Owner>& released) {
        for (const Owner& owner : released) {
            checkFor(owner);
            addShortfallOf(owner);
        }
        counsel(whole_.stranded, rehearsal_.scheduler, end_, affordableFixesOn(*end_));
        for (WorkloadChange& change : whole_.stranded) {
            fail(checkFor(culpritOf(change, released))).stranded.push_back(std::move(change));
        }
        for (const SymbolPair& pod : whole_.lost) {
            fail(checkFor(Owner::named(Kind::Pod, pod.first, pod.second))).lost.push_back(pod);
        }
        for (const Owner& owner : released) {
            checkStuckSet(owner);
            doubtUnseenRollout(owner);
        }
        std::vector<Check> checks;
        std::ranges::transform(checks_, std::back_inserter(checks), [](auto& each) { return std::move(each.second); });
        if (!checks.empty()) {
            std::ranges::copy(whole_.doubts, std::back_inserter(checks.front().impact.doubts));
        }
        return checks;
    }

private:
    Check& checkFor(const Owner& owner) { return checks_.try_emplace(owner, Check{owner.reference()}).first->second; }

    static Impact& fail(Check& check) {
        check.passes = false;
        return check.impact;
    }

    static const Object* objectOf(const Owner& owner, const Cluster& cluster) {
        return cluster.find(owner.kind.value_or(Kind::Pod), owner.ns, owner.name);
    }

    /// The released workload that a stranded one belongs to or is preempted by. Failing that, the stranded one itself.
    Owner culpritOf(const WorkloadChange& change, const std::set<Owner>& released) const {
        const auto releasedOwnerOf = [&](const Pod* pod) -> std::optional<Owner> {
            const Owner direct = pod == nullptr ? Owner() : Owner::orSelf(*pod, *end_);
            const Owner owner = pod == nullptr || released.contains(direct) ? direct : direct.above(*pod, *end_);
            return released.contains(owner) ? std::optional(owner) : std::nullopt;
        };
        if (released.contains(change.owner)) {
            return change.owner;
        }
        const std::vector<const Pod*> own = change.owner.pods(*end_);
        if (change.preempted.empty()) {
            // A workload that was refused stands as one pod of its own name.
            const auto refused = std::ranges::find_if(released, [&](const Owner& each) {
                return change.owner.kind == Kind::Pod && each.ns == change.owner.ns && each.name == change.owner.name;
            });
            return refused != released.end()
                       ? *refused
                       : releasedOwnerOf(own.empty() ? nullptr : own.front()).value_or(change.owner);
        }
        const auto [ns, name] = splitKey(change.preempted.front().second);
        return releasedOwnerOf(end_->find<Pod>(ns, name)).value_or(change.owner);
    }

    /// All of a released workload's replicas must be placed, also those that were not before.
    void addShortfallOf(const Owner& owner) {
        if (objectOf(owner, *end_) == nullptr || owner.kind == Kind::CronJob) {
            return;
        }
        const Workload workload = Workload::of(*end_, owner);
        const std::int64_t lacking = workload.desired - std::ssize(workload.placed);
        const auto known = std::ranges::find(whole_.stranded, owner, &WorkloadChange::owner);
        if (known != whole_.stranded.end()) {
            known->unplaced = std::max(known->unplaced, lacking);
        } else if (lacking > 0 && !workload.object->document["spec"]["suspend"].flag() &&
                   WorkloadStory::of(QueueRun::ofSettled(rehearsal_.scheduler, end_), workload).isStuck) {
            whole_.stranded.push_back(
                {owner, countServing(owner, *rehearsal_.cluster()), countServing(owner, *end_), lacking});
        }
    }

    bool hasNewTemplate(const Owner& owner) const {
        const Document before = owner.document(*rehearsal_.cluster());
        return !before.isNull() && before["spec"]["template"] != owner.document(*end_)["spec"]["template"];
    }

    /// A StatefulSet in order replaces no pod while one of them waits, not even that one.
    void checkStuckSet(const Owner& owner) {
        if (owner.kind != Kind::StatefulSet || !checkFor(owner).passes || !hasNewTemplate(owner) ||
            owner.document(*end_)["spec"]["podManagementPolicy"].text() == "Parallel") {
            return;
        }
        for (const Pod* pod : owner.pods(*rehearsal_.cluster())) {
            if (pod->isWaiting() && pod->refusal().empty()) {
                fail(checkFor(owner))
                    .needPerson.push_back(
                        {pod->id(),
                         Text::tr("Its StatefulSet does not roll out while this pod of the old template waits."),
                         Text::tr("Delete it after applying")});
            }
        }
    }

    /// A stored template has lost what scheduling never reads, so a change of that cannot be seen.
    void doubtUnseenRollout(const Owner& owner) {
        const Object* object = objectOf(owner, *end_);
        const bool rolls =
            owner.kind == Kind::Deployment || owner.kind == Kind::StatefulSet || owner.kind == Kind::DaemonSet;
        if (!rolls || object == nullptr || !checkFor(owner).passes || hasNewTemplate(owner) ||
            owner.document(*rehearsal_.cluster()).isNull()) {
            return;
        }
        Editor editor(*rehearsal_.cluster());
        const ObjectPtr old = decodeObject(object->kind, owner.document(editor.cluster()));
        editor.update(old,
                      old->document.with(
                          {"spec", "template", "metadata", "annotations", "kubectl.kubernetes.io/restartedAt"}, "now"));
        if (!rehearsal_.after(editor.finish()).impact.stranded.empty()) {
            checkFor(owner).impact.doubts.push_back(
                {{},
                 Text::tr("If %1 has another `env` or command, which were not compared, its rollout would fail",
                          owner.shortReference())});
        }
    }

    const Rehearsal& rehearsal_;
    Impact whole_;
    ClusterPtr end_;
    std::map<Owner, Check> checks_;
};

} // namespace

std::vector<Check> checkRelease(const Rehearsal& rehearsal, Dump manifests, const Symbol& defaultNamespace) {
    std::erase_if(manifests.typed, isIdleHook);
    Editor editor(*rehearsal.cluster(), defaultNamespace, [](const Object&) { return Document(); });
    const Dump given = manifests;
    applyManifests(editor, std::move(manifests));
    return ReleaseChecker(rehearsal, rehearsal.after(editor.finish())).run(workloadsIn(given, editor));
}

} // namespace schedscope

#include "fixes/Proof.h"

#include "diagnosis/Ranking.h"
#include "diagnosis/Summary.h"
#include "fixes/GeneralRemedies.h"
#include "fixes/Management.h"
#include "fixes/Replacements.h"
#include "model/Fields.h"
#include "model/Gang.h"
#include "simulation/ScaleUp.h"
#include "snapshot/YamlWriter.h"
#include "whatif/Patches.h"

namespace schedscope::fixes {

namespace {

/// Side effects that take a cycle for each pod look at no more than this.
constexpr std::size_t mostOtherPods = 12;

struct OutOfBudget : std::exception {};

void absorb(Remedy& whole, const Remedy& part) {
    whole.title = whole.title.empty() || part.title.empty() ? Text::join({whole.title, part.title}, "")
                                                            : Text::tr("%1; %2", whole.title, part.title);
    whole.edits.insert(whole.edits.end(), part.edits.begin(), part.edits.end());
    whole.commands.insert(whole.commands.end(), part.commands.begin(), part.commands.end());
    whole.sideEffects.insert(whole.sideEffects.end(), part.sideEffects.begin(), part.sideEffects.end());
    whole.needsManualStep = whole.needsManualStep || part.needsManualStep;
    whole.meansToPreempt = whole.meansToPreempt || part.meansToPreempt;
    whole.countsOnAutoscaler = whole.countsOnAutoscaler || part.countsOnAutoscaler;
    whole.changedObject = part.changedObject == nullptr ? whole.changedObject : part.changedObject;
    whole.openedNode = part.openedNode.empty() ? whole.openedNode : part.openedNode;
}

Document changedBy(std::span<const Remedy> remedies, Document pod) {
    for (const Remedy& remedy : remedies) {
        pod = remedy.changeSpec ? pod.with({"spec"}, remedy.changeSpec(pod["spec"])) : pod;
        std::ranges::for_each(remedy.droppedLabels, [&](const Symbol& key) {
            pod = pod.with({"metadata", "labels", key.view()}, {});
        });
    }
    return pod;
}

/// What the edits did to an object's spec. A claim's volume is the controller's doing.
Document changeOfSpec(const Object& before, const Cluster& edited) {
    const Object* after = edited.find(before.kind, before.ns, before.name);
    const Document change =
        after == nullptr ? Document()
                         : strategicDiff(before.document["spec"], after->document["spec"]).with({"volumeName"}, {});
    return change.members().empty() ? Document() : Document().with({"spec"}, change);
}

} // namespace

int harmOf(std::span<const Remedy> remedies) {
    int sum = -harm::extraStep;
    std::ranges::for_each(remedies, [&](const Remedy& remedy) { sum += remedy.harm + harm::extraStep; });
    return sum;
}

std::vector<const Pod*> Problem::heldPods(const Workload& of, const Cluster& cluster) const {
    std::vector<const Pod*> pods = of.waiting;
    pods.insert(pods.end(), of.refused.begin(), of.refused.end());
    std::ranges::stable_partition(pods, [this](const Pod* pod) { return pod->id() == start.pod.id(); });
    if (withGangs != nullptr && !pods.empty() && pods.front()->gangApi != GangApi::None) {
        const Gang gang(cluster, *pods.front());
        std::erase_if(pods, [&](const Pod* pod) { return gang.has(*pod) && pod->refusal().empty(); });
        const std::vector<const Pod*> members = gang.waiting();
        pods.insert(pods.begin(), members.begin(), members.end());
    }
    pods.resize(wantedNode.empty() ? pods.size() : std::min<std::size_t>(pods.size(), 1));
    return pods;
}

Proof::Proof(Problem& problem, std::span<const Remedy> remedies) : problem_(problem), edited_(problem.start.cluster) {
    applyRemedies(remedies);
    placePods();
}

void Proof::applyRemedies(std::span<const Remedy> remedies) {
    const auto stall = std::ranges::find(remedies, "rollout", &Remedy::kind);
    endsStall_ = stall != remedies.end();
    for (const Remedy& remedy : remedies) {
        Remedy part = remedy;
        if (remedy.kind == "rollout") {
            // Old pods may go only once there is a new template.
            part.edits.clear();
            part.commands.clear();
        }
        absorb(whole_, part);
        worstHarm_ = std::max(worstHarm_, remedy.harm);
    }
    whole_.harm = harmOf(remedies);
    // One patch for all changes to the pods, so that the owner rolls out once.
    if (std::ranges::any_of(remedies,
                            [](const Remedy& remedy) { return remedy.changeSpec || !remedy.droppedLabels.empty(); })) {
        std::vector<const Pod*> own = problem_.heldPods(problem_.workload, *edited_);
        // The bare pods of a gang are changed together.
        std::erase_if(own, [this, owner = Owner::of(problem_.start.pod, *edited_)](const Pod* pod) {
            return problem_.withGangs != nullptr && Owner::of(*pod, *edited_) != owner;
        });
        const Delivery delivery = deliver(problem_.workload, own, *edited_, std::bind_front(changedBy, remedies));
        absorb(whole_, delivery);
        whole_.restarts = delivery.restarts;
        whole_.fragment = delivery.fragment;
    }
    if (endsStall_) {
        std::ranges::for_each(stall->edits, [this](const std::string& line) { whole_.run(line); });
        whole_.changedObject = problem_.workload.object;
    }
    for (const std::string& edit : whole_.edits) {
        edited_ = records_.emplace_back(applyEdit(edited_, edit, problem_.start.pod.ns)).after;
    }
}

void Proof::placePods() {
    const Owner& owner = problem_.workload.owner;
    const bool isGone = owner.kind == Kind::Pod && edited_->find<Pod>(owner.ns, owner.name) == nullptr;
    if (!isGone && problem_.wantedNode.empty()) {
        edited_ = withSuccessors(edited_, Workload::of(*edited_, owner));
    }
    const Workload workload = isGone ? Workload() : Workload::of(*edited_, owner);
    const std::vector<const Pod*> pods = problem_.heldPods(workload, *edited_);
    if (pods.empty()) {
        throw Error(Text::tr("%1 is gone", problem_.start.pod.key()));
    }
    total_ = pods.size();
    if (whole_.countsOnAutoscaler) {
        addNodesFor(pods);
    }
    first_ = judge(edited_, *pods.front());
    const bool fits = first_->outcome == Outcome::Schedulable ||
                      (first_->outcome == Outcome::Preempts && (whole_.meansToPreempt || !problem_.start.preemption));
    const bool isAstray =
        fits && !problem_.wantedNode.empty() &&
        (first_->bestNodes.size() > 1 || first_->nameOf(*first_->selectedNode()) != problem_.wantedNode);
    // Most plans fail on the first pod, which spares placing the rest.
    const auto result =
        (fits && !isAstray) || (pods.size() > 1 && whole_.edits.empty()) ? place(edited_, pods) : std::nullopt;
    std::set<std::string_view> placed;
    if (result) {
        std::ranges::transform(result->placements(), std::inserter(placed, placed.end()),
                               [](const auto* step) { return std::string_view(step->pod); });
        noteVictims(*result, workload);
    }
    for (const Pod* pod : pods) {
        if (!placed.contains(pod->key())) {
            podsLeft_.push_back(pod->id());
        }
    }
    if (!podsLeft_.empty()) {
        obstacle_ = placed.empty() ? first_
                                   : judge(result->cluster, *result->cluster->find<Pod>(podsLeft_.front().first,
                                                                                        podsLeft_.front().second));
    }
    if (problem_.withGangs != nullptr && !placed.empty()) {
        checkGang(pods);
    }
    if (!placed.empty() && owner.kind == Kind::Deployment && whole_.restarts > 0 && problem_.wantedNode.empty()) {
        finishRollout(result->cluster, workload, *pods.front());
    }
}

void Proof::addNodesFor(std::span<const Pod* const> pods) {
    const ScaleUp scaleUp = ScaleUp::of(problem_.scheduler, edited_, pods, mostNodesToProve);
    std::map<Symbol, std::size_t> added;
    std::ranges::for_each(scaleUp.launches, [&](const autoscaling::Launch& launch) { ++added[launch.pool]; });
    if (!added.empty()) {
        edited_ = scaleUp.appliedTo(*edited_);
        whole_.sideEffects.push_back(Text::tr("The autoscaler then adds %1.", describeAdded(added)));
    }
}

void Proof::checkGang(std::span<const Pod* const> pods) {
    isGangShort_ = placeTogether(*problem_.withGangs, edited_, pods).fitCount == 0;
    const TracePtr whole = isGangShort_ ? problem_.withGangs->judge(edited_, *pods.front()) : nullptr;
    if (whole && (!obstacle_ || whole->outcome == Outcome::Gated)) {
        obstacle_ = whole;
    }
}

void Proof::finishRollout(const ClusterPtr& cluster, const Workload& workload, const Pod& exemplar) {
    const auto allFit = [&](std::span<const Pod* const> old, std::int64_t count) {
        const LaterPods later = withReplacements(*cluster, old, exemplar, count);
        const auto result = place(later.cluster, later.pods);
        return result && result->refusals().empty() && result->victims().empty();
    };
    const std::int64_t left = workload.desired - static_cast<std::int64_t>(total_);
    if (endsStall_) {
        // A new pod has only taken an old one's place, unless the rest fit too.
        isSound_ = isSound_ && allFit(workload.placed, left);
        whole_.fragment = {};
        return;
    }
    const auto pace = RollingUpdateLimits::of(Kind::Deployment, workload.owner.document(*edited_), workload.desired);
    if (podsLeft_.empty() && pace.unavailable == 0 && left > 0 && left == std::ssize(workload.placed) &&
        !allFit({}, 1)) {
        const Remedy pacing = toEndStall({workload.owner, {}, workload.desired, 1});
        absorb(whole_, pacing);
        whole_.fragment = whole_.fragment.with({"spec", "strategy", "rollingUpdate", "maxUnavailable"}, 1);
    }
}

void Proof::noteVictims(const PlacingResult& result, const Workload& workload) {
    victims_ = result.victims();
    // Evicting a sibling would only make that the pod that waits.
    isSound_ = std::ranges::none_of(workload.placed, [this](const Pod* pod) { return contains(victims_, pod->key()); });
    std::vector<const Pod*> displaced;
    for (const EditRecord& record : records_) {
        for (const auto& [name, node, seconds, isReplaced] : record.evictions) {
            const Pod* before = problem_.start.cluster->find<Pod>(name.first, name.second);
            if (before != nullptr && !before->terminating) {
                victims_.push_back(before->key());
            }
            if (const Pod* pod = result.cluster->find<Pod>(name.first, name.second);
                pod != nullptr && pod->isWaiting()) {
                displaced.push_back(pod);
            }
        }
    }
    if (!displaced.empty()) {
        const auto resettled = place(result.cluster, displaced);
        isSound_ = isSound_ && resettled && resettled->refusals().empty() && resettled->victims().empty();
    }
}

TracePtr Proof::judge(const ClusterPtr& cluster, const Pod& pod) const {
    TracePtr trace = problem_.scheduler.judge(cluster, pod);
    problem_.budget.charge(*trace);
    return trace;
}

std::optional<PlacingResult> Proof::place(const ClusterPtr& cluster, std::span<const Pod* const> pods) const {
    const auto charge = [this](const std::shared_ptr<Trace>& trace, const PlacingResult::Step& /*step*/) {
        problem_.budget.charge(*trace);
        if (problem_.budget.isSpent()) {
            throw OutOfBudget();
        }
    };
    try {
        return placeTogether(problem_.scheduler, cluster, pods, {.afterCycle = charge});
    } catch (const OutOfBudget&) {
        return std::nullopt;
    }
}

Text Proof::aboutNewcomers() const {
    const Trace& start = problem_.start;
    if (!start.cluster->nodes().find(whole_.openedNode)) {
        return {};
    }
    const auto fits = [&](const ClusterPtr& cluster, const Pod& pod) {
        return contains(judge(cluster, pod)->feasible, *cluster->nodes().find(whole_.openedNode));
    };
    std::vector<std::optional<Owner>> seen = {Owner::of(start.pod, *start.cluster)};
    std::vector<const Pod*> newcomers;
    for (const Pod* old : problem_.scheduler.queue(*start.cluster)) {
        const Pod* now = edited_->find<Pod>(old->ns, old->name);
        auto owner = Owner::of(*old, *start.cluster);
        if (old == &start.pod || now == nullptr || seen.size() > mostOtherPods || (owner && contains(seen, owner)) ||
            problem_.budget.isSpent()) {
            continue;
        }
        seen.push_back(std::move(owner));
        if (fits(edited_, *now) && !fits(start.cluster, *old)) {
            newcomers.push_back(old);
        }
    }
    return newcomers.empty()
               ? Text()
               : Text::tr("Also waiting, and then able to land on %1: %2.", whole_.openedNode, podListText(newcomers));
}

Fix Proof::asFix() const {
    Fix fix{.title = whole_.title,
            .edits = whole_.edits,
            .commands = whole_.needsManualStep ? std::vector<std::string>() : whole_.commands,
            .sideEffects = whole_.sideEffects,
            .places = placedCount(),
            .of = total_,
            .evicts = victims_,
            .restarts = whole_.restarts,
            .harm = whole_.harm,
            .isLastResort = worstHarm_ >= harm::lastResort || evictsOthers(),
            .isDangerous = worstHarm_ >= harm::dangerous};
    if (whole_.changedObject != nullptr) {
        fix.managedBy = managerOf(*whole_.changedObject);
        const Document fragment =
            whole_.fragment.isNull() ? changeOfSpec(*whole_.changedObject, *edited_) : whole_.fragment;
        fix.fragment = fix.managedBy.empty() || fragment.isNull() ? "" : toYaml(fragment);
    }
    if (const auto& plan = first_->preemption) {
        fix.nodes = {first_->nameOf(plan->best.front().node)};
        fix.sideEffects.push_back(whomItEvicts(*first_, *plan));
    } else {
        const std::vector<NodeIndex> nodes = first_->scores.empty() ? first_->bestNodes : rankByScore(*first_);
        std::ranges::transform(nodes, std::back_inserter(fix.nodes),
                               [&](NodeIndex node) { return first_->nameOf(node); });
    }
    fix.sideEffects.push_back(aboutNewcomers());
    std::erase_if(fix.sideEffects, std::mem_fn(&Text::empty));
    return fix;
}

} // namespace schedscope::fixes

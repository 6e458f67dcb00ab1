#include "fixes/Proof.h"

#include "diagnosis/Ranking.h"
#include "diagnosis/Summary.h"
#include "fixes/Delivery.h"
#include "model/Fields.h"

namespace schedscope::fixes {
namespace {

/// Side effects that take a cycle for each pod look at no more than this.
constexpr std::size_t mostOtherPods = 12;

struct OutOfBudget : std::exception {};

void absorb(Remedy& whole, const Remedy& part) {
    whole.title = whole.title.empty() || part.title.empty() ? Text::join({whole.title, part.title}, "")
                                                            : Text::tr("%1, and: %2", whole.title, part.title);
    whole.edits.insert(whole.edits.end(), part.edits.begin(), part.edits.end());
    whole.commands.insert(whole.commands.end(), part.commands.begin(), part.commands.end());
    whole.sideEffects.insert(whole.sideEffects.end(), part.sideEffects.begin(), part.sideEffects.end());
    whole.needsManualStep = whole.needsManualStep || part.needsManualStep;
    whole.meansToPreempt = whole.meansToPreempt || part.meansToPreempt;
    whole.openedNode = part.openedNode.empty() ? whole.openedNode : part.openedNode;
}

bool isOnlyChoice(const Trace& trace, const Symbol& node) {
    return trace.bestNodes.size() <= 1 && trace.nameOf(*trace.selectedNode()) == node;
}

/// Evicting a pod of the same owner would only make that the pod that waits.
bool evictsSibling(const Trace& trace) {
    const auto& plan = trace.preemption;
    const auto owner = Owner::of(trace.pod, *trace.cluster);
    return plan && owner && std::ranges::any_of(victimPods(*plan, plan->best.front()), [&](const Pod* victim) {
               return owner->owns(*victim, *trace.cluster);
           });
}

} // namespace

int harmOf(std::span<const Remedy> remedies) {
    int sum = -harm::extraStep;
    std::ranges::for_each(remedies, [&](const Remedy& remedy) { sum += remedy.harm + harm::extraStep; });
    return sum;
}

Proof::Proof(const Scheduler& scheduler, const Trace& start, std::span<const Remedy> remedies, WorkBudget& budget)
    : scheduler_(scheduler), start_(start), budget_(budget) {
    for (const Remedy& remedy : remedies) {
        absorb(whole_, remedy);
        isDangerous_ = isDangerous_ || remedy.harm >= harm::dangerous;
    }
    whole_.harm = harmOf(remedies);
    // One patch for all changes of the spec, so that the owner rolls out once.
    if (std::ranges::any_of(remedies, [](const Remedy& remedy) { return remedy.changeSpec != nullptr; })) {
        absorb(whole_, deliver(start.pod, *start.cluster, [&](Document spec) {
                   std::ranges::for_each(remedies, [&](const Remedy& remedy) {
                       spec = remedy.changeSpec ? remedy.changeSpec(spec) : spec;
                   });
                   return spec;
               }));
    }
    ClusterPtr cluster = start.cluster;
    for (const std::string& edit : whole_.edits) {
        cluster = records_.emplace_back(applyEdit(cluster, edit, start.pod.ns)).after;
    }
    const Pod* pod = cluster->find<Pod>(start.pod.ns, start.pod.name);
    if (pod == nullptr || !pod->isWaiting()) {
        throw Error(Text::tr("%1 is gone", start.pod.key()));
    }
    trace_ = judge(cluster, *pod);
}

TracePtr Proof::judge(const ClusterPtr& cluster, const Pod& pod) const {
    TracePtr trace = scheduler_.judge(cluster, pod);
    budget_.charge(*trace);
    return trace;
}

std::optional<PlacingResult> Proof::place(std::span<const Pod* const> pods) const {
    const auto charge = [this](const std::shared_ptr<Trace>& trace, const PlacingResult::Step& /*step*/) {
        budget_.charge(*trace);
        if (budget_.isSpent()) {
            throw OutOfBudget();
        }
    };
    try {
        return placeTogether(scheduler_, trace_->cluster, pods, {.afterCycle = charge});
    } catch (const OutOfBudget&) {
        return std::nullopt;
    }
}

std::vector<const Pod*> Proof::displacedPods() const {
    std::vector<const Pod*> pods;
    for (const EditRecord& record : records_) {
        for (const Eviction& eviction : record.evictions) {
            if (const Pod* pod = trace_->cluster->find<Pod>(eviction.pod.first, eviction.pod.second);
                pod != nullptr && pod->isWaiting()) {
                pods.push_back(pod);
            }
        }
    }
    return pods;
}

bool Proof::holds(const Symbol& wantedNode) const {
    const bool isPlaced =
        trace_->outcome == Outcome::Schedulable || (trace_->outcome == Outcome::Preempts && whole_.meansToPreempt);
    if (!isPlaced || evictsSibling(*trace_) || (!wantedNode.empty() && !isOnlyChoice(*trace_, wantedNode))) {
        return false;
    }
    std::vector<const Pod*> queue = displacedPods();
    if (queue.empty()) {
        return true;
    }
    queue.insert(queue.begin(), &trace_->pod);
    const auto result = place(queue);
    return result && result->refusals().empty() && result->countOf(Outcome::Preempts) == 0;
}

Text Proof::aboutSiblings() const {
    const auto owner = Owner::of(trace_->pod, *trace_->cluster);
    std::vector<const Pod*> waiting = owner ? owner->pods(*trace_->cluster) : std::vector<const Pod*>();
    std::erase_if(waiting, std::not_fn(&Pod::isWaiting));
    if (waiting.size() < 2 || trace_->preemption) {
        return {};
    }
    const auto tried = std::span(waiting).first(std::min(waiting.size(), mostOtherPods));
    const auto result = place(tried);
    if (!result) {
        return Text::tr("It is uncertain whether that makes room for the other waiting pods of %1.", owner->str());
    }
    const std::size_t placed = result->countOf(Outcome::Schedulable);
    return placed == tried.size() ? Text()
                                  : Text::tr("That makes room for only %1 of the %2 waiting pods of %3.", placed,
                                             waiting.size(), owner->str());
}

Text Proof::aboutNewcomers() const {
    const auto node = start_.cluster->nodes().find(whole_.openedNode);
    if (!node) {
        return {};
    }
    std::vector<std::optional<Owner>> seen = {Owner::of(start_.pod, *start_.cluster)};
    std::vector<const Pod*> newcomers;
    for (const Pod* old : scheduler_.queue(*start_.cluster)) {
        if (budget_.isSpent()) {
            break;
        }
        const Pod* now = trace_->cluster->find<Pod>(old->ns, old->name);
        auto owner = Owner::of(*old, *start_.cluster);
        if (old == &start_.pod || now == nullptr || seen.size() > mostOtherPods || (owner && contains(seen, owner))) {
            continue;
        }
        seen.push_back(std::move(owner));
        const auto fits = [&](const ClusterPtr& cluster, const Pod& pod) {
            return contains(judge(cluster, pod)->feasible, *cluster->nodes().find(whole_.openedNode));
        };
        if (fits(trace_->cluster, *now) && !fits(start_.cluster, *old)) {
            newcomers.push_back(old);
        }
    }
    return newcomers.empty()
               ? Text()
               : Text::tr("Also waiting, and then able to land on %1: %2.", whole_.openedNode, podListText(newcomers));
}

Fix Proof::asFix() const {
    Fix fix{whole_.title,       {},
            whole_.edits,       whole_.needsManualStep ? std::vector<std::string>() : whole_.commands,
            whole_.sideEffects, whole_.harm,
            isDangerous_};
    for (const EditRecord& record : records_) {
        fix.sideEffects.insert(fix.sideEffects.end(), record.consequences.begin(), record.consequences.end());
    }
    if (const auto& plan = trace_->preemption) {
        fix.nodes = {trace_->nameOf(plan->best.front().node)};
        fix.sideEffects.push_back(whomItEvicts(*trace_, *plan));
    } else if (trace_->scores.empty()) {
        std::ranges::transform(trace_->bestNodes, std::back_inserter(fix.nodes),
                               [&](NodeIndex node) { return trace_->nameOf(node); });
    } else {
        std::ranges::transform(rankByScore(*trace_), std::back_inserter(fix.nodes),
                               [&](NodeIndex node) { return trace_->nameOf(node); });
    }
    fix.sideEffects.insert(fix.sideEffects.end(), {aboutSiblings(), aboutNewcomers()});
    std::erase_if(fix.sideEffects, std::mem_fn(&Text::empty));
    return fix;
}

} // namespace schedscope::fixes

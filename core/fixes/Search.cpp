#include "fixes/Search.h"

#include "diagnosis/Pools.h"
#include "diagnosis/explainers/Explainer.h"
#include "fixes/GeneralRemedies.h"
#include "fixes/PoolGrowth.h"

namespace schedscope::fixes {

namespace {

constexpr std::size_t mostTargets = 10;
constexpr std::size_t mostSteps = 5;
constexpr std::size_t mostFixes = 4;
constexpr std::size_t mostLastResorts = 3;
/// A trial is a cycle or more, so their number shrinks as the cluster grows.
constexpr std::size_t leastTrials = 60;
constexpr std::size_t nodeVisits = 50'000;
constexpr std::size_t mostTrials = 400;
/// What two cycles may spend on the hardest claims for devices.
constexpr std::size_t mostBacktrackingSteps = 8'000'000;

/// The nearest misses, each of another kind before a second of any.
std::vector<NodeIndex> targetsOf(const Diagnosis& diagnosis) {
    std::vector<NodeIndex> ranking = diagnosis.ranking;
    std::ranges::stable_sort(ranking, {}, [&](NodeIndex node) { return diagnosis.rules.brokenBy[node].size(); });
    std::map<std::pair<RuleSet, std::uint32_t>, int> alike;
    PerNode<int> round(ranking.size());
    for (const NodeIndex node : ranking) {
        round[node] =
            alike[{diagnosis.rules.brokenBy[node], diagnosis.decision.cluster->nodes().taintClasses().classOf[node]}]++;
    }
    std::ranges::stable_sort(ranking, {}, [&](NodeIndex node) { return round[node]; });
    ranking.resize(std::min(ranking.size(), mostTargets));
    ranking.insert(ranking.begin(), diagnosis.awaited ? diagnosis.awaited->node : diagnosis.closest());
    return ranking;
}

bool holdsGang(const Scheduler& scheduler, const Trace& start, const FixRequest& request) {
    return request.wantedNode.empty() && scheduler.holdsGangOf(start.pod);
}

/// A node like this one has its labels, so those must be dealt with first.
bool mayNewNodeHelp(std::span<const Rejection> rejections) {
    return std::ranges::none_of(rejections, [](const Rejection& each) { return traitsOf(each.plugin).refusesCopies; });
}

} // namespace

std::set<std::string_view> Search::Plan::kinds() const {
    std::set<std::string_view> result;
    std::ranges::transform(remedies, std::inserter(result, result.end()), &Remedy::kind);
    return result;
}

Search::Search(const Scheduler& scheduler, const Trace& start, const FixRequest& request)
    : problem_{holdsGang(scheduler, start, request) ? scheduler.withoutGangs() : scheduler,
               holdsGang(scheduler, start, request) ? &scheduler : nullptr,
               start,
               Workload::of(*start.cluster, start.pod),
               request.wantedNode,
               WorkBudget(mostBacktrackingSteps)},
      request_(request), trialsLeft_(std::clamp(nodeVisits / std::max<std::size_t>(start.cluster->nodes().size(), 1),
                                                leastTrials, mostTrials)),
      baseline_(problem_, {}) {}

void Search::aimAtObstacle() {
    const Plan empty{.placedBefore = baseline_.fittingCount()};
    if (baseline_.placedCount() < baseline_.fittingCount()) {
        addAll(empty, toMendGang(problem_.start, baseline_.fittingCount()), 0);
    }
    if (!problem_.wantedNode.empty()) {
        extend({.node = problem_.wantedNode}, baseline_);
        return;
    }
    askAutoscaler(empty, baseline_);
    const auto diagnosis = Diagnosis::of(*baseline_.obstacle());
    if (!diagnosis) {
        extend(empty, baseline_);
        return;
    }
    if (diagnosis->stall) {
        add(empty, toEndStall(*diagnosis->stall), 0);
    }
    for (const NodeIndex node : targetsOf(*diagnosis)) {
        extend({{}, diagnosis->decision.nameOf(node), empty.placedBefore}, baseline_);
    }
}

void Search::add(Plan plan, Remedy remedy, std::size_t obstaclesLeft) {
    plan.remedies.push_back(std::move(remedy));
    const int estimate = harmOf(plan.remedies) + static_cast<int>(obstaclesLeft) * (harm::extraStep + harm::slip);
    open_.emplace(estimate, std::move(plan));
}

void Search::addAll(const Plan& plan, const std::vector<Remedy>& remedies, std::size_t obstaclesLeft) {
    for (const Remedy& remedy : remedies) {
        if (std::ranges::count(plan.remedies, remedy.title, &Remedy::title) == 0) {
            add(plan, remedy, obstaclesLeft);
        }
    }
}

void Search::askAutoscaler(const Plan& plan, const Proof& proof) {
    constexpr std::size_t mostStepsBefore = 2;
    if (!problem_.wantedNode.empty() || plan.remedies.size() > mostStepsBefore || plan.countsOnAutoscaler() ||
        plan.kinds().contains("add-node")) {
        return;
    }
    for (Remedy& remedy : toLetAutoscalerAct(problem_.scheduler, *proof.obstacle(), proof.podsLeft())) {
        if (!plan.remedies.empty() || !remedy.title.empty()) {
            add(plan, std::move(remedy), 0);
        }
    }
}

void Search::extend(const Plan& plan, const Proof& proof) {
    const Trace& trace = *proof.obstacle();
    const auto node = trace.cluster->nodes().find(plan.node);
    try {
        if (trace.outcome == Outcome::Rejected) {
            addAll(plan, toGetAdmitted(trace, std::ssize(proof.podsLeft())), 0);
        } else if (const auto first = toGetTried(trace); !first.empty()) {
            addAll(plan, first, node ? trace.rejections(*node).size() : 0);
        } else if (node) {
            extendOnNode(plan, proof, *node);
        }
    } catch (const Error&) {
        // A name that no command can carry, or a node that cannot be copied, ends only this branch.
    }
}

void Search::extendOnNode(const Plan& plan, const Proof& proof, NodeIndex node) {
    const Trace& trace = *proof.obstacle();
    const std::vector<Rejection> rejections = trace.rejections(node);
    if (rejections.empty()) {
        const bool hasSteered = plan.kinds().contains("prefer") || plan.kinds().contains("pin");
        addAll(plan, problem_.wantedNode.empty() || hasSteered ? std::vector<Remedy>() : toSteer(trace, node), 0);
        return;
    }
    // What evicting pods cannot change comes first, as clearing it may change the rest. A cordon brings its own taint.
    // Labels come before taints, as they tell whether the pod asks for the tainted nodes.
    const Rejection& next = *std::ranges::max_element(rejections, {}, [](const Rejection& each) {
        return std::pair(each.code, traitsOf(each.plugin).refusesCopies);
    });
    const bool isCordon = trace.cluster->nodes()[node].unschedulable && rejections.size() > 1;
    std::vector<Remedy> remedies;
    const Obstacle obstacle{trace, node, next, remedies, std::ssize(proof.podsLeft())};
    if (const FilterExplainer* explainer = findFilterExplainer(next.plugin)) {
        explainer->proposeRemedies(obstacle);
        addAll(plan, std::exchange(remedies, {}), rejections.size() - (isCordon ? 2 : 1));
    }
    proposeMakingRoom(obstacle);
    const Node& model = obstacle.node();
    const std::string pool = Pool::of(model).value_or(Pool{{}, model.name}).name.str();
    if (!plan.kinds().contains("add-node") && problem_.wantedNode.empty() && mayNewNodeHelp(rejections) &&
        !wasCutShort() && grown_.emplace(plan.title(), pool).second) {
        if (request_.pause) {
            request_.pause();
        }
        if (auto growth = toGrowPool(problem_.scheduler, problem_.budget, obstacle, proof.podsLeft())) {
            remedies.push_back(std::move(*growth));
        }
    }
    addAll(plan, remedies, 0);
}

bool Search::isDone() const {
    const auto lastResorts = static_cast<std::size_t>(std::ranges::count_if(full_, &Fix::isLastResort));
    const std::size_t fixes = full_.size() - lastResorts;
    const bool onlyLastResortsRemain = open_.begin()->first >= harm::lastResort + 2 * harm::extraStep;
    return fixes >= (request_.wantsOnlyFirst ? 1 : mostFixes) ||
           (onlyLastResortsRemain && (fixes > 0 || lastResorts >= mostLastResorts));
}

std::vector<Fix> Search::run() {
    while (!open_.empty() && trialsLeft_ > 0 && !wasCutShort() && !isDone()) {
        tryPlan(std::move(open_.extract(open_.begin()).mapped()));
    }
    std::vector<Fix> fixes = std::move(full_);
    for (auto& [kinds, fix] : partial_) {
        // A step towards a full fix is no alternative to it.
        if (std::ranges::none_of(solved_,
                                 [&, &own = kinds](const auto& each) { return std::ranges::includes(own, each); })) {
            fixes.push_back(std::move(fix));
        }
    }
    std::ranges::stable_sort(fixes, {}, [](const Fix& fix) {
        return std::tuple(fix.isLastResort, fix.isDangerous, fix.of - fix.places, fix.harm);
    });
    std::array<std::size_t, 2> kept{};
    std::erase_if(fixes, [&](const Fix& fix) {
        return ++kept[fix.isLastResort ? 1 : 0] > (fix.isLastResort ? mostLastResorts : mostFixes);
    });
    return fixes;
}

void Search::tryPlan(Plan plan) {
    const Proof* proof = isOutdone(plan) ? nullptr : prove(plan);
    if (proof == nullptr || !proof->isSound()) {
        return;
    }
    if (!proof->obstacle()) {
        record(plan, *proof);
        return;
    }
    const bool gains = proof->fittingCount() > plan.placedBefore;
    if (proof->placedCount() > 0 && (gains || plan.remedies.back().kind == "gang")) {
        const auto [entry, isNew] = partial_.try_emplace(plan.kinds());
        if (isNew || entry->second.places < proof->placedCount()) {
            entry->second = proof->asFix();
        }
    }
    // The node that it aimed at may be full by now.
    if (const auto diagnosis = gains || plan.node.empty() ? Diagnosis::of(*proof->obstacle()) : std::nullopt) {
        plan.node = diagnosis->decision.nameOf(diagnosis->closest());
    }
    plan.placedBefore = std::max(plan.placedBefore, proof->fittingCount());
    if (plan.remedies.size() < mostSteps) {
        // The pods of a changed template may be kept out by those of the old one.
        if (const auto stall =
                plan.kinds().contains("rollout") ? std::nullopt : StalledRollout::of(*proof->obstacle())) {
            // The scheduler does not notice when a pod goes whose own anti-affinity was in the way.
            const bool isUnnoticed = !stall->inTheWay.pods.front()->affinityTerms.empty();
            add(plan,
                toEndStall(*stall).causing(
                    isUnnoticed ? Text::tr("The scheduler may take 5 minutes to try its pods again.") : Text()),
                0);
        }
        askAutoscaler(plan, *proof);
        extend(plan, *proof);
    }
}

/// A fix that was found uses some of the same kinds of change, and no others.
bool Search::isOutdone(const Plan& plan) const {
    return std::ranges::any_of(
        solved_, [&, kinds = plan.kinds()](const auto& each) { return std::ranges::includes(kinds, each); });
}

/// Null if the edits do not apply, or the budget is spent. Plans for several nodes often begin alike, and share their
/// proof.
const Proof* Search::prove(const Plan& plan) {
    const auto [entry, isNew] = proofs_.try_emplace(plan.title() + (plan.countsOnAutoscaler() ? "+" : ""));
    if (isNew && !wasCutShort()) {
        trialsLeft_ -= trialsLeft_ > 0 ? 1 : 0;
        if (request_.pause) {
            request_.pause();
        }
        try {
            entry->second = std::make_unique<Proof>(problem_, plan.remedies);
        } catch (const Error&) {
            return nullptr;
        }
    }
    return entry->second.get();
}

/// Without any remedy that turns out to be needless.
void Search::record(const Plan& plan, const Proof& proof) {
    for (std::size_t index = 0; index + 1 < plan.remedies.size(); ++index) {
        Plan fewer = plan;
        fewer.remedies.erase(fewer.remedies.begin() + static_cast<std::ptrdiff_t>(index));
        if (const Proof* other = fewer.title().empty() ? nullptr : prove(fewer);
            other != nullptr && other->isSound() && !other->obstacle()) {
            record(fewer, *other);
            return;
        }
    }
    if (!isOutdone(plan)) {
        solved_.push_back(plan.kinds());
        full_.push_back(proof.asFix());
    }
}

} // namespace schedscope::fixes

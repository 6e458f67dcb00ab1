#include "fixes/Fixes.h"

#include "diagnosis/Millibytes.h"
#include "diagnosis/NodeQuestion.h"
#include "diagnosis/ScoreInsights.h"
#include "diagnosis/explainers/Explainer.h"
#include "fixes/GeneralRemedies.h"
#include "fixes/Proof.h"

namespace schedscope {
namespace {

using namespace fixes;

constexpr std::size_t mostTargets = 10;
constexpr std::size_t mostSteps = 5;
constexpr std::size_t mostFixes = 5;
/// A trial is a cycle or more, so their number shrinks as the cluster grows.
constexpr std::size_t leastTrials = 60;
constexpr std::size_t nodeVisits = 50'000;
constexpr std::size_t mostTrials = 400;
/// What two cycles may spend on the hardest claims for devices.
constexpr std::size_t mostBacktrackingSteps = 8'000'000;

/// Remedies that aim at one node.
struct Plan {
    std::vector<Remedy> remedies;
    Symbol node;

    std::set<std::string_view> kinds() const {
        std::set<std::string_view> result;
        std::ranges::transform(remedies, std::inserter(result, result.end()), &Remedy::kind);
        return result;
    }
    std::string title() const { return Text::join(textsOf(remedies, &Remedy::title), "\n").str(); }
};

/// A best-first search: it tries the least harmful plan, and extends it with remedies for what is still in the way.
class Search {
public:
    Search(const Scheduler& scheduler, const Trace& start, Symbol wantedNode, const std::function<void()>& pause)
        : scheduler_(scheduler), start_(start), wantedNode_(std::move(wantedNode)), pause_(pause),
          trialsLeft_(std::clamp(nodeVisits / std::max<std::size_t>(start.cluster->nodes().size(), 1), leastTrials,
                                 mostTrials)) {}

    void add(Plan plan, Remedy remedy, std::size_t obstaclesLeft = 0) {
        plan.node = remedy.newNode.empty() ? plan.node : remedy.newNode;
        plan.remedies.push_back(std::move(remedy));
        const int estimate = harmOf(plan.remedies) + static_cast<int>(obstaclesLeft) * (harm::extraStep + harm::slip);
        open_.emplace(estimate, std::move(plan));
    }

    void extend(const Plan& plan, const Trace& trace) {
        const auto node = trace.cluster->nodes().find(plan.node);
        const std::vector<Rejection> rejections = node ? trace.rejections(*node) : std::vector<Rejection>();
        const auto addAll = [&](const std::vector<Remedy>& remedies, std::size_t obstaclesLeft) {
            for (const Remedy& remedy : remedies) {
                if (std::ranges::count(plan.remedies, remedy.title, &Remedy::title) == 0) {
                    add(plan, remedy, obstaclesLeft);
                }
            }
        };
        if (const auto first = toGetTried(trace); !first.empty() || trace.outcome == Outcome::Rejected) {
            addAll(first, rejections.size());
        } else if (!rejections.empty()) {
            // What evicting pods cannot change comes first, as clearing it may change the rest.
            const Rejection& next = *std::ranges::max_element(rejections, {}, &Rejection::code);
            if (const FilterExplainer* explainer = findFilterExplainer(next.plugin)) {
                const auto propose = std::bind_front(&FilterExplainer::proposeRemedies, explainer);
                addAll(proposed(propose, trace, *node, next), rejections.size() - 1);
            }
            if (!plan.kinds().contains("add-node") && wantedNode_.empty() && mayNewNodeHelp(rejections)) {
                addAll(proposed(proposeNewNode, trace, *node, next), 0);
            }
            addAll(proposed(proposeMakingRoom, trace, *node, next), 0);
        } else if (node && !wantedNode_.empty() && plan.kinds().count("prefer") + plan.kinds().count("pin") == 0) {
            addAll(toSteer(trace, *node), 0);
        }
    }

    std::vector<Fix> run() {
        while (!open_.empty() && trialsLeft_ > 0 && !budget_.isSpent() && fixes_.size() < mostFixes) {
            const Plan plan = std::move(open_.extract(open_.begin()).mapped());
            const Proof* proof = isOutdone(plan) ? nullptr : prove(plan);
            if (proof != nullptr && proof->holds(wantedNode_)) {
                record(plan, *proof);
            } else if (proof != nullptr && plan.remedies.size() < mostSteps) {
                extend(plan, proof->trace());
            }
        }
        std::ranges::stable_sort(fixes_, {}, [](const Fix& fix) { return std::pair(fix.isDangerous, fix.harm); });
        return std::move(fixes_);
    }

    bool wasCutShort() const { return budget_.isSpent(); }

private:
    static std::vector<Remedy> proposed(const std::function<void(const Obstacle&)>& propose, const Trace& trace,
                                        NodeIndex node, const Rejection& rejection) {
        std::vector<Remedy> remedies;
        try {
            propose({trace, node, rejection, remedies});
        } catch (const Error&) {
            return {}; // A name that no command can carry.
        }
        return remedies;
    }

    /// A node like this one has its labels, so those must be dealt with first.
    static bool mayNewNodeHelp(std::span<const Rejection> rejections) {
        return std::ranges::none_of(rejections,
                                    [](const Rejection& each) { return traitsOf(each.plugin).refusesCopies; });
    }

    /// A fix that was found uses some of the same kinds of change, and no others.
    bool isOutdone(const Plan& plan) const {
        return std::ranges::any_of(
            solved_, [&, kinds = plan.kinds()](const auto& each) { return std::ranges::includes(kinds, each); });
    }

    /// Null if the edits do not apply, or the budget is spent. Plans for several nodes often begin alike, and share
    /// their proof.
    const Proof* prove(const Plan& plan) {
        const auto [entry, isNew] = proofs_.try_emplace(plan.title());
        if (isNew && !budget_.isSpent()) {
            trialsLeft_ -= trialsLeft_ > 0 ? 1 : 0;
            if (pause_) {
                pause_();
            }
            try {
                entry->second = std::make_unique<Proof>(scheduler_, start_, plan.remedies, budget_);
            } catch (const Error&) {
                return nullptr;
            }
        }
        return entry->second.get();
    }

    /// Without any remedy that turns out to be needless.
    void record(const Plan& plan, const Proof& proof) {
        for (std::size_t index = 0; index + 1 < plan.remedies.size(); ++index) {
            Plan fewer = plan;
            fewer.remedies.erase(fewer.remedies.begin() + static_cast<std::ptrdiff_t>(index));
            if (const Proof* other = prove(fewer); other != nullptr && other->holds(wantedNode_)) {
                record(fewer, *other);
                return;
            }
        }
        if (!isOutdone(plan)) {
            solved_.push_back(plan.kinds());
            fixes_.push_back(proof.asFix());
        }
    }

    const Scheduler& scheduler_;
    const Trace& start_;
    Symbol wantedNode_;
    const std::function<void()>& pause_;
    std::size_t trialsLeft_;
    WorkBudget budget_{mostBacktrackingSteps};
    /// By estimated harm, and then in the order of the targets.
    std::multimap<int, Plan> open_;
    std::map<std::string, std::unique_ptr<Proof>> proofs_;
    std::vector<std::set<std::string_view>> solved_;
    std::vector<Fix> fixes_;
};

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

Text whyNothingToFix(const Trace& trace, const Symbol& wantedNode) {
    if (!trace.preface.empty()) {
        return Text::tr("It has a node already, so there is nothing to fix.");
    }
    const bool isWhereWanted =
        trace.outcome == Outcome::Schedulable &&
        (wantedNode.empty() || (trace.bestNodes.size() == 1 && trace.nameOf(trace.bestNodes.front()) == wantedNode));
    return isWhereWanted ? Text::tr("It fits as it is, so there is nothing to fix.") : Text();
}

} // namespace

Advice findFixes(const Scheduler& scheduler, const TracePtr& trace, const Symbol& wantedNode,
                 const std::function<void()>& pause) {
    if (!wantedNode.empty()) {
        nodeNamed(*trace->cluster, wantedNode);
    }
    Advice advice{.note = whyNothingToFix(*trace, wantedNode)};
    if (!trace->preface.empty()) {
        return advice;
    }
    const auto unit = toMendMillibytes(trace->pod);
    const auto overlooked =
        wantedNode.empty() && !unit && trace->outcome == Outcome::Schedulable ? overlookedNode(*trace) : std::nullopt;
    const Symbol wanted = overlooked ? trace->nameOf(*overlooked) : wantedNode;
    Search search(scheduler, *trace, wanted, pause);
    if (!wanted.empty()) {
        if (advice.note.empty() || overlooked) {
            search.extend({{}, wanted}, *trace);
        }
    } else if (const auto diagnosis = Diagnosis::of(*trace)) {
        if (diagnosis->stall) {
            search.add({}, toEndStall(*diagnosis->stall));
        }
        std::ranges::for_each(targetsOf(*diagnosis), [&](NodeIndex node) {
            search.extend({{}, trace->nameOf(node)}, *trace);
        });
    } else {
        search.extend({}, *trace);
    }
    if (unit && !advice.note.empty()) {
        search.add({}, *unit);
    }
    std::vector<Fix> found = search.run();
    if (search.wasCutShort()) {
        const Text cause = Text::tr("The search for fixes used up its budget of work, so it is uncertain whether "
                                    "another change would place it");
        advice.doubts.push_back({{}, cause});
    }
    if (found.empty()) {
        advice.note = advice.note.empty() ? Text::tr("No change that was tried places it.") : advice.note;
        return advice;
    }
    advice.note = found.front().isDangerous ? Text::tr("Nothing safe places it.") : Text();
    (found.front().isDangerous ? advice.lastResorts : advice.fixes) = std::move(found);
    return advice;
}

} // namespace schedscope

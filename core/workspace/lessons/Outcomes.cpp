#include "workspace/lessons/Outcomes.h"

#include "diagnosis/NodeQuestion.h"
#include "diagnosis/Ranking.h"
#include "model/Json.h"
#include "model/Names.h"
#include "model/Strings.h"
#include "presentation/Story.h"
#include "simulation/Judge.h"
#include "whatif/Evictions.h"
#include "workspace/Targets.h"

#include <algorithm>

namespace schedscope {

namespace {

template <class Range, class Namer>
Document sortedNames(const Range& range, const Namer& nameOf) {
    std::vector<Symbol> names;
    std::ranges::transform(range, std::back_inserter(names), nameOf);
    std::ranges::sort(names);
    return Document::list({names.begin(), names.end()});
}

/// What a lesson can state of a pod.
Document factsOf(const Workspace& workspace, const std::string& target) {
    if (!hasPart(target, "/") &&
        std::ranges::count(workspace.cluster->all(Kind::Pod), Symbol(target), &Object::name) == 0) {
        return Document::mapping({{"outcome", "Absent"}});
    }
    const Pod& pod = *findPods(workspace, {target}).front();
    const Story story(judge(*workspace.scheduler, workspace.cluster, pod));
    const Decision& decision = *story.decision;
    const std::vector<const Pod*> queue = workspace.queue();
    const std::vector<Eviction> evictions = evictionTimeline(*workspace.cluster, workspace.edits);
    const auto eviction = std::ranges::find(evictions, pod.id(), &Eviction::pod);
    return Document::mapping(
        {{"outcome", pod.nodeName.empty() ? nameOf(decision.outcome) : "Bound"},
         {"fits", sortedNames(decision.feasible, [&](NodeIndex node) { return decision.nameOf(node); })},
         {"lands", sortedNames(landingsOf(workspace, target), std::identity())},
         {"victims",
          sortedNames(decision.preemption ? victimPods(*decision.preemption, decision.preemption->best.front())
                                          : std::vector<const Pod*>(),
                      &Pod::name)},
         {"says", Text::join({decision.message, story.account.whole()}, " ").str()},
         {"place", std::ranges::find(queue, &pod) - queue.begin() + 1},
         {"evictedAfter", eviction == evictions.end() ? Document("never") : Document(eviction->afterSeconds)}});
}

bool holds(std::string_view fact, const Document& claimed, const Document& found) {
    if (found.type() == Document::Type::List) {
        return sortedNames(claimed.items(), &Document::symbol) == found;
    }
    return fact == "says" && !found.isNull() ? hasPart(found.text(), claimed.text()) : claimed == found;
}

std::vector<Text> faultsOfGoal(const Workspace& workspace, const Lesson::Step& step) {
    nodeNamed(*workspace.cluster, step.goal);
    std::vector<std::string> edits = step.edits;
    edits.insert(edits.end(), step.solution.begin(), step.solution.end());
    if (reachesGoal(workspace, step)) {
        return {step.fault(Text::tr("%1 lands on %2 before anything is done", step.pod, step.goal))};
    }
    if (!reachesGoal(workspace.withEdits(edits, names::defaultNamespace), step)) {
        return {step.fault(Text::tr("after the `solution`, %1 does not land on %2 alone", step.pod, step.goal))};
    }
    return {};
}

} // namespace

std::vector<Symbol> landingsOf(const Workspace& workspace, const std::string& target) {
    const Pod& pod = *findPods(workspace, {target}).front();
    if (!pod.nodeName.empty()) {
        return {pod.nodeName};
    }
    const DecisionPtr decision = judge(*workspace.scheduler, workspace.cluster, pod);
    std::vector<Symbol> nodes;
    if (decision->outcome == Outcome::Schedulable) {
        std::ranges::transform(decision->bestNodes, std::back_inserter(nodes),
                               [&](NodeIndex node) { return decision->nameOf(node); });
    } else if (decision->outcome == Outcome::Preempts) {
        std::ranges::transform(decision->preemption->best, std::back_inserter(nodes),
                               [&](const Preemption::Candidate& each) { return decision->nameOf(each.node); });
    }
    return nodes;
}

bool reachesGoal(const Workspace& workspace, const Lesson::Step& step) {
    return landingsOf(workspace, step.pod) == std::vector{step.goal};
}

std::vector<Text> checkStep(const Lesson& lesson, std::size_t step) {
    const Lesson::Step& own = lesson.steps[step];
    const Workspace workspace = lesson.workspaceAt(step);
    std::vector<Text> faults;
    try {
        findPods(workspace, {own.pod});
        if (!own.node.empty()) {
            nodeNamed(*workspace.cluster, own.node);
        }
        if (!own.goal.empty()) {
            std::ranges::copy(faultsOfGoal(workspace, own), std::back_inserter(faults));
        }
        for (const auto& [pod, claims] : own.expected.members()) {
            const Document facts = factsOf(workspace, std::string(pod.text()));
            for (const auto& [fact, claimed] : claims.members()) {
                if (const Document& found = facts[fact.text()]; !holds(fact.text(), claimed, found)) {
                    faults.push_back(own.fault(
                        Text::tr("`%1` of %2 is %3, not %4", fact.text(), pod.text(), toJson(found), toJson(claimed))));
                }
            }
        }
    } catch (const Error& error) {
        throw Error(own.fault(error.text()));
    }
    return faults;
}

} // namespace schedscope

#include "autoscaling/Events.h"

#include "autoscaling/Model.h"
#include "autoscaling/clusterautoscaler/NodeGroups.h"
#include "model/Conditions.h"
#include "model/Strings.h"

#include <re2/re2.h>

namespace schedscope::autoscaling {
namespace {

bool isKarpenters(const Event& event) {
    return event.reason == "Nominated" || event.reason == Event::karpenterFailure;
}

Answer answerOfNomination(const Event& event, const Cluster& cluster) {
    static const RE2 pattern(R"(nodeclaim/((\S+)-[^\s,-]+))");
    std::string claim;
    std::string pool;
    // Where claims were collected, the model has looked at this one, or it is gone.
    if (!RE2::PartialMatch(event.message, pattern, &claim, &pool) || cluster.coverage().has(Kind::NodeClaim)) {
        return {Autoscaler::Karpenter, Prospect::Unknown};
    }
    return {.prospect = Prospect::Coming,
            .pool = Symbol(pool),
            .detail = Text::tr("A node is on its way: Karpenter has it wait for %1.", claim)};
}

Answer answerOfScaleUp(const Event& event, const Cluster& cluster) {
    static const RE2 pattern(R"(\{(\S+) \d+->(\d+))");
    std::string group;
    std::string size;
    if (!RE2::PartialMatch(event.message, pattern, &group, &size)) {
        return {Autoscaler::ClusterAutoscaler, Prospect::Unknown};
    }
    return {.autoscaler = Autoscaler::ClusterAutoscaler,
            .prospect = Prospect::Coming,
            .pool = Symbol(group),
            .detail = Text::tr("A node is on its way: %1 was told to grow to %2, %3 ago.", titleOfGroup(group), size,
                               formatAge(std::max(cluster.now() - event.lastSeen, std::chrono::seconds())))};
}

/// The event names no pool.
Answer answerOfRefusal(const Event& event) {
    const bool isOfKarpenter = isKarpenters(event);
    std::string_view reasons = event.message;
    reasons = trimmed(reasons.substr(reasons.find(isOfKarpenter ? ',' : ':') + 1));
    const bool isAtMaximum = hasPart(lowercased(reasons), "max node group size reached");
    return {.autoscaler = isOfKarpenter ? Autoscaler::Karpenter : Autoscaler::ClusterAutoscaler,
            .detail = !isAtMaximum                                          ? Text()
                      : reasons.starts_with("1 ") && !hasPart(reasons, ",") ? Text::tr("the group is at its maximum")
                                                                            : Text::tr("a group is at its maximum")};
}

Answer answerOf(const Event& event, const Cluster& cluster) {
    Answer answer = event.reason == "Nominated"          ? answerOfNomination(event, cluster)
                    : event.reason == "TriggeredScaleUp" ? answerOfScaleUp(event, cluster)
                                                         : answerOfRefusal(event);
    if (const auto age = cluster.now() - event.lastSeen;
        answer.prospect == Prospect::Coming && age > longestProvisioning) {
        answer.trouble =
            Text::tr("%1 asked for its node %2 ago, and it has not come.", titleOf(answer.autoscaler), formatAge(age));
    }
    return answer;
}

} // namespace

const Event* lastWordOn(const Cluster& cluster, const Pod& pod) {
    return newestEvent(cluster, pod, {"Nominated", Event::karpenterFailure, "TriggeredScaleUp", "NotTriggerScaleUp"});
}

Answer withOwnWord(std::optional<Answer> modelled, const Cluster& cluster, const Pod& pod) {
    const Event* event = lastWordOn(cluster, pod);
    if (event == nullptr) {
        return std::move(modelled).value_or(Answer());
    }
    Answer said = answerOf(*event, cluster);
    said.message = event->message;
    if (!modelled) {
        return said;
    }
    // The status is written after the event, so for a moment only the event tells of the node.
    const bool isNews = said.prospect == Prospect::Coming && modelled->prospect != Prospect::Coming &&
                        modelled->trouble.empty() &&
                        (isKarpenters(*event) || modelled->prospect == Prospect::Unknown ||
                         event->lastSeen >= statusTimeOf(cluster).value_or(Time()));
    const bool settles =
        said.prospect == Prospect::WouldNot && modelled->prospect == Prospect::Unknown && !cluster.isWhatIf();
    if (isNews || settles) {
        said.pools = std::move(modelled->pools);
        return said;
    }
    modelled->message = event->message;
    return std::move(*modelled);
}

} // namespace schedscope::autoscaling

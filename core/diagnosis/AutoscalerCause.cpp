#include "diagnosis/AutoscalerCause.h"

#include "admission/Daemons.h"
#include "autoscaling/Autoscalers.h"
#include "model/AdmissionNote.h"
#include "model/ClusterBuilder.h"
#include "simulation/Placing.h"

namespace schedscope {
namespace {

using autoscaling::Answer;
using autoscaling::Autoscaler;
using Outlook = autoscaling::Prospect;

/// An autoscaler acts within seconds.
constexpr std::chrono::minutes longestHesitation{3};

Text poolPhrase(const Answer& answer, const Symbol& title) {
    return answer.autoscaler == Autoscaler::Karpenter ? Text::tr("the pool %1", title)
                                                      : Text::tr("the group %1", title);
}

std::string referenceToPool(const Answer& answer, const Symbol& title) {
    return (answer.autoscaler == Autoscaler::Karpenter ? "nodepool/" : "nodegroup/") + title.str();
}

void quoteOwnWord(Cause& cause, const Answer& answer) {
    if (!answer.message.empty()) {
        cause.note(Text::tr("%1 says \"%2\".", titleOf(answer.autoscaler), abridged(answer.message, 200)));
    }
}

/// The former headline becomes the first note.
Cause& leadWith(Cause& cause, Text headline) {
    cause.notes.insert(cause.notes.begin(), std::exchange(cause.headline, std::move(headline)));
    cause.nearMiss.reset();
    return cause;
}

Cause causeOfComing(Cause cause, const Answer& answer) {
    const Text headline = answer.prospect == Outlook::Coming
                              ? answer.detail
                              : Text::tr("%1 would add a node for it, to %2.", titleOf(answer.autoscaler),
                                         poolPhrase(answer, answer.poolTitle()));
    Cause coming{cause.code, headline, cause.resource, {cause.headline}};
    coming.awaitsNode = true;
    return coming.rootedIn(referenceToPool(answer, answer.poolTitle()) + ' ' + headline.str());
}

Cause causeOfTrouble(Cause cause, const Answer& answer, const Text& trouble) {
    const std::string pool = referenceToPool(answer, answer.poolTitle());
    cause.advice.clear();
    cause.notes.clear();
    quoteOwnWord(leadWith(cause, trouble), answer);
    cause.code = answer.prospect == Outlook::Coming ? CauseCode::NodeUninitialized : cause.code;
    return cause.link(pool, trouble)
        .rootedIn(pool + " stuck")
        .advise(answer.command.empty() ? Text::tr("Look at the log of %1", titleOf(answer.autoscaler))
                                       : Text::tr("See what holds up that node"),
                answer.command.empty() ? std::vector<std::string>() : std::vector{answer.command});
}

void linkPools(Cause& cause, const Answer& answer, std::span<const autoscaling::PoolAnswer* const> pools) {
    constexpr std::size_t mostPools = 4;
    for (const autoscaling::PoolAnswer* pool : pools.first(std::min(pools.size(), mostPools))) {
        cause.link(referenceToPool(answer, pool->title),
                   Text::tr("It %1.",
                            Text::list(textsOf(pool->refusals, &autoscaling::Refusal::detail), pool->refusals.size())));
    }
}

Cause withClause(Cause cause, const Text& clause) {
    cause.headline = Text::tr("%1, and %2.", cause.headline.withoutFullStop(), clause.withoutFullStop());
    return cause;
}

Cause causeOfRefusing(Cause cause, const Answer& answer) {
    using Kind = autoscaling::Refusal::Kind;
    const std::vector<const autoscaling::PoolAnswer*> pools = answer.nearestPools();
    const Text addsNone = Text::tr("%1 adds no node", titleOf(answer.autoscaler));
    linkPools(cause, answer, pools);
    if (!answer.detail.empty() || pools.empty() || pools.size() < answer.pools.size()) {
        quoteOwnWord(cause, answer);
        return withClause(std::move(cause), answer.detail.empty() ? addsNone : answer.detail);
    }
    const autoscaling::PoolAnswer& nearest = *pools.front();
    const autoscaling::Refusal& worst = *std::ranges::max_element(nearest.refusals, {}, &autoscaling::Refusal::kind);
    const Text pool = poolPhrase(answer, nearest.title);
    const Text fact = Text::tr("%1 %2", pool, worst.detail);
    // The headline has said the same of the nodes already.
    const bool isSelecting = cause.code == CauseCode::NodeSelector || cause.code == CauseCode::NodeAffinity;
    if ((worst.kind == Kind::Taint && cause.code == CauseCode::Taint) || (worst.kind == Kind::Labels && isSelecting) ||
        (worst.kind == Kind::Devices && cause.code == CauseCode::ResourceNotOffered)) {
        return withClause(std::move(cause), addsNone);
    }
    // There is a pool for it, so what the present nodes lack is beside the point.
    if (worst.kind <= Kind::Taint) {
        cause.advice.clear();
        cause.nearMiss.reset();
        cause.rootedIn(worst.kind == Kind::Taint ? "" : referenceToPool(answer, nearest.title));
    }
    if (worst.kind == Kind::Backoff || worst.kind == Kind::NotReady) {
        return leadWith(cause, Text::tr("No node can come: %1.", fact))
            .advise(Text::tr("Find out what is wrong with %1", pool));
    }
    return worst.kind <= Kind::Taint && cause.code != CauseCode::Taint
               ? withClause(std::move(cause), fact)
               : leadWith(cause, Text::tr("No node takes it, and %1.", fact));
}

Cause causeOfNotServed(Cause cause, const Answer& answer, const Pod& pod, bool wasTried) {
    if (!answer.trouble.empty()) {
        return causeOfTrouble(std::move(cause), answer, answer.trouble);
    }
    if (answer.prospect == Outlook::WouldNot) {
        return causeOfRefusing(std::move(cause), answer);
    }
    if (answer.prospect == Outlook::Ignored && !isDaemon(pod)) {
        return withClause(std::move(cause), answer.detail);
    }
    const Text note = answer.prospect > Outlook::WouldAdd ? answer.detail
                      : wasTried ? Text::tr("%1 would add a node to %2, but the scheduler would not put it there.",
                                            titleOf(answer.autoscaler), poolPhrase(answer, answer.poolTitle()))
                                 : Text::tr("%1 would add a node for it, to %2.", titleOf(answer.autoscaler),
                                            poolPhrase(answer, answer.poolTitle()));
    cause.notes.insert(cause.notes.begin(), note);
    std::erase_if(cause.notes, std::mem_fn(&Text::empty));
    if (answer.prospect == Outlook::Unknown && !answer.command.empty()) {
        cause.advise(Text::tr("Give --instance-types, to see whether a node is coming"), {answer.command});
    }
    return cause;
}

/// A new node does nothing for a claim that no volume serves, nor for a pod that is not tried.
bool isAboutNodes(const Cause& cause) {
    return (cause.code >= CauseCode::NoNodes && cause.code <= CauseCode::RolloutDeadlock) ||
           (cause.code >= CauseCode::VolumeElsewhere && cause.code < CauseCode::Fits) ||
           (cause.code == CauseCode::GangIncomplete && !cause.resource.empty());
}

} // namespace

autoscaling::AnswerPtr autoscalersAnswerOn(const Decision& decision) {
    const auto* trace = dynamic_cast<const Trace*>(&decision);
    const bool isRefused = decision.cycleOutcome == Outcome::Unschedulable && !decision.boundPod &&
                           (decision.outcome == Outcome::Unschedulable || decision.outcome == Outcome::NoProfile);
    return trace != nullptr && isRefused ? autoscaling::ask(trace->cluster, {trace->pod, *trace->configuration})
                                         : nullptr;
}

Cause withAutoscaler(Cause cause, const Decision& decision) {
    const auto* trace = dynamic_cast<const Trace*>(&decision);
    if (trace == nullptr || decision.outcome != Outcome::Unschedulable || decision.boundPod ||
        !autoscaling::mayAnswer(*decision.cluster, decision.pod)) {
        return cause;
    }
    const std::array pods = {&decision.pod};
    const ScaleUp scaleUp = ScaleUp::of(Scheduler(*trace->configuration, nullptr), decision.cluster, pods);
    return withAutoscaler(std::move(cause), pods, scaleUp, *decision.cluster, *trace->configuration);
}

Cause withAutoscaler(Cause cause, std::span<const Pod* const> pods, const ScaleUp& scaleUp, const Cluster& recorded,
                     const Configuration& configuration) {
    if (!isAboutNodes(cause)) {
        return cause;
    }
    const auto isServed = [&](const Pod* pod) { return scaleUp.served.contains(pod->key()); };
    if (const auto left = std::ranges::find_if_not(pods, isServed); left != pods.end()) {
        const Pod& pod = *scaleUp.cluster->find<Pod>((*left)->ns, (*left)->name);
        const autoscaling::AnswerPtr answer = autoscaling::ask(scaleUp.cluster, {pod, configuration});
        if (const auto served = std::ranges::count_if(pods, isServed); served > 0) {
            cause.notes.insert(cause.notes.begin(), Text::tr("New nodes can take only %1 of the %2 that wait.", served,
                                                             podsText(pods.size())));
        }
        return answer ? causeOfNotServed(std::move(cause), *answer, pod, scaleUp.isWhole) : cause;
    }
    // The least certain of them speaks for all.
    const Answer* answer = nullptr;
    std::chrono::seconds waited{};
    for (const Pod* pod : pods) {
        const autoscaling::AnswerPtr& own = scaleUp.served.at(pod->key());
        answer = own && (answer == nullptr || own->prospect > answer->prospect) ? own.get() : answer;
        if (own && own->prospect == Outlook::WouldAdd && !wasTyped(*pod) && pod->created != Time()) {
            waited = std::max(waited, recorded.now() - pod->created);
        }
    }
    if (answer != nullptr && waited > longestHesitation && !recorded.isWhatIf()) {
        return causeOfTrouble(std::move(cause), *answer,
                              Text::tr("%1 could add a node to %2, but has not in %3.", titleOf(answer->autoscaler),
                                       poolPhrase(*answer, answer->poolTitle()), formatAge(waited)));
    }
    return answer == nullptr ? cause : causeOfComing(std::move(cause), *answer);
}

Cause withRemoval(Cause cause, const Scheduler& scheduler, const ClusterPtr& cluster, const Node& node) {
    auto removal = autoscaling::removalOf(cluster, node);
    if (!removal) {
        return cause;
    }
    ClusterBuilder builder(*cluster);
    std::vector<const Pod*> moving;
    for (const Pod* pod : cluster->byIndex<Pod>(node.name)) {
        builder.remove(*pod);
        if (!isDaemon(*pod) && !isMirror(*pod) && !pod->finished && !pod->terminating) {
            const ObjectPtr waiting = revised(*pod, pod->document.with({"spec", "nodeName"}, {}));
            builder.put(waiting);
            moving.push_back(static_cast<const Pod*>(waiting.get()));
        }
    }
    builder.remove(node);
    const ClusterPtr without = builder.build();
    const PlacingResult moved = placeTogether(scheduler.withoutGangs(), without, moving, {.mayPreempt = false});
    for (const PlacingResult::Step* step : moved.refusals()) {
        if (step->outcome == Outcome::Unschedulable) {
            removal->blockers.push_back({&node, Text::tr("No other node has room for %1.", step->pod)});
            break;
        }
    }
    const Text who = titleOf(removal->autoscaler);
    if (removal->blockers.empty()) {
        return cause.note(Text::tr("Nothing keeps %1 from removing it.", who));
    }
    for (const auto& [object, fact] : removal->blockers) {
        cause.link(*object, fact);
    }
    return cause.note(Text::tr("%1 cannot remove it: %2", who, removal->blockers.front().fact));
}

} // namespace schedscope

#include "diagnosis/Insights.h"

#include "diagnosis/explainers/Explainer.h"

namespace schedscope {

Insights Insights::of(const Diagnosis& diagnosis) {
    Insights found;
    for (const ExplainerPtr& explainer : allExplainers()) {
        explainer->addInsights(diagnosis, found);
    }
    return found;
}

namespace insights {

std::vector<Text> stalledRollout(const Diagnosis& diagnosis) {
    if (!diagnosis.stall) {
        return {};
    }
    const StalledRollout& stall = *diagnosis.stall;
    const Document& written = stall.maxUnavailable;
    const bool isShare = written.isNull() || written.type() == Document::Type::String;
    const Text setting = written.isNull() ? Text::tr("the default maxUnavailable of 25%")
                                          : Text::tr("its maxUnavailable of %1",
                                                     isShare ? Text(written.text()) : Text(written.integer()));
    const Text limit = isShare ? Text::tr("%1 of %2 replicas rounds down to %3", setting, stall.replicas, stall.allowed)
                               : Text::tr("%1 lets no more go", setting);
    return {Text::tr("The rollout is deadlocked: in its way are pods of its own old revision, such as %1, which stop "
                     "only once a new pod is ready, because %2.",
                     podListText(stall.inTheWay.pods), limit),
            Text::tr("Waiting never helps; the fix is in the strategy of the Deployment %1.", stall.deployment.name)};
}

Text undercounted(const Diagnosis& diagnosis) {
    const Decision& decision = diagnosis.decision;
    for (const Rule* rule : diagnosis.rules.listOf(diagnosis.blockers)) {
        if (rule->role != Rule::Role::Blocks || !rule->resource.empty() || diagnosis.narrowers.empty()) {
            continue;
        }
        const auto actual =
            std::ranges::count_if(diagnosis.ranking, [&](NodeIndex node) { return rule->isBrokenBy(node); });
        const auto reported = std::ranges::count_if(diagnosis.ranking, [&](NodeIndex node) {
            return rule->isBrokenBy(node) && decision.filters[decision.firstFailures[node].filter].name == rule->plugin;
        });
        if (actual > reported) {
            return Text::tr("In all, %1 fail %2, though kube-scheduler's message counts %3, as it names only a node's "
                            "first failure.",
                            nodesText(actual), rule->name, reported);
        }
    }
    return {};
}

Text futilePreemption(const Diagnosis& diagnosis) {
    const Decision& decision = diagnosis.decision;
    const auto inTheWay = PodsInTheWay::find(decision, diagnosis.scope(),
                                             [&](const Pod& pod) { return pod.priority <= decision.pod.priority; });
    if (inTheWay) {
        return Text::tr("Preemption cannot help, as the pods in its way have an equal priority (%1), and only lower "
                        "ones are evicted.",
                        decision.pod.priority);
    }
    return PodsInTheWay::find(decision, diagnosis.scope(), [](const Pod&) { return true; })
               ? Text::tr("Preemption cannot help, as the pods in its way have a priority above its %1.",
                          decision.pod.priority)
               : Text::tr("Preemption cannot help, as evicting pods would not make any node fit.");
}

} // namespace insights

} // namespace schedscope

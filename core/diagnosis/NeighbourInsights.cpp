// Insights about other pods, and about volumes.

#include "diagnosis/Insights.h"
#include "diagnosis/NodeGroups.h"
#include "diagnosis/SpreadTable.h"
#include "model/Storage.h"
#include "plugins/InterPodAffinity/Terms.h"

namespace schedscope::insights {
namespace {

std::vector<const Object*> culpritsOf(const Trace& trace, NodeIndex node, std::string_view plugin) {
    for (Rejection& rejection : trace.rejections(node)) {
        if (rejection.plugin == plugin) {
            return std::move(rejection.finding.culprits);
        }
    }
    return {};
}

bool repels(const Cluster& cluster, const Pod& pod, const Pod& other) {
    return std::ranges::any_of(pod.affinityTerms, [&](const AffinityTerm& term) {
        return term.role == AffinityTerm::Role::RequiredAntiAffinity && plugins::theirTermSelects(cluster, term, other);
    });
}

/// The domain at the minimum, and why its nodes do not take the pod.
Text describeLowest(const Diagnosis& diagnosis, const SpreadTable& table) {
    const auto lowest = std::ranges::find_if(table.rows, [&](const SpreadTable::Row& row) {
        return row.standing == SpreadTable::Standing::Allowed && row.pods == table.minimum;
    });
    if (lowest == table.rows.end()) {
        return {};
    }
    const Topology& topology = diagnosis.trace.cluster->nodes().topology(table.constraint.topologyKey);
    const NodeIndex node = *std::ranges::find(diagnosis.ranking, lowest->domain,
                                              [&](NodeIndex each) { return topology.values[topology.domainOf[each]]; });
    const Text holds =
        Text::tr("%1=%2 holds the minimum down at %3", table.constraint.topologyKey, lowest->domain, table.minimum);
    const bool isFenced = (diagnosis.book.brokenBy[node] & diagnosis.book.withRole(Rule::Role::Fences)) != 0;
    const Text refusal = Text::tr("%1, and cannot take it: %2: %3", holds, diagnosis.trace.nameOf(node),
                                  detailOn(diagnosis.trace, node));
    return isFenced && !table.constraint.honorsTaints
               ? Text::tr("%1 (tainted nodes count unless nodeTaintsPolicy is Honor).", refusal)
               : Text::tr("%1.", refusal);
}

} // namespace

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
                     podListText(stall.vacancy.pods), limit),
            Text::tr("Waiting never helps; the fix is in the strategy of the Deployment %1.", stall.deployment.name)};
}

Text mutualAntiAffinity(const Diagnosis& diagnosis) {
    const Trace& trace = diagnosis.trace;
    const auto isMutual = [&](const Object* object) {
        const auto& other = static_cast<const Pod&>(*object);
        return repels(*trace.cluster, trace.pod, other) && repels(*trace.cluster, other, trace.pod);
    };
    return diagnosis.blocker("InterPodAffinity") != nullptr &&
                   std::ranges::any_of(culpritsOf(trace, diagnosis.closest(), "InterPodAffinity"), isMutual)
               ? Text::tr("the running pods' own rule binds too, so dropping this pod's changes nothing")
               : Text();
}

Text undercounted(const Diagnosis& diagnosis) {
    const Trace& trace = diagnosis.trace;
    for (const Rule* rule : diagnosis.book.listOf(diagnosis.blockers)) {
        if (rule->role != Rule::Role::Blocks || !rule->resource.empty() || diagnosis.narrowers == 0) {
            continue;
        }
        const auto actual =
            std::ranges::count_if(diagnosis.ranking, [&](NodeIndex node) { return rule->isBrokenBy(node); });
        const auto reported = std::ranges::count_if(diagnosis.ranking, [&](NodeIndex node) {
            return rule->isBrokenBy(node) && trace.filters[trace.firstFailures[node].filter].name == rule->plugin;
        });
        if (actual > reported) {
            return Text::tr("In all, %1 fail %2, though kube-scheduler's message counts %3, as it names only a node's "
                            "first failure.",
                            nodesText(actual), rule->name, reported);
        }
    }
    return {};
}

Text spreadMinimum(const Diagnosis& diagnosis) {
    if (diagnosis.blocker("PodTopologySpread") == nullptr) {
        return {};
    }
    for (const SpreadTable& table : spreadTablesOf(diagnosis.trace)) {
        if (!table.constraint.required ||
            std::ranges::count(table.rows, SpreadTable::Standing::Refused, &SpreadTable::Row::standing) == 0) {
            continue;
        }
        if (!table.hasTooFewDomains) {
            return describeLowest(diagnosis, table);
        }
        std::vector<Text> eligible;
        for (const SpreadTable::Row& row : table.rows) {
            if (row.standing != SpreadTable::Standing::Ignored) {
                eligible.emplace_back(row.domain);
            }
        }
        return Text::tr(
            "Its minDomains is %1 (`kubectl describe pod` omits that) but it can reach only %2 (%3), so the minimum "
            "counts as 0 and each domain takes at most %4, however many nodes it has.",
            table.constraint.minDomains, eligible.size(), Text::list(eligible), podsText(table.constraint.maxSkew));
    }
    return {};
}

Text earlyBinding(const Diagnosis& diagnosis) {
    for (const Rule* rule : diagnosis.book.listOf(diagnosis.scope().empty() ? diagnosis.blockers : 0)) {
        const auto* storageClass =
            rule->claim == nullptr ? nullptr : diagnosis.trace.cluster->find<StorageClass>(rule->claim->storageClass);
        if (storageClass != nullptr && !storageClass->waitsForConsumer) {
            return Text::tr("The class %1 has Immediate binding, so each volume was placed without regard to the pod; "
                            "WaitForFirstConsumer prevents that.",
                            storageClass->name);
        }
    }
    return {};
}

Text leftOverAttachments(const Diagnosis& diagnosis) {
    for (const NodeIndex node : diagnosis.blocker("NodeVolumeLimits") == nullptr ? NodeSpan() : diagnosis.scope()) {
        if (auto records = culpritsOf(diagnosis.trace, node, "NodeVolumeLimits"); !records.empty()) {
            std::ranges::sort(records, precedes);
            return Text::tr("Probably left over on %1 from deleted pods: the VolumeAttachment %2.",
                            diagnosis.trace.nameOf(node), Text::list(textsOf(records, &Object::name)));
        }
    }
    return {};
}

Text futilePreemption(const Diagnosis& diagnosis) {
    const Trace& trace = diagnosis.trace;
    const auto vacancy =
        Vacancy::find(trace, diagnosis.scope(), [&](const Pod& pod) { return pod.priority <= trace.pod.priority; });
    if (vacancy) {
        return Text::tr("Preemption cannot help, as the pods in its way have an equal priority (%1), and only lower "
                        "ones are evicted.",
                        trace.pod.priority);
    }
    return Vacancy::find(trace, diagnosis.scope(), [](const Pod&) { return true; })
               ? Text::tr("Preemption cannot help, as the pods in its way have a priority above its %1.",
                          trace.pod.priority)
               : Text::tr("Preemption cannot help, as evicting pods would not make any node fit.");
}

} // namespace schedscope::insights

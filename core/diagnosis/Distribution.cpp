#include "diagnosis/Distribution.h"

#include "admission/Schema.h"
#include "admission/Shortfall.h"
#include "diagnosis/Ranking.h"
#include "diagnosis/explainers/Explainer.h"
#include "model/Fields.h"
#include "model/Json.h"
#include "model/Names.h"
#include "simulation/Judge.h"

namespace schedscope {

namespace {

using Tally = std::map<Symbol, std::vector<const Pod*>>;

Tally tallyOf(const Cluster& cluster, std::span<const Pod* const> pods, const Symbol& key) {
    Tally tally;
    for (const Pod* pod : pods) {
        const Node* node = cluster.find<Node>(pod->nodeName);
        if (const Symbol* domain = node == nullptr ? nullptr : node->labels.find(key)) {
            tally[*domain].push_back(pod);
        }
    }
    return tally;
}

std::size_t sizeOf(const Tally::value_type& entry) {
    return entry.second.size();
}

/// Pods of an outgoing revision are about to leave, and so are no part of the spread.
std::vector<const Pod*> currentPods(const Cluster& cluster, const Workload& workload) {
    std::vector<const Pod*> pods;
    if (workload.object != nullptr) {
        std::ranges::copy_if(workload.placed, std::back_inserter(pods),
                             [&, &creator = creatorOf(*workload.object, cluster)](const Pod* pod) {
                                 return creator.name == pod->controller()["name"].text();
                             });
    }
    return pods.empty() ? workload.placed : pods;
}

class Examiner {
public:
    Examiner(const Scheduler& scheduler, const ClusterPtr& cluster, const Workload& workload, const Symbol& key,
             Tally tally)
        : cluster_(*cluster), workload_(workload), key_(key), tally_(std::move(tally)),
          fullest_(std::ranges::max_element(tally_, {}, sizeOf)->first),
          trace_(judge(scheduler, cluster, *tally_[fullest_].back())) {
        // Only the domains that the pod asks for count.
        for (const NodeIndex node : cluster_.nodes().byName()) {
            const Symbol* domain = cluster_.nodes()[node].labels.find(key_);
            if (domain != nullptr && std::ranges::none_of(trace_->filters, [&](const FilterRun& run) {
                    return !run.verdicts[node].passed() && traitsOf(run.name).refusesByDesign;
                })) {
                nodes_[*domain].push_back(node);
                tally_[*domain];
            }
        }
    }

    /// False if the pods are spread as evenly as they can be.
    bool explain(Cause& cause) {
        const auto emptiest =
            std::ranges::min_element(nodes_, {}, [&](const auto& each) { return tally_[each.first].size(); });
        if (emptiest == nodes_.end() || tally_[fullest_].size() <= tally_[emptiest->first].size() + 1) {
            return false;
        }
        const Symbol& domain = emptiest->first;
        cause.headline = Text::tr("Its pods are spread unevenly: %1 in %2, and %3 in %4.", tally_[fullest_].size(),
                                  fullest_, tally_[domain].size(), domain);
        const Text reason = countedOldRevision(cause)
                                ? Text::tr("Pods of the outgoing revision counted in its spread during the rollout.")
                                : whyNot(domain, emptiest->second);
        cause.notes.insert(cause.notes.begin(), reason);
        cause.link(trace_->pod, reason);
        return true;
    }

private:
    bool countedOldRevision(Cause& cause) const {
        const auto isBlind = [&](const SpreadConstraint& each) {
            return each.topologyKey == key_ && !contains(each.matchLabelKeys, revisionLabel);
        };
        const bool hasRolled =
            cluster_.controlledBy(Kind::ReplicaSet, workload_.owner.ns, workload_.owner.name).size() > 1 ||
            std::ranges::any_of(workload_.placed,
                                [&](const Pod* pod) { return revisionOf(*pod) != revisionOf(trace_->pod); });
        if (workload_.owner.kind != Kind::Deployment || !hasRolled ||
            std::ranges::none_of(trace_->pod.spreadConstraints, isBlind)) {
            return false;
        }
        const Document spec = podTemplateOf(Kind::Deployment, workload_.owner.document(cluster_))["spec"];
        const Document constraints = mapList(spec["topologySpreadConstraints"], [](const Document& each) {
            return contains(each["matchLabelKeys"].items(), Document(revisionLabel))
                       ? each
                       : each.withAppended({"matchLabelKeys"}, revisionLabel);
        });
        const Document patch = Document().with({"spec", "template", "spec", "topologySpreadConstraints"}, constraints);
        cause.advise(
            Text::tr("Add matchLabelKeys: [pod-template-hash] to its spread, which restarts its pods"),
            kubectl({"patch", "deployment", workload_.owner.name.str()}, workload_.owner.ns, {"-p", toJson(patch)}));
        return true;
    }

    Text whyNot(const Symbol& domain, NodeSpan nodes) const {
        const auto best = std::ranges::max(nodes, {}, [&](NodeIndex node) {
            return std::pair(contains(trace_->feasible, node), trace_->scores.empty() ? 0 : trace_->totals[node]);
        });
        if (!contains(trace_->feasible, best)) {
            return Text::tr("%1 cannot take one: %2.", domain, detailOn(*trace_, best));
        }
        if (contains(trace_->bestNodes, best) || trace_->scores.empty()) {
            return Text::tr("A new pod could go to %1 now, but nothing moves pods that run.", domain);
        }
        const auto lead = [&](const ScoreRun& run) {
            return run.weighted(trace_->bestNodes.front()) - run.weighted(best);
        };
        const ScoreRun& run = *std::ranges::max_element(trace_->scores, {}, lead);
        return Text::tr("The score %1 puts %2 ahead of %3 by %4 points.", run.name,
                        trace_->nameOf(trace_->bestNodes.front()), trace_->nameOf(best), lead(run));
    }

    const Cluster& cluster_;
    const Workload& workload_;
    Symbol key_;
    Tally tally_;
    Symbol fullest_;
    /// A pod of the fullest domain, as if it were new.
    TracePtr trace_;
    std::map<Symbol, std::vector<NodeIndex>> nodes_;
};

} // namespace

Cause causeOfDistribution(const Scheduler& scheduler, const ClusterPtr& cluster, const Workload& workload) {
    const std::vector<const Pod*> pods = currentPods(*cluster, workload);
    if (pods.empty()) {
        return {CauseCode::Fits, workload.desired == 0 ? Text::tr("It wants no pods now.")
                                                       : Text::tr("None of its pods is in the dump.")};
    }
    std::set<Symbol> nodes;
    std::ranges::transform(pods, std::inserter(nodes, nodes.end()), &Pod::nodeName);
    Cause cause{CauseCode::Fits, pods.size() == 1 ? Text::tr("Its pod is on %1.", *nodes.begin())
                                                  : Text::tr("All %1 pods have a node.", pods.size())};
    if (pods.size() == 1 || workload.owner.kind == Kind::DaemonSet) {
        return cause;
    }
    const auto describe = [](const Tally::value_type& each) { return Text::tr("%1 in %2", sizeOf(each), each.first); };
    const Tally zones = tallyOf(*cluster, pods, names::zone);
    cause.note(zones.empty()
                   ? Text::tr("They are on %1.", Text::list(textsOf(nodes)))
                   : Text::tr("They are on %1: %2.", nodesText(nodes.size()), Text::list(textsOf(zones, describe), 6)));
    for (const Symbol& key : {names::zone, names::hostname}) {
        if (Tally tally = tallyOf(*cluster, pods, key);
            !tally.empty() && Examiner(scheduler, cluster, workload, key, std::move(tally)).explain(cause)) {
            break;
        }
    }
    return cause;
}

} // namespace schedscope

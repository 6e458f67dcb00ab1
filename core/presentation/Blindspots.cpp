#include "presentation/Blindspots.h"

namespace schedscope {

Text describeMissingEssentials(const Cluster& cluster) {
    const Coverage& coverage = cluster.coverage();
    const bool lacksNodes = cluster.nodes().size() == 0;
    // Typed manifests count as covering every kind, but without a pod there is nothing to judge.
    const bool lacksPods =
        !coverage.has(Kind::Pod) || (cluster.count(Kind::Pod) == 0 && !coverage.isLive && coverage.kinds.all());
    if (lacksNodes && lacksPods) {
        return Text::tr("No nodes and no pods were collected, so nothing was judged.");
    }
    if (lacksPods) {
        return cluster.count(Kind::Pod) == 0 ? Text::tr("No pods were collected, so nothing was judged.")
                                             : Text::tr("No running pods were collected, so every node looks empty.");
    }
    if (lacksNodes) {
        return coverage.isLive && coverage.has(Kind::Node)
                   ? Text::tr("The cluster has no nodes.")
                   : Text::tr("No nodes were collected, so no pod can be placed.");
    }
    return {};
}

std::vector<Doubt> doubtsAboutEvictions(const Cluster& cluster, bool asksBudgets) {
    std::vector<Doubt> doubts;
    if (!describeUnseenPods(cluster).empty()) {
        doubts.push_back({{}, Text::tr("Not all pods were collected, so some may be stranded unseen")});
    }
    if (asksBudgets && !cluster.coverage().has(Kind::PodDisruptionBudget)) {
        doubts.push_back({{},
                          cluster.count(Kind::PodDisruptionBudget) == 0
                              ? Text::tr("No disruption budgets were collected, and one may block a drain")
                              : Text::tr("The dump may lack some disruption budgets, and one may block a drain")});
    }
    return doubts;
}

std::vector<Text> describeUnseenPods(const Cluster& cluster) {
    const Coverage& coverage = cluster.coverage();
    std::vector<Text> causes;
    if (coverage.podsSampled) {
        causes.push_back(Text::tr("The dump has only a sample of the pods."));
    } else if (coverage.podNamespaces) {
        causes.push_back(Text::tr("Pods were collected only from %1.", Text::list(textsOf(*coverage.podNamespaces))));
    }
    if (!coverage.damagedFiles.empty()) {
        causes.push_back(Text::tr("%1 could not be read.", Text::list(textsOf(coverage.damagedFiles))));
    }
    return causes;
}

} // namespace schedscope

#include "workspace/ClusterProfiles.h"

#include "model/Fields.h"
#include "model/Names.h"
#include "model/SchedulerFlags.h"
#include "snapshot/JsonParser.h"
#include "workspace/ReleaseChoice.h"

#include <map>

namespace schedscope {
namespace {

constexpr std::string_view gkePacking = "gke.io/optimize-utilization-scheduler";

/// OpenShift's HighNodeUtilization.
Document packingProfile() {
    return parseJson(
        R"({"pluginConfig": [{"name": "NodeResourcesFit", "args": {"scoringStrategy": {"type": "MostAllocated"}}}],
                         "plugins": {"score": {"disabled": [{"name": "NodeResourcesBalancedAllocation"}],
                                               "enabled": [{"name": "NodeResourcesFit", "weight": 5}]}}})");
}

Document unscoredProfile() {
    return parseJson(
        R"({"plugins": {"preScore": {"disabled": [{"name": "*"}]}, "score": {"disabled": [{"name": "*"}]}}})");
}

/// A static pod is on its node without any scheduler.
std::string configurationFileOf(const Cluster& cluster) {
    for (const Pod* pod : cluster.podsBypassingScheduler()) {
        if (std::string file = SchedulerFlags::of(*pod).configurationFile; !file.empty() && pod->ns == "kube-system") {
            return file;
        }
    }
    return {};
}

bool isNamedBySomePod(const Cluster& cluster, std::string_view scheduler) {
    const auto names = [&](const Object* pod) { return static_cast<const Pod*>(pod)->schedulerName == scheduler; };
    bool isNamed = std::ranges::any_of(cluster.byIndex(Kind::Pod, {}), names);
    // Looking at every pod takes long, and only GKE's have the name.
    if (const NodeTable& nodes = cluster.nodes();
        nodes.size() > 0 &&
        nodes[nodes.byName().front()].labels.find(Symbol("cloud.google.com/gke-nodepool")) != nullptr) {
        cluster.forEach(Kind::Pod, [&](const ObjectPtr& pod) { isNamed = isNamed || names(pod.get()); });
    }
    return isNamed;
}

std::set<Symbol> coschedulersOf(const Cluster& cluster) {
    std::set<Symbol> names;
    cluster.forEach(Kind::CoschedulingGroup, [&](const ObjectPtr& group) {
        std::ranges::transform(cluster.podsNamingGang(group->ns, group->name), std::inserter(names, names.end()),
                               &Pod::schedulerName);
    });
    return names;
}

} // namespace

ClusterProfiles::ClusterProfiles(const Cluster& cluster) {
    std::map<Symbol, Document> profiles;
    if (const std::string file = configurationFileOf(cluster); !file.empty()) {
        caveats.emplace_back(
            names::defaultScheduler,
            Text::tr(
                "Its kube-scheduler runs with %1, which may differ from the defaults: give that file with --config",
                file));
    }
    if (const Object* openShift = cluster.find(Kind::OpenShiftScheduler, {}, Symbol("cluster"))) {
        const std::string_view name = uncheckedTextAt(openShift->document, {"spec", "profile"});
        if (name == "HighNodeUtilization" || name == "NoScoring") {
            profiles[names::defaultScheduler] = name == "NoScoring" ? unscoredProfile() : packingProfile();
            warnings.push_back(Text::tr("Scores follow the cluster's OpenShift profile, %1", name));
        }
    }
    if (isNamedBySomePod(cluster, gkePacking)) {
        profiles[Symbol(gkePacking)] = packingProfile();
        caveats.emplace_back(
            gkePacking,
            Text::tr("GKE does not publish the scores of %1, so the fullest node is taken to win", gkePacking));
    }
    const std::set<Symbol> coschedulers = coschedulersOf(cluster);
    const Document coscheduling = Document::list({Document().with({"name"}, "Coscheduling")});
    for (const Symbol& name : coschedulers) {
        profiles[name] = profiles[name].with({"plugins", "multiPoint", "enabled"}, coscheduling);
        caveats.emplace_back(
            name,
            Text::tr("%1 is taken to run Coscheduling beside the default plugins: give its own with --config", name));
    }
    if (profiles.empty()) {
        return;
    }
    profiles.try_emplace(names::defaultScheduler);
    configuration =
        Document::mapping({{"apiVersion", "kubescheduler.config.k8s.io/v1"}, {"kind", "KubeSchedulerConfiguration"}});
    const Document sort =
        Document::mapping({{"enabled", coscheduling}, {"disabled", Document::list({Document().with({"name"}, "*")})}});
    for (const auto& [name, profile] : profiles) {
        const Document named = profile.with({"schedulerName"}, name);
        configuration = configuration.withAppended(
            {"profiles"}, coschedulers.empty() ? named : named.with({"plugins", "queueSort"}, sort));
    }
}

} // namespace schedscope

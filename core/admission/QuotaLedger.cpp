#include "admission/QuotaLedger.h"

#include "admission/Draft.h"
#include "admission/Schema.h"
#include "model/AdmissionNote.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Strings.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

/// Where the pod has resources of its own, even none, those of its containers do not count.
bool isBestEffort(const Pod& pod) {
    const Document& own = pod.document["spec"]["resources"];
    return std::ranges::all_of(std::array{"requests", "limits"}, [&](const char* side) {
        const ResourceList total = own.isNull() ? containersTotalOf(pod.document, side) : ResourceList::read(own[side]);
        return total.amount(names::cpu) == 0 && total.amount(names::memory) == 0;
    });
}

/// A term that names a namespace counts, even if that is the pod's own.
bool hasCrossNamespaceAffinity(const Pod& pod) {
    bool isFound = false;
    withEachPodTerm(pod.document["spec"], [&](const Document& term) {
        isFound = isFound || !term["namespaces"].items().empty() || term.has("namespaceSelector");
        return term;
    });
    return isFound;
}

bool isInScope(const Pod& pod, std::string_view scope) {
    const Document& spec = pod.document["spec"];
    if (scope == "Terminating" || scope == "NotTerminating") {
        return spec.has("activeDeadlineSeconds") == (scope == "Terminating");
    }
    if (scope == "BestEffort" || scope == "NotBestEffort") {
        return isBestEffort(pod) == (scope == "BestEffort");
    }
    if (scope == "CrossNamespacePodAffinity") {
        return hasCrossNamespaceAffinity(pod);
    }
    return scope == "PriorityClass" && !spec["priorityClassName"].text().empty();
}

bool covers(const Object& quota, const Pod& pod) {
    const Document& spec = quota.document["spec"];
    const auto holds = [&](const Document& expression) {
        const std::string_view scope = expression["scopeName"].text();
        const Symbol priorityClass = pod.document["spec"]["priorityClassName"].symbol();
        return scope == "PriorityClass"
                   ? Requirement::read(expression).admits(priorityClass.empty() ? nullptr : &priorityClass)
                   : isInScope(pod, scope);
    };
    return std::ranges::all_of(spec["scopes"].items(),
                               [&](const Document& scope) { return isInScope(pod, scope.text()); }) &&
           std::ranges::all_of(spec["scopeSelector"]["matchExpressions"].items(), holds);
}

Quantity amountIn(const ResourceList& list, const Symbol& resource) {
    const Quantity* quantity = list.find(resource);
    return quantity == nullptr ? Quantity() : *quantity;
}

/// A pod that outlives its grace period, as on a lost node, is no longer charged.
bool isPastItsGrace(const Pod& pod, Time now) {
    const Document& metadata = pod.document["metadata"];
    return pod.terminating && metadata.has("deletionGracePeriodSeconds") &&
           now > readTime(metadata["deletionTimestamp"]).value_or(now) +
                     std::chrono::seconds(readInt32(metadata["deletionGracePeriodSeconds"]));
}

/// Under every name that a quota may use for it. A quota may hold other names, such as `limits.nvidia.com/gpu`, to
/// which nothing is ever charged.
ResourceList costOf(const Pod& pod, const Cluster& cluster) {
    ResourceList cost;
    cost.set(Symbol("count/pods"), Quantity::ofUnits(1));
    if (pod.finished || isPastItsGrace(pod, cluster.now())) {
        return cost;
    }
    cost.set(names::pods, Quantity::ofUnits(1));
    const std::array basic{names::cpu, names::memory, names::ephemeralStorage};
    for (const auto& [resource, quantity] :
         totalRequests(pod, {.useStatus = cluster.release().inPlaceResize, .usePodLevel = true})) {
        const bool hasShortName = contains(basic, resource) || isHugePages(resource.view());
        if (hasShortName) {
            cost.set(resource, quantity);
        }
        if (hasShortName || isExtendedResource(resource.view())) {
            cost.set(Symbol("requests." + resource.str()), quantity);
        }
    }
    for (const auto& [resource, limit] : totalOf(pod.document, "limits")) {
        if (contains(basic, resource) && limit != Quantity()) {
            cost.set(Symbol("limits." + resource.str()), limit + amountIn(pod.overhead, resource));
        }
    }
    return cost;
}

/// A quota on CPU or memory makes every container state it, unless the pod has resources of its own.
void checkStated(const Object& quota, const Pod& pod) {
    std::vector<Text> missing;
    for (const auto& [name, limit] : ResourceList::read(quota.document["spec"]["hard"])) {
        std::string_view resource = name.view();
        const std::string_view side = takePrefix(resource, "limits.") ? "limits" : "requests";
        takePrefix(resource, "requests.");
        if ((resource != "cpu" && resource != "memory") || !pod.podLevelRequests.empty()) {
            continue;
        }
        std::set<std::string_view> silent;
        for (const std::string_view list : {"initContainers", "containers"}) {
            for (const Document& container : pod.document["spec"][list].items()) {
                if (!container["resources"][side].has(resource)) {
                    silent.insert(container["name"].text());
                }
            }
        }
        if (!silent.empty()) {
            missing.push_back(Text::join({name, Text::join(textsOf(silent), ",")}, " for: "));
        }
    }
    if (!missing.empty()) {
        throw Refusal(
            fmt::format("failed quota: {}: must specify {}", quota.name.view(), Text::join(missing, "; ").str()));
    }
}

/// The server's words for all that the first of the quotas lacks.
std::string describeOverruns(std::span<const QuotaLedger::Overrun> overruns) {
    using Overrun = QuotaLedger::Overrun;
    const Object* quota = overruns.front().quota;
    const auto listOf = [&](Quantity Overrun::*amount) {
        std::vector<std::string> parts;
        for (const Overrun& each : overruns) {
            if (each.quota == quota) {
                parts.push_back(each.resource.str() + '=' + (each.*amount).str());
            }
        }
        return fmt::to_string(fmt::join(parts, ","));
    };
    return fmt::format("exceeded quota: {}, requested: {}, used: {}, limited: {}", quota->name.view(),
                       listOf(&Overrun::asked), listOf(&Overrun::used), listOf(&Overrun::limit));
}

std::vector<const Object*> quotasCovering(const Pod& pod, const Cluster& cluster) {
    std::vector<const Object*> quotas;
    std::ranges::copy_if(cluster.byIndex(Kind::ResourceQuota, pod.ns), std::back_inserter(quotas),
                         [&](const Object* quota) { return covers(*quota, pod); });
    std::ranges::sort(quotas, precedes);
    return quotas;
}

/// Only those that wait or run, which the indexes give without a pass over all pods.
std::vector<const Pod*> typedPodsIn(const Symbol& ns, const Cluster& cluster) {
    std::vector<const Pod*> pods;
    for (const Cohort& cohort : cluster.placedPods().selectedBy({}, ns)) {
        std::ranges::transform(cohort.members, std::back_inserter(pods), &Placement::pod);
    }
    for (const Object* pod : cluster.byIndex(Kind::Pod, {})) {
        if (pod->ns == ns) {
            pods.push_back(static_cast<const Pod*>(pod));
        }
    }
    std::erase_if(pods, [](const Pod* pod) { return !wasTyped(*pod); });
    return pods;
}

} // namespace

std::vector<const Pod*> QuotaLedger::allPodsIn(const Symbol& ns, const Cluster& cluster) {
    if (podNames_.empty()) {
        cluster.forEach(Kind::Pod, [this](const ObjectPtr& pod) { podNames_[pod->ns].push_back(pod->name); });
    }
    std::vector<const Pod*> pods;
    for (const Symbol& name : std::set(podNames_[ns].begin(), podNames_[ns].end())) {
        if (const Pod* pod = cluster.find<Pod>(ns, name)) {
            pods.push_back(pod);
        }
    }
    return pods;
}

ResourceList& QuotaLedger::usageOf(const Object& quota, const Cluster& cluster) {
    const auto [entry, isNew] = usage_.try_emplace(quota.key());
    ResourceList& usage = entry->second;
    if (isNew) {
        // The quota's own figure also has the pods that a partial dump lacks, but not the typed ones.
        const Document& recorded = quota.document["status"]["used"];
        usage = ResourceList::read(recorded);
        for (const Pod* pod : recorded.isNull() ? allPodsIn(quota.ns, cluster) : typedPodsIn(quota.ns, cluster)) {
            if (pod->refusal().empty() && covers(quota, *pod)) {
                usage.add(costOf(*pod, cluster));
            }
        }
    }
    return usage;
}

std::vector<QuotaLedger::Overrun> QuotaLedger::overrunsOf(const Pod& pod, const Cluster& cluster, std::int64_t copies) {
    std::vector<Overrun> overruns;
    for (const Object* quota : quotasCovering(pod, cluster)) {
        const ResourceList each = costOf(pod, cluster);
        ResourceList cost = each;
        for (std::int64_t copy = 1; copy < copies; ++copy) {
            cost.add(each);
        }
        for (const auto& [name, limit] : ResourceList::read(quota->document["spec"]["hard"])) {
            const Quantity asked = amountIn(cost, name);
            if (const Quantity used = amountIn(usageOf(*quota, cluster), name);
                asked > Quantity() && used + asked > limit) {
                overruns.push_back({quota, name, used, asked, limit});
            }
        }
    }
    return overruns;
}

void QuotaLedger::charge(const Pod& pod, const Cluster& cluster) {
    const std::vector<const Object*> quotas = quotasCovering(pod, cluster);
    std::ranges::for_each(quotas, [&](const Object* quota) { checkStated(*quota, pod); });
    if (const auto overruns = overrunsOf(pod, cluster); !overruns.empty()) {
        throw Refusal(describeOverruns(overruns));
    }
    for (const Object* quota : quotas) {
        usageOf(*quota, cluster).add(costOf(pod, cluster));
    }
    if (!podNames_.empty()) {
        podNames_[pod.ns].push_back(pod.name);
    }
}

void QuotaLedger::release(const Pod& pod, ClusterBuilder& builder) {
    if (!pod.refusal().empty()) {
        return;
    }
    for (const Object* quota : quotasCovering(pod, builder.current())) {
        const auto known = usage_.find(quota->key());
        Document recorded = quota->document["status"]["used"];
        for (const auto& [name, cost] : costOf(pod, builder.current())) {
            if (known != usage_.end()) {
                known->second.set(name, amountIn(known->second, name) - cost);
            }
            if (recorded.has(name.view()) && !wasTyped(pod)) {
                recorded = recorded.with({name.view()}, (Quantity::read(recorded[name.view()]) - cost).str());
            }
        }
        if (!recorded.isNull()) {
            builder.put(revised(*quota, quota->document.with({"status", "used"}, recorded)));
        }
    }
}

} // namespace schedscope

#include "admission/QuotaLedger.h"

#include "admission/Draft.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

bool isBestEffort(const Pod& pod) {
    return std::ranges::all_of(std::array{"requests", "limits"}, [&](const char* side) {
        const ResourceList total = totalOf(pod.document.with({"spec", "overhead"}, {}), side);
        return total.amount(names::cpu) == 0 && total.amount(names::memory) == 0;
    });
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
        return std::ranges::any_of(pod.affinityTerms, [&](const AffinityTerm& term) {
            return term.namespaces != std::vector{pod.ns} || !term.namespaceSelector.absent;
        });
    }
    return scope == "PriorityClass" && spec.has("priorityClassName");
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

/// Under every name that a quota may use for it.
ResourceList costOf(const Pod& pod) {
    ResourceList cost;
    cost.set(Symbol("count/pods"), Quantity::ofUnits(1));
    if (pod.finished) {
        return cost;
    }
    cost.set(names::pods, Quantity::ofUnits(1));
    for (const auto& [resource, quantity] : totalRequests(pod, {.usePodLevel = true})) {
        cost.set(Symbol("requests." + resource.str()), quantity);
        if (!isExtendedResource(resource.view())) {
            cost.set(resource, quantity);
        }
    }
    for (const auto& [resource, quantity] : totalOf(pod.document, "limits")) {
        cost.set(Symbol("limits." + resource.str()), quantity);
    }
    return cost;
}

/// A quota on CPU or memory makes every container state it.
void checkStated(const Object& quota, const Symbol& name, const Pod& pod) {
    std::string_view resource = name.view();
    const std::string_view side = takePrefix(resource, "limits.") ? "limits" : "requests";
    takePrefix(resource, "requests.");
    if ((resource != "cpu" && resource != "memory") || !pod.podLevelRequests.empty()) {
        return;
    }
    for (const std::string_view list : {"initContainers", "containers"}) {
        for (const Document& container : pod.document["spec"][list].items()) {
            if (!container["resources"][side].has(resource)) {
                throw Refusal(
                    Text::tr("failed quota: %1: must specify %2 for: %3", quota.name, name, container["name"].text()));
            }
        }
    }
}

Quantity amountIn(const ResourceList& list, const Symbol& resource) {
    const Quantity* quantity = list.find(resource);
    return quantity == nullptr ? Quantity() : *quantity;
}

std::vector<const Object*> quotasCovering(const Pod& pod, const Cluster& cluster) {
    std::vector<const Object*> quotas;
    std::ranges::copy_if(cluster.byIndex(Kind::ResourceQuota, pod.ns), std::back_inserter(quotas),
                         [&](const Object* quota) { return covers(*quota, pod); });
    std::ranges::sort(quotas, precedes);
    return quotas;
}

} // namespace

ResourceList& QuotaLedger::usageOf(const Object& quota, const Cluster& cluster) {
    const auto [entry, isNew] = usage_.try_emplace(quota.key());
    ResourceList& usage = entry->second;
    if (isNew) {
        // The quota's own figure also has the pods that a partial dump lacks, but not the typed ones.
        const Document& recorded = quota.document["status"]["used"];
        usage = ResourceList::read(recorded);
        cluster.forEach(Kind::Pod, [&](const ObjectPtr& object) {
            const auto& pod = static_cast<const Pod&>(*object);
            if (pod.ns == quota.ns && (recorded.isNull() || wasTyped(pod)) && pod.refusal().empty() &&
                covers(quota, pod)) {
                usage.add(costOf(pod));
            }
        });
    }
    return usage;
}

std::vector<QuotaLedger::Overrun> QuotaLedger::overrunsOf(const Pod& pod, const Cluster& cluster) {
    std::vector<Overrun> overruns;
    for (const Object* quota : quotasCovering(pod, cluster)) {
        const ResourceList cost = costOf(pod);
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
    for (const Object* quota : quotas) {
        for (const auto& [name, limit] : ResourceList::read(quota->document["spec"]["hard"])) {
            checkStated(*quota, name, pod);
        }
    }
    if (const auto overruns = overrunsOf(pod, cluster); !overruns.empty()) {
        const auto& [quota, name, used, asked, limit] = overruns.front();
        throw Refusal(Text::tr("exceeded quota: %1, requested: %2=%3, used: %2=%4, limited: %2=%5", quota->name, name,
                               asked.str(), used.str(), limit.str()));
    }
    for (const Object* quota : quotas) {
        usageOf(*quota, cluster).add(costOf(pod));
    }
}

void QuotaLedger::release(const Pod& pod, ClusterBuilder& builder) {
    if (!pod.refusal().empty()) {
        return;
    }
    for (const Object* quota : quotasCovering(pod, builder.current())) {
        const auto known = usage_.find(quota->key());
        Document recorded = quota->document["status"]["used"];
        for (const auto& [name, cost] : costOf(pod)) {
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

#include "autoscaling/karpenter/Fleet.h"

#include "admission/Daemons.h"
#include "admission/Schema.h"
#include "autoscaling/Model.h"
#include "model/Conditions.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Requests.h"
#include "model/Strings.h"

namespace schedscope::autoscaling {
namespace {

const Object* nodeClassOf(const NodePool& pool, const Cluster& cluster) {
    const auto kind = kindNamed(pool.recipe.classKind.view(), pool.recipe.classGroup.str() + "/v1");
    return kind ? cluster.find(*kind, {}, pool.recipe.className) : nullptr;
}

/// The condition that says most about why the object is not ready. Empty if it is, or has never been looked at.
std::string faultOf(const Object& object) {
    if (conditionOf(object, "Ready")["status"].text("True") == "True") {
        return {};
    }
    const auto conditions = object.document["status"]["conditions"].items();
    const Document& telling = *std::ranges::min_element(conditions, {}, [](const Document& each) {
        const std::string_view type = each["type"].text();
        return std::pair(each["status"].text() != "False" || type == "NodeRegistrationHealthy", type == "Ready");
    });
    return std::string(telling["message"].text().empty() ? telling["reason"].text("not ready")
                                                         : telling["message"].text());
}

Text idlenessOf(const NodePool& pool, const Object* nodeClass) {
    if (pool.terminating) {
        return Text::tr("is being deleted");
    }
    if (pool.document["spec"].has("replicas")) {
        return Text::tr("has a fixed number of nodes");
    }
    if (const std::string fault = nodeClass == nullptr ? "" : faultOf(*nodeClass); !fault.empty()) {
        return Text::tr("is not ready, as its node class %1 says \"%2\"", nodeClass->name, fault);
    }
    const std::string fault = faultOf(pool);
    return fault.empty() ? Text() : Text::tr("is not ready: \"%1\"", fault);
}

std::shared_ptr<const std::vector<NodeSize>> sizesUnder(const Object* nodeClass, const Catalogue& catalogue) {
    auto sizes = std::make_shared<std::vector<NodeSize>>();
    std::ranges::transform(catalogue.types(), std::back_inserter(*sizes),
                           [&](const InstanceType& type) { return sizeOf(type, nodeClass); });
    return sizes;
}

/// A pod that runs tells more than the template, which admission has not seen.
PodPtr exemplarOfDaemon(const Object& daemonSet, const Cluster& cluster) {
    const Document& written = podTemplateOf(Kind::DaemonSet, daemonSet.document);
    const auto withRequests = [](Document container) {
        for (const Document limits = container["resources"]["limits"];
             const auto& [resource, limit] : limits.members()) {
            container = container.withDefault({"resources", "requests", resource.text()}, limit);
        }
        return container;
    };
    std::vector<const Object*> pods = cluster.controlledBy(Kind::Pod, daemonSet.ns, daemonSet.name);
    std::erase_if(pods, [](const Object* pod) { return !isDaemon(static_cast<const Pod&>(*pod)); });
    const Document pod = pods.empty() ? written.with({"metadata", "name"}, daemonSet.name)
                                            .with({"spec"}, withEachContainer(written["spec"], withRequests))
                                      : std::ranges::max(pods, {}, [](const Object* each) {
                                            return std::pair(each->created, each->name.view());
                                        })->document.with({"spec", "affinity"}, written["spec"]["affinity"]);
    return std::make_shared<const Pod>(pod);
}

Fleet::Daemon daemonOf(const PodPtr& pod) {
    Fleet::Daemon daemon{pod, {}, totalRequests(*pod, {.usePodLevel = true})};
    daemon.requests.set(names::pods, Quantity::ofUnits(1));
    for (const NodeSelectorTerm& term : pod->nodeAffinity.required.value_or(NodeSelector{{{}}}).terms) {
        daemon.places.emplace_back(pod->nodeSelector).add(Requirements(term.labels));
    }
    return daemon;
}

} // namespace

bool Fleet::Daemon::tolerates(std::span<const Taint> taints) const {
    return firstBlockingTaint(taints, pod->tolerations) == nullptr;
}

Fleet::Fleet(const Cluster& judged)
    : cluster(judged), knowsAllTypes(cluster.cloud().catalogue != nullptr),
      catalogue(knowsAllTypes ? cluster.cloud().catalogue : Catalogue::revealedBy(cluster)),
      lostZones(lostZonesOf(cluster)) {
    std::vector<const NodePool*> all = cluster.all<NodePool>();
    std::ranges::sort(all, std::greater(),
                      [](const NodePool* pool) { return std::pair(pool->weight, pool->name.view()); });
    std::map<const Object*, std::shared_ptr<const std::vector<NodeSize>>> sizes;
    std::ranges::for_each(all, [&](const NodePool* pool) { addPool(*pool, sizes); });
    countNodes();
    findDaemons();
    findShortages();
}

void Fleet::addPool(const NodePool& object,
                    std::map<const Object*, std::shared_ptr<const std::vector<NodeSize>>>& sizes) {
    const Object* nodeClass = nodeClassOf(object, cluster);
    Pool& pool = pools.emplace_back(Pool{object, idlenessOf(object, nodeClass), Requirements(object.nodeLabels)});
    pool.declared.add(object.recipe.requirements);
    std::vector<Symbol> subnetZones;
    for (const Document& subnet :
         nodeClass == nullptr ? std::span<const Document>() : nodeClass->document["status"]["subnets"].items()) {
        subnetZones.push_back(subnet["zone"].symbol());
    }
    if (!subnetZones.empty() && !contains(subnetZones, Symbol())) {
        pool.declared.add(names::zone, ValueSet(subnetZones));
    }
    pool.requirements = pool.declared;
    pool.requirements.add(keys::pool, ValueSet({object.name}));
    if (const NodeRecipe& recipe = object.recipe; !recipe.classGroup.empty()) {
        pool.requirements.add(Symbol(recipe.classGroup.str() + '/' + lowercased(recipe.classKind.view())),
                              ValueSet({recipe.className}));
    }
    auto& known = sizes[nodeClass];
    pool.sizes = known = known ? known : sizesUnder(nodeClass, *catalogue);
}

Fleet::Pool* Fleet::poolOf(const Object& nodeOrClaim) {
    const Symbol* name = nodeOrClaim.labels.find(keys::pool);
    const auto found =
        std::ranges::find_if(pools, [&](const Pool& pool) { return name != nullptr && pool.object.name == *name; });
    return found == pools.end() ? nullptr : &*found;
}

void Fleet::countNodes() {
    const auto count = [](Pool& pool, ResourceList capacity) {
        capacity.set(nodesResource, Quantity::ofUnits(1));
        pool.usage.add(capacity);
    };
    absl::flat_hash_map<std::string_view, const Node*> byProviderId;
    for (const NodeIndex index : cluster.nodes().byName()) {
        const Node& node = cluster.nodes()[index];
        byProviderId[node.document["spec"]["providerID"].text()] = &node;
        if (const Symbol* zone = node.labels.find(names::zone)) {
            zones.insert(*zone);
        }
        if (Pool* pool = poolOf(node); pool != nullptr && !node.terminating) {
            pool->member = pool->member == nullptr ? &node : pool->member;
            const Document& capacity = node.document["status"]["capacity"];
            count(*pool, pool->object.limits.empty() ? ResourceList()
                         : capacity.isNull()         ? node.allocatable
                                                     : ResourceList::read(capacity));
        }
    }
    byProviderId.erase("");
    for (const NodeClaim* claim : cluster.all<NodeClaim>()) {
        const auto found = byProviderId.find(claim->providerId);
        const Node* node = found == byProviderId.end() ? cluster.find<Node>(claim->nodeName) : found->second;
        // A claim that was initialized and has no node has lost it, perhaps in a what-if.
        const bool isInitialized = (node != nullptr && node->labels.find(keys::initialized) != nullptr) ||
                                   conditionOf(*claim, "Initialized")["status"].text() == "True";
        Pool* pool = poolOf(*claim);
        if (claim->terminating || isInitialized || pool == nullptr) {
            continue;
        }
        starting.push_back({*claim, node});
        ++pool->starting;
        if (!claim->providerId.empty() && (node == nullptr || poolOf(*node) == nullptr)) {
            count(*pool, claim->capacity);
        }
    }
}

void Fleet::findDaemons() {
    for (const Object* daemonSet : cluster.all(Kind::DaemonSet)) {
        daemons.push_back(daemonOf(exemplarOfDaemon(*daemonSet, cluster)));
    }
    // Where the dump lacks DaemonSets, the pods on one node stand for them.
    const auto sample = std::ranges::find_if(pools, [](const Pool& pool) { return pool.member != nullptr; });
    for (const Pod* pod : daemons.empty() && sample != pools.end() ? cluster.byIndex<Pod>(sample->member->name)
                                                                   : std::vector<const Pod*>()) {
        if (isDaemon(*pod)) {
            daemons.push_back(daemonOf(std::make_shared<const Pod>(pod->document)));
        }
    }
    std::erase_if(daemons, [](const Daemon& daemon) { return !daemon.pod->deviceClaims.empty(); });
    const auto mayLack = [this](const Symbol& key) { return isWellKnown(key); };
    for (Pool& pool : pools) {
        const auto admits = [&](const Requirements& place) {
            return pool.requirements.conflictsWith(place, mayLack).empty();
        };
        for (const Daemon& daemon : daemons) {
            if (daemon.tolerates(pool.object.recipe.taints) && std::ranges::any_of(daemon.places, admits)) {
                pool.daemonRequests.add(daemon.requests);
                std::ranges::copy(daemon.pod->hostPorts, std::back_inserter(pool.daemonPorts));
            }
        }
    }
}

/// The claim is deleted at once, so only its event tells.
void Fleet::findShortages() {
    constexpr std::chrono::minutes remembered{5};
    cluster.forEach(Kind::Event, [this, remembered](const ObjectPtr& object) {
        const auto& event = static_cast<const Event&>(*object);
        if (event.reason != "InsufficientCapacityError" || cluster.now() - event.lastSeen > remembered) {
            return;
        }
        const std::string_view claim = event.indexKey.view();
        for (Pool& pool : pools) {
            if (pool.object.name == claim.substr(0, claim.rfind('-')) &&
                (pool.shortage == nullptr || precedes(pool.shortage, &event))) {
                pool.shortage = &event;
            }
        }
    });
}

std::set<Symbol> Fleet::domainsOf(const Symbol& key, const std::vector<Toleration>* tolerations) const {
    std::set<Symbol> domains;
    for (const Pool& pool : pools) {
        const auto tolerates = [&](const Taint& taint) {
            return tolerations == nullptr || isTolerated(taint, *tolerations);
        };
        if (!pool.idleness.empty() || !std::ranges::all_of(pool.object.recipe.taints, tolerates)) {
            continue;
        }
        const ValueSet& declared = pool.declared[key];
        if (declared.isFinite()) {
            domains.insert(declared.listed().begin(), declared.listed().end());
            continue;
        }
        std::vector<Symbol> offered;
        for (const ValueSet& ofType : catalogue->valuesOf(key)) {
            offered.insert(offered.end(), ofType.listed().begin(), ofType.listed().end());
        }
        if (key == names::zone && (offered.empty() || !knowsAllTypes)) {
            offered.insert(offered.end(), zones.begin(), zones.end());
        }
        std::ranges::copy_if(offered, std::inserter(domains, domains.end()),
                             [&](const Symbol& value) { return declared.admits(value); });
    }
    return domains;
}

} // namespace schedscope::autoscaling

// Remedies that let an autoscaler add the nodes.

#include "autoscaling/Autoscalers.h"
#include "autoscaling/clusterautoscaler/NodeGroups.h"
#include "autoscaling/karpenter/Fleet.h"
#include "fixes/GeneralRemedies.h"
#include "model/ClusterBuilder.h"
#include "model/Fields.h"
#include "model/Strings.h"
#include "simulation/ScaleUp.h"
#include "whatif/WhatIf.h"

namespace schedscope::fixes {
namespace {

using autoscaling::PoolAnswer;
using Obstruction = autoscaling::Refusal::Kind;

constexpr std::int64_t noBound = 1'000'000'000;

std::string patchOfPool(const Symbol& pool, const Document& spec) {
    return patchLine("nodepools.karpenter.sh", {}, pool, Document().with({"spec"}, spec), "merge");
}

/// One entry of a pool's requirements, made to admit the value. Null if it must go.
Document admitting(const Document& entry, const Symbol& value) {
    const std::string_view op = entry["operator"].text();
    if (op == "In") {
        return contains(entry["values"].items(), Document(value)) ? entry : entry.withAppended({"values"}, value);
    }
    if (op == "NotIn") {
        const Document rest =
            filterList(entry["values"], [&](const Document& each) { return each != Document(value); });
        return rest.isNull() ? rest : entry.with({"values"}, rest);
    }
    const auto number = parseNumber(value.view());
    if (!number || entry["values"].items().empty()) {
        return op == "Exists" ? entry : Document();
    }
    const std::int64_t bound = parseNumber(entry["values"].items().front().text()).value_or(0);
    const std::int64_t margin = op.ends_with('e') ? 0 : 1;
    const std::int64_t wider =
        op.starts_with('G') ? std::min(bound, *number - margin) : std::max(bound, *number + margin);
    return entry.with({"values"}, Document::list({std::to_string(wider)}));
}

/// All that one pool needs, as one remedy.
class PoolMender {
public:
    PoolMender(const Scheduler& scheduler, const Trace& trace, std::span<const Pod* const> pods, const PoolAnswer& pool,
               bool isOnlyChoice)
        : scheduler_(scheduler), trace_(trace), pods_(pods), pool_(pool),
          object_(trace.cluster->find<NodePool>(pool.name)), isOnlyChoice_(isOnlyChoice) {
        remedy_.countsOnAutoscaler = true;
    }

    std::optional<Remedy> run() {
        for (const autoscaling::Refusal& refusal : pool_.refusals) {
            if (refusal.taint) {
                tolerate(*refusal.taint);
            } else if (refusal.kind > Obstruction::Maximum &&
                       (object_ == nullptr || refusal.wanted.empty() ||
                        !std::ranges::all_of(refusal.wanted, std::bind_front(&PoolMender::allow, this)))) {
                return std::nullopt;
            }
        }
        if (!templatePatch_.isNull()) {
            remedy_.run(patchOfPool(pool_.name, Document().with({"template"}, templatePatch_))).changedObject = object_;
        }
        object_ == nullptr ? raiseMaximum() : raiseLimits();
        remedy_.title = Text::join(titles_, "; ");
        return titles_.empty() ? std::nullopt : std::optional(remedy_);
    }

private:
    void add(std::string_view kind, int cost, Text title) {
        remedy_.kind = kind;
        remedy_.harm += cost + (titles_.empty() ? 0 : harm::extraStep);
        titles_.push_back(std::move(title));
    }

    void tolerate(const Taint& taint) {
        const std::string written = taint.str();
        const Document toleration =
            Document::mapping({{"key", taint.key}, {"effect", written.substr(written.rfind(':') + 1)}})
                .with({taint.value.empty() ? "operator" : "value"},
                      taint.value.empty() ? Symbol("Exists") : taint.value);
        remedy_.changeSpec = [toleration, before = remedy_.changeSpec](const Document& spec) {
            return (before ? before(spec) : spec).withAppended({"tolerations"}, toleration);
        };
        // A taint keeps a pool for others, unless the pod asks for just that pool.
        add("tolerate", isOnlyChoice_ ? harm::exception : harm::lastResort,
            Text::tr("Tolerate %1", written.substr(0, written.rfind(':'))));
    }

    bool allow(const SymbolPair& label) {
        const auto& [key, value] = label;
        const Document& written = object_->document["spec"]["template"]["spec"]["requirements"];
        const Document entries =
            templatePatch_["spec"].has("requirements") ? templatePatch_["spec"]["requirements"] : written;
        const auto isAboutIt = [&](const Document& entry) {
            return autoscaling::stableKeyOf(entry["key"].symbol()) == label.first;
        };
        if (std::ranges::any_of(entries.items(), isAboutIt)) {
            const Document wider = mapList(entries, [&](const Document& entry) {
                return isAboutIt(entry) ? admitting(entry, label.second) : entry;
            });
            const Document kept = filterList(wider, [](const Document& entry) { return !entry.isNull(); });
            templatePatch_ = templatePatch_.with({"spec", "requirements"}, kept.isNull() ? Document::list({}) : kept);
            add("pool-requirement", harm::newNode - 1, Text::tr("Let the pool %1 have %2=%3", pool_.name, key, value));
            return true;
        }
        if (object_->nodeLabels.find(key) != nullptr || autoscaling::isWellKnownKey(key)) {
            return false;
        }
        const Document entry =
            Document::mapping({{"key", key}, {"operator", "In"}, {"values", Document::list({value})}});
        templatePatch_ = templatePatch_.with({"spec", "requirements"}, entries.withAppended({}, entry));
        add("pool-label", harm::newLabel, Text::tr("Declare %1=%2 on the pool %3", key, value, pool_.name));
        remedy_.causing(Text::tr("Karpenter may then replace the pool's nodes, as they lack that label."));
        return true;
    }

    /// The cluster once the pool has grown as far as the pods need, with the changes so far and this one.
    ClusterPtr grownWith(const std::string& edit) const {
        ClusterBuilder builder(*trace_.cluster);
        for (const Pod* pod : remedy_.changeSpec ? pods_ : std::span<const Pod* const>()) {
            builder.put(revised(*pod, pod->document.with({"spec"}, remedy_.changeSpec(pod->document["spec"]))));
        }
        ClusterPtr cluster = builder.build();
        for (const std::string& line : remedy_.edits) {
            cluster = applyEdit(cluster, line, {}).after;
        }
        cluster = applyEdit(cluster, edit, {}).after;
        std::vector<const Pod*> pods;
        std::ranges::transform(pods_, std::back_inserter(pods),
                               [&](const Pod* pod) { return cluster->find<Pod>(pod->ns, pod->name); });
        return ScaleUp::of(scheduler_, cluster, pods, mostNodesToProve).cluster;
    }

    void raiseLimits() {
        if (object_->limits.empty()) {
            return;
        }
        const ClusterPtr grown = grownWith(commandLine({"patch", "nodepools.karpenter.sh", pool_.name.str()}, {},
                                                       {"--type=merge", "-p", R"({"spec":{"limits":null}})"}));
        Document raised;
        std::vector<Text> amounts;
        for (const auto& [resource, limit] : object_->limits) {
            Quantity used;
            for (const Node* node : grown->all<Node>()) {
                if (const Symbol* pool = node->labels.find(autoscaling::keys::pool);
                    pool != nullptr && *pool == pool_.name) {
                    const Document& status = node->document["status"];
                    used = used +
                           (resource == autoscaling::nodesResource
                                ? Quantity::ofUnits(1)
                                : Quantity::read((status.has("capacity") ? status["capacity"]
                                                                         : status["allocatable"])[resource.view()]));
                }
            }
            if (used > limit) {
                ResourceList total;
                total.set(resource, used);
                const std::string amount = quantityOf(resource, resource == autoscaling::nodesResource
                                                                    ? used.units()
                                                                    : roundedUp(resource, total.amount(resource)))
                                               .str();
                raised = raised.with({resource.view()}, amount);
                amounts.push_back(Text::tr("%1 %2", amount, resource));
            }
        }
        if (!raised.isNull()) {
            add("pool-limit", harm::tuning,
                Text::tr("Raise the limit of the pool %1 to %2", pool_.name, Text::list(amounts)));
            remedy_.run(patchOfPool(pool_.name, Document().with({"limits"}, raised))).changedObject = object_;
        }
    }

    void raiseMaximum() {
        const auto groupIn = [this](const Cluster& cluster) {
            const std::vector<autoscaling::NodeGroup> groups = autoscaling::NodeGroups::of(cluster).groups;
            return *std::ranges::find(groups, pool_.name, &autoscaling::NodeGroup::name);
        };
        const autoscaling::NodeGroup group = groupIn(*trace_.cluster);
        const auto editFor = [&](std::int64_t maximum) {
            const Object* set = group.machineSet;
            return set == nullptr
                       ? commandLine({"set-max", group.title.str(), std::to_string(maximum)})
                       : commandLine(
                             {"annotate",
                              std::string(infoOf(set->kind).plural) + '.' + std::string(infoOf(set->kind).group()),
                              set->name.str(), autoscaling::maximumKeyOf(*set) + '=' + std::to_string(maximum)},
                             set->ns, {"--overwrite"});
        };
        if (const std::int64_t size = groupIn(*grownWith(editFor(noBound))).target; size > group.maximum) {
            add("pool-limit", harm::tuning, Text::tr("Raise the maximum of the group %1 to %2", group.title, size));
            group.machineSet == nullptr ? remedy_.describe(editFor(size)) : remedy_.run(editFor(size));
        }
    }

    const Scheduler& scheduler_;
    const Trace& trace_;
    std::span<const Pod* const> pods_;
    const PoolAnswer& pool_;
    /// Null for a group of Cluster Autoscaler.
    const NodePool* object_;
    bool isOnlyChoice_;
    Remedy remedy_;
    std::vector<Text> titles_;
    Document templatePatch_;
};

} // namespace

std::vector<Remedy> toLetAutoscalerAct(const Scheduler& scheduler, const Trace& trace,
                                       std::span<const SymbolPair> podsLeft) {
    constexpr std::size_t mostPools = 3;
    if (!autoscaling::mayAnswer(*trace.cluster, trace.pod)) {
        return {};
    }
    std::vector<const Pod*> pods;
    std::ranges::transform(podsLeft, std::back_inserter(pods),
                           [&](const SymbolPair& name) { return trace.cluster->find<Pod>(name.first, name.second); });
    // The pool may take some of them, and only then be at its limit.
    const ScaleUp unaided = ScaleUp::of(scheduler, trace.cluster, pods, mostNodesToProve);
    const auto left = std::ranges::find_if(pods, [&](const Pod* pod) { return !unaided.served.contains(pod->key()); });
    if (left == pods.end()) {
        Remedy patience{"autoscale", -harm::extraStep};
        patience.countsOnAutoscaler = true;
        return {patience};
    }
    const autoscaling::AnswerPtr answer = autoscaling::ask(unaided.cluster, {**left, scheduler.configuration()});
    std::vector<const PoolAnswer*> pools = answer ? answer->nearestPools() : std::vector<const PoolAnswer*>();
    const auto isRuledOut = [](const PoolAnswer* pool) {
        return std::ranges::max(pool->refusals, {}, &autoscaling::Refusal::kind).kind > Obstruction::Taint;
    };
    const bool asksForOne = std::ranges::count_if(pools, isRuledOut) + 1 == std::ssize(pools);
    pools.resize(std::min(pools.size(), mostPools));
    std::vector<Remedy> remedies;
    for (const PoolAnswer* pool : pools) {
        try {
            if (auto remedy = PoolMender(scheduler, trace, pods, *pool, asksForOne && !isRuledOut(pool)).run()) {
                remedies.push_back(std::move(*remedy));
            }
        } catch (const Error&) {
            continue; // Its name is one that no command can carry.
        }
    }
    return remedies;
}

} // namespace schedscope::fixes

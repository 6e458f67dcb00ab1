#include "autoscaling/karpenter/Karpenter.h"

#include "autoscaling/karpenter/NewClaim.h"
#include "autoscaling/karpenter/StartingNodes.h"
#include "model/Conditions.h"
#include "model/Names.h"
#include "model/Strings.h"
#include "whatif/ShellWords.h"

namespace schedscope::autoscaling {
namespace {

std::string catalogueCommandFor(const NodePool& pool) {
    const std::string_view group = pool.recipe.classGroup.view();
    return hasPart(group, "azure")
               ? "az vm list-skus --resource-type virtualMachines --location REGION -o json > types.json"
           : hasPart(group, "gcp") ? "gcloud compute machine-types list --format=json > types.json"
                                   : "aws ec2 describe-instance-types --output json > types.json";
}

std::string describeCommandFor(const NodeClaim& claim) {
    return joinShellWords(std::vector<std::string>{"kubectl", "describe", "nodeclaim/" + claim.name.str()});
}

class KarpenterModel final : public Model {
public:
    explicit KarpenterModel(const Cluster& cluster) : cluster_(cluster), fleet_(cluster) {}

    Autoscaler autoscaler() const override { return Autoscaler::Karpenter; }

    Answer ask(const Question& question) const override {
        const Pod& pod = question.pod;
        if (Text why = Wishes::whyIgnored(pod, cluster_); !why.empty()) {
            return {.prospect = Prospect::Ignored, .detail = std::move(why)};
        }
        if (!pod.deviceClaims.empty()) {
            return {.detail = Text::tr("Karpenter adds no node for a pod with device claims")};
        }
        const bool hasSoftTaints = std::ranges::any_of(fleet_.pools, [](const Fleet::Pool& pool) {
            return pool.idleness.empty() && !std::ranges::all_of(pool.object.recipe.taints, &Taint::blocksScheduling);
        });
        Wishes wishes(pod, cluster_);
        Answer answer = tryWith(wishes, question);
        while (answer.prospect > Prospect::WouldAdd && wishes.relax(hasSoftTaints)) {
            // What may have worked with more wishes may still do.
            if (Answer next = tryWith(wishes, question); next.prospect <= answer.prospect) {
                answer = std::move(next);
            }
        }
        return answer;
    }

    std::vector<PoolState> pools() const override {
        std::vector<PoolState> states;
        for (const Fleet::Pool& pool : fleet_.pools) {
            std::vector<Text> limits;
            for (const auto& [resource, limit] : pool.object.limits) {
                limits.push_back(Text::tr("%1 of %2 %3", formatAmount(resource, pool.usage.amount(resource)),
                                          formatAmount(resource, pool.object.limits.amount(resource)), resource));
            }
            states.push_back({pool.object.name, pool.member == nullptr ? Symbol() : pool.member->name,
                              !pool.idleness.empty() ? Text::tr("adds no nodes")
                              : limits.empty()       ? Text::tr("no limit")
                                                     : Text::join(limits, ", "),
                              pool.starting});
        }
        return states;
    }

    std::optional<std::vector<Blocker>> blockersOf(const Node& node) const override {
        const Symbol* name = node.labels.find(keys::pool);
        const auto* pool = name == nullptr ? nullptr : cluster_.find<NodePool>(*name);
        if (pool == nullptr) {
            return std::nullopt;
        }
        const auto isShielded = [](const Object& object) {
            return object.annotation("karpenter.sh/do-not-disrupt").text() == "true";
        };
        std::vector<Blocker> blockers = blockersOfPool(*pool, node);
        if (isShielded(node)) {
            blockers.insert(blockers.begin(), {&node, Text::tr("%1 has do-not-disrupt=true.", node.name)});
        }
        for (const Pod* pod : cluster_.byIndex<Pod>(node.name)) {
            if (pod->finished || pod->terminating) {
                continue;
            }
            if (isShielded(*pod)) {
                blockers.push_back({pod, Text::tr("%1 has do-not-disrupt=true.", pod->key())});
            } else if (const Object* budget = budgetHolding(*pod, cluster_)) {
                blockers.push_back({pod, Text::tr("The budget %1 does not let %2 go.", budget->name, pod->key())});
            }
        }
        return blockers;
    }

private:
    std::vector<Blocker> blockersOfPool(const NodePool& pool, const Node& node) const {
        const Document& rules = pool.document["spec"]["disruption"];
        std::vector<Blocker> blockers;
        if (rules["consolidateAfter"].text() == "Never" || pool.document["spec"].has("replicas")) {
            blockers.push_back({&pool, Text::tr("Its pool %1 never consolidates.", pool.name)});
        }
        const auto isWork = [](const Pod* pod) {
            return !pod->finished && !isMirror(*pod) && pod->controller()["kind"].text() != "DaemonSet";
        };
        if (rules["consolidationPolicy"].text() == "WhenEmpty" &&
            std::ranges::any_of(cluster_.byIndex<Pod>(node.name), isWork)) {
            blockers.push_back({&pool, Text::tr("Its pool %1 removes only empty nodes.", pool.name)});
        }
        const auto allowsNone = [](const Document& budget) {
            return (budget["nodes"] == Document("0") || budget["nodes"] == Document("0%")) && !budget.has("schedule") &&
                   !budget.has("reasons");
        };
        if (std::ranges::any_of(rules["budgets"].items(), allowsNone)) {
            blockers.push_back({&pool, Text::tr("Its pool %1 has a disruption budget of 0 nodes.", pool.name)});
        }
        return blockers;
    }

    Answer tryWith(const Wishes& wishes, const Question& question) const {
        const Topology topology(fleet_, wishes);
        Answer answer;
        for (const Fleet::Starting& starting : fleet_.starting) {
            if (answer.pool.empty() && takes(starting, fleet_, wishes, topology)) {
                await(starting, answer);
                answer.launch = launchOf(starting, fleet_);
            }
        }
        for (const Fleet::Pool& pool : fleet_.pools) {
            if (!answer.pool.empty() && !question.asksEveryPool) {
                break;
            }
            const NewClaim claim(fleet_, pool, wishes, topology);
            if (answer.pools.emplace_back(claim.answer()).accepts() && answer.pool.empty()) {
                choose(pool, claim,
                       wishes.podTerms.empty() && wishes.spreads.empty() && wishes.pod.hostPorts.empty()
                           ? question.copies
                           : 1,
                       answer);
            }
        }
        const auto open =
            std::ranges::find_if(answer.pools, [](const PoolAnswer& each) { return each.refusals.empty(); });
        if (answer.pool.empty() && open != answer.pools.end()) {
            answer.prospect = Prospect::Unknown;
            answer.detail = Text::tr("Whether the pool %1 adds a node depends on its instance types.", open->name);
            answer.command = catalogueCommandFor(*cluster_.find<NodePool>(open->name));
        }
        return answer;
    }

    void await(const Fleet::Starting& starting, Answer& answer) const {
        const NodeClaim& claim = starting.claim;
        const std::string age = formatAge(std::max(cluster_.now() - claim.created, std::chrono::seconds()));
        answer.prospect = Prospect::Coming;
        answer.pool = *claim.labels.find(keys::pool);
        answer.detail = claim.providerId.empty()
                            ? Text::tr("A node is on its way: %1 is being launched.", claim.name)
                            : Text::tr("A node is on its way: %1 was launched %2 ago.", claim.name, age);
        answer.trouble = troubleOf(starting, cluster_.now());
        answer.command = describeCommandFor(claim);
    }

    void choose(const Fleet::Pool& pool, const NewClaim& claim, std::int64_t copies, Answer& answer) const {
        answer.prospect = Prospect::WouldAdd;
        answer.pool = pool.object.name;
        answer.instanceTypes = claim.instanceTypes();
        answer.launch = claim.launch(copies);
        if (pool.shortage != nullptr) {
            answer.trouble = Text::tr("The cloud has no capacity for the pool %1.", answer.pool);
            answer.message = static_cast<const Event*>(pool.shortage)->message;
        }
        // A claim that is not launched holds up all others.
        for (const Fleet::Starting& starting : fleet_.starting) {
            if (!starting.claim.providerId.empty()) {
                continue;
            }
            if (*starting.claim.labels.find(keys::pool) == answer.pool) {
                await(starting, answer);
                return;
            }
            if (!troubleOf(starting, cluster_.now()).empty()) {
                answer.trouble = Text::tr("Karpenter adds no node while it cannot launch %1.", starting.claim.name);
                answer.command = describeCommandFor(starting.claim);
            }
        }
    }

    const Cluster& cluster_;
    Fleet fleet_;
};

} // namespace

std::unique_ptr<const Model> makeKarpenter(const Cluster& cluster) {
    return std::make_unique<KarpenterModel>(cluster);
}

} // namespace schedscope::autoscaling

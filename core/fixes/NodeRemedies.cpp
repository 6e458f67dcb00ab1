// Remedies for a node's cordon, taints and labels.

#include "admission/Daemons.h"
#include "diagnosis/NearMisses.h"
#include "fixes/Remedy.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Strings.h"
#include "model/TaintMeaning.h"

#include <fmt/format.h>

namespace schedscope::fixes {
namespace {

using Operator = Requirement::Operator;

/// Such a label states a fact about the machine, which relabelling would not change.
bool isFactual(const Symbol& key) {
    constexpr std::string_view marks[] = {"kubernetes.io/",    "k8s.io/",        "topology.",
                                          "nvidia.com/",       "amazonaws.com/", "k8s.aws/",
                                          "cloud.google.com/", "azure.com/",     "karpenter."};
    const bool isRole =
        key.view().starts_with("node-role.kubernetes.io/") && meaningOf({key, {}}) != TaintMeaning::Guard;
    return !isRole && std::ranges::any_of(marks, [&](std::string_view mark) { return hasPart(key.view(), mark); });
}

/// Replaces a requirement wherever the spec has it, or with nothing drops it.
Document withRequirement(Document spec, const Requirement& old, const std::optional<Requirement>& replacement) {
    if (old.op == Operator::In && old.values.size() == 1 &&
        spec["nodeSelector"][old.key.view()] == Document(old.values.front())) {
        spec = spec.with({"nodeSelector", old.key.view()}, {});
        spec = replacement ? spec.with({"nodeSelector", replacement->key.view()}, replacement->values.back()) : spec;
    }
    const auto replaceIn = [&](const Document& term) {
        const Document kept = filterList(term["matchExpressions"], [&](const Document& each) {
            return replacement || Requirement::read(each) != old;
        });
        return term.with({"matchExpressions"}, mapList(kept, [&](const Document& each) {
                             const Document values =
                                 replacement ? Document::list({replacement->values.begin(), replacement->values.end()})
                                             : Document();
                             return Requirement::read(each) != old
                                        ? each
                                        : each.with({"key"}, replacement->key)
                                              .with({"values"}, each.has("values") ? values : Document());
                         }));
    };
    const Document terms = mapList(spec["affinity"]["nodeAffinity"][requiredKey]["nodeSelectorTerms"], replaceIn);
    // A term that is left empty would match no node, where it is meant to match all.
    if (contains(terms.items(), Document::mapping({}))) {
        return spec.with({"affinity", "nodeAffinity", requiredKey}, {});
    }
    return terms.isNull() ? spec : spec.with({"affinity", "nodeAffinity", requiredKey, "nodeSelectorTerms"}, terms);
}

/// The first that the node breaks: of the nodeSelector, else of the affinity term that comes closest.
std::optional<Requirement> firstBroken(const Pod& pod, const Node& node) {
    const auto brokenAmong = [&](std::vector<Requirement> requirements) {
        std::erase_if(requirements, [&](const Requirement& each) { return each.matches(node.labels); });
        return requirements;
    };
    std::vector<Requirement> fewest = brokenAmong(LabelSelector::of(pod.nodeSelector).requirements);
    if (fewest.empty() && pod.nodeAffinity.required) {
        for (const NodeSelectorTerm& term : pod.nodeAffinity.required->terms) {
            if (auto broken = brokenAmong(term.labels);
                !broken.empty() && (fewest.empty() || broken.size() < fewest.size())) {
                fewest = std::move(broken);
            }
        }
    }
    return fewest.empty() ? std::nullopt : std::optional(fewest.front());
}

void proposeLabel(const Obstacle& obstacle, const Requirement& broken) {
    const Node& node = obstacle.node();
    const bool adds = broken.op == Operator::In || broken.op == Operator::Exists;
    if (isFactual(broken.key) || (!adds && broken.op != Operator::NotIn && broken.op != Operator::DoesNotExist)) {
        return;
    }
    const Symbol* current = node.labels.find(broken.key);
    const std::string label =
        broken.key.str() + (adds ? '=' + (broken.values.empty() ? "true" : broken.values.front().str()) : "-");
    Remedy& remedy = obstacle.propose({.kind = "label",
                                       .harm = current == nullptr ? harm::newLabel : harm::sharedChange,
                                       .title = adds ? Text::tr("Label %1 with %2", node.name, label)
                                                     : Text::tr("Take the label %1 off %2", broken.key, node.name),
                                       .openedNode = node.name});
    remedy
        .run(commandLine({"label", "node", node.name.str(), label}, {},
                         current != nullptr && adds ? std::vector<std::string>{"--overwrite"}
                                                    : std::vector<std::string>()))
        .causing(Text::tr("Any pod that asks for %1 may then land on %2, so the label must be true of it.",
                          broken.str(), node.name));
    if (current != nullptr) {
        remedy.causing(Text::tr("New pods that ask for %1=%2 lose that node.", broken.key, *current));
    }
}

} // namespace

void forCordon(const Obstacle& obstacle) {
    const Symbol& name = obstacle.node().name;
    obstacle
        .propose({.kind = "uncordon",
                  .harm = harm::dangerous,
                  .title = Text::tr("Uncordon %1, if its maintenance is over", name),
                  .openedNode = name})
        .run(commandLine({"uncordon", name.str()}))
        .causing(Text::tr(
            "Somebody cordoned %1 on purpose, and may be about to drain it. Every pod may land there again.", name));
}

void forTaints(const Obstacle& obstacle) {
    const Node& node = obstacle.node();
    const Taint& taint = *firstBlockingTaint(node.taints, obstacle.pod().tolerations);
    const std::string written = taint.str();
    const std::string effect = written.substr(written.rfind(':') + 1);
    const TaintMeaning meaning = meaningOf(taint);
    const Document toleration =
        Document::mapping(
            {{"key", taint.key}, {"effect", effect}, {"operator", taint.value.empty() ? "Exists" : "Equal"}})
            .with({"value"}, taint.value.empty() ? Document() : Document(taint.value));
    const int cost = missedToleration(taint, obstacle.pod().tolerations) == nullptr ? harm::exception : harm::slip;
    const Text risk = meaning == TaintMeaning::Guard
                          ? Text::tr("That taint protects the control plane or the cluster's add-ons from other pods.")
                      : meaning == TaintMeaning::Condition
                          ? Text::tr("That taint marks a node that is unwell or leaving, where the pod may not run. "
                                     "Mend the node instead.")
                          : Text();
    const int danger = meaning == TaintMeaning::Dedication ? 0 : harm::dangerous;
    obstacle
        .propose({"tolerate", cost + danger, Text::tr("Tolerate the taint %1", written),
                  [=](const Document& spec) { return spec.withAppended({"tolerations"}, toleration); }})
        .causing(danger > 0 ? risk : Text::tr("It may then use any node that was set aside with %1.", written));
    // A controller would put a condition's taint straight back.
    if (meaning != TaintMeaning::Condition) {
        obstacle
            .propose({.kind = "untaint",
                      .harm = harm::sharedChange + danger,
                      .title = Text::tr("Take the taint %1 off %2", written, node.name),
                      .openedNode = node.name})
            .run(commandLine({"taint", "nodes", node.name.str(), taint.key.str() + ':' + effect + '-'}))
            .causing(Text::join({risk, Text::tr("Every pod may then land on %1.", node.name)}, " "));
    }
}

void forNodeAffinity(const Obstacle& obstacle) {
    const auto broken = firstBroken(obstacle.pod(), obstacle.node());
    if (!broken || (isDaemon(obstacle.pod()) && targetNodeOf(obstacle.pod()) != obstacle.node().name)) {
        return;
    }
    const auto replaceWith = [old = *broken](const std::optional<Requirement>& replacement) {
        return [=](const Document& spec) { return withRequirement(spec, old, replacement); };
    };
    if (const auto meant = likelyRequirement(*broken, obstacle.cluster().nodes())) {
        obstacle.propose({"respell", harm::slip, Text::tr("Ask for %1 instead of %2", meant->str(), broken->str()),
                          replaceWith(meant)});
    }
    proposeLabel(obstacle, *broken);
    const bool isAboutPlatform = broken->key.view().ends_with("/os") || broken->key.view().ends_with("/arch");
    obstacle
        .propose({"unselect", isAboutPlatform ? harm::outage : harm::weakerRule,
                  Text::tr("Stop asking for %1", broken->str()), replaceWith(std::nullopt)})
        .causing(isAboutPlatform ? Text::tr("Its images must then run on other platforms.")
                                 : Text::tr("It may then land on nodes without %1.", broken->str()));
}

void proposeNewNode(const Obstacle& obstacle) {
    const Node& model = obstacle.node();
    Symbol name;
    for (int serial = 1; name.empty() || obstacle.cluster().find<Node>(name) != nullptr; ++serial) {
        name = Symbol(fmt::format("new-node-{}", serial));
    }
    std::vector<std::string> flags = {"--like", model.name.str()};
    std::vector<Text> sizes;
    for (const Shortage& shortage : obstacle.rejection.finding.shortages) {
        std::int64_t needed = shortage.asked;
        for (const Resident& resident : obstacle.cluster().occupancy().residents(obstacle.index)) {
            needed += isDaemon(*resident.pod) ? totalRequests(*resident.pod, {}).amount(shortage.resource) : 0;
        }
        if (needed > shortage.allocatable &&
            contains(std::array{names::cpu, names::memory, names::ephemeralStorage}, shortage.resource)) {
            const Quantity size =
                shortage.resource == names::cpu ? Quantity::ofMillis(needed) : Quantity::ofUnits(needed);
            flags.push_back(fmt::format("--allocatable={}={}", shortage.resource.view(), size.str()));
            sizes.push_back(Text::tr("%1 %2", size.str(), shortage.resource));
        }
    }
    const Symbol* zone = model.labels.find(names::zone);
    const Text like = zone == nullptr ? Text::tr("Add a node like %1", model.name)
                                      : Text::tr("Add a node like %1, in the zone %2", model.name, *zone);
    obstacle
        .propose({.kind = "add-node",
                  .harm = harm::newNode,
                  .title = sizes.empty() ? like : Text::tr("%1, but with %2 allocatable", like, Text::list(sizes)),
                  .newNode = name})
        .describe(commandLine({"add-node", name.str()}, {}, flags))
        .causing(Text::tr("kubectl cannot add a node: grow its node group or pool, which costs money."));
}

std::vector<Remedy> toSteer(const Trace& trace, NodeIndex node) {
    const Symbol name = trace.nameOf(node);
    const Document term = Document().withAppended(
        {"matchFields"},
        Document::mapping({{"key", names::nameField}, {"operator", "In"}, {"values", Document::list({name})}}));
    // Scores are relative, so it need only outweigh the pod's other preferences.
    std::int64_t weight = 1;
    std::ranges::for_each(trace.pod.nodeAffinity.preferred, [&](const auto& each) { weight += each.weight; });
    const Document preference = Document::mapping({{"weight", std::min(weight, maxNodeScore)}, {"preference", term}});
    std::vector<Remedy> remedies = {
        {"prefer", harm::tuning, Text::tr("Give it a preferred node affinity for %1", name), [=](const Document& spec) {
             return spec.withAppended({"affinity", "nodeAffinity", preferredKey}, preference);
         }}};
    if (const Symbol* hostname = trace.cluster->nodes()[node].labels.find(names::hostname)) {
        remedies.push_back({"pin",
                            harm::weakerRule,
                            Text::tr("Pin it to %1", name),
                            [value = *hostname](const Document& spec) {
                                return spec.with({"nodeSelector", names::hostname.view()}, value);
                            },
                            {Text::tr("It then stays Pending whenever %1 is full or gone.", name)}});
    }
    return remedies;
}

} // namespace schedscope::fixes

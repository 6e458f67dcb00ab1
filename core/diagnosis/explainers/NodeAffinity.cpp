#include "admission/Daemons.h"
#include "diagnosis/NearMisses.h"
#include "diagnosis/Pools.h"
#include "diagnosis/SelectorCause.h"
#include "diagnosis/explainers/Explainer.h"
#include "model/Fields.h"
#include "model/Strings.h"
#include "model/TaintMeaning.h"

namespace schedscope::explainers {
namespace {

using Operator = Requirement::Operator;

struct OwnRequirement {
    Rule rule;
    NodeMask matchingNodes;
};

/// One for each label where the pod has no choice among terms, and else one for its whole affinity.
std::vector<OwnRequirement> requirementsOf(const Pod& pod, const NodeTable& nodes) {
    std::vector<OwnRequirement> all;
    const auto addLabel = [&](const Text& name, const Requirement& requirement) {
        all.push_back({Rule::selecting(name), nodes.matching(NodeSelector{{{{requirement}, {}}}})});
        all.back().rule.requirement = requirement;
    };
    for (const LabelSelector selector = LabelSelector::of(pod.nodeSelector);
         const Requirement& each : selector.requirements) {
        addLabel(Text::tr("its nodeSelector %1", each.str()), each);
    }
    const auto& required = pod.nodeAffinity.required;
    if (required && required->terms.size() == 1 && required->terms.front().fields.empty() &&
        !required->terms.front().empty()) {
        for (const Requirement& each : required->terms.front().labels) {
            addLabel(Text::tr("its node affinity %1", each.str()), each);
        }
    } else if (required) {
        const Text name = isDaemon(pod) ? Text::tr("its DaemonSet") : Text::tr("its node affinity %1", required->str());
        all.push_back({Rule::selecting(name), nodes.matching(*required)});
    }
    return all;
}

/// Such a label states a fact about the machine, which relabelling would not change.
bool isFactual(const Symbol& key) {
    constexpr std::string_view marks[] = {"kubernetes.io/",    "k8s.io/",        "topology.",
                                          "nvidia.com/",       "amazonaws.com/", "k8s.aws/",
                                          "cloud.google.com/", "azure.com/",     "karpenter."};
    const bool isRole =
        key.view().starts_with("node-role.kubernetes.io/") && meaningOf({key, {}}) != TaintMeaning::Guard;
    return !isRole && std::ranges::any_of(marks, [&](std::string_view mark) { return hasPart(key.view(), mark); });
}

/// A node that lacks such a label most likely lacks the hardware too.
bool namesHardware(const Requirement& requirement) {
    constexpr std::string_view marks[] = {"gpu", "accelerator", "tpu",   "fpga",       "nvidia",
                                          "ssd", "nvme",        "disk",  "hardware",   "arch",
                                          "cpu", "memory",      "sriov", "infiniband", "instance"};
    return std::ranges::any_of(
        marks, [text = lowercased(requirement.str())](std::string_view mark) { return hasPart(text, mark); });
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
    if (isFactual(broken.key) || (contains(poolLabelKeys(), broken.key) && node.labels.find(broken.key) != nullptr) ||
        (!adds && broken.op != Operator::NotIn && broken.op != Operator::DoesNotExist)) {
        return;
    }
    const Symbol* current = node.labels.find(broken.key);
    const std::string label =
        broken.key.str() + (adds ? '=' + (broken.values.empty() ? "true" : broken.values.front().str()) : "-");
    Remedy& remedy = obstacle.propose({.kind = "label",
                                       .harm = namesHardware(broken) ? harm::lastResort
                                               : current == nullptr  ? harm::newLabel
                                                                     : harm::sharedChange,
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

class NodeAffinityExplainer final : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override {
        return {.topic = Text::tr("node affinity"),
                .category = Category::NodeAffinity,
                .refusesByDesign = true,
                .refusesCopies = true};
    }

    void addRules(RuleCollector& rules) const override {
        const std::vector<OwnRequirement> own = requirementsOf(rules.decision.pod, rules.decision.cluster->nodes());
        for (const NodeIndex node : rules.refusedNodes()) {
            bool isExplained = false;
            for (std::size_t index = 0; index < own.size(); ++index) {
                if (own[index].matchingNodes[node] == 0) {
                    rules.add(node, std::to_string(index), Breach::Lasting, [&] { return own[index].rule; });
                    isExplained = true;
                }
            }
            if (!isExplained) {
                rules.add(node, {}, Breach::Lasting,
                          [] { return Rule::selecting(Text::tr("the profile's addedAffinity")); });
            }
        }
    }

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        const Decision& decision = diagnosis.decision;
        if (rule.requirement || decision.pod.nodeAffinity.required) {
            return causeOfSelection(*decision.cluster, decision.pod, diagnosis.candidates());
        }
        return {CauseCode::NodeAffinity, Text::tr("No node matches the addedAffinity of its scheduler's profile.")};
    }

    void proposeRemedies(const Obstacle& obstacle) const override {
        const auto broken = firstBroken(obstacle.pod(), obstacle.node());
        if (!broken || (isDaemon(obstacle.pod()) && targetNodeOf(obstacle.pod()) != obstacle.node().name)) {
            return;
        }
        const auto replaceWith = [old = *broken](const std::optional<Requirement>& replacement) {
            return [=](const Document& spec) { return withRequirement(spec, old, replacement); };
        };
        if (const auto meant = likelyRequirement(*broken, obstacle.cluster().nodes())) {
            obstacle.propose({"respell", harm::slip,
                              meant->key == broken->key
                                  ? Text::tr("Use %1 instead of %2", Text::list(textsOf(meant->values)),
                                             Text::list(textsOf(broken->values)))
                                  : Text::tr("Use %1 instead of %2", meant->str(), broken->str()),
                              replaceWith(meant)});
        }
        proposeLabel(obstacle, *broken);
        // An image that was built for one platform does not run on another.
        if (!broken->key.view().ends_with("/os") && !broken->key.view().ends_with("/arch")) {
            obstacle
                .propose({"unselect", harm::weakerRule, Text::tr("Stop asking for %1", broken->str()),
                          replaceWith(std::nullopt)})
                .causing(Text::tr("It may then land on nodes without %1.", broken->str()));
        }
    }

    void addExcerpts(ExcerptBuilder& out) const override {
        const Document& terms = out.spec()["affinity"]["nodeAffinity"][requiredKey]["nodeSelectorTerms"];
        const Document fields = withOnly("nodeSelector", out.spec()["nodeSelector"]).with({"nodeSelectorTerms"}, terms);
        Marks marks;
        for (const auto& [key, value] : out.spec()["nodeSelector"].members()) {
            out.showLabel(key.text());
            if (out.node.document["metadata"]["labels"][key.text()] != value) {
                marks.push_back(&value);
            }
        }
        if (out.pod.nodeAffinity.required && !out.pod.nodeAffinity.required->matches(out.node.labels, out.node.name)) {
            out.markTerms(terms, marks);
        }
        out.demand(out.pod, fields, marks);
        out.supplyLabels();
    }
};

} // namespace

ExplainerPtr nodeAffinity(const PluginInfo& plugin) {
    return std::make_unique<NodeAffinityExplainer>(plugin);
}

} // namespace schedscope::explainers

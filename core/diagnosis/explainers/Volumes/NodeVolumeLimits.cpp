#include "diagnosis/ClaimCause.h"
#include "diagnosis/explainers/Explainer.h"
#include "diagnosis/explainers/Volumes/Volumes.h"
#include "model/Storage.h"

namespace schedscope::explainers {
namespace {

class NodeVolumeLimitsExplainer : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override { return {Text::tr("attach limit"), Category::Volumes}; }

    void addRules(RuleCollector& rules) const override {
        for (const NodeIndex node : rules.refusedNodes()) {
            const Symbol driver = rules.decision.cluster->release().checksDriverInstalled
                                      ? rules.findingOn(node).missingDriver
                                      : Symbol();
            rules.add(node, driver.str(), Breach::Passing, [&] {
                return driver.empty() ? Rule{.name = Text::tr("the attach limit"),
                                             .failing = Text::tr("is at its limit of attached volumes")}
                                      : Rule{.name = Text::tr("its CSI driver %1", driver),
                                             .failing = Text::tr("lacks the CSI driver %1", driver)};
            });
        }
    }

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        const Decision& decision = diagnosis.decision;
        if (const auto cause =
                decision.preFilterFailure.isFailure() ? causeOfClaims(*decision.cluster, decision.pod) : std::nullopt) {
            return *cause;
        }
        const NodePhrases phrases = diagnosis.phrasesFor(rule);
        const std::vector<NodeIndex> nodes = diagnosis.nodesBreaking(rule);
        if (const Symbol driver = findingOn(decision, nodes.front(), plugin.name).missingDriver; !driver.empty()) {
            return Cause{CauseCode::AttachLimit,
                         Text::tr("The CSI driver %1 is not installed on %2.", driver, phrases.object())}
                .link(decision.cluster->nodes()[nodes.front()], Text::tr("Its CSINode does not list %1.", driver))
                .advise(Text::tr("Get the node plugin of %1 to run there", driver),
                        kubectl({"get", "daemonsets"}, {}, {"-A"}))
                .rootedIn(driver.str());
        }
        Cause cause{CauseCode::AttachLimit,
                    phrases.isOne() ? Text::tr("%1 is at its limit of attached volumes.", phrases.subject())
                                    : Text::tr("%1 are at their limit of attached volumes.", phrases.subject())};
        cause.link(decision.cluster->nodes()[nodes.front()], findingOn(decision, nodes.front(), plugin.name).detail);
        for (const NodeIndex node : nodes) {
            if (auto records = findingOn(decision, node, plugin.name).unusedAttachments; !records.empty()) {
                std::ranges::sort(records, precedes);
                return cause
                    .note(Text::tr("On %1, no pod uses the attachment %2.", decision.nameOf(node),
                                   Text::list(textsOf(records, &Object::name))))
                    .link(*records.front(), Text::tr("It is probably left over from a deleted pod."));
            }
        }
        return cause;
    }

    void proposeRemedies(const Obstacle& obstacle) const override {
        const Finding& finding = obstacle.rejection.finding;
        if (finding.excessVolumes <= 0 || std::ssize(finding.unusedAttachments) < finding.excessVolumes) {
            return;
        }
        std::vector<const VolumeAttachment*> records = finding.unusedAttachments;
        std::ranges::sort(records, precedes);
        records.resize(finding.excessVolumes);
        std::vector<std::string> operands = {"delete", "volumeattachment"};
        std::ranges::transform(records, std::back_inserter(operands),
                               [](const Object* record) { return record->name.str(); });
        obstacle
            .propose({"detach", harm::cleanUp,
                      Text::tr("Detach the leftover VolumeAttachment %1 from %2",
                               Text::list(textsOf(records, &Object::name)), obstacle.node().name)})
            .run(commandLine(operands))
            .causing(
                Text::tr("The volume is detached and keeps its data. No pod in the dump uses it there, but check that "
                         "it is unmounted."));
    }

    void addExcerpts(ExcerptBuilder& out) const override { demandVolumes(out); }
};

/// The limits of one type of disk, which 1.30 has beside NodeVolumeLimits.
class InTreeLimitsExplainer final : public NodeVolumeLimitsExplainer {
public:
    using NodeVolumeLimitsExplainer::NodeVolumeLimitsExplainer;

    Traits traits() const override { return {plugin.name, Category::Volumes}; }
};

} // namespace

ExplainerPtr nodeVolumeLimits(const PluginInfo& plugin) {
    return std::make_unique<NodeVolumeLimitsExplainer>(plugin);
}

ExplainerPtr inTreeLimits(const PluginInfo& plugin) {
    return std::make_unique<InTreeLimitsExplainer>(plugin);
}

} // namespace schedscope::explainers

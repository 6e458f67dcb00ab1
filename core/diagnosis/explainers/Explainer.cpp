#include "diagnosis/explainers/Explainer.h"

#include "plugins/Registry.h"

namespace schedscope {

std::span<const ExplainerPtr> allExplainers() {
    static const ExplainerPtr all[] = {
#define EXPLAINER(plugin, function) explainers::function(plugins::plugin()),
#include "diagnosis/explainers/Explainers.def"
#undef EXPLAINER
    };
    return all;
}

const Explainer* findExplainer(std::string_view plugin) {
    const auto all = allExplainers();
    const auto found = std::ranges::find(all, plugin, [](const ExplainerPtr& each) { return each->plugin.name; });
    return found == all.end() ? nullptr : found->get();
}

const FilterExplainer* findFilterExplainer(std::string_view plugin) {
    return dynamic_cast<const FilterExplainer*>(findExplainer(plugin));
}

FilterExplainer::Traits traitsOf(std::string_view plugin) {
    const FilterExplainer* explainer = findFilterExplainer(plugin);
    return explainer == nullptr ? FilterExplainer::Traits{plugin, Category::Other} : explainer->traits();
}

Cause causeFromFinding(const Diagnosis& diagnosis, const Rule& rule, CauseCode code) {
    const Decision& decision = diagnosis.decision;
    const std::vector<NodeIndex> nodes = diagnosis.nodesBreaking(rule);
    const Text detail = findingOn(decision, nodes.front(), rule.plugin).detail;
    return Cause{code, Text::tr("%1 refuses it on %2.", rule.plugin, diagnosis.phrasesFor(rule).object())}
        .note(detail.empty() ? Text() : Text::tr("On %1: %2.", decision.nameOf(nodes.front()), detail))
        .link(decision.cluster->nodes()[nodes.front()], detail);
}

} // namespace schedscope

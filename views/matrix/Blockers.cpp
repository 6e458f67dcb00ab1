#include "matrix/Blockers.h"

#include "common/Marks.h"
#include "model/Strings.h"

namespace schedscope::views {

namespace {

std::size_t blockerOf(std::string_view plugin) {
    const std::array kinds = {plugin == "TaintToleration" || plugin == "NodeUnschedulable",
                              plugin == "NodeAffinity" || plugin == "NodeName",
                              plugin == "NodeResourcesFit" || plugin == "NodePorts",
                              plugin == "PodTopologySpread" || plugin == "InterPodAffinity",
                              hasPart(plugin, "Volume") || plugin.ends_with("Limits") || plugin == "DynamicResources"};
    return std::ranges::find(kinds, true) - kinds.begin();
}

} // namespace

const std::vector<Blocker>& allBlockers() {
    static const std::vector<Blocker> blockers = {
        {Text::tr("taints"), seriesColour(3)},           {Text::tr("node affinity"), seriesColour(4)},
        {Text::tr("resources, ports"), seriesColour(1)}, {Text::tr("spread, pod affinity"), seriesColour(5)},
        {Text::tr("volumes, devices"), seriesColour(0)}, {Text::tr("other"), seriesColour(7)}};
    return blockers;
}

CellColours::CellColours(const Verdicts& verdicts)
    : verdicts_(verdicts), fits_(colourOf(Standing::Fits).rgb()), unjudged_(colourOf(Standing::NotJudged).rgb()) {
    std::ranges::transform(verdicts.refusers(), std::back_inserter(ofRefusers_),
                           [](const std::string& plugin) { return allBlockers()[blockerOf(plugin)].colour.rgb(); });
}

} // namespace schedscope::views

#include "matrix/Blockers.h"

#include "common/Marks.h"
#include "diagnosis/Topics.h"

namespace schedscope::views {

const std::vector<Blocker>& allBlockers() {
    static const std::vector<Blocker> blockers = {
        {Text::tr("taints"), seriesColour(3)},           {Text::tr("node affinity"), seriesColour(4)},
        {Text::tr("resources, ports"), seriesColour(1)}, {Text::tr("spread, pod affinity"), seriesColour(5)},
        {Text::tr("volumes, devices"), seriesColour(0)}, {Text::tr("other"), seriesColour(7)}};
    return blockers;
}

CellColours::CellColours(const Verdicts& verdicts)
    : verdicts_(verdicts), fits_(colourOf(Standing::Fits).rgb()), unjudged_(colourOf(Standing::NotJudged).rgb()) {
    std::ranges::transform(verdicts.refusers(), std::back_inserter(ofRefusers_), [](const std::string& plugin) {
        return allBlockers()[static_cast<std::size_t>(categoryOf(plugin))].colour.rgb();
    });
}

} // namespace schedscope::views

#include "diagnosis/RuleExcerpts.h"

#include "diagnosis/explainers/Explainer.h"

namespace schedscope {

RuleExcerpts RuleExcerpts::of(const Decision& decision, NodeIndex node, std::size_t filter) {
    ExcerptBuilder builder(decision, node, filter);
    if (const FilterExplainer* explainer = findFilterExplainer(decision.filters[filter].name)) {
        explainer->addExcerpts(builder);
    }
    return builder.take();
}

} // namespace schedscope

#include "diagnosis/Topics.h"

#include "diagnosis/explainers/Explainer.h"

namespace schedscope {

Text topicOf(std::string_view plugin) {
    return traitsOf(plugin).topic;
}

Category categoryOf(std::string_view plugin) {
    return traitsOf(plugin).category;
}

std::string_view shortNameOf(std::string_view plugin) {
    const Explainer* explainer = findExplainer(plugin);
    return explainer == nullptr ? plugin : explainer->shortName();
}

} // namespace schedscope

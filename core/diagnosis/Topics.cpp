#include "diagnosis/Topics.h"

#include "diagnosis/explainers/Explainer.h"

namespace schedscope {

Text topicOf(std::string_view plugin) {
    return traitsOf(plugin).topic;
}

Category categoryOf(std::string_view plugin) {
    return traitsOf(plugin).category;
}

} // namespace schedscope

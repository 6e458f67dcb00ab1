#pragma once

#include "framework/Scheduler.h"

namespace schedscope {

inline std::vector<std::string_view> annotationsReadBy(const Scheduler& scheduler) {
    std::vector<std::string_view> annotations;
    for (const RegisteredPlugin& plugin : scheduler.configuration().knownPlugins) {
        std::ranges::copy(plugin.info.reads.annotations, std::back_inserter(annotations));
    }
    return annotations;
}

} // namespace schedscope

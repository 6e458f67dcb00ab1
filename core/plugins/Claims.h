#pragma once

#include "framework/Status.h"
#include "model/Pod.h"

#include <fmt/format.h>

/// Words that the plugins for volumes and devices share.
namespace schedscope::plugins {

/// A lister's error, such as `persistentvolumeclaim "x" not found`.
inline Status notFound(std::string_view resource, const Symbol& name) {
    return Status::unresolvable(fmt::format(R"({} "{}" not found)", resource, name.view()),
                                Text::tr("there is no %1 named %2", resource, name));
}

inline std::string notOwnedMessage(std::string_view kind, const Object& claim, const Pod& pod) {
    return fmt::format("{} {} was not created for pod {} (pod is not owner)", kind, claim.key(), pod.key());
}

} // namespace schedscope::plugins

#include "workspace/About.h"

#include "model/Release.h"

#include <fmt/format.h>

namespace schedscope {

const char* versionNumber() {
    return SCHEDSCOPE_VERSION;
}

std::string versionText() {
    return fmt::format("{}, modelling Kubernetes 1.{} to 1.{}", versionNumber(),
                       Release::modelled().front().minorNumber, Release::modelled().back().minorNumber);
}

} // namespace schedscope

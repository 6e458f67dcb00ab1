#pragma once

#include <string>

namespace schedscope {

const char* versionNumber();
/// "1.2.3, modelling Kubernetes 1.30 to 1.37"
std::string versionText();

} // namespace schedscope

#pragma once

#include <string>

namespace schedscope::cli {

/// kubectl-schedscope(1) in roff, from the same texts as `--help`.
std::string manualPage();

} // namespace schedscope::cli

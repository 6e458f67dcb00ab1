#pragma once

#include "cli/Options.h"

namespace schedscope::cli {

/// The verbs that act, where the others only report.
ExitStatus bind(const Options& options);
ExitStatus schedule(const Options& options);
ExitStatus open(const Options& options);

} // namespace schedscope::cli

#include "cli/Verbs.h"
#include "workspace/OpenRequest.h"

#include <fmt/format.h>

namespace schedscope::cli {

ExitStatus open(const Options& options) {
    const bool wasOpen = sendToWindow({options.settings, options.query.target});
    fmt::print("{}\n", wasOpen ? "Handed to the open window." : "Started the window.");
    return Answered;
}

} // namespace schedscope::cli

#include "cli/Service.h"
#include "cli/Verbs.h"
#include "workspace/Recorder.h"

#include <csignal>

namespace schedscope::cli {

ExitStatus record(const Options& options) {
    // A limit on the file's size then gives an error, as a full disk does.
    std::signal(SIGXFSZ, SIG_IGN);
    schedscope::record(options.settings, {options.saveTo, options.keep, logLine}, stopOnSignal());
    return Answered;
}

} // namespace schedscope::cli

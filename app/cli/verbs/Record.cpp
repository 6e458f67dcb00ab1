#include "cli/Service.h"
#include "cli/Verbs.h"
#include "workspace/Recorder.h"

namespace schedscope::cli {

ExitStatus record(const Options& options) {
    schedscope::record(options.settings, {options.saveTo, options.keep, logLine}, stopOnSignal());
    return Answered;
}

} // namespace schedscope::cli

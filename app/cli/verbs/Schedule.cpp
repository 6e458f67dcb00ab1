#include "cli/Service.h"
#include "cli/Verbs.h"
#include "workspace/scheduling/SchedulerService.h"

namespace schedscope::cli {

ExitStatus schedule(const Options& options) {
    const std::stop_token stop = stopOnSignal();
    SchedulerService(options.settings, {options.settings.schedulerName, options.mayPreempt, logLine}).run(stop);
    return Answered;
}

} // namespace schedscope::cli

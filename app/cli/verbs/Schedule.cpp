#include "cli/Verbs.h"
#include "kube/Waiting.h"
#include "workspace/scheduling/SchedulerService.h"

#include <fmt/format.h>

#include <csignal>
#include <thread>

namespace schedscope::cli {

ExitStatus schedule(const Options& options) {
    // The signals are blocked before any thread starts, so that only the thread that waits for them gets them.
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::signal(SIGPIPE, SIG_IGN);

    const auto log = [](const Text& line) {
        const std::string text = fmt::format("{} {}\n", formatTime(currentTime()), Sheet::escaped(line.str()));
        std::fwrite(text.data(), 1, text.size(), stderr);
    };
    SchedulerService service(options.settings, {options.settings.schedulerName, options.mayPreempt, log});
    std::stop_source stop;
    std::thread([signals, stop]() mutable {
        int received = 0;
        sigwait(&signals, &received);
        stop.request_stop();
    }).detach();
    service.run(stop.get_token());
    return Answered;
}

} // namespace schedscope::cli

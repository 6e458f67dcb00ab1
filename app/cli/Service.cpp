#include "cli/Service.h"

#include "kube/Waiting.h"
#include "model/Time.h"
#include "report/Sheet.h"

#include <fmt/format.h>

#include <csignal>
#include <thread>

namespace schedscope::cli {

std::stop_token stopOnSignal() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
    std::stop_source stop;
    std::thread([signals, stop]() mutable {
        int received = 0;
        sigwait(&signals, &received);
        stop.request_stop();
    }).detach();
    return stop.get_token();
}

void logLine(const Text& line) {
    const std::string text = fmt::format("{} {}\n", formatTime(currentTime()), Sheet::escaped(line.str()));
    std::fwrite(text.data(), 1, text.size(), stderr);
}

} // namespace schedscope::cli

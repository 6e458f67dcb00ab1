#include "kube/Process.h"

#include "model/Error.h"

#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <unistd.h>

namespace schedscope {
namespace {

constexpr int inherited = -1;
constexpr int nothing = -2;

std::vector<char*> pointersTo(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](std::string& each) { return each.data(); });
    return pointers;
}

/// `streams` are what its standard input, output and error become.
pid_t spawn(std::vector<std::string> words, std::vector<std::string> variables, std::array<int, 3> streams,
            short flags) {
    for (char** own = environ; *own != nullptr; ++own) {
        const std::string_view name(*own, std::string_view(*own).find('=') + 1);
        if (std::ranges::none_of(variables, [&](const std::string& each) { return each.starts_with(name); })) {
            variables.emplace_back(*own);
        }
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < std::ssize(streams); ++stream) {
        if (streams[stream] == nothing) {
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
        } else if (streams[stream] != inherited) {
            posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
        }
    }
    // `schedule` blocks the signals that stop it, and a child must not inherit that.
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, static_cast<short>(flags | POSIX_SPAWN_SETSIGMASK));
    pid_t child = 0;
    const int fault = posix_spawnp(&child, words.front().c_str(), &actions, &attributes, pointersTo(words).data(),
                                   pointersTo(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (fault != 0) {
        throw Error(Text::tr("cannot run %1: %2", words.front(), std::generic_category().message(fault)));
    }
    return child;
}

struct Pipe {
    Pipe() {
        if (pipe2(ends.data(), O_CLOEXEC) != 0) {
            throw Error(std::generic_category().message(errno));
        }
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() { std::ranges::for_each(ends, close); }

    /// Takes what is there without waiting.
    void drainTo(std::string& text) const {
        constexpr std::size_t mostBytes = 1 << 20;
        std::array<char, 4096> block{};
        for (pollfd ready{ends[0], POLLIN, 0}; text.size() < mostBytes && poll(&ready, 1, 0) > 0;) {
            text.append(block.data(), std::max<ssize_t>(read(ends[0], block.data(), block.size()), 0));
        }
    }

    std::array<int, 2> ends{};
};

} // namespace

ProcessResult runProcess(std::vector<std::string> words, std::vector<std::string> variables, bool isInteractive,
                         const std::function<void(const std::string&)>& onErrorOutput, const std::stop_token& stop) {
    const Pipe output;
    const Pipe errorOutput;
    const pid_t child = spawn(std::move(words), std::move(variables),
                              {isInteractive ? inherited : nothing, output.ends[1],
                               isInteractive && !onErrorOutput ? inherited : errorOutput.ends[1]},
                              0);
    ProcessResult result;
    int status = 0;
    for (bool hasEnded = false; !hasEnded;) {
        if (stop.stop_requested()) {
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            throw Cancelled();
        }
        poll(nullptr, 0, 5);
        hasEnded = waitpid(child, &status, WNOHANG) != 0;
        output.drainTo(result.output);
        const std::size_t shown = result.errorOutput.size();
        errorOutput.drainTo(result.errorOutput);
        if (result.errorOutput.size() > shown) {
            std::fwrite(result.errorOutput.data() + shown, 1, result.errorOutput.size() - shown, stderr);
            if (onErrorOutput) {
                onErrorOutput(result.errorOutput);
            }
        }
    }
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return result;
}

void startDetached(std::vector<std::string> words) {
    spawn(std::move(words), {}, {nothing, nothing, nothing}, POSIX_SPAWN_SETSID);
}

std::string environmentVariable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

} // namespace schedscope

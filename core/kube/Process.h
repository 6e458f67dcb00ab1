#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

namespace schedscope {

struct ProcessResult {
    /// -1 if a signal ended it.
    int status = 0;
    std::string output;
    /// Empty for an interactive program that nobody listened to, which wrote straight to our standard error.
    std::string errorOutput;
};

/// Runs a program, found on the PATH, without a shell. `variables` are NAME=VALUE, over our own environment.
/// Its standard error goes on to ours as it comes, and `onErrorOutput`, if set, gets all of it so far.
/// Throws Error if it cannot start, and Cancelled.
ProcessResult runProcess(std::vector<std::string> words, std::vector<std::string> variables, bool isInteractive,
                         const std::function<void(const std::string&)>& onErrorOutput, const std::stop_token& stop);
/// Starts a program that outlives this one. Throws Error.
void startDetached(std::vector<std::string> words);

/// Empty if it is not set.
std::string environmentVariable(const char* name);

} // namespace schedscope

#pragma once

#include "cli/Options.h"

namespace schedscope::cli {

/// Runs a verb on an open workspace and prints its answer.
class Command {
public:
    Command(const Options& options, const Workspace& workspace) : options_(options), workspace_(workspace) {}

    ExitStatus run();

    std::chrono::duration<double> cycleTime() const { return cycleTime_; }
    std::size_t podCount() const { return podCount_; }

private:
    void explain();
    void simulate();
    void snapshot();

    const Options& options_;
    const Workspace& workspace_;
    std::chrono::duration<double> cycleTime_{};
    std::size_t podCount_ = 0;
    bool allPlaced_ = true;
};

} // namespace schedscope::cli

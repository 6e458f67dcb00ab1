#pragma once

#include "cli/Options.h"
#include "model/Json.h"
#include "report/Sheet.h"

namespace schedscope::cli {

/// Opens the source, runs a verb on it and prints the answer.
class Command {
public:
    explicit Command(Options options);

    const Workspace& workspace() const { return workspace_; }
    ExitStatus run();

    std::chrono::duration<double> cycleTime() const { return cycleTime_; }
    std::size_t podCount() const { return podCount_; }

private:
    void explain();
    void fix();
    void simulate();
    void capacity();
    void compare();
    void snapshot();

    const Pod& target() const;
    void tell(Sheet& out, const TracePtr& trace) const;
    void tellInBrief(Sheet& out, std::span<const Pod* const> pods) const;
    template <class Work>
    auto timed(const Work& work);
    Options options_;
    Workspace workspace_;
    /// What `compare` holds `workspace_` against.
    Workspace baseline_;
    std::chrono::duration<double> cycleTime_{};
    std::size_t podCount_ = 0;
    bool allPlaced_ = true;
};

} // namespace schedscope::cli

#pragma once

#include <chrono>

namespace schedscope::cli {

/// A percentage on standard error, if that is a terminal and the work takes more than a moment. It is wiped at the end.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// For one thread at a time.
    void operator()(double fraction) const;

private:
    mutable std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
    mutable bool isShown_ = false;
};

} // namespace schedscope::cli

#include "cli/ProgressLine.h"

#include <cstdio>
#include <unistd.h>

namespace schedscope::cli {

ProgressLine::~ProgressLine() {
    if (isShown_) {
        std::fputs("\r\x1b[K", stderr);
    }
}

void ProgressLine::operator()(double fraction) const {
    if (const auto now = std::chrono::steady_clock::now(); now >= next_ && isatty(STDERR_FILENO) != 0) {
        next_ = now + std::chrono::milliseconds(200);
        isShown_ = true;
        std::fprintf(stderr, "\r%3.0f%% (Ctrl+C cancels)", 100 * fraction);
    }
}

} // namespace schedscope::cli

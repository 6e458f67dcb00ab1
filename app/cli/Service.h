#pragma once

#include "model/Text.h"

#include <stop_token>

/// For the verbs that run until they are stopped.
namespace schedscope::cli {

/// Call it before any thread starts, so that only its own thread gets SIGINT and SIGTERM.
std::stop_token stopOnSignal();
/// To standard error, with the time.
void logLine(const Text& line);

} // namespace schedscope::cli

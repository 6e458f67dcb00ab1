#pragma once

#include "workspace/Settings.h"

#include <chrono>
#include <stop_token>

namespace schedscope {

struct RecorderOptions {
    std::string path;
    /// How much to keep at least. Zero keeps all.
    std::chrono::milliseconds keep;
    std::function<void(const Text&)> log;
};

/// Appends a listing of the cluster and then each change, until it is stopped. With files, it copies their past.
/// Throws Error.
void record(Settings settings, const RecorderOptions& options, const std::stop_token& stop);

} // namespace schedscope

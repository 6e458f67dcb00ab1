#pragma once

#include "model/Text.h"

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace schedscope {

/// What kubectl's flags say about a connection, and who hears of its delays.
struct ConnectionOptions {
    /// Whom to impersonate. Each one that is set replaces the kubeconfig's.
    std::string asUser;
    std::string asUid;
    std::vector<std::string> asGroups;
    /// For one request with its retries. Zero means no limit.
    std::optional<std::chrono::milliseconds> requestTimeout;

    /// Gets a line now and then while a listing takes long.
    std::function<void(const Text&)> onSlowListing;
    /// Gets, from any thread, all that a running exec plugin has written to its standard error so far.
    std::function<void(const std::string&)> onPluginMessage;
};

} // namespace schedscope

#pragma once

#include "history/RecentPast.h"
#include "kube/Waiting.h"
#include "kube/Watcher.h"
#include "model/ClusterBuilder.h"
#include "workspace/Rewinder.h"

namespace schedscope {

/// Makes the client for the settings' context, and gives them its namespace if they have none. Throws Error.
std::unique_ptr<ApiClient> connectTo(Settings& settings, ApiClient::Access access);

/// Gives what changed, which may be nothing.
history::Transition apply(ClusterBuilder& builder, const Update& update);

/// A cluster that is kept current by watches, and never written to. Any thread may use it.
class LiveSource {
public:
    /// Lists everything first. Throws Error, and Cancelled if `progress` does.
    LiveSource(Settings& settings, const Progress& progress);

    /// Throws Error for a configuration or an addition that cannot be read. An edit that no longer applies is kept,
    /// and says so.
    Workspace workspace(const Settings& settings) const;
    /// Its recent past.
    Rewinder rewinder() const;
    const std::string& context() const { return client_->context(); }
    /// Grows with every change.
    std::uint64_t revision() const { return revision_; }
    /// Why the cluster may be out of date. Empty while it is not.
    Text trouble() const { return watcher_->trouble(); }

private:
    void take(const std::vector<Update>& updates);

    std::unique_ptr<ApiClient> client_;
    Workspace first_;
    mutable std::mutex mutex_;
    std::optional<ClusterBuilder> builder_;
    history::RecentPast past_{currentTime()};
    std::atomic<std::uint64_t> revision_ = 0;
    /// Last, so that its threads end first.
    std::optional<Watcher> watcher_;
};

} // namespace schedscope

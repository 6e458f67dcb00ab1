#pragma once

#include "kube/ApiClient.h"
#include "workspace/Workspace.h"

namespace schedscope {

/// The cluster that `bind` and `schedule` write to, and the configuration that chose it. That is read only once.
class WriteConnection {
public:
    /// As for kube-scheduler, the configuration's `clientConnection.kubeconfig` wins over the settings' kubeconfigs.
    /// Throws Error if the settings' context means another cluster than that.
    WriteConnection(Settings settings, const std::function<void(const Text&)>& log);

    ApiClient& client() const { return *client_; }
    /// With the context and the namespace filled in.
    const Settings& settings() const { return settings_; }
    Workspace workspaceOf(Dump dump) const;

private:
    void useKubeconfigOf(const SourcedDocument& source, const std::function<void(const Text&)>& log);

    Settings settings_;
    std::optional<SourcedDocument> configuration_;
    std::unique_ptr<ApiClient> client_;
};

} // namespace schedscope

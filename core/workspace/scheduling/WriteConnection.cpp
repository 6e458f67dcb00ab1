#include "workspace/scheduling/WriteConnection.h"

#include "model/Strings.h"
#include "workspace/LiveSource.h"

namespace schedscope {

WriteConnection::WriteConnection(Settings settings, const std::function<void(const Text&)>& log)
    : settings_(std::move(settings)) {
    if (!settings_.files.empty() || settings_.isWhatIf()) {
        throw Error(Text::tr("nothing is bound from a snapshot or a what-if, as they are not the cluster as it is"));
    }
    if (!settings_.configurationFile.empty()) {
        useKubeconfigOf(
            configuration_.emplace(readSchedulerConfiguration(std::exchange(settings_.configurationFile, {}))), log);
    }
    client_ = connectTo(settings_, ApiClient::Access::ReadWrite);
    settings_.followsCluster = false;
}

void WriteConnection::useKubeconfigOf(const SourcedDocument& source, const std::function<void(const Text&)>& log) {
    const Document* field = nullptr;
    try {
        field = &source.document["clientConnection"]["kubeconfig"];
        if (field->text().empty()) {
            return;
        }
    } catch (const BadValue& fault) {
        throw Error(source.origin.describe(source.document, fault));
    }
    const auto faultOf = [&](const Text& cause) {
        return Error(source.origin.describe(source.document, BadValue(*field, cause)));
    };
    const std::string path(field->text());
    Endpoint named;
    try {
        named = Kubeconfig({path}).endpointOf({});
    } catch (const Error& error) {
        throw faultOf(Text::tr("chooses the cluster to write to, and cannot be used: %1", error.text()));
    }
    // The window's context is the cluster that its user is looking at.
    if (!settings_.context.empty()) {
        const Endpoint chosen = Kubeconfig(settings_.kubeconfigs).endpointOf(settings_.context);
        if (chosen.server != named.server || chosen.tls.serverName != named.tls.serverName) {
            throw faultOf(Text::tr("names the cluster at %1, but the context %2 is at %3. Nothing was written.",
                                   withoutUserInfo(named.server), chosen.context, withoutUserInfo(chosen.server)));
        }
        settings_.ns = settings_.ns.empty() ? chosen.ns : settings_.ns;
    }
    const bool overridesFlag =
        settings_.context.empty() && !settings_.kubeconfigs.empty() && settings_.kubeconfigs != std::vector{path};
    log(overridesFlag ? Text::tr("Using the configuration's kubeconfig, %1, and not --kubeconfig", path)
                      : Text::tr("Using the configuration's kubeconfig, %1", path));
    settings_.kubeconfigs = {path};
    settings_.context = named.context;
}

Workspace WriteConnection::workspaceOf(Dump dump) const {
    dump.configuration = configuration_;
    return Workspace::of(std::move(dump), settings_);
}

} // namespace schedscope

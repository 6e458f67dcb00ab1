#include "workspace/LiveSource.h"

#include "kube/Waiting.h"
#include "workspace/GateEvidence.h"

namespace schedscope {
namespace {

/// Replicas that are listed together share most of their documents. Those that arrive one by one would not.
ObjectPtr sharingWithReplicas(const Cluster& cluster, const ObjectPtr& object) {
    const Pod* like =
        object->kind == Kind::Pod ? cluster.placedPods().exemplarFor(static_cast<const Pod&>(*object)) : nullptr;
    return like == nullptr ? object : revised(*object, object->document.sharingWith(like->document));
}

} // namespace

std::unique_ptr<ApiClient> connectTo(Settings& settings, ApiClient::Access access) {
    const Kubeconfig kubeconfig(settings.kubeconfigs);
    // From here on the settings mean this cluster, whichever context becomes the current one.
    settings.context = settings.context.empty() ? kubeconfig.currentContext() : settings.context;
    auto client = std::make_unique<ApiClient>(kubeconfig.endpointOf(settings.context, settings.connection), access);
    settings.ns = settings.ns.empty() ? client->defaultNamespace() : settings.ns;
    return client;
}

void apply(ClusterBuilder& builder, const Update& update) {
    if (update.object) {
        builder.put(sharingWithReplicas(builder.current(), update.object));
    } else {
        builder.remove(update.kind, update.id.first, update.id.second);
    }
}

LiveSource::LiveSource(Settings& settings, const Progress& progress)
    : client_(connectTo(settings, ApiClient::Access::ReadOnly)) {
    Listing listing = Listing::take(*client_, everyKind(), settings.ns, progress);
    first_ = Workspace::of(listing.dump, {.followsCluster = false});
    builder_.emplace(*std::exchange(first_.cluster, nullptr));
    first_.unedited = nullptr;
    watcher_.emplace(*client_, listing, [this](const std::vector<Update>& updates) {
        const std::lock_guard lock(mutex_);
        std::ranges::for_each(updates, [this](const Update& update) { apply(*builder_, update); });
        ++revision_;
    });
}

Workspace LiveSource::workspace(const Settings& settings) const {
    std::unique_lock lock(mutex_);
    ClusterBuilder now = *builder_;
    lock.unlock();
    now.setNow(currentTime());
    Workspace workspace = first_;
    Dump added = readDump(settings.additions);
    Release release = now.current().release();
    std::ranges::move(assumeGatesShownBy(added, release), std::back_inserter(workspace.warnings));
    if (settings.kubeVersion || !settings.featureGates.empty() || release != now.current().release()) {
        Dump dump{.version = release.version,
                  .moment = currentTime(),
                  .gates = gatesOf(release),
                  .coverage = now.current().coverage(),
                  .warnings = workspace.warnings};
        for (const KindInfo& info : allKinds()) {
            now.current().forEach(info.kind, [&](const ObjectPtr& object) { dump.stored.push_back(object); });
        }
        workspace = Workspace::of(
            std::move(dump),
            {.kubeVersion = settings.kubeVersion, .featureGates = settings.featureGates, .followsCluster = false});
        now = ClusterBuilder(*workspace.cluster);
    }
    workspace.complete(now, std::move(added), {}, settings);
    return workspace.withEdits(settings.edits, settings.defaultNamespace(), Workspace::FailedEdit::Keep);
}

} // namespace schedscope

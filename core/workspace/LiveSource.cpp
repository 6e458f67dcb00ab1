#include "workspace/LiveSource.h"

#include "kube/Waiting.h"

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

history::Transition apply(ClusterBuilder& builder, const Update& update) {
    ObjectPtr before = builder.current().share(update.kind, update.id);
    if (update.object) {
        builder.put(sharingWithReplicas(builder.current(), update.object));
    } else {
        builder.remove(update.kind, update.id.first, update.id.second);
    }
    return {currentTime(), std::move(before), builder.current().share(update.kind, update.id)};
}

LiveSource::LiveSource(Settings& settings, const Progress& progress)
    : client_(connectTo(settings, ApiClient::Access::ReadOnly)) {
    Listing listing = Listing::take(*client_, everyKind(), settings.ns, progress);
    first_ = Workspace::of(listing.dump, {.followsCluster = false});
    builder_.emplace(*std::exchange(first_.cluster, nullptr));
    first_.unedited = nullptr;
    const std::lock_guard lock(mutex_);
    watcher_.emplace(*client_, listing, std::bind_front(&LiveSource::take, this));
}

Workspace LiveSource::workspace(const Settings& settings) const {
    std::unique_lock lock(mutex_);
    ClusterBuilder now = *builder_;
    lock.unlock();
    now.setNow(currentTime());
    return first_.movedOn(std::move(now), settings);
}

Rewinder LiveSource::rewinder() const {
    const std::lock_guard lock(mutex_);
    return {first_, history::Reel::fromLast(std::make_shared<const history::Recording>(past_.until(currentTime())),
                                            builder_->build())};
}

void LiveSource::take(const std::vector<Update>& updates) {
    const std::lock_guard lock(mutex_);
    if (updates.empty()) {
        past_.noteTrouble(trouble(), currentTime());
    }
    for (const Update& update : updates) {
        if (history::Transition change = apply(*builder_, update); change.before || change.after) {
            past_.add(std::move(change));
        }
    }
    ++revision_;
}

} // namespace schedscope

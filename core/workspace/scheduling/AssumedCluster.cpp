#include "workspace/scheduling/AssumedCluster.h"

#include "kube/ServerWriter.h"
#include "kube/Waiting.h"
#include "workspace/LiveSource.h"

namespace schedscope {

ClusterPtr AssumedCluster::now() {
    builder_.setNow(currentTime());
    return builder_.build();
}

void AssumedCluster::put(const Update& update) {
    observer_(update.kind, builder_.current().find(update.kind, update.id.first, update.id.second),
              update.object.get());
    apply(builder_, update);
}

void AssumedCluster::take(const Update& update) {
    const auto found = assumptions_.find({update.kind, update.id});
    if (found == assumptions_.end()) {
        put(update);
        return;
    }
    found->second.truth = update.object;
    if (found->second.trueUid.empty() && update.object) {
        found->second.trueUid = update.object->uid();
    }
    dropIfShown(found);
}

void AssumedCluster::assume(const ObjectPtr& assumed) {
    const auto [entry, isNew] = assumptions_.try_emplace({assumed->kind, assumed->id()});
    if (isNew) {
        const Object* truth = builder_.current().find(assumed->kind, assumed->ns, assumed->name);
        entry->second = truth == nullptr ? Assumption{.uid = std::string(assumed->uid())}
                                         : Assumption{revised(*truth, truth->document), std::string(truth->uid()),
                                                      std::string(truth->uid())};
    }
    ++entry->second.writesUnderWay;
    put({assumed->kind, assumed->id(), assumed});
}

void AssumedCluster::settle(const Object& object, std::uint64_t writtenVersion) {
    if (const auto found = assumptions_.find({object.kind, object.id()});
        found != assumptions_.end() && found->second.uid == object.uid()) {
        --found->second.writesUnderWay;
        found->second.awaitedVersion = std::max(found->second.awaitedVersion, writtenVersion);
        dropIfShown(found);
    }
}

void AssumedCluster::dropIfShown(std::map<Key, Assumption>::iterator assumption) {
    const auto& [truth, trueUid, uid, writesUnderWay, awaitedVersion] = assumption->second;
    const auto [kind, id] = assumption->first;
    const bool isOver = !trueUid.empty() && (!truth || truth->uid() != trueUid ||
                                             (kind == Kind::Pod && !static_cast<const Pod&>(*truth).isWaiting()));
    if (isOver || (writesUnderWay == 0 && (truth ? resourceVersionOf(truth->document) : 0) >= awaitedVersion)) {
        put({kind, id, truth});
        assumptions_.erase(assumption);
    }
}

const Pod* findIfWaiting(const Cluster& cluster, const Pod& pod) {
    const Pod* current = cluster.find<Pod>(pod.ns, pod.name);
    return current != nullptr && current->uid() == pod.uid() && current->isWaiting() ? current : nullptr;
}

} // namespace schedscope

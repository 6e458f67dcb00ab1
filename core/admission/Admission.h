#pragma once

#include "admission/Controllers.h"
#include "admission/OwnPods.h"
#include "admission/QuotaLedger.h"
#include "model/ClusterBuilder.h"
#include "model/Manifest.h"

namespace schedscope {

/// Does to typed objects what the API server and the workload controllers would, and puts the results into
/// a cluster. A refused pod is put there too, marked with its refusal.
class Admission {
public:
    Admission(ClusterBuilder& builder, Symbol defaultNamespace, std::vector<Text>& warnings);

    /// Throws Error, with file, line and field, for what kubectl would refuse.
    void admit(std::vector<Manifest> manifests);

    /// Creates the pods that a workload of the cluster lacks.
    void reconcile(const Object& workload, const Origin& origin);
    /// Creates an object as a controller would. One of the same name is replaced, and passes on its UID.
    void create(const Creation& creation, const Origin& origin) { create(creation, origin, true); }
    /// Takes a pod out of the cluster and out of its quotas.
    void remove(const Pod& pod);

private:
    const Cluster& cluster() const { return builder_.current(); }

    /// `admitOne` and `create` give the new object, unless that is a pod. Only a controller's workload gets its pods at
    /// once.
    ObjectPtr admitOne(const Manifest& manifest);
    Document withServerFields(Kind kind, const Document& typed);
    ObjectPtr create(const Creation& creation, const Origin& origin, bool byController);
    void adoptPods(const Object& workload);
    void warnOfOtherTemplate(const Object& workload, const Origin& origin);
    void createPod(const Document& typed, const Origin& origin, bool byController);
    void putPod(const ObjectPtr& pod);
    void putRefused(const Document& pod, const Text& cause);
    void ensureNamespace(const Symbol& name);

    ClusterBuilder& builder_;
    Symbol defaultNamespace_;
    std::vector<Text>& warnings_;
    QuotaLedger quotas_;
    UnclaimedPods unclaimed_;
    std::size_t generatedNames_ = 0;
};

} // namespace schedscope

#include "model/TaintMeaning.h"

#include "model/Fields.h"

namespace schedscope {

TaintMeaning meaningOf(const Taint& taint) {
    constexpr std::string_view guards[] = {"node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master",
                                           "node-role.kubernetes.io/controlplane", "node-role.kubernetes.io/etcd",
                                           "CriticalAddonsOnly"};
    constexpr std::string_view conditionPrefixes[] = {
        "node.kubernetes.io/",           "node.cloudprovider.kubernetes.io/",
        "node.cluster.x-k8s.io/",        "karpenter.sh/disrupt",
        "karpenter.sh/unregistered",     "ToBeDeletedByClusterAutoscaler",
        "aws-node-termination-handler/", "cloud.google.com/impending-node-termination"};
    const std::string_view key = taint.key.view();
    if (key.ends_with("not-ready") ||
        std::ranges::any_of(conditionPrefixes, [&](std::string_view prefix) { return key.starts_with(prefix); })) {
        return TaintMeaning::Condition;
    }
    return contains(guards, key) ? TaintMeaning::Guard : TaintMeaning::Dedication;
}

} // namespace schedscope

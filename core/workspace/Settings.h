#pragma once

#include "kube/ConnectionOptions.h"
#include "model/FeatureGates.h"
#include "model/Names.h"

#include <memory>
#include <vector>

namespace schedscope {

namespace redaction {
class Redactor;
} // namespace redaction

struct Settings {
    /// Files, folders, archives, or `-`. Without any, the cluster of a kubeconfig is read.
    std::vector<std::string> files;
    /// Both empty for kubectl's defaults.
    std::vector<std::string> kubeconfigs;
    std::string context;
    ConnectionOptions connection;
    /// Manifests to add, as a dry run before applying them.
    std::vector<std::string> additions;
    std::optional<Version> kubeVersion;
    GateSettings featureGates;
    std::string configurationFile;
    /// A scheduler name that also gets the configuration's profile, if that profile has no name.
    Symbol schedulerName;
    /// The namespace for typed objects and edits that name none. Empty for the context's, or else `default`.
    Symbol ns;
    bool callExtenders = false;
    /// Files with Karpenter's instance types.
    std::vector<std::string> instanceTypes;
    /// Simulations add nodes as the autoscaler could.
    bool autoscales = false;
    /// Without a configuration, take what the cluster shows of its scheduler. A scheduler of one's own does not.
    bool followsCluster = true;
    /// What-if edits, in kubectl's syntax.
    std::vector<std::string> edits;
    /// A moment of a recording, as `--at` takes it.
    std::string moment;
    bool redacts = false;
    std::string redactionKey;
    /// Set once the source is read and redacted. From then on, the names here are pseudonyms too.
    std::shared_ptr<redaction::Redactor> redactor;

    const Symbol& defaultNamespace() const { return ns.empty() ? names::defaultNamespace : ns; }
    bool isWhatIf() const { return !additions.empty() || !edits.empty(); }
};

inline const Symbol customScheduler{"custom-scheduler"};

} // namespace schedscope

#pragma once

#include "model/ClusterBuilder.h"
#include "presentation/Comparison.h"
#include "snapshot/Dump.h"
#include "whatif/WhatIf.h"
#include "workspace/Settings.h"

namespace schedscope {

/// A source and its settings, made into a cluster and the scheduler that judges it. Cheap to copy, and
/// safe to use from any thread.
struct Workspace {
    enum class FailedEdit : std::uint8_t { Throw, Keep };
    /// Both throw Error, and Cancelled if `progress` does.
    static Workspace open(Settings settings, const Progress& progress = {});
    static Workspace of(Dump dump, const Settings& settings, const Progress& progress = {});

    std::vector<const Pod*> queue() const { return scheduler->queue(*cluster); }
    /// The path `-` is standard output. `prefersJson` counts only there, as a file's name says its form.
    void save(const std::string& path, bool prefersJson = false) const;
    /// A copy with these edits in place of its own. Edits that were played already are not played again. Throws Error.
    Workspace withEdits(std::span<const std::string> lines, const Symbol& defaultNamespace,
                        FailedEdit onFailure = FailedEdit::Throw) const;
    /// The same source at another moment. An edit that no longer applies is kept, and says so. Throws Error.
    Workspace movedOn(ClusterBuilder now, const Settings& settings) const;
    /// Makes the scheduler, and the cluster of the source's objects in `builder`, with the added ones applied.
    void complete(ClusterBuilder& builder, Dump added, const SourcedDocument& ownConfiguration,
                  const Settings& settings);
    Comparison::Side side() const { return {*scheduler, cluster, edits}; }

    /// The cluster after the edits.
    ClusterPtr cluster;
    ClusterPtr unedited;
    std::vector<EditRecord> edits;
    std::shared_ptr<const Scheduler> scheduler;
    /// The KubeSchedulerConfiguration; null for the defaults.
    Document configuration;
    /// Where the release came from, such as "from the kubelets".
    Text releaseSource;
    std::vector<Text> warnings;
};

/// What a snapshot of it would hold, with nothing left out.
Dump dumpOf(const Cluster& cluster);

} // namespace schedscope

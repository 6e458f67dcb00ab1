#pragma once

#include "workspace/Workspace.h"

namespace schedscope {

struct Listing;
struct WriteChannel;

/// Binding one pod, on a user's word.
struct BindRequest {
    /// An empty namespace means that of the settings.
    SymbolPair pod;
    /// Empty for whichever pod has that name now.
    std::string uid;
    /// Empty for the best node.
    Symbol node;
    bool isForced = false;
    bool isDryRun = false;
};

/// The API server would accept the binding, but it goes against a filter or another scheduler.
struct NeedsForce : Error {
    using Error::Error;
};

struct BindResult {
    /// The cluster as it was judged.
    Workspace workspace;
    std::string pod;
    Symbol node;
    /// What was forced.
    std::vector<Text> overridden;
    std::vector<Text> writes;
};

/// Lists the cluster afresh, judges the pod, and takes it through Reserve, Permit, PreBind and Bind. Throws NeedsForce
/// or Error, and Cancelled if `progress` does.
BindResult bindPod(Settings settings, const BindRequest& request, const std::function<void(const Text&)>& log = {},
                   const Progress& progress = {});

/// The second half of `bindPod`, from Reserve on. It blocks while a Permit plugin holds the pod, and watches from
/// `listing` on while PreBind waits. Throws Error.
void bindJudgedPod(const std::shared_ptr<Trace>& trace, NodeIndex node, Listing& listing, WriteChannel& channel);

/// Throws Error if some nodes or pods could not be read.
void refuseUnlessComplete(const Cluster& cluster);

} // namespace schedscope

#pragma once

#include "support/Testing.h"

/// Small clusters, typed in a line for each object. The arguments are fields in YAML's flow style.
namespace schedscope::testing {

std::string node(std::string_view name, std::string_view labels = {}, std::string_view spec = {},
                 std::string_view allocatable = "cpu: 4, memory: 8Gi, pods: 110");
std::string pod(std::string_view name, std::string_view spec = {}, std::string_view requests = {},
                std::string_view metadata = {});
std::string object(Kind kind, std::string_view name, std::string_view fields = {}, std::string_view metadata = {});
/// With the label `app: NAME` on its pods.
std::string workload(Kind kind, std::string_view name, std::string_view spec = {}, std::string_view podSpec = {},
                     std::string_view requests = {});
std::string configuration(std::string_view fields);

/// Reads the text as `test.yaml`, for Kubernetes 1.34 unless the settings name a release.
Workspace worldOf(const std::string& text, Settings settings = {});
inline Settings release(std::string_view version) {
    return {.kubeVersion = Version::parse(version)};
}

/// Both throw Error if there is no such pod.
const Pod& podNamed(const Workspace& world, const std::string& target);
TracePtr judged(const Workspace& world, const std::string& target);

/// These join with spaces.
std::string namesOf(const Trace& trace, NodeSpan nodes);
std::string namesOf(std::span<const Pod* const> pods);

std::string summaryOf(const Trace& trace);
/// The links of its cause, a line for each: "node/a: It has no label disk."
std::string chainOf(const Trace& trace);
/// A line for each.
std::string doubtsOf(const Trace& trace);
std::string warningsOf(const Workspace& world);

/// The `explain -o json` entry of a cycle.
Document reportOf(const Trace& trace);
/// Those of the whole queue, by pod, as JSON.
std::string allReportsOf(const Workspace& world);

} // namespace schedscope::testing

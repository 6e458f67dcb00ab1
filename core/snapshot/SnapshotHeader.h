#pragma once

#include "model/Cluster.h"
#include "snapshot/Dump.h"

/// The first item of a saved snapshot: a ConfigMap, so that the file stays a List that kubectl can read.
namespace schedscope {

bool isSnapshotHeader(std::string_view kind, std::string_view name);

Document makeSnapshotHeader(const Cluster& cluster, const Document& configuration);

/// Sets the version, gates, moment, coverage and configuration. Throws BadValue, also for a newer format.
void readSnapshotHeader(const Document& header, const std::string& file, Dump& dump);

} // namespace schedscope

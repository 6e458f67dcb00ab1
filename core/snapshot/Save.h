#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// Gives what may be passed on of an object: nothing that could be a secret. Null for one that is left out whole.
std::function<Document(const Object&)> shareableForm(std::span<const std::string_view> pluginAnnotations);

/// Writes a snapshot that opens to the same verdicts: JSON if the name ends in `.json` or `.json.gz`, else
/// YAML, and gzipped if it ends in `.gz`. An old file stays whole unless the new one is. The path `-` is standard
/// output, where `prefersJson` decides. Throws Error.
void saveSnapshot(const Cluster& cluster, const Document& configuration,
                  std::span<const std::string_view> pluginAnnotations, const std::string& path, bool prefersJson);

} // namespace schedscope

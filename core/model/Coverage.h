#pragma once

#include "model/Kind.h"

#include <bitset>
#include <set>

namespace schedscope {

/// What was collected. It tells "there is none" from "nobody looked".
struct Coverage {
    /// Manifests that somebody typed describe a whole world, where what is absent does not exist.
    std::bitset<kindCount> kinds = std::bitset<kindCount>().set();
    /// The namespaces whose pods were collected, where that is known to be only some.
    std::optional<std::set<std::string>> podNamespaces;
    /// The tool that made the dump keeps only a sample of the pods.
    bool podsSampled = false;
    /// Files of a bundle that could not be read, or not wholly.
    std::set<std::string> damagedFiles;
    /// The cluster comes from an API server, so what is missing was forbidden or is not served.
    bool isLive = false;
    /// Some objects come from `kubectl describe` text, which omits fields.
    bool isDescribed = false;

    bool has(Kind kind) const { return kinds[static_cast<std::size_t>(kind)]; }
    void add(Kind kind) { kinds.set(static_cast<std::size_t>(kind)); }

    bool operator==(const Coverage&) const = default;
};

} // namespace schedscope

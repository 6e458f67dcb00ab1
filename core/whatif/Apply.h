#pragma once

#include "snapshot/Dump.h"
#include "whatif/Editor.h"

namespace schedscope {

/// Does what `kubectl apply` would with the dump's objects, typed or exported: creates those that are new, and
/// updates those that exist. Throws Error, with the place of a manifest that the server would refuse.
void applyManifests(Editor& editor, Dump dump);

/// The dump's objects as manifests, in the order of creation. An exported one loses what the server gave it.
std::vector<Manifest> manifestsIn(Dump dump);
/// The cluster's object of that name; null if there is none.
ObjectPtr counterpartOf(const Editor& editor, const Manifest& manifest);

} // namespace schedscope

#pragma once

#include "model/Cluster.h"

namespace schedscope::fixes {

/// What would undo a change to the object, such as "Helm release redis". Empty if nothing manages it.
Text managerOf(const Object& object);

} // namespace schedscope::fixes

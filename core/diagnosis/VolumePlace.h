#pragma once

#include "model/Storage.h"

namespace schedscope {

/// Where a volume can be reached: "us-east-1b", or a node's name.
Text placeNameOf(const PersistentVolume& volume);

} // namespace schedscope

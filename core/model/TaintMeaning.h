#pragma once

#include "model/Taint.h"

namespace schedscope {

/// Why a taint is there, as far as its key tells.
enum class TaintMeaning : std::uint8_t {
    /// Somebody set nodes aside for certain pods.
    Dedication,
    /// It protects the control plane or the cluster's own add-ons.
    Guard,
    /// A controller set it because the node is unwell, starting or leaving, and takes it off again.
    Condition,
};

TaintMeaning meaningOf(const Taint& taint);

} // namespace schedscope

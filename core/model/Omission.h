#pragma once

#include "model/Object.h"

namespace schedscope {

/// What is unknown of an object that was read from `kubectl describe` text. Omissions live in an annotation, so that
/// they survive edits and saving, and pass from a template to its pods.
enum class Omission : std::uint8_t {
    /// The fields that only a manifest has, such as a pod's affinity or a claim's selector.
    Spec,
    /// The pod is only a row of its node's table.
    AllButRequests,
    /// The text of the pod ends before its tolerations.
    Ending,
    /// The overhead that the pod has from its RuntimeClass.
    Overhead,
    /// The pod stands in for whichever pods hold the rest of what its node has allocated.
    Share,
    /// The node's table of pods is missing or incomplete.
    Pods,
    /// The node's images.
    Images,
};

inline constexpr std::string_view omissionsAnnotation = "schedscope.io/omitted";

bool omits(const Document& object, Omission omission);
Document withOmission(const Document& object, Omission omission);
Document withoutOmission(const Document& object, Omission omission);

} // namespace schedscope

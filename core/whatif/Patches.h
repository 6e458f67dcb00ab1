#pragma once

#include "model/Document.h"

namespace schedscope {

/// The three kinds of patch that kubectl sends. Each throws Error for one that does not apply.
Document applyMergePatch(const Document& document, const Document& patch);
/// Like a merge patch, but lists such as `containers` are merged item by item.
Document applyStrategicPatch(const Document& document, const Document& patch);
Document applyJsonPatch(const Document& document, const Document& operations);

/// The strategic patch that turns one mapping into another; an empty mapping if they are equal.
Document strategicDiff(const Document& from, const Document& to);

} // namespace schedscope

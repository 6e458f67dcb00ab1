#pragma once

#include "model/Document.h"

namespace schedscope {

/// `applied` as the server would store it over `old`: with the defaults that `old` was given, and with its spelling of
/// equal quantities. So a manifest that says nothing new gives `old` itself, and starts no rollout.
Document withStoredDefaults(const Document& old, const Document& applied);

} // namespace schedscope

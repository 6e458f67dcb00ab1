#pragma once

#include "model/Object.h"

#include <functional>

namespace schedscope {

/// Reports get passed around, so an edit is repeated in them without what could be a secret.

/// What `savedForm` gives: an object's document without what scheduling never reads.
using SavedForm = std::function<Document(const Object&)>;

/// For a line whose verb or flags are not understood: no value and no document is repeated.
std::string echoOfUnreadEdit(const std::string& line);
/// Without an annotation's value or an inline document, unless `savedForm` keeps all of it. A null `savedForm` keeps
/// none, which suits an edit that was refused: its fields may be misplaced.
std::string echoOfEdit(const std::string& line, const SavedForm& savedForm);

} // namespace schedscope

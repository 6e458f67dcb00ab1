#pragma once

#include "history/Recording.h"

#include <variant>

namespace schedscope::history {

/// Like `readDump`, but a recording, the events of a watch and a folder of dated dumps keep their past. Throws Error.
std::variant<Dump, Recording> readSources(const std::vector<std::string>& sources, const Progress& progress = {});

} // namespace schedscope::history

#pragma once

#include "snapshot/Dump.h"
#include "workspace/Settings.h"

namespace schedscope {

/// The release and the feature gates by which a dump is judged.
struct ReleaseChoice {
    /// Throws Error for gates of the settings that the release refuses.
    ReleaseChoice(const Dump& dump, const Dump& additions, const Settings& settings);

    Release release;
    /// Such as "from the kubelets".
    Text source;
    std::vector<Text> warnings;
};

/// A field that no decoder has checked reads as empty, rather than failing, where it is not a string.
std::string_view uncheckedTextAt(const Document& document, Document::Path path);

} // namespace schedscope

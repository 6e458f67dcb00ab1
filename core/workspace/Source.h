#pragma once

#include "history/Recording.h"
#include "workspace/Settings.h"

namespace schedscope {

/// What the settings' files hold, or else their cluster now.
struct Source {
    /// Fills in a cluster's context and namespace, and the redactor. Throws Error, and Cancelled if `progress` does.
    static Source read(Settings& settings, const Progress& progress = {});

    /// The dump, or the settings' moment of the recording. Throws Error.
    Dump takeDump(const Settings& settings);

    Dump dump;
    /// Null unless it has a past.
    history::RecordingPtr recording;
};

/// Makes the settings' redactor, and gives their names pseudonyms, once `redactSource` has used it. Throws Error.
void startRedacting(Settings& settings, const std::function<void(redaction::Redactor&)>& redactSource);

} // namespace schedscope

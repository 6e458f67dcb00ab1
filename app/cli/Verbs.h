#pragma once

#include "cli/Command.h"

/// One function for each verb, in cli/verbs. Its name, help and flags are its row in VerbTable.cpp.
namespace schedscope::cli {

// These report on a cluster, which `runOnCluster` opens for them.
Tally explain(Command& command);
Tally fix(Command& command);
Tally simulate(Command& command);
Tally capacity(Command& command);
Tally compare(Command& command);
Tally check(Command& command);
Tally size(Command& command);
Tally snapshot(Command& command);
Tally tellHistory(Command& command);

// These open what they need themselves.
ExitStatus bind(const Options& options);
ExitStatus record(const Options& options);
ExitStatus schedule(const Options& options);
ExitStatus open(const Options& options);
/// Plays a lesson to its end and checks what it states, or saves the cluster of one step.
ExitStatus checkLesson(const Options& options);

} // namespace schedscope::cli

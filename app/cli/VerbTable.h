#pragma once

#include "cli/Options.h"

namespace CLI {
class App;
} // namespace CLI

namespace schedscope::cli {

struct VerbRow {
    const char* name;
    const char* help;
    void (*addOptions)(CLI::App&, Options&);
    ExitStatus (*run)(const Options&);
};

/// In the order of the help. Completion and the manual page are made from this table too.
std::span<const VerbRow> verbTable();

} // namespace schedscope::cli

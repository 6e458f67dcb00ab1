#pragma once

#include "snapshot/FileContents.h"
#include "snapshot/TextInput.h"

/// Reads the text of `kubectl describe`. docs/describe.md says what it omits, and what is done about that.
namespace schedscope::describe {

/// Whether a described object begins near the start of the input. Consumes nothing.
bool isDescribeText(TextInput& input);

/// Passes over the prompts, fences and prose around the objects. `readManifests` gets the YAML, the JSON and kubectl's
/// errors among them, on their own lines. Notes a fault in the result.
FileContents readDescribeText(TextInput& input, const std::string& file,
                              const std::function<FileContents(std::string_view text)>& readManifests);

/// Makes stored objects of what all files describe, with what the dump's other objects and manifests say of them.
/// A manifest that is used so leaves `dump.typed`. Throws Error.
void addDescriptions(std::vector<Description> descriptions, Dump& dump);

} // namespace schedscope::describe

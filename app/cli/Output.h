#pragma once

#include "cli/Options.h"
#include "model/Json.h"
#include "report/Sheet.h"

namespace schedscope::cli {

/// Prints in the chosen form, after what that form always starts with. For `-o name` it only runs `asText`.
void report(const Options& options, const Workspace& workspace, const std::function<void(JsonWriter&)>& asJson,
            const std::function<void(Sheet&)>& asText);

/// What `asText` writes, as plain text.
std::string plainText(const std::function<void(Sheet&)>& asText);

/// A line of `-o name`.
void printPodName(const Symbol& name);

/// As it is, to standard output.
void printText(std::string_view text);

/// Both print to standard error.
void printMessage(std::string_view level, std::string_view text);
void printWarnings(const Workspace& workspace);

} // namespace schedscope::cli

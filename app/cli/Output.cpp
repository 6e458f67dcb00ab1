#include "cli/Output.h"

#include "diagnosis/Summary.h"
#include "presentation/Blindspots.h"
#include "report/JsonReport.h"
#include "report/ShortSheet.h"
#include "report/TextReport.h"
#include "snapshot/YamlWriter.h"

#include <fmt/format.h>

#include <sys/ioctl.h>
#include <unistd.h>

namespace schedscope::cli {
namespace {

using Format = Options::Format;

void writeOut(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void flushOutput() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw Error(Text::tr("cannot write to standard output"));
    }
}

bool wantsColour() {
    const char* refusal = std::getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
}

/// Nothing for a pipe or a file.
std::optional<std::size_t> terminalWidth() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? std::optional(size.ws_col) : std::nullopt;
}

std::unique_ptr<Sheet> sheetFor(const Options& options, const Cluster& cluster) {
    if (options.format == Format::Html) {
        return htmlSheet(writeOut, Text::join({Text::tr("Scheduling report"), options.query.target}, ": "));
    }
    if (options.format == Format::Markdown) {
        return markdownSheet(writeOut);
    }
    auto terminal = terminalSheet(writeOut, wantsColour(), terminalWidth());
    return options.format == Format::Wide ? std::move(terminal) : withShortNames(std::move(terminal), cluster);
}

void writeReport(JsonWriter& json, const Options& options, const Workspace& workspace,
                 const std::function<void(JsonWriter&)>& asJson) {
    json.beginObject();
    writeHeader(json, *workspace.cluster, workspace.warnings);
    writeEdits(json.key(options.proposesEdits ? "appliedEdits" : "edits"), workspace.edits);
    asJson(json);
    json.endObject();
    json.flush();
}

void printReport(Sheet& out, const Options& options, const Workspace& workspace,
                 const std::function<void(Sheet&)>& asText) {
    if (const Text missing = describeMissingEssentials(*workspace.cluster); !missing.empty()) {
        out.paragraph(missing, 0, Sheet::Tone::Bad);
    }
    out.paragraph(describeCluster(*workspace.cluster, workspace.releaseSource), 0, Sheet::Tone::Faint);
    for (const Text& warning : options.printsDocument() ? workspace.warnings : std::vector<Text>()) {
        out.paragraph(warning, 2, Sheet::Tone::Caution);
    }
    printEdits(out, workspace.edits);
    asText(out);
    out.finish();
}

} // namespace

void report(const Options& options, const Workspace& workspace, const std::function<void(JsonWriter&)>& asJson,
            const std::function<void(Sheet&)>& asText) {
    if (options.format == Format::Json) {
        JsonWriter json(writeOut, JsonWriter::Style::Indented);
        writeReport(json, options, workspace, asJson);
        writeOut("\n");
    } else if (options.format == Format::Yaml) {
        std::string text;
        JsonWriter json([&](std::string_view piece) { text += piece; }, JsonWriter::Style::Compact);
        writeReport(json, options, workspace, asJson);
        writeOut(options.watches ? "---\n" : "");
        writeOut(jsonToYaml(text));
    } else if (options.format == Format::Name) {
        plainText(asText);
    } else {
        printReport(*sheetFor(options, *workspace.cluster), options, workspace, asText);
    }
    flushOutput();
}

std::string plainText(const std::function<void(Sheet&)>& asText) {
    std::string text;
    asText(*terminalSheet([&](std::string_view piece) { text += piece; }, false, {}));
    return text;
}

void printPodName(const Symbol& name) {
    printText("pod/" + Sheet::escaped(name.view()) + '\n');
}

void printText(std::string_view text) {
    writeOut(text);
    flushOutput();
}

void printMessage(std::string_view level, std::string_view text) {
    fmt::print(stderr, "{}: {}\n", level, Sheet::escaped(text));
}

void printWarnings(const Workspace& workspace) {
    std::ranges::for_each(workspace.warnings, [](const Text& warning) { printMessage("warning", warning.str()); });
}

} // namespace schedscope::cli

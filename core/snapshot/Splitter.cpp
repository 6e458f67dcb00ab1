#include "snapshot/Splitter.h"

#include "model/Strings.h"
#include "snapshot/Faults.h"

namespace schedscope {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view logStart = "==== START logs for container ";
constexpr std::string_view logEnd = "==== END logs for container ";
constexpr std::string_view dumpTrailer = "Cluster info dumped to ";
constexpr std::string_view blanks = " \t\r\n";

bool isSeparator(std::string_view line) {
    return (takePrefix(line, "---") || takePrefix(line, "...")) && (line.empty() || hasPart(blanks, line.substr(0, 1)));
}

/// The first character from `position` on that is not blank, and where it is; NUL at the end of the file.
char nextCharacter(TextInput& input, std::size_t& position) {
    while (input.has(position + 1) && hasPart(blanks, input.window().substr(position, 1))) {
        ++position;
    }
    return input.has(position + 1) ? input.window()[position] : '\0';
}

/// YAML's flow style opens with a brace too, but does not quote its first key.
bool startsJson(TextInput& input, std::size_t position) {
    char opening = nextCharacter(input, position);
    if (opening == '[') {
        opening = nextCharacter(input, ++position);
        if (opening == ']') {
            return true;
        }
    }
    return opening == '{' && hasPart("\"}", std::string(1, nextCharacter(input, ++position)));
}

/// A log is raw: it may hold anything, and its end marker may follow it in mid-line.
void skipLog(TextInput& input) {
    const std::size_t firstLine = input.lineAt();
    const std::string marker = std::string(logEnd) + std::string(trimmed(lineAt(input, 0).substr(logStart.size())));
    for (;;) {
        const std::string_view window = input.window();
        if (const auto found = window.find(marker); found != std::string_view::npos) {
            input.consume(found + marker.size());
            return;
        }
        input.consume(window.size() - std::min(window.size(), marker.size()));
        if (!input.grow()) {
            throw SyntaxError(firstLine,
                              Text::tr("the file ends inside the log that starts here, so it was cut short"));
        }
    }
}

} // namespace

std::string_view lineAt(TextInput& input, std::size_t position) {
    std::size_t end = input.window().find('\n', position);
    while (end == std::string_view::npos) {
        const std::size_t searched = input.window().size();
        if (!input.grow()) {
            return input.window().substr(position);
        }
        end = input.window().find('\n', searched);
    }
    return input.window().substr(position, end + 1 - position);
}

bool isBoundary(std::string_view line) {
    return isSeparator(line) || line.starts_with(logStart) || line.starts_with(dumpTrailer) ||
           line.starts_with(byteOrderMark);
}

void splitDocuments(TextInput& input, const SplitterSink& sink) {
    bool followsYaml = false;
    for (;;) {
        std::size_t position = 0;
        const char first = nextCharacter(input, position);
        if (!input.has(position + 1)) {
            return;
        }
        // Drops the blank lines, but not the indentation.
        const std::size_t lineStart = input.window().substr(0, position).rfind('\n') + 1;
        input.consume(lineStart);
        if (const std::size_t size = first == '\x1B' ? leadingEscapesIn(lineAt(input, 0)) : 0; size > 0) {
            input.consume(size);
            continue;
        }
        if (startsJson(input, 0)) {
            splitJsonDocument(input, sink);
            followsYaml = false;
            continue;
        }
        input.has(logStart.size());
        const std::string_view start = input.window();
        const bool wasYaml = std::exchange(followsYaml, false);
        if (start.starts_with(byteOrderMark) || isSeparator(start)) {
            input.consume(3);
        } else if (start.starts_with(logStart)) {
            skipLog(input);
        } else if (first == '#' || start.starts_with('%') || start.starts_with(dumpTrailer)) {
            input.consume(lineAt(input, 0).size());
        } else if (const LineType type = typeOfLine(lineAt(input, 0)); type != LineType::Content) {
            const std::string_view line = lineAt(input, 0);
            sink.passOver(type, line, input.lineAt());
            input.consume(line.size());
        } else {
            splitYamlDocument(input, sink, wasYaml);
            followsYaml = true;
        }
    }
}

} // namespace schedscope

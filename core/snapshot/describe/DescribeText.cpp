// Cuts pasted text into described objects and manifests.

#include "model/Fields.h"
#include "model/Strings.h"
#include "snapshot/Limits.h"
#include "snapshot/LineType.h"
#include "snapshot/Splitter.h"
#include "snapshot/describe/Describe.h"
#include "snapshot/describe/Readers.h"

#include <re2/re2.h>

namespace schedscope::describe {
namespace {

/// Undoes what terminals, mail and chat programs do to a line: colours, quoting, tabs and no-break spaces.
Line plainLine(std::string_view raw, std::size_t number) {
    static const RE2 decoration(R"(\x1b\[[0-9;?]*[A-Za-z]|\x{FEFF}|^(?:> ?)*>)");
    static const RE2 noBreakSpace(R"(\x{A0})");
    std::string text(raw);
    RE2::GlobalReplace(&text, decoration, "");
    RE2::GlobalReplace(&text, noBreakSpace, " ");
    std::string expanded;
    for (const char letter : text) {
        expanded.append(letter == '\t' ? std::max<std::size_t>(8 - expanded.size() % 8, 2) : 1,
                        letter == '\t' ? ' ' : letter);
    }
    const std::string_view content = trimmed(expanded);
    return {std::string(content), content.empty() ? 0 : static_cast<int>(content.data() - expanded.data()), number};
}

bool isNameLine(const Line& line) {
    return line.key() == "Name" && !line.value().empty() && !hasPart(line.value(), " ");
}

bool startsManifest(const Line& line) {
    static const RE2 pattern(R"(^(?:--- +)?\{? *"?(?:apiVersion|kind|metadata|items)["]? *:|^\{$)");
    return RE2::PartialMatch(line.text, pattern);
}

/// The reader of manifests tells what such a line means for the dump.
bool isKubectlsError(const Line& line) {
    const LineType type = typeOfLine(line.text);
    return type == LineType::Forbidden || type == LineType::Failure;
}

bool isFenceOrPrompt(const Line& line) {
    static const RE2 pattern(R"(^(?:```|~~~|\{code|\{noformat|</?(?:pre|code|details)|\$(?: |$)|\S+@\S+.*[$#%](?: |$))"
                             R"(|(?:.*[^\w.:/"-] *)?(?:kubectl|oc|k) (?:.* )?(?:describe|get|logs|top|version)\b))");
    return RE2::PartialMatch(line.text, pattern);
}

class TextCutter {
public:
    explicit TextCutter(const std::string& file) : file_(file) {}

    void take(Line line) {
        if (line.text.empty()) {
            followsBlank_ = true;
            return;
        }
        line.followsBlank = std::exchange(followsBlank_, false);
        if (isNameLine(line) && mayStartObject(line)) {
            endObject();
            manifestMargin_.reset();
            add(std::move(line));
        } else if (manifestMargin_) {
            takeInManifest(line);
        } else if (isInContainerLog(line)) {
            return;
        } else if (!isInData_ && line.indent <= margin() && startsManifest(line) && !continuesEvent(line)) {
            endObject();
            manifestMargin_ = line.indent;
            startManifest(line);
        } else if (!isInData_ && line.indent <= margin() && isKubectlsError(line) && !continuesEvent(line)) {
            endObject();
            addToManifests({line.text, 0, line.number});
        } else if (!isInData_ && line.indent <= margin() && isFenceOrPrompt(line)) {
            endObject();
        } else if (!object_.empty()) {
            add(std::move(line));
        }
    }

    FileContents finish(const std::function<FileContents(std::string_view)>& readManifests) {
        endObject();
        if (!unread_.empty()) {
            contents_.dump.warnings.push_back(
                Text::tr("%1: did not read %2, whose kinds are not read from kubectl describe", file_,
                         Text::list(std::move(unread_))));
        }
        FileContents all = manifests_.empty() ? FileContents() : readManifests(manifests_);
        all.append(std::move(contents_));
        return all;
    }

    void noteFault(const SyntaxError& error) { contents_.faults.push_back(atLine(file_, error.line(), error.text())); }

private:
    /// A selection often starts after the indentation of its first line, so the second tells.
    int margin() const { return object_.size() < 2 ? std::numeric_limits<int>::max() : object_[1].indent; }

    bool mayStartObject(const Line& line) const {
        if (manifestMargin_) {
            return line.indent <= *manifestMargin_;
        }
        // Volumes, claim templates and a namespace's quotas have names too.
        return line.indent <= margin() || (line.followsBlank && (hasEvents_ || !hasAnnotations_));
    }

    /// The message of a container that ended is its log, and may hold any line.
    bool isInContainerLog(const Line& line) {
        const bool isInLog = !object_.empty() && object_.back().key() == "Message" && object_.back().indent > margin();
        return isInLog && line.key() != "Exit Code" && line.key() != "Events" && !hasEvents_ && hasContainers_;
    }

    /// A cloud's error in an event may have several lines, of JSON too.
    bool continuesEvent(const Line& line) const {
        return (line.text == "{" || line.key() == "error") && hasEvents_ && !line.followsBlank &&
               object_.back().key() != "Events";
    }

    void add(Line line) {
        if (line.indent <= margin()) {
            hasEvents_ = hasEvents_ || line.key() == "Events";
            hasAnnotations_ = hasAnnotations_ || line.key() == "Annotations";
            hasContainers_ = hasContainers_ || line.key().ends_with("Containers");
            isInData_ = !hasEvents_ && (isInData_ || line.text == "BinaryData" || line.text == "Data");
        }
        objectBytes_ += line.text.size() + sizeof(Line);
        if (objectBytes_ > limits::objectBytes) {
            throw SyntaxError(line.number, Text::tr("one object is larger than the limit of %1 MiB",
                                                    limits::objectBytes / limits::mebibyte));
        }
        object_.push_back(std::move(line));
    }

    void endObject() {
        if (object_.size() > 1) {
            const int common = margin();
            for (Line& line : object_) {
                line.indent = &line == object_.data() ? 0 : std::max(line.indent - common, 0);
            }
            readObject();
        }
        object_.clear();
        objectBytes_ = 0;
        hasEvents_ = hasAnnotations_ = hasContainers_ = isInData_ = false;
    }

    void readObject() {
        try {
            std::vector<Description> read = readDescriptions(Section(object_), file_);
            if (read.empty()) {
                unread_.emplace_back(object_.front().value());
            }
            contents_.objectCount += read.size();
            std::ranges::move(read, std::back_inserter(contents_.descriptions));
        } catch (const SyntaxError& error) {
            noteFault(error);
        }
    }

    void startManifest(const Line& line) {
        if (!manifests_.empty()) {
            manifests_ += "\n---";
            ++manifestLine_;
        }
        addToManifests(line);
    }

    void takeInManifest(const Line& line) {
        // YAML's top level has only keys in lower case, dashes, comments and brackets.
        static const RE2 topLevel(R"(^(?:[a-z]\w*:(?: |$)|[-#{}\[\]"]))");
        if (line.indent <= *manifestMargin_ && (isFenceOrPrompt(line) || !RE2::PartialMatch(line.text, topLevel))) {
            manifestMargin_.reset();
        } else {
            addToManifests(line);
        }
    }

    /// Blank lines keep its line number.
    void addToManifests(const Line& line) {
        manifests_.append(line.number - std::exchange(manifestLine_, line.number), '\n');
        manifests_.append(static_cast<std::size_t>(std::max(line.indent - manifestMargin_.value_or(0), 0)), ' ');
        manifests_ += line.text;
    }

    const std::string& file_;
    FileContents contents_;
    std::vector<Text> unread_;
    bool followsBlank_ = false;

    std::vector<Line> object_;
    std::size_t objectBytes_ = 0;
    bool hasEvents_ = false;
    bool hasAnnotations_ = false;
    bool hasContainers_ = false;
    /// A ConfigMap's data may hold manifests and commands.
    bool isInData_ = false;

    std::string manifests_;
    std::size_t manifestLine_ = 1;
    /// Set while a manifest is being read.
    std::optional<int> manifestMargin_;
};

} // namespace

bool isDescribeText(TextInput& input) {
    constexpr std::size_t searchedBytes = std::size_t{64} * 1024;
    constexpr std::string_view secondKeys[] = {"Namespace", "Roles", "Labels", "Selector", "IsDefaultClass", "Value"};
    input.has(searchedBytes);
    std::string_view start = input.window().substr(0, searchedBytes);
    start = start.substr(0, start.find("==== START logs"));
    bool followsName = false;
    bool isInManifest = false;
    for (const std::string_view raw : split(start, '\n')) {
        isInManifest =
            raw.starts_with("apiVersion:") || raw.starts_with("kind:") || (isInManifest && !raw.starts_with("```"));
        if (!followsName && !hasPart(raw, "Name")) {
            continue;
        }
        const Line line = plainLine(raw, 0);
        if (followsName && contains(secondKeys, line.key())) {
            return true;
        }
        // What is indented in a manifest is the value of some field.
        followsName = (followsName && line.text.empty()) || (isNameLine(line) && (line.indent == 0 || !isInManifest));
    }
    return false;
}

FileContents readDescribeText(TextInput& input, const std::string& file,
                              const std::function<FileContents(std::string_view)>& readManifests) {
    TextCutter cutter(file);
    try {
        for (std::string_view raw = lineAt(input, 0); !raw.empty(); raw = lineAt(input, 0)) {
            cutter.take(plainLine(raw, input.lineAt()));
            input.consume(raw.size());
        }
    } catch (const SyntaxError& error) {
        cutter.noteFault(error);
    }
    return cutter.finish(readManifests);
}

} // namespace schedscope::describe

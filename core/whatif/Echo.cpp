#include "whatif/Echo.h"

#include "model/Fields.h"
#include "model/Strings.h"
#include "snapshot/Dump.h"
#include "whatif/ShellWords.h"

namespace schedscope {
namespace {

constexpr std::string_view leftOut = "...";

bool isKeptWhole(Kind kind, const Document& fields, const SavedForm& savedForm) {
    const Document named = fields.withDefault({"metadata", "name"}, "any");
    return savedForm(Object(kind, named)) == named;
}

/// The fields that one operation of a JSON patch writes. Positions are left out, as a list's items are all kept alike.
Document fieldsWrittenBy(const Document& operation) {
    Document fields = operation["value"];
    const std::vector<std::string_view> steps = split(operation["path"].text(), '/');
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        if (*step != "-" && !parseNumber(*step)) {
            fields = Document::mapping({{*step, fields}});
        }
    }
    return fields;
}

/// A manifest names its kind, and a patch is for `subject`.
bool mayRepeatDocument(std::string_view text, std::optional<Kind> subject, const SavedForm& savedForm) {
    // Parsing would pass over a comment or a second document.
    if (!savedForm || hasPart(text, "#") || hasPart(text, "---")) {
        return false;
    }
    try {
        const Document document = parseDocument({}, text).document;
        const auto kind = subject ? subject : kindNamed(document["kind"].text(), document["apiVersion"].text());
        const auto isKept = [&](const Document& fields) { return kind && isKeptWhole(*kind, fields, savedForm); };
        return document.isMapping() ? isKept(document) : std::ranges::all_of(document.items(), isKept, fieldsWrittenBy);
    } catch (const Error&) {
        return false;
    }
}

/// Where the document starts in the word at `index`, if that holds one.
std::optional<std::size_t> startOfDocument(std::span<const std::string> words, std::size_t index) {
    for (const std::string_view flag : {"--inline", "--patch", "--overrides", "-p"}) {
        if (index > 0 && words[index - 1] == flag) {
            return 0;
        }
        std::string_view rest = words[index];
        if (takePrefix(rest, flag) && (takePrefix(rest, "=") || flag == "-p") && !rest.empty()) {
            return words[index].size() - rest.size();
        }
    }
    // A document whose flag is missing or mistyped.
    const std::size_t start = words[index].find_first_of("{[");
    return start == std::string::npos ? std::nullopt : std::optional(start);
}

/// The kind of the first TYPE or TYPE/NAME.
std::optional<Kind> subjectAmong(std::span<const std::string> words) {
    for (std::size_t index = 1; index < words.size(); ++index) {
        const bool isNamespace = words[index - 1] == "-n" || words[index - 1] == "--namespace";
        if (const auto kind = kindCalled(words[index].substr(0, words[index].find('/')));
            kind && !isNamespace && !words[index].starts_with('-')) {
            return kind;
        }
    }
    return std::nullopt;
}

std::string echoOf(const std::string& line, const SavedForm& savedForm, bool hidesEveryValue) {
    const std::vector<std::string> words = splitShellWords(line);
    const bool annotates = contains(words, "annotate");
    const std::optional<Kind> subject = subjectAmong(words);
    const auto isReadAnnotation = [&](std::string_view key) {
        return savedForm &&
               isKeptWhole(Kind::Namespace, Document().with({"metadata", "annotations", key}, ""), savedForm);
    };
    std::vector<std::string> shown = words;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& word = words[index];
        const std::size_t equals = word.find('=');
        const bool isAnnotation = annotates && !word.starts_with('-') && words[index - (index > 0 ? 1 : 0)] != "-l" &&
                                  equals != std::string::npos;
        const bool isVariable = word.starts_with("--env=") || (index > 0 && words[index - 1] == "--env");
        const std::optional<std::size_t> start = startOfDocument(words, index);
        if (equals != std::string::npos && start.value_or(word.size()) > equals &&
            (hidesEveryValue || isVariable || (isAnnotation && !isReadAnnotation(word.substr(0, equals))))) {
            shown[index].replace(equals + 1, std::string::npos, leftOut);
        } else if (start && !mayRepeatDocument(word.substr(*start), subject, savedForm)) {
            shown[index].replace(*start, std::string::npos, leftOut);
        }
    }
    // A container's command may hold a secret too.
    if (const auto command = std::ranges::find(shown, "--");
        command != shown.end() && (contains(words, "run") || contains(words, "create"))) {
        shown.erase(command + 1, shown.end());
        shown.emplace_back(leftOut);
    }
    return shown == words ? line : joinShellWords(shown);
}

} // namespace

std::string echoOfUnreadEdit(const std::string& line) {
    try {
        return echoOf(line, {}, true);
    } catch (const Error&) {
        const std::size_t end = line.find_first_of("='\"{[");
        return end == std::string::npos ? line : line.substr(0, end + 1).append(leftOut);
    }
}

std::string echoOfEdit(const std::string& line, const SavedForm& savedForm) {
    return echoOf(line, savedForm, false);
}

} // namespace schedscope

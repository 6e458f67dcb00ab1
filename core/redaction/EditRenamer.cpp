#include "redaction/EditRenamer.h"

#include "model/Json.h"
#include "model/Strings.h"
#include "snapshot/Dump.h"
#include "whatif/ShellWords.h"
#include "whatif/Verbs.h"

#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

namespace schedscope::redaction {
namespace {

bool isAmong(std::string_view flags, std::string_view flag) {
    return std::ranges::any_of(split(flags, ' '),
                               [&](std::string_view each) { return contains(split(each, '|'), flag); });
}

Document renameOperation(DocumentRenamer& documents, const Document& operation) {
    Document renamed = operation;
    for (const std::string_view field : {"from", "path"}) {
        std::vector<std::string> steps;
        std::string path;
        for (const std::string_view written : split(operation[field].text(), '/')) {
            const std::string step = absl::StrReplaceAll(std::string(written), {{"~1", "/"}, {"~0", "~"}});
            path += '/' + absl::StrReplaceAll(documents.renameStep(steps.empty() ? "" : steps.back(), step),
                                              {{"/", "~1"}, {"~", "~0"}});
            steps.push_back(step);
        }
        if (operation.has(field)) {
            renamed = renamed.with({field}, path).with({"value"}, documents.renameAt(steps, operation["value"]));
        }
    }
    return renamed;
}

std::string renamePatch(DocumentRenamer& documents, const Document& patch) {
    return toJson(patch.type() == Document::Type::List
                      ? mapList(patch, std::bind_front(renameOperation, std::ref(documents)))
                      : documents.rename(patch, {}));
}

std::string renameManifests(DocumentRenamer& documents, const Dump& dump) {
    std::vector<Document> items;
    std::ranges::for_each(
        dump.stored, [&](const ObjectPtr& each) { items.push_back(documents.rename(each->document, each->kind)); });
    std::ranges::for_each(dump.typed,
                          [&](const Manifest& each) { items.push_back(documents.rename(each.document, each.kind)); });
    return toJson(
        Document::mapping({{"apiVersion", "v1"}, {"kind", "List"}, {"items", Document::list(std::move(items))}}));
}

std::string renameValue(DocumentRenamer& documents, std::string_view flag, const std::string& value) {
    if (isAmong("patch p overrides", flag)) {
        return renamePatch(documents, parseDocument("the patch", value).document);
    }
    if (flag == "inline") {
        return renameManifests(documents, readDumpText("--inline", value));
    }
    if (isAmong("selector l pod-selector labels label requests limits hard allocatable", flag)) {
        return documents.strings().assignments(value);
    }
    if (flag == "field-selector") {
        const std::size_t start = value.rfind('=') + 1;
        return documents.strings().message(value.substr(0, start)) + documents.strings().scalar(value.substr(start));
    }
    return isAmong("namespace n containers c image like env description field-manager", flag)
               ? documents.strings().name(value)
               : value;
}

} // namespace

std::string renameTarget(const Renamer& renamer, std::string_view target) {
    const std::vector<std::string_view> parts = split(target, '/');
    std::vector<std::string> renamed;
    for (const std::string_view part : parts) {
        const bool isKind = kindCalled(part) && renamed.size() + std::min<std::size_t>(parts.size(), 2) == parts.size();
        renamed.push_back(isKind ? std::string(part) : renamer.name(part));
    }
    return fmt::format("{}", fmt::join(renamed, "/"));
}

std::string renameEdit(DocumentRenamer& documents, const std::string& line) {
    std::vector<std::string> words = splitShellWords(line);
    const edits::Verb& verb = edits::takeVerb(words);
    const bool applies = verb.name == "apply" || verb.name == "create";
    std::vector<std::string> renamed = absl::StrSplit(std::string(applies ? "apply" : verb.name), ' ');
    const std::size_t verbLength = renamed.size();
    std::vector<std::string> files;
    std::vector<std::string> flags;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (!word->starts_with('-')) {
            const bool assigns = word->find_first_of("=:") != std::string::npos || word->ends_with('-');
            const bool mayBeKind = renamed.size() == verbLength || hasPart(*word, "/");
            renamed.push_back(assigns     ? documents.strings().assignments(*word)
                              : mayBeKind ? renameTarget(documents.strings(), *word)
                                          : documents.strings().name(*word));
            continue;
        }
        const bool isLong = word->starts_with("--");
        const std::size_t end =
            isLong ? std::min(word->find('='), word->size()) : std::min<std::size_t>(2, word->size());
        const std::string flag = word->substr(isLong ? 2 : 1, end - (isLong ? 2 : 1));
        if (!isAmong(verb.valuedFlags, flag) && !isAmong("namespace|n output|o field-manager request-timeout", flag)) {
            flags.push_back(*word);
            continue;
        }
        const std::string start = word->substr(0, end);
        const std::string value = end < word->size()        ? word->substr(end + ((*word)[end] == '=' ? 1 : 0))
                                  : word + 1 == words.end() ? ""
                                                            : *++word;
        if (isAmong("filename f", flag)) {
            files.push_back(value);
        } else if (flag == "patch-file") {
            flags.push_back("--patch=" + renamePatch(documents, readDocumentFile(value).document));
        } else {
            flags.insert(flags.end(), {start, renameValue(documents, flag, value)});
        }
    }
    if (!files.empty() && !applies) {
        throw Error(Text::tr("with --redact, only `apply` and `create` take a file: name the objects"));
    }
    if (!files.empty()) {
        flags.push_back("--inline=" + renameManifests(documents, readDump(files)));
    }
    std::ranges::move(flags, std::back_inserter(renamed));
    return joinShellWords(renamed);
}

} // namespace schedscope::redaction

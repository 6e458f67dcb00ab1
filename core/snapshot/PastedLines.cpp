#include "snapshot/PastedLines.h"

#include "snapshot/Faults.h"

namespace schedscope {

void PastedLines::add(LineType type, std::string_view line, std::size_t number) {
    firstLines_.emplace(type, number);
    count_ += type == LineType::Table ? 0 : 1;
    if (const auto kind = type == LineType::Forbidden ? kindCalled(forbiddenResourceIn(line)) : std::nullopt) {
        forbiddenLines_.emplace(*kind, number);
    }
}

bool PastedLines::areTooMany() const {
    constexpr std::size_t most = 1000;
    return count_ > most;
}

void PastedLines::report(FileContents& contents, bool expectsObjects) const {
    const auto atFirst = [&](LineType type, const Text& text) {
        return atLine(file_.name, firstLines_.at(type), text);
    };
    std::vector<Text>& warnings = contents.dump.warnings;
    // The lines themselves are never quoted, as they name users and servers.
    for (const auto& [kind, number] : forbiddenLines_) {
        contents.forbidden.insert(kind);
        warnings.push_back(atLine(file_.name, number, Text::tr("the server refused to list %1", infoOf(kind).plural)));
    }
    if (firstLines_.contains(LineType::Failure)) {
        contents.reportsFailure = true;
        warnings.push_back(atFirst(LineType::Failure, Text::tr("kubectl failed here, so objects may be missing")));
    }
    contents.hasProse = firstLines_.contains(LineType::Prose) || firstLines_.contains(LineType::Fence);
    const bool hasNothing = contents.objectCount == 0 && expectsObjects;
    if (firstLines_.contains(LineType::Table)) {
        const Text text = atFirst(LineType::Table, Text::tr("a table is too little to go on: it has no requests, "
                                                            "taints or affinity. Run: %1",
                                                            completeDumpCommand));
        // A row that is not known for one may have made a fault of its own.
        std::vector<Text>& messages = hasNothing ? contents.faults : warnings;
        messages.insert(messages.begin(), text);
    } else if (hasNothing && warnings.empty() && contents.faults.empty() && firstLines_.contains(LineType::Prose)) {
        contents.faults.push_back(
            atFirst(LineType::Prose, Text::tr("this is not a Kubernetes object: it has no `kind`")));
    }
}

} // namespace schedscope

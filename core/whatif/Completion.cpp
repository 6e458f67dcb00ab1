#include "whatif/Completion.h"

#include "model/Strings.h"
#include "whatif/ShellWords.h"
#include "whatif/Verbs.h"

namespace schedscope {

namespace {

constexpr std::size_t mostCompletions = 50;

std::vector<std::string> flagsOf(const edits::Verb& verb) {
    std::vector<std::string> flags = {"--namespace"};
    for (const std::string_view list : {verb.valuedFlags, verb.switches}) {
        std::ranges::transform(split(list, ' '), std::back_inserter(flags), [](std::string_view flag) {
            return std::string("--").append(flag.substr(0, flag.find_first_of("|=")));
        });
    }
    return flags;
}

/// The words that name each object of these kinds which has `part` in them.
std::vector<std::string> namesOf(const Cluster& cluster, const std::vector<Kind>& kinds, bool withType,
                                 std::string_view part) {
    std::vector<std::string> names;
    for (const Kind kind : kinds) {
        const std::string type = withType ? lowercased(infoOf(kind).uniqueName()) + '/' : "";
        const auto add = [&](const Object& object) {
            if (std::vector words = {type + object.name.str()}; hasPart(words.front(), part)) {
                words.insert(words.end(), {"-n", object.ns.str()});
                names.push_back(joinShellWords(std::span(words).first(object.ns.empty() ? 1 : 3)));
            }
        };
        // Going through all pods would stall the typing, and an edit is seldom about one that runs.
        if (kind == Kind::Pod) {
            std::ranges::for_each(cluster.waitingPods(), [&](const Pod* pod) { add(*pod); });
        } else {
            cluster.forEach(kind, [&](const ObjectPtr& object) { add(*object); });
        }
    }
    std::ranges::sort(names);
    return names;
}

/// `before` are the words between the verb and the one that is being typed.
std::vector<std::string> operandsOf(const edits::Verb& verb, std::span<const std::string_view> before,
                                    std::string_view part, const Cluster& cluster) {
    const std::string_view last = before.empty() ? "" : before.back();
    const auto bare = [&](Kind kind) { return namesOf(cluster, {kind}, false, part); };
    if (last == "-n" || last == "--namespace") {
        return bare(Kind::Namespace);
    }
    if (last == "--like" || verb.usage.find(" NODE") == verb.name.size() || (verb.name == "bind" && !before.empty())) {
        return bare(Kind::Node);
    }
    if (verb.name == "bind") {
        return bare(Kind::Pod);
    }
    if (const auto kind = before.size() == 1 ? kindCalled(last) : std::nullopt) {
        return bare(*kind);
    }
    if (!before.empty() || !(hasPart(verb.usage, "TYPE") || verb.name == "taint")) {
        return {};
    }
    std::vector kinds = {Kind::Deployment, Kind::StatefulSet};
    if (!hasPart(verb.usage, "TYPE/NAME")) {
        kinds.insert(kinds.end(), {Kind::DaemonSet, Kind::Node, Kind::Pod});
    }
    return namesOf(cluster, verb.name == "taint" ? std::vector{Kind::Node} : kinds, true, part);
}

} // namespace

std::vector<std::string> completionsOf(std::string_view line, const Cluster& cluster) {
    std::string_view rest = line;
    takePrefix(rest, "kubectl ");
    const std::string_view program = line.substr(0, line.size() - rest.size());
    std::vector<std::string> lines;
    const edits::Verb* typed = nullptr;
    for (const edits::Verb& verb : edits::allVerbs()) {
        if (verb.name.starts_with(rest) && !verb.usage.empty()) {
            lines.push_back(std::string(program).append(verb.name));
        } else if (typed == nullptr && rest.starts_with(std::string(verb.name) + ' ')) {
            typed = &verb;
        }
    }
    if (lines.empty() && typed != nullptr) {
        const std::string_view part = line.substr(line.rfind(' ') + 1);
        rest.remove_prefix(typed->name.size());
        rest.remove_suffix(part.size());
        for (const std::string& word :
             part.starts_with('-') ? flagsOf(*typed) : operandsOf(*typed, split(rest, ' '), part, cluster)) {
            if (hasPart(word, part) && lines.size() < mostCompletions) {
                lines.push_back(std::string(line.substr(0, line.size() - part.size())) + word);
            }
        }
    }
    std::erase(lines, line);
    return lines;
}

} // namespace schedscope

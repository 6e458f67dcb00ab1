// The verbs that change fields of objects that are there.

#include "admission/Schema.h"
#include "model/Fields.h"
#include "model/Strings.h"
#include "snapshot/Dump.h"
#include "whatif/Patches.h"
#include "whatif/Verbs.h"

namespace schedscope::edits {
namespace {

void setMetadata(Editor& editor, Arguments& arguments, std::string_view field) {
    const auto operands =
        arguments.takeTail([](std::string_view word) { return hasPart(word, "=") || word.ends_with('-'); });
    if (operands.empty()) {
        throw Error(Text::tr("give KEY=VALUE, or KEY- to remove one"));
    }
    for (const ObjectPtr& object : subjectsOf(editor, arguments)) {
        Document entries = object->document["metadata"][field];
        for (std::string_view operand : operands) {
            const std::size_t equals = operand.find('=');
            if (equals == std::string_view::npos && !takeSuffix(operand, "-")) {
                throw Error(Text::tr("`%1` is neither KEY=VALUE nor KEY-", operand));
            }
            const std::string_view key = operand.substr(0, equals);
            const Document value = equals == std::string_view::npos ? Document() : Document(operand.substr(equals + 1));
            if (!value.isNull() && entries.has(key) && entries[key] != value && !arguments.isSet("overwrite")) {
                // An annotation's value may be a secret.
                throw Error(Text::tr("%1 has %2=%3 already: add --overwrite", titleOf(*object), key,
                                     field == "labels" ? entries[key].text() : "..."));
            }
            entries = entries.with({key}, value);
        }
        editor.update(object, object->document.with({"metadata", field}, entries));
    }
}

/// kubectl's wildcard, which is not anchored at the start: `rep*` picks `prepare` too. It also compares each part's
/// offset in the rest of the name with the offset in the whole name, so several `*` can miss.
bool picksContainer(std::string_view pattern, std::string_view name) {
    if (!hasPart(pattern, "*")) {
        return pattern == name;
    }
    std::size_t from = 0;
    std::size_t length = 0;
    for (const std::string_view part : split(pattern, '*')) {
        const std::size_t offset = name.substr(from).find(part);
        if (offset == std::string_view::npos || offset < from) {
            return false;
        }
        from = offset;
        length = part.size();
    }
    return pattern.ends_with('*') || from + length == name.size();
}

Document readPatch(const Arguments& arguments) {
    const auto file = arguments.value("patch-file");
    return (file ? readDocumentFile(*file) : parseDocument("the patch", arguments.required("patch"))).document;
}

} // namespace

void label(Editor& editor, Arguments& arguments) {
    setMetadata(editor, arguments, "labels");
}

void annotate(Editor& editor, Arguments& arguments) {
    setMetadata(editor, arguments, "annotations");
}

void scale(Editor& editor, Arguments& arguments) {
    const std::int64_t replicas = arguments.number("replicas", 0, mostReplicas);
    const std::int64_t expected =
        arguments.number("current-replicas", -1, std::numeric_limits<std::int32_t>::max(), -1);
    const std::vector<ObjectPtr> subjects = subjectsOf(editor, arguments);
    std::int64_t gained = 0;
    for (const ObjectPtr& object : subjects) {
        gained += std::max<std::int64_t>(replicas - readInt32(object->document["spec"]["replicas"], 1), 0) *
                  objectsPerPodOf(*object);
    }
    checkRoomFor(gained, editor.cluster());
    for (const ObjectPtr& object : subjects) {
        if (!contains(std::array{Kind::Deployment, Kind::ReplicaSet, Kind::StatefulSet, Kind::ReplicationController},
                      object->kind)) {
            throw Error(Text::tr("%1 has no replicas", titleOf(*object)));
        }
        if (const std::int64_t current = object->document["spec"]["replicas"].integer(1);
            expected >= 0 && current != expected) {
            throw Error(
                Text::tr("%1 has %2 replicas, and --current-replicas expects %3", titleOf(*object), current, expected));
        }
        editor.update(object, object->document.with({"spec", "replicas"}, replicas));
    }
}

void setResources(Editor& editor, Arguments& arguments) {
    if (!arguments.value("requests") && !arguments.value("limits")) {
        throw Error(Text::tr("give --requests or --limits, such as `--requests=cpu=500m`"));
    }
    const std::string wanted = arguments.value("containers").value_or("*");
    for (const ObjectPtr& object : subjectsOf(editor, arguments)) {
        bool isFound = false;
        const auto resize = [&](Document container) {
            if (!picksContainer(wanted, container["name"].text())) {
                return container;
            }
            isFound = true;
            for (const std::string_view side : {"requests", "limits"}) {
                for (const auto& [resource, amount] : arguments.pairs(side)) {
                    container = container.with({"resources", side, resource}, amount);
                }
            }
            return container;
        };
        Document pod = podTemplateOf(object->kind, object->document);
        for (const std::string_view list : {"initContainers", "containers"}) {
            pod = pod.with({"spec", list}, mapList(pod["spec"][list], resize));
        }
        if (!isFound) {
            throw Error(Text::tr("%1 has no container named %2", titleOf(*object), wanted));
        }
        editor.update(object, withPodTemplate(object->kind, object->document, pod));
    }
}

void patch(Editor& editor, Arguments& arguments) {
    constexpr std::array appliers = {applyStrategicPatch, applyMergePatch, applyJsonPatch};
    const std::size_t type = readChoice(arguments.value("type").value_or(""), {"strategic", "merge", "json"}, 0);
    const Document change = readPatch(arguments);
    if (change.isMapping() == (appliers[type] == applyJsonPatch)) {
        throw Error(Text::tr("a patch is a mapping, or with `--type=json` a list of operations"));
    }
    for (const ObjectPtr& object : subjectsOf(editor, arguments)) {
        editor.update(object, appliers[type](object->document, change));
    }
}

} // namespace schedscope::edits

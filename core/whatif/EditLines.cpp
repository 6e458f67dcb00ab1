#include "whatif/EditLines.h"

#include "admission/Controllers.h"
#include "admission/Schema.h"
#include "model/AdmissionNote.h"
#include "model/Fields.h"
#include "model/Json.h"
#include "model/Names.h"
#include "model/Strings.h"
#include "snapshot/Dump.h"
#include "snapshot/YamlWriter.h"
#include "whatif/Patches.h"
#include "whatif/ShellWords.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace schedscope {

namespace {

constexpr std::string_view protectionLabel = "schedscope.io/protected";

std::string line(std::vector<std::string> words, const Symbol& ns = {}) {
    if (!ns.empty()) {
        words.insert(words.end(), {"-n", ns.str()});
    }
    return joinShellWords(words);
}

std::string patchLine(const Object& object, const Document& patch) {
    return line({"patch", lowercased(infoOf(object.kind).uniqueName()), object.name.str(), "-p", toJson(patch)},
                object.ns);
}

Document editableOf(const Document& object) {
    const Document annotations =
        object["metadata"]["annotations"].with({AdmissionNote::annotation}, {}).with({Pod::refusalAnnotation}, {});
    return object.with({"metadata", "managedFields"}, {})
        .with({"metadata", "annotations"}, annotations.members().empty() ? Document() : annotations);
}

/// A stored object may have fields of a newer release, which are no fault of the edit.
bool passesAsManifest(const Object& object) {
    try {
        checkManifest(object.kind, object.document);
    } catch (const BadValue&) {
        return false;
    }
    return true;
}

} // namespace

EditLines bindingEdits(const Pod& pod, const Symbol& node) {
    return {line({"bind", pod.name.str(), node.str()}, pod.ns)};
}

EditLines profileEdits(const Pod& pod, const Symbol& schedulerName) {
    return {patchLine(pod, Document().with({"spec", "schedulerName"}, schedulerName))};
}

EditLines priorityEdits(const Cluster& cluster, const Pod& pod, std::int32_t priority) {
    const std::string name = fmt::format("what-if-{}{}", priority, pod.mayPreempt ? "" : "-never");
    EditLines edits;
    if (cluster.find(Kind::PriorityClass, {}, Symbol(name)) == nullptr) {
        edits.push_back(fmt::format("create priorityclass {} --value={}{}", name, priority,
                                    pod.mayPreempt ? "" : " --preemption-policy=Never"));
    }
    edits.push_back(
        patchLine(pod, Document().with({"spec", "priorityClassName"}, name).with({"spec", "priority"}, priority)));
    return edits;
}

EditLines priorityClassEdits(const Pod& pod, const Symbol& name) {
    return {patchLine(pod, Document().with({"spec", "priorityClassName"}, name))};
}

EditLines protectionEdits(const Pod& pod) {
    constexpr std::size_t longestValue = 63;
    std::string_view value =
        pod.name.view().substr(pod.name.view().size() - std::min(pod.name.view().size(), longestValue));
    value.remove_prefix(std::min(value.size(), value.find_first_not_of("-.")));
    const Document budget = Document::mapping({{"apiVersion", "policy/v1"}, {"kind", "PodDisruptionBudget"}})
                                .with({"metadata", "name"}, "protect-" + std::string(value))
                                .with({"spec", "maxUnavailable"}, 0)
                                .with({"spec", "selector", "matchLabels", protectionLabel}, value);
    return {line({"label", "pod", pod.name.str(), fmt::format("{}={}", protectionLabel, value), "--overwrite"}, pod.ns),
            line({"apply", "--inline", toJson(budget)}, pod.ns)};
}

std::string taintsAndLabelsOf(const Node& node) {
    std::string lines;
    for (const Taint& taint : node.taints) {
        lines += taint.str() + '\n';
    }
    for (const auto& [key, value] : node.labels) {
        lines += fmt::format("{}={}\n", key.view(), value.view());
    }
    return lines;
}

EditLines editsToTaintsAndLabels(const Node& node, std::string_view lines) {
    const std::string current = taintsAndLabelsOf(node);
    const std::vector<std::string_view> before = split(current, '\n');
    std::vector<std::string_view> after;
    std::ranges::transform(split(lines, '\n'), std::back_inserter(after), trimmed);
    std::erase(after, "");
    // No label has a colon.
    const auto effectOf = [](std::string_view entry) { return entry.substr(std::min(entry.find(':'), entry.size())); };
    const auto slotOf = [&](std::string_view entry) {
        return fmt::format("{}{}", entry.substr(0, entry.find_first_of("=:")), effectOf(entry));
    };
    std::map<std::string, std::vector<std::string>> operandsByVerb;
    const auto add = [&](std::string_view entry, std::string operand) {
        operandsByVerb[effectOf(entry).empty() ? "label" : "taint"].push_back(std::move(operand));
    };
    for (const std::string_view entry : before) {
        if (std::ranges::count(after, slotOf(entry), slotOf) == 0) {
            add(entry, slotOf(entry) + '-');
        }
    }
    for (const std::string_view entry : after) {
        if (!contains(before, entry)) {
            add(entry, std::string(entry));
        }
    }
    EditLines edits;
    for (auto& [verb, words] : operandsByVerb) {
        words.insert(words.begin(), {verb, "node", node.name.str(), "--overwrite"});
        edits.push_back(line(words));
    }
    return edits;
}

std::string editableYamlOf(const Document& object) {
    return toYaml(editableOf(object));
}

Document essentialsOf(const Pod& pod) {
    const Document tolerations = filterList(pod.document["spec"]["tolerations"], [](const Document& each) {
        return each["tolerationSeconds"].integer() != defaultTolerationSeconds;
    });
    Document spec = pod.document["spec"].with({"priority"}, {}).with({"preemptionPolicy"}, {});
    spec = spec.with({"tolerations"}, tolerations.items().empty() ? Document() : tolerations)
               .with({"schedulerName"}, pod.schedulerName == names::defaultScheduler ? Document() : pod.schedulerName);
    return Document::mapping({{"apiVersion", "v1"}, {"kind", "Pod"}, {"spec", spec}})
        .with({"metadata", "name"}, pod.name)
        .with({"metadata", "namespace"}, pod.ns == names::defaultNamespace ? Document() : pod.ns)
        .with({"metadata", "labels"}, pod.document["metadata"]["labels"]);
}

EditLines editsToYaml(const Cluster& cluster, const std::string& name, std::string_view yaml, const Document& shown) {
    const auto [document, origin] = parseDocument(name, yaml);
    try {
        const auto kind = kindNamed(require(document, "kind").text(), document["apiVersion"].text());
        if (!kind) {
            throw BadValue(document["kind"],
                           Text::tr("`%1` is not a kind that scheduling reads", document["kind"].text()));
        }
        const Document& metadata = require(document, "metadata");
        const Symbol ns =
            infoOf(*kind).namespaced ? Symbol(metadata["namespace"].text(names::defaultNamespace.view())) : Symbol();
        const Object* old = cluster.find(*kind, ns, require(metadata, "name").symbol());
        if (old == nullptr || passesAsManifest(*old)) {
            checkManifest(*kind, document);
        }
        decodeObject(*kind, document);
        if (old == nullptr) {
            const Document fresh = document.with({"metadata", "uid"}, {})
                                       .with({"metadata", "resourceVersion"}, {})
                                       .with({"metadata", "creationTimestamp"}, {});
            return {line({"apply", "--inline", toJson(fresh)}, ns)};
        }
        const Document patch = strategicDiff(shown.isNull() ? editableOf(old->document) : shown, document);
        return patch.members().empty() ? EditLines() : EditLines{patchLine(*old, patch)};
    } catch (const BadValue& fault) {
        throw Error(origin.describe(document, fault));
    }
}

} // namespace schedscope

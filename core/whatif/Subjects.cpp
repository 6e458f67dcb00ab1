#include "admission/Owners.h"
#include "model/Fields.h"
#include "model/Strings.h"
#include "whatif/Apply.h"
#include "whatif/FieldSelector.h"
#include "whatif/Verbs.h"

namespace schedscope::edits {
namespace {

Kind kindOf(std::string_view type, std::optional<Kind> only) {
    const auto kind = kindCalled(type);
    if (!kind || (only && kind != only)) {
        throw Error(only ? Text::tr("this works on %1, not on `%2`", infoOf(*only).plural, type)
                         : Text::tr("`%1` is not a kind that scheduling reads", type));
    }
    return *kind;
}

/// `types` is one, several with commas, or kubectl's category `all`.
std::vector<Kind> kindsOf(std::string_view types, std::optional<Kind> only) {
    std::vector<Kind> kinds;
    for (const std::string_view type : split(types == "all" ? "po,svc,rc,ds,deploy,rs,sts,cj,jobs" : types, ',')) {
        if (const Kind kind = kindOf(type, only); !contains(kinds, kind)) {
            kinds.push_back(kind);
        }
    }
    return kinds;
}

bool hasSelector(const Arguments& arguments) {
    const auto isGiven = [&](std::string_view flag) { return !arguments.value(flag).value_or("").empty(); };
    return isGiven("selector") || isGiven("field-selector") || arguments.isSet("all");
}

/// Without `-n`, a name that only one namespace has needs none.
ObjectPtr named(const Editor& editor, const Arguments& arguments, Kind kind, const Symbol& name) {
    const Cluster& cluster = editor.cluster();
    if (ObjectPtr object = lookUp(cluster, kind, infoOf(kind).namespaced ? editor.ns() : Symbol(), name)) {
        return object;
    }
    std::set<Symbol> namespaces;
    std::vector<std::string_view> others;
    const auto survey = [&](const ObjectPtr& object) { namespaces.insert(object->ns); };
    cluster.forEach(kind, survey);
    if (isWorkload(kind)) {
        cluster.forEach(Kind::Pod, survey);
    }
    std::vector<ObjectPtr> found;
    for (const Symbol& ns : namespaces) {
        if (ObjectPtr object = lookUp(cluster, kind, ns, name)) {
            found.push_back(std::move(object));
        }
    }
    if (found.size() == 1 && !arguments.value("namespace")) {
        return found.front();
    }
    if (arguments.isSet("ignore-not-found")) {
        return nullptr;
    }
    const Text missing = Text::tr("there is no %1 named %2", infoOf(kind).name, name);
    if (!found.empty()) {
        throw Error(Text::tr("%1 in the namespace %2: choose %3 with -n", missing, editor.ns(),
                             Text::list(textsOf(found, &Object::ns))));
    }
    std::ranges::transform(cluster.all(kind), std::back_inserter(others),
                           [](const Object* each) { return each->name.view(); });
    const auto nearest = nearestWord(name.view(), others);
    throw Error(nearest ? Text::tr("%1; the nearest is %2", missing, *nearest) : missing);
}

std::vector<ObjectPtr> selected(const Editor& editor, const Arguments& arguments, Kind kind) {
    if (!hasSelector(arguments)) {
        throw Error(Text::tr("name the %1, or pick them with -l", infoOf(kind).plural));
    }
    const LabelSelector selector = LabelSelector::parse(arguments.value("selector").value_or(""));
    const FieldSelector fields = FieldSelector::parse(arguments.value("field-selector").value_or(""), kind);
    const bool isEverywhere = !infoOf(kind).namespaced || arguments.isSet("all-namespaces");
    std::vector<ObjectPtr> objects;
    editor.cluster().forEach(kind, [&](const ObjectPtr& object) {
        if ((isEverywhere || object->ns == editor.ns()) && selector.matches(object->labels) &&
            fields.matches(*object)) {
            objects.push_back(object);
        }
    });
    std::ranges::sort(objects, precedes, &ObjectPtr::get);
    return objects;
}

/// Objects of the files that the cluster lacks are passed over.
std::vector<ObjectPtr> inFiles(Editor& editor, const Arguments& arguments) {
    const LabelSelector selector = LabelSelector::parse(arguments.value("selector").value_or(""));
    std::vector<ObjectPtr> objects;
    for (const Manifest& manifest : manifestsIn(readFiles(editor, arguments))) {
        if (ObjectPtr object = counterpartOf(editor, manifest);
            object && selector.matches(Labels::read(manifest.document["metadata"]["labels"]))) {
            objects.push_back(std::move(object));
        }
    }
    return objects;
}

/// A ConfigMap has a kind only by its name. Null for other operands.
ObjectPtr configMapIn(const Editor& editor, const Arguments& arguments) {
    std::vector<std::string_view> words;
    for (const std::string& operand : arguments.operands) {
        std::ranges::copy(split(operand, '/'), std::back_inserter(words));
    }
    const bool isMap = words.size() == 2 && contains(split("cm configmap configmaps", ' '), words.front());
    const auto kind = isMap ? kindNamed("ConfigMap", "v1", words.back()) : std::nullopt;
    return kind ? named(editor, arguments, *kind, Symbol(words.back())) : nullptr;
}

std::vector<ObjectPtr> inOperands(const Editor& editor, const Arguments& arguments, std::optional<Kind> only) {
    std::span<const std::string> operands = arguments.operands;
    if (ObjectPtr map = only ? nullptr : configMapIn(editor, arguments)) {
        return {std::move(map)};
    }
    std::vector<Kind> kinds = only ? std::vector{*only} : std::vector<Kind>();
    if (!operands.empty() && !hasPart(operands.front(), "/") && (!only || kindCalled(operands.front()) == only)) {
        kinds = kindsOf(operands.front(), only);
        operands = operands.subspan(1);
    }
    if (operands.empty() && kinds.empty()) {
        throw Error(Text::tr("name an object, such as `node/worker-1`"));
    }
    if (!operands.empty() && hasSelector(arguments)) {
        throw Error(Text::tr("give names or a selector, not both"));
    }
    std::vector<ObjectPtr> objects;
    if (operands.empty()) {
        for (const Kind kind : kinds) {
            std::ranges::move(selected(editor, arguments, kind), std::back_inserter(objects));
        }
    }
    for (const std::string_view operand : operands) {
        const auto slash = operand.find('/');
        const bool hasType = slash != std::string_view::npos || kinds.empty();
        for (const Kind kind : hasType ? std::vector{kindOf(operand.substr(0, slash), only)} : kinds) {
            objects.push_back(named(editor, arguments, kind, Symbol(operand.substr(slash + 1))));
        }
    }
    return objects;
}

} // namespace

ObjectPtr lookUp(const Cluster& cluster, Kind kind, const Symbol& ns, const Symbol& name) {
    const Object* object = cluster.find(kind, ns, name);
    const Document document = object == nullptr ? Owner::named(kind, ns, name).document(cluster) : object->document;
    return document.isNull() ? nullptr : decodeObject(kind, document);
}

std::vector<ObjectPtr> subjectsOf(Editor& editor, const Arguments& arguments, std::optional<Kind> only) {
    std::vector<ObjectPtr> objects =
        arguments.value("filename") ? inFiles(editor, arguments) : inOperands(editor, arguments, only);
    std::set<std::pair<Kind, SymbolPair>> seen;
    std::erase_if(objects,
                  [&](const ObjectPtr& object) { return !object || !seen.emplace(object->kind, object->id()).second; });
    const std::string version = arguments.value("resource-version").value_or("");
    for (const ObjectPtr& object : objects) {
        if (!version.empty() && object->document["metadata"]["resourceVersion"] != Document(version)) {
            throw Error(Text::tr("%1 is not at the resourceVersion %2", titleOf(*object), version));
        }
    }
    return objects;
}

} // namespace schedscope::edits

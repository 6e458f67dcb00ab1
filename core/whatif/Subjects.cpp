#include "admission/Owners.h"
#include "model/Fields.h"
#include "model/Strings.h"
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
    if (!arguments.value("selector") && !arguments.isSet("all")) {
        throw Error(Text::tr("name the %1, or pick them with -l", infoOf(kind).plural));
    }
    const LabelSelector selector = LabelSelector::parse(arguments.value("selector").value_or(""));
    const bool isEverywhere = !infoOf(kind).namespaced || arguments.isSet("all-namespaces");
    std::vector<ObjectPtr> objects;
    editor.cluster().forEach(kind, [&](const ObjectPtr& object) {
        if ((isEverywhere || object->ns == editor.ns()) && selector.matches(object->labels)) {
            objects.push_back(object);
        }
    });
    std::ranges::sort(objects, precedes, &ObjectPtr::get);
    return objects;
}

} // namespace

ObjectPtr lookUp(const Cluster& cluster, Kind kind, const Symbol& ns, const Symbol& name) {
    const Object* object = cluster.find(kind, ns, name);
    const Document document = object == nullptr ? Owner::named(kind, ns, name).document(cluster) : object->document;
    return document.isNull() ? nullptr : decodeObject(kind, document);
}

std::vector<ObjectPtr> subjectsOf(const Editor& editor, const Arguments& arguments, std::optional<Kind> only) {
    std::span<const std::string> operands = arguments.operands;
    std::optional<Kind> kind = only;
    if (!operands.empty() && !hasPart(operands.front(), "/") && (!only || kindCalled(operands.front()) == only)) {
        kind = kindOf(operands.front(), only);
        operands = operands.subspan(1);
    }
    if (operands.empty() && !kind) {
        throw Error(Text::tr("name an object, such as `node/worker-1`"));
    }
    if (operands.empty()) {
        return selected(editor, arguments, *kind);
    }
    if (arguments.value("selector") || arguments.isSet("all")) {
        throw Error(Text::tr("give names or a selector, not both"));
    }
    std::vector<ObjectPtr> objects;
    for (const std::string_view operand : operands) {
        const auto slash = operand.find('/');
        const Kind own = slash == std::string_view::npos && kind ? *kind : kindOf(operand.substr(0, slash), only);
        ObjectPtr object = named(editor, arguments, own, Symbol(operand.substr(slash + 1)));
        const auto isSame = [&](const ObjectPtr& each) { return each->kind == own && each->id() == object->id(); };
        if (object && std::ranges::none_of(objects, isSame)) {
            objects.push_back(std::move(object));
        }
    }
    return objects;
}

} // namespace schedscope::edits

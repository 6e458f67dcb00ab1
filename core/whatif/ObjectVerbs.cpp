// The verbs that make and delete whole objects.

#include "admission/Schema.h"
#include "model/Fields.h"
#include "model/Strings.h"
#include "snapshot/Dump.h"
#include "whatif/Patches.h"
#include "whatif/Verbs.h"

namespace schedscope::edits {
namespace {

std::vector<Manifest> readManifests(Editor& editor, const Arguments& arguments) {
    const auto text = arguments.value("inline");
    if (!text && arguments.required("filename") == "-") {
        throw Error(Text::tr("an edit is played again, so it needs a file and cannot read standard input"));
    }
    Dump dump = text ? readDumpText("--inline", *text) : readDump(arguments.values("filename"));
    std::ranges::for_each(dump.warnings, [&](const Text& warning) { editor.note(warning); });
    for (const ObjectPtr& object : dump.stored) {
        dump.typed.push_back({object->kind, object->document, {titleOf(*object), {}}});
    }
    sortForCreation(dump.typed);
    return std::move(dump.typed);
}

ObjectPtr counterpartOf(const Editor& editor, const Manifest& manifest) {
    const Document& metadata = manifest.document["metadata"];
    const Symbol ns =
        infoOf(manifest.kind).namespaced ? Symbol(metadata["namespace"].text(editor.ns().view())) : Symbol();
    return lookUp(editor.cluster(), manifest.kind, ns, metadata["name"].symbol());
}

void applyOne(Editor& editor, const Manifest& manifest) {
    const ObjectPtr old = manifest.kind == Kind::Pod ? nullptr : counterpartOf(editor, manifest);
    if (!old) {
        editor.create(manifest);
        return;
    }
    checkManifest(manifest.kind, manifest.document);
    Document merged = applyStrategicPatch(old->document, manifest.document);
    // The manifest is the whole truth about a spec that no controller adds to.
    if (isWorkload(manifest.kind) ||
        contains(std::array{Kind::PodDisruptionBudget, Kind::ResourceQuota, Kind::LimitRange}, manifest.kind)) {
        merged = merged.with({"spec"},
                             manifest.document["spec"].withDefault({"replicas"}, old->document["spec"]["replicas"]));
    }
    editor.update(old, merged);
}

Manifest manifestFrom(const Editor& editor, const Arguments& arguments, Kind kind, const Document& fields) {
    if (arguments.operands.size() != 1) {
        throw Error(Text::tr("give one name"));
    }
    Manifest manifest{
        kind, fields.with({"metadata", "name"}, arguments.operands.front()), {arguments.operands.front(), {}}};
    if (const ObjectPtr old = counterpartOf(editor, manifest)) {
        throw Error(Text::tr("%1 exists already", titleOf(*old)));
    }
    return manifest;
}

} // namespace

void apply(Editor& editor, Arguments& arguments) {
    if (!arguments.operands.empty()) {
        throw Error(
            Text::tr("only `quota` and `priorityclass` are created by name: put anything else in a file for -f"));
    }
    for (const Manifest& manifest : readManifests(editor, arguments)) {
        try {
            applyOne(editor, manifest);
        } catch (const BadValue& fault) {
            throw Error(manifest.origin.describe(manifest.document, fault));
        }
    }
}

void createQuota(Editor& editor, Arguments& arguments) {
    Document fields;
    for (const auto& [resource, amount] : arguments.pairs("hard")) {
        fields = fields.with({"spec", "hard", resource}, amount);
    }
    for (const std::string scopes = arguments.value("scopes").value_or("");
         const std::string_view scope : split(scopes, ',')) {
        fields = fields.withAppended({"spec", "scopes"}, scope);
    }
    const Manifest manifest = manifestFrom(editor, arguments, Kind::ResourceQuota, fields);
    editor.create(manifest);
    const ResourceList used = QuotaLedger().usageOf(*counterpartOf(editor, manifest), editor.cluster());
    const auto describeUse = [&](const std::pair<std::string, std::string>& limit) {
        const Quantity* amount = used.find(Symbol(limit.first));
        return Text::tr("%1 %2 of %3", limit.first, amount == nullptr ? "0" : amount->str(), limit.second);
    };
    editor.note(Text::tr("A quota refuses only pods that are created from now on. In use already: %1.",
                         Text::join(textsOf(arguments.pairs("hard"), describeUse), ", ")));
}

void createPriorityClass(Editor& editor, Arguments& arguments) {
    using Limits = std::numeric_limits<std::int32_t>;
    const Document fields = Document::mapping(
        {{"value", arguments.number("value", Limits::min(), Limits::max(), 0)},
         {"globalDefault", arguments.isSet("global-default")},
         {"preemptionPolicy", arguments.value("preemption-policy").value_or("PreemptLowerPriority")}});
    editor.create(manifestFrom(editor, arguments, Kind::PriorityClass, fields));
}

void remove(Editor& editor, Arguments& arguments) {
    std::vector<ObjectPtr> objects;
    if (arguments.value("filename")) {
        std::ranges::transform(readManifests(editor, arguments), std::back_inserter(objects),
                               [&](const Manifest& each) { return counterpartOf(editor, each); });
        std::erase(objects, nullptr);
    } else {
        objects = subjectsOf(editor, arguments);
    }
    for (const ObjectPtr& object : objects) {
        if (object->kind != Kind::Pod) {
            editor.remove(object);
        }
    }
    // Last, and together: deleting a node or an owner may have taken some already.
    std::vector<const Pod*> pods;
    for (const ObjectPtr& object : objects) {
        if (const Pod* pod =
                object->kind == Kind::Pod ? editor.cluster().find<Pod>(object->ns, object->name) : nullptr) {
            editor.recordRemoval(*pod);
            pods.push_back(pod);
        }
    }
    editor.evict(std::move(pods));
}

} // namespace schedscope::edits

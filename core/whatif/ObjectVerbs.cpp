// The verbs that make and delete whole objects.

#include "model/Fields.h"
#include "model/Strings.h"
#include "whatif/Apply.h"
#include "whatif/Patches.h"
#include "whatif/Verbs.h"

namespace schedscope::edits {
namespace {

Editor::Cascade cascadeOf(const Arguments& arguments) {
    const std::string mode = arguments.value("cascade").value_or("background");
    const std::optional<bool> asBool = parseGoBool(mode);
    const bool orphans = asBool ? !*asBool : readChoice(mode, {"orphan", "background", "foreground"}) == 0;
    return orphans ? Editor::Cascade::Orphan : Editor::Cascade::Delete;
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

/// "nginx" for registry.example/library/nginx:1.27.
std::string containerNameOf(const std::string& image) {
    std::string name = lowercased(image.substr(image.rfind('/') + 1));
    name.resize(std::min(name.size(), name.find_first_of(":@")));
    std::ranges::replace_if(
        name, [](char each) { return each == '_' || each == '.'; }, '-');
    return name;
}

/// The words after the name are the container's command, which scheduling does not read.
Document podSpecFrom(Arguments& arguments, const std::string& containerName) {
    arguments.operands.resize(std::min<std::size_t>(arguments.operands.size(), 1));
    const Document container = Document::mapping({{"name", containerName}, {"image", arguments.required("image")}});
    return Document::mapping({{"containers", Document::list({container})}});
}

} // namespace

Dump readFiles(Editor& editor, const Arguments& arguments) {
    const auto text = arguments.value("inline");
    if (!text && arguments.required("filename") == "-") {
        throw Error(Text::tr("an edit is played again, so it needs a file and cannot read standard input"));
    }
    Dump dump = text ? readDumpText("--inline", *text) : readDump(arguments.values("filename"));
    std::ranges::for_each(dump.warnings, [&](const Text& warning) { editor.note(warning); });
    return dump;
}

void apply(Editor& editor, Arguments& arguments) {
    if (!arguments.operands.empty()) {
        throw Error(Text::tr("only `deployment`, `namespace`, `quota` and `priorityclass` are created by name: put "
                             "anything else in a file for -f"));
    }
    applyManifests(editor, readFiles(editor, arguments));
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
    editor.create({manifest});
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
    editor.create({manifestFrom(editor, arguments, Kind::PriorityClass, fields)});
}

void createNamespace(Editor& editor, Arguments& arguments) {
    editor.create({manifestFrom(editor, arguments, Kind::Namespace, {})});
}

void createDeployment(Editor& editor, Arguments& arguments) {
    const Document spec = podSpecFrom(arguments, containerNameOf(arguments.required("image")));
    Manifest manifest = manifestFrom(editor, arguments, Kind::Deployment, {});
    const Document labels = Document::mapping({{"app", arguments.operands.front()}});
    manifest.document =
        manifest.document.with({"metadata", "labels"}, labels)
            .with({"spec", "replicas"}, arguments.number("replicas", 0, std::numeric_limits<std::int32_t>::max(), 1))
            .with({"spec", "selector", "matchLabels"}, labels)
            .with({"spec", "template", "metadata", "labels"}, labels)
            .with({"spec", "template", "spec"}, spec);
    editor.create({manifest});
}

void run(Editor& editor, Arguments& arguments) {
    const Document spec = podSpecFrom(arguments, arguments.operands.empty() ? "" : arguments.operands.front());
    Manifest manifest = manifestFrom(editor, arguments, Kind::Pod, Document::mapping({{"spec", spec}}));
    Document labels;
    for (const auto& [key, value] : arguments.pairs("labels")) {
        labels = labels.with({key}, value);
    }
    manifest.document = manifest.document.with(
        {"metadata", "labels"}, labels.isNull() ? Document::mapping({{"run", arguments.operands.front()}}) : labels);
    if (const auto overrides = arguments.value("overrides")) {
        manifest.document = applyMergePatch(manifest.document, parseDocument("--overrides", *overrides).document);
    }
    editor.create({manifest});
}

void remove(Editor& editor, Arguments& arguments) {
    const Editor::Cascade cascade = cascadeOf(arguments);
    const std::vector<ObjectPtr> objects = subjectsOf(editor, arguments);
    for (const ObjectPtr& object : objects) {
        if (object->kind != Kind::Pod) {
            editor.remove(object, cascade);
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
    editor.evict(std::move(pods), Editor::BarePod::Deleted);
}

} // namespace schedscope::edits

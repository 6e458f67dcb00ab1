#include "snapshot/Save.h"

#include "model/Conditions.h"
#include "model/Fields.h"
#include "model/Json.h"
#include "model/Strings.h"
#include "snapshot/OutputFile.h"
#include "snapshot/Shape.h"
#include "snapshot/SnapshotHeader.h"
#include "snapshot/YamlWriter.h"

namespace schedscope {
namespace {

bool hasUrl(const Document& document) {
    if (document.isMapping()) {
        return std::ranges::any_of(document.members(), hasUrl, &Document::Member::value);
    }
    return document.type() == Document::Type::List
               ? std::ranges::any_of(document.items(), hasUrl)
               : document.type() == Document::Type::String && hasPart(document.text(), "://");
}

/// A URL may stand in any string: in a condition's message, an event, or a volume's source.
Document withUrlsCleaned(const Document& document) {
    if (document.type() == Document::Type::List) {
        return mapList(document, withUrlsCleaned);
    }
    if (!document.isMapping()) {
        return document.type() == Document::Type::String ? withoutSecretsInUrls(document.text()) : document;
    }
    std::vector<Document::Member> members;
    for (const auto& [key, value] : document.members()) {
        members.push_back({key, withUrlsCleaned(value)});
    }
    return Document::mapping(std::move(members));
}

} // namespace

std::function<Document(const Object&)> shareableForm(std::span<const std::string_view> pluginAnnotations) {
    return [prune = savedForm(pluginAnnotations)](const Object& object) {
        // A server cannot be asked for only the events that matter, and the others may quote a container's output.
        if (object.kind == Kind::Event && !explainsMissingPods(static_cast<const Event&>(object).reason)) {
            return Document();
        }
        const Document item = prune(object);
        return hasUrl(item) ? withUrlsCleaned(item) : item;
    };
}

void saveSnapshot(const Cluster& cluster, const Document& configuration,
                  std::span<const std::string_view> pluginAnnotations, const std::string& path, bool prefersJson) {
    const bool isJson = path == "-" ? prefersJson : path.ends_with(".json") || path.ends_with(".json.gz");
    OutputFile file(path, path.ends_with(".gz"));
    const auto shareable = shareableForm(pluginAnnotations);
    const auto textOf = [&](const Document& item) { return isJson ? toJson(item) : toYaml(Document::list({item})); };

    // `kind` comes last, as kubectl writes it, so that a file that was cut short shows.
    file.write(isJson ? R"({"apiVersion":"v1","items":[)"
                        "\n"
                      : "apiVersion: v1\nitems:\n");
    file.write(textOf(makeSnapshotHeader(cluster, configuration)));
    for (const KindInfo& info : allKinds()) {
        for (const Object* object : cluster.all(info.kind)) {
            if (const Document item = shareable(*object); !item.isNull()) {
                file.write(isJson ? ",\n" : "");
                file.write(textOf(item));
            }
        }
    }
    file.write(isJson ? "\n],\"kind\":\"List\"}\n" : "kind: List\n");
    file.commit();
}

} // namespace schedscope

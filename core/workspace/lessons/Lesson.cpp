#include "workspace/lessons/Lesson.h"

#include "admission/Schema.h"
#include "model/Fields.h"
#include "model/Json.h"
#include "model/Names.h"
#include "whatif/CopyWriter.h"
#include "whatif/ShellWords.h"

#include <algorithm>

namespace schedscope {

namespace {

Lesson::Prose readProse(const Document& value) {
    Lesson::Prose prose;
    if (value.isMapping()) {
        for (const auto& [language, text] : value.members()) {
            prose.versions.emplace(language.text(), text.text());
        }
    } else if (!value.isNull()) {
        prose.versions.emplace("en", value.text());
    }
    return prose;
}

Kind kindOf(const Document& manifest) {
    const auto kind =
        kindNamed(require(manifest, "kind").text(), manifest["apiVersion"].text(), manifest["metadata"]["name"].text());
    if (!kind) {
        throw BadValue(manifest["kind"], Text::tr("`%1` is not a kind that scheduling reads", manifest["kind"].text()));
    }
    return *kind;
}

Document withContainers(const Document& pod) {
    const Document& written = pod["spec"]["containers"];
    const auto fill = [](const Document& container) {
        return container.withDefault({"name"}, "app").withDefault({"image"}, "app");
    };
    return pod.with({"spec", "containers"}, mapList(written.isNull() ? Document::list({Document()}) : written, fill));
}

/// Adds what every node, container and workload has, so that a lesson shows only what it is about.
Document filled(Kind kind, const Document& written) {
    const Document& name = require(require(written, "metadata"), "name");
    Document manifest = written.withDefault({"apiVersion"}, infoOf(kind).apiVersion);
    if (kind == Kind::Node) {
        return manifest.withDefault({"metadata", "labels", names::hostname.view()}, name)
            .withDefault({"status", "allocatable", "cpu"}, "4")
            .withDefault({"status", "allocatable", "memory"}, "8Gi")
            .withDefault({"status", "allocatable", "pods"}, "110");
    }
    if (isWorkload(kind) && kind != Kind::ReplicationController && kind != Kind::CronJob) {
        manifest = manifest.withDefault({"spec", "template", "metadata", "labels", "app"}, name);
        manifest = manifest.withDefault(
            {"spec", "selector"},
            kind == Kind::Job ? Document()
                              : Document().with({"matchLabels"}, manifest["spec"]["template"]["metadata"]["labels"]));
    }
    return kind == Kind::Pod || isWorkload(kind)
               ? withPodTemplate(kind, manifest, withContainers(podTemplateOf(kind, manifest)))
               : manifest;
}

/// The pods that a lesson starts with on a node came there in the usual way.
Manifest alreadyRunning(Manifest manifest) {
    if (const Document& node = manifest.document["spec"]["nodeName"];
        manifest.kind == Kind::Pod && node.type() == Document::Type::String) {
        manifest.document = asBound(manifest.document, node.text());
    }
    return manifest;
}

class LessonReader {
public:
    explicit LessonReader(const SourcedDocument& source) : source_(source) {}

    Lesson read() const {
        const Document& root = source_.document;
        readChoice(require(root, "kind"), {"Lesson"});
        if (require(root, "apiVersion").text() != Lesson::formatVersion) {
            throw BadValue(root["apiVersion"], Text::tr("this Schedscope reads lessons of %1", Lesson::formatVersion));
        }
        refuseUnknownKeys(root, "apiVersion kind title kubeVersion featureGates cluster steps");
        const auto version = Version::parse(require(root, "kubeVersion").text());
        if (!version) {
            throw BadValue(root["kubeVersion"],
                           Text::tr("`%1` is not a version such as 1.34 or 1.34.3", root["kubeVersion"].text()));
        }
        Lesson lesson{
            readProse(require(root, "title")), *version, readGates(root["featureGates"]),
            readList(root["cluster"], [this](const Document& each) { return alreadyRunning(readManifest(each)); })};
        for (const Document& step : root["steps"].items()) {
            lesson.steps.push_back(readStep(step, lesson.steps.empty() ? Lesson::Step() : lesson.steps.back()));
        }
        if (lesson.steps.empty()) {
            throw BadValue(root, Text::tr("a lesson needs `steps`"));
        }
        return lesson;
    }

private:
    /// For a part that is read as a document of its own.
    Origin originOf(const Document& part) const {
        return {source_.origin.file,
                [lineOf = source_.origin.lineOf, above = FieldPath::find(source_.document, &part)](FieldPath path) {
                    path.steps.insert(path.steps.begin(), above.steps.begin(), above.steps.end());
                    return lineOf(path);
                }};
    }

    Manifest readManifest(const Document& written) const {
        const Kind kind = kindOf(written);
        return {kind, filled(kind, written), originOf(written)};
    }

    Lesson::Step readStep(const Document& written, const Lesson::Step& before) const {
        refuseUnknownKeys(written, "text answer add edits configuration pod node view expect goal solution");
        Lesson::Step step{readProse(require(written, "text")),
                          readProse(written["answer"]),
                          before.edits,
                          before.configuration,
                          std::string(written["pod"].text()),
                          written["node"].symbol(),
                          std::string(written["view"].text()),
                          written["expect"]};
        step.fault = [origin = source_.origin, path = FieldPath::find(source_.document, &written)](const Text& cause) {
            return origin.describe(path, cause);
        };
        readChoice(written["view"], Lesson::viewNames, 0);
        if (step.asks() || written.has("goal")) {
            require(written, "pod");
        }
        if (written.has("goal") || written.has("solution")) {
            step.goal = require(written, "goal").symbol();
            step.solution =
                readList(require(written, "solution"), [](const Document& edit) { return std::string(edit.text()); });
        }
        for (const auto& [pod, facts] : step.expected.members()) {
            refuseUnknownKeys(facts, "outcome fits lands victims says place evictedAfter");
        }

        for (const Document& manifest : written["add"].items()) {
            step.edits.push_back(
                joinShellWords(std::vector<std::string>{"apply", "--inline", toJson(readManifest(manifest).document)}));
        }
        std::ranges::transform(written["edits"].items(), std::back_inserter(step.edits),
                               [](const Document& edit) { return std::string(edit.text()); });
        if (const Document& configuration = written["configuration"]; !configuration.isNull()) {
            step.configuration = {configuration.withDefault({"apiVersion"}, "kubescheduler.config.k8s.io/v1")
                                      .withDefault({"kind"}, "KubeSchedulerConfiguration"),
                                  originOf(configuration)};
        }
        return step;
    }

    const SourcedDocument& source_;
};

} // namespace

std::string Lesson::Prose::in(std::string_view language) const {
    for (const std::string_view each : {language, std::string_view("en")}) {
        if (const auto found = versions.find(each); found != versions.end()) {
            return found->second;
        }
    }
    return empty() ? "" : versions.begin()->second;
}

Lesson Lesson::read(const SourcedDocument& source) {
    try {
        return LessonReader(source).read();
    } catch (const BadValue& fault) {
        throw Error(source.origin.describe(source.document, fault));
    }
}

Dump Lesson::dumpAt(std::size_t step) const {
    return {
        .typed = cluster, .configuration = steps[step].configuration, .version = kubeVersion, .gates = featureGates};
}

Settings Lesson::settingsAt(std::size_t step) const {
    return {.edits = steps[step].edits};
}

Workspace Lesson::workspaceAt(std::size_t step) const {
    const Workspace start = Workspace::of(dumpAt(step), {});
    try {
        return start.withEdits(steps[step].edits, names::defaultNamespace);
    } catch (const Error& error) {
        throw Error(steps[step].fault(error.text()));
    }
}

} // namespace schedscope

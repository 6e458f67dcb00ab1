#include "support/Worlds.h"

#include "presentation/Story.h"
#include "report/JsonReport.h"
#include "snapshot/JsonParser.h"
#include "workspace/Targets.h"

namespace schedscope::testing {
namespace {

std::string podSpecOf(std::string_view spec, std::string_view requests) {
    const std::string container = fmt::format("{{name: app, image: app, resources: {{requests: {{{}}}}}}}", requests);
    const bool hasOwn = spec.starts_with("containers:");
    return fmt::format("{{{}{}}}", hasOwn ? "" : "containers: [" + container + "], ", spec);
}

} // namespace

std::string object(Kind kind, std::string_view name, std::string_view fields, std::string_view metadata) {
    return fmt::format("--- {{apiVersion: {}, kind: {}, metadata: {{name: {}, {}}}, {}}}\n", infoOf(kind).apiVersion,
                       infoOf(kind).name, name, metadata, fields);
}

std::string node(std::string_view name, std::string_view labels, std::string_view spec, std::string_view allocatable) {
    return object(Kind::Node, name, fmt::format("spec: {{{}}}, status: {{allocatable: {{{}}}}}", spec, allocatable),
                  fmt::format("labels: {{kubernetes.io/hostname: {}, {}}}", name, labels));
}

std::string pod(std::string_view name, std::string_view spec, std::string_view requests, std::string_view metadata) {
    return object(Kind::Pod, name, "spec: " + podSpecOf(spec, requests), metadata);
}

std::string workload(Kind kind, std::string_view name, std::string_view spec, std::string_view podSpec,
                     std::string_view requests) {
    const std::string selector = kind == Kind::Job ? "" : fmt::format("selector: {{matchLabels: {{app: {}}}}}, ", name);
    return object(kind, name,
                  fmt::format("spec: {{{}template: {{metadata: {{labels: {{app: {}}}}}, spec: {}}}, {}}}", selector,
                              name, podSpecOf(podSpec, requests), spec));
}

std::string configuration(std::string_view fields) {
    return fmt::format("--- {{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, {}}}\n",
                       fields);
}

Workspace worldOf(const std::string& text, Settings settings) {
    if (!settings.kubeVersion) {
        settings.kubeVersion = Version::parse("1.34");
    }
    return Workspace::of(readDumpText("test.yaml", text), settings);
}

const Pod& podNamed(const Workspace& world, const std::string& target) {
    return *findPods(world, {.target = target}).front();
}

TracePtr judged(const Workspace& world, const std::string& target) {
    return judge(*world.scheduler, world.cluster, podNamed(world, target));
}

std::string namesOf(const Trace& trace, NodeSpan nodes) {
    return Text::join(textsOf(nodes, [&](NodeIndex each) { return trace.nameOf(each); }), " ").str();
}

std::string namesOf(std::span<const Pod* const> pods) {
    return Text::join(textsOf(pods, &Pod::name), " ").str();
}

std::string summaryOf(const Trace& trace) {
    return std::string(reportOf(trace)["summary"].text());
}

std::string chainOf(const Trace& trace) {
    const auto describe = [](const Document& link) {
        return Text::join({link["object"].text(), link["fact"].text()}, ": ");
    };
    return Text::join(textsOf(reportOf(trace)["cause"]["chain"].items(), describe), "\n").str();
}

std::string doubtsOf(const Trace& trace) {
    return Text::join(textsOf(trace.doubts, &Doubt::cause), "\n").str();
}

std::string warningsOf(const Workspace& world) {
    return Text::join(world.warnings, "\n").str();
}

Document reportOf(const Trace& trace) {
    std::string text;
    JsonWriter json([&](std::string_view piece) { text += piece; }, JsonWriter::Style::Compact);
    writeExplanation(json, trace);
    json.flush();
    return parseJson(text);
}

std::string allReportsOf(const Workspace& world) {
    std::string reports;
    for (const Pod* waiting : world.queue()) {
        reports += toJson(reportOf(*judge(*world.scheduler, world.cluster, *waiting))) + '\n';
    }
    return reports;
}

} // namespace schedscope::testing

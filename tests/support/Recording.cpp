#include "support/Recording.h"

#include "model/Json.h"
#include "model/Strings.h"
#include "snapshot/JsonParser.h"

namespace schedscope::testing {
namespace {

Document sorted(const Document& names) {
    std::vector<Document> items(names.items().begin(), names.items().end());
    std::ranges::sort(items, {}, [](const Document& name) { return name.text(); });
    return Document::list(items);
}

Document filterOf(const Document& report, const Document& plugin) {
    std::vector<Document> rejected;
    Document reasons = Document::mapping({});
    for (const Document& node : report["nodes"].items()) {
        for (const Document& rejection : node["rejections"].items()) {
            if (rejection["plugin"] != plugin) {
                continue;
            }
            rejected.push_back(node["name"]);
            for (const Document& reason : rejection["reasons"].items()) {
                reasons = reasons.with({reason.text()}, reasons[reason.text()].integer() + 1);
            }
        }
    }
    return Document::mapping({{"rejected", Document::list(rejected)}, {"reasons", reasons}});
}

Document preemptionOf(const Document& plan) {
    Document result = Document::mapping({{"node", plan["node"]}});
    for (const Document& each : plan["candidates"].items()) {
        result = result.with({"candidates", each["node"].text()},
                             each.with({"node"}, {}).with({"victims"}, sorted(each["victims"])));
    }
    return result;
}

/// A report in the shape of a recorded verdict, with the filters that were recorded.
Document asVerdict(const Document& report, const Document& recorded) {
    std::vector<Document> feasible;
    Document scores = Document::mapping({});
    for (const Document& node : report["nodes"].items()) {
        if (node["feasible"].flag()) {
            feasible.push_back(node["name"]);
        }
        for (const Document& score : node["scores"].items()) {
            scores = scores.with({node["name"].text(), score["plugin"].text()}, score["weighted"]);
        }
    }
    Document verdict = Document::mapping(
        {{"pod", report["pod"]}, {"feasible", Document::list(feasible)}, {"filters", Document::mapping({})}});
    for (const auto& [plugin, real] : recorded["filters"].members()) {
        verdict = verdict.with({"filters", plugin.text()}, filterOf(report, plugin));
    }
    const std::string_view outcome = report["outcome"].text();
    return verdict.with({"scores"}, outcome == "Schedulable" ? scores : Document())
        .with({"preemption"}, outcome == "Preempts" ? preemptionOf(report["preemption"]) : Document())
        .with({"message"}, outcome == "Unschedulable" ? report["message"] : Document())
        .with({"error"}, outcome == "Error" ? report["message"] : Document());
}

/// Nodes race to fail, so any one's error is right.
Document asFailure(const Document& recorded, const Document& message) {
    const auto errors = recorded["errors"].items();
    return recorded.with({"bestNodes"}, Document::list({}))
        .with({"error"}, std::ranges::count(errors, message) > 0 ? message : errors.front());
}

Document bestNodesOf(const Document& recorded) {
    std::map<std::int64_t, std::vector<Document>> byTotal;
    for (const Document& node : recorded["feasible"].items()) {
        std::int64_t total = 0;
        for (const auto& [plugin, score] : recorded["scores"][node.text()].members()) {
            total += score.integer();
        }
        byTotal[total].push_back(node);
    }
    return Document::list(byTotal.empty() ? std::vector<Document>() : byTotal.rbegin()->second);
}

} // namespace

std::vector<Recording> Recording::readAll(const std::string& path) {
    const std::string lines = contentOf(path);
    std::vector<Recording> recordings;
    std::ranges::transform(split(lines, '\n'), std::back_inserter(recordings),
                           [](std::string_view line) { return Recording{parseJson(line)}; });
    return recordings;
}

Workspace Recording::open(Form form) const {
    const Document list = Document::mapping(
        {{"apiVersion", "v1"}, {"kind", "List"}, {"items", source[form == Form::Stored ? "objects" : "manifests"]}});
    Settings settings = release(source["release"].text());
    if (const auto arguments = source["arguments"].items(); !arguments.empty()) {
        settings.featureGates = parseGates(arguments.back().text());
    }
    return worldOf(toJson(list) + (source.has("config") ? toJson(source["config"]) : ""), settings);
}

std::string Recording::differencesIn(const Workspace& world) const {
    std::string differences;
    for (const Document& recorded : source["expected"].items()) {
        const std::string pod(recorded["pod"].text());
        const Document report = reportOf(*judged(world, pod));
        const Document real = recorded.has("errors") ? asFailure(recorded, report["message"])
                                                     : recorded.with({"bestNodes"}, bestNodesOf(recorded));
        const Document own = asVerdict(report, recorded).with({"bestNodes"}, report["bestNodes"]);
        for (const std::string_view facet :
             {"feasible", "filters", "scores", "bestNodes", "preemption", "message", "error"}) {
            if (real[facet] != own[facet]) {
                differences += fmt::format("{} {} {}: real {}, got {}\n", source["name"].text(), pod, facet,
                                           toJson(real[facet]), toJson(own[facet]));
            }
        }
    }
    return differences;
}

} // namespace schedscope::testing

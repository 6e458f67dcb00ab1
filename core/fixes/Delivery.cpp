#include "fixes/Delivery.h"

#include "admission/Replicas.h"
#include "admission/Schema.h"
#include "model/Fields.h"
#include "whatif/Patches.h"

#include <fmt/format.h>

namespace schedscope::fixes {
namespace {

/// `set resources` reads better than a patch, where it can say the same.
std::optional<std::vector<std::string>> asResourceFlags(const Document& patch) {
    const auto containers = patch["spec"]["containers"].items();
    if (patch["spec"].members().size() != 1 || containers.size() != 1 || containers.front().members().size() != 2 ||
        !containers.front().has("resources")) {
        return std::nullopt;
    }
    std::vector<std::string> flags = {"-c", std::string(containers.front()["name"].text())};
    for (const auto& [side, amounts] : containers.front()["resources"].members()) {
        if (std::ranges::any_of(amounts.members(), &Document::isNull, &Document::Member::value)) {
            return std::nullopt;
        }
        const auto asPair = [](const Document::Member& each) {
            return Text::join({each.key.text(), each.value.text()}, "=");
        };
        flags.push_back(fmt::format("--{}={}", side.text(), Text::join(textsOf(amounts.members(), asPair), ",").str()));
    }
    return flags;
}

Remedy throughOwner(const Pod& pod, const Owner& owner, const Document& workload, const Document& patch) {
    Remedy remedy;
    const auto flags = asResourceFlags(patch);
    remedy.run(flags ? commandLine({"set", "resources", owner.type, owner.name.str()}, owner.ns, *flags)
                     : patchLine(owner.type, owner.ns, owner.name, withPodTemplate(*owner.kind, {}, patch)));
    // These two replace a pod that never became ready. The others wait for it, or never roll out.
    const bool replacesIt =
        owner.kind == Kind::Deployment ||
        (owner.kind == Kind::DaemonSet && workload["spec"]["updateStrategy"]["type"].text() != "OnDelete");
    if (!replacesIt) {
        remedy.commands.push_back("kubectl " + commandLine({"delete", "pod", pod.name.str()}, pod.ns));
    }
    if (workload["spec"]["paused"].flag()) {
        remedy.commands.push_back("kubectl " +
                                  commandLine({"rollout", "resume", owner.type, owner.name.str()}, owner.ns));
    }
    if (!workload["metadata"]["ownerReferences"].items().empty()) {
        remedy.causing(Text::tr("An operator owns %1 and may undo this: change its own resource too.", owner.str()));
    }
    return remedy;
}

/// Tolerations may be added to a pod that exists, but only by a JSON patch.
std::optional<Document> asTolerationPatch(const Document& spec, const Document& changed) {
    if (spec.with({"tolerations"}, {}) != changed.with({"tolerations"}, {})) {
        return std::nullopt;
    }
    const auto add = [](const char* path, const Document& value) {
        return Document::mapping({{"op", "add"}, {"path", path}, {"value", value}});
    };
    const Document added = filterList(
        changed["tolerations"], [&](const Document& each) { return !contains(spec["tolerations"].items(), each); });
    return spec.has("tolerations")
               ? mapList(added, [&](const Document& each) { return add("/spec/tolerations/-", each); })
               : Document::list({add("/spec/tolerations", added)});
}

} // namespace

Remedy deliver(const Pod& pod, const Cluster& cluster, const Remedy::SpecChange& change) {
    const auto owner = Owner::of(pod, cluster);
    if (const Document workload = owner && owner->kind != Kind::Job ? owner->document(cluster) : Document();
        !workload.isNull()) {
        const Document& pattern = podTemplateOf(*owner->kind, workload);
        return throughOwner(pod, *owner, workload,
                            strategicDiff(pattern, pattern.with({"spec"}, change(pattern["spec"]))));
    }
    const Document& spec = pod.document["spec"];
    Remedy remedy;
    if (const auto operations = asTolerationPatch(spec, change(spec))) {
        remedy.run(patchLine("pod", pod.ns, pod.name, *operations, "json"));
        return owner ? remedy.causing(Text::tr("That changes this pod only: add it to the template of %1 too.",
                                               owner->above(pod, cluster).str()))
                     : remedy;
    }
    Document changed = change(asNewPod(pod, cluster)["spec"]);
    for (const std::string_view derived : {"priority", "preemptionPolicy"}) {
        changed = changed.with({derived},
                               changed["priorityClassName"] == spec["priorityClassName"] ? spec[derived] : Document());
    }
    const Document patch = Document::mapping({{"spec", strategicDiff(spec, changed)}});
    remedy.edits = {patchLine("pod", pod.ns, pod.name, patch)};
    if (owner) {
        const Owner source = owner->above(pod, cluster);
        remedy.needsManualStep = true;
        return remedy.causing(
            source.kind == Kind::CronJob
                ? Text::tr("Make this change in the template of %1, and delete %2, whose pods cannot be patched.",
                           source.str(), owner->str())
                : Text::tr(
                      "Make this change in the manifest of %1 and create that again, as its pods cannot be patched.",
                      source.str()));
    }
    remedy.commands = {recreationCommand("pod", pod.ns, pod.name, patch)};
    return remedy;
}

} // namespace schedscope::fixes

#include "fixes/Delivery.h"

#include "admission/Replicas.h"
#include "admission/Schema.h"
#include "fixes/Replacements.h"
#include "model/Fields.h"
#include "whatif/Patches.h"

#include <fmt/format.h>

namespace schedscope::fixes {

namespace {

using PodChange = std::function<Document(const Document&)>;

/// `set resources` reads better than a patch, where it can say the same.
std::optional<std::vector<std::string>> asResourceFlags(const Document& patch) {
    const auto containers = patch["spec"]["containers"].items();
    if (patch.has("metadata") || patch["spec"].members().size() != 1 || containers.size() != 1 ||
        containers.front().members().size() != 2 || !containers.front().has("resources")) {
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

/// Pods below a StatefulSet's partition keep the old template, so it is lowered to the first pod that is held.
std::int64_t partitionFor(const Document& set, std::span<const Pod* const> held) {
    return std::min(set["spec"]["updateStrategy"]["rollingUpdate"]["partition"].integer(),
                    ordinalOf(std::ranges::min(held, {}, ordinalOf)));
}

Delivery throughOwner(const Workload& workload, std::span<const Pod* const> held, const Document& document,
                      const PodChange& change) {
    const Owner& owner = workload.owner;
    const Document& pattern = podTemplateOf(*owner.kind, document);
    const Document changed = change(pattern);
    if (!LabelSelector::read(document["spec"]["selector"]).matches(Labels::read(changed["metadata"]["labels"])) &&
        changed["metadata"] != pattern["metadata"]) {
        throw Error(Text::tr("the selector of %1 cannot be changed", owner.str()));
    }
    const Document patch = strategicDiff(pattern, changed);
    Delivery delivery;
    delivery.fragment = withPodTemplate(*owner.kind, {}, patch);
    const Document& strategy = document["spec"]["updateStrategy"];
    const bool rolls =
        owner.kind == Kind::Deployment ||
        ((owner.kind == Kind::DaemonSet || owner.kind == Kind::StatefulSet) && strategy["type"].text() != "OnDelete");
    const std::int64_t partition = owner.kind == Kind::StatefulSet ? partitionFor(document, held) : 0;
    const bool lowersPartition = partition < strategy["rollingUpdate"]["partition"].integer();
    if (lowersPartition) {
        delivery.fragment = delivery.fragment.with({"spec", "updateStrategy", "rollingUpdate", "partition"}, partition);
        delivery.causing(
            Text::tr("That lowers its partition to %1, as pods below it keep the old template.", partition));
    }
    delivery.restarts =
        rolls ? std::ranges::count_if(workload.placed,
                                      [&](const Pod* pod) { return partition == 0 || ordinalOf(pod) >= partition; })
              : 0;
    const auto flags = lowersPartition ? std::nullopt : asResourceFlags(patch);
    delivery.run(flags ? commandLine({"set", "resources", owner.type, owner.name.str()}, owner.ns, *flags)
                       : patchLine(owner.type, owner.ns, owner.name, delivery.fragment));

    // A Deployment and a DaemonSet replace a pod that never became ready. The others wait for it, or never roll out.
    if ((!rolls || owner.kind == Kind::StatefulSet) && !workload.waiting.empty()) {
        std::vector<std::string> operands = {"delete", "pod"};
        std::ranges::transform(workload.waiting, std::back_inserter(operands),
                               [](const Pod* pod) { return pod->name.str(); });
        delivery.commands.push_back("kubectl " +
                                    commandLine(operands, owner.ns, {"--ignore-not-found", "--wait=false"}));
    }
    if (document["spec"]["paused"].flag()) {
        delivery.commands.push_back("kubectl " +
                                    commandLine({"rollout", "resume", owner.type, owner.name.str()}, owner.ns));
    }
    return delivery;
}

Document podPatchFor(const Pod& pod, const Cluster& cluster, const PodChange& change) {
    const Document& spec = pod.document["spec"];
    const Document fresh = asNewPod(pod, cluster);
    const Document changed = change(fresh);
    Document changedSpec = changed["spec"];
    for (const std::string_view derived : {"priority", "preemptionPolicy"}) {
        changedSpec = changedSpec.with(
            {derived}, changedSpec["priorityClassName"] == spec["priorityClassName"] ? spec[derived] : Document());
    }
    const Document labels = strategicDiff(fresh["metadata"], changed["metadata"]);
    return Document::mapping({{"spec", strategicDiff(spec, changedSpec)}})
        .with({"metadata"}, labels.members().empty() ? Document() : labels);
}

/// A Job's template cannot be patched, so it is made anew without what the server generated for it.
std::string jobRecreation(const Object& job, const Document& patch) {
    const Document generated = Document::mapping({{"controller-uid", {}}, {"batch.kubernetes.io/controller-uid", {}}});
    std::vector<Document::Member> labels(generated.members().begin(), generated.members().end());
    std::ranges::copy(patch["metadata"]["labels"].members(), std::back_inserter(labels));
    const Document pattern = patch.with({"metadata", "labels"}, Document::mapping(std::move(labels)));
    const Document spec = Document::mapping({{"selector", {}}, {"template", pattern}});
    return recreationCommand(
        "job", job.ns, job.name,
        Document::mapping({{"spec", spec}, {"metadata", Document::mapping({{"labels", generated}})}}));
}

/// For pods without an owner whose template could be patched.
Delivery toEachPod(const Workload& workload, std::span<const Pod* const> held, const Cluster& cluster,
                   const PodChange& change) {
    const Pod& first = *held.front();
    const bool isBare = workload.owner.kind == Kind::Pod;
    const Owner source = workload.owner.above(first, cluster);
    const Document changed = change(first.document);
    const bool addsTolerations = changed["metadata"] == first.document["metadata"] && first.refusal().empty() &&
                                 asTolerationPatch(first.document["spec"], changed["spec"]);
    // The scheduler takes minutes to notice a changed label, so the pods are made anew where that can be done.
    const bool isJob = workload.object != nullptr && workload.owner.kind == Kind::Job;
    const bool dropsLabels = changed["spec"] == first.document["spec"] && !isBare && !isJob;
    Delivery delivery;
    for (const Pod* pod : held) {
        if (addsTolerations) {
            delivery.run(patchLine(
                "pod", pod->ns, pod->name,
                asTolerationPatch(pod->document["spec"], change(pod->document)["spec"]).value_or(Document()), "json"));
        } else if (dropsLabels) {
            delivery.run(patchLine("pod", pod->ns, pod->name, strategicDiff(pod->document, change(pod->document))));
        } else {
            delivery.edits.push_back(patchLine("pod", pod->ns, pod->name, podPatchFor(*pod, cluster, change)));
        }
    }
    if (addsTolerations || dropsLabels) {
        delivery.causing(dropsLabels ? Text::tr("The scheduler may take 5 minutes to try its pods again.") : Text());
        delivery.causing(
            isBare ? Text()
                   : Text::tr("That changes only these pods: do the same in the template of %1.", source.str()));
    } else if (isBare) {
        for (const Pod* pod : held) {
            delivery.commands.push_back(
                recreationCommand("pod", pod->ns, pod->name, podPatchFor(*pod, cluster, change)));
        }
    } else if (isJob) {
        const Document& pattern = podTemplateOf(Kind::Job, workload.object->document);
        delivery.commands = {jobRecreation(*workload.object, strategicDiff(pattern, change(pattern)))};
        delivery.restarts = std::ssize(workload.placed);
        delivery.causing(Text::tr("That recreates the Job, which starts its work over."));
        delivery.causing(source.kind == Kind::CronJob ? Text::tr("Do the same in the template of %1.", source.str())
                                                      : Text());
    } else {
        delivery.needsManualStep = true;
        delivery.causing(
            Text::tr("Make this change in the manifest of %1, as its pods cannot be patched.", source.str()));
    }
    return delivery;
}

} // namespace

Delivery deliver(const Workload& workload, std::span<const Pod* const> held, const Cluster& cluster,
                 const PodChange& change) {
    const bool hasTemplate = workload.owner.kind != Kind::Job && workload.owner.kind != Kind::Pod;
    const Document document = hasTemplate ? workload.owner.document(cluster) : Document();
    Delivery delivery =
        document.isNull() ? toEachPod(workload, held, cluster, change) : throughOwner(workload, held, document, change);
    delivery.changedObject = workload.object;
    if (workload.owner.kind == Kind::Job && workload.object != nullptr) {
        const Document& pattern = podTemplateOf(Kind::Job, workload.object->document);
        delivery.fragment = withPodTemplate(Kind::Job, {}, strategicDiff(pattern, change(pattern)));
    }
    return delivery;
}

} // namespace schedscope::fixes

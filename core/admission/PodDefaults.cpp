// What the API server itself fills in, and the DefaultTolerationSeconds plugin.

#include "admission/Controllers.h"
#include "admission/Draft.h"
#include "admission/Schema.h"
#include "model/Fields.h"
#include "model/Names.h"

namespace schedscope {
namespace {

Document withHostPorts(Draft& pod, const Document& container, const std::string& field) {
    return container.with({"ports"}, mapList(container["ports"], [&](const Document& port) {
                              if (port["hostPort"].integer() != 0) {
                                  return port;
                              }
                              pod.notes.push_back({field + ".ports.hostPort",
                                                   std::to_string(port["containerPort"].integer()), "hostNetwork"});
                              return port.with({"hostPort"}, port["containerPort"]);
                          }));
}

/// Takes what the pod lacks for itself, of the resources that pass, from its containers' sum.
template <class Test>
void defaultToContainersSum(Draft& pod, std::string_view side, const Test& passes) {
    Document sums;
    for (const auto& [resource, quantity] : containersTotalOf(pod.document, side)) {
        sums = passes(resource) ? sums.with({resource.view()}, quantity.str()) : sums;
    }
    pod.document =
        pod.document.with({"spec"}, pod.withResourceDefaults(pod.spec(), "spec", side, sums, "its containers"));
}

Document withLabelKeysMerged(const Document& term, const Document& labels) {
    Document result = term;
    for (const auto& [field, op] : {std::pair("matchLabelKeys", "In"), {"mismatchLabelKeys", "NotIn"}}) {
        for (const Document& key : term[field].items()) {
            if (labels.has(key.text()) && term.has("labelSelector")) {
                const Document expression = Document::mapping(
                    {{"key", key}, {"operator", op}, {"values", Document::list({labels[key.text()]})}});
                if (!contains(result["labelSelector"]["matchExpressions"].items(), expression)) {
                    result = result.withAppended({"labelSelector", "matchExpressions"}, expression);
                }
            }
        }
    }
    return result;
}

} // namespace

/// With pod-level limits, and since 1.37 without, a pod-level request is its containers' sum, or else the limit.
void applyPodLevelDefaults(Draft& pod, const Release& release) {
    const Document typed = pod.spec()["resources"];
    if (typed["requests"].members().empty() && typed["limits"].members().empty()) {
        return;
    }
    defaultToContainersSum(pod, "limits", [&](const Symbol& resource) {
        return isHugePages(resource.view()) && !typed["requests"].has(resource.view());
    });
    const Document limits = pod.spec()["resources"]["limits"];
    if (limits.members().empty() && !release.podLevelDefaultsComeLast) {
        return;
    }
    defaultToContainersSum(pod, "requests",
                           [](const Symbol& resource) { return resource == names::cpu || resource == names::memory; });
    pod.document =
        pod.document.with({"spec"}, pod.withResourceDefaults(pod.spec(), "spec", "requests", limits, "its limit"));
}

void applyPodDefaults(Draft& pod, const Release& release) {
    if (pod.spec()["schedulerName"].text().empty()) {
        pod.document = pod.document.with({"spec", "schedulerName"}, names::defaultScheduler);
    }
    pod.document = pod.document.withDefault({"status", "phase"}, "Pending");
    pod.editContainers([&](const Document& container, const std::string& field) {
        const Document result =
            pod.withResourceDefaults(container, field, "requests", container["resources"]["limits"], "its limit");
        return pod.spec()["hostNetwork"].flag() ? withHostPorts(pod, result, field) : result;
    });
    if (!release.podLevelResources) {
        pod.setInSpec("resources", {}, "a release without pod-level resources");
    } else if (!release.podLevelDefaultsComeLast) {
        applyPodLevelDefaults(pod, release);
    }
}

void applyFeatureGates(Draft& pod, const Release& release) {
    for (const std::string_view field : {"schedulingGroup", "workloadRef"}) {
        if (!release.podGroups && pod.spec().has(field)) {
            pod.setInSpec(field, {}, "the feature gate GenericWorkload, which is off");
        }
    }
    const auto compares = [](const Document& each) { return Toleration::read(each).compares(); };
    if (!release.tolerationsCompare && std::ranges::any_of(pod.spec()["tolerations"].items(), compares)) {
        throw Refusal(
            Text::tr("the operators Lt and Gt need the feature gate TaintTolerationComparisonOperators, which is off"));
    }
}

Document withToleration(const Document& spec, std::string_view key, std::string_view effect, const Document& seconds) {
    const Document toleration = Document::mapping({{"key", key}, {"operator", "Exists"}, {"effect", effect}})
                                    .with({"tolerationSeconds"}, seconds);
    return contains(spec["tolerations"].items(), toleration) ? spec : spec.withAppended({"tolerations"}, toleration);
}

void applyDefaultTolerations(Draft& pod) {
    for (const std::string_view key : {"node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"}) {
        const bool isCovered = std::ranges::any_of(pod.spec()["tolerations"].items(), [&](const Document& each) {
            const Toleration toleration = Toleration::read(each);
            return (toleration.key.empty() || toleration.key == key) &&
                   toleration.effect.value_or(TaintEffect::NoExecute) == TaintEffect::NoExecute;
        });
        if (!isCovered) {
            pod.document =
                pod.document.with({"spec"}, withToleration(pod.spec(), key, "NoExecute", defaultTolerationSeconds));
            pod.notes.push_back(
                {"spec.tolerations", std::string(key) + ":NoExecute for 300s", "DefaultTolerationSeconds"});
        }
    }
}

void mergeLabelKeys(Draft& pod, const Release& release) {
    const Document labels = pod.document["metadata"]["labels"];
    const auto merged = [&](const Document& term) {
        const bool isMerged = term.has("maxSkew") ? release.mergesSpreadLabelKeys : release.mergesAffinityLabelKeys;
        const Document result = isMerged ? withLabelKeysMerged(term, labels) : term;
        if (result != term) {
            pod.notes.push_back(
                {"labelSelector", LabelSelector::read(result["labelSelector"]).str(), "matchLabelKeys"});
        }
        return result;
    };
    pod.document = pod.document.with({"spec"}, withEachPodTerm(pod.spec(), merged));
}

} // namespace schedscope

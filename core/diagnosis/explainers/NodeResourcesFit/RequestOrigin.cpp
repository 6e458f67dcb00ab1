#include "admission/Owners.h"
#include "admission/Schema.h"
#include "diagnosis/explainers/NodeResourcesFit/Resources.h"
#include "model/AdmissionNote.h"
#include "model/Strings.h"

namespace schedscope::explainers {

namespace {

std::string exactAmount(const ResourceList& list, const Symbol& resource) {
    return list.find(resource) == nullptr ? "0" : list.find(resource)->str();
}

/// The containers that add up to the request: those that run together, or the dearest init step.
std::vector<const Container*> contributorsTo(const Pod& pod, const Symbol& resource) {
    std::vector<const Container*> running;
    std::vector<const Container*> dearestStep;
    std::int64_t sum = 0;
    std::int64_t dearest = 0;
    for (const Container& container : pod.containers) {
        const std::int64_t amount = container.requests.amount(resource);
        if (container.role == Container::Role::Init && sum + amount > dearest) {
            dearest = sum + amount;
            dearestStep = running;
            dearestStep.insert(dearestStep.begin(), &container);
        } else if (container.role != Container::Role::Init && amount > 0) {
            sum += amount;
            running.push_back(&container);
        }
    }
    return dearest > sum ? dearestStep : running;
}

Text describeParts(const Cluster& cluster, const Pod& pod, const Symbol& resource) {
    const bool isPodLevel = cluster.release().podLevelResources && pod.podLevelRequests.find(resource) != nullptr;
    const auto contributors = isPodLevel ? std::vector<const Container*>() : contributorsTo(pod, resource);
    std::vector<Text> parts = textsOf(contributors, [&](const Container* container) {
        const std::string amount = exactAmount(container->requests, resource);
        return container->role == Container::Role::Init
                   ? Text::tr("%1 for the init container %2", amount, container->name)
               : container->role == Container::Role::Sidecar
                   ? Text::tr("%1 for the sidecar %2", amount, container->name)
                   : Text::tr("%1 for the container %2", amount, container->name);
    });
    if (isPodLevel) {
        parts.push_back(Text::tr("%1 in its pod-level resources", exactAmount(pod.podLevelRequests, resource)));
    }
    if (pod.overhead.amount(resource) > 0) {
        parts.push_back(Text::tr("%1 of its RuntimeClass's overhead", exactAmount(pod.overhead, resource)));
    }
    const bool isPlain = parts.size() <= 1 && !isPodLevel &&
                         (contributors.empty() || contributors.front()->role != Container::Role::Init);
    return isPlain ? Text() : Text::tr("The request is %1.", Text::join(parts, " + "));
}

/// A stored pod does not say that a request was defaulted, but its owner's template shows it.
bool isTakenFromLimit(const Cluster& cluster, const Pod& pod, const Symbol& resource) {
    const auto owner = Owner::of(pod, cluster);
    const Object* workload = owner && owner->kind ? cluster.find(*owner->kind, owner->ns, owner->name) : nullptr;
    const auto hasOnlyLimit = [&](const Document& container) {
        return container["resources"]["limits"].has(resource.view()) &&
               !container["resources"]["requests"].has(resource.view());
    };
    return workload != nullptr &&
           std::ranges::any_of(podTemplateOf(workload->kind, workload->document)["spec"]["containers"].items(),
                               hasOnlyLimit);
}

Text describeDefault(const Cluster& cluster, const Pod& pod, const Symbol& resource) {
    for (const auto& [field, value, source] : AdmissionNote::of(pod)) {
        if (field.ends_with(".requests." + resource.str())) {
            return Text::tr("It sets no %1 request, and got %2 from %3.", resource, value, source);
        }
    }
    // "LimitRanger plugin set: cpu, memory request for container app; cpu limit for container app"
    for (const std::string_view clause : split(pod.annotation("kubernetes.io/limit-ranger").text(), ';')) {
        if (const auto end = clause.find(" request for ");
            end != std::string_view::npos && hasPart(clause.substr(0, end), resource.view())) {
            const auto ranges = cluster.byIndex(Kind::LimitRange, pod.ns);
            return Text::tr("It sets no %1 request, and got one from %2.", resource,
                            ranges.size() == 1 ? Text("LimitRange " + ranges.front()->key())
                                               : Text::tr("a LimitRange of its namespace"));
        }
    }
    return isTakenFromLimit(cluster, pod, resource)
               ? Text::tr("It sets no %1 request, so its limit counts as one.", resource)
               : Text();
}

} // namespace

std::vector<Text> describeRequestOrigin(const Cluster& cluster, const Pod& pod, const Symbol& resource) {
    std::vector<Text> sentences = {describeParts(cluster, pod, resource),
                                   isExtendedResource(resource.view()) ? Text()
                                                                       : describeDefault(cluster, pod, resource)};
    std::erase_if(sentences, std::mem_fn(&Text::empty));
    return sentences;
}

} // namespace schedscope::explainers

#include "diagnosis/NearMisses.h"
#include "diagnosis/NodeGroups.h"
#include "diagnosis/explainers/NodeResourcesFit/Resources.h"
#include "model/AdmissionNote.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Strings.h"

namespace schedscope::explainers {
namespace {

/// The resource that keeps the pod off the closest node, if one does.
std::optional<Shortage> shortageOf(const Diagnosis& diagnosis) {
    for (const Rejection& rejection : diagnosis.decision.rejections(diagnosis.closest())) {
        for (const Shortage& shortage : rejection.finding.shortages) {
            if (contains(textsOf(diagnosis.rules.listOf(diagnosis.blockers), &Rule::resource), shortage.resource)) {
                return shortage;
            }
        }
    }
    return std::nullopt;
}

std::int64_t freeAmong(const Cluster& cluster, NodeSpan nodes, const Symbol& resource) {
    const AmountColumn& allocatable = cluster.nodes().allocatable(resource);
    const AmountColumn& requested = cluster.occupancy().requested(resource);
    std::int64_t sum = 0;
    for (const NodeIndex node : nodes) {
        sum += std::max<std::int64_t>(allocatable[node] - requested[node], 0);
    }
    return sum;
}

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

Text absentResource(const Diagnosis& diagnosis, const Shortage& shortage) {
    const Cluster& cluster = *diagnosis.decision.cluster;
    if (diagnosis.prospect != Diagnosis::Prospect::Never) {
        return {};
    }
    const Symbol& resource = shortage.resource;
    const AmountColumn& allocatable = cluster.nodes().allocatable(resource);
    if (std::ranges::max(allocatable) > 0) {
        const std::int64_t largest =
            allocatable[std::ranges::max(diagnosis.scope(), {}, [&](NodeIndex node) { return allocatable[node]; })];
        return largest < shortage.asked ? Text::tr("Even empty, the largest node that it may use has only %1 %2.",
                                                   formatAmount(resource, largest), resource)
                                        : Text();
    }
    const std::vector<Symbol> similar = similarResources(resource, cluster.nodes());
    if (similar.empty()) {
        return Text::tr("No node advertises any %1: it is not in use, there is none.", resource);
    }
    std::vector<NodeIndex> holders;
    std::ranges::copy_if(cluster.nodes().byName(), std::back_inserter(holders),
                         [&](NodeIndex node) { return cluster.nodes().allocatable(similar.front())[node] > 0; });
    return Text::tr("No node advertises any %1 at all, but under the similar name %2, %3 are idle on %4.", resource,
                    similar.front(), freeAmong(cluster, holders, similar.front()),
                    nodeListText(diagnosis.decision, holders));
}

Text requestOrigin(const Diagnosis& diagnosis, const Shortage& shortage) {
    const Pod& pod = diagnosis.decision.pod;
    const Cluster& cluster = *diagnosis.decision.cluster;
    if (shortage.resource == names::pods) {
        return {};
    }
    const Symbol& resource = shortage.resource;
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
    const bool isInitStep = !contributors.empty() && contributors.front()->role == Container::Role::Init;
    if (parts.size() <= 1 && !isInitStep && !isPodLevel) {
        return {};
    }
    const Text origin =
        Text::tr("Its %1 request of %2 is %3", resource,
                 exactAmount(totalRequests(pod, {.usePodLevel = isPodLevel}), resource), Text::join(parts, " + "));
    if (!isInitStep) {
        return Text::tr("%1.", origin);
    }
    ResourceList app;
    for (const Container& container : pod.containers) {
        app.add(container.role == Container::Role::Regular ? container.requests : ResourceList());
    }
    return Text::tr("%1, so shrinking the app's own %2 changes nothing.", origin, exactAmount(app, resource));
}

Text defaultedRequest(const Diagnosis& diagnosis, const Shortage& shortage) {
    const Pod& pod = diagnosis.decision.pod;
    if (isExtendedResource(shortage.resource.view())) {
        return {};
    }
    const Symbol& resource = shortage.resource;
    for (const auto& [field, value, source] : AdmissionNote::of(pod)) {
        if (field.ends_with(".requests." + resource.str())) {
            return Text::tr("Its manifest sets no %1 request: it got %2 from %3.", resource, value, source);
        }
    }
    // "LimitRanger plugin set: cpu, memory request for container app; cpu limit for container app"
    for (const std::string_view clause : split(pod.annotation("kubernetes.io/limit-ranger").text(), ';')) {
        if (const auto end = clause.find(" request for ");
            end != std::string_view::npos && hasPart(clause.substr(0, end), resource.view())) {
            const auto ranges = diagnosis.decision.cluster->byIndex(Kind::LimitRange, pod.ns);
            return Text::tr("Its manifest sets no %1 request for the %2: it comes from %3.", resource,
                            clause.substr(clause.find(" for ") + 5),
                            ranges.size() == 1 ? Text("LimitRange " + ranges.front()->key())
                                               : Text::tr("a LimitRange of its namespace"));
        }
    }
    return {};
}

Text whoHoldsTheRoom(const Diagnosis& diagnosis, const Shortage& shortage) {
    const Decision& decision = diagnosis.decision;
    if (shortage.asked > shortage.allocatable) {
        return {};
    }
    const Symbol& resource = shortage.resource;
    const auto amountOf = [&](const Resident& each) { return totalRequests(*each.pod, {true, true}).amount(resource); };
    if (const auto nominees = decision.nomineesOn(diagnosis.closest()); !nominees.empty()) {
        const Resident& nominee = *std::ranges::max_element(nominees, {}, amountOf);
        const std::int64_t seemsFree = freeAmong(*decision.cluster, std::array{diagnosis.closest()}, resource);
        if (seemsFree >= shortage.asked) {
            return Text::tr("`kubectl describe node` shows %1 free, as it leaves out %2 (priority %3), which is "
                            "nominated there and is charged %4 while it waits",
                            formatAmount(resource, seemsFree), nominee.pod->key(), nominee.priority,
                            resource == names::pods ? "1" : formatAmount(resource, amountOf(nominee)));
        }
    }
    std::vector<Resident> holders;
    std::ranges::copy_if(decision.cluster->occupancy().residents(diagnosis.closest()), std::back_inserter(holders),
                         [&](const Resident& each) { return amountOf(each) > 0; });
    std::ranges::stable_sort(holders, std::greater(), amountOf);
    const auto describe = [&](const Resident& each) {
        return Text::tr("%1 (%2)", each.pod->key(), formatAmount(resource, amountOf(each)));
    };
    return holders.empty() ? Text()
                           : Text::tr("the room there is held by %1, as requests count, not usage",
                                      Text::list(textsOf(holders, describe)));
}

Text fragmentation(const Diagnosis& diagnosis, const Shortage& shortage) {
    if (shortage.asked > shortage.allocatable || diagnosis.rules.listOf(diagnosis.blockers).size() > 1 ||
        diagnosis.awaited) {
        return {};
    }
    const Cluster& cluster = *diagnosis.decision.cluster;
    const auto freeOn = [&](NodeIndex node) { return freeAmong(cluster, {&node, 1}, shortage.resource); };
    const std::int64_t total = freeAmong(cluster, diagnosis.scope(), shortage.resource);
    if (total < shortage.asked || freeOn(std::ranges::max(diagnosis.scope(), {}, freeOn)) >= shortage.asked) {
        return {};
    }
    return Text::tr("The room is fragmented: %1 %2 is free in total, but no single node has %3.",
                    formatAmount(shortage.resource, total), shortage.resource,
                    formatAmount(shortage.resource, shortage.asked));
}

} // namespace

void addResourceInsights(const Diagnosis& diagnosis, Insights& insights) {
    if (const auto shortage = shortageOf(diagnosis)) {
        insights.causes.insert(insights.causes.end(),
                               {absentResource(diagnosis, *shortage), requestOrigin(diagnosis, *shortage),
                                defaultedRequest(diagnosis, *shortage)});
        insights.background.push_back(fragmentation(diagnosis, *shortage));
        insights.aboutClosestNode.push_back(whoHoldsTheRoom(diagnosis, *shortage));
    }
}

} // namespace schedscope::explainers

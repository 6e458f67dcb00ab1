#include "model/Pod.h"

#include "model/AdmissionNote.h"
#include "model/Fields.h"
#include "model/Names.h"

namespace schedscope {
namespace {

const Document* findBy(const Document& list, std::string_view key, std::string_view value) {
    const auto items = list.items();
    const auto found = std::ranges::find(items, value, [&](const Document& item) { return item[key].text(); });
    return found == items.end() ? nullptr : &*found;
}

/// Null where the status says nothing but `asked`.
std::shared_ptr<const Resize> readResize(const Document& asked, const Document* status) {
    if (status == nullptr) {
        return nullptr;
    }
    const bool isReported = status->has("resources");
    const Document& actual = (*status)["resources"]["requests"];
    const Document& allocated = (*status)["allocatedResources"];
    if ((!isReported || actual == asked) && (allocated.isNull() || allocated == asked)) {
        return nullptr;
    }
    const auto read = [](const Document& list) {
        return list.isNull() ? std::nullopt : std::optional(ResourceList::read(list));
    };
    return std::make_shared<const Resize>(Resize{read(actual), read(allocated), isReported});
}

void readContainer(const Document& source, Container::Role role, const Document& statuses, Pod& pod) {
    Container& container = pod.containers.emplace_back();
    container.name = source["name"].symbol();
    container.image = source["image"].symbol();
    container.requests = ResourceList::read(source["resources"]["requests"]);
    container.role = role;
    container.resize = readResize(source["resources"]["requests"], findBy(statuses, "name", source["name"].text()));
    if (role == Container::Role::Init) {
        return;
    }

    for (const Document& port : source["ports"].items()) {
        if (const auto number = port["hostPort"].integer(); number > 0) {
            const std::string_view address = port["hostIP"].text();
            const std::string_view protocol = port["protocol"].text();
            pod.hostPorts.push_back(
                {Symbol(std::to_string(number) + '/' + std::string(protocol.empty() ? "TCP" : protocol)),
                 Symbol(address == "0.0.0.0" ? "" : address), role == Container::Role::Sidecar});
        }
    }
}

void readResources(const Document& spec, const Document& status, Pod& pod) {
    for (const Document& container : spec["initContainers"].items()) {
        const bool isSidecar = container["restartPolicy"].text() == "Always";
        readContainer(container, isSidecar ? Container::Role::Sidecar : Container::Role::Init,
                      status["initContainerStatuses"], pod);
    }
    for (const Document& container : spec["containers"].items()) {
        readContainer(container, Container::Role::Regular, status["containerStatuses"], pod);
    }
    for (const auto& [resource, quantity] : ResourceList::read(spec["resources"]["requests"])) {
        if (isPodLevelResource(resource)) {
            pod.podLevelRequests.set(resource, quantity);
        }
    }
    // Where no container is being resized, what is allocated stands for the containers' sum.
    const bool isSteady =
        pod.podLevelRequests.empty() &&
        std::ranges::none_of(pod.containers, [](const Container& each) { return each.resize != nullptr; });
    pod.podLevelResize = readResize(isSteady ? status["allocatedResources"] : spec["resources"]["requests"], &status);
    pod.overhead = ResourceList::read(spec["overhead"]);
}

void readClaims(const Document& spec, const Document& status, Pod& pod) {
    for (const Document& volume : spec["volumes"].items()) {
        if (volume.has("persistentVolumeClaim")) {
            pod.claimedVolumes.push_back({require(volume["persistentVolumeClaim"], "claimName").symbol(), false});
        } else if (volume.has("ephemeral")) {
            pod.claimedVolumes.push_back({Symbol(pod.name.str() + '-' + std::string(volume["name"].text())), true});
        } else if (auto disk = Disk::read(volume)) {
            pod.inlineDisks.push_back(std::move(*disk));
        } else {
            volume["image"]["reference"].text();
        }
    }
    for (const Document& claim : spec["resourceClaims"].items()) {
        if (claim.has("resourceClaimName")) {
            pod.deviceClaims.push_back({claim["resourceClaimName"].symbol(), false, false});
        } else if (const Document* made = findBy(status["resourceClaimStatuses"], "name", claim["name"].text())) {
            pod.deviceClaims.push_back({(*made)["resourceClaimName"].symbol(), true, false});
        } else {
            pod.deviceClaims.push_back({{}, true, true});
        }
    }
}

void readAffinityTerms(const Document& side, AffinityTerm::Role required, AffinityTerm::Role preferred, Pod& pod) {
    const auto add = [&](const Document& source, AffinityTerm::Role role, std::int32_t weight) {
        AffinityTerm term{role,
                          weight,
                          source["topologyKey"].symbol(),
                          LabelSelector::read(source["labelSelector"]),
                          readSymbols(source["namespaces"]),
                          LabelSelector::read(source["namespaceSelector"])};
        if (term.namespaces.empty() && term.namespaceSelector.absent) {
            term.namespaces.push_back(pod.ns);
        }
        pod.affinityTerms.push_back(std::move(term));
    };
    for (const Document& term : side[requiredKey].items()) {
        add(term, required, 0);
    }
    for (const Document& term : side[preferredKey].items()) {
        add(term["podAffinityTerm"], preferred, readInt32(term["weight"]));
    }
}

void readPlacementRules(const Document& spec, Pod& pod) {
    using Role = AffinityTerm::Role;
    const Document& affinity = spec["affinity"];
    pod.gates = readList(spec["schedulingGates"], [](const Document& gate) { return gate["name"].symbol(); });
    pod.tolerations = readList(spec["tolerations"], Toleration::read);
    if (std::ranges::any_of(pod.tolerations, &Toleration::compares)) {
        std::vector<Toleration> plain = pod.tolerations;
        for (Toleration& each : plain) {
            each.op = each.compares() ? Toleration::Operator::Never : each.op;
        }
        pod.tolerationsWithoutComparing = std::make_unique<const std::vector<Toleration>>(std::move(plain));
    }
    pod.nodeSelector = Labels::read(spec["nodeSelector"]);
    pod.nodeAffinity = NodeAffinityRules::read(affinity["nodeAffinity"]);
    readAffinityTerms(affinity["podAffinity"], Role::RequiredAffinity, Role::PreferredAffinity, pod);
    readAffinityTerms(affinity["podAntiAffinity"], Role::RequiredAntiAffinity, Role::PreferredAntiAffinity, pod);
    pod.spreadConstraints = readList(spec["topologySpreadConstraints"], SpreadConstraint::read);
}

void readGang(const Document& spec, Pod& pod) {
    static const Symbol label(Pod::coschedulingLabel);
    if (const Document& group = spec["schedulingGroup"]; !group.isNull()) {
        pod.gang = require(group, "podGroupName").symbol();
        pod.gangApi = GangApi::PodGroup;
    } else if (const Document& reference = spec["workloadRef"]; !reference.isNull()) {
        const std::vector<Text> parts = {require(reference, "name").text(), require(reference, "podGroup").text(),
                                         reference["podGroupReplicaKey"].text()};
        pod.gang = Symbol(Text::join(parts, "/").str());
        pod.gangApi = GangApi::WorkloadRef;
    } else if (const Symbol* name = pod.labels.find(label); name != nullptr && !name->empty()) {
        pod.gang = *name;
        pod.gangApi = GangApi::Coscheduling;
    }
}

void readStatus(const Document& status, Pod& pod) {
    const std::string_view phase = status["phase"].text();
    pod.finished = phase == "Succeeded" || phase == "Failed";
    pod.nominatedNodeName = status["nominatedNodeName"].symbol();
    pod.started = readTime(status["startTime"]).value_or(Time::max());
    if (const Document* scheduled = findBy(status["conditions"], "type", "PodScheduled");
        scheduled != nullptr && (*scheduled)["status"].text() == "False") {
        pod.lastRefusal = std::make_unique<const SchedulingRefusal>(
            SchedulingRefusal{(*scheduled)["reason"].text(), (*scheduled)["message"].text(),
                              readTime((*scheduled)["lastTransitionTime"])});
    }
    if (const Document* disruption = findBy(status["conditions"], "type", "DisruptionTarget")) {
        pod.beingPreempted = pod.terminating && (*disruption)["status"].text() == "True" &&
                             (*disruption)["reason"].text() == "PreemptionByScheduler";
    }
    if (const Document* resize = findBy(status["conditions"], "type", "PodResizePending")) {
        pod.resizeInfeasible = (*resize)["reason"].text() == "Infeasible";
    }
}

} // namespace

bool AffinityTerm::coversNamespace(const Symbol& ns, const Labels& namespaceLabels) const {
    return contains(namespaces, ns) || namespaceSelector.matches(namespaceLabels);
}

SpreadConstraint SpreadConstraint::read(const Document& constraint) {
    return {require(constraint, "topologyKey").symbol(),
            LabelSelector::read(constraint["labelSelector"]),
            readSymbols(constraint["matchLabelKeys"]),
            readInt32(require(constraint, "maxSkew")),
            readInt32(constraint["minDomains"], 1),
            readChoice(require(constraint, "whenUnsatisfiable"), {"DoNotSchedule", "ScheduleAnyway"}) == 0,
            readChoice(constraint["nodeAffinityPolicy"], {"Honor", "Ignore"}, 0) == 0,
            readChoice(constraint["nodeTaintsPolicy"], {"Honor", "Ignore"}, 1) == 0};
}

Pod::Pod(const Document& source) : Object(ownKind, source) {
    const Document& spec = source["spec"];
    const Document& status = source["status"];
    indexKey = nodeName = spec["nodeName"].symbol();
    schedulerName = spec["schedulerName"].text().empty() ? names::defaultScheduler : spec["schedulerName"].symbol();
    priority = readInt32(spec["priority"]);
    mayPreempt = readChoice(spec["preemptionPolicy"], {"PreemptLowerPriority", "Never"}, 0) == 0;
    readResources(spec, status, *this);
    readClaims(spec, status, *this);
    readPlacementRules(spec, *this);
    readGang(spec, *this);
    readStatus(status, *this);
    // A Binding sets this condition.
    const auto isScheduled = [](const Document& condition) { return condition["type"].text() == "PodScheduled"; };
    bypassedScheduler = isMirror(*this) || (!nodeName.empty() && wasTyped(*this) &&
                                            std::ranges::none_of(status["conditions"].items(), isScheduled));
    refusal();
    extendedResourceClaim();
}

Document withEachContainer(const Document& spec, const std::function<Document(const Document&)>& replace) {
    return spec.with({"initContainers"}, mapList(spec["initContainers"], replace))
        .with({"containers"}, mapList(spec["containers"], replace));
}

std::vector<Symbol> imageVolumesOf(const Document& spec) {
    std::vector<Symbol> images;
    for (const Document& volume : spec["volumes"].items()) {
        if (volume.has("image")) {
            images.push_back(volume["image"]["reference"].symbol());
        }
    }
    return images;
}

bool isMirror(const Pod& pod) {
    return !pod.annotation("kubernetes.io/config.mirror").isNull();
}

bool isMoreImportant(const Pod& first, const Pod& second) {
    return importanceKey(first.priority, first.started, first) < importanceKey(second.priority, second.started, second);
}

Text podListText(std::vector<const Pod*> pods) {
    std::ranges::sort(pods, precedes);
    pods.erase(std::unique(pods.begin(), pods.end()), pods.end());
    return Text::list(textsOf(pods, &Pod::key));
}

} // namespace schedscope

#include "batch/kueue/Claimants.h"

#include "admission/Draft.h"
#include "admission/Kueue.h"
#include "admission/Shortfall.h"
#include "model/Conditions.h"
#include "model/Names.h"
#include "model/Requests.h"

#include <fmt/format.h>

namespace schedscope::batch::kueue {
namespace {

bool holds(const Object& object, std::string_view condition) {
    return conditionOf(object, condition)["status"].text() == "True";
}

std::int64_t priorityOf(const Cluster& cluster, const Object& labelled, const Document& podSpec) {
    const Object* own =
        cluster.find(Kind::WorkloadPriorityClass, {}, Symbol(labelOf(labelled, "kueue.x-k8s.io/priority-class")));
    const Object* named =
        own != nullptr ? own : cluster.find(Kind::PriorityClass, {}, podSpec["priorityClassName"].symbol());
    if (named != nullptr) {
        return named->document["value"].integer();
    }
    for (const Object* each : cluster.byIndex(Kind::PriorityClass, {})) {
        if (each->document["globalDefault"].flag()) {
            return each->document["value"].integer();
        }
    }
    return podSpec["priority"].integer();
}

Usage reservedBy(const Object& workload) {
    Usage usage;
    const Document& status = workload.document["status"];
    for (const Document& set : status["admission"]["podSetAssignments"].items()) {
        const std::int64_t count = std::max<std::int64_t>(1, set["count"].integer());
        std::int64_t done = 0;
        for (const Document& each : status["reclaimablePods"].items()) {
            done += each["name"] == set["name"] ? each["count"].integer() : 0;
        }
        for (const auto& [resource, amount] : readAmounts(set["resourceUsage"])) {
            usage[{set["flavors"][resource.view()].symbol(), resource}] += amount - amount / count * done;
        }
    }
    return usage;
}

/// For a dump without Workloads.
Usage reportedBy(const Object& queue) {
    Usage usage;
    for (const Document& flavor : queue.document["status"]["flavorsReservation"].items()) {
        for (const Document& each : flavor["resources"].items()) {
            for (const auto& [resource, amount] : readAmounts(Document().with({each["name"].text()}, each["total"]))) {
                usage[{flavor["name"].symbol(), resource}] = amount;
            }
        }
    }
    return usage;
}

class Reader {
public:
    Reader(const Cluster& cluster, Forest& forest) : cluster_(cluster), forest_(forest) {}

    std::deque<Claimant> read() {
        for (const Object* workload : cluster_.all(Kind::KueueWorkload)) {
            readFrom(*workload, [&] { addWorkload(*workload); });
        }
        cluster_.forEach(Kind::Job, [this](const ObjectPtr& job) { readFrom(*job, [&] { addJob(*job); }); });
        for (const Pod* pod : cluster_.waitingPods()) {
            addPod(*pod);
        }
        const bool hasWorkloads = std::ranges::any_of(
            all_, [](const Claimant& each) { return each.hasQuota && !each.workload->uid().empty(); });
        for (auto& [name, queue] : forest_.queues) {
            queue.charge(hasWorkloads ? Usage()
                                      : readFrom(*queue.object, [&at = queue] { return reportedBy(*at.object); }));
        }
        return std::move(all_);
    }

private:
    Claimant& add(const Object& object) {
        return all_.emplace_back(Claimant{.ticket = {System::Kueue, object.id(), &object}, .since = object.created});
    }

    void addWorkload(const Object& workload) {
        const Document& owner = workload.controller();
        const Object* job =
            owner["kind"].text() == "Job" ? cluster_.find(Kind::Job, workload.ns, owner["name"].symbol()) : nullptr;
        if (holds(workload, "Finished")) {
            return;
        }
        Claimant& claimant = add(job != nullptr ? *job : workload);
        const Document& spec = workload.document["spec"];
        claimant.workload = &workload;
        claimant.job = job;
        claimant.priority = spec["priority"].integer();
        claimant.localQueue = job != nullptr && !labelOf(*job, kueueQueueLabel).empty()
                                  ? Symbol(labelOf(*job, kueueQueueLabel))
                                  : spec["queueName"].symbol();
        claimant.since = workload.created;
        claimant.isEvicted = holds(workload, "Evicted");
        const Document& reserved = conditionOf(workload, "QuotaReserved");
        claimant.ticket.recorded = reserved["status"].text() == "False" ? reserved["message"].text() : "";
        known_[job] = &claimant;
        for (const Document& each : workload.document["metadata"]["ownerReferences"].items()) {
            if (each["kind"].text() == "Pod") {
                known_[cluster_.find<Pod>(workload.ns, each["name"].symbol())] = &claimant;
            }
        }
        const auto queue = forest_.queues.find(workload.document["status"]["admission"]["clusterQueue"].symbol());
        if (queue != forest_.queues.end()) {
            claimant.hasQuota = true;
            claimant.queue = &queue->second;
            claimant.usage = reservedBy(workload);
            claimant.since = readTime(reserved["lastTransitionTime"]).value_or(cluster_.now());
            claimant.queue->charge(claimant.usage);
            claimant.queue->holders.push_back(&claimant);
        }
    }

    void addJob(const Object& job) {
        const Symbol queue = kueueQueueOf(job, cluster_);
        if (!queue.empty() && job.document["spec"]["suspend"].flag() && !known_.contains(&job) &&
            replicasOf(job).value_or(0) > 0) {
            Claimant& claimant = add(job);
            claimant.job = &job;
            claimant.localQueue = queue;
            claimant.priority = priorityOf(cluster_, job, job.document["spec"]["template"]["spec"]);
        }
    }

    void addPod(const Pod& pod) {
        if (!contains(pod.gates, Symbol(kueueGate)) || pod.terminating) {
            return;
        }
        const Symbol group(labelOf(pod, "kueue.x-k8s.io/pod-group-name"));
        Claimant*& ofGroup = groups_[{pod.ns, group.empty() ? pod.name : group}];
        Claimant* claimant = known_.contains(&pod) ? known_[&pod] : ofGroup;
        if (claimant == nullptr) {
            claimant = &add(pod);
            claimant->localQueue = kueueQueueOf(pod, cluster_);
            claimant->priority = priorityOf(cluster_, pod, pod.document["spec"]);
        }
        ofGroup = claimant;
        claimant->ticket.id = {pod.ns, group.empty() ? pod.name : group};
        claimant->ticket.pods.push_back(&pod);
    }

    const Cluster& cluster_;
    Forest& forest_;
    std::deque<Claimant> all_;
    absl::flat_hash_map<const Object*, Claimant*> known_;
    std::map<SymbolPair, Claimant*> groups_;
};

void noteInvalid(std::vector<std::string>& faults, const std::string& path, const Amounts& bounds, const Amounts& asked,
                 bool isUpper, std::string_view words) {
    std::vector<std::string> names;
    for (const auto& [resource, bound] : bounds) {
        if (asked.contains(resource) && (isUpper ? asked.at(resource) > bound : asked.at(resource) < bound)) {
            names.push_back('"' + resource.str() + '"');
        }
    }
    if (!names.empty()) {
        faults.push_back(
            fmt::format("{}: Invalid value: [{}]: requests must not {}", path, fmt::join(names, ","), words));
    }
}

std::string faultsIn(const Cluster& cluster, const Symbol& ns, std::span<const PodSet> sets) {
    std::vector<std::string> overLimits;
    std::vector<std::string> outOfRange;
    const auto holdToRanges = [&](std::string_view type, const std::string& path, const Amounts& least,
                                  const Amounts& most) {
        for (const Object* range : cluster.byIndex(Kind::LimitRange, ns)) {
            for (const Document& item : range->document["spec"]["limits"].items()) {
                if (item["type"].text() == type) {
                    noteInvalid(outOfRange, path, readAmounts(item["max"]), most, true, "be above the limitRange max");
                    noteInvalid(outOfRange, path, readAmounts(item["min"]), least, false,
                                "be below the limitRange min");
                }
            }
        }
    };
    for (std::size_t set = 0; set < sets.size(); ++set) {
        const std::string path = fmt::format("spec.podSets[{}].template.spec", set);
        for (const std::string_view list : {"initContainers", "containers"}) {
            for (std::size_t index = 0; const Document& container : sets[set].pod->document["spec"][list].items()) {
                const std::string place = fmt::format("{}.{}[{}]", path, list, index++);
                const Amounts asked = readAmounts(container["resources"]["requests"]);
                const Amounts limits = readAmounts(container["resources"]["limits"]);
                noteInvalid(overLimits, place, limits, asked, true, "exceed its limits");
                Amounts most = limits;
                most.insert(asked.begin(), asked.end());
                holdToRanges("Container", place, asked, most);
            }
        }
        const Amounts total = amountsOf(totalRequests(*sets[set].pod, {}));
        holdToRanges("Pod", path, total, total);
    }
    const auto joined = [](const std::vector<std::string>& all) {
        return all.size() == 1 ? all.front() : fmt::format("[{}]", fmt::join(all, ", "));
    };
    if (!overLimits.empty()) {
        return "resources validation failed: " + joined(overLimits);
    }
    return outOfRange.empty() ? "" : "resources didn't satisfy LimitRange constraints: " + joined(outOfRange);
}

PodSet podSetOf(const Cluster& cluster, const Symbol& ns, const Symbol& name, std::int64_t count,
                const Document& pattern) {
    Draft draft{pattern.with({"metadata", "namespace"}, ns).with({"metadata", "name"}, name), {}};
    // Unlike the API server, Kueue takes a LimitRange's default before a container's own limit.
    applyLimitRangeDefaults(draft, cluster);
    draft.editContainers([&](const Document& container, const std::string& field) {
        return draft.withResourceDefaults(container, field, "requests", container["resources"]["limits"], "");
    });
    if (const Object* runtime = cluster.find(Kind::RuntimeClass, {}, draft.spec()["runtimeClassName"].symbol())) {
        draft.document = draft.document.withDefault({"spec", "overhead"}, runtime->document["overhead"]["podFixed"]);
    }
    PodSet set{name, count, std::make_shared<const Pod>(draft.document), {}};
    addTo(set.requests, amountsOf(totalRequests(*set.pod, {.usePodLevel = true})), count);
    return set;
}

Document withFlavors(const Cluster& cluster, Document spec, const std::map<Symbol, Symbol>& flavors) {
    for (const auto& [resource, name] : flavors) {
        const Document& flavor = cluster.find(Kind::ResourceFlavor, {}, name)->document["spec"];
        for (const auto& [key, value] : flavor["nodeLabels"].members()) {
            spec = spec.with({"nodeSelector", key.text()}, value);
        }
        for (const Document& toleration : flavor["tolerations"].items()) {
            spec = contains(spec["tolerations"].items(), toleration) ? spec
                                                                     : spec.withAppended({"tolerations"}, toleration);
        }
    }
    return spec;
}

ObjectPtr admittedWorkload(const Claimant& claimant) {
    const Ticket& ticket = claimant.ticket;
    const Object& owner = *ticket.object;
    Document workload =
        claimant.workload != nullptr
            ? claimant.workload->document
            : Document::mapping({{"apiVersion", infoOf(Kind::KueueWorkload).apiVersion}, {"kind", "Workload"}})
                  .with({"metadata", "name"},
                        fmt::format("{}-{}", claimant.job != nullptr ? "job" : "pod", owner.name.view()))
                  .with({"metadata", "namespace"}, owner.ns)
                  .withAppended({"metadata", "ownerReferences"},
                                Document::mapping(
                                    {{"kind", infoOf(owner.kind).name}, {"name", owner.name}, {"controller", true}}))
                  .with({"spec", "priority"}, claimant.priority);
    Document admission = Document().with({"clusterQueue"}, ticket.queue);
    for (const auto& [slot, amount] : claimant.usage) {
        admission = admission.withAppended(
            {"podSetAssignments"}, Document()
                                       .with({"flavors", slot.second.view()}, slot.first)
                                       .with({"resourceUsage", slot.second.view()}, quantityText(slot.second, amount)));
    }
    workload = workload.with({"status"}, Document().with({"admission"}, admission));
    return decodeObject(Kind::KueueWorkload, workload);
}

} // namespace

void Claimant::readPodSets(const Cluster& cluster) {
    const Symbol& ns = ticket.id.first;
    const auto read = [&] {
        if (job != nullptr) {
            podSets.push_back(
                podSetOf(cluster, ns, Symbol("main"), replicasOf(*job).value_or(0), job->document["spec"]["template"]));
        } else if (workload != nullptr) {
            for (const Document& set : workload->document["spec"]["podSets"].items()) {
                podSets.push_back(podSetOf(cluster, ns, Symbol(set["name"].text("main")),
                                           readBetween(set["count"], 0, 1'000'000, 1), set["template"]));
            }
        } else {
            for (const Pod* pod : ticket.pods) {
                podSets.push_back(
                    podSetOf(cluster, ns, ticket.pods.size() == 1 ? Symbol("main") : pod->name, 1, pod->document));
            }
        }
    };
    readFrom(*ticket.object, read);
    invalid = faultsIn(cluster, ns, podSets);
    // Kueue's configuration may exclude or transform resources, which only its own sums show.
    const bool isAsSummed = workload != nullptr && (job == nullptr || !cluster.isWhatIf() ||
                                                    cluster.hypothesis().origin->find(Kind::Job, ns, job->name) == job);
    for (PodSet& set : podSets) {
        for (const Document& summed :
             isAsSummed ? workload->document["status"]["resourceRequests"].items() : std::span<const Document>()) {
            set.requests = summed["name"].symbol() == set.name ? readAmounts(summed["resources"]) : set.requests;
        }
        if (queue != nullptr && queue->groupOf(names::pods) != nullptr) {
            set.requests[names::pods] = set.count;
        }
        ticket.members = ticket.minimum += set.count;
    }
}

std::deque<Claimant> readClaimants(const Cluster& cluster, Forest& forest) {
    return Reader(cluster, forest).read();
}

std::vector<ObjectPtr> writesOf(const Cluster& cluster, const Claimant& admitted) {
    std::vector<ObjectPtr> objects = {admittedWorkload(admitted)};
    const auto& flavors = admitted.ticket.flavors;
    const auto flavorsOf = [&](const Symbol& set) {
        return flavors.empty() || flavors.contains(set) ? valueIn(flavors, set) : flavors.begin()->second;
    };
    if (const Object* job = admitted.job) {
        const Document spec = withFlavors(cluster, job->document["spec"]["template"]["spec"], flavorsOf({}));
        objects.push_back(
            revised(*job, job->document.with({"spec", "suspend"}, false).with({"spec", "template", "spec"}, spec)));
    }
    for (const Pod* pod : admitted.ticket.pods) {
        const Symbol role = pod->annotation("kueue.x-k8s.io/role-hash").symbol();
        const Document spec = withFlavors(cluster, pod->document["spec"], flavorsOf(role.empty() ? pod->name : role));
        const Document gates =
            filterList(spec["schedulingGates"], [](const Document& gate) { return gate["name"].text() != kueueGate; });
        objects.push_back(revised(*pod, pod->document.with({"spec"}, spec.with({"schedulingGates"}, gates))));
    }
    return objects;
}

} // namespace schedscope::batch::kueue

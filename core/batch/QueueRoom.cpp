#include "batch/QueueRoom.h"

#include "admission/Kueue.h"
#include "admission/Replicas.h"
#include "batch/Queues.h"
#include "batch/kueue/Kueue.h"
#include "model/ClusterBuilder.h"

namespace schedscope::batch {
namespace {

/// Takes the Job or the pods out of their queue, with the Workload that stands for them. False if they do not wait.
bool withdraw(ClusterBuilder& builder, const Cluster& cluster, const Object& member) {
    const auto isMember = [&](const Document& owner) { return owner["name"].symbol() == member.name; };
    for (const Object* workload : cluster.byIndex(Kind::KueueWorkload, member.ns)) {
        if (!workload->document["status"].has("admission") &&
            std::ranges::any_of(workload->document["metadata"]["ownerReferences"].items(), isMember)) {
            builder.remove(*workload);
        }
    }
    const Document& spec = member.document["spec"];
    if (spec["suspend"].flag()) {
        builder.remove(member);
    }
    return spec["suspend"].flag() || spec.has("schedulingGates");
}

Document jobOfCopies(const Cluster& cluster, const Pod& pod, const Object& member, Time since) {
    const Document metadata = Document::mapping({{"name", pod.name.str() + "-copies"},
                                                 {"namespace", pod.ns},
                                                 {"labels", member.document["metadata"]["labels"]},
                                                 {"creationTimestamp", formatTime(since)}});
    return Document::mapping({{"apiVersion", "batch/v1"}, {"kind", "Job"}, {"metadata", metadata}})
        .with({"spec", "suspend"}, true)
        .with({"spec", "template", "spec"}, asNewPod(pod, cluster)["spec"].with({"schedulingGates"}, {}));
}

} // namespace

std::optional<QueueRoom> QueueRoom::inKueue(const Cluster& cluster, const Pod& pod, std::size_t most) {
    const Object* job = cluster.find(Kind::Job, pod.ns, pod.controller()["name"].symbol());
    if (!kueue::runs(cluster) ||
        (job == nullptr ? labelOf(pod, kueueQueueLabel).empty() : kueueQueueOf(*job, cluster).empty())) {
        return std::nullopt;
    }
    const Object& member = job == nullptr ? pod : *job;
    ClusterBuilder builder(cluster);
    const Document copies =
        jobOfCopies(cluster, pod, member, withdraw(builder, cluster, member) ? member.created : cluster.now());
    QueueRoom room;
    for (std::size_t refused = most + 1; room.copies + 1 < refused;) {
        const std::size_t count = (room.copies + refused) / 2;
        const ObjectPtr tried = decodeObject(Kind::Job, copies.with({"spec", "parallelism"}, count));
        builder.put(tried);
        const ClusterPtr with = builder.build();
        const Round round = playRound(with, System::Kueue, tried.get());
        const Ticket* ticket = round.ticketOf(tried.get());
        if (ticket == nullptr) {
            return std::nullopt; // The queues are broken.
        }
        if (!ticket->isAdmitted) {
            refused = count;
            room.limit = ticket->reason;
            continue;
        }
        // A copy is past the queue, which would gate it again by its label.
        const Document spec = ticket->writes().back()->document["spec"]["template"]["spec"];
        room.admitted = std::make_shared<const Pod>(
            pod.document.with({"spec"}, spec).with({"metadata", "labels", kueueQueueLabel}, {}));
        room.copies = count;
    }
    return room;
}

QueueRoom QueueRoom::forWaiting(const ClusterPtr& cluster, std::span<const SymbolPair> copies) {
    const RoundPtr round = roundOf(cluster);
    absl::flat_hash_map<const Pod*, Symbol> nodes;
    std::ranges::for_each(round->tickets,
                          [&](const Ticket& each) { nodes.insert(each.nodes.begin(), each.nodes.end()); });
    QueueRoom room;
    for (const auto& [ns, name] : copies) {
        const Pod* copy = cluster->find<Pod>(ns, name);
        if (nodes.contains(copy)) {
            room.nodes.push_back(nodes.at(copy));
        } else if (const Ticket* ticket = round->ticketOf(copy); ticket != nullptr && room.limit.empty()) {
            room.limit = ticket->reason;
        }
    }
    room.copies = room.nodes.size();
    return room;
}

} // namespace schedscope::batch

#include "workspace/Subject.h"

#include "admission/Schema.h"
#include "admission/Shortfall.h"
#include "batch/Queues.h"
#include "diagnosis/NearMisses.h"
#include "model/Fields.h"

namespace schedscope {

namespace {

/// Null if there is none.
const Object* objectNamed(const Cluster& cluster, Kind kind, const PodQuery& query, const Symbol& name) {
    std::vector<const Object*> found = cluster.all(kind);
    std::erase_if(found, [&](const Object* each) {
        return each->name != name || !(query.ns.empty() || each->ns.empty() || each->ns == query.ns);
    });
    if (found.size() > 1) {
        throw Error(Text::tr("%1 is in several namespaces (%2): choose one with -n", query.target,
                             Text::list(textsOf(found, &Object::ns))));
    }
    return found.empty() ? nullptr : found.front();
}

std::vector<Workload> workloadsOf(const Cluster& cluster, std::span<const Pod* const> pods) {
    std::vector<Workload> workloads;
    for (const Pod* pod : pods) {
        if (std::ranges::none_of(workloads, [&](const Workload& each) { return each.owner.owns(*pod, cluster); })) {
            workloads.push_back(Workload::of(cluster, *pod));
        }
    }
    return workloads;
}

/// A CronJob is told by its newest Job that wants pods, if it has one.
Workload workloadWithoutPods(const Cluster& cluster, const Object& object) {
    std::vector<const Object*> jobs;
    if (object.kind == Kind::CronJob && !RecordedRefusal::of(object, cluster)) {
        jobs = cluster.controlledBy(Kind::Job, object.ns, object.name);
        std::erase_if(jobs, [](const Object* job) { return replicasOf(*job) == 0; });
    }
    const Object& told = jobs.empty() ? object : *std::ranges::max(jobs, {}, [](const Object* job) {
        return std::pair(job->created, job->name);
    });
    return Workload::of(cluster, Owner::named(told.kind, told.ns, told.name));
}

Subject aboutClaim(const Workspace& workspace, const Object& claim) {
    std::vector<const Pod*> users = workspace.queue();
    std::erase_if(users, [&](const Pod* pod) {
        return pod->ns != claim.ns || std::ranges::count(pod->claimedVolumes, claim.name, &ClaimedVolume::claim) == 0;
    });
    return {users, workloadsOf(*workspace.cluster, users), &claim};
}

/// Kueue's Workloads and Volcano's PodGroups share their names with other kinds. Nothing if no such group waits.
std::optional<Subject> aboutQueued(const ClusterPtr& cluster, Kind called, const PodQuery& query, const Symbol& name) {
    const Kind kind = infoOf(called).name == "Workload" ? Kind::KueueWorkload : Kind::VolcanoGroup;
    const Object* object =
        infoOf(called).name == infoOf(kind).name ? objectNamed(*cluster, kind, query, name) : nullptr;
    const batch::RoundPtr round = object == nullptr ? nullptr : batch::roundOf(cluster);
    const batch::Ticket* ticket = round ? round->ticketOf(object) : nullptr;
    if (ticket == nullptr) {
        return std::nullopt;
    }
    if (!ticket->pods.empty()) {
        return Subject{ticket->pods, workloadsOf(*cluster, ticket->pods)};
    }
    return Subject{{}, {{Owner::named(kind, object->ns, name), object, std::max(ticket->members, ticket->minimum)}}};
}

} // namespace

Subject Subject::of(const Workspace& workspace, const PodQuery& query) {
    const Cluster& cluster = *workspace.cluster;
    if (query.target.empty()) {
        return {findPods(workspace, query)};
    }
    const std::size_t slash = query.target.find('/');
    const Symbol prefix(query.target.substr(0, slash));
    const Symbol name(query.target.substr(slash + 1));
    const bool namesPod = slash == std::string::npos || cluster.find<Pod>(prefix, name) != nullptr;
    const Kind kind = namesPod ? Kind::Pod : kindCalled(prefix.view()).value_or(Kind::Pod);
    if (auto queued = aboutQueued(workspace.cluster, kind, query, name)) {
        return std::move(*queued);
    }
    const Object* object = kind == Kind::Pod ? nullptr : objectNamed(cluster, kind, query, name);
    if (kind == Kind::Node || kind == Kind::PersistentVolumeClaim) {
        if (object == nullptr) {
            const auto meant = likelyObject(cluster, kind, kind == Kind::Node ? Symbol() : query.ns, name);
            throw Error(meant ? Text::tr("there is no %1; the nearest is %2", query.target, *meant)
                              : Text::tr("there is no %1", query.target));
        }
        PodQuery all = query;
        all.target.clear();
        return kind == Kind::Node ? Subject{findPods(workspace, all), {}, object} : aboutClaim(workspace, *object);
    }
    if (object != nullptr && isWorkload(kind) && Owner::named(kind, object->ns, name).pods(cluster).empty()) {
        return {{}, {workloadWithoutPods(cluster, *object)}};
    }
    const std::vector<const Pod*> pods = findPods(workspace, query);
    // A CronJob is told by its Jobs, unless it cannot make the next.
    const bool isItself = object != nullptr && (kind != Kind::CronJob || RecordedRefusal::of(*object, cluster));
    return {pods,
            isItself ? std::vector{Workload::of(cluster, Owner::named(kind, object->ns, name))}
                     : workloadsOf(cluster, pods),
            nullptr, kind == Kind::Pod};
}

bool selects(const PodQuery& query, const Workload& workload, const Cluster& cluster) {
    for (const auto* pods : {&workload.waiting, &workload.refused, &workload.placed}) {
        if (std::ranges::any_of(*pods, [&](const Pod* pod) { return query.selects(*pod, cluster); })) {
            return true;
        }
    }
    const Object* object = workload.object;
    return object != nullptr && !query.fields && (query.ns.empty() || query.ns == object->ns) &&
           query.ownerKind.value_or(object->kind) == object->kind &&
           query.selector.matches(Labels::read(podTemplateOf(object->kind, object->document)["metadata"]["labels"]));
}

} // namespace schedscope

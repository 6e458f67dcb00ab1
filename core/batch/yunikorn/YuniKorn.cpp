#include "batch/yunikorn/YuniKorn.h"

#include "batch/NodeFit.h"
#include "batch/yunikorn/Bounds.h"
#include "model/ClusterBuilder.h"
#include "model/Conditions.h"

#include <fmt/format.h>

namespace schedscope::batch::yunikorn {
namespace {

const Symbol ownName{"yunikorn"};

bool isPlaceholder(const Pod& pod) {
    return markOf(pod, "placeholder") == "true";
}

Symbol applicationOf(const Pod& pod) {
    for (const std::string_view name :
         {markOf(pod, "app-id"), labelOf(pod, "applicationId"), labelOf(pod, "spark-app-selector")}) {
        if (!name.empty()) {
            return Symbol(name);
        }
    }
    return Symbol(fmt::format("yunikorn-{}-autogen", pod.ns.view()));
}

User userOf(const Pod& pod) {
    const Document info = jsonIn(pod, "user.info");
    User user{std::string(info["user"].text(markOf(pod, "username").empty() ? "nobody" : markOf(pod, "username")))};
    std::ranges::for_each(info["groups"].items(),
                          [&](const Document& group) { user.groups.emplace_back(group.text()); });
    return user;
}

/// The pods that hold a gang's room, but for those that have a node.
std::vector<ObjectPtr> placeholdersFor(const Pod& first, const Symbol& application,
                                       std::span<const Pod* const> placed) {
    std::vector<ObjectPtr> all;
    for (const Document groups = jsonIn(first, "task-groups"); const Document& group : groups.items()) {
        const std::string_view name = group["name"].text();
        Document spec =
            Document::mapping({{"schedulerName", ownName}})
                .withAppended(
                    {"containers"},
                    Document::mapping({{"name", "pause"}}).with({"resources", "requests"}, group["minResource"]));
        for (const std::string_view field : {"nodeSelector", "tolerations", "affinity", "topologySpreadConstraints"}) {
            spec = spec.with({field}, group[field]);
        }
        const Document pod = Document::mapping({{"spec", spec}})
                                 .with({"metadata", "namespace"}, first.ns)
                                 .with({"metadata", "labels"}, group["labels"]);
        for (std::int64_t index =
                 std::ranges::count(placed, name, [](const Pod* each) { return markOf(*each, "task-group-name"); });
             index < readBetween(group["minMember"], 0, 100'000, 0); ++index) {
            all.push_back(
                decodeObject(Kind::Pod, pod.with({"metadata", "name"},
                                                 fmt::format("tg-{}-{}-{}", application.view(), name, index))));
        }
    }
    return all;
}

struct Application {
    Ticket ticket;
    std::vector<const Pod*> placed = {};
    User user = {};
    Queue* queue = nullptr;
    std::vector<ObjectPtr> placeholders = {};
};

/// The applications, the oldest first, each in its queue.
std::vector<Application> applicationsOf(const Cluster& cluster, Partition& partition) {
    std::vector<const Pod*> pods;
    cluster.forEach(Kind::Pod, [&](const ObjectPtr& object) {
        if (const auto& pod = static_cast<const Pod&>(*object);
            schedules(pod) && !pod.finished && pod.refusal().empty() && !(pod.terminating && pod.isWaiting())) {
            pods.push_back(&pod);
        }
    });
    std::ranges::sort(pods, {}, [](const Pod* pod) { return std::tuple(pod->created, pod->id()); });
    std::vector<Application> all;
    std::map<SymbolPair, std::size_t> positions;
    for (const Pod* pod : pods) {
        const auto [entry, isNew] = positions.try_emplace({pod->ns, applicationOf(*pod)}, all.size());
        Application& application =
            isNew ? all.emplace_back(Application{{System::YuniKorn, entry->first, pod}}) : all[entry->second];
        (pod->isWaiting() ? application.ticket.pods : application.placed).push_back(pod);
        application.ticket.members += isPlaceholder(*pod) ? 0 : 1;
    }
    for (Application& application : all) {
        const auto& first = static_cast<const Pod&>(*application.ticket.object);
        readFrom(first, [&] {
            application.user = userOf(first);
            application.queue = partition.place(cluster, first, application.user);
            if (std::ranges::all_of(application.placed, [](const Pod* pod) { return isPlaceholder(*pod); })) {
                application.placeholders = placeholdersFor(first, application.ticket.id.second, application.placed);
            }
        });
    }
    return all;
}

class Pass {
public:
    explicit Pass(const ClusterPtr& cluster)
        : start_(*cluster), current_(cluster), partition_(*cluster),
          scheduler_(upstreamAs(ownName, cluster->release())) {}

    void play(Round& round) {
        std::vector<Application> all = applicationsOf(start_, partition_);
        for (const Application& application : all) {
            if (application.queue != nullptr && !application.placed.empty()) {
                const Bounds bounds(partition_, *application.queue, application.user);
                bounds.start();
                std::ranges::for_each(application.placed,
                                      [&](const Pod* pod) { bounds.charge(application.ticket.id, askedBy(*pod)); });
            }
        }
        partition_.describe(round.queues);
        std::ranges::stable_sort(all, std::greater(), [](const Application& each) {
            return static_cast<const Pod*>(each.ticket.object)->priority;
        });
        for (Application& application : all) {
            Ticket& ticket = application.ticket;
            if (const Queue* queue = application.queue) {

                std::ranges::for_each(
                    ticket.pods, [&](const Pod* pod) { addTo(round.queues[queue->position].waiting, askedBy(*pod)); });
            }
            if (!ticket.pods.empty()) {
                decide(application);
                round.tickets.push_back(std::move(ticket));
            }
        }
    }

private:
    void reject(Application& application) const {
        Ticket& ticket = application.ticket;
        const std::string named(queueNamedBy(static_cast<const Pod&>(*ticket.object)));
        const auto found = partition_.queues.find(named.starts_with("root.") ? named : "root." + named);
        ticket.message = fmt::format("failed to place application {}: application rejected: no placement rule matched",
                                     ticket.id.second.view());
        ticket.hold(named.empty() ? Text::tr("It names no queue, and no placement rule gives it one.")
                    : found == partition_.queues.end() ? Text::tr("Its %1 %2 does not exist.", "queue", named)
                    : !found->second.isLeaf()
                        ? Text::tr("Queue %1 has child queues, so it takes no applications.", named)
                    : !found->second.admits(application.user)
                        ? Text::tr("The user %1 may not submit to the queue %2.", application.user.name, named)
                        : Text::tr("No placement rule takes the queue %1 that it names.", named));
        const Queue* nearest = nullptr;
        for (const auto& [path, queue] : partition_.queues) {
            if (queue.isLeaf() && queue.admits(application.user) &&
                (nearest == nullptr || editDistance(named, path) < editDistance(named, nearest->path))) {
                nearest = &queue;
            }
        }
        ticket.advice = nearest == nullptr || (found != partition_.queues.end() && nearest == &found->second)
                            ? Text::tr("Ask for a queue that %1 may submit to", application.user.name)
                            : Text::tr("Submit it again, to the queue %1", nearest->path);
    }

    void decide(Application& application) {
        Ticket& ticket = application.ticket;
        const Event* event = newestEvent(start_, *ticket.pods.front(), {"Informational"});
        ticket.recorded = event != nullptr && event->message.starts_with("Request '") ? event->message : "";
        if (partition_.source == nullptr) {
            ticket.doubts.push_back(
                Text::tr("%1's configuration was not given, so the installed default is assumed", "YuniKorn"));
        }
        if (application.queue == nullptr) {
            reject(application);
            return;
        }
        const Bounds bounds(partition_, *application.queue, application.user);
        std::vector<const Pod*> placeholders;
        Amounts gang;
        for (const ObjectPtr& each : application.placeholders) {
            addTo(gang, askedBy(*placeholders.emplace_back(static_cast<const Pod*>(each.get()))));
        }
        ticket.minimum = std::ssize(placeholders);
        ticket.queue = Symbol(application.queue->path);
        ticket.isAdmitted = bounds.canEverHold(ticket, gang);
        bool hasStarted = !application.placed.empty();
        if (!ticket.isAdmitted || (!hasStarted && !bounds.haveSlot(ticket))) {
            return;
        }
        std::vector<const Pod*> real = ticket.pods;
        std::erase_if(real, [](const Pod* pod) { return isPlaceholder(*pod); });
        if (holdRoom(application, bounds, placeholders)) {
            ticket.nodes = place(ticket, bounds, real);
        }
        if (!hasStarted && !ticket.nodes.empty()) {
            bounds.start();
        }
    }

    /// False if a placeholder waits. Otherwise they have all given way to the real pods.
    bool holdRoom(Application& application, const Bounds& bounds, std::span<const Pod* const> placeholders) {
        Ticket& ticket = application.ticket;
        const auto held = place(ticket, bounds, placeholders, application.placeholders);
        if (held.size() < placeholders.size()) {
            ticket.notes.push_back(Text::tr("Only %1 of its %2 placeholders have a node, and its pods wait for all.",
                                            held.size(), placeholders.size()));
            return false;
        }
        ClusterBuilder builder(*current_);
        std::vector<const Pod*> all(placeholders.begin(), placeholders.end());
        std::ranges::copy_if(application.placed, std::back_inserter(all),
                             [](const Pod* pod) { return isPlaceholder(*pod); });
        Amounts freed;
        for (const Pod* pod : all) {
            builder.remove(*pod);
            addTo(freed, askedBy(*pod), -1);
        }
        bounds.charge(ticket.id, freed);
        current_ = builder.build();
        return true;
    }

    /// `unborn` are those of the pods that the cluster lacks.
    std::vector<std::pair<const Pod*, Symbol>> place(Ticket& ticket, const Bounds& bounds,
                                                     std::span<const Pod* const> pods,
                                                     std::span<const ObjectPtr> unborn = {}) {
        std::vector<std::pair<const Pod*, Symbol>> nodes;
        Amounts rest;
        std::ranges::for_each(pods, [&](const Pod* pod) { addTo(rest, askedBy(*pod)); });
        for (std::size_t index = 0; index < pods.size(); ++index) {
            const Pod& pod = *pods[index];
            if (!bounds.haveRoom(ticket, pod, rest)) {
                continue;
            }
            const auto trace = scheduler_.judge(unborn.empty() ? current_ : withObject(*current_, unborn[index]), pod);
            if (trace->outcome != Outcome::Schedulable) {
                noteMisfit(ticket, *trace);
                continue;
            }
            partition_.score(*trace);
            current_ = withObject(
                *current_, onNode(pod, nodes.emplace_back(&pod, trace->nameOf(trace->bestNodes.front())).second));
            bounds.charge(ticket.id, askedBy(pod));
            addTo(rest, askedBy(pod), -1);
        }
        return nodes;
    }

    const Cluster& start_;
    ClusterPtr current_;
    Partition partition_;
    Scheduler scheduler_;
};

} // namespace

bool runs(const Cluster& cluster) {
    return cluster.count(Kind::YuniKornConfig) + cluster.count(Kind::YuniKornDefaults) > 0 ||
           std::ranges::any_of(cluster.byIndex(Kind::Pod, {}),
                               [](const Object* pod) { return schedules(static_cast<const Pod&>(*pod)); });
}

bool schedules(const Pod& pod) {
    return pod.schedulerName == ownName;
}

void check(const Cluster& cluster) {
    Partition partition(cluster);
    applicationsOf(cluster, partition);
}

void play(const ClusterPtr& cluster, const Object* /*about*/, Round& round) {
    Pass(cluster).play(round);
}

void score(Trace& trace) {
    trace.cluster->remembered({}, [&] { return Partition(*trace.cluster); })->score(trace);
}

} // namespace schedscope::batch::yunikorn

#include "batch/Queues.h"

#include "batch/NodeFit.h"
#include "batch/kueue/Kueue.h"
#include "batch/volcano/Volcano.h"
#include "batch/yunikorn/YuniKorn.h"
#include "model/RecentResults.h"
#include "snapshot/YamlWriter.h"
#include "whatif/Editor.h"

namespace schedscope::batch {
namespace {

struct Entry {
    System system;
    bool (*runs)(const Cluster&);
    /// Throws Error.
    void (*check)(const Cluster&);
    void (*play)(const ClusterPtr&, const Object* about, Round&);
};

constexpr std::array<Entry, 3> systems = {{{System::Kueue, kueue::runs, kueue::check, kueue::play},
                                           {System::Volcano, volcano::runs, volcano::check, volcano::play},
                                           {System::YuniKorn, yunikorn::runs, yunikorn::check, yunikorn::play}}};

void play(const Entry& entry, const ClusterPtr& cluster, const Object* about, Round& round) {
    if (!entry.runs(*cluster)) {
        return;
    }
    const std::size_t tickets = round.tickets.size();
    const std::size_t queues = round.queues.size();
    try {
        entry.play(cluster, about, round);
    } catch (const Error&) {
        // `faultsOf` has told of it, and the pods keep the causes that need no queue.
        round.tickets.resize(tickets);
        round.queues.resize(queues);
    }
    // A queue comes after its parent.
    for (std::size_t index = round.queues.size(); index-- > queues;) {
        if (const auto parent = round.queues[index].parent) {
            addTo(round.queues[*parent].waiting, round.queues[index].waiting);
        }
    }
    std::map<Symbol, std::size_t> left;
    for (std::size_t index = tickets; index < round.tickets.size(); ++index) {
        Ticket& ticket = round.tickets[index];
        ticket.place = ticket.hindrance == Hindrance::None || ticket.queue.empty() ? 0 : ++left[ticket.queue];
        round.positions[ticket.object] = index;
        std::ranges::for_each(ticket.pods, [&](const Pod* pod) { round.positions[pod] = index; });
    }
}

} // namespace

bool mayHold(const Cluster& cluster, const Pod& pod) {
    return (!pod.gates.empty() && kueue::runs(cluster)) || volcano::schedules(cluster, pod) || yunikorn::schedules(pod);
}

RoundPtr roundOf(const ClusterPtr& cluster) {
    if (std::ranges::none_of(systems, [&](const Entry& entry) { return entry.runs(*cluster); })) {
        return std::make_shared<const Round>();
    }
    return RecentResults<bool, Round>::shared().of(cluster, true, [&] {
        Round round;
        std::ranges::for_each(systems, [&](const Entry& entry) { play(entry, cluster, nullptr, round); });
        return round;
    });
}

Round playRound(const ClusterPtr& cluster, System system, const Object* about) {
    Round round;
    play(*std::ranges::find(systems, system, &Entry::system), cluster, about, round);
    return round;
}

ClusterPtr afterRound(const ClusterPtr& cluster) {
    return afterTickets(cluster, roundOf(cluster)->tickets);
}

ClusterPtr afterTickets(const ClusterPtr& cluster, std::span<const Ticket> tickets) {
    if (tickets.empty()) {
        return nullptr;
    }
    Editor editor(*cluster);
    bool hasActed = false;
    for (const Ticket& ticket : tickets) {
        std::vector<ObjectPtr> objects = ticket.writes ? ticket.writes() : std::vector<ObjectPtr>();
        std::ranges::for_each(ticket.nodes,
                              [&](const auto& each) { objects.push_back(onNode(*each.first, each.second)); });
        for (const ObjectPtr& object : objects) {
            hasActed = true;
            editor.put(object->kind, object->document);
            if (object->kind == Kind::Job && object->document["spec"]["suspend"].flag()) {
                std::ranges::for_each(Owner::named(Kind::Job, object->ns, object->name).pods(editor.cluster()),
                                      [&](const Pod* pod) { editor.discard(*pod); });
            } else if (object->kind == Kind::Job) {
                editor.reconcile(*object);
            }
        }
    }
    return hasActed ? std::make_shared<const Cluster>(editor.cluster()) : nullptr;
}

std::map<Owner, std::int64_t> heldWithoutPods(const ClusterPtr& cluster) {
    std::map<Owner, std::int64_t> held;

    for (const RoundPtr round = roundOf(cluster); const Ticket& ticket : round->tickets) {
        if (ticket.pods.empty()) {
            held[Owner::named(ticket.object->kind, ticket.object->ns, ticket.object->name)] =
                std::max<std::int64_t>({ticket.members, ticket.minimum, 1});
        }
    }
    return held;
}

std::vector<Text> faultsOf(const Cluster& cluster) {
    std::vector<Text> faults;
    for (const Entry& entry : systems) {
        try {
            if (entry.runs(cluster)) {
                entry.check(cluster);
            }
        } catch (const Error& error) {
            faults.push_back(Text::tr("%1's queues are left out: %2", nameOf(entry.system), error.text()));
        }
    }
    return faults;
}

std::optional<Scheduler> schedulerOf(const Cluster& cluster, const Pod& pod) {
    return volcano::schedules(cluster, pod) || yunikorn::schedules(pod)
               ? std::optional(upstreamAs(pod.schedulerName, cluster.release()))
               : std::nullopt;
}

std::shared_ptr<Trace> judgeByOwnScheduler(const ClusterPtr& cluster, const Pod& pod) {
    const auto scheduler = schedulerOf(*cluster, pod);
    if (!scheduler) {
        return nullptr;
    }
    try {
        auto trace = scheduler->judge(cluster, pod);
        yunikorn::schedules(pod) ? yunikorn::score(*trace) : volcano::score(*trace);
        return trace;
    } catch (const Error&) {
        return nullptr;
    }
}

ObjectPtr configurationIn(const Document& document) {
    if (!document.isMapping()) {
        return nullptr;
    }
    for (const auto& [kind, key, mark] : {std::tuple(Kind::VolcanoConfig, volcano::configurationKey, "tiers"),
                                          std::tuple(Kind::YuniKornConfig, yunikorn::configurationKey, "partitions")}) {
        const Document text = document.has(mark) ? Document(toYaml(document)) : document["data"][key];
        if (!text.isNull()) {
            const KindInfo::Traits& traits = infoOf(kind).traits;
            return decodeObject(kind, Document::mapping({{"apiVersion", "v1"}, {"kind", "ConfigMap"}})
                                          .with({"metadata", "name"}, traits.onlyName)
                                          .with({"metadata", "namespace"}, traits.homes)
                                          .with({"data", key}, text));
        }
    }
    return nullptr;
}

} // namespace schedscope::batch

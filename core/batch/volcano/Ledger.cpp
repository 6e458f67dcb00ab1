#include "batch/volcano/Ledger.h"

#include "batch/NodeFit.h"
#include "batch/volcano/Volcano.h"
#include "model/Conditions.h"
#include "model/Names.h"
#include "model/Strings.h"

namespace schedscope::batch::volcano {
namespace {

Group groupOf(const Cluster& cluster, const Object& object) {
    const Document& spec = object.document["spec"];
    const std::string_view phase = object.document["status"]["phase"].text("Pending");
    const Object* priority = cluster.find(Kind::PriorityClass, {}, spec["priorityClassName"].symbol());
    const Event* event = phase == "Pending" ? newestEvent(cluster, object, {"Unschedulable"}) : nullptr;
    Group group{.ticket = {.system = System::Volcano,
                           .id = object.id(),
                           .object = &object,
                           .minimum = spec["minMember"].integer(),
                           .queue = Symbol(spec["queue"].text("default")),
                           .isAdmitted = phase != "Pending",
                           .recorded = event != nullptr ? event->message
                                                        : conditionOf(object, "Unschedulable")["message"].text()},
                .podGroup = &object,
                .priority = priority == nullptr ? 0 : priority->document["value"].integer(),
                .minResources =
                    spec.has("minResources") ? std::optional(readAmounts(spec["minResources"])) : std::nullopt};
    for (const auto& [role, least] : spec["minTaskMember"].members()) {
        group.leastByRole[role.symbol()] = readInt32(least);
    }
    return group;
}

Group impliedBy(const Pod& pod, const Symbol& name) {
    const std::int64_t minimum = std::clamp<std::int64_t>(
        parseNumber(pod.annotation("scheduling.volcano.sh/group-min-member").text()).value_or(1), 1, 100'000);
    Group group{.ticket = {.system = System::Volcano,
                           .id = {pod.ns, name},
                           .object = &pod,
                           .minimum = minimum,
                           .queue = Symbol(pod.annotation("scheduling.volcano.sh/queue-name").text("default"))},
                .priority = pod.priority,
                .minResources = Amounts()};
    addTo(*group.minResources, askedBy(pod), minimum);
    return group;
}

void join(Group& group, const Pod& pod) {
    ++group.ticket.members;
    ++group.roles[pod.annotation("volcano.sh/task-spec").symbol()];
    const std::string_view phase = pod.document["status"]["phase"].text("Pending");
    if (pod.finished || pod.terminating) {
        ++group.states[pod.finished ? std::string(phase) : "Releasing"];
        group.running += phase == "Succeeded" ? 1 : 0;
    } else if (pod.nodeName.empty()) {
        group.ticket.pods.push_back(&pod);
        group.bestEffort += asksNothing(pod) ? 1 : 0;
    } else {
        ++group.states[phase == "Running" ? "Running" : "Bound"];
        ++group.running;
        addTo(group.allocated, askedBy(pod));
        group.ticket.isAdmitted = group.ticket.isAdmitted || group.podGroup == nullptr;
    }
}

std::int64_t numberEnding(const Pod& pod) {
    return parseNumber(pod.name.view().substr(pod.name.view().rfind('-') + 1)).value_or(0);
}

} // namespace

Sums sumsOf(const Amounts& amounts) {
    return {amounts.begin(), amounts.end()};
}

bool asksNothing(const Pod& pod) {
    return askedBy(pod).size() == 1;
}

Ledger::Ledger(const Cluster& cluster, const Settings& settings) : total(totalAllocatable(cluster)) {
    readQueues(cluster, settings.plugin("capacity")["enableHierarchy"] == Document(true));
    readGroups(cluster);
    std::ranges::for_each(groups, [this](Group& group) { count(group); });
    setCeilings(tops_, total);
    if (settings.has("proportion")) {
        shareByWeight();
    }
}

void Ledger::readQueues(const Cluster& cluster, bool isTree) {
    for (const Object* object : cluster.all(Kind::VolcanoQueue)) {
        Queue& queue = queues[object->name] = {object};
        readFrom(*object, [&] {
            queue.guarantee = readAmounts(queue.spec()["guarantee"]["resource"]);
            queue.capability = readAmounts(queue.spec()["capability"]);
            queue.deserved = sumsOf(readAmounts(queue.spec()["deserved"]));
            readBetween(queue.spec()["weight"], 0, std::numeric_limits<std::int32_t>::max(), 1);
            queue.spec()["priority"].integer();
            queue.spec()["parent"].text();
        });
        std::erase_if(queue.capability, [](const auto& each) {
            return each.second == 0 && (each.first == names::cpu || each.first == names::memory);
        });
    }
    for (auto& [name, queue] : queues) {
        const auto parent = isTree
                                ? queues.find(Symbol(queue.spec()["parent"].text(name.view() == "root" ? "" : "root")))
                                : queues.end();
        queue.parent = parent == queues.end() ? nullptr : &parent->second;
        for (const Queue* above = queue.parent; above != nullptr; above = above->parent) {
            if (above == &queue) {
                throw Error(
                    Text::join({"Queue " + name.str(), "spec.parent", Text::tr("%1 is its own ancestor", name)}, ": "));
            }
        }
        (queue.parent == nullptr ? tops_ : queue.parent->children).push_back(&queue);
    }
}

void Ledger::readGroups(const Cluster& cluster) {
    std::map<SymbolPair, Group*> byName;
    for (const Object* object : cluster.all(Kind::VolcanoGroup)) {
        byName[object->id()] = &groups.emplace_back(readFrom(*object, [&] { return groupOf(cluster, *object); }));
    }
    std::vector<const Pod*> pods;
    cluster.forEach(Kind::Pod, [&](const ObjectPtr& object) {
        if (const auto& pod = static_cast<const Pod&>(*object); schedules(cluster, pod) && pod.refusal().empty()) {
            pods.push_back(&pod);
        }
    });
    std::ranges::sort(pods, {}, [](const Pod* pod) {
        return std::tuple(-std::int64_t{pod->priority}, numberEnding(*pod), pod->id());
    });
    for (const Pod* pod : pods) {
        const Symbol named = pod->annotation("scheduling.k8s.io/group-name").symbol();
        const Symbol name = named.empty() ? Symbol(pod->controller()["name"].text(pod->name.view())) : named;
        Group*& group = byName[{pod->ns, name}];
        if (group == nullptr) {
            group = &groups.emplace_back(impliedBy(*pod, name));
            if (!named.empty() && cluster.coverage().has(Kind::VolcanoGroup)) {
                group->ticket.hold(Text::tr("Its %1 %2 does not exist.", "PodGroup", name)).advice =
                    Text::tr("Create the %1 %2", "PodGroup", name);
            }
        }
        join(*group, *pod);
    }
}

void Ledger::add(Queue& queue, Amounts Queue::*sum, const Amounts& amounts, std::int64_t sign) {
    for (Queue* each = &queue; each != nullptr; each = each->parent) {
        addTo(each->*sum, amounts, sign);
    }
}

void Ledger::count(Group& group) {
    const auto found = queues.find(group.ticket.queue);
    if (found == queues.end() || group.ticket.hindrance != Hindrance::None) {
        return;
    }
    Queue& queue = *(group.queue = &found->second);
    queue.hasGroups = true;
    add(queue, &Queue::allocated, group.allocated);
    addTo(queue.requested, group.allocated);
    std::ranges::for_each(group.ticket.pods, [&](const Pod* pod) { addTo(queue.requested, askedBy(*pod)); });
    const Amounts least = group.minResources.value_or(Amounts());
    add(queue, &Queue::elastic, excessOf(group.allocated, least));
    const std::string_view phase = group.podGroup == nullptr ? "" : group.podGroup->document["status"]["phase"].text();
    Holder holder{group.ticket.id, group.allocated, group.running == 0 ? group.podGroup : nullptr};
    if (phase == "Inqueue" || (phase == "Running" && group.isReady())) {
        const Amounts rest = excessOf(least, group.allocated);
        add(queue, &Queue::reserved, rest);
        addTo(holder.amounts, rest);
        addTo(promised,
              promisees->emplace_back(Holder{holder.id, phase == "Inqueue" ? least : rest, holder.idle}).amounts);
    }
    for (Queue* each = &queue; each != nullptr && !holder.amounts.empty(); each = each->parent) {
        each->holders->push_back(holder);
    }
}

void Ledger::setCeilings(std::span<Queue* const> siblings, const Amounts& whole) {
    Amounts guaranteed;
    std::ranges::for_each(siblings, [&](const Queue* queue) { addTo(guaranteed, queue->guarantee); });
    const Amounts unpromised = excessOf(whole, guaranteed);
    for (Queue* queue : siblings) {
        queue->ceiling = unpromised;
        addTo(queue->ceiling, queue->guarantee);
        for (const auto& [resource, most] : queue->capability) {
            queue->ceiling[resource] = std::min(queue->ceiling[resource], most);
        }
        for (auto& [resource, amount] : queue->deserved) {
            amount = std::max(std::min(amount, static_cast<double>(valueIn(queue->ceiling, resource))),
                              static_cast<double>(valueIn(queue->guarantee, resource)));
        }
        setCeilings(queue->children, queue->ceiling);
    }
}

void Ledger::shareByWeight() {
    std::vector<Queue*> wanting;
    for (auto& [name, queue] : queues) {
        queue.deserved.clear();
        if (queue.hasGroups) {
            wanting.push_back(&queue);
        }
    }
    const auto weightOf = [](const Queue* queue) {
        return static_cast<double>(std::max<std::int64_t>(1, queue->spec()["weight"].integer()));
    };
    const auto isNear = [](const Sums& first, const Sums& second) {
        return std::ranges::all_of(
            first, [&](const auto& each) { return std::abs(each.second - valueIn(second, each.first)) < 1e-4; });
    };
    for (Sums left = sumsOf(total), before; !wanting.empty() && !isNear(left, {}) && !isNear(left, before);) {
        before = left;
        double weights = 0;
        std::ranges::for_each(wanting, [&](const Queue* queue) { weights += weightOf(queue); });
        std::erase_if(wanting, [&](Queue* queue) {
            const Sums old = queue->deserved;
            bool isMet = true;
            for (const auto& [resource, spare] : before) {
                const std::int64_t requested = valueIn(queue->requested, resource);
                const auto most = static_cast<double>(std::min(valueIn(queue->ceiling, resource), requested));
                double& deserved = queue->deserved[resource];
                deserved = std::max(std::min(deserved + spare * weightOf(queue) / weights, most),
                                    static_cast<double>(valueIn(queue->guarantee, resource)));
                left[resource] -= deserved - valueIn(old, resource);
                isMet = isMet && static_cast<double>(requested) <= deserved;
            }
            return isMet || isNear(queue->deserved, old);
        });
        std::ranges::for_each(left, [](auto& each) { each.second = std::max(0.0, each.second); });
    }
}

void Ledger::describe(Round& round) {
    const std::function<void(Queue*)> describeOne = [&](Queue* queue) {
        queue->position = round.queues.size();
        QueueState& state = round.queues.emplace_back(QueueState{System::Volcano, queue->object->name});
        state.parent = queue->parent == nullptr ? std::nullopt : std::optional(queue->parent->position);
        state.waiting = excessOf(queue->requested, queue->allocated);
        for (const auto& [resource, most] : queue->ceiling) {
            const std::int64_t used = valueIn(queue->allocated, resource);
            const std::int64_t guaranteed = valueIn(queue->guarantee, resource);
            if (resource != names::pods && (used > 0 || guaranteed > 0 || queue->capability.contains(resource) ||
                                            state.waiting.contains(resource))) {
                state.lines.push_back({resource,
                                       {},
                                       used,
                                       guaranteed,
                                       guaranteed == 0 ? 0 : std::max<std::int64_t>(0, used - guaranteed),
                                       most - used});
            }
        }
        std::ranges::for_each(queue->children, describeOne);
    };
    std::ranges::for_each(tops_, describeOne);
}

} // namespace schedscope::batch::volcano

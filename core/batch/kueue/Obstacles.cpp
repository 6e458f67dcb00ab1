#include "batch/kueue/Obstacles.h"

#include "admission/Kueue.h"
#include "model/Conditions.h"
#include "model/Strings.h"

#include <fmt/format.h>

namespace schedscope::batch::kueue {
namespace {

using Reach = Proposal::Reach;

Proposal toSetInSpec(Text title, const Object& object, std::string_view field, const Document& value) {
    return {std::move(title), Reach::SharedQueue, &object, Document().with({"spec", field}, value)};
}

/// Offers `own`, and then the other queues of its namespace, the nearest names first.
void propose(const Cluster& cluster, Claimant& claimant, std::function<std::vector<Proposal>()> own = {}) {
    claimant.ticket.propose = [&cluster, own = std::move(own), object = claimant.ticket.object,
                               written = claimant.localQueue] {
        std::vector<Proposal> all = own ? own() : std::vector<Proposal>();
        const auto inNamespace = cluster.byIndex(Kind::LocalQueue, object->ns);
        const bool exists = cluster.find(Kind::LocalQueue, object->ns, written) != nullptr;
        for (const Object* queue : nearestTo(written, {inNamespace.begin(), inNamespace.end()})) {
            all.push_back(
                Proposal::toUseQueue(queue->name, written, exists, *object,
                                     object->kind == Kind::KueueWorkload
                                         ? Document().with({"spec", "queueName"}, queue->name)
                                         : Document().with({"metadata", "labels", kueueQueueLabel}, queue->name)));
        }
        return all;
    };
}

/// It leads to the ClusterQueue of its name or its namespace's, or else to one with a name like it.
std::vector<Proposal> toCreateLocalQueue(const Cluster& cluster, const SymbolPair& id) {
    const Object* namesake = cluster.find(Kind::ClusterQueue, {}, id.second);
    namesake = namesake == nullptr ? cluster.find(Kind::ClusterQueue, {}, id.first) : namesake;
    std::vector<Proposal> all;
    for (const Object* queue :
         namesake == nullptr ? nearestTo(id.second, cluster.all(Kind::ClusterQueue)) : std::vector{namesake}) {
        all.push_back(
            Proposal::toCreate(Text::tr("Create the LocalQueue %1, for the ClusterQueue %2", id.second, queue->name),
                               *queue, Kind::LocalQueue, id, Document().with({"clusterQueue"}, queue->name)));
        all.back().reach = namesake == nullptr ? Reach::OtherQueue : Reach::SharedQueue;
    }
    return all;
}

std::vector<Proposal> toCreateClusterQueue(const Cluster& cluster, const Symbol& name) {
    std::vector<Proposal> all;
    for (const Object* like : nearestTo(name, cluster.all(Kind::ClusterQueue))) {
        all.push_back(Proposal::toCreate(Text::tr("Create the ClusterQueue %1 as a copy of %2", name, like->name),
                                         *like, Kind::ClusterQueue, {{}, name}, like->document["spec"]));
    }
    return all;
}

void refuse(Claimant& claimant, std::string message, Text reason, Text advice = {}) {
    claimant.ticket.hold(std::move(reason)).message = std::move(message);
    claimant.ticket.advice = std::move(advice);
}

void refuseAsStopped(const Cluster& cluster, Claimant& claimant, const Object& queue) {
    const std::string_view kind = infoOf(queue.kind).name;
    refuse(claimant, fmt::format("{} {} is inactive", kind, queue.name.view()),
           Text::tr("Its %1 %2 is stopped.", kind, queue.name));
    propose(cluster, claimant, [&queue] {
        return std::vector{toSetInSpec(Text::tr("Open the queue %1, if whoever stopped it is done", queue.name), queue,
                                       "stopPolicy", "None")};
    });
}

bool isStopped(const Object& queue) {
    return queue.document["spec"]["stopPolicy"].text("None") != "None";
}

/// Those for any of `flavors`, or all if none is given.
std::vector<Symbol> checksOf(const Branch& queue, const Usage* flavors = nullptr) {
    std::vector<Symbol> checks = readSymbols(queue.spec()["admissionChecks"]);
    for (const Document& check : queue.spec()["admissionChecksStrategy"]["admissionChecks"].items()) {
        const std::vector<Symbol> only = readSymbols(check["onFlavors"]);
        if (flavors == nullptr || only.empty() ||
            std::ranges::any_of(*flavors, [&](const auto& each) { return contains(only, each.first.first); })) {
            checks.push_back(check["name"].symbol());
        }
    }
    return checks;
}

void checkReferences(const Cluster& cluster, Claimant& claimant) {
    const Branch& queue = *claimant.queue;
    const auto need = [&](Kind kind, const Symbol& name) {
        const Object* found = cluster.find(kind, {}, name);
        const bool isIdle = found != nullptr && kind == Kind::AdmissionCheck &&
                            conditionOf(*found, "Active")["status"].text() != "True";
        if (claimant.ticket.hindrance == Hindrance::None && (found == nullptr || isIdle)) {
            const std::string_view type = infoOf(kind).name;
            refuse(claimant, fmt::format("ClusterQueue {} is inactive", queue.name.view()),
                   isIdle ? Text::tr("Queue %1 admits nothing, as its %2 %3 is not active.", queue.name, type, name)
                          : Text::tr("Queue %1 admits nothing, as its %2 %3 does not exist.", queue.name, type, name),
                   isIdle ? Text::tr("Check the controller of the %1 %2", type, name)
                          : Text::tr("Create the %1 %2", type, name));
            if (kind == Kind::ResourceFlavor) {
                propose(cluster, claimant, [sibling = queue.object, name] {
                    return std::vector{Proposal::toCreate(Text::tr("Create the ResourceFlavor %1, for any node", name),
                                                          *sibling, Kind::ResourceFlavor, {{}, name},
                                                          Document::mapping({}))};
                });
            }
        }
    };
    for (const ResourceGroup& group : queue.groups) {
        std::ranges::for_each(group.flavors, [&](const Symbol& name) { need(Kind::ResourceFlavor, name); });
    }
    std::ranges::for_each(checksOf(queue), [&](const Symbol& name) { need(Kind::AdmissionCheck, name); });
}

void checkOwnState(const Cluster& cluster, Claimant& claimant) {
    const Object* workload = claimant.workload;
    if (workload == nullptr) {
        return;
    }
    if (workload->document["spec"]["active"] == Document(false)) {
        refuse(claimant, "The workload is deactivated", Text::tr("Its Workload %1 is deactivated.", workload->name));
        claimant.ticket.propose = [workload] {
            return std::vector{
                toSetInSpec(Text::tr("Activate the Workload %1", workload->name), *workload, "active", true)};
        };
    } else if (const auto due = readTime(workload->document["status"]["requeueState"]["requeueAt"]);
               due > cluster.now()) {
        claimant.ticket.hold(
            Text::tr("It was evicted, and joins its queue again at %1.", formatTime(due.value_or(Time()))));
    }
}

Document settingOf(const Quota& quota, std::string_view field, const Symbol& resource, std::int64_t amount) {
    return Document::mapping({{"op", "replace"},
                              {"path", fmt::format("{}/{}", quota.path, field)},
                              {"value", quantityText(resource, amount)}});
}

/// Raises the field for each resource that is short. Nothing if the queue lacks that field.
std::optional<Proposal> toRaise(const Branch& queue, const Assignment::Shortage& shortage, bool isLimit) {
    std::vector<Document> settings;
    Amounts amounts;
    for (const auto& [resource, more] : shortage.lacking) {
        const Quota& quota = queue.quota({shortage.flavor, resource});
        if (quota.path.empty() || (isLimit && !quota.borrowingLimit)) {
            return std::nullopt;
        }
        // Within its own quota it goes before those that borrow.
        const std::int64_t own = valueIn(queue.used, {shortage.flavor, resource}) + shortage.asked.at(resource);
        const std::int64_t amount =
            isLimit ? more + quota.borrowingLimit.value_or(0) : std::max(more + quota.nominal, own);
        settings.push_back(settingOf(quota, isLimit ? "borrowingLimit" : "nominalQuota", resource, amount));
        amounts[resource] = amount;
    }
    return Proposal{
        isLimit ? Text::tr("Let the queue %1 borrow %2 of %3", queue.name, listOfAmounts(amounts), shortage.flavor)
                : Text::tr("Raise the quota of %1 to %2 of %3", queue.name, listOfAmounts(amounts), shortage.flavor),
        Reach::SharedQueue, queue.object, Document::list(std::move(settings))};
}

/// A Job's tolerations may change while it is suspended.
Proposal toUseFlavor(const Object& job, const Symbol& flavor, const Taint& taint) {
    const Document toleration = Document::mapping({{"key", taint.key}, {"value", taint.value}});
    const Document spec = job.document["spec"]["template"]["spec"].withAppended({"tolerations"}, toleration);
    return {Text::tr("Use the flavor %1, by tolerating %2", flavor, taint.str()), Reach::OwnJob, &job,
            Document().with({"spec", "template", "spec", "tolerations"}, spec["tolerations"])};
}

std::vector<Proposal> proposalsFor(const Claimant& claimant, const Assignment& assignment) {
    std::vector<Proposal> all;
    for (const auto& [flavor, taint] : assignment.untolerated) {
        if (claimant.job != nullptr) {
            all.push_back(toUseFlavor(*claimant.job, flavor, taint));
        }
    }
    std::int64_t fitting = 0;
    for (const Assignment::Shortage& shortage : assignment.shortages) {
        for (const bool isLimit : {true, false}) {
            if (auto proposal = toRaise(*claimant.queue, shortage, isLimit)) {
                all.push_back(std::move(*proposal));
            }
        }
        std::int64_t pods = claimant.ticket.members;
        for (const auto& [resource, more] : shortage.lacking) {
            const std::int64_t asked = shortage.asked.at(resource);
            pods = std::min(pods, (asked - more) / std::max<std::int64_t>(
                                                       1, asked / std::max<std::int64_t>(1, claimant.ticket.members)));
        }
        fitting = std::max(fitting, pods);
    }
    if (claimant.job != nullptr && fitting > 0) {
        all.push_back({Text::tr("Run %1 at a time", podsText(fitting)), Reach::OwnJob, claimant.job,
                       Document().with({"spec", "parallelism"}, fitting)});
    }
    return all;
}

Text describeQuota(const Branch& queue, const Assignment::Shortage& shortage) {
    const auto hopeless = std::ranges::find_if(shortage.asked, [&](const auto& each) {
        return each.second > queue.potential({shortage.flavor, each.first});
    });
    const auto& [resource, asked] = hopeless != shortage.asked.end() ? *hopeless : *shortage.asked.begin();
    const Slot slot{shortage.flavor, resource};
    const std::int64_t nominal = queue.quota(slot).nominal;
    const std::int64_t free = asked - shortage.lacking.at(resource);
    const std::int64_t ownFree = std::max<std::int64_t>(0, nominal - valueIn(queue.used, slot));
    const auto shown = [&name = resource](std::int64_t amount) { return formatAmount(name, amount); };
    if (hopeless != shortage.asked.end() || queue.parent == nullptr) {
        return describeShortage(queue.name, resource, free, queue.potential(slot), asked);
    }
    if (free < ownFree) {
        return Text::tr("Queue %1 has lent its %2 to others, and has %3 free; it asks for %4.", queue.name, resource,
                        shown(free), shown(asked));
    }
    return free == ownFree ? Text::tr("Queue %1 has %2 of its %3 %4 free and can borrow none; it asks for %5.",
                                      queue.name, shown(free), shown(nominal), resource, shown(asked))
                           : Text::tr("Queue %1 has %2 %3 free, with all that it can borrow; it asks for %4.",
                                      queue.name, shown(free), resource, shown(asked));
}

} // namespace

void checkAccess(const Cluster& cluster, Forest& forest, Claimant& claimant) {
    const Symbol& name = claimant.localQueue;
    const Object* local = cluster.find(Kind::LocalQueue, claimant.ticket.id.first, name);
    claimant.ticket.queue = local == nullptr ? Symbol() : local->document["spec"]["clusterQueue"].symbol();
    const auto queue = forest.queues.find(claimant.ticket.queue);
    claimant.queue = queue == forest.queues.end() ? nullptr : &queue->second;
    checkOwnState(cluster, claimant);
    if (claimant.ticket.hindrance != Hindrance::None) {
        return;
    }
    propose(cluster, claimant);
    if (local == nullptr) {
        refuse(claimant, fmt::format("LocalQueue {} doesn't exist", name.view()),
               Text::tr("Its %1 %2 does not exist.", "LocalQueue", name),
               Text::tr("Create the %1 %2", "LocalQueue", name));
        propose(cluster, claimant, [&cluster, id = SymbolPair{claimant.ticket.id.first, name}] {
            return toCreateLocalQueue(cluster, id);
        });
    } else if (isStopped(*local)) {
        refuseAsStopped(cluster, claimant, *local);
    } else if (const Symbol& missing = claimant.ticket.queue; claimant.queue == nullptr) {
        refuse(claimant, fmt::format("ClusterQueue {} doesn't exist", missing.view()),
               Text::tr("Its %1 %2 does not exist.", "ClusterQueue", missing),
               Text::tr("Create the %1 %2", "ClusterQueue", missing));
        propose(cluster, claimant, [&cluster, name = missing] { return toCreateClusterQueue(cluster, name); });
    } else if (isStopped(*claimant.queue->object)) {
        refuseAsStopped(cluster, claimant, *claimant.queue->object);
    } else {
        checkReferences(cluster, claimant);
    }
}

void checkRequests(const Cluster& cluster, Claimant& claimant) {
    const Branch& queue = *claimant.queue;
    const Symbol& ns = claimant.ticket.id.first;
    const LabelSelector selector = LabelSelector::read(queue.spec()["namespaceSelector"]);
    if (!selector.matches(cluster.namespaceLabels(ns))) {
        refuse(claimant, "workload namespace doesn't match ClusterQueue selector",
               selector.absent ? Text::tr("Queue %1 has no namespaceSelector, so it takes no namespace.", queue.name)
                               : Text::tr("Queue %1 takes only namespaces with %2.", queue.name, selector.str()));
        propose(cluster, claimant, [selector, object = queue.object, space = cluster.find(Kind::Namespace, {}, ns)] {
            Document patch;
            for (const Requirement& each : selector.requirements) {
                patch = each.op == Requirement::Operator::In
                            ? patch.with({"metadata", "labels", each.key.view()}, each.values.front())
                            : patch;
            }
            if (selector.absent) {
                return std::vector{toSetInSpec(Text::tr("Open the queue %1 to all namespaces", object->name), *object,
                                               "namespaceSelector", Document::mapping({}))};
            }
            return space == nullptr || patch.isNull()
                       ? std::vector<Proposal>()
                       : std::vector{Proposal{Text::tr("Label the namespace %1 for that queue", space->name),
                                              Reach::SharedQueue, space, patch}};
        });
    } else if (!claimant.invalid.empty()) {
        refuse(claimant, claimant.invalid,
               hasPart(claimant.invalid, "LimitRange")
                   ? Text::tr("Kueue refuses it, as its requests break a LimitRange.")
                   : Text::tr("Kueue refuses it, as a request is above its limit."),
               Text::tr("Correct its requests, and submit it again"));
    }
}

void awaitChecks(Claimant& claimant) {
    std::vector<Symbol> checks = checksOf(*claimant.queue, &claimant.usage);
    for (const Document& state : claimant.workload == nullptr
                                     ? std::span<const Document>()
                                     : claimant.workload->document["status"]["admissionChecks"].items()) {
        if (state["state"].text() == "Ready") {
            std::erase(checks, state["name"].symbol());
        } else if (!state["message"].text().empty()) {
            claimant.ticket.notes.push_back(Text::join({state["name"].text(), state["message"].text()}, ": "));
        }
    }
    if (!checks.empty()) {
        claimant.ticket.hold(
            Text::tr("It has its quota, and waits for the admission check %1.", Text::list(textsOf(checks))));
        claimant.ticket.advice = Text::tr("Check the controller of the %1 %2", "AdmissionCheck", checks.front());
        claimant.ticket.propose = {};
    }
}

void explainRefusal(const Cluster& cluster, Claimant& claimant, const Assignment& assignment) {
    Ticket& ticket = claimant.ticket;
    const Branch& queue = *claimant.queue;
    ticket.message = assignment.message;
    if (!assignment.uncovered.empty()) {
        ticket.hold(Text::tr("Queue %1 has no quota for %2, which it asks for.", queue.name, assignment.uncovered))
            .advice = Text::tr("Add %1 to the resources of the queue %2", assignment.uncovered, queue.name);
        return;
    }
    std::vector<Text> reasons;
    for (const Assignment::Shortage& shortage : assignment.shortages) {
        const Text told = describeQuota(queue, shortage);
        reasons.push_back(reasons.empty() ? told : Text::tr("In the flavor %1: %2", shortage.flavor, told));
    }
    reasons.insert(reasons.end(), assignment.refusals.begin(), assignment.refusals.end());
    ticket.hold(reasons.empty() ? Text::tr("Queue %1 has no flavor for it.", queue.name) : reasons.front());
    ticket.notes.assign(reasons.begin() + (reasons.empty() ? 0 : 1), reasons.end());
    ticket.lacking = assignment.shortages.empty() ? Amounts() : assignment.shortages.front().lacking;
    ticket.flavors = {};
    if (assignment.shortages.empty()) {
        ticket.advice = Text::tr("Give it the toleration or the selector for one of the queue's flavors");
    }
    propose(cluster, claimant, [all = proposalsFor(claimant, assignment)] { return all; });
}

void explainWaitBehind(const Cluster& cluster, Claimant& claimant, const Claimant& head) {
    const Assignment own = Assignment::of(cluster, claimant);
    const Symbol& first = head.ticket.id.second;
    const bool isStrict = claimant.queue->spec()["queueingStrategy"].text() == "StrictFIFO";
    if (own.mode != Assignment::Mode::Fits) {
        explainRefusal(cluster, claimant, own);
        claimant.ticket.message.reset();
        claimant.ticket.notes.push_back(Text::tr("It also waits behind %1.", first));
        return;
    }
    claimant.ticket.hold(isStrict ? Text::tr("It would fit, but waits behind %1 in a StrictFIFO queue.", first)
                                  : Text::tr("It would fit, but waits behind %1, which is preempting.", first));
    propose(cluster, claimant, [object = claimant.queue->object] {
        return std::vector{toSetInSpec(Text::tr("Let jobs that fit pass in the queue %1", object->name), *object,
                                       "queueingStrategy", "BestEffortFIFO")};
    });
}

} // namespace schedscope::batch::kueue

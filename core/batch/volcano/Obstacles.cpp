#include "batch/volcano/Obstacles.h"

#include "model/Names.h"

#include <fmt/format.h>

namespace schedscope::batch::volcano {
namespace {

using Reach = Proposal::Reach;
using Counts = std::map<std::string, std::int64_t>;

std::vector<Symbol> inVolcanosOrder(const Amounts& amounts) {
    std::vector<Symbol> resources;
    std::ranges::transform(amounts, std::back_inserter(resources), &Amounts::value_type::first);
    std::ranges::stable_partition(resources,
                                  [](const Symbol& each) { return each == names::cpu || each == names::memory; });
    return resources;
}

std::string histogramOf(const Counts& counts) {
    std::vector<std::string> parts;
    for (const auto& [what, count] : counts) {
        if (count > 0) {
            parts.push_back(fmt::format("{} {}", count, what));
        }
    }
    std::ranges::sort(parts);
    return fmt::format("{}", fmt::join(parts, ", "));
}

/// Offers `own`, then the end of groups that reserve and run nothing, and then the queues with the nearest names.
void propose(const Cluster& cluster, Group& group, std::vector<Proposal> own) {
    const Ticket& ticket = group.ticket;
    group.ticket.propose = [&cluster, own = std::move(own), object = group.podGroup, written = ticket.queue,
                            exists = group.queue != nullptr] {
        std::vector<Proposal> all = own;
        std::vector<const Object*> queues =
            object == nullptr ? std::vector<const Object*>() : cluster.all(Kind::VolcanoQueue);
        std::erase_if(queues, [](const Object* queue) { return queue->name.view() == "root"; });
        std::ranges::for_each(nearestTo(written, queues), [&](const Object* queue) {
            all.push_back(Proposal::toUseQueue(queue->name, written, exists, *object,
                                               Document().with({"spec", "queue"}, queue->name)));
        });
        return all;
    };
}

Proposal toSet(Text title, const Queue& queue, std::string_view field, const Amounts& amounts) {
    Document values;
    std::ranges::for_each(amounts, [&](const auto& each) {
        values = values.with({each.first.view()}, quantityText(each.first, each.second));
    });
    return {std::move(title), Reach::SharedQueue, queue.object,
            Document().with({"spec", field}, field == "guarantee" ? Document().with({"resource"}, values) : values)};
}

/// Names the other queue whose unused guarantee is the largest, and offers to lower that.
void blameGuarantee(const Ledger& ledger, Group& group, const Queue& queue, const Symbol& resource,
                    std::int64_t lacking, std::vector<Proposal>& proposals) {
    const auto unused = [&](const auto& each) {
        const Queue& other = each.second;
        return &other == &queue || other.parent != queue.parent
                   ? 0
                   : valueIn(other.guarantee, resource) - valueIn(other.allocated, resource);
    };
    if (const auto idle = std::ranges::max_element(ledger.queues, {}, unused); unused(*idle) > 0) {
        group.ticket.notes.push_back(Text::tr("Queue %1 is guaranteed %2 %3 that it does not use.", idle->first,
                                              formatAmount(resource, unused(*idle)), resource));
        const Amounts lower = {{resource, std::max<std::int64_t>(0, idle->second.guarantee.at(resource) - lacking)}};
        proposals.push_back(toSet(Text::tr("Lower the guarantee of %1 to %2", idle->first, listOfAmounts(lower)),
                                  idle->second, "guarantee", lower));
    }
}

/// What its other waiting pods would add to the lack of the one in hand.
Amounts lackOfAll(const Group& group, const Amounts& lacking) {
    Amounts all = lacking;
    for (std::size_t index = 1; group.ticket.isAdmitted && index < group.ticket.pods.size(); ++index) {
        const Amounts asked = askedBy(*group.ticket.pods[index]);
        std::ranges::for_each(
            all, [&](auto& each) { each.second += index > group.nextPod ? valueIn(asked, each.first) : 0; });
    }
    return all;
}

} // namespace

void explainMissingQueue(const Cluster& cluster, Group& group) {
    const Symbol& name = group.ticket.queue;
    if (group.ticket.hindrance == Hindrance::None) {
        group.ticket.hold(Text::tr("Its %1 %2 does not exist.", "Queue", name)).advice =
            Text::tr("Create the %1 %2", "Queue", name);
        std::vector<Proposal> own;
        if (group.podGroup != nullptr) {
            own.push_back(Proposal::toCreate(Text::tr("Create the %1 %2", "Queue", name), *group.podGroup,
                                             Kind::VolcanoQueue, {{}, name}, Document().with({"weight"}, 1)));
        }
        propose(cluster, group, std::move(own));
    }
    group.ticket.isAdmitted = false;
}

void explainClosedQueue(const Cluster& cluster, Group& group, const Queue& queue) {
    const Symbol& name = queue.object->name;
    group.ticket.hold(Text::tr("Its %1 %2 is stopped.", "Queue", name)).advice =
        Text::tr("Open the queue %1, if whoever stopped it is done", name);
    propose(cluster, group, {});
}

void explainStrayGroup(Group& group, const Group& stray) {
    group.ticket.hold(Text::tr("Volcano schedules nothing while %1 is in %2, which has child queues.",
                               stray.ticket.id.second, stray.ticket.queue));
    group.ticket.advice = Text::tr("Move the PodGroup %1 to a queue without children", stray.ticket.id.second);
}

void explainCeiling(const Cluster& cluster, const Ledger& ledger, Group& group, const Queue& queue,
                    const Amounts& asked, const Amounts& lacking) {
    Ticket& ticket = group.ticket;
    if (ticket.hindrance != Hindrance::None) {
        return;
    }
    const Symbol& name = queue.object->name;
    const Symbol resource = inVolcanosOrder(lacking).front();
    const std::int64_t most = valueIn(queue.ceiling, resource);
    ticket.hold(describeShortage(name, resource, asked.at(resource) - lacking.at(resource), most, asked.at(resource)));
    ticket.lacking = lackOfAll(group, lacking);
    ticket.holders = queue.holders;
    std::vector<Proposal> proposals;
    Amounts raised;
    for (const auto& [each, more] : ticket.lacking) {
        if (queue.capability.contains(each)) {
            raised[each] = queue.capability.at(each) + more;
        }
    }
    if (!raised.empty()) {
        proposals.push_back(
            toSet(Text::tr("Raise the maximum of %1 to %2", name, listOfAmounts(raised)), queue, "capability", raised));
    }
    if (!queue.capability.contains(resource) || most < queue.capability.at(resource)) {
        blameGuarantee(ledger, group, queue, resource, ticket.lacking.at(resource), proposals);
    }
    propose(cluster, group, std::move(proposals));
}

void explainShare(const Cluster& cluster, const Ledger& ledger, Group& group, const Amounts& asked,
                  const Amounts& lacking) {
    const Queue& queue = *group.queue;
    const Symbol resource = inVolcanosOrder(lacking).front();
    const auto share = static_cast<std::int64_t>(valueIn(queue.deserved, resource));
    if (share >= valueIn(queue.ceiling, resource) || group.ticket.hindrance != Hindrance::None) {
        explainCeiling(cluster, ledger, group, queue, asked, lacking);
        return;
    }
    const Symbol& name = queue.object->name;
    const std::int64_t wanted = valueIn(asked, resource);
    group.ticket.hold(Text::tr("Queue %1 has %2 of its share of %3 %4 free; a pod asks for %5.", name,
                               formatAmount(resource, std::max<std::int64_t>(0, wanted - lacking.at(resource))),
                               formatAmount(resource, share), resource, formatAmount(resource, wanted)));
    group.ticket.lacking = lackOfAll(group, lacking);
    group.ticket.holders = queue.holders;
    std::vector<Proposal> proposals;
    for (const std::int64_t factor : {2, 10}) {
        const std::int64_t weight = std::max<std::int64_t>(1, queue.spec()["weight"].integer()) * factor;
        proposals.push_back({Text::tr("Raise the weight of %1 to %2", name, weight), Reach::SharedQueue, queue.object,
                             Document().with({"spec", "weight"}, weight)});
    }
    blameGuarantee(ledger, group, queue, resource, group.ticket.lacking.at(resource), proposals);
    propose(cluster, group, std::move(proposals));
}

void explainOvercommit(const Ledger& ledger, Group& group, const Amounts& lacking) {
    const Symbol resource = inVolcanosOrder(lacking).front();
    group.ticket.hold(Text::tr("The cluster lacks %1 %2 for it, with what Volcano has promised to others.",
                               formatAmount(resource, lacking.at(resource)), resource));
    group.ticket.lacking = lacking;
    group.ticket.holders = ledger.promisees;
    group.ticket.advice = Text::tr("Add nodes, or wait for other jobs to end");
}

std::string listOf(std::string_view word, const Amounts& resources) {
    std::vector<std::string> parts;
    std::ranges::transform(inVolcanosOrder(resources), std::back_inserter(parts),
                           [&](const Symbol& each) { return fmt::format("{} {}", word, each.view()); });
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string messageOfMisfit(const Trace& trace) {
    const Cluster& cluster = *trace.cluster;
    Counts counts;
    NodeMask told(cluster.nodes().size());
    // Volcano looks at room before any filter, and names one resource.
    Amounts asked = askedBy(trace.pod);
    std::vector<Symbol> resources = inVolcanosOrder(asked);
    std::ranges::stable_partition(resources, [](const Symbol& each) { return each != names::pods; });
    for (const Symbol& resource : resources) {
        std::int64_t& count =
            counts[resource == names::pods ? "node(s) pod number exceeded" : "Insufficient " + resource.str()];
        const AmountColumn& offered = cluster.nodes().allocatable(resource);
        const AmountColumn& taken = cluster.occupancy().requested(resource);
        const std::int64_t amount = asked[resource];
        for (const NodeIndex node : cluster.nodes().all()) {
            count += offered[node] - taken[node] < amount && std::exchange(told[node], 1) == 0 ? 1 : 0;
        }
    }
    for (const std::string_view plugin : {"NodeUnschedulable", "NodeAffinity", "TaintToleration", ""}) {
        for (std::uint32_t index = 0; index < trace.filters.size(); ++index) {
            const FilterRun& run = trace.filters[index];
            if ((!plugin.empty() && run.name != plugin) || !run.refusesAny()) {
                continue;
            }
            for (const NodeIndex node : cluster.nodes().all()) {
                if (!run.verdicts[node].passed() && std::exchange(told[node], 1) == 0) {
                    std::ranges::for_each(trace.reasons({index, run.verdicts[node]}),
                                          [&](const std::string& reason) { ++counts[reason]; });
                }
            }
        }
    }
    return fmt::format("0/{} nodes are unavailable: {}.", cluster.nodes().size(), histogramOf(counts));
}

std::string messageOfGang(const Group& group, std::int64_t fitting, std::string_view origin) {
    const Ticket& ticket = group.ticket;
    const std::int64_t waiting = std::ssize(ticket.pods);
    Counts states = group.states;
    states["Pending"] = waiting;
    states["minAvailable"] = ticket.minimum;
    return fmt::format("{}/{} tasks in gang unschedulable: pod group is not ready, {}{}{}{}{}",
                       ticket.minimum - group.running - fitting, ticket.members, histogramOf(states),
                       waiting == 0 ? "" : "; Pending: ",
                       histogramOf({{"Schedulable", fitting}, {"Unschedulable", waiting - fitting}}),
                       origin.empty() ? "" : ". Origin reason is ", origin);
}

} // namespace schedscope::batch::volcano

#include "batch/yunikorn/Bounds.h"

#include "batch/yunikorn/YuniKorn.h"
#include "model/Json.h"
#include "model/Names.h"
#include "snapshot/YamlWriter.h"
#include "whatif/Patches.h"

#include <fmt/format.h>

namespace schedscope::batch::yunikorn {
namespace {

std::string_view ownNameOf(const Symbol& resource) {
    return resource == names::cpu ? "vcore" : resource.view();
}

/// As Go prints a map.
std::string printed(const Amounts& amounts) {
    std::vector<std::string> parts;
    std::ranges::transform(amounts, std::back_inserter(parts),
                           [](const auto& each) { return fmt::format("{}:{}", ownNameOf(each.first), each.second); });
    std::ranges::sort(parts);
    return fmt::format("map[{}]", fmt::join(parts, " "));
}

Amounts beyond(const Amounts& asked, const Amounts& free) {
    Amounts lacking = excessOf(asked, free);
    std::erase_if(lacking, [&](const auto& each) { return !free.contains(each.first); });
    return lacking;
}

void lowerTo(Amounts& least, const Amounts& other) {
    for (const auto& [resource, amount] : other) {
        std::int64_t& kept = least.try_emplace(resource, amount).first->second;
        kept = std::min(kept, amount);
    }
}

} // namespace

Bounds::Bounds(const Partition& partition, Queue& leaf, const User& user) : partition_(&partition), leaf_(&leaf) {
    for (Queue* queue = &leaf; queue != nullptr; queue = queue->parent) {
        bounds_.push_back({queue, "", &queue->account, queue->most, queue->mostApplications, queue->pointer});
        addLimits(*queue, user);
    }
}

/// A limit that names the user stands in for those of its groups, and of `*`.
void Bounds::addLimits(Queue& queue, const User& user) {
    const auto add = [&](std::string_view list, const std::string& written, const std::string& whose) {
        const auto limits = queue.written["limits"].items();
        const auto found = std::ranges::find_if(
            limits, [&](const Document& limit) { return contains(limit[list].items(), Document(written)); });
        if (found != limits.end()) {
            bounds_.push_back({&queue, whose, &queue.accounts[whose], readResources((*found)["maxresources"]),
                               (*found)["maxapplications"].integer(),
                               fmt::format("{}/limits/{}", queue.pointer, found - limits.begin())});
        }
        return found != limits.end();
    };
    if (!add("users", user.name, "user " + user.name)) {
        add("users", "*", "user " + user.name);
        if (std::ranges::none_of(user.groups,
                                 [&](const std::string& group) { return add("groups", group, "group " + group); })) {
            add("groups", "*", "group *");
        }
    }
}

/// Without amounts, it is the number of applications that is raised.
void Bounds::proposeRaising(Ticket& ticket, const Bound& bound, const Amounts& amounts) const {
    const Object* source = partition_->source;
    const Object* ns = bound.whose.empty() ? bound.queue->boundBy : nullptr;
    if (ns == nullptr &&
        (source == nullptr || bound.pointer.empty() || (bound.queue->parent == nullptr && bound.whose.empty()))) {
        ticket.advice = Text::tr("Add nodes, or wait for other jobs to end");
        return;
    }
    ticket.propose = [source, ns, amounts, bound, path = bound.queue->path, document = partition_->document] {
        const std::int64_t applications = bound.mostApplications + 1;
        Amounts raised = amounts;
        raised.insert(bound.most.begin(), bound.most.end());
        Document values;
        for (const auto& [resource, amount] : raised) {
            values =
                values.with({ns != nullptr ? resource.view() : ownNameOf(resource)}, quantityText(resource, amount));
        }
        const Text title = amounts.empty() ? Text::tr("Let %1 run %2 applications", path, applications)
                                           : Text::tr("Raise the maximum of %1 to %2",
                                                      bound.whose.empty() ? path : bound.whose, listOfAmounts(amounts));
        if (ns != nullptr) {
            const std::string key =
                amounts.empty() ? "yunikorn.apache.org/namespace.maxApps" : "yunikorn.apache.org/namespace.quota";
            return std::vector{
                Proposal{title, Proposal::Reach::SharedQueue, ns,
                         Document().with({"metadata", "annotations", key},
                                         amounts.empty() ? std::to_string(applications) : toJson(values))}};
        }
        const std::string_view field = amounts.empty()       ? "maxapplications"
                                       : bound.whose.empty() ? "resources/max"
                                                             : "maxresources";
        const Document step = Document::mapping({{"op", "replace"},
                                                 {"path", fmt::format("{}/{}", bound.pointer, field)},
                                                 {"value", amounts.empty() ? Document(applications) : values}});
        return std::vector{Proposal{
            title, Proposal::Reach::SharedQueue, source,
            Document().with({"data", configurationKey}, toYaml(applyJsonPatch(document, Document::list({step}))))}};
    };
}

bool Bounds::haveSlot(Ticket& ticket) const {
    const auto full = std::ranges::find_if(bounds_, [](const Bound& bound) {
        return bound.mostApplications > 0 && bound.account->applications >= bound.mostApplications;
    });
    if (full == bounds_.end()) {
        return true;
    }
    ticket.hold(full->whose.empty() ? Text::tr("Queue %1 runs as many applications as it may: %2.", full->queue->path,
                                               full->mostApplications)
                                    : Text::tr("The %1 runs as many applications in %2 as it may: %3.", full->whose,
                                               full->queue->path, full->mostApplications));
    ticket.holders = full->queue->holders;
    proposeRaising(ticket, *full, {});
    return false;
}

bool Bounds::haveRoomAmong(bool ofUsers, Ticket& ticket, const Pod& pod, const Amounts& all) const {
    const Amounts asked = askedBy(pod);
    Amounts headroom;
    const Bound* binding = nullptr;
    Amounts bindingFree;
    for (const Bound& bound : bounds_) {
        Amounts free = bound.whose.empty() == ofUsers ? Amounts() : bound.most;
        std::ranges::for_each(free, [&](auto& each) { each.second -= valueIn(bound.account->used, each.first); });
        lowerTo(headroom, free);
        if (binding == nullptr && !beyond(asked, free).empty()) {
            binding = &bound;
            bindingFree = free;
        }
    }
    if (binding == nullptr || ticket.hindrance != Hindrance::None) {
        return binding == nullptr;
    }
    const Symbol resource = beyond(asked, bindingFree).begin()->first;
    const std::int64_t most = binding->most.at(resource);
    ticket.hold(ofUsers ? Text::tr("The %1 has %2 of its %3 %4 in %5 free; a pod asks for %6.", binding->whose,
                                   formatAmount(resource, std::max<std::int64_t>(0, bindingFree.at(resource))),
                                   formatAmount(resource, most), resource, binding->queue->path,
                                   formatAmount(resource, asked.at(resource)))
                        : describeShortage(Symbol(binding->queue->path), resource, bindingFree.at(resource), most,
                                           asked.at(resource)));
    ticket.message =
        fmt::format("Request '{}' {} (requested {}, available {})", pod.uid(),
                    ofUsers ? "exceeds the available user quota" : "does not fit in queue '" + leaf_->path + "'",
                    printed(asked), printed(headroom));
    ticket.lacking = beyond(all, bindingFree);
    ticket.holders = ofUsers ? nullptr : binding->queue->holders;
    Amounts raised = ticket.lacking;
    std::ranges::for_each(raised, [&](auto& each) { each.second += binding->most.at(each.first); });
    proposeRaising(ticket, *binding, raised);
    return false;
}

bool Bounds::haveRoom(Ticket& ticket, const Pod& pod, const Amounts& all) const {
    return haveRoomAmong(true, ticket, pod, all) && haveRoomAmong(false, ticket, pod, all);
}

bool Bounds::canEverHold(Ticket& ticket, const Amounts& gang) const {
    Amounts most;
    const Bound* binding = nullptr;
    for (const Bound& bound : bounds_) {
        if (bound.whose.empty() && bound.queue->parent != nullptr) {
            lowerTo(most, bound.most);
            binding = binding == nullptr && !beyond(gang, bound.most).empty() ? &bound : binding;
        }
    }
    if (binding == nullptr) {
        return true;
    }
    Amounts raised = beyond(gang, binding->most);
    const Symbol resource = raised.begin()->first;
    ticket
        .hold(
            describeShortage(Symbol(binding->queue->path), resource, 0, binding->most.at(resource), gang.at(resource)))
        .message =
        fmt::format("queue {} cannot fit application {}: task group request {} larger than max queue allocation {}",
                    leaf_->path, ticket.id.second.view(), printed(gang), printed(most));
    std::ranges::for_each(
        raised, [&](auto& each) { each.second = gang.at(each.first) + valueIn(binding->account->used, each.first); });
    proposeRaising(ticket, *binding, raised);
    return false;
}

void Bounds::start() const {
    std::ranges::for_each(bounds_, [](const Bound& bound) { ++bound.account->applications; });
}

void Bounds::charge(const SymbolPair& application, const Amounts& amounts) const {
    for (const Bound& bound : bounds_) {
        addTo(bound.account->used, amounts);
        if (Holders& holders = *bound.queue->holders; bound.whose.empty()) {
            addTo((holders.empty() || holders.back().id != application ? holders.emplace_back(Holder{application, {}})
                                                                       : holders.back())
                      .amounts,
                  amounts);
        }
    }
}

} // namespace schedscope::batch::yunikorn

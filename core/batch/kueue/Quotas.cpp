#include "batch/kueue/Quotas.h"

#include <fmt/format.h>

namespace schedscope::batch::kueue {
namespace {

std::optional<std::int64_t> readLimit(const Symbol& resource, const Document& value) {
    if (value.isNull()) {
        return std::nullopt;
    }
    ResourceList list;
    list.set(resource, Quantity::read(value));
    return amountsOf(list).at(resource);
}

void readQuotas(Branch& branch) {
    for (const Document& written : branch.spec()["resourceGroups"].items()) {
        ResourceGroup group{readSymbols(written["coveredResources"]), {}};
        for (const Document& flavor : written["flavors"].items()) {
            std::size_t index = 0;
            for (const Document& each : flavor["resources"].items()) {
                const Symbol resource = require(each, "name").symbol();
                const Slot slot{require(flavor, "name").symbol(), resource};
                branch.quotas[slot] = {readLimit(resource, each["nominalQuota"]).value_or(0),
                                       readLimit(resource, each["borrowingLimit"]),
                                       readLimit(resource, each["lendingLimit"]),
                                       fmt::format("/spec/resourceGroups/{}/flavors/{}/resources/{}",
                                                   branch.groups.size(), group.flavors.size(), index++)};
                branch.pooled[slot] = branch.quotas[slot].nominal;
            }
            group.flavors.push_back(flavor["name"].symbol());
        }
        branch.groups.push_back(std::move(group));
    }
}

void pool(Branch& cohort) {
    for (Branch* child : cohort.children) {
        pool(*child);
        cohort.height = std::max(cohort.height, child->height + 1);
        for (const auto& [slot, amount] : child->pooled) {
            cohort.pooled[slot] += amount - child->kept(slot);
        }
    }
}

std::int64_t availableUnclamped(const Branch& branch, const Slot& slot) {
    const std::int64_t pooled = valueIn(branch.pooled, slot);
    const std::int64_t used = valueIn(branch.used, slot);
    if (branch.parent == nullptr) {
        return pooled - used;
    }
    std::int64_t fromParent = availableUnclamped(*branch.parent, slot);
    if (const auto limit = branch.quota(slot).borrowingLimit) {
        fromParent = std::min(fromParent, pooled - std::max(branch.kept(slot), used) + *limit);
    }
    return branch.keptFree(slot) + fromParent;
}

void describeBranch(Branch& branch, std::vector<QueueState>& states) {
    branch.position = states.size();
    QueueState& state = states.emplace_back(QueueState{System::Kueue, branch.name});
    state.parent = branch.parent == nullptr ? std::nullopt : std::optional(branch.parent->position);
    for (const auto& [slot, pooled] : branch.pooled) {
        const std::int64_t used = valueIn(branch.used, slot);
        state.lines.push_back(
            {slot.second, slot.first, used, pooled, std::max<std::int64_t>(0, used - pooled), branch.available(slot)});
    }
    std::ranges::for_each(branch.children, [&](Branch* child) { describeBranch(*child, states); });
}

} // namespace

const Document& Branch::spec() const {
    static const Document none;
    return object == nullptr ? none : object->document["spec"];
}

const ResourceGroup* Branch::groupOf(const Symbol& resource) const {
    const auto found =
        std::ranges::find_if(groups, [&](const ResourceGroup& group) { return contains(group.resources, resource); });
    return found == groups.end() ? nullptr : &*found;
}

const Quota& Branch::quota(const Slot& slot) const {
    static const Quota none;
    const auto found = quotas.find(slot);
    return found == quotas.end() ? none : found->second;
}

std::int64_t Branch::kept(const Slot& slot) const {
    const auto limit = quota(slot).lendingLimit;
    return limit ? std::max<std::int64_t>(0, valueIn(pooled, slot) - *limit) : 0;
}

std::int64_t Branch::keptFree(const Slot& slot) const {
    return std::max<std::int64_t>(0, kept(slot) - valueIn(used, slot));
}

std::int64_t Branch::available(const Slot& slot) const {
    return std::max<std::int64_t>(0, availableUnclamped(*this, slot));
}

std::int64_t Branch::potential(const Slot& slot) const {
    if (parent == nullptr) {
        return valueIn(pooled, slot);
    }
    const std::int64_t all = kept(slot) + parent->potential(slot);
    const auto limit = quota(slot).borrowingLimit;
    return limit ? std::min(all, valueIn(pooled, slot) + *limit) : all;
}

bool Branch::borrowsWith(const Slot& slot, std::int64_t more) const {
    return valueIn(used, slot) + more > valueIn(pooled, slot);
}

void Branch::charge(const Usage& usage, std::int64_t sign) {
    for (const auto& [slot, amount] : usage) {
        std::int64_t change = amount * sign;
        for (Branch* each = this; each != nullptr && change != 0; each = each->parent) {
            // A cohort sees only what goes beyond the part that is kept.
            const std::int64_t floor = each->kept(slot);
            const std::int64_t before = std::max(floor, each->used[slot]);
            change = std::max(floor, each->used[slot] += change) - before;
        }
    }
}

Forest::Forest(const Cluster& cluster) {
    const auto add = [this](Branch& branch, const Object& object) {
        branch.name = object.name;
        branch.object = &object;
        readQuotas(branch);
        const Document& spec = branch.spec();
        LabelSelector::read(spec["namespaceSelector"]);
        const Symbol above(spec["cohortName"].text(spec["cohort"].text(spec["parentName"].text())));
        if (above.empty()) {
            return;
        }
        Branch& cohort = cohorts.try_emplace(above, Branch{above}).first->second;
        if (&cohort.root() == &branch) {
            throw BadValue(spec["parentName"], Text::tr("%1 is its own ancestor", object.name));
        }
        branch.parent = &cohort;
        cohort.children.push_back(&branch);
    };
    for (const Kind kind : {Kind::Cohort, Kind::ClusterQueue}) {
        for (const Object* object : cluster.all(kind)) {
            readFrom(*object, [&] { add((kind == Kind::Cohort ? cohorts : queues)[object->name], *object); });
        }
    }
    for (auto& [name, cohort] : cohorts) {
        if (cohort.parent == nullptr) {
            pool(cohort);
        }
    }
}

void Forest::describe(std::vector<QueueState>& states) {
    for (auto* branches : {&cohorts, &queues}) {
        for (auto& [name, branch] : *branches) {
            if (branch.parent == nullptr) {
                describeBranch(branch, states);
            }
        }
    }
}

} // namespace schedscope::batch::kueue

#include "model/Occupancy.h"

#include "model/Names.h"
#include "model/Wrapping.h"

namespace schedscope {
namespace {

using NamedColumn = std::pair<Symbol, Cow<AmountColumn>>;

} // namespace

const AmountColumn& Occupancy::requested(const Symbol& resource) const {
    const auto found = std::ranges::find(requested_, resource, &NamedColumn::first);
    return found == requested_.end() ? *zeros_ : *found->second;
}

const AmountColumn& Occupancy::nonZeroRequested(const Symbol& resource) const {
    if (resource == names::cpu) {
        return *nonZeroCpu_;
    }
    return resource == names::memory ? *nonZeroMemory_ : requested(resource);
}

NodeMask Occupancy::nodesWithPriorityBelow(std::int32_t priority) const {
    NodeMask mask(lowestPriority_->size());
    fillEach(mask.values(), [priority, lowest = lowestPriority_->values()](std::size_t at) {
        return lowest[at].value < priority ? 1 : 0;
    });
    return mask;
}

void Occupancy::resize(std::size_t nodeCount) {
    chunks_.resize((nodeCount + chunkSize - 1) / chunkSize);
    lowestPriority_.edit().resize(nodeCount);
    for (auto& [resource, column] : requested_) {
        column.edit().resize(nodeCount);
    }
    for (Cow<AmountColumn>* column : {&nonZeroCpu_, &nonZeroMemory_, &volumeUses_, &terminatingPods_, &zeros_}) {
        column->edit().resize(nodeCount);
    }
}

void Occupancy::add(const Pod& pod, NodeIndex node, const Release& release) {
    std::vector<Resident>& all = editResidents(node);
    const auto key = importanceKey(pod.priority, pod.started, pod);
    const auto place = std::ranges::partition_point(
        all, [&](const Resident& other) { return importanceKey(other.priority, other.started, *other.pod) < key; });
    account(*all.insert(place, Resident::of(pod, release)), node, release, 1);
    noteLowest(node, all);
}

void Occupancy::remove(const Pod& pod, NodeIndex node, const Release& release) {
    std::vector<Resident>& all = editResidents(node);
    const auto place = std::ranges::find(all, &pod, &Resident::pod);
    account(*place, node, release, -1);
    all.erase(place);
    noteLowest(node, all);
}

void Occupancy::noteLowest(NodeIndex node, std::span<const Resident> all) {
    if (const Lowest lowest = all.empty() ? Lowest() : Lowest{all.back().priority};
        lowest.value != (*lowestPriority_)[node].value) {
        lowestPriority_.edit()[node] = lowest;
    }
}

std::vector<Resident>& Occupancy::editResidents(NodeIndex node) {
    return chunks_[positionOf(node) / chunkSize].edit()[positionOf(node) % chunkSize].edit();
}

void Occupancy::account(const Resident& resident, NodeIndex node, const Release& release, std::int64_t sign) {
    const auto addTo = [&](Cow<AmountColumn>& column, std::int64_t amount) {
        if (amount != 0) {
            std::int64_t& sum = column.edit()[node];
            sum = wrappingSum(sum, wrappingProduct(sign, amount));
        }
    };
    const auto addRequest = [&](const Symbol& resource, std::int64_t amount) {
        const auto found = std::ranges::find(requested_, resource, &NamedColumn::first);
        addTo(found == requested_.end() ? requested_.emplace_back(resource, zeros_).second : found->second, amount);
    };
    addRequest(names::pods, 1);
    addRequest(names::cpu, resident.footprint.cpu);
    addRequest(names::memory, resident.footprint.memory);
    for (const Amount& other : *resident.footprint.others) {
        addRequest(other.resource, other.value);
    }
    const auto [cpu, memory] = nonZeroRequests(*resident.pod, release);
    addTo(nonZeroCpu_, cpu);
    addTo(nonZeroMemory_, memory);
    addTo(terminatingPods_, resident.terminating ? 1 : 0);
    addTo(volumeUses_, std::ssize(resident.pod->claimedVolumes) + std::ssize(resident.pod->inlineDisks));
}

} // namespace schedscope

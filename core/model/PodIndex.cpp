#include "model/PodIndex.h"

namespace schedscope {
namespace {

constexpr auto adding = [](auto& index, const auto& key, const auto& value) { index.add(key, value); };
constexpr auto removing = [](auto& index, const auto& key, const auto& value) { index.remove(key, value); };

const Document& affinityOf(const Pod& pod, std::string_view side) {
    return pod.document["spec"]["affinity"][side];
}

} // namespace

PodIndex::CohortKey PodIndex::CohortKey::of(const Pod& pod) {
    std::size_t hash = pod.ns.hash();
    for (const SymbolPair& label : pod.labels) {
        hash = Symbol::mix(hash + label.hash());
    }
    if (!pod.affinityTerms.empty()) {
        hash = Symbol::mix(hash + affinityOf(pod, "podAffinity").hash() + affinityOf(pod, "podAntiAffinity").hash());
    }
    return {&pod, hash};
}

bool PodIndex::CohortKey::operator==(const CohortKey& other) const {
    if (pod == other.pod || cachedHash != other.cachedHash) {
        return pod == other.pod;
    }
    const auto same = [&](std::string_view side) { return affinityOf(*pod, side) == affinityOf(*other.pod, side); };
    const bool noTerms = pod->affinityTerms.empty() && other.pod->affinityTerms.empty();
    return pod->ns == other.pod->ns && pod->labels == other.pod->labels &&
           (noTerms || (same("podAffinity") && same("podAntiAffinity")));
}

std::vector<Cohort> PodIndex::selectedBy(const LabelSelector& selector, const Symbol& ns) const {
    std::vector<const std::vector<CohortKey>*> lists = {&byNamespace_[ns]};
    std::size_t fewest = lists.front()->size();
    for (const Requirement& requirement : selector.requirements) {
        if (requirement.op != Requirement::Operator::In) {
            continue;
        }
        std::vector<const std::vector<CohortKey>*> served;
        std::size_t count = 0;
        for (const Symbol& value : requirement.values) {
            count += served.emplace_back(&byLabel_[{ns, {requirement.key, value}}])->size();
        }
        if (count < fewest) {
            fewest = count;
            lists = std::move(served);
        }
    }
    std::vector<CohortKey> found;
    for (const auto* list : lists) {
        // The exemplars lie far apart, and the processor can wait for many at once.
        std::ranges::for_each(*list, [](const CohortKey& each) { __builtin_prefetch(&each.pod->labels); });
        std::ranges::for_each(
            *list, [](const CohortKey& each) { __builtin_prefetch(std::to_address(each.pod->labels.begin())); });
        std::ranges::copy_if(*list, std::back_inserter(found),
                             [&](const CohortKey& each) { return selector.matches(each.pod->labels); });
    }
    return cohortsOf(std::move(found));
}

std::vector<Cohort> PodIndex::withTermsAbout(const Pod& pod) const {
    std::vector<CohortKey> found;
    for (const Symbol& ns : {pod.ns, Symbol()}) {
        std::ranges::copy(bySelection_[{ns, {}}], std::back_inserter(found));
        for (const SymbolPair& label : pod.labels) {
            std::ranges::copy(bySelection_[{ns, label}], std::back_inserter(found));
        }
    }
    return cohortsOf(std::move(found));
}

const Pod* PodIndex::exemplarFor(const Pod& pod) const {
    const Group* group = groups_.find(CohortKey::of(pod));
    return group == nullptr ? nullptr : group->exemplar.get();
}

std::vector<Symbol> PodIndex::namespaces() const {
    std::vector<Symbol> result;
    byNamespace_.forEachKey([&](const Symbol& ns) { result.push_back(ns); });
    return result;
}

std::vector<Cohort> PodIndex::cohortsOf(std::vector<CohortKey> found) const {
    std::ranges::sort(found, {}, &CohortKey::pod);
    found.erase(std::ranges::unique(found, {}, &CohortKey::pod).begin(), found.end());
    std::vector<Cohort> cohorts;
    cohorts.reserve(found.size());
    for (const CohortKey& cohortKey : found) {
        cohorts.push_back({*cohortKey.pod, *groups_.find(cohortKey)->members});
        __builtin_prefetch(cohorts.back().members.data());
    }
    return cohorts;
}

template <class Change>
void PodIndex::indexCohort(const CohortKey& cohortKey, const Change& change) {
    const Pod& pod = *cohortKey.pod;
    change(byNamespace_, pod.ns, cohortKey);
    for (const SymbolPair& label : pod.labels) {
        change(byLabel_, LabelKey{pod.ns, label}, cohortKey);
    }
    for (const AffinityTerm& term : pod.affinityTerms) {
        const Requirement* requirement = term.selector.indexable();
        for (const Symbol& ns : term.namespaceSelector.absent ? term.namespaces : std::vector<Symbol>(1)) {
            if (requirement == nullptr) {
                change(bySelection_, LabelKey{ns, {}}, cohortKey);
                continue;
            }
            for (const Symbol& value : requirement->values) {
                change(bySelection_, LabelKey{ns, {requirement->key, value}}, cohortKey);
            }
        }
    }
}

template <class Change>
void PodIndex::indexPortsAndVolumes(const Placement& placement, const Change& change) {
    const Pod& pod = *placement.pod;
    for (const HostPort& port : pod.hostPorts) {
        change(ports_, port.id, placement);
    }
    for (const Disk& disk : pod.inlineDisks) {
        change(disks_, disk.id, placement);
    }
    for (const ClaimedVolume& volume : pod.claimedVolumes) {
        if (!volume.ephemeral) {
            change(claims_, SymbolPair{pod.ns, volume.claim}, placement);
        }
    }
}

void PodIndex::add(const PodPtr& pod, NodeIndex node) {
    const Placement placement{pod.get(), node, pod->terminating};
    const CohortKey cohortKey = CohortKey::of(*pod);
    Group& group = groups_.edit(cohortKey);
    group.members.edit().push_back(placement);
    if (!group.exemplar) {
        group.exemplar = pod;
        indexCohort(cohortKey, adding);
    }
    indexPortsAndVolumes(placement, adding);
}

void PodIndex::remove(const Pod& pod, NodeIndex node) {
    const Placement placement{&pod, node, pod.terminating};
    const CohortKey cohortKey = CohortKey::of(pod);
    Group& group = groups_.edit(cohortKey);
    std::erase(group.members.edit(), placement);
    if (group.members->empty()) {
        const PodPtr exemplar = group.exemplar;
        indexCohort(CohortKey::of(*exemplar), removing);
        groups_.erase(cohortKey);
    }
    indexPortsAndVolumes(placement, removing);
}

} // namespace schedscope

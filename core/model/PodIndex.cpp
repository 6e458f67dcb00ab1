#include "model/PodIndex.h"

namespace schedscope {
namespace {

constexpr auto adding = [](auto& index, const auto& key, const auto& value) { index.add(key, value); };
constexpr auto removing = [](auto& index, const auto& key, const auto& value) { index.remove(key, value); };

const Document& affinityOf(const Pod& pod, std::string_view side) {
    return pod.document["spec"]["affinity"][side];
}

} // namespace

PodIndex::Likeness PodIndex::Likeness::of(const Pod& pod) {
    std::size_t hash = pod.ns.hash();
    for (const SymbolPair& label : pod.labels) {
        hash = Symbol::mix(hash + label.hash());
    }
    if (!pod.affinityTerms.empty()) {
        hash = Symbol::mix(hash + affinityOf(pod, "podAffinity").hash() + affinityOf(pod, "podAntiAffinity").hash());
    }
    return {&pod, hash};
}

bool PodIndex::Likeness::operator==(const Likeness& other) const {
    if (pod == other.pod || cachedHash != other.cachedHash) {
        return pod == other.pod;
    }
    const auto same = [&](std::string_view side) { return affinityOf(*pod, side) == affinityOf(*other.pod, side); };
    const bool noTerms = pod->affinityTerms.empty() && other.pod->affinityTerms.empty();
    return pod->ns == other.pod->ns && pod->labels == other.pod->labels &&
           (noTerms || (same("podAffinity") && same("podAntiAffinity")));
}

std::vector<Cohort> PodIndex::selectedBy(const LabelSelector& selector, const Symbol& ns) const {
    std::vector<const std::vector<Likeness>*> lists = {&byNamespace_[ns]};
    std::size_t fewest = lists.front()->size();
    for (const Requirement& requirement : selector.requirements) {
        if (requirement.op != Requirement::Operator::In) {
            continue;
        }
        std::vector<const std::vector<Likeness>*> served;
        std::size_t count = 0;
        for (const Symbol& value : requirement.values) {
            count += served.emplace_back(&byLabel_[{ns, {requirement.key, value}}])->size();
        }
        if (count < fewest) {
            fewest = count;
            lists = std::move(served);
        }
    }
    std::vector<Likeness> found;
    for (const auto* list : lists) {
        std::ranges::copy_if(*list, std::back_inserter(found),
                             [&](const Likeness& each) { return selector.matches(each.pod->labels); });
    }
    return cohortsOf(std::move(found));
}

std::vector<Cohort> PodIndex::withTermsAbout(const Pod& pod) const {
    std::vector<Likeness> found;
    for (const Symbol& ns : {pod.ns, Symbol()}) {
        std::ranges::copy(bySelection_[{ns, {}}], std::back_inserter(found));
        for (const SymbolPair& label : pod.labels) {
            std::ranges::copy(bySelection_[{ns, label}], std::back_inserter(found));
        }
    }
    return cohortsOf(std::move(found));
}

const Pod* PodIndex::exemplarFor(const Pod& pod) const {
    const Group* group = groups_.find(Likeness::of(pod));
    return group == nullptr ? nullptr : group->exemplar.get();
}

std::vector<Symbol> PodIndex::namespaces() const {
    std::vector<Symbol> result;
    byNamespace_.forEachKey([&](const Symbol& ns) { result.push_back(ns); });
    return result;
}

std::vector<Cohort> PodIndex::cohortsOf(std::vector<Likeness> found) const {
    std::ranges::sort(found, {}, &Likeness::pod);
    found.erase(std::ranges::unique(found, {}, &Likeness::pod).begin(), found.end());
    std::vector<Cohort> cohorts;
    cohorts.reserve(found.size());
    for (const Likeness& likeness : found) {
        cohorts.push_back({*likeness.pod, *groups_.find(likeness)->members});
    }
    return cohorts;
}

template <class Change>
void PodIndex::fileCohort(const Likeness& likeness, const Change& change) {
    const Pod& pod = *likeness.pod;
    change(byNamespace_, pod.ns, likeness);
    for (const SymbolPair& label : pod.labels) {
        change(byLabel_, LabelKey{pod.ns, label}, likeness);
    }
    for (const AffinityTerm& term : pod.affinityTerms) {
        const Requirement* requirement = term.selector.indexable();
        for (const Symbol& ns : term.namespaceSelector.absent ? term.namespaces : std::vector<Symbol>(1)) {
            if (requirement == nullptr) {
                change(bySelection_, LabelKey{ns, {}}, likeness);
                continue;
            }
            for (const Symbol& value : requirement->values) {
                change(bySelection_, LabelKey{ns, {requirement->key, value}}, likeness);
            }
        }
    }
}

template <class Change>
void PodIndex::fileHoldings(const Placement& placement, const Change& change) {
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
    const Likeness likeness = Likeness::of(*pod);
    Group& group = groups_.edit(likeness);
    group.members.edit().push_back(placement);
    if (!group.exemplar) {
        group.exemplar = pod;
        fileCohort(likeness, adding);
    }
    fileHoldings(placement, adding);
}

void PodIndex::remove(const Pod& pod, NodeIndex node) {
    const Placement placement{&pod, node, pod.terminating};
    const Likeness likeness = Likeness::of(pod);
    Group& group = groups_.edit(likeness);
    std::erase(group.members.edit(), placement);
    if (group.members->empty()) {
        const PodPtr exemplar = group.exemplar;
        fileCohort(Likeness::of(*exemplar), removing);
        groups_.erase(likeness);
    }
    fileHoldings(placement, removing);
}

} // namespace schedscope

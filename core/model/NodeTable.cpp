#include "model/NodeTable.h"

#include "model/Names.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/node_hash_map.h>

#include <map>
#include <mutex>

namespace schedscope {
namespace {

template <class T>
class Lazy {
public:
    template <class Maker>
    const T& get(const Maker& make) {
        std::call_once(once_, [&] { value_ = make(); });
        return value_;
    }

private:
    std::once_flag once_;
    T value_;
};

template <class T>
class LazyByName {
public:
    Lazy<T>& operator[](const Symbol& name) {
        const std::scoped_lock lock(mutex_);
        return values_[name];
    }

private:
    std::mutex mutex_;
    absl::node_hash_map<Symbol, Lazy<T>, MemberHash> values_;
};

using ImageIndex = absl::flat_hash_map<Symbol, ImageHolders, MemberHash>;

} // namespace

struct NodeTable::Order {
    Lazy<std::vector<NodeIndex>> byName;
};

struct NodeTable::SpecColumns {
    Lazy<NodeMask> cordoned;
    Lazy<TaintClasses> taintClasses;
};

struct NodeTable::StatusColumns {
    Lazy<ImageIndex> images;
    LazyByName<AmountColumn> allocatable;
};

struct NodeTable::LabelColumns {
    LazyByName<Topology> topologies;
};

Topology::Domain Topology::find(const Symbol& value) const {
    const Domain* domain = domains.find(value);
    return domain == nullptr ? none : *domain;
}

NodeTable::NodeTable() {
    dropColumns();
}

void NodeTable::dropColumns() {
    order_ = std::make_shared<Order>();
    ofSpecs_ = std::make_shared<SpecColumns>();
    ofStatuses_ = std::make_shared<StatusColumns>();
    ofLabels_ = std::make_shared<LabelColumns>();
}

void NodeTable::prepare() const {
    cordoned();
    taintClasses();
    holdersOf({});
    std::ranges::for_each(std::array{names::pods, names::cpu, names::memory},
                          [this](const Symbol& each) { allocatable(each); });
    std::ranges::for_each(std::array{names::hostname, names::zone}, [this](const Symbol& each) { topology(each); });
}

std::optional<NodeIndex> NodeTable::find(const Symbol& name) const {
    const NodeIndex* index = indexes_.find(name);
    return index == nullptr ? std::nullopt : std::optional(*index);
}

NodeSpan NodeTable::byName() const {
    return order_->byName.get([&] {
        std::vector<NodeIndex> order;
        for (const NodeIndex node : all()) {
            order.push_back(node);
        }
        std::ranges::sort(order, {}, [&](NodeIndex node) { return (*this)[node].name.view(); });
        return order;
    });
}

const AmountColumn& NodeTable::allocatable(const Symbol& resource) const {
    return ofStatuses_->allocatable[resource].get([&] {
        AmountColumn column(size());
        for (const NodeIndex node : all()) {
            column[node] = (*this)[node].allocatable.amount(resource);
        }
        return column;
    });
}

const NodeMask& NodeTable::cordoned() const {
    return ofSpecs_->cordoned.get([&] {
        NodeMask mask(size());
        for (const NodeIndex node : all()) {
            mask[node] = (*this)[node].unschedulable ? 1 : 0;
        }
        return mask;
    });
}

const Topology& NodeTable::topology(const Symbol& labelKey) const {
    return ofLabels_->topologies[labelKey].get([&] {
        Topology result{PerNode<Topology::Domain>(size()), {Symbol()}, {}, {}};
        for (const NodeIndex node : all()) {
            if (const Symbol* value = (*this)[node].labels.find(labelKey)) {
                Topology::Domain& domain = result.domains.edit(*value);
                if (domain == Topology::none) {
                    domain = static_cast<Topology::Domain>(result.size());
                    result.values.push_back(*value);
                }
                result.domainOf[node] = domain;
            }
        }
        result.members = Members(result.domainOf, result.size());
        return result;
    });
}

const TaintClasses& NodeTable::taintClasses() const {
    return ofSpecs_->taintClasses.get([&] {
        TaintClasses result{PerNode<std::uint32_t>(size()), {}, {}};
        std::map<std::vector<Taint>, std::uint32_t> known;
        for (const NodeIndex node : all()) {
            const auto [entry, isNew] = known.try_emplace((*this)[node].taints, known.size());
            if (isNew) {
                result.taints.push_back(entry->first);
            }
            result.classOf[node] = entry->second;
        }
        result.members = Members(result.classOf, result.taints.size());
        return result;
    });
}

const ImageHolders* NodeTable::holdersOf(const Symbol& image) const {
    const ImageIndex& index = ofStatuses_->images.get([&] {
        ImageIndex result;
        for (const NodeIndex node : byName()) {
            for (const Node::Image& each : (*this)[node].images) {
                auto& nodes = result.try_emplace(each.name, ImageHolders{each.bytes, {}}).first->second.nodes;
                if (nodes.empty() || nodes.back() != node) {
                    nodes.push_back(node);
                }
            }
        }
        return result;
    });
    const auto found = index.find(image);
    return found == index.end() ? nullptr : &found->second;
}

void NodeTable::restrict(NodeMask& mask, const Requirement& requirement) const {
    const Topology& column = topology(requirement.key);
    NodeMask admitted(size());
    column.members.assign(admitted, [&](Topology::Domain domain) {
        return requirement.admits(domain == Topology::none ? nullptr : &column.values[domain]) ? 1 : 0;
    });
    keepCommon(mask, admitted);
}

NodeMask NodeTable::matching(const LabelSelector& selector) const {
    NodeMask mask(size(), selector.absent ? 0 : 1);
    for (const Requirement& requirement : selector.requirements) {
        restrict(mask, requirement);
    }
    return mask;
}

NodeMask NodeTable::matching(const NodeSelectorTerm& term) const {
    NodeMask mask = matching(LabelSelector{term.labels, term.empty() || !term.isParsable()});
    for (const Requirement& requirement : term.fields) {
        NodeMask named(size());
        for (const Symbol& name : requirement.values) {
            if (const auto node = find(name)) {
                named[*node] = 1;
            }
        }
        const std::uint8_t negated = requirement.op == Requirement::Operator::NotIn ? 1 : 0;
        for (const NodeIndex node : all()) {
            mask[node] &= named[node] ^ negated;
        }
    }
    return mask;
}

NodeMask NodeTable::matching(const NodeSelector& selector) const {
    NodeMask mask(size());
    for (const NodeSelectorTerm& term : selector.terms) {
        const NodeMask ofTerm = matching(term);
        fillEach(mask.values(),
                 [sofar = mask.values(), own = ofTerm.values()](std::size_t at) { return sofar[at] | own[at]; });
    }
    return mask;
}

std::vector<NodeIndex> NodeTable::listMatching(const LabelSelector& selector) const {
    std::vector<NodeIndex> found;
    const auto keepMatching = [&](NodeSpan nodes) {
        std::ranges::copy_if(nodes, std::back_inserter(found),
                             [&](NodeIndex node) { return selector.matches((*this)[node].labels); });
    };
    if (const Requirement* requirement = selector.indexable()) {
        const Topology& column = topology(requirement->key);
        for (const Symbol& value : requirement->values) {
            if (const Topology::Domain domain = column.find(value); domain != Topology::none) {
                keepMatching(column.members[domain]);
            }
        }
    } else {
        keepMatching(byName());
    }
    return found;
}

NodeIndex NodeTable::append(const Node& node) {
    const auto index = static_cast<NodeIndex>(size());
    nodes_.edit().resize(size() + 1);
    nodes_.edit()[index] = &node;
    indexes_.edit(node.name) = index;
    dropColumns();
    return index;
}

void NodeTable::replace(NodeIndex index, const Node& node) {
    const Node& old = (*this)[index];
    ofSpecs_ = node.document["spec"] == old.document["spec"] ? ofSpecs_ : std::make_shared<SpecColumns>();
    ofStatuses_ = node.offersSameAs(old) ? ofStatuses_ : std::make_shared<StatusColumns>();
    ofLabels_ = node.labels == old.labels ? ofLabels_ : std::make_shared<LabelColumns>();
    nodes_.edit()[index] = &node;
}

void NodeTable::remove(NodeIndex index) {
    const Node& last = (*this)[static_cast<NodeIndex>(size() - 1)];
    indexes_.edit(last.name) = index;
    indexes_.erase((*this)[index].name);
    nodes_.edit()[index] = &last;
    nodes_.edit().resize(size() - 1);
    dropColumns();
}

} // namespace schedscope

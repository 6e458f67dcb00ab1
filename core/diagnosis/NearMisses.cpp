#include "diagnosis/NearMisses.h"

#include "model/Fields.h"
#include "model/Strings.h"

#include <absl/container/flat_hash_set.h>

namespace schedscope {
namespace {

std::string_view lastPartOf(const Symbol& key) {
    return key.view().substr(key.view().rfind('/') + 1);
}

bool isMetAnywhere(const Requirement& requirement, const NodeTable& nodes) {
    return contains(nodes.matching(LabelSelector{{requirement}}), 1);
}

/// A value that only fills the place, so that any other was meant to match it.
bool isPlaceholder(const Symbol& value) {
    return contains(std::array{"", "true", "present", "yes", "exists"}, lowercased(value.view()));
}

/// As `likelyWord`, or else the one candidate that differs by a suffix, as `general` does from `general-v2`.
std::optional<Symbol> likelyValue(const Symbol& word, const std::set<Symbol>& candidates) {
    const auto extends = [](std::string_view longer, std::string_view stem) {
        return !stem.empty() && takePrefix(longer, stem) && longer.find_first_of("-_.") == 0;
    };
    const auto stemOf = [](const Symbol& each) { return each.view().substr(0, each.view().find_last_of("-_.")); };
    std::vector<Symbol> related;
    std::ranges::copy_if(candidates, std::back_inserter(related), [&](const Symbol& each) {
        return extends(word.view(), each.view()) || extends(each.view(), word.view()) ||
               (each != word && stemOf(each) == stemOf(word));
    });
    const auto slip = likelyWord(word, candidates);
    return slip || related.size() != 1 ? slip : related.front();
}

/// For a key that no node has: the one key under which nodes have this value.
std::optional<Symbol> keyWithValue(const Requirement& requirement, const NodeTable& nodes) {
    if (requirement.values.size() != 1 || isPlaceholder(requirement.values.front()) ||
        nodes.topology(requirement.key).size() > 1) {
        return std::nullopt;
    }
    std::set<Symbol> keys;
    for (const NodeIndex node : nodes.all()) {
        for (const auto& [key, value] : nodes[node].labels) {
            if (value == requirement.values.front()) {
                keys.insert(key);
            }
        }
    }
    return keys.size() == 1 ? std::optional(*keys.begin()) : std::nullopt;
}

} // namespace

std::optional<Symbol> likelyWord(const Symbol& word, const std::set<Symbol>& candidates) {
    const std::string_view text = word.view();
    std::size_t least = text.size() < 3 ? 0 : text.size() < 6 ? 1 : 2;
    std::vector<Symbol> nearest;
    for (const Symbol& candidate : candidates) {
        std::size_t distance = editDistance(text, candidate.view());
        // Two letters that are swapped are one slip.
        distance -= distance == 2 && std::ranges::is_permutation(text, candidate.view()) ? 1 : 0;
        if (distance < least) {
            nearest.clear();
            least = distance;
        }
        if (distance == least && candidate != word) {
            nearest.push_back(candidate);
        }
    }
    return nearest.size() == 1 ? std::optional(nearest.front()) : std::nullopt;
}

std::optional<Symbol> likelyLabelKey(const Symbol& key, const NodeTable& nodes) {
    absl::flat_hash_set<Symbol, MemberHash> seen;
    for (const NodeIndex node : nodes.all()) {
        for (const SymbolPair& label : nodes[node].labels) {
            seen.insert(label.first);
        }
    }
    if (seen.contains(key)) {
        return std::nullopt;
    }
    const std::set<Symbol> keys(seen.begin(), seen.end());
    const auto namesake = std::find_if(keys.rbegin(), keys.rend(), [&](const Symbol& each) {
        return lastPartOf(each) == lastPartOf(key) || isOldNameOf(key, each);
    });
    return namesake == keys.rend() ? likelyWord(key, keys) : *namesake;
}

std::optional<Requirement> likelyRequirement(const Requirement& requirement, const NodeTable& nodes) {
    if (isMetAnywhere(requirement, nodes)) {
        return std::nullopt;
    }
    Requirement guess = requirement;
    const auto key = likelyLabelKey(requirement.key, nodes);
    guess.key = key ? *key : keyWithValue(requirement, nodes).value_or(requirement.key);
    if (guess.op == Requirement::Operator::In && !isMetAnywhere(guess, nodes)) {
        const std::vector<Symbol>& present = nodes.topology(guess.key).values;
        for (Symbol& value : guess.values) {
            // A role label is often asked for as `true`, where nodes have it empty.
            const bool isAnyValue = present.size() == 2 && isPlaceholder(value) && isPlaceholder(present.back());
            value =
                isAnyValue ? present.back() : likelyValue(value, {present.begin() + 1, present.end()}).value_or(value);
        }
    }
    return isMetAnywhere(guess, nodes) ? std::optional(guess) : std::nullopt;
}

std::vector<Symbol> similarResources(const Symbol& resource, const NodeTable& nodes) {
    absl::flat_hash_set<Symbol, MemberHash> offered;
    for (const NodeIndex node : nodes.all()) {
        for (const auto& [name, amount] : nodes[node].allocatable) {
            if (amount > Quantity() && hasPart(name.view(), "/")) {
                offered.insert(name);
            }
        }
    }
    const std::string_view vendor = resource.view().substr(0, resource.view().find('/') + 1);
    std::vector<Symbol> similar;
    std::ranges::copy_if(offered, std::back_inserter(similar), [&](const Symbol& name) {
        return !offered.contains(resource) && !vendor.empty() &&
               (name.view().starts_with(vendor) || likelyWord(resource, {name}));
    });
    std::ranges::sort(similar, {},
                      [&](const Symbol& name) { return std::pair(editDistance(resource.view(), name.view()), name); });
    return similar;
}

std::optional<Symbol> likelyObject(const Cluster& cluster, Kind kind, const Symbol& ns, const Symbol& name) {
    const auto withoutNumber = [](const Symbol& each) {
        return each.view().substr(0, each.view().find_last_not_of("0123456789") + 1);
    };
    std::set<Symbol> present;
    cluster.forEach(kind, [&](const ObjectPtr& object) {
        // `data-1` is not a slip for `data-0`, but another pod's.
        if (object->ns == ns && withoutNumber(object->name) != withoutNumber(name)) {
            present.insert(object->name);
        }
    });
    return cluster.find(kind, ns, name) == nullptr ? likelyWord(name, present) : std::nullopt;
}

const Toleration* missedToleration(const Taint& taint, std::span<const Toleration> tolerations) {
    const auto found = std::ranges::find_if(tolerations, [&](const Toleration& each) {
        if (each.key.view().starts_with("node.kubernetes.io/")) {
            return false;
        }
        const bool isAboutOtherValue = each.key == taint.key && !each.value.empty() && !taint.value.empty() &&
                                       each.value != taint.value && !likelyValue(each.value, {taint.value}) &&
                                       !isPlaceholder(taint.value);
        const bool hasNearKey =
            each.key == taint.key || isOldNameOf(each.key, taint.key) || likelyWord(each.key, {taint.key});
        return hasNearKey && !isAboutOtherValue;
    });
    return found == tolerations.end() ? nullptr : &*found;
}

Text describeOffer(const Requirement& requirement, const NodeTable& nodes) {
    if (const auto meant = likelyRequirement(requirement, nodes)) {
        return Text::tr("The nearest is %1.",
                        meant->key == requirement.key ? Text::list(textsOf(meant->values)) : meant->str());
    }
    const std::vector<Symbol>& values = nodes.topology(requirement.key).values;
    return values.size() <= 1
               ? Text()
               : Text::tr("The nodes have %1.", Text::list(textsOf(std::set(values.begin() + 1, values.end())), 5));
}

bool isOldNameOf(const Symbol& old, const Symbol& current) {
    constexpr std::pair<std::string_view, std::string_view> renames[] = {
        {"node-role.kubernetes.io/master", "node-role.kubernetes.io/control-plane"},
        {"node-role.kubernetes.io/controlplane", "node-role.kubernetes.io/control-plane"},
        {"karpenter.sh/provisioner-name", "karpenter.sh/nodepool"}};
    return contains(renames, std::pair(old.view(), current.view()));
}

} // namespace schedscope

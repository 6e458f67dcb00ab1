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
    const auto namesake = std::ranges::find(keys.rbegin(), keys.rend(), lastPartOf(key), lastPartOf);
    return namesake == keys.rend() ? likelyWord(key, keys) : *namesake;
}

std::optional<Requirement> likelyRequirement(const Requirement& requirement, const NodeTable& nodes) {
    if (isMetAnywhere(requirement, nodes)) {
        return std::nullopt;
    }
    Requirement guess = requirement;
    guess.key = likelyLabelKey(requirement.key, nodes).value_or(requirement.key);
    if (guess.op == Requirement::Operator::In && !isMetAnywhere(guess, nodes)) {
        const std::vector<Symbol>& present = nodes.topology(guess.key).values;
        for (Symbol& value : guess.values) {
            value = likelyWord(value, {present.begin() + 1, present.end()}).value_or(value);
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

Text describeOffer(const Requirement& requirement, const NodeTable& nodes) {
    if (const auto meant = likelyRequirement(requirement, nodes)) {
        return Text::tr("It may mean %1, which matches %2.", meant->str(),
                        nodesText(std::ranges::count(nodes.matching(LabelSelector{{*meant}}), 1)));
    }
    const std::vector<Symbol>& values = nodes.topology(requirement.key).values;
    return values.size() <= 1 ? Text::tr("No node has the label %1.", requirement.key)
                              : Text::tr("The nodes' values of %1 are %2.", requirement.key,
                                         Text::list(textsOf(std::set(values.begin() + 1, values.end())), 5));
}

Text describeLikelyObject(const Cluster& cluster, Kind kind, const Symbol& ns, const Symbol& name) {
    const auto meant = likelyObject(cluster, kind, ns, name);
    return meant ? Text::tr("There is a %1 named %2.", infoOf(kind).name, *meant) : Text();
}

} // namespace schedscope

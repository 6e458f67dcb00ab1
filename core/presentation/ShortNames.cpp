#include "presentation/ShortNames.h"

#include "admission/Owners.h"
#include "diagnosis/Pools.h"
#include "model/Strings.h"

namespace schedscope {

namespace {

constexpr std::string_view nameCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./";

/// From a dot on, as in ".ec2.internal". Empty if the nodes share none, or if they are named by their addresses.
std::string_view sharedSuffixOf(const NodeTable& nodes) {
    const std::string_view first = nodes.size() == 0 ? "" : nodes[NodeIndex{0}].name.view();
    const std::string_view suffix = first.substr(std::min(first.find('.'), first.size()));
    const bool isShared =
        std::ranges::all_of(nodes.byName(), [&](NodeIndex node) { return nodes[node].name.view().ends_with(suffix); });
    return isShared && suffix.find_first_not_of(".0123456789") != std::string_view::npos ? suffix : "";
}

} // namespace

ShortNames::ShortNames(const Cluster& cluster) : cluster_(&cluster), suffix_(sharedSuffixOf(cluster.nodes())) {}

std::string ShortNames::in(std::string_view text) const {
    std::string result;
    while (cluster_ != nullptr && !text.empty()) {
        std::string_view word = text.substr(0, std::max<std::size_t>(text.find_first_not_of(nameCharacters), 1));
        if (word.size() > 1) {
            takeSuffix(word, ".");
        }
        result += ofWord(word);
        text.remove_prefix(word.size());
    }
    return result.append(text);
}

std::string ShortNames::of(const Pod& pod) {
    const std::string_view revision = revisionOf(pod);
    const std::size_t hash = revision.size() < 6 ? std::string_view::npos : pod.name.view().rfind(revision);
    return hash == std::string_view::npos ? pod.name.str()
                                          : std::string(pod.name.view()).replace(hash, revision.size(), "…");
}

std::string ShortNames::ofWord(std::string_view word) const {
    const std::string_view name = word.substr(word.rfind('/') + 1);
    if (!suffix_.empty() && word.ends_with(suffix_) && cluster_->nodes().find(Symbol(name))) {
        return std::string(word.substr(0, word.size() - suffix_.size()));
    }
    if (name.size() == word.size()) {
        return std::string(word);
    }
    if (std::ranges::count(poolLabelKeys(), word, &Symbol::view) > 0) {
        return std::string(name);
    }
    const Pod* pod = cluster_->find<Pod>(Symbol(word.substr(0, word.find('/'))), Symbol(name));
    return pod == nullptr ? std::string(word) : std::string(word.substr(0, word.size() - name.size())) + of(*pod);
}

} // namespace schedscope

#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// Guesses at what was meant, for names that match nothing.

/// The one candidate that `word` looks like a slip for. Nothing if several are as near.
std::optional<Symbol> likelyWord(const Symbol& word, const std::set<Symbol>& candidates);
/// For a key that no node has: one that some have, spelt nearly the same or under another prefix.
std::optional<Symbol> likelyLabelKey(const Symbol& key, const NodeTable& nodes);
/// For a requirement that no node meets: a near one that some node does.
std::optional<Requirement> likelyRequirement(const Requirement& requirement, const NodeTable& nodes);
/// For a resource that no node has: those of its vendor, or with nearly its name, that some node has.
std::vector<Symbol> similarResources(const Symbol& resource, const NodeTable& nodes);
/// For a name that no object of the namespace has.
std::optional<Symbol> likelyObject(const Cluster& cluster, Kind kind, const Symbol& ns, const Symbol& name);

/// The toleration that was probably written for this taint, but does not match it.
const Toleration* missedToleration(const Taint& taint, std::span<const Toleration> tolerations);

/// "The nearest is general." for a requirement that no node meets, or else what the nodes have.
Text describeOffer(const Requirement& requirement, const NodeTable& nodes);

/// Whether Kubernetes replaced the one label or taint by the other.
bool isOldNameOf(const Symbol& old, const Symbol& current);

} // namespace schedscope

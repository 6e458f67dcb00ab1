#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// What a gesture in the window means, as lines for `applyEdit`.

using EditLines = std::vector<std::string>;

EditLines bindingEdits(const Pod& pod, const Symbol& node);
EditLines profileEdits(const Pod& pod, const Symbol& schedulerName);
/// Sets the pod's priority through a PriorityClass that is made for it.
EditLines priorityEdits(const Cluster& cluster, const Pod& pod, std::int32_t priority);
EditLines priorityClassEdits(const Pod& pod, const Symbol& name);
/// A budget for this pod alone that allows no disruption.
EditLines protectionEdits(const Pod& pod);

/// A node's taints and labels, one on each line as kubectl takes them.
std::string taintsAndLabelsOf(const Node& node);
EditLines editsToTaintsAndLabels(const Node& node, std::string_view lines);

/// An object as somebody would edit it.
std::string editableYamlOf(const Document& object);
/// A pod as somebody would have typed it, without what the API server fills in.
Document essentialsOf(const Pod& pod);
/// A patch for an object of the cluster, or else its creation. `shown` is what the text was made from, if that was not
/// the whole object. Throws Error, which starts with `name:LINE:`.
EditLines editsToYaml(const Cluster& cluster, const std::string& name, std::string_view yaml,
                      const Document& shown = {});

} // namespace schedscope

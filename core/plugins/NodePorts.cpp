#include "framework/FilterPlugin.h"
#include "model/Fields.h"
#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

/// The ports in the way on one node. Only a trial lists them.
using Held = std::optional<std::vector<HostPort>>;

class NodePorts final : public PodAwareFilter<NodePorts, Held> {
public:
    using PodAwareFilter::PodAwareFilter;

    Status preFilter() override {
        std::ranges::copy_if(pod().hostPorts, std::back_inserter(wanted_),
                             [&](const HostPort& port) { return counts(port); });
        if (wanted_.empty()) {
            return Status::skip();
        }
        taken_ = NodeMask(nodes().size());
        for (const HostPort& port : wanted_) {
            for (const Placement& holder : cluster().placedPods().holdersOf(port)) {
                taken_[holder.node] |= holds(*holder.pod, port) ? 1 : 0;
            }
        }
        return {};
    }

    /// Upstream keeps a node's ports as a set, so a port that two pods hold is free once either is gone.
    void start(Held& held, NodeIndex node) const {
        held.emplace();
        if (!dependsOnPodsOf(node)) {
            return;
        }
        for (const Resident& other : cluster().occupancy().residents(node)) {
            for (const HostPort& port : other.pod->hostPorts) {
                if (isInTheWay(port) && findSame(*held, port) == held->end()) {
                    held->push_back(port);
                }
            }
        }
    }

    void count(Held& held, const Resident& other, NodeIndex /*node*/, int sign) const {
        for (const HostPort& port : other.pod->hostPorts) {
            if (!held || !isInTheWay(port)) {
                continue;
            }
            if (sign > 0) {
                held->push_back(port);
            } else if (const auto same = findSame(*held, port); same != held->end()) {
                held->erase(same);
            }
        }
    }

    bool dependsOnPodsOf(NodeIndex node) const { return taken_[node] != 0; }

    Verdict rule(NodeIndex node, const Held& held) const {
        const bool isFree = held ? held->empty() : taken_[node] == 0;
        return isFree ? Verdict() : Verdict::unschedulable();
    }

    std::vector<std::string> reasons(Verdict /*verdict*/) const override {
        return {"node(s) didn't have free ports for the requested pod ports"};
    }

    Finding explain(NodeIndex node, const Held& /*held*/) const {
        std::vector<Text> parts;
        std::vector<const Pod*> holders;
        for (const HostPort& port : wanted_) {
            for (const Resident& other : cluster().occupancy().residents(node)) {
                if (holds(*other.pod, port)) {
                    parts.push_back(Text::tr("host port %1 is held by %2", port.id, other.pod->key()));
                    holders.push_back(other.pod);
                }
            }
        }
        return {.detail = parts.empty() ? Text::tr("a host port is taken") : Text::join(parts, "; "),
                .pods = std::move(holders)};
    }

private:
    bool counts(const HostPort& port) const { return !port.ofSidecar || release().sidecarHostPorts; }

    bool holds(const Pod& other, const HostPort& port) const {
        return std::ranges::any_of(other.hostPorts,
                                   [&](const HostPort& held) { return counts(held) && held.conflictsWith(port); });
    }

    bool isInTheWay(const HostPort& held) const {
        return counts(held) &&
               std::ranges::any_of(wanted_, [&](const HostPort& port) { return held.conflictsWith(port); });
    }

    static std::vector<HostPort>::const_iterator findSame(const std::vector<HostPort>& ports, const HostPort& port) {
        return std::ranges::find_if(
            ports, [&](const HostPort& each) { return each.id == port.id && each.address == port.address; });
    }

    std::vector<HostPort> wanted_;
    NodeMask taken_;
};

} // namespace

PluginInfo nodePorts() {
    return {.name = "NodePorts",
            .points = {Point::PreFilter, Point::Filter},
            .configure = withoutArguments<NodePorts>,
            .needPreparation = {Point::Filter},
            .liftedBy = {ClusterEvent::NodeAddedOrChanged, ClusterEvent::PodFreedRoom}};
}

} // namespace schedscope::plugins

#include "framework/FilterPlugin.h"
#include "model/Fields.h"
#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

/// The shift is the change in the number of pods that conflict.
class NodePorts final : public PodAwareFilter<NodePorts, int> {
public:
    using PodAwareFilter::PodAwareFilter;

    Status preFilter() override {
        std::ranges::copy_if(pod().hostPorts, std::back_inserter(wanted_),
                             [&](const HostPort& port) { return counts(port); });
        if (wanted_.empty()) {
            return Status::skip();
        }
        conflicts_ = PerNode<int>(nodes().size());
        std::vector<Placement> holders;
        for (const HostPort& port : wanted_) {
            std::ranges::copy(cluster().placedPods().holdersOf(port), std::back_inserter(holders));
        }
        std::ranges::sort(holders, {}, &Placement::pod);
        holders.erase(std::unique(holders.begin(), holders.end()), holders.end());
        for (const Placement& holder : holders) {
            conflicts_[holder.node] += conflicts(*holder.pod) ? 1 : 0;
        }
        return {};
    }

    void count(int& shift, const Resident& other, NodeIndex /*node*/, int sign) const {
        shift += conflicts(*other.pod) ? sign : 0;
    }

    bool dependsOnPodsOf(NodeIndex node) const { return conflicts_[node] > 0; }

    Verdict rule(NodeIndex node, int shift) const {
        return conflicts_[node] + shift > 0 ? Verdict::unschedulable() : Verdict();
    }

    std::vector<std::string> reasons(Verdict /*verdict*/) const override {
        return {"node(s) didn't have free ports for the requested pod ports"};
    }

    Finding explain(NodeIndex node, int /*shift*/) const {
        std::vector<Text> parts;
        std::vector<const Object*> holders;
        for (const HostPort& port : wanted_) {
            for (const Resident& other : cluster().occupancy().residents(node)) {
                if (holds(*other.pod, port)) {
                    parts.push_back(Text::tr("host port %1 is held by %2", port.id, other.pod->key()));
                    holders.push_back(other.pod);
                }
            }
        }
        return {.detail = parts.empty() ? Text::tr("a host port is taken") : Text::join(parts, "; "),
                .culprits = std::move(holders)};
    }

private:
    bool counts(const HostPort& port) const { return !port.ofSidecar || release().sidecarHostPorts; }

    bool holds(const Pod& other, const HostPort& port) const {
        return std::ranges::any_of(other.hostPorts,
                                   [&](const HostPort& held) { return counts(held) && held.conflictsWith(port); });
    }

    bool conflicts(const Pod& other) const {
        return std::ranges::any_of(wanted_, [&](const HostPort& port) { return holds(other, port); });
    }

    std::vector<HostPort> wanted_;
    PerNode<int> conflicts_;
};

} // namespace

PluginInfo nodePorts() {
    return {"NodePorts", {Point::PreFilter, Point::Filter}, withoutArguments<NodePorts>, {Point::Filter}};
}

} // namespace schedscope::plugins

#pragma once

#include "framework/Plugin.h"

namespace schedscope {

/// The base of a filter that reads only the node. `Self` states its rule once:
///
///     Verdict rule(NodeIndex) const;
template <class Self>
class NodeFilter : public Plugin {
public:
    using Plugin::Plugin;

    void filter(NodeRange range, PerNode<Verdict>& verdicts) const final {
        for (const NodeIndex node : range) {
            verdicts[node] = static_cast<const Self&>(*this).rule(node);
        }
    }
};

/// The base of a filter that other pods affect. A `Shift` is how one node differs from the cluster after
/// pods were added to it or removed from it. The all-nodes pass, nominations, preemption and the
/// explanation all go through the same rule:
///
///     Shift noShift() const;
///     void count(Shift&, const Resident&, NodeIndex, int sign) const;
///     Verdict rule(NodeIndex, const Shift&) const;
///     Finding explain(NodeIndex, const Shift&) const;
template <class Self, class Shift>
class PodAwareFilter : public Plugin {
public:
    using Plugin::Plugin;

    void filter(NodeRange range, PerNode<Verdict>& verdicts) const final {
        const Shift none = self().noShift();
        for (const NodeIndex node : range) {
            verdicts[node] = self().rule(node, none);
        }
    }

    std::unique_ptr<Trial> trial() const final { return std::make_unique<ShiftTrial>(self()); }

    Shift noShift() const { return {}; }

private:
    class ShiftTrial final : public Trial {
    public:
        explicit ShiftTrial(const Self& plugin) : plugin_(plugin), none_(plugin.noShift()) {}

        void moveTo(NodeIndex node) override {
            node_ = node;
            shift_ = none_;
        }
        void addPods(std::span<const Resident> pods) override { count(pods, 1); }
        void removePods(std::span<const Resident> pods) override { count(pods, -1); }
        Verdict verdict() const override { return plugin_.rule(node_, shift_); }
        Finding finding() const override { return plugin_.explain(node_, shift_); }

    private:
        void count(std::span<const Resident> pods, int sign) {
            for (const Resident& resident : pods) {
                plugin_.count(shift_, resident, node_, sign);
            }
        }

        const Self& plugin_;
        Shift none_;
        Shift shift_{};
        NodeIndex node_{};
    };

    const Self& self() const { return static_cast<const Self&>(*this); }
};

} // namespace schedscope

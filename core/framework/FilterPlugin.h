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

    void filter(PerNode<Verdict>& verdicts) const final {
        verdicts.fill([&self = static_cast<const Self&>(*this)](NodeIndex node) { return self.rule(node); });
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

    void filter(PerNode<Verdict>& verdicts) const override {
        verdicts.fill([&plugin = self(), none = self().noShift()](NodeIndex node) { return plugin.rule(node, none); });
    }

    std::unique_ptr<Trial> trial() const final { return std::make_unique<ShiftTrial>(self()); }

    Shift noShift() const { return {}; }
    /// A plugin that knows where its pods are spares preemption a look at all the others.
    bool dependsOnPodsOf(NodeIndex /*node*/) const { return true; }
    /// Preemption asks the rule for every pod on every node, so a plugin may put the node's own numbers in the shift.
    void start(Shift& /*shift*/, NodeIndex /*node*/) const {}
    Finding measure(NodeIndex node, const Shift& shift) const { return self().explain(node, shift); }

private:
    class ShiftTrial final : public Trial {
    public:
        explicit ShiftTrial(const Self& plugin) : plugin_(plugin), none_(plugin.noShift()) {}

        void moveTo(NodeIndex node) override {
            node_ = node;
            shift_ = none_;
            plugin_.start(shift_, node);
        }
        void addPods(std::span<const Resident> pods) override { count(pods, 1); }
        void removePods(std::span<const Resident> pods) override { count(pods, -1); }
        bool dependsOnPodsOf(NodeIndex node) const override { return plugin_.dependsOnPodsOf(node); }

        const Resident** addFitting(std::span<const Resident> pods, const Resident** left) override {
            Shift shift = std::move(shift_); // A local can stay in registers.
            const NodeIndex node = node_;
            for (const Resident& resident : pods) {
                plugin_.count(shift, resident, node, 1);
                if (!plugin_.rule(node, shift).passed()) {
                    plugin_.count(shift, resident, node, -1);
                    *left++ = &resident;
                }
            }
            shift_ = std::move(shift);
            return left;
        }

        Verdict verdict() const override { return plugin_.rule(node_, shift_); }
        Finding finding() const override { return plugin_.explain(node_, shift_); }
        Finding measure() const override { return plugin_.measure(node_, shift_); }

    private:
        void count(std::span<const Resident> pods, int sign) {
            Shift shift = std::move(shift_);
            for (const Resident& resident : pods) {
                plugin_.count(shift, resident, node_, sign);
            }
            shift_ = std::move(shift);
        }

        const Self& plugin_;
        Shift none_;
        Shift shift_{};
        NodeIndex node_{};
    };

    const Self& self() const { return static_cast<const Self&>(*this); }
};

/// The base of a pod-aware filter that is a row of checks, of which the first that fails gives the verdict.
/// `checkAll` judges each domain once, however many nodes it has, and writes only refusals:
///
///     std::uint32_t checkCount() const;
///     Verdict check(std::uint32_t index, NodeIndex, const Shift&) const;
///     void checkAll(std::uint32_t index, PerNode<Verdict>&) const;
template <class Self, class Shift>
class OrderedChecksFilter : public PodAwareFilter<Self, Shift> {
public:
    using PodAwareFilter<Self, Shift>::PodAwareFilter;

    Verdict rule(NodeIndex node, const Shift& shift) const {
        const auto& self = static_cast<const Self&>(*this);
        for (std::uint32_t index = 0; index < self.checkCount(); ++index) {
            if (const Verdict verdict = self.check(index, node, shift); !verdict.passed()) {
                return verdict;
            }
        }
        return {};
    }

    /// The first check is written last, so that it stands.
    void filter(PerNode<Verdict>& verdicts) const final {
        const auto& self = static_cast<const Self&>(*this);
        for (std::uint32_t index = self.checkCount(); index-- > 0;) {
            self.checkAll(index, verdicts);
        }
    }
};

} // namespace schedscope

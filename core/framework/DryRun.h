#pragma once

#include "framework/Decision.h"

namespace schedscope {

/// Runs a cycle's filters again on one node while pods come and go. One DryRun serves node after node.
///
/// As upstream does, it filters twice where pods are nominated: with them, then without.
class DryRun {
public:
    explicit DryRun(const Decision& decision);

    void moveTo(NodeIndex node);
    /// The same, if only the node's own pods will go and come back.
    void moveToEvict(NodeIndex node);
    void addPods(std::span<const Resident> pods);
    void removePods(std::span<const Resident> pods);

    /// Where upstream would stop; a passed verdict if nowhere.
    Failure firstFailure();
    /// Asks only the filters that pods affect, so it holds once `firstFailure` has passed.
    bool stillFits();
    /// As Trial::addFitting, for all filters together.
    const Resident** addFitting(std::span<const Resident> pods, const Resident** left);
    /// The verdict of one filter by itself.
    Verdict verdictOf(std::size_t filter);

private:
    template <class Check>
    auto inBothPasses(const Check& check);
    void start(NodeIndex node, bool onlyOwnPods);
    Verdict currentVerdict(std::size_t filter) const;

    const Decision& decision_;
    /// One for each filter; null where pods change nothing.
    std::vector<std::unique_ptr<Trial>> trials_;
    /// The same for the current node, and those of them that are not null.
    std::vector<Trial*> current_;
    std::vector<Trial*> active_;
    std::span<const Resident> nominees_;
    NodeIndex node_{};
};

} // namespace schedscope

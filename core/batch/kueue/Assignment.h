#pragma once

#include "batch/kueue/Victims.h"

namespace schedscope::batch::kueue {

/// The flavours that a workload would get now.
struct Assignment {
    /// From the worst to the best.
    enum class Mode : std::uint8_t { NoFit, NoVictims, Preempts, Reclaims, Fits };

    /// A flavour that suits the pods, but lacks quota.
    struct Shortage {
        Symbol flavor;
        Amounts asked;
        Amounts lacking;
    };

    static Assignment of(const Cluster& cluster, const Claimant& claimant);

    Mode mode = Mode::Fits;
    /// The height of the cohort that it borrows from, or 0.
    int borrowing = 0;
    std::map<Symbol, std::map<Symbol, Symbol>> flavors;
    Usage usage;
    /// Where it needs victims.
    std::set<Slot> contested;
    /// Where a search stopped before its last flavour.
    std::map<SymbolPair, std::size_t> nextFlavors;
    std::string message;
    std::vector<Shortage> shortages;
    /// Why the other flavours do not suit.
    std::vector<Text> refusals;
    /// Flavours, each with the taint that keeps it out.
    std::vector<std::pair<Symbol, Taint>> untolerated;
    Symbol uncovered;
};

} // namespace schedscope::batch::kueue

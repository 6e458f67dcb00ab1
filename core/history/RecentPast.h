#pragma once

#include "history/Recording.h"

#include <deque>

namespace schedscope::history {

/// The latest changes of a live cluster.
class RecentPast {
public:
    static constexpr std::chrono::hours mostTime{1};
    static constexpr std::size_t mostBytes = std::size_t{128} << 20U;

    explicit RecentPast(Time begin, std::size_t bound = mostBytes) : begin_(begin), bound_(bound) {}

    void add(Transition transition);
    /// Empty once it is over.
    void noteTrouble(const Text& trouble, Time at);
    /// Without the objects of its start, which undoing it gives.
    Recording until(Time now) const;

private:
    Time begin_;
    std::size_t bound_;
    std::size_t bytes_ = 0;
    std::deque<Transition> transitions_;
    std::vector<Gap> gaps_;
};

} // namespace schedscope::history

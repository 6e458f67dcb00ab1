#pragma once

#include "support/Worlds.h"

#include <random>

namespace schedscope::testing {

/// Draws objects that make every kind of pod rule matter. They are stored ones, so admission leaves them alone.
class RandomWorld {
public:
    explicit RandomWorld(std::uint32_t seed) : random_(seed) {}

    std::size_t below(std::size_t bound) { return random_() % bound; }
    bool oneIn(std::size_t odds) { return below(odds) == 0; }

    std::string drawNode(std::size_t number);
    std::string drawPod(std::size_t number, std::optional<std::size_t> nodeNumber);
    /// A line for each object.
    std::vector<std::string> drawCluster(std::size_t nodes, std::size_t placedPods, std::size_t waitingPods);

    std::mt19937& engine() { return random_; }

private:
    std::string drawRule();

    std::mt19937 random_;
};

/// Runs a property on `count` seeds that are the same on every run. It returns what went wrong, or nothing.
bool holdsForSeeds(int count, const std::function<std::string(std::uint32_t seed)>& property);

} // namespace schedscope::testing

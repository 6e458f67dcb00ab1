#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// Shortens names where that stays unambiguous: the suffix that all nodes share, the hash in a pod's name, and the
/// prefix of a pool's label.
class ShortNames {
public:
    ShortNames() = default;
    /// The cluster must outlive it.
    explicit ShortNames(const Cluster& cluster);

    /// The text with each name in it shortened.
    std::string in(std::string_view text) const;
    /// Without its namespace.
    static std::string of(const Pod& pod);

private:
    std::string ofWord(std::string_view word) const;

    const Cluster* cluster_ = nullptr;
    std::string_view suffix_;
};

} // namespace schedscope

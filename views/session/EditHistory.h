#pragma once

#include <string>
#include <vector>

namespace schedscope::views {

/// The steps of undo and redo. Each step is the whole list of what-if edits at that point.
class EditHistory {
public:
    using Edits = std::vector<std::string>;

    EditHistory() = default;
    explicit EditHistory(const Edits& first) : steps_{first} {}

    const Edits& current() const { return steps_.at(position_); }
    bool canUndo() const { return position_ > 0; }
    bool canRedo() const { return position_ + 1 < steps_.size(); }

    void undo() { --position_; }
    void redo() { ++position_; }
    /// Makes `edits` the next step, and drops the steps that could be redone.
    void push(Edits edits) {
        steps_.resize(++position_);
        steps_.push_back(std::move(edits));
    }

private:
    std::vector<Edits> steps_ = {Edits()};
    std::size_t position_ = 0;
};

} // namespace schedscope::views

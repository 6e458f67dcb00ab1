#pragma once

#include "snapshot/Faults.h"

#include <span>

namespace schedscope::describe {

/// A line that is not blank.
struct Line {
    /// Without the blanks around it.
    std::string text;
    int indent = 0;
    std::size_t number = 0;
    bool followsBlank = false;

    /// What stands before the first `: `, or before a `:` at the end; empty if there is neither.
    std::string_view key() const;
    std::string_view value() const;
    std::vector<std::string_view> words() const;
    /// "cannot read `TEXT` as WHAT", to be thrown.
    SyntaxError isNot(const Text& what) const;
};

/// A `Key: value` line and the lines below it, or a whole object. One that is absent reads as empty.
///
/// kubectl prints the line breaks of a message as they are, so a section may hold stray lines that are not indented.
class Section {
public:
    Section() = default;
    explicit Section(std::span<const Line> object) : body_(object) {}

    explicit operator bool() const { return head_ != nullptr; }
    const Line& head() const { return *head_; }
    std::string_view key() const { return head_ == nullptr ? "" : head_->key(); }
    /// Empty for `<none>` and the like.
    std::string_view value() const;

    std::vector<Section> fields() const;
    /// The first field with this key.
    Section operator[](std::string_view key) const;
    /// The value, then the indented lines: the items of a list, or the rows of a table.
    std::vector<Line> entries() const;
    /// All lines below the head, strays too.
    std::span<const Line> lines() const { return body_; }

private:
    Section(const Line& head, std::span<const Line> body) : head_(&head), body_(body) {}
    bool encloses(const Line& line) const { return head_ == nullptr || line.indent > head_->indent; }

    const Line* head_ = nullptr;
    std::span<const Line> body_;
};

} // namespace schedscope::describe

#pragma once

#include "redaction/Pseudonyms.h"

namespace schedscope::redaction {

/// Puts pseudonyms into strings word by word, so that `web-0` stays the first pod of `web`.
class Renamer {
public:
    explicit Renamer(Pseudonyms& pseudonyms) : pseudonyms_(pseudonyms) {}

    std::string name(std::string_view text) const;
    /// Of a label or a taint, or a resource's name.
    std::string key(std::string_view text) const;
    std::string value(std::string_view key, std::string_view text) const;
    /// For a string of the API of which nothing more is known.
    std::string scalar(std::string_view text) const;
    /// Only the cloud's name stays.
    std::string providerId(std::string_view text) const;
    /// A device's attribute keeps its own name, which its maker chose.
    std::string attribute(std::string_view text) const;

    /// Selectors, labels, taints and requests as kubectl takes them, such as `a=b:NoSchedule,c in (d)`.
    std::string assignments(std::string_view text) const;
    /// Keeps only the words that Kubernetes itself says.
    std::string message(std::string_view text) const;
    /// For what describes hardware: only domains and identifiers change.
    std::string specification(std::string_view text) const;
    /// The same for the strings of a CEL expression.
    std::string expression(std::string_view text) const;

private:
    std::string wordOfMessage(std::string_view before, std::string_view word) const;

    Pseudonyms& pseudonyms_;
};

} // namespace schedscope::redaction

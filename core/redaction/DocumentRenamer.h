#pragma once

#include "model/Document.h"
#include "model/Kind.h"
#include "redaction/Renamer.h"

#include <absl/container/flat_hash_map.h>

namespace schedscope::redaction {

/// Renames every string of a document, unless its field is known to hold nothing of the cluster's own. It remembers
/// its answers, so one serves only until the pseudonyms next settle.
class DocumentRenamer {
public:
    explicit DocumentRenamer(Pseudonyms& pseudonyms) : renamer_(pseudonyms) {}

    /// The kind is unknown for a patch or a scheduler's configuration.
    Document rename(const Document& document, std::optional<Kind> kind);
    /// The value that a JSON patch puts at the end of this path.
    Document renameAt(std::span<const std::string> path, const Document& value);
    std::string renameStep(std::string_view parent, std::string_view step) const;

    const Renamer& strings() const { return renamer_; }

private:
    /// What a field holds.
    enum class Role : std::uint8_t;
    static Role roleOf(std::string_view field);

    struct Question {
        Document document;
        Role role;
        bool isOfDevices;

        std::size_t hash() const { return Symbol::mix(document.hash() + static_cast<std::size_t>(role)); }
        bool operator==(const Question&) const = default;
    };

    Document inRole(const Document& document, Role role);
    Document ofMapping(const Document& mapping, Role role);
    Document::Member ofMember(const Document& mapping, Role role, std::string_view key, const Document& value);
    Document ofString(std::string_view text, Role role);
    Document ofAnnotation(std::string_view key, std::string_view text);
    /// YAML or JSON inside a string.
    Document ofEmbedded(std::string_view text, Role role);

    Renamer renamer_;
    bool isOfDevices_ = false;
    absl::flat_hash_map<Question, Document, MemberHash> answers_;
};

} // namespace schedscope::redaction

#pragma once

#include "model/Labels.h"

namespace schedscope {

struct Requirement {
    enum class Operator : std::uint8_t { In, NotIn, Exists, DoesNotExist, Gt, Lt };

    Symbol key;
    Operator op = Operator::In;
    std::vector<Symbol> values;

    static Requirement read(const Document& expression);

    /// `value` is null where the key is absent.
    bool admits(const Symbol* value) const;
    bool matches(const Labels& labels) const { return admits(labels.find(key)); }

    /// False for what the API server stores but the scheduler cannot parse, such as `Gt` of a word.
    bool isParsable() const;
    /// Whether it is a `Gt` or an `Lt` without one integer to compare with.
    bool lacksInteger() const;
    /// In kubectl's syntax.
    std::string str() const;

    bool operator==(const Requirement&) const = default;
};

/// All requirements must hold. An empty selector matches everything, and an absent one nothing.
struct LabelSelector {
    std::vector<Requirement> requirements;
    bool absent = false;

    static LabelSelector read(const Document& selector);
    static LabelSelector of(const Labels& labels);
    /// kubectl's `-l` syntax. Throws Error.
    static LabelSelector parse(std::string_view text);

    bool matchesEverything() const { return !absent && requirements.empty(); }
    bool matches(const Labels& labels) const;
    /// A requirement that an index by label can serve.
    const Requirement* indexable() const;
    std::string str() const;
};

/// All requirements must hold. An empty term matches nothing.
struct NodeSelectorTerm {
    std::vector<Requirement> labels;
    std::vector<Requirement> fields;

    static NodeSelectorTerm read(const Document& term);

    bool empty() const { return labels.empty() && fields.empty(); }
    bool isParsable() const;
    /// Without a name the fields are ignored, as they are for a volume's node affinity.
    bool matches(const Labels& nodeLabels, const Symbol& nodeName) const;
};

/// Any one term must hold.
struct NodeSelector {
    std::vector<NodeSelectorTerm> terms;

    static std::optional<NodeSelector> read(const Document& selector);

    bool matches(const Labels& nodeLabels, const Symbol& nodeName) const;
    std::string str() const;
};

struct NodeAffinityRules {
    struct Preference {
        std::int32_t weight = 0;
        NodeSelectorTerm term;
    };

    std::optional<NodeSelector> required;
    std::vector<Preference> preferred;

    static NodeAffinityRules read(const Document& nodeAffinity);
};

inline constexpr std::string_view requiredKey = "requiredDuringSchedulingIgnoredDuringExecution";
inline constexpr std::string_view preferredKey = "preferredDuringSchedulingIgnoredDuringExecution";

} // namespace schedscope
